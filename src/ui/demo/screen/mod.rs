//! The screen that every demo runs in: title, panel, formula, canvas, plots and playback bar.

mod sections;
#[cfg(test)]
mod tests;

use egui::{CentralPanel, Frame, Panel, Rect, Sense, Ui};
use sections::Section;

use super::formula::Formula;
use super::overlay::Overlay;
use super::tools::{self, Saved, Tools};
use super::view::View;
use super::{playback_bar, plots};
use crate::demos::nbody::{self, Orbits};
use crate::demos::{Limits, Moment, Playback, PlaybackAction, SetUp, Steps, Timeline, Values};
use crate::nbody::Merge;
use crate::render::Spark;
use crate::ui::form::Form;
use crate::ui::theme::{ALERT, NIGHT, TEXT};
use crate::ui::workbench::{Arrangement, Sheet, TitleBar, Tool, fit_style, help_strip, hint_line};
use crate::ui::{access, daylight, space};
use crate::words::{tr, tr_as};

/// What the user has asked for that the screen cannot do by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DemoAction {
    Back,
    /// Open the next demo (1) or the previous one (−1).
    OpenNeighbour(isize),
    ToggleGizmos,
    ToggleDaylight,
    CopyLink,
    /// Let the user pick a file to open.
    PickFile,
    SavePicture,
    MakeLesson,
    File(FileAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileAction {
    ExportCsv,
    ExportSystem,
    SaveSetUp,
    /// Open the entry at this index of [`Surroundings::saved`].
    OpenSaved(usize),
    DeleteSaved(usize),
}

/// What the screen is told of the program round it, in each frame.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub gizmos: bool,
    pub gizmos_key: &'a str,
    pub saved: &'a [Saved],
    pub limits: &'a Limits,
}

/// A lesson, which takes the title and the head of the panel.
pub(crate) struct Aside<'a> {
    pub title: &'a str,
    /// Whether the demo's controls share its tab, as they should unless it is long.
    pub shares_tab: bool,
    /// Whether the title bar offers to edit a copy of it, which shows every answer.
    pub offers_copy: bool,
    pub show: &'a mut dyn FnMut(&mut Ui),
}

pub(crate) struct DemoScreen {
    pub playback: Playback,
    pub tools: Tools,
    /// The part of the window that a picture should hold.
    pub picture: Rect,
    view: View,
    overlay: Overlay,
    sheet: Sheet<Section>,
    formula: Formula,
    /// An N-body system of the user's own that another has replaced, so that it can be brought back.
    replaced: Option<SetUp>,
    /// Whether the pointer is still down after changing a value that starts the demo again.
    is_dragging_start: bool,
}

/// What the sections of the panel share in one frame.
struct FrameState<'a> {
    around: &'a Surroundings<'a>,
    is_in_lesson: bool,
    values: Values,
    action: Option<DemoAction>,
}

impl DemoScreen {
    pub(crate) fn new(set_up: &SetUp) -> Self {
        let (timeline, mut sheet) = (set_up.timeline(), Sheet::new(Section::Lesson));
        sheet.always_has_tabs = true;
        let mut screen = Self {
            view: View::of(&timeline),
            playback: Playback::new(timeline),
            tools: Tools::default(),
            picture: Rect::NOTHING,
            overlay: Overlay::default(),
            sheet,
            formula: Formula::default(),
            replaced: None,
            is_dragging_start: false,
        };
        screen.greet_system();
        screen
    }

    /// Starts another set-up of the same demo, keeping the traces, the instruments and the playback speed.
    pub(crate) fn open(&mut self, set_up: &SetUp) {
        let replaced = self.playback.timeline.follow_with(set_up.timeline());
        self.follow_restart(&replaced);
    }

    /// Starts a step of a lesson. Only the instruments and the runs that the student has kept stay.
    pub(crate) fn begin(&mut self, set_up: &SetUp) {
        self.playback.act(PlaybackAction::Reset);
        (self.playback.paused, self.replaced) = (false, None);
        self.playback.timeline.follow_with(set_up.timeline());
        self.playback.timeline.traces.retain(|trace| trace.colour.is_some());
        self.view = View::of(&self.playback.timeline);
        self.greet_system();
    }

    pub(crate) fn show_lesson(&mut self) {
        self.sheet.open = Section::Lesson;
    }

    /// The demo as it is now. An N-body system comes too if it is the user's own, or if `with_view`.
    pub(crate) fn set_up(&self, with_view: bool) -> SetUp {
        self.set_up_of(&self.playback.timeline, self.playback.timeline.now(), with_view)
    }

