//! The text that a frame paints, gathered while it is still known which layer each is on.

use egui::{Context, Id, LayerId, Painter, Rect, Shape};

#[derive(Clone)]
pub(super) struct Painted {
    pub text: String,
    pub layer: LayerId,
    pub rect: Rect,
    pub clip: Rect,
}

fn change<R>(context: &Context, name: &str, change: impl FnOnce(&mut Vec<Painted>) -> R) -> R {
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique(name))))
}

const TEXTS: &str = "painted-texts";
const PICTURES: &str = "pictures-in-words";

/// Has a picture at `rect` read as if these words were painted there.
pub(crate) fn put_in_words<S: Into<String>>(painter: &Painter, rect: Rect, words: impl FnOnce() -> S) {
    if super::is_on(painter.ctx()) {
        let picture =
            Painted { text: words().into(), layer: painter.layer_id(), rect, clip: painter.clip_rect() };
        change(painter.ctx(), PICTURES, |pictures| pictures.push(picture));
    }
}

/// Call it once the interface has been painted.
pub(crate) fn note_painted(context: &Context) {
    if !super::is_on(context) {
        return;
    }
    let (layers, mut texts) = (context.memory(|memory| Vec::from_iter(memory.layer_ids())), Vec::new());
    context.graphics(|graphics| {
        for layer in layers {
            for painted in graphics.get(layer).into_iter().flat_map(|list| list.all_entries()) {
                collect(&painted.shape, layer, painted.clip_rect, &mut texts);
            }
        }
    });
    texts.append(&mut change(context, PICTURES, std::mem::take));
    change(context, TEXTS, |noted| *noted = texts);
}

/// In the order of painting, with pictures last.
pub(super) fn take(context: &Context) -> Vec<Painted> {
    change(context, TEXTS, std::mem::take)
}

fn collect(shape: &Shape, layer: LayerId, clip: Rect, texts: &mut Vec<Painted>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect(shape, layer, clip, texts);
            }
        }
        // A sign by itself, such as an arrow, would be read out by its name in Unicode.
        Shape::Text(painted) if painted.galley.text().contains(char::is_alphanumeric) => {
            let (text, rect) = (painted.galley.text().into(), painted.visual_bounding_rect());
            texts.push(Painted { text, layer, rect, clip });
        }
        _ => {}
    }
}
