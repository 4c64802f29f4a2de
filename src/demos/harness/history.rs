//! What is remembered of a run: its last minute closely, and all before that more and more thinly.

use std::collections::VecDeque;

use super::{Clock, Demo, Moment, Reading, Readout, Track, V3, Values};

/// The most samples and keyframes that are kept from before the last minute.
const MOST_EARLY_SAMPLES: u64 = 600;
const MOST_EARLY_KEYFRAMES: u64 = 60;

/// What a run showed at one step.
#[derive(Clone)]
pub(super) struct Sample {
    pub step: u64,
    /// By the scene's own clock.
    pub time: f64,
    pub readings: Vec<Reading>,
    pub tracks: Vec<Track>,
}

/// Each list is in order of step, and starts at step 0.
#[derive(Clone)]
pub(crate) struct History {
    pub(super) demo: &'static Demo,
    pub(super) keyframes: VecDeque<Moment>,
    pub(super) samples: VecDeque<Sample>,
    /// The values in force from each of these steps on.
    pub(super) changes: Vec<(u64, Values)>,
    /// The readouts at the start, whose words go with every sample's readings.
    pub(super) readouts: Vec<Readout>,
    /// The latest step that has been reached.
    pub(super) furthest: u64,
}

impl Moment {
    pub(super) fn clock(&self, demo: &Demo) -> Clock {
        self.simulation.clock().unwrap_or(Clock::in_seconds(self.step as f64 * demo.step_seconds))
    }
}

impl History {
    pub(super) fn new(demo: &'static Demo, first: &Moment, values: Values) -> Self {
        let readouts = first.simulation.readouts(&values);
        let readings = readouts.iter().map(Readout::reading).collect();
        let (keyframes, changes) = ([first.clone()].into(), vec![(0, values)]);
        let mut history = Self { demo, keyframes, samples: VecDeque::new(), changes, readouts, furthest: 0 };
        history.add_sample(first, readings);
        history
    }

    /// The first and the last time, by the scene's own clock.
    pub(crate) fn times(&self) -> [f64; 2] {
        [0, self.samples.len() - 1].map(|index| self.samples[index].time)
    }

    /// A readout's samples as (time, value), leaving out those at which it had no value.
    pub(crate) fn series(&self, name: &str) -> Vec<[f64; 2]> {
        let index = self.readouts.iter().position(|readout| readout.name == name);
        let index = index.unwrap_or_else(|| panic!("{name} is not a readout"));
        self.samples
            .iter()
            .filter_map(|sample| Some([sample.time, sample.readings[index].measured?]))
            .collect()
    }

    /// The path of each thing that is tracked, as its time and real place at each sample.
    pub(crate) fn paths(&self) -> Vec<Vec<(f64, V3)>> {
        let mut paths = std::collections::BTreeMap::<u32, Vec<_>>::new();
        for Sample { time, tracks, .. } in &self.samples {
            for track in tracks {
                paths.entry(track.id).or_default().push((*time, track.place));
            }
        }
        paths.into_values().collect()
    }

    pub(super) fn values_at(&self, step: u64) -> &Values {
        &self.changes[self.changes.partition_point(|&(from, _)| from <= step) - 1].1
    }

    /// The readouts of the last sample that was taken at or before `step`.
    pub(super) fn readouts_at(&self, step: u64) -> Vec<Readout> {
        let sample = &self.samples[self.samples.partition_point(|sample| sample.step <= step) - 1];
        self.readouts
            .iter()
            .zip(&sample.readings)
            .map(|(words, &reading)| words.with_reading(reading))
            .collect()
    }

    /// The last keyframe at or before `step`.
    pub(super) fn keyframe_at(&self, step: u64) -> &Moment {
        &self.keyframes[self.keyframes.partition_point(|keyframe| keyframe.step <= step) - 1]
    }

    /// Adds a sample of `moment`, which is the latest, in place of any that it has.
    pub(super) fn add_sample(&mut self, moment: &Moment, readings: Vec<Reading>) {
        let (step, tracks) = (moment.step, moment.simulation.tracks(self.values_at(moment.step)));
        self.samples.pop_back_if(|last| last.step == step);
        self.samples.push_back(Sample { step, time: moment.clock(self.demo).now, readings, tracks });
    }

    /// Adds `moment`, which is the latest, in place of any keyframe at its step.
    pub(super) fn add_keyframe(&mut self, moment: &Moment) {
        self.keyframes.pop_back_if(|last| last.step == moment.step);
        self.keyframes.push_back(moment.clone());
    }

    /// Puts `values` in force from the latest step on.
    pub(super) fn change_at_end(&mut self, values: Values) {
        self.changes.pop_if(|(step, _)| *step == self.furthest);
        self.changes.push((self.furthest, values));
    }

    pub(super) fn forget_after(&mut self, step: u64) {
        self.furthest = step;
        self.changes.retain(|&(from, _)| from <= step);
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.step <= step));
        self.samples.truncate(self.samples.partition_point(|sample| sample.step <= step));
    }

    /// Keeps only an even spread of what came before `step`, with no more keyframes there than after it.
    pub(super) fn thin_before(&mut self, step: u64) {
        let recent = self.keyframes.len() - self.keyframes.partition_point(|keyframe| keyframe.step < step);
        thin(
            &mut self.keyframes,
            |keyframe| keyframe.step,
            step,
            MOST_EARLY_KEYFRAMES.min(recent.max(1) as u64),
        );
        thin(&mut self.samples, |sample| sample.step, step, MOST_EARLY_SAMPLES);
    }
}

fn thin<T>(entries: &mut VecDeque<T>, step_of: fn(&T) -> u64, before: u64, most: u64) {
    let (gap, mut next) = (before.div_ceil(most), 0);
    entries.retain(|entry| {
        let is_kept = step_of(entry) >= next.min(before);
        if is_kept {
            next = step_of(entry) + gap;
        }
        is_kept
    });
}
