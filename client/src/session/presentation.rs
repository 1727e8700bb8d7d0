//! Resources that upper layers write about the screen, for lower layers that cannot import them.

use bevy::prelude::*;

use super::session_changed;
use crate::frame_steps::FrameStep;

pub fn plugin(app: &mut App) {
    // Loading restarts before `Steer`, or the server would be told for one frame that it is over.
    app.init_resource::<Overlay>()
        .init_resource::<TerrainLoading>()
        .add_systems(Update, restart_loading.run_if(session_changed).in_set(FrameStep::Reset));
}

/// What covers the match and has the keyboard. `ui` writes it in [`FrameStep::ChooseScreen`].
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Overlay {
    #[default]
    None,
    /// A line of chat is being typed, and the HUD stays.
    Chat,
    Menu,
    /// A mission waits for the pilot to read this.
    Briefing,
}

impl Overlay {
    pub fn is_open(self) -> bool {
        self != Overlay::None
    }

    pub fn hides_hud(self) -> bool {
        matches!(self, Overlay::Menu | Overlay::Briefing)
    }
}

/// How much of the terrain around the camera is ready. `scene` writes it in
/// [`FrameStep::BuildScene`].
#[derive(Resource, Default)]
pub struct TerrainLoading {
    /// Whether this landscape has been drawn in full detail yet.
    pub is_done: bool,
    /// From 0 to 1, while it loads.
    pub progress: f32,
}

/// In another session the camera is somewhere else, even if the landscape is the same.
fn restart_loading(mut loading: ResMut<TerrainLoading>) {
    loading.is_done = false;
}
