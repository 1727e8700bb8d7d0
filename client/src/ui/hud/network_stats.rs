//! The statistics that F3 shows: the connection, prediction errors and frame times.

use bevy::prelude::*;
use tallyho_pilot::net::Route;
use tallyho_sim::histogram::{Histogram, Percentiles};

use crate::session::Session;
use crate::settings::{DisplayToggles, QualityPreset};
use crate::ui::drawing::{Align, Painter, UiLayer};
use crate::ui::theme::{GREY, MARGIN, PANEL, SMALL, WHITE};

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
    let rows = [
        ("route", route.map_or("none", Route::name).to_owned()),
        ("round trip", format!("{} ms", stats.round_trip.as_millis())),
        ("loss", format!("{:.1}%", stats.loss_percent)),
        ("down, up", format!("{:.0}, {:.0} kbit/s", stats.down_kbps, stats.up_kbps)),
        ("snapshots", format!("{} a second", recent.snapshots)),
        ("late inputs", format!("{:.1}%", recent.late_inputs_percent())),
        ("flying ahead by", format!("{:.0} ms", stats.lead_seconds * 1e3)),
        ("own corrections", format!("{}, up to {:.2} m", corrections.count(), corrections.max())),
        ("others' error", format!("up to {:.2} m", recent.near_error_m.max())),
        ("frame, worst", format!("{:.1}, {:.1} ms", frame_ms.p50, frame_ms.p99)),
        ("preset", format!("{:?}", preset.quality).to_lowercase()),
    ];
    draw_table(&mut painter, rows);
}

fn draw_table<const N: usize>(painter: &mut Painter, rows: [(&str, String); N]) {
    let area = Rect::from_corners(
        Vec2::splat(MARGIN),
        MARGIN + Vec2::new(236.0, 17.0 * rows.len() as f32 + 14.0),
    );
    painter.opaque_panel(area, PANEL);
    for (row, (name, value)) in (0u8..).zip(rows) {
        let y = area.min.y + 16.0 + 17.0 * f32::from(row);
        painter.text(Vec2::new(area.min.x + 12.0, y), Align::Left, SMALL, GREY, name);
        painter.text(Vec2::new(area.max.x - 12.0, y), Align::Right, SMALL, WHITE, value);
    }
}
