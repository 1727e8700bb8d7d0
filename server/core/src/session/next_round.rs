//! Starts the round that the pilots voted for, or that the host asks for. Otherwise the game goes
//! on by itself, to the same round again with a fresh seed.

use tallyho_sim::events::Event;
use tallyho_sim::tick::ticks;

use super::mission_choices::MissionChoice;
use super::pause::Pause;
use super::playlist::{Playlist, RoundChoice};
use super::votes::Votes;
use super::{Link, LinkId, RoomState, RotationEntry, broadcast, league, round_stats};
use crate::game::{Rules, Variety};

/// The votes are counted and announced no more often than this, however many are voting.
const RECOUNT_TICKS: u32 = ticks(0.25) as u32;
/// Once every pilot has voted, the result is shown for only this much longer.
const ALL_VOTED_TICKS: i32 = ticks(3.0);
const MISSION_VOTED_TICKS: i32 = ticks(0.5);

/// Opens the vote, or opens it afresh because the host has changed what can come next. A league
/// flies what the host has set, and repeats a warm-up that has run out.
pub(super) fn open_vote(state: &mut RoomState<impl Link>) {
    let mut choices = state.playlist.choices(&state.game);
    if league::is_warm_up(state) {
        choices = vec![RoundChoice::same_as(state.game.rules())];
    } else if league::is_on(state) {
        choices.truncate(1);
        choices.iter_mut().for_each(|choice| choice.mode = league::mode_for(state, choice.mode));
    }
    let votes = Votes::new(choices);
    broadcast::to_everyone(state, &Event::Ballot(votes.ballot()));
    state.votes = Some(votes);
}

/// A spectator's vote is ignored.
pub(super) fn cast_vote(state: &mut RoomState<impl Link>, voter: LinkId, choice: usize) {
    if let Some(votes) = &mut state.votes
        && state.members.seat_of(voter).is_some()
    {
        votes.cast(voter, choice);
    }
}

/// Called before each tick, and followed by a dispatch of the game's events. The vote closes just before the game would start the next round itself.
pub(super) fn step_vote(state: &mut RoomState<impl Link>) {
    let is_warm_up = league::is_warm_up(state);
    let Some(votes) = &mut state.votes else { return };
    let now = state.game.tick();
    let is_closing = state.game.outcome().is_some_and(|outcome| outcome.next_round == now + 1);
    if !is_closing && !now.0.is_multiple_of(RECOUNT_TICKS) {
        return;
    }
    let has_changed = votes.recount(&state.members);
    if is_closing
        && !is_warm_up
        && let Some(mut rules) = voted_rules(votes, &mut state.playlist, state.game.rules())
    {
        rules.landscape.seed = state.game.next_seed();
        state.game.restart(rules);
        return;
    }
    if votes.has_everyone_voted(&state.members) {
        // After a mission the vote is the pilots' own click to go on, so nothing is left to read.
        let is_mission = votes.leader().1.mission.is_some();
        state.game.hasten_next_round(
            now + if is_mission { MISSION_VOTED_TICKS } else { ALL_VOTED_TICKS },
        );
    }
    let is_soon =
        state.game.outcome().is_some_and(|outcome| outcome.next_round - now <= ALL_VOTED_TICKS);
    if is_soon && let Some(world) = state.playlist.find_world(Some(&votes.leader().1.world)) {
        state.game.prepare_next_round(world);
    }
    if has_changed {
        let ballot = votes.ballot();
        broadcast::to_everyone(state, &Event::Ballot(ballot));
    }
}

/// `None` if "the same again" has won. The match then goes on as if nobody had voted.
fn voted_rules(votes: &Votes, playlist: &mut Playlist, current: &Rules) -> Option<Rules> {
    let (index, winner) = votes.leader();
    if let Some(MissionChoice { mission, checkpoint, .. }) = winner.mission.clone() {
        let chosen = Rules { mission: Some(mission.clone()), ..current.clone() };
        let rules = playlist.take_amended(&chosen);
        // A checkpoint means nothing in a file that has changed.
        let checkpoint = checkpoint.filter(|_| rules.mission == Some(mission));
        return Some(Rules { checkpoint, ..rules });
    }
    if playlist.has_rotation() {
        playlist.advance_rotation(index);
    } else if index == 0 && current.variety == Variety::default() && !playlist.has_amendments() {
        return None;
    }
    let rules = playlist.next_rules(current, Some(winner.mode), Some(&winner.world));
    Some(Rules { time_of_day: winner.time_of_day, weather: winner.weather, ..rules })
}

/// Starts the wanted round, or else the rotation's next, or else the same again.
pub(super) fn skip_to(
    state: &mut RoomState<impl Link>,
    pause: &mut Pause,
    wanted: Option<RotationEntry>,
) {
    let entry = wanted.or_else(|| state.playlist.advance_rotation(0)).unwrap_or_default();
    let mode = entry.mode.map(|mode| league::mode_for(state, mode));
    let mut rules = state.playlist.next_rules(state.game.rules(), mode, entry.world.as_deref());
    rules.time_of_day = entry.time_of_day.unwrap_or(rules.time_of_day);
    rules.weather = entry.weather.unwrap_or(rules.weather);
    start_now(state, pause, rules);
}

/// Cuts the current round short, and ends any pause.
pub(super) fn start_now(state: &mut RoomState<impl Link>, pause: &mut Pause, rules: Rules) {
    round_stats::log_everyone(state, false);
    state.game.restart(rules);
    *pause = Pause::default();
}
