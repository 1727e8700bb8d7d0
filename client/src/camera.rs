//! Decides where each frame is seen from.
//!
//! The result is the [`Eye`], which also projects and culls. It is a plain resource and not a Bevy
//! `Camera`, because the game draws the scene itself and keeps positions in `f64`.
//!
//! `placement` chooses what to look at. `rig` follows an aircraft in one of the [`CameraMode`]s,
//! `free_camera` lets a spectator fly the camera itself, and `shake` is added to either. A
//! `tripod` replaces them all.

mod eye;
mod free_camera;
mod placement;
mod rig;
mod shake;
mod tripod;

use bevy::prelude::*;
pub use eye::Eye;
pub use rig::{CameraMode, CameraRig};
pub use tripod::Tripod;

use crate::frame_steps::FrameStep;
use crate::input::Viewpoint;
use crate::session::camera_cut;

pub fn plugin(app: &mut App) {
    let systems = (
        rig::reset_rig.run_if(camera_cut),
        rig::read_camera_controls,
        rig::react_to_events,
        placement::place_eye,
        tripod::place_eye.run_if(resource_exists::<Tripod>),
        report_viewpoint,
    );
    app.init_resource::<Eye>()
        .add_systems(Startup, report_viewpoint)
        .add_systems(Update, systems.chain().in_set(FrameStep::Camera));
}

fn report_viewpoint(eye: Res<Eye>, mut viewpoint: ResMut<Viewpoint>) {
    *viewpoint = Viewpoint { position: eye.position, direction: eye.ahead().as_dvec3() };
}
