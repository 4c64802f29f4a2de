use proptest::prelude::*;

use super::*;
use crate::app::{App, Options, Start};
use crate::demos::{self, Values};
use crate::game::Mode;
use crate::testing::{edited, edits, seeded};

const MISSION: &str = include_str!("../../../tests/samples/mission-v1/every-key.toml");
const REPLAY: &[u8] = include_bytes!("../../../tests/samples/replay-v1/classic.replay");
const SYSTEM: &str = include_str!("../../../tests/samples/nbody/system-v1.json");

fn opened(link: &str) -> App {
    App::new(Options::default(), Start::Link(link.into()))
}

fn copied(app: &App) -> String {
    app.stack.link(&app.shared).unwrap().to_string()
}

fn refusal(link: &str) -> String {
    read(link, &mut Options::default()).err().unwrap_or_else(|| panic!("{link} was opened"))
}

#[test]
fn a_screen_gives_back_the_link_that_opened_it() {
    let screen = |page: Page| if page == Page::DailyPuzzle { "making".into() } else { page.name() };
    // The editor's link is to its mission.
    let pages = Page::value_variants().iter().filter(|&&page| page != Page::Editor);
    let pages = pages.map(|&page| (format!("screen={}", page.name()), screen(page)));
    let others = [
        ("play=ascent&seed=7", "ascent"),
        ("play=daily", "daily"),
        ("play=versus&seed=3&opponent=hard", "versus"),
        ("demo=cannon&speed=20&angle_deg=30", "cannon"),
        ("mission=earth-1", "earth-1"),
        ("generate=7", "making"),
    ];
    for (link, screen) in pages.chain(others.map(|(link, screen)| (link.into(), screen.into()))) {
        let app = opened(&format!("https://example.org/game/?events#{link}"));
        assert_eq!((app.stack.top().name(), app.shared.notices.current()), (screen, None));
        let sorted = |link: &str| std::collections::BTreeSet::from_iter(link.split('&').map(String::from));
        assert_eq!(sorted(&copied(&app)), sorted(&link));
    }
}

#[test]
fn a_link_as_people_type_or_mail_it_opens_the_same() {
    for link in [
        "play=ascent&seed=7",
        "  #PLAY=Ascent & Seed = 7 \r\n",
        "#seed=7&&play=ascent&",
        "#play=ascent%20&seed=%37",
    ] {
        assert_eq!(copied(&opened(link)), "play=ascent&seed=7", "{link}");
    }
    for link in ["", "#", "https://example.org/game/"] {
        let app = opened(link);
        assert_eq!((&*app.stack.top().name(), app.shared.notices.current()), ("menu", None));
    }
    let packed = packing::pack(REPLAY);
    let (head, tail) = packed.split_at(70);
    assert_eq!(opened(&format!("#replay={head}\r\n{tail}")).stack.top().name(), "replay");
}

#[test]
fn a_file_travels_whole() {
    let mission = Mission::parse("mine & yours", MISSION).unwrap();
    let link = Link::to_mission(&mission).unwrap().to_string();
    let Ok(Start::Mission(arrived)) = read(&link, &mut Options::default()) else { panic!("{link}") };
    assert_eq!((&arrived.id, &arrived.source), (&mission.id, &mission.source));

    let replay = Replay::from_bytes(REPLAY).unwrap();
    let link = Link::to_replay(&replay).unwrap().to_string();
    assert!(matches!(read(&link, &mut Options::default()), Ok(Start::Replay(arrived)) if *arrived == replay));

    let link = copied(&opened(&format!("demo=nbody&file={}", packing::pack(SYSTEM.as_bytes()))));
    let Ok(Start::Demo(SetUp { system: Some(arrived), .. })) = read(&link, &mut Options::default()) else {
        panic!("{link}")
    };
    assert_eq!(
        arrived.system.bodies(),
        crate::nbody::format::parse(SYSTEM.as_bytes()).unwrap().system.bodies()
    );
}

