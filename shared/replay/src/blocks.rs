//! The outer layer: a signature, and then blocks that are each compressed and checked alone.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

/// The line ending and the high bit show up a file that was copied as text.
pub(super) const SIGNATURE: &[u8; 12] = b"\x89TALLYHO\r\n\x1a\n";
pub(super) const HEAD_BYTES: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Header = b'H' as isize,
    Story = b'S' as isize,
    Motion = b'M' as isize,
    End = b'E' as isize,
}

impl Sort {
    /// The most that a body inflates to. With one block of each sort held at a time, this bounds
    /// a reader's memory.
    pub const fn max_bytes(self) -> usize {
        match self {
            Sort::Header => 2 << 20,
            Sort::Story => 1 << 20,
            Sort::Motion => 4 << 20,
            Sort::End => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Head {
    pub sort: Sort,
    /// Since the recording began: a reel's first frame for a story, and its last for motion.
    pub ticks: u32,
    pub body_bytes: u32,
}

impl Head {
    pub fn parse(bytes: &[u8; HEAD_BYTES]) -> Option<Head> {
        let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|index| bytes[at + index]));
        let sorts = [Sort::Header, Sort::Story, Sort::Motion, Sort::End];
        let sort = sorts.into_iter().find(|&sort| sort as u8 == bytes[0])?;
        (word(9) == crc(&bytes[..9])).then(|| Head { sort, ticks: word(1), body_bytes: word(5) })
    }

    /// Reads the body that follows. `None` if it is damaged or over the limit.
    pub fn inflate(&self, source: impl Read) -> io::Result<Option<Vec<u8>>> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        let (mut body, limit) = (Vec::new(), self.sort.max_bytes());
        let inflating = GzDecoder::new(source.take(self.body_bytes.into()));
        match inflating.take(limit as u64 + 1).read_to_end(&mut body) {
            Ok(length) => Ok((length <= limit).then_some(body)),
            Err(error) if matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}

/// Adds a whole block to `out`.
pub(super) fn append(out: &mut Vec<u8>, sort: Sort, ticks: u32, body: &[u8]) -> io::Result<()> {
    if body.len() > sort.max_bytes() {
        return Err(io::Error::other("more happened at once than a replay can hold"));
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::new(3));
    packed.write_all(body)?;
    let packed = packed.finish()?;
    let head =
        [&[sort as u8][..], &ticks.to_le_bytes(), &(packed.len() as u32).to_le_bytes()].concat();
    out.extend([&head[..], &crc(&head).to_le_bytes(), &packed].concat());
    Ok(())
}

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
