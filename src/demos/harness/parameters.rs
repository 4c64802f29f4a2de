//! The numbers that a user can change, by slider, by dragging or with `--set`.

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
    /// What the window calls the option. It may be reworded or translated.
    pub caption: &'static str,
    /// The name of another parameter, and the value that it takes when this option is chosen.
    suggestion: Option<(&'static str, f64)>,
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
}

impl Parameter {
    pub(crate) const SWITCH: Scale =
        Scale::Choice(&[ChoiceOption::new("off", "off"), ChoiceOption::new("on", "on")]);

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

    /// The parameter's options. The list is empty unless it is a choice.
    fn options(&self) -> &'static [ChoiceOption] {
        if let Scale::Choice(options) = self.scale { options } else { &[] }
    }

    /// The ids of the options, with commas between them.
    pub(crate) fn option_ids(&self) -> String {
        self.options().iter().map(|option| option.id).collect::<Vec<_>>().join(", ")
    }

    /// Tells the user what `--set` calls this parameter and accepts for it.
    pub(crate) fn hint(&self) -> String {
        let Self { name, min, max, .. } = self;
        match self.scale {
            Scale::Choice(_) => format!("{name}: one of {}", self.option_ids()),
            Scale::Whole => format!("{name}: a whole number from {min} to {max}"),
            Scale::Linear | Scale::Logarithmic => format!("{name}: a number from {min} to {max}"),
        }
    }

    /// Tells the user why `text` was refused. `name` is the parameter's name as the user typed it.
    fn refusal(&self, name: &str, text: &str) -> String {
        let Self { min, max, .. } = self;
        match self.scale {
            Scale::Choice(_) => {
                format!("{name} cannot be \"{text}\"; it must be one of {}", self.option_ids())
            }
            Scale::Whole => {
                format!("{name} cannot be \"{text}\"; it must be a whole number from {min} to {max}")
            }
            Scale::Linear | Scale::Logarithmic => {
                format!("{name} cannot be \"{text}\"; it must be a number from {min} to {max}")
            }
        }
    }

    /// The allowed value that is nearest to `value`.
    fn nearest(&self, value: f64) -> f64 {
        let whole = matches!(self.scale, Scale::Whole | Scale::Choice(_));
        (if whole { value.round() } else { value }).clamp(self.min, self.max)
    }

    /// Reads a typed value. An option is given by its id or by its index from 0, never by its caption.
    fn parse(&self, text: &str) -> Option<f64> {
        let index = self.options().iter().position(|option| option.id.eq_ignore_ascii_case(text));
        // The panel shows a true minus sign, which people may paste back.
        index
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

    /// The values that [`Self::numbers`] came from.
    pub(super) fn of_numbers(parameters: &'static [Parameter], numbers: Vec<f64>) -> Self {
        Self { parameters, numbers }
    }

    pub(super) fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    /// Names and values from which [`Self::parse`] gives these values. Those that it would give anyway are left out.
    pub(crate) fn assignments(&self) -> Vec<(&'static str, String)> {
        let (defaults, mut implied) = (Self::defaults(self.parameters), Self::defaults(self.parameters));
        let is_choice = |parameter: &&Parameter| !parameter.options().is_empty();
        for parameter in self.parameters.iter().filter(is_choice) {
            implied.set(parameter.name, self.get(parameter.name));
        }
        implied.follow_suggestions(&defaults);
        let assignment = |parameter: &Parameter| {
            let (name, value) = (parameter.name, self.get(parameter.name));
            let is_needed = value != implied.get(name) || value != parameter.default;
            let option = parameter.options().get(value as usize);
            is_needed.then(|| (name, option.map_or_else(|| value.to_string(), |option| option.id.into())))
        };
        self.parameters.iter().filter_map(assignment).collect()
    }

    /// The defaults, changed by each typed `NAME=VALUE` in turn. An error says what is wrong and what is allowed.
    pub(crate) fn parse(
        parameters: &'static [Parameter],
        assignments: &[impl AsRef<str>],
    ) -> Result<Self, String> {
        let assign_all =
            |values: &mut Self| assignments.iter().try_for_each(|each| values.assign(each.as_ref()));
        let mut values = Self::defaults(parameters);
        assign_all(&mut values)?;
        values.follow_suggestions(&Self::defaults(parameters));
        // Assigning again lets a value that was asked for win over one that an option suggests.
        assign_all(&mut values)?;
        Ok(values)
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

    /// The index of the chosen option.
    pub(crate) fn choice(&self, name: &str) -> usize {
        self.get(name) as usize
    }

    /// The value of a parameter that counts things.
    pub(crate) fn count(&self, name: &str) -> usize {
        self.get(name) as usize
    }

    /// Takes the nearest allowed value, as a drag past the end of a range should.
    pub(crate) fn set(&mut self, name: &str, value: f64) {
        let index = self.index(name);
        if !value.is_nan() {
            self.numbers[index] = self.parameters[index].nearest(value);
        }
    }

    fn assign(&mut self, assignment: &str) -> Result<(), String> {
        let Some((name, text)) = assignment.split_once('=') else {
            return Err(format!("\"{assignment}\" is not of the form NAME=VALUE"));
        };
        let (name, text) = (name.trim(), text.trim());
        let Some(parameter) = self.parameters.iter().find(|each| each.name.eq_ignore_ascii_case(name)) else {
            let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.name).collect();
            return Err(format!("there is no parameter \"{name}\"; the parameters are {}", names.join(", ")));
        };
        let value = parameter.parse(text).ok_or_else(|| parameter.refusal(name, text))?;
        self.set(parameter.name, value);
        Ok(())
    }

    /// Applies [`ChoiceOption::suggesting`] for each option that has been chosen or left since `before`.
    pub(crate) fn follow_suggestions(&mut self, before: &Self) {
        for parameter in self.parameters {
            let Scale::Choice(options) = parameter.scale else { continue };
            let (left, chosen) = (before.choice(parameter.name), self.choice(parameter.name));
            if left == chosen {
                continue;
            }
            if let Some((name, _)) = options[left].suggestion {
                self.set(name, self.parameters[self.index(name)].default);
            }
            if let Some((name, value)) = options[chosen].suggestion {
                self.set(name, value);
            }
        }
    }

    /// Whether going from these values to `other` means starting again.
    pub(crate) fn needs_restart_for(&self, other: &Self) -> bool {
        self.parameters
            .iter()
            .zip(self.numbers.iter().zip(&other.numbers))
            .any(|(parameter, (a, b))| !parameter.live && a != b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SURFACES: [ChoiceOption; 3] = [
        ChoiceOption::new("wood", "planks"),
        ChoiceOption::new("ice", "a frozen lake").suggesting("grip", 0.1),
        ChoiceOption::new("tar", "a road"),
    ];
    const PARAMETERS: &[Parameter] = &[
        Parameter::choice("surface", "Surface", &SURFACES, 0),
        Parameter::new("grip", "Grip", "", [0.0, 0.5, 1.0]),
    ];

    #[test]
    fn an_option_is_given_by_its_id_or_index_and_not_by_its_caption() {
        let chosen = |text| Values::parse(PARAMETERS, &[text]).map(|values| values.choice("surface"));
        assert_eq!(["surface=TAR", "surface=2"].map(chosen), [Ok(2), Ok(2)]);
        let refusal = "surface cannot be \"planks\"; it must be one of wood, ice, tar";
        assert_eq!(chosen("surface=planks"), Err(refusal.into()));
    }

    #[test]
    fn a_suggestion_gives_way_to_a_typed_value_and_ends_with_its_option() {
        let ice = Values::parse(PARAMETERS, &["surface=ice"]).unwrap();
        assert_eq!(ice.get("grip"), 0.1);
        assert_eq!(Values::parse(PARAMETERS, &["grip=0.9", "surface=ice"]).unwrap().get("grip"), 0.9);
        let mut tar = ice.clone();
        tar.set("surface", 2.0);
        tar.follow_suggestions(&ice);
        assert_eq!(tar.get("grip"), 0.5);
    }
}
