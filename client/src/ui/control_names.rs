//! Puts the player's own keys or buttons into a mission's texts.

use tallyho_language::tr;
use tallyho_sim::events::Control;
use tallyho_sim::object_kinds::Weapon;

use crate::input::{Actions, BEHIND_MORE};
use crate::settings::{Action, Steering};

/// A text that names no known control is left as it is.
pub fn with_controls(text: &str, actions: &Actions, steering: Steering) -> String {
    Control::fill_in(text, |control| name(control, actions, steering))
        .unwrap_or_else(|_| text.to_owned())
}

fn name(control: Control, actions: &Actions, steering: Steering) -> String {
    let key = |action| {
        let is_hidden = actions.uses_touch() && BEHIND_MORE.contains(&action);
        // A line must not break within a key's name.
        let label = actions.label(action).replace(' ', "\u{a0}");
        if is_hidden {
            format!("[{}] [{label}]", tr!("hud-touch-more"))
        } else {
            format!("[{label}]")
        }
    };
    match control {
        Control::Steer if actions.uses_touch() => tr!("control-name-thumb").to_owned(),
        Control::Steer if actions.uses_controller() => tr!("control-name-stick").to_owned(),
        Control::Steer if steering == Steering::Mouse => tr!("control-name-mouse").to_owned(),
        Control::Steer => [Action::Up, Action::Left, Action::Down, Action::Right].map(key).concat(),
        Control::Throttle if actions.uses_controller() => tr!("control-name-throttle").to_owned(),
        Control::Throttle => tr!(
            "control-name-throttle-keys",
            faster = key(Action::Faster),
            slower = key(Action::Slower)
        ),
        Control::Fire => key(Action::Fire),
        Control::Boost => key(Action::Boost),
        Control::Brake => key(Action::Brake),
        Control::Target => key(Action::NextTarget),
        Control::Missile => key(Action::Launch(Weapon::Missile)),
        Control::Flare => key(Action::Launch(Weapon::Flare)),
        Control::Bomb => key(Action::Launch(Weapon::Bomb)),
        Control::Special => key(Action::Special),
        Control::Gear => key(Action::Gear),
        Control::Flaps => key(Action::Flaps),
        Control::Orders => key(Action::Radio),
    }
}
