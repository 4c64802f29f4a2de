//! What the controls are called on the device in use.

use super::form::Device;
use crate::game::Scenario;
use crate::storage::{Control, Input, KeyLabels, Settings};

#[derive(Clone, Copy)]
pub(crate) struct Prompter<'a> {
    pub settings: &'a Settings,
    pub labels: &'a KeyLabels,
    pub device: Device,
}

impl Prompter<'_> {
    /// The first input of a control on the device in use, or else on any.
    fn input(self, control: Control) -> Option<Input> {
        let inputs = self.settings.bindings.inputs(control);
        let is_on_device =
            |input: &&Input| matches!(input, Input::Pad(_)) == (self.device == Device::Gamepad);
        inputs.iter().find(is_on_device).or(inputs.first()).copied()
    }

    /// For a finger, this is the label of the button on the screen.
    pub(crate) fn name(self, control: Control) -> String {
        match (self.device, control.action()) {
            (Device::Touch, Some((action, _))) => Control::of(action, 0).caption().into(),
            (Device::Touch, None) => control.caption().into(),
            _ => self
                .input(control)
                .map_or_else(|| "(unbound)".into(), |input| input.short_caption(self.labels)),
        }
    }

    /// The name as it is printed on the key, for a picture of one.
    pub(crate) fn cap(self, control: Control) -> String {
        match self.input(control) {
            Some(Input::Key(key)) => self.labels.cap(key),
            _ => self.name(control),
        }
    }

    /// The name, followed by the control's mouse button if it also has one: "F or right click".
    pub(crate) fn name_or_click(self, control: Control) -> String {
        let (name, has_mouse) = (self.name(control), matches!(self.device, Device::Keys | Device::Pointer));
        match self
            .settings
            .bindings
            .inputs(control)
            .iter()
            .skip(1)
            .find(|input| has_mouse && input.is_click())
        {
            Some(click) => format!("{name} or {}", click.caption(self.labels).to_lowercase()),
            None => name,
        }
    }

    /// Puts the player's controls and the scenario's numbers in place of their names in braces.
    pub(crate) fn filled_in(self, text: &str, scenario: &Scenario) -> String {
        let is_touch = self.device == Device::Touch;
        let number = |number: Option<u16>| number.unwrap_or_default().to_string();
        let steering = match self.device {
            Device::Keys | Device::Pointer => "with the arrows or the pointer",
            Device::Gamepad => "with the left stick",
            Device::Touch => "by dragging anywhere",
        };
        let rivals_drop = match is_touch {
            true => "Orange and Blue each have a Drop button.",
            false => "Orange drops with {drop}, and Blue with {drop2}.",
        };
        let values = [
            ("{rivals_drop}", rivals_drop.into()),
            ("{Press}", if is_touch { "Tap" } else { "Press" }.into()),
            ("{press}", if is_touch { "tap" } else { "press" }.into()),
            ("{steering}", steering.into()),
            ("{drop}", self.name(Control::Drop)),
            ("{drop2}", self.name(Control::Drop2)),
            ("{zap}", self.name_or_click(Control::Zap)),
            ("{anchor}", self.name(Control::Anchor)),
            ("{brace}", self.name(Control::Brace)),
            ("{attack}", self.name(Control::Attack)),
            ("{debris_per_spare}", scenario.hazards.debris_per_spare.to_string()),
            ("{max_charges}", scenario.hazards.max_charges.to_string()),
            ("{brace_cost}", number(scenario.arcade.map(|arcade| arcade.brace_cost.into()))),
            ("{attack_cost}", number(scenario.attacks().map(|attacks| attacks.cost.into()))),
            ("{least}", number(scenario.banking().map(|banking| banking.least))),
            ("{most}", number(scenario.banking().map(|banking| banking.most))),
        ];
        values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;

    #[test]
    fn a_prompt_names_the_device_in_use_and_a_key_cap_bears_its_mark() {
        let (settings, labels) = (Settings::default(), KeyLabels::default());
        let on = |device| Prompter { settings: &settings, labels: &labels, device };
        let lines = [Device::Keys, Device::Gamepad, Device::Touch]
            .map(|device| on(device).filled_in("{Press} {zap}", &Scenario::of(Mode::Ascent)));
        assert_eq!(lines, ["Press F or right click", "Press East", "Tap Zap"]);
        let caps =
            [Control::Anchor2, Control::Brace2, Control::Drop2].map(|control| on(Device::Keys).cap(control));
        assert_eq!(caps, ["/", ".", "Enter"]);
    }
}
