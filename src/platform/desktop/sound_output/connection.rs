//! When to give up a stream and open another.

use crate::platform::SoundStatus;

/// A stream that asks for no sound over this many checks in a row is dead. A Bluetooth speaker can take a few to wake.
const MOST_IDLE_CHECKS: u32 = 8;

/// How a stream has fared since it was last asked.
#[derive(Clone, Copy)]
pub(super) enum Health {
    Playing,
    Idle,
    Broken,
}

pub(super) trait Stream {
    fn take_health(&mut self) -> Health;
}

pub(super) struct Connection<S> {
    stream: Option<S>,
    idle_checks: u32,
    /// Whether there was a stream at the last report, if there has been a report.
    reported: Option<bool>,
}

impl<S: Stream> Connection<S> {
    pub(super) fn new() -> Self {
        Self { stream: None, idle_checks: 0, reported: None }
    }

    /// Calls `open` unless the stream is well. Returns the status if it is news, which a move from one device
    /// straight to another is not.
    pub(super) fn check(&mut self, open: impl FnOnce() -> Result<S, String>) -> Option<SoundStatus> {
        match self.stream.as_mut().map(S::take_health) {
            Some(Health::Playing) => {
                self.idle_checks = 0;
                return None;
            }
            Some(Health::Idle) if self.idle_checks < MOST_IDLE_CHECKS => {
                self.idle_checks += 1;
                return None;
            }
            Some(Health::Idle | Health::Broken) | None => {}
        }
        // The old stream goes first, since a device may allow only one.
        (self.stream, self.idle_checks) = (None, 0);
        let status = match open() {
            Ok(stream) => {
                self.stream = Some(stream);
                SoundStatus::Playing
            }
            Err(reason) => SoundStatus::NoDevice { reason },
        };
        let has_stream = self.stream.is_some();
        (self.reported.replace(has_stream) != Some(has_stream)).then_some(status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A stream that always answers the same.
    impl Stream for Health {
        fn take_health(&mut self) -> Health {
            *self
        }
    }

    #[test]
    fn only_losing_the_last_device_and_finding_one_again_are_reported() {
        let mut connection = Connection::new();
        let (absent, failing) = (Err("unplugged".to_owned()), Ok(Health::Broken));
        let devices = [&absent, &absent, &failing, &failing, &absent, &Ok(Health::Playing), &absent];
        let (off, on) =
            (Some(SoundStatus::NoDevice { reason: "unplugged".into() }), Some(SoundStatus::Playing));
        let reports = devices.map(|device| connection.check(|| device.clone()));
        assert_eq!(reports, [off.clone(), None, on.clone(), None, off, on, None]);
    }

    #[test]
    fn a_stream_that_stops_without_an_error_is_replaced_but_a_slow_one_is_kept() {
        let mut connection = Connection::new();
        connection.check(|| Ok(Health::Idle));
        let idle = [Health::Idle; MOST_IDLE_CHECKS as usize];
        for health in [&idle[..], &[Health::Playing], &idle].concat() {
            connection.stream = Some(health);
            connection.check(|| panic!("the stream was given up too soon"));
        }
        connection.check(|| Ok(Health::Playing));
        assert!(matches!(connection.stream, Some(Health::Playing)));
    }
}
