//! Hands each frame's input to the pilot's thread, which runs the netcode at the tick rate.
//!
//! The game sends no packet itself. It sets an [`InputSource`], which the thread reads at every
//! tick: the player's [`Intent`], or a substitute while the player is not at the controls.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_protocol::CameraPose;

use super::control_inputs::ControlInputs;
use super::{Actions, FlightInput, InputNotice, NextAircraft, SelectedTarget};
use crate::frame_steps::FrameStep;
use crate::session::{
    KillCameraPlayer, MatchView, Overlay, Session, TerrainLoading, round_changed,
};
use crate::settings::{Action, Settings, Steering};

/// An intent expires, so that the last keys do not stay held if frames stop, as they may for a
/// hidden window.
const INTENT_LIFETIME: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>().add_systems(
        Update,
        (
            forget_aircraft.run_if(round_changed).in_set(FrameStep::Reset),
            cycle_steering_mode.in_set(FrameStep::HandleKeys),
            (log_end_of_spawn_protection, send_input_source).in_set(FrameStep::Steer),
        ),
    );
}

/// Where the camera was in the last frame, which decides what the server sends to a spectator.
/// `camera` writes it.
#[derive(Resource, Default)]
pub struct Viewpoint {
    pub position: DVec3,
    pub direction: DVec3,
}

fn send_input_source(
    inputs: ControlInputs,
    interruptions: Interruptions,
    view: Res<MatchView>,
    session: Res<Session>,
    selected: Res<SelectedTarget>,
    mut flight_input: ResMut<FlightInput>,
) {
    let has_focus = inputs.actions.pressed.focused;
    let substitute = interruptions.substitute(&view, flight_input.autopilot, has_focus);

    // The usual case: the player is in the air and at the controls.
    if substitute.is_none()
        && view.is_flying()
        && let Some(own) = view.own()
        && let Some(handle) = session.handle()
    {
        let intent = flight_input.intent(&inputs, own, view.delta_seconds.into());
        let intent = Intent { target: selected.target, ..intent };
        handle.set_input_source_for(INTENT_LIFETIME, InputSource::Person(intent));
        return;
    }

    // The camera follows the steering mode, so a pause keeps the mode and the camera stays put.
    if !(view.is_paused() && view.is_flying()) {
        flight_input.steering = None;
    }
    if let Some(handle) = session.handle() {
        // With no substitute, the player is present but has no aircraft to steer.
        let neutral = InputSource::Person(Intent { idle: flight_input.is_idle(), ..default() });
        handle.set_input_source(substitute.unwrap_or(neutral));
    }
}

/// The state that can keep the player from the controls, as one system parameter.
#[derive(SystemParam)]
struct Interruptions<'w> {
    loading: Res<'w, TerrainLoading>,
    overlay: Res<'w, Overlay>,
    kill_camera: Res<'w, KillCameraPlayer>,
    next_aircraft: Res<'w, NextAircraft>,
    viewpoint: Res<'w, Viewpoint>,
}

impl Interruptions<'_> {
    /// The source to use instead of the player's intent, if any. The first matching reason wins.
    fn substitute(
        &self,
        view: &MatchView,
        autopilot: bool,
        has_focus: bool,
    ) -> Option<InputSource> {
        if view.is_spectating() {
            let pose = CameraPose::new(self.viewpoint.position, self.viewpoint.direction);
            return Some(InputSource::Watching(pose));
        }
        // A briefing holds the aircraft as loading does, for as long as the server protects it.
        let is_briefed = *self.overlay == Overlay::Briefing
            && view.waiting().is_none()
            && view.own().is_none_or(|own| own.protected);
        if !self.loading.is_done || is_briefed {
            return Some(InputSource::Loading);
        }
        if autopilot {
            return Some(InputSource::Autopilot);
        }
        let is_choosing = self.overlay.hides_hud() || self.next_aircraft.is_being_chosen(view);
        if self.kill_camera.holds_respawn() || (is_choosing && view.waiting().is_some()) {
            return Some(InputSource::DelayingRespawn);
        }
        let is_away = view.frozen || self.overlay.is_open() || !has_focus;
        is_away.then_some(InputSource::FlyLevel)
    }
}

fn forget_aircraft(mut flight_input: ResMut<FlightInput>) {
    flight_input.forget_aircraft();
}

fn cycle_steering_mode(
    actions: Actions,
    view: Res<MatchView>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<InputNotice>,
) {
    if actions.began(Action::Steering) && !view.is_spectating() {
        let steering = &mut settings.controls.steering;
        *steering = Steering::ALL[(*steering as usize + 1) % Steering::ALL.len()];
        debug!("steering: {steering}");
        notices.write(InputNotice::Steering(*steering));
    }
}

fn log_end_of_spawn_protection(
    view: Res<MatchView>,
    loading: Res<TerrainLoading>,
    mut was_vulnerable: Local<bool>,
) {
    let is_vulnerable = loading.is_done && view.own().is_some_and(|own| !own.protected);
    if is_vulnerable && !*was_vulnerable {
        debug!("protection is over");
    }
    *was_vulnerable = is_vulnerable;
}
