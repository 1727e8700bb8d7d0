//! Which keys and buttons do each action: the layout's, with the pilot's changes on top.

use std::mem::discriminant;

use bevy::prelude::*;
use tallyho_sim::named_enum;

use super::{Action, Group, Input};
use crate::settings::{Controls, Settings};

named_enum! {
    Layout {
        Standard = "standard",
        Classic = "classic",
    }
}

named_enum! {
    /// The places that an action has for its inputs. The keys' take mouse buttons too.
    Slot {
        Key = "KEY",
        SecondKey = "OR",
        Pad = "GAMEPAD",
        Stick = "STICK",
    }
}

impl Slot {
    pub fn takes(self, input: Input) -> bool {
        match self {
            Slot::Key | Slot::SecondKey => input.is_on_the_desk(),
            Slot::Pad => matches!(input, Input::Pad(_)),
            Slot::Stick => matches!(input, Input::Stick(_)),
        }
    }
}

#[derive(Resource)]
pub struct Bindings {
    /// In the order of the actions.
    inputs: Vec<Vec<Input>>,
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
                names.iter().map(|name| name.parse::<Input>().expect("layouts name real keys")),
            )
        };
        let of_layout = |action: Action| {
            let standard = parsed(action.about().inputs);
            match action.classic_keys().filter(|_| controls.layout == Layout::Classic) {
                Some(keys) => parsed(keys)
                    .into_iter()
                    .chain(standard.into_iter().filter(|input| !input.is_on_the_desk()))
                    .collect(),
                None => standard,
            }
        };
        let inputs = Action::ALL.iter().map(|action| {
            controls.bindings.get(action).cloned().unwrap_or_else(|| of_layout(*action))
        });
        Bindings { inputs: inputs.collect(), made_from: controls.clone() }
    }

    pub fn of(&self, action: Action) -> &[Input] {
        &self.inputs[action as usize]
    }

    pub fn in_slot(&self, action: Action, slot: Slot) -> Option<Input> {
        self.of(action)
            .iter()
            .copied()
            .filter(|&input| slot.takes(input))
            .nth(usize::from(slot == Slot::SecondKey))
    }

    /// An action's inputs once a slot has been filled or emptied.
    pub fn rebound(&self, action: Action, slot: Slot, new: Option<Input>) -> Vec<Input> {
        let input = |&one: &Slot| {
            if one == slot {
                new
            } else {
                self.in_slot(action, one).filter(|&old| Some(old) != new)
            }
        };
        Slot::ALL.iter().filter_map(input).collect()
    }

    /// Another action that this input also does.
    pub fn conflict(&self, action: Action, input: Input) -> Option<Action> {
        let meets = |other: Action| {
            [false, true]
                .map(Group::heard)
                .iter()
                .any(|groups| [action, other].iter().all(|one| groups.contains(&one.about().group)))
        };
        Action::ALL
            .iter()
            .copied()
            .find(|&other| other != action && meets(other) && self.of(other).contains(&input))
    }

    /// What the pilot sees printed on it.
    pub fn label(&self, input: Input) -> String {
        self.made_from.key_caps.get(&input).map_or_else(|| input.name(), char::to_string)
    }

    /// The label of the action's input that is most like `held`.
    pub fn label_like(&self, action: Action, held: Option<Input>) -> String {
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
