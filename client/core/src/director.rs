//! Chooses whom a spectator's camera follows: the pilot who is nearest to a kill. In a replay, a
//! [`Schedule`] says who that will be.

mod schedule;

use schedule::Cue;
pub use schedule::Schedule;
use tallyho_sim::ids::{AircraftId, Seat, Target, are_friends};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::tick::{Tick, ticks};

use crate::view::{AircraftView, View};

const LOOK_EVERY_TICKS: i32 = ticks(0.5);
const SHORTEST_SHOT_TICKS: i32 = ticks(5.0);
/// The camera stays for an explosion.
const LINGER_TICKS: i32 = ticks(2.0);
/// Another fight must be this much better to be worth a cut.
const LOYALTY: f64 = 1.6;
const FIGHT_M: f64 = 1800.0;
const GUNS_M: f64 = 250.0;
/// People are what spectators come for.
const PERSON: f64 = 1.5;
/// A replay that has moved on by more than this since the last picture has been through a seek.
const SEEK_TICKS: i32 = ticks(2.0);

#[derive(Default)]
pub struct Director {
    shot: Option<Shot>,
    looked: Tick,
    held_until: Tick,
    /// The ticks of a replay's last picture, and of its last cut.
    shown: Tick,
    cut: Tick,
}

/// Whom to follow, and whom they are after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub subject: AircraftId,
    pub target: Option<AircraftId>,
}

impl Shot {
    pub fn of(view: &View, seat: Seat) -> Option<Shot> {
        Some(promise(view, view.in_seat(seat)?).1)
    }
}

impl Director {
    /// Keeps to the schedule, and fills its gaps as [`Director::direct`] would.
    pub fn direct_replay(&mut self, view: &View, schedule: &Schedule) -> Option<Shot> {
        if !(0..=SEEK_TICKS).contains(&(view.tick - self.shown)) {
            *self = Director::default();
        }
        self.shown = view.tick;
        let followed = self.shot.map(|shot| shot.subject.seat);
        let shot = match schedule.cue(view.tick) {
            Cue::Follow { subject, target } => self.follow(view, subject, target),
            Cue::Free if view.tick - self.cut >= SHORTEST_SHOT_TICKS => self.direct(view),
            Cue::Free | Cue::Hold => self.hold(view),
        };
        if shot.map(|shot| shot.subject.seat) != followed {
            self.cut = view.tick;
        }
        shot
    }

    fn follow(&mut self, view: &View, subject: Seat, target: Option<Seat>) -> Option<Shot> {
        let Some(mut shot) = Shot::of(view, subject) else {
            // The subject is a wreck by now, or has yet to spawn.
            return self.hold(view);
        };
        if let Some(target) = target {
            shot.target = view.in_seat(target).map(|drawn| drawn.id);
        }
        self.shot = Some(shot);
        self.shot
    }

    /// Stays with the same pilot, or with their wreck. With no pilot yet, it picks one.
    fn hold(&mut self, view: &View) -> Option<Shot> {
        let Some(Shot { subject, .. }) = self.shot else { return self.direct(view) };
        self.shot = Shot::of(view, subject.seat).or(Some(Shot { subject, target: None }));
        self.shot
    }

    /// `None` until there has been an aircraft in the sky.
    pub fn direct(&mut self, view: &View) -> Option<Shot> {
        let now = view.tick;
        if self.shot.is_some() && (0..LOOK_EVERY_TICKS).contains(&(now - self.looked)) {
            return self.shot;
        }
        let is_flying = |id: AircraftId| view.in_seat(id.seat).filter(|drawn| drawn.id == id);
        // A replay may have gone back in time.
        let is_held = (1..=SHORTEST_SHOT_TICKS).contains(&(self.held_until - now));
        self.looked = now;
        let current =
            self.shot.and_then(|shot| is_flying(shot.subject)).map(|drawn| promise(view, drawn));
        if let Some(shot) = &mut self.shot {
            let has_ended =
                |target: &mut AircraftId| current.is_none() || is_flying(*target).is_none();
            if shot.target.take_if(has_ended).is_some() {
                self.held_until = now + LINGER_TICKS;
                return self.shot;
            }
        }
        if self.shot.is_some() && is_held {
            self.shot = current.map(|(_, shot)| shot).or(self.shot);
            return self.shot;
        }
        let all = view.aircraft.iter().map(|drawn| promise(view, drawn));
        let (worth, best) = all.max_by(|one, other| one.0.total_cmp(&other.0))?;
        self.shot = match current {
            Some((own_worth, shot)) if own_worth * LOYALTY >= worth => Some(shot),
            _ => {
                self.held_until = now + SHORTEST_SHOT_TICKS;
                Some(best)
            }
        };
        self.shot
    }
}

/// How much an aircraft is worth watching, and for whose sake.
fn promise(view: &View, subject: &AircraftView) -> (f64, Shot) {
    let is_person =
        |drawn: &AircraftView| view.roster.pilot(drawn.id.seat).is_some_and(|pilot| !pilot.bot);
    let fame = |drawn: &AircraftView| if is_person(drawn) { PERSON } else { 1.0 };
    let (here, nose) = (subject.flight.position, subject.flight.nose());
    let missile = view
        .objects
        .iter()
        .find(|object| object.kind.is_guided() && object.owner == Some(subject.id.seat));
    let foes = view.aircraft.iter().filter(|other| {
        other.flight.position.distance_squared(here) < FIGHT_M * FIGHT_M
            && other.id != subject.id
            && !are_friends(other.team, subject.team)
    });
    let chance = |foe: &AircraftView| {
        let (way, range_m) = (foe.flight.position - here).normalize_and_length();
        let aimed = 0.05 + smoothstep(0.4, 0.97, nose.dot(way));
        // A chase lasts, where a head-on pass is over at once.
        let from_behind = 1.0 + foe.flight.nose().dot(way).max(0.0);
        let hunted =
            missile.is_some_and(|missile| missile.target == Some(Target::Aircraft(foe.id)));
        let armed = if subject.controls.fire || hunted { 1.5 } else { 1.0 };
        let near = smoothstep(FIGHT_M, GUNS_M, range_m);
        near * aimed * from_behind * armed * (2.0 - f64::from(foe.health)) * fame(foe)
    };
    let best = foes.map(|foe| (chance(foe), foe.id)).max_by(|one, other| one.0.total_cmp(&other.0));
    let worth = (0.01 + best.map_or(0.0, |(chance, _)| chance)) * fame(subject);
    (worth, Shot { subject: subject.id, target: best.map(|(_, id)| id) })
}
