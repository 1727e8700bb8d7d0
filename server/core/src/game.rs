//! The rules of a match. [`Game`] alone decides movement, hits and scores, and the same rules and
//! controls always give the same match.
//!
//! Its state is a few parts, each private to the file that defines it: `seats`, `current_round`,
//! `objects`, `bullets`, `pickups` and the mode. The other files are steps of a tick or rules that
//! act on those parts, written as functions. [`Game::step`] gives their order.

mod aircraft;
mod awards;
mod bot_fill;
mod bot_pilots;
mod bullets;
mod combat;
mod current_round;
mod damage;
mod flak;
mod launching;
mod leaving;
mod loadout;
mod modes;
mod movement;
mod naming;
mod objects;
mod orders;
mod ordnance;
mod pickups;
mod pilot;
mod rounds;
mod rules;
mod scoring;
mod seating;
mod seats;
mod spawn_points;
mod spawn_protection;
mod spawning;
mod spotting;
mod state;
mod stunts;
mod supplies;
mod tally;
mod teams;
#[cfg(test)]
mod tests;
mod units;
mod weather_changes;

use bot_pilots::BotPilots;
use combat::Combat;
pub use leaving::SavedProgress;
use modes::ModeRules;
pub use modes::{Checkpoint, Mode};
pub use pilot::{Pilot, Preferences};
pub use rules::{Rules, Variety};
pub use spawn_protection::LOADING_TICKS;
use state::MatchState;
use stunts::Stunts;
pub use tally::Counters;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::bots::Skill;
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Event, Order, Radio, Welcome};
use tallyho_sim::ids::{Seat, Target, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::random::Seed;
use tallyho_sim::round::{Outcome, Round, Wave};
use tallyho_sim::sight::{Exposure, Sight, Visibility};
use tallyho_sim::terms::Objective;
use tallyho_sim::tick::{TICKS_PER_SECOND, Tick};
use tallyho_sim::weather::Weather;
use tallyho_sim::world::{TimeOfDay, World};
use units::Batteries;

pub struct Game {
    state: MatchState,
    mode: Box<dyn ModeRules>,
    bots: BotPilots,
    combat: Combat,
    batteries: Batteries,
    stunts: Stunts,
}

impl Game {
    /// The first arena is sized for `expected` aircraft, or for the fill if that is more.
    pub fn new(rules: Rules, expected: usize) -> Game {
        let mut state = MatchState::new(rules, expected);
        let mode = rounds::open(&mut state);
        bot_fill::keep_filled(&mut state);
        Game {
            state,
            mode,
            bots: BotPilots::default(),
            combat: Combat::default(),
            batteries: Batteries::default(),
            stunts: Stunts::default(),
        }
    }

    /// Runs one tick.
    pub fn step(&mut self) {
        let state = &mut self.state;
        let mode = self.mode.as_mut();
        state.tick = state.tick + 1;
        weather_changes::step(state);
        spawn_protection::step(state);
        self.bots.choose_controls(state);
        let fired = movement::fly_aircraft(state);
        units::move_parts(state);
        self.combat.resolve(state, mode, fired);
        state.screens.refresh(&state.objects);
        self.stunts.step(state, mode, &mut self.batteries);
        launching::step(state);
        flak::step(state);
        self.batteries.step(state);
        supplies::step(state);
        mode.step(state);
        leaving::retire_disconnected(state, mode);
        spawning::respawn_due(state);
        spotting::step(state);
        if state.tick.0.is_multiple_of(TICKS_PER_SECOND as u32) {
            // A spare bot may have been kept until its fight was over.
            bot_fill::keep_filled(state);
            units::clear_wrecks(state);
        }
        rounds::step(state, &mut self.mode);
    }

    /// What has happened since this was last called.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.state.events.drain(..)
    }
}

/// How the match stands.
impl Game {
    /// The last tick that was run.
    pub fn tick(&self) -> Tick {
        self.state.tick
    }

    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    pub fn round(&self) -> &Round {
        self.state.round.info()
    }

    pub fn round_start(&self) -> Tick {
        self.state.round.start()
    }

    pub fn team_scores(&self) -> [u32; 2] {
        self.state.round.team_scores()
    }

