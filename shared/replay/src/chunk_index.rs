//! Finds a file's header and chunks by stepping from one block's head to the next. No chunk's body
//! is read.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::RangeInclusive;

use tallyho_sim::tick::ticks;

use crate::blocks::{Block, BlockKind, HEAD_BYTES, PREAMBLE_BYTES};
use crate::error::ReplayError;
use crate::timing::{MAX_GAP_TICKS, MAX_TICKS};

/// A longer chunk counts as damage, so that a seek is quick in any file that is accepted.
const MAX_CHUNK_TICKS: u32 = ticks(10.0) as u32;

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Complete,
    /// The file is still being written, its server was killed, or it was not copied whole.
    Truncated,
    Damaged,
}

/// The two blocks that hold a few seconds of the recording.
#[derive(Clone, Copy)]
pub(crate) struct Chunk {
    pub events: Block,
    pub frames: Block,
}

impl Chunk {
    /// The elapsed ticks of the first frame.
    pub fn start(&self) -> u32 {
        self.events.ticks
    }

    /// The elapsed ticks of the last frame.
    pub fn end(&self) -> u32 {
        self.frames.ticks
    }

    fn has_valid_length(&self) -> bool {
        let latest_end = MAX_TICKS.min(self.start() + MAX_CHUNK_TICKS);
        (self.start()..=latest_end).contains(&self.end())
    }
}

pub(crate) struct BlockScanner<'a, R> {
    source: &'a mut R,
    /// Where the next block begins.
    offset: u64,
    file_bytes: u64,
}

/// What the scanner finds where it expects a block.
enum Scanned {
    Block(Block),
    Stopped(End),
}

impl<'a, R: Read + Seek> BlockScanner<'a, R> {
    /// Starts at the first block.
    pub fn new(source: &'a mut R) -> io::Result<Self> {
        let file_bytes = source.seek(SeekFrom::End(0))?;
        Ok(BlockScanner { source, offset: PREAMBLE_BYTES as u64, file_bytes })
    }

    /// Reads the body of the first block, which must be the header.
    pub fn read_header(&mut self) -> Result<Vec<u8>, ReplayError> {
        match self.next_block()? {
            Scanned::Block(block) if block.kind == BlockKind::Header => {
                block.read_body(self.source)?.ok_or(ReplayError::DamagedHeader)
            }
            Scanned::Stopped(End::Truncated) => Err(ReplayError::Empty),
            _ => Err(ReplayError::DamagedHeader),
        }
    }

    /// Lists the whole chunks that follow the header, up to the end of the file or the first block
    /// that is damaged or out of order.
    pub fn find_chunks(mut self) -> io::Result<(Vec<Chunk>, End)> {
        let mut chunks = Vec::new();
        let end = loop {
            let events = match self.next_block()? {
                Scanned::Block(block) => block,
                Scanned::Stopped(end) => break end,
            };
            match events.kind {
                BlockKind::Events if valid_starts(chunks.last()).contains(&events.ticks) => {}
                BlockKind::End => break End::Complete,
                _ => break End::Damaged,
            }
            let frames = match self.next_block()? {
                Scanned::Block(block) => block,
                Scanned::Stopped(end) => break end,
            };
            let chunk = Chunk { events, frames };
            if frames.kind != BlockKind::Frames || !chunk.has_valid_length() {
                break End::Damaged;
            }
            chunks.push(chunk);
        };
        Ok((chunks, end))
    }

    fn next_block(&mut self) -> io::Result<Scanned> {
        let body_offset = self.offset + HEAD_BYTES as u64;
        if body_offset > self.file_bytes {
            return Ok(Scanned::Stopped(End::Truncated));
        }
        let mut head = [0; HEAD_BYTES];
        self.source.seek(SeekFrom::Start(self.offset))?;
        self.source.read_exact(&mut head)?;
        let Some(block) = Block::parse(&head, body_offset) else {
            return Ok(Scanned::Stopped(End::Damaged));
        };
        self.offset = block.end_offset();
        if self.offset > self.file_bytes {
            return Ok(Scanned::Stopped(End::Truncated));
        }
        Ok(Scanned::Block(block))
    }
}

/// The elapsed ticks at which the chunk after `previous` may start.
fn valid_starts(previous: Option<&Chunk>) -> RangeInclusive<u32> {
    match previous {
        None => 0..=0,
        Some(chunk) => chunk.end() + 1..=chunk.end() + MAX_GAP_TICKS,
    }
}
