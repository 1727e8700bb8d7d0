//! The figures that F3 shows: how the link and the frame are doing.

use bevy::prelude::*;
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

/// Frame times over the last whole second, and those of this second so far.
#[derive(Default)]
struct Frames {
    shown: Percentiles,
    filling: Histogram,
    seconds: f64,
}

fn draw(
    session: Res<Session>,
    time: Res<Time<Real>>,
    preset: Res<QualityPreset>,
    mut frames: Local<Frames>,
    mut painter: Painter,
) {
    frames.filling.record(time.delta_secs_f64() * 1e3);
    frames.seconds += time.delta_secs_f64();
    if frames.seconds >= 1.0 || frames.shown.p50 == 0.0 {
        *frames = Frames { shown: frames.filling.spread(), ..default() };
    }
    let stats = session.handle().map(|handle| handle.link_stats()).unwrap_or_default();
    let (recent, corrections) = (&stats.recent, &stats.recent.corrections_m);
    let rows = [
        ("round trip", format!("{} ms", stats.round_trip.as_millis())),
        ("loss", format!("{:.1}%", stats.loss_percent)),
        ("down, up", format!("{:.0}, {:.0} kbit/s", stats.down_kbps, stats.up_kbps)),
        ("snapshots", format!("{} a second", recent.snapshots)),
        ("late inputs", format!("{:.1}%", recent.late_inputs_percent())),
        ("flying ahead by", format!("{:.0} ms", stats.lead_seconds * 1e3)),
        ("own corrections", format!("{}, up to {:.2} m", corrections.count(), corrections.max())),
        ("others' error", format!("up to {:.2} m", recent.near_error_m.max())),
        ("frame, worst", format!("{:.1}, {:.1} ms", frames.shown.p50, frames.shown.p99)),
        ("preset", format!("{:?}", preset.quality).to_lowercase()),
    ];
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
