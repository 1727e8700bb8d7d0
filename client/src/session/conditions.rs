//! Run conditions on the [`MatchView`], and resources that are reset when one of them holds.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::MatchView;
use crate::frame_steps::FrameStep;

/// This is the first frame since a match or a replay was entered or left.
pub fn session_changed(view: Res<MatchView>) -> bool {
    view.changes().session
}

/// The session has changed, another round has begun, or a replay has jumped.
pub fn round_changed(view: Res<MatchView>) -> bool {
    view.changes().round
}

/// The round has changed, or the kill camera has started or stopped.
pub fn camera_cut(view: Res<MatchView>) -> bool {
    view.changes().cut
}

pub fn is_flying(view: Res<MatchView>) -> bool {
    view.is_flying()
}

pub fn is_spectating(view: Res<MatchView>) -> bool {
    view.is_spectating()
}

/// Adds resources that go back to their default, so that no state outlives what it describes.
pub trait InitResettingResource {
    /// Resets the resource on [`session_changed`].
    fn init_resource_per_session<R: Resource<Mutability = Mutable> + Default>(
        &mut self,
    ) -> &mut Self;
    /// Resets the resource on [`round_changed`].
    fn init_resource_per_round<R: Resource<Mutability = Mutable> + Default>(&mut self)
    -> &mut Self;
    /// Resets the resource on [`camera_cut`].
    fn init_resource_per_cut<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;
}

impl InitResettingResource for App {
    fn init_resource_per_session<R: Resource<Mutability = Mutable> + Default>(
        &mut self,
    ) -> &mut App {
        init_and_reset_if::<R>(self, session_changed)
    }

    fn init_resource_per_round<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut App {
        init_and_reset_if::<R>(self, round_changed)
    }

    fn init_resource_per_cut<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut App {
        init_and_reset_if::<R>(self, camera_cut)
    }
}

fn init_and_reset_if<R: Resource<Mutability = Mutable> + Default>(
    app: &mut App,
    condition: fn(Res<MatchView>) -> bool,
) -> &mut App {
    let reset = |mut resource: ResMut<R>| *resource = R::default();
    app.init_resource::<R>().add_systems(Update, reset.run_if(condition).in_set(FrameStep::Reset))
}
