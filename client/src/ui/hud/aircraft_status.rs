//! The status of the pilot's aircraft: weapons left, gear and flaps, damage, and warnings.

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_language::tr;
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
const STORE_NAME_WIDTH: f32 = 70.0;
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

/// A name that fits beside the pips.
fn short_name(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Missile => tr!("hud-store-missiles"),
        Weapon::Flare => tr!("hud-store-flares"),
        Weapon::Bomb => tr!("hud-store-bombs"),
        Weapon::Rocket => tr!("hud-store-rockets"),
        Weapon::Cannon => tr!("hud-store-cannon"),
        Weapon::LongMissile => tr!("hud-store-long-missiles"),
        Weapon::Torpedo => tr!("hud-store-torpedoes"),
        Weapon::Mine => tr!("hud-store-mines"),
        Weapon::Smoke => tr!("hud-store-smoke"),
    }
}

/// A weapon's name, and a row of pips of which `remaining` are lit.
fn draw_store(painter: &mut Painter, at: Vec2, weapon: Weapon, remaining: u8, capacity: u8) {
    painter.fitted_text(at, Align::Left, SMALL - 1.0, GREY, short_name(weapon), STORE_NAME_WIDTH);
    let spacing = (106.0 / f32::from(capacity)).min(20.0);
    for pip in 0..capacity {
        let centre = at + Vec2::X * (STORE_NAME_WIDTH + spacing * (f32::from(pip) + 0.5));
        let colour = if pip < remaining { GOLD } else { faded(WHITE, 0.06) };
        painter.panel(Rect::from_center_size(centre, Vec2::new(spacing - 4.0, 7.0)), 3.0, colour);
    }
}

/// What is extended, in grey while it still moves, and then what is damaged.
fn status_lines(own: &AircraftView) -> impl Iterator<Item = (&'static str, Vec4)> {
    let extensions = [
        (tr!("hud-status-gear-down"), own.flight.gear),
        (tr!("hud-status-flaps-down"), own.flight.flaps),
        (tr!("hud-status-brake"), own.controls.brake.into()),
    ];
    let extended = extensions
        .into_iter()
        .filter(|&(_, fraction)| fraction > 0.0)
        .map(|(text, fraction)| (text, if fraction < 1.0 { GREY } else { WHITE }));

    let Damage { engine, wings, tail } = own.flight.damage;
    let damage_levels = [
        (tr!("hud-status-engine-hit"), engine),
        (tr!("hud-status-left-wing-hit"), wings[0]),
        (tr!("hud-status-right-wing-hit"), wings[1]),
        (tr!("hud-status-tail-hit"), tail),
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
        painter.fitted_banner(at, BODY, faded(colour, pulse), &text);
    } else if let Some((text, colour)) = landing_advice(own, &view, &actions) {
        painter.fitted_banner(at, BODY, colour, &text);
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
        Warning::Terrain => (tr!("hud-warning-terrain").to_owned(), FOE),
        Warning::Missile => (missile_warning(own, view, actions), FOE),
        Warning::Locked => (tr!("hud-warning-locked").to_owned(), GOLD),
        Warning::Stall => (tr!("hud-warning-stall").to_owned(), GOLD),
        Warning::Boundary if is_outside_arena => {
            (tr!("hud-warning-outside-arena").to_owned(), GOLD)
        }
        Warning::Boundary => (tr!("hud-warning-arena-edge").to_owned(), GOLD),
    }
}

/// Says what to do about the nearest missile.
fn missile_warning(own: &AircraftView, view: &MatchView, actions: &Actions) -> String {
    let range_m = |missile: &Object| missile.position.distance(own.flight.position);
    let nearest = warnings::incoming_missiles(view).min_by_key(|missile| range_m(missile) as u64);
    let flare_reach_m =
        Weapon::Flare.kind().spec().decoy.as_ref().map_or(0.0, |decoy| decoy.reach_m);
    match nearest {
        Some(missile) if missile.kind.needs_lock_held() => {
            tr!("hud-warning-missile-hide").to_owned()
        }
        _ if view.weapons().stores[Weapon::Flare] == 0 => {
            tr!("hud-warning-missile-turn").to_owned()
        }
        Some(missile) if range_m(missile) > flare_reach_m => {
            tr!("hud-warning-missile-wait").to_owned()
        }
        _ => tr!("hud-warning-missile-flare", key = actions.label(Action::Launch(Weapon::Flare))),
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
        Some((tr!("hud-landing-too-steep").to_owned(), GOLD))
    } else if is_approaching && sink_mps > DESCENT_MPS {
        Some((tr!("hud-landing-gentle").to_owned(), HEALTHY))
    } else {
        None
    }
}

fn advice_on_the_ground(own: &AircraftView, view: &MatchView, actions: &Actions) -> (String, Vec4) {
    let mut tasks = view.roster().objectives.iter().filter_map(|objective| objective.open_task());
    if tasks.any(|task| matches!(task, Task::Land { .. })) {
        (tr!("hud-landing-stop", key = actions.label(Action::Brake)), GOLD)
    } else if own.health < 1.0 {
        (tr!("hud-landing-repair", key = actions.label(Action::Brake)), GOLD)
    } else if view.type_of(own).hover.is_some() {
        (tr!("hud-landing-ready-to-rise", key = actions.label(Action::Rise)), HEALTHY)
    } else {
        let key = actions.label(Action::Faster);
        (tr!("hud-landing-ready", key = key), HEALTHY)
    }
}
