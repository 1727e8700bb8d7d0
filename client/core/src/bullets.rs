//! Cosmetic bullets. They hit aircraft where those are drawn, and do no damage: the server flies
//! its own bullets and reports the real hits.

use tallyho_sim::collision::{Body, BodyIndex, Path};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Target;
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::Tick;

use crate::view::{AircraftView, Level, ViewEvent};

#[derive(Default)]
pub(crate) struct Bullets {
    in_flight: Vec<Bullet>,
    /// Rebuilt every tick, and kept only to reuse its allocation.
    bodies: BodyIndex,
}

impl Bullets {
    /// Puts the hulls of surface units where they are at the tick that is simulated next.
    pub fn place_units(&mut self, level: &Level, tick: Tick) {
        self.bodies.set_fleet(level.airspace.fleet.clone(), tick);
    }

    /// Simulates one tick, over which the aircraft moved from `previous` to `current`. Both are in
    /// order of id.
    pub fn step(
        &mut self,
        previous: &[AircraftView],
        current: &[AircraftView],
        objects: &[Object],
        level: &Level,
        roster: &Roster,
        events: &mut Vec<ViewEvent>,
    ) {
        let vulnerable = current.iter().filter(|aircraft| !aircraft.protected);
        let aircraft_bodies = vulnerable.map(|aircraft| swept_body(aircraft, previous, level));
        self.bodies.refill(aircraft_bodies.chain(objects.iter().filter_map(Object::body)));
        for bullet in &mut self.in_flight {
            let team = level.round.spared_by(roster.team(bullet.shooter.seat));
            let struck = self.bodies.fly_bullet(bullet, team, &level.airspace.terrain);
            events.extend(struck.map(|struck| ViewEvent::Struck(*bullet, struck)));
        }
        self.in_flight.retain(|bullet| bullet.ticks_left > 0);
    }

    /// Bullets that were fired before `tick` are first moved forward to it, hitting nothing.
    pub fn add(&mut self, fired: Vec<Bullet>, tick: Tick, events: &mut Vec<ViewEvent>) {
        for mut bullet in fired {
            events.push(ViewEvent::Fired(bullet));
            for _ in 0..(tick - bullet.fired).min(bullet.ticks_left) {
                bullet.advance();
            }
            if bullet.ticks_left > 0 {
                self.in_flight.push(bullet);
            }
        }
    }

    pub fn in_flight(&self) -> &[Bullet] {
        &self.in_flight
    }
}

/// An aircraft's collision body, swept from where it was a tick ago.
fn swept_body(aircraft: &AircraftView, previous: &[AircraftView], level: &Level) -> Body {
    let to = aircraft.flight.position;
    let index = previous.binary_search_by_key(&aircraft.id, |earlier| earlier.id);
    let from = index.map_or(to, |index| previous[index].flight.position);
    let airframe = &level.aircraft[aircraft.kind].airframe;
    Body {
        id: Target::Aircraft(aircraft.id),
        team: level.round.spared_by(aircraft.team),
        path: Path { from, to },
        hit_radius_m: airframe.hit_radius_m,
        collision_radius_m: airframe.collision_radius_m,
    }
}
