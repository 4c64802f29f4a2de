//! Numbers as people type them: `1,62`, `12 m/s`, `−3`, `6.67×10⁻¹¹`, `1/3`.

use std::ops::RangeInclusive;

use super::notation::RAISED_DIGITS;
use super::units::{self, unit_of_one};
use crate::math::brief;
use crate::words::{decimal, decimal_sign, tr};

/// Each spelling of a unit that is written out, and its symbol.
const UNIT_WORDS: [(&str, &str); 13] = [
    ("per", "/"),
    ("degrees", "°"),
    ("deg", "°"),
    ("º", "°"),
    ("seconds", "s"),
    ("second", "s"),
    ("sec", "s"),
    ("metres", "m"),
    ("meters", "m"),
    ("newtons", "n"),
    ("years", "yr"),
    ("year", "yr"),
    ("suns", "sun"),
];

/// Reads a number in `range`, which may be followed by `unit`. The error ends a sentence about the text.
pub(crate) fn read_number(text: &str, unit: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    read_expecting(text, unit, range.clone(), || match *range.end() {
        f64::MAX => tr("it must be a number").into(),
        most => {
            tr!("it must be a number from {min} to {max}", min = brief(*range.start()), max = brief(most))
        }
    })
}

/// As [`read_number`], with the error for a text that is no number in the range.
pub(super) fn read_expecting(
    text: &str,
    unit: &str,
    range: RangeInclusive<f64>,
    expected: impl Fn() -> String + Copy,
) -> Result<f64, String> {
    let (plain, shown) = (in_plain_signs(text), units::unit(unit));
    // A unit that is written as 1/s would run into the number.
    let bare = plain.strip_suffix(&format!(" {}", in_plain_signs(shown))).filter(|_| shown.starts_with('1'));
    let (mut value, mut rest) = leading_number(bare.unwrap_or(&plain))?.ok_or_else(expected)?;
    if let Some(Some((divisor, after))) = rest.strip_prefix('/').map(leading_number).transpose()? {
        (value, rest) = (value / divisor, after);
    }
    if rest.is_empty() || [unit, shown, unit_of_one(unit)].iter().any(|unit| is_spelling_of(rest, unit)) {
        Some(value).filter(|value| range.contains(value)).ok_or_else(expected)
    } else if unit.is_empty() || !rest.starts_with(|letter: char| letter.is_alphabetic() || letter == '°') {
        Err(expected())
    } else {
        Err(tr!("it is in another unit, and must be in {unit}", unit = shown))
    }
}

/// In lower case, with `-` for every dash and `^` before raised digits.
fn in_plain_signs(text: &str) -> String {
    let (mut plain, mut was_raised) = (String::new(), false);
    for letter in text.trim().to_lowercase().chars().map(narrowed) {
        let digit = RAISED_DIGITS.iter().zip('0'..='9').find(|(raised, _)| **raised == letter);
        let lowered = digit.map(|(_, digit)| digit).or((letter == '⁻').then_some('-'));
        plain.extend((lowered.is_some() && !was_raised).then_some('^'));
        was_raised = lowered.is_some();
        plain.push(match lowered.unwrap_or(letter) {
            '−' | '–' => '-',
            '×' | '·' | '⋅' => '*',
            '\'' | '’' => ' ',
            space if space.is_whitespace() => ' ',
            other => other,
        });
    }
    plain
}

/// The usual form of a full-width letter, digit or sign, which Chinese and Korean keyboards type.
fn narrowed(letter: char) -> char {
    match u32::from(letter) {
        wide @ 0xff01..=0xff5e => char::from_u32(wide - 0xfee0).unwrap_or(letter),
        // The ideographic full stop.
        0x3002 => '.',
        _ => letter,
    }
}

