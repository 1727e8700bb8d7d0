//! Keeps track of a person who stays out of the fight, so that nobody can wait out a round.
//!
//! A bot fights whoever is nearest, and so would never get round to them. It watches one such person
//! at a time. If they stay away it goes after them, and then flies better and better until they
//! fall or fight back.

use super::errand::has_in_sights;
use super::{Contact, LOOKING_TICKS, Situation};
use crate::airspace::EDGE_WARNING_M;
use crate::ids::{AircraftId, Target, are_friends};
use crate::maths::smoothstep;
use crate::tick::TICK_SECONDS;

/// The search begins when they have been away this long, which leaves time to land for repairs.
const PATIENCE_SECONDS: f64 = 30.0;
/// Between these times away, the bot's skill rises to an ace's.
const ZEAL_SECONDS: [f64; 2] = [60.0, 90.0];
/// Each second for which they have the bot in their sights takes this many off their time away, which
/// is never more than that. So a fight ends the search, but racing past the bot does not.
const FORGIVING: f64 = 10.0;
const MOST_SECONDS: f64 = 120.0;
/// Beyond this range from the bot, a person whom no other bot is after is out of the fight.
const FAR_M: f64 = 900.0;
/// Below this speed they are parked, or hovering.
const STILL_MPS: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Search {
    watched: Option<AircraftId>,
    away_seconds: f64,
}

impl Search {
    /// Called at each look about, with what the bot is attacking.
    pub fn update(&mut self, target: Option<Target>, now: &Situation) {
        let watched = self.watched.and_then(|id| now.contact(id));
        let Some(foe) = watched.filter(|foe| is_hostile_person(foe, now)) else {
            *self = Search { watched: next_to_watch(now), away_seconds: 0.0 };
            return;
        };
        let is_hiding = now.airspace.arena.margin_m(foe.position) < EDGE_WARNING_M
            || foe.velocity.length() < STILL_MPS;
        let is_my_target = target == Some(Target::Aircraft(foe.id));
        let is_alone = foe.pursuers <= is_my_target.into() && now.range_m(foe.position) > FAR_M;
        let seconds = f64::from(LOOKING_TICKS) * TICK_SECONDS;
        if is_hiding || is_alone {
            self.away_seconds = (self.away_seconds + seconds).min(MOST_SECONDS);
        } else if self.wanted().is_none() {
            *self = Search::default();
        } else if has_in_sights(foe, now.me) {
            self.away_seconds -= FORGIVING * seconds;
        }
    }

    /// The person to go after, wherever they are.
    pub fn wanted(&self) -> Option<AircraftId> {
        self.watched.filter(|_| self.away_seconds >= PATIENCE_SECONDS)
    }

    /// From 0 to 1, how far its skill has risen against them.
    pub fn zeal(&self) -> f64 {
        smoothstep(ZEAL_SECONDS[0], ZEAL_SECONDS[1], self.away_seconds)
    }
}

/// Only the server's bots search: they alone are told a pilot's form, and who else is after them.
fn is_hostile_person(other: &Contact, now: &Situation) -> bool {
    other.person
        && other.form.is_some()
        && !other.protected
        && !are_friends(other.team, now.me.team)
}

/// It tries one aircraft at each look, so that the cost is the same in a crowd.
fn next_to_watch(now: &Situation) -> Option<AircraftId> {
    let turn = (now.tick.0 / LOOKING_TICKS) as usize + now.me.id.seat.index();
    let other = &now.contacts[turn.checked_rem(now.contacts.len())?];
    is_hostile_person(other, now).then_some(other.id)
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;
    use crate::aircraft::AircraftType;
    use crate::airspace::{Airspace, Arena};
    use crate::bots::{ContactIndex, Form};
    use crate::flight::Flight;
    use crate::ids::Seat;
    use crate::random::Seed;
    use crate::terms::{Contest, Scoring, Terms};
    use crate::terrain::{Landscape, Terrain};
    use crate::tick::{Tick, ticks};
    use crate::weapons::WeaponStatus;
    use crate::world::World;

    /// A person who is this far to the east of the arena's middle, and flies east.
    fn person(east_m: f64) -> Contact {
        Contact {
            id: AircraftId { seat: Seat(1), life: 0 },
            team: None,
            kind: 0,
            position: DVec3::new(east_m, 300.0, 0.0),
            velocity: DVec3::X * 130.0,
            nose: DVec3::X,
            health: 1.0,
            protected: false,
            person: true,
            form: Some(Form::FIRST),
            pursuers: 0,
        }
    }

    /// The search of a bot in the middle of the arena, after it has seen the same for a while.
    fn watching(mut search: Search, other: Contact, seconds: f64) -> Search {
        let types = AircraftType::built_in();
        let terrain = Terrain::new(Landscape::new(World::built_in().remove(0), Seed(1), 0.0));
        let me =
            Contact { id: AircraftId { seat: Seat(0), life: 0 }, person: false, ..person(0.0) };
        let now = Situation {
            tick: Tick(0),
            me: &me,
            flight: &Flight::cruising(me.position, me.nose, &types[0]),
            aircraft: &types[0],
            types: &types,
            airspace: &Airspace { arena: Arena::for_aircraft(8, &terrain), terrain },
            contacts: &[me, other],
            contact_index: &ContactIndex::default(),
            objects: &[],
            weapons: WeaponStatus::default(),
            terms: &Terms {
                mode: "ffa".to_owned(),
                title: String::new(),
                about: String::new(),
                contest: Contest::FreeForAll,
                scoring: Scoring::Kills,
                has_bases: false,
                keeps_high_scores: false,
            },
        };
        for tick in (0..ticks(seconds) as u32).step_by(LOOKING_TICKS as usize) {
            search.update(None, &Situation { tick: Tick(tick), ..now });
        }
        search
    }

    #[test]
    fn a_person_who_is_near_or_in_a_fight_with_another_bot_is_not_searched_for() {
        for other in [person(500.0), Contact { pursuers: 1, ..person(1500.0) }] {
            assert_eq!(watching(Search::default(), other, 120.0).wanted(), None);
        }
    }

    #[test]
    fn the_search_waits_then_grows_keen_and_ends_when_the_person_turns_to_fight() {
        let far = person(1500.0);
        let after = |seconds| watching(Search::default(), far, seconds);
        assert_eq!(after(29.0).wanted(), None);
        assert_eq!((after(59.0).wanted(), after(59.0).zeal()), (Some(far.id), 0.0));
        assert_eq!(watching(after(92.0), person(500.0), 5.0).zeal(), 1.0);
        let attacking = Contact { nose: DVec3::NEG_X, ..person(500.0) };
        assert_eq!(watching(after(200.0), attacking, 2.5).zeal(), 1.0);
        let ended = watching(after(200.0), attacking, 10.0);
        assert_eq!((ended.wanted(), ended.zeal()), (None, 0.0));
    }
}
