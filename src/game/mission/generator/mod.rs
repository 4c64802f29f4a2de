//! Missions made from a seed. `docs/generator.md` describes how.
//!
//! A recipe lays out a site and builds on it with the real rules. The goal and the feats are then put where that
//! structure reaches, and the mission is kept if it passes the three tests. Nothing depends on the clock or on the
//! number of threads, so an order gives the same mission anywhere.

mod asking;
mod ideas;
mod order;
mod proving;
mod recipes;
mod statics;
#[cfg(test)]
mod tests;
mod wishes;
mod yard;

use std::ops::ControlFlow;

pub(crate) use self::order::Order;
use self::yard::Yard;
use super::Mission;
use crate::math::random::Random;

/// An idea that has failed this often gives way to the next.
const ATTEMPTS_AN_IDEA: u32 = 40;
/// About how many ticks are played, for each move of its solution, before a mission is found.
const USUAL_TICKS_A_MOVE: f32 = 15_000.0;

/// Makes the mission, with a three-star solution. It is `None` only if `on_progress` breaks off.
pub(crate) fn make(
    order: Order,
    id: &str,
    mut on_progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Option<Mission> {
    let usual_ticks = USUAL_TICKS_A_MOVE * order.moves() as f32;
    let mut meter = Meter { on_progress: &mut on_progress, usual_ticks, ticks: 0, is_broken_off: false };
    let mut random = Random::new(order.seed, order.stream());
    for idea in order.ideas().into_iter().cycle() {
        let title = pick(&mut random, idea.titles);
        for _ in 0..ATTEMPTS_AN_IDEA {
            let mut yard = Yard::new(order, &mut random, &mut meter);
            let mission = (idea.recipe)(&mut yard).and_then(|()| {
                (yard.mission.title, yard.mission.line) = (title.into(), idea.line.into());
                yard.into_mission(id)
            });
            if meter.is_broken_off {
                return None;
            }
            if mission.is_some() {
                return mission;
            }
        }
    }
    unreachable!("every world has ideas at every level")
}

/// Counts the work done, and reports it as progress.
struct Meter<'a> {
    on_progress: &'a mut dyn FnMut(f32) -> ControlFlow<()>,
    usual_ticks: f32,
    ticks: u64,
    is_broken_off: bool,
}

impl Meter<'_> {
    /// It is `None` once the caller has broken off. Any attempt may fail, so progress slows as it nears the end.
    fn count(&mut self, ticks: u64) -> Option<()> {
        self.ticks += ticks;
        let share = 1.0 - libm::expf(-2.0 * self.ticks as f32 / self.usual_ticks);
        self.is_broken_off = self.is_broken_off || (self.on_progress)(share).is_break();
        (!self.is_broken_off).then_some(())
    }
}

/// A whole number from 0 up to, but not including, `count`.
fn below(random: &mut Random, count: usize) -> usize {
    (random.range(0.0, count as f32) as usize).min(count - 1)
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[below(random, items.len())]
}

/// The nearest multiple of one `parts`-th of a cube. Adding zero keeps a −0 out of the file.
fn rounded(length: f32, parts: f32) -> f32 {
    (length * parts).round() / parts + 0.0
}
