//! The screen that every demo runs in: title, side panel, formula, canvas, plots and playback bar.

use egui::{Align2, CentralPanel, Frame, Panel, RichText, Ui, vec2};

use super::viewport::Viewport;
use super::{panel, playback_bar, plots};
use crate::demos::nbody::{self, Orbits};
use crate::demos::{Demo, Playback, Steps, Timeline, Values};
use crate::nbody::Merge;
use crate::render::Spark;
use crate::ui::nbody::OrbitsView;
use crate::ui::theme::{self, NIGHT, TEXT};
use crate::ui::workbench::{bar_frame, side_panel};

/// What the user has asked for that the screen cannot do by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DemoAction {
    Back,
    /// Open the next demo (1) or the previous one (−1).
    OpenNeighbour(isize),
    ToggleGizmos,
    File(FileAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileAction {
    ExportCsv,
    SaveSystem,
    /// Open the system at this index of the list that the screen was shown with.
    OpenSystem(usize),
}

/// Fills the side panel and the canvas. The type of the demo's state decides which is used.
enum View {
    /// The demo's parameters and readouts, and the shapes and handles that it draws.
    Shapes(Viewport),
    Orbits(OrbitsView),
}

impl View {
    fn of(timeline: &Timeline) -> Self {
        match timeline.now().state::<Orbits>() {
            Some(orbits) => Self::Orbits(OrbitsView::new(orbits)),
            None => Self::Shapes(Viewport::default()),
        }
    }
}

pub(crate) struct DemoScreen {
    pub playback: Playback,
    view: View,
    /// Whether the pointer is still down after changing a value that starts the demo again.
    is_dragging_start: bool,
}

impl DemoScreen {
    pub(crate) fn new(timeline: Timeline) -> Self {
        Self { view: View::of(&timeline), playback: Playback::new(timeline), is_dragging_start: false }
    }

    /// Shows another run with a fresh view, keeping the playback speed and any pause.
    pub(crate) fn replace_timeline(&mut self, timeline: Timeline) {
        (self.view, self.playback.timeline) = (View::of(&timeline), timeline);
    }

    /// What the renderer should draw under the interface, as laid out by the last [`Self::show`].
    pub(crate) fn sparks(&self) -> &[Spark] {
        match &self.view {
            View::Shapes(_) => &[],
            View::Orbits(view) => &view.sparks,
        }
    }

    /// Hands a batch back to the timeline. Returns the merges of bodies that happened in it.
    pub(crate) fn finish_batch(&mut self, steps: Steps<Orbits>) -> Vec<Merge> {
        let merges = nbody::merges_in(&self.playback.timeline.finish_batch(steps));
        if let View::Orbits(view) = &mut self.view {
            view.follow_merges(&merges);
        }
        merges
    }

    /// `saved_systems` names the files that the N-body panel offers to open.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        gizmos: bool,
        gizmos_key: &str,
        saved_systems: &[String],
    ) -> Option<DemoAction> {
        let (demo, mut values) = (self.playback.timeline.demo, self.playback.timeline.values().clone());
        let from_title = title_bar(ui, demo, gizmos_key);
        let from_panel = side_panel(ui, demo.id, |ui| match &mut self.view {
            View::Shapes(_) => {
                panel::show(ui, &self.playback.timeline, &mut values);
                None
            }
            View::Orbits(view) => {
                view.show_panel(ui, &mut self.playback.timeline, &mut values, saved_systems)
            }
        });
        let from_bar = playback_bar::show(ui, &mut self.playback);
        plots::show(ui, &self.playback.timeline);
        formula_bar(ui, self.formula_or_fault());
        CentralPanel::no_frame().show(ui, |ui| match &mut self.view {
            View::Shapes(viewport) => viewport.show(ui, &self.playback.timeline, &mut values, gizmos),
            View::Orbits(view) => view.show_canvas(ui, &mut self.playback.timeline, gizmos),
        });

        self.is_dragging_start &= ui.input(|input| input.pointer.any_down());
        if values != *self.playback.timeline.values() {
            self.change(values);
            ui.request_repaint();
        }
        self.playback.held =
            self.is_dragging_start || matches!(&self.view, View::Orbits(view) if view.is_dragging());
        if let Some(action) = from_bar.action {
            self.playback.act(action);
        }
        let file_action = from_panel.or(from_bar.export.then_some(FileAction::ExportCsv));
        from_title.or(file_action.map(DemoAction::File))
    }

    fn change(&mut self, values: Values) {
        let timeline = &mut self.playback.timeline;
        let restarts = timeline.values().needs_restart_for(&values);
        timeline.change(values);
        self.is_dragging_start |= restarts;
        // Another system has other bodies at another scale, whereas a view of shapes fits itself to the demo.
        if restarts && matches!(self.view, View::Orbits(_)) {
            self.view = View::of(timeline);
        }
    }

    fn formula_or_fault(&self) -> Vec<String> {
        let timeline = &self.playback.timeline;
        let refusal = match &self.view {
            View::Shapes(_) => None,
            View::Orbits(view) => view.refusal.as_deref(),
        };
        match timeline.fault().or(refusal) {
            // The empty line keeps the bar as tall as it is with the formula, so that the canvas does not jump.
            Some(fault) => vec![fault.to_owned(), String::new()],
            None => timeline.simulation().formula(timeline.values()),
        }
    }
}

