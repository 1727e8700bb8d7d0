//! Marks other aircraft and whatever else can be shot, and points to what is out of sight.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::maths::angle_between;

use super::Layer;
use super::pen::{Align, Pen};
use super::theme::{self, FOE, GOLD, INK, SMALL, capitalised, faded};
use crate::link::Seen;
use crate::settings::Settings;
use crate::target::Picked;
use crate::world::textures::smoothstep;

/// Only the nearest are marked, so that a crowded sky stays readable.
const MAX_MARKERS: usize = 24;
const MAX_NAMES: usize = 5;
/// A name that would be written this near to another is left out.
const NAME_ROOM: Vec2 = Vec2::new(80.0, 36.0);
const MARKED_M: f32 = 5000.0;
const NAMED_FRIENDS_M: f32 = 700.0;
/// Only for a spectator.
const NAMED_FOES_M: f32 = 1500.0;
const THREAT_M: f64 = 900.0;
const THREAT_CONE: f64 = 0.45;
/// Pointers stand this share of the page's shorter side from its middle.
pub const POINTERS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Layer::Sky));
}

struct Marked {
    id: Target,
    position: DVec3,
    radius_m: f32,
    health: f32,
    is_friend: bool,
    threatens: bool,
}

fn marked(seen: &Seen) -> Vec<Marked> {
    let aircraft = seen.others().map(|other| Marked {
        id: Target::Aircraft(other.id),
        position: other.flight.position,
        radius_m: 8.0,
        health: other.health,
        is_friend: seen.is_friend(other.id.seat),
        threatens: seen.own().is_some_and(|own| threatens(other, own)),
    });
    let foreign = seen.objects.iter().filter(|object| !are_friends(object.team, seen.team()));
    let objects = foreign.filter_map(|object| {
        let (id, radius_m) = (Target::Object(object.id), object.kind.hull()?.radius_m as f32);
        Some(Marked {
            id,
            position: object.position,
            radius_m,
            health: object.health,
            is_friend: false,
            threatens: false,
        })
    });
    aircraft.chain(objects).collect()
}

fn draw(seen: Res<Seen>, picked: Res<Picked>, settings: Res<Settings>, mut pen: Pen) {
    let mut all = marked(&seen);
    all.sort_by_cached_key(|one| {
        if Some(one.id) == picked.target { 0 } else { pen.eye.offset(one.position).length() as u32 }
    });
    let target =
        picked.target.and_then(|target| pen.spot(pen.eye.offset(seen.locate(target)?.position)));
    let mut named = Vec::from_iter(target);
    let mut has_room_to_name = |at: Vec2| {
        let is_clear = named.len() < MAX_NAMES
            && named.iter().all(|other| (*other - at).abs().cmpgt(NAME_ROOM).any());
        named.extend(is_clear.then_some(at));
        is_clear
    };
    for one in all.iter().take(MAX_MARKERS) {
        let (offset, is_target) = (pen.eye.offset(one.position), Some(one.id) == picked.target);
        let range = offset.length();
        let radius = (one.radius_m / pen.eye.speck_m(range) * pen.page().min_element() / 720.0)
            .clamp(9.0, 70.0);
        let colour = faded(theme::side(one.is_friend), smoothstep(MARKED_M, 0.3 * MARKED_M, range));
        let above = |at: Vec2, gap: f32| at - Vec2::Y * (radius + gap);
        match (pen.spot(offset), one.id) {
            (Some(at), _) if is_target => {
                let from = seen.own().map_or(pen.eye.position, |own| own.flight.position);
                let is_protected = matches!(one.id, Target::Aircraft(id) if seen.in_seat(id.seat).is_some_and(|foe| foe.protected));
                let below = if is_protected {
                    "protected".to_owned()
                } else {
                    settings.hud.units.distance(from.distance(one.position))
                };
                highlight(&mut pen, at, radius + 8.0, one.health, [name(one.id, &seen), below]);
            }
            (Some(at), _) if one.is_friend => {
                pen.circle(above(at, 4.0), 3.5, 1.8, colour);
                if range < NAMED_FRIENDS_M && has_room_to_name(at) {
                    pen.text(above(at, 18.0), Align::Centre, SMALL, colour, name(one.id, &seen));
                }
            }
            (Some(at), Target::Aircraft(_)) => {
                pen.arrow(above(at, 4.0), Vec2::Y, Vec2::new(4.5, 5.5), colour);
                if seen.is_watching() && range < NAMED_FOES_M && has_room_to_name(at) {
                    pen.text(
                        above(at, 19.0),
                        Align::Centre,
                        SMALL,
                        faded(INK, 0.8),
                        name(one.id, &seen),
                    );
                }
            }
            (Some(at), Target::Object(_)) => pen.diamond(above(at, 4.0), 4.5, 0.0, colour),
            (None, _) if one.is_friend || !seen.is_flying() => {}
            (None, id) => {
                let way = pen.eye.way_to(offset);
                let at = pen.page() / 2.0 + way * POINTERS * pen.page().min_element();
                match (is_target, one.threatens) {
                    (true, _) => pen.arrow(at, way, Vec2::new(12.0, 9.0), GOLD),
                    (_, true) => pen.arrow(at, way, Vec2::new(12.0, 10.0), FOE),
                    _ if f64::from(range) < THREAT_M && matches!(id, Target::Aircraft(_)) => {
                        pen.arrow(at, way, Vec2::new(5.0, 4.5), faded(FOE, 0.7))
                    }
                    _ => {}
                }
            }
        }
    }
}

fn name(target: Target, seen: &Seen) -> String {
    match target {
        Target::Aircraft(id) if seen.view.roster.pilot(id.seat).is_some_and(|pilot| pilot.bot) => {
            format!("{} (bot)", seen.name(id.seat))
        }
        Target::Aircraft(id) => seen.name(id.seat).to_owned(),
        Target::Object(id) => {
            seen.object(id).map(|object| capitalised(object.kind.name())).unwrap_or_default()
        }
    }
}

fn threatens(foe: &AircraftView, own: &AircraftView) -> bool {
    let line = own.flight.position - foe.flight.position;
    line.length() < THREAT_M && angle_between(foe.flight.nose(), line) < THREAT_CONE
}

fn highlight(pen: &mut Pen, at: Vec2, half: f32, health: f32, [above, below]: [String; 2]) {
    pen.panel(Rect::from_center_half_size(at, Vec2::splat(half)), 3.0, faded(FOE, 0.05));
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        let point = at + corner * half;
        for axis in Vec2::AXES {
            pen.line(point, point - corner * axis * 6.0, 1.8, FOE);
        }
    }
    pen.bar(Rect::from_center_size(at - Vec2::Y * (half + 7.0), Vec2::new(34.0, 3.0)), health, FOE);
    pen.text(at - Vec2::Y * (half + 19.0), Align::Centre, SMALL, INK, above);
    pen.text(at + Vec2::Y * (half + 11.0), Align::Centre, SMALL, INK, below);
}
