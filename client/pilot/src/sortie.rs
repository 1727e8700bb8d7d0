//! One connection's worth of flying. It takes the server's messages, and gives an input and a view
//! for each tick. It is pure: the time is passed in.

mod accuracy;

mod clock;
mod horizon;
mod objects;
mod others;
mod own;

mod smoothing;

use std::sync::Arc;
use std::time::Duration;

use tallyho_shared::bots::{Bot, Chart, Contact, Situation, Skill};
use tallyho_shared::controls::Controls;
use tallyho_shared::holding::holding_pattern;
use tallyho_shared::ids::{AircraftId, Seat, Target};
use tallyho_shared::objects::Object;
use tallyho_shared::protocol::{Event, Inputs, Malformed, Roster, Round, Snapshot, Stamp, Welcome};
use tallyho_shared::random::hash;
use tallyho_shared::steering::hands_off;
use tallyho_shared::tick::{Tick, ticks};

use crate::assist::Cockpit;
use crate::bullets::Bullets;
use crate::helm::{Helm, fly_level};
use crate::stages::Stages;
use crate::targeting::locate_among;
use crate::view::{Drawn, Happening, Stage, View};
use accuracy::Accuracy;
pub use accuracy::Figures;

use clock::Clock;
use horizon::Horizon;
use objects::Objects;
use others::Others;
use own::Own;

/// No state is flown forward further than this in one go, however late it comes.
const MAX_REPLAY_TICKS: i32 = ticks(2.0);

pub(crate) struct Sortie {
    /// [`Seat::NOBODY`] for a spectator.
    seat: Seat,
    stages: Arc<Stages>,
    stage: Arc<Stage>,
    roster: Arc<Roster>,
    clock: Clock,
    /// The last tick that was flown, and what was drawn at its end.
    tick: Tick,
    drawn: Vec<Drawn>,
    own: Own,
    others: Others,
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
    chart: Chart,
    /// The newest snapshot's tick, and when it came.
    seen: Option<Tick>,
    heard: Duration,
    /// What the newest snapshot says, and whether the last step obeyed it.
    told_paused: bool,
    paused: bool,
    happenings: Vec<Happening>,
}

impl Sortie {
    /// Its time starts at zero.
    pub fn new(
        welcome: Welcome,
        stages: Arc<Stages>,
        measure: bool,
        round_trip: Duration,
    ) -> Sortie {
        let now = Duration::ZERO;
        let roster = Arc::new(Roster::of(&welcome));
        let Welcome { seat, tick, aircraft, round, .. } = welcome;
        // A spectator's inputs need not be in time, so their clock need not run ahead.
        let lead = if seat.is_some() { round_trip } else { Duration::ZERO };
        let seat = seat.unwrap_or(Seat::NOBODY);
        let seed = hash(round.landscape.seed.0, seat.0.into());
        Sortie {
            seat,
            stage: stages.of(round, &aircraft),
            stages,
            roster,
            clock: Clock::new(tick, now, lead),
            tick,
            drawn: Vec::new(),
            own: Own::new(seat),
            others: Others::default(),
            objects: Objects::default(),
            drawn_objects: Vec::new(),
            target: None,
            bullets: measure.then(Bullets::default),
            horizon: (!measure).then_some(Horizon::FIRST),
            accuracy: Accuracy::new(seat),
            measured: now,
            autopilot: Bot::new(Skill::Veteran, seed),
            contacts: Vec::new(),
            chart: Chart::default(),
            seen: None,
            heard: now,
            told_paused: false,
            paused: false,
            happenings: Vec::new(),
        }
    }

    pub fn me(&self) -> Option<Seat> {
        Some(self.seat).filter(|&seat| seat != Seat::NOBODY)
    }

    /// When [`Sortie::step`] is next to be called.
    pub fn due(&self) -> Duration {
        self.clock.due()
    }

