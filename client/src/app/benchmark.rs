//! Times the frames of `--benchmark`, and reports them as JSON.

use std::io::{self, Write};
use std::time::Instant;

use bevy::prelude::*;
use tallyho_sim::histogram::Histogram;

use super::screenshots::Capture;
use crate::scene::Scene;
use crate::session::{MatchView, TerrainLoading};

pub fn plugin(app: &mut App) {
    app.add_systems(First, begin_frame).add_systems(Last, end_frame);
}

#[derive(Resource)]
pub struct FrameTimes {
    launched: Instant,
    frame_began: Instant,
    /// From launch to the first whole frame in flight.
    launch_seconds: Option<f64>,
    seconds: f64,
    frame_ms: Histogram,
    /// All of the main world's systems, Bevy's own too. Drawing runs beside them.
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
}

fn begin_frame(loading: Res<TerrainLoading>, mut times: ResMut<FrameTimes>) {
    let seconds = std::mem::replace(&mut times.frame_began, Instant::now()).elapsed().as_secs_f64();
    // The frames of a loading screen are quick, and are not play.
    if times.launch_seconds.is_some() && loading.is_done {
        times.seconds += seconds;
        times.frame_ms.record(seconds * 1e3);
    }
}

fn end_frame(
    (capture, loading): (Res<Capture>, Res<TerrainLoading>),
    view: Res<MatchView>,
    scene: Res<Scene>,
    mut times: ResMut<FrameTimes>,
) {
    if capture.began.is_none() || !loading.is_done || times.reported {
        return;
    }
    let (launch, update) = (times.launched.elapsed(), times.frame_began.elapsed());
    times.launch_seconds.get_or_insert(launch.as_secs_f64());
    times.update_ms.record(update.as_secs_f64() * 1e3);
    times.scene_height.record(scene.size.y.into());
    if capture.end_seconds.is_none() {
        times.reported = true;
        let report = serde_json::json!({
            "fps": times.frame_ms.count() as f64 / times.seconds,
            "frame_ms": times.frame_ms.spread(),
            "update_ms": times.update_ms.spread(),
            "aircraft": view.roster().pilots().len(),
            "scene_height": { "p50": times.scene_height.percentile(50.0) },
            "launch_s": times.launch_seconds,
        });
        // Unlike `println!`, this does not panic when the reader has gone.
        writeln!(io::stdout(), "{report:#}").ok();
    }
}
