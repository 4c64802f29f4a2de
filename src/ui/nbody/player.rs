//! Plays the N-body demo with its steps on another thread, so that a heavy one never holds up a frame.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::demos::nbody::{DEMO, Orbits};
use crate::demos::{Readout, Simulation, Table, Values};
use crate::nbody::{Body, Error, Merge};
use crate::platform::Instant;

/// The timeline keeps this many steps, and fewer, further apart, when they would hold more bodies than this.
const HISTORY_STEPS: u64 = 3600;
const HISTORY_BODIES: u64 = 800_000;
/// A batch of steps ends after this long, so that a slow system is still seen to move.
const BATCH_TIME: Duration = Duration::from_millis(12);
/// Among a crowd the energy costs as much as a step, so it is read less often.
const CROWD: usize = 5000;

#[derive(Clone)]
pub(crate) struct Frame {
    pub step: u64,
    pub orbits: Arc<Orbits>,
    pub readouts: Arc<[Readout]>,
}

impl Frame {
    fn new(step: u64, orbits: Orbits, values: &Values) -> Self {
        Self { step, readouts: orbits.readouts(values).into(), orbits: Arc::new(orbits) }
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.step as f64 * DEMO.step_seconds
    }

    fn next(&self, values: &Values) -> Self {
        let (step, mut orbits) = (self.step + 1, Orbits::clone(&self.orbits));
        orbits.step(values, DEMO.step_seconds);
        if orbits.fault.is_some() {
            // The bodies are kept as they last made sense.
            let mut stopped = Orbits::clone(&self.orbits);
            stopped.fault = orbits.fault;
            return Self { orbits: Arc::new(stopped), ..self.clone() };
        }
        if orbits.system.bodies().len() < CROWD || step.is_multiple_of(8) {
            Self::new(step, orbits, values)
        } else {
            Self { step, orbits: Arc::new(orbits), readouts: self.readouts.clone() }
        }
    }
}

pub(crate) struct Player {
    pub now: Frame,
    /// The start, with any edits made there, for Reset.
    first: Frame,
    /// Both in order of step, and beyond `now` after scrubbing back.
    past: VecDeque<Frame>,
    samples: VecDeque<(u64, Arc<[Readout]>)>,
    /// Steps due.
    owed: f64,
    /// Dropping this abandons the batch.
    batch: Option<Receiver<Vec<Frame>>>,
    /// Waiting to be heard.
    pub merges: Vec<Merge>,
}

impl Player {
    pub(crate) fn new(orbits: Orbits, values: &Values) -> Self {
        Self::from(Frame::new(0, orbits, values))
    }

    fn from(first: Frame) -> Self {
        let samples = [(0, first.readouts.clone())].into();
        Self {
            now: first.clone(),
            past: [first.clone()].into(),
            samples,
            first,
            owed: 0.0,
            batch: None,
            merges: Vec::new(),
        }
    }

    pub(crate) fn reset(&mut self) {
        *self = Self::from(self.first.clone());
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.batch.is_some()
    }

    /// Takes in finished steps, and starts those that `seconds` more of playback make due.
    pub(crate) fn advance(&mut self, seconds: f64, values: &Values) {
        match self.batch.as_ref().map(Receiver::try_recv) {
            Some(Err(mpsc::TryRecvError::Empty)) => {}
            finished => {
                self.batch = None;
                finished.into_iter().flatten().flatten().for_each(|frame| self.take_in(frame));
            }
        }
        // What cannot be kept up with is let go, and playback slows.
        self.owed = (self.owed + seconds / DEMO.step_seconds).min(32.0);
        if self.batch.is_some() || self.owed < 1.0 - 1e-6 || seconds == 0.0 {
            return;
        }
        let (due, (sender, receiver)) = ((self.owed + 1e-6).floor(), mpsc::channel());
        let (start, values) = (self.now.clone(), values.clone());
        (self.owed, self.batch) = (self.owed - due, Some(receiver));
        rayon::spawn(move || {
            let deadline = Instant::now() + BATCH_TIME;
            let mut frames = vec![start.next(&values)];
            while frames.len() < due as usize && Instant::now() < deadline {
                frames.push(frames[frames.len() - 1].next(&values));
            }
            // Nobody listens any more if the user has edited the system meanwhile.
            let _ = sender.send(frames);
        });
    }

    /// Waits for the batch under way.
    pub(crate) fn finish_batch(&mut self) {
        self.batch.take().into_iter().flatten().flatten().for_each(|frame| self.take_in(frame));
    }

