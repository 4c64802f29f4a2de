//! Says in plain sentences what has changed, for a page, which has no tree to hand to a screen reader.

use egui::accesskit::{Node, Toggled, TreeUpdate};
use egui::{Context, Event, Id};

use super::news::News;
use crate::words::tr;

#[derive(Default)]
pub(crate) struct Narrator {
    /// The news that stood in the last frame.
    said: Vec<Id>,
    focus: Option<Id>,
    /// What was last said of the focused control.
    control: String,
    wants_tree: bool,
}

impl Narrator {
    /// Whether the next frame should build a tree. One is needed only after the focus moves or its control is worked.
    pub(crate) fn wants_tree(&self) -> bool {
        self.wants_tree
    }

    /// Returns what there is to say after a frame, which is mostly nothing.
    pub(crate) fn follow(&mut self, context: &Context, tree: Option<&TreeUpdate>) -> Vec<String> {
        let news = News::of(context);
        let fresh = news.items().filter(|item| !self.said.contains(&item.id));
        let mut lines = Vec::from_iter(fresh.map(|item| item.text.clone()));
        self.said = news.items().map(|item| item.id).collect();

        let focus = context.memory(|memory| memory.focused());
        let has_moved = std::mem::replace(&mut self.focus, focus) != focus;
        if has_moved {
            self.control.clear();
        }
        let focused = tree.and_then(|tree| tree.nodes.iter().find(|(id, _)| *id == tree.focus));
        if let Some((_, node)) = focused.filter(|_| focus.is_some()) {
            let control = name_and_value(node);
            if control != self.control {
                let is_first = std::mem::replace(&mut self.control, control.clone()).is_empty();
                let description = node.description().filter(|&words| is_first && words != control);
                lines.extend([control].into_iter().chain(description.map(String::from)));
            }
        }
        let works = |event: &Event| matches!(event, Event::Key { .. } | Event::PointerButton { .. });
        let is_worked = context.input(|input| input.events.iter().any(works));
        self.wants_tree = focus.is_some() && (is_worked || (has_moved && tree.is_none()));
        lines
    }
}

fn name_and_value(node: &Node) -> String {
    let state = match node.toggled() {
        Some(Toggled::True) => Some(tr("on")),
        Some(Toggled::False) => Some(tr("off")),
        _ => None,
    };
    let mut parts = Vec::from_iter([node.label(), node.value(), state].into_iter().flatten());
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    parts.join(", ")
}
