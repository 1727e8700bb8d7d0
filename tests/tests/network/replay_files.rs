//! The replay reader against truncated, damaged and hostile files. Blocks are parsed and rebuilt
//! here from the description in `docs/replays.md`, independently of the writer's code.

use std::cell::Cell;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tallyho_client_core::director::{Director, Schedule};
use tallyho_client_core::playback::Playback;
use tallyho_replay::{End, Replay, ReplayError};
use tallyho_sim::tick::ticks;
use tallyho_tests::simulated_replay;

const PREAMBLE_BYTES: usize = 16;
/// A block starts with its kind (1 byte), its ticks (4), its body's length (4) and a checksum (4).
const BLOCK_HEAD_BYTES: usize = 13;

static FILE: LazyLock<Vec<u8>> =
    LazyLock::new(|| simulated_replay("--mode bases --arena-km 1", "ace:4", 10));

#[derive(Clone)]
struct Block {
    kind: u8,
    ticks: u32,
    body: Vec<u8>,
    /// Where it ends in the file.
    end: usize,
}

fn blocks(file: &[u8]) -> Vec<Block> {
    let mut at = PREAMBLE_BYTES;
    let mut all = Vec::new();
    while at < file.len() {
        let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap());
        let end = at + BLOCK_HEAD_BYTES + word(at + 5) as usize;
        let mut body = Vec::new();
        flate2::read::GzDecoder::new(&file[at + BLOCK_HEAD_BYTES..end])
            .read_to_end(&mut body)
            .unwrap();
        all.push(Block { kind: file[at], ticks: word(at + 1), body, end });
        at = end;
    }
    all
}

/// Builds a file with correct checksums, whatever the blocks hold.
fn file_of(blocks: &[Block]) -> Vec<u8> {
    let mut file = FILE[..PREAMBLE_BYTES].to_vec();
    for Block { kind, ticks, body, .. } in blocks {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(body).unwrap();
        let packed = packed.finish().unwrap();
        let mut crc = flate2::Crc::new();
        let head =
            [&[*kind][..], &ticks.to_le_bytes(), &(packed.len() as u32).to_le_bytes()].concat();
        crc.update(&head);
        file.extend([&head[..], &crc.sum().to_le_bytes(), &packed].concat());
    }
    file
}

/// A description of every moment that can be read, and how the reading ended.
fn read(file: &[u8]) -> (Vec<String>, Result<End, ReplayError>) {
    let mut moments = Vec::new();
    let end = Replay::open(Cursor::new(file)).and_then(|mut replay| {
        while let Some(moment) = replay.next_moment()? {
            let places =
                moment.frame.aircraft.iter().map(|aircraft| aircraft.state.flight.position);
            moments.push(format!("{:?} {:?}", moment.events, Vec::from_iter(places)));
        }
        Ok(replay.end())
    });
    (moments, end)
}

static MOMENTS: LazyLock<Vec<String>> = LazyLock::new(|| read(&FILE).0);

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_truncated_file_plays_its_whole_blocks_and_is_reported_incomplete(at: Index) {
        let length = at.index(FILE.len());
        let holds_whole_moments = |block: &&Block| block.kind == b'M' && block.end <= length;
        let whole_blocks = blocks(&FILE).iter().filter(holds_whole_moments).count();
        let (moments, end) = read(&FILE[..length]);
        prop_assert_eq!(&moments[..], &MOMENTS[..(60 * whole_blocks).min(MOMENTS.len())]);
        let is_reported = if whole_blocks == 0 {
            matches!(end, Err(ReplayError::Empty))
        } else {
            matches!(end, Ok(End::Truncated))
        };
        prop_assert!(is_reported);
    }

    #[test]
    fn a_flipped_bit_never_changes_what_is_played(at: Index, bit in 0..8u8) {
        let mut file = FILE.clone();
        *at.get_mut(&mut file) ^= 1u8 << bit;
        let (moments, end) = read(&file);
        prop_assert!(MOMENTS.starts_with(&moments));
        prop_assert!(end.is_err() || moments.len() == MOMENTS.len());
    }

    #[test]
    fn corrupt_data_with_correct_checksums_is_refused_or_playable(
        changes in prop::collection::vec(
            (any::<Index>(), any::<Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]),
            1..4,
        ),
        moved in prop::option::weighted(
            0.2,
            (any::<Index>(), prop_oneof![0..700u32, any::<u32>()]),
        ),
        seek in -100..800,
    ) {
        let mut parts = blocks(&FILE);
        for (block, at, byte) in changes {
            let last = parts.len() - 1;
            *at.get_mut(&mut block.get_mut(&mut parts[..last]).body) = byte;
        }
        if let Some((block, ticks)) = moved {
            block.get_mut(&mut parts).ticks = ticks;
        }
        let Ok(mut replay) = Replay::open(Cursor::new(file_of(&parts))) else { return Ok(()) };
        let schedule = Schedule::new(&replay.summary().unwrap().kills, replay.header().first_tick);
        let mut playback = Playback::new(replay);
        let mut director = Director::default();
        playback.seek(seek);
        while !playback.is_over() {
            playback.advance(0.25);
            let view = playback.view();
            director.direct_replay(&view, &schedule);
            for aircraft in &view.aircraft {
                let flight = aircraft.after(0.01).flight;
                prop_assert!(flight.position.is_finite() && flight.attitude.is_normalized());
                prop_assert!(aircraft.kind < view.level.aircraft.len());
            }
            prop_assert!(view.objects.iter().all(|object| object.position.is_finite()));
        }
    }

    #[test]
    fn other_files_are_reported_as_not_being_replays(
        bytes in prop::collection::vec(any::<u8>(), 2..200),
    ) {
        prop_assert!(matches!(read(&bytes).1, Err(ReplayError::NotAReplay)));
    }
}

