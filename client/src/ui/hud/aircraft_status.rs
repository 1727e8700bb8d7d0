//! The state of the pilot's aircraft in words: what it carries, what is down or hurt, and warnings.

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::flight::{Damage, GENTLE_SINK_MPS};
use tallyho_sim::object_kinds::Weapon;

use super::gauges;
use crate::camera::CameraRig;
use crate::input::Actions;
use crate::session::warnings::Warning;
use crate::session::{MatchView, warnings};
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, FOE, GOLD, GREY, HEALTHY, PANEL, SMALL, WHITE, faded};

/// Below this, with the gear down, the rate of descent is judged.
const LANDING_M: f64 = 150.0;

pub(super) fn draw(view: Res<MatchView>, rig: Res<CameraRig>, mut painter: Painter) {
    let Some(own) = view.own() else { return };
    let below = gauges::area(&painter, &rig);
    let full = view.round().terms.full_stores(view.type_of(own));
    let left = view.weapons().stores;
    let stores =
        full.iter().map(|(weapon, full)| (weapon.name().to_uppercase(), left[weapon], full));
    let stores: Vec<_> = stores.filter(|&(.., full)| full > 0).collect();

    let area = Rect::new(
        below.min.x,
        below.min.y - 20.0 - 16.0 * stores.len() as f32,
        below.max.x,
        below.min.y - 6.0,
    );
    if !stores.is_empty() {
        painter.panel(area, 10.0, faded(PANEL, 0.92));
    }
    for (row, (name, left, full)) in (0u8..).zip(stores) {
        let at = area.min + Vec2::new(12.0, 15.0 + 16.0 * f32::from(row));
        painter.text(at, Align::Left, SMALL - 1.0, GREY, name);
        let pitch = (112.0 / f32::from(full)).min(20.0);
        for pip in 0..full {
            let pip_area = Rect::from_center_size(
                at + Vec2::X * (62.0 + pitch * (f32::from(pip) + 0.5)),
                Vec2::new(pitch - 4.0, 7.0),
            );
            painter.panel(pip_area, 3.0, if pip < left { GOLD } else { faded(WHITE, 0.06) });
        }
    }
    for (row, (words, colour)) in (0u8..).zip(notes(own)) {
        painter.text(
            Vec2::new(area.max.x - 4.0, area.min.y - 13.0 - 17.0 * f32::from(row)),
            Align::Right,
            SMALL,
            colour,
            words,
        );
    }
}

fn notes(own: &AircraftView) -> impl Iterator<Item = (&'static str, Vec4)> {
    let (flight, Damage { engine, wings, tail }) = (&own.flight, own.flight.damage);
    let out = [
        ("GEAR DOWN", flight.gear),
        ("FLAPS DOWN", flight.flaps),
        ("BRAKE", own.controls.brake.into()),
    ];
    let hurt = [
        ("ENGINE HIT", engine),
        ("LEFT WING HIT", wings[0]),
        ("RIGHT WING HIT", wings[1]),
        ("TAIL HIT", tail),
    ];
    let out = out
        .into_iter()
        .filter(|&(_, share)| share > 0.0)
        .map(|(words, share)| (words, if share < 1.0 { GREY } else { WHITE }));
    out.chain(
        hurt.into_iter()
            .filter(|&(_, level)| level > 0)
            .map(|(words, level)| (words, if level > 1 { FOE } else { GOLD })),
    )
}

pub(super) fn draw_warning(view: Res<MatchView>, actions: Actions, mut painter: Painter) {
    let Some(own) = view.own() else { return };
    let outside = view.level().airspace.arena.margin_m(own.flight.position) < 0.0;
    let pulse = 0.8 + 0.2 * (view.seconds * 12.0).sin() as f32;
    let (words, colour) = match warnings::most_urgent(&view) {
        Some(Warning::Terrain) => ("PULL UP".to_owned(), FOE),
        Some(Warning::Missile) if view.weapons().stores[Weapon::Flare] == 0 => {
            ("MISSILE: TURN HARD".to_owned(), FOE)
        }
        Some(Warning::Missile) => {
            (format!("MISSILE: {} FOR A FLARE", actions.label(Action::Launch(Weapon::Flare))), FOE)
        }
        Some(Warning::Locked) => ("A FOE IS LOCKING ON".to_owned(), GOLD),
        Some(Warning::Stall) => ("STALL: LOWER THE NOSE".to_owned(), GOLD),
        Some(Warning::Boundary) if outside => ("RETURNING TO THE ARENA".to_owned(), GOLD),
        Some(Warning::Boundary) => ("ARENA EDGE: TURN BACK".to_owned(), GOLD),
        None => {
            if let Some((words, colour)) = landing_advice(own, &view, &actions) {
                painter.banner(painter.page() * Vec2::new(0.5, 0.25), BODY, colour, &words);
            }
            return;
        }
    };
    painter.banner(painter.page() * Vec2::new(0.5, 0.25), BODY, faded(colour, pulse), &words);
}

fn landing_advice(
    own: &AircraftView,
    view: &MatchView,
    actions: &Actions,
) -> Option<(String, Vec4)> {
    let (flight, aircraft) = (&own.flight, view.type_of(own));
    let [brake, faster, rise] =
        [Action::Brake, Action::Faster, Action::Rise].map(|action| actions.label(action));
    let (is_low, sink_mps) =
        (view.terrain().clearance_m(flight.position) < LANDING_M, -flight.velocity.y);
    Some(match (flight.landed, flight.gear > 0.0 && is_low) {
        (true, _) if own.health < 1.0 => {
            (format!("Stay down to be repaired. {brake} brakes"), GOLD)
        }
        (true, _) if aircraft.hover.is_some() => (format!("Ready. Hold {rise} to rise"), HEALTHY),
        (true, _) => (format!("Ready. Hold {faster} for full power, then raise the nose"), HEALTHY),
        (_, true) if sink_mps > 0.85 * GENTLE_SINK_MPS => ("Too steep to land".to_owned(), GOLD),
        (_, true) if sink_mps > 0.5 => ("Gentle enough to land".to_owned(), HEALTHY),
        _ => return None,
    })
}
