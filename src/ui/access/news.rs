//! What is said without being asked for: the screen's name, notices, verdicts and results.

use egui::{Context, Id};

/// What stands in this frame. Each item is said once, when it first stands.
#[derive(Clone, Default)]
pub(super) struct News {
    pub screen: Option<Item>,
    pub others: Vec<Item>,
}

#[derive(Clone)]
pub(super) struct Item {
    pub id: Id,
    pub text: String,
}

impl News {
    pub(super) fn of(context: &Context) -> Self {
        change(context, |news| news.clone())
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item> {
        self.screen.iter().chain(&self.others)
    }
}

fn change<R>(context: &Context, change: impl FnOnce(&mut News) -> R) -> R {
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique("news"))))
}

pub(crate) fn start_frame(context: &Context) {
    change(context, std::mem::take);
}

/// The first name in a frame is the one that counts.
pub(crate) fn name_screen(context: &Context, title: &str) {
    change(context, |news| {
        news.screen.get_or_insert_with(|| Item { id: Id::unique(("screen", title)), text: title.into() });
    });
}

/// Call it in every frame in which `text` is shown.
pub(crate) fn announce(context: &Context, text: &str) {
    announce_anew(context, text, 0);
}

/// The same words are said again when `occasion` changes.
pub(crate) fn announce_anew(context: &Context, text: &str, occasion: u32) {
    let id = Id::unique(("news", text, occasion));
    change(context, |news| {
        if !text.is_empty() && news.others.iter().all(|item| item.id != id) {
            news.others.push(Item { id, text: text.into() });
        }
    });
}
