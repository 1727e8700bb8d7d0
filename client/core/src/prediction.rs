//! One connection's worth of flying. It takes the server's messages, and gives an input and a view
//! for each tick. It is pure: the time is passed in.

mod accuracy;

mod clock_sync;
mod extrapolation;
mod horizon;
mod objects;
mod reconciliation;

mod smoothing;

use std::sync::Arc;
use std::time::Duration;

use accuracy::Accuracy;
pub use accuracy::NetStats;
use clock_sync::ClockSync;
use extrapolation::Extrapolation;
use horizon::Horizon;
use objects::Objects;
use reconciliation::Reconciliation;
use tallyho_protocol::{DecodeError, Inputs, Snapshot, Timestamp};
use tallyho_sim::bots::{Bot, Contact, ContactIndex, Situation, Skill};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::flight::steering::hands_off;
use tallyho_sim::holding::holding_pattern;
use tallyho_sim::ids::{AircraftId, Seat, Target};
use tallyho_sim::objects::Object;
use tallyho_sim::random::hash;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::tick::{Tick, ticks};

use crate::assist::Cockpit;
use crate::bullets::Bullets;
use crate::input_source::{InputSource, fly_level};
use crate::level_cache::LevelCache;
use crate::targeting::locate_among;
use crate::view::{AircraftView, Level, View, ViewEvent};

/// No state is flown forward further than this in one go, however late it comes.
const MAX_REPLAY_TICKS: i32 = ticks(2.0);

pub struct Prediction {
    /// [`Seat::NOBODY`] for a spectator.
    seat: Seat,
    levels: Arc<LevelCache>,
    level: Arc<Level>,
    roster: Arc<Roster>,
    clock: ClockSync,
    /// The last tick that was flown, and what was drawn at its end.
    tick: Tick,
    drawn: Vec<AircraftView>,
    own: Reconciliation,
    others: Extrapolation,
    objects: Objects,
    drawn_objects: Vec<Object>,
    target: Option<Target>,
    /// `None` for a pilot who neither draws nor measures.
    bullets: Option<Bullets>,
    /// Such a pilot heeds only what is near.
    horizon: Option<Horizon>,
    accuracy: Accuracy,
    /// When figures were last taken.
    measured: Duration,
    autopilot: Bot,
    /// What it is shown. Kept between ticks only for their memory.
    contacts: Vec<Contact>,
    contact_index: ContactIndex,
    /// The newest snapshot's tick, and when it came.
    seen: Option<Tick>,
    heard: Duration,
    /// What the newest snapshot says, and whether the last step obeyed it.
    told_paused: bool,
    paused: bool,
    events: Vec<ViewEvent>,
}

impl Prediction {
    /// Its time starts at zero.
    pub fn new(
        welcome: Welcome,
        levels: Arc<LevelCache>,
        measure: bool,
        round_trip: Duration,
    ) -> Prediction {
        let now = Duration::ZERO;
        let roster = Arc::new(Roster::of(&welcome));
        let Welcome { seat, tick, aircraft, round, .. } = welcome;
        // A spectator's inputs need not be in time, so their clock need not run ahead.
        let lead = if seat.is_some() { round_trip } else { Duration::ZERO };
        let seat = seat.unwrap_or(Seat::NOBODY);
        let seed = hash(round.landscape.seed.0, seat.0.into());
        Prediction {
            seat,
            level: levels.of(round, &aircraft),
            levels,
            roster,
            clock: ClockSync::new(tick, now, lead),
            tick,
            drawn: Vec::new(),
            own: Reconciliation::new(seat),
            others: Extrapolation::default(),
            objects: Objects::default(),
            drawn_objects: Vec::new(),
            target: None,
            bullets: measure.then(Bullets::default),
            horizon: (!measure).then_some(Horizon::FIRST),
            accuracy: Accuracy::new(seat),
            measured: now,
            autopilot: Bot::new(Skill::Veteran, seed),
            contacts: Vec::new(),
            contact_index: ContactIndex::default(),
            seen: None,
            heard: now,
            told_paused: false,
            paused: false,
            events: Vec::new(),
        }
    }

    pub fn me(&self) -> Option<Seat> {
        Some(self.seat).filter(|&seat| seat != Seat::NOBODY)
    }

    /// When [`Prediction::step`] is next to be called.
    pub fn due(&self) -> Duration {
        self.clock.due()
    }

