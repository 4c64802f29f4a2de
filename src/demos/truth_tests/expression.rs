//! Works out arithmetic as the demos write it. A result is one number, or the components of a vector.

use std::f64::consts::PI;

use super::rough::Rough;

/// A unit that begins with another comes before it.
const UNITS: [&str; 27] = [
    "kg·m/s", "kg·m²", "kg/m³", "kg", "km/s", "km", "m/s²", "m/s", "m²", "m³", "mm", "m", "cm", "N·m", "N·s",
    "N/m", "N", "J", "s²", "s", "rad/s²", "rad/s", "rad", "GPa", "AU", "Hz", "%",
];
const FUNCTIONS: [&str; 8] = ["sin⁻¹", "cos⁻¹", "tan⁻¹", "sin", "cos", "tan", "ln", "√"];
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Reads from the front of a text. Each method gives `None` on meeting anything but arithmetic.
struct Reader<'a> {
    rest: &'a str,
}

/// The value of a text that is nothing but arithmetic, apart from units and some words at its end.
pub(super) fn evaluate(text: &str) -> Option<Vec<Rough>> {
    let mut reader = Reader { rest: text.trim().trim_end_matches('.') };
    let value = reader.sum()?;
    let words = reader.rest.strip_prefix(' ').map(|words| words.split(' ').collect::<Vec<_>>());
    let is_word =
        |word: &&str| word.chars().all(|letter| letter.is_ascii_alphabetic()) && !FUNCTIONS.contains(word);
    // One or two letters may be symbols that multiply what came before.
    let are_words =
        words.is_some_and(|words| words.iter().all(is_word) && words.iter().any(|word| word.len() > 2));
    (reader.rest.is_empty() || are_words).then_some(value)
}

fn scalar(value: Vec<Rough>) -> Option<Rough> {
    (value.len() == 1).then(|| value[0])
}

fn scaled(value: Vec<Rough>, by: Rough) -> Vec<Rough> {
    value.into_iter().map(|part| part * by).collect()
}

