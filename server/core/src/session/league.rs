//! A league's series: the best of several rounds, between teams that are locked.
//!
//! ```text
//! warm-up -> everyone is ready -> countdown -> the round starts afresh, and counts -> its result
//!    ^                                                                                   |
//!    +-----------------------------------------------------------------------------------+
//! ```
//!
//! The teams are locked when the first round counts, and unlocked after the series' last result.

use std::collections::{BTreeMap, BTreeSet};

use tallyho_sim::events::{Series, Wait};
use tallyho_sim::ids::Team;
use tallyho_sim::round::Winner;
use tallyho_sim::terms::Contest;
use tallyho_sim::tick::{Tick, ticks};

use super::client_info::PersonKey;
use super::pause::Pause;
use super::{ClientInfo, Link, LinkId, RoomState, chat, game_events, next_round};
use crate::game::Mode;

pub(super) const TEAMS_ARE_LOCKED: &str = "The teams are locked until this series is over.";
const COUNTDOWN_TICKS: i32 = ticks(5.0);
/// Otherwise a team that has quit would keep everyone else from flying.
const MAX_BREAK_TICKS: i32 = ticks(600.0);

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    WarmUp,
    /// `is_forced` if a moderator did not wait for everyone.
    Countdown {
        until: Tick,
        is_forced: bool,
    },
    /// The next round to start is the one that counts.
    Starting,
    Live,
    Result,
}

#[derive(Default)]
pub(super) struct League {
    phase: Phase,
    wins: [u8; 2],
    is_locked: bool,
    /// Once the teams are locked, everyone on them. Before that, those whom the host has placed.
    sides: BTreeMap<PersonKey, Team>,
    ready: BTreeSet<LinkId>,
    break_ticks: i32,
}

impl League {
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub fn side_of(&self, client: &ClientInfo) -> Option<Team> {
        self.sides.get(&client.key()).copied()
    }

    /// Whether the person may only watch.
    pub fn shuts_out(&self, client: &ClientInfo) -> bool {
        self.is_locked && self.side_of(client).is_none()
    }

    pub fn is_ready(&self, id: LinkId) -> bool {
        self.ready.contains(&id)
    }

    fn has_winner(&self, best_of: u8) -> bool {
        self.wins.iter().any(|&wins| wins > best_of / 2)
    }
}

/// A league waits while the mode has no two teams.
pub(super) fn is_on<L>(state: &RoomState<L>) -> bool {
    state.community.best_of > 0 && state.game.teams().len() == 2
}

/// A league keeps its mode when the next round's would have no two teams.
pub(super) fn mode_for<L>(state: &RoomState<L>, wanted: Mode) -> Mode {
    let has_teams = wanted.contest() == Contest::Teams;
    if is_on(state) && !has_teams { state.game.rules().mode } else { wanted }
}

/// False for a warm-up.
pub(super) fn does_round_count<L>(state: &RoomState<L>) -> bool {
    !is_on(state) || state.league.phase == Phase::Live
}

pub(super) fn is_warm_up<L>(state: &RoomState<L>) -> bool {
    is_on(state) && !matches!(state.league.phase, Phase::Live | Phase::Result)
}

/// A warm-up between the rounds of a series. Pilots may leave their controls during it.
pub(super) fn is_break<L>(state: &RoomState<L>) -> bool {
    state.league.is_locked && is_warm_up(state)
}

pub(super) fn series<L>(state: &RoomState<L>) -> Option<Series> {
    let League { wins, is_locked, .. } = state.league;
    is_on(state).then_some(Series {
        best_of: state.community.best_of,
        wins,
        has_locked_teams: is_locked,
    })
}

/// A ready check's `is_ready` is left for the caller.
pub(super) fn wait<L>(state: &RoomState<L>) -> Option<Wait> {
    match state.league.phase {
        _ if !is_on(state) => None,
        Phase::WarmUp => {
            let ready =
                state.members.pilots().filter(|(_, pilot)| state.league.is_ready(pilot.id()));
            let pilots = state.seated().count() as u16;
            Some(Wait::ReadyCheck { ready: ready.count() as u16, pilots, is_ready: false })
        }
        Phase::Countdown { until, .. } => {
            Some(Wait::Countdown(until.seconds_since(state.game.tick()).ceil() as u8))
        }
        Phase::Starting | Phase::Live | Phase::Result => None,
    }
}

pub(super) fn set_ready<L>(
    state: &mut RoomState<L>,
    id: LinkId,
    is_ready: bool,
) -> Result<(), &'static str> {
    if wait(state).is_none() || state.members.seat_of(id).is_none() {
        return Err("Nobody is waiting for you to be ready.");
    }
    state.league.ready.retain(|&other| other != id && state.members.get(other).is_some());
    state.league.ready.extend(is_ready.then_some(id));
    Ok(())
}

/// Starts the countdown, whoever is ready. False unless a league is warming up.
pub(super) fn force_start<L>(state: &mut RoomState<L>) -> bool {
    let can_start = wait(state).is_some() && state.seated().next().is_some();
    if can_start {
        let until = state.game.tick() + COUNTDOWN_TICKS;
        state.league.phase = Phase::Countdown { until, is_forced: true };
    }
    can_start
}