    /// The demo as a reset would leave it.
    pub(crate) fn starting_set_up(&self) -> SetUp {
        self.set_up_of(&self.playback.timeline, &self.playback.timeline.start(), false)
    }

    fn set_up_of(&self, timeline: &Timeline, moment: &Moment, with_view: bool) -> SetUp {
        let values = timeline.values().clone();
        match (&self.view, moment.state::<Orbits>().filter(|orbits| with_view || orbits.is_own())) {
            (View::Orbits(view), Some(orbits)) => {
                SetUp::of_system(orbits.saved(view.framing(), &values), values)
            }
            _ => SetUp::with(timeline.demo, values),
        }
    }

    pub(crate) fn export(&self) -> Result<Vec<u8>, String> {
        self.playback.timeline.export(self.tools.interval(&self.playback.timeline))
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

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        around: &Surroundings,
        mut aside: Option<Aside>,
    ) -> Option<DemoAction> {
        let (timeline, limits) = (&self.playback.timeline, around.limits);
        let (demo, before) = (timeline.demo, timeline.values().clone());
        let mut frame =
            FrameState { around, is_in_lesson: aside.is_some(), values: before.clone(), action: None };
        let tools = self.title_tools(around, aside.as_ref(), daylight::is_on(ui));
        let (title, back) =
            aside.as_ref().map_or((tr(demo.title), tr("← Gallery")), |aside| (aside.title, tr("← Back")));
        let title_bar = TitleBar { back: Tool::back(back, DemoAction::Back), title, tools: &tools };
        let sections = self.sections(Arrangement::of(ui), aside.as_ref(), limits);
        let mut sheet = std::mem::replace(&mut self.sheet, Sheet::new(Section::Lesson));
        let from_title = sheet.show(ui, &title_bar, &sections, |ui, section| match (section, &mut aside) {
            (Section::Lesson, Some(aside)) => {
                (aside.show)(ui);
                if aside.shares_tab {
                    self.show_section(ui, Section::Explore, &mut frame);
                }
            }
            _ => self.show_section(ui, section, &mut frame),
        });
        self.sheet = sheet;
        let from_bar = self.show_bars(ui, limits);
        space::claim_around(ui, ui.available_rect_before_wrap());
        CentralPanel::no_frame().show(ui, |ui| self.show_canvas(ui, &mut frame));

        self.is_dragging_start &= ui.input(|input| input.pointer.any_down());
        for parameter in demo.parameters.iter().filter(|parameter| limits.locks(parameter.name)) {
            frame.values.set(parameter.name, before.get(parameter.name));
        }
        if frame.values != before {
            self.change(frame.values);
            ui.request_repaint();
        }
        self.playback.held = limits.holds_time
            || self.is_dragging_start
            || matches!(&self.view, View::Orbits(view) if view.is_dragging());
        if let Some(action) = from_bar {
            self.playback.act(action);
        }
        from_title.or(frame.action)
    }

