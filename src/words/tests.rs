use super::*;

const RUSSIAN: &str = r#"msgid ""
msgstr "Language: ru\n"

msgctxt "decimal sign"
msgid "."
msgstr ","

msgid "Saved {name} at {height}"
msgstr "{height}: {name}"

msgid "{count} star"
msgid_plural "{count} stars"
msgstr[0] "{count} звезда"
msgstr[1] "{count} звезды"
msgstr[2] "{count} звёзд"

#, fuzzy
msgid "Doubtful"
msgstr "Сомнительно"

msgid "Empty"
msgstr ""
"#;

#[test]
fn values_plurals_and_decimals_follow_the_language_and_a_missing_line_stays_in_english() {
    let as_saved_on_windows = format!("\u{feff}{}", RUSSIAN.replace('\n', " \r\n"));
    for (code, file) in [("ru-clean", RUSSIAN), ("ru-windows", &as_saved_on_windows)] {
        speak(Some(Catalogue::of(code, file.as_bytes()).unwrap()));
        let name = "v1.2 {height}";
        let saved = || tr!("Saved {name} at {height}", name, height = fixed(2.25, 2));
        assert_eq!([saved(), in_english(saved)], ["2,25: v1.2 {height}", "Saved v1.2 {height} at 2.25"]);
        let stars = [1, 3, 5, 11, 21, 112].map(|count| trn!(count, "{count} star", "{count} stars"));
        assert_eq!(stars, ["1 звезда", "3 звезды", "5 звёзд", "11 звёзд", "21 звезда", "112 звёзд"]);
        assert_eq!([tr("Doubtful"), tr("Empty"), tr("Absent")], ["Doubtful", "Empty", "Absent"]);
        assert_eq!(trn!(2, "{count} cube", "{count} cubes"), "2 cubes");
    }
}
