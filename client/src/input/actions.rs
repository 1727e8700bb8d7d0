//! What a pilot can do, and the keys and buttons that do it unless they are rebound.

use tallyho_sim::named_enum;

named_enum! {
    #[derive(PartialOrd, Ord)]
    Action {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        YawLeft = "rudder_left",
        YawRight = "rudder_right",
        Faster = "faster",
        Slower = "slower",
        Boost = "boost",
        Brake = "brake",
        Steering = "steering",
        Fire = "fire",
        Missile = "missile",
        Flare = "flare",
        Bomb = "bomb",
        NextTarget = "next_target",
        Attacker = "attacker",
        Gear = "gear",
        Flaps = "flaps",
        Rise = "rise",
        Sink = "sink",
        NextAircraft = "next_aircraft",
        Padlock = "padlock",
        Camera = "camera",
        LookBack = "look_back",
        LookAround = "look_around",
        Scoreboard = "scoreboard",
        Hud = "hud",
        Figures = "figures",
        Wireframe = "wireframe",
        Glow = "glow",
        Shake = "shake",
        Menu = "menu",
        Help = "help",
        Chat = "chat",
        TeamChat = "team_chat",
        TimeOfDay = "time_of_day",
        NewLandscape = "new_landscape",
        Freeze = "freeze",
        Fullscreen = "fullscreen",
        Screenshot = "screenshot",
        Quit = "quit",
        PreviousPilot = "previous_pilot",
        NextPilot = "next_pilot",
        Director = "director",
        FreeCamera = "free_camera",
        TakeSeat = "take_seat",
        Pause = "replay_pause",
        Back = "replay_back",
        Forward = "replay_forward",
        SlowMotion = "replay_slower",
        FastForward = "replay_faster",
        RoamAhead = "camera_ahead",
        RoamBack = "camera_back",
        RoamLeft = "camera_left",
        RoamRight = "camera_right",
        RoamUp = "camera_up",
        RoamDown = "camera_down",
        RoamFast = "camera_fast",
    }
}

named_enum! {
    Group {
        Flying = "Flying",
        Fighting = "Combat",
        Looking = "View",
        Game = "Game",
        Watching = "Watching",
        Roaming = "Free camera",
    }
}

impl Group {
    /// Those that are heard together, with a seat or without. Only they can conflict.
    pub fn heard(is_watching: bool) -> [Group; 4] {
        let [first, second] = if is_watching {
            [Group::Watching, Group::Roaming]
        } else {
            [Group::Flying, Group::Fighting]
        };
        [first, second, Group::Looking, Group::Game]
    }
}

pub struct About {
    pub group: Group,
    pub words: &'static str,
    /// In the standard layout.
    pub inputs: &'static [&'static str],
}

