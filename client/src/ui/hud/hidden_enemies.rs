//! What the HUD says when enemies are out of sight: where each was last seen, and where the fight is.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::contacts::LastSeen;
use tallyho_language::tr;

use super::target_markers::pointer_position;
use super::waypoints::{LABEL_OFFSET, LABEL_SIZE, draw_ring};
use crate::session::MatchView;
use crate::settings::{Settings, Units};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, faded};

/// Only the nearest few lost contacts are marked, and only the nearest of all has a label.
const MAX_LAST_SEEN: usize = 4;
const LAST_SEEN_RANGE_M: f64 = 2400.0;
/// A pilot who is this near to the action has arrived, and needs no pointer.
const ARRIVED_M: f64 = 400.0;

/// The lost contacts that are marked, nearest first.
pub(super) fn last_seen(view: &MatchView) -> Vec<&LastSeen> {
    let Some(own) = view.own() else { return Vec::new() };
    let range_m = |seen: &LastSeen| seen.state.flight.position.distance(own.flight.position);
    let all = view.at_tick().contacts.last_seen.iter();
    let mut near = Vec::from_iter(all.filter(|seen| range_m(seen) < LAST_SEEN_RANGE_M));
    near.sort_by(|one, other| range_m(one).total_cmp(&range_m(other)));
    near.truncate(MAX_LAST_SEEN);
    near
}

/// Where the pilot is pointed to, unless they have an enemy to fight or are there already.
pub(super) fn action(view: &MatchView) -> Option<DVec3> {
    let own = view.own()?;
    let place = view.at_tick().contacts.action?;
    (place.distance(own.flight.position) > ARRIVED_M).then_some(place)
}

pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    for (index, seen) in last_seen(&view).into_iter().enumerate() {
        let Some(at) = painter.project_on_page(seen.state.flight.position) else { continue };
        let colour = faded(FOE, 0.85 * seen.freshness(view.tick()).sqrt());
        painter.diamond(at, 7.0, 1.5, colour);
        if index == 0 {
            painter.text(
                at + LABEL_OFFSET,
                Align::Centre,
                LABEL_SIZE,
                colour,
                tr!("hud-marker-last-seen"),
            );
        }
    }
    if let Some(place) = action(&view)
        && let Some(own) = view.own()
    {
        draw_action(&mut painter, place, place.distance(own.flight.position), settings.hud.units);
    }
}

/// A ring if the place is in view, and otherwise an arrow towards it.
fn draw_action(painter: &mut Painter, place: DVec3, distance_m: f64, units: Units) {
    let label_at = if let Some(at) = painter.project_on_page(place) {
        draw_ring(painter, at, FOE);
        at - LABEL_OFFSET
    } else {
        let direction = painter.eye.screen_direction_to(painter.eye.offset(place));
        let at = pointer_position(painter.page(), direction);
        painter.arrow(at, direction, Vec2::new(10.0, 8.0), faded(FOE, 0.85));
        at + LABEL_OFFSET
    };
    let label = tr!("hud-marker-fight", distance = units.distance(distance_m));
    painter.text(label_at, Align::Centre, LABEL_SIZE, FOE, label);
}
