//! Marks other aircraft, picks the target, and points to those that are out of sight.

use bevy::prelude::*;
use tallyho_pilot::internal::Drawn;
use tallyho_shared::ids::AircraftId;
use tallyho_shared::maths::angle_between;

use super::Layer;
use super::pen::{Align, Pen};
use super::theme::{self, FOE, GOLD, INK, SMALL, faded};
use crate::link::Seen;
use crate::steps::Step;
use crate::world::textures::smoothstep;

/// Only the nearest are marked, so that a crowded sky stays readable.
const MAX_MARKERS: usize = 24;
const MARKED_M: f32 = 5000.0;
const NAMED_FRIENDS_M: f32 = 700.0;
const THREAT_M: f64 = 900.0;
const THREAT_CONE: f64 = 0.45;

pub fn plugin(app: &mut App) {
    app.init_resource::<Target>()
        .add_systems(Update, (pick.in_set(Step::Look), draw.in_set(Layer::Sky)));
}

#[derive(Resource, Default)]
pub struct Target(Option<AircraftId>);

impl Target {
    pub fn among<'a>(&self, seen: &'a Seen) -> Option<&'a Drawn> {
        seen.in_seat(self.0?.seat)
    }
}

/// The foe that is quickest to bring under the guns. The present target is slow to give way.
fn pick(seen: Res<Seen>, mut target: ResMut<Target>) {
    target.0 = seen.own().and_then(|own| {
        let effort = |foe: &&Drawn| {
            let offset = foe.flight.position - own.flight.position;
            let effort = offset.length() + 1500.0 * angle_between(own.flight.nose(), offset);
            (effort * if Some(foe.id) == target.0 { 0.65 } else { 1.0 }) as u64
        };
        Some(seen.others().filter(|other| !seen.is_friend(other.id.seat)).min_by_key(effort)?.id)
    });
}

fn draw(seen: Res<Seen>, target: Res<Target>, mut pen: Pen) {
    let mut others: Vec<_> =
        seen.others().map(|other| (pen.eye.offset(other.flight.position), other)).collect();
    others
        .sort_by_key(|(at, other)| if Some(other.id) == target.0 { 0 } else { at.length() as u32 });
    for &(offset, other) in others.iter().take(MAX_MARKERS) {
        let (is_friend, is_target, range) =
            (seen.is_friend(other.id.seat), Some(other.id) == target.0, offset.length());
        let radius = (8.0 / pen.eye.speck_m(range)).clamp(9.0, 70.0);
        let colour = faded(theme::side(is_friend), smoothstep(MARKED_M, 0.3 * MARKED_M, range));
        match pen.spot(offset) {
            Some(at) if is_target => highlight(&mut pen, &seen, other, at, radius + 8.0),
            Some(at) if is_friend => {
                pen.circle(at - Vec2::Y * (radius + 4.0), 3.5, 1.8, colour);
                if range < NAMED_FRIENDS_M {
                    pen.text(
                        at - Vec2::Y * (radius + 18.0),
                        Align::Centre,
                        SMALL,
                        colour,
                        seen.name(other.id.seat),
                    );
                }
            }
            Some(at) => {
                pen.arrow(at - Vec2::Y * (radius + 4.0), Vec2::Y, Vec2::new(4.5, 5.5), colour)
            }
            None if is_friend => {}
            None => {
                let threatens = seen.own().is_some_and(|own| threatens(other, own));
                let way = pen.eye.way_to(offset);
                let at = pen.page() / 2.0 + way * 215.0;
                match (is_target, threatens) {
                    (_, true) => pen.arrow(at, way, Vec2::new(12.0, 10.0), FOE),
                    (true, _) => pen.arrow(at, way, Vec2::new(10.0, 7.0), GOLD),
                    _ if f64::from(range) < THREAT_M => {
                        pen.arrow(at, way, Vec2::new(5.0, 4.5), faded(FOE, 0.7))
                    }
                    _ => {}
                }
            }
        }
    }
}

fn threatens(foe: &Drawn, own: &Drawn) -> bool {
    let line = own.flight.position - foe.flight.position;
    line.length() < THREAT_M && angle_between(foe.flight.nose(), line) < THREAT_CONE
}

fn highlight(pen: &mut Pen, seen: &Seen, target: &Drawn, at: Vec2, half: f32) {
    pen.panel(Rect::from_center_half_size(at, Vec2::splat(half)), 3.0, faded(FOE, 0.05));
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        let point = at + corner * half;
        for axis in Vec2::AXES {
            pen.line(point, point - corner * axis * 6.0, 1.8, FOE);
        }
    }
    pen.bar(
        Rect::from_center_size(at - Vec2::Y * (half + 7.0), Vec2::new(34.0, 3.0)),
        target.health,
        FOE,
    );
    pen.text(at - Vec2::Y * (half + 19.0), Align::Centre, SMALL, INK, seen.name(target.id.seat));
    let range = seen.own().map_or(0.0, |own| own.flight.position.distance(target.flight.position));
    let words = if target.protected { "protected".to_owned() } else { distance(range) };
    pen.text(at + Vec2::Y * (half + 11.0), Align::Centre, SMALL, INK, words);
}

fn distance(metres: f64) -> String {
    if metres < 995.0 {
        format!("{:.0} m", (metres / 10.0).round() * 10.0)
    } else {
        format!("{:.1} km", metres / 1000.0)
    }
}
