//! Shows a pilot how they were shot down: the views that they have just had, again and from the
//! attacker's seat. It asks nothing of the server but to hold the respawn.

use std::collections::VecDeque;
use std::sync::Arc;

use tallyho_sim::events::{Cause, Kill};
use tallyho_sim::ids::{AircraftId, Target};
use tallyho_sim::tick::{Tick, ticks};

use crate::view::{View, ViewEvent};

/// The pilot first sees their own wreck for this long.
const MOURNING_TICKS: i32 = ticks(1.2);
const BEFORE_TICKS: i32 = ticks(3.2);
const AFTER_TICKS: i32 = ticks(1.1);
/// About how long the server takes to give a new aircraft, once it may.
const RESPAWN_TICKS: i32 = ticks(0.5);

#[derive(Default)]
pub struct KillCamera {
    /// Oldest first, each with what happened since the one before.
    history: VecDeque<(Arc<View>, Vec<ViewEvent>)>,
    clip: Option<Clip>,
}

struct Clip {
    verdict: Verdict,
    attacker: AircraftId,
    victim: AircraftId,
    /// When the pilot heard of it.
    death: Tick,
    from: Tick,
    /// The tick up to which it has been shown.
    shown: Option<Tick>,
}

/// Who did it, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub attacker: String,
    pub aircraft: String,
    pub cause: Cause,
    pub range_m: f64,
}

/// One frame's worth of the match, to be drawn.
pub struct Picture {
    pub view: Arc<View>,
    /// How far the frame lies beyond the view's tick.
    pub age_seconds: f64,
    pub events: Vec<ViewEvent>,
}

impl KillCamera {
    /// Whether a clip is being shown, or is about to be.
    pub fn has_clip(&self) -> bool {
        self.clip.is_some()
    }

    /// Whether the respawn is to wait. It is let go just before the clip ends, and so follows at once.
    pub fn holds_respawn(&self) -> bool {
        self.clip.as_ref().is_some_and(|clip| {
            clip.shown.is_none_or(|shown| shown - clip.death < AFTER_TICKS - RESPAWN_TICKS)
        })
    }

    /// While the clip is being shown: what it is of, and the share of it that has been.
    pub fn showing(&self) -> Option<(&Verdict, f64)> {
        let Clip { verdict, death, from, shown, .. } = self.clip.as_ref()?;
        Some((verdict, f64::from((*shown)? - *from) / f64::from(*death + AFTER_TICKS - *from)))
    }

    pub fn skip(&mut self) {
        self.clip = None;
    }

    /// Takes every live picture, and gives the one to show in its place, if any.
    pub fn pass(&mut self, live: &Picture) -> Option<Picture> {
        let view = &live.view;
        self.remember(live);
        for event in &live.events {
            if let ViewEvent::Kill(kill) = event
                && Some(kill.victim.seat) == view.me
            {
                self.clip = self.cut(kill, view);
            }
        }
        let is_reborn = |clip: &mut Clip| view.own().is_some_and(|own| own.id != clip.victim);
        self.clip.take_if(|clip| is_reborn(clip));

        let clip = self.clip.as_mut()?;
        let elapsed = view.tick - (clip.death + MOURNING_TICKS);
        let now = clip.from + elapsed;
        if now.is_after(clip.death + AFTER_TICKS) {
            self.clip = None;
            return None;
        }
        let mut past =
            self.history.iter().filter(|(then, _)| elapsed >= 0 && !then.tick.is_after(now));
        let (then, _) = past.clone().next_back()?;
        let since = clip.shown.replace(now).unwrap_or(clip.from);
        let unshown = past.by_ref().filter(|(then, _)| then.tick.is_after(since));
        let (seat, target) = (clip.attacker.seat, Some(Target::Aircraft(clip.victim)));
        Some(Picture {
            view: Arc::new(View {
                seat,
                target,
                waiting: None,
                paused: view.paused,
                ..View::clone(then)
            }),
            age_seconds: live.age_seconds + now.seconds_since(then.tick),
            events: unshown.flat_map(|(_, events)| events.iter().cloned()).collect(),
        })
    }

    fn remember(&mut self, Picture { view, events, .. }: &Picture) {
        let is_elsewhere = |(old, _): &(Arc<View>, _)| {
            (old.level.round.number, old.me) != (view.level.round.number, view.me)
        };
        if self.history.back().is_some_and(is_elsewhere) {
            *self = KillCamera::default();
        }
        let seen = events.iter().filter(|event| event.is_in_the_sky()).cloned();
        match self.history.back_mut() {
            Some((last, earlier)) if !view.tick.is_after(last.tick) => earlier.extend(seen),
            _ => self.history.push_back((view.clone(), seen.collect())),
        }
        // The newest that is old enough stays, as the one that a clip begins with.
        let is_spare =
            |(next, _): &(Arc<View>, _)| view.tick - next.tick > MOURNING_TICKS + BEFORE_TICKS;
        while self.history.get(1).is_some_and(is_spare) {
            self.history.pop_front();
        }
    }

    /// `None` if nobody did it, or they have not been seen lately.
    fn cut(&self, kill: &Kill, now: &View) -> Option<Clip> {
        let rammer = if let Cause::Collision(other) = kill.cause { Some(other) } else { None };
        let seat = kill.killer.or(rammer)?;
        let recent = self.history.iter().filter(|(view, _)| now.tick - view.tick <= BEFORE_TICKS);
        let mut sightings = recent.filter_map(|(view, _)| Some((view.tick, view.in_seat(seat)?)));
        let (_, attacker) = sightings.clone().min_by_key(|(tick, _)| (*tick - kill.tick).abs())?;
        let (from, _) = sightings.find(|(_, drawn)| drawn.id == attacker.id)?;
        let verdict = Verdict {
            attacker: now.roster.pilot(seat)?.name.clone(),
            aircraft: now.level.aircraft[attacker.kind].name.clone(),
            cause: kill.cause,
            range_m: attacker.flight.position.distance(kill.position),
        };
        let (attacker, victim) = (attacker.id, kill.victim);
        Some(Clip { verdict, attacker, victim, death: now.tick, from, shown: None })
    }
}
