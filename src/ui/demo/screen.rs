//! The screen that every demo runs in: title, panel, formula, canvas, plots and playback bar.

use egui::{CentralPanel, Sense, Ui};

use super::formula::Formula;
use super::viewport::Viewport;
use super::{panel, playback_bar, plots};
use crate::demos::nbody::{self, Orbits};
use crate::demos::{Demo, Playback, PlaybackAction, Steps, Timeline, Values};
use crate::nbody::Merge;
use crate::render::Spark;
use crate::ui::form::{Device, Form};
use crate::ui::nbody::OrbitsView;
use crate::ui::space;
use crate::ui::theme::{ALERT, TEXT};
use crate::ui::workbench::{Arrangement, Sheet, TitleBar, Tool, help_strip};

/// What the user has asked for that the screen cannot do by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DemoAction {
    Back,
    /// Open the next demo (1) or the previous one (−1).
    OpenNeighbour(isize),
    ToggleGizmos,
    CopyLink,
    /// Let the user pick a file to open.
    PickFile,
    File(FileAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileAction {
    ExportCsv,
    SaveSystem,
    /// Open the system at this index of the list that the screen was shown with.
    OpenSystem(usize),
}

/// A part of the panel. To add one, list it in [`DemoScreen::sections`] and draw it in [`DemoScreen::show_panel`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Section {
    Controls,
    /// The selected body of the N-body demo, or the next to be thrown.
    Body,
    Readouts,
    Plots,
    Guide,
}

/// Fills the panel and the canvas. The type of the demo's state decides which is used.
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

    /// How to work the demo with `device`, the most needed first.
    fn hints(&self, demo: &Demo, device: Device) -> &'static [&'static str] {
        match (self, device) {
            (_, Device::Gamepad) => &["The D-pad works the panel", "Start pauses", "the bumpers change demo"],
            (Self::Orbits(_), Device::Touch) => {
                &["Drag to throw a body", "tap one to edit it", "pinch to zoom", "two fingers pan"]
            }
            (Self::Orbits(_), _) => {
                &["Drag to throw a body", "click one to edit it", "right-drag to pan", "scroll to zoom"]
            }
            (Self::Shapes(_), Device::Touch) if demo.turnable => {
                &["Drag the rings", "drag to turn", "pinch to zoom", "two fingers pan", "double-tap to reset"]
            }
            (Self::Shapes(_), _) if demo.turnable => {
                &["Drag the rings", "drag to turn", "right-drag to pan", "scroll to zoom"]
            }
            (Self::Shapes(_), Device::Touch) => {
                &["Drag the rings", "pinch to zoom", "drag to pan", "double-tap to reset"]
            }
            (Self::Shapes(_), _) => &["Drag the rings", "drag to pan", "scroll to zoom"],
        }
    }
}

pub(crate) struct DemoScreen {
    pub playback: Playback,
    view: View,
    sheet: Sheet<Section>,
    formula: Formula,
    /// Whether the pointer is still down after changing a value that starts the demo again.
    is_dragging_start: bool,
}

impl DemoScreen {
    pub(crate) fn new(timeline: Timeline) -> Self {
        Self {
            view: View::of(&timeline),
            playback: Playback::new(timeline),
            sheet: Sheet::new(Section::Controls),
            formula: Formula::default(),
            is_dragging_start: false,
        }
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
        let tools = self.tools(gizmos, gizmos_key);
        let title_bar =
            TitleBar { back: Tool::back("← Gallery", DemoAction::Back), title: demo.title, tools: &tools };
        let action = self.show_panel(ui, &title_bar, &mut values, saved_systems);
        let from_bar = self.show_bars(ui);
        space::claim_around(ui, ui.available_rect_before_wrap());
        CentralPanel::no_frame().show(ui, |ui| self.show_canvas(ui, &mut values, gizmos));

        self.is_dragging_start &= ui.input(|input| input.pointer.any_down());
        if values != *self.playback.timeline.values() {
            self.change(values);
            ui.request_repaint();
        }
        self.playback.held =
            self.is_dragging_start || matches!(&self.view, View::Orbits(view) if view.is_dragging());
        if let Some(action) = from_bar {
            self.playback.act(action);
        }
        action
    }

