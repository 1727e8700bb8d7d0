//! The middle of the HUD: crosshair, aim ring, lead marker, gun heat, hits given and taken.

use std::f32::consts::PI;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::guns::lead;
use tallyho_sim::ids::{Seat, Target};

use super::Layer;
use super::pen::{Align, Pen};
use super::theme::{FOE, GOLD, INK, PANEL, SMALL, faded};
use crate::input::Stick;
use crate::link::{Seen, flying};
use crate::target::Picked;

/// Nose, aim and lead are all directions from the aircraft. Shown at one distance, they coincide on
/// the screen exactly when they do in the sky, wherever the camera is.
const SIGHT_M: f64 = 450.0;
const HIT_SECONDS: f64 = 0.25;
const KILL_SECONDS: f64 = 0.7;
const HURT_SECONDS: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(flying).in_set(Layer::Instruments));
}

/// When each last happened.
#[derive(Default)]
struct Blows {
    hit: Option<f64>,
    kill: Option<f64>,
    hurt: Option<(f64, Seat)>,
}

fn draw(
    seen: Res<Seen>,
    stick: Res<Stick>,
    picked: Res<Picked>,
    mut blows: Local<Blows>,
    mut pen: Pen,
) {
    for event in &seen.events {
        match *event {
            ViewEvent::HitGiven(_) => blows.hit = Some(seen.seconds),
            ViewEvent::Kill(kill) | ViewEvent::BailedOut(kill, _)
                if kill.killer == Some(seen.view.seat) =>
            {
                blows.kill = Some(seen.seconds)
            }
            ViewEvent::HitTaken { from: Some(from) } => blows.hurt = Some((seen.seconds, from)),
            _ => {}
        }
    }
    let Some(own) = seen.own() else { return };
    let flight = &own.flight;
    let sighted = |pen: &Pen, way: DVec3| {
        pen.spot(pen.eye.offset(flight.position + way.normalize() * SIGHT_M))
    };
    let left = |when: Option<f64>, lasts: f64| {
        when.map_or(0.0, |when| 1.0 - (seen.seconds - when) / lasts) as f32
    };

    if let Some(ring) = sighted(&pen, stick.aim * DVec3::NEG_Z).filter(|_| stick.is_aiming()) {
        pen.circle(ring, 19.0, 1.6, faded(INK, 0.8));
    }
    let crosshair = sighted(&pen, flight.nose());
    if let Some((foe, radius_m)) =
        picked.target.and_then(|target| seen.locate(target).zip(hit_radius_m(target, &seen)))
    {
        let lead =
            lead(flight, &seen.type_of(own).guns, foe.position, foe.velocity, foe.acceleration);
        if let Some(at) = sighted(&pen, lead.point - flight.position).filter(|_| lead.in_range) {
            let miss = (lead.point - flight.position).reject_from(flight.nose()).length();
            let on = miss < radius_m;
            if let Some(foe) =
                pen.spot(pen.eye.offset(foe.position)).filter(|foe| foe.distance(at) > 32.0)
            {
                pen.line(
                    foe.move_towards(at, 22.0),
                    at.move_towards(foe, 10.0),
                    1.0,
                    faded(GOLD, 0.4),
                );
            }
            pen.diamond(at, 7.0, if on { 3.0 } else { 1.8 }, if on { FOE } else { GOLD });
        }
    }
    if let Some(at) = crosshair {
        pen.circle(at, 1.4, 0.0, INK);
        for way in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
            pen.line(at + way * 7.0, at + way * 13.0, 1.6, INK);
        }
        gun_heat(&mut pen, at, flight.guns.heat as f32, flight.guns.overheated);
        cross(&mut pen, at, [9.0, 16.0], faded(INK, 2.0 * left(blows.hit, HIT_SECONDS)));
        cross(&mut pen, at, [11.0, 25.0], faded(FOE, 2.0 * left(blows.kill, KILL_SECONDS)));
    }

    let fresh = left(blows.hurt.map(|(when, _)| when), HURT_SECONDS);
    if let Some(attacker) =
        blows.hurt.and_then(|(_, seat)| seen.in_seat(seat)).filter(|_| fresh > 0.0)
    {
        // As on the radar: ahead is up, and behind is down.
        let local =
            pen.eye.rotation.conjugate() * (attacker.flight.position - flight.position).as_vec3();
        let angle = local.xz().to_angle();
        pen.arc(pen.page() / 2.0, 150.0, [angle - 0.35, angle + 0.35], 7.0, faded(FOE, fresh));
    }
}

/// `None` for what cannot be hurt.
fn hit_radius_m(target: Target, seen: &Seen) -> Option<f64> {
    Some(match target {
        Target::Aircraft(id) => {
            seen.type_of(seen.in_seat(id.seat).filter(|foe| !foe.protected)?).airframe.hit_radius_m
        }
        Target::Object(id) => seen.object(id)?.kind.hull()?.radius_m,
    })
}

fn gun_heat(pen: &mut Pen, at: Vec2, heat: f32, overheated: bool) {
    if heat > 0.02 {
        let (start, sweep) = (PI / 4.0, -PI / 2.0);
        pen.arc(at, 34.0, [start, start + sweep], 4.5, faded(PANEL, 0.6));
        pen.arc(
            at,
            34.0,
            [start, start + sweep * heat],
            2.6,
            if overheated { FOE } else { INK.lerp(GOLD, heat) },
        );
    }
    if overheated {
        pen.text(at + Vec2::X * 44.0, Align::Left, SMALL, FOE, "GUNS HOT");
    }
}

fn cross(pen: &mut Pen, at: Vec2, [from, to]: [f32; 2], colour: Vec4) {
    for way in (0..4)
        .filter(|_| colour.w > 0.0)
        .map(|arm| Vec2::from_angle(PI / 4.0 + PI / 2.0 * arm as f32))
    {
        pen.line(at + way * from, at + way * to, 2.2, colour);
    }
}
