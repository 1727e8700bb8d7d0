//! Writes a replay, one chunk at a time. Written bytes never change, so whenever the writing stops,
//! the file plays up to its last whole chunk.

use std::io::{self, Write};

use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::{Tick, ticks};

use crate::blocks::BlockKind;
use crate::header::Header;
use crate::moment::{Frame, Moment};
use crate::stored_events::StoredEvents;
use crate::stored_frames::FrameCodec;
use crate::timing::{MAX_GAP_TICKS, MAX_TICKS};
use crate::{blocks, stored_header, varint};

/// The most that is lost when the writer is killed, and the most that a seek decodes.
const CHUNK_TICKS: u32 = ticks(3.0) as u32;
/// In a crowded match a chunk ends early at either of these sizes, so that its blocks stay well
/// within their limits.
const CHUNK_FRAME_BYTES: usize = BlockKind::Frames.max_body_bytes() / 2;
const CHUNK_EVENTS: usize = 1000;

pub struct ReplayWriter<W> {
    out: W,
    written_bytes: u64,
    /// With the time of day kept up to date, for recaps.
    header: Header,
    /// As of the last event.
    roster: Roster,
    /// `None` before the first frame.
    chunk: Option<OpenChunk>,
}

impl<W: Write> ReplayWriter<W> {
    /// Writes the header. The first moment that is recorded must be that of the welcome's tick.
    pub fn begin(out: W, welcome: &Welcome, unix_seconds: u64) -> io::Result<ReplayWriter<W>> {
        let header = Header {
            server_name: welcome.server_name.clone(),
            unix_seconds,
            first_tick: welcome.tick,
            round: welcome.round.clone(),
            aircraft: welcome.aircraft.clone(),
        };
        let mut bytes = blocks::preamble();
        blocks::append(&mut bytes, BlockKind::Header, 0, &stored_header::encode(&header)?)?;
        let roster = Roster::of(welcome);
        let mut writer = ReplayWriter { out, written_bytes: 0, header, roster, chunk: None };
        writer.write(&bytes)?;
        Ok(writer)
    }

    pub fn written_bytes(&self) -> u64 {
        self.written_bytes
    }

    /// How the match stands, for beginning another file that continues from `tick`.
    pub fn welcome(&self, tick: Tick) -> Welcome {
        let roster = &self.roster;
        Welcome {
            server_name: roster.server_name.clone(),
            seat: None,
            tick,
            aircraft: self.header.aircraft.clone(),
            round: self.header.round.clone(),
            outcome: roster.outcome.clone(),
            pilots: roster.pilots().cloned().collect(),
            team_scores: roster.team_scores,
            wave: roster.wave.clone(),
            objectives: roster.objectives.clone(),
        }
    }

    pub fn record(&mut self, Moment { events, frame }: Moment) -> io::Result<()> {
        let elapsed = (frame.tick - self.header.first_tick) as u32;
        let follows_last_frame = match &self.chunk {
            None => elapsed == 0,
            Some(chunk) => (chunk.end + 1..=chunk.end + MAX_GAP_TICKS).contains(&elapsed),
        };
        if !follows_last_frame || elapsed > MAX_TICKS {
            return Err(io::Error::other("a replay has no gaps, and lasts at most 30 days"));
        }
        if let Some(full) = self.chunk.take_if(|chunk| chunk.is_full_at(elapsed)) {
            self.write_chunk(&full)?;
        }
        let mut chunk = self.chunk.take().unwrap_or_else(|| self.open_chunk(elapsed));
        chunk.add_frame(elapsed, &frame);
        self.add_events(events, &mut chunk);
        self.chunk = Some(chunk);
        Ok(())
    }

    /// Writes the last chunk and marks the file complete. `events` are those since the last frame.
    pub fn finish(mut self, events: Vec<(Tick, Event)>) -> io::Result<W> {
        if let Some(mut chunk) = self.chunk.take() {
            self.add_events(events, &mut chunk);
            self.write_chunk(&chunk)?;
            let mut end_block = Vec::new();
            blocks::append(&mut end_block, BlockKind::End, chunk.end, &[])?;
            self.write(&end_block)?;
        }
        Ok(self.out)
    }

    fn open_chunk(&self, elapsed: u32) -> OpenChunk {
        let round = &self.header.round;
        let sky = [Event::TimeOfDay(round.time_of_day), Event::Weather(round.weather)];
        let recap = self.roster.recap().chain(sky).chain([Event::Units(round.units.clone())]);
        OpenChunk {
            start: elapsed,
            end: elapsed,
            events: StoredEvents::new(recap),
            codec: FrameCodec::default(),
            frame_bytes: Vec::new(),
        }
    }

    fn add_events(&mut self, events: Vec<(Tick, Event)>, chunk: &mut OpenChunk) {
        for (tick, event) in events {
            // A reader refuses an event that is later than its chunk's last frame.
            let elapsed = (tick - self.header.first_tick).clamp(0, chunk.end as i32) as u32;
            match &event {
                &Event::TimeOfDay(time) => self.header.round.time_of_day = time,
                &Event::Weather(forecast) => self.header.round.weather = forecast,
                Event::Units(units) => self.header.round.units.clone_from(units),
                _ => {}
            }
            self.roster.apply(event.clone());
            chunk.events.add(elapsed, event);
        }
    }

    fn write_chunk(&mut self, chunk: &OpenChunk) -> io::Result<()> {
        let mut bytes = Vec::new();
        blocks::append(&mut bytes, BlockKind::Events, chunk.start, &chunk.events.encode()?)?;
        blocks::append(&mut bytes, BlockKind::Frames, chunk.end, &chunk.frame_bytes)?;
        self.write(&bytes)
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)?;
        self.written_bytes += bytes.len() as u64;
        Ok(())
    }
}

/// The chunk that is being filled, in memory.
struct OpenChunk {
    /// The elapsed ticks of the first frame.
    start: u32,
    /// The elapsed ticks of the last frame so far.
    end: u32,
    events: StoredEvents,
    codec: FrameCodec,
    frame_bytes: Vec<u8>,
}

impl OpenChunk {
    /// Whether a frame at these elapsed ticks belongs in a new chunk.
    fn is_full_at(&self, elapsed: u32) -> bool {
        elapsed - self.start >= CHUNK_TICKS
            || self.frame_bytes.len() >= CHUNK_FRAME_BYTES
            || self.events.count() >= CHUNK_EVENTS
    }

    fn add_frame(&mut self, elapsed: u32, frame: &Frame) {
        let gap_ticks = elapsed - self.end;
        varint::write(gap_ticks.into(), &mut self.frame_bytes);
        self.codec.write(frame, &mut self.frame_bytes);
        self.end = elapsed;
    }
}
