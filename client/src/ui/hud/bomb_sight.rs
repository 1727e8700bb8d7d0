//! The bomb sight: a ring where a bomb would land if it were dropped in this frame.

use std::f32::consts::TAU;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_language::tr;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::objects::bomb_impact;

use crate::camera::CameraRig;
use crate::input::Actions;
use crate::session::MatchView;
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, SMALL, WHITE};

/// The sight is shown when the impact point is this near to an enemy structure.
const SHOWN_WITHIN_M: f64 = 1300.0;
/// It turns red when the impact point is this near.
const ON_TARGET_M: f64 = 35.0;
const RING_RADIUS: f32 = 13.0;
/// The ring opens gradually over this much vertical travel on the page, so that it does not jump.
const OPENING_DISTANCE: f32 = 14.0;

pub(super) fn draw(
    view: Res<MatchView>,
    rig: Res<CameraRig>,
    actions: Actions,
    mut painter: Painter,
) {
    let Some(own) = view.own() else { return };
    if view.weapons().stores[Weapon::Bomb] == 0 || own.flight.landed {
        return;
    }
    let Some(impact) = bomb_impact(&own.flight, view.terrain()) else { return };
    let miss_m = distance_to_target_m(&view, impact);
    if miss_m >= SHOWN_WITHIN_M {
        return;
    }
    let Some(at) = painter.project_on_page(impact) else { return };
    let colour = if miss_m < ON_TARGET_M { FOE } else { WHITE };
    let aircraft = if rig.in_cockpit() { None } else { bounds_on_page(own, &view, &painter) };
    let label = tr!("hud-sight-bomb", key = actions.label(Action::Launch(Weapon::Bomb)));
    draw_sight(&mut painter, at, aircraft, colour, label);
}

fn distance_to_target_m(view: &MatchView, position: DVec3) -> f64 {
    view.objects
        .iter()
        .filter(|object| object.kind.is_surface_target() && object.team != view.team())
        .map(|target| target.position.distance(position))
        .fold(f64::MAX, f64::min)
}

fn draw_sight(
    painter: &mut Painter,
    at: Vec2,
    aircraft: Option<Rect>,
    colour: Vec4,
    label: String,
) {
    let [left, right] = half_ring_centres(at, aircraft);
    painter.arc(left, RING_RADIUS, [0.25 * TAU, 0.75 * TAU], 2.0, colour);
    painter.arc(right, RING_RADIUS, [-0.25 * TAU, 0.25 * TAU], 2.0, colour);
    for (centre, outward) in [(left, Vec2::NEG_X), (right, Vec2::X)] {
        painter.line(centre + outward * 6.0, centre + outward * RING_RADIUS, 1.8, colour);
    }
    painter.circle(at, 1.6, 0.0, colour);
    // The label goes on the side that is away from the aircraft.
    if aircraft.is_some_and(|aircraft| right.x < aircraft.min.x) {
        painter.text(left - Vec2::X * 20.0, Align::Right, SMALL, colour, label);
    } else {
        painter.text(right + Vec2::X * 20.0, Align::Left, SMALL, colour, label);
    }
}

/// The part of the page that an aircraft covers, out to the tips of its wings and tail.
fn bounds_on_page(aircraft: &AircraftView, view: &MatchView, painter: &Painter) -> Option<Rect> {
    let flight = &aircraft.flight;
    let mut bounds = Rect::EMPTY;
    for surface in &view.type_of(aircraft).shape.surfaces {
        let tip = surface.tip_m.as_dvec3();
        for tip in [tip, tip.with_x(-tip.x)] {
            bounds = bounds.union_point(painter.project(flight.position + flight.attitude * tip)?);
        }
    }
    Some(bounds)
}

/// The centres of the ring's left and right halves. Seen from behind in level flight, the impact
/// point is about where the aircraft is, so the halves move apart to stand on either side of it.
fn half_ring_centres(at: Vec2, aircraft: Option<Rect>) -> [Vec2; 2] {
    let Some(aircraft) = aircraft.filter(|bounds| !bounds.is_empty()) else { return [at; 2] };
    let gap = (at - at.clamp(aircraft.min, aircraft.max)).abs();
    // Beside the aircraft the ring closes at once, because a half that slid back would cross it.
    if gap.x >= RING_RADIUS {
        return [at; 2];
    }
    let openness = (1.0 - (gap.y - RING_RADIUS) / OPENING_DISTANCE).clamp(0.0, 1.0);
    let spread = openness * (aircraft.max.x - at.x).max(at.x - aircraft.min.x);
    [at - Vec2::X * spread, at + Vec2::X * spread]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ring_keeps_off_the_aircraft_and_is_always_centred_on_the_impact() {
        let aircraft = Rect::new(400.0, 480.0, 560.0, 530.0);
        let is_on_aircraft = |point| aircraft.inflate(-0.01).contains(point);
        for step in 0..60 * 40 {
            let at = Vec2::new(330.0 + 5.0 * (step % 60) as f32, 400.0 + 5.0 * (step / 60) as f32);
            let [left, right] = half_ring_centres(at, Some(aircraft));
            assert!(left.midpoint(right).distance(at) < 0.01);
            for index in 1..12 {
                let spoke = Vec2::from_angle(TAU * (index as f32 / 24.0 - 0.25)) * RING_RADIUS;
                assert!(!is_on_aircraft(left - spoke) && !is_on_aircraft(right + spoke), "at {at}");
            }
        }
        assert_eq!(half_ring_centres(Vec2::ZERO, Some(aircraft)), [Vec2::ZERO; 2]);
    }
}
