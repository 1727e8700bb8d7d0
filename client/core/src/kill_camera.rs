//! Shows a pilot how they were shot down, by replaying their own recent views from the attacker's
//! seat. The server's only part is to delay the respawn.

use std::collections::VecDeque;
use std::sync::Arc;

use tallyho_sim::events::{Cause, Kill};
use tallyho_sim::ids::{AircraftId, Target};
use tallyho_sim::tick::{Tick, ticks};

use crate::contacts::Contacts;
use crate::view::{View, ViewEvent};

/// The pilot sees their own wreck for this long before the clip starts.
const DELAY_TICKS: i32 = ticks(1.2);
/// A clip runs from this long before the death to this long after.
const BEFORE_TICKS: i32 = ticks(3.2);
const AFTER_TICKS: i32 = ticks(1.1);
/// About how long a respawn takes to arrive once it is no longer held.
const RESPAWN_TICKS: i32 = ticks(0.5);

#[derive(Default)]
pub struct KillCamera {
    /// Oldest first.
    history: VecDeque<PastView>,
    clip: Option<Clip>,
}

struct PastView {
    view: Arc<View>,
    /// The effects since the view before.
    events: Vec<ViewEvent>,
}

struct Clip {
    summary: KillSummary,
    attacker: AircraftId,
    victim: AircraftId,
    /// The tick of the view in which the pilot learnt of the death.
    death: Tick,
    start: Tick,
    /// `None` until the clip starts to play.
    shown_until: Option<Tick>,
}

/// Who made the kill, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct KillSummary {
    pub attacker: String,
    pub aircraft: String,
    pub cause: Cause,
    pub range_m: f64,
}

/// What one rendered frame shows of the match.
pub struct ViewFrame {
    pub view: Arc<View>,
    /// How far the frame lies beyond the view's tick.
    pub age_seconds: f64,
    /// What has happened since the frame before.
    pub events: Vec<ViewEvent>,
}

impl KillCamera {
    /// Call this with every live frame. Returns the frame to show instead, while a clip plays.
    pub fn update(&mut self, live: &ViewFrame) -> Option<ViewFrame> {
        let view = &live.view;
        self.record(live);
        for event in &live.events {
            if let ViewEvent::Kill(kill) = event
                && Some(kill.victim.seat) == view.me
            {
                self.clip = self.make_clip(kill, view);
            }
        }
        let has_respawned = |clip: &mut Clip| view.own().is_some_and(|own| own.id != clip.victim);
        self.clip.take_if(has_respawned);
        self.play(live)
    }

    /// Whether a clip is playing, or is about to.
    pub fn has_clip(&self) -> bool {
        self.clip.is_some()
    }

    /// Whether the respawn is to wait. It is released just before the clip ends, so that no gap
    /// follows the clip.
    pub fn holds_respawn(&self) -> bool {
        let Some(clip) = &self.clip else { return false };
        clip.shown_until.is_none_or(|shown| shown - clip.death < AFTER_TICKS - RESPAWN_TICKS)
    }

    /// While a clip plays: its summary, and its progress from 0 to 1.
    pub fn playing(&self) -> Option<(&KillSummary, f64)> {
        let clip = self.clip.as_ref()?;
        let shown_ticks = clip.shown_until? - clip.start;
        Some((&clip.summary, f64::from(shown_ticks) / f64::from(clip.end() - clip.start)))
    }

    pub fn skip(&mut self) {
        self.clip = None;
    }

    fn record(&mut self, live: &ViewFrame) {
        let view = &live.view;
        let is_other_round_or_seat = |past: &PastView| {
            past.view.level.round.number != view.level.round.number || past.view.me != view.me
        };
        if self.history.back().is_some_and(is_other_round_or_seat) {
            *self = KillCamera::default();
        }
        let effects = live.events.iter().filter(|event| event.is_effect()).cloned();
        match self.history.back_mut() {
            Some(last) if !view.tick.is_after(last.view.tick) => last.events.extend(effects),
            _ => self.history.push_back(PastView { view: view.clone(), events: effects.collect() }),
        }
        // The newest view that is too old is kept, because a clip may begin with it.
        let is_too_old = |past: &PastView| view.tick - past.view.tick > DELAY_TICKS + BEFORE_TICKS;
        while self.history.get(1).is_some_and(is_too_old) {
            self.history.pop_front();
        }
    }

    /// `None` if there was no attacker, or the attacker is in no recent view.
    fn make_clip(&self, kill: &Kill, now: &View) -> Option<Clip> {
        let seat = match (kill.killer, kill.cause) {
            (Some(killer), _) => killer,
            (None, Cause::Collision(other)) => other,
            (None, _) => return None,
        };
        let views = self.history.iter().map(|past| &past.view);
        let recent = views.filter(|view| now.tick - view.tick <= BEFORE_TICKS);
        let appearances = recent.clone().filter_map(|view| Some((view.tick, view.in_seat(seat)?)));
        // The attacker may have respawned meanwhile. The life that counts is the one at the kill.
        let (seen, attacker) = appearances.min_by_key(|(tick, _)| (*tick - kill.tick).abs())?;
        // They may have been hidden too. The clip starts when they last came out.
        let has_attacker =
            |view: &&Arc<View>| view.in_seat(seat).is_some_and(|one| one.id == attacker.id);
        let until_seen = recent.rev().skip_while(|view| view.tick.is_after(seen));
        let start = until_seen.take_while(has_attacker).last()?.tick;
        let summary = KillSummary {
            attacker: now.roster.pilot(seat)?.name.clone(),
            aircraft: now.level.aircraft[attacker.kind].name.clone(),
            cause: kill.cause,
            range_m: attacker.flight.position.distance(kill.position),
        };
        Some(Clip {
            summary,
            attacker: attacker.id,
            victim: kill.victim,
            death: now.tick,
            start,
            shown_until: None,
        })
    }

    /// Advances the clip in step with the live match.
    fn play(&mut self, live: &ViewFrame) -> Option<ViewFrame> {
        let clip = self.clip.as_mut()?;
        let elapsed = live.view.tick - (clip.death + DELAY_TICKS);
        let playhead = clip.start + elapsed;
        if playhead.is_after(clip.end()) {
            self.clip = None;
            return None;
        }
        if elapsed < 0 {
            return None;
        }
        let played = self.history.iter().filter(|past| !past.view.tick.is_after(playhead));
        let newest = &played.clone().next_back()?.view;
        let shown_until = clip.shown_until.replace(playhead).unwrap_or(clip.start);
        let newly_played = played.filter(|past| past.view.tick.is_after(shown_until));
        let view = View {
            seat: clip.attacker.seat,
            target: Some(Target::Aircraft(clip.victim)),
            waiting: None,
            contacts: Contacts {
                unperceived: newest.contacts.unperceived.clone(),
                ..Contacts::default()
            },
            paused: live.view.paused,
            ..View::clone(newest)
        };
        Some(ViewFrame {
            view: Arc::new(view),
            age_seconds: live.age_seconds + playhead.seconds_since(newest.tick),
            events: newly_played.flat_map(|past| past.events.iter().cloned()).collect(),
        })
    }
}

impl Clip {
    fn end(&self) -> Tick {
        self.death + AFTER_TICKS
    }
}
