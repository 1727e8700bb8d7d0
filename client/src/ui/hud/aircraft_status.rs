//! The status of the pilot's aircraft: weapons left, gear and flaps, damage, and warnings.

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::flight::{Damage, GENTLE_SINK_MPS};
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::objects::Object;
use tallyho_sim::terms::Task;

use super::{deck_approach, gauges};
use crate::camera::CameraRig;
use crate::input::Actions;
use crate::session::warnings::Warning;
use crate::session::{MatchView, warnings};
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, FOE, GOLD, GREY, HEALTHY, PANEL, SMALL, WHITE, faded};

const STORE_ROW_HEIGHT: f32 = 16.0;
/// Below this height, with the gear down, the HUD says whether the descent is gentle enough.
const LANDING_ADVICE_BELOW_M: f64 = 150.0;
/// The warning comes a little before the sink rate that would be a crash.
const STEEP_SINK_MPS: f64 = 0.85 * GENTLE_SINK_MPS;
/// Sinking more slowly than this is level flight, which needs no advice.
const DESCENT_MPS: f64 = 0.5;

pub(super) fn draw(view: Res<MatchView>, rig: Res<CameraRig>, mut painter: Painter) {
    let Some(own) = view.own() else { return };
    let full_stores = view.full_stores(own);
    // On a touch screen, each weapon's button shows what is left.
    let is_listed = |capacity: u8| capacity > 0 && !painter.is_for_touch();
    let carried = Vec::from_iter(full_stores.iter().filter(|&(_, capacity)| is_listed(capacity)));

    let gauges = gauges::area(&painter, &rig);
    let top = gauges.min.y - 20.0 - STORE_ROW_HEIGHT * carried.len() as f32;
    let area = Rect::new(gauges.min.x, top, gauges.max.x, gauges.min.y - 6.0);
    if !carried.is_empty() {
        painter.panel(area, 10.0, faded(PANEL, 0.92));
    }
    for (row, (weapon, capacity)) in (0u8..).zip(carried) {
        let at = area.min + Vec2::new(12.0, 15.0 + STORE_ROW_HEIGHT * f32::from(row));
        draw_store(&mut painter, at, weapon, view.weapons().stores[weapon], capacity);
    }
    for (row, (text, colour)) in (0u8..).zip(status_lines(own)) {
        let at = Vec2::new(area.max.x - 4.0, area.min.y - 13.0 - 17.0 * f32::from(row));
        painter.text(at, Align::Right, SMALL, colour, text);
    }
}

/// A name that fits beside the pips, and on a touch screen's button.
pub(super) fn short_name(weapon: Weapon) -> String {
    weapon.name().split('-').next().unwrap_or_default().to_uppercase()
}

/// A weapon's name, and a row of pips of which `remaining` are lit.
fn draw_store(painter: &mut Painter, at: Vec2, weapon: Weapon, remaining: u8, capacity: u8) {
    painter.text(at, Align::Left, SMALL - 1.0, GREY, short_name(weapon));
    let spacing = (106.0 / f32::from(capacity)).min(20.0);
    for pip in 0..capacity {
        let centre = at + Vec2::X * (70.0 + spacing * (f32::from(pip) + 0.5));
        let colour = if pip < remaining { GOLD } else { faded(WHITE, 0.06) };
        painter.panel(Rect::from_center_size(centre, Vec2::new(spacing - 4.0, 7.0)), 3.0, colour);
    }
}

/// What is extended, in grey while it still moves, and then what is damaged.
fn status_lines(own: &AircraftView) -> impl Iterator<Item = (&'static str, Vec4)> {
    let extensions = [
        ("GEAR DOWN", own.flight.gear),
        ("FLAPS DOWN", own.flight.flaps),
        ("BRAKE", own.controls.brake.into()),
    ];
    let extended = extensions
        .into_iter()
        .filter(|&(_, fraction)| fraction > 0.0)
        .map(|(text, fraction)| (text, if fraction < 1.0 { GREY } else { WHITE }));

    let Damage { engine, wings, tail } = own.flight.damage;
    let damage_levels = [
        ("ENGINE HIT", engine),
        ("LEFT WING HIT", wings[0]),
        ("RIGHT WING HIT", wings[1]),
        ("TAIL HIT", tail),
    ];
    let damaged = damage_levels
        .into_iter()
        .filter(|&(_, level)| level > 0)
        .map(|(text, level)| (text, if level > 1 { FOE } else { GOLD }));
    extended.chain(damaged)
}

