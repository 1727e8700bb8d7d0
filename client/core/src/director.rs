//! The automatic camera director, which chooses whom a spectator's camera follows. Live, it guesses
//! which pilot is nearest to a kill. In a replay, a [`Schedule`] knows.

mod rating;
mod schedule;

use rating::{Rating, rate};
use schedule::Cue;
pub use schedule::Schedule;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::tick::{Tick, ticks};

use crate::view::{AircraftView, View};

/// How often the director reconsiders its shot.
const REVIEW_TICKS: i32 = ticks(0.5);
const MIN_SHOT_TICKS: i32 = ticks(5.0);
/// How long the camera stays after a kill, to show the explosion.
const LINGER_TICKS: i32 = ticks(2.0);
/// Another shot must be rated this many times as high to be worth a cut.
const CUT_THRESHOLD: f64 = 1.6;
/// If a replay goes back, or on by more than this, between two views, there has been a seek.
const SEEK_TICKS: i32 = ticks(2.0);

#[derive(Default)]
pub struct Director {
    shot: Option<Shot>,
    last_review: Tick,
    no_cut_until: Tick,
    /// In a replay, the ticks of the last view and of the last cut.
    last_view: Tick,
    last_cut: Tick,
}

/// The aircraft that the camera follows, and the one that it is attacking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub subject: AircraftId,
    pub target: Option<AircraftId>,
}

impl Shot {
    /// The best shot of this seat's aircraft. `None` if it is not in the air.
    pub fn of(view: &View, seat: Seat) -> Option<Shot> {
        Some(rate(view, view.in_seat(seat)?).shot)
    }
}

impl Director {
    /// The shot for a live match. `None` until there has been an aircraft in the air.
    pub fn direct(&mut self, view: &View) -> Option<Shot> {
        // Spans of time are checked at both ends, because a replay may have gone back.
        let now = view.tick;
        if self.shot.is_some() && (0..REVIEW_TICKS).contains(&(now - self.last_review)) {
            return self.shot;
        }
        self.last_review = now;

        let Some(shot) = &mut self.shot else { return self.choose_shot(view, None) };
        let current = in_flight(view, shot.subject).map(|subject| rate(view, subject));
        let is_fight_over = shot
            .target
            .is_some_and(|target| current.is_none() || in_flight(view, target).is_none());
        if is_fight_over {
            shot.target = None;
            self.no_cut_until = now + LINGER_TICKS;
            return self.shot;
        }
        let may_cut = !(1..=MIN_SHOT_TICKS).contains(&(self.no_cut_until - now));
        if may_cut {
            return self.choose_shot(view, current);
        }
        if let Some(current) = current {
            *shot = current.shot;
        }
        self.shot
    }

    /// Cuts to the best shot in the sky, unless the current one is nearly as good.
    fn choose_shot(&mut self, view: &View, current: Option<Rating>) -> Option<Shot> {
        let ratings = view.aircraft.iter().map(|subject| rate(view, subject));
        let best = ratings.max_by(|one, other| one.score.total_cmp(&other.score))?;
        self.shot = match current {
            Some(current) if current.score * CUT_THRESHOLD >= best.score => Some(current.shot),
            _ => {
                self.no_cut_until = view.tick + MIN_SHOT_TICKS;
                Some(best.shot)
            }
        };
        self.shot
    }

    /// The shot for a replay. It follows the schedule, and fills gaps as [`Director::direct`]
    /// would.
    pub fn direct_replay(&mut self, view: &View, schedule: &Schedule) -> Option<Shot> {
        if !(0..=SEEK_TICKS).contains(&(view.tick - self.last_view)) {
            *self = Director::default();
        }
        self.last_view = view.tick;
        let previous_seat = self.shot.map(|shot| shot.subject.seat);
        let shot = match schedule.cue(view.tick) {
            Cue::Follow { subject, target } => self.follow(view, subject, target),
            Cue::Free if view.tick - self.last_cut >= MIN_SHOT_TICKS => self.direct(view),
            Cue::Free | Cue::Hold => self.hold(view),
        };
        if shot.map(|shot| shot.subject.seat) != previous_seat {
            self.last_cut = view.tick;
        }
        shot
    }

    fn follow(&mut self, view: &View, subject: Seat, target: Option<Seat>) -> Option<Shot> {
        let Some(mut shot) = Shot::of(view, subject) else {
            // The subject has been destroyed, or has yet to spawn.
            return self.hold(view);
        };
        if let Some(target) = target {
            shot.target = view.in_seat(target).map(|aircraft| aircraft.id);
        }
        self.shot = Some(shot);
        self.shot
    }

    /// Stays with the same pilot, or with their wreck. If there is no shot yet, it chooses one.
    fn hold(&mut self, view: &View) -> Option<Shot> {
        let Some(Shot { subject, .. }) = self.shot else { return self.direct(view) };
        self.shot = Shot::of(view, subject.seat).or(Some(Shot { subject, target: None }));
        self.shot
    }
}

fn in_flight(view: &View, id: AircraftId) -> Option<&AircraftView> {
    view.in_seat(id.seat).filter(|aircraft| aircraft.id == id)
}
