//! Decides when a replay begins and ends. One begins when a person has a seat, and lasts to the end
//! of the round.

use tallyho_sim::events::Event;
use tallyho_sim::tick::{Tick, ticks};

use super::members::Members;
use crate::game::Game;
use crate::recorder::{Recorder, RecordingChunk};

/// A round that goes on for longer is recorded in parts.
const MAX_RECORDING_TICKS: i32 = ticks(2.0 * 3600.0);

pub(super) struct Recording {
    /// `None` if the server keeps no replays.
    recorder: Option<Recorder>,
}

impl Recording {
    pub fn new(is_enabled: bool) -> Recording {
        Recording { recorder: is_enabled.then(Recorder::default) }
    }

    pub fn record_event(&mut self, tick: Tick, event: &Event) {
        if let Some(recorder) = &mut self.recorder {
            recorder.record_event(tick, event);
        }
    }

    /// Called once for each tick, after its events have been recorded.
    pub fn step<L>(&mut self, game: &Game, members: &Members<L>, server_name: &str) {
        let Some(recorder) = &mut self.recorder else { return };
        if recorder.first_tick().is_some_and(|first| game.tick() - first >= MAX_RECORDING_TICKS) {
            recorder.end();
        }
        let is_recording = recorder.first_tick().is_some();
        if !is_recording && !game.is_truce() && members.pilots().next().is_some() {
            recorder.begin(game, server_name);
        }
        recorder.record_frame(game);
    }

    pub fn end(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end();
        }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = RecordingChunk> {
        self.recorder.iter_mut().flat_map(Recorder::drain)
    }
}
