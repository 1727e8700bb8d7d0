//! Everything that a key or a button can do, and the default bindings.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tallyho_language::{tr, translated};
use tallyho_sim::choice::choose;
use tallyho_sim::object_kinds::Weapon;

/// Declares [`Action`] from the two halves of a table. Between the halves comes one
/// [`Action::Launch`] for each standard [`Weapon`], whose row is taken from `assets/objects.toml`.
macro_rules! actions {
    ($([$($variant:ident = $name:literal, $group:ident, $label:expr, $inputs:expr,)+])+) => {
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
            pub fn label(self) -> String {
                match self {
                    $($(Action::$variant => $label.to_owned(),)+)+
                    Action::Launch(weapon) => translated(&weapon.kind().spec().title),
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
        Up = "up", Flying, tr!("action-up"), ["W", "Up"],
        Down = "down", Flying, tr!("action-down"), ["S", "Down"],
        Left = "left", Flying, tr!("action-left"), ["A", "Left"],
        Right = "right", Flying, tr!("action-right"), ["D", "Right"],
        YawLeft = "rudder_left", Flying, tr!("action-rudder-left"), ["Q"],
        YawRight = "rudder_right", Flying, tr!("action-rudder-right"), ["E"],
        Faster = "faster", Flying, tr!("action-faster"), ["R"],
        Slower = "slower", Flying, tr!("action-slower"), ["F"],
        Boost = "boost", Flying, tr!("action-boost"), ["Left Shift", "Right Shift", "Pad A", "Stick 4"],
        Brake = "brake", Flying, tr!("action-brake"), ["Left Ctrl", "Pad LT", "Stick 6"],
        Steering = "steering", Flying, tr!("action-steering"), ["M"],
        Fire = "fire", Combat, tr!("action-fire"), ["Space", "Left button", "Pad RT", "Stick 1"],
    ]
    // `Action::Launch` comes here, once for each standard weapon.
    [
        Special = "special", Combat, tr!("action-special"), ["3", "Pad RB", "Stick 11"],
        NextTarget = "next_target", Combat, tr!("action-next-target"), ["T", "Pad Y", "Stick 5"],
        Attacker = "attacker", Combat, tr!("action-attacker"), ["Y"],
        Radio = "radio", Combat, tr!("action-radio"), ["5", "Pad L3", "Stick 12"],
        Mark = "mark", Combat, tr!("action-mark"), ["6"],
        Gear = "gear", Combat, tr!("action-gear"), ["G", "Pad left", "Stick 9"],
        Flaps = "flaps", Combat, tr!("action-flaps"), ["H", "Pad right", "Stick 10"],
        Rise = "rise", Combat, tr!("action-rise"), ["2", "Pad up"],
        Sink = "sink", Combat, tr!("action-sink"), ["1", "Pad down"],
        NextAircraft = "next_aircraft", Combat, tr!("action-next-aircraft"), ["N"],
        Padlock = "padlock", View, tr!("action-padlock"), ["V", "Pad LB", "Stick 8"],
        Camera = "camera", View, tr!("action-camera"), ["C", "Pad Back"],
        LookBack = "look_back", View, tr!("action-look-back"), ["`"],
        LookAround = "look_around", View, tr!("action-look-around"), ["Middle button", "Left Alt"],
        Scoreboard = "scoreboard", View, tr!("action-scoreboard"), ["Tab"],
        Hud = "hud", View, tr!("action-hud"), ["F2"],
        NetworkStats = "figures", View, tr!("action-figures"), ["F3"],
        Wireframe = "wireframe", View, tr!("action-wireframe"), ["F4"],
        Glow = "glow", View, tr!("action-glow"), ["F6"],
        Shake = "shake", View, tr!("action-shake"), ["F7"],
        Menu = "menu", Game, tr!("action-menu"), ["Esc", "Pad Start"],
        Help = "help", Game, tr!("action-help"), ["F1"],
        Chat = "chat", Game, tr!("action-chat"), ["Enter"],
        TeamChat = "team_chat", Game, tr!("action-team-chat"), ["U"],
        TimeOfDay = "time_of_day", Game, tr!("action-time-of-day"), ["F5"],
        NewLandscape = "new_landscape", Game, tr!("action-new-landscape"), ["F9"],
        Freeze = "freeze", Game, tr!("action-freeze"), ["F8"],
        Fullscreen = "fullscreen", Game, tr!("action-fullscreen"), ["F11"],
        Screenshot = "screenshot", Game, tr!("action-screenshot"), ["F12"],
        Quit = "quit", Game, tr!("action-quit"), ["F10"],
        PreviousPilot = "previous_pilot", Spectating, tr!("action-previous-pilot"), ["Q", "Pad LT"],
        NextPilot = "next_pilot", Spectating, tr!("action-next-pilot"), ["E", "Pad RT"],
        Director = "director", Spectating, tr!("action-director"), ["Z", "Pad X"],
        FreeCamera = "free_camera", Spectating, tr!("action-free-camera"), ["X", "Pad Y"],
        TakeSeat = "take_seat", Spectating, tr!("action-take-seat"), ["T", "Pad B"],
        ReplayPause = "replay_pause", Spectating, tr!("action-replay-pause"), ["Space", "Pad A"],
        ReplayBack = "replay_back", Spectating, tr!("action-replay-back"), ["Left", "Pad left"],
        ReplayForward = "replay_forward", Spectating, tr!("action-replay-forward"), ["Right", "Pad right"],
        ReplaySlower = "replay_slower", Spectating, tr!("action-replay-slower"), ["Down", "Pad down"],
        ReplayFaster = "replay_faster", Spectating, tr!("action-replay-faster"), ["Up", "Pad up"],
        CameraAhead = "camera_ahead", FreeCamera, tr!("action-camera-ahead"), ["W"],
        CameraBack = "camera_back", FreeCamera, tr!("action-camera-back"), ["S"],
        CameraLeft = "camera_left", FreeCamera, tr!("action-camera-left"), ["A"],
        CameraRight = "camera_right", FreeCamera, tr!("action-camera-right"), ["D"],
        CameraUp = "camera_up", FreeCamera, tr!("action-camera-up"), ["R"],
        CameraDown = "camera_down", FreeCamera, tr!("action-camera-down"), ["F"],
        CameraFast = "camera_fast", FreeCamera, tr!("action-camera-fast"), ["Left Shift", "Pad RB"],
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionGroup {
    Flying,
    Combat,
    View,
    Game,
    Spectating,
    FreeCamera,
}

impl ActionGroup {
    pub const ALL: &[ActionGroup] = {
        use ActionGroup::*;
        &[Flying, Combat, View, Game, Spectating, FreeCamera]
    };

    pub fn title(self) -> &'static str {
        match self {
            ActionGroup::Flying => tr!("action-group-flying"),
            ActionGroup::Combat => tr!("action-group-combat"),
            ActionGroup::View => tr!("action-group-view"),
            ActionGroup::Game => tr!("action-group-game"),
            ActionGroup::Spectating => tr!("action-group-watching"),
            ActionGroup::FreeCamera => tr!("action-group-free-camera"),
        }
    }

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

impl fmt::Display for ActionGroup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.title())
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

    /// The action's keys on a Mac, if they differ. It takes Control with the arrows or the space bar,
    /// and F11, for itself, and quits on Command+Q.
    pub fn mac_keys(self) -> Option<&'static [&'static str]> {
        Some(match self {
            Action::Brake => &["4"],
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
