//! Deaths, and who is credited with them.

use tallyho_sim::events::{Cause, Event, Fate, Kill};
use tallyho_sim::ids::{ObjectId, Seat, Team, are_friends};

use super::modes::{Prize, Report};
use super::pilot::{CREDIT_TICKS, Holding, RESPAWN_TICKS};
use super::{Game, Pilot};

impl Game {
    pub(super) fn destroy(&mut self, seat: Seat, cause: Cause) {
        let (tick, counts, respawns) = (self.tick, !self.is_truce(), self.terms().respawns);
        let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.is_flying()) else { return };
        // Hits do not grow old while a link is lost, or pulling the cable would rob the hunter.
        let fight_ended = pilot.lost_link.map_or(tick, |lost| lost.silent_since);
        let (aircraft, team) = (&mut pilot.aircraft, pilot.info.team);
        aircraft.health = 0.0;
        aircraft.destroyed = Some(tick);
        aircraft.holding = Holding::Over;
        aircraft.respawn = respawns.then_some(tick + RESPAWN_TICKS);
        let mut attackers = std::mem::take(&mut aircraft.attackers);
        let (victim, position, velocity) =
            (aircraft.id, aircraft.flight.position, aircraft.flight.velocity.as_vec3());

        let is_foe = |other: Seat| {
            self.pilot(other).is_some_and(|other| !are_friends(other.info.team, team))
        };
        let blamed = attackers.last().filter(|&&(_, hit)| hit == tick).map(|&(seat, _)| seat);
        attackers.retain(|&(attacker, hit)| {
            counts
                && fight_ended - hit <= CREDIT_TICKS
                && !matches!(cause, Cause::Collision(_))
                && is_foe(attacker)
        });
        let killer = attackers.pop().map(|(seat, _)| seat);
        // A friend's fatal shot earns nothing, but everyone is told whose it was.
        self.events.push(Event::Kill(Kill {
            tick,
            victim,
            killer: killer.or(blamed),
            cause,
            position,
            velocity,
        }));
        if !counts {
            return;
        }

        self.score(seat, |pilot| {
            pilot.info.score.deaths += 1;
            pilot.form = pilot.form.after_death();
            match (cause, killer) {
                (Cause::Collision(_), _) | (Cause::Rammed(_), None) => {
                    pilot.counters.collisions += 1
                }
                (Cause::Crash(_), None) => pilot.counters.crashes += 1,
                _ => {}
            }
        });
        for (helper, _) in attackers {
            self.score(helper, |pilot| pilot.info.score.assists += 1);
        }
        let Some(killer) = killer else { return };
        self.score(killer, |pilot| {
            pilot.info.score.kills += 1;
            pilot.counters.missile_kills += u32::from(cause == Cause::Missile);
            pilot.form = pilot.form.after_kill();
        });
        self.report(Report::Won(killer, Prize::Aircraft(seat)));
    }

    pub(super) fn destroy_object(&mut self, id: ObjectId, by: Option<Seat>) {
        let Some(object) = self.end_object(id, Fate::Destroyed { by }) else { return };
        self.report(Report::Lost(object));
        if let Some(by) = by {
            self.report(Report::Won(by, Prize::Object(object)));
        }
    }

    /// Changes a pilot's score, and tells everyone.
    fn score(&mut self, seat: Seat, change: impl FnOnce(&mut Pilot)) {
        if let Some(pilot) = &mut self.seats[seat.index()] {
            change(pilot);
            self.events.push(Event::Scored(seat, pilot.info.score));
        }
    }

    /// `points` have been multiplied by `combo` already.
    pub(super) fn give_points(&mut self, seat: Seat, points: u32, combo: u8) {
        self.score(seat, |pilot| {
            pilot.info.score.points = pilot.info.score.points.saturating_add(points)
        });
        self.events.push(Event::Points { seat, points, combo });
    }

    pub(super) fn add_to_team(&mut self, team: Team, score: u32) {
        let sum = &mut self.team_scores[team.index()];
        *sum = sum.saturating_add(score);
        self.events.push(Event::TeamScores(self.team_scores));
    }
}
