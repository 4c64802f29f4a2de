//! What the controls are called on the device in use.

use super::form::Device;
use crate::game::Scenario;
use crate::storage::{Control, Input, KeyLabels, Settings};
use crate::words::tr;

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
                .map_or_else(|| tr("(unbound)").into(), |input| input.short_caption(self.labels)),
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
            Some(Input::LeftClick) => tr!("{key} or left click", key = name),
            Some(Input::MiddleClick) => tr!("{key} or middle click", key = name),
            Some(_) => tr!("{key} or right click", key = name),
            None => name,
        }
    }

    pub(crate) fn terms(self, scenario: &Scenario) -> Terms {
        Terms {
            device: self.device,
            drop: self.name(Control::Drop),
            drop2: self.name(Control::Drop2),
            zap: self.name_or_click(Control::Zap),
            anchor: self.name(Control::Anchor),
            brace: self.name(Control::Brace),
            attack: self.name(Control::Attack),
            debris_per_spare: scenario.hazards.debris_per_spare.into(),
            max_charges: scenario.hazards.max_charges,
            brace_cost: scenario.arcade.map_or(0, |arcade| arcade.brace_cost),
            attack_cost: scenario.attacks().map_or(0, |attacks| attacks.cost),
            least: scenario.banking().map_or(0, |banking| banking.least),
            most: scenario.banking().map_or(0, |banking| banking.most),
        }
    }
}

/// Words a piece of advice for the device in use.
pub(crate) type Prompt = fn(&Terms) -> String;

/// The names of the controls, and the figures of the rules, that advice quotes.
pub(crate) struct Terms {
    pub device: Device,
    pub drop: String,
    pub drop2: String,
    pub zap: String,
    pub anchor: String,
    pub brace: String,
    pub attack: String,
    pub debris_per_spare: u32,
    pub max_charges: u8,
    pub brace_cost: u8,
    pub attack_cost: u8,
    pub least: u16,
    pub most: u16,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;

    #[test]
    fn a_prompt_names_the_device_in_use_and_a_key_cap_bears_its_mark() {
        let (settings, labels) = (Settings::default(), KeyLabels::default());
        let on = |device| Prompter { settings: &settings, labels: &labels, device };
        let names = [Device::Keys, Device::Gamepad, Device::Touch]
            .map(|device| on(device).terms(&Scenario::of(Mode::Ascent)).zap);
        assert_eq!(names, ["F or right click", "East", "Zap"]);
        let caps =
            [Control::Anchor2, Control::Brace2, Control::Drop2].map(|control| on(Device::Keys).cap(control));
        assert_eq!(caps, ["/", ".", "Enter"]);
    }
}