    /// The buttons of the title bar, from left to right.
    fn tools<'a>(&self, gizmos: bool, gizmos_key: &'a str) -> Vec<Tool<'a, DemoAction>> {
        let neighbour = |label, glyph, key, offset| Tool {
            glyph: Some(glyph),
            key: Some(key),
            ..Tool::new(label, DemoAction::OpenNeighbour(offset))
        };
        let opens_files = matches!(self.view, View::Orbits(_));
        let tools = [
            Some(Tool {
                key: Some(gizmos_key),
                is_on: gizmos,
                ..Tool::new("Axes", DemoAction::ToggleGizmos)
            }),
            opens_files.then(|| Tool::new("Open a file", DemoAction::PickFile)),
            Some(Tool::new("Export CSV", DemoAction::File(FileAction::ExportCsv))),
            Some(Tool::new("Copy link", DemoAction::CopyLink)),
            Some(neighbour("← Previous", "‹", "Page Up", -1)),
            Some(neighbour("Next →", "›", "Page Down", 1)),
        ];
        tools.into_iter().flatten().collect()
    }

    /// The sections of the panel, in order, each with the word on its tab.
    fn sections(&self, arrangement: Arrangement) -> Vec<(Section, &'static str)> {
        use Section::{Body, Controls, Guide, Plots, Readouts};
        let has_bodies = matches!(self.view, View::Orbits(_));
        let order: &[Section] = match (arrangement.has_tabs(), has_bodies) {
            (true, _) => &[Controls, Body, Readouts, Plots, Guide],
            (false, true) => &[Guide, Controls, Body, Readouts],
            (false, false) => &[Guide, Readouts, Controls],
        };
        let tab = |section| match section {
            Controls => Some("Controls"),
            Body => has_bodies.then_some("Body"),
            Readouts => Some("Readouts"),
            Plots => (!self.playback.timeline.demo.is_still()).then_some("Plots"),
            Guide => Some("Guide"),
        };
        order.iter().filter_map(|&section| Some((section, tab(section)?))).collect()
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui,
        title_bar: &TitleBar<DemoAction>,
        values: &mut Values,
        saved_systems: &[String],
    ) -> Option<DemoAction> {
        let (form, sections) = (Form::of(ui), self.sections(Arrangement::of(ui)));
        let Self { playback: Playback { timeline, .. }, view, sheet, formula, .. } = self;
        let (demo, mut from_panel) = (timeline.demo, None);
        let from_title = sheet.show(ui, title_bar, &sections, |ui, section| match (section, &mut *view) {
            (Section::Controls, view) => {
                match view {
                    View::Shapes(_) => panel::controls(ui, demo, values),
                    View::Orbits(view) => {
                        from_panel = view.show_controls(ui, timeline, values, saved_systems)
                    }
                }
                if form.is_touch() {
                    panel::names_and_ranges(ui, demo.parameters);
                }
            }
            (Section::Body, View::Orbits(view)) => view.show_body(ui, timeline),
            (Section::Body, View::Shapes(_)) => {}
            (Section::Readouts, _) => {
                if !Formula::fits_over_canvas(ui) {
                    formula.show(ui, &timeline.simulation().formula(timeline.values()), TEXT);
                }
                panel::readouts(ui, &timeline.readouts());
            }
            (Section::Plots, _) => plots::show_column(ui, timeline),
            (Section::Guide, view) => panel::guide(ui, demo, view.hints(demo, form.device)),
        });
        from_title.or(from_panel)
    }

    /// Shows what lies over and under the canvas, as far as there is room for it.
    fn show_bars(&mut self, ui: &mut Ui) -> Option<PlaybackAction> {
        let is_still = self.playback.timeline.demo.is_still();
        // Over a phone's keyboard, the canvas needs what little room there is.
        let is_squeezed = Form::of(ui).is_short() && Form::of(ui).is_touch() && ui.text_edit_focused();
        let action = if is_still || is_squeezed { None } else { playback_bar::show(ui, &mut self.playback) };
        let timeline = &self.playback.timeline;
        if !is_still && !Arrangement::of(ui).has_tabs() {
            plots::show_bar(ui, timeline);
        }
        let refusal = match &self.view {
            View::Shapes(_) => None,
            View::Orbits(view) => view.refusal.as_deref(),
        };
        match (timeline.fault().or(refusal), Formula::fits_over_canvas(ui)) {
            (Some(fault), true) => self.formula.show_bar(ui, &[fault.into()], ALERT),
            (Some(fault), false) => Formula::default().show_bar(ui, &[fault.into()], ALERT),
            (None, true) => {
                self.formula.show_bar(ui, &timeline.simulation().formula(timeline.values()), TEXT)
            }
            (None, false) => {}
        }
        action
    }

    fn show_canvas(&mut self, ui: &mut Ui, values: &mut Values, gizmos: bool) {
        let timeline = &mut self.playback.timeline;
        let size = help_strip(ui, self.view.hints(timeline.demo, Form::of(ui).device));
        let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
        match &mut self.view {
            View::Shapes(viewport) => viewport.show(ui, (&response, &painter), timeline, values, gizmos),
            View::Orbits(view) => {
                let before = view.selected();
                view.show_canvas(ui, (&response, &painter), timeline, gizmos);
                if view.selected().is_some_and(|id| before != Some(id)) {
                    self.sheet.open = Section::Body;
                    ui.request_repaint();
                }
            }
        }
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
}

#[cfg(test)]
mod tests {
    use egui::{Event, PointerButton, Pos2, pos2, vec2};

    use super::*;
    use crate::demos::testing::play;
    use crate::ui::demo::Gallery;
    use crate::ui::theme;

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
