//! Who is connected to the match: it seats them, feeds it their inputs, and tells each what
//! happened. It is pure: what it sends goes through a [`Link`], and time is counted in ticks.

mod admission;
mod bans;
mod chat;
mod host_commands;
mod input_queue;
mod member;
mod pings;
mod playlist;
mod records;
mod rotation;
mod round_stats;
mod spectators;
#[cfg(test)]
mod tests;
mod voting;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use admission::HeldSeat;
pub use admission::{Applicant, Limits};
pub use bans::Ban;
use chat::Allowance;
pub use host_commands::HostCommand;
use member::Member;
use playlist::Playlist;
use records::Records;
pub use rotation::{Rotation, RotationEntry};
pub use round_stats::RoundStats;
use tallyho_protocol::{CloseReason, Inputs, Request, frame};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Ballot, Event};
use tallyho_sim::flight::steering::hands_off;
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::tick::ticks;
use tallyho_sim::world::World;

use crate::game::{Game, Rules};
use crate::recorder::{Recorder, RecordingChunk};
use crate::replication::interest::Visible;

/// A round that goes on for longer is recorded in parts.
const LONGEST_RECORDING_TICKS: i32 = ticks(2.0 * 3600.0);

/// All that a running match needs, but its socket and its key.
#[derive(Clone, Debug)]
pub struct RoomSettings {
    pub name: String,
    pub password: Option<String>,
    /// The lines that a newcomer is told.
    pub greeting: Vec<String>,
    pub limits: Limits,
    pub rules: Rules,
    /// Those that later rounds can be flown in.
    pub worlds: Vec<World>,
    /// Its first round is that of the rules.
    pub rotation: Rotation,
    pub bans: Vec<Ban>,
}

/// Names one connection for as long as the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

/// The way to one pilot. None of it waits.
pub trait Link {
    fn send_snapshot(&self, bytes: Vec<u8>);

    /// False if the pilot is too far behind to take them.
    #[must_use]
    fn send_events(&self, frames: Vec<u8>) -> bool;

    fn close(&self, close_reason: CloseReason);

    fn round_trip(&self) -> Duration;
}

pub struct Room<L> {
    name: String,
    greeting: Vec<String>,
    limits: Limits,
    game: Game,
    playlist: Playlist,
    /// Counts steps. Unlike the match's tick, it goes on in a pause.
    beat: u64,
    /// The match stands still for as long as this is the only connection.
    paused_for: Option<LinkId>,
    /// As it was last told.
    ballot: Option<Ballot>,
    chat: Allowance,
    members: BTreeMap<LinkId, Member<L>>,
    held: Vec<HeldSeat>,
    records: Records,
    /// The programs last kicked. One that never heard of it takes it for an outage, and comes back.
    kicked: VecDeque<u64>,
    bans: Vec<Ban>,
    departed: VecDeque<(u64, Applicant)>,
    /// Counts those who have been let in.
    visits: u64,
    told_spectators: u16,
    is_draining: bool,
    /// `None` if nothing is recorded.
    recorder: Option<Recorder>,
    stints: Vec<RoundStats>,
    /// Kept between ticks only for its memory.
    visible: Visible,
}

