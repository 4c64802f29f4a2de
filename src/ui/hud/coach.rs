//! One line of advice at a time, each given once in a run, when it first applies.

use super::gauges::TIPPING;
use crate::game::{RunView, Scenario, Section, SiteView};
use crate::storage::Settings;
use crate::ui::form::Device;
use crate::ui::prompter::{Prompt, Prompter, Terms};
use crate::words::{tr, trn};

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
}

/// When it applies, and what to say.
type Tip = (fn(&Situation) -> bool, Prompt);

/// The most urgent tip comes first.
const TIPS: [Tip; 14] = [
    (
        |now| now.marked_meteor() == Some(true) && !now.two_people,
        |Terms { device, zap, .. }| match device {
            Device::Touch => tr!("A meteor is coming down the red line. Tap {zap} to deflect it.", zap),
            _ => tr!("A meteor is coming down the red line. Press {zap} to deflect it.", zap),
        },
    ),
    (
        |now| {
            now.can_afford(now.scenario.arcade.map(|arcade| arcade.brace_cost))
                && now.site.worst_lean() > TIPPING
        },
        |Terms { device, brace, brace_cost, .. }| match device {
            Device::Touch => trn!(
                *brace_cost,
                "It is tipping! Tap {brace} to brace it straight, for {count} charge.",
                "It is tipping! Tap {brace} to brace it straight, for {count} charges.",
                brace
            ),
            _ => trn!(
                *brace_cost,
                "It is tipping! Press {brace} to brace it straight, for {count} charge.",
                "It is tipping! Press {brace} to brace it straight, for {count} charges.",
                brace
            ),
        },
    ),
    (
        |now| now.two_people,
        |Terms { device, drop, drop2, .. }| match device {
            Device::Touch => {
                tr("Orange and Blue each have a Drop button. Perfect drops pay for attacks.").into()
            }
            _ => tr!(
                "Orange drops with {drop}, and Blue with {drop2}. Perfect drops pay for attacks.",
                drop,
                drop2
            ),
        },
    ),
    (
        |now| !now.two_people,
        |Terms { device, drop, .. }| match device {
            Device::Touch => tr!("Tap {drop} to drop the cube when it is over the tower.", drop),
            _ => tr!("Press {drop} to drop the cube when it is over the tower.", drop),
        },
    ),
    (
        |now| now.newcomer && now.site.may_anchor(),
        |Terms { device, anchor, .. }| match device {
            Device::Touch => tr!(
                "Tap {anchor} to anchor these cubes and bank their load, or build on for a bigger one.",
                anchor
            ),
            _ => tr!(
                "Press {anchor} to anchor these cubes and bank their load, or build on for a bigger one.",
                anchor
            ),
        },
    ),
    (
        |now| now.marked_meteor() == Some(false),
        |Terms { device, zap, debris_per_spare, .. }| match device {
            Device::Touch => trn!(
                *debris_per_spare,
                "Debris! Tap {zap} to burn it up. Every {count} piece earns a spare cube.",
                "Debris! Tap {zap} to burn it up. Every {count} pieces earn a spare cube.",
                zap
            ),
            _ => trn!(
                *debris_per_spare,
                "Debris! Press {zap} to burn it up. Every {count} piece earns a spare cube.",
                "Debris! Press {zap} to burn it up. Every {count} pieces earn a spare cube.",
                zap
            ),
        },
    ),
    (
        |now| now.can_afford(now.scenario.attacks().map(|attacks| attacks.cost)),
        |Terms { device, attack, .. }| match device {
            Device::Touch => {
                tr!("Tap {attack} to attack the bot, or keep the charges for your defence.", attack)
            }
            _ => tr!("Press {attack} to attack the bot, or keep the charges for your defence.", attack),
        },
    ),
    (
        |now| now.site.sway()[1] > 0.0,
        |_| tr("A long section sways. Anchor it before it topples, or its load is lost.").into(),
    ),
    (
        |now| now.site.approach().is_some_and(|approach| approach.aim.abs() > 0.1),
        |_| tr("The gold line has moved aside, to where the next cube will balance the tower.").into(),
    ),
    (
        |now| now.section.alternate_sides && !now.section.meteors,
        |_| tr("Satellites now come from either side.").into(),
    ),
    (
        |now| now.section.odd_pieces && !now.section.meteors,
        |_| tr("Banded cubes are heavy, and narrow ones leave less to land on.").into(),
    ),
    (
        |now| now.section.odd_pieces && now.section.meteors,
        |_| tr("Now everything at once. Keep a charge for the meteors.").into(),
    ),
    (
        |now| now.newcomer && now.site.perfects() > 0,
        |_| tr("Perfect drops land flush, and each one earns a charge.").into(),
    ),
    (
        |now| now.newcomer && now.site.spawned() > now.site.perfects(),
        |_| tr("Drop just as the two dashed lines meet, and it is perfect.").into(),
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
        let newcomer = !settings.tutorial_done && run.scenario().banking().is_some();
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
        Some((TIPS[tip].1(&prompter.terms(scenario)), (age * 4.0).min((SHOWN_SECONDS - age) * 2.0).min(1.0)))
    }
}
