//! Everything that a key or a button can do, and the default bindings.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tallyho_sim::choice::choose;
use tallyho_sim::named_enum;
use tallyho_sim::object_kinds::Weapon;

/// Declares [`Action`] from the two halves of a table. Between the halves comes one
/// [`Action::Launch`] for each standard [`Weapon`], whose row is taken from `assets/objects.toml`.
macro_rules! actions {
    ($([$($variant:ident = $name:literal, $group:ident, $label:literal, $inputs:expr,)+])+) => {
        actions!(@order $([$($variant)+])+);

        impl Action {
            /// The action's key under `[controls.bindings]` in the settings.
            pub fn name(self) -> &'static str {
                match self {
                    $($(Action::$variant => $name,)+)+
                    Action::Launch(weapon) => weapon.kind().name(),
                }
            }

            pub fn group(self) -> ActionGroup {
                match self {
                    $($(Action::$variant => ActionGroup::$group,)+)+
                    Action::Launch(_) => ActionGroup::Combat,
                }
            }

            /// The action's name in the menus.
            pub fn label(self) -> &'static str {
                match self {
                    $($(Action::$variant => $label,)+)+
                    Action::Launch(weapon) => &weapon.kind().spec().title,
                }
            }

            /// The names of its keys and buttons in the standard layout.
            pub fn standard_inputs(self) -> Vec<&'static str> {
                match self {
                    $($(Action::$variant => $inputs.to_vec(),)+)+
                    Action::Launch(weapon) => {
                        weapon.spec().inputs.iter().map(String::as_str).collect()
                    }
                }
            }
        }
    };
    (@order [$($before:ident)+] [$($after:ident)+]) => {
        /// The order of the variants is the order in the menus and in the settings file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum Action {
            $($before,)+
            Launch(Weapon),
            $($after,)+
        }

        static ALL: LazyLock<Vec<Action>> = LazyLock::new(|| {
            let mut all = vec![$(Action::$before),+];
            all.extend(Weapon::STANDARD.iter().copied().map(Action::Launch));
            all.extend([$(Action::$after),+]);
            all
        });
    };
}

// Each row: variant = stored name, group, label, keys and buttons in the standard layout.
actions! {
    [
        Up = "up", Flying, "Up (direct: stick forward)", ["W", "Up"],
        Down = "down", Flying, "Down (direct: stick back)", ["S", "Down"],
        Left = "left", Flying, "Left", ["A", "Left"],
        Right = "right", Flying, "Right", ["D", "Right"],
        YawLeft = "rudder_left", Flying, "Rudder left", ["Q"],
        YawRight = "rudder_right", Flying, "Rudder right", ["E"],
        Faster = "faster", Flying, "More power", ["R"],
        Slower = "slower", Flying, "Less power", ["F"],
        Boost = "boost", Flying, "Boost", ["Left Shift", "Right Shift", "Pad A", "Stick 4"],
        Brake = "brake", Flying, "Airbrake, wheel brakes", ["Left Ctrl", "Pad LT", "Stick 6"],
        Steering = "steering", Flying, "Change steering", ["M"],
        Fire = "fire", Combat, "Guns", ["Space", "Left button", "Pad RT", "Stick 1"],
    ]
    // `Action::Launch` comes here, once for each standard weapon.
    [
        Special = "special", Combat, "Special weapon", ["3", "Pad RB", "Stick 11"],
        NextTarget = "next_target", Combat, "Next target (hold: my attacker)", ["T", "Pad Y", "Stick 5"],
        Attacker = "attacker", Combat, "Target my attacker", ["Y"],
        Radio = "radio", Combat, "Radio: orders and phrases", ["5", "Pad L3", "Stick 12"],
        Mark = "mark", Combat, "Mark for the team", ["6"],
        Gear = "gear", Combat, "Gear", ["G", "Pad left", "Stick 9"],
        Flaps = "flaps", Combat, "Flaps", ["H", "Pad right", "Stick 10"],
        Rise = "rise", Combat, "Rise (hovering)", ["2", "Pad up"],
        Sink = "sink", Combat, "Sink (hovering)", ["1", "Pad down"],
        NextAircraft = "next_aircraft", Combat, "Change next aircraft", ["N"],
        Padlock = "padlock", View, "Look at the target", ["V", "Pad LB", "Stick 8"],
        Camera = "camera", View, "Change camera", ["C", "Pad Back"],
        LookBack = "look_back", View, "Look back", ["`"],
        LookAround = "look_around", View, "Look around", ["Middle button", "Left Alt"],
        Scoreboard = "scoreboard", View, "Scores", ["Tab"],
        Hud = "hud", View, "Hide the HUD", ["F2"],
        NetworkStats = "figures", View, "Network figures", ["F3"],
        Wireframe = "wireframe", View, "Wireframe", ["F4"],
        Glow = "glow", View, "Glow", ["F6"],
        Shake = "shake", View, "Camera shake", ["F7"],
        Menu = "menu", Game, "Menu", ["Esc", "Pad Start"],
        Help = "help", Game, "Show the keys", ["F1"],
        Chat = "chat", Game, "Chat to all", ["Enter"],
        TeamChat = "team_chat", Game, "Chat to the team", ["U"],
        TimeOfDay = "time_of_day", Game, "Time of day (host)", ["F5"],
        NewLandscape = "new_landscape", Game, "New landscape (host)", ["F9"],
        Freeze = "freeze", Game, "Hold the picture", ["F8"],
        Fullscreen = "fullscreen", Game, "Full screen", ["F11"],
        Screenshot = "screenshot", Game, "Screenshot", ["F12"],
        Quit = "quit", Game, "Quit", ["F10"],
        PreviousPilot = "previous_pilot", Spectating, "Previous pilot", ["Q", "Pad LT"],
        NextPilot = "next_pilot", Spectating, "Next pilot", ["E", "Pad RT"],
        Director = "director", Spectating, "Director", ["Z", "Pad X"],
        FreeCamera = "free_camera", Spectating, "Free camera", ["X", "Pad Y"],
        TakeSeat = "take_seat", Spectating, "Take a seat", ["T", "Pad B"],
        ReplayPause = "replay_pause", Spectating, "Replay: pause", ["Space", "Pad A"],
        ReplayBack = "replay_back", Spectating, "Replay: back 5 s", ["Left", "Pad left"],
        ReplayForward = "replay_forward", Spectating, "Replay: forward 5 s", ["Right", "Pad right"],
        ReplaySlower = "replay_slower", Spectating, "Replay: slower", ["Down", "Pad down"],
        ReplayFaster = "replay_faster", Spectating, "Replay: faster", ["Up", "Pad up"],
        CameraAhead = "camera_ahead", FreeCamera, "Ahead", ["W"],
        CameraBack = "camera_back", FreeCamera, "Back", ["S"],
        CameraLeft = "camera_left", FreeCamera, "Left", ["A"],
        CameraRight = "camera_right", FreeCamera, "Right", ["D"],
        CameraUp = "camera_up", FreeCamera, "Up", ["R"],
        CameraDown = "camera_down", FreeCamera, "Down", ["F"],
        CameraFast = "camera_fast", FreeCamera, "Hurry", ["Left Shift", "Pad RB"],
    ]
}

