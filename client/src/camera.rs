//! Decides where each frame is seen from.
//!
//! The result is the [`Eye`], which also projects and culls. `rig` follows an aircraft in one of
//! the [`CameraMode`]s, and `free_camera` lets a spectator fly the camera itself.

mod eye;
mod free_camera;
mod rig;

use bevy::prelude::*;
pub use eye::Eye;
pub use rig::{CameraMode, CameraRig};

use crate::frame_steps::FrameStep;
use crate::input::Viewpoint;
use crate::session::camera_cut;

pub fn plugin(app: &mut App) {
    let systems = (rig::reset.run_if(camera_cut), rig::react, rig::place, report_viewpoint);
    app.init_resource::<Eye>()
        .add_systems(Startup, report_viewpoint)
        .add_systems(Update, systems.chain().in_set(FrameStep::Camera));
}

fn report_viewpoint(eye: Res<Eye>, mut viewpoint: ResMut<Viewpoint>) {
    *viewpoint = Viewpoint { position: eye.position, direction: eye.ahead().as_dvec3() };
}
