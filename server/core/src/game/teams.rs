//! Which team each pilot is on. A pilot's own choice stands, and the others even things out.

use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::tick::{Tick, ticks};

use super::{MatchState, Pilot, Rules, seating};

/// A person who has not been at the controls for this long counts for neither team.
const IDLE_TICKS: i32 = ticks(30.0);

/// People swap sides only if that narrows the gap between the teams' edges by this much.
const MIN_SWAP_GAIN: f64 = 2.0;
const MAX_SWAPS: usize = 8;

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

/// Swaps people who have not chosen a side, so that the teams' ratings are close.
pub(super) fn even_by_rating(state: &mut MatchState) {
    for _ in 0..MAX_SWAPS {
        let Some([blue, orange]) = best_swap(state) else { return };
        move_to(state, blue, Some(Team::Orange));
        move_to(state, orange, Some(Team::Blue));
    }
}

fn best_swap(state: &MatchState) -> Option<[Seat; 2]> {
    let people = Team::BOTH.map(|team| {
        let is_person = |pilot: &&Pilot| !pilot.info.bot && pilot.info.team == Some(team);
        Vec::from_iter(state.seats.present().filter(is_person))
    });
    let [blue_edge, orange_edge] =
        people.each_ref().map(|team| team.iter().map(|pilot| pilot.edge).sum::<f64>());
    let gap = blue_edge - orange_edge;
    if gap.abs() < MIN_SWAP_GAIN {
        return None;
    }
    let [blue, orange] = people.map(|mut team| {
        team.retain(|pilot| fixed_team(&state.rules, false, pilot.preferences.team).is_none());
        team
    });
    let pairs = blue.iter().flat_map(|one| orange.iter().map(move |other| (one, other)));
    let gaps = pairs.map(|(one, other)| {
        ((gap - 2.0 * (one.edge - other.edge)).abs(), [one.info.seat, other.info.seat])
    });
    let (new_gap, seats) = gaps.min_by(|one, other| one.0.total_cmp(&other.0))?;
    (new_gap <= gap.abs() - MIN_SWAP_GAIN).then_some(seats)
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
