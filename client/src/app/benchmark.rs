//! Times the frames of `--benchmark`, and reports them as JSON.

use bevy::prelude::*;
use tallyho_client_core::prediction::NetStats;
use tallyho_pilot::net::PilotHandle;
use tallyho_platform::Instant;
use tallyho_sim::histogram::Histogram;

use super::screenshots::Capture;
use crate::scene::Scene;
use crate::session::{MatchView, Session, TerrainLoading};

pub fn plugin(app: &mut App) {
    app.add_systems(First, begin_frame).add_systems(Last, end_frame);
}

#[derive(Resource)]
pub struct FrameTimes {
    launched: Instant,
    frame_began: Instant,
    /// From launch to the first fully loaded frame in flight.
    launch_seconds: Option<f64>,
    /// The sum of the measured frames.
    seconds: f64,
    frame_ms: Histogram,
    /// The time in the main world's systems, including Bevy's own. Rendering runs in parallel.
    update_ms: Histogram,
    scene_height: Histogram,
    reported: bool,
}

impl FrameTimes {
    pub fn since(launched: Instant) -> FrameTimes {
        FrameTimes {
            launched,
            frame_began: launched,
            launch_seconds: None,
            seconds: 0.0,
            frame_ms: Histogram::default(),
            update_ms: Histogram::default(),
            scene_height: Histogram::default(),
            reported: false,
        }
    }

    fn record_update(&mut self, scene_height: u32) {
        let since_launch = self.launched.elapsed();
        let update = self.frame_began.elapsed();
        self.launch_seconds.get_or_insert(since_launch.as_secs_f64());
        self.update_ms.record(update.as_secs_f64() * 1e3);
        self.scene_height.record(scene_height.into());
    }

    fn report(&self, aircraft: usize, network: &NetStats) -> serde_json::Value {
        serde_json::json!({
            "fps": self.frame_ms.count() as f64 / self.seconds,
            "frame_ms": self.frame_ms.spread(),
            "longest_frame_ms": self.frame_ms.max(),
            "update_ms": self.update_ms.spread(),
            "aircraft": aircraft,
            "scene_height": { "p50": self.scene_height.percentile(50.0) },
            "launch_s": self.launch_seconds,
            "hits_seen": network.hits_seen,
            "hits_confirmed": network.hits_confirmed,
            "late_inputs_percent": network.late_inputs_percent(),
            "near_error_m": network.near_error_m.spread(),
        })
    }
}

fn begin_frame(loading: Res<TerrainLoading>, mut times: ResMut<FrameTimes>) {
    let seconds = std::mem::replace(&mut times.frame_began, Instant::now()).elapsed().as_secs_f64();
    // The frames of a loading screen are fast, and would flatter the result.
    if times.launch_seconds.is_some() && loading.is_done {
        times.seconds += seconds;
        times.frame_ms.record(seconds * 1e3);
    }
}

fn end_frame(
    capture: Res<Capture>,
    loading: Res<TerrainLoading>,
    view: Res<MatchView>,
    scene: Res<Scene>,
    session: Res<Session>,
    mut times: ResMut<FrameTimes>,
) {
    if capture.flight_began.is_none() || !loading.is_done || times.reported {
        return;
    }
    let take_stats = || session.handle().map(PilotHandle::take_stats).unwrap_or_default();
    if times.launch_seconds.is_none() {
        // What was measured while loading does not count.
        take_stats();
    }
    times.record_update(scene.size.y);
    if capture.end_seconds.is_none() {
        times.reported = true;
        let report = times.report(view.roster().pilots().len(), &take_stats());
        super::platform::print(&format!("{report:#}"));
    }
}
