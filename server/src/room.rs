//! Who is connected to the match: it seats them, feeds it their inputs, and tells each what
//! happened. It is pure: what it sends goes through a [`Link`], and time is counted in ticks.

mod admission;
mod chat;
mod input_queue;
mod interest;
mod member;
mod orders;
mod pings;
mod programme;
mod send_rate;
mod voting;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use tallyho_shared::controls::Controls;
use tallyho_shared::ids::{Seat, Target};
use tallyho_shared::protocol::{Ballot, Event, Farewell, Inputs, Request, frame};
use tallyho_shared::steering::hands_off;
use tallyho_shared::world::World;

use crate::game::Game;
use admission::HeldSeat;
pub(crate) use admission::{Applicant, Limits};
use chat::Allowance;
use interest::Visible;
use member::Member;
pub use orders::Order;
use programme::Programme;

/// Names one connection for as long as the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LinkId(pub u64);

/// The way to one pilot. None of it waits.
pub(crate) trait Link {
    fn send_snapshot(&self, bytes: Vec<u8>);

    /// False if the pilot is too far behind to take them.
    #[must_use]
    fn send_events(&self, frames: Vec<u8>) -> bool;

    fn close(&self, farewell: Farewell);

    fn round_trip(&self) -> Duration;
}

pub(crate) struct Room<L> {
    name: String,
    limits: Limits,
    game: Game,
    programme: Programme,
    /// Counts steps. Unlike the match's tick, it goes on in a pause.
    beat: u64,
    /// The match stands still for as long as this is the only connection.
    paused_for: Option<LinkId>,
    /// As it was last told.
    ballot: Option<Ballot>,
    chat: Allowance,
    members: BTreeMap<LinkId, Member<L>>,
    held: Vec<HeldSeat>,
    /// The programs last kicked. One that never heard of it takes it for an outage, and comes back.
    kicked: VecDeque<u64>,
    /// Kept between ticks only for its memory.
    visible: Visible,
}

impl<L: Link> Room<L> {
    pub fn new(name: String, limits: Limits, game: Game, worlds: Arc<[World]>) -> Room<L> {
        Room {
            name,
            limits,
            programme: Programme::new(game.rules(), worlds),
            game,
            beat: 0,
            paused_for: None,
            ballot: None,
            chat: Allowance::ROOM,
            members: BTreeMap::new(),
            held: Vec::new(),
            kicked: VecDeque::new(),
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

    pub fn is_paused(&self) -> bool {
        self.paused_for.is_some_and(|id| self.members.keys().eq([&id]))
    }

    pub fn round_trips(&self) -> BTreeMap<Seat, Duration> {
        self.members.values().map(|member| (member.seat, member.link.round_trip())).collect()
    }

    /// Takes inputs that arrived `early` before the coming tick.
    pub fn receive(&mut self, from: LinkId, inputs: &Inputs, early: Duration) {
        if let Some(member) = self.members.get_mut(&from) {
            member.receive(inputs, &mut self.game, early);
        }
    }

    pub fn grant(&mut self, from: LinkId, request: &Request) {
        let Some(member) = self.members.get(&from) else { return };
        match *request {
            Request::Aircraft(kind) => {
                self.game.wish(member.seat, |wishes| wishes.kind = Some(kind.into()))
            }
            Request::Team(team) => self.game.wish(member.seat, |wishes| wishes.team = Some(team)),
            Request::Chat { ref text, team_only } => self.chat(from, text, team_only),
            Request::Vote(index) => self.vote(from, index.into()),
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
            self.count_votes();
            self.hand_over_inputs();
            self.game.step();
        }
        self.spread_events();
        self.spread_pings();
        self.send();
    }

    fn hand_over_inputs(&mut self) {
        let tick = self.game.tick() + 1;
        for member in self.members.values_mut() {
            let Some(pilot) = self.game.pilot(member.seat) else { continue };
            let controls: Controls = member.inputs.take(tick).unwrap_or_else(|| {
                hands_off(&pilot.aircraft.flight, self.game.aircraft_type(pilot))
            });
            if let Some(pilot) = self.game.pilot_mut(member.seat) {
                pilot.controls = controls;
            }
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
                Event::RoundEnded(_) if self.ballot.is_none() => self.open_ballot(),
                Event::RoundStarted(_) => {
                    self.ballot = None;
                    self.members.values_mut().for_each(|member| member.enter_round(tick));
                }
                _ => {}
            }
        }
    }

    fn tell(&mut self, event: &Event, concerns: impl Fn(Seat) -> bool) {
        let mut bytes = None;
        for member in self.members.values_mut().filter(|member| concerns(member.seat)) {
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
            let is_turn = self.game.tick().0 % 2 == u32::from(member.seat.0 % 2)
                || paused
                || member.told_paused;
            if is_turn && !member.serve(&self.game, &self.visible, paused) {
                behind.push(id);
            }
        }
        for id in behind {
            self.remove(id, Farewell::NotReading);
        }
    }
}