    pub(crate) fn edit(
        &mut self,
        values: &Values,
        edit: impl FnOnce(&mut Orbits) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut orbits = Orbits::clone(&self.now.orbits);
        edit(&mut orbits)?;
        orbits.merges.clear();
        self.batch = None;
        self.take_in(Frame::new(self.now.step, orbits, values));
        if self.now.step == 0 {
            self.first = self.now.clone();
        }
        Ok(())
    }

    fn take_in(&mut self, frame: Frame) {
        let (step, oldest) = (frame.step, frame.step.saturating_sub(HISTORY_STEPS));
        self.past.truncate(self.past.partition_point(|past| past.step < step));
        self.past.drain(..self.past.partition_point(|past| past.step < oldest));
        self.samples.retain(|&(past, _)| (oldest..step).contains(&past));
        let spacing = frame.orbits.system.bodies().len() as u64 * HISTORY_STEPS / HISTORY_BODIES;
        if self.past.back().is_none_or(|last| step - last.step >= spacing) {
            self.past.push_back(frame.clone());
        }
        if self.samples.back().is_none_or(|(_, last)| !Arc::ptr_eq(last, &frame.readouts)) {
            self.samples.push_back((step, frame.readouts.clone()));
        }
        self.merges.extend_from_slice(&frame.orbits.merges);
        self.now = frame;
    }

    /// The earliest and the latest moment that can be sought.
    pub(crate) fn span(&self) -> [f64; 2] {
        [self.past[0].seconds(), self.past[self.past.len() - 1].seconds().max(self.now.seconds())]
    }

    /// Goes to the last frame kept from before `seconds`. Playing on from it gives the same steps again.
    pub(crate) fn seek(&mut self, seconds: f64) {
        if self.past[self.past.len() - 1].step < self.now.step {
            self.past.push_back(self.now.clone());
        }
        self.now = self.past[self.past.partition_point(|past| past.seconds() <= seconds).max(1) - 1].clone();
        self.batch = None;
    }

    /// The frames of the last `seconds`, up to now.
    pub(crate) fn recent(&self, seconds: f64) -> impl Iterator<Item = &Frame> {
        let from = self.past.partition_point(|past| past.seconds() < self.now.seconds() - seconds);
        self.past.range(from..).take_while(|past| past.step < self.now.step).chain([&self.now])
    }

    /// A readout's label and its history as (time, value).
    pub(crate) fn history(&self, name: &str) -> (&'static str, Vec<[f64; 2]>) {
        let index =
            self.now.readouts.iter().position(|readout| readout.name == name).expect("plots name readouts");
        let points = self
            .samples
            .iter()
            .map(|(step, readouts)| [*step as f64 * DEMO.step_seconds, readouts[index].measured]);
        (self.now.readouts[index].label, points.collect())
    }

    pub(crate) fn export(&self, output: impl std::io::Write) -> csv::Result<()> {
        let mut table = Table::new(output);
        self.samples
            .iter()
            .try_for_each(|(step, readouts)| table.row(*step as f64 * DEMO.step_seconds, readouts))?;
        Ok(table.finish()?)
    }
}

impl Frame {
    /// Ids rise along the list, whatever has merged or been added.
    pub(crate) fn body(&self, id: u32) -> Option<&Body> {
        let bodies = self.orbits.system.bodies();
        bodies.binary_search_by_key(&id, |body| body.id).ok().map(|index| &bodies[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play_to(player: &mut Player, step: u64, values: &Values, frame_steps: u64) {
        while player.now.step < step {
            player.advance(frame_steps.min(step - player.now.step) as f64 * DEMO.step_seconds, values);
            player.finish_batch();
        }
    }

    #[test]
    fn batches_and_scrubbing_give_what_measure_gives_and_merges_are_announced() {
        let values = Values::parse(DEMO.parameters, &["preset=accretion", "stars=4000"]).unwrap();
        let mut player = Player::new(Orbits::start(&values), &values);
        play_to(&mut player, 60, &values, 7);
        let absorbed: usize = player.merges.iter().map(|merge| merge.absorbed.len()).sum();
        assert!(absorbed > 0 && absorbed + player.now.orbits.system.bodies().len() == 401);
        player.seek(0.4);
        assert!((20..=24).contains(&player.now.step));
        play_to(&mut player, 60, &values, 1);
        assert_eq!(*player.now.readouts, DEMO.run_to(&values, 1.0, |_, _| ()).readouts(&values));
    }
}
