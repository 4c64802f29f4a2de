//! The demos and the viewer, worked by fingers alone, and by a mouse where that shares their code.

use egui::{Pos2, pos2};

use super::*;
use crate::app::screen::Errand;

#[test]
fn a_finger_scrolls_to_the_last_demo_opens_it_and_finds_the_way_back() {
    for window in [UPRIGHT, SIDEWAYS] {
        let mut laid = open(Start::Page(Page::Gallery), window);
        let card = laid.scroll_to("N-body gravity");
        assert_eq!(laid.app.screen(), "gallery");
        laid.tap_at(card);
        assert_eq!(laid.app.screen(), "nbody");
        laid.tap_on("←");
        laid.place_of("N-body gravity");
        assert_eq!(laid.app.screen(), "gallery");
        laid.tap_on("←");
        assert_eq!(laid.app.screen(), "menu");
    }
}

#[test]
fn the_first_card_leads_to_a_handle_and_a_number_that_both_change_the_link() {
    for window in [UPRIGHT, DESKTOP] {
        let mut laid = open(Start::Page(Page::Gallery), window);
        laid.tap_on("The unit circle");
        assert_eq!(laid.link(), "demo=unit-circle");
        laid.tap_on("40");
        laid.type_and_enter("45");
        assert_eq!(laid.link(), "demo=unit-circle&angle_deg=45");
        let point = laid.place_of("P");
        laid.stroke(&[[point, point - vec2(40.0, 20.0)]]);
        assert!((50.0..110.0).contains(&laid.value("angle_deg")), "{}", laid.link());
    }
}

/// The middle of each ring on the canvas.
pub(in crate::app::tests::layout) fn handles(laid: &mut Laid) -> Vec<Pos2> {
    let ring = |painted: egui::epaint::ClippedShape| match painted.shape {
        egui::Shape::Circle(circle) if circle.fill == theme::ACCENT.gamma_multiply(0.25) => {
            Some(circle.center)
        }
        _ => None,
    };
    laid.settled().into_iter().filter_map(ring).collect()
}

#[test]
fn a_finger_that_lands_beside_a_handle_of_any_demo_drags_it() {
    let mut laid = open(Start::Page(Page::Gallery), UPRIGHT);
    for each in demos::all().filter(|each| each.id != nbody::DEMO.id) {
        laid.app.start(demo(each));
        let from = handles(&mut laid)[0] + vec2(0.0, 20.0);
        laid.stroke(&[[from, from + vec2(25.0, -25.0)]]);
        assert_ne!(*laid.timeline().values(), Values::defaults(each.parameters), "{}", each.id);
    }
}

#[test]
fn a_drag_that_falls_within_one_frame_still_moves_a_handle_and_a_slider() {
    let mut laid = open_demo("vector-angle", UPRIGHT);
    let tip = handles(&mut laid)[0];
    laid.flick(tip, tip - vec2(30.0, 0.0));
    assert!(laid.value("ax") < 3.8 && laid.value("ay") == 0.5, "{}", laid.link());
    let rail = laid.place_of("b, along x") + vec2(0.0, 20.0);
    laid.flick(rail, rail + vec2(200.0, 0.0));
    assert!(laid.value("bx") > 10.0, "{}", laid.link());
}

#[test]
fn swiping_the_panel_changes_no_parameter() {
    let mut laid = open_demo("matrices", UPRIGHT);
    laid.scroll_to("Restore the defaults");
    assert_eq!(laid.link(), "demo=matrices");
}

#[test]
fn two_fingers_zoom_and_pan_a_demo_without_changing_it_and_a_double_tap_undoes_that() {
    let mut laid = open_demo("vector-angle", UPRIGHT);
    let before = handles(&mut laid);
    laid.pinch(before[0], 2.0);
    let zoomed = handles(&mut laid);
    assert!(zoomed[0].distance(before[0]) < 8.0, "what is between the fingers stays there");
    assert!((zoomed[0].distance(zoomed[1]) / before[0].distance(before[1]) - 2.0).abs() < 0.01);
    let (from, by) = (pos2(100.0, 300.0), vec2(30.0, -20.0));
    laid.stroke(&[from, from + vec2(60.0, 0.0)].map(|from| [from, from + by]));
    assert!(handles(&mut laid)[0].distance(zoomed[0] + by) < 8.0);
    assert_eq!(laid.link(), "demo=vector-angle");
    laid.double_tap_at(from);
    assert_eq!(handles(&mut laid), before);
}