#[test]
fn a_bad_link_names_its_fault_and_gives_the_menu() {
    let packed = packing::pack(REPLAY);
    let bomb = packing::pack(&vec![0; 20 << 20]);
    for (link, cause) in [
        ("#play=chess".into(), "there is no mode \"chess\"; it must be one of"),
        ("#play=ascent&seed=-1".into(), "seed cannot be \"-1\""),
        ("#play=classic&tier=2".into(), "from 1 to 1"),
        ("#play=ascent&seed=1&seed=2".into(), "it gives seed twice"),
        ("#play=ascent&speed=2".into(), "\"speed\" has no meaning"),
        ("#demo=cannon&speed=NaN".into(), "speed"),
        ("#demo=cannon&speed=1e9".into(), "speed"),
        ("#mission=../../etc/passwd".into(), "there is no mission"),
        ("#cannon".into(), "not of the form NAME=VALUE"),
        ("#colour=red".into(), "it names no mode"),
        (format!("#replay={}", &packed[..packed.len() - 8]), "damaged or cut short"),
        (format!("#replay={}", packing::pack(b"no replay")), "its replay is refused"),
        (format!("#mission=a&file={}", packing::pack(b"\n\nversion = ")), "in its mission, line 3"),
        (format!("#mission=a&file={bomb}"), "over the limit of 1 MiB"),
        (format!("#demo={}", "a".repeat(LONGEST)), "over the limit of 100000 characters"),
    ] {
        let app = opened(&link);
        let message = app.shared.notices.current().map(|(text, _)| text.to_owned()).unwrap_or_default();
        assert!(message.contains(cause), "{cause:?} is not in {message:?}");
        assert_eq!(app.stack.top().name(), "menu");
    }
}

#[test]
fn a_message_quotes_little_of_a_link_and_none_of_its_control_codes() {
    assert!(refusal(&format!("#demo={}", "é".repeat(9000))).chars().count() < 100);
    assert!(!refusal("#demo=%1B%5B2J%07").contains(char::is_control));
    assert!(refusal(&format!("#demo=cannon&{}=1", "x".repeat(9000))).len() < 500);
}

#[test]
fn a_refused_link_changes_no_option_and_a_link_to_a_tier_does_not_add_it_to_the_menu() {
    let mut options = Options::default();
    assert!(read("#play=ascent&seed=4&colour=red", &mut options).is_err() && options.seed.is_none());
    assert!(matches!(read("#play=ascent&tier=3", &mut options), Ok(Start::Play(Mode::Ascent))));
    assert_eq!(opened("#play=ascent&seed=1&tier=3").shared.store.open_tier(), 1);
}

#[test]
fn what_would_not_fit_has_no_link() {
    let noise = Vec::from_iter(
        (0..LONGEST as u64).flat_map(|n| xxhash_rust::xxh3::xxh3_64(&n.to_le_bytes()).to_le_bytes()),
    );
    for file in [&noise[..LONGEST], &vec![0; packing::LARGEST_FILE + 1]] {
        assert_eq!(Link(Vec::new()).carrying("file", file), Err(TooLarge));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_demos_values_come_back_exactly(index: prop::sample::Index, shares in prop::collection::vec(prop::option::of(0.0..1.0), 40)) {
        let demo = *index.get(&Vec::from_iter(demos::all()));
        let mut values = Values::defaults(demo.parameters);
        for (parameter, share) in demo.parameters.iter().zip(shares) {
            if let Some(share) = share {
                values.set(parameter.name, parameter.min + share * (parameter.max - parameter.min));
            }
        }
        let link = Link([vec![("demo", demo.id.into())], values.assignments()].concat()).to_string();
        let Ok(Start::Demo(SetUp { values: arrived, .. })) = read(&link, &mut Options::default()) else { panic!("{link}") };
        for parameter in demo.parameters {
            prop_assert_eq!(arrived.get(parameter.name), values.get(parameter.name), "{}", link);
        }
    }

    #[test]
    fn a_spoilt_link_or_file_is_opened_or_refused_in_one_sentence(edits in edits()) {
        let spoilt = |text: &str| String::from_utf8_lossy(&edited(text.as_bytes(), &edits)).into_owned();
        let carried = |file: &[u8]| packing::pack(&edited(file, &edits));
        for link in [
            spoilt("#play=versus&seed=3&opponent=hard"),
            spoilt("#demo=cannon&speed=20&angle_deg=30"),
            format!("#replay={}", carried(REPLAY)),
            format!("#mission=a&file={}", carried(MISSION.as_bytes())),
            format!("#demo=nbody&file={}", carried(SYSTEM.as_bytes())),
        ] {
            if let Err(message) = read(&link, &mut Options::default()) {
                prop_assert!(message.starts_with("The link cannot be opened: ") && !message.contains('\n'));
            }
        }
    }
}

#[test]
fn a_link_to_a_demo_is_the_same_in_every_language() {
    let link = "demo=cannon&gravity=1.625";
    let in_english = copied(&opened(link));
    let app = opened(link);
    demos::testing::speak_russian();
    assert!(in_english.ends_with(link));
    assert_eq!(copied(&app), in_english);
    let Ok(Start::Demo(set_up)) = read(link, &mut Options::default()) else { panic!("{link} is no demo") };
    assert_eq!(set_up.values.get("gravity"), 1.625);
}
