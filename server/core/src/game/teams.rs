//! Which team each pilot is on. A pilot's own choice stands, and the others even things out.

use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::tick::{Tick, ticks};

use super::{MatchState, Pilot, Rules, seating};

/// A person who has not been at the controls for this long counts for neither team.
const IDLE_TICKS: i32 = ticks(30.0);

/// A newcomer's own choice, or else the smaller team. People are spread evenly before bots count.
pub(super) fn for_newcomer(
    state: &MatchState,
    is_bot: bool,
    preferred: Option<Team>,
) -> Option<Team> {
    let size = |&team: &Team| {
        let people = if is_bot { 0 } else { strength(state, team, |pilot| !pilot.info.bot) };
        (people, strength(state, team, |_| true))
    };
    let smaller = || state.rules.sides().iter().copied().min_by_key(size);
    fixed_team(&state.rules, is_bot, preferred).or_else(smaller)
}

/// The team that the mode, the host or their own choice gives a pilot, if any does.
pub(super) fn fixed_team(rules: &Rules, is_bot: bool, preferred: Option<Team>) -> Option<Team> {
    match rules.sides() {
        [] => None,
        [only] => Some(*only),
        _ if rules.people_vs_bots => Some(if is_bot { Team::Orange } else { Team::Blue }),
        _ => preferred,
    }
}

/// Moves a pilot who is about to spawn, if they have asked for it or the other team is two short.
/// Bots move before people do.
pub(super) fn rebalance(state: &mut MatchState, seat: Seat) {
    let Some(pilot) = state.seats.get(seat).filter(|pilot| !pilot.raider) else { return };
    let Some(team) = pilot.info.team else { return };
    let may_be_moved = is_active(pilot, state.tick)
        && (pilot.info.bot || strength(state, team, |pilot| pilot.info.bot) == 0);
    let is_uneven = strength(state, team, |_| true) >= strength(state, team.other(), |_| true) + 2;
    let balanced = if may_be_moved && is_uneven { team.other() } else { team };
    let fixed = fixed_team(&state.rules, pilot.info.bot, pilot.preferences.team);
    let new_team = fixed.unwrap_or(balanced);
    if new_team != team {
        move_to(state, seat, Some(new_team));
        seating::clear_credit(state, seat);
    }
}

/// Gives everyone a team afresh, as if they had just joined.
pub(super) fn reassign_everyone(state: &mut MatchState) {
    for pilot in state.seats.all_mut() {
        pilot.info.team = None;
        pilot.last_active = state.tick;
    }
    for seat in state.seats.numbers() {
        let Some(pilot) = state.seats.get(seat) else { continue };
        let team = for_newcomer(state, pilot.info.bot, pilot.preferences.team);
        move_to(state, seat, team);
    }
}

fn move_to(state: &mut MatchState, seat: Seat, team: Option<Team>) {
    let Some(pilot) = state.seats.get_mut(seat) else { return };
    pilot.info.team = team;
    if !pilot.is_away() {
        state.events.push(Event::ChangedTeam(seat, team));
    }
}

/// How many of a team's active pilots pass a test.
pub(super) fn strength(state: &MatchState, team: Team, counts: impl Fn(&Pilot) -> bool) -> usize {
    let members = state.seats.present().filter(|pilot| pilot.info.team == Some(team));
    members.filter(|pilot| is_active(pilot, state.tick) && counts(pilot)).count()
}

/// A pilot who attacks is active whatever their client claims. Otherwise they could pose as idle,
/// and win their team an extra bot.
fn is_active(pilot: &Pilot, tick: Tick) -> bool {
    let is_recent = |when: Tick| (0..IDLE_TICKS).contains(&(tick - when));
    pilot.info.bot || is_recent(pilot.last_active) || pilot.last_attack.is_some_and(is_recent)
}