impl<L: Link> Room<L> {
    pub fn new(settings: RoomSettings, records: bool) -> Room<L> {
        let RoomSettings { name, greeting, limits, rules, worlds, rotation, bans, .. } = settings;
        Room {
            name,
            greeting,
            limits,
            playlist: Playlist::new(&rules, worlds.into(), rotation),
            game: Game::new(rules, 0),
            beat: 0,
            paused_for: None,
            ballot: None,
            chat: Allowance::ROOM,
            members: BTreeMap::new(),
            held: Vec::new(),
            records: Records::default(),
            kicked: VecDeque::new(),
            bans,
            departed: VecDeque::new(),
            visits: 0,
            told_spectators: 0,
            is_draining: false,
            recorder: records.then(Recorder::default),
            stints: Vec::new(),
            visible: Visible::default(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn beat(&self) -> u64 {
        self.beat
    }

    /// Nobody is connected, and no seat is held.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.held.is_empty()
    }

    pub fn visits(&self) -> u64 {
        self.visits
    }

    pub fn is_draining(&self) -> bool {
        self.is_draining
    }

    /// It was told to drain, and the round's result has been shown or no pilot is left.
    pub fn is_drained(&self) -> bool {
        let is_over =
            self.game.outcome().is_some_and(|shown| shown.next_round - self.game.tick() <= 1);
        self.is_draining && (is_over || self.seated().next().is_none())
    }

    /// Pilots and spectators, and those whose seats are held.
    pub fn everyone(&self) -> impl Iterator<Item = &Applicant> {
        let held = self.held.iter().map(|held| &held.applicant);
        self.members.values().map(|member| &member.applicant).chain(held)
    }

    fn seated(&self) -> impl Iterator<Item = (Seat, &Applicant)> {
        let held = self.held.iter().map(|held| (held.seat, &held.applicant));
        self.members.values().filter_map(|one| Some((one.seat?, &one.applicant))).chain(held)
    }

    pub fn drain_recording(&mut self) -> impl Iterator<Item = RecordingChunk> {
        self.recorder.iter_mut().flat_map(Recorder::drain)
    }

    /// Books the round and ends its recording, because the server is stopping.
    pub fn close(&mut self) {
        self.book_round(false);
        self.rest();
    }

    /// Ends the recording, because the match stands still until someone comes.
    pub fn rest(&mut self) {
        self.spread_events();
        self.recorder.iter_mut().for_each(Recorder::end);
    }

    pub fn is_paused(&self) -> bool {
        self.paused_for.is_some_and(|id| self.members.keys().eq([&id]))
    }

    pub fn round_trips(&self) -> BTreeMap<Seat, Duration> {
        self.members
            .values()
            .filter_map(|member| Some((member.seat?, member.link.round_trip())))
            .collect()
    }

    /// Takes inputs that arrived `early` before the coming tick.
    pub fn receive(&mut self, from: LinkId, inputs: &Inputs, early: Duration) {
        if let Some(member) = self.members.get_mut(&from) {
            member.receive(inputs, &mut self.game, early);
        }
    }

    pub fn grant(&mut self, from: LinkId, request: &Request) {
        let Some(member) = self.members.get(&from) else { return };
        match (request, member.seat) {
            (&Request::Aircraft(kind), Some(seat)) => self
                .game
                .change_preferences(seat, |preferences| preferences.kind = Some(kind.into())),
            (&Request::Team(team), Some(seat)) => {
                self.game.change_preferences(seat, |preferences| preferences.team = Some(team))
            }
            (Request::Aircraft(_) | Request::Team(_), None) => {}
            (Request::Chat { text, team_only }, _) => self.chat(from, text, *team_only),
            (&Request::Vote(index), _) => self.vote(from, index.into()),
            (&Request::Spectate(spectate), _) => self.grant_spectating(from, spectate),
        }
    }

    /// The coming tick is much later than it should be.
    pub fn note_stall(&mut self) {
        self.members.values_mut().for_each(|member| member.stand_still(self.game.tick()));
    }

    pub fn step(&mut self) {
        self.beat += 1;
        if !self.is_paused() {
            self.paused_for = None;
            self.release_held_seats();
            self.mind_spectators();
            self.count_votes();
            self.hand_over_inputs();
            self.game.step();
            self.spread_events();
            self.record();
        }
        self.spread_events();
        self.spread_pings();
        self.spread_spectators();
        self.send();
    }

    /// A recording begins when a person has a seat, and lasts to the end of the round.
    fn record(&mut self) {
        let Some(recorder) = &mut self.recorder else { return };
        if recorder.began().is_some_and(|began| self.game.tick() - began >= LONGEST_RECORDING_TICKS)
        {
            recorder.end();
        }
        if recorder.began().is_none()
            && !self.game.is_truce()
            && self.members.values().any(|member| member.seat.is_some())
        {
            recorder.begin(&self.game, &self.name);
        }
        recorder.shoot(&self.game);
    }

    fn hand_over_inputs(&mut self) {
        let tick = self.game.tick() + 1;
        for member in self.members.values_mut() {
            let Some(pilot) = member.seat.and_then(|seat| self.game.pilot(seat)) else { continue };
            let controls: Controls = member.inputs.take(tick).unwrap_or_else(|| {
                hands_off(&pilot.aircraft.flight, self.game.aircraft_type(pilot))
            });
            self.game.set_controls(pilot.info.seat, controls);
        }
    }

    fn spread_events(&mut self) {
        let tick = self.game.tick();
        for event in self.game.drain_events().collect::<Vec<_>>() {
            self.tell(&event, |seat| match event {
                Event::Hit { shooter, victim, .. } => {
                    Some(seat) == shooter
                        || matches!(victim, Target::Aircraft(id) if id.seat == seat)
                }
                Event::Points { seat: earner, .. } => seat == earner,
                _ => true,
            });
            match event {
                Event::RoundEnded(_) if self.ballot.is_none() => {
                    self.book_round(true);
                    self.open_ballot();
                }
                Event::RoundStarted(_) => {
                    self.ballot = None;
                    self.members.values_mut().for_each(|member| member.enter_round(tick));
                }
                _ => {}
            }
        }
    }

    /// Spectators and the recording are told what concerns [`Seat::NOBODY`].
    fn tell(&mut self, event: &Event, concerns: impl Fn(Seat) -> bool) {
        if let Some(recorder) = self.recorder.as_mut().filter(|_| concerns(Seat::NOBODY)) {
            recorder.note(self.game.tick(), event);
        }
        let mut bytes = None;
        for member in
            self.members.values_mut().filter(|member| concerns(member.seat.unwrap_or(Seat::NOBODY)))
        {
            member.unsent.extend_from_slice(bytes.get_or_insert_with(|| frame(event)));
        }
    }

    /// Half of the pilots are served on each tick, which spreads the work.
    fn send(&mut self) {
        if self.members.is_empty() {
            return;
        }
        self.visible.refill(&self.game);
        let (paused, mut behind) = (self.is_paused(), Vec::new());
        for (&id, member) in &mut self.members {
            // A pilot's clock stands from when they hear of a pause until they hear of its end,
            // so neither may wait for a turn.
            let turn = member.seat.map_or(id.0, |seat| seat.0.into()) % 2;
            let is_turn = u64::from(self.game.tick().0 % 2) == turn || paused || member.told_paused;
            if is_turn && !member.serve(&self.game, &self.visible, paused) {
                behind.push(id);
            }
        }
        for id in behind {
            self.remove(id, CloseReason::NotReading);
        }
    }
}