#[test]
fn a_number_stays_in_view_and_at_its_size_while_the_keyboard_makes_the_window_short() {
    for (window, height_left) in [(UPRIGHT, 380.0), (SIDEWAYS, 170.0), (TABLET, 390.0)] {
        let mut laid = open_demo("cannon", window);
        let field = laid.scroll_to("9.81 m/s²");
        laid.tap_at(field);
        laid.size.y = height_left;
        assert_eq!(laid.faults("keyboard"), [""; 0]);
        assert!(laid.egui.text_edit_focused() && laid.egui.pixels_per_point() == 1.0);
        let typed_in = laid.egui.memory(|memory| memory.focused()).and_then(|id| laid.egui.read_response(id));
        assert!(typed_in.is_some_and(|field| field.interact_rect == field.rect), "in {:?}", window.0);
        laid.type_and_enter("1.62");
        assert_eq!((laid.link(), laid.egui.text_edit_focused()), ("demo=cannon&gravity=1.62".into(), false));
    }
}

#[test]
fn a_tap_elsewhere_takes_in_a_typed_number() {
    let mut laid = open_demo("cannon", UPRIGHT);
    laid.tap_on("10 m/s");
    laid.frame(vec![egui::Event::Text("50".into())]);
    laid.tap_on("Readouts");
    laid.place_of("Range");
    assert_eq!(laid.link(), "demo=cannon&speed=50");
}

#[test]
fn fingers_throw_choose_edit_move_and_delete_a_body() {
    for window in [UPRIGHT, SIDEWAYS] {
        let mut laid = open(demo(&nbody::DEMO), window);
        let (middle, empty) = (laid.body_place(2), laid.body_place(2) + vec2(0.0, 60.0));
        laid.stroke(&[[empty, empty + vec2(40.0, 0.0)]]);
        let thrown = laid.bodies()[3];
        assert!(thrown.velocity[0] > 0.0 && thrown.velocity[1] == 0.0);

        laid.tap_at(middle + vec2(0.0, -18.0));
        laid.tap_on("1 unit");
        laid.type_and_enter("2.5");
        assert_eq!(laid.bodies()[2].mass, 2.5);
        laid.stroke(&[[middle, middle - vec2(0.0, 40.0)]]);
        assert!(laid.bodies()[2].position[1] > 0.1);
        let delete = laid.scroll_to("Delete it");
        laid.tap_at(delete);
        assert_eq!(Vec::from_iter(laid.bodies().iter().map(|body| body.id)), [0, 1, 3]);
    }
}

#[test]
fn a_pinch_zooms_the_nbody_lab_and_throws_nothing() {
    let mut laid = open(demo(&nbody::DEMO), UPRIGHT);
    let span = |laid: &mut Laid| laid.body_place(0).distance(laid.body_place(1));
    let (before, middle) = (span(&mut laid), laid.body_place(2));
    laid.pinch(middle, 0.5);
    assert!((span(&mut laid) / before - 0.5).abs() < 0.01);
    assert_eq!(laid.link(), "demo=nbody");
}

#[test]
fn a_finger_picks_from_a_list_and_seeks() {
    let mut laid = open(demo(&nbody::DEMO), UPRIGHT);
    laid.tap_on("figure eight");
    laid.tap_on("binary star");
    assert_eq!(laid.link(), "demo=nbody&preset=binary");
    laid.app.step_times(240);
    let time = laid.place_of("4.00 units");
    laid.stroke(&[[time + vec2(30.0, 20.0), time + vec2(0.0, 20.0)]]);
    assert!((0.5..1.5).contains(&laid.timeline().seconds()));
}

#[test]
fn fingers_orbit_and_zoom_the_viewer() {
    let mut laid = open(viewer(), UPRIGHT);
    let eye = |laid: &Laid| laid.app.stack.base().views([390, 760], &laid.app.shared)[0].camera.eye;
    let (first, middle) = (eye(&laid), pos2(195.0, 250.0));
    laid.stroke(&[[middle, middle + vec2(100.0, 0.0)]]);
    let turned = eye(&laid);
    assert!((turned.y - first.y).abs() < 1e-3 && (turned - first).norm() > 0.3 * first.norm());
    laid.pinch(middle, 2.0);
    assert!(eye(&laid).norm() < 0.7 * turned.norm());
}

#[test]
fn each_screen_copies_its_link_and_the_lab_and_the_viewer_open_a_file() {
    for window in [UPRIGHT, SIDEWAYS, DESKTOP] {
        let cannon = demo(demos::find("cannon").unwrap());
        for (start, opens) in [
            (Start::Page(Page::Gallery), false),
            (cannon, false),
            (demo(&nbody::DEMO), true),
            (viewer(), true),
        ] {
            let mut laid = open(start, window);
            laid.use_tool("Copy link");
            if opens {
                laid.use_tool("Open a file");
            }
            assert_eq!(laid.app.shared.errands, [Errand::CopyLink, Errand::OpenFile][..=usize::from(opens)]);
        }
    }
}
