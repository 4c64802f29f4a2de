use super::*;
use crate::game::{Bot, Command, Game, Mode, SandboxAction, Skill, ticks};
use crate::math::fibonacci_point;
use crate::math::random::Random;

/// Wide, usual, square and tall windows, and the share of each that a panel covers on the right.
const ROOMS: [(f32, f32); 5] =
    [(32.0 / 9.0, 0.0), (16.0 / 9.0, 0.0), (16.0 / 9.0, 0.4), (1.0, 0.3), (0.5, 0.0)];

/// A run that the exact bot plays, on a stage that follows it.
struct Show {
    game: Game,
    stage: Stage,
    bot: Bot,
    settings: Settings,
}

impl Show {
    fn new(mode: Mode) -> Self {
        let game = Game::new(mode, 1);
        let bot = Bot::new(Skill::Aims { error_ms: 0.0 }, 1, 0);
        Self { stage: Stage::new(game.view()), game, bot, settings: Settings::default() }
    }

    fn tick(&mut self, command: Command) {
        self.game.tick(command);
        for event in self.game.events() {
            self.stage.show_event(self.game.view(), event);
        }
        self.stage.advance(self.game.view(), [TICK_SECONDS; 2], &self.settings);
    }

    fn play(&mut self, seconds: f32) {
        for _ in 0..ticks(seconds) {
            let mut command = Command::default();
            self.bot.press(self.game.view(), &mut command);
            self.tick(command);
        }
    }

    fn site(&self) -> crate::game::SiteView<'_> {
        self.game.view().site(0)
    }

    fn set_room(&mut self, (aspect, covered_right): (f32, f32)) {
        for director in &mut self.stage.directors {
            director.room = Room { aspect, covered_right, ..Room::default() };
            director.set_room(director.room);
        }
    }

    /// Whether a point is in the free part of the first player's picture.
    fn frames(&self, point: Vec3) -> bool {
        let (director, room) = (&self.stage.directors[0], self.stage.directors[0].room);
        let spot = director.camera().locate(point, room.aspect);
        spot.is_some_and(|spot| {
            (0.0..1.0 - room.covered_right).contains(&spot.x) && (0.0..1.0).contains(&spot.y)
        })
    }

    /// Whether it is also clear of the planet, by a hundred points on the line of sight.
    fn shows(&self, point: Vec3) -> bool {
        let (eye, ground) = (self.stage.directors[0].camera().eye, self.site().ground());
        self.frames(point)
            && (0..100).all(|step| ground.altitude(eye.lerp(&point, step as f32 / 100.0)) > -0.01)
    }

    fn shows_planet(&self) -> bool {
        let ground = self.site().ground();
        let (camera, aspect) = (self.stage.directors[0].camera(), self.stage.directors[0].room.aspect);
        let inverse = camera.view_projection(aspect).try_inverse().unwrap();
        let corners =
            (0..=40).flat_map(|x| (0..=40).map(move |y| Vec3::new(x as f32, y as f32, 20.0) / 20.0));
        corners.map(|corner| inverse.transform_point(&(corner - Vec3::repeat(1.0)).into()).coords).any(
            |point| {
                let (ray, to_centre) = ((point - camera.eye).normalize(), ground.centre - camera.eye);
                ray.dot(&to_centre) > 0.0 && ray.cross(&to_centre).norm() < ground.radius
            },
        )
    }

    fn view(&self, debug: &DebugView) -> View {
        let runs = Runs { run: self.game.view(), ghost: None };
        self.stage.views(runs, [1280, 720], &self.settings, debug).remove(0)
    }
}

#[test]
fn no_drag_or_zoom_puts_the_tower_or_the_planet_out_of_the_frame() {
    let mut random = Random::new(1, 0);
    for (mode, vantages) in
        [(Mode::Classic, 0), (Mode::Ascent, 0), (Mode::Ascent, 1), (Mode::Versus, 0), (Mode::Sandbox, 0)]
    {
        let mut show = Show::new(mode);
        for _ in 0..vantages {
            show.stage.next_vantage();
        }
        // The last adjustment of each round is left in place while the tower grows.
        for room in ROOMS {
            show.play(if mode == Mode::Ascent { 22.0 } else { 8.0 });
            show.set_room(room);
            for attempt in 0..100 {
                assert!(show.shows_planet(), "{mode:?} in {room:?}, attempt {attempt}");
                assert!(
                    mode == Mode::Sandbox || show.shows(show.site().top()),
                    "{mode:?} in {room:?}, attempt {attempt}"
                );
                let swing = Vector2::new(random.range(-3.0, 3.0), random.range(-3.0, 3.0));
                show.stage.move_cameras(swing, random.range(-20.0, 20.0));
            }
        }
    }
}

#[test]
fn a_drag_and_the_wheel_move_the_camera_as_far_as_asked_where_nothing_is_lost() {
    let mut show = Show::new(Mode::Ascent);
    let before = show.stage.directors[0].camera();
    show.stage.move_cameras(Vector2::new(0.0, 0.5), 2.0);
    let after = show.stage.directors[0].camera();
    assert!((before.rotation.angle_to(&after.rotation) - 0.5).abs() < 1e-3);
    assert!((after.distance / before.distance - 0.88 * 0.88).abs() < 1e-3);
}

