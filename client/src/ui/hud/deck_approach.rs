//! Guides a pilot to a carrier: a marker from afar, gates along its glide path, and advice.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_language::tr;
use tallyho_sim::flight::asks_for_launch;
use tallyho_sim::ids::are_friends;
use tallyho_sim::motion::Motion;
use tallyho_sim::terms::Contest;
use tallyho_sim::units::{Deck, GLIDE_SLOPE};

use super::target_markers::pointer_position;
use super::waypoints::{LABEL_OFFSET, LABEL_SIZE, draw_ring};
use crate::input::Actions;
use crate::session::MatchView;
use crate::settings::{Action, Settings};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FRIEND, GOLD, HEALTHY, WHITE, faded};

/// The carrier is not marked from nearer than this, where it is easy to see.
const MIN_MARKER_M: f64 = 300.0;
/// The gates are shown from within this range.
const GATES_WITHIN_M: f64 = 2500.0;
/// How far each gate is astern of the touchdown point, and half of its width and height.
const GATES_ASTERN_M: [f64; 5] = [160.0, 340.0, 540.0, 760.0, 1000.0];
const GATE_HALF_SIZE_M: [f64; 2] = [22.0, 9.0];
/// A pilot is on the approach within this distance astern, and this angle of its line, as a slope.
const APPROACH_M: f64 = 1400.0;
const APPROACH_SPREAD: f64 = 0.3;
/// They are off the glide path by more than this many metres, plus this slope.
const TOLERANCE: [f64; 2] = [5.0, 0.025];
/// A hovering aircraft is told how to land from within this range.
const HOVER_ADVICE_M: f64 = 300.0;

/// The nearest deck on which the pilot would be serviced: as it is, and as it will be when they arrive.
fn friendly_deck(view: &MatchView, own: &AircraftView) -> Option<[Deck; 2]> {
    let vehicles = view.level().airspace.fleet.vehicles_after(view.tick(), view.age_seconds);
    let motion = Motion { position: own.flight.position, velocity: own.flight.velocity };
    let decks =
        vehicles.filter_map(|ship| Some([Deck::of(&ship)?, Deck::on_arrival(&ship, motion)?]));
    let decks = decks.filter(|[deck, _]| {
        !deck.is_sinking && (deck.team.is_none() || are_friends(deck.team, own.team))
    });
    decks.min_by_key(|[deck, _]| deck.now.position.distance(own.flight.position) as u64)
}

/// In a fight, the carrier is marked only while the gear is down.
pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    let Some(own) = view.own().filter(|own| !own.flight.landed) else { return };
    if !own.controls.gear && view.round().terms.contest != Contest::Peaceful {
        return;
    }
    let Some([deck, ahead]) = friendly_deck(&view, own) else { return };
    let touchdown = deck.glide_path(0.0);
    let distance_m = touchdown.distance(own.flight.position);
    if distance_m > MIN_MARKER_M
        && let Some(at) = painter.project_on_page(touchdown)
    {
        draw_ring(&mut painter, at, FRIEND);
        let label = tr!("hud-deck-marker", distance = settings.hud.units.distance(distance_m));
        painter.text(at - LABEL_OFFSET, Align::Centre, LABEL_SIZE, FRIEND, label);
    } else if own.controls.gear && (MIN_MARKER_M..GATES_WITHIN_M).contains(&distance_m) {
        let direction = painter.eye.screen_direction_to(painter.eye.offset(touchdown));
        let at = pointer_position(painter.page(), direction);
        painter.arrow(at, direction, Vec2::new(13.0, 10.0), FRIEND);
    }
    if own.controls.gear && distance_m < GATES_WITHIN_M {
        GATES_ASTERN_M.into_iter().for_each(|astern_m| draw_gate(&mut painter, &ahead, astern_m));
    }
}

/// A frame that is open at the top, so that it does not hide the deck.
fn draw_gate(painter: &mut Painter, deck: &Deck, astern_m: f64) {
    let [half_width_m, half_height_m] = GATE_HALF_SIZE_M;
    let corners = [[-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [1.0, 1.0]].map(|[right, up]| {
        let offset = DVec3::new(right * half_width_m, up * half_height_m, 0.0);
        painter.project_on_page(deck.glide_path(astern_m) + deck.now.rotation * offset)
    });
    for side in corners.windows(2) {
        if let [Some(from), Some(to)] = *side {
            painter.line(from, to, 1.6, faded(HEALTHY, 0.75));
        }
    }
}

/// What to do next, for a pilot who is on a deck or approaching one.
pub(super) fn advice(
    own: &AircraftView,
    view: &MatchView,
    actions: &Actions,
) -> Option<(String, Vec4)> {
    if own.flight.landed {
        let deck = view.level().airspace.fleet.deck_near(own.flight.position, view.tick())?;
        return Some(advice_on_deck(own, &deck, actions));
    }
    let [at_present, deck] = friendly_deck(view, own)?;
    let local = deck.now.to_local(own.flight.position);
    let range_m = at_present.now.position.distance(own.flight.position);
    if view.type_of(own).hover.is_some() && range_m < HOVER_ADVICE_M {
        let key = actions.label(Action::Sink);
        return (own.flight.gear > 0.0).then(|| (tr!("hud-deck-hover", key = key), WHITE));
    }
    let astern_m = local.z - deck.spec.aim_aft_m;
    let is_approaching = (0.0..APPROACH_M).contains(&astern_m)
        && local.x.abs() < deck.spec.half_width_m + APPROACH_SPREAD * astern_m
        && own.flight.velocity.dot(deck.now.ahead()) > 0.7 * own.flight.speed();
    if !is_approaching {
        return None;
    }
    if !own.controls.gear {
        let is_peaceful = view.round().terms.contest == Contest::Peaceful;
        let [gear, flaps] = [Action::Gear, Action::Flaps].map(|action| actions.label(action));
        return is_peaceful
            .then(|| (tr!("hud-deck-lower-gear", gear_key = gear, flaps_key = flaps), WHITE));
    }
    let high_m = local.y - deck.spec.height_m - astern_m * GLIDE_SLOPE;
    let (text, colour) = correction(own, local.x, high_m, TOLERANCE[0] + TOLERANCE[1] * astern_m);
    Some((text.to_owned(), colour))
}

/// The most pressing fault of an approach that is this far right of the glide path, and above it.
fn correction(
    own: &AircraftView,
    right_m: f64,
    high_m: f64,
    tolerance_m: f64,
) -> (&'static str, Vec4) {
    if high_m < -tolerance_m {
        (tr!("hud-deck-low"), GOLD)
    } else if right_m.abs() > 2.0 * tolerance_m {
        (if right_m > 0.0 { tr!("hud-deck-left") } else { tr!("hud-deck-right") }, GOLD)
    } else if high_m > 2.0 * tolerance_m {
        (tr!("hud-deck-high"), GOLD)
    } else if asks_for_launch(own.controls) {
        (tr!("hud-deck-too-fast"), GOLD)
    } else {
        (tr!("hud-deck-on-path"), HEALTHY)
    }
}

fn advice_on_deck(own: &AircraftView, deck: &Deck, actions: &Actions) -> (String, Vec4) {
    let key = actions.label(Action::Boost);
    if deck.is_sinking {
        (tr!("hud-deck-sinking", key = key), GOLD)
    } else if deck.team.is_some() && !are_friends(deck.team, own.team) {
        (tr!("hud-deck-enemy", key = key), GOLD)
    } else if own.health < 1.0 {
        (tr!("hud-deck-repair").to_owned(), GOLD)
    } else {
        (tr!("hud-deck-ready", key = key), HEALTHY)
    }
}
