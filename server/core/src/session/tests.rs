//! Helpers for testing a room through its messages alone, with links that keep the events sent.

mod admission;
mod disclosure;
mod no_advantage;
mod signals;
mod statistics;

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::rc::Rc;

use tallyho_protocol::{Hello, decode};
use tallyho_sim::events::Event;
use tallyho_sim::insignia::Insignia;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::ticks;
use tallyho_sim::world::World;

use super::*;
use crate::game::{Mode, Rules};

#[derive(Clone, Default)]
struct Inbox(Rc<RefCell<Vec<Event>>>);

impl Link for Inbox {
    fn send_snapshot(&self, _: Vec<u8>) {}

    fn send_events(&self, frames: Vec<u8>) -> bool {
        let mut unread = &frames[..];
        while let Some((length, after)) = unread.split_first_chunk() {
            let (body, after) = after.split_at(u32::from_le_bytes(*length) as usize);
            self.0.borrow_mut().push(decode(body).unwrap());
            unread = after;
        }
        true
    }

    fn close(&self, _: CloseReason) {}

    fn round_trip(&self) -> Duration {
        Duration::ZERO
    }
}

fn rules(mode: Mode, seed: u64, ruggedness: f64) -> Rules {
    Rules::new(mode, Landscape::new(World::built_in().swap_remove(0), Seed(seed), ruggedness))
}

fn room<L: Link>(rules: Rules, idle_seconds: u32) -> Room<L> {
    let limits = Limits {
        max_pilots: 32,
        max_spectators: 16,
        max_per_address: 8,
        idle_seconds,
        disconnects_idle: true,
    };
    let settings = RoomSettings {
        name: "Test".to_owned(),
        password: None,
        greeting: Vec::new(),
        limits,
        rules,
        worlds: World::built_in(),
        rotation: Rotation::default(),
        community: CommunityRules::default(),
        access: AccessLists::default(),
        ratings: Default::default(),
    };
    Room::new(settings, false)
}

/// A client called Moth, with the same identity on every link.
fn moth(link: LinkId, spectate: bool) -> ClientInfo {
    let hello = Hello {
        name: "Moth".to_owned(),
        password: String::new(),
        instance: 0,
        rejoining: false,
        aircraft: None,
        team: None,
        spectate,
        special: None,
        insignia: Insignia::default(),
    };
    ClientInfo { hello, identity: Some([1; 32]), address: Ipv4Addr::LOCALHOST.into(), link }
}