/// The number that `text` starts with, and what follows it. The error is for one that can be read two ways.
fn leading_number(text: &str) -> Result<Option<(f64, &str)>, String> {
    let (sign, text) = split_sign(text);
    let end = text.find(|letter| !matches!(letter, '0'..='9' | '.' | ',' | ' ')).unwrap_or(text.len());
    let (digits, rest) = (text[..end].trim(), &text[end..]);
    let (digits, power) = match rest.strip_prefix('^').filter(|_| digits == "10") {
        Some(power) => ("1", leading_whole(power)),
        None => (digits, power_of_ten(rest)),
    };
    if let Some((whole, part)) = digits.split_once(',').filter(|_| power.is_none() && decimal_sign() != ",")
        && let (Ok(thousands @ 1..1000), Ok(units), 3) =
            (whole.parse::<u32>(), part.parse::<u32>(), part.len())
    {
        let in_all = f64::from(thousands * 1000 + units);
        let [fraction, whole] = [in_all / 1000.0, in_all].map(|size| format!("{sign}{}", decimal(size)));
        return Err(tr!("it could mean {fraction} or {whole}", fraction, whole));
    }
    let (exponent, rest) = power.unwrap_or((0, rest));
    let value = with_point(digits).and_then(|digits| format!("{sign}{digits}e{exponent}").parse().ok());
    Ok(value.map(|value| (value, rest.trim())))
}

fn split_sign(text: &str) -> (&'static str, &str) {
    let text = text.trim_start();
    text.strip_prefix('-').map_or(("", text.strip_prefix('+').unwrap_or(text)), |rest| ("-", rest))
}

