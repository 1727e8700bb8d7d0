//! Follows which enemies the pilot perceives from tick to tick, to produce the view's [`Contacts`].

use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::events::Kill;
use tallyho_sim::ids::{Seat, are_friends};
use tallyho_sim::sight::Hotspots;
use tallyho_sim::tick::{Tick, ticks};

use super::match_info::MatchInfo;
use crate::contacts::{Contacts, LAST_SEEN_TICKS, LastSeen};
use crate::view::AircraftView;

/// A pilot is pointed to the action once they have perceived no enemy for this long.
const ALONE_TICKS: i32 = ticks(3.0);

#[derive(Default)]
pub(super) struct ContactLog {
    contacts: Contacts,
    /// The enemies who were perceived in the last tick, in order of id.
    perceived: Vec<AircraftState>,
    alone_since: Option<Tick>,
    hotspots: Hotspots,
    has_enemies: bool,
}

impl ContactLog {
    /// `aircraft` is in order of id, and `unperceived` in order of seat.
    pub fn step(
        &mut self,
        tick: Tick,
        aircraft: &[AircraftView],
        unperceived: impl Iterator<Item = Seat>,
        is_revealed: bool,
        info: &MatchInfo,
    ) {
        let Some(me) = info.me() else {
            *self = ContactLog::default();
            return;
        };
        let team = info.roster().team(me);
        let is_enemy = |seat: Seat, its_team| seat != me && !are_friends(team, its_team);
        self.has_enemies = info.roster().pilots().any(|pilot| is_enemy(pilot.seat, pilot.team));
        self.contacts.is_revealed = is_revealed && self.has_enemies;
        self.contacts.unperceived.clear();
        self.contacts.unperceived.extend(unperceived);

        let marked = aircraft.iter().filter(|one| self.contacts.is_perceived(one.id.seat));
        for shooter in marked.clone().filter(|one| one.controls.fire) {
            self.hotspots.note_fighting(shooter.flight.position, tick);
        }
        let enemies = marked.filter(|one| is_enemy(one.id.seat, one.team));
        let enemies = enemies.map(|enemy| enemy.state).collect();
        self.update_last_seen(enemies, tick);

        let own = aircraft.iter().find(|one| one.id.seat == me);
        let is_alone = own.is_some() && self.has_enemies && self.perceived.is_empty();
        self.alone_since = is_alone.then(|| self.alone_since.unwrap_or(tick));
        let needs_pointer = self.alone_since.is_some_and(|since| tick - since >= ALONE_TICKS);
        let terrain = &info.level().airspace.terrain;
        self.contacts.action = own
            .filter(|_| needs_pointer)
            .map(|own| self.hotspots.best_for(own.flight.position, tick, terrain));
    }

    fn update_last_seen(&mut self, perceived: Vec<AircraftState>, tick: Tick) {
        let is_lost = |state: &AircraftState| {
            perceived.binary_search_by_key(&state.id.seat, |enemy| enemy.id.seat).is_err()
        };
        let last_seen = &mut self.contacts.last_seen;
        last_seen.retain(|seen| tick - seen.tick < LAST_SEEN_TICKS && is_lost(&seen.state));
        let lost = self.perceived.iter().filter(|state| is_lost(state));
        last_seen.extend(lost.map(|&state| LastSeen { state, tick }));
        self.perceived = perceived;
    }

    pub fn note_kill(&mut self, kill: &Kill) {
        self.hotspots.note_fighting(kill.position, kill.tick);
    }

    /// For an aircraft that is gone, and not merely hidden.
    pub fn forget(&mut self, seat: Seat) {
        self.perceived.retain(|enemy| enemy.id.seat != seat);
        self.contacts.last_seen.retain(|seen| seen.state.id.seat != seat);
    }

    pub fn contacts(&self) -> &Contacts {
        &self.contacts
    }

    /// `None` while the pilot has no enemy to look for.
    pub fn hotspots(&self) -> Option<&Hotspots> {
        self.has_enemies.then_some(&self.hotspots)
    }
}
