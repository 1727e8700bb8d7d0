//! People leaving the match, losing their link, and coming back.
//!
//! None of it is a way out of a fight. An aircraft whose pilot leaves is lost, as in a crash. One
//! whose pilot's link is lost stays in the sky, where it can be shot down, until they are back.

use tallyho_sim::bots::Form;
use tallyho_sim::events::{Cause, Event};
use tallyho_sim::ids::Seat;
use tallyho_sim::round::Score;
use tallyho_sim::tick::{Tick, ticks};

use super::pilot::{LostLink, RESPAWN_TICKS};
use super::{Game, Pilot};

/// How long an aircraft waits for its pilot, from when the link is known to be lost.
const UNMANNED_TICKS: i32 = ticks(20.0);

/// What a person takes with them when they leave, and brings back if they return.
#[derive(Clone, Copy, Debug)]
pub struct SavedProgress {
    /// It holds for the round of this number only.
    pub round: u32,
    pub score: Score,
    pub(super) form: Form,
    pub(super) loading_left_ticks: i32,
    /// When they may fly again. `None` is when the mode brings them back.
    pub(super) respawn: Option<Tick>,
}

impl Game {
    /// Frees a person's seat.
    pub fn leave(&mut self, seat: Seat) -> Option<SavedProgress> {
        self.bail_out(seat);
        let pilot = self.pilot(seat)?;
        let record = SavedProgress {
            round: self.round.number,
            score: pilot.info.score,
            form: pilot.form,
            loading_left_ticks: pilot.loading_left_ticks,
            respawn: pilot.aircraft.respawn,
        };
        self.vacate(seat);
        self.keep_filled();
        Some(record)
    }

    /// An aircraft that is still protected has been in no fight, so its loss is no death.
    fn bail_out(&mut self, seat: Seat) {
        let tick = self.tick;
        let respawn = self.terms().respawns.then_some(tick + RESPAWN_TICKS);
        let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.is_flying()) else { return };
        if pilot.aircraft.is_protected(tick, false) {
            pilot.aircraft.withdraw(tick, respawn);
        } else {
            self.destroy(seat, Cause::BailedOut);
        }
    }

    /// The link of a person is lost, whose last input was for the tick `silent_since`.
    pub fn lose_link(&mut self, seat: Seat, silent_since: Tick) {
        let gives_up = self.tick + UNMANNED_TICKS;
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.lost_link = Some(LostLink { silent_since, gives_up });
            pilot.target = None;
        }
    }

    /// Once the aircraft of a pilot without a link is down or has waited long enough, the pilot is
    /// away: to everyone else they have left, but their seat, name and score are kept.
    pub(super) fn retire_the_lost(&mut self) {
        let is_gone = |pilot: &&Pilot| {
            let has_waited = |lost: LostLink| !lost.gives_up.is_after(self.tick);
            pilot.lost_link.is_some_and(|lost| !pilot.is_flying() || has_waited(lost))
        };
        for seat in Vec::from_iter(self.pilots().filter(is_gone).map(|pilot| pilot.info.seat)) {
            self.bail_out(seat);
            if let Some(pilot) = self.pilot_mut(seat) {
                pilot.away = true;
            }
            self.events.push(Event::Left(seat));
            self.keep_filled();
        }
    }

    /// A person has their link back, and takes over their aircraft if it is still in the sky.
    pub fn resume(&mut self, seat: Seat) {
        let tick = self.tick;
        let Some(pilot) = self.pilot_mut(seat) else { return };
        if pilot.lost_link.take().is_some() {
            pilot.attended = tick;
        }
        if std::mem::take(&mut pilot.away) {
            let info = pilot.info.clone();
            let is_due = pilot.aircraft.respawn.is_some_and(|when| !when.is_after(tick));
            self.events.push(Event::Joined(info));
            if is_due {
                self.relaunch(seat);
                self.hold_back_latecomer(seat);
            }
            self.keep_filled();
        }
    }

    /// Makes a person who was here earlier in the round wait out what is left of their respawn.
    pub(super) fn wait_out(&mut self, seat: Seat, record: &SavedProgress) {
        let tick = self.tick;
        if record.respawn.is_none_or(|when| when.is_after(tick))
            && let Some(pilot) = self.pilot_mut(seat)
        {
            pilot.aircraft.withdraw(tick, record.respawn);
        }
    }
}
