//! Skips the kill camera when the player asks to, or when it is not wanted.

use bevy::prelude::*;

use super::{Actions, FlightInput};
use crate::frame_steps::FrameStep;
use crate::session::{KillCameraPlayer, Overlay};
use crate::settings::{Action, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, skip_kill_camera.in_set(FrameStep::HandleKeys));
}

fn skip_kill_camera(
    actions: Actions,
    settings: Res<Settings>,
    flight_input: Res<FlightInput>,
    overlay: Res<Overlay>,
    mut kill_camera: ResMut<KillCameraPlayer>,
) {
    let is_skip_pressed = actions.began(Action::Fire) || actions.began(Action::NextAircraft);
    let is_wanted = settings.hud.kill_camera && !flight_input.autopilot && !overlay.hides_hud();
    // A press counts only once the kill camera plays, as the player may be firing as they die.
    if !is_wanted || (is_skip_pressed && kill_camera.playing().is_some()) {
        kill_camera.skip();
    }
}
