//! Playing, pausing and stepping a timeline.

use super::Timeline;

/// What the user can ask of playback, by a button or a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlaybackAction {
    /// Pauses or plays. At the end of a run it plays again from the start.
    Toggle,
    /// Pauses, and takes one step.
    Step,
    Reset,
    /// Pauses, and goes to this time in seconds.
    Seek(f64),
    /// Pauses, and goes to exactly this time of the scene's own, even one that has not been reached yet.
    GoTo(f64),
}

/// The most seconds that a frame may step through on the way to a typed time.
const MOST_HURRY_SECONDS: f64 = 2.0;

pub(crate) struct Playback {
    pub timeline: Timeline,
    pub paused: bool,
    /// Simulated seconds for each real second.
    pub speed: f64,
    /// Whether time is waiting for the user to let go of something.
    pub held: bool,
    /// The time of playback that it is hurrying to.
    goal: Option<f64>,
}

impl Playback {
    pub(crate) fn new(timeline: Timeline) -> Self {
        Self { timeline, paused: false, speed: 1.0, held: false, goal: None }
    }

    fn is_playing(&self) -> bool {
        !self.paused && !self.held && !self.timeline.demo.is_still() && !self.timeline.is_finished()
    }

    /// Whether the state will change with no further input.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_playing() || self.goal.is_some() || self.timeline.awaits_batch()
    }

    /// Lets `seconds` of real time pass.
    pub(crate) fn advance(&mut self, seconds: f64) {
        if let Some(goal) = self.goal {
            self.goal = (!self.timeline.approach(goal, MOST_HURRY_SECONDS)).then_some(goal);
        } else if self.is_playing() {
            self.timeline.advance(seconds * self.speed);
        }
    }

    pub(crate) fn act(&mut self, action: PlaybackAction) {
        self.goal = None;
        match action {
            PlaybackAction::Toggle if !self.timeline.is_finished() => self.paused = !self.paused,
            PlaybackAction::Toggle | PlaybackAction::Reset => {
                self.paused &= !self.timeline.is_finished();
                self.timeline.reset();
            }
            PlaybackAction::Step => {
                self.paused = true;
                self.timeline.advance(self.timeline.demo.step_seconds);
            }
            PlaybackAction::Seek(seconds) => {
                self.paused = true;
                self.timeline.seek(seconds);
            }
            PlaybackAction::GoTo(time) => {
                (self.paused, self.goal) = (true, Some(self.timeline.seconds_of(time).max(0.0)));
                self.advance(0.0);
            }
        }
    }
}
