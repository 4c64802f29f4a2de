//! The values of a demo's parameters.

use super::{Example, Parameter, Scale};
use crate::words::tr;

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
            is_needed.then(|| (name, parameter.typed(value)))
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
            return Err(tr!("\"{assignment}\" is not of the form NAME=VALUE", assignment));
        };
        let (name, text) = (name.trim(), text.trim());
        let Some(parameter) = self.parameters.iter().find(|each| each.name.eq_ignore_ascii_case(name)) else {
            let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.name).collect();
            return Err(tr!(
                "there is no parameter \"{name}\"; the parameters are {names}",
                name,
                names = names.join(", ")
            ));
        };
        let value = parameter
            .read(text)
            .map_err(|cause| tr!("{name} cannot be \"{text}\"; {cause}", name, text, cause))?;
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

    /// Whether the parameter has any effect, with the choices as they are.
    pub(crate) fn uses(&self, parameter: &Parameter) -> bool {
        parameter.needs.is_none_or(|(choice, options)| options.contains(&self.choice(choice)))
    }

    pub(crate) fn is_example(&self, (_, values): &Example) -> bool {
        values.iter().all(|&(name, value)| self.get(name) == value)
    }

    /// Whether going from these values to `other` means starting again.
    pub(crate) fn needs_restart_for(&self, other: &Self) -> bool {
        self.changed_from(other).any(|parameter| !parameter.live)
    }

    /// A few words for each value that differs from `other`: "Moon", or "v = 12 m/s".
    pub(crate) fn differences(&self, other: &Self) -> Vec<String> {
        let words = |parameter: &Parameter| {
            let (label, last_word) = (tr(parameter.label), parameter.label.rsplit(' ').next());
            let symbol = last_word.filter(|word| word.chars().count() <= 2 && label.ends_with(word));
            match parameter.examples.iter().find(|example| self.is_example(example)) {
                Some((caption, _)) => tr(caption).into(),
                None => {
                    format!("{} = {}", symbol.unwrap_or(label), parameter.written(self.get(parameter.name)))
                }
            }
        };
        self.changed_from(other).map(words).collect()
    }

    fn changed_from(&self, other: &Self) -> impl Iterator<Item = &'static Parameter> {
        self.parameters
            .iter()
            .filter(move |each| self.uses(each) && self.get(each.name) != other.get(each.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::ChoiceOption;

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
