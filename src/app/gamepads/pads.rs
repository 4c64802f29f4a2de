//! What the gamepads are doing: whose each one is, what it holds down, and where its sticks are.

use nalgebra::Vector2;

use crate::storage::PadButton;

/// A stick this near its centre is at rest. XInput advises 0.24 and 0.265 for its two sticks, while Linux
/// reports a dead zone of almost nothing.
const DEAD_ZONE: f32 = 0.27;
/// A push of the left stick this far beyond the dead zone counts as a press of the direction pad.
const FLICK_PRESS: f32 = 0.5;
/// The stick must come back this far before it can press again, so that a trembling thumb presses once.
const FLICK_RELEASE: f32 = 0.2;

#[derive(Clone, Copy)]
pub(super) enum Stick {
    Left,
    Right,
}

/// What a gamepad reports. A stick's axes run from −1 to 1, rightward and upward.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Connected,
    Disconnected,
    Pressed(PadButton),
    Released(PadButton),
    MovedX(Stick, f32),
    MovedY(Stick, f32),
    RightStickPressedIn(bool),
}

/// Every gamepad that has been seen, in the order in which they first came.
pub(in crate::app) struct Pads<Id> {
    known: Vec<Pad<Id>>,
    /// Gamepads report to every program at once. While another window has the focus, they are meant for that one.
    pub(super) window_has_focus: bool,
}

struct Pad<Id> {
    id: Id,
    /// It counts from 0, and is remembered while the gamepad sleeps.
    player: usize,
    /// There are none while the gamepad is asleep or unplugged.
    controls: Option<Controls>,
}

#[derive(Default)]
struct Controls {
    held: Vec<PadButton>,
    /// The left and the right stick, as reported.
    sticks: [Vector2<f32>; 2],
    /// The direction that the left stick is pressing along x, and along y.
    flicks: [Option<PadButton>; 2],
    right_stick_pressed_in: bool,
}

impl<Id: PartialEq> Pads<Id> {
    pub(super) fn new() -> Self {
        Self { known: Vec::new(), window_has_focus: false }
    }

    /// Returns the press that the change amounts to, if any, with its player.
    pub(super) fn apply(&mut self, id: Id, change: Change) -> Option<(PadButton, usize)> {
        if let Change::Connected = change {
            self.connect(id);
            return None;
        }
        let pad = self.known.iter_mut().find(|pad| pad.id == id)?;
        if let Change::Disconnected = change {
            pad.controls = None;
        }
        let press = pad.controls.as_mut()?.apply(change)?;
        self.window_has_focus.then_some((press, pad.player))
    }

    /// A new gamepad takes the first player who has none, since it may replace one whose battery is flat. If that
    /// one does come back, it has the older claim, and the newer moves on.
    fn connect(&mut self, id: Id) {
        let index = self.known.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            self.known.push(Pad { id, player: self.first_free_player(), controls: None });
            self.known.len() - 1
        });
        self.known[index].controls.get_or_insert_default();
        let player = self.known[index].player;
        let claims_player = |pad: &Pad<Id>| pad.player == player && pad.controls.is_some();
        if let Some(newer) = (0..self.known.len()).filter(|&other| claims_player(&self.known[other])).nth(1) {
            self.known[newer].player = self.first_free_player();
        }
    }

    fn first_free_player(&self) -> usize {
        let mut player = 0;
        while self.known.iter().any(|pad| pad.player == player && pad.controls.is_some()) {
            player += 1;
        }
        player
    }

    pub(in crate::app) fn any_connected(&self) -> bool {
        self.known.iter().any(|pad| pad.controls.is_some())
    }

    /// The controls of each gamepad that the game should obey now.
    fn obeyed(&self) -> impl Iterator<Item = &Controls> {
        self.known.iter().filter_map(|pad| pad.controls.as_ref()).filter(|_| self.window_has_focus)
    }

    /// The buttons that are down on any gamepad.
    pub(in crate::app) fn held_buttons(&self) -> impl Iterator<Item = PadButton> {
        self.obeyed().flat_map(|controls| controls.held.iter().copied())
    }

    /// How far right the left stick that is pushed farthest is, from −1 to 1.
    pub(in crate::app) fn left_stick_x(&self) -> f32 {
        let pushes = self.obeyed().map(|controls| controls.push(Stick::Left).x);
        pushes.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    }

    /// The pushes of all right sticks, added up.
    pub(super) fn right_stick(&self) -> Vector2<f32> {
        self.obeyed().map(|controls| controls.push(Stick::Right)).sum()
    }

    pub(in crate::app) fn is_right_stick_pressed_in(&self) -> bool {
        self.obeyed().any(|controls| controls.right_stick_pressed_in)
    }
}

impl Controls {
    /// Returns the press that the change amounts to, if any.
    fn apply(&mut self, change: Change) -> Option<PadButton> {
        match change {
            Change::Pressed(button) => {
                self.held.push(button);
                return Some(button);
            }
            Change::Released(button) => self.held.retain(|&held| held != button),
            Change::MovedX(stick, x) => {
                self.sticks[stick as usize].x = x;
                return self.flick(0, [PadButton::Left, PadButton::Right]);
            }
            Change::MovedY(stick, y) => {
                self.sticks[stick as usize].y = y;
                return self.flick(1, [PadButton::Down, PadButton::Up]);
            }
            Change::RightStickPressedIn(is_in) => self.right_stick_pressed_in = is_in,
            Change::Connected | Change::Disconnected => {}
        }
        None
    }

    /// How a stick is pushed. The length grows from 0 at the edge of the dead zone to 1 at the rim.
    fn push(&self, stick: Stick) -> Vector2<f32> {
        let position = self.sticks[stick as usize];
        let distance = position.norm();
        if distance > DEAD_ZONE {
            position / distance * (distance.min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE)
        } else {
            Vector2::zeros()
        }
    }

