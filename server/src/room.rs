//! Who is connected to the match: it seats them, feeds it their inputs, and tells each what
//! happened. It is pure: what it sends goes through a [`Link`], and time is counted in ticks.

mod admission;
mod input_queue;
mod interest;
mod member;
mod send_rate;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use tallyho_shared::controls::Controls;
use tallyho_shared::ids::{Seat, Target};
use tallyho_shared::protocol::{Event, Farewell, Inputs, Request, frame};
use tallyho_shared::steering::hands_off;

use crate::game::Game;
use admission::HeldSeat;
pub(crate) use admission::{Applicant, Limits};
use interest::Visible;
use member::Member;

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
    members: BTreeMap<LinkId, Member<L>>,
    held: Vec<HeldSeat>,
    /// The programs last kicked. One that never heard of it takes it for an outage, and comes back.
    kicked: VecDeque<u64>,
    /// Kept between ticks only for its memory.
    visible: Visible,
}

impl<L: Link> Room<L> {
    pub fn new(name: String, limits: Limits, game: Game) -> Room<L> {
        Room {
            name,
            limits,
            game,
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
        }
    }

    pub fn step(&mut self) {
        self.release_held_seats();
        self.hand_over_inputs();
        self.game.step();
        self.spread_events();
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
        for event in self.game.drain_events() {
            let concerns = |seat: Seat| match &event {
                Event::Hit { shooter, victim, .. } => {
                    Some(seat) == *shooter
                        || matches!(victim, Target::Aircraft(id) if id.seat == seat)
                }
                Event::Points { seat: earner, .. } => seat == *earner,
                _ => true,
            };
            let mut bytes = None;
            for member in self.members.values_mut().filter(|member| concerns(member.seat)) {
                member.unsent.extend_from_slice(bytes.get_or_insert_with(|| frame(&event)));
                if matches!(event, Event::RoundStarted(_)) {
                    member.enter_round(tick);
                }
            }
        }
    }

    /// Half of the pilots are served on each tick, which spreads the work.
    fn send(&mut self) {
        if self.members.is_empty() {
            return;
        }
        self.visible.refill(&self.game);
        let mut behind = Vec::new();
        for (&id, member) in &mut self.members {
            let is_turn = self.game.tick().0 % 2 == u32::from(member.seat.0 % 2);
            if is_turn && !member.serve(&self.game, &self.visible) {
                behind.push(id);
            }
        }
        for id in behind {
            self.remove(id, Farewell::NotReading);
        }
    }
}
