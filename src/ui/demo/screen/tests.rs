//! The screen with no window.

use egui::{Event, PointerButton, Pos2, pos2, vec2};

use super::*;
use crate::demos::testing::play;
use crate::ui::demo::Gallery;
use crate::ui::theme;

fn context() -> egui::Context {
    let context = egui::Context::default();
    theme::install(&context);
    context.set_missing_glyph_policy(egui::epaint::text::MissingGlyphPolicy::Panic);
    context
}

fn show(screen: &mut DemoScreen, ui: &mut Ui) -> Option<DemoAction> {
    screen.show(
        ui,
        &Surroundings { gizmos: true, gizmos_key: "G", saved: &[], limits: &Limits::default() },
        None,
    )
}

fn run_frame(context: &egui::Context, events: Vec<Event>, show: impl FnMut(&mut Ui)) {
    let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
    context.run_ui(egui::RawInput { events, screen_rect, ..Default::default() }, show).textures_delta.clear();
}

#[test]
fn every_demo_has_all_its_glyphs_and_is_not_changed_by_being_shown() {
    let context = context();
    run_frame(&context, Vec::new(), |ui| assert!(Gallery::new(None).show(ui).is_none()));
    for demo in crate::demos::all() {
        let mut screen = DemoScreen::new(&SetUp::of(demo));
        for seconds in [0.0, 0.5, 3.0] {
            play(&mut screen.playback.timeline, seconds);
            run_frame(&context, Vec::new(), |ui| assert_eq!(show(&mut screen, ui), None));
        }
        assert_eq!(*screen.playback.timeline.values(), Values::defaults(demo.parameters), "{}", demo.id);
    }
}

#[test]
fn a_drag_on_empty_space_holds_time_and_then_throws_in_a_body() {
    let (context, mut screen) = (context(), DemoScreen::new(&SetUp::of(&nbody::DEMO)));
    let (from, to) = (pos2(100.0, 180.0), pos2(160.0, 200.0));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    };
    let mut bodies_and_motion_after = |events: &[Event]| {
        for event in events {
            run_frame(&context, vec![event.clone()], |ui| assert_eq!(show(&mut screen, ui), None));
        }
        let orbits = screen.playback.timeline.now().state::<Orbits>().unwrap();
        (orbits.system.bodies().len(), screen.playback.is_moving())
    };
    let [at_start, at_end] = [from, to].map(Event::PointerMoved);
    assert_eq!(
        bodies_and_motion_after(&[at_start.clone(), at_start, button(from, true), at_end]),
        (3, false)
    );
    assert_eq!(bodies_and_motion_after(&[button(to, false)]), (4, true));
    assert_eq!(screen.sparks().len(), 3, "the new body is drawn from the next frame on");
}