    pub fn apply_event(&mut self, event: Event) -> Result<(), DecodeError> {
        match &event {
            Event::Welcome(_) => return Err(DecodeError::OutOfRange),
            &Event::Left(seat) => self.others.forget(seat),
            &Event::Seated(seat) => {
                self.seat = seat.unwrap_or(Seat::NOBODY);
                (self.own, self.accuracy.seat) = (Reconciliation::new(self.seat), self.seat);
                self.others.forget(self.seat);
            }
            &Event::Hit { shooter, fired, victim } if shooter == Some(self.seat) => {
                if let (Some(fired), Target::Aircraft(victim)) = (fired, victim) {
                    self.accuracy.confirm(fired, victim);
                }
                self.events.push(ViewEvent::HitGiven(victim));
            }
            &Event::Hit { shooter, .. } => {
                self.events.push(ViewEvent::HitTaken { from: shooter });
            }
            Event::Kill(kill) => {
                self.accuracy.note_death(kill.victim, kill.tick);
                self.own.bury(kill.victim, kill.tick);
                self.others.bury(kill.victim, kill.tick);
                self.explode(kill.victim);
            }
            Event::Ended(ending) => self.objects.end(ending.id, self.tick),
            &Event::TimeOfDay(time_of_day) => {
                let round = Round { time_of_day, ..self.level.round.clone() };
                self.level = self.levels.of(round, &self.level.aircraft);
            }
            Event::RoundStarted(round) => {
                (self.objects, self.drawn_objects) = Default::default();
                self.level = self.levels.of((**round).clone(), &self.level.aircraft);
                (self.own, self.others) =
                    (Reconciliation::new(self.seat), Extrapolation::default());
                self.bullets = self.bullets.take().map(|_| Bullets::default());
                self.drawn.clear();
            }
            _ => {}
        }
        self.events.extend(ViewEvent::told_by(&event, &self.roster));
        if !matches!(event, Event::Hit { .. } | Event::Kill(_) | Event::Ended(_)) {
            Arc::make_mut(&mut self.roster).apply(event);
        }
        Ok(())
    }

    pub fn apply_snapshot(
        &mut self,
        snapshot: &Snapshot,
        now: Duration,
    ) -> Result<(), DecodeError> {
        let (origin, here, horizon) = (snapshot.origin, snapshot.origin.as_dvec3(), self.horizon);
        let is_heeded = |position| horizon.is_none_or(|horizon| horizon.holds(position - here));
        let heeded =
            snapshot.others.iter().filter(|packed| is_heeded(packed.whereabouts(origin).1));
        let others: Vec<_> = heeded.map(|packed| packed.unpack(origin)).collect();
        let mut kinds =
            others.iter().map(|other| other.kind).chain(snapshot.own.map(|own| own.kind.into()));
        if kinds.any(|kind| kind >= self.level.aircraft.len()) {
            return Err(DecodeError::OutOfRange);
        }
        self.heard = now;
        if self.seen.is_none_or(|seen| snapshot.tick.is_after(seen)) {
            (self.seen, self.told_paused) = (Some(snapshot.tick), false);
        }
        self.told_paused |= snapshot.paused && self.seen == Some(snapshot.tick);
        if let Some(deadline) = snapshot.deadline {
            self.clock.hear(deadline, now);
        }
        self.accuracy.count(snapshot);
        // The next round's snapshots can overtake its landscape, which comes by the stream.
        if snapshot.round != self.level.round.tag() {
            return Ok(());
        }

        self.accuracy.compare(snapshot, &others);
        if let Some(horizon) = &mut self.horizon {
            self.others.retain(is_heeded);
            self.objects.retain(is_heeded);
            horizon.adjust(self.others.count());
        }
        if let Some((seat, own)) = self.me().zip(snapshot.own) {
            self.own.correct(snapshot.tick, own);
            if own.health == 0.0 {
                self.explode(AircraftId { seat, life: own.life });
            }
        }
        for packed in
            snapshot.objects.iter().filter(|packed| is_heeded(packed.whereabouts(origin).1))
        {
            self.objects.correct(snapshot.tick, packed.unpack(origin));
        }
        for other in others {
            if other.health == 0.0 {
                self.others.bury(other.id, snapshot.tick);
                self.explode(other.id);
            } else if other.id.seat != self.seat && self.roster.pilot(other.id.seat).is_some() {
                self.others.correct(snapshot.tick, other);
            }
        }
        Ok(())
    }

    /// A death is told by snapshots and by the stream. Whichever is first finds the aircraft drawn.
    fn explode(&mut self, id: AircraftId) {
        if let Some(index) = self.drawn.iter().position(|drawn| drawn.id == id) {
            self.events.push(ViewEvent::Destroyed(self.drawn.remove(index)));
        }
    }

    /// Flies the tick that is due, and gives the datagram to send for it.
    pub fn step(&mut self, input_source: InputSource, now: Duration) -> Inputs {
        if !self.is_watched() {
            self.events.clear();
        }
        self.paused = self.told_paused;
        if self.paused {
            self.clock.wait(now);
        } else {
            self.fly(input_source, now);
        }
        let (tick, round) = (self.tick, self.level.round.tag());
        let (mut controls, sent) = (self.own.recent_controls(tick), Timestamp::at(now));
        if self.me().is_none() {
            controls.truncate(1);
        }
        let camera_pose = if let InputSource::Watching(camera_pose) = input_source {
            Some(camera_pose)
        } else {
            None
        };
        let (attention, target) = (input_source.attention(), self.target);
        Inputs { round, tick, controls, sent, seen: self.seen, attention, target, camera_pose }
    }

