//! Takes a match's frames and events for a replay. It only copies: packing and the disk are for
//! whoever takes the footage, away from the tick.

#[cfg(test)]
mod tests;

use tallyho_replay::{AircraftSample, FRAME_TICKS, Frame, Moment};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::tick::{Tick, ticks};

use crate::game::Game;

/// Moments are handed over in batches, because waking a thread costs more than a frame does.
const BATCH: usize = (ticks(0.5) / FRAME_TICKS) as usize;

pub enum RecordingChunk {
    Begin(Box<Welcome>),
    Moments(Vec<Moment>),
    /// With the events since the last frame.
    End(Vec<(Tick, Event)>),
}

#[derive(Default)]
pub struct Recorder {
    /// The first tick of the recording, while there is one.
    began: Option<Tick>,
    events: Vec<(Tick, Event)>,
    moments: Vec<Moment>,
    footage: Vec<RecordingChunk>,
}

impl Recorder {
    pub fn began(&self) -> Option<Tick> {
        self.began
    }

    /// The match must have no events left to tell. A frame is to be shot in the same tick.
    pub fn begin(&mut self, game: &Game, server_name: &str) {
        self.began = Some(game.tick());
        self.footage.push(RecordingChunk::Begin(Box::new(game.welcome(None, server_name))));
    }

    /// A new round ends the recording.
    pub fn note(&mut self, tick: Tick, event: &Event) {
        match event {
            Event::RoundStarted(_) => self.end(),
            Event::Hit { .. } => {}
            _ => self.events.extend(self.began.map(|_| (tick, event.clone()))),
        }
    }

    /// Called once for each tick, after its events have been noted.
    pub fn shoot(&mut self, game: &Game) {
        let tick = game.tick();
        if self.began.is_none_or(|began| (tick - began) % FRAME_TICKS != 0) {
            return;
        }
        let aircraft =
            game.pilots().filter(|pilot| pilot.is_flying()).map(|pilot| AircraftSample {
                state: pilot.aircraft_state(tick, game.is_truce()),
                shots: pilot.aircraft.recent_shots() & ((1 << FRAME_TICKS) - 1),
            });
        let frame = Frame { tick, aircraft: aircraft.collect(), objects: game.objects().to_vec() };
        self.moments.push(Moment { events: std::mem::take(&mut self.events), frame });
        if self.moments.len() == BATCH {
            self.footage.push(RecordingChunk::Moments(std::mem::take(&mut self.moments)));
        }
    }

    pub fn end(&mut self) {
        if self.began.take().is_some() {
            self.footage.push(RecordingChunk::Moments(std::mem::take(&mut self.moments)));
            self.footage.push(RecordingChunk::End(std::mem::take(&mut self.events)));
        }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = RecordingChunk> {
        self.footage.drain(..)
    }
}
