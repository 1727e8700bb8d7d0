//! One match: who flies in it, and what happens in each tick. It is the sole judge of movement,
//! hits and score. It is pure, so the same rules and controls always give the same match.

mod combat;
mod flak;
mod launching;
mod leaving;
mod modes;
mod naming;
mod objects;
mod orders;
mod ordnance;
mod pilot;
mod protection;
mod rounds;
mod scoring;
mod seating;
mod spawn;
mod supplies;
mod teams;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use leaving::SavedProgress;
use modes::{ModeRules, Report};
use objects::Objects;
pub use orders::has_rivals;
pub use pilot::{Counters, Pilot, Preferences};
pub use protection::LOADING_TICKS;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::bots::{Contact, ContactIndex, Situation, Skill, count_pursuers};
use tallyho_sim::collision::{Bodies, Path};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::flight::fly;
use tallyho_sim::guns::Bullet;
use tallyho_sim::holding::holding_pattern;
use tallyho_sim::ids::Seat;
use tallyho_sim::names::NameSkeleton;
use tallyho_sim::objects::Object;
use tallyho_sim::random::{Random, hash};
use tallyho_sim::round::{Mode, Outcome, Round, Wave};
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::{TICKS_PER_SECOND, Tick};
use tallyho_sim::world::TimeOfDay;

/// What the host chose.
#[derive(Clone, Debug)]
pub struct Rules {
    pub mode: Mode,
    /// That of the first round. Its seed also decides all else that is random.
    pub landscape: Landscape,
    pub time_of_day: TimeOfDay,
    pub aircraft: Vec<AircraftType>,
    /// Bots keep the match at this many aircraft. `None` is the mode's own number.
    pub fill: Option<usize>,
    pub bot_skill: Skill,
    /// `None` is the mode's own limit, and 0 is no limit.
    pub round_seconds: Option<u32>,
    pub score_limit: Option<u32>,
    /// `None` suits the arena to the number of aircraft.
    pub arena_radius_m: Option<f64>,
    pub friendly_fire: bool,
    /// In a mode with two teams, people fly for blue and bots for orange.
    pub people_vs_bots: bool,
    /// No round ends, even in a mode that has an ending of its own.
    pub endless: bool,
    pub first_tick: Tick,
    /// Runs work that only warms a cache, on another thread. It may also drop the job.
    pub run_in_background: fn(Box<dyn FnOnce() + Send>),
}

impl Rules {
    /// The defaults of a mode, with the built-in aircraft.
    pub fn new(mode: Mode, landscape: Landscape) -> Rules {
        Rules {
            mode,
            landscape,
            time_of_day: TimeOfDay::Noon,
            aircraft: AircraftType::built_in(),
            fill: None,
            bot_skill: Skill::Adaptive,
            round_seconds: None,
            score_limit: None,
            arena_radius_m: None,
            friendly_fire: false,
            people_vs_bots: false,
            endless: false,
            first_tick: Tick(0),
            run_in_background: drop,
        }
    }

    fn fill(&self) -> usize {
        self.fill.unwrap_or(modes::terms_of(self.mode).fill)
    }
}

pub struct Game {
    rules: Rules,
    /// The last tick that was flown.
    tick: Tick,
    round: Round,
    /// Set while the round's result is shown.
    outcome: Option<Outcome>,
    airspace: Airspace,
    /// Taken out while it is being asked to act on the match.
    mode: Option<Box<dyn ModeRules>>,
    /// What the mode has yet to be told.
    reports: VecDeque<Report>,
    wave: Option<Wave>,
    seats: Vec<Option<Pilot>>,
    /// The latest life of each seat. It outlasts the seat's pilot.
    lives: Vec<u8>,
    reserved_names: Vec<NameSkeleton>,
    bullets: Vec<Bullet>,
    objects: Objects,
    /// Those of the objects that are pickups, from west to east. They never move.
    pickups: Vec<Object>,
    /// When the next missing pickup is put back.
    next_pickup: Tick,
    team_scores: [u32; 2],
    random: Random,
    events: Vec<Event>,
    // Kept between ticks only for their memory.
    contacts: Vec<Contact>,
    contact_index: ContactIndex,
    bodies: Bodies,
}

impl Game {
    /// The first arena is sized for `expected` aircraft, or for the fill if that is more.
    pub fn new(rules: Rules, expected: usize) -> Game {
        let tick = rules.first_tick;
        let (round, airspace) = rounds::prepare(&rules, 1, rules.landscape.seed, tick, expected);
        let mut game = Game {
            random: Random::new(rules.landscape.seed.0),
            rules,
            tick,
            round,
            outcome: None,
            airspace,
            mode: None,
            reports: VecDeque::new(),
            wave: None,
            seats: Vec::new(),
            objects: Objects::default(),
            pickups: Vec::new(),
            next_pickup: tick,
            lives: Vec::new(),
            reserved_names: Vec::new(),
            bullets: Vec::new(),
            team_scores: [0; 2],
            events: Vec::new(),
            contacts: Vec::new(),
            contact_index: ContactIndex::default(),
            bodies: Bodies::default(),
        };
        game.open_round();
        game.keep_filled();
        game
    }

