//! One line of advice at a time, each given once in a run, when it first applies.

use super::{key_name, key_or_click};
use crate::game::{RunView, Scenario, Section, SiteView};
use crate::storage::{Control, KeyLabels, Settings};

const SHOWN_SECONDS: f32 = 5.5;

struct Situation<'a> {
    two_people: bool,
    site: SiteView<'a>,
    section: Section,
    section_cubes: u32,
    /// The player has not yet anchored a section, in any run.
    newcomer: bool,
}

impl Situation<'_> {
    /// `Some(true)` for a meteor, `Some(false)` for debris.
    fn marked_meteor(&self) -> Option<bool> {
        self.site.marked().map(|(hazard, _)| hazard.strikes.is_some())
    }
}

/// When it applies, and what to say. Braces name keys, and numbers of the scenario.
type Tip = (fn(&Situation) -> bool, &'static str);

/// The most urgent tip comes first.
const TIPS: [Tip; 10] = [
    (
        |now| now.marked_meteor() == Some(true),
        "A meteor is coming down the red line. Press {zap} to deflect it.",
    ),
    (
        |now| now.two_people,
        "Left: {drop} drops, {zap} zaps. Right: {drop2} and {zap2}. A streak of {attack_streak} perfects sends a meteor.",
    ),
    (|now| !now.two_people, "Press {drop} to drop the cube when it is over the tower."),
    (
        |now| now.marked_meteor() == Some(false),
        "Debris! Press {zap} to burn it up. Every {debris_per_spare} pieces earn a spare cube.",
    ),
    (
        |now| now.section.alternate_sides && !now.section.meteors,
        "Satellites now come from each side in turn.",
    ),
    (
        |now| now.section.odd_pieces && !now.section.meteors,
        "Banded cubes are heavy, and narrow ones leave less to land on.",
    ),
    (
        |now| now.section.odd_pieces && now.section.meteors,
        "Now everything at once. Keep a charge for the meteors.",
    ),
    (
        |now| now.newcomer && now.site.perfects() > 0,
        "Perfect drops land flush, and each one charges your zap.",
    ),
    (
        |now| now.newcomer && now.site.spawned() > now.site.perfects(),
        "Drop just as the two dashed lines meet, and it is perfect.",
    ),
    (
        |now| now.newcomer && now.site.height() > now.section_cubes / 2,
        "Every {section_cubes} cubes are anchored. A collapse costs only the loose ones.",
    ),
];

#[derive(Default)]
pub(crate) struct Coach {
    given: [bool; TIPS.len()],
    /// The tip on show, and its age in seconds.
    current: Option<(usize, f32)>,
}

impl Coach {
    pub(crate) fn advance(&mut self, run: RunView, seconds: f32, settings: &Settings, two_people: bool) {
        let site = run.site(0);
        // How to drop stays up until it has been done.
        let oldest = if site.spawned() == 0 { SHOWN_SECONDS - 1.0 } else { f32::MAX };
        let aged = self.current.map(|(tip, age)| (tip, (age + seconds).min(oldest)));
        self.current = aged.filter(|&(_, age)| age <= SHOWN_SECONDS);
        let section_cubes = run.scenario().climb.section_cubes.map_or(0, u32::from);
        let newcomer = !settings.tutorial_done && section_cubes > 0;
        let now = Situation { two_people, site, section: site.section(), section_cubes, newcomer };
        let due = (0..TIPS.len()).find(|&tip| !self.given[tip] && TIPS[tip].0(&now));
        if let Some(tip) = due.filter(|&tip| self.current.as_ref().is_none_or(|shown| tip < shown.0)) {
            self.given[tip] = true;
            self.current = Some((tip, 0.0));
        }
    }

    /// The line and its opacity.
    pub(crate) fn advice(
        &self,
        scenario: &Scenario,
        settings: &Settings,
        labels: &KeyLabels,
    ) -> Option<(String, f32)> {
        let (tip, age) = self.current?;
        let values = [
            ("{drop}", key_name(settings, labels, Control::Drop)),
            ("{zap}", key_or_click(settings, labels, Control::Zap)),
            ("{drop2}", key_name(settings, labels, Control::Drop2)),
            ("{zap2}", key_or_click(settings, labels, Control::Zap2)),
            ("{attack_streak}", scenario.hazards.attack_streak.to_string()),
            ("{debris_per_spare}", scenario.hazards.debris_per_spare.to_string()),
            ("{section_cubes}", scenario.climb.section_cubes.unwrap_or(0).to_string()),
        ];
        let text =
            values.iter().fold(TIPS[tip].1.to_owned(), |text, (name, value)| text.replace(name, value));
        Some((text, (age * 4.0).min((SHOWN_SECONDS - age) * 2.0).min(1.0)))
    }
}