    /// The buttons of the title bar, from left to right.
    fn title_tools<'a>(
        &self,
        around: &Surroundings<'a>,
        aside: Option<&Aside>,
        is_daylight: bool,
    ) -> Vec<Tool<'a, DemoAction>> {
        let neighbour = |label, glyph, key, offset| Tool {
            glyph: Some(glyph),
            key: Some(key),
            ..Tool::new(label, DemoAction::OpenNeighbour(offset))
        };
        let (is_alone, has_bodies) = (aside.is_none(), matches!(self.view, View::Orbits(_)));
        let axes = Tool {
            key: Some(around.gizmos_key),
            is_on: around.gizmos,
            ..Tool::new(tr("Axes"), DemoAction::ToggleGizmos)
        };
        // Not translated: these are the names on the keys.
        let [previous_key, next_key] = ["Page Up", "Page Down"];
        let tools = [
            (true, axes),
            (
                true,
                Tool { is_on: is_daylight, ..Tool::new(tr_as("theme", "Light"), DemoAction::ToggleDaylight) },
            ),
            (is_alone && has_bodies, Tool::new(tr("Open a file"), DemoAction::PickFile)),
            (is_alone, Tool::new(tr("Export CSV"), DemoAction::File(FileAction::ExportCsv))),
            (is_alone, Tool::new(tr("Make a lesson"), DemoAction::MakeLesson)),
            (
                aside.is_some_and(|aside| aside.offers_copy),
                Tool::new(tr("Edit a copy"), DemoAction::MakeLesson),
            ),
            (true, Tool::new(tr("Copy link"), DemoAction::CopyLink)),
            (is_alone, neighbour(tr("← Previous"), "‹", previous_key, -1)),
            (is_alone, neighbour(tr("Next →"), "›", next_key, 1)),
        ];
        tools.into_iter().filter_map(|(is_offered, tool)| is_offered.then_some(tool)).collect()
    }

    /// Shows what lies over and under the canvas, as far as there is room for it.
    fn show_bars(&mut self, ui: &mut Ui, limits: &Limits) -> Option<PlaybackAction> {
        let is_still = self.playback.timeline.demo.is_still();
        // Over a phone's keyboard, the canvas needs what little room there is.
        let is_squeezed = Form::of(ui).is_short() && Form::of(ui).is_touch() && ui.text_edit_focused();
        let has_bar = !is_still && !is_squeezed;
        let action = has_bar.then(|| playback_bar::show(ui, &mut self.playback, limits.holds_time)).flatten();
        self.picture = ui.available_rect_before_wrap();
        let timeline = &self.playback.timeline;
        if !Arrangement::of(ui).has_tabs() {
            plots::show_bar(ui, timeline, limits);
        }
        let refusal = match &self.view {
            View::Shapes(_) => None,
            View::Orbits(view) => view.refusal.as_deref(),
        };
        match (timeline.fault().or(refusal), Formula::fits_over_canvas(ui, timeline)) {
            (Some(fault), true) => self.formula.show_bar(ui, &[fault.into()], ALERT),
            (Some(fault), false) => Formula::default().show_bar(ui, &[fault.into()], ALERT),
            (None, true) if !limits.hides(Limits::FORMULA) => {
                self.formula.show_bar(ui, &timeline.simulation().formula(timeline.values()), TEXT)
            }
            (None, _) => {}
        }
        action
    }

    fn show_canvas(&mut self, ui: &mut Ui, frame: &mut FrameState) {
        let (form, timeline) = (Form::of(ui), &mut self.playback.timeline);
        let hints = &self.view.hints(timeline.demo, form.device, frame.around.limits);
        let size = if Arrangement::of(ui).has_tabs() {
            help_strip(ui, hints)
        } else {
            let frame = Frame::new().fill(NIGHT).inner_margin(egui::Margin::symmetric(14, 3));
            let strip = Panel::bottom("instruments").exact_size(form.target(22.0) + 7.0).resizable(false);
            let strip = strip.frame(frame).show(ui, |ui| {
                fit_style(ui.style_mut(), form);
                ui.horizontal_centered(|ui| {
                    tools::quick_buttons(ui, &mut self.overlay, timeline);
                    hint_line(ui, ui.available_rect_before_wrap(), hints);
                });
            });
            space::claim(ui, strip.response.rect);
            ui.available_size().max(egui::Vec2::splat(1.0))
        };
        let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
        access::name_scene(&response);
        let area = (&response, &painter);
        match &mut self.view {
            View::Shapes(viewport) => {
                viewport.show(ui, area, timeline, &mut frame.values, &mut self.overlay, frame.around)
            }
            View::Orbits(view) => {
                let before = view.selected();
                view.show_canvas(ui, area, timeline, &mut self.overlay, frame.around);
                if view.selected().is_some_and(|id| before != Some(id)) {
                    self.sheet.open = Section::Body;
                    ui.request_repaint();
                }
            }
        }
    }

    fn change(&mut self, values: Values) {
        self.is_dragging_start |= self.playback.timeline.values().needs_restart_for(&values);
        if let Some(replaced) = self.playback.timeline.change(values) {
            self.follow_restart(&replaced);
        }
    }

    /// Another system has other bodies at another scale, whereas a view of shapes fits itself to the demo.
    fn follow_restart(&mut self, replaced: &Timeline) {
        let Some(orbits) = replaced.now().state::<Orbits>() else { return };
        if orbits.is_own() {
            self.replaced = Some(self.set_up_of(replaced, replaced.now(), true));
        }
        self.playback.paused &= !orbits.system.bodies().is_empty();
        self.view = View::of(&self.playback.timeline);
        self.greet_system();
    }

    /// Takes a system's name. An empty one waits, or its first body would be gone before the second was placed.
    fn greet_system(&mut self) {
        if let Some(orbits) = self.playback.timeline.now().state::<Orbits>() {
            self.tools.name = orbits.name.clone().unwrap_or_default();
            self.playback.paused |= orbits.system.bodies().is_empty();
        }
    }
}
