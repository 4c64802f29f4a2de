//! The game as fingers alone play it.

use super::*;
use crate::game::mission::campaign;

const PHONES: [(Vec2, u8, Device); 2] =
    [(vec2(390.0, 760.0), 100, Device::Touch), (vec2(760.0, 390.0), 100, Device::Touch)];

#[test]
fn only_the_drop_button_drops_and_each_rival_has_one() {
    for phone in PHONES {
        let mut laid = Laid::new(playing(Mode::Versus), phone);
        let dropped = |laid: &mut Laid| {
            laid.app.step_times(2);
            [0, 1].map(|player| laid.app.run().site(player).spawned())
        };
        laid.app.repeat_until(|app| app.run().sites().all(|site| site.approach().is_some()), App::step);
        laid.settled();
        laid.tap_at((laid.size * 0.3).to_pos2());
        assert_eq!(dropped(&mut laid), [0, 0]);
        let buttons = labels::of(&laid.settled()).into_iter().filter(|label| label.text == "Drop");
        for (button, expected) in Vec::from_iter(buttons).iter().zip([[1, 0], [1, 1]]) {
            laid.tap_at(button.rect.center());
            assert_eq!(dropped(&mut laid), expected);
        }
        assert_eq!(dropped(&mut laid), [1, 1]);
    }
}

#[test]
fn in_a_mission_a_drag_steers_an_arrow_steps_half_a_cube_and_neither_drops() {
    for phone in PHONES {
        let mut laid =
            Laid::new(App::new(Options::default(), Start::Mission(campaign::all()[0].clone())), phone);
        let steered = |laid: &mut Laid| {
            laid.app.step_times(5);
            let view = laid.app.run().mission().unwrap();
            assert_eq!(view.dropped(), 0);
            view.at()
        };
        laid.settled();
        let start = steered(&mut laid);
        laid.tap_on("▶");
        assert!((steered(&mut laid) - start - 0.5).abs() < 0.02);
        let [left, right] = [0.35, 0.9].map(|across| (laid.size * vec2(across, 0.45)).to_pos2());
        laid.stroke(&[[left, right]]);
        let at_right = steered(&mut laid);
        laid.stroke(&[[right, left]]);
        assert!(steered(&mut laid) < at_right - 2.0);
        laid.tap_on("Drop");
        laid.app.step_times(240);
        assert_eq!(laid.app.run().mission().unwrap().dropped(), 1);
    }
}

#[test]
fn on_the_map_a_first_tap_shows_a_mission_and_play_starts_it_unless_its_world_is_shut() {
    for phone in PHONES {
        let mut laid = Laid::new(App::new(Options::default(), Start::Page(Page::Map)), phone);
        let shut = format!("at {}", campaign::stars_to_open(campaign::all()[8].world));
        let note = labels::of(&laid.settled()).into_iter().find(|label| label.text.contains(&shut)).unwrap();
        laid.tap_at(note.rect.center());
        laid.tap_on("Play");
        assert_eq!(laid.app.screen(), "map");
        laid.app.start(Start::Page(Page::Map));
        laid.tap_on("3");
        assert_eq!(laid.app.screen(), "map");
        laid.tap_on("Play");
        assert_eq!(laid.app.screen(), "earth-3");
    }
}
