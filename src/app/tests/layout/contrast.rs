//! Works out the contrast of each text that a frame painted, by WCAG's formula, from the meshes that would be drawn.

use egui::epaint::{ClippedShape, Mesh, Primitive, Vertex};
use egui::{Color32, Context, Pos2, Rect, Shape, TextureId};

use crate::ui::{daylight, theme};

/// What AA asks of text, and of large text.
const LEAST_RATIOS: [f32; 2] = [4.5, 3.0];
/// WCAG's 18 pt, in pixels.
const LARGE_TYPE: f32 = 24.0;
/// A text is tried under about this many of its letters.
const SAMPLES: usize = 6;

/// Red, green and blue in sRGB, from 0 to 1.
type Pixel = [f32; 3];

/// Text within any of `exempt` is passed over.
pub(super) fn faults(context: &Context, shapes: &[ClippedShape], exempt: &[Rect]) -> Vec<String> {
    let (mut fills, mut faults) = (Vec::<Fill>::new(), Vec::new());
    for painted in shapes.iter().flat_map(flattened) {
        let text = match &painted.shape {
            Shape::Text(text) => text,
            // A line that crosses a letter is not what the letter is read against.
            Shape::LineSegment { .. } => continue,
            Shape::Path(path) if path.fill == Color32::TRANSPARENT => continue,
            Shape::Circle(circle) if circle.fill == Color32::TRANSPARENT => continue,
            shape => {
                let bounds = shape.visual_bounding_rect().intersect(painted.clip_rect);
                fills.push(Fill { bounds, painted, meshes: None });
                continue;
            }
        };
        let sizes = text.galley.job.sections.iter().map(|section| section.format.font_id.size);
        let needed = LEAST_RATIOS[usize::from(sizes.fold(f32::MAX, f32::min) >= LARGE_TYPE)];
        // The last pixel of a panel is its soft edge.
        let in_view = painted.clip_rect.intersect(context.content_rect()).shrink(1.0);
        let is_judged =
            |&(at, _): &(Pos2, _)| in_view.contains(at) && !exempt.iter().any(|it| it.contains(at));
        let ratios = letters(context, &painted).into_iter().filter(is_judged).map(|(at, ink)| {
            // The scene, and any picture, may be as dark as black or as bright as white.
            let papers = [0.0, 1.0].map(|scene| {
                let under = fills.iter_mut().filter(|fill| fill.bounds.contains(at));
                under.fold([scene; 3], |paper, fill| fill.over(context, at, paper, scene))
            });
            // Words that are fading in or out with their plate are passed over.
            if ink[3] < 1.0 && papers[1][0] - papers[0][0] > 1.0 - channels(theme::PLATE)[3] {
                return f32::INFINITY;
            }
            let [dark, bright] = papers.map(|paper| brightness(blend(ink, paper)) / brightness(paper));
            // If it is lighter than the one and darker than the other, some grey hides it.
            if (dark > 1.0) != (bright > 1.0) {
                return 1.0;
            }
            dark.max(dark.recip()).min(bright.max(bright.recip()))
        });
        let least = ratios.fold(f32::INFINITY, f32::min);
        if least < needed {
            faults.push(format!("{:?} has a contrast of {least:.2}", text.galley.text()));
        }
    }
    faults
}

struct Fill {
    bounds: Rect,
    painted: ClippedShape,
    /// They are made only if a letter lies over it.
    meshes: Option<Vec<Mesh>>,
}

impl Fill {
    fn over(&mut self, context: &Context, at: Pos2, mut paper: Pixel, scene: f32) -> Pixel {
        for mesh in self.meshes.get_or_insert_with(|| meshes(context, &self.painted)) {
            let corners = |triangle: [u32; 3]| triangle.map(|index| mesh.vertices[index as usize]);
            if let Some(colour) = mesh.triangles().find_map(|triangle| colour_in(corners(triangle), at)) {
                paper =
                    if mesh.texture_id == TextureId::default() { blend(colour, paper) } else { [scene; 3] };
            }
        }
        paper
    }
}

