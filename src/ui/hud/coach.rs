//! One line of advice at a time, each given once in a run, when it first applies.

use crate::game::{RunView, Scenario, Section, SiteView};
use crate::storage::Settings;
use crate::ui::prompter::Prompter;

const SHOWN_SECONDS: f32 = 5.5;

struct Situation<'a> {
    two_people: bool,
    site: SiteView<'a>,
    section: Section,
    scenario: &'a Scenario,
    /// The player has not yet anchored a section, in any run.
    newcomer: bool,
}

impl Situation<'_> {
    /// `Some(true)` for a meteor, `Some(false)` for debris.
    fn marked_meteor(&self) -> Option<bool> {
        self.site.marked().map(|(hazard, _)| hazard.strikes.is_some())
    }

    fn can_afford(&self, cost: Option<u8>) -> bool {
        !self.two_people && cost.is_some_and(|cost| self.site.charges() >= cost)
    }

    fn may_anchor(&self) -> bool {
        self.scenario.banking().is_some_and(|banking| self.site.loose() >= banking.least.into())
    }
}

/// When it applies, and what to say. Braces name keys, and numbers of the scenario.
type Tip = (fn(&Situation) -> bool, &'static str);

/// The most urgent tip comes first.
const TIPS: [Tip; 14] = [
    (
        |now| now.marked_meteor() == Some(true) && !now.two_people,
        "A meteor is coming down the red line. {Press} {zap} to deflect it.",
    ),
    (
        |now| {
            now.can_afford(now.scenario.arcade.map(|arcade| arcade.brace_cost))
                && now.site.worst_lean() > 0.75
        },
        "It is tipping! {Press} {brace} to brace it straight, for {brace_cost} charges.",
    ),
    (|now| now.two_people, "{rivals_drop} Perfect drops pay for attacks."),
    (|now| !now.two_people, "{Press} {drop} to drop the cube when it is over the tower."),
    (
        |now| now.newcomer && now.may_anchor(),
        "{Press} {anchor} to anchor these cubes and bank their load, or build on for a bigger one.",
    ),
    (
        |now| now.marked_meteor() == Some(false),
        "Debris! {Press} {zap} to burn it up. Every {debris_per_spare} pieces earn a spare cube.",
    ),
    (
        |now| now.can_afford(now.scenario.attacks().map(|attacks| attacks.cost)),
        "{Press} {attack} to attack the bot, or keep the charges for your defence.",
    ),
    (
        |now| now.site.sway()[1] > 0.0,
        "A long section sways. Anchor it before it topples, or its load is lost.",
    ),
    (
        |now| now.site.approach().is_some_and(|approach| approach.aim.abs() > 0.1),
        "The gold line has moved aside, to where the next cube will balance the tower.",
    ),
    (|now| now.section.alternate_sides && !now.section.meteors, "Satellites now come from either side."),
    (
        |now| now.section.odd_pieces && !now.section.meteors,
        "Banded cubes are heavy, and narrow ones leave less to land on.",
    ),
    (
        |now| now.section.odd_pieces && now.section.meteors,
        "Now everything at once. Keep a charge for the meteors.",
    ),
    (|now| now.newcomer && now.site.perfects() > 0, "Perfect drops land flush, and each one earns a charge."),
    (
        |now| now.newcomer && now.site.spawned() > now.site.perfects(),
        "Drop just as the two dashed lines meet, and it is perfect.",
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
        let newcomer = !settings.tutorial_done && run.scenario().arcade.is_some();
        let now = Situation { two_people, site, section: site.section(), scenario: run.scenario(), newcomer };
        let due = (0..TIPS.len()).find(|&tip| !self.given[tip] && TIPS[tip].0(&now));
        if let Some(tip) = due.filter(|&tip| self.current.as_ref().is_none_or(|shown| tip < shown.0)) {
            self.given[tip] = true;
            self.current = Some((tip, 0.0));
        }
    }

    /// The line and its opacity.
    pub(crate) fn advice(&self, scenario: &Scenario, prompter: Prompter) -> Option<(String, f32)> {
        let (tip, age) = self.current?;
        Some((
            prompter.filled_in(TIPS[tip].1, scenario),
            (age * 4.0).min((SHOWN_SECONDS - age) * 2.0).min(1.0),
        ))
    }
}