fn formula_bar(ui: &mut Ui, lines: Vec<String>) {
    Panel::top("formula").frame(Frame::new().fill(NIGHT).inner_margin(10)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for line in lines {
            // A long line is made smaller and not wrapped, so that the canvas does not jump as the numbers change.
            let width = ui.painter().layout_no_wrap(line.clone(), theme::body(17.0), TEXT).size().x;
            let size = (17.0 * ui.available_width() / width.max(1.0)).floor().clamp(9.0, 17.0);
            let (row, _) =
                ui.allocate_exact_size(vec2(ui.available_width().max(0.0), 21.0), egui::Sense::hover());
            ui.painter().text(row.center(), Align2::CENTER_CENTER, line, theme::body(size), TEXT);
        }
    });
}

/// Shows the demo's title between the way back to the gallery and the way to the neighbouring demos.
fn title_bar(ui: &mut Ui, demo: &Demo, gizmos_key: &str) -> Option<DemoAction> {
    let mut chosen = None;
    let mut button = |ui: &mut Ui, label: &str, key: &str, action: DemoAction| {
        if ui.button(label).on_hover_text(key).clicked() {
            chosen = Some(action);
        }
    };
    Panel::top("demo title").frame(bar_frame()).show(ui, |ui| {
        ui.horizontal(|ui| {
            button(ui, "← Gallery", "Esc", DemoAction::Back);
            ui.label(RichText::new(demo.title).font(theme::display(22.0)));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                button(ui, "Next →", "Page Down", DemoAction::OpenNeighbour(1));
                button(ui, "← Previous", "Page Up", DemoAction::OpenNeighbour(-1));
                button(ui, "Axes", gizmos_key, DemoAction::ToggleGizmos);
            });
        });
    });
    chosen
}

#[cfg(test)]
mod tests {
    use egui::{Event, PointerButton, Pos2, pos2};

    use super::*;
    use crate::demos::testing::play;
    use crate::ui::demo::Gallery;

    fn context() -> egui::Context {
        let context = egui::Context::default();
        theme::install(&context);
        context.set_missing_glyph_policy(egui::epaint::text::MissingGlyphPolicy::Panic);
        context
    }

    fn run_frame(context: &egui::Context, events: Vec<Event>, show: impl FnMut(&mut Ui)) {
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        context
            .run_ui(egui::RawInput { events, screen_rect, ..Default::default() }, show)
            .textures_delta
            .clear();
    }

    #[test]
    fn every_demo_has_all_its_glyphs_and_is_not_changed_by_being_shown() {
        let context = context();
        run_frame(&context, Vec::new(), |ui| assert!(Gallery::new(None).show(ui).is_none()));
        for demo in crate::demos::all() {
            let mut screen = DemoScreen::new(Timeline::new(demo, Values::defaults(demo.parameters)));
            for seconds in [0.0, 0.5, 3.0] {
                play(&mut screen.playback.timeline, seconds);
                run_frame(&context, Vec::new(), |ui| assert_eq!(screen.show(ui, true, "G", &[]), None));
            }
            assert_eq!(*screen.playback.timeline.values(), Values::defaults(demo.parameters), "{}", demo.id);
        }
    }

    #[test]
    fn a_drag_on_empty_space_holds_time_and_then_throws_in_a_body() {
        let timeline = Timeline::new(&nbody::DEMO, Values::defaults(nbody::DEMO.parameters));
        let (context, mut screen) = (context(), DemoScreen::new(timeline));
        let (from, to) = (pos2(100.0, 180.0), pos2(160.0, 200.0));
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: egui::Modifiers::NONE,
        };
        let mut bodies_and_motion_after = |events: &[Event]| {
            for event in events {
                run_frame(&context, vec![event.clone()], |ui| {
                    assert_eq!(screen.show(ui, false, "G", &[]), None)
                });
            }
            let orbits = screen.playback.timeline.now().state::<Orbits>().unwrap();
            (orbits.system.bodies().len(), screen.playback.is_moving())
        };
        let [at_start, at_end] = [from, to].map(Event::PointerMoved);
        assert_eq!(
            bodies_and_motion_after(&[at_start.clone(), at_start, button(from, true), at_end]),
            (3, false)
        );
        assert_eq!(bodies_and_motion_after(&[button(to, false)]), (4, true));
        assert_eq!(screen.sparks().len(), 3, "the new body is drawn from the next frame on");
    }
}