    pub fn step(&mut self) {
        self.tick = self.tick + 1;
        self.mind_the_protected();
        self.let_bots_decide();
        self.stand_in_for_people();
        let first_new_bullet = self.bullets.len();
        self.fly_aircraft();
        self.fight(first_new_bullet);
        self.work_weapons();
        self.work_flak();
        self.supply();
        self.report(Report::Tick);
        self.retire_the_lost();
        self.respawn();
        if self.tick.0.is_multiple_of(TICKS_PER_SECOND as u32) {
            // A spare bot may have been kept until its fight was over.
            self.keep_filled();
        }
        self.run_round();
    }

    fn let_bots_decide(&mut self) {
        self.contacts.clear();
        let (tick, truce) = (self.tick, self.outcome.is_some());
        let flying = self.seats.iter().flatten().filter(|pilot| pilot.is_flying());
        self.contacts.extend(flying.clone().map(|pilot| pilot.contact(tick, truce)));
        count_pursuers(&mut self.contacts, flying.filter_map(|pilot| pilot.bot.as_ref()?.target()));

        self.contact_index.redraw(&self.contacts);
        for me in &self.contacts {
            if let Some(pilot) = &mut self.seats[me.id.seat.index()]
                && let Some(bot) = &mut pilot.bot
            {
                pilot.controls = bot.fly(&Situation {
                    tick,
                    me,
                    flight: &pilot.aircraft.flight,
                    aircraft: &self.rules.aircraft[pilot.aircraft.kind],
                    types: &self.rules.aircraft,
                    airspace: &self.airspace,
                    contacts: &self.contacts,
                    contact_index: &self.contact_index,
                    objects: &self.objects,
                    weapons: pilot.aircraft.weapons(tick),
                    mode: self.round.mode,
                });
                pilot.target = bot.target();
            }
        }
    }

    /// Flies the holding pattern for those who are loading, or whose link is lost.
    fn stand_in_for_people(&mut self) {
        for pilot in self.seats.iter_mut().flatten().filter(|pilot| pilot.is_flying()) {
            if pilot.aircraft.is_holding() || pilot.lost_link.is_some() {
                let kind = &self.rules.aircraft[pilot.aircraft.kind];
                pilot.controls =
                    holding_pattern(&pilot.aircraft.flight, kind, &self.airspace.terrain);
                pilot.target = None;
            }
        }
    }

    fn fly_aircraft(&mut self) {
        for pilot in self.seats.iter_mut().flatten().filter(|pilot| pilot.is_flying()) {
            let aircraft = &mut pilot.aircraft;
            let kind = &self.rules.aircraft[aircraft.kind];
            let from = aircraft.flight.position;
            let flown = fly(&mut aircraft.flight, pilot.controls, kind, &self.airspace);
            aircraft.path = Path { from, to: aircraft.flight.position };
            aircraft.obeyed = flown.controls;
            aircraft.crashed = flown.crashed;
            aircraft.shots = aircraft.shots << 1 | u8::from(flown.fired);
            if pilot.controls != pilot.controls.peaceful() {
                pilot.fought = Some(self.tick);
            }
            if flown.fired {
                aircraft.protected_until = None;
                pilot.counters.shots += 1;
                self.bullets.push(Bullet::fire(
                    aircraft.id,
                    self.tick,
                    &aircraft.flight,
                    &kind.guns,
                ));
            }
        }
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Nobody can be hurt while a result is shown.
    pub fn is_truce(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn airspace(&self) -> &Airspace {
        &self.airspace
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn wave(&self) -> Option<&Wave> {
        self.wave.as_ref()
    }

    pub fn aircraft_types(&self) -> &[AircraftType] {
        &self.rules.aircraft
    }

    pub fn aircraft_type(&self, pilot: &Pilot) -> &AircraftType {
        &self.rules.aircraft[pilot.aircraft.kind]
    }

    /// Everyone who is not away, in order of seat.
    pub fn pilots(&self) -> impl Iterator<Item = &Pilot> + Clone {
        self.seats.iter().flatten().filter(|pilot| !pilot.away)
    }

    pub fn pilot(&self, seat: Seat) -> Option<&Pilot> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub fn pilot_mut(&mut self, seat: Seat) -> Option<&mut Pilot> {
        self.seats.get_mut(seat.index())?.as_mut()
    }

    /// What has happened since this was last called.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn welcome(&self, seat: Option<Seat>, server_name: &str) -> Welcome {
        Welcome {
            server_name: server_name.to_owned(),
            seat,
            tick: self.tick,
            aircraft: self.rules.aircraft.clone(),
            round: self.round.clone(),
            outcome: self.outcome.clone(),
            pilots: self.pilots().map(|pilot| pilot.info.clone()).collect(),
            team_scores: self.team_scores,
            wave: self.wave.clone(),
        }
    }

    /// Differs between two matches whose aircraft, bullets, objects or scores differ by one bit.
    pub fn state_hash(&self) -> u64 {
        let aircraft = self.pilots().flat_map(|Pilot { aircraft, info, .. }| {
            let flight = &aircraft.flight;
            let score = [info.score.kills, info.score.assists, info.score.deaths].map(f64::from);
            let vectors =
                [flight.position, flight.velocity, flight.spin, flight.nose(), flight.up()];
            let gauges = [aircraft.health, flight.boost, flight.guns.heat];
            vectors.into_iter().flat_map(|vector| vector.to_array()).chain(gauges).chain(score)
        });
        let bullets = self.bullets.iter().map(|bullet| bullet.position);
        let rest = bullets.chain(self.objects.iter().map(|object| object.position));
        aircraft
            .chain(rest.flat_map(|position| position.to_array()))
            .map(f64::to_bits)
            .fold(self.tick.0.into(), hash)
    }
}