fn flattened(painted: &ClippedShape) -> Vec<ClippedShape> {
    match &painted.shape {
        Shape::Vec(shapes) => {
            let part = |shape: &Shape| flattened(&ClippedShape::new(painted.clip_rect, shape.clone()));
            shapes.iter().flat_map(part).collect()
        }
        _ => vec![painted.clone()],
    }
}

/// A shape as the display draws it, in the theme that is on.
fn meshes(context: &Context, painted: &ClippedShape) -> Vec<Mesh> {
    let mut drawn = context.tessellate(vec![painted.clone()], context.pixels_per_point());
    if daylight::is_on(context) {
        daylight::recolour(&mut drawn);
    }
    let mesh = |primitive| if let Primitive::Mesh(mesh) = primitive { Some(mesh) } else { None };
    drawn.into_iter().filter_map(|clipped| mesh(clipped.primitive)).collect()
}

/// The middles and colours of some letters of a text, which include the first of each colour.
fn letters(context: &Context, text: &ClippedShape) -> Vec<(Pos2, [f32; 4])> {
    let meshes = meshes(context, text);
    let quads = Vec::from_iter(meshes.iter().flat_map(|mesh| mesh.vertices.as_chunks::<4>().0));
    let is_tried = |&index: &usize| {
        index % quads.len().div_ceil(SAMPLES) == 0 || quads[index][0].color != quads[index - 1][0].color
    };
    let letter = |[first, .., last]: &[Vertex; 4]| (first.pos.lerp(last.pos, 0.5), channels(first.color));
    (0..quads.len()).filter(is_tried).map(|index| letter(quads[index])).collect()
}

fn channels(colour: Color32) -> [f32; 4] {
    colour.to_array().map(|channel| f32::from(channel) / 255.0)
}

/// The colour of a triangle at a place, if that is in it.
fn colour_in(corners: [Vertex; 3], at: Pos2) -> Option<[f32; 4]> {
    let areas = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| {
        let (from, to) = (corners[from].pos - at, corners[to].pos - at);
        from.x * to.y - from.y * to.x
    });
    let shares = areas.map(|area| area / areas.iter().sum::<f32>());
    let mix = |channel| (0..3).map(|corner| shares[corner] * channels(corners[corner].color)[channel]).sum();
    shares.iter().all(|&share| share >= 0.0).then(|| std::array::from_fn(mix))
}

/// egui's colours are premultiplied, and are blended in sRGB.
fn blend(ink: [f32; 4], paper: Pixel) -> Pixel {
    std::array::from_fn(|channel| (ink[channel] + paper[channel] * (1.0 - ink[3])).min(1.0))
}

/// WCAG's relative luminance, plus the 0.05 that its ratio adds to both sides.
fn brightness(pixel: Pixel) -> f32 {
    let [red, green, blue] =
        pixel.map(|value| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) });
    0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
}

#[test]
fn the_palest_grey_that_wcag_allows_on_white_passes_and_the_next_or_a_thin_plate_does_not() {
    let context = Context::default();
    theme::install(&context);
    let found = |ink: Color32, plate: Color32| {
        let mut output = context.run_ui(egui::RawInput::default(), |ui| {
            let (place, font) = (ui.content_rect(), theme::body(14.0));
            ui.painter().rect_filled(place, 0, plate);
            ui.painter().text(place.center(), egui::Align2::CENTER_CENTER, "Aa", font, ink);
        });
        output.textures_delta.clear();
        faults(&context, &output.shapes, &[])
    };
    assert_eq!(found(Color32::from_gray(0x76), Color32::WHITE), [""; 0]);
    assert_eq!(found(Color32::from_gray(0x77), Color32::WHITE), ["\"Aa\" has a contrast of 4.48"]);
    assert_eq!(found(Color32::WHITE, Color32::from_black_alpha(0x7f)), ["\"Aa\" has a contrast of 3.95"]);
}
