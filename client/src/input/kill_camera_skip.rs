//! Skips the kill camera when the player asks to, or when it is not wanted.

use bevy::prelude::*;

use super::{Actions, FlightInput};
use crate::frame_steps::FrameStep;
use crate::session::{KillCameraPlayer, Overlay};
use crate::settings::{Action, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, skip.in_set(FrameStep::HandleKeys));
}

fn skip(
    actions: Actions,
    (settings, flight_input, overlay): (Res<Settings>, Res<FlightInput>, Res<Overlay>),
    mut kill_camera: ResMut<KillCameraPlayer>,
) {
    let is_asked =
        [Action::Fire, Action::NextAircraft].into_iter().any(|action| actions.began(action));
    let is_wanted = settings.hud.kill_camera && !flight_input.autopilot && !overlay.hides_hud();
    // A trigger that is still being pulled at the moment of death skips nothing.
    if !is_wanted || (is_asked && kill_camera.playing().is_some()) {
        kill_camera.skip();
    }
}
