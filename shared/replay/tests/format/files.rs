//! Helpers that record small replays in memory, edit their JSON, and play them.

use std::io::{Cursor, Read, Write};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use serde_json::Value;
use tallyho_replay::{FRAME_TICKS, Frame, Moment, Replay, ReplayError, ReplayWriter};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Arena;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::random::Seed;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::terms::{Contest, Objective, Scoring, Terms};
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::weather::Forecast;
use tallyho_sim::world::{TimeOfDay, World};

pub const FIRST_TICK: Tick = Tick(1000);
pub const HEADER_BLOCK: u8 = b'H';
pub const EVENTS_BLOCK: u8 = b'S';
const PREAMBLE_BYTES: usize = 16;
const BLOCK_HEAD_BYTES: usize = 13;

pub type InMemory<'a> = Replay<Cursor<&'a [u8]>>;

/// The terms of a mode that no release has.
pub fn race_terms() -> Terms {
    Terms {
        mode: "pylon-race".to_owned(),
        title: "Pylon race".to_owned(),
        about: "Fly round every pylon.".to_owned(),
        scoring: Scoring::Points,
        keeps_high_scores: true,
        ..Terms::plain(Contest::FreeForAll)
    }
}

/// A match with no pilots, objectives or limits.
pub fn welcome(terms: Terms) -> Welcome {
    let round = Round {
        number: 1,
        terms,
        landscape: Landscape::new(World::built_in().remove(0), Seed(1), 1.0),
        time_of_day: TimeOfDay::Noon,
        weather: Forecast::CLEAR,
        arena: Arena { radius_m: 2500.0, ceiling_m: 2000.0 },
        ends: None,
        score_limit: None,
        friendly_fire: false,
        units: Vec::new(),
    };
    Welcome {
        server_name: "Duxford".to_owned(),
        seat: None,
        tick: FIRST_TICK,
        aircraft: vec![AircraftType::built_in().remove(0)],
        round,
        outcome: None,
        pilots: Vec::new(),
        team_scores: [0; 2],
        wave: None,
        objectives: Vec::new(),
    }
}

/// Records ten seconds, which is four chunks. `script` is given the ticks since the start and an
/// empty frame to fill, and returns the events of that frame.
pub fn record(welcome: &Welcome, script: impl Fn(i32, &mut Frame) -> Vec<Event>) -> Vec<u8> {
    let mut writer = ReplayWriter::begin(Vec::new(), welcome, 0).unwrap();
    for elapsed in (0..=ticks(10.0)).step_by(FRAME_TICKS as usize) {
        let tick = FIRST_TICK + elapsed;
        let mut frame = Frame { tick, ..Frame::default() };
        let events = script(elapsed, &mut frame).into_iter().map(|event| (tick, event)).collect();
        writer.record(Moment { events, frame }).unwrap();
    }
    writer.finish(Vec::new()).unwrap()
}

pub fn record_empty_sky(welcome: &Welcome) -> Vec<u8> {
    record(welcome, |_, _| Vec::new())
}

pub fn open(file: &[u8]) -> Result<InMemory<'_>, ReplayError> {
    Replay::open(Cursor::new(file))
}

/// Every moment from the current position to the end.
pub fn play(replay: &mut InMemory) -> Vec<Moment> {
    std::iter::from_fn(|| replay.next_moment().unwrap()).collect()
}

/// The objectives that a viewer sees after seeking to `elapsed` ticks.
pub fn objectives_at(replay: &mut InMemory, elapsed: i32) -> Vec<Objective> {
    let goal = replay.header().first_tick + elapsed;
    let mut roster = Roster::default();
    replay.seek(elapsed).unwrap().into_iter().for_each(|event| roster.apply(event));
    while let Some(Moment { events, frame }) = replay.next_moment().unwrap() {
        if frame.tick.is_after(goal) {
            break;
        }
        events.into_iter().for_each(|(_, event)| roster.apply(event));
    }
    roster.objectives
}

/// A copy of the file in which `edit` has changed the JSON of every block with this letter.
pub fn edit_json(file: &[u8], letter: u8, mut edit: impl FnMut(&mut Value)) -> Vec<u8> {
    let (preamble, mut rest) = file.split_at(PREAMBLE_BYTES);
    let mut edited = preamble.to_vec();
    while !rest.is_empty() {
        let body_bytes = u32::from_le_bytes(rest[5..9].try_into().unwrap()) as usize;
        let block = rest.split_off(..BLOCK_HEAD_BYTES + body_bytes).unwrap();
        if block[0] != letter {
            edited.extend(block);
            continue;
        }
        let mut text = Vec::new();
        GzDecoder::new(&block[BLOCK_HEAD_BYTES..]).read_to_end(&mut text).unwrap();
        let mut json = serde_json::from_slice(&text).unwrap();
        edit(&mut json);
        edited.extend(with_body(block, json.to_string().as_bytes()));
    }
    edited
}

/// A block with the letter and time of `block`, and another body.
fn with_body(block: &[u8], body: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(body).unwrap();
    let compressed = encoder.finish().unwrap();
    let head = [&block[..5], &(compressed.len() as u32).to_le_bytes()].concat();
    let mut crc = Crc::new();
    crc.update(&head);
    [&head[..], &crc.sum().to_le_bytes(), &compressed].concat()
}
