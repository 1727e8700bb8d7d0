//! The figures that F3 shows: how the link and the frame are doing.

use bevy::prelude::*;
use tallyho_sim::histogram::{Histogram, Percentiles};

use super::Layer;
use super::pen::{Align, Pen};
use super::theme::{INK, MARGIN, PANEL, QUIET, SMALL};
use crate::display::Display;
use crate::link::Link;
use crate::quality::Preset;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(Layer::Screens).run_if(|display: Res<Display>| display.figures),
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
    link: Res<Link>,
    time: Res<Time<Real>>,
    preset: Res<Preset>,
    mut frames: Local<Frames>,
    mut pen: Pen,
) {
    frames.filling.record(time.delta_secs_f64() * 1e3);
    frames.seconds += time.delta_secs_f64();
    if frames.seconds >= 1.0 || frames.shown.p50 == 0.0 {
        *frames = Frames { shown: frames.filling.spread(), ..default() };
    }
    let link = link.handle().map(|handle| handle.link()).unwrap_or_default();
    let (recent, corrections) = (&link.recent, &link.recent.corrections_m);
    let rows = [
        ("round trip", format!("{} ms", link.round_trip.as_millis())),
        ("loss", format!("{:.1}%", link.loss_percent)),
        ("down, up", format!("{:.0}, {:.0} kbit/s", link.down_kbps, link.up_kbps)),
        ("snapshots", format!("{} a second", recent.snapshots)),
        ("late inputs", format!("{:.1}%", recent.late_inputs_percent())),
        ("flying ahead by", format!("{:.0} ms", link.lead_seconds * 1e3)),
        ("own corrections", format!("{}, up to {:.2} m", corrections.count(), corrections.max())),
        ("others' error", format!("up to {:.2} m", recent.near_error_m.max())),
        ("frame, worst", format!("{:.1}, {:.1} ms", frames.shown.p50, frames.shown.p99)),
        ("preset", format!("{:?}", preset.quality).to_lowercase()),
    ];
    let area = Rect::from_corners(
        Vec2::splat(MARGIN),
        MARGIN + Vec2::new(236.0, 17.0 * rows.len() as f32 + 14.0),
    );
    pen.cover(area, PANEL);
    for (row, (name, value)) in (0u8..).zip(rows) {
        let y = area.min.y + 16.0 + 17.0 * f32::from(row);
        pen.text(Vec2::new(area.min.x + 12.0, y), Align::Left, SMALL, QUIET, name);
        pen.text(Vec2::new(area.max.x - 12.0, y), Align::Right, SMALL, INK, value);
    }
}
