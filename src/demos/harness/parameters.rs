//! The numbers that a user can change, by slider, by dragging or with `--set`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    Linear,
    Logarithmic,
    Whole,
    /// The value is the option's index.
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parameter {
    /// Its name for `--set`, for good.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub min: f64,
    pub default: f64,
    pub max: f64,
    pub scale: Scale,
    /// A change takes effect in mid-run. Otherwise it starts the demo again.
    pub live: bool,
}

impl Parameter {
    pub(crate) const SWITCH: Scale = Scale::Choice(&["off", "on"]);

    pub(crate) const fn new(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        [min, default, max]: [f64; 3],
    ) -> Self {
        Self { name, label, unit, min, default, max, scale: Scale::Linear, live: false }
    }

    pub(crate) const fn choice(
        name: &'static str,
        label: &'static str,
        options: &'static [&'static str],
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

    /// What may be typed for it.
    pub(crate) fn allowed(&self) -> String {
        match self.scale {
            Scale::Choice(options) => format!("one of {}", options.join(", ")),
            Scale::Whole => format!("a whole number from {} to {}", self.min, self.max),
            _ => format!("a number from {} to {}", self.min, self.max),
        }
    }

    /// The nearest value that it can take.
    fn nearest(&self, value: f64) -> f64 {
        let whole = matches!(self.scale, Scale::Whole | Scale::Choice(_));
        (if whole { value.round() } else { value }).clamp(self.min, self.max)
    }

    /// A choice is given by name or by its index from 0.
    fn parse(&self, text: &str) -> Option<f64> {
        let named = match self.scale {
            Scale::Choice(options) => options.iter().position(|option| option.eq_ignore_ascii_case(text)),
            _ => None,
        };
        // The panel shows a true minus sign, which people may paste back.
        named
            .map(|index| index as f64)
            .or(text.replace('−', "-").parse().ok())
            .filter(|&value| self.nearest(value) == value)
    }
}

/// A value for each of a demo's parameters, always within its range.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    parameters: &'static [Parameter],
    numbers: Vec<f64>,
}

impl Values {
    pub(crate) fn defaults(parameters: &'static [Parameter]) -> Self {
        Self { parameters, numbers: parameters.iter().map(|parameter| parameter.default).collect() }
    }

    fn index(&self, name: &str) -> usize {
        self.parameters
            .iter()
            .position(|parameter| parameter.name == name)
            .unwrap_or_else(|| panic!("{name} is not declared"))
    }

    pub(crate) fn get(&self, name: &str) -> f64 {
        self.numbers[self.index(name)]
    }

    /// Three parameters as one vector.
    pub(crate) fn vector(&self, names: [&str; 3]) -> super::V3 {
        names.map(|name| self.get(name)).into()
    }

    pub(crate) fn is_on(&self, name: &str) -> bool {
        self.get(name) != 0.0
    }

    pub(crate) fn choice(&self, name: &str) -> usize {
        self.get(name) as usize
    }

    /// Empty for a parameter that is no choice.
    pub(crate) fn choice_name(&self, name: &str) -> &'static str {
        match self.parameters[self.index(name)].scale {
            Scale::Choice(options) => options[self.choice(name)],
            _ => "",
        }
    }

    /// Takes the nearest allowed value, as a drag past the end of a range should.
    pub(crate) fn set(&mut self, name: &str, value: f64) {
        let index = self.index(name);
        if !value.is_nan() {
            self.numbers[index] = self.parameters[index].nearest(value);
        }
    }

    /// Applies a typed `NAME=VALUE`, or says what is wrong and what is allowed.
    pub(crate) fn assign(&mut self, setting: &str) -> Result<(), String> {
        let (name, text) =
            setting.split_once('=').ok_or_else(|| format!("\"{setting}\" is not of the form NAME=VALUE"))?;
        let (name, text) = (name.trim(), text.trim());
        let parameter =
            self.parameters.iter().find(|parameter| parameter.name.eq_ignore_ascii_case(name)).ok_or_else(
                || {
                    let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.name).collect();
                    format!("there is no parameter \"{name}\"; the parameters are {}", names.join(", "))
                },
            )?;
        let value = parameter
            .parse(text)
            .ok_or_else(|| format!("{name} cannot be \"{text}\"; it must be {}", parameter.allowed()))?;
        self.set(parameter.name, value);
        Ok(())
    }

    /// Whether going from these values to `other` means starting again.
    pub(crate) fn needs_restart_for(&self, other: &Self) -> bool {
        self.parameters
            .iter()
            .zip(self.numbers.iter().zip(&other.numbers))
            .any(|(parameter, (a, b))| !parameter.live && a != b)
    }
}
