//! Who gets a seat, who gets theirs back, and who loses it.

use std::net::IpAddr;

use tallyho_shared::ids::Seat;
use tallyho_shared::named::choose;
use tallyho_shared::protocol::{Event, Farewell, Hello, frame};
use tallyho_shared::tick::{Tick, ticks};
use tracing::info;

use super::{Link, LinkId, Member, Room};
use crate::game::Wishes;

const HOLD_TICKS: i32 = ticks(60.0);
const REMEMBERED_KICKS: usize = 256;

/// Both count people, held seats included, and never bots.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_pilots: usize,
    pub max_per_address: usize,
}

/// Someone who has said hello, with the right password.
pub(crate) struct Applicant {
    pub hello: Hello,
    /// The fingerprint of their key. A guest has none.
    pub identity: Option<[u8; 32]>,
    pub address: IpAddr,
}

pub(super) struct HeldSeat {
    seat: Seat,
    applicant: Applicant,
    until: Tick,
}

impl Applicant {
    fn is(&self, other: &Applicant) -> bool {
        self.identity.is_some() && self.identity == other.identity
    }
}

impl<L: Link> Room<L> {
    pub fn admit(&mut self, id: LinkId, applicant: Applicant, link: L) {
        let seat = match self.find_seat(&applicant) {
            Ok(seat) => seat,
            Err(farewell) => {
                info!(address = %applicant.address, "refused a pilot: {}", farewell.words());
                return link.close(farewell);
            }
        };
        // What has happened so far is in the welcome, so only the others are told of it.
        self.spread_events();
        let welcome = Event::Welcome(Box::new(self.game.welcome(seat, &self.name)));
        let news = [Some(welcome), Some(self.told_pings()), self.ballot.clone().map(Event::Ballot)];
        let welcome = news.iter().flatten().flat_map(frame).collect();
        info!(pilot = self.name_in(seat), address = %applicant.address, "joined");
        self.members.insert(id, Member::new(seat, applicant, link, welcome, self.game.tick()));
    }

    fn find_seat(&mut self, applicant: &Applicant) -> Result<Seat, Farewell> {
        if self.kicked.contains(&applicant.hello.instance) {
            return Err(Farewell::Kicked);
        }
        if let Some(seat) = self.take_over(applicant)? {
            return Ok(seat);
        }
        if let Some(index) = self.held.iter().position(|held| held.applicant.is(applicant)) {
            let seat = self.held.remove(index).seat;
            self.game.resume(seat);
            return Ok(seat);
        }
        if self.members.len() + self.held.len() >= self.limits.max_pilots {
            return Err(Farewell::Full);
        }
        self.make_room_at(applicant.address)?;
        let Hello { name, aircraft, team, .. } = &applicant.hello;
        let named =
            |name: &str| choose(self.game.aircraft_types(), |aircraft| &aircraft.name, name).ok();
        let wishes = Wishes { kind: aircraft.as_deref().and_then(named), team: *team };
        self.game.join(name, wishes).ok_or(Farewell::Full)
    }

    /// The seat of a connection with the same identity, which is most often the ghost of a program
    /// that was killed.
    fn take_over(&mut self, applicant: &Applicant) -> Result<Option<Seat>, Farewell> {
        let Some((&id, old)) = self.members.iter().find(|(_, old)| old.applicant.is(applicant))
        else {
            return Ok(None);
        };
        if applicant.hello.rejoining && applicant.hello.instance != old.applicant.hello.instance {
            return Err(Farewell::Displaced);
        }
        old.link.close(Farewell::Displaced);
        Ok(self.members.remove(&id).map(|old| old.seat))
    }

    /// One address cannot hoard held seats: at its cap, its oldest gives way.
    fn make_room_at(&mut self, address: IpAddr) -> Result<(), Farewell> {
        let connected =
            self.members.values().filter(|one| one.applicant.address == address).count();
        let is_here = |held: &HeldSeat| held.applicant.address == address;
        let held = self.held.iter().filter(|held| is_here(held)).count();
        if connected + held >= self.limits.max_per_address {
            let oldest = self.held.iter().position(is_here).ok_or(Farewell::CrowdedAddress)?;
            self.game.leave(self.held.remove(oldest).seat);
        }
        Ok(())
    }

    /// The connection ended without a word. The pilot may be back, unless they were a guest.
    pub fn lose(&mut self, id: LinkId) {
        let Some(Member { seat, applicant, .. }) = self.members.remove(&id) else { return };
        info!(pilot = self.name_in(seat), "connection lost");
        if applicant.identity.is_some() {
            self.game.hold(seat);
            self.held.push(HeldSeat { seat, applicant, until: self.game.tick() + HOLD_TICKS });
        } else {
            self.game.leave(seat);
        }
    }

    /// Ends a connection for good.
    pub fn remove(&mut self, id: LinkId, farewell: Farewell) {
        if let Some(member) = self.members.remove(&id) {
            info!(pilot = self.name_in(member.seat), "gone: {}", farewell.words());
            member.link.close(farewell);
            self.game.leave(member.seat);
        }
    }

    pub(super) fn kick(&mut self, seat: Seat) {
        let instance = if let Some((&id, member)) =
            self.members.iter().find(|(_, member)| member.seat == seat)
        {
            let instance = member.applicant.hello.instance;
            self.remove(id, Farewell::Kicked);
            instance
        } else if let Some(index) = self.held.iter().position(|held| held.seat == seat) {
            self.game.leave(seat);
            self.held.remove(index).applicant.hello.instance
        } else {
            return;
        };
        self.kicked.truncate(REMEMBERED_KICKS - 1);
        self.kicked.push_front(instance);
    }

    pub(super) fn release_held_seats(&mut self) {
        let tick = self.game.tick();
        for held in self.held.extract_if(.., |held| tick.is_after(held.until)) {
            self.game.leave(held.seat);
        }
    }

    fn name_in(&self, seat: Seat) -> &str {
        self.game.pilot(seat).map_or("", |pilot| &pilot.info.name)
    }
}
