//! The bullets that a pilot sees. They strike what is drawn, and do no damage.

use tallyho_sim::collision::{Bodies, Body, Path};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Target;
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::Tick;

use crate::view::{AircraftView, Level, ViewEvent};

#[derive(Default)]
pub struct Bullets {
    flying: Vec<Bullet>,
    /// Kept between ticks only for its memory.
    bodies: Bodies,
}

impl Bullets {
    /// Flies one tick, over which the aircraft moved from `before` to `after`.
    pub fn fly(
        &mut self,
        [before, after]: [&[AircraftView]; 2],
        objects: &[Object],
        level: &Level,
        roster: &Roster,
        events: &mut Vec<ViewEvent>,
    ) {
        let aircraft = after.iter().filter(|drawn| !drawn.protected).map(|drawn| {
            let to = drawn.flight.position;
            let earlier = before.binary_search_by_key(&drawn.id, |earlier| earlier.id);
            let airframe = &level.aircraft[drawn.kind].airframe;
            Body {
                id: Target::Aircraft(drawn.id),
                team: level.round.spared_by(drawn.team),
                path: Path { from: earlier.map_or(to, |index| before[index].flight.position), to },
                hit_radius_m: airframe.hit_radius_m,
                collision_radius_m: airframe.collision_radius_m,
            }
        });
        self.bodies.refill(aircraft.chain(objects.iter().filter_map(Object::body)));
        for bullet in &mut self.flying {
            let team = level.round.spared_by(roster.team(bullet.shooter.seat));
            let struck = self.bodies.fly_bullet(bullet, team, &level.airspace.terrain);
            events.extend(struck.map(|struck| ViewEvent::Struck(*bullet, struck)));
        }
        self.flying.retain(|bullet| bullet.ticks_left > 0);
    }

    /// Bullets that were fired before `tick` are first flown forward to it.
    pub fn add(&mut self, fired: Vec<Bullet>, tick: Tick, events: &mut Vec<ViewEvent>) {
        for mut bullet in fired {
            events.push(ViewEvent::Fired(bullet));
            for _ in 0..(tick - bullet.fired).min(bullet.ticks_left) {
                bullet.advance();
            }
            self.flying.extend((bullet.ticks_left > 0).then_some(bullet));
        }
    }

    pub fn in_flight(&self) -> Vec<Bullet> {
        self.flying.clone()
    }
}
