//! Plays a replay as the views and happenings that a live match gives, so that whatever draws one
//! draws the other.

mod ruins;

use std::collections::VecDeque;
use std::io::{Read, Seek};
use std::sync::Arc;

use glam::DVec3;
use ruins::Ruins;
use tallyho_replay::{AircraftSample, Frame, Replay, ReplayError};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::events::Event;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Seat;
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use crate::bullets::Bullets;
use crate::view::{AircraftView, Level, View, ViewEvent};

pub struct Playback<R> {
    replay: Replay<R>,
    level: Arc<Level>,
    roster: Arc<Roster>,
    /// It lies from the first of these frames up to the second. At the end there is no second.
    tick: Tick,
    before: Frame,
    after: Option<Frame>,
    /// Those up to the second frame that are yet to happen.
    pending: VecDeque<(Tick, Event)>,
    /// The time since the tick.
    spare_seconds: f64,
    drawn: Vec<AircraftView>,
    objects: Vec<Object>,
    ruins: Ruins,
    bullets: Bullets,
    events: Vec<ViewEvent>,
    flaw: Option<ReplayError>,
}

impl<R: Read + Seek> Playback<R> {
    pub fn new(mut replay: Replay<R>) -> Playback<R> {
        let ruins = Ruins::find(&mut replay);
        let header = replay.header();
        let mut playback = Playback {
            level: Arc::new(Level::new(header.round.clone(), header.aircraft.clone())),
            roster: Arc::new(Roster::named(&header.server_name)),
            tick: header.first_tick,
            replay,
            before: Frame::default(),
            after: None,
            pending: VecDeque::new(),
            spare_seconds: 0.0,
            drawn: Vec::new(),
            objects: Vec::new(),
            ruins,
            bullets: Bullets::default(),
            events: Vec::new(),
            flaw: None,
        };
        playback.seek(0);
        playback
    }

    pub fn replay(&self) -> &Replay<R> {
        &self.replay
    }

    /// Since the recording began.
    pub fn ticks(&self) -> i32 {
        self.tick - self.replay.header().first_tick
    }

    pub fn is_over(&self) -> bool {
        self.after.is_none()
    }

    /// Why it is over early. A seek past the damage plays on.
    pub fn flaw(&self) -> Option<&ReplayError> {
        self.flaw.as_ref()
    }

    /// To that many ticks after the start, or to the nearer end. Nothing on the way happens.
    pub fn seek(&mut self, ticks: i32) {
        let (ticks, first) = (ticks.clamp(0, self.replay.ticks()), self.replay.header().first_tick);
        (self.flaw, self.after, self.spare_seconds) = (None, None, 0.0);
        let start = ticks - self.run_up_ticks();
        // Damage just before the time costs only the run-up.
        let recap = match self.replay.seek(start).or_else(|_| self.replay.seek(ticks)) {
            Ok(recap) => recap,
            Err(flaw) => return self.flaw = Some(flaw),
        };
        self.roster = Arc::new(Roster::named(&self.replay.header().server_name));
        (self.bullets, self.pending, self.drawn) = Default::default();
        recap.into_iter().for_each(|event| self.take(event));
        self.read_on();
        while let Some(frame) = &self.after {
            self.tick = frame.tick;
            self.take_due_events();
            self.shift();
            if self.after.as_ref().is_none_or(|next| next.tick.is_after(first + start)) {
                break;
            }
        }
        self.draw();
        while (first + ticks).is_after(self.tick) && !self.is_over() {
            self.step();
        }
        self.events.clear();
    }

    /// A seek plays this much before its time, so that every bullet is in the air when it lands.
    fn run_up_ticks(&self) -> i32 {
        self.level.aircraft.iter().map(|aircraft| aircraft.guns.bullet_ticks()).max().unwrap_or(0)
    }

    /// Gives the time that is left over after the last whole tick.
    pub fn advance(&mut self, seconds: f64) -> f64 {
        self.spare_seconds += seconds;
        while self.spare_seconds >= TICK_SECONDS && !self.is_over() {
            self.spare_seconds -= TICK_SECONDS;
            self.step();
        }
        self.spare_seconds *= f64::from(!self.is_over());
        self.spare_seconds
    }

    pub fn view(&self) -> View {
        View {
            roster: self.roster.clone(),
            aircraft: self.drawn.clone(),
            bullets: self.bullets.in_flight(),
            objects: self.objects.clone(),
            ..View::empty(self.level.clone(), self.tick)
        }
    }

    /// The buildings that have been destroyed, and not yet built again.
    pub fn ruins(&self) -> Vec<Object> {
        self.ruins.at(self.tick, &self.objects)
    }

    pub fn take_events(&mut self) -> Vec<ViewEvent> {
        std::mem::take(&mut self.events)
    }

    fn read_on(&mut self) {
        let moment = self.replay.next_moment().map_err(|flaw| self.flaw = Some(flaw));
        self.after = moment.ok().flatten().map(|moment| {
            self.pending.extend(moment.events);
            moment.frame
        });
    }