    pub fn take_event(&mut self, event: Event) -> Result<(), Malformed> {
        match &event {
            Event::Welcome(_) => return Err(Malformed::OutOfRange),
            &Event::Left(seat) => self.others.forget(seat),
            &Event::Seated(seat) => {
                self.seat = seat.unwrap_or(Seat::NOBODY);
                (self.own, self.accuracy.seat) = (Own::new(self.seat), self.seat);
                self.others.forget(self.seat);
            }
            &Event::Hit { shooter, fired, victim } if shooter == Some(self.seat) => {
                if let (Some(fired), Target::Aircraft(victim)) = (fired, victim) {
                    self.accuracy.confirm(fired, victim);
                }
                self.happenings.push(Happening::HitGiven(victim));
            }
            &Event::Hit { shooter, .. } => {
                self.happenings.push(Happening::HitTaken { from: shooter });
            }
            Event::Kill(kill) => {
                self.accuracy.note_death(kill.victim, kill.tick);
                self.own.bury(kill.victim, kill.tick);
                self.others.bury(kill.victim, kill.tick);
                self.explode(kill.victim);
            }
            Event::Ended(ending) => self.objects.end(ending.id, self.tick),
            &Event::TimeOfDay(time_of_day) => {
                let round = Round { time_of_day, ..self.stage.round.clone() };
                self.stage = self.stages.of(round, &self.stage.aircraft);
            }
            Event::RoundStarted(round) => {
                (self.objects, self.drawn_objects) = Default::default();
                self.stage = self.stages.of((**round).clone(), &self.stage.aircraft);
                (self.own, self.others) = (Own::new(self.seat), Others::default());
                self.bullets = self.bullets.take().map(|_| Bullets::default());
                self.drawn.clear();
            }
            _ => {}
        }
        self.happenings.extend(Happening::told_by(&event, &self.roster));
        if !matches!(event, Event::Hit { .. } | Event::Kill(_) | Event::Ended(_)) {
            Arc::make_mut(&mut self.roster).apply(event);
        }
        Ok(())
    }

