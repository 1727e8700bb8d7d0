//! The people who are connected to a match. [`Room`] admits them, feeds their inputs to the game,
//! and has each sent what happened. It sends through a [`Link`], and counts time in steps.
//!
//! Its state is a number of parts, each private to the file that defines it, such as `members`,
//! `held_seats`, `access`, `league`, `votes` and `playlist`. The other files are functions that act on several
//! parts, such as `admission`, `leaving` and `spectating`. [`Room::step`] gives a tick's order.
//!
//! A *member* is a connected client. A member with a seat in the game is a *pilot*, and one without
//! is a *spectator*. A *guest* is a client that showed no key. (The *role* of member, which a host
//! gives to a key, is another thing.)

mod access;
mod admission;
mod amendments;
mod broadcast;
mod chat;
mod chat_commands;
mod chat_limit;
mod client_info;
mod cooldowns;
mod delay_line;
mod departures;
mod game_events;
mod held_seats;
mod host_commands;
mod idle;
mod input_buffer;
mod input_routing;
mod journal;
mod kicks;
mod league;
mod leaving;
mod loading;
mod member;
mod members;
mod mission_choices;
mod next_round;
mod pause;
mod pings;
mod playlist;
mod prediction_check;
mod ratings;
mod reconfiguring;
mod recording;
mod reports;
mod rotation;
mod round_stats;
mod running;
mod sanction;
mod saved_progress;
mod seat_request;
mod seating;
mod sending;
mod settings;
mod signals;
mod spectating;
mod spectator_count;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod vote_kick;
mod votes;
mod word_filter;

use std::collections::BTreeMap;
use std::time::Duration;

pub use access::AccessLists;
pub use chat_commands::{name_splits, seat_named};
use chat_limit::ChatLimit;
pub use client_info::ClientInfo;
pub use host_commands::HostCommand;
pub use journal::{ChatLine, Entry, Report, RoundResult, push_bounded};
use pause::Pause;
pub use ratings::Rating;
pub use rotation::{Rotation, RotationEntry};
pub use round_stats::RoundStats;
pub use running::Attendee;
pub use sanction::{MAX_REASON_CHARS, Sanction, rough_duration};
pub use sending::Update;
pub use settings::{CommunityRules, Limits, RoomSettings};
use spectator_count::SpectatorCount;
use state::RoomState;
use tallyho_protocol::{CloseReason, Inputs, Request};
use tallyho_sim::bots::Skill;
use tallyho_sim::ids::Seat;
pub use word_filter::WordFilter;

use crate::game::Game;
pub use crate::link::{Arrival, Link, LinkId};
use crate::recorder::RecordingChunk;

pub struct Room<L> {
    state: RoomState<L>,
    pause: Pause,
    /// For everyone's chat together. Each member has a limit of their own too.
    chat_limit: ChatLimit,
    spectator_count: SpectatorCount,
    visits: u64,
}

impl<L: Link> Room<L> {
    pub fn new(settings: RoomSettings, records_replays: bool) -> Room<L> {
        Room {
            state: RoomState::new(settings, records_replays),
            pause: Pause::default(),
            chat_limit: ChatLimit::FOR_ROOM,
            spectator_count: SpectatorCount::default(),
            visits: 0,
        }
    }

    /// Runs one tick of the match, unless it is paused, and sends clients their updates.
    pub fn step(&mut self) {
        self.step_with(|updates| updates.iter_mut().for_each(Update::send));
    }