    fn fly(&mut self, input_source: InputSource, now: Duration) {
        let last = std::mem::replace(&mut self.tick, self.clock.advance(now));
        let (tick, level) = (self.tick, self.level.clone());
        let mut fired = Vec::new();
        self.own.catch_up(last, tick + -1, &level);
        let controls = self.decide(input_source);
        fired.extend(self.own.fly(tick, controls, &level));
        self.others.fly(last, tick, &level, &mut fired);

        let before = std::mem::take(&mut self.drawn);
        self.drawn.extend(self.others.drawn().chain(self.own.drawn()));
        self.drawn.sort_by_key(|drawn| drawn.id);
        for drawn in &mut self.drawn {
            drawn.team = self.roster.team(drawn.id.seat);
        }
        self.objects.fly(tick, &self.drawn, &level, &mut self.events);
        self.drawn_objects.clear();
        self.drawn_objects.extend(self.objects.drawn());
        if let Some(bullets) = &mut self.bullets {
            let first_new = self.events.len();
            bullets.fly(
                [&before, &self.drawn],
                &self.drawn_objects,
                &level,
                &self.roster,
                &mut self.events,
            );
            bullets.add(fired, tick, &mut self.events);
            let predicted = self.own.predicted();
            self.accuracy.note_tick(
                tick,
                predicted,
                &self.drawn,
                &self.drawn_objects,
                &self.events[first_new..],
            );
        }
        self.accuracy.note_correction(self.own.correction_m());
    }

    fn decide(&mut self, input_source: InputSource) -> Controls {
        self.target = None;
        let Some(mut own) = self.own.predicted() else { return Controls::CRUISE };
        let aircraft = &self.level.aircraft[own.kind];
        let terrain = &self.level.airspace.terrain;
        let cockpit = Cockpit { flight: &own.flight, aircraft, terrain, target: None };
        match input_source {
            InputSource::Person(intent) => {
                self.target = intent.target;
                let locate = |target| locate_among(&self.drawn, &self.drawn_objects, target);
                let target = intent.target.and_then(locate);
                return intent.controls(own.id.life, &Cockpit { target, ..cockpit });
            }
            InputSource::Level | InputSource::Lingering | InputSource::Watching(_) => {
                return fly_level(&cockpit);
            }
            InputSource::Loading => return holding_pattern(&own.flight, aircraft, terrain),
            InputSource::Autopilot | InputSource::Caretaker => {}
        }
        let fights = matches!(input_source, InputSource::Autopilot);
        if own.flight.landed && !fights {
            return hands_off(&own.flight, aircraft);
        }
        own.team = self.roster.team(self.seat);
        self.contacts.clear();
        self.contacts.extend(self.drawn.iter().map(|drawn| contact(drawn, &self.roster)));
        self.contact_index.redraw(&self.contacts);
        let controls = self.autopilot.fly(&Situation {
            tick: self.tick,
            me: &contact(&own, &self.roster),
            flight: &own.flight,
            aircraft,
            types: &self.level.aircraft,
            airspace: &self.level.airspace,
            contacts: &self.contacts,
            contact_index: &self.contact_index,
            objects: &self.drawn_objects,
            weapons: self.own.weapons(),
            terms: &self.level.round.terms,
        });
        self.target = self.autopilot.target().filter(|_| fights);
        if fights { controls } else { controls.peaceful() }
    }

    pub fn view(&self, now: Duration) -> View {
        View {
            tick: self.tick,
            seat: self.seat,
            me: self.me(),
            level: self.level.clone(),
            roster: self.roster.clone(),
            aircraft: self.drawn.clone(),
            bullets: self.bullets.as_ref().map(Bullets::in_flight).unwrap_or_default(),
            objects: self.drawn_objects.clone(),
            weapons: self.own.weapons(),
            target: self.target,
            waiting: self.own.waiting(),
            silent_seconds: now.saturating_sub(self.heard).as_secs_f64(),
            paused: self.paused,
        }
    }

    /// Whether anyone wants its views and happenings.
    pub fn is_watched(&self) -> bool {
        self.horizon.is_none()
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = ViewEvent> {
        self.events.drain(..)
    }

    /// What was measured since this was last called.
    pub fn take_stats(&mut self, now: Duration) -> NetStats {
        let flown = now.saturating_sub(std::mem::replace(&mut self.measured, now));
        NetStats { flown, ..self.accuracy.take() }
    }

    /// How far ahead of the newest snapshot the pilot flies.
    pub fn lead_seconds(&self) -> f64 {
        self.seen.map_or(0.0, |seen| self.tick.seconds_since(seen))
    }
}

fn contact(drawn: &AircraftView, roster: &Roster) -> Contact {
    let is_person = roster.pilot(drawn.id.seat).is_some_and(|pilot| !pilot.bot);
    Contact::of(drawn, drawn.team, is_person)
}