    /// Set while the round's result is shown.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.state.round.outcome()
    }

    /// Nobody can be hurt while a result is shown.
    pub fn is_truce(&self) -> bool {
        self.state.round.is_truce()
    }

    /// In a mission, where another attempt would start.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.mode.checkpoint()
    }

    pub fn objectives(&self) -> &[Objective] {
        self.state.round.objectives()
    }

    pub fn wave(&self) -> Option<&Wave> {
        self.state.round.wave()
    }

    pub fn airspace(&self) -> &Airspace {
        self.state.round.airspace()
    }

    /// `None` if the rules let nothing hide an aircraft.
    pub fn sight(&self) -> Option<Sight<'_>> {
        self.state.sight()
    }

    /// What a pilot's enemies know of them without seeing them for themselves.
    pub fn exposure(&self, pilot: &Pilot) -> Exposure {
        pilot.aircraft.exposure(self.state.tick, self.state.rules.visibility)
    }

    /// Whether a pilot has kept out of the fight for so long that they can no longer hide.
    pub fn is_revealed(&self, pilot: &Pilot) -> bool {
        self.state.rules.visibility == Visibility::LineOfSight
            && pilot.aircraft.signature.is_revealed(self.state.tick)
    }

    /// The teams that a pilot can join.
    pub fn teams(&self) -> &'static [Team] {
        self.state.rules.sides()
    }

    /// The number of aircraft that bots keep the match at.
    pub fn fill(&self) -> usize {
        self.state.rules.fill()
    }

    /// In order of id.
    pub fn objects(&self) -> &[Object] {
        &self.state.objects
    }

    pub fn aircraft_types(&self) -> &[AircraftType] {
        &self.state.rules.aircraft
    }

    pub fn aircraft_type(&self, pilot: &Pilot) -> &AircraftType {
        &self.state.rules.aircraft[pilot.aircraft.kind]
    }

    /// Everyone who is not away, in order of seat.
    pub fn pilots(&self) -> impl Iterator<Item = &Pilot> + Clone {
        self.state.seats.present()
    }

    pub fn pilot(&self, seat: Seat) -> Option<&Pilot> {
        self.state.seats.get(seat)
    }

    /// All that a newcomer needs to know.
    pub fn welcome(&self, seat: Option<Seat>, server_name: &str) -> Welcome {
        self.state.welcome(seat, server_name)
    }

    /// Differs between two matches whose aircraft, bullets, objects or scores differ by one bit.
    pub fn state_hash(&self) -> u64 {
        self.state.hash()
    }
}

/// What people do, and what happens to their connections.
impl Game {
    /// Seats a person, with any progress from earlier in the round. A bot gives up its seat if none
    /// is free. `None` if people hold every seat.
    pub fn join(
        &mut self,
        name: &str,
        preferences: Preferences,
        progress: Option<&SavedProgress>,
    ) -> Option<Seat> {
        bot_fill::make_room(&mut self.state);
        let seat = seating::seat_person(&mut self.state, name, preferences, progress)?;
        bot_fill::keep_filled(&mut self.state);
        Some(seat)
    }

    /// Frees a person's seat, and returns what they get back if they rejoin this round.
    pub fn leave(&mut self, seat: Seat) -> Option<SavedProgress> {
        leaving::leave(&mut self.state, self.mode.as_mut(), seat)
    }

    /// A person's connection is lost. Their last input was for the tick `silent_since`.
    pub fn lose_link(&mut self, seat: Seat, silent_since: Tick) {
        leaving::lose_link(&mut self.state, seat, silent_since);
    }

    /// A person has reconnected, and takes over their aircraft if it is still flying.
    pub fn resume(&mut self, seat: Seat) {
        leaving::resume(&mut self.state, seat);
    }

    /// Sets what a pilot flies the next tick with.
    pub fn set_controls(&mut self, seat: Seat, controls: Controls) {
        if let Some(pilot) = self.state.seats.get_mut(seat) {
            pilot.controls = controls;
        }
    }

    /// Sets what a pilot's missiles are to lock on to.
    pub fn set_target(&mut self, seat: Seat, target: Option<Target>) {
        if let Some(pilot) = self.state.seats.get_mut(seat) {
            pilot.target = target;
        }
    }

