//! A missile's lock, the pointer to one that is coming, and where a bomb would fall.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::objects::bomb_impact;

use super::target_markers::POINTER_RADIUS;
use crate::camera::CameraRig;
use crate::input::{Actions, SelectedTarget};
use crate::session::{MatchView, warnings};
use crate::settings::{Action, Settings};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, GOLD, SMALL, WHITE, faded};

/// The marker is shown when a building of the enemy's is this near to it.
const BOMB_RUN_M: f64 = 1300.0;
const BOMB_ON_TARGET_M: f64 = 35.0;
const MARKER_RADIUS: f32 = 13.0;
/// The marker opens and closes while it rises or sinks this far, so that it does not snap.
const OPENING: f32 = 14.0;

pub(super) fn draw_lock(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    actions: Actions,
    mut painter: Painter,
) {
    let weapons = view.weapons();
    let target =
        selected.target.filter(|_| weapons.lock > 0).and_then(|target| view.locate(target));
    let Some(at) =
        target.and_then(|target| painter.project_on_page(painter.eye.offset(target.position)))
    else {
        return;
    };
    if weapons.is_locked() {
        painter.circle(at, 50.0, 2.2, FOE);
        painter.text(
            at + Vec2::Y * 62.0,
            Align::Centre,
            SMALL,
            WHITE,
            format!("LOCKED: {}", actions.label(Action::Launch(Weapon::Missile))),
        );
    } else {
        // Four arcs close in, and meet.
        let progress = f32::from(weapons.lock) / 255.0;
        for middle in [0.125, 0.375, 0.625, 0.875] {
            let ends = [middle - progress / 8.0, middle + progress / 8.0].map(|turns| turns * TAU);
            painter.arc(at, 50.0 + 30.0 * (1.0 - progress), ends, 1.8, faded(GOLD, 0.9));
        }
    }
}

pub(super) fn point_to_missiles(
    view: Res<MatchView>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let Some(own) = view.own() else { return };
    for missile in warnings::incoming_missiles(&view).take(3) {
        if let Some(at) = painter.project_on_page(painter.eye.offset(missile.position)) {
            painter.diamond(at, 13.0, 2.4, FOE);
        }
        // As on the radar: ahead is up, and behind is down.
        let offset = missile.position - own.flight.position;
        let way = (painter.eye.rotation.conjugate() * offset.as_vec3()).xz().normalize_or(Vec2::Y);
        let at =
            painter.page() / 2.0 + way * (POINTER_RADIUS * painter.page().min_element() + 30.0);
        let beat = (view.seconds * 4.0).fract() as f32;
        for (out, strength) in [(0.0, 1.0), (15.0, 1.0 - beat)] {
            let tip = at + way * (8.0 + out);
            for side in [way.perp(), -way.perp()] {
                painter.line(tip, tip + (side - way) * 14.0, 4.5, faded(FOE, strength));
            }
        }
        painter.text(
            at - way * Vec2::new(36.0, 20.0),
            Align::Centre,
            SMALL,
            WHITE,
            settings.hud.units.distance(offset.length()),
        );
    }
}

pub(super) fn mark_bomb(
    view: Res<MatchView>,
    rig: Res<CameraRig>,
    actions: Actions,
    mut painter: Painter,
) {
    let own =
        view.own().filter(|own| view.weapons().stores[Weapon::Bomb] > 0 && !own.flight.landed);
    let Some(impact) = own.and_then(|own| bomb_impact(&own.flight, view.terrain())) else { return };
    let buildings = view
        .objects
        .iter()
        .filter(|object| object.kind.is_structure() && object.team != view.team());
    let miss_m =
        buildings.map(|building| building.position.distance(impact)).fold(f64::MAX, f64::min);
    let Some(at) =
        painter.project_on_page(painter.eye.offset(impact)).filter(|_| miss_m < BOMB_RUN_M)
    else {
        return;
    };
    let colour = if miss_m < BOMB_ON_TARGET_M { FOE } else { WHITE };
    let aircraft = own.filter(|_| !rig.in_cockpit()).and_then(|own| outline(own, &view, &painter));
    let [left, right] = halves_of_marker(at, aircraft);
    painter.arc(left, MARKER_RADIUS, [0.25 * TAU, 0.75 * TAU], 2.0, colour);
    painter.arc(right, MARKER_RADIUS, [-0.25 * TAU, 0.25 * TAU], 2.0, colour);
    for (middle, way) in [(left, Vec2::NEG_X), (right, Vec2::X)] {
        painter.line(middle + way * 6.0, middle + way * MARKER_RADIUS, 1.8, colour);
    }
    painter.circle(at, 1.6, 0.0, colour);
    let words = format!("BOMB: {}", actions.label(Action::Launch(Weapon::Bomb)));
    // On the side that is away from the aircraft.
    if aircraft.is_some_and(|aircraft| right.x < aircraft.min.x) {
        painter.text(left - Vec2::X * 20.0, Align::Right, SMALL, colour, words);
    } else {
        painter.text(right + Vec2::X * 20.0, Align::Left, SMALL, colour, words);
    }
}

/// The part of the page that an aircraft takes up, out to the tips of its wings and tail.
fn outline(drawn: &AircraftView, view: &MatchView, painter: &Painter) -> Option<Rect> {
    let flight = &drawn.flight;
    let tips = view.type_of(drawn).shape.surfaces.iter().map(|surface| surface.tip_m.as_dvec3());
    let mut both_sides = tips.flat_map(|tip| [tip, tip.with_x(-tip.x)]);
    both_sides.try_fold(Rect::EMPTY, |outline, tip| {
        let offset = painter.eye.offset(flight.position + flight.attitude * tip);
        Some(outline.union_point(painter.project(offset)?))
    })
}

/// The centres of the marker's left and right halves. Seen from behind, a bomb from level flight
/// falls about where the aircraft is, so the ring opens to stand on either side of it.
fn halves_of_marker(at: Vec2, aircraft: Option<Rect>) -> [Vec2; 2] {
    let Some(aircraft) = aircraft.filter(|outline| !outline.is_empty()) else { return [at; 2] };
    let off = (at - at.clamp(aircraft.min, aircraft.max)).abs();
    let open = (1.0 - (off.y - MARKER_RADIUS) / OPENING).clamp(0.0, 1.0);
    // Beside the aircraft, it snaps shut, because a half that slid home would cross it.
    let open = if off.x < MARKER_RADIUS { open } else { 0.0 };
    let spread = open * (aircraft.max.x - at.x).max(at.x - aircraft.min.x);
    [at - Vec2::X * spread, at + Vec2::X * spread]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bomb_marker_keeps_off_the_aircraft_and_is_always_centred_on_the_impact() {
        let aircraft = Rect::new(400.0, 480.0, 560.0, 530.0);
        for step in 0..60 * 40 {
            let at = Vec2::new(330.0 + 5.0 * (step % 60) as f32, 400.0 + 5.0 * (step / 60) as f32);
            let [left, right] = halves_of_marker(at, Some(aircraft));
            assert!(left.midpoint(right).distance(at) < 0.01);
            for turn in 1..12 {
                let out = Vec2::from_angle(TAU * (turn as f32 / 24.0 - 0.25)) * MARKER_RADIUS;
                let is_on_it = |point| aircraft.inflate(-0.01).contains(point);
                assert!(!is_on_it(left - out) && !is_on_it(right + out), "at {at}");
            }
        }
        assert_eq!(halves_of_marker(Vec2::ZERO, Some(aircraft)), [Vec2::ZERO; 2]);
    }
}
