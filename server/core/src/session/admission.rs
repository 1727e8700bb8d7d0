//! Who gets in, who gets their seat back, and who loses it.

use std::net::IpAddr;

use tallyho_protocol::{CloseReason, Hello, frame};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::named::choose;
use tallyho_sim::names::pilot_name;
use tallyho_sim::tick::{Tick, ticks};
use tracing::info;

use super::{Link, LinkId, Member, Room};
use crate::game::Preferences;

const HOLD_TICKS: i32 = ticks(60.0);
/// Nobody may pass for the server in the chat, by this name or by its own.
const SERVER: &str = "Server";

/// They count people, held seats included, and never bots.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_pilots: usize,
    pub max_spectators: usize,
    pub max_per_address: usize,
    /// After this long away from the controls, a pilot becomes a spectator. 0 is never.
    pub idle_seconds: u32,
    /// Whether one for whom there is no room to watch is sent away. A match inside the game would
    /// end if that were its host.
    pub drops_the_idle: bool,
}

/// Someone who has said hello, with the right password.
#[derive(Clone)]
pub struct Applicant {
    /// Once they are in, its name is the one that everyone sees.
    pub hello: Hello,
    /// The fingerprint of their key. A guest has none.
    pub identity: Option<[u8; 32]>,
    pub address: IpAddr,
    pub link: LinkId,
}

pub(super) struct HeldSeat {
    pub seat: Seat,
    pub applicant: Applicant,
    until: Tick,
}

impl Applicant {
    fn is(&self, other: &Applicant) -> bool {
        self.identity.is_some() && self.identity == other.identity
    }
}

impl<L: Link> Room<L> {
    /// A link that is refused has been told why.
    pub fn admit(&mut self, mut applicant: Applicant, link: L) -> Result<(), CloseReason> {
        let id = applicant.link;
        let seat = self
            .find_place(&mut applicant)
            .inspect_err(|&close_reason| link.close(close_reason))?;
        if let Some(pilot) = seat.and_then(|seat| self.game.pilot(seat)) {
            applicant.hello.name.clone_from(&pilot.info.name);
        }
        // What has happened so far is in the welcome, so only the others are told of it.
        self.spread_events();
        let news = [
            Some(Event::Welcome(Box::new(self.game.welcome(seat, &self.name)))),
            Some(self.told_pings()),
            Some(Event::Spectators(self.told_spectators)),
            self.ballot.clone().map(Event::Ballot),
        ];
        let news = news.iter().flatten().flat_map(frame).collect();
        let (Hello { name, rejoining, .. }, address) = (applicant.hello.clone(), applicant.address);
        info!(pilot = name, %address, spectator = seat.is_none(), "joined");
        self.members.insert(id, Member::new(seat, applicant, link, news, self.game.tick()));
        self.reserve_names(None);
        self.visits += 1;
        if !rejoining {
            self.greeting.clone().into_iter().for_each(|line| self.whisper(id, line));
        }
        Ok(())
    }

    /// A seat, or none for a spectator.
    fn find_place(&mut self, applicant: &mut Applicant) -> Result<Option<Seat>, CloseReason> {
        self.check_door(applicant)?;
        let name = pilot_name(&applicant.hello.name).ok_or(CloseReason::BlankName)?;
        let was_here = self.take_over(applicant)?;
        let held = self.held.iter().position(|held| held.applicant.is(applicant));
        match held.map(|index| self.held.remove(index)) {
            Some(held) if applicant.hello.spectate => self.unseat(held.seat, &held.applicant),
            Some(held) => {
                self.game.resume(held.seat);
                return Ok(Some(held.seat));
            }
            None if self.is_draining && !was_here => return Err(CloseReason::Draining),
            None => {}
        }
        match applicant.hello.spectate {
            true if !self.has_room_to_watch() => return Err(CloseReason::NoRoomToWatch),
            false if !self.has_room_to_fly() => return Err(CloseReason::Full),
            _ => self.make_room_at(applicant.address)?,
        }
        self.reserve_names(None);
        applicant.hello.name = self.game.unused_name(&name);
        if applicant.hello.spectate { Ok(None) } else { self.seat(applicant).map(Some) }
    }

