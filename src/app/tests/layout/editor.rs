//! The mission editor, worked by what it shows.

use egui::{Event, Key, Modifiers, Pos2};

use super::*;
use crate::game::mission::{Aim, Part, campaign};

const PHONE: (Vec2, u8, Device) = WINDOWS[0];
const MONITOR: (Vec2, u8, Device) = (vec2(1280.0, 1000.0), 100, Device::Pointer);

fn editing(id: Option<&str>, window: (Vec2, u8, Device)) -> Laid {
    let mission = id.map(|id| campaign::find(id).unwrap().clone());
    let mut laid = Laid::new(App::new(options(), Start::Editor(mission)), window);
    laid.settled();
    laid.app.step_times(240);
    laid
}

impl Laid {
    fn mission(&self) -> Mission {
        (**self.app.draft().mission()).clone()
    }

    fn handle(&mut self, part: Part) -> Pos2 {
        self.settled();
        let handle = self.mission().handles(None).into_iter().find(|handle| handle.part == part).unwrap();
        let (camera, window) = (self.app.session().stage.directors[0].camera(), self.egui.content_rect());
        let spot = camera
            .locate(handle.point.push(crate::assets::PIECE_DEPTH / 2.0), window.aspect_ratio())
            .unwrap();
        window.lerp_inside(vec2(spot.x, spot.y))
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
        self.frame(Vec::new());
    }

    /// A tab that does not fit is in the menu at the end of the row.
    fn open_tab(&mut self, word: &str) {
        let is_shown = |word: &String| self.egui.read_response(egui::Id::unique(("tab", &**word))).is_some();
        if !said(word).iter().any(is_shown) {
            self.tap_at(self.egui.read_response(egui::Id::unique(("tab", "•••"))).unwrap().rect.center());
        }
        self.tap_on(word);
    }

    /// Opens the list that shows `from`, and picks `to`.
    fn pick(&mut self, from: &str, to: &str) {
        self.tap_on(from);
        self.tap_on(to);
    }
}

#[test]
pub(super) fn every_tab_fits() {
    let mut faults = Vec::new();
    for (window, id) in windows().flat_map(|window| ["mars-7", "pluto-6"].map(|id| (window, id))) {
        let mut laid = editing(Some(id), window);
        for tab in ["Site", "Pieces", "Goal", "Share", "Open"] {
            laid.open_tab(tab);
            faults.extend(laid.faults(&format!("editor-{id}-{tab}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_finger_and_a_pointer_drag_a_line_as_one_step_of_the_history() {
    for window in [PHONE, MONITOR] {
        let mut laid = editing(None, window);
        let (before, line, pad) = (laid.mission(), laid.handle(Part::Goal), laid.handle(Part::Pad(0)));
        // The line is 5 above the pad, so this is about 2 more.
        laid.stroke(&[[line, line - vec2(0.0, 0.4 * (pad.y - line.y))]]);
        assert!(matches!(laid.mission().goal, Aim::Height(6.5..=7.5)), "{:?}", laid.mission().goal);
        laid.tap_on(if window == PHONE { "↺" } else { "Undo" });
        assert!(laid.mission() == before && !laid.app.draft().can_undo());
    }
}

#[test]
fn tab_reaches_a_handle_and_the_arrows_move_it() {
    let mut laid = editing(None, MONITOR);
    let line = egui::Id::unique(("handle", Part::Goal, crate::game::mission::Grip::Whole));
    let is_reached = (0..60).any(|_| {
        laid.key(Modifiers::NONE, Key::Tab);
        laid.egui.memory(|memory| memory.has_focus(line))
    });
    assert!(is_reached);
    for _ in 0..2 {
        laid.key(Modifiers::NONE, Key::ArrowUp);
    }
    assert_eq!(laid.mission().goal, Aim::Height(5.5));
}

#[test]
fn a_click_on_a_handle_gives_it_the_arrows() {
    let mut laid = editing(None, WINDOWS[5]);
    let place = laid.handle(Part::Pad(0));
    laid.tap_at(place);
    laid.key(Modifiers::NONE, Key::ArrowRight);
    assert_eq!(laid.mission().pads[0].spot.at, 0.25);
}

#[test]
fn undo_and_redo_go_through_an_edit_of_every_kind() {
    let mut laid = editing(None, MONITOR);
    let edits: [fn(&mut Laid); 17] = [
        |laid| laid.pick("Earth", "Pluto"),
        |laid| laid.tap_on("+ Add a pad"),
        |laid| laid.pick("Fixed", "A see-saw"),
        |laid| {
            laid.tap_on("60");
            laid.type_and_enter("75");
        },
        |laid| laid.tap_on("Covered in ice"),
        |laid| laid.tap_on("+ Add a girder"),
        |laid| laid.key(Modifiers::NONE, Key::Delete),
        |laid| laid.pick("Calm", "Gusts"),
        |laid| laid.tap_on("Also before"),
        |laid| {
            laid.tap_on("Pieces");
            laid.pick("Steel", "Glass");
        },
        |laid| laid.tap_on("Later"),
        |laid| laid.tap_on("Remove it"),
        |laid| {
            let place = laid.place_of("ADD A PIECE");
            laid.tap_at(place + vec2(0.0, 35.0));
        },
        |laid| {
            laid.tap_on("Goal");
            laid.pick("Reach a height", "Touch beacons");
        },
        |laid| laid.pick("Lose no piece", "Touch a gold star"),
        |laid| drop_file(&mut laid.app, &sample_model()),
        |laid| {
            laid.tap_on("Share");
            laid.tap_on("A sentence");
            laid.frame(vec![Event::Text("Mind ".into())]);
            laid.frame(vec![Event::Text("the \"gap\"".into())]);
            laid.tap_on("Site");
        },
    ];
    let mut history = vec![laid.mission()];
    for (index, edit) in edits.into_iter().enumerate() {
        edit(&mut laid);
        assert_ne!(laid.mission(), history[index], "edit {index} did nothing");
        history.push(laid.mission());
    }
    assert_eq!(laid.mission().line, "Mind the \"gap\"");
    for earlier in history.iter().rev().skip(1) {
        laid.key(Modifiers::COMMAND, Key::Z);
        assert_eq!(laid.mission(), *earlier);
    }
    for later in &history[1..] {
        laid.key(Modifiers::COMMAND, Key::Y);
        assert_eq!(laid.mission(), *later);
    }
}

#[test]
fn the_solver_proves_a_draft() {
    let mut laid = editing(None, MONITOR);
    laid.tap_on("Ask the solver");
    laid.app.wait_until(|app| app.draft().stars() > Some(0));
    laid.tap_on("Showing the solution");
    laid.place_of("✓ Proven, with three stars");
}

#[test]
fn a_shared_mission_is_called_proven_only_if_its_solution_wins() {
    let honest = (*campaign::all()[2]).clone();
    let lie = Mission { solution: honest.solution[..2].into(), ..honest.clone() };
    for (mission, caption) in [(honest, "EARTH · PROVEN ★★★"), (lie, "EARTH · NOT PROVEN")] {
        let start = Start::Mission(mission.through_file().unwrap().into());
        let mut laid = Laid::new(App::new(options(), start), MONITOR);
        let is_shown = (0..4000).any(|_| {
            std::thread::sleep(Duration::from_millis(5));
            laid.app.step();
            laid.find("EARTH ·").is_some()
        });
        assert!(is_shown && laid.find(caption).is_some(), "{caption}");
    }
}
