//! Holds back all that a spectator is sent, so that they cannot tell a pilot where an enemy is now.
//!
//! To the client it is a pause as long as the delay, after which the match goes on from where it stood.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use tallyho_protocol::CloseReason;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::Link;
use crate::game::Game;
use crate::replication::standstill;

enum Packet {
    Snapshot(Vec<u8>),
    Events(Vec<u8>),
}

pub(super) struct DelayLine {
    seconds: u16,
    /// Each with the room's step at which it is due.
    held: RefCell<VecDeque<(u64, Packet)>>,
    /// Sent until the first packet is due.
    standstill: Option<Vec<u8>>,
}

impl DelayLine {
    pub fn new(seconds: u16, game: &Game) -> DelayLine {
        DelayLine { seconds, held: RefCell::default(), standstill: Some(standstill(game)) }
    }

    pub fn seconds(&self) -> u16 {
        self.seconds
    }

    /// A link whose packets wait here.
    pub fn entrance<'a, L>(&'a self, link: &'a L, step: u64) -> Entrance<'a, L> {
        Entrance { line: self, link, due: step + u64::from(self.seconds) * TICKS_PER_SECOND as u64 }
    }

    /// Sends what is due. False if the client has too much unread to take it.
    #[must_use]
    pub fn release(&mut self, link: &impl Link, step: u64) -> bool {
        let mut is_reading = true;
        while let Some((_, packet)) = self.held.get_mut().pop_front_if(|(due, _)| *due <= step) {
            self.standstill = None;
            match packet {
                Packet::Snapshot(bytes) => link.send_snapshot(bytes),
                Packet::Events(frames) => is_reading &= link.send_events(frames),
            }
        }
        if let Some(standstill) = self.standstill.as_ref().filter(|_| step.is_multiple_of(4)) {
            link.send_snapshot(standstill.clone());
        }
        is_reading
    }

    /// Brings the client up to the present. It needs every event for that, but no old snapshot.
    #[must_use]
    pub fn end(self, link: &impl Link) -> bool {
        let events = self.held.into_inner().into_iter().flat_map(|(_, packet)| match packet {
            Packet::Events(frames) => frames,
            Packet::Snapshot(_) => Vec::new(),
        });
        link.send_events(events.collect())
    }
}

pub(super) struct Entrance<'a, L> {
    line: &'a DelayLine,
    link: &'a L,
    due: u64,
}

impl<L: Link> Link for Entrance<'_, L> {
    fn send_snapshot(&self, bytes: Vec<u8>) {
        self.line.held.borrow_mut().push_back((self.due, Packet::Snapshot(bytes)));
    }

    fn send_events(&self, frames: Vec<u8>) -> bool {
        self.line.held.borrow_mut().push_back((self.due, Packet::Events(frames)));
        true
    }

    fn close(&self, reason: CloseReason) {
        self.link.close(reason);
    }

    fn round_trip(&self) -> Duration {
        self.link.round_trip()
    }
}