fn multiplied(left: Vec<Rough>, right: Vec<Rough>) -> Option<Vec<Rough>> {
    Some(if left.len() == 1 { scaled(right, left[0]) } else { scaled(left, scalar(right)?) })
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> Option<Vec<Rough>> {
        let mut total = self.product()?;
        while let Some((_, sign)) = [("+", 1.0), ("−", -1.0)].into_iter().find(|(token, _)| self.take(token))
        {
            let next = Some(self.product()?).filter(|next| next.len() == total.len())?;
            total = total.into_iter().zip(next).map(|(sum, part)| sum + part * Rough::exact(sign)).collect();
        }
        Some(total)
    }

    fn product(&mut self) -> Option<Vec<Rough>> {
        let mut total = self.signed()?;
        loop {
            total = if self.take("×") || self.take("·") {
                multiplied(total, self.signed()?)?
            } else if self.take("/") || self.take("÷") {
                scaled(total, scalar(self.signed()?)?.recip())
            } else {
                return Some(total);
            };
        }
    }

    /// Factors with no sign between them, as in 2π√2, and perhaps a minus before them.
    fn signed(&mut self) -> Option<Vec<Rough>> {
        if self.take("−") {
            return Some(self.signed()?.into_iter().map(|part| -part).collect());
        }
        let mut total = self.power()?;
        while self.rest.starts_with(['(', 'π']) || FUNCTIONS.iter().any(|name| self.is_at_word(name)) {
            total = multiplied(total, self.power()?)?;
        }
        Some(total)
    }

    fn is_at_word(&self, word: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(word);
        after.is_some_and(|after| !after.starts_with(|next: char| next.is_ascii_alphabetic()))
    }

    fn power(&mut self) -> Option<Vec<Rough>> {
        let mut value = self.atom()?;
        if let Some(exponent) = self.raised() {
            let base = scalar(value)?;
            let base = if exponent < 0 { base.recip() } else { base };
            value = vec![base.map(|base| base.powi(exponent.abs()))];
        } else if self.take("^") {
            let (base, exponent) = (scalar(value)?, scalar(self.atom()?)?);
            value = vec![(base.within(1e-300, f64::MAX, f64::ln) * exponent).map(f64::exp)];
        }
        self.take("°");
        if let Some(unit) = UNITS.iter().find(|unit| self.is_at_word(unit)) {
            self.take(unit);
        }
        Some(value)
    }

    /// A whole number in raised digits.
    fn raised(&mut self) -> Option<i32> {
        let digit = |raised| RAISED_DIGITS.chars().position(|each| each == raised);
        let (sign, text) = self.rest.strip_prefix('⁻').map_or((1, self.rest), |text| (-1, text));
        let size = text.chars().map_while(digit).reduce(|number, digit| 10 * number + digit)?;
        self.rest = text.trim_start_matches(|raised| digit(raised).is_some());
        Some(sign * size as i32)
    }

    fn atom(&mut self) -> Option<Vec<Rough>> {
        if self.take("(") {
            let mut parts = self.sum()?;
            while self.take(",") {
                parts.push(scalar(self.sum()?)?);
            }
            return self.take(")").then_some(parts);
        }
        let constants = [("π", PI), ("½", 0.5), ("⅓", 1.0 / 3.0), ("¼", 0.25)];
        let value = if let Some((_, constant)) = constants.into_iter().find(|(name, _)| self.take(name)) {
            Rough::exact(constant)
        } else if self.take("e^") {
            scalar(self.atom()?)?.map(f64::exp)
        } else if self.take("|") {
            let inside = scalar(self.sum()?)?;
            self.take("|").then(|| inside.map_gently(f64::abs))?
        } else if let Some(name) = FUNCTIONS.into_iter().find(|name| self.take(name)) {
            self.function(name)?
        } else {
            self.number()?
        };
        Some(vec![value])
    }

    /// An angle is in radians unless it has a degree sign. An inverse function gives degrees.
    fn function(&mut self, name: &str) -> Option<Rough> {
        let (exponent, before) = (self.raised().unwrap_or(1), self.rest);
        let sign = Rough::exact(if self.take("−") { -1.0 } else { 1.0 });
        let given = sign * scalar(if self.rest.starts_with('(') { self.atom() } else { self.power() }?)?;
        let is_in_degrees = before[..before.len() - self.rest.len()].contains('°') || self.take("°");
        let angle = if is_in_degrees { given.map(f64::to_radians) } else { given };
        let value = match name {
            "sin" => angle.map_gently(f64::sin),
            "cos" => angle.map_gently(f64::cos),
            "tan" => angle.map_gently(f64::sin) * angle.map_gently(f64::cos).recip(),
            "sin⁻¹" => given.within(-1.0, 1.0, f64::asin).map(f64::to_degrees),
            "cos⁻¹" => given.within(-1.0, 1.0, f64::acos).map(f64::to_degrees),
            "tan⁻¹" => given.map(f64::atan).map(f64::to_degrees),
            "ln" => given.within(1e-300, f64::MAX, f64::ln),
            _ => given.within(0.0, f64::MAX, f64::sqrt),
        };
        Some(if exponent == 1 { value } else { value.map(|value| value.powi(exponent)) })
    }

    /// Digits, and perhaps a power of ten with no spaces before it.
    fn number(&mut self) -> Option<Rough> {
        let text = self.rest.trim_start();
        let rest = text.trim_start_matches(|next: char| next.is_ascii_digit() || next == '.');
        let digits: f64 = text[..text.len() - rest.len()].parse().ok()?;
        let mut ahead = Reader { rest: rest.strip_prefix("×10").unwrap_or_default() };
        let exponent = ahead.raised();
        self.rest = if exponent.is_some() { ahead.rest } else { rest };
        Some(Rough::shown(digits * 10.0_f64.powi(exponent.unwrap_or(0))))
    }
}

#[test]
fn works_out_what_a_student_would() {
    for (text, expected) in [
        ("2 + 3 × (−4) − 6 / 2", -13.0),
        ("½ × 4 kg × (3 m/s)²", 18.0),
        ("2π√(1 / 4) s", PI),
        ("−2³ + √(3² + 4²)", -3.0),
        ("10 sin(−30°) + cos 60° × tan 45°", -4.5),
        ("5 × e^(−0 × 2) m/s upward", 5.0),
        ("6 / 2×10⁻³", 3000.0),
        ("cos⁻¹(1 / 2)", 60.0),
    ] {
        assert!((scalar(evaluate(text).unwrap()).unwrap().value - expected).abs() < 1e-9, "{text}");
    }
    for text in ["2(d − uT)/T²", "½ m v²", "2 × size", "2 mg", "2 sin θ", "x"] {
        assert!(evaluate(text).is_none(), "{text}");
    }
}
