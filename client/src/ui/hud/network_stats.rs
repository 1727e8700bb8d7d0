//! The statistics that F3 shows: the connection, prediction errors and frame times.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_pilot::net::Route;
use tallyho_sim::histogram::{Histogram, Percentiles};

use crate::session::Session;
use crate::settings::{DisplayToggles, QualityPreset};
use crate::ui::drawing::{Align, Painter, UiLayer, text_width};
use crate::ui::theme::{GREY, MARGIN, PANEL, SMALL, WHITE};

const MIN_WIDTH: f32 = 236.0;
/// The table widens in steps, so that it keeps still while its figures change.
const WIDTH_STEP: f32 = MIN_WIDTH / 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(UiLayer::Diagnostics)
            .run_if(|display: Res<DisplayToggles>| display.network_stats),
    );
}

#[derive(Default)]
struct FrameTimes {
    last_second_ms: Percentiles,
    this_second_ms: Histogram,
    elapsed_seconds: f64,
}

impl FrameTimes {
    fn record(&mut self, frame_seconds: f64) {
        self.this_second_ms.record(frame_seconds * 1e3);
        self.elapsed_seconds += frame_seconds;
        let has_nothing_to_show = self.last_second_ms.p50 == 0.0;
        if self.elapsed_seconds >= 1.0 || has_nothing_to_show {
            *self = FrameTimes { last_second_ms: self.this_second_ms.spread(), ..default() };
        }
    }
}

fn draw(
    session: Res<Session>,
    time: Res<Time<Real>>,
    preset: Res<QualityPreset>,
    mut frame_times: Local<FrameTimes>,
    mut painter: Painter,
) {
    frame_times.record(time.delta_secs_f64());
    let frame_ms = &frame_times.last_second_ms;
    let stats = session.handle().map(|handle| handle.link_stats()).unwrap_or_default();
    let recent = &stats.recent;
    let corrections = &recent.corrections_m;
    let route = session.handle().and_then(|handle| handle.route());
    let milliseconds = |time: String| tr!("hud-stats-milliseconds", time = time);
    let rates = format!("{:.0}, {:.0}", stats.down_kbps, stats.up_kbps);
    let correction_m = format!("{:.2}", corrections.max());
    let error_m = format!("{:.2}", recent.near_error_m.max());
    let rows = [
        (tr!("hud-stats-route"), route_name(route).to_owned()),
        (tr!("hud-stats-round-trip"), milliseconds(stats.round_trip.as_millis().to_string())),
        (tr!("hud-stats-loss"), format!("{:.1}%", stats.loss_percent)),
        (tr!("hud-stats-traffic"), tr!("hud-stats-kilobits", rates = rates)),
        (tr!("hud-stats-snapshots"), tr!("hud-stats-per-second", count = recent.snapshots)),
        (tr!("hud-stats-late-inputs"), format!("{:.1}%", recent.late_inputs_percent())),
        (tr!("hud-stats-lead"), milliseconds(format!("{:.0}", stats.lead_seconds * 1e3))),
        (
            tr!("hud-stats-corrections"),
            tr!("hud-stats-count-up-to", count = corrections.count(), metres = correction_m),
        ),
        (tr!("hud-stats-others-error"), tr!("hud-stats-up-to", metres = error_m)),
        (tr!("hud-stats-frame"), milliseconds(format!("{:.1}, {:.1}", frame_ms.p50, frame_ms.p99))),
        (tr!("hud-stats-preset"), translated(preset.quality).to_lowercase()),
    ];
    draw_table(&mut painter, rows);
}

fn route_name(route: Option<Route>) -> &'static str {
    match route {
        None => tr!("hud-stats-route-none"),
        Some(Route::Local) => tr!("hud-stats-route-local"),
        Some(Route::Direct) => tr!("hud-stats-route-direct"),
        Some(Route::Punched) => tr!("hud-stats-route-punched"),
        Some(Route::Relayed) => tr!("hud-stats-route-relayed"),
    }
}

fn draw_table<const N: usize>(painter: &mut Painter, rows: [(&str, String); N]) {
    let widths =
        rows.iter().map(|(name, value)| text_width(name, SMALL) + text_width(value, SMALL));
    let needed_width = widths.fold(0.0, f32::max) + 32.0;
    let width = ((needed_width / WIDTH_STEP).ceil() * WIDTH_STEP).max(MIN_WIDTH);
    let area = Rect::from_corners(
        Vec2::splat(MARGIN),
        MARGIN + Vec2::new(width, 17.0 * rows.len() as f32 + 14.0),
    );
    painter.opaque_panel(area, PANEL);
    for (row, (name, value)) in (0u8..).zip(rows) {
        let y = area.min.y + 16.0 + 17.0 * f32::from(row);
        painter.text(Vec2::new(area.min.x + 12.0, y), Align::Left, SMALL, GREY, name);
        painter.text(Vec2::new(area.max.x - 12.0, y), Align::Right, SMALL, WHITE, value);
    }
}
