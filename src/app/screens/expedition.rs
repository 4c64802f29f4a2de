//! An expedition's log: the legs so far, the next one, and the best run.

use egui::{Ui, vec2};

use super::Making;
use super::sheet::{Sheet, back_row};
use crate::app::puzzles::Puzzle;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::mission::generator::Order;
use crate::platform::fresh_seed;
use crate::storage::Expedition;
use crate::ui::mission::{icons, words};
use crate::ui::theme::{self, GOLD};
use crate::ui::widgets::Menu;
use crate::words::tr;

/// So many of the latest legs are listed.
const LEGS_SHOWN: usize = 4;

pub(crate) struct ExpeditionLog {
    expedition: Expedition,
    best: Option<Expedition>,
    /// Whether a second press would end the expedition.
    is_asking: bool,
}

impl ExpeditionLog {
    /// With no expedition under way it starts one, and in any case it has the next leg made.
    pub(in crate::app) fn new(shared: &mut Shared) -> Self {
        let workshop = shared.store.workshop();
        let expedition = workshop.expedition.unwrap_or_else(|| set_out(shared));
        let log = Self { expedition, best: workshop.best_expedition, is_asking: false };
        shared.maker.ask(log.leg(log.expedition.legs.len()), &mut shared.store);
        log
    }

    fn leg(&self, leg: usize) -> Puzzle {
        Puzzle::Leg { seed: self.expedition.seed, leg }
    }

    /// Each leg can be played again, for more stars.
    fn legs(&self, menu: &mut Menu<Go>, shared: &mut Shared) {
        let legs = self.expedition.legs.iter().enumerate();
        for (leg, &stars) in legs.rev().take(LEGS_SHOWN) {
            let world = words::world_name(self.leg(leg).order().world);
            let label = tr!("Leg {number}: {world}", number = leg + 1, world);
            let row = menu.row(29.0, theme::body(16.0), &label, "", 70.0);
            icons::stars(menu.ui.painter(), row.rect.right_center() - vec2(34.0, 0.0), 8.0, stars);
            if row.clicked() {
                menu.choose(Making::toward(self.leg(leg), shared));
            }
        }
    }

    fn choices(&mut self, menu: &mut Menu<Go>, shared: &mut Shared) {
        let (done, skips) = (self.expedition.legs.len(), self.expedition.skips_left());
        let (next, Order { world, level, .. }) = (self.leg(done), self.leg(done).order());
        let label =
            if done == 0 { tr("Set out").into() } else { tr!("Go on to leg {number}", number = done + 1) };
        let detail = tr!(
            "{world}, at level {level} of {levels}",
            world = words::world_name(world),
            level,
            levels = Order::LEVELS
        );
        if menu.described(theme::display(21.0), &label, &detail).clicked() {
            menu.choose(Making::toward(next, shared));
        }
        if skips > 0 {
            menu.action(tr("Skip that leg"), &tr!("{skips} left", skips), || {
                next.keep_result(0, &mut shared.store);
                *self = Self::new(shared);
                Go::Stay
            });
        }
        self.legs(menu, shared);
        if done > 0 {
            menu.action(
                tr("Start a new expedition"),
                if self.is_asking { tr("Are you sure?") } else { "" },
                || {
                    if std::mem::replace(&mut self.is_asking, true) {
                        set_out(shared);
                        *self = Self::new(shared);
                    }
                    Go::Stay
                },
            );
        }
        back_row(menu);
    }
}

fn set_out(shared: &mut Shared) -> Expedition {
    let expedition =
        Expedition { seed: shared.options.seed.take().unwrap_or_else(fresh_seed), legs: Vec::new() };
    let kept = expedition.clone();
    shared.store.change_workshop(move |workshop| workshop.expedition = Some(kept.clone()));
    expedition
}

impl Screen for ExpeditionLog {
    fn name(&self) -> String {
        "expedition".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        Sheet::page(ui, tr("Expedition"), 400.0).show(ui, |ui| {
            ui.weak(tr("New missions from world to world, ever harder, for as long as you can win them. It is saved as you go."));
            if let Some(best) = &self.best {
                let (stars, best) = (self.expedition.stars(), best.stars());
                ui.colored_label(GOLD, tr!("This expedition: {stars} ★     Your best: {best} ★", stars, best));
            }
            Menu::show(ui, |menu| self.choices(menu, shared))
        })
    }
}
