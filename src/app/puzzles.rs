//! Generated missions: which there are, and making one in the background while other screens are up.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::task::Poll;

use crate::game::CarriedMission;
use crate::game::mission::Mission;
use crate::game::mission::generator::{self, Order};
use crate::platform::{Job, Task};
use crate::storage::{Store, today_seed};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Puzzle {
    /// The Daily puzzle of this date, as YYYYMMDD.
    Daily(u64),
    /// What `mission make` gives for a seed.
    Seed(u64),
    /// Legs count from 0.
    Leg { seed: u64, leg: usize },
}

impl Puzzle {
    pub(super) fn today() -> Self {
        Self::Daily(today_seed())
    }

    pub(super) fn order(self) -> Order {
        match self {
            Self::Daily(date) => Order::daily(date),
            Self::Seed(seed) => Order::of_seed(seed),
            Self::Leg { seed, leg } => Order::leg(seed, leg as u32),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Daily(date) => format!("daily-{date}"),
            Self::Seed(seed) => format!("seed-{seed}"),
            Self::Leg { seed, leg } => format!("expedition-{seed}-{}", leg + 1),
        }
    }

    pub(super) fn caption(self) -> String {
        match self {
            Self::Daily(_) => tr("Daily puzzle").into(),
            Self::Seed(seed) => tr!("Seed {seed}", seed),
            Self::Leg { leg, .. } => tr!("Expedition, leg {number}", number = leg + 1),
        }
    }

    pub(super) fn next(self) -> Option<Self> {
        if let Self::Leg { seed, leg } = self { Some(Self::Leg { seed, leg: leg + 1 }) } else { None }
    }

    /// Its mission, if that has been made lately.
    pub(super) fn made(self, store: &mut Store) -> Option<Arc<Mission>> {
        Mission::parse(&self.id(), store.workshop().made(&self.id())?).ok().map(Arc::new)
    }

    pub(super) fn keep_result(self, stars: u8, store: &mut Store) {
        store.change_workshop(move |workshop| match self {
            Self::Daily(date) => workshop.win_daily(&date.to_string(), stars),
            Self::Seed(_) => {}
            Self::Leg { seed, leg } => workshop.end_leg(seed, leg, stars),
        });
    }
}

/// It makes one puzzle at a time, and puts each in the store.
#[derive(Default)]
pub(super) struct Maker(Option<(Puzzle, Task<Option<CarriedMission>>)>);

impl Maker {
    /// Starts on a puzzle in place of any other, unless that one is made or under way.
    pub(super) fn ask(&mut self, puzzle: Puzzle, store: &mut Store) {
        if self.progress(puzzle).is_none() && puzzle.made(store).is_none() {
            self.0 = Some((puzzle, Task::start((puzzle.order(), puzzle.id()), make)));
        }
    }

    /// How far it has come with this puzzle, if it is working on it.
    pub(super) fn progress(&self, puzzle: Puzzle) -> Option<f32> {
        self.0.as_ref().filter(|(asked, _)| *asked == puzzle).map(|(_, task)| task.progress())
    }

    pub(super) fn follow(&mut self, store: &mut Store) {
        let Some(Poll::Ready(made)) = self.0.as_mut().map(|(_, task)| task.poll()) else { return };
        self.0 = None;
        if let Some(CarriedMission(mission)) = made.flatten() {
            store.change_workshop(move |workshop| workshop.keep_made(&mission.id, &mission.source));
        }
    }
}

fn make((order, id): (Order, String), job: &Job) -> Option<CarriedMission> {
    let go_on = |share| {
        job.report_progress(share);
        job.cancellation.check().map_or(ControlFlow::Break(()), ControlFlow::Continue)
    };
    generator::make(order, &id, go_on).map(|mission| CarriedMission(mission.into()))
}