impl Action {
    pub fn about(self) -> About {
        use Group::*;
        let (group, words, inputs): (_, _, &[_]) = match self {
            Action::Up => (Flying, "Up (direct: stick forward)", &["W", "Up"]),
            Action::Down => (Flying, "Down (direct: stick back)", &["S", "Down"]),
            Action::Left => (Flying, "Left", &["A", "Left"]),
            Action::Right => (Flying, "Right", &["D", "Right"]),
            Action::YawLeft => (Flying, "Rudder left", &["Q"]),
            Action::YawRight => (Flying, "Rudder right", &["E"]),
            Action::Faster => (Flying, "More power", &["R"]),
            Action::Slower => (Flying, "Less power", &["F"]),
            Action::Boost => (Flying, "Boost", &["Left Shift", "Right Shift", "Pad A", "Stick 4"]),
            Action::Brake => {
                (Flying, "Airbrake, wheel brakes", &["Left Ctrl", "Pad LT", "Stick 6"])
            }
            Action::Steering => (Flying, "Change steering", &["M"]),
            Action::Fire => (Fighting, "Guns", &["Space", "Left button", "Pad RT", "Stick 1"]),
            Action::Missile => (Fighting, "Missile", &["X", "Right button", "Pad B", "Stick 2"]),
            Action::Flare => (Fighting, "Flare", &["Z", "Pad X", "Stick 3"]),
            Action::Bomb => (Fighting, "Bomb", &["B", "Pad RB", "Stick 7"]),
            Action::NextTarget => (Fighting, "Next target", &["T", "Pad Y", "Stick 5"]),
            Action::Attacker => (Fighting, "Target my attacker", &["Y", "Pad L3"]),
            Action::Gear => (Fighting, "Gear", &["G", "Pad left", "Stick 9"]),
            Action::Flaps => (Fighting, "Flaps", &["H", "Pad right", "Stick 10"]),
            Action::Rise => (Fighting, "Rise (hovering)", &["2", "Pad up"]),
            Action::Sink => (Fighting, "Sink (hovering)", &["1", "Pad down"]),
            Action::NextAircraft => (Fighting, "Change next aircraft", &["N"]),
            Action::Padlock => (Looking, "Look at the target", &["V", "Pad LB", "Stick 8"]),
            Action::Camera => (Looking, "Change camera", &["C", "Pad R3"]),
            Action::LookBack => (Looking, "Look back", &["`"]),
            Action::LookAround => (Looking, "Look around", &["Middle button", "Left Alt"]),
            Action::Scoreboard => (Looking, "Scores", &["Tab", "Pad Back"]),
            Action::Hud => (Looking, "Hide the HUD", &["F2"]),
            Action::Figures => (Looking, "Network figures", &["F3"]),
            Action::Wireframe => (Looking, "Wireframe", &["F4"]),
            Action::Glow => (Looking, "Glow", &["F6"]),
            Action::Shake => (Looking, "Camera shake", &["F7"]),
            Action::Menu => (Game, "Menu", &["Esc", "Pad Start"]),
            Action::Help => (Game, "Show the keys", &["F1"]),
            Action::Chat => (Game, "Chat to all", &["Enter"]),
            Action::TeamChat => (Game, "Chat to the team", &["U"]),
            Action::TimeOfDay => (Game, "Time of day (host)", &["F5"]),
            Action::NewLandscape => (Game, "New landscape (host)", &["F9"]),
            Action::Freeze => (Game, "Hold the picture", &["F8"]),
            Action::Fullscreen => (Game, "Full screen", &["F11"]),
            Action::Screenshot => (Game, "Screenshot", &["F12"]),
            Action::Quit => (Game, "Quit", &["F10"]),
            Action::PreviousPilot => (Watching, "Previous pilot", &["Q", "Pad LT"]),
            Action::NextPilot => (Watching, "Next pilot", &["E", "Pad RT"]),
            Action::Director => (Watching, "Director", &["Z", "Pad X"]),
            Action::FreeCamera => (Watching, "Free camera", &["X", "Pad Y"]),
            Action::TakeSeat => (Watching, "Take a seat", &["T", "Pad B"]),
            Action::Pause => (Watching, "Replay: pause", &["Space", "Pad A"]),
            Action::Back => (Watching, "Replay: back 5 s", &["Left", "Pad left"]),
            Action::Forward => (Watching, "Replay: forward 5 s", &["Right", "Pad right"]),
            Action::SlowMotion => (Watching, "Replay: slower", &["Down", "Pad down"]),
            Action::FastForward => (Watching, "Replay: faster", &["Up", "Pad up"]),
            Action::RoamAhead => (Roaming, "Ahead", &["W"]),
            Action::RoamBack => (Roaming, "Back", &["S"]),
            Action::RoamLeft => (Roaming, "Left", &["A"]),
            Action::RoamRight => (Roaming, "Right", &["D"]),
            Action::RoamUp => (Roaming, "Up", &["R"]),
            Action::RoamDown => (Roaming, "Down", &["F"]),
            Action::RoamFast => (Roaming, "Hurry", &["Left Shift", "Pad RB"]),
        };
        About { group, words, inputs }
    }

    /// Its keys in the classic layout, where they differ.
    pub(super) fn classic_keys(self) -> Option<&'static [&'static str]> {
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
            Action::RoamAhead => &["I"],
            Action::RoamBack => &["K"],
            Action::RoamLeft => &["J"],
            Action::RoamRight => &["L"],
            Action::RoamUp => &["8"],
            Action::RoamDown => &["M"],
            _ => return None,
        })
    }

    pub(super) fn works_in_menus(self) -> bool {
        matches!(
            self,
            Action::Help | Action::Figures | Action::Fullscreen | Action::Screenshot | Action::Quit
        )
    }
}
