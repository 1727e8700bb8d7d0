//! Sets scenes in a match. The files beneath play them.

mod bots;
mod combat;
mod rounds;
mod seating;
mod spawning;

use glam::DVec3;
use tallyho_shared::flight::Flight;
use tallyho_shared::ids::Target;
use tallyho_shared::protocol::{Kill, Score};
use tallyho_shared::random::Seed;
use tallyho_shared::tick::ticks;
use tallyho_shared::world::World;

use super::*;

const NORTH: DVec3 = DVec3::NEG_Z;
const ALOFT: DVec3 = DVec3::new(0.0, 800.0, 0.0);

/// An empty, endless match over flat land.
fn rules() -> Rules {
    Rules {
        mode: Mode::Ffa,
        landscape: Landscape::new(World::built_in().swap_remove(0), Seed(1), 0.0),
        time_of_day: TimeOfDay::Noon,
        aircraft: AircraftType::built_in(),
        fill: Some(0),
        bot_skill: Skill::Veteran,
        round_seconds: Some(0),
        score_limit: Some(0),
        arena_radius_m: None,
        friendly_fire: false,
        people_vs_bots: false,
        endless: false,
        first_tick: Tick(0),
    }
}

fn teams() -> Rules {
    Rules { mode: Mode::Teams, ..rules() }
}

/// A match that `N` people have joined. In teams, the even ones are blue.
fn match_of<const N: usize>(rules: Rules) -> (Game, [Seat; N]) {
    let mut game = Game::new(rules, 0);
    let seats = std::array::from_fn(|number| game.arrive(&format!("Pilot {number}")).unwrap());
    game.events.clear();
    (game, seats)
}

fn kills(events: &[Event]) -> Vec<Kill> {
    let kill = |event: &Event| if let Event::Kill(kill) = event { Some(*kill) } else { None };
    events.iter().filter_map(kill).collect()
}

fn hits(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Hit { .. })).count()
}

impl Game {
    /// Seats a person who has no wishes.
    fn arrive(&mut self, name: &str) -> Option<Seat> {
        self.join(name, Wishes::default())
    }

    /// The share of its health that the first aircraft loses to one of its own rounds.
    fn one_hit(&self) -> f64 {
        let kestrel = &self.rules.aircraft[0];
        kestrel.guns.damage / kestrel.airframe.hit_points
    }

    fn at(&mut self, seat: Seat) -> &mut Pilot {
        self.pilot_mut(seat).unwrap()
    }

    /// Kills, assists and deaths.
    fn marks(&self, seat: Seat) -> [u32; 3] {
        let Score { kills, assists, deaths, .. } = self.pilot(seat).unwrap().info.score;
        [kills, assists, deaths]
    }

    fn run(&mut self, seconds: f64) -> Vec<Event> {
        (0..ticks(seconds)).for_each(|_| self.step());
        self.drain_events().collect()
    }

    /// Runs to the end of the first tick after which `done` holds.
    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&Game) -> bool) -> Vec<Event> {
        let came = (0..ticks(60.0)).any(|_| {
            self.step();
            done(self)
        });
        assert!(came, "a minute passed without it");
        self.drain_events().collect()
    }

    fn run_until_destroyed(&mut self, seat: Seat) -> Vec<Event> {
        self.run_until(|game| !game.pilot(seat).unwrap().is_flying())
    }

    fn place(&mut self, seat: Seat, position: DVec3, heading: DVec3) {
        let flight = Flight::cruising(position, heading, &self.rules.aircraft[0]);
        let aircraft = &mut self.at(seat).aircraft;
        (aircraft.flight, aircraft.protected_until) = (flight, None);
    }

    /// Puts the shooter on the victim's tail, and everyone else out of the way.
    fn line_up(&mut self, shooter: Seat, victim: Seat) {
        for seat in self.pilots().map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
            self.place(seat, ALOFT + DVec3::X * 100.0 * f64::from(seat.0 + 1), NORTH);
        }
        self.place(victim, ALOFT, NORTH);
        self.place(shooter, ALOFT - NORTH * 100.0, NORTH);
    }

    /// Fires one round, and waits for it to arrive.
    fn shoot(&mut self, shooter: Seat) -> Vec<Event> {
        self.at(shooter).controls.fire = true;
        self.step();
        self.at(shooter).controls.fire = false;
        self.run(0.2)
    }

    fn wound(&mut self, shooter: Seat, victim: Seat) {
        self.line_up(shooter, victim);
        assert_eq!(hits(&self.shoot(shooter)), 1);
    }

    /// Waits first for both to be in the air.
    fn shoot_down(&mut self, shooter: Seat, victim: Seat) -> Vec<Event> {
        self.run_until(|game| {
            [shooter, victim].iter().all(|&seat| game.pilot(seat).unwrap().is_flying())
        });
        self.line_up(shooter, victim);
        self.at(shooter).controls.fire = true;
        let events = self.run_until_destroyed(victim);
        self.at(shooter).controls.fire = false;
        events
    }

    fn crash(&mut self, seat: Seat) -> Kill {
        self.place(seat, DVec3::Y * 25.0, DVec3::NEG_Y);
        kills(&self.run_until_destroyed(seat))[0]
    }
}
