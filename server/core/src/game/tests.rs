//! Helpers that set up a situation in a [`Game`] and run it. The tests are in the submodules.

mod awards;
mod bases;
mod bots;
mod combat;
mod conquest;
mod free_flight;
mod hiding;
mod leaving;
mod missiles;
mod missions;
mod modes;
mod orders;
mod rounds;
mod seating;
mod sight;
mod spawning;
mod special_weapons;
mod stunts;
mod supplies;
mod survival;
mod team_choice;
mod units;

use glam::DVec3;
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Cause, Kill};
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{ObjectId, Target, Team};
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::pilot_names::pilot_name;
use tallyho_sim::random::Random;
use tallyho_sim::round::{Score, Winner};
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::ticks;
use tallyho_sim::weapons::{Stores, WeaponSet};

use super::aircraft::Aircraft;
use super::damage::Hit;
use super::*;

const NORTH: DVec3 = DVec3::NEG_Z;
const MID_AIR: DVec3 = DVec3::new(0.0, 800.0, 0.0);

/// An empty, endless match over flat land.
fn rules() -> Rules {
    Rules {
        fill: Some(0),
        bot_skill: Skill::Veteran,
        round_seconds: Some(0),
        score_limit: Some(0),
        ..Rules::new(Mode::Ffa, Landscape::new(World::built_in().swap_remove(0), Seed(1), 0.0))
    }
}

fn teams() -> Rules {
    Rules { mode: Mode::Teams, ..rules() }
}

fn landscape(world: &str, seed: u64, ruggedness: f64) -> Landscape {
    let world = World::built_in().into_iter().find(|built_in| built_in.name == world).unwrap();
    Landscape::new(world, Seed(seed), ruggedness)
}

/// A match that `N` people have joined. In teams, the even ones are blue.
fn match_with_people<const N: usize>(rules: Rules) -> (Game, [Seat; N]) {
    let mut game = Game::new(rules, 0);
    let seats = std::array::from_fn(|number| game.join_as(&format!("Pilot {number}")).unwrap());
    game.state.events.clear();
    (game, seats)
}

fn kills(events: &[Event]) -> Vec<Kill> {
    let kill = |event: &Event| if let Event::Kill(kill) = event { Some(*kill) } else { None };
    events.iter().filter_map(kill).collect()
}

/// The number of hits among these events.
fn hits(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Hit { .. })).count()
}

/// How many people and how many bots are present.
fn people_and_bots(game: &Game) -> [usize; 2] {
    [false, true].map(|bot| game.pilots().filter(|pilot| pilot.info.bot == bot).count())
}

/// How many pilots of blue and of orange pass `is_counted`.
fn team_sizes(game: &Game, is_counted: impl Fn(&Pilot) -> bool) -> [usize; 2] {
    Team::BOTH.map(|team| {
        game.pilots().filter(|pilot| pilot.info.team == Some(team) && is_counted(pilot)).count()
    })
}

impl Game {
    /// Seats a person who has no preferences.
    fn join_as(&mut self, name: &str) -> Option<Seat> {
        self.join(&pilot_name(name)?, Preferences::default(), None)
    }

    /// Drops a person's connection, and runs until their aircraft has been removed.
    fn disconnect_until_away(&mut self, seat: Seat) {
        self.lose_link(seat, self.tick());
        self.run_until(|game| game.pilot(seat).unwrap().is_away());
    }

    /// The share of its health that the first aircraft loses to one of its own rounds.
    fn health_per_hit(&self) -> f64 {
        let kestrel = &self.rules().aircraft[0];
        kestrel.guns.damage / kestrel.airframe.hit_points
    }

    /// What a type of aircraft carries for a person who has chosen no special weapon.
    fn full_stores(&self, kind: usize) -> Stores {
        self.rules().aircraft[kind].stores.only(self.round().terms.weapons.loadout(None))
    }

    fn pilot_mut(&mut self, seat: Seat) -> &mut Pilot {
        self.state.seats.get_mut(seat).unwrap()
    }

    fn kills_assists_deaths(&self, seat: Seat) -> [u32; 3] {
        let Score { kills, assists, deaths, .. } = self.pilot(seat).unwrap().info.score;
        [kills, assists, deaths]
    }

    /// Returns every event since the last run, so `run(0.0)` only collects them.
    fn run(&mut self, seconds: f64) -> Vec<Event> {
        (0..ticks(seconds)).for_each(|_| self.step());
        self.drain_events().collect()
    }

