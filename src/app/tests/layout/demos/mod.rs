//! The gallery, the demos, the N-body lab and the model viewer.

pub(super) mod lessons;
mod tools;
mod working;

pub(super) use self::working::handles;
use super::*;
use crate::demos::{self, Demo, Values, nbody};

const TABS: [&str; 12] = [
    "Lesson", "Explore", "Set-up", "Tools", "Controls", "Body", "Readouts", "Plots", "Guide", "View",
    "Measures", "Warnings",
];

fn demo(demo: &'static Demo) -> Start {
    Start::Demo(SetUp::of(demo))
}

fn viewer() -> Start {
    Start::View(UserModel::read(&sample_model(), &Default::default()).unwrap())
}

type Window = (Vec2, u8, Device);

const UPRIGHT: Window = (vec2(390.0, 760.0), 100, Device::Touch);
const SIDEWAYS: Window = (vec2(760.0, 390.0), 100, Device::Touch);
const TABLET: Window = (vec2(1024.0, 768.0), 100, Device::Touch);
const DESKTOP: Window = (vec2(1280.0, 720.0), 100, Device::Pointer);

fn open(start: Start, window: Window) -> Laid {
    let mut laid = Laid::new(App::new(options(), start), window);
    laid.settled();
    laid
}

fn open_demo(id: &str, window: Window) -> Laid {
    open(demo(demos::find(id).unwrap()), window)
}

impl Laid {
    fn timeline(&mut self) -> &demos::Timeline {
        self.app.stack.top().demo().unwrap().timeline()
    }

    fn value(&mut self, name: &str) -> f64 {
        self.timeline().values().get(name)
    }

    fn bodies(&mut self) -> Vec<crate::nbody::Body> {
        self.timeline().now().state::<nbody::Orbits>().unwrap().system.bodies().to_vec()
    }

    fn link(&self) -> String {
        self.app.stack.link(&self.app.shared).unwrap().to_string()
    }

    /// Presses a button of the title bar, which may be folded into its menu.
    fn use_tool(&mut self, label: &str) {
        if self.find(label).is_none() {
            // The tabs may end in one too, further right or lower.
            let menus = labels::of(&self.settled()).into_iter().filter(|shown| shown.text == "•••");
            self.tap_at(menus.map(|menu| menu.rect.center()).min_by_key(|at| (at.x + at.y) as i32).unwrap());
        }
        self.tap_on(label);
    }

    fn pinch(&mut self, centre: egui::Pos2, factor: f32) {
        let lines = [-30.0, 30.0].map(|x| [centre + vec2(x, 0.0), centre + vec2(x * factor, 0.0)]);
        self.stroke(&lines);
    }

    /// The faults under each tab in turn, or in the whole panel where it has no tabs.
    fn faults_of_each_tab(&mut self, name: &str) -> Vec<String> {
        let shown = labels::of(&self.settled());
        let words = Vec::from_iter(TABS.into_iter().flat_map(said));
        let is_tab = |label: &&labels::Label| {
            words.contains(&label.text)
                && self
                    .egui
                    .read_response(egui::Id::unique(("tab", &*label.text)))
                    .is_some_and(|tab| tab.rect.contains(label.rect.center()))
        };
        let tabs = Vec::from_iter(shown.iter().filter(is_tab));
        let mut found = if tabs.is_empty() { self.faults(name) } else { Vec::new() };
        for tab in tabs {
            self.tap_at(tab.rect.center());
            found.extend(self.faults(&format!("{name}-{}", tab.text)));
        }
        found
    }
}

/// Fails with all that `look` finds, in every window.
#[track_caller]
fn assert_faultless(look: impl Fn(&mut Laid) -> Vec<String>) {
    let laid = |window| Laid::new(App::new(options(), Start::Page(Page::Gallery)), window);
    let found = Vec::from_iter(windows().flat_map(|window| look(&mut laid(window))));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
pub(in crate::app::tests::layout) fn the_gallery_fits_from_its_first_card_to_its_last() {
    assert_faultless(|laid| {
        let mut found = laid.faults("gallery");
        for demo in demos::all().step_by(3) {
            laid.app.go(Go::replace(crate::app::screens::GalleryPage::new(Some(demo))));
            laid.egui.memory_mut(|memory| memory.stop_text_input());
            found.extend(faults::find(&laid.egui.clone(), &laid.settled()));
        }
        found
    });
}

#[test]
pub(in crate::app::tests::layout) fn every_demo_fits_at_its_start_and_under_each_tab_at_its_best_moment() {
    assert_faultless(|laid| {
        let mut found = Vec::new();
        for each in demos::all() {
            laid.app.start(demo(each));
            found.extend(laid.faults(&format!("start-{}", each.id)));
            laid.app.step_times(crate::game::ticks(each.preview_seconds as f32));
            found.extend(laid.faults_of_each_tab(each.id));
        }
        found
    });
}

#[test]
pub(in crate::app::tests::layout) fn the_nbody_lab_fits_with_the_solar_system_and_a_body_chosen() {
    assert_faultless(|laid| {
        let values = Values::parse(nbody::DEMO.parameters, &["preset=solar-system"]).unwrap();
        laid.app.start(Start::Demo(SetUp::with(&nbody::DEMO, values)));
        laid.app.step_times(30);
        let sun = laid.body_place(0);
        laid.tap_at(sun);
        laid.place_of("Mass");
        laid.faults_of_each_tab("solar-system")
    });
}

#[test]
pub(in crate::app::tests::layout) fn the_viewer_fits() {
    assert_faultless(|laid| {
        laid.app.start(viewer());
        laid.faults_of_each_tab("viewer")
    });
}

#[test]
fn a_notice_covers_no_formula_and_no_control() {
    assert_faultless(|laid| {
        let starts = [demo(demos::find("cannon").unwrap()), demo(&nbody::DEMO), viewer()];
        let with_notice = |start| {
            laid.app.start(start);
            laid.app
                .shared
                .notices
                .add("Saved /home/ada/.local/share/space-elevator/exports/cannon-1.csv".into());
            let shown = labels::of(&laid.settled());
            let notice = laid.egui.memory(|memory| memory.area_rect(egui::Id::unique("notice"))).unwrap();
            let formulas = shown.iter().filter(|label| label.text.contains(" = ")).map(|label| label.rect);
            // The notice is a target too, and so is the canvas under it.
            let is_control =
                |it: &egui::Rect| !it.contains_rect(notice) && !notice.expand(1.0).contains_rect(*it);
            let controls = faults::targets(&laid.egui).into_iter().filter(is_control);
            let covered = formulas.chain(controls).filter(|rect| rect.intersects(notice));
            Vec::from_iter(covered.map(|rect| format!("{} in {:?}: {rect:?}", laid.app.screen(), laid.size)))
        };
        starts.into_iter().flat_map(with_notice).collect()
    });
}
