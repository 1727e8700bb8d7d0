//! Adds and removes bots to keep the match at the number of aircraft that the host wants: the fill.

use tallyho_sim::bots::{Bot, Skill};
use tallyho_sim::ids::{Seat, Team};

use super::{MatchState, Pilot, Preferences, seating, teams};

/// In a world that has an aircraft of its own, this share of the bots fly it.
const WORLD_AIRCRAFT_SHARE: f64 = 0.7;

/// A spare bot stays until its fight is over. Otherwise people could deny a kill, or escape a
/// pursuer, by joining and leaving.
pub(super) fn keep_filled(state: &mut MatchState) {
    let tick = state.tick;
    remove_spare_bots(state, |bot| !bot.is_in_a_fight(tick));
    let wanted = aircraft_wanted(state);
    while filled(state) < wanted {
        if add_bot(state, state.rules.fill_skill()).is_none() {
            break;
        }
    }
}

/// Frees a seat for a person, if all are taken and a bot has one.
pub(super) fn make_room(state: &mut MatchState) {
    if state.seats.free_seat().is_none()
        && let Some(bot) = spare_bot(state)
    {
        seating::remove(state, bot.info.seat);
    }
}

pub(super) fn set(state: &mut MatchState, fill: usize) {
    state.rules.fill = Some(fill);
    if fill == 0 {
        remove_all(state);
    }
    remove_spare_bots(state, |_| true);
    keep_filled(state);
}

pub(super) fn raise(state: &mut MatchState, skill: Skill) -> Option<Seat> {
    let seat = add_bot(state, skill)?;
    state.rules.fill = Some(filled(state));
    Some(seat)
}

/// Returns whether a bot left. If none could, the fill stays as it was.
pub(super) fn lower(state: &mut MatchState) -> bool {
    let old_fill = state.rules.fill;
    let before = filled(state);
    set(state, before.saturating_sub(1));
    let has_left = filled(state) < before;
    if !has_left {
        state.rules.fill = old_fill;
    }
    has_left
}

pub(super) fn set_skill(state: &mut MatchState, skill: Skill) {
    state.rules.bot_skill = skill;
    for pilot in state.seats.all_mut().filter(|pilot| pilot.is_fill_bot()) {
        pilot.bot = Some(Bot::new(skill, state.random.bits()));
    }
}

pub(super) fn remove_all(state: &mut MatchState) {
    for seat in state.seats.matching(Pilot::is_fill_bot) {
        seating::remove(state, seat);
    }
}

/// An aircraft type for a bot. `None` is the world's usual one.
pub(super) fn random_aircraft(state: &mut MatchState) -> Option<usize> {
    let has_own_aircraft = state.round.info().landscape.world.aircraft.is_some();
    if has_own_aircraft && state.random.chance(WORLD_AIRCRAFT_SHARE) {
        return None;
    }
    Some(state.random.index(state.rules.aircraft.len()))
}

fn add_bot(state: &mut MatchState, skill: Skill) -> Option<Seat> {
    let preferences = Preferences { kind: random_aircraft(state), ..Preferences::default() };
    seating::seat_bot(state, skill, preferences)
}

/// The aircraft that count towards the fill.
fn filled(state: &MatchState) -> usize {
    state.seats.present().filter(|pilot| !pilot.raider).count()
}

/// The fill, or more if that would leave people who chose the same team short of opponents.
fn aircraft_wanted(state: &MatchState) -> usize {
    let fill = state.rules.fill();
    let &[one, other] = state.rules.sides() else { return fill };
    if fill == 0 {
        return 0;
    }
    // They count for the team that they are on now, because a preference is free to change.
    let fixed_on = |team: Team| {
        let is_fixed = |pilot: &&Pilot| {
            !pilot.info.bot
                && pilot.info.team == Some(team)
                && teams::fixed_team(&state.rules, false, pilot.preferences.team).is_some()
        };
        state.seats.present().filter(is_fixed).count()
    };
    fill.max(2 * fixed_on(one).max(fixed_on(other)))
}

fn remove_spare_bots(state: &mut MatchState, may_go: impl Fn(&Pilot) -> bool) {
    let wanted = aircraft_wanted(state);
    // A match without a fill has only the bots that were added to it one by one, and they stay.
    while wanted > 0 && filled(state) > wanted {
        let Some(bot) = spare_bot(state).filter(|bot| may_go(bot)) else { break };
        seating::remove(state, bot.info.seat);
    }
}

/// The bot that would be missed least: from the larger team, a dead one if there is one, and
/// otherwise one that is in no fight.
fn spare_bot(state: &MatchState) -> Option<&Pilot> {
    let sizes = Team::BOTH.map(|team| teams::strength(state, team, |_| true));
    state.seats.present().filter(|pilot| pilot.is_fill_bot()).max_by_key(|pilot| {
        let team_size = pilot.info.team.map(|team| sizes[team.index()]);
        (team_size, !pilot.is_lead, !pilot.is_flying(), !pilot.is_in_a_fight(state.tick))
    })
}