    /// Like [`Room::step`], but has `send` call [`Update::send`] on each update, on any threads.
    pub fn step_with(&mut self, send: impl FnOnce(&mut [Update<L>])) {
        self.state.step += 1;
        let is_paused = self.is_paused();
        let state = &mut self.state;
        if !is_paused {
            self.pause.withdraw_request();
            leaving::release_expired_seats(state);
            spectating::seat_next_waiting(state);
            idle::step(state);
            next_round::step_vote(state);
            game_events::dispatch(state);
            league::step(state, &mut self.pause);
            input_routing::apply(&mut state.members, &mut state.game);
            state.game.step();
            game_events::dispatch(state);
            state.recording.step(&state.game, &state.members, &state.name);
        }
        // Requests can cause events during a pause too.
        game_events::dispatch(state);
        pings::announce_changes(state, state.step);
        self.spectator_count.announce_change(state);
        sending::step_delays(state);
        standings::announce_changes(state, &self.pause);
        input_routing::check_predictions(&mut state.members, &state.game);
        sending::send_updates(state, is_paused, send);
    }

    /// Call it when the coming tick is much later than it should be.
    pub fn note_stall(&mut self) {
        for member in self.state.members.all_mut() {
            member.replicator.ignore_pending_acks(self.state.game.tick());
        }
    }

    /// Ends the recording, because the room is empty and will not be stepped until someone joins.
    pub fn end_recording(&mut self) {
        game_events::dispatch(&mut self.state);
        self.state.recording.end();
    }

    /// Logs the round's statistics and ends its recording, because the server is stopping.
    pub fn close(&mut self) {
        round_stats::log_everyone(&mut self.state, false);
        self.end_recording();
    }

    /// What has been recorded since this was last called.
    pub fn drain_recording(&mut self) -> impl Iterator<Item = RecordingChunk> {
        self.state.recording.drain()
    }

    /// What has been logged since this was last called.
    pub fn take_round_stats(&mut self) -> Vec<RoundStats> {
        self.state.round_stats.take()
    }
}

/// What clients send, and what happens to their connections.
impl<L: Link> Room<L> {
    /// Lets a client in, or else closes its link with the reason that is returned.
    pub fn admit(&mut self, mut client: ClientInfo, link: L) -> Result<(), CloseReason> {
        if self.is_empty() {
            self.pause = Pause::default();
        }
        league::end_if_deserted(&mut self.state);
        let seat = admission::find_place(&mut self.state, &mut client).map_err(|refusal| {
            link.close_with(refusal.reason, &refusal.details);
            refusal.reason
        })?;
        admission::welcome(&mut self.state, &self.spectator_count, client, link, seat);
        self.visits += 1;
        Ok(())
    }

    /// Takes inputs that arrived `time_to_spare` before the coming tick.
    pub fn receive_inputs(&mut self, from: LinkId, inputs: &Inputs, time_to_spare: Duration) {
        if let Some(member) = self.state.members.get_mut(from) {
            input_routing::receive(member, &mut self.state.game, inputs, time_to_spare);
        }
    }

    pub fn handle_request(&mut self, from: LinkId, request: &Request) {
        let state = &mut self.state;
        match *request {
            Request::Aircraft(kind) => {
                seating::change_preferences(state, from, |wanted| wanted.kind = Some(kind.into()));
            }
            Request::Team(team) => seating::ask_for_team(state, from, team),
            Request::Chat { ref text, team_only } => {
                let Some(text) = chat::accept(state, from, text) else { return };
                match chat_commands::command_in(&text) {
                    Some(line) => chat_commands::run(state, from, line),
                    None => chat::relay(state, &mut self.chat_limit, from, text, team_only),
                }
            }
            Request::Special(weapon) => {
                seating::change_preferences(state, from, |wanted| wanted.special = Some(weapon));
            }
            Request::Insignia(insignia) => {
                seating::change_preferences(state, from, |wanted| wanted.insignia = insignia);
            }
            Request::Order(order) => signals::give_order(state, state.step, from, order),
            Request::Mark { place, target } => {
                signals::mark(state, state.step, from, place.as_dvec3(), target);
            }
            Request::Vote(choice) => next_round::cast_vote(state, from, choice.into()),
            Request::Spectate(true) => spectating::ask_to_watch(state, from),
            Request::Spectate(false) => spectating::ask_to_fly(state, from),
        }
    }

