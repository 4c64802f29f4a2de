//! One line of advice at a time, each given once in a run, when it first applies.

use super::key_name;
use crate::game::{Game, Section, Site};
use crate::storage::{Control, Settings};

const SHOWN_SECONDS: f32 = 5.5;

struct Situation<'a> {
    two_people: bool,
    site: &'a Site,
    section: Section,
    /// The player has not yet anchored a section, in any run.
    newcomer: bool,
}

impl Situation<'_> {
    /// `Some(true)` for a meteor, `Some(false)` for debris.
    fn marked_meteor(&self) -> Option<bool> {
        self.site.hazards.marked().map(|hazard| hazard.strikes.is_some())
    }
}

/// When it applies, and what to say. Braces name keys.
type Lesson = (fn(&Situation) -> bool, &'static str);

/// The most urgent first.
const LESSONS: [Lesson; 10] = [
    (
        |now| now.marked_meteor() == Some(true),
        "A meteor is coming down the red line. Press {zap} to deflect it.",
    ),
    (
        |now| now.two_people,
        "Left: {drop} drops, {zap} zaps. Right: {drop2} and {zap2}. Three perfects in a row send a meteor.",
    ),
    (|now| !now.two_people, "Press {drop} to drop the cube when it is over the tower."),
    (
        |now| now.marked_meteor() == Some(false),
        "Debris! Press {zap} to burn it up. Three pieces earn a spare cube.",
    ),
    (
        |now| now.section.alternate_sides && !now.section.meteors,
        "Satellites now come from each side in turn.",
    ),
    (
        |now| now.section.odd_blocks && !now.section.meteors,
        "Banded blocks are heavy, and narrow ones leave less to land on.",
    ),
    (
        |now| now.section.odd_blocks && now.section.meteors,
        "Now everything at once. Keep a charge for the meteors.",
    ),
    (|now| now.newcomer && now.site.perfects > 0, "Perfect drops land flush, and each one charges your zap."),
    (
        |now| now.newcomer && now.site.tower.scorer.spawned() > now.site.perfects,
        "Drop just as the two dashed lines meet, and it is perfect.",
    ),
    (
        |now| now.newcomer && now.site.tower.height() >= 5,
        "Every 8 cubes are anchored. A collapse costs only the loose ones.",
    ),
];

#[derive(Default)]
pub(crate) struct Coach {
    given: [bool; LESSONS.len()],
    /// The lesson on show, and its age in seconds.
    current: Option<(usize, f32)>,
}

impl Coach {
    pub(crate) fn advance(&mut self, game: &Game, seconds: f32, settings: &Settings, two_people: bool) {
        let site = &game.sites()[0];
        self.current.take_if(|(_, age)| {
            // How to drop stays up until it has been done.
            *age = if site.tower.scorer.spawned() == 0 {
                (*age + seconds).min(SHOWN_SECONDS - 1.0)
            } else {
                *age + seconds
            };
            *age > SHOWN_SECONDS
        });
        let newcomer = !settings.tutorial_done && game.tuning().section_cubes.is_some();
        let now =
            Situation { two_people, site, section: game.tuning().section(site.tower.anchored()), newcomer };
        let due = (0..LESSONS.len()).find(|&lesson| !self.given[lesson] && LESSONS[lesson].0(&now));
        if let Some(lesson) = due.filter(|&lesson| self.current.as_ref().is_none_or(|shown| lesson < shown.0))
        {
            self.given[lesson] = true;
            self.current = Some((lesson, 0.0));
        }
    }

    /// The line and its opacity.
    pub(crate) fn advice(&self, settings: &Settings) -> Option<(String, f32)> {
        let (lesson, age) = self.current?;
        let keys = [
            ("{drop}", Control::Drop),
            ("{zap}", Control::Zap),
            ("{drop2}", Control::Drop2),
            ("{zap2}", Control::Zap2),
        ];
        let text = keys.iter().fold(LESSONS[lesson].1.to_owned(), |text, &(name, control)| {
            text.replace(name, &key_name(settings, control))
        });
        Some((text, (age * 4.0).min((SHOWN_SECONDS - age) * 2.0).min(1.0)))
    }
}
