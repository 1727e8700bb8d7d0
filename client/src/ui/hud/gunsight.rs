//! The middle of the HUD: crosshair, aim ring, lead marker, gun heat, hits given and taken.

use std::f32::consts::PI;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::guns::lead;
use tallyho_sim::ids::{Seat, Target};

use crate::input::{FlightInput, SelectedTarget};
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, GOLD, PANEL, SMALL, WHITE, faded};

/// Nose, aim and lead are all directions from the aircraft. Shown at one distance, they coincide on
/// the screen exactly when they do in the sky, wherever the camera is.
const SIGHT_M: f64 = 450.0;
const HIT_SECONDS: f64 = 0.25;
const KILL_SECONDS: f64 = 0.7;
const HURT_SECONDS: f64 = 1.2;

/// When each last happened.
#[derive(Default)]
pub(super) struct RecentHits {
    hit: Option<f64>,
    kill: Option<f64>,
    hurt: Option<(f64, Seat)>,
}

pub(super) fn draw(
    view: Res<MatchView>,
    flight_input: Res<FlightInput>,
    selected: Res<SelectedTarget>,
    mut recent: Local<RecentHits>,
    mut painter: Painter,
) {
    for event in &view.events {
        match *event {
            ViewEvent::HitGiven(_) => recent.hit = Some(view.seconds),
            ViewEvent::Kill(kill) | ViewEvent::BailedOut(kill, _)
                if kill.killer == Some(view.followed_seat()) =>
            {
                recent.kill = Some(view.seconds)
            }
            ViewEvent::HitTaken { from: Some(from) } => recent.hurt = Some((view.seconds, from)),
            _ => {}
        }
    }
    let Some(own) = view.own() else { return };
    let flight = &own.flight;
    let sighted = |painter: &Painter, way: DVec3| {
        painter.project_on_page(painter.eye.offset(flight.position + way.normalize() * SIGHT_M))
    };
    let left = |when: Option<f64>, lasts: f64| {
        when.map_or(0.0, |when| 1.0 - (view.seconds - when) / lasts) as f32
    };

    if let Some(ring) =
        sighted(&painter, flight_input.aim * DVec3::NEG_Z).filter(|_| flight_input.is_aiming())
    {
        painter.circle(ring, 19.0, 1.6, faded(WHITE, 0.8));
    }
    let crosshair = sighted(&painter, flight.nose());
    if let Some((foe, radius_m)) =
        selected.target.and_then(|target| view.locate(target).zip(hit_radius_m(target, &view)))
    {
        let lead =
            lead(flight, &view.type_of(own).guns, foe.position, foe.velocity, foe.acceleration);
        if let Some(at) = sighted(&painter, lead.point - flight.position).filter(|_| lead.in_range)
        {
            let miss = (lead.point - flight.position).reject_from(flight.nose()).length();
            let on = miss < radius_m;
            if let Some(foe) = painter
                .project_on_page(painter.eye.offset(foe.position))
                .filter(|foe| foe.distance(at) > 32.0)
            {
                painter.line(
                    foe.move_towards(at, 22.0),
                    at.move_towards(foe, 10.0),
                    1.0,
                    faded(GOLD, 0.4),
                );
            }
            painter.diamond(at, 7.0, if on { 3.0 } else { 1.8 }, if on { FOE } else { GOLD });
        }
    }
    if let Some(at) = crosshair {
        painter.circle(at, 1.4, 0.0, WHITE);
        for way in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
            painter.line(at + way * 7.0, at + way * 13.0, 1.6, WHITE);
        }
        gun_heat(&mut painter, at, flight.guns.heat as f32, flight.guns.overheated);
        cross(&mut painter, at, [9.0, 16.0], faded(WHITE, 2.0 * left(recent.hit, HIT_SECONDS)));
        cross(&mut painter, at, [11.0, 25.0], faded(FOE, 2.0 * left(recent.kill, KILL_SECONDS)));
    }

    let fresh = left(recent.hurt.map(|(when, _)| when), HURT_SECONDS);
    if let Some(attacker) =
        recent.hurt.and_then(|(_, seat)| view.in_seat(seat)).filter(|_| fresh > 0.0)
    {
        // As on the radar: ahead is up, and behind is down.
        let local = painter.eye.rotation.conjugate()
            * (attacker.flight.position - flight.position).as_vec3();
        let angle = local.xz().to_angle();
        painter.arc(
            painter.page() / 2.0,
            150.0,
            [angle - 0.35, angle + 0.35],
            7.0,
            faded(FOE, fresh),
        );
    }
}

/// `None` for what cannot be hurt.
fn hit_radius_m(target: Target, view: &MatchView) -> Option<f64> {
    Some(match target {
        Target::Aircraft(id) => {
            view.type_of(view.in_seat(id.seat).filter(|foe| !foe.protected)?).airframe.hit_radius_m
        }
        Target::Object(id) => view.object(id)?.kind.hull()?.radius_m,
    })
}

fn gun_heat(painter: &mut Painter, at: Vec2, heat: f32, overheated: bool) {
    if heat > 0.02 {
        let (start, sweep) = (PI / 4.0, -PI / 2.0);
        painter.arc(at, 34.0, [start, start + sweep], 4.5, faded(PANEL, 0.6));
        painter.arc(
            at,
            34.0,
            [start, start + sweep * heat],
            2.6,
            if overheated { FOE } else { WHITE.lerp(GOLD, heat) },
        );
    }
    if overheated {
        painter.text(at + Vec2::X * 44.0, Align::Left, SMALL, FOE, "GUNS HOT");
    }
}

fn cross(painter: &mut Painter, at: Vec2, [from, to]: [f32; 2], colour: Vec4) {
    for way in (0..4)
        .filter(|_| colour.w > 0.0)
        .map(|arm| Vec2::from_angle(PI / 4.0 + PI / 2.0 * arm as f32))
    {
        painter.line(at + way * from, at + way * to, 2.2, colour);
    }
}
