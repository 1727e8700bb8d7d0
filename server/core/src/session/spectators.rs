//! Moving between a seat and the spectators, by wish or for being idle.

use tallyho_protocol::CloseReason;
use tallyho_sim::events::Event;
use tallyho_sim::tick::{TICKS_PER_SECOND, ticks};
use tracing::info;

use super::{Applicant, Link, LinkId, Room};

/// As long as a respawn, so that nobody can make bots come and go any faster.
const SITTING_OUT_TICKS: i32 = ticks(3.0);

impl<L: Link> Room<L> {
    pub fn spectators(&self) -> impl Iterator<Item = &Applicant> {
        self.members.values().filter(|one| one.seat.is_none()).map(|one| &one.applicant)
    }

    pub(super) fn has_room_to_watch(&self) -> bool {
        self.spectators().count() < self.limits.max_spectators
    }

    pub(super) fn grant_spectating(&mut self, id: LinkId, spectate: bool) {
        let Some(is_seated) = self.members.get(&id).map(|member| member.seat.is_some()) else {
            return;
        };
        let refusal = match (is_seated, spectate) {
            (true, true) if !self.has_room_to_watch() => "There is no room for another spectator.",
            (true, true) => return self.bench(id),
            (false, false) if !self.has_room_to_fly() => "Every seat is taken.",
            (false, false) if self.is_draining => "The server is about to close.",
            _ => {
                return self
                    .members
                    .get_mut(&id)
                    .into_iter()
                    .for_each(|one| one.wants_seat = !spectate);
            }
        };
        self.whisper(id, refusal.to_owned());
    }

    /// Called before each tick.
    pub(super) fn mind_spectators(&mut self) {
        let tick = self.game.tick();
        let waiting = self.members.iter().find(|(_, member)| {
            member.seat.is_none()
                && member.wants_seat
                && member
                    .benched
                    .is_none_or(|when| !(0..SITTING_OUT_TICKS).contains(&(tick - when)))
        });
        if let Some((&id, _)) = waiting.filter(|_| self.has_room_to_fly() && !self.is_draining) {
            self.give_seat(id);
        }
        if self.limits.idle_seconds > 0 && tick.0.is_multiple_of(TICKS_PER_SECOND as u32) {
            self.bench_the_idle();
        }
    }

    pub(super) fn spread_spectators(&mut self) {
        let count = self.spectators().count() as u16;
        if std::mem::replace(&mut self.told_spectators, count) != count {
            self.tell(&Event::Spectators(count), |_| true);
        }
    }

    fn bench_the_idle(&mut self) {
        let (tick, patience) = (self.game.tick(), f64::from(self.limits.idle_seconds));
        let idle = self.members.iter().filter_map(|(&id, member)| {
            let attended = self.game.pilot(member.seat?)?.last_active();
            (tick.seconds_since(attended) >= patience).then_some(id)
        });
        for id in Vec::from_iter(idle) {
            if self.has_room_to_watch() {
                self.bench(id);
                self.members.get_mut(&id).into_iter().for_each(|member| member.was_idle = true);
                self.whisper(id, "You were idle, so you are watching now.".to_owned());
            } else if self.limits.drops_the_idle {
                self.remove(id, CloseReason::Idle);
            }
        }
    }

    fn bench(&mut self, id: LinkId) {
        let Some(member) = self.members.get_mut(&id) else { return };
        let Some(seat) = member.seat else { return };
        // They keep their choice of aircraft for when they are back.
        let wished = self.game.pilot(seat).and_then(|pilot| pilot.preferences.kind);
        member.applicant.hello.aircraft =
            wished.map(|kind| self.game.aircraft_types()[kind].name.clone());
        info!(pilot = member.applicant.hello.name, "became a spectator");
        member.move_to(None, self.game.tick());

        let applicant = member.applicant.clone();
        // First, or the bot that takes the seat could take the name too.
        self.reserve_names(None);
        self.unseat(seat, &applicant);
    }

    fn give_seat(&mut self, id: LinkId) {
        let Some(applicant) = self.members.get(&id).map(|one| one.applicant.clone()) else {
            return;
        };
        self.reserve_names(Some(id));
        let Ok(seat) = self.seat(&applicant) else { return self.reserve_names(None) };
        self.spread_events();
        if let Some((member, pilot)) = self.members.get_mut(&id).zip(self.game.pilot(seat)) {
            info!(pilot = pilot.info.name, "took a seat");
            member.applicant.hello.name.clone_from(&pilot.info.name);
            member.move_to(Some(seat), self.game.tick());
        }
    }
}
