//! The pilot's own figures: speed, height, health, boost and throttle.

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;

use crate::camera::CameraRig;
use crate::scene::aircraft::cockpit::{DIAL_M, Dial};
use crate::session::MatchView;
use crate::settings::{Settings, Units};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{
    COCKPIT_LIFT, FOE, FRIEND, GOLD, GREY, HEALTHY, LARGE, MARGIN, PANEL, SMALL, WHITE, faded,
};

const SIZE: Vec2 = Vec2::new(196.0, 112.0);

/// The panel that holds them.
pub fn area(painter: &Painter, rig: &CameraRig) -> Rect {
    let (raised, height) = if rig.in_cockpit() { (COCKPIT_LIFT, 46.0) } else { (0.0, SIZE.y) };
    let corner = painter.page() - MARGIN - Vec2::Y * raised;
    Rect::from_corners(corner - SIZE.with_y(height), corner)
}

pub(super) fn draw(
    view: Res<MatchView>,
    rig: Res<CameraRig>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let Some(own) = view.own() else { return };
    let (area, units) = (area(&painter, &rig), settings.hud.units);
    painter.panel(area, 10.0, faded(PANEL, 0.92));
    let health = if own.health > 0.6 {
        HEALTHY
    } else if own.health > 0.3 {
        GOLD
    } else {
        FOE
    };
    let boost = if own.flight.boosting { WHITE } else { FRIEND };
    let bars = [
        ("HEALTH", own.health, health),
        ("BOOST", own.flight.boost as f32, boost),
        ("POWER", own.controls.power() as f32, GREY),
    ];
    let top = area.min;
    if rig.in_cockpit() {
        draw_bars(&mut painter, top + Vec2::Y * 15.0, &bars[..2]);
        return caption_dials(&mut painter, &view, own, units);
    }
    let standing_m = view.type_of(own).airframe.standing_height_m;
    let figures = [
        units.speed(own.flight.speed()),
        units.height((view.terrain().clearance_m(own.flight.position) - standing_m).max(0.0)),
    ];
    for (column, (value, unit)) in [0.27, 0.73].into_iter().zip(figures) {
        let at = top + Vec2::new(SIZE.x * column, 22.0);
        painter.text(at, Align::Centre, LARGE, WHITE, format!("{value:.0}"));
        painter.text(at + Vec2::Y * 20.0, Align::Centre, SMALL, GREY, unit);
    }
    draw_bars(&mut painter, top + Vec2::Y * 65.0, &bars);
}

fn draw_bars(painter: &mut Painter, first: Vec2, bars: &[(&str, f32, Vec4)]) {
    for (row, &(name, share, colour)) in (0u8..).zip(bars) {
        let at = first + Vec2::new(12.0, 16.0 * f32::from(row));
        painter.text(at, Align::Left, SMALL - 1.0, GREY, name);
        painter.bar(
            Rect::from_corners(at + Vec2::new(54.0, -3.0), at + Vec2::new(SIZE.x - 24.0, 3.0)),
            share,
            colour,
        );
    }
}

/// The dials' lettering is the HUD's, so that it is sharp on every preset.
fn caption_dials(painter: &mut Painter, view: &MatchView, own: &AircraftView, units: Units) {
    let (flight, eye) = (&own.flight, view.type_of(own).shape.eye_m);
    let mut write = |dial: Dial, off: Vec2, colour: Vec4, text: String| {
        let local = eye + dial.centre() + (off * DIAL_M).extend(0.0);
        if let Some(at) = painter.project_on_page(
            painter.eye.offset(flight.position + flight.attitude * local.as_dvec3()),
        ) {
            painter.text(at, Align::Centre, SMALL - 1.0, colour, text);
        }
    };
    let (below, figure) =
        (Vec2::NEG_Y * 1.35, |(count, unit): (f64, &str)| format!("{count:.0} {unit}"));
    write(Dial::Throttle, below, GREY, format!("power {:.0}%", own.controls.power() * 100.0));
    write(Dial::Airspeed, below, GREY, figure(units.speed(flight.speed())));
    write(Dial::Altimeter, below, GREY, figure(units.height(flight.position.y)));
    for (letter, way) in [("N", Vec2::Y), ("E", Vec2::X), ("S", Vec2::NEG_Y), ("W", Vec2::NEG_X)] {
        write(Dial::Compass, way * 0.52, WHITE, letter.to_owned());
    }
}
