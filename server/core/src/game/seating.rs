//! Gives seats to people and bots, and frees them.

use tallyho_sim::bots::{Bot, Skill};
use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::round::{PilotInfo, Score};

use super::loadout::{self, Loadout};
use super::spawn_points::{self, SpawnPoint};
use super::{MatchState, Pilot, Preferences, SavedProgress, naming, orders, spawning, teams};

/// A bot that a mode sends in. It has one life.
pub(super) struct Raider<'a> {
    /// `None` gives it a call sign.
    pub name: Option<&'a str>,
    pub team: Team,
    pub skill: Skill,
    /// From 0, a novice at that skill, to 1.
    pub training: f64,
    pub loadout: Loadout,
    pub insignia: Insignia,
    /// `None` chooses one as for any pilot.
    pub spawn: Option<SpawnPoint>,
}

pub(super) fn seat_person(
    state: &mut MatchState,
    name: &str,
    preferences: Preferences,
    progress: Option<&SavedProgress>,
) -> Option<Seat> {
    let team = teams::for_newcomer(state, false, preferences.team);
    let loadout = loadout::for_person(state, preferences);
    let mut pilot = new_pilot(state, name, None, team, preferences, loadout, None)?;
    if let Some(progress) = progress {
        progress.restore(&mut pilot, state.tick);
    }
    Some(insert(state, pilot))
}

pub(super) fn seat_bot(
    state: &mut MatchState,
    skill: Skill,
    preferences: Preferences,
) -> Option<Seat> {
    let name = naming::call_sign(&state.seats, &mut state.random);
    let bot = Bot::new(skill, state.random.bits());
    let team = teams::for_newcomer(state, true, preferences.team);
    let loadout = loadout::for_bot(state, team, preferences);
    let pilot = new_pilot(state, name, Some(bot), team, preferences, loadout, None)?;
    Some(insert(state, pilot))
}

pub(super) fn seat_raider(state: &mut MatchState, raider: Raider) -> Option<Seat> {
    let name = raider.name.unwrap_or_else(|| naming::call_sign(&state.seats, &mut state.random));
    let bot = Bot::new(raider.skill, state.random.bits()).trained(raider.training);
    let team = Some(raider.team);
    let preferences = Preferences { team, insignia: raider.insignia, ..Preferences::default() };
    let pilot = new_pilot(state, name, Some(bot), team, preferences, raider.loadout, raider.spawn)?;
    Some(insert(state, Pilot { raider: true, ..pilot }))
}

/// A pilot for the lowest free seat, with their first aircraft. `None` if no seat is free.
fn new_pilot(
    state: &mut MatchState,
    name: &str,
    bot: Option<Bot>,
    team: Option<Team>,
    preferences: Preferences,
    loadout: Loadout,
    spawn: Option<SpawnPoint>,
) -> Option<Pilot> {
    let seat = state.seats.free_seat()?;
    let info = PilotInfo {
        seat,
        name: naming::unused_name(&state.seats, name),
        bot: bot.is_some(),
        team,
        score: Score::default(),
        insignia: preferences.insignia,
    };
    let spawn = spawn.unwrap_or_else(|| spawn_points::for_aircraft(state, seat, team));
    let aircraft = spawning::build(state, seat, loadout, spawn);
    Some(Pilot { bot, preferences, ..Pilot::new(info, aircraft, state.tick) })
}

fn insert(state: &mut MatchState, pilot: Pilot) -> Seat {
    let seat = pilot.info.seat;
    state.events.push(Event::Joined(pilot.info.clone()));
    state.seats.insert(pilot);
    spawning::hold_back_latecomer(state, seat);
    seat
}

pub(super) fn remove(state: &mut MatchState, seat: Seat) {
    // Everyone has been told already that a pilot who is away has left.
    if state.seats.remove(seat).is_some_and(|pilot| !pilot.is_away()) {
        state.events.push(Event::Left(seat));
    }
    clear_credit(state, seat);
}

pub(super) fn remove_raiders(state: &mut MatchState, goes: impl Fn(&Pilot) -> bool) {
    for seat in state.seats.matching(|pilot| pilot.raider && goes(pilot)) {
        remove(state, seat);
    }
}

/// Whoever is next in a seat, or the same pilot on another team, inherits no shot, hit or wingman.
pub(super) fn clear_credit(state: &mut MatchState, seat: Seat) {
    state.bullets.remove_fired_by(seat);
    state.objects.clear_owner(seat);
    orders::release(state, seat);
    for pilot in state.seats.all_mut() {
        pilot.aircraft.hits.forget(seat);
    }
}
