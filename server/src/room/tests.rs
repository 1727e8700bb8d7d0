//! Plays a room through its messages alone, with links that only keep what they are sent.

mod no_advantage;
mod statistics;

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::rc::Rc;

use tallyho_shared::protocol::{Hello, decode};

use super::*;
use crate::options::ServerOptions;

#[derive(Clone, Default)]
struct Inbox(Rc<RefCell<Vec<Event>>>);

impl Link for Inbox {
    fn send_snapshot(&self, _: Vec<u8>) {}

    fn send_events(&self, frames: Vec<u8>) -> bool {
        let mut rest = &frames[..];
        while let Some((length, after)) = rest.split_first_chunk() {
            let (body, after) = after.split_at(u32::from_le_bytes(*length) as usize);
            self.0.borrow_mut().push(decode(body).unwrap());
            rest = after;
        }
        true
    }

    fn close(&self, _: Farewell) {}

    fn round_trip(&self) -> Duration {
        Duration::ZERO
    }
}

fn room(flags: &str) -> Room<Inbox> {
    let options = ServerOptions::from_flags(flags.split_whitespace()).unwrap();
    Room::new(options.settings().unwrap(), false)
}

/// The same person each time.
fn moth(link: LinkId, spectate: bool) -> Applicant {
    let hello = Hello {
        name: "Moth".to_owned(),
        password: String::new(),
        instance: 0,
        rejoining: false,
        aircraft: None,
        team: None,
        spectate,
    };
    Applicant { hello, identity: Some([1; 32]), address: Ipv4Addr::LOCALHOST.into(), link }
}
