//! Each language: its catalogue is whole, its fonts have its letters, and the screens fit in it with no English left.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use polib::catalog::Catalog;

use super::*;
use crate::words::{self, Catalogue};

thread_local! {
    /// The language that this thread's tests of layout run in.
    static TRIED: Cell<Option<&'static str>> = const { Cell::new(None) };
}

static TEMPLATE: LazyLock<Catalog> = LazyLock::new(|| {
    polib::po_file::parse_from_reader(&include_bytes!("../../../../assets/languages/template.pot")[..])
        .unwrap()
});

const LAYOUTS: &[fn()] = &[
    game::every_page_of_the_menus_fits,
    game::every_mode_fits_as_it_starts_and_well_into_a_run,
    game::the_pause_menu_the_inspector_and_a_notice_fit_over_a_run_and_a_mission,
    game::every_mission_fits,
    game::a_mission_fits_as_it_fails_counts_down_and_is_won,
    game::the_results_of_a_run_fit,
    game::a_replay_fits,
    editor::every_tab_fits,
    demos::the_gallery_fits_from_its_first_card_to_its_last,
    demos::every_demo_fits_at_its_start_and_under_each_tab_at_its_best_moment,
    demos::the_nbody_lab_fits_with_the_solar_system_and_a_body_chosen,
    demos::the_viewer_fits,
    demos::lessons::the_list_and_every_step_and_report_of_every_lesson_fit,
];

pub(super) fn options() -> Options {
    Options { language: TRIED.get(), ..Options::default() }
}

/// Longer words tell only where room is short, so other languages skip two of the windows.
pub(super) fn windows() -> impl Iterator<Item = (Vec2, u8, Device)> {
    WINDOWS.into_iter().filter(|&(_, _, device)| TRIED.get().is_none() || device != Device::Keys)
}

/// Each thing that some English is called in the language being spoken.
pub(super) fn said(english: &str) -> Vec<String> {
    let meanings =
        TEMPLATE.messages().filter(|message| words::spoken().is_some() && message.msgid() == english);
    let said = Vec::from_iter(
        meanings.map(|message| words::tr_as(message.msgctxt().unwrap_or_default(), english).into()),
    );
    if said.is_empty() { vec![english.into()] } else { said }
}

fn translations(catalogue: &Catalogue) -> impl Iterator<Item = &String> {
    TEMPLATE
        .messages()
        .flat_map(|message| catalogue.forms_of(message.msgctxt().unwrap_or_default(), message.msgid()))
        .flatten()
}

fn latin_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_ascii_alphabetic())
        .filter(|word| word.len() >= 3)
        .map(str::to_lowercase)
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// What a frame shows that has bypassed the catalogue: a Latin word that no translation has, or a wrong decimal sign.
pub(super) fn untranslated(app: &App, shapes: &[egui::epaint::ClippedShape]) -> Vec<String> {
    /// The game's name, functions, names of keys, the sample model's file, and a body's stored name.
    const SAME_EVERYWHERE: [&str; 12] =
        ["space", "elevator", "sin", "cos", "tan", "det", "exp", "escape", "start", "crate", "obj", "sun"];
    thread_local! {
        static KNOWN: BTreeSet<String> = {
            let outside_braces = |text: &'static String| text.split(['{', '}']).step_by(2).flat_map(latin_words);
            let translated = words::spoken().into_iter().flat_map(translations).flat_map(outside_braces);
            translated.chain(SAME_EVERYWHERE.map(String::from)).collect()
        };
    }
    // The inspector lists the source's own names.
    let Some(catalogue) = words::spoken().filter(|_| !app.shared.debug.overlay) else { return Vec::new() };
    let parameters = app.stack.top().demo().map_or(&[][..], |open| open.timeline().demo.parameters);
    let gives_an_id = |text: &str| parameters.iter().any(|parameter| text.starts_with(parameter.name));
    let has_point = |text: &str| {
        let is_point = |&[before, sign, after]: &[u8; 3]| {
            before.is_ascii_digit() && sign == b'.' && after.is_ascii_digit()
        };
        words::decimal_sign() != "."
            && text.as_bytes().array_windows().any(is_point)
            && !translations(catalogue).any(|line| line == text)
    };
    let is_english = |text: &str| KNOWN.with(|known| latin_words(text).any(|word| !known.contains(&word)));
    let texts = shapes.iter().filter_map(|painted| {
        if let egui::Shape::Text(text) = &painted.shape { Some(text.galley.text()) } else { None }
    });
    let wrong = texts.filter(|text| !gives_an_id(text) && (is_english(text) || has_point(text)));
    wrong.map(|text| format!("{text:?} bypasses the catalogue")).collect()
}

