//! `--events`: one line of JSON for each thing that happens.

use serde::Serialize;

use crate::platform::print_line;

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
            print_line(&serde_json::to_string(event).expect("events are plain data"));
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