    fn shift(&mut self) {
        let Some(frame) = self.after.take() else { return };
        let is_new = |object: &&Object| {
            object.kind.is_ordnance() && numbered(&self.before, object).is_none()
        };
        self.events.extend(frame.objects.iter().filter(is_new).copied().map(ViewEvent::Released));
        self.before = frame;
        self.read_on();
    }

    fn step(&mut self) {
        self.tick = self.tick + 1;
        self.take_due_events();
        self.spend_objects();
        if self.after.as_ref().is_some_and(|frame| frame.tick == self.tick) {
            self.shift();
        }
        let earlier = std::mem::take(&mut self.drawn);
        self.draw();
        let Playback { drawn, objects, level, roster, bullets, events, tick, .. } = self;
        bullets.fly([&earlier, drawn], objects, level, roster, events);
        let Some(frame) =
            Some(&self.before).filter(|frame| frame.tick == *tick).or(self.after.as_ref())
        else {
            return;
        };
        let fires = |drawn: &&AircraftView| {
            let shots = in_seat(frame, drawn.id.seat).map_or(0, |sample| sample.shots);
            shots.unbounded_shr((frame.tick - *tick) as u32) & 1 == 1
        };
        let fired = drawn.iter().filter(fires).map(|drawn| {
            Bullet::fire(drawn.id, *tick, &drawn.flight, &level.aircraft[drawn.kind].guns)
        });
        bullets.add(fired.collect(), *tick, events);
    }

    fn take_due_events(&mut self) {
        let now = self.tick;
        while let Some((_, event)) = self.pending.pop_front_if(|(when, _)| !when.is_after(now)) {
            self.take(event);
        }
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Kill(kill) => {
                self.before.aircraft.retain(|sample| sample.state.id != kill.victim);
                let victim = self.drawn.iter().find(|drawn| drawn.id == kill.victim);
                self.events.extend(victim.copied().map(ViewEvent::Destroyed));
            }
            Event::Left(seat) => self.before.aircraft.retain(|one| one.state.id.seat != seat),
            Event::Ended(ending) => self.before.objects.retain(|object| object.id != ending.id),
            Event::TimeOfDay(time_of_day) if time_of_day != self.level.round.time_of_day => {
                let round = Round { time_of_day, ..self.level.round.clone() };
                self.level = Arc::new(Level::new(round, self.level.aircraft.clone()));
            }
            _ => {}
        }
        self.events.extend(ViewEvent::told_by(&event, &self.roster));
        Arc::make_mut(&mut self.roster).apply(event);
    }

    /// No event tells of what runs out of time.
    fn spend_objects(&mut self) {
        let elapsed = self.tick - self.before.tick;
        let is_spent = |object: &mut Object| object.ticks_left.is_some_and(|left| left <= elapsed);
        for mut object in self.before.objects.extract_if(.., is_spent) {
            object.position += object.velocity * f64::from(elapsed) * TICK_SECONDS;
            self.events.extend(object.kind.has_timed_fuse().then(|| ViewEvent::burst(&object)));
        }
    }

    /// Whatever is missing from the later frame goes straight on, until its end.
    fn draw(&mut self) {
        let (before, after) = (&self.before, self.after.as_ref().unwrap_or(&self.before));
        let (seconds, span) =
            (self.tick.seconds_since(before.tick), after.tick.seconds_since(before.tick));
        let aircraft = before.aircraft.iter().map(|AircraftSample { state, .. }| {
            let AircraftState { id, mut flight, .. } = *state;
            let later = in_seat(after, id.seat).filter(|later| later.state.id == id && span > 0.0);
            let mut acceleration = DVec3::ZERO;
            if let Some(later) = later.map(|later| later.state.flight) {
                let turn = flight.attitude.conjugate() * later.attitude;
                acceleration = (later.velocity - flight.velocity) / span;
                flight.spin = (turn * turn.w.signum()).to_scaled_axis() / span;
                flight.position = flight.position.lerp(later.position, seconds / span);
                flight.attitude = flight.attitude.slerp(later.attitude, seconds / span);
                flight.velocity += acceleration * seconds;
            } else {
                flight.position += flight.velocity * seconds;
            }
            AircraftView {
                state: AircraftState { flight, ..*state },
                team: self.roster.team(id.seat),
                acceleration,
            }
        });
        self.drawn = aircraft.collect();
        let objects = before.objects.iter().map(|object| Object {
            position: match numbered(after, object).filter(|_| span > 0.0) {
                Some(later) => object.position.lerp(later.position, seconds / span),
                None => object.position + object.velocity * seconds,
            },
            ticks_left: object.ticks_left.map(|left| left - (self.tick - before.tick)),
            ..*object
        });
        self.objects = objects.collect();
    }
}

fn in_seat(frame: &Frame, seat: Seat) -> Option<&AircraftSample> {
    let index = frame.aircraft.binary_search_by_key(&seat, |sample| sample.state.id.seat);
    Some(&frame.aircraft[index.ok()?])
}

fn numbered<'a>(frame: &'a Frame, object: &Object) -> Option<&'a Object> {
    Some(&frame.objects[frame.objects.binary_search_by_key(&object.id, |one| one.id).ok()?])
}
