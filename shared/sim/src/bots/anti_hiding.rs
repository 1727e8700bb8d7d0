//! Detects a person who stays out of the fight, so that nobody can wait out a round.
//!
//! Target selection favours the nearest enemy, so it would never get round to such a person. Each
//! bot therefore watches one person at a time. If that person keeps hiding, the bot hunts them, and
//! its skill rises until they are shot down or fight back.
//!
//! The watch only keeps time. The hunter still has to perceive the person, which the game sees to:
//! it reveals an aircraft that has kept out of the fight for long.

use super::{Contact, Duty, SCAN_TICKS, Situation};
use crate::airspace::EDGE_WARNING_M;
use crate::ids::{AircraftId, Target, are_friends};
use crate::maths::smoothstep;
use crate::sight::Exposure;
use crate::tick::TICK_SECONDS;

/// The hunt begins after this much hiding, which leaves time to land for repairs.
const HUNT_AFTER_SECONDS: f64 = 30.0;
/// Between these amounts of hiding, the bot's skill rises to an ace's.
const ESCALATION_START_SECONDS: f64 = 60.0;
const ESCALATION_FULL_SECONDS: f64 = 90.0;
/// By then, this many more bots may attack the person at once.
const MAX_EXTRA_PURSUERS: f64 = 2.0;
/// Hiding is counted up to this limit.
const MAX_HIDING_SECONDS: f64 = 120.0;
/// The count runs down this many times as fast while the person has the bot in their sights. So a
/// fight ends the hunt, but racing past the bot does not.
const FIGHTING_DRAIN: f64 = 10.0;
/// Beyond this range from the bot, a person whom no other bot is attacking is out of the fight.
const ISOLATED_M: f64 = 900.0;
/// Below this speed, a person is parked or hovering.
const STATIONARY_MPS: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HiderWatch {
    watched: Option<AircraftId>,
    hiding_seconds: f64,
}

impl HiderWatch {
    /// Called at each scan, with the bot's current target.
    pub fn update(&mut self, target: Option<Target>, situation: &Situation) {
        let watched = self.watched.and_then(|id| situation.contact(id));
        let Some(person) = watched.filter(|contact| can_be_hunted(contact, situation)) else {
            *self = HiderWatch { watched: next_to_watch(situation), hiding_seconds: 0.0 };
            return;
        };
        let seconds = f64::from(SCAN_TICKS) * TICK_SECONDS;
        if is_hiding(person, target, situation) {
            self.hiding_seconds = (self.hiding_seconds + seconds).min(MAX_HIDING_SECONDS);
        } else if self.hunted().is_none() {
            *self = HiderWatch::default();
        } else if person.has_in_sights(situation.me) {
            self.hiding_seconds -= FIGHTING_DRAIN * seconds;
        }
    }

    /// The person to hunt, however far away they are.
    pub fn hunted(&self) -> Option<AircraftId> {
        self.watched.filter(|_| self.hiding_seconds >= HUNT_AFTER_SECONDS)
    }

    /// How many more bots than usual may join the hunt.
    pub fn extra_pursuers(&self) -> u8 {
        (self.escalation() * MAX_EXTRA_PURSUERS) as u8
    }

    /// From 0 to 1: how far the bot's skill has risen against the hunted person.
    pub fn escalation(&self) -> f64 {
        smoothstep(ESCALATION_START_SECONDS, ESCALATION_FULL_SECONDS, self.hiding_seconds)
    }
}

/// Requiring a rating limits hunting to the server's bots. Only they are given ratings, and only
/// they know how many bots are attacking each pilot.
fn can_be_hunted(contact: &Contact, situation: &Situation) -> bool {
    contact.person
        && situation.duty == Duty::Free
        && contact.rating.is_some()
        && !contact.protected
        && !are_friends(contact.team, situation.me.team)
}

