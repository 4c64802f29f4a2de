//! Lays out every screen at the sizes of phones, tablets and monitors, and looks for text that cannot be read.
//!
//! With `LAYOUT_PICTURES` naming a folder, a picture of each layout is written there.

mod access;
mod contrast;
mod demos;
mod editor;
mod faults;
mod game;
mod hand;
mod languages;
mod thumbs;

use egui::{Rect, Vec2, vec2};

use self::languages::{options, said, windows};
use super::*;
use crate::ui::form::Device;
use crate::ui::{labels, theme};

/// A window's size in logical pixels, the interface scale, and the device in use.
const WINDOWS: [(Vec2, u8, Device); 6] = [
    (vec2(360.0, 640.0), 100, Device::Touch),
    (vec2(360.0, 640.0), 100, Device::Keys),
    (vec2(760.0, 390.0), 100, Device::Touch),
    (vec2(1024.0, 768.0), 150, Device::Pointer),
    (vec2(1024.0, 768.0), 100, Device::Touch),
    (vec2(1920.0, 1080.0), 100, Device::Keys),
];

/// An app's interface in a window that nothing is drawn to.
struct Laid {
    app: App,
    egui: egui::Context,
    size: Vec2,
    seconds: f64,
    /// The last frame's accessibility tree, if it built one.
    tree: Option<egui::accesskit::TreeUpdate>,
}

impl Laid {
    fn new(mut app: App, (size, scale_percent, device): (Vec2, u8, Device)) -> Self {
        (app.shared.settings.access.ui_scale_percent, app.shared.device) = (scale_percent, device);
        let egui = egui::Context::default();
        theme::install(&egui);
        Self { app, egui, size, seconds: 0.0, tree: None }
    }

    /// Runs one frame of the interface, a second after the last, and returns what it painted.
    fn frame(&mut self, events: Vec<egui::Event>) -> Vec<egui::epaint::ClippedShape> {
        self.seconds += 1.0;
        let zoom = self.app.zoom(self.size);
        let mut input = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, self.size / zoom)),
            time: Some(self.seconds),
            events,
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(zoom);
        let mut output = self.egui.run_ui(input, |ui| self.app.interface(ui));
        output.textures_delta.clear();
        self.tree = output.platform_output.accesskit_update;
        if let Some(tree) = &mut self.tree {
            crate::ui::access::complete(&self.egui, tree);
        }
        output.shapes
    }

    /// What is painted once every panel has been measured, placed and faded in.
    fn settled(&mut self) -> Vec<egui::epaint::ClippedShape> {
        for _ in 0..3 {
            self.frame(Vec::new());
        }
        self.frame(Vec::new())
    }

    fn faults(&mut self, name: &str) -> Vec<String> {
        let (shapes, shared) = (self.settled(), &self.app.shared);
        let scale = shared.settings.access.ui_scale_percent;
        let name = format!("{name}-{}x{}-{scale}-{:?}", self.size.x, self.size.y, shared.device);
        #[cfg(target_os = "linux")]
        self.save_picture(&name);
        [faults::find(&self.egui, &shapes), self.access_faults()]
            .concat()
            .into_iter()
            .chain(languages::untranslated(&self.app, &shapes))
            .map(|fault| format!("{name}: {fault}"))
            .collect()
    }

    #[cfg(target_os = "linux")]
    fn save_picture(&mut self, name: &str) {
        if let Some(folder) = std::env::var_os("LAYOUT_PICTURES") {
            let mut offscreen = Offscreen::new([self.size.x as u32, self.size.y as u32]).unwrap();
            let picture = offscreen.picture(&mut self.app).unwrap();
            picture.save(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap();
        }
    }
}

/// The faults in the layout of what `open` opens, in every window.
fn faults_of(name: &str, open: impl Fn() -> App) -> Vec<String> {
    windows().flat_map(|window| Laid::new(open(), window).faults(name)).collect()
}
