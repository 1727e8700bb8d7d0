//! Writes a replay, one reel of a few seconds at a time. What has been written never changes, so a
//! file plays up to its last whole reel whenever the writing stops.

use std::io::{self, Write};

use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::{Tick, ticks};

use crate::blocks::{SIGNATURE, Sort};
use crate::stored_events::{Entry, Story};
use crate::stored_frames::Motion;
use crate::{Header, MAX_GAP_TICKS, MAX_TICKS, Moment, VERSION, blocks, columns};

/// What is lost at most when the writer is killed, and what a seek decodes.
const REEL_TICKS: u32 = ticks(3.0) as u32;
/// A crowd's reels are shorter, so that their blocks stay well within the limits.
const REEL_MOTION_BYTES: usize = Sort::Motion.max_bytes() / 2;
const REEL_EVENTS: usize = 1000;

pub struct ReplayWriter<W> {
    out: W,
    written_bytes: u64,
    header: Header,
    /// As of the last event.
    roster: Roster,
    reel: Option<Reel>,
}

struct Reel {
    first: u32,
    last: u32,
    story: Story,
    motion: Motion,
    frames: Vec<u8>,
}

impl<W: Write> ReplayWriter<W> {
    /// The first moment must be that of the welcome's tick.
    pub fn begin(out: W, welcome: &Welcome, unix_seconds: u64) -> io::Result<ReplayWriter<W>> {
        let header = Header {
            server_name: welcome.server_name.clone(),
            unix_seconds,
            first_tick: welcome.tick,
            round: welcome.round.clone(),
            aircraft: welcome.aircraft.clone(),
        };
        let mut bytes = [&SIGNATURE[..], &VERSION.to_le_bytes()].concat();
        blocks::append(&mut bytes, Sort::Header, 0, &header.encode()?)?;
        let roster = Roster::of(welcome);
        let mut recorder = ReplayWriter { out, written_bytes: 0, header, roster, reel: None };
        recorder.write(&bytes)?;
        Ok(recorder)
    }

    pub fn written_bytes(&self) -> u64 {
        self.written_bytes
    }

    /// How the match stands, for another file that goes on from `tick`.
    pub fn welcome(&self, tick: Tick) -> Welcome {
        let Roster { server_name, team_scores, outcome, wave, objectives, .. } =
            self.roster.clone();
        let Header { round, aircraft, .. } = self.header.clone();
        let pilots = self.roster.pilots().cloned().collect();
        Welcome {
            server_name,
            seat: None,
            tick,
            aircraft,
            round,
            outcome,
            pilots,
            team_scores,
            wave,
            objectives,
        }
    }

    pub fn record(&mut self, Moment { events, frame }: Moment) -> io::Result<()> {
        let now = (frame.tick - self.header.first_tick) as u32;
        let follows = match &self.reel {
            None => now == 0,
            Some(reel) => (reel.last + 1..=reel.last + MAX_GAP_TICKS).contains(&now),
        };
        if !follows || now > MAX_TICKS {
            return Err(io::Error::other("a replay has no gaps, and lasts at most 30 days"));
        }
        let is_full = |reel: &mut Reel| {
            now - reel.first >= REEL_TICKS
                || reel.frames.len() >= REEL_MOTION_BYTES
                || reel.story.events.len() >= REEL_EVENTS
        };
        if let Some(full) = self.reel.take_if(is_full) {
            self.write_reel(&full)?;
        }
        let mut reel = self.reel.take().unwrap_or_else(|| self.new_reel(now));
        columns::put((now - std::mem::replace(&mut reel.last, now)).into(), &mut reel.frames);
        reel.motion.write(&frame, &mut reel.frames);
        self.note(events, &mut reel);
        self.reel = Some(reel);
        Ok(())
    }

    /// `events` are those since the last frame.
    pub fn finish(mut self, events: Vec<(Tick, Event)>) -> io::Result<W> {
        if let Some(mut reel) = self.reel.take() {
            self.note(events, &mut reel);
            self.write_reel(&reel)?;
            let mut end = Vec::new();
            blocks::append(&mut end, Sort::End, reel.last, &[])?;
            self.write(&end)?;
        }
        Ok(self.out)
    }

    fn new_reel(&self, now: u32) -> Reel {
        let recap = self.roster.recap().chain([Event::TimeOfDay(self.header.round.time_of_day)]);
        let story = Story { recap: recap.filter_map(Entry::of).collect(), events: Vec::new() };
        Reel { first: now, last: now, story, motion: Motion::default(), frames: Vec::new() }
    }

    fn note(&mut self, events: Vec<(Tick, Event)>, reel: &mut Reel) {
        for (tick, event) in events {
            let when = (tick - self.header.first_tick).clamp(0, reel.last as i32) as u32;
            if let Event::TimeOfDay(time) = event {
                self.header.round.time_of_day = time;
            }
            self.roster.apply(event.clone());
            reel.story.events.extend(Entry::of(event).map(|entry| (when, entry)));
        }
    }

    fn write_reel(&mut self, reel: &Reel) -> io::Result<()> {
        let mut bytes = Vec::new();
        blocks::append(&mut bytes, Sort::Story, reel.first, &serde_json::to_vec(&reel.story)?)?;
        blocks::append(&mut bytes, Sort::Motion, reel.last, &reel.frames)?;
        self.write(&bytes)
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)?;
        self.written_bytes += bytes.len() as u64;
        Ok(())
    }
}
