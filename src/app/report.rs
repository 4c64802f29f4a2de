//! `--events`: one line of JSON for each thing that happens.

use std::io::Write;

use serde::Serialize;

#[derive(Clone, Copy, Default)]
pub(crate) struct Reporter {
    pub enabled: bool,
}

/// What happens to the program, as opposed to the game.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum AppEvent {
    Screen {
        name: String,
    },
    /// A replay or a ghost has parted from its recording.
    Diverged {
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        ghost: bool,
    },
    Gizmos {
        on: bool,
    },
    /// In the N-body demo, several have become one of this mass.
    Merged {
        bodies: usize,
        mass: f64,
    },
    /// A demo's parameter was changed.
    Set {
        name: &'static str,
        value: f64,
    },
}

impl Reporter {
    pub(crate) fn report(self, event: &impl Serialize) {
        if self.enabled {
            let line = serde_json::to_string(event).expect("events are plain data");
            // An overlay that stops listening is no reason to stop the game.
            let _ = writeln!(std::io::stdout(), "{line}");
        }
    }

    pub(crate) fn report_app(self, tick: u64, event: AppEvent) {
        #[derive(Serialize)]
        struct Stamped {
            tick: u64,
            #[serde(flatten)]
            event: AppEvent,
        }
        self.report(&Stamped { tick, event });
    }
}
