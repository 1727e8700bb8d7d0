//! Which keys and buttons do each action: the layout's, with the pilot's changes on top.

use std::collections::BTreeMap;
use std::mem::discriminant;

use bevy::prelude::*;
use tallyho_sim::named_enum;

use crate::settings::{Action, ActionGroup, Controls, InputButton, KeyLayout, Settings};

named_enum! {
    /// The places that an action has for its inputs. The keys' take mouse buttons too.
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
            BindingSlot::Stick => matches!(input, InputButton::Stick(_)),
        }
    }
}

#[derive(Resource)]
pub struct Bindings {
    inputs: BTreeMap<Action, Vec<InputButton>>,
    made_from: Controls,
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings::new(&Controls::default())
    }
}

impl Bindings {
    pub fn new(controls: &Controls) -> Bindings {
        let parsed = |names: &[&str]| {
            Vec::from_iter(
                names
                    .iter()
                    .map(|name| name.parse::<InputButton>().expect("layouts name real keys")),
            )
        };
        let of_layout = |action: Action| {
            let standard = parsed(&action.standard_inputs());
            match action.classic_keys().filter(|_| controls.layout == KeyLayout::Classic) {
                Some(keys) => parsed(keys)
                    .into_iter()
                    .chain(standard.into_iter().filter(|input| !input.is_keyboard_or_mouse()))
                    .collect(),
                None => standard,
            }
        };
        let inputs = Action::all().iter().map(|&action| {
            let rebound = controls.bindings.get(&action).cloned();
            (action, rebound.unwrap_or_else(|| of_layout(action)))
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
        let input = |&one: &BindingSlot| {
            if one == slot {
                new
            } else {
                self.in_slot(action, one).filter(|&old| Some(old) != new)
            }
        };
        BindingSlot::ALL.iter().filter_map(input).collect()
    }

    /// Another action that this input also does.
    pub fn conflict(&self, action: Action, input: InputButton) -> Option<Action> {
        let meets = |other: Action| {
            [false, true]
                .map(ActionGroup::active_together)
                .iter()
                .any(|groups| [action, other].iter().all(|one| groups.contains(&one.group())))
        };
        Action::all()
            .iter()
            .copied()
            .find(|&other| other != action && meets(other) && self.of(other).contains(&input))
    }

    /// What the pilot sees printed on it.
    pub fn label(&self, input: InputButton) -> String {
        self.made_from.key_caps.get(&input).map_or_else(|| input.name(), char::to_string)
    }

    /// The label of the action's input that is most like `held`.
    pub fn label_like(&self, action: Action, held: Option<InputButton>) -> String {
        let inputs = self.of(action);
        let alike = inputs
            .iter()
            .find(|input| Some(discriminant(*input)) == held.as_ref().map(discriminant));
        alike.or(inputs.first()).map_or("(no key)".to_owned(), |&input| self.label(input))
    }
}

pub(super) fn follow_settings(settings: Res<Settings>, mut bindings: ResMut<Bindings>) {
    if bindings.made_from != settings.controls {
        *bindings = Bindings::new(&settings.controls);
    }
}
