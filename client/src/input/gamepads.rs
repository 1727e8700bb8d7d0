//! Hears from gamepads and flight sticks through gilrs, and rumbles the one that was last used.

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

const RUMBLE_MS: u32 = 150;

pub fn plugin(app: &mut App) {
    // The pilot's own tuning takes the place of the library's dead zones.
    match GilrsBuilder::new().with_default_filters(false).set_update_state(false).build() {
        Err(error) => warn!("gamepads and sticks cannot be used: {error}"),
        Ok(gilrs) => {
            app.world_mut()
                .write_message_batch(gilrs.gamepads().map(|(_, device)| plugged(&device)));
            app.insert_resource(Gamepads(SyncCell::new(Backend {
                gilrs,
                in_hand: None,
                rumbling: None,
            })))
            .add_systems(First, listen)
            .add_systems(Update, rumble.in_set(FrameStep::React));
        }
    }
}

#[derive(Resource)]
struct Gamepads(SyncCell<Backend>);

struct Backend {
    gilrs: Gilrs,
    in_hand: Option<GamepadId>,
    /// It stops when it is dropped.
    rumbling: Option<Effect>,
}

fn kind_of(device: &Gamepad) -> DeviceKind {
    let has_face_buttons = device.button_code(Button::South).is_some();
    if has_face_buttons && device.axis_code(Axis::RightStickX).is_some() {
        DeviceKind::Gamepad
    } else {
        DeviceKind::Stick
    }
}

fn plugged(device: &Gamepad) -> DeviceEvent {
    DeviceEvent::Plugged(device.id().into(), kind_of(device), printable(device.name(), 40))
}

fn listen(mut gamepads: ResMut<Gamepads>, mut events: MessageWriter<DeviceEvent>) {
    let Backend { gilrs, in_hand, .. } = gamepads.0.get();
    while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
        gilrs.update(&event);
        let device = gilrs.gamepad(event.id);
        let (number, kind) = (event.id.into(), kind_of(&device));
        events.write_batch(match event.event {
            EventType::Connected => Some(plugged(&device)),
            EventType::Disconnected => Some(DeviceEvent::Unplugged(number)),
            EventType::ButtonChanged(button, depth, code) => {
                *in_hand = Some(event.id);
                input(kind, button, code.into_u32())
                    .map(|input| DeviceEvent::Button(number, input, depth > 0.4))
            }
            EventType::AxisChanged(name, value, code) => {
                axis(kind, name, code.into_u32()).map(|axis| DeviceEvent::Axis(number, axis, value))
            }
            _ => None,
        });
    }
    gilrs.inc();
}

/// A stick's buttons are numbered by the system's code. Linux has two runs of those.
pub(super) fn input(kind: DeviceKind, button: Button, code: u32) -> Option<InputButton> {
    match code & 0xffff {
        _ if kind == DeviceKind::Gamepad || button.is_dpad() => InputButton::pad(button),
        code @ 0x2c0.. => InputButton::stick(code - 0x2c0 + 16),
        code @ 0x120.. => InputButton::stick(code - 0x120),
        code => InputButton::stick(code),
    }
}

/// Linux and HID both number a stick's axes X, Y, Z, three turns, and then the sliders.
pub(super) fn axis(kind: DeviceKind, name: Axis, code: u32) -> Option<u8> {
    let thumbs = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
    match (kind, name) {
        (DeviceKind::Gamepad, _) => {
            thumbs.iter().position(|&thumb| thumb == name).map(|place| place as u8)
        }
        (_, Axis::DPadX | Axis::DPadY) => None,
        _ => Some((code & 0xf) as u8),
    }
}

/// How hard a frame's happenings shake the pilot's hands, from 0 to 1.
pub(super) fn rumble_strength(events: &[ViewEvent], me: Seat) -> f32 {
    let rumble_strength = |event: &ViewEvent| match event {
        ViewEvent::Destroyed(drawn) if drawn.id.seat == me => 1.0,
        ViewEvent::HitTaken { .. } => 0.7,
        ViewEvent::Released(object) if object.owner == Some(me) => 0.45,
        ViewEvent::Fired(bullet) if bullet.shooter.seat == me => 0.2,
        _ => 0.0,
    };
    events.iter().map(rumble_strength).fold(0.0, f32::max)
}

fn rumble(
    view: Res<MatchView>,
    settings: Res<Settings>,
    pressed: Res<PressedButtons>,
    mut gamepads: ResMut<Gamepads>,
) {
    let Backend { gilrs, in_hand, rumbling } = gamepads.0.get();
    let (rumble_strength, is_held) = (
        view.player_seat().map_or(0.0, |me| rumble_strength(&view.live_events, me)),
        pressed.last.is_some_and(|input| !input.is_keyboard_or_mouse()),
    );
    let Some(device) =
        in_hand.filter(|_| rumble_strength > 0.0 && is_held && settings.controls.rumble)
    else {
        return;
    };
    let (magnitude, play_for) =
        ((rumble_strength * f32::from(u16::MAX)) as u16, Ticks::from_ms(RUMBLE_MS));
    let kind = if rumble_strength > 0.5 {
        BaseEffectType::Strong { magnitude }
    } else {
        BaseEffectType::Weak { magnitude }
    };
    let mut effect = EffectBuilder::new();
    effect.add_effect(BaseEffect {
        kind,
        scheduling: Replay { play_for, ..default() },
        ..default()
    });
    // A device without motors refuses.
    let effect = effect.repeat(Repeat::For(play_for)).gamepads(&[device]).finish(gilrs);
    *rumbling = effect.ok().filter(|effect| effect.play().is_ok());
}
