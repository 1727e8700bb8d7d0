//! A missile's lock, the pointer to one that is coming, and where a bomb would fall.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tallyho_shared::objects::bomb_impact;

use super::Layer;
use super::markers::POINTERS;
use super::pen::{Align, Pen};
use super::theme::{FOE, GOLD, INK, SMALL, faded};
use crate::input::{Action, Actions};
use crate::link::{Seen, flying};
use crate::settings::Settings;
use crate::target::Picked;
use crate::warning;

/// The marker is shown when a building of the enemy's is this near to it.
const BOMB_RUN_M: f64 = 1300.0;
const BOMB_ON_TARGET_M: f64 = 35.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_lock, point_to_missiles, mark_bomb).run_if(flying).in_set(Layer::Sky),
    );
}

fn draw_lock(seen: Res<Seen>, picked: Res<Picked>, actions: Actions, mut pen: Pen) {
    let arms = seen.view.arms;
    let target = picked.target.filter(|_| arms.lock > 0).and_then(|target| seen.locate(target));
    let Some(at) = target.and_then(|target| pen.spot(pen.eye.offset(target.position))) else {
        return;
    };
    if arms.is_locked() {
        pen.circle(at, 50.0, 2.2, FOE);
        pen.text(
            at + Vec2::Y * 62.0,
            Align::Centre,
            SMALL,
            INK,
            format!("LOCKED: {}", actions.label(Action::Missile)),
        );
    } else {
        // Four arcs close in, and meet.
        let progress = f32::from(arms.lock) / 255.0;
        for middle in [0.125, 0.375, 0.625, 0.875] {
            let ends = [middle - progress / 8.0, middle + progress / 8.0].map(|turns| turns * TAU);
            pen.arc(at, 50.0 + 30.0 * (1.0 - progress), ends, 1.8, faded(GOLD, 0.9));
        }
    }
}

fn point_to_missiles(seen: Res<Seen>, settings: Res<Settings>, mut pen: Pen) {
    let Some(own) = seen.own() else { return };
    for missile in warning::incoming(&seen).take(3) {
        if let Some(at) = pen.spot(pen.eye.offset(missile.position)) {
            pen.diamond(at, 13.0, 2.4, FOE);
        }
        // As on the radar: ahead is up, and behind is down.
        let offset = missile.position - own.flight.position;
        let way = (pen.eye.rotation.conjugate() * offset.as_vec3()).xz().normalize_or(Vec2::Y);
        let at = pen.page() / 2.0 + way * (POINTERS * pen.page().y + 30.0);
        let beat = (seen.seconds * 4.0).fract() as f32;
        for (out, strength) in [(0.0, 1.0), (15.0, 1.0 - beat)] {
            let tip = at + way * (8.0 + out);
            for side in [way.perp(), -way.perp()] {
                pen.line(tip, tip + (side - way) * 14.0, 4.5, faded(FOE, strength));
            }
        }
        pen.text(
            at - way * Vec2::new(36.0, 20.0),
            Align::Centre,
            SMALL,
            INK,
            settings.hud.units.distance(offset.length()),
        );
    }
}

fn mark_bomb(seen: Res<Seen>, actions: Actions, mut pen: Pen) {
    let own = seen.own().filter(|own| seen.view.arms.stores.bombs > 0 && !own.flight.landed);
    let Some(impact) = own.and_then(|own| bomb_impact(&own.flight, seen.terrain())) else { return };
    let buildings = seen
        .objects
        .iter()
        .filter(|object| object.kind.is_structure() && object.team != seen.team());
    let miss_m =
        buildings.map(|building| building.position.distance(impact)).fold(f64::MAX, f64::min);
    let Some(at) = pen.spot(pen.eye.offset(impact)).filter(|_| miss_m < BOMB_RUN_M) else { return };
    let colour = if miss_m < BOMB_ON_TARGET_M { FOE } else { INK };
    pen.circle(at, 13.0, 2.0, colour);
    for axis in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
        pen.line(at - axis * 5.0, at + axis * 5.0, 1.8, colour);
    }
    pen.text(
        at + Vec2::X * 20.0,
        Align::Left,
        SMALL,
        colour,
        format!("BOMB: {}", actions.label(Action::Bomb)),
    );
}
