//! Reads a replay. Opening it reads only the header and each block's head. After that, one chunk is
//! in memory at a time.

use std::io::{Read, Seek};

use tallyho_sim::events::Event;
use tallyho_sim::tick::Tick;

use crate::chunk_decoder::ChunkDecoder;
use crate::chunk_index::{BlockScanner, Chunk, End};
use crate::error::ReplayError;
use crate::header::Header;
use crate::legacy_modes::InferredObjectives;
use crate::moment::Moment;
use crate::stored_events::ChunkEvents;
use crate::stored_header::ChunkFormat;
use crate::summary::{Summary, SummaryBuilder};
use crate::{blocks, stored_header};

pub struct Replay<R> {
    source: R,
    header: Header,
    format: ChunkFormat,
    /// Never empty.
    chunks: Vec<Chunk>,
    end: End,
    /// The chunk that is being played, until its last frame has been returned.
    decoder: Option<ChunkDecoder>,
    /// The index of the chunk to play after that.
    next_chunk: usize,
}

impl<R: Read + Seek> Replay<R> {
    /// A file that is cut short or damaged opens with the whole chunks before that point.
    pub fn open(mut source: R) -> Result<Replay<R>, ReplayError> {
        blocks::check_preamble(&mut source)?;
        let mut scanner = BlockScanner::new(&mut source)?;
        let (header, format) = stored_header::decode(&scanner.read_header()?)?;
        let (chunks, end) = scanner.find_chunks()?;
        if chunks.is_empty() {
            return Err(match end {
                End::Truncated => ReplayError::Empty,
                End::Complete | End::Damaged => ReplayError::DamagedHeader,
            });
        }
        Ok(Replay { source, header, format, chunks, end, decoder: None, next_chunk: 0 })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The length of the replay, from the first frame to the last.
    pub fn ticks(&self) -> i32 {
        self.chunks.last().map_or(0, |chunk| chunk.end() as i32)
    }

    /// As far as the blocks' heads show. Damage inside a body is found only when that is read.
    pub fn end(&self) -> End {
        self.end
    }

    /// Goes to the start of the chunk that holds these elapsed ticks. Returns the chunk's recap: the
    /// events that bring an empty match to where it stood then.
    pub fn seek(&mut self, ticks: i32) -> Result<Vec<Event>, ReplayError> {
        let started = self.chunks.partition_point(|chunk| chunk.start() as i32 <= ticks);
        self.load_chunk(started.saturating_sub(1))
    }

    /// `None` after the last moment.
    pub fn next_moment(&mut self) -> Result<Option<Moment>, ReplayError> {
        if self.decoder.is_none() && self.next_chunk < self.chunks.len() {
            self.load_chunk(self.next_chunk)?;
        }
        let Some(mut decoder) = self.decoder.take() else {
            return match self.end {
                End::Damaged => Err(ReplayError::Damaged(self.ticks())),
                End::Complete | End::Truncated => Ok(None),
            };
        };
        let Some(moment) = decoder.next_moment(&self.header, &self.format) else {
            return Err(ReplayError::Damaged(decoder.elapsed() as i32));
        };
        if decoder.has_more() {
            self.decoder = Some(decoder);
        }
        Ok(Some(moment))
    }

    /// Visits the stored events in order, and skips any chunk that cannot be read. The playback
    /// position does not move.
    pub fn for_each_event(&mut self, mut visit: impl FnMut(Tick, Event)) {
        for index in 0..self.chunks.len() {
            let Ok(ChunkEvents { events, .. }) = self.read_events(index) else { continue };
            for (tick, event) in events {
                visit(tick, event);
            }
        }
    }

    /// Stops without an error at the first damaged events. Playing the file reports the damage.
    pub fn summary(&mut self) -> Result<Summary, ReplayError> {
        let mut builder = SummaryBuilder::default();
        for index in 0..self.chunks.len() {
            let ChunkEvents { recap, events } = match self.read_events(index) {
                Err(ReplayError::Damaged(_)) => break,
                other => other?,
            };
            // Later recaps only repeat what has been counted.
            if index == 0 {
                recap.into_iter().for_each(|event| builder.add(event, 0));
            }
            for (tick, event) in events {
                builder.add(event, tick - self.header.first_tick);
            }
        }
        Ok(builder.finish())
    }

    /// Makes a chunk the one that is being played, and returns its recap.
    fn load_chunk(&mut self, index: usize) -> Result<Vec<Event>, ReplayError> {
        let chunk = self.chunks[index];
        let ChunkEvents { recap, events } = self.read_events(index)?;
        let frame_bytes = chunk.frames.read_body(&mut self.source)?.ok_or(damaged(&chunk))?;
        let inferred = self.format.lacks_objectives.then(|| InferredObjectives::after(&recap));
        self.decoder = Some(ChunkDecoder::new(&chunk, events, frame_bytes, inferred));
        self.next_chunk = index + 1;
        Ok(recap)
    }

    fn read_events(&mut self, index: usize) -> Result<ChunkEvents, ReplayError> {
        let chunk = &self.chunks[index];
        let json = chunk.events.read_body(&mut self.source)?.ok_or(damaged(chunk))?;
        ChunkEvents::decode(&json, self.header.first_tick, chunk.end()).ok_or(damaged(chunk))
    }
}

fn damaged(chunk: &Chunk) -> ReplayError {
    ReplayError::Damaged(chunk.start() as i32)
}
