//! The keys and buttons of each action: the layout's defaults, with the player's changes on top.

use std::collections::BTreeMap;
use std::mem::discriminant;

use bevy::prelude::*;
use tallyho_language::tr;
use tallyho_platform::IS_BROWSER;
use tallyho_sim::named_enum;

use super::button_labels;
use crate::settings::{Action, ActionGroup, Controls, InputButton, KeyLayout, Settings};

/// Settings from the first release may bind these, which then had another default or none. Such a
/// binding must not begin to trigger two actions.
const LATER_DEFAULTS: [&str; 11] =
    ["3", "4", "5", "6", "F10", "Pad RB", "Pad L3", "Pad R3", "Pad Back", "Stick 11", "Stick 12"];

named_enum! {
    /// The slots in which an action can have a binding. The two key slots take mouse buttons too.
    BindingSlot {
        Key = "KEY",
        SecondKey = "OR",
        Pad = "GAMEPAD",
        Stick = "STICK",
    }
}

impl BindingSlot {
    pub fn takes(self, input: InputButton) -> bool {
        match self {
            BindingSlot::Key | BindingSlot::SecondKey => input.is_keyboard_or_mouse(),
            BindingSlot::Pad => matches!(input, InputButton::Pad(_)),
            BindingSlot::Stick => matches!(input, InputButton::Stick(..)),
        }
    }

    /// The slot that is filled if `input` is pressed for this one. A flight stick's first hat is a D-pad.
    pub fn filled_by(self, input: InputButton) -> Option<BindingSlot> {
        let is_hat = self == BindingSlot::Stick && input.is_d_pad();
        if is_hat { Some(BindingSlot::Pad) } else { self.takes(input).then_some(self) }
    }
}

#[derive(Resource)]
pub struct Bindings {
    inputs: BTreeMap<Action, Vec<InputButton>>,
    /// The settings that `inputs` was built from, to detect a change.
    made_from: Controls,
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings::new(&Controls::default())
    }
}

impl Bindings {
    pub fn new(controls: &Controls) -> Bindings {
        let inputs = Action::all().iter().map(|&action| {
            let rebound = controls.bindings.get(&action).cloned();
            (action, rebound.unwrap_or_else(|| free_defaults(action, controls)))
        });
        Bindings { inputs: inputs.collect(), made_from: controls.clone() }
    }

    pub fn of(&self, action: Action) -> &[InputButton] {
        &self.inputs[&action]
    }

    pub fn in_slot(&self, action: Action, slot: BindingSlot) -> Option<InputButton> {
        self.of(action)
            .iter()
            .copied()
            .filter(|&input| slot.takes(input))
            .nth(usize::from(slot == BindingSlot::SecondKey))
    }

    /// An action's inputs once a slot has been filled or emptied.
    pub fn rebound(
        &self,
        action: Action,
        slot: BindingSlot,
        new: Option<InputButton>,
    ) -> Vec<InputButton> {
        let input_in = |&each: &BindingSlot| {
            if each == slot {
                new
            } else {
                // An input that moves to `slot` leaves the slot that it was in.
                self.in_slot(action, each).filter(|&old| Some(old) != new)
            }
        };
        BindingSlot::ALL.iter().filter_map(input_in).collect()
    }

    /// Another action that this input would trigger at the same time.
    pub fn conflict(&self, action: Action, input: InputButton) -> Option<Action> {
        Action::all().iter().copied().find(|&other| {
            other != action && are_active_together(action, other) && self.of(other).contains(&input)
        })
    }

    /// What is printed on the key or button.
    pub fn label(&self, input: InputButton) -> String {
        self.made_from
            .key_caps
            .get(&input)
            .map_or_else(|| button_labels::label(input), char::to_string)
    }

    /// The label of the action's input on the same kind of device as `recent`, or else of its
    /// first.
    pub(super) fn label_on_device_of(&self, action: Action, recent: Option<InputButton>) -> String {
        let inputs = self.of(action);
        let device = recent.as_ref().map(discriminant);
        let on_device = inputs.iter().find(|input| Some(discriminant(*input)) == device);
        on_device.or(inputs.first()).map_or(tr!("key-none").to_owned(), |&input| self.label(input))
    }
}

