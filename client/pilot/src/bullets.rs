//! The bullets that a pilot sees. They strike what is drawn, and do no damage.

use tallyho_shared::collision::{Bodies, Body, Path};
use tallyho_shared::guns::Bullet;
use tallyho_shared::ids::Target;
use tallyho_shared::objects::Object;
use tallyho_shared::protocol::Roster;
use tallyho_shared::tick::Tick;

use crate::view::{Drawn, Happening, Stage};

#[derive(Default)]
pub(crate) struct Bullets {
    flying: Vec<Bullet>,
    /// Kept between ticks only for its memory.
    bodies: Bodies,
}

impl Bullets {
    /// Flies one tick, over which the aircraft moved from `before` to `after`.
    pub fn fly(
        &mut self,
        [before, after]: [&[Drawn]; 2],
        objects: &[Object],
        stage: &Stage,
        roster: &Roster,
        happenings: &mut Vec<Happening>,
    ) {
        let aircraft = after.iter().filter(|drawn| !drawn.protected).map(|drawn| {
            let to = drawn.flight.position;
            let earlier = before.binary_search_by_key(&drawn.id, |earlier| earlier.id);
            let airframe = &stage.aircraft[drawn.kind].airframe;
            Body {
                id: Target::Aircraft(drawn.id),
                team: stage.round.spared_by(drawn.team),
                path: Path { from: earlier.map_or(to, |index| before[index].flight.position), to },
                hit_radius_m: airframe.hit_radius_m,
                collision_radius_m: airframe.collision_radius_m,
            }
        });
        self.bodies.refill(aircraft.chain(objects.iter().filter_map(Object::body)));
        for bullet in &mut self.flying {
            let team = stage.round.spared_by(roster.team(bullet.shooter.seat));
            let struck = self.bodies.fly_bullet(bullet, team, &stage.airspace.terrain);
            happenings.extend(struck.map(|struck| Happening::Struck(*bullet, struck)));
        }
        self.flying.retain(|bullet| bullet.ticks_left > 0);
    }

    /// Bullets that were fired before `tick` are first flown forward to it.
    pub fn add(&mut self, fired: Vec<Bullet>, tick: Tick, happenings: &mut Vec<Happening>) {
        for mut bullet in fired {
            happenings.push(Happening::Fired(bullet));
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
