//! Which aircraft spectators are shown, so that they can follow the fights but cannot find a pilot
//! who is hiding, and tell that pilot's enemies.
//!
//! An aircraft is shown if no person flies against it, or if its enemies all know where it is.
//! Otherwise some enemy must have it in sight, and it must not be hidden from any person nearby, unless
//! that enemy is after it, and has given the place away already.

use tallyho_sim::ids::{AircraftId, Team, are_friends};
use tallyho_sim::sight::{Exposure, Sight, nearest_observers};
use tallyho_sim::tick::{Tick, ticks};

use super::entity_cache::{AircraftSlots, CachedAircraft};
use crate::game::Game;

/// Each aircraft is tested once in this many ticks, by the number of its seat.
const INTERVAL_TICKS: u32 = ticks(0.25) as u32;
/// Only this many of its enemies are considered, and as many of the people among them, the nearest first.
const MAX_OBSERVERS: usize = 8;
/// A person this near could make use of a tip at once.
const NEARBY_M: f64 = 1500.0;
/// An enemy is after an aircraft that is within 45° of its nose.
const ATTACK_COSINE: f64 = 0.7;
/// A person who gives up their seat counts as every other person's enemy for this long, or they
/// could look around as a spectator and come back.
const RETURN_TICKS: i32 = ticks(30.0);
/// An aircraft is still shown for this long, so that the picture does not flicker.
const LINGER_TICKS: i32 = ticks(2.0);

#[derive(Default)]
pub(super) struct SpectatorFilter {
    /// Indexed by seat: the aircraft that was last fit to be shown, and when.
    last_shown: Vec<Option<(AircraftId, Tick)>>,
}

impl SpectatorFilter {
    pub fn shows(&self, id: AircraftId, now: Tick) -> bool {
        let last_shown = self.last_shown.get(id.seat.index()).copied().flatten();
        last_shown.is_some_and(|(shown, when)| shown == id && now - when < LINGER_TICKS)
    }

    /// Called in every tick in which there is a spectator. `seat_left` is when a person last gave up a seat.
    pub fn update(
        &mut self,
        game: &Game,
        all: &AircraftSlots,
        sight: &Sight,
        seat_left: Option<Tick>,
    ) {
        let now = game.tick();
        let may_return = seat_left.is_some_and(|when| (0..RETURN_TICKS).contains(&(now - when)));
        self.last_shown.resize(all.slot_count(), None);
        let people = People::of(game);
        for aircraft in all.iter() {
            let is_due = now.0 % INTERVAL_TICKS == u32::from(aircraft.id.seat.0) % INTERVAL_TICKS;
            let is_shown = aircraft.exposure != Exposure::None
                || !(people.oppose(aircraft) || (aircraft.is_person && may_return))
                || (is_due && is_in_the_open(aircraft, all, sight));
            if is_shown {
                self.last_shown[aircraft.id.seat.index()] = Some((aircraft.id, now));
            }
        }
    }
}

fn is_in_the_open(aircraft: &CachedAircraft, all: &AircraftSlots, sight: &Sight) -> bool {
    let enemies = all.iter().filter(|other| {
        other.id != aircraft.id && !other.destroyed && !are_friends(other.team, aircraft.team)
    });
    let enemies = enemies.map(|enemy| (enemy, enemy.position));
    let people = enemies.clone().filter(|(enemy, _)| enemy.is_person);
    let nearest = nearest_observers(enemies, aircraft.position, MAX_OBSERVERS);
    let sees =
        |(enemy, _): &(&CachedAircraft, f64)| sight.is_clear(enemy.position, aircraft.position);
    let nearest_people = nearest_observers(people, aircraft.position, MAX_OBSERVERS);
    let mut people_nearby = nearest_people.iter().filter(|(_, range_m)| *range_m < NEARBY_M);
    let attacks = |observer @ (enemy, range_m): &(&CachedAircraft, f64)| {
        enemy.exposure != Exposure::None
            && *range_m < NEARBY_M
            && enemy.nose.dot(aircraft.position - enemy.position) > ATTACK_COSINE * range_m
            && sees(observer)
    };
    nearest.iter().any(attacks) || (people_nearby.all(sees) && nearest.iter().any(sees))
}

/// How many people have a seat, alive or not: in all, and on each team.
struct People {
    all: usize,
    by_team: [usize; 2],
}

impl People {
    fn of(game: &Game) -> People {
        let people = game.pilots().filter(|pilot| !pilot.info.bot);
        let count = |team| people.clone().filter(|pilot| pilot.info.team == Some(team)).count();
        People { by_team: Team::BOTH.map(count), all: people.count() }
    }

    /// Whether any of them is the aircraft's enemy.
    fn oppose(&self, aircraft: &CachedAircraft) -> bool {
        let on_its_side = match aircraft.team {
            Some(team) => self.by_team[team.index()],
            None => aircraft.is_person.into(),
        };
        self.all > on_its_side
    }
}