    /// A connection has timed out or broken. A pilot's seat is held, unless they are a guest.
    pub fn lose_connection(&mut self, id: LinkId) {
        leaving::lose_connection(&mut self.state, id);
    }

    /// Closes a connection, and holds no seat for it.
    pub fn disconnect(&mut self, id: LinkId, reason: CloseReason) {
        leaving::disconnect(&mut self.state, id, reason);
    }
}

/// What the host changes while the match runs.
impl<L: Link> Room<L> {
    /// The command must have passed [`HostCommand::check`].
    pub fn run_command(&mut self, command: HostCommand) {
        host_commands::run(&mut self.state, &mut self.pause, command);
        game_events::dispatch(&mut self.state);
    }

    /// Starts the wanted round at once, or else the rotation's next, or else the same again with a
    /// fresh seed. The entry must have passed [`RotationEntry::check`].
    pub fn next_round(&mut self, wanted: Option<RotationEntry>) {
        next_round::skip_to(&mut self.state, &mut self.pause, wanted);
        game_events::dispatch(&mut self.state);
    }

    /// Returns the bot's name, or `None` if every seat is taken.
    pub fn add_bot(&mut self, skill: Option<Skill>) -> Option<String> {
        let skill = skill.unwrap_or(self.game().rules().bot_skill);
        let seat = self.state.game.raise_fill(skill);
        game_events::dispatch(&mut self.state);
        Some(self.game().pilot(seat?)?.info.name.clone())
    }

    /// False if no bot could be spared.
    pub fn remove_bot(&mut self) -> bool {
        let was_removed = self.state.game.lower_fill();
        game_events::dispatch(&mut self.state);
        was_removed
    }

    /// Nobody new gets in, and the match ends with this round, or when the last pilot has left.
    pub fn drain(&mut self) {
        if !self.state.is_draining {
            self.state.is_draining = true;
            chat::announce(&mut self.state, "The server closes after this round.");
        }
    }
}

/// How the room stands.
impl<L: Link> Room<L> {
    pub fn name(&self) -> &str {
        &self.state.name
    }

    pub fn game(&self) -> &Game {
        &self.state.game
    }

    /// Counts calls of [`Room::step`]. Unlike the game's tick, it goes on in a pause.
    pub fn step_count(&self) -> u64 {
        self.state.step
    }

    /// How many connections have been admitted so far.
    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Nobody is connected, and no seat is held.
    pub fn is_empty(&self) -> bool {
        self.everyone().next().is_none()
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_active(&self.state.members, self.state.step)
    }

    pub fn is_draining(&self) -> bool {
        self.state.is_draining
    }

    /// The room is draining, and the round's result has been shown or no pilot is left.
    pub fn is_drained(&self) -> bool {
        let game = self.game();
        let is_over = game.outcome().is_some_and(|outcome| outcome.next_round - game.tick() <= 1);
        self.is_draining() && (is_over || self.state.seated().next().is_none())
    }

    /// Pilots, spectators, and people whose seats are held.
    pub fn everyone(&self) -> impl Iterator<Item = &ClientInfo> {
        self.state.everyone()
    }

    pub fn identities(&self) -> impl Iterator<Item = [u8; 32]> {
        self.everyone().filter_map(|client| client.identity)
    }

    pub fn spectators(&self) -> impl Iterator<Item = &ClientInfo> {
        self.state.members.spectators().map(|spectator| &spectator.client)
    }

    /// People who left lately, the latest first. Each has a number, because someone else may since
    /// have taken their name.
    pub fn departed(&self) -> impl Iterator<Item = &(u64, ClientInfo)> {
        self.state.departures.latest_first()
    }

    pub fn pilots_links(&self) -> BTreeMap<Seat, &L> {
        self.state.members.pilots().map(|(seat, pilot)| (seat, &pilot.link)).collect()
    }

    pub fn max_pilots(&self) -> usize {
        self.state.limits.max_pilots
    }
}
