//! Thins out crowds of one sound, such as the landings of a thousand cubes.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use crate::audio::Sound;
use crate::platform::Instant;

/// A sound this many times as strong as the last of its kind need not wait its turn.
const STRENGTH_TO_SKIP_GAP: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Throttle {
    latest: HashMap<Discriminant<Sound>, (Sound, Instant)>,
}

impl Throttle {
    /// Whether `sound` may start `now`. If so, it is counted as started.
    pub(crate) fn admits(&mut self, sound: Sound, now: Instant) -> bool {
        let admitted = self.latest.get(&discriminant(&sound)).is_none_or(|&(latest, started)| {
            now - started >= shortest_gap(sound) || strength(sound) > STRENGTH_TO_SKIP_GAP * strength(latest)
        });
        if admitted {
            self.latest.insert(discriminant(&sound), (sound, now));
        }
        admitted
    }
}

fn shortest_gap(sound: Sound) -> Duration {
    Duration::from_millis(match sound {
        Sound::Release | Sound::Note { .. } | Sound::Beep { .. } | Sound::MenuMove | Sound::MenuPick => 30,
        Sound::Landing { .. } | Sound::Merge { .. } | Sound::Zap | Sound::Spare => 70,
        Sound::Turn | Sound::Choose | Sound::Star { .. } => 30,
        Sound::Undo | Sound::Weld | Sound::Crack | Sound::Beacon => 70,
        Sound::Loss | Sound::BurnUp | Sound::Shatter | Sound::Refused => 180,
        Sound::Gust | Sound::Quake | Sound::Slide => 700,
        Sound::Anchor | Sound::Warning | Sound::Defeat | Sound::Win => 700,
    })
}

/// How strong a sound is beside others of its kind. The lower bounds limit how many ever stronger sounds can
/// skip the gap in a row.
fn strength(sound: Sound) -> f32 {
    match sound {
        Sound::Landing { speed } => speed.max(1.0),
        Sound::Merge { size } => size.max(0.1),
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_landings_a_second_are_thinned_to_a_patter() {
        let (mut throttle, start) = (Throttle::default(), Instant::now());
        let times = (0..1000).map(|millis| start + Duration::from_millis(millis));
        let heard = times.filter(|&now| throttle.admits(Sound::Landing { speed: 6.0 }, now)).count();
        assert!((10..20).contains(&heard), "{heard}");
    }

    #[test]
    fn a_tap_hides_neither_a_crash_nor_another_kind_of_sound() {
        let (mut throttle, now) = (Throttle::default(), Instant::now());
        assert!(throttle.admits(Sound::Landing { speed: 1.0 }, now));
        assert!(throttle.admits(Sound::Landing { speed: 9.0 }, now));
        assert!(!throttle.admits(Sound::Landing { speed: 10.0 }, now));
        assert!(throttle.admits(Sound::Note { streak: 1 }, now));
    }
}