    /// Keeps the names of the server and the spectators from whoever takes a seat. `except` is a
    /// spectator who is about to take one.
    pub(super) fn reserve_names(&mut self, except: Option<LinkId>) {
        let spectators =
            self.members.iter().filter(|&(&id, one)| one.seat.is_none() && Some(id) != except);
        let names = spectators.map(|(_, spectator)| spectator.applicant.hello.name.as_str());
        self.game.reserve_names(names.chain([SERVER, &self.name]));
    }

    pub(super) fn has_room_to_fly(&self) -> bool {
        self.seated().count() < self.limits.max_pilots
    }

    pub(super) fn seat(&mut self, applicant: &Applicant) -> Result<Seat, CloseReason> {
        let Hello { name, aircraft, team, .. } = &applicant.hello;
        let named =
            |name: &str| choose(self.game.aircraft_types(), |aircraft| &aircraft.name, name).ok();
        let preferences = Preferences { kind: aircraft.as_deref().and_then(named), team: *team };
        let record = self.records.find(applicant, self.game.round().number);
        self.game.join(name, preferences, record).ok_or(CloseReason::Full)
    }

    /// Every seat that a person leaves goes this way, so that their score is kept.
    pub(super) fn unseat(&mut self, seat: Seat, applicant: &Applicant) {
        if let Some(record) = self.game.leave(seat) {
            self.book_leaver(applicant, record.score);
            self.records.keep(applicant, record);
        }
    }

    /// Ends any connection with the same identity, which is most often the ghost of a program that
    /// was killed. Its seat is then held, and can be taken back.
    fn take_over(&mut self, applicant: &Applicant) -> Result<bool, CloseReason> {
        let Some((&id, old)) = self.members.iter().find(|(_, old)| old.applicant.is(applicant))
        else {
            return Ok(false);
        };
        if applicant.hello.rejoining && applicant.hello.instance != old.applicant.hello.instance {
            return Err(CloseReason::Displaced);
        }
        old.link.close(CloseReason::Displaced);
        if let Some(Member { seat: Some(seat), applicant, .. }) = self.members.remove(&id) {
            self.held.push(HeldSeat { seat, applicant, until: self.game.tick() });
        }
        Ok(true)
    }

    /// One address cannot hoard held seats: at its cap, its oldest gives way.
    fn make_room_at(&mut self, address: IpAddr) -> Result<(), CloseReason> {
        if self.everyone().filter(|one| one.address == address).count()
            >= self.limits.max_per_address
        {
            let oldest = self.held.iter().position(|held| held.applicant.address == address);
            self.release(oldest.ok_or(CloseReason::CrowdedAddress)?);
        }
        Ok(())
    }

    /// The connection ended without a word. The pilot may be back, unless they were a guest.
    pub fn lose(&mut self, id: LinkId) {
        let Some(Member { seat, applicant, inputs, .. }) = self.members.remove(&id) else { return };
        info!(pilot = applicant.hello.name, "connection lost");
        if let Some(seat) = seat {
            self.game.lose_link(seat, inputs.last_flown().unwrap_or(self.game.tick()));
        }
        match seat {
            Some(seat) if applicant.identity.is_some() => {
                self.held.push(HeldSeat { seat, applicant, until: self.game.tick() + HOLD_TICKS });
            }
            _ => self.see_off(seat, applicant),
        }
    }

    /// Ends a connection for good.
    pub fn remove(&mut self, id: LinkId, close_reason: CloseReason) {
        if let Some(Member { seat, applicant, link, .. }) = self.members.remove(&id) {
            info!(pilot = applicant.hello.name, reason = close_reason.name(), "left");
            link.close(close_reason);
            self.see_off(seat, applicant);
        }
    }

    pub(super) fn release(&mut self, held: usize) {
        let HeldSeat { seat, applicant, .. } = self.held.remove(held);
        self.see_off(Some(seat), applicant);
    }

    pub(super) fn release_held_seats(&mut self) {
        let tick = self.game.tick();
        while let Some(index) = self.held.iter().position(|held| tick.is_after(held.until)) {
            self.release(index);
        }
    }

    fn see_off(&mut self, seat: Option<Seat>, applicant: Applicant) {
        seat.into_iter().for_each(|seat| self.unseat(seat, &applicant));
        self.reserve_names(None);
        self.remember(applicant);
    }
}