#[test]
fn classic_shows_its_satellite_all_the_way_round_in_any_window() {
    let mut show = Show::new(Mode::Classic);
    while !show.game.is_over() {
        for room in ROOMS {
            show.set_room(room);
            let (satellite, cargo) = (show.site().satellite(), show.site().cargo());
            assert!(
                cargo.is_none_or(|cargo| show.shows(cargo.position) && show.shows(satellite.position)),
                "{room:?}"
            );
        }
        show.play(0.25);
    }
}

#[test]
fn sandbox_shows_a_whole_ring_beside_its_panel() {
    let mut show = Show::new(Mode::Sandbox);
    show.tick(Command { sandbox: Some(SandboxAction::Orbit(300)), ..Command::default() });
    for _ in 0..240 {
        show.tick(Command::default());
    }
    let bodies = show.game.view().unscored_bodies();
    assert_eq!(bodies.len(), 300);
    for room in ROOMS {
        show.set_room(room);
        assert!(bodies.iter().all(|body| show.frames(body.position)), "{room:?}");
        assert!((0..200).all(|index| show.frames(fibonacci_point(index, 200, 0.0) * 20.0)), "{room:?}");
    }
}

#[test]
fn every_mission_is_framed_between_the_panels_of_an_upright_phone() {
    use crate::game::mission::{Spot, campaign};
    let room = Room { aspect: 0.5, covered_top: 0.25, covered_bottom: 0.3, ..Room::default() };
    for mission in campaign::all() {
        let game = Game::of(crate::game::Scenario::of_mission(mission.clone()), 0);
        let (mut director, track) = (Director::new(game.view(), 0), game.view().mission().unwrap().track());
        director.set_room(room);
        let ends = mission.reach.map(|at| Spot { at, height: 1.5 });
        for spot in mission.pads.iter().map(|pad| pad.spot).chain(ends).chain(mission.pickup()) {
            let seen = director.camera().locate(track.frame(spot).origin.push(0.0), room.aspect).unwrap();
            assert!((0.0..1.0).contains(&seen.x) && (0.25..0.7).contains(&seen.y), "{}: {seen}", mission.id);
        }
    }
}

#[test]
fn most_of_a_long_loose_section_shows_and_its_top_stays_large() {
    let mut scenario = crate::game::Scenario::of(Mode::Versus);
    scenario.goal.height = None;
    scenario.sites.truncate(1);
    let game = Game::of(scenario, 1);
    let mut show = Show { stage: Stage::new(game.view()), game, ..Show::new(Mode::Ascent) };
    show.bot = show.bot.with_habits(crate::game::Habits { bank: 16, attacks: false, zaps: true });
    let mut longest = 0;
    for _ in 0..150 {
        show.play(1.0);
        let (site, camera) = (show.site(), show.stage.directors[0].camera());
        let loose = site.height() - site.anchored();
        longest = longest.max(loose);
        assert!(show.shows(site.top() - site.ground().up(site.top()) * 0.7 * loose as f32), "{loose} loose");
        let [left, right] =
            [-0.5, 0.5].map(|x| camera.locate(site.top() + camera.rotation * Vec3::x() * x, 16.0 / 9.0));
        assert!((right.unwrap().x - left.unwrap().x) * 1280.0 > 36.0, "{loose} loose");
    }
    assert!(longest >= 15);
}

#[test]
fn docking_is_seen_from_close_by_and_then_the_whole_tower() {
    let mut show = Show::new(Mode::Ascent);
    while !show.game.is_over() {
        show.play(0.1);
    }
    for _ in 0..4 {
        show.play(0.7);
        let station = show.site().station().unwrap();
        assert!(
            [show.site().top(), station.position, station.point(Vec3::y() * 3.0)]
                .iter()
                .all(|&at| show.shows(at))
        );
        assert!(show.stage.directors[0].camera().distance < 20.0);
    }
    show.play(5.0);
    assert!(show.shows(show.site().top()) && show.shows(Vec3::y() * 21.0));
}

#[test]
fn a_meteor_that_hits_the_ground_throws_fragments_and_shakes_the_picture_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut show = Show::new(Mode::Sandbox);
        show.settings.access.reduced_motion = reduced_motion;
        show.tick(Command { sandbox: Some(SandboxAction::Meteor), ..Command::default() });
        let (mut shake, mut fragments) = (0.0_f32, 0);
        for _ in 0..ticks(2.0) {
            show.tick(Command::default());
            let view = show.view(&DebugView::default());
            shake = shake.max(view.camera.shift.norm());
            fragments = fragments.max(view.draw_list.len() - show.game.view().scene().count::<Graphic>());
        }
        assert!(fragments >= 10);
        assert_eq!(shake > 0.005, !reduced_motion, "{shake}");
    }
}

#[test]
fn gizmos_are_on_bodies_satellites_and_planets_and_on_parts_only_when_asked() {
    let show = Show::new(Mode::Classic);
    let scene = show.game.view().scene();
    let named = |gizmos, on_every_part| {
        let debug = DebugView { gizmos, on_every_part, ..DebugView::default() };
        let shown =
            scene.all().into_iter().filter(|&(object, gizmo)| debug.shows_gizmo(scene, object, gizmo));
        std::collections::BTreeSet::from_iter(shown.map(|(object, _)| scene.name(object)))
    };
    assert!(named(false, true).is_empty());
    for (name, is_usual) in
        [("Earth", true), ("Base", true), ("Satellite", true), ("Dish", false), ("Cargo", false)]
    {
        assert_eq!(
            (named(true, false).contains(name), named(true, true).contains(name)),
            (is_usual, true),
            "{name}"
        );
    }
}
