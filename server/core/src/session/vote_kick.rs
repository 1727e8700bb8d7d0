//! Lets pilots vote someone out when no moderator is there.
//!
//! Votes are counted by address, because keys cost nothing, and a vote needs three of them. So two
//! friends cannot carry one, however many programs they run.

use std::collections::BTreeSet;
use std::net::IpAddr;

use tallyho_protocol::CloseReason;
use tallyho_sim::choice::unquoted;
use tallyho_sim::events::Role;
use tallyho_sim::tick::TICKS_PER_SECOND;
use tracing::info;

use super::cooldowns::Cooldowns;
use super::{ClientInfo, Link, RoomState, Sanction, chat, kicks};

const MIN_VOTES: usize = 3;
const STEPS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// A pilot has a vote after this long, and a vote is open for as long.
const SENIORITY_STEPS: u64 = STEPS_PER_MINUTE;
const OPEN_STEPS: u64 = STEPS_PER_MINUTE;
const SECONDS_BETWEEN_CALLS: u64 = 300;
const BAN_SECONDS: u64 = 600;

#[derive(Default)]
pub(super) struct VoteKick {
    open: Option<Motion>,
    callers: Cooldowns,
}

struct Motion {
    accused: ClientInfo,
    /// Fixed when the vote is called, so that leaving or joining changes nothing.
    electorate: BTreeSet<IpAddr>,
    /// Those of the electorate who are on the accused's team.
    teammates: BTreeSet<IpAddr>,
    in_favour: BTreeSet<IpAddr>,
    closes_at_step: u64,
}

impl Motion {
    /// Two thirds. One must be a teammate, so that a team cannot throw out the other's best pilot.
    fn votes_needed(&self) -> usize {
        let needed = (2 * self.electorate.len()).div_ceil(3).max(MIN_VOTES);
        let lacks_teammate =
            !self.teammates.is_empty() && self.teammates.is_disjoint(&self.in_favour);
        if lacks_teammate { needed.max(self.in_favour.len() + 1) } else { needed }
    }
}

/// Calls a vote, or adds to the one that is open.
pub(super) fn vote(
    state: &mut RoomState<impl Link>,
    voter: &ClientInfo,
    accused: ClientInfo,
) -> Result<(), &'static str> {
    let is_over = |motion: &Motion| {
        motion.closes_at_step <= state.step || is_protected(state, &motion.accused)
    };
    if state.vote_kick.open.as_ref().is_some_and(is_over) {
        state.vote_kick.open = None;
    }
    let mut motion = match state.vote_kick.open.take_if(|open| open.accused.key() == accused.key())
    {
        Some(motion) => motion,
        None if state.vote_kick.open.is_some() => return Err("Another vote is still open."),
        None => call(state, voter, accused)?,
    };
    if !motion.electorate.contains(&voter.address) || !motion.in_favour.insert(voter.address) {
        state.vote_kick.open = Some(motion);
        return Err("Each address has one vote, after a minute of flying.");
    }
    let name = motion.accused.name();
    let (count, needed) = (motion.in_favour.len(), motion.votes_needed());
    if count < needed {
        // Without quotes, such a name would mean a seat, or someone else.
        let needs_quotes = name.starts_with('#') || unquoted(name) != name;
        let name = if needs_quotes { format!("\"{name}\"") } else { name.to_owned() };
        chat::announce(
            state,
            &format!(
                "{count} of {needed} votes to remove a pilot. To agree, type /votekick {name}"
            ),
        );
        state.vote_kick.open = Some(motion);
        return Ok(());
    }
    info!(pilot = name, votes = count, "voted out");
    chat::announce(state, &format!("{name} was voted out."));
    let until = Some(state.access.unix_seconds() + BAN_SECONDS);
    let ban = Sanction { until, ..Sanction::on(&motion.accused) };
    kicks::expel_person(state, &ban, CloseReason::VotedOut);
    state.access.vote_out(ban);
    Ok(())
}

fn is_protected<L>(state: &RoomState<L>, accused: &ClientInfo) -> bool {
    // Whoever hosts from inside the game is on loopback, and the match would end without them.
    let is_host = !state.limits.disconnects_idle && accused.address.is_loopback();
    is_host || state.league.is_locked() || state.access.role_of(accused) >= Some(Role::Moderator)
}

fn call(
    state: &mut RoomState<impl Link>,
    caller: &ClientInfo,
    accused: ClientInfo,
) -> Result<Motion, &'static str> {
    let is_muted = state.access.mute_of(caller).is_some();
    if !state.community.has_vote_kick || is_muted || is_protected(state, &accused) {
        return Err("You cannot call that vote. Use /report instead.");
    }
    let senior = state
        .members
        .pilots()
        .filter(|(_, pilot)| state.step - pilot.since_step >= SENIORITY_STEPS);
    let mut electorate = BTreeSet::from_iter(senior.map(|(_, pilot)| pilot.client.address));
    electorate.remove(&accused.address);
    if !electorate.contains(&caller.address) {
        return Err("Each address has one vote, after a minute of flying.");
    }
    if electorate.len() < MIN_VOTES {
        return Err("Too few pilots are here for a vote. Use /report instead.");
    }
    if !state.vote_kick.callers.try_start(caller.address, state.step, SECONDS_BETWEEN_CALLS) {
        return Err("You can call one vote in five minutes.");
    }
    let team_of = |seat| state.game.pilot(seat)?.info.team;
    let team = state.members.seat_of(accused.link).and_then(team_of);
    let on_team = state.seated().filter(|&(seat, _)| team.is_some() && team_of(seat) == team);
    let mut teammates = BTreeSet::from_iter(on_team.map(|(_, client)| client.address));
    teammates.retain(|address| electorate.contains(address));
    let closes_at_step = state.step + OPEN_STEPS;
    Ok(Motion { accused, electorate, teammates, in_favour: BTreeSet::new(), closes_at_step })
}
