//! What every demo has for a classroom, worked as a user would.

use egui::pos2;

use super::*;

impl Laid {
    /// All the text in view, with its lines joined.
    pub(super) fn words(&mut self) -> String {
        Vec::from_iter(labels::of(&self.settled()).into_iter().map(|label| label.text.trim().to_owned()))
            .join(" ")
    }

    /// Taps a field, wherever it is in the panel, and types in it.
    pub(super) fn fill_in(&mut self, shown: &str, typed: &str) {
        let field = self.scroll_to(shown);
        self.tap_at(field);
        self.type_and_enter(typed);
    }

    /// The middle of each ring of the ruler and the protractor.
    fn instrument_ends(&mut self) -> Vec<egui::Pos2> {
        let ring = |painted: egui::epaint::ClippedShape| match painted.shape {
            egui::Shape::Circle(circle) if circle.stroke.color == theme::GOLD => Some(circle.center),
            _ => None,
        };
        self.settled().into_iter().filter_map(ring).collect()
    }
}

#[test]
fn a_number_is_taken_as_people_type_it_or_refused_at_its_field() {
    for window in [UPRIGHT, DESKTOP] {
        let mut laid = open_demo("cannon", window);
        let ten = if window == UPRIGHT { "10 m/s" } else { " m/s" };
        for (typed, cause) in
            [("300", "from 0 to 100"), ("1,000", "could mean 1 or 1000"), ("36 km/h", "must be in m/s")]
        {
            laid.fill_in(ten, typed);
            assert!(
                laid.words().contains(cause) && laid.link() == "demo=cannon",
                "{typed}: {}",
                laid.words()
            );
            assert_eq!(laid.faults("refusal"), [""; 0]);
        }
        laid.fill_in(ten, "12,5 m/s");
        assert!(laid.link() == "demo=cannon&speed=12.5" && !laid.words().contains("not taken"));
    }
}