/// An action's defaults, without any of [`LATER_DEFAULTS`] that the player has given to another.
fn free_defaults(action: Action, controls: &Controls) -> Vec<InputButton> {
    let is_taken = |input: &InputButton| {
        let mut rebound = controls.bindings.iter();
        rebound.any(|(&other, inputs)| inputs.contains(input) && are_active_together(action, other))
    };
    let mut inputs = default_inputs(action, controls.layout, Platform::THIS);
    inputs.retain(|input| !(LATER_DEFAULTS.contains(&&*input.name()) && is_taken(input)));
    inputs
}

/// What the game runs on, as far as that takes keys for itself.
#[derive(Clone, Copy)]
enum Platform {
    Browser,
    Mac,
    Other,
}

impl Platform {
    const THIS: Platform = match (IS_BROWSER, cfg!(target_os = "macos")) {
        (true, _) => Platform::Browser,
        (false, true) => Platform::Mac,
        (false, false) => Platform::Other,
    };
}

/// The classic layout and the platform each replace some keys, and keep the gamepad and stick buttons.
fn default_inputs(action: Action, layout: KeyLayout, platform: Platform) -> Vec<InputButton> {
    let parse = |name: &str| name.parse::<InputButton>().expect("layouts name real keys");
    let standard = action.standard_inputs().into_iter().map(parse);
    let classic = action.classic_keys().filter(|_| layout == KeyLayout::Classic);
    let for_platform = match platform {
        Platform::Browser => action.browser_keys(),
        Platform::Mac => action.mac_keys(),
        Platform::Other => None,
    };
    match for_platform.or(classic) {
        Some(keys) => {
            let device_buttons = standard.filter(|input| !input.is_keyboard_or_mouse());
            keys.iter().copied().map(parse).chain(device_buttons).collect()
        }
        None => standard.collect(),
    }
}

/// Whether both actions work for a pilot, or both for a spectator.
fn are_active_together(one: Action, other: Action) -> bool {
    [false, true].into_iter().any(|is_spectating| {
        let groups = ActionGroup::active_together(is_spectating);
        groups.contains(&one.group()) && groups.contains(&other.group())
    })
}

pub(super) fn follow_settings(settings: Res<Settings>, mut bindings: ResMut<Bindings>) {
    if bindings.made_from != settings.controls {
        *bindings = Bindings::new(&settings.controls);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_binding_keeps_its_buttons_to_itself_when_they_are_another_action_s_defaults() {
        let stored = ["3", "Pad R3"].map(|name| name.parse::<InputButton>().unwrap());
        let bindings = [(Action::Camera, stored.to_vec())].into();
        let bindings = Bindings::new(&Controls { bindings, ..default() });
        assert_eq!(bindings.of(Action::Camera), stored);
        assert_eq!(stored.map(|input| bindings.conflict(Action::Camera, input)), [None; 2]);
    }

    #[test]
    fn no_default_key_is_one_that_a_browser_or_a_mac_takes_or_that_has_two_uses() {
        assert_free_of(Platform::Browser, &["Left Ctrl", "Right Ctrl", "F5", "F11", "F12"]);
        assert_free_of(Platform::Mac, &["Left Ctrl", "Right Ctrl", "F11"]);
    }

    fn assert_free_of(platform: Platform, taken: &[&str]) {
        for &layout in KeyLayout::ALL {
            let defaults = |&action: &Action| (action, default_inputs(action, layout, platform));
            let inputs = Action::all().iter().map(defaults).collect();
            let bindings = Bindings { inputs, made_from: Controls::default() };
            for &action in Action::all() {
                for &input in bindings.of(action) {
                    let name = input.name();
                    assert!(!taken.contains(&&*name), "{name}");
                    assert_eq!(bindings.conflict(action, input), None, "{action} on {name}");
                }
            }
        }
    }
}