named_enum! {
    ActionGroup {
        Flying = "Flying",
        Combat = "Combat",
        View = "View",
        Game = "Game",
        Spectating = "Watching",
        FreeCamera = "Free camera",
    }
}

impl ActionGroup {
    /// The groups that work at the same time, for a pilot or for a spectator. Only their bindings
    /// can conflict.
    pub fn active_together(is_spectating: bool) -> [ActionGroup; 4] {
        use ActionGroup::*;
        if is_spectating {
            [Spectating, FreeCamera, View, Game]
        } else {
            [Flying, Combat, View, Game]
        }
    }
}

impl Action {
    /// The special weapons share one action, as an aircraft carries only one of them.
    pub fn launching(weapon: Weapon) -> Action {
        if weapon.is_special() { Action::Special } else { Action::Launch(weapon) }
    }

    pub fn all() -> &'static [Action] {
        &ALL
    }

    /// The action's keys in the classic layout, if they differ from the standard ones.
    pub fn classic_keys(self) -> Option<&'static [&'static str]> {
        Some(match self {
            Action::Up => &["I", "Up"],
            Action::Down => &["K", "Down"],
            Action::Left => &["J", "Left"],
            Action::Right => &["L", "Right"],
            Action::YawLeft => &["H"],
            Action::YawRight => &[";"],
            Action::Faster => &["8"],
            Action::Slower => &["M"],
            Action::Wireframe => &["W", "F4"],
            Action::NewLandscape => &["R", "F9"],
            Action::Flaps => &["F"],
            Action::Steering => &["Q"],
            Action::CameraAhead => &["I"],
            Action::CameraBack => &["K"],
            Action::CameraLeft => &["J"],
            Action::CameraRight => &["L"],
            Action::CameraUp => &["8"],
            Action::CameraDown => &["M"],
            _ => return None,
        })
    }

    /// The action's keys in a browser, if they differ. A page cannot stop Ctrl+W from closing its tab,
    /// and leaves F5, F11 and F12 to the browser.
    pub fn browser_keys(self) -> Option<&'static [&'static str]> {
        Some(match self {
            Action::Brake => &["4"],
            Action::TimeOfDay => &["O"],
            Action::Screenshot => &["P"],
            Action::Fullscreen => &["F10"],
            Action::Quit => &[],
            _ => return None,
        })
    }

    pub fn works_in_menus(self) -> bool {
        matches!(
            self,
            Action::Help
                | Action::NetworkStats
                | Action::Fullscreen
                | Action::Screenshot
                | Action::Quit
        )
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(text: &str) -> Result<Action, String> {
        choose(Action::all(), |action| action.name(), text).map(|index| Action::all()[index])
    }
}

impl TryFrom<String> for Action {
    type Error = String;

    fn try_from(text: String) -> Result<Action, String> {
        text.parse()
    }
}

impl From<Action> for &'static str {
    fn from(action: Action) -> &'static str {
        action.name()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_name_of_its_own_and_is_saved_in_the_order_of_the_menus() {
        assert!(Action::all().is_sorted());
        for &action in Action::all() {
            assert_eq!(action.name().parse(), Ok(action));
        }
    }

    #[test]
    fn a_weapon_is_bound_under_the_name_of_the_object_that_it_launches() {
        assert_eq!("Missile".parse(), Ok(Action::Launch(Weapon::Missile)));
        let error = "flair".parse::<Action>().unwrap_err();
        assert!(error.contains("steering, fire, missile, flare, bomb, "), "{error}");
        assert!(error.ends_with("did you mean \"flare\"?"), "{error}");
    }
}
