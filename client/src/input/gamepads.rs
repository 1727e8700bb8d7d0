//! Reads gamepads and flight sticks through gilrs, and rumbles the one that was last used.
//!
//! Bevy's own gilrs plugin is disabled. It knows buttons and axes only by a gamepad's names, and a
//! flight stick's must be told apart by their raw codes.

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder};
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::ids::Seat;
use tallyho_sim::text::printable;

use super::PressedButtons;
use super::devices::DeviceEvent;
use crate::frame_steps::FrameStep;
use crate::session::MatchView;
use crate::settings::{DeviceKind, InputButton, Settings};

const MAX_NAME_CHARS: usize = 40;
/// An analogue trigger counts as pressed beyond this share of its travel.
const PRESS_THRESHOLD: f32 = 0.4;
const RUMBLE_MS: u32 = 150;
/// A rumble that is stronger than this uses the heavy motor.
const STRONG_RUMBLE: f32 = 0.5;

pub fn plugin(app: &mut App) {
    // The default filters are off, because the player's own tuning replaces their dead zones.
    let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
    let gilrs = match gilrs {
        Ok(gilrs) => gilrs,
        Err(error) => {
            warn!("gamepads and sticks cannot be used: {error}");
            return;
        }
    };
    app.world_mut().write_message_batch(gilrs.gamepads().map(|(_, device)| plugged(&device)));
    let backend = Backend { gilrs, last_used: None, effect: None };
    app.insert_resource(Gamepads(SyncCell::new(backend)))
        .add_systems(First, poll_gilrs)
        .add_systems(Update, rumble.in_set(FrameStep::React));
}

/// A resource must be `Sync`, and gilrs is not. `SyncCell` makes it so by allowing only `&mut`.
#[derive(Resource)]
struct Gamepads(SyncCell<Backend>);

struct Backend {
    gilrs: Gilrs,
    last_used: Option<GamepadId>,
    /// The current rumble, which stops when it is dropped.
    effect: Option<Effect>,
}

impl Backend {
    fn rumble(&mut self, strength: f32) {
        let Some(device) = self.last_used else { return };
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let kind = if strength > STRONG_RUMBLE {
            BaseEffectType::Strong { magnitude }
        } else {
            BaseEffectType::Weak { magnitude }
        };
        let play_for = Ticks::from_ms(RUMBLE_MS);
        let scheduling = Replay { play_for, ..default() };
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect { kind, scheduling, ..default() })
            .repeat(Repeat::For(play_for))
            .gamepads(&[device])
            .finish(&mut self.gilrs);
        // This fails for a device without motors.
        self.effect = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn poll_gilrs(mut gamepads: ResMut<Gamepads>, mut events: MessageWriter<DeviceEvent>) {
    let Backend { gilrs, last_used, .. } = gamepads.0.get();
    while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
        gilrs.update(&event);
        if matches!(event.event, EventType::ButtonChanged(..)) {
            *last_used = Some(event.id);
        }
        events.write_batch(translate(event.event, &gilrs.gamepad(event.id)));
    }
    gilrs.inc();
}

fn translate(event: EventType, device: &Gamepad) -> Option<DeviceEvent> {
    let id = device.id().into();
    match event {
        EventType::Connected => Some(plugged(device)),
        EventType::Disconnected => Some(DeviceEvent::Unplugged { id }),
        EventType::ButtonChanged(name, travel, code) => {
            let button = input_button(kind_of(device), name, code.into_u32())?;
            Some(DeviceEvent::Button { button, is_down: travel > PRESS_THRESHOLD })
        }
        EventType::AxisChanged(name, value, code) => {
            let axis = axis_index(kind_of(device), name, code.into_u32())?;
            Some(DeviceEvent::Axis { id, axis, value })
        }
        _ => None,
    }
}

fn plugged(device: &Gamepad) -> DeviceEvent {
    DeviceEvent::Plugged {
        id: device.id().into(),
        kind: kind_of(device),
        name: printable(device.name(), MAX_NAME_CHARS),
    }
}

fn kind_of(device: &Gamepad) -> DeviceKind {
    let has_face_buttons = device.button_code(Button::South).is_some();
    if has_face_buttons && device.axis_code(Axis::RightStickX).is_some() {
        DeviceKind::Gamepad
    } else {
        DeviceKind::Stick
    }
}

/// A flight stick's buttons are numbered by their raw codes. Linux has two ranges of those: 16 from
/// `BTN_TRIGGER` (0x120), and the rest from `BTN_TRIGGER_HAPPY` (0x2c0).
pub(super) fn input_button(kind: DeviceKind, button: Button, code: u32) -> Option<InputButton> {
    if kind == DeviceKind::Gamepad || button.is_dpad() {
        return InputButton::pad(button);
    }
    match code & 0xffff {
        code @ 0x2c0.. => InputButton::stick(code - 0x2c0 + 16),
        code @ 0x120.. => InputButton::stick(code - 0x120),
        code => InputButton::stick(code),
    }
}

/// Linux and HID both number a flight stick's axes X, Y, Z, three rotations, and then the sliders.
pub(super) fn axis_index(kind: DeviceKind, name: Axis, code: u32) -> Option<u8> {
    let pad_axes = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
    match (kind, name) {
        (DeviceKind::Gamepad, _) => {
            pad_axes.iter().position(|&axis| axis == name).map(|index| index as u8)
        }
        (_, Axis::DPadX | Axis::DPadY) => None,
        _ => Some((code & 0xf) as u8),
    }
}

fn rumble(
    view: Res<MatchView>,
    settings: Res<Settings>,
    pressed: Res<PressedButtons>,
    mut gamepads: ResMut<Gamepads>,
) {
    let Some(seat) = view.player_seat() else { return };
    let strength = rumble_strength(&view.live_events, seat);
    let is_in_hand = pressed.last.is_some_and(|button| !button.is_keyboard_or_mouse());
    if strength > 0.0 && is_in_hand && settings.controls.rumble {
        gamepads.0.get().rumble(strength);
    }
}

/// How hard a frame's events rumble for the player in `seat`, from 0 to 1.
pub(super) fn rumble_strength(events: &[ViewEvent], seat: Seat) -> f32 {
    let strength = |event: &ViewEvent| match event {
        ViewEvent::Destroyed(aircraft) if aircraft.id.seat == seat => 1.0,
        ViewEvent::HitTaken { .. } => 0.7,
        ViewEvent::Released(object) if object.owner == Some(seat) => 0.45,
        ViewEvent::Fired(bullet) if bullet.shooter.seat == seat => 0.2,
        _ => 0.0,
    };
    events.iter().map(strength).fold(0.0, f32::max)
}
