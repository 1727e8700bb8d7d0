//! Collects a match's frames and events for a replay. It only copies them: the caller packs them
//! and writes the file, away from the tick.

#[cfg(test)]
mod tests;

use tallyho_replay::{AircraftSample, FRAME_TICKS, Frame, Moment};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::tick::{Tick, ticks};

use crate::game::Game;

/// Moments are handed over in batches, because waking a thread costs more than a frame does.
const MOMENTS_PER_BATCH: usize = (ticks(0.5) / FRAME_TICKS) as usize;

/// A recording is one `Begin`, any number of `Moments`, and one `End`.
pub enum RecordingChunk {
    Begin(Box<Welcome>),
    Moments(Vec<Moment>),
    /// With the events since the last frame.
    End(Vec<(Tick, Event)>),
}

#[derive(Default)]
pub struct Recorder {
    /// Set while a recording runs.
    first_tick: Option<Tick>,
    /// The events since the last frame.
    events: Vec<(Tick, Event)>,
    batch: Vec<Moment>,
    chunks: Vec<RecordingChunk>,
}

impl Recorder {
    pub(crate) fn first_tick(&self) -> Option<Tick> {
        self.first_tick
    }

    /// Drain the game's events before this, and record a frame after it in the same tick.
    pub fn begin(&mut self, game: &Game, server_name: &str) {
        self.first_tick = Some(game.tick());
        self.chunks.push(RecordingChunk::Begin(Box::new(game.welcome(None, server_name))));
    }

    /// The start of a round ends the recording. Hits are not recorded.
    pub fn record_event(&mut self, tick: Tick, event: &Event) {
        match event {
            Event::RoundStarted(_) => self.end(),
            Event::Hit { .. } => {}
            _ if self.first_tick.is_some() => self.events.push((tick, event.clone())),
            _ => {}
        }
    }

    /// Call it for each tick, after that tick's events. It keeps a frame every [`FRAME_TICKS`].
    pub fn record_frame(&mut self, game: &Game) {
        let Some(first_tick) = self.first_tick else { return };
        if (game.tick() - first_tick) % FRAME_TICKS != 0 {
            return;
        }
        self.batch.push(Moment { events: std::mem::take(&mut self.events), frame: frame_of(game) });
        if self.batch.len() == MOMENTS_PER_BATCH {
            self.flush_batch();
        }
    }

    pub fn end(&mut self) {
        if self.first_tick.take().is_some() {
            self.flush_batch();
            self.chunks.push(RecordingChunk::End(std::mem::take(&mut self.events)));
        }
    }

    /// The chunks that are complete, in order.
    pub fn drain(&mut self) -> impl Iterator<Item = RecordingChunk> {
        self.chunks.drain(..)
    }

    fn flush_batch(&mut self) {
        self.chunks.push(RecordingChunk::Moments(std::mem::take(&mut self.batch)));
    }
}

fn frame_of(game: &Game) -> Frame {
    /// One bit for each tick since the last frame.
    const SHOTS_MASK: u8 = (1 << FRAME_TICKS) - 1;
    let tick = game.tick();
    let aircraft = game.pilots().filter(|pilot| pilot.is_flying()).map(|pilot| AircraftSample {
        state: pilot.aircraft_state(tick, game.is_truce()),
        shots: pilot.aircraft.recent_shots() & SHOTS_MASK,
    });
    Frame { tick, aircraft: aircraft.collect(), objects: game.objects().to_vec() }
}
