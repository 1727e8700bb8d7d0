//! The container format: a signature and a version, and then blocks. Each block has a checksummed
//! head and a gzip body, so it can be checked and decompressed alone.

use std::io::{self, Read, Seek, SeekFrom, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::error::{ReplayError, check_version};

/// As in PNG, the high bit and the line endings reveal a file that was copied as text.
const SIGNATURE: &[u8; 12] = b"\x89TALLYHO\r\n\x1a\n";
/// The format that this release writes, and the newest that it reads. One reader serves every
/// version, because an older file only lacks things, which `legacy_modes` supplies where needed.
const VERSION: u32 = 2;
/// The signature and the version.
pub(crate) const PREAMBLE_BYTES: usize = SIGNATURE.len() + 4;

// A block's head is its kind's letter, and then these three little-endian words.
const TICKS_AT: usize = 1;
const LENGTH_AT: usize = 5;
const CRC_AT: usize = 9;
pub(crate) const HEAD_BYTES: usize = 13;

const GZIP_LEVEL: u32 = 3;

pub(crate) fn preamble() -> Vec<u8> {
    [&SIGNATURE[..], &VERSION.to_le_bytes()].concat()
}

/// Reads the preamble, and checks that it is that of a replay which this release can read.
pub(crate) fn check_preamble(source: impl Read) -> Result<(), ReplayError> {
    let mut bytes = Vec::new();
    source.take(PREAMBLE_BYTES as u64).read_to_end(&mut bytes)?;
    // A file that ends inside the signature is a replay that is cut short, if it matches that far.
    if !SIGNATURE.iter().zip(&bytes).all(|(wanted, found)| wanted == found) {
        return Err(ReplayError::NotAReplay);
    }
    if bytes.len() < PREAMBLE_BYTES {
        return Err(ReplayError::Empty);
    }
    check_version("format", word_at(&bytes, SIGNATURE.len()), VERSION)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum BlockKind {
    Header = b'H',
    Events = b'S',
    Frames = b'M',
    End = b'E',
}

impl BlockKind {
    const ALL: [BlockKind; 4] =
        [BlockKind::Header, BlockKind::Events, BlockKind::Frames, BlockKind::End];

    /// The most that a body may decompress to. A reader holds one block of each kind at a time, so
    /// this bounds its memory.
    pub const fn max_body_bytes(self) -> usize {
        match self {
            BlockKind::Header => 2 << 20,
            BlockKind::Events => 1 << 20,
            BlockKind::Frames => 4 << 20,
            BlockKind::End => 0,
        }
    }
}

/// What a block's head says, and where in the file its body lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub kind: BlockKind,
    /// The elapsed ticks of the chunk's first frame for `Events`, and of its last for `Frames`.
    pub ticks: u32,
    body_offset: u64,
    compressed_bytes: u32,
}

impl Block {
    /// `None` if the head is damaged.
    pub fn parse(head: &[u8; HEAD_BYTES], body_offset: u64) -> Option<Block> {
        let kind = BlockKind::ALL.into_iter().find(|&kind| kind as u8 == head[0])?;
        if word_at(head, CRC_AT) != crc32(&head[..CRC_AT]) {
            return None;
        }
        let ticks = word_at(head, TICKS_AT);
        let compressed_bytes = word_at(head, LENGTH_AT);
        Some(Block { kind, ticks, body_offset, compressed_bytes })
    }

    /// Where the next block begins.
    pub fn end_offset(&self) -> u64 {
        self.body_offset + u64::from(self.compressed_bytes)
    }

    /// The decompressed body. `None` if it is damaged or over the limit.
    pub fn read_body(&self, source: &mut (impl Read + Seek)) -> io::Result<Option<Vec<u8>>> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        source.seek(SeekFrom::Start(self.body_offset))?;
        let decoder = GzDecoder::new(source.take(self.compressed_bytes.into()));
        let limit = self.kind.max_body_bytes();
        let mut body = Vec::new();
        match decoder.take(limit as u64 + 1).read_to_end(&mut body) {
            Ok(length) => Ok((length <= limit).then_some(body)),
            Err(error) if matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}

/// Adds a whole block to `out`.
pub(crate) fn append(
    out: &mut Vec<u8>,
    kind: BlockKind,
    ticks: u32,
    body: &[u8],
) -> io::Result<()> {
    if body.len() > kind.max_body_bytes() {
        return Err(io::Error::other("more happened at once than a replay can hold"));
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(GZIP_LEVEL));
    encoder.write_all(body)?;
    let compressed = encoder.finish()?;

    let head_start = out.len();
    out.push(kind as u8);
    out.extend(ticks.to_le_bytes());
    out.extend((compressed.len() as u32).to_le_bytes());
    let crc = crc32(&out[head_start..]);
    out.extend(crc.to_le_bytes());
    out.extend(compressed);
    Ok(())
}

fn word_at(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|index| bytes[at + index]))
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