    /// Runs to the end of the first tick after which `done` holds.
    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&Game) -> bool) -> Vec<Event> {
        let is_reached = (0..ticks(60.0)).any(|_| {
            self.step();
            done(self)
        });
        assert!(is_reached, "the condition did not hold within a minute");
        self.drain_events().collect()
    }

    fn run_until_destroyed(&mut self, seat: Seat) -> Vec<Event> {
        self.run_until(|game| !game.pilot(seat).unwrap().is_flying())
    }

    /// Puts an aircraft in cruising flight, with no spawn protection.
    pub(crate) fn place(&mut self, seat: Seat, position: DVec3, heading: DVec3) {
        let kind = self.pilot_mut(seat).aircraft.kind;
        let flight = Flight::cruising(position, heading, &self.rules().aircraft[kind]);
        let aircraft = &mut self.pilot_mut(seat).aircraft;
        aircraft.flight = flight;
        aircraft.protection.forfeit();
    }

    /// Puts the shooter on the victim's tail, and everyone else out of the way.
    fn line_up(&mut self, shooter: Seat, victim: Seat) {
        for seat in self.pilots().map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
            self.place(seat, MID_AIR + DVec3::X * 100.0 * f64::from(seat.0 + 1), NORTH);
        }
        self.place(victim, MID_AIR, NORTH);
        self.place(shooter, MID_AIR - NORTH * 100.0, NORTH);
    }

    /// Fires one round, and waits for it to arrive.
    fn shoot(&mut self, shooter: Seat) -> Vec<Event> {
        self.pilot_mut(shooter).controls.fire = true;
        self.step();
        self.pilot_mut(shooter).controls.fire = false;
        self.run(0.2)
    }

    /// Lines the two up, and lands exactly one bullet.
    fn hit_once(&mut self, shooter: Seat, victim: Seat) {
        self.line_up(shooter, victim);
        assert_eq!(hits(&self.shoot(shooter)), 1);
    }

    /// Waits until both are flying, lines them up, and fires until the victim is destroyed.
    fn shoot_down(&mut self, shooter: Seat, victim: Seat) -> Vec<Event> {
        self.run_until(|game| {
            [shooter, victim].iter().all(|&seat| game.pilot(seat).unwrap().is_flying())
        });
        self.line_up(shooter, victim);
        self.pilot_mut(shooter).controls.fire = true;
        let events = self.run_until_destroyed(victim);
        self.pilot_mut(shooter).controls.fire = false;
        events
    }

    /// Stands an aircraft on its wheels at a place, with the brakes on.
    fn park(&mut self, seat: Seat, place: DVec3) {
        let standing_m = self.aircraft_type(self.pilot(seat).unwrap()).airframe.standing_height_m;
        let above_m = self.airspace().terrain.clearance_m(place) - standing_m;
        self.place(seat, place - DVec3::Y * above_m, NORTH);
        let Pilot { aircraft: Aircraft { flight, .. }, controls, .. } = self.pilot_mut(seat);
        flight.velocity = DVec3::ZERO;
        flight.gear = 1.0;
        flight.landed = true;
        *controls = Controls { brake: true, ..Controls::CRUISE.with_power(0.0) };
    }

    fn respawn_now(&mut self, seat: Seat) {
        super::spawning::respawn(&mut self.state, seat);
    }

    fn as_target(&self, seat: Seat) -> Target {
        Target::Aircraft(self.pilot(seat).unwrap().aircraft.id)
    }

    fn objects_of(&self, kind: Kind) -> Vec<Object> {
        self.state.objects.iter().filter(|object| object.kind == kind).copied().collect()
    }

    fn winner(&self) -> Option<Winner> {
        self.outcome().map(|outcome| outcome.winner.clone())
    }

    /// Applies a hit from behind directly, with no bullet.
    fn apply_hit(&mut self, by: Option<Seat>, victim: Target, damage: f64) {
        let motion = self.state.motion_of(victim).unwrap();
        let hit = Hit {
            by,
            cause: Cause::Guns,
            damage,
            at: motion.position - motion.velocity / 20.0,
            velocity: motion.velocity * 5.0,
            fired: None,
        };
        damage::apply(&mut self.state, self.mode.as_mut(), victim, hit);
    }

    /// Destroys an aircraft where it is, with nobody credited.
    pub(crate) fn wreck(&mut self, seat: Seat) {
        self.apply_hit(None, self.as_target(seat), 1e5);
    }

    fn remove_units(&mut self) {
        self.state.objects.retain(|object| !object.kind.is_part());
        self.state.round.set_units(Vec::new(), &mut Vec::new());
    }

    pub(crate) fn add_object(&mut self, object: Object) {
        self.state.objects.add(object);
    }

    pub(crate) fn break_missile_locks(&mut self) {
        self.state.objects.iter_mut().for_each(|object| object.target = None);
    }

    fn destroy(&mut self, by: Seat, victim: Target) {
        self.apply_hit(Some(by), victim, 1e5);
    }

    fn destroy_object(&mut self, by: Seat, id: ObjectId) {
        self.destroy(by, Target::Object(id));
    }

    /// Dives an aircraft into the ground, and returns its death.
    fn crash(&mut self, seat: Seat) -> Kill {
        self.place(seat, DVec3::Y * 25.0, DVec3::NEG_Y);
        kills(&self.run_until_destroyed(seat))[0]
    }
}
