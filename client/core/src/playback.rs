//! Plays a replay as the same views and events that a live match gives, so that one code path draws
//! both.
//!
//! A replay holds a frame every few ticks. Unlike prediction, playback knows the next frame, so it
//! interpolates. Bullets are not recorded: they are fired again from each frame's record of shots.

mod interpolation;
mod ruins;

use std::collections::VecDeque;
use std::io::{Read, Seek};
use std::sync::Arc;

use interpolation::{Interpolation, find_aircraft, find_object};
use ruins::Ruins;
use tallyho_replay::{Frame, Replay, ReplayError};
use tallyho_sim::events::Event;
use tallyho_sim::guns::Bullet;
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use crate::bullets::Bullets;
use crate::view::{AircraftView, Level, View, ViewEvent};

pub struct Playback<R> {
    replay: Replay<R>,
    /// Why reading stopped early, if it did.
    error: Option<ReplayError>,
    /// The playhead, and the time that has passed since that tick.
    tick: Tick,
    spare_seconds: f64,
    /// The last frame at or before the playhead, less whatever has ended since.
    previous_frame: Frame,
    /// `None` at the end of the replay.
    next_frame: Option<Frame>,
    /// The events after the playhead, up to the next frame.
    upcoming_events: VecDeque<(Tick, Event)>,
    level: Arc<Level>,
    roster: Arc<Roster>,
    aircraft: Vec<AircraftView>,
    objects: Vec<Object>,
    ruins: Ruins,
    bullets: Bullets,
    events: Vec<ViewEvent>,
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
            error: None,
            spare_seconds: 0.0,
            previous_frame: Frame::default(),
            next_frame: None,
            upcoming_events: VecDeque::new(),
            aircraft: Vec::new(),
            objects: Vec::new(),
            ruins,
            bullets: Bullets::default(),
            events: Vec::new(),
        };
        playback.seek(0);
        playback
    }

    /// Plays for this long. Returns the time that is left over after the last whole tick.
    pub fn advance(&mut self, seconds: f64) -> f64 {
        self.spare_seconds += seconds;
        while self.spare_seconds >= TICK_SECONDS && !self.is_over() {
            self.spare_seconds -= TICK_SECONDS;
            self.step();
        }
        if self.is_over() {
            self.spare_seconds = 0.0;
        }
        self.spare_seconds
    }

    /// Jumps to this many ticks after the start, or to the nearer end. It produces no events.
    pub fn seek(&mut self, ticks: i32) {
        let ticks = ticks.clamp(0, self.replay.ticks());
        let first_tick = self.replay.header().first_tick;
        self.error = None;
        self.next_frame = None;
        self.spare_seconds = 0.0;

        let pre_roll_start = ticks - self.pre_roll_ticks();
        // If the file is damaged just before the wanted time, only the pre-roll is lost.
        let recap = match self.replay.seek(pre_roll_start).or_else(|_| self.replay.seek(ticks)) {
            Ok(recap) => recap,
            Err(error) => {
                self.error = Some(error);
                return;
            }
        };
        self.restart_from(recap);
        self.skip_frames_until(first_tick + pre_roll_start);
        self.interpolate();
        while (first_tick + ticks).is_after(self.tick) && !self.is_over() {
            self.step();
        }
        self.events.clear();
    }

    pub fn view(&self) -> View {
        View {
            roster: self.roster.clone(),
            aircraft: self.aircraft.clone(),
            bullets: self.bullets.in_flight().to_vec(),
            objects: self.objects.clone(),
            ..View::empty(self.level.clone(), self.tick)
        }
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<ViewEvent> {
        std::mem::take(&mut self.events)
    }

    /// The buildings that have been destroyed, and not yet rebuilt.
    pub fn ruins(&self) -> Vec<Object> {
        self.ruins.at(self.tick, &self.objects)
    }

    pub fn replay(&self) -> &Replay<R> {
        &self.replay
    }

    /// The playhead, in ticks since the recording began.
    pub fn ticks(&self) -> i32 {
        self.tick - self.replay.header().first_tick
    }

    pub fn is_over(&self) -> bool {
        self.next_frame.is_none()
    }

    /// Why playback ended early. It continues after a seek past the damage.
    pub fn error(&self) -> Option<&ReplayError> {
        self.error.as_ref()
    }

    /// A seek plays this many ticks before the wanted time, so that the bullets of that time are in
    /// the air.
    fn pre_roll_ticks(&self) -> i32 {
        self.level.aircraft.iter().map(|aircraft| aircraft.guns.bullet_ticks()).max().unwrap_or(0)
    }

    /// Starts again where the reader now stands. `recap` brings an empty match to that point.
    fn restart_from(&mut self, recap: Vec<Event>) {
        self.roster = Arc::new(Roster::named(&self.replay.header().server_name));
        self.bullets = Bullets::default();
        self.upcoming_events.clear();
        self.aircraft.clear();
        for event in recap {
            self.apply_event(event);
        }
        self.read_next_frame();
    }

    /// Moves the playhead to the last frame at or before `tick`, and by at least one frame.
    fn skip_frames_until(&mut self, tick: Tick) {
        while let Some(frame) = &self.next_frame {
            self.tick = frame.tick;
            self.apply_due_events();
            self.enter_next_frame();
            if self.next_frame.as_ref().is_none_or(|next| next.tick.is_after(tick)) {
                break;
            }
        }
    }

    fn step(&mut self) {
        self.tick = self.tick + 1;
        self.apply_due_events();
        self.expire_objects();
        if self.next_frame.as_ref().is_some_and(|frame| frame.tick == self.tick) {
            self.enter_next_frame();
        }
        let previous = std::mem::take(&mut self.aircraft);
        self.interpolate();

        let fired = self.bullets_fired();
        let Playback { aircraft, objects, level, roster, bullets, events, .. } = self;
        bullets.place_units(level, self.tick);
        bullets.step(&previous, aircraft, objects, level, roster, events);
        bullets.add(fired, self.tick, events);
    }

    fn read_next_frame(&mut self) {
        self.next_frame = match self.replay.next_moment() {
            Ok(Some(moment)) => {
                self.upcoming_events.extend(moment.events);
                Some(moment.frame)
            }
            Ok(None) => None,
            Err(error) => {
                self.error = Some(error);
                None
            }
        };
    }

    fn enter_next_frame(&mut self) {
        let Some(frame) = self.next_frame.take() else { return };
        for object in &frame.objects {
            if object.kind.is_ordnance() && find_object(&self.previous_frame, object.id).is_none() {
                self.events.push(ViewEvent::Released(*object));
            }
        }
        self.previous_frame = frame;
        self.read_next_frame();
    }

    fn apply_due_events(&mut self) {
        let now = self.tick;
        let is_due = |(tick, _): &mut (Tick, Event)| !tick.is_after(now);
        while let Some((_, event)) = self.upcoming_events.pop_front_if(is_due) {
            self.apply_event(event);
        }
    }

    fn apply_event(&mut self, event: Event) {
        let frame = &mut self.previous_frame;
        match event {
            Event::Kill(kill) => {
                frame.aircraft.retain(|sample| sample.state.id != kill.victim);
                let victim = self.aircraft.iter().find(|aircraft| aircraft.id == kill.victim);
                self.events.extend(victim.copied().map(ViewEvent::Destroyed));
            }
            Event::Left(seat) => frame.aircraft.retain(|sample| sample.state.id.seat != seat),
            Event::ObjectEnded(ending) => frame.objects.retain(|object| object.id != ending.id),
            Event::TimeOfDay(time_of_day) if time_of_day != self.level.round.time_of_day => {
                self.change_round(Round { time_of_day, ..self.level.round.clone() });
            }
            Event::Weather(weather) if weather != self.level.round.weather => {
                self.change_round(Round { weather, ..self.level.round.clone() });
            }
            Event::Units(ref units) if *units != self.level.round.units => {
                self.change_round(Round { units: units.clone(), ..self.level.round.clone() });
            }
            _ => {}
        }
        self.events.extend(ViewEvent::from_event(&event, &self.roster));
        Arc::make_mut(&mut self.roster).apply(event);
    }

    /// `round` differs only in its time of day, its weather or its units.
    fn change_round(&mut self, round: Round) {
        let terrain = self.level.airspace.terrain.clone();
        self.level = Arc::new(Level::on(terrain, round, self.level.aircraft.clone()));
    }

    /// Removes the objects that have run out of time. No event reports that.
    fn expire_objects(&mut self) {
        let elapsed = self.tick - self.previous_frame.tick;
        let is_spent = |object: &mut Object| object.ticks_left.is_some_and(|left| left <= elapsed);
        for mut object in self.previous_frame.objects.extract_if(.., is_spent) {
            object.position += object.velocity * f64::from(elapsed) * TICK_SECONDS;
            self.events.extend(object.kind.has_timed_fuse().then(|| ViewEvent::burst(&object)));
        }
    }

    fn interpolate(&mut self) {
        let between = Interpolation::new(&self.previous_frame, self.next_frame.as_ref(), self.tick);
        self.aircraft = between.aircraft(&self.roster);
        self.objects = between.objects();
    }

    /// The shots of the playhead's tick, which the first frame at or after it records.
    fn bullets_fired(&self) -> Vec<Bullet> {
        let frame = match &self.next_frame {
            _ if self.previous_frame.tick == self.tick => &self.previous_frame,
            Some(next) => next,
            None => return Vec::new(),
        };
        let ticks_before_frame = (frame.tick - self.tick) as u32;
        let has_fired = |aircraft: &&AircraftView| {
            let shots = find_aircraft(frame, aircraft.id.seat).map_or(0, |sample| sample.shots);
            shots.unbounded_shr(ticks_before_frame) & 1 == 1
        };
        let fire = |aircraft: &AircraftView| {
            let guns = &self.level.aircraft[aircraft.kind].guns;
            Bullet::fire(aircraft.id, self.tick, &aircraft.flight, guns)
        };
        self.aircraft.iter().filter(has_fired).map(fire).collect()
    }
}