/// In a league, they then stay on that team, and may take a seat while the teams are locked.
pub(super) fn place<L>(state: &mut RoomState<L>, client: &ClientInfo, team: Team) {
    if is_on(state) {
        state.league.sides.insert(client.key(), team);
    }
}

/// Called before each tick.
pub(super) fn step(state: &mut RoomState<impl Link>, pause: &mut Pause) {
    end_if_deserted(state);
    if !is_on(state) {
        return;
    }
    let now = state.game.tick();
    state.league.break_ticks = if is_break(state) { state.league.break_ticks + 1 } else { 0 };
    match state.league.phase {
        Phase::WarmUp if state.league.break_ticks > MAX_BREAK_TICKS => {
            reset(state);
            restart_idle_clocks(state);
            chat::announce(state, "The teams were not ready in time, so the series is abandoned.");
        }
        Phase::WarmUp if is_everyone_ready(state) => {
            state.league.phase =
                Phase::Countdown { until: now + COUNTDOWN_TICKS, is_forced: false };
        }
        Phase::Countdown { is_forced: false, .. } if !is_everyone_ready(state) => {
            state.league.phase = Phase::WarmUp;
        }
        Phase::Countdown { until, .. } if !until.is_after(now) => go_live(state, pause),
        _ => {}
    }
}

/// A held seat counts as not ready. Each team needs a person, unless one is the bots'.
fn is_everyone_ready<L>(state: &RoomState<L>) -> bool {
    let has_person =
        |team| state.game.pilots().any(|pilot| !pilot.info.bot && pilot.info.team == Some(team));
    state.seated().all(|(_, client)| state.league.is_ready(client.link))
        && has_person(Team::Blue)
        && (has_person(Team::Orange) || state.game.rules().people_vs_bots)
}

/// The round keeps the warm-up's land, so that nobody has to load it.
fn go_live(state: &mut RoomState<impl Link>, pause: &mut Pause) {
    state.game.even_teams();
    restart_idle_clocks(state);
    let sides = state.seated().filter_map(|(seat, client)| {
        let pilot = state.game.pilot(seat)?;
        Some((seat, client.key(), pilot.preferences.team.or(pilot.info.team)?))
    });
    for (seat, key, team) in Vec::from_iter(sides) {
        state.league.sides.insert(key, team);
        state.game.change_preferences(seat, |wanted| wanted.team = Some(team));
    }
    state.league.is_locked = true;
    state.league.phase = Phase::Starting;
    let mut rules = state.playlist.next_rules(state.game.rules(), None, None);
    rules.landscape.seed = state.game.round().landscape.seed;
    next_round::start_now(state, pause, rules);
    game_events::dispatch(state);
}

/// Time away from the controls in a break does not count against anyone.
fn restart_idle_clocks<L>(state: &mut RoomState<L>) {
    for seat in Vec::from_iter(state.seated().map(|(seat, _)| seat)) {
        state.game.mark_active(seat);
    }
}

/// Drops any series. A round is a warm-up for all of its length or for none, so a new one starts if
/// the league is to begin, or was warming up.
pub(super) fn set_best_of(state: &mut RoomState<impl Link>, pause: &mut Pause, best_of: u8) {
    if is_warm_up(state) || (best_of > 0 && state.game.teams().len() == 2) {
        let rules = state.playlist.next_rules(state.game.rules(), None, None);
        next_round::start_now(state, pause, rules);
    }
    state.community.best_of = best_of;
    reset(state);
}

/// Counts the result of a round that counts, and returns a sentence about the series.
pub(super) fn on_round_ended<L>(state: &mut RoomState<L>, winner: &Winner) -> Option<String> {
    if !is_on(state) || state.league.phase != Phase::Live {
        return None;
    }
    let league = &mut state.league;
    league.phase = Phase::Result;
    if let Winner::Team(team) = winner {
        league.wins[team.index()] += 1;
    }
    let [blue, orange] = league.wins;
    Some(match league.has_winner(state.community.best_of) {
        true if blue > orange => format!("Blue wins the series, {blue} to {orange}."),
        true => format!("Orange wins the series, {orange} to {blue}."),
        false => format!("The series stands at blue {blue}, orange {orange}."),
    })
}

pub(super) fn on_round_started<L>(state: &mut RoomState<L>) {
    match state.league.phase {
        Phase::Starting => state.league.phase = Phase::Live,
        _ if !is_on(state) || state.league.has_winner(state.community.best_of) => reset(state),
        Phase::Live | Phase::Result => {
            state.league.phase = Phase::WarmUp;
            state.league.ready.clear();
        }
        Phase::WarmUp | Phase::Countdown { .. } => {}
    }
}

pub(super) fn end_if_deserted<L>(state: &mut RoomState<L>) {
    if state.league.is_locked && state.seated().next().is_none() {
        reset(state);
    }
}

/// Drops the series, and frees everyone to change sides.
fn reset<L>(state: &mut RoomState<L>) {
    let league = std::mem::take(&mut state.league);
    let placed = state.seated().filter(|(_, client)| league.side_of(client).is_some());
    for seat in Vec::from_iter(placed.map(|(seat, _)| seat)) {
        state.game.change_preferences(seat, |wanted| wanted.team = None);
    }
}
