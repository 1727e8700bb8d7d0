//! Chooses what the camera looks at in this frame, and writes the [`Eye`].

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::{DQuat, DVec3};
use tallyho_client_core::view::{AircraftView, RespawnWait};
use tallyho_sim::maths::facing;

use super::eye::Pose;
use super::free_camera::FreeCamera;
use super::{CameraRig, Eye, shake};
use crate::input::FlightInput;
use crate::session::{CameraSubject, MatchView, Session, Spectator};
use crate::settings::Settings;

const GROUND_CLEARANCE_M: f64 = 2.5;
/// In the attract flight: the eye, and the point that it looks at, relative to the leader.
const ATTRACT_EYE_M: DVec3 = DVec3::new(-11.0, 3.4, 14.0);
const ATTRACT_FOCUS_M: DVec3 = DVec3::new(-4.0, 0.6, -4.0);

pub(super) fn place_eye(
    subjects: Subjects,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut rig: ResMut<CameraRig>,
    mut eye: ResMut<Eye>,
) {
    let view = &subjects.view;
    let Pose { mut position, rotation } = subjects.pose(&mut rig, &eye);
    if !rig.in_cockpit() {
        position.y += (GROUND_CLEARANCE_M - view.terrain().clearance_m(position)).max(0.0);
    }
    let strength = if settings.picture.shake { rig.shake() } else { 0.0 };
    let rotation = rotation * shake::rotation(strength, view.seconds);
    let field_of_view_deg = f64::from(settings.picture.field_of_view_deg) + rig.widening_deg();
    let field_of_view = field_of_view_deg.to_radians() as f32;
    *eye = Eye::new(position, rotation.as_quat(), field_of_view, window.physical_size().as_vec2());
}

/// Everything that the camera may follow, as one system parameter.
#[derive(SystemParam)]
pub(super) struct Subjects<'w> {
    view: Res<'w, MatchView>,
    session: Res<'w, Session>,
    spectator: Res<'w, Spectator>,
    flight_input: Res<'w, FlightInput>,
    free_camera: FreeCamera<'w>,
}

impl Subjects<'_> {
    /// The camera's next pose. `eye` is that of the previous frame.
    fn pose(&self, rig: &mut CameraRig, eye: &Eye) -> Pose {
        let view = &*self.view;
        let followed = view.own().or_else(|| friend_to_watch(view, rig));
        if !self.session.is_in_match()
            && let Some(leader) = followed
        {
            return attract_pose(leader, view.seconds);
        }
        if view.is_spectating() && self.spectator.subject == CameraSubject::Free {
            rig.reset();
            return self.free_camera.moved(eye);
        }
        if let Some(aircraft) = followed {
            return rig.follow(aircraft, view, &self.flight_input);
        }
        rig.watch_wreck(eye, view.delta_seconds.into()).unwrap_or_else(|| eye.pose())
    }
}

/// A player who waits for the next wave watches a friend, once they have seen their own wreck.
fn friend_to_watch<'a>(view: &'a MatchView, rig: &CameraRig) -> Option<&'a AircraftView> {
    if rig.has_fresh_wreck() || view.waiting() != Some(RespawnWait::ForTheNextWave) {
        return None;
    }
    view.others().find(|other| view.is_friend(other.id.seat))
}

/// Flies beside the leader, swinging slowly to and fro.
fn attract_pose(leader: &AircraftView, seconds: f64) -> Pose {
    let swing = DQuat::from_rotation_y(0.2 * (0.12 * seconds).sin());
    let heading = facing(leader.flight.velocity.with_y(0.0)) * swing;
    let eye = heading * ATTRACT_EYE_M;
    let focus = heading * ATTRACT_FOCUS_M;
    Pose { position: leader.flight.position + eye, rotation: facing(focus - eye) }
}
