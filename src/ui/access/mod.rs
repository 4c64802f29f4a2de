//! What a screen reader is told. `docs/access.md` describes it.
//!
//! egui's tree knows only egui's own widgets, and most of ours are painted. So [`complete`] names each control by the
//! text that was painted in it, and adds the rest of the text. A screen need speak up only for what has no words.

pub(crate) mod names;
mod narrator;
mod news;
mod painted;
mod tree;

use egui::accesskit::Node;
use egui::{Context, Response, Role, Ui};

pub(crate) use self::narrator::Narrator;
pub(crate) use self::news::{announce, announce_anew, name_screen, start_frame};
pub(crate) use self::painted::{note_painted, put_in_words};
pub(crate) use self::tree::complete;

/// Whether this frame builds a tree. Most do not, and need not spend anything on names.
fn is_on(context: &Context) -> bool {
    context.viewport(|viewport| viewport.this_pass.accesskit_state.is_some())
}

/// Changes a widget's node, in a frame that builds a tree. `change` may not use the context.
pub(crate) fn amend(response: &Response, change: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, change);
}

/// Names a control whose painted text does not.
pub(crate) fn name<S: Into<String>>(response: &Response, role: Role, words: impl FnOnce() -> S) {
    if is_on(&response.ctx) {
        let words = words().into();
        amend(response, |node| {
            node.set_role(role);
            node.set_label(words);
        });
    }
}

/// Marks a picture that is worked by the pointer. The text on it is read as its contents.
pub(crate) fn name_scene(response: &Response) {
    name(response, Role::Canvas, || crate::words::tr(names::SCENE));
}

/// Gives `label` to the fields, lists, sliders and bare tick boxes that `contents` adds. Several of a kind are numbered.
pub(crate) fn name_fields<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    if !is_on(ui) {
        return contents(ui);
    }
    let layer = ui.layer_id();
    let before = ui.viewport(|viewport| viewport.this_pass.widgets.get_layer(layer).count());
    let inner = contents(ui);
    let fields = ui.viewport(|viewport| {
        let pass = &viewport.this_pass;
        Vec::from_iter(pass.widgets.get_layer(layer).skip(before).filter_map(|widget| {
            let node = pass.accesskit_state.as_ref()?.nodes.get(&widget.id)?;
            is_field(node).then_some((widget.id, node.role()))
        }))
    });
    for (index, &(id, role)) in fields.iter().enumerate() {
        let alike = |fields: &[(_, Role)]| fields.iter().filter(|field| field.1 == role).count();
        let name = match alike(&fields) {
            1 => label.to_owned(),
            _ => format!("{label} ({})", alike(&fields[..=index])),
        };
        ui.accesskit_node_builder(id, |node| node.set_label(name));
    }
    inner
}

fn is_field(node: &Node) -> bool {
    match node.role() {
        Role::SpinButton | Role::Slider | Role::ComboBox | Role::TextInput | Role::MultilineTextInput => true,
        Role::CheckBox => node.label().is_none(),
        _ => false,
    }
}
