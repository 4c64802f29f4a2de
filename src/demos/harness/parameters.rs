//! The numbers that a user can change, by slider, by dragging or with `--set`.

use super::typed::read_expecting;
use super::{GRAVITY, number_of_any_size, read_number, with_unit};
use crate::words::{decimal, msg, tr};

/// Which values a parameter takes, and so which control it gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    Linear,
    Logarithmic,
    Whole,
    /// The value is the index of the chosen option.
    Choice(&'static [ChoiceOption]),
}

/// One of the options of a [`Scale::Choice`]. Users may give its index in place of its id, so a new option
/// goes at the end of the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ChoiceOption {
    /// What `--set` and files call the option. It never changes.
    pub id: &'static str,
    /// What the window calls the option. It may be reworded, and is translated where it is shown.
    pub caption: &'static str,
    /// The name of another parameter, and the value that it takes when this option is chosen.
    pub(super) suggestion: Option<(&'static str, f64)>,
}

impl ChoiceOption {
    pub(crate) const fn new(id: &'static str, caption: &'static str) -> Self {
        Self { id, caption, suggestion: None }
    }

    /// Choosing this option also sets `parameter` to `value`, and leaving it restores that parameter's default.
    pub(crate) const fn suggesting(self, parameter: &'static str, value: f64) -> Self {
        Self { suggestion: Some((parameter, value)), ..self }
    }
}

/// A caption, and the values that one press of it gives to some parameters.
pub(crate) type Example = (&'static str, &'static [(&'static str, f64)]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parameter {
    /// What `--set` and `--events` call the parameter. It never changes.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub min: f64,
    pub default: f64,
    pub max: f64,
    pub scale: Scale,
    /// Whether a change takes effect in mid-run. Any other change starts the demo again.
    pub live: bool,
    /// The name of a choice, and those of its options under which this parameter has any effect.
    pub needs: Option<(&'static str, &'static [usize])>,
    /// They are offered under the parameter's control.
    pub examples: &'static [Example],
}

impl Parameter {
    pub(crate) const SWITCH: Scale =
        Scale::Choice(&[ChoiceOption::new("off", msg("off")), ChoiceOption::new("on", msg("on"))]);

    pub(crate) const fn new(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        [min, default, max]: [f64; 3],
    ) -> Self {
        Self {
            name,
            label,
            unit,
            min,
            default,
            max,
            scale: Scale::Linear,
            live: false,
            needs: None,
            examples: &[],
        }
    }

    /// A mass from a gram to 100 tonnes.
    pub(crate) const fn mass(name: &'static str, label: &'static str, default: f64) -> Self {
        Self::new(name, label, "kg", [0.001, default, 100_000.0]).logarithmic()
    }

    /// The acceleration of gravity, which is Earth's at first.
    pub(crate) const fn gravity(min: f64, max: f64) -> Self {
        const WORLDS: &[Example] = &[
            (msg("Earth"), &[("gravity", GRAVITY)]),
            (msg("Moon"), &[("gravity", 1.62)]),
            (msg("Mars"), &[("gravity", 3.71)]),
            (msg("Jupiter"), &[("gravity", 24.8)]),
        ];
        Self::new("gravity", msg("Gravity g"), "m/s²", [min, GRAVITY, max]).with_examples(WORLDS)
    }

    pub(crate) const fn choice(
        name: &'static str,
        label: &'static str,
        options: &'static [ChoiceOption],
        default: usize,
    ) -> Self {
        Self {
            scale: Scale::Choice(options),
            ..Self::new(name, label, "", [0.0, default as f64, (options.len() - 1) as f64])
        }
    }

    pub(crate) const fn switch(name: &'static str, label: &'static str, on: bool) -> Self {
        Self { scale: Self::SWITCH, ..Self::new(name, label, "", [0.0, on as u8 as f64, 1.0]) }
    }

    pub(crate) const fn logarithmic(self) -> Self {
        Self { scale: Scale::Logarithmic, ..self }
    }

    pub(crate) const fn whole(self) -> Self {
        Self { scale: Scale::Whole, ..self }
    }

    pub(crate) const fn live(self) -> Self {
        Self { live: true, ..self }
    }

    pub(crate) const fn only_with(self, choice: &'static str, options: &'static [usize]) -> Self {
        Self { needs: Some((choice, options)), ..self }
    }

    pub(crate) const fn with_examples(self, examples: &'static [Example]) -> Self {
        Self { examples, ..self }
    }

    /// The parameter's options. The list is empty unless it is a choice.
    pub(crate) fn options(&self) -> &'static [ChoiceOption] {
        if let Scale::Choice(options) = self.scale { options } else { &[] }
    }

    /// The ids of the options, with commas between them.
    pub(crate) fn option_ids(&self) -> String {
        self.options().iter().map(|option| option.id).collect::<Vec<_>>().join(", ")
    }

    /// Tells the user what `--set` calls this parameter and accepts for it.
    pub(crate) fn hint(&self) -> String {
        let (name, [min, max]) = (self.name, [self.min, self.max].map(decimal));
        match self.scale {
            Scale::Choice(_) => tr!("{name}: one of {ids}", name, ids = self.option_ids()),
            Scale::Whole => tr!("{name}: a whole number from {min} to {max}", name, min, max),
            Scale::Linear | Scale::Logarithmic => tr!("{name}: a number from {min} to {max}", name, min, max),
        }
    }

    /// One of its values for people: 12 m/s, or an option's caption.
    pub(crate) fn written(&self, value: f64) -> String {
        let option = self.options().get(value as usize);
        option.map_or_else(
            || with_unit(&number_of_any_size(value), self.unit),
            |option| tr(option.caption).into(),
        )
    }

    /// One of its values as [`Self::read`] takes it back.
    pub(crate) fn typed(&self, value: f64) -> String {
        self.options().get(value as usize).map_or_else(|| value.to_string(), |option| option.id.into())
    }

    /// The allowed value that is nearest to `value`.
    pub(super) fn nearest(&self, value: f64) -> f64 {
        let whole = matches!(self.scale, Scale::Whole | Scale::Choice(_));
        (if whole { value.round() } else { value }).clamp(self.min, self.max)
    }

    /// Reads a typed value. An option is given by its id or by its index from 0, never by its caption. The error ends
    /// a sentence about the text.
    pub(crate) fn read(&self, text: &str) -> Result<f64, String> {
        let Self { min, max, .. } = *self;
        let index = self.options().iter().position(|option| option.id.eq_ignore_ascii_case(text.trim()));
        let not_whole = || tr!("it must be a whole number from {min} to {max}", min, max);
        let read = match (index, self.scale) {
            (Some(index), _) => Ok(index as f64),
            (None, Scale::Whole) => read_expecting(text, self.unit, min..=max, not_whole),
            (None, _) => read_number(text, self.unit, min..=max),
        };
        match (read, self.scale) {
            (Ok(value), _) if self.nearest(value) == value => Ok(value),
            (_, Scale::Choice(_)) => Err(tr!("it must be one of {ids}", ids = self.option_ids())),
            (Ok(_), _) => Err(not_whole()),
            (Err(cause), _) => Err(cause),
        }
    }
}