fn leading_whole(text: &str) -> Option<(i32, &str)> {
    let (sign, text) = split_sign(text);
    let (digits, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    Some((format!("{sign}{digits}").parse().ok()?, rest))
}

/// The exponent in `e-11` or `× 10^-11`, and what follows it.
fn power_of_ten(text: &str) -> Option<(i32, &str)> {
    let times_ten = || text.strip_prefix(['*', 'x'])?.trim_start().strip_prefix("10^");
    leading_whole(text.strip_prefix('e').or_else(times_ten)?)
}

/// The digits with a point for their decimal sign, and nothing between their thousands.
fn with_point(digits: &str) -> Option<String> {
    let last_sign = digits.rfind(['.', ',']).filter(|&at| !digits[..at].contains(&digits[at..=at]));
    let (whole, part) = last_sign.map_or((digits, ""), |at| (&digits[..at], &digits[at + 1..]));
    let groups = Vec::from_iter(whole.split(['.', ',', ' ']));
    let is_in_threes = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    (groups.len() == 1 || is_in_threes).then(|| format!("{}.{part}", groups.concat()))
}

/// Whether `typed`, in plain signs, is `unit`: m/s² may also be typed as `m/s2`, `m s^-2` or `m/s/s`.
fn is_spelling_of(typed: &str, unit: &str) -> bool {
    let bare = |unit: &str| {
        let unit = UNIT_WORDS.iter().fold(unit.to_owned(), |unit, (word, symbol)| unit.replace(word, symbol));
        unit.replace([' ', '^', '*', '.'], "").replace("s/s", "s2").replace("1/", "/")
    };
    let (typed, unit) = (bare(typed), bare(&in_plain_signs(unit)));
    let with_negative_power = unit.split_once('/').map(|(over, under)| {
        let symbol = under.trim_end_matches(|letter: char| letter.is_ascii_digit());
        format!("{over}{symbol}-{}", if symbol == under { "1" } else { &under[symbol.len()..] })
    });
    typed == unit || format!("{typed}s") == unit && unit.len() > 3 || Some(typed) == with_negative_power
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::demos::testing::speak_russian;
    use crate::demos::{number_of_any_size, tuple, with_unit};
    use crate::testing::seeded;

    fn read(text: &str, unit: &str) -> Result<f64, String> {
        read_number(text, unit, -1e30..=1e30)
    }

    #[test]
    fn each_way_of_typing_a_number_gives_its_value() {
        for (text, unit, value) in [
            ("1,62", "m/s²", 1.62),
            (" 1.62 m/s2 ", "m/s²", 1.62),
            ("1,62m/s²", "m/s²", 1.62),
            ("9.8 m s^-2", "m/s²", 9.8),
            ("9.8 M/S/S", "m/s²", 9.8),
            ("12 m/s", "m/s", 12.0),
            ("12 ms⁻¹", "m/s", 12.0),
            ("12 metres per second", "m/s", 12.0),
            ("−3", "", -3.0),
            ("+.5", "", 0.5),
            ("5.", "", 5.0),
            ("6.67e-11", "", 6.67e-11),
            ("6,674E−11 N m2/kg2", "N·m²/kg²", 6.674e-11),
            ("6.674×10⁻¹¹", "", 6.674e-11),
            ("2 x 10^3 kg", "kg", 2000.0),
            ("10³", "", 1000.0),
            ("1.000", "", 1.0),
            ("0,125", "", 0.125),
            ("1,000.5", "", 1000.5),
            ("1.000,5", "", 1000.5),
            ("1,000,000", "", 1e6),
            ("35\u{a0}786 km", "km", 35_786.0),
            ("-1/4", "", -0.25),
            ("30 deg", "°", 30.0),
            ("0.2/m", "per m", 0.2),
            ("2 yr", "years", 2.0),
            ("－１２．５\u{3000}ｍ／ｓ", "m/s", -12.5),
            ("1。5Ｅ＋３", "", 1500.0),
        ] {
            assert_eq!(read(text, unit), Ok(value), "{text}");
        }
    }

    #[test]
    fn what_is_unclear_is_refused_with_its_cause() {
        assert_eq!(read("1,000", "kg").unwrap_err(), "it could mean 1 or 1000");
        assert_eq!(read("-12,500 N", "N").unwrap_err(), "it could mean -12.5 or -12500");
        for (text, unit) in [("50 g", "kg"), ("36 km/h", "m/s"), ("5 ms", "m/s"), ("9.8 m/s", "m/s²")] {
            assert_eq!(read(text, unit), Err(format!("it is in another unit, and must be in {unit}")));
        }
        for text in ["", "fast", "nan", "inf", "1e999", "1/0", "1.2.3", "1 2", "1,2,3", "3 + 4", "--1", "300"]
        {
            assert_eq!(read_number(text, "m", 0.0..=100.0).unwrap_err(), "it must be a number from 0 to 100");
        }
    }

    #[test]
    fn what_is_shown_with_a_decimal_comma_and_translated_units_can_be_typed_back() {
        speak_russian();
        for (value, unit, shown) in [
            (1.234, "m/s²", "1,234 м/с²"),
            (-6.674e-11, "m", "−6,674×10⁻¹¹ м"),
            (0.25, "per s", "0,25 1/с"),
            (1.0, "years", "1 год"),
            (2.5, "years", "2,5 г."),
            (12.5, "°", "12,5°"),
        ] {
            assert_eq!(
                (&*with_unit(&number_of_any_size(value), unit), read(shown, unit)),
                (shown, Ok(value))
            );
        }
        assert_eq!([read("1.5 m/s2", "m/s²"), read("1,5м/с2", "m/s²")], [Ok(1.5), Ok(1.5)]);
        assert_eq!(read("5 кг", "m").unwrap_err(), "it is in another unit, and must be in м");
        assert_eq!(tuple(&[1.5, -2.0]), "(1,5; −2)");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_is_shown_can_be_typed_back(mantissa in -10.0..10.0_f64, power in -20..20) {
            let value = mantissa * 10.0_f64.powi(power);
            let back = read(&format!("{} kg", number_of_any_size(value)), "kg").unwrap();
            prop_assert!((back - value).abs() <= 5.1e-4 * value.abs());
        }

        #[test]
        fn no_text_gives_a_value_out_of_range(text in "[-−0-9.,e×x^⁻¹ /ms²é]{0,10}") {
            prop_assert!(read_number(&text, "m/s", 0.0..=9.0).ok().is_none_or(|value| (0.0..=9.0).contains(&value)));
        }
    }
}