    pub fn take_snapshot(&mut self, snapshot: &Snapshot, now: Duration) -> Result<(), Malformed> {
        let (origin, here, horizon) = (snapshot.origin, snapshot.origin.as_dvec3(), self.horizon);
        let is_heeded = |position| horizon.is_none_or(|horizon| horizon.holds(position - here));
        let heeded =
            snapshot.others.iter().filter(|packed| is_heeded(packed.whereabouts(origin).1));
        let others: Vec<_> = heeded.map(|packed| packed.unpack(origin)).collect();
        let mut kinds =
            others.iter().map(|other| other.kind).chain(snapshot.own.map(|own| own.kind));
        if kinds.any(|kind| usize::from(kind) >= self.stage.aircraft.len()) {
            return Err(Malformed::OutOfRange);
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
        if snapshot.round != self.stage.round.tag() {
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
            self.happenings.push(Happening::Destroyed(self.drawn.remove(index)));
        }
    }

    /// Flies the tick that is due, and gives the datagram to send for it.
    pub fn step(&mut self, helm: Helm, now: Duration) -> Inputs {
        if !self.is_watched() {
            self.happenings.clear();
        }
        self.paused = self.told_paused;
        if self.paused {
            self.clock.wait(now);
        } else {
            self.fly(helm, now);
        }
        let (tick, round) = (self.tick, self.stage.round.tag());
        let (mut controls, sent) = (self.own.recent_controls(tick), Stamp::at(now));
        if self.me().is_none() {
            controls.truncate(1);
        }
        let gaze = if let Helm::Watching(gaze) = helm { Some(gaze) } else { None };
        let (attention, target) = (helm.attention(), self.target);
        Inputs { round, tick, controls, sent, seen: self.seen, attention, target, gaze }
    }

    fn fly(&mut self, helm: Helm, now: Duration) {
        let last = std::mem::replace(&mut self.tick, self.clock.advance(now));
        let (tick, stage) = (self.tick, self.stage.clone());
        let mut fired = Vec::new();
        self.own.catch_up(last, tick + -1, &stage);
        let controls = self.decide(helm);
        fired.extend(self.own.fly(tick, controls, &stage));
        self.others.fly(last, tick, &stage, &mut fired);

        let before = std::mem::take(&mut self.drawn);
        self.drawn.extend(self.others.drawn().chain(self.own.drawn()));
        self.drawn.sort_by_key(|drawn| drawn.id);
        for drawn in &mut self.drawn {
            drawn.team = self.roster.team(drawn.id.seat);
        }
        self.objects.fly(tick, &self.drawn, &stage, &mut self.happenings);
        self.drawn_objects.clear();
        self.drawn_objects.extend(self.objects.drawn());
        if let Some(bullets) = &mut self.bullets {
            let first_new = self.happenings.len();
            bullets.fly(
                [&before, &self.drawn],
                &self.drawn_objects,
                &stage,
                &self.roster,
                &mut self.happenings,
            );
            bullets.add(fired, tick, &mut self.happenings);
            let predicted = self.own.predicted();
            self.accuracy.note_tick(
                tick,
                predicted,
                &self.drawn,
                &self.drawn_objects,
                &self.happenings[first_new..],
            );
        }
        self.accuracy.note_correction(self.own.correction_m());
    }

    fn decide(&mut self, helm: Helm) -> Controls {
        self.target = None;
        let Some(mut own) = self.own.predicted() else { return Controls::CRUISE };
        let aircraft = &self.stage.aircraft[own.kind];
        let terrain = &self.stage.airspace.terrain;
        let cockpit = Cockpit { flight: &own.flight, aircraft, terrain, target: None };
        match helm {
            Helm::Person(intent) => {
                self.target = intent.target;
                let locate = |target| locate_among(&self.drawn, &self.drawn_objects, target);
                let target = intent.target.and_then(locate);
                return intent.controls(own.id.life, &Cockpit { target, ..cockpit });
            }
            Helm::Level | Helm::Lingering | Helm::Watching(_) => return fly_level(&cockpit),
            Helm::Loading => return holding_pattern(&own.flight, aircraft, terrain),
            Helm::Autopilot | Helm::Caretaker => {}
        }
        let fights = matches!(helm, Helm::Autopilot);
        if own.flight.landed && !fights {
            return hands_off(&own.flight, aircraft);
        }
        own.team = self.roster.team(self.seat);
        self.contacts.clear();
        self.contacts.extend(self.drawn.iter().map(|drawn| contact(drawn, &self.roster)));
        self.chart.redraw(&self.contacts);
        let controls = self.autopilot.fly(&Situation {
            tick: self.tick,
            me: &contact(&own, &self.roster),
            flight: &own.flight,
            aircraft,
            types: &self.stage.aircraft,
            airspace: &self.stage.airspace,
            contacts: &self.contacts,
            chart: &self.chart,
            objects: &self.drawn_objects,
            arms: self.own.arms(),
            mode: self.stage.round.mode,
        });
        self.target = self.autopilot.target().filter(|_| fights);
        if fights { controls } else { controls.peaceful() }
    }

    pub fn view(&self, now: Duration) -> View {
        View {
            tick: self.tick,
            seat: self.seat,
            me: self.me(),
            stage: self.stage.clone(),
            roster: self.roster.clone(),
            aircraft: self.drawn.clone(),
            bullets: self.bullets.as_ref().map(Bullets::in_flight).unwrap_or_default(),
            objects: self.drawn_objects.clone(),
            arms: self.own.arms(),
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

    pub fn drain_happenings(&mut self) -> impl Iterator<Item = Happening> {
        self.happenings.drain(..)
    }

    /// What was measured since this was last called.
    pub fn take_figures(&mut self, now: Duration) -> Figures {
        let flown = now.saturating_sub(std::mem::replace(&mut self.measured, now));
        Figures { flown, ..self.accuracy.take() }
    }

    /// How far ahead of the newest snapshot the pilot flies.
    pub fn lead_seconds(&self) -> f64 {
        self.seen.map_or(0.0, |seen| self.tick.seconds_since(seen))
    }
}

fn contact(drawn: &Drawn, roster: &Roster) -> Contact {
    let Drawn { id, team, kind, ref flight, health, protected, .. } = *drawn;
    let (position, velocity, nose) = (flight.position, flight.velocity, flight.nose());
    Contact {
        id,
        team,
        position,
        velocity,
        nose,
        health,
        protected,
        kind,
        person: roster.pilot(id.seat).is_some_and(|pilot| !pilot.bot),
        form: None,
        pursuers: 0,
    }
}