    /// Gives an order to the nearest bots on a pilot's team, and returns the answer. The error says
    /// why nobody obeys.
    pub fn give_order(&mut self, seat: Seat, order: Order) -> Result<Radio, &'static str> {
        orders::give(&mut self.state, seat, order)
    }

    /// Notes that a person is at the controls, so they count towards the balance of teams.
    pub fn mark_active(&mut self, seat: Seat) {
        if let Some(pilot) = self.state.seats.get_mut(seat) {
            pilot.last_active = self.state.tick;
        }
    }

    /// Takes effect at the next spawn, or at once for a pilot who still has spawn protection.
    pub fn change_preferences(&mut self, seat: Seat, change: impl FnOnce(&mut Preferences)) {
        spawn_protection::change_preferences(&mut self.state, seat, change);
        bot_fill::keep_filled(&mut self.state);
    }

    /// Has the server circle a protected aircraft while its pilot loads the round. It is granted
    /// once for each spawn. Returns whether the aircraft is now holding.
    pub fn begin_holding(&mut self, seat: Seat) -> bool {
        spawn_protection::begin_holding(&mut self.state, seat)
    }

    /// Starts a pilot who was holding from their spawn point again, with the usual protection.
    pub fn end_holding(&mut self, seat: Seat) {
        spawn_protection::end_holding(&mut self.state, seat);
    }

    /// Delays a dead pilot's respawn a little. Call it each tick for as long as they want to wait.
    pub fn put_off_respawn(&mut self, seat: Seat) {
        if let Some(pilot) = self.state.seats.get_mut(seat) {
            pilot.aircraft.put_off_respawn(self.state.tick);
        }
    }

    /// Sets the spectators' names, which no new pilot may have.
    pub fn reserve_names<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.state.seats.reserve_names(names);
    }

    /// The name, with a number after it if it looks like one that is taken.
    pub fn unused_name(&self, wanted: &str) -> String {
        naming::unused_name(&self.state.seats, wanted)
    }
}

/// What the host changes while the match runs.
impl Game {
    /// In a mission, such a bot takes a person's part.
    pub fn add_bot(&mut self, skill: Skill, preferences: Preferences) -> Option<Seat> {
        let seat = seating::seat_bot(&mut self.state, skill, preferences)?;
        self.state.seats.get_mut(seat)?.is_lead = true;
        Some(seat)
    }

    /// Puts a person on a team at once, and keeps them there as if they had chosen it.
    pub fn move_to_team(&mut self, seat: Seat, team: Team) {
        self.change_preferences(seat, |wanted| wanted.team = Some(team));
        if self.state.seats.flying_in(seat).is_some_and(|pilot| pilot.info.team != Some(team)) {
            spawning::respawn(&mut self.state, seat);
        }
    }

    /// Says how far above the average a person is rated. Teams are evened by that when a round starts.
    pub fn set_edge(&mut self, seat: Seat, edge: f64) {
        if let Some(pilot) = self.state.seats.get_mut(seat) {
            pilot.edge = edge;
        }
    }

    /// Swaps people as the start of a round does. Start one next, which gives them new aircraft.
    pub fn even_teams(&mut self) {
        teams::even_by_rating(&mut self.state);
    }

    pub fn set_fill(&mut self, fill: usize) {
        bot_fill::set(&mut self.state, fill);
    }

    /// Seats one more bot, and raises the fill to keep it.
    pub fn raise_fill(&mut self, skill: Skill) -> Option<Seat> {
        bot_fill::raise(&mut self.state, skill)
    }

    /// False if there is no bot, or all are needed to even the teams.
    pub fn lower_fill(&mut self) -> bool {
        bot_fill::lower(&mut self.state)
    }

    /// The enemies that a mode sends in keep the skill that it gave them.
    pub fn set_bot_skill(&mut self, skill: Skill) {
        bot_fill::set_skill(&mut self.state, skill);
    }

    pub fn set_time_of_day(&mut self, time: TimeOfDay) {
        self.state.rules.time_of_day = time;
        self.state.round.set_time_of_day(time, &mut self.state.events);
    }

    /// The weather turns gradually, and then no longer changes by itself.
    pub fn set_weather(&mut self, weather: Weather) {
        self.state.rules.variety.weather = false;
        weather_changes::begin(&mut self.state, weather);
    }

    /// Stops showing the result at `tick`, unless it would stop sooner.
    pub fn hasten_next_round(&mut self, tick: Tick) {
        self.state.round.hasten_next(tick, &mut self.state.events);
    }

    /// The seed of the round that follows this one, unless the host cuts in.
    pub fn next_seed(&self) -> Seed {
        rounds::next_seed(&self.state)
    }

    /// Says which world the next round is likely to be in. It changes only how soon that is ready.
    pub fn prepare_next_round(&mut self, world: &World) {
        rounds::prepare_next(&mut self.state, world);
    }

    /// Starts a round under other rules, which must have no fewer aircraft types.
    pub fn restart(&mut self, rules: Rules) {
        self.mode = rounds::restart(&mut self.state, rules);
    }
}
