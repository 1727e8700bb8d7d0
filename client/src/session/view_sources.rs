//! Fills each frame's [`MatchView`] from the pilot's thread, a replay, the kill camera or, outside
//! a match, the attract flight.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tallyho_client_core::kill_camera::ViewFrame;

use super::attract_flight::AttractFlight;
use super::view::ViewUpdate;
use super::{KillCameraPlayer, MatchView, Overlay, Session, Spectator, TerrainLoading};
use crate::frame_steps::FrameStep;

/// A view that is older than this is not extrapolated any further.
const MAX_AGE_SECONDS: f64 = 0.1;
/// After a longer frame, smoke and cameras move on by only this much.
const MAX_FRAME_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    let attract_flight = AttractFlight::default();
    let session = app.world().resource::<Session>();
    let live = session.handle().and_then(|handle| handle.view()).map(|(view, _)| view);
    let recorded = session.replay_player.as_ref().map(|player| Arc::new(player.playback.view()));
    let first = live.or(recorded).unwrap_or_else(|| attract_flight.view());
    app.insert_resource(MatchView::new(first, session.generation()))
        .insert_resource(attract_flight)
        .add_systems(Update, receive.in_set(FrameStep::Receive));
}

#[derive(SystemParam)]
struct Sources<'w> {
    session: ResMut<'w, Session>,
    attract_flight: ResMut<'w, AttractFlight>,
    kill_camera: ResMut<'w, KillCameraPlayer>,
    spectator: ResMut<'w, Spectator>,
}

fn receive(
    mut sources: Sources,
    time: Res<Time<Real>>,
    loading: Res<TerrainLoading>,
    overlay: Res<Overlay>,
    mut view: ResMut<MatchView>,
) {
    let is_same_session = view.generation() == sources.session.generation();
    let is_visible = loading.is_done && is_same_session && !overlay.is_open() && !view.frozen;
    view.advance(sources.next(time.delta_secs().min(MAX_FRAME_SECONDS), is_visible));
}

impl Sources<'_> {
    /// A replay plays only while it `is_visible`, so that the player misses none of it.
    fn next(&mut self, frame_seconds: f32, is_visible: bool) -> ViewUpdate {
        let mut delta_seconds = frame_seconds;
        let mut has_jumped = false;
        let mut live = if let Some(handle) = self.session.handle() {
            let (view, age) = handle.view().expect("a pilot who has joined has a view");
            let age_seconds = age.as_secs_f64().min(MAX_AGE_SECONDS);
            ViewFrame { view, age_seconds, events: handle.take_events() }
        } else if let Some(player) = &mut self.session.replay_player {
            let picture = player.run(if is_visible { frame_seconds.into() } else { 0.0 });
            has_jumped = player.take_jump();
            delta_seconds *= player.speed() as f32;
            picture
        } else {
            let age_seconds = self.attract_flight.advance(frame_seconds.into());
            ViewFrame { view: self.attract_flight.view(), age_seconds, events: Vec::new() }
        };
        if live.view.me.is_none() {
            let schedule = self.session.replay_player.as_ref().map(|player| &player.schedule);
            live.view = Arc::new(self.spectator.follow_subject(&live.view, schedule));
        }
        let past = self.kill_camera.update(&live);
        ViewUpdate { live, past, delta_seconds, has_jumped, generation: self.session.generation() }
    }
}