    /// Turns one axis of the left stick into presses of the direction pad: one for each push, however long it lasts.
    fn flick(&mut self, axis: usize, [negative, positive]: [PadButton; 2]) -> Option<PadButton> {
        let push = self.push(Stick::Left)[axis];
        let direction = Some(if push > 0.0 { positive } else { negative });
        if self.flicks[axis] == direction && push.abs() > FLICK_RELEASE {
            return None;
        }
        self.flicks[axis] = direction.filter(|_| push.abs() > FLICK_PRESS);
        self.flicks[axis]
    }
}

#[cfg(test)]
mod tests {
    use super::Change::{Connected, Disconnected, MovedX, MovedY, Pressed, Released, RightStickPressedIn};
    use super::PadButton::{Down, South, Up};
    use super::*;

    /// One gamepad for each letter of `ids`.
    fn connected(ids: &str) -> Pads<char> {
        let mut pads = Pads { window_has_focus: true, ..Pads::new() };
        for id in ids.chars() {
            pads.apply(id, Connected);
        }
        pads
    }

    fn players(pads: &mut Pads<char>, ids: &str) -> Vec<usize> {
        ids.chars().map(|id| pads.apply(id, Pressed(South)).unwrap().1).collect()
    }

    #[test]
    fn a_stick_rests_within_the_dead_zone_and_rises_evenly_to_a_full_push() {
        let mut pads = connected("a");
        // XInput's dead zone for the right stick is 8689 of 32767.
        let worn = 8689.0 / 32767.0;
        for (distance, push) in
            [(0.004, 0.0), (worn, 0.0), ((DEAD_ZONE + 1.0) / 2.0, 0.5), (1.0, 1.0), (1.2, 1.0)]
        {
            let direction = Vector2::new(-0.6, 0.8);
            for stick in [Stick::Left, Stick::Right] {
                pads.apply('a', MovedX(stick, direction.x * distance));
                pads.apply('a', MovedY(stick, direction.y * distance));
            }
            assert!((pads.right_stick() - direction * push).norm() <= push * 1e-6, "{distance}");
            assert!((pads.left_stick_x() - direction.x * push).abs() <= push * 1e-6, "{distance}");
        }
    }

    #[test]
    fn a_flick_presses_once_however_it_trembles_and_wherever_it_stops() {
        for level in (30..100).map(|percent| percent as f32 / 100.0) {
            let mut pads = connected("a");
            let positions = [level - 0.08, level + 0.08].repeat(5).into_iter().chain([1.0, 0.1, 0.9, -0.8]);
            let presses = positions.filter_map(|y| pads.apply('a', MovedY(Stick::Left, y)));
            assert_eq!(Vec::from_iter(presses), [(Up, 0), (Up, 0), (Down, 0)], "{level}");
        }
    }

    #[test]
    fn one_gamepads_stick_neither_repeats_nor_hides_anothers_flick() {
        let mut pads = connected("ab");
        let moves = [('a', 1.0), ('b', 0.02), ('a', 0.98), ('b', 1.0)];
        let presses = moves.map(|(id, y)| pads.apply(id, MovedY(Stick::Left, y)));
        assert_eq!(presses, [Some((Up, 0)), None, None, Some((Up, 1))]);
    }

    #[test]
    fn nothing_comes_from_a_gamepad_without_the_focus_or_once_it_has_gone() {
        let all_in =
            [Pressed(South), MovedX(Stick::Left, 1.0), MovedY(Stick::Right, 1.0), RightStickPressedIn(true)];
        let activity = |pads: &Pads<char>| {
            (
                pads.held_buttons().count(),
                pads.left_stick_x(),
                pads.right_stick().y,
                pads.is_right_stick_pressed_in(),
            )
        };
        let mut pads = Pads { window_has_focus: false, ..connected("a") };
        assert_eq!(all_in.map(|change| pads.apply('a', change)), [None; 4]);
        assert_eq!(activity(&pads), (0, 0.0, 0.0, false));
        pads.window_has_focus = true;
        assert_eq!(activity(&pads), (1, 1.0, 1.0, true));
        assert_eq!(pads.apply('a', MovedX(Stick::Left, 0.97)), None, "the push began in another window");
        pads.apply('a', Released(South));
        assert_eq!(pads.held_buttons().count(), 0);
        for change in [Pressed(South), Disconnected, Connected] {
            pads.apply('a', change);
        }
        assert_eq!(activity(&pads), (0, 0.0, 0.0, false));
    }

    #[test]
    fn a_gamepad_keeps_its_player_while_another_sleeps_and_through_its_own_sleep() {
        let mut pads = connected("ab");
        pads.apply('a', Disconnected);
        assert_eq!(players(&mut pads, "b"), [1]);
        pads.apply('b', Disconnected);
        assert!(!pads.any_connected());
        pads.apply('b', Connected);
        pads.apply('a', Connected);
        assert_eq!(players(&mut pads, "ab"), [0, 1]);
    }

    #[test]
    fn a_spare_gamepad_stands_in_for_a_sleeper_until_that_wakes() {
        for spare_sleeps_meanwhile in [false, true] {
            let mut pads = connected("ab");
            pads.apply('a', Disconnected);
            pads.apply('c', Connected);
            assert_eq!(players(&mut pads, "cb"), [0, 1]);
            if spare_sleeps_meanwhile {
                pads.apply('c', Disconnected);
            }
            pads.apply('a', Connected);
            pads.apply('c', Connected);
            assert_eq!(players(&mut pads, "abc"), [0, 1, 2]);
        }
    }
}
