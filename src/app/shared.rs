//! What every screen may use, and what outlasts any one of them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::draft::Draft;
use super::language::{Language, LoadedLanguage};
use super::notices::Notices;
use super::puzzles::Maker;
use super::report::AppEvent;
use super::screen::Errand;
use super::session::Session;
use super::{Reporter, UserModel};
use crate::audio::Sound;
use crate::game::Level;
use crate::platform::print_message;
use crate::render::Quality;
use crate::stage::DebugView;
use crate::storage::{Input, KeyLabels, Settings, Store};
use crate::ui::demo::DemoScreen;
use crate::ui::form::Device;
use crate::ui::prompter::Prompter;
use crate::words;
use crate::words::tr;

/// What the command line asked for.
#[derive(Clone, Default)]
pub(crate) struct Options {
    /// The seed of every run until the menu is reached; otherwise each has a fresh one.
    pub seed: Option<u64>,
    /// The second player, where there is one. `None` is a person.
    pub opponent: Option<Level>,
    /// The tier of the next run, if it is not the first.
    pub tier: Option<u8>,
    /// Where to keep the replay of the latest run.
    pub record: Option<PathBuf>,
    /// What free play drops in place of cubes.
    pub block: Option<Arc<UserModel>>,
    pub gizmos: bool,
    /// It stands in for the quality in the settings, until that is changed.
    pub quality: Option<Quality>,
    /// Likewise for the language.
    pub language: Option<&'static str>,
    /// The languages that the system prefers, from the most wanted.
    pub system_languages: Vec<String>,
    pub mute: bool,
    pub reporter: Reporter,
    /// With none, nothing is read or saved.
    pub data_dir: Option<PathBuf>,
}

/// How the keyboard and gamepads stand with the interface.
#[derive(Default)]
pub(super) struct Focus {
    /// The keys that gamepad presses stand for, for the interface's next frame.
    pub pad_keys: Vec<egui::Event>,
    pub highlighted: Option<egui::Id>,
    /// A text field or an open list has the keyboard.
    pub typing: bool,
}

/// What is being held down.
#[derive(Default)]
pub(super) struct Held {
    /// The keys and buttons, in the order in which they were pressed.
    pub inputs: Vec<Input>,
    /// How far the left stick is pushed to the right, from −1 to 1.
    pub stick: f32,
}

pub(super) struct Shared {
    pub options: Options,
    pub store: Store,
    /// Screens edit these in place, and they are saved after the frame.
    pub settings: Settings,
    saved_settings: Settings,
    pub language: LoadedLanguage,
    pub debug: DebugView,
    pub focus: Focus,
    pub held: Held,
    pub device: Device,
    pub key_labels: KeyLabels,
    pub notices: Notices,
    /// Sounds that are waiting to be played.
    pub sounds: Vec<Sound>,
    pub errands: Vec<Errand>,
    /// Each demo that has been open, by its id, as it was left.
    pub left_demos: HashMap<&'static str, DemoScreen>,
    /// The mission that was last open in the editor.
    pub draft: Option<Draft>,
    pub maker: Maker,
    pub window_takes_files: bool,
    /// How many times the picture has cut, so that the interface can fade each one in.
    pub cuts: u32,
    /// Whether a screen has opened or closed since the window last looked.
    pub has_changed_screen: bool,
    pub quitting: bool,
}

impl Shared {
    pub(super) fn new(options: Options) -> Self {
        let store = Store::open(options.data_dir.clone());
        // The language comes first, so that any warning about the settings is in it.
        let settings = Store::peek_at_settings(options.data_dir.clone());
        words::speak(None);
        let mut shared = Self {
            language: LoadedLanguage::default(),
            debug: DebugView { gizmos: options.gizmos, ..DebugView::default() },
            options,
            store,
            saved_settings: settings.clone(),
            settings,
            focus: Focus::default(),
            held: Held::default(),
            device: Device::default(),
            key_labels: KeyLabels::default(),
            notices: Notices::default(),
            sounds: Vec::new(),
            errands: Vec::new(),
            left_demos: HashMap::new(),
            draft: None,
            maker: Maker::default(),
            window_takes_files: true,
            cuts: 0,
            has_changed_screen: false,
            quitting: false,
        };
        shared.follow_language();
        shared.settings = shared.store.load_settings();
        shared.saved_settings = shared.settings.clone();
        shared.follow_language();
        shared
    }

    pub(super) fn follow_language(&mut self) {
        if self.settings.language != self.saved_settings.language {
            self.options.language = None;
        }
        let followed = self.language.follow(Language::wanted(&self.options, &self.settings));
        self.announce_error(followed);
    }

    /// Tells the user, on screen and on standard error.
    pub(super) fn announce(&mut self, message: String) {
        print_message(&message);
        self.notices.add(message);
    }

    /// Says why something that the user did was not taken, if it was not.
    pub(super) fn announce_error(&mut self, outcome: Result<(), String>) {
        if let Err(cause) = outcome {
            self.notices.add(cause);
        }
    }

    /// Lets time pass for the work that goes on whichever screen is up.
    pub(super) fn advance(&mut self, seconds: f32) {
        self.maker.follow(&mut self.store);
        if let Some(draft) = &mut self.draft {
            draft.advance(seconds, &mut self.store);
        }
    }

    pub(super) fn save_draft(&mut self) {
        if let Some(draft) = &mut self.draft {
            draft.save(&mut self.store);
        }
    }

    /// Saves a file among the exports, and says where.
    pub(super) fn export(&mut self, name: &str, extension: &str, bytes: &[u8]) {
        let path = self.store.export(name, extension, bytes);
        self.announce_saved(path);
    }

    /// A failure to save has no path, and becomes one of the store's warnings.
    pub(super) fn announce_saved(&mut self, path: Option<PathBuf>) {
        if let Some(path) = path {
            self.notices.clear();
            self.announce(tr!("Saved {path}", path = path.display()));
        }
    }

    /// Notes that the picture has changed to another scene.
    pub(super) fn cut(&mut self) {
        self.cuts += 1;
        self.debug.selected = None;
    }

    /// Prints an event for `--events`, with the tick of the run that is open.
    pub(super) fn report(&self, run: Option<&Session>, event: AppEvent) {
        self.options.reporter.report_app(run.map_or(0, |session| session.game().ticks_played()), event);
    }

    pub(super) fn prompter(&self) -> Prompter<'_> {
        Prompter { settings: &self.settings, labels: &self.key_labels, device: self.device }
    }

    pub(super) fn quality(&self) -> Quality {
        self.options.quality.unwrap_or(self.settings.graphics.quality)
    }

    /// Saves the settings if they have changed, and announces whatever the store could not do.
    pub(super) fn save(&mut self) {
        self.follow_language();
        if self.settings.graphics.quality != self.saved_settings.graphics.quality {
            self.options.quality = None;
        }
        if self.settings != self.saved_settings {
            self.store.save_settings(&self.settings);
            self.saved_settings = self.settings.clone();
        }
        for warning in self.store.take_warnings() {
            self.announce(warning);
        }
    }
}