fn assert_catalogue_is_whole() {
    let mut laid = Laid::new(App::new(options(), Start::Page(Page::Gallery)), WINDOWS[0]);
    let catalogue = words::spoken().expect("its catalogue can be read");
    for message in TEMPLATE.messages() {
        let (english, count) =
            message.msgid_plural().map_or((message.msgid(), 1), |many| (many, catalogue.plural_forms()));
        let forms =
            catalogue.forms_of(message.msgctxt().unwrap_or_default(), message.msgid()).unwrap_or_default();
        assert_eq!(forms.len(), count, "the forms of {english:?}");
        for form in forms {
            assert_eq!(placeholders(form), placeholders(english), "{english:?} is {form:?}");
        }
    }
    laid.settled();
    let letters = BTreeSet::from_iter(
        translations(catalogue).flat_map(|text| text.chars()).filter(|&letter| letter != '\n'),
    );
    let lacking = laid.egui.fonts_mut(|fonts| {
        String::from_iter(letters.into_iter().filter(|&letter| !fonts.has_glyph(&theme::body(14.0), letter)))
    });
    assert_eq!(lacking, "", "run scripts/make_fonts.py");
}

fn assert_ready(code: &'static str) {
    TRIED.set(Some(code));
    assert_catalogue_is_whole();
    // Each prints its own faults, so one run shows them all.
    let failed = LAYOUTS.iter().filter(|&layout| std::panic::catch_unwind(layout).is_err()).count();
    assert_eq!(failed, 0);
}

#[test]
fn spanish() {
    assert_ready("es");
}

#[test]
fn korean() {
    assert_ready("ko");
}

#[test]
fn russian() {
    assert_ready("ru");
}

#[test]
fn chinese() {
    assert_ready("zh");
}

#[test]
fn the_flag_comes_before_the_settings_and_those_before_the_system() {
    let spoken = |flag, setting: &str, system: &[&str]| {
        let options = Options {
            language: flag,
            system_languages: system.iter().map(|&tag| tag.into()).collect(),
            ..Options::default()
        };
        Language::wanted(
            &options,
            &crate::storage::Settings { language: setting.into(), ..Default::default() },
        )
        .map(|language| language.code)
    };
    assert_eq!(spoken(None, "", &["fr-FR", "zh-Hans-CN", "es"]), Some("zh"));
    assert_eq!(spoken(None, "", &["en-GB", "es"]), None);
    assert_eq!(spoken(None, "", &["kok-IN"]), None);
    assert_eq!(spoken(None, "RU", &["es_MX.UTF-8"]), Some("ru"));
    assert_eq!(spoken(Some("en"), "ru", &["es"]), None);
}

#[test]
fn a_title_typed_in_korean_and_chinese_is_drawn_saved_and_sent_whatever_the_language() {
    const TITLE: &str = "쌓기의 뿌듯함 · 叠罗汉";
    let mut laid = Laid::new(App::new(Options::default(), Start::Editor(None)), WINDOWS[5]);
    laid.tap_on("Share");
    laid.tap_on("A sentence");
    laid.frame(vec![egui::Event::Ime(egui::ImeEvent::Commit(TITLE.into()))]);
    let painted = laid.settled();
    assert!(crate::ui::fonts::lacks_a_letter(&laid.egui, &painted));
    laid.app.shared.language.fetch_font_if_lacking(&laid.egui, &painted);
    let painted = laid.settled();
    assert!(!crate::ui::fonts::lacks_a_letter(&laid.egui, &painted));
    let link = laid.app.stack.link(&laid.app.shared).unwrap().to_string();
    assert!(
        matches!(link::read(&link, &mut Options::default()), Ok(Start::Mission(sent)) if sent.line == TITLE)
    );
}
