//! Marks what the pilot needs: the nearest useful pickup, and a runway when the gear is down.

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_client_core::view::AircraftView;
use tallyho_language::{tr, translated};
use tallyho_sim::ids::Team;
use tallyho_sim::object_kinds::Pickup;
use tallyho_sim::terrain::airfield::RUNWAY_M;

use crate::session::MatchView;
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FRIEND, GOLD, HEALTHY, SMALL, faded};

pub(super) const LABEL_SIZE: f32 = SMALL - 1.0;
/// From the centre of a ring to a label below it.
pub(super) const LABEL_OFFSET: Vec2 = Vec2::new(0.0, 20.0);
const REPAIR_BELOW_HEALTH: f32 = 0.6;
/// Anything nearer than this is easy to see without a marker.
const MIN_DISTANCE_M: f64 = 180.0;
/// How far a touchdown point is from the middle of a runway towards its end.
const TOUCHDOWN_FRACTION: f64 = 0.8;

struct Waypoint {
    position: DVec3,
    name: String,
}

pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    let Some(own) = view.own().filter(|own| !own.flight.landed) else { return };
    for (waypoint, colour) in [
        (repair_waypoint(&view, own), HEALTHY),
        (rearm_waypoint(&view, own), GOLD),
        (runway_waypoint(&view, own), FRIEND),
    ] {
        let Some(Waypoint { position, name }) = waypoint else { continue };
        let distance_m = position.distance(own.flight.position);
        if distance_m > MIN_DISTANCE_M
            && let Some(at) = painter.project_on_page(position)
        {
            draw_ring(&mut painter, at, colour);
            let label = format!("{name} {}", settings.hud.units.distance(distance_m));
            painter.text(at - LABEL_OFFSET, Align::Centre, LABEL_SIZE, colour, label);
        }
    }
}

pub(super) fn draw_ring(painter: &mut Painter, at: Vec2, colour: Vec4) {
    painter.circle(at, 9.0, 1.6, faded(colour, 0.9));
}

fn repair_waypoint(view: &MatchView, own: &AircraftView) -> Option<Waypoint> {
    if own.health >= REPAIR_BELOW_HEALTH {
        return None;
    }
    nearest(own, pickups(view, |pickup| pickup.health > 0.0))
}

fn rearm_waypoint(view: &MatchView, own: &AircraftView) -> Option<Waypoint> {
    let full_stores = view.full_stores(own);
    let remaining = view.weapons().stores;
    let has_run_out =
        full_stores.iter().any(|(weapon, capacity)| capacity > 0 && remaining[weapon] == 0);
    if !has_run_out {
        return None;
    }
    nearest(own, pickups(view, |pickup| pickup.rearms))
}

/// In a round with bases, only the pilot's own airfield counts.
fn runway_waypoint(view: &MatchView, own: &AircraftView) -> Option<Waypoint> {
    let is_over_airfield = view.terrain().airfield_at(own.flight.position.xz()).is_some();
    if !own.controls.gear || is_over_airfield {
        return None;
    }
    let airfields = view.terrain().airfields().iter().zip(Team::BOTH);
    let usable =
        airfields.filter(|&(_, owner)| !view.round().terms.has_bases || view.team() == Some(owner));
    let touchdown_points = usable.flat_map(|(airfield, _)| {
        [-TOUCHDOWN_FRACTION, TOUCHDOWN_FRACTION]
            .map(|end| airfield.place(DVec2::Y * RUNWAY_M.y * end))
    });
    nearest(
        own,
        touchdown_points
            .map(|position| Waypoint { position, name: tr!("hud-marker-runway").to_owned() }),
    )
}

fn pickups(view: &MatchView, is_useful: fn(&Pickup) -> bool) -> impl Iterator<Item = Waypoint> {
    view.objects.iter().filter_map(move |object| {
        let spec = object.kind.spec();
        is_useful(spec.pickup.as_ref()?)
            .then(|| Waypoint { position: object.position, name: translated(&spec.title) })
    })
}

fn nearest(own: &AircraftView, waypoints: impl Iterator<Item = Waypoint>) -> Option<Waypoint> {
    waypoints.min_by_key(|waypoint| waypoint.position.distance(own.flight.position) as u64)
}
