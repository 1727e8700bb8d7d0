//! Hits, deaths, and who is credited with them.

use tallyho_shared::collision::Struck;
use tallyho_shared::guns::Bullet;
use tallyho_shared::ids::{AircraftId, Seat};
use tallyho_shared::maths::lerp;
use tallyho_shared::protocol::{Cause, Event, Kill};
use tallyho_shared::tick::ticks;

use super::{Game, Pilot};

/// Damage this recent earns the kill for a crash, or an assist.
const CREDIT_TICKS: i32 = ticks(10.0);
/// How far one kill or one death moves a pilot's form.
const FORM_STEP: f64 = 0.15;

impl Game {
    /// Bullets from `first_new_bullet` on were fired at the end of this tick, and fly in the next.
    pub(super) fn fight(&mut self, first_new_bullet: usize) {
        let (tick, truce) = (self.tick, self.is_truce());
        let exposed =
            |pilot: &&Pilot| pilot.is_flying() && !pilot.aircraft.is_protected(tick, truce);
        let exposed = self.seats.iter().flatten().filter(exposed);
        self.bodies.refill(exposed.map(|pilot| pilot.body(&self.rules.aircraft)));

        for index in 0..first_new_bullet {
            let shooter = self.pilot(self.bullets[index].shooter.seat);
            let team = shooter.and_then(|pilot| pilot.info.team);
            let bullet = &mut self.bullets[index];
            let struck = self.bodies.fly_bullet(bullet, team, &self.airspace.terrain);
            if let Some(Struck::Aircraft(victim)) = struck {
                self.hit(self.bullets[index], victim);
            }
        }
        self.bullets.retain(|bullet| bullet.ticks_left > 0);

        let collisions: Vec<_> = self.bodies.collisions().collect();
        for [one, other] in collisions {
            self.destroy(one.seat, Cause::Collision(other.seat));
            self.destroy(other.seat, Cause::Collision(one.seat));
        }
        for index in 0..self.seats.len() {
            if let Some(pilot) = &self.seats[index]
                && let Some(surface) = pilot.aircraft.crashed
            {
                self.destroy(pilot.info.seat, Cause::Crash(surface));
            }
        }
    }

    fn hit(&mut self, bullet: Bullet, victim: AircraftId) {
        let Some(pilot) =
            self.seats[victim.seat.index()].as_mut().filter(|pilot| pilot.is_flying())
        else {
            return;
        };
        let (shooter, aircraft) = (bullet.shooter.seat, &mut pilot.aircraft);
        aircraft.health -= bullet.damage / self.rules.aircraft[aircraft.kind].airframe.hit_points;
        aircraft.attackers.retain(|&(seat, _)| seat != shooter);
        aircraft.attackers.push((shooter, self.tick));
        // Twenty twentieths must be the whole, however they round.
        let fatal = aircraft.health < 1e-6;

        self.events.push(Event::Hit { shooter, fired: bullet.fired, victim });
        if let Some(pilot) = self.pilot_mut(shooter) {
            pilot.tally.hits += 1;
        }
        if fatal {
            self.destroy(victim.seat, Cause::Guns);
        }
    }

    fn destroy(&mut self, seat: Seat, cause: Cause) {
        let (tick, counts) = (self.tick, !self.is_truce());
        let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.is_flying()) else { return };
        let aircraft = &mut pilot.aircraft;
        aircraft.health = 0.0;
        aircraft.destroyed = Some(tick);
        let mut attackers = std::mem::take(&mut aircraft.attackers);
        attackers.retain(|&(_, hit)| {
            counts && tick - hit <= CREDIT_TICKS && !matches!(cause, Cause::Collision(_))
        });
        let killer = attackers.pop().map(|(seat, _)| seat);
        let (position, velocity) = (aircraft.flight.position, aircraft.flight.velocity.as_vec3());
        let kill = Kill { tick, victim: aircraft.id, killer, cause, position, velocity };
        self.events.push(Event::Kill(kill));
        if !counts {
            return;
        }

        self.score(seat, |pilot| {
            pilot.info.score.deaths += 1;
            pilot.form = lerp(pilot.form, 0.0, FORM_STEP);
            match (cause, killer) {
                (Cause::Collision(_), _) => pilot.tally.collisions += 1,
                (Cause::Crash(_), None) => pilot.tally.crashes += 1,
                _ => {}
            }
        });
        for (helper, _) in attackers {
            self.score(helper, |pilot| pilot.info.score.assists += 1);
        }
        let Some(killer) = killer else { return };
        self.score(killer, |pilot| {
            pilot.info.score.kills += 1;
            pilot.form = lerp(pilot.form, 1.0, FORM_STEP);
        });
        if let Some(team) = self.pilot(killer).and_then(|pilot| pilot.info.team) {
            self.team_scores[team.index()] += 1;
            self.events.push(Event::TeamScores(self.team_scores));
        }
    }

    /// Changes a pilot's score, and tells everyone.
    fn score(&mut self, seat: Seat, change: impl FnOnce(&mut Pilot)) {
        if let Some(pilot) = &mut self.seats[seat.index()] {
            change(pilot);
            self.events.push(Event::Scored(seat, pilot.info.score));
        }
    }
}