#[test]
fn the_layout_is_as_it_is_documented() {
    let parts = blocks(&FILE);
    assert_eq!(&FILE[..PREAMBLE_BYTES], b"\x89TALLYHO\r\n\x1a\n\x02\0\0\0");
    assert_eq!(Vec::from_iter(parts.iter().map(|block| block.kind)), b"HSMSMSMSME");
    assert_eq!(
        Vec::from_iter(parts.iter().map(|block| block.ticks)),
        [0, 0, 177, 180, 357, 360, 537, 540, 600, 600]
    );
    let (moments, end) = read(&file_of(&parts));
    assert_eq!((moments.len(), end.unwrap()), (201, End::Complete));
    assert_eq!(moments, *MOMENTS);
}

#[test]
fn a_small_block_that_inflates_beyond_its_limit_is_refused() {
    for (index, limit) in [(0, 2 << 20), (1, 1 << 20), (2, 4 << 20)] {
        // Spaces after JSON, or after a block's last frame, are otherwise harmless.
        let padded = |length| {
            let mut parts = blocks(&FILE);
            parts[index].body.resize(length, b' ');
            read(&file_of(&parts)).1
        };
        assert!(padded(limit).is_ok());
        assert!(matches!(
            padded(limit + 1),
            Err(ReplayError::Damaged(0) | ReplayError::DamagedHeader)
        ));
    }
}

#[test]
fn a_claim_of_countless_aircraft_or_of_endless_time_is_refused() {
    let mut parts = blocks(&FILE);
    parts[2].body = [&[0][..], &[0xff; 9], &[1]].concat();
    assert!(matches!(read(&file_of(&parts)).1, Err(ReplayError::Damaged(0))));
    parts[2].ticks = u32::MAX;
    assert!(matches!(read(&file_of(&parts)).1, Err(ReplayError::DamagedHeader)));
}

#[test]
fn a_newer_terrain_or_aircraft_version_is_not_reported_as_damage() {
    for (old, new, what, newest) in [
        ("\"generator_version\":2", "\"generator_version\":3", "terrain", 2),
        ("[\"version = 1", "[\"version = 2", "aircraft", 1),
    ] {
        let mut parts = blocks(&FILE);
        parts[0].body = String::from_utf8(parts[0].body.clone()).unwrap().replace(old, new).into();
        let message = read(&file_of(&parts)).1.unwrap_err().to_string();
        assert_eq!(
            message,
            format!(
                "has {what} version {}, and this release reads up to version {newest}; update Tallyho",
                newest + 1
            )
        );
    }
}

#[test]
fn a_seek_past_damage_plays_on() {
    let mut file = FILE.clone();
    file[blocks(&FILE)[2].end + 40] ^= 1;
    let mut playback = Playback::new(Replay::open(Cursor::new(file)).unwrap());
    playback.advance(60.0);
    assert!(matches!((playback.ticks(), playback.error()), (177, Some(ReplayError::Damaged(180)))));
    // A seek replays a little before its target, but at 6.5 s that would reach the damage.
    for seconds in [6.5, 8.0] {
        playback.seek(ticks(seconds));
        assert_eq!(playback.ticks(), ticks(seconds));
        playback.advance(60.0);
        assert!(matches!((playback.ticks(), playback.error()), (600, None)));
    }
}

struct CountingReader<'a> {
    file: Cursor<&'a [u8]>,
    bytes_read: &'a Cell<usize>,
}

impl Read for CountingReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.file.read(buffer).inspect(|count| self.bytes_read.set(self.bytes_read.get() + count))
    }
}

impl Seek for CountingReader<'_> {
    fn seek(&mut self, to: SeekFrom) -> std::io::Result<u64> {
        self.file.seek(to)
    }
}

#[test]
fn ten_minutes_of_sixteen_aircraft_fit_3_mb_and_a_seek_reads_little_of_that() {
    let file = simulated_replay("--mode ffa", "ace:16", 600);
    let read_bytes = Cell::new(0);
    println!("{} bytes", file.len());
    assert!(file.len() <= 3_000_000);
    let reader = CountingReader { file: Cursor::new(&file), bytes_read: &read_bytes };
    let mut playback = Playback::new(Replay::open(reader).unwrap());
    playback.seek(ticks(451.0));
    assert_eq!(playback.ticks(), ticks(451.0));
    assert!(read_bytes.get() < file.len() / 40, "{read_bytes:?}");
}
