//! The gauges of the pilot's aircraft: speed, height, health, boost and power.

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_language::tr;

use crate::camera::CameraRig;
use crate::scene::aircraft::cockpit::{DIAL_RADIUS_M, Dial};
use crate::session::MatchView;
use crate::settings::{Settings, Units};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{
    COCKPIT_LIFT, FOE, FRIEND, GOLD, GREY, HEALTHY, LARGE, MARGIN, PANEL, SMALL, WHITE, faded,
};

const SIZE: Vec2 = Vec2::new(196.0, 112.0);
/// The cockpit has dials for speed, height and power, so the panel holds only two bars there.
const HEIGHT_IN_COCKPIT: f32 = 46.0;
/// Two bars, and one line for speed and height.
const HEIGHT_FOR_TOUCH: f32 = 58.0;
const BAR_NAME_WIDTH: f32 = 52.0;

/// The gauges' panel, in the bottom right corner, or on a touch screen between the thumbs.
pub(super) fn area(painter: &Painter, rig: &CameraRig) -> Rect {
    if painter.is_for_touch() {
        let page = painter.page();
        // An upright phone has no room between the thumbs.
        let corner = if page.x > page.y {
            Vec2::new((page.x - SIZE.x) / 2.0, page.y - HEIGHT_FOR_TOUCH - 4.0)
        } else {
            Vec2::new(12.0, 220.0)
        };
        return Rect::from_corners(corner, corner + SIZE.with_y(HEIGHT_FOR_TOUCH));
    }
    let (lift, height) =
        if rig.in_cockpit() { (COCKPIT_LIFT, HEIGHT_IN_COCKPIT) } else { (0.0, SIZE.y) };
    let corner = painter.page() - MARGIN - Vec2::Y * lift;
    Rect::from_corners(corner - SIZE.with_y(height), corner)
}

pub(super) fn draw(
    view: Res<MatchView>,
    rig: Res<CameraRig>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let Some(own) = view.own() else { return };
    let area = area(&painter, &rig);
    painter.panel(area, 10.0, faded(PANEL, 0.92));
    let bars = [
        (tr!("hud-gauge-health"), own.health, health_colour(own.health)),
        (
            tr!("hud-gauge-boost"),
            own.flight.boost as f32,
            if own.flight.boosting { WHITE } else { FRIEND },
        ),
        (tr!("hud-gauge-power"), own.controls.power() as f32, GREY),
    ];
    if painter.is_for_touch() {
        let readings = speed_and_height(&view, own, settings.hud.units);
        let text = readings.map(|(value, unit)| format!("{value:.0} {unit}")).join("  ·  ");
        painter.text(area.min + Vec2::new(SIZE.x / 2.0, 13.0), Align::Centre, SMALL, WHITE, text);
        draw_bars(&mut painter, area.min + Vec2::Y * 30.0, &bars[..2]);
    } else if rig.in_cockpit() {
        draw_bars(&mut painter, area.min + Vec2::Y * 15.0, &bars[..2]);
        label_dials(&mut painter, &view, own, settings.hud.units);
    } else {
        draw_readings(&mut painter, area.min, speed_and_height(&view, own, settings.hud.units));
        draw_bars(&mut painter, area.min + Vec2::Y * 65.0, &bars);
    }
}

fn health_colour(health: f32) -> Vec4 {
    if health > 0.6 {
        HEALTHY
    } else if health > 0.3 {
        GOLD
    } else {
        FOE
    }
}

/// The height is that of the wheels above the ground, so it reads 0 on a runway.
fn speed_and_height(
    view: &MatchView,
    own: &AircraftView,
    units: Units,
) -> [(f64, &'static str); 2] {
    let standing_m = view.type_of(own).airframe.standing_height_m;
    let height_m = (view.terrain().clearance_m(own.flight.position) - standing_m).max(0.0);
    [units.speed(own.flight.speed()), units.height(height_m)]
}

fn draw_readings(painter: &mut Painter, corner: Vec2, readings: [(f64, &str); 2]) {
    for (x_fraction, (value, unit)) in [0.27, 0.73].into_iter().zip(readings) {
        let at = corner + Vec2::new(SIZE.x * x_fraction, 22.0);
        painter.text(at, Align::Centre, LARGE, WHITE, format!("{value:.0}"));
        painter.text(at + Vec2::Y * 20.0, Align::Centre, SMALL, GREY, unit);
    }
}

fn draw_bars(painter: &mut Painter, first_row: Vec2, bars: &[(&str, f32, Vec4)]) {
    for (row, &(name, fraction, colour)) in (0u8..).zip(bars) {
        let at = first_row + Vec2::new(12.0, 16.0 * f32::from(row));
        painter.fitted_text(at, Align::Left, SMALL - 1.0, GREY, name, BAR_NAME_WIDTH);
        let track =
            Rect::from_corners(at + Vec2::new(54.0, -3.0), at + Vec2::new(SIZE.x - 24.0, 3.0));
        painter.bar(track, fraction, colour);
    }
}

/// The HUD draws the text of the cockpit's dials, so that it is sharp on every quality preset.
fn label_dials(painter: &mut Painter, view: &MatchView, own: &AircraftView, units: Units) {
    let flight = &own.flight;
    let pilot_eye = view.type_of(own).shape.eye_m;
    // `offset` is from the dial's centre, in multiples of `DIAL_M`.
    let mut label = |dial: Dial, offset: Vec2, colour: Vec4, text: String| {
        let local = pilot_eye + dial.centre() + (offset * DIAL_RADIUS_M).extend(0.0);
        let position = flight.position + flight.attitude * local.as_dvec3();
        if let Some(at) = painter.project_on_page(position) {
            painter.text(at, Align::Centre, SMALL - 1.0, colour, text);
        }
    };
    let below = Vec2::NEG_Y * 1.35;
    let reading = |(value, unit): (f64, &str)| format!("{value:.0} {unit}");
    let percent = format!("{:.0}", own.controls.power() * 100.0);
    label(Dial::Throttle, below, GREY, tr!("hud-gauge-power-dial", percent = percent));
    label(Dial::Airspeed, below, GREY, reading(units.speed(flight.speed())));
    label(Dial::Altimeter, below, GREY, reading(units.height(flight.position.y)));
    let compass_points = [
        (tr!("hud-compass-north"), Vec2::Y),
        (tr!("hud-compass-east"), Vec2::X),
        (tr!("hud-compass-south"), Vec2::NEG_Y),
        (tr!("hud-compass-west"), Vec2::NEG_X),
    ];
    for (letter, direction) in compass_points {
        label(Dial::Compass, direction * 0.52, WHITE, letter.to_owned());
    }
}
