//! What a pilot can do, and the keys and buttons for it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NoseDown,
    NoseUp,
    RollLeft,
    RollRight,
    YawLeft,
    YawRight,
    Fire,
    Boost,
    Faster,
    Slower,
    Steering,
    Camera,
    LookBack,
    LookAround,
    Scoreboard,
    Help,
    Hud,
    Figures,
    Wireframe,
    TimeOfDay,
    Glow,
    Shake,
    Freeze,
    Quit,
    Screenshot,
    Release,
}

pub struct Binding {
    action: Action,
    /// By place on the keyboard, whatever its layout.
    keys: &'static [KeyCode],
    button: Option<MouseButton>,
    /// For the help screen: the keys and what they do. Empty if the line before covers it.
    pub help: [&'static str; 2],
}

const fn bind(action: Action, keys: &'static [KeyCode], help: [&'static str; 2]) -> Binding {
    Binding { action, keys, button: None, help }
}

pub const BINDINGS: &[Binding] = {
    use Action::*;
    use KeyCode::*;
    &[
        Binding {
            button: Some(MouseButton::Left),
            ..bind(Fire, &[Space], ["Left button, Space", "fire"])
        },
        bind(Boost, &[ShiftLeft, ShiftRight], ["Shift", "boost"]),
        bind(NoseDown, &[KeyW, ArrowUp], ["W S, ↑ ↓", "nose down, up"]),
        bind(NoseUp, &[KeyS, ArrowDown], [""; 2]),
        bind(RollLeft, &[KeyA, ArrowLeft], ["A D, ← →", "roll"]),
        bind(RollRight, &[KeyD, ArrowRight], [""; 2]),
        bind(YawLeft, &[KeyQ], ["Q E", "rudder"]),
        bind(YawRight, &[KeyE], [""; 2]),
        bind(Faster, &[KeyR], ["R F, wheel", "throttle"]),
        bind(Slower, &[KeyF], [""; 2]),
        bind(Steering, &[KeyM], ["M", "mouse aim or keys alone"]),
        bind(Camera, &[KeyC], ["C", "chase, cockpit or orbit view"]),
        bind(LookBack, &[KeyB], ["B", "look back"]),
        Binding {
            button: Some(MouseButton::Right),
            ..bind(LookAround, &[KeyV], ["Right button, V", "look around"])
        },
        bind(Scoreboard, &[Tab], ["Tab", "scores"]),
        bind(Action::Help, &[F1], ["F1", "these keys"]),
        bind(Hud, &[F2], ["F2", "hide the HUD"]),
        bind(Figures, &[F3], ["F3", "network and frame figures"]),
        bind(Wireframe, &[F4], ["F4", "wireframe ground"]),
        bind(TimeOfDay, &[F5], ["F5", "time of day (solo)"]),
        bind(Glow, &[F6], ["F6", "glow"]),
        bind(Shake, &[F7], ["F7", "camera shake"]),
        bind(Freeze, &[F8], ["F8", "hold the picture"]),
        bind(Screenshot, &[F12], ["F12", "screenshot"]),
        bind(Release, &[Escape], ["Esc", "free the mouse"]),
        bind(Quit, &[F10], ["F10", "quit"]),
    ]
};

#[derive(SystemParam)]
pub struct Actions<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    buttons: Res<'w, ButtonInput<MouseButton>>,
}

impl Actions<'_> {
    pub fn began(&self, action: Action) -> bool {
        bound(action).any(|Binding { keys, button, .. }| {
            self.keys.any_just_pressed(keys.iter().copied())
                || self.buttons.any_just_pressed(*button)
        })
    }

    /// A tap that began and ended between two frames counts for one.
    pub fn held(&self, action: Action) -> bool {
        self.began(action)
            || bound(action).any(|Binding { keys, button, .. }| {
                self.keys.any_pressed(keys.iter().copied()) || self.buttons.any_pressed(*button)
            })
    }

    /// -1, 0 or 1.
    pub fn axis(&self, less: Action, more: Action) -> f64 {
        f64::from(i8::from(self.held(more)) - i8::from(self.held(less)))
    }
}

fn bound(action: Action) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.action == action)
}
