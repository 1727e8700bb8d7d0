//! Seeking to a tick of a replay gives the same view as playing up to that tick.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use tallyho_client_core::playback::Playback;
use tallyho_client_core::view::View;
use tallyho_replay::{Replay, ReplayWriter};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::objects::Object;
use tallyho_sim::random::Random;
use tallyho_sim::round::Winner;
use tallyho_sim::tick::{TICK_SECONDS, ticks};
use tallyho_sim::weather::{Forecast, Weather};
use tallyho_sim::world::TimeOfDay;
use tallyho_tests::simulated_replay;

type MemoryPlayback = Playback<Cursor<Vec<u8>>>;

fn open(file: Vec<u8>) -> MemoryPlayback {
    Playback::new(Replay::open(Cursor::new(file)).unwrap())
}

fn step(playback: &mut MemoryPlayback) {
    playback.advance(1.000_001 * TICK_SECONDS);
}

/// Everything that is drawn, part by part.
fn describe_view(playback: &MemoryPlayback) -> [(&'static str, String); 8] {
    let View { tick, level, roster, aircraft, bullets, objects, .. } = playback.view();
    [
        ("time", format!("{tick:?} {:?} {}", level.round.time_of_day, playback.is_over())),
        ("weather", format!("{:?}", level.round.weather)),
        ("units", format!("{:?}", level.round.units)),
        ("pilots, scores and wave", format!("{roster:?}")),
        ("aircraft", format!("{aircraft:?}")),
        ("bullets", format!("{bullets:?}")),
        ("objects", format!("{objects:?}")),
        ("ruins", format!("{:?}", playback.ruins())),
    ]
}

/// Plays to the end, and then seeks back and forth to 500 of the ticks, and to both ends.
fn assert_seeks_match_playing(playback: &mut MemoryPlayback) {
    let length = playback.replay().ticks();
    let mut random = Random::new(1);
    let mut stops = Vec::from_iter((0..500).map(|_| random.index(length as usize) as i32));
    stops.extend([length, 0]);
    let mut played = BTreeMap::new();
    for now in 0..=length {
        if stops.contains(&now) {
            played.insert(now, describe_view(playback));
        }
        step(playback);
    }
    let mut differences = BTreeMap::<_, usize>::new();
    for stop in stops {
        playback.seek(stop);
        for (found, wanted) in describe_view(playback).iter().zip(&played[&stop]) {
            if found != wanted {
                *differences.entry(found.0).or_default() += 1;
            }
        }
    }
    assert!(differences.is_empty(), "the seeks after which each part differed: {differences:?}");
}

#[test]
fn a_mission_plays_to_its_debriefing_and_seeks_as_it_plays() {
    let file = simulated_replay("--mission first-light --difficulty easy", "ace:2", 1200);
    let mut playback = open(file);
    assert_eq!(playback.view().level.round.terms.briefing.as_ref().unwrap().name, "first-light");
    let mut objectives = BTreeSet::new();
    while !playback.is_over() {
        step(&mut playback);
        objectives.extend(playback.view().roster.objectives.iter().map(|one| one.text.clone()));
    }
    assert!(objectives.len() > 3, "{objectives:?}");
    let winner = playback.view().roster.outcome.clone().unwrap().winner;
    assert!(matches!(&winner, Winner::Mission(result) if result.is_won()), "{winner:?}");

    playback.seek(0);
    assert_seeks_match_playing(&mut playback);
}

fn raid() -> Vec<u8> {
    simulated_replay("--mode bases", "ace/bison:6,rookie:2", 300)
}

#[test]
fn seeking_matches_playing_in_a_raid_with_ruins() {
    assert_seeks_match_playing(&mut open(raid()));
}

#[test]
fn each_building_either_stands_or_is_a_ruin_until_its_base_is_rebuilt() {
    let mut playback = open(raid());
    let mut built = playback.view().objects;
    built.retain(|object| object.kind.is_structure());
    assert_eq!(built.len(), 18);
    let mut counts = Vec::new();
    for now in (0..playback.replay().ticks()).step_by(47) {
        playback.seek(now);
        let visible = [playback.view().objects, playback.ruins()].concat();
        for building in &built {
            let is_this_building = |object: &&Object| {
                (object.kind, object.team) == (building.kind, building.team)
                    && object.position.distance(building.position) < 0.1
            };
            assert_eq!(visible.iter().filter(is_this_building).count(), 1, "{building:?} at {now}");
        }
        counts.push(playback.ruins().len());
    }
    assert!(counts.windows(2).any(|pair| pair[0] >= pair[1] + 9), "none was rebuilt: {counts:?}");
}

/// The same recording, in which the host makes it night at this time.
fn with_nightfall(file: Vec<u8>, seconds: f64) -> Vec<u8> {
    let start = open(file.clone()).view();
    let mut replay = Replay::open(Cursor::new(file)).unwrap();
    let welcome = Welcome {
        objectives: Vec::new(),
        server_name: start.roster.server_name.clone(),
        seat: None,
        tick: start.tick,
        aircraft: start.level.aircraft.clone(),
        round: start.level.round.clone(),
        outcome: None,
        pilots: start.roster.pilots().cloned().collect(),
        team_scores: [0; 2],
        wave: None,
    };
    let mut recorder = ReplayWriter::begin(Vec::new(), &welcome, 0).unwrap();
    while let Some(mut moment) = replay.next_moment().unwrap() {
        if moment.frame.tick == start.tick + ticks(seconds) {
            moment.events.push((moment.frame.tick, Event::TimeOfDay(TimeOfDay::Night)));
            let fog = Forecast::CLEAR.changing_to(Weather::Fog, moment.frame.tick);
            moment.events.push((moment.frame.tick, Event::Weather(fog)));
        }
        recorder.record(moment).unwrap();
    }
    recorder.finish(Vec::new()).unwrap()
}

#[test]
fn seeking_matches_playing_in_survival_with_waves_and_a_foggy_nightfall() {
    let mut playback =
        open(with_nightfall(simulated_replay("--mode survival", "ace:4", 120), 50.0));
    assert_seeks_match_playing(&mut playback);
    assert_ne!(playback.view().level.round.time_of_day, TimeOfDay::Night);
    playback.seek(i32::MAX);
    let end = playback.view();
    assert_eq!(end.level.round.time_of_day, TimeOfDay::Night);
    assert_eq!(end.level.round.weather.weather, Weather::Fog);
    assert!(end.roster.wave.as_ref().unwrap().number > 2);
}

#[test]
fn seeking_matches_playing_in_a_crowded_dogfight_with_bullets() {
    assert_seeks_match_playing(&mut open(simulated_replay(
        "--mode ffa",
        "ace/bison:8,ace/lance:8",
        60,
    )));
}
