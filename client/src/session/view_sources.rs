//! Fills each frame's [`MatchView`] from whichever source is active.
//!
//! In a live match the source is the pilot's thread, which publishes a predicted view at every
//! tick. A frame falls between ticks, so it takes the newest view together with its age, and
//! [`MatchView::advance`] extrapolates by that age. A replay and the attract flight give the same
//! two things, so the layers above draw all three alike.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tallyho_client_core::kill_camera::ViewFrame;
use tallyho_client_core::view::View;
use tallyho_pilot::net::PilotHandle;

use super::attract_flight::AttractFlight;
use super::view::ViewUpdate;
use super::{KillCameraPlayer, MatchView, Overlay, Session, Spectator, TerrainLoading};
use crate::frame_steps::FrameStep;

/// If the pilot's thread stalls, its last view is extrapolated this far and no further.
const MAX_EXTRAPOLATION_SECONDS: f64 = 0.1;
/// After a longer frame, particles and cameras advance by only this much.
const MAX_FRAME_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    let attract_flight = AttractFlight::default();
    let session = app.world().resource::<Session>();
    let view = MatchView::new(first_view(session, &attract_flight), session.generation());
    app.insert_resource(view)
        .insert_resource(attract_flight)
        .add_systems(Update, update_view.in_set(FrameStep::Receive));
}

/// There is a view from the start, so that no system has to handle its absence.
fn first_view(session: &Session, attract_flight: &AttractFlight) -> Arc<View> {
    if let Some((view, _age)) = session.handle().and_then(PilotHandle::view) {
        view
    } else if let Some(player) = &session.replay_player {
        Arc::new(player.playback.view())
    } else {
        attract_flight.view()
    }
}

fn update_view(
    mut sources: ViewSources,
    time: Res<Time<Real>>,
    loading: Res<TerrainLoading>,
    overlay: Res<Overlay>,
    mut view: ResMut<MatchView>,
) {
    let frame_seconds = time.delta_secs().min(MAX_FRAME_SECONDS);
    // In a session's first frame, `loading` still describes the previous session.
    let is_loaded = loading.is_done && view.generation() == sources.session.generation();
    let is_visible = is_loaded && !overlay.is_open() && !view.frozen;
    view.advance(sources.next_update(frame_seconds, is_visible));
}

/// Everything that can supply or alter a view, as one system parameter.
#[derive(SystemParam)]
struct ViewSources<'w> {
    session: ResMut<'w, Session>,
    attract_flight: ResMut<'w, AttractFlight>,
    kill_camera: ResMut<'w, KillCameraPlayer>,
    spectator: ResMut<'w, Spectator>,
}

impl ViewSources<'_> {
    fn next_update(&mut self, frame_seconds: f32, is_visible: bool) -> ViewUpdate {
        let mut live = self.next_frame(frame_seconds.into(), is_visible);
        if live.view.me.is_none() {
            // A player without a seat sees the match from another pilot's.
            let schedule = self.session.replay_player.as_ref().map(|player| &player.schedule);
            live.view = Arc::new(self.spectator.follow_subject(&live.view, schedule));
        }
        let mut update = ViewUpdate {
            kill_camera: self.kill_camera.update(&live),
            live,
            delta_seconds: frame_seconds,
            has_jumped: false,
            generation: self.session.generation(),
        };
        if let Some(player) = &mut self.session.replay_player {
            update.delta_seconds *= player.speed() as f32;
            update.has_jumped = player.take_jump();
        }
        update
    }

    /// A replay plays only while it `is_visible`, so that the player misses none of it.
    fn next_frame(&mut self, seconds: f64, is_visible: bool) -> ViewFrame {
        if let Some(handle) = self.session.handle() {
            predicted_frame(handle)
        } else if let Some(player) = &mut self.session.replay_player {
            player.advance(if is_visible { seconds } else { 0.0 })
        } else {
            let age_seconds = self.attract_flight.advance(seconds);
            ViewFrame { view: self.attract_flight.view(), age_seconds, events: Vec::new() }
        }
    }
}

/// The newest view from the pilot's thread. A slow frame skips views, but events queue, so it loses
/// none of those.
fn predicted_frame(handle: &PilotHandle) -> ViewFrame {
    let (view, age) = handle.view().expect("a pilot who has joined has a view");
    let age_seconds = age.as_secs_f64().min(MAX_EXTRAPOLATION_SECONDS);
    ViewFrame { view, age_seconds, events: handle.take_events() }
}
