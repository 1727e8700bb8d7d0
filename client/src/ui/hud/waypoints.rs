//! Shows the way to what the pilot needs: the nearest useful pickup, and a runway.

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_sim::ids::Team;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::terrain::airfield::RUNWAY_M;

use crate::session::MatchView;
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FRIEND, GOLD, HEALTHY, SMALL, faded};

const HURT_BELOW: f32 = 0.6;
/// Nearer than this, the thing itself is plain to see.
const PLAIN_M: f64 = 180.0;

pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    let Some(own) = view.own().filter(|own| !own.flight.landed) else { return };
    let terms = &view.round().terms;
    let here = own.flight.position;
    let left = view.weapons().stores;
    let is_short = terms
        .full_stores(view.type_of(own))
        .iter()
        .any(|(weapon, full)| full > 0 && left[weapon] == 0);

    let nearest =
        |places: Vec<DVec3>| places.into_iter().min_by_key(|place| place.distance(here) as u64);
    let pickups = |kind| {
        view.objects
            .iter()
            .filter(|object| object.kind == kind)
            .map(|object| object.position)
            .collect()
    };
    let fields = view
        .terrain()
        .airfields()
        .iter()
        .zip(Team::BOTH)
        .filter(|&(_, team)| !terms.has_bases || view.team() == Some(team));
    let thresholds = fields
        .flat_map(|(field, _)| [-0.8, 0.8].map(|end| field.place(DVec2::Y * RUNWAY_M.y * end)));
    let is_over_field = view.terrain().airfield_at(DVec2::new(here.x, here.z)).is_some();
    for (is_needed, places, name, colour) in [
        (own.health < HURT_BELOW, pickups(Kind::Repair), "Repair", HEALTHY),
        (is_short, pickups(Kind::Rearm), "Rearm", GOLD),
        (own.controls.gear && !is_over_field, thresholds.collect(), "Runway", FRIEND),
    ] {
        let place = nearest(places).filter(|place| is_needed && place.distance(here) > PLAIN_M);
        if let Some((place, at)) = place
            .and_then(|place| Some((place, painter.project_on_page(painter.eye.offset(place))?)))
        {
            painter.circle(at, 9.0, 1.6, faded(colour, 0.9));
            let words = format!("{name} {}", settings.hud.units.distance(place.distance(here)));
            painter.text(at - Vec2::Y * 20.0, Align::Centre, SMALL - 1.0, colour, words);
        }
    }
}
