//! The tabs of a demo's panel, and what each holds.

use egui::Ui;

use super::{Aside, DemoScreen, FrameState};
use crate::demos::nbody::Orbits;
use crate::demos::{Limits, SetUp, Values};
use crate::ui::demo::formula::Formula;
use crate::ui::demo::view::View;
use crate::ui::demo::{panel, plots, tools};
use crate::ui::form::Form;
use crate::ui::theme::TEXT;
use crate::ui::workbench::Arrangement;
use crate::words::{tr, tr_as};

/// A tab of the panel. To add one, list it in [`DemoScreen::sections`] and draw it in [`DemoScreen::show_section`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Section {
    Lesson,
    /// Those of the sections below that share one tab where there is room for a column.
    Explore,
    Controls,
    /// The selected body of the N-body demo, or the next to be thrown.
    Body,
    Readouts,
    Tools,
    Plots,
    Guide,
}

impl DemoScreen {
    /// The tabs of the panel, in order, each with its word.
    pub(super) fn sections(
        &self,
        arrangement: Arrangement,
        aside: Option<&Aside>,
        limits: &Limits,
    ) -> Vec<(Section, &'static str)> {
        let (is_small, has_own_controls) =
            (arrangement.has_tabs(), aside.is_none_or(|aside| !aside.shares_tab));
        let has_bodies = matches!(self.view, View::Orbits(_));
        let sections = [
            (aside.is_some(), Section::Lesson, tr("Lesson")),
            (
                !is_small && has_own_controls,
                Section::Explore,
                if aside.is_some() { tr("Set-up") } else { tr("Explore") },
            ),
            (is_small && has_own_controls, Section::Controls, tr_as("tab of a demo", "Controls")),
            (has_bodies, Section::Body, tr_as("tab of a demo", "Body")),
            (is_small, Section::Readouts, tr("Readouts")),
            (true, Section::Tools, tr("Tools")),
            (
                is_small && !plots::shown(&self.playback.timeline, limits).is_empty(),
                Section::Plots,
                tr("Plots"),
            ),
            (is_small && aside.is_none(), Section::Guide, tr("Guide")),
        ];
        sections
            .into_iter()
            .filter_map(|(is_there, section, word)| is_there.then_some((section, word)))
            .collect()
    }

    pub(super) fn show_section(&mut self, ui: &mut Ui, section: Section, frame: &mut FrameState) {
        let (form, limits, timeline) = (Form::of(ui), frame.around.limits, &mut self.playback.timeline);
        match (section, &mut self.view) {
            (Section::Explore, view) => {
                let order: &[Section] = match (frame.is_in_lesson, view) {
                    (true, _) => &[Section::Controls, Section::Readouts],
                    (false, View::Orbits(_)) => &[Section::Guide, Section::Controls, Section::Readouts],
                    (false, View::Shapes(_)) => &[Section::Guide, Section::Readouts, Section::Controls],
                };
                for &section in order {
                    self.show_section(ui, section, frame);
                }
            }
            (Section::Controls, view) => {
                let demo = timeline.demo;
                match view {
                    View::Shapes(_) => {
                        panel::controls(ui, demo, &mut frame.values, limits);
                        // In a lesson the defaults are not where the step started.
                        if !frame.is_in_lesson && ui.button(tr("Restore the defaults")).clicked() {
                            frame.values = Values::defaults(demo.parameters);
                        }
                    }
                    View::Orbits(view) => {
                        view.show_controls(ui, timeline, &mut frame.values, limits);
                        self.offer_other_systems(ui, limits);
                    }
                }
                if form.is_touch() && !frame.is_in_lesson {
                    panel::names_and_ranges(ui, demo.parameters);
                }
            }
            (Section::Body, View::Orbits(view)) => view.show_body(ui, timeline, limits),
            (Section::Body | Section::Lesson, _) => {}
            (Section::Readouts, _) => {
                if !Formula::fits_over_canvas(ui, timeline) && !limits.hides(Limits::FORMULA) {
                    self.formula.show(ui, &timeline.simulation().formula(timeline.values()), TEXT);
                }
                panel::readouts(ui, timeline.readouts(), limits);
            }
            (Section::Plots, _) => plots::show_column(ui, timeline, limits),
            (Section::Tools, _) => {
                tools::measuring(ui, &mut self.overlay, &mut self.playback, limits.holds_time);
                if limits.hidden.is_empty() {
                    frame.action = self.tools.export(ui, &self.playback.timeline).or(frame.action);
                }
                if !frame.is_in_lesson {
                    frame.action = self.tools.set_ups(ui, frame.around.saved).or(frame.action);
                }
            }
            (Section::Guide, view) => {
                panel::guide(ui, timeline.demo, &view.hints(timeline.demo, form.device, limits))
            }
        }
    }

    fn offer_other_systems(&mut self, ui: &mut Ui, limits: &Limits) {
        let timeline = &self.playback.timeline;
        let is_own = timeline.now().state::<Orbits>().is_some_and(Orbits::is_own);
        if limits.locks("preset") {
            return;
        }
        if is_own && ui.button(tr("Start the preset afresh")).clicked() {
            self.open(&SetUp::with(timeline.demo, timeline.values().clone()));
        }
        if self.replaced.is_some()
            && ui.button(tr("Bring back your system")).clicked()
            && let Some(own) = self.replaced.take()
        {
            self.open(&own);
        }
    }
}