fn is_hiding(person: &Contact, target: Option<Target>, situation: &Situation) -> bool {
    let is_at_edge = situation.airspace.arena.margin_m(person.position) < EDGE_WARNING_M;
    let is_stationary = person.velocity.length() < STATIONARY_MPS;
    let is_my_target = target == Some(Target::Aircraft(person.id));
    let has_other_pursuers = person.pursuers > is_my_target.into();
    // Running from one bot is no fight, if it has gone on for long enough to be revealed.
    let is_fighting = has_other_pursuers && person.exposure != Exposure::Revealed;
    let is_isolated = !is_fighting && situation.range_m(person.position) > ISOLATED_M;
    is_at_edge || is_stationary || is_isolated
}

/// Tries one contact at each scan, round robin, so that the cost is the same in a crowd.
fn next_to_watch(situation: &Situation) -> Option<AircraftId> {
    let counter = (situation.tick.0 / SCAN_TICKS) as usize + situation.me.id.seat.index();
    let contact = &situation.contacts[counter.checked_rem(situation.contacts.len())?];
    can_be_hunted(contact, situation).then_some(contact.id)
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;
    use crate::aircraft::AircraftType;
    use crate::airspace::{Airspace, Arena};
    use crate::bots::{ContactIndex, SkillRating};
    use crate::flight::Flight;
    use crate::ids::Seat;
    use crate::random::Seed;
    use crate::terms::{Contest, Terms};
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
            rating: Some(SkillRating::INITIAL),
            pursuers: 0,
            exposure: Exposure::Known,
        }
    }

    /// Updates the watch of a bot in the middle of the arena, while `other` stays as it is.
    fn watch_for(mut watch: HiderWatch, other: Contact, seconds: f64) -> HiderWatch {
        let types = AircraftType::built_in();
        let terrain = Terrain::new(Landscape::new(World::built_in().remove(0), Seed(1), 0.0));
        let arena = Arena::for_aircraft(8, &terrain);
        let me =
            Contact { id: AircraftId { seat: Seat(0), life: 0 }, person: false, ..person(0.0) };
        let mut contact_index = ContactIndex::default();
        contact_index.rebuild(&[me, other]);
        let situation = Situation {
            tick: Tick(0),
            me: &me,
            flight: &Flight::cruising(me.position, me.nose, &types[0]),
            aircraft: &types[0],
            types: &types,
            airspace: &Airspace::calm(terrain, arena),
            contacts: &[me, other],
            contact_index: &contact_index,
            objects: &[],
            weapons: WeaponStatus::default(),
            sight: None,
            hotspots: None,
            terms: &Terms::plain(Contest::FreeForAll),
            objectives: &[],
            duty: Duty::Free,
        };
        for tick in (0..ticks(seconds) as u32).step_by(SCAN_TICKS as usize) {
            watch.update(None, &Situation { tick: Tick(tick), ..situation });
        }
        watch
    }

    #[test]
    fn a_person_who_is_near_or_in_a_fight_with_another_bot_is_not_hunted() {
        for other in [person(500.0), Contact { pursuers: 1, ..person(1500.0) }] {
            assert_eq!(watch_for(HiderWatch::default(), other, 120.0).hunted(), None);
        }
    }

    #[test]
    fn a_hunt_starts_after_a_delay_then_escalates_and_ends_when_the_person_turns_to_fight() {
        let far = person(1500.0);
        let after = |seconds| watch_for(HiderWatch::default(), far, seconds);
        assert_eq!(after(29.0).hunted(), None);
        assert_eq!(after(59.0).hunted(), Some(far.id));
        assert_eq!(after(59.0).escalation(), 0.0);
        assert_eq!(watch_for(after(92.0), person(500.0), 5.0).escalation(), 1.0);
        let attacking = Contact { nose: DVec3::NEG_X, ..person(500.0) };
        assert_eq!(watch_for(after(200.0), attacking, 2.5).escalation(), 1.0);
        let ended = watch_for(after(200.0), attacking, 10.0);
        assert_eq!(ended.hunted(), None);
        assert_eq!(ended.escalation(), 0.0);
    }
}