/// The most urgent warning, or else advice on landing.
pub(super) fn draw_warning(view: Res<MatchView>, actions: Actions, mut painter: Painter) {
    let Some(own) = view.own() else { return };
    let at = painter.page() * Vec2::new(0.5, 0.25);
    if let Some(warning) = warnings::most_urgent(&view) {
        let (text, colour) = describe_warning(warning, own, &view, &actions);
        let pulse = 0.8 + 0.2 * (view.seconds * 12.0).sin() as f32;
        painter.banner(at, BODY, faded(colour, pulse), &text);
    } else if let Some((text, colour)) = landing_advice(own, &view, &actions) {
        painter.banner(at, BODY, colour, &text);
    }
}

fn describe_warning(
    warning: Warning,
    own: &AircraftView,
    view: &MatchView,
    actions: &Actions,
) -> (String, Vec4) {
    let is_outside_arena = view.level().airspace.arena.margin_m(own.flight.position) < 0.0;
    match warning {
        Warning::Terrain => ("PULL UP".to_owned(), FOE),
        Warning::Missile => (format!("MISSILE: {}", answer_to_missile(own, view, actions)), FOE),
        Warning::Locked => ("A FOE IS LOCKING ON".to_owned(), GOLD),
        Warning::Stall => ("STALL: LOWER THE NOSE".to_owned(), GOLD),
        Warning::Boundary if is_outside_arena => ("RETURNING TO THE ARENA".to_owned(), GOLD),
        Warning::Boundary => ("ARENA EDGE: TURN BACK".to_owned(), GOLD),
    }
}

/// What to do about the nearest missile.
fn answer_to_missile(own: &AircraftView, view: &MatchView, actions: &Actions) -> String {
    let range_m = |missile: &Object| missile.position.distance(own.flight.position);
    let nearest = warnings::incoming_missiles(view).min_by_key(|missile| range_m(missile) as u64);
    let flare_reach_m =
        Weapon::Flare.kind().spec().decoy.as_ref().map_or(0.0, |decoy| decoy.reach_m);
    match nearest {
        Some(missile) if missile.kind.needs_lock_held() => "GET OUT OF SIGHT".to_owned(),
        _ if view.weapons().stores[Weapon::Flare] == 0 => "TURN HARD".to_owned(),
        Some(missile) if range_m(missile) > flare_reach_m => "WAIT FOR IT".to_owned(),
        _ => format!("{} FOR A FLARE", actions.label(Action::Launch(Weapon::Flare))),
    }
}

fn landing_advice(
    own: &AircraftView,
    view: &MatchView,
    actions: &Actions,
) -> Option<(String, Vec4)> {
    let flight = &own.flight;
    let is_too_steep = flight.gear > 0.0 && -flight.velocity.y > STEEP_SINK_MPS;
    if !is_too_steep && let Some(advice) = deck_approach::advice(own, view, actions) {
        return Some(advice);
    }
    if flight.landed {
        return Some(advice_on_the_ground(own, view, actions));
    }
    let is_approaching =
        flight.gear > 0.0 && view.terrain().clearance_m(flight.position) < LANDING_ADVICE_BELOW_M;
    let sink_mps = -flight.velocity.y;
    if is_approaching && sink_mps > STEEP_SINK_MPS {
        Some(("Too steep to land".to_owned(), GOLD))
    } else if is_approaching && sink_mps > DESCENT_MPS {
        Some(("Gentle enough to land".to_owned(), HEALTHY))
    } else {
        None
    }
}

fn advice_on_the_ground(own: &AircraftView, view: &MatchView, actions: &Actions) -> (String, Vec4) {
    let mut tasks = view.roster().objectives.iter().filter_map(|objective| objective.open_task());
    if tasks.any(|task| matches!(task, Task::Land { .. })) {
        (format!("Hold {} to stop", actions.label(Action::Brake)), GOLD)
    } else if own.health < 1.0 {
        (format!("Stay down to be repaired. {} brakes", actions.label(Action::Brake)), GOLD)
    } else if view.type_of(own).hover.is_some() {
        (format!("Ready. Hold {} to rise", actions.label(Action::Rise)), HEALTHY)
    } else {
        let key = actions.label(Action::Faster);
        (format!("Ready. Hold {key} for full power, then raise the nose"), HEALTHY)
    }
}
