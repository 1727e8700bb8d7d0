//! Polls the gamepads and flight sticks, and rumbles the one that was last used.

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_devices::Hardware;
use tallyho_sim::ids::Seat;

use super::PressedButtons;
use super::devices::HardwareMessage;
use crate::frame_steps::FrameStep;
use crate::session::MatchView;
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    match Hardware::open() {
        Ok(hardware) => {
            app.insert_non_send(hardware)
                .add_systems(First, poll)
                .add_systems(Update, rumble.in_set(FrameStep::React));
        }
        Err(error) => warn!("gamepads and sticks cannot be used: {error}"),
    }
}

fn poll(mut hardware: NonSendMut<Hardware>, mut messages: MessageWriter<HardwareMessage>) {
    messages.write_batch(hardware.poll().into_iter().map(HardwareMessage));
}

fn rumble(
    view: Res<MatchView>,
    settings: Res<Settings>,
    pressed: Res<PressedButtons>,
    mut hardware: NonSendMut<Hardware>,
) {
    let Some(seat) = view.player_seat() else { return };
    let strength = rumble_strength(&view.live_events, seat);
    let is_in_hand = pressed.last.is_some_and(|button| !button.is_keyboard_or_mouse());
    if strength > 0.0 && is_in_hand && settings.controls.rumble {
        hardware.rumble(strength);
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
