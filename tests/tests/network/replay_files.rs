//! The reader of replays against files that are cut, damaged or hostile. The blocks are taken apart
//! and put together here from what `docs/replays.md` says, and not by the recorder's own code.

use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tallyho_client_core::director::{Director, Schedule};
use tallyho_client_core::playback::Playback;
use tallyho_replay::{End, Replay, ReplayError};
use tallyho_server::simulate::simulate;
use tallyho_sim::tick::ticks;
use tallyho_tests::settings;

const PREAMBLE_BYTES: usize = 16;

pub fn simulated(flags: &str, bots: &str, seconds: u32) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    simulate(settings(flags).rules, &bots.parse().unwrap(), seconds, Some(file.path()), || ())
        .unwrap();
    std::fs::read(file.path()).unwrap()
}

static FILE: LazyLock<Vec<u8>> =
    LazyLock::new(|| simulated("--mode bases --arena-km 1", "ace:4", 10));

#[derive(Clone)]
struct Block {
    sort: u8,
    ticks: u32,
    body: Vec<u8>,
    /// Where it ends in the file.
    end: usize,
}

fn blocks(file: &[u8]) -> Vec<Block> {
    let (mut at, mut all) = (PREAMBLE_BYTES, Vec::new());
    while at < file.len() {
        let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap());
        let (end, mut body) = (at + 13 + word(at + 5) as usize, Vec::new());
        flate2::read::GzDecoder::new(&file[at + 13..end]).read_to_end(&mut body).unwrap();
        all.push(Block { sort: file[at], ticks: word(at + 1), body, end });
        at = end;
    }
    all
}

/// Every checksum is right, whatever the blocks hold.
fn file_of(blocks: &[Block]) -> Vec<u8> {
    let mut file = FILE[..PREAMBLE_BYTES].to_vec();
    for Block { sort, ticks, body, .. } in blocks {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(body).unwrap();
        let (packed, mut crc) = (packed.finish().unwrap(), flate2::Crc::new());
        let head =
            [&[*sort][..], &ticks.to_le_bytes(), &(packed.len() as u32).to_le_bytes()].concat();
        crc.update(&head);
        file.extend([&head[..], &crc.sum().to_le_bytes(), &packed].concat());
    }
    file
}

/// Every moment that can be read, and how that ended.
fn read(file: &[u8]) -> (Vec<String>, Result<End, ReplayError>) {
    let mut moments = Vec::new();
    let end = Replay::open(Cursor::new(file)).and_then(|mut replay| {
        while let Some(moment) = replay.next_moment()? {
            let places = moment.frame.aircraft.iter().map(|one| one.state.flight.position);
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
    fn a_file_that_is_cut_anywhere_plays_its_whole_reels_and_is_called_incomplete(at: Index) {
        let length = at.index(FILE.len());
        let reels = blocks(&FILE).iter().filter(|block| block.sort == b'M' && block.end <= length).count();
        let (moments, end) = read(&FILE[..length]);
        prop_assert_eq!(&moments[..], &MOMENTS[..(60 * reels).min(MOMENTS.len())]);
        let is_told = if reels == 0 { matches!(end, Err(ReplayError::Empty)) } else { matches!(end, Ok(End::CutShort)) };
        prop_assert!(is_told);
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
    fn nonsense_under_right_checksums_is_refused_or_can_be_played(
        changes in prop::collection::vec((any::<Index>(), any::<Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]), 1..4),
        moved in prop::option::weighted(0.2, (any::<Index>(), prop_oneof![0..700u32, any::<u32>()])),
        seek in -100..800,
    ) {
        let mut parts = blocks(&FILE);
        for (block, at, byte) in changes {
            let last = parts.len() - 1;
            *at.get_mut(&mut block.get_mut(&mut parts[..last]).body) = byte;
        }
        moved.into_iter().for_each(|(block, ticks)| block.get_mut(&mut parts).ticks = ticks);
        let Ok(mut replay) = Replay::open(Cursor::new(file_of(&parts))) else { return Ok(()) };
        let schedule = Schedule::new(&replay.summary().unwrap().kills, replay.header().first_tick);
        let (mut playback, mut director) = (Playback::new(replay), Director::default());
        playback.seek(seek);
        while !playback.is_over() {
            playback.advance(0.25);
            let view = playback.view();
            director.direct_replay(&view, &schedule);
            for drawn in &view.aircraft {
                let flight = drawn.after(0.01).flight;
                prop_assert!(flight.position.is_finite() && flight.attitude.is_normalized());
                prop_assert!(drawn.kind < view.level.aircraft.len());
            }
            prop_assert!(view.objects.iter().all(|object| object.position.is_finite()));
        }
    }

    #[test]
    fn other_files_are_called_foreign(bytes in prop::collection::vec(any::<u8>(), 2..200)) {
        prop_assert!(matches!(read(&bytes).1, Err(ReplayError::Foreign)));
    }
}

#[test]
fn the_layout_is_as_it_is_documented() {
    let parts = blocks(&FILE);
    assert_eq!(&FILE[..PREAMBLE_BYTES], b"\x89TALLYHO\r\n\x1a\n\x02\0\0\0");
    assert_eq!(Vec::from_iter(parts.iter().map(|block| block.sort)), b"HSMSMSMSME");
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
        // Spaces after JSON, or after a reel's last frame, do no other harm.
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
fn a_newer_terrain_or_aircraft_is_told_as_that_and_not_as_damage() {
    for (old, new, what) in [
        ("\"generator_version\":1", "\"generator_version\":2", "terrain"),
        ("[\"version = 1", "[\"version = 2", "aircraft"),
    ] {
        let mut parts = blocks(&FILE);
        parts[0].body = String::from_utf8(parts[0].body.clone()).unwrap().replace(old, new).into();
        let words = read(&file_of(&parts)).1.unwrap_err().to_string();
        assert_eq!(
            words,
            format!("has {what} version 2, and this release reads up to version 1; update Tallyho")
        );
    }
}

#[test]
fn a_seek_past_damage_plays_on() {
    let mut file = FILE.clone();
    file[blocks(&FILE)[2].end + 40] ^= 1;
    let mut playback = Playback::new(Replay::open(Cursor::new(file)).unwrap());
    playback.advance(60.0);
    assert!(matches!((playback.ticks(), playback.flaw()), (177, Some(ReplayError::Damaged(180)))));
    // The first is too soon after the damage for a run-up.
    for seconds in [6.5, 8.0] {
        playback.seek(ticks(seconds));
        assert_eq!(playback.ticks(), ticks(seconds));
        playback.advance(60.0);
        assert!(matches!((playback.ticks(), playback.flaw()), (600, None)));
    }
}

struct Metered<'a>(Cursor<&'a [u8]>, &'a std::cell::Cell<usize>);

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|count| self.1.set(self.1.get() + count))
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> std::io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn ten_minutes_of_sixteen_aircraft_fit_3_mb_and_a_seek_reads_little_of_that() {
    let (file, read_bytes) = (simulated("--mode ffa", "ace:16", 600), std::cell::Cell::new(0));
    println!("{} bytes", file.len());
    assert!(file.len() <= 3_000_000);
    let mut playback =
        Playback::new(Replay::open(Metered(Cursor::new(&file), &read_bytes)).unwrap());
    playback.seek(ticks(451.0));
    assert_eq!(playback.ticks(), ticks(451.0));
    assert!(read_bytes.get() < file.len() / 40, "{read_bytes:?}");
}
