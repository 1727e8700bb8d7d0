//! A replay that is being watched: its position and its playback speed.

use std::path::Path;

use tallyho_client_core::director::Schedule;
use tallyho_client_core::kill_camera::ViewFrame;
use tallyho_client_core::playback::Playback;
use tallyho_client_core::view::View;
use tallyho_platform::storage::{self, OpenFile};
use tallyho_replay::{KillMark, Replay, ReplayError, format_ticks};
use tallyho_sim::tick::ticks;

use crate::failure::Failure;

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The index of real time in `SPEEDS`.
const NORMAL_SPEED_INDEX: usize = 3;

pub struct ReplayPlayer {
    pub playback: Playback<OpenFile>,
    pub kills: Vec<KillMark>,
    pub schedule: Schedule,
    is_paused: bool,
    speed_index: usize,
    has_jumped: bool,
}

impl ReplayPlayer {
    pub fn open(path: &Path, at_seconds: f64) -> Result<ReplayPlayer, Failure> {
        let to_failure =
            |error: ReplayError| Failure::new(format!("{} {error}", path.display()), 1);
        let mut replay = storage::open(path)
            .map_err(ReplayError::Io)
            .and_then(Replay::open)
            .map_err(to_failure)?;
        if ticks(at_seconds) > replay.ticks() {
            let message = format!(
                "{} is only {} long; give less with --at",
                path.display(),
                format_ticks(replay.ticks())
            );
            return Err(Failure::new(message, 2));
        }
        let kills = replay.summary().map_err(to_failure)?.kills;
        let schedule = Schedule::new(&kills, replay.header().first_tick);
        let mut playback = Playback::new(replay);
        playback.seek(ticks(at_seconds));
        Ok(ReplayPlayer {
            playback,
            kills,
            schedule,
            is_paused: false,
            speed_index: NORMAL_SPEED_INDEX,
            has_jumped: false,
        })
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused && !self.playback.is_over()
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed_index]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed_index = self.speed_index.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// At the end of the replay, this plays it again from the start.
    pub fn play_or_pause(&mut self) {
        self.is_paused = self.is_playing();
        if self.playback.is_over() {
            self.seek(0);
        }
    }

    pub fn seek(&mut self, ticks: i32) {
        self.playback.seek(ticks);
        self.has_jumped = true;
        bevy::log::debug!("replay at {}", format_ticks(self.playback.ticks()));
    }

    /// Whether there has been a seek since this was last asked.
    pub(super) fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.has_jumped)
    }

    /// Plays on for `seconds` of real time. With 0, the frame is marked as paused.
    pub(super) fn advance(&mut self, seconds: f64) -> ViewFrame {
        let paused = !self.is_playing() || seconds == 0.0;
        let age_seconds = self.playback.advance(if paused { 0.0 } else { seconds * self.speed() });
        let view = View { paused, ..self.playback.view() }.into();
        ViewFrame { view, age_seconds, events: self.playback.take_events() }
    }
}
