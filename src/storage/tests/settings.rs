use std::collections::HashSet;

use tempfile::TempDir;
use winit::keyboard::KeyCode;

use super::{SETTINGS_V1, assert_warned, folder_with, store_in};
use crate::storage::settings::{Access, Assists, Volume};
use crate::storage::{Bindings, Control, Input, KeyLabels, PadButton, Settings, Store};

#[track_caller]
fn load(contents: impl AsRef<[u8]>, warnings: &[&str]) -> Settings {
    let folder = folder_with("settings.toml", contents);
    let mut store = store_in(&folder);
    let settings = store.load_settings();
    assert_warned(&mut store, warnings);
    settings
}

/// What the sample of version 1 says.
fn sample() -> Settings {
    let mut settings = Settings {
        tutorial_done: true,
        assists: Assists {
            landing_shadow: false,
            balance_meter: false,
            game_speed_percent: 70,
            approach_beeps: true,
            auto_zap: true,
            one_button: false,
        },
        access: Access { reduced_motion: true, ui_scale_percent: 125, light_theme: false },
        volume: Volume { master_percent: 55, effects_percent: 90, music_percent: 0 },
        ..Settings::default()
    };
    settings.bindings.bind(Control::Drop, Input::Key(KeyCode::Digit1));
    settings.bindings.unbind(Control::Zap, Input::RightClick);
    settings.bindings.bind(Control::Zap, Input::MiddleClick);
    settings.bindings.bind(Control::Zap, Input::Pad(PadButton::RightTrigger));
    settings.bindings.bind(Control::Fullscreen, Input::Key(KeyCode::KeyF));
    settings.bindings.unbind(Control::Screenshot, Input::Key(KeyCode::F12));
    settings
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it() {
    let utf16 = format!("\u{feff}{SETTINGS_V1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        SETTINGS_V1.into(),
        format!("\u{feff}{SETTINGS_V1}"),
        SETTINGS_V1.replace('\n', "\r\n"),
        SETTINGS_V1.replace(' ', "\u{a0}"),
        SETTINGS_V1.replace('\n', "\r"),
        SETTINGS_V1.replace("= 1\n", "= 1.0\n").replace("= 70", "= 70.0"),
        SETTINGS_V1.to_uppercase(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(load(bytes, &[]), sample());
    }
}

#[test]
fn the_folder_appears_at_the_first_save_and_gives_the_settings_back() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new/data");
    let mut store = Store::open(Some(folder.clone()));
    assert_eq!(store.load_settings(), Settings::default());
    assert!(!folder.exists());
    store.save_settings(&sample());
    assert_eq!(Store::open(Some(folder)).load_settings(), sample());
}

#[test]
fn a_bad_value_is_named_and_costs_no_other() {
    let mut expected = sample();
    expected.assists.game_speed_percent = 100;
    for (value, warning) in [
        ("20", "assists.game_speed_percent = 20 (expected a number from 50 to 100)"),
        ("700", "assists.game_speed_percent = 700 (expected a number from 50 to 100)"),
        ("1e-300", "assists.game_speed_percent = 1e-300 (expected a whole number"),
        ("nan", "assists.game_speed_percent"),
        ("'slow'", "assists.game_speed_percent"),
        ("70%", "line 7, game_speed_percent = 70%"),
    ] {
        assert_eq!(load(SETTINGS_V1.replace("= 70", &format!("= {value}")), &[warning]), expected);
    }
    assert_eq!(load("graphics.vsync = 900", &["integer `900`"]), Settings::default());
    let typos = "[volume]\nmusik = 3\n[bindings]\nzap = ['Spcae']";
    assert_eq!(load(typos, &["volume.musik = 3 (there is no", "not a key"]), Settings::default());
}

#[test]
fn an_edited_binding_takes_its_key_from_the_default_owner() {
    let mut expected = Bindings::default();
    expected.bind(Control::Drop2, Input::Key(KeyCode::Space));
    expected.bind(Control::Drop2, Input::Key(KeyCode::KeyR));
    let bindings = load("bindings.drop2 = ['Enter', 'Space', 'R']", &[]).bindings;
    assert_eq!(bindings, expected);
    assert_eq!(bindings.control(Input::Key(KeyCode::Space)), Some(Control::Drop2));
}

#[test]
fn an_older_files_default_zap_gains_the_right_click_and_can_lose_it_for_good() {
    let mut settings = load("graphics.vsync = true\nbindings.zap = ['F', 'Pad East']", &[]);
    assert_eq!(settings.bindings.control(Input::RightClick), Some(Control::Zap));
    settings.bindings.unbind(Control::Zap, Input::RightClick);
    let folder = TempDir::new().unwrap();
    store_in(&folder).save_settings(&settings);
    assert_eq!(store_in(&folder).load_settings(), settings);
}

#[test]
fn every_input_has_an_id_and_a_caption_of_its_own() {
    assert!(Input::all().any(|input| input == Input::Key(KeyCode::F35)));
    for input in Input::all() {
        assert_eq!(Input::try_from(input.id()), Ok(input));
    }
    let captions = Input::all().map(|input| input.caption(&KeyLabels::default()));
    assert_eq!(HashSet::<_>::from_iter(captions).len(), Input::all().count());
}

#[test]
fn ids_are_spelt_as_players_files_have_them() {
    let keys = [KeyCode::KeyF, KeyCode::Digit1, KeyCode::ArrowUp, KeyCode::ShiftRight].map(Input::Key);
    assert_eq!(keys.map(Input::id), ["F", "1", "Up", "Shift Right"]);
    let buttons =
        [Input::LeftClick, Input::MiddleClick, Input::RightClick, Input::Pad(PadButton::LeftShoulder)];
    assert_eq!(buttons.map(Input::id), ["Left click", "Middle click", "Right click", "Pad Left Shoulder"]);
}
