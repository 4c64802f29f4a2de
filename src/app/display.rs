//! Draws one whole frame, scene and interface, the same way for a window and for a file.

use egui::Shape;
use egui::epaint::ClippedShape;

use super::{App, GraphicsError};
use crate::render::Renderer;
use crate::render::gl::{GlError, Gpu, Target};
use crate::ui::access;
use crate::ui::{daylight, theme};

/// The most pixels of the scene for each logical one. A phone has three, which is more work than it shows.
const MOST_DENSITY: f32 = 2.0;

pub(crate) struct Display {
    pub egui: egui::Context,
    /// Physical pixels for each logical one.
    pub density: f32,
    /// There are none while the GL context is lost.
    painters: Option<Painters>,
    /// Input that is held over for a later frame.
    waiting: Vec<egui::Event>,
}

struct Painters {
    gpu: Gpu,
    scene: Renderer,
    interface: egui_glow::Painter,
}

pub(crate) struct FrameOutput {
    pub platform: egui::PlatformOutput,
    /// Whether the interface is in mid-animation.
    pub wants_another: bool,
    /// The text among what the interface painted.
    pub texts: Vec<ClippedShape>,
}

impl Display {
    /// With `waits_until_loaded`, the display draws nothing until all its imagery has loaded.
    pub(crate) fn new(gpu: &Gpu, waits_until_loaded: bool) -> Result<Self, GraphicsError> {
        let egui = egui::Context::default();
        theme::install(&egui);
        let painter = egui_glow::Painter::new(gpu.shared_context(), "", None, false);
        let painter = painter.map_err(|error| GlError(error.to_string()))?;
        let painters =
            Painters { gpu: gpu.clone(), scene: Renderer::new(gpu, waits_until_loaded)?, interface: painter };
        Ok(Self { egui, density: 1.0, painters: Some(painters), waiting: Vec::new() })
    }

    /// Gives up every GL object, after which the display draws nothing.
    pub(super) fn release(&mut self) {
        self.painters = None;
    }

    pub(super) fn is_released(&self) -> bool {
        self.painters.is_none()
    }

    /// The interface sees a frame's keys in no order, so on a slow frame Down and Enter would choose the row above.
    /// Everything from a second such key on waits for the next frame.
    fn pace(&mut self, events: &mut Vec<egui::Event>) {
        use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
        let menu_key = |event: &egui::Event| match *event {
            egui::Event::Key {
                key: key @ (ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Enter),
                pressed: true,
                ..
            } => Some(key),
            _ => None,
        };
        self.waiting.append(events);
        let first = self.waiting.iter().find_map(menu_key);
        let second =
            self.waiting.iter().position(|event| menu_key(event).is_some_and(|key| Some(key) != first));
        events.extend(self.waiting.drain(..second.unwrap_or(self.waiting.len())));
    }

    pub(crate) fn draw(
        &mut self,
        app: &mut App,
        mut input: egui::RawInput,
        target: &Target,
    ) -> Result<FrameOutput, GraphicsError> {
        input.events.append(&mut app.shared.focus.pad_keys);
        self.pace(&mut input.events);
        for event in &input.events {
            if let egui::Event::Paste(text) = event {
                app.take_pasted(text);
            }
        }
        // Not translated: OpenGL's errors.
        let painters = self.painters.as_mut().ok_or_else(|| GlError("the context is lost".into()))?;
        let Painters { gpu, scene, interface } = painters;
        let mut output = self.egui.run_ui(input, |ui| app.interface(ui));
        if let Some(tree) = &mut output.platform_output.accesskit_update {
            access::complete(&self.egui, tree);
        }
        // A text is a shared pointer, so these cost little to keep.
        let texts: Vec<_> =
            output.shapes.iter().filter(|painted| matches!(painted.shape, Shape::Text(_))).cloned().collect();
        app.shared.language.fetch_font_if_lacking(&self.egui, &texts);
        let mut shapes = self.egui.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        if daylight::is_on(&self.egui) {
            daylight::recolour(&mut shapes);
        }
        let scale_percent = f32::from(app.shared.settings.graphics.render_scale_percent)
            * (MOST_DENSITY / self.density).min(1.0);
        let drawn = scene.draw(
            target,
            (app.shared.quality(), scale_percent.ceil() as u8),
            |size| app.stack.base().views(size, &app.shared),
            app.stack.base().sparks(),
        );
        app.timings.draw_calls = gpu.take_draw_calls();
        target.bind(target.whole());
        interface.paint_and_update_textures(
            target.size,
            output.pixels_per_point,
            &shapes,
            &mut output.textures_delta,
        );
        drawn?;
        let wants_another = !self.waiting.is_empty()
            || output.viewport_output.values().any(|viewport| viewport.repaint_delay.as_secs() < 1);
        Ok(FrameOutput { platform: output.platform_output, wants_another, texts })
    }
}

impl Drop for Painters {
    fn drop(&mut self) {
        self.interface.destroy();
    }
}