#[test]
fn tab_goes_from_number_to_number_of_a_matrix() {
    let mut laid = open_demo("linear-map", DESKTOP);
    let first = pos2(1230.0, laid.place_of("a, top left").y);
    laid.tap_at(first);
    for entry in ["5", "6", "7", "8"] {
        let key = |pressed| egui::Event::Key {
            key: egui::Key::Tab,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        laid.frame(vec![egui::Event::Text(entry.into())]);
        laid.frame(vec![key(true), key(false)]);
        laid.settled();
    }
    assert_eq!(laid.link(), "demo=linear-map&a=5&b=6&c=7&d=8");
}

#[test]
fn the_ruler_and_the_protractor_snap_to_a_3_4_5_triangle() {
    let mut laid = open_demo("vector-addition", DESKTOP);
    let [a, sum] = [0, 1].map(|index| super::working::handles(&mut laid)[index]);
    let origin = pos2(a.x - 3.0 * (sum.x - a.x), a.y);
    for (tool, places, reading) in
        [("Ruler", &[origin, sum][..], "5"), ("Protractor", &[origin, a, sum], "36.9°")]
    {
        laid.tap_on(tool);
        for (index, place) in places.iter().enumerate() {
            let end = laid.instrument_ends()[index];
            laid.stroke(&[[end, *place + vec2(3.0, -2.0)]]);
        }
        let is_gold_reading = |painted: &egui::epaint::ClippedShape| matches!(&painted.shape, egui::Shape::Text(text) if text.fallback_color == theme::GOLD && text.galley.text() == reading && text.pos.x < 900.0);
        assert!(laid.settled().iter().any(is_gold_reading), "{tool}: {}", laid.words());
        assert_eq!((laid.faults(tool), laid.link()), (Vec::new(), "demo=vector-addition".into()));
        laid.tap_on(tool);
    }
}

#[test]
fn the_stopwatch_a_typed_time_and_the_numbers_under_the_pointer_agree_with_the_shot() {
    let mut laid = open_demo("cannon", DESKTOP);
    laid.app.step_times(30);
    laid.tap_on("Stopwatch");
    laid.tap_on("Start");
    laid.app.step_times(60);
    laid.tap_on("Stop");
    laid.app.step_times(30);
    laid.place_of("0.500 s");
    laid.fill_in(" s", "0,333");
    assert!((laid.timeline().readouts()[3].measured - 0.333 * 50.0_f64.sqrt()).abs() < 1e-9);
    let above_plot = laid.place_of("Position (m)");
    laid.frame(vec![egui::Event::PointerMoved(above_plot + vec2(250.0, 30.0))]);
    let words = laid.words();
    let reading = Vec::from_iter(words.split(" x = ").nth(1).unwrap().split(' '));
    let [x, time] = [0, 3].map(|word| reading[word].parse::<f64>().unwrap());
    assert!(time > 0.4 && (x / time - 50.0_f64.sqrt()).abs() < 0.01, "{words}");
}

#[test]
fn paging_away_loses_nothing_and_a_named_set_up_outlasts_the_program() {
    let folder = tempfile::TempDir::new().unwrap();
    let start = |id| {
        Laid::new(
            App::new(
                Options { data_dir: Some(folder.path().into()), ..Options::default() },
                demo(demos::find(id).unwrap()),
            ),
            DESKTOP,
        )
    };
    let mut laid = start("cannon");
    laid.tap_on("Moon");
    laid.app.step_times(240);
    laid.tap_on("Keep this run");
    laid.tap_on("Next →");
    laid.tap_on("← Previous");
    assert_eq!((laid.link(), &*laid.timeline().traces[0].label), ("demo=cannon&gravity=1.62".into(), "Moon"));
    laid.tap_on("Tools");
    laid.fill_in("A name for this", "Lunar / 1");
    assert_eq!(laid.faults("tools"), [""; 0]);

    let mut laid = start("cannon");
    laid.tap_on("Tools");
    laid.tap_on("Lunar / 1");
    assert_eq!(laid.link(), "demo=cannon&gravity=1.62");

    let mut laid = start("nbody");
    for label in ["figure eight", "empty", "Body", "Add a body", "Add a body", "Put it in a circle"] {
        laid.tap_on(label);
    }
    laid.fill_in("A name", "Pollux");
    assert!(laid.words().contains("Period 0.7071 years"), "{}", laid.words());
    laid.tap_on("Tools");
    laid.fill_in("A name for this", "Twins");
    let built = laid.bodies();
    for label in ["Explore", "empty", "galaxies", "Bring back your system"] {
        laid.tap_on(label);
    }
    assert_eq!(laid.bodies(), built);

    let mut laid = start("nbody");
    laid.tap_on("Tools");
    laid.tap_on("Twins");
    laid.place_of("Pollux");
    assert_eq!((laid.bodies(), laid.timeline().clock().pace), (built, 0.25));
}

#[test]
fn every_demo_fits_with_its_instruments_out_and_a_run_kept() {
    let mut laid = open(Start::Page(Page::Gallery), (vec2(1024.0, 768.0), 150, Device::Pointer));
    let mut found = Vec::new();
    for each in demos::all() {
        laid.app.start(demo(each));
        laid.app.step_times(120);
        for label in ["Tools", "Ruler", "Protractor", "Keep this run"]
            .into_iter()
            .chain((!each.is_still()).then_some("Stopwatch"))
        {
            laid.tap_on(label);
        }
        found.extend(laid.faults_of_each_tab(&format!("measured-{}", each.id)));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_plot_has_a_scale_for_a_force_however_small() {
    let mut laid = open_demo("attraction", DESKTOP);
    laid.tap_on("Real G");
    laid.tap_on("Reset");
    laid.app.step_times(120);
    // The force starts at G × 100 × 2 / 9² = 1.6×10⁻¹⁰ N.
    assert!(laid.words().contains(" 5×10⁻¹¹ "), "{}", laid.words());
}
