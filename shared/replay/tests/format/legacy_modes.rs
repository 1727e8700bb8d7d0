//! Files that were recorded without terms and objectives get those that their mode had.

use glam::DVec3;
use serde_json::Value;
use tallyho_replay::{AircraftSample, ReplayError};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{AircraftId, Seat, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::round::{PilotInfo, Score, Wave};
use tallyho_sim::terms::{Contest, Objective, Scoring, Terms};
use tallyho_sim::tick::ticks;
use tallyho_sim::weapons::WeaponSet;

use crate::files::*;

/// 44 s of `bases`, as the release that wrote format version 1 recorded it.
const RELEASED_FILE: &[u8] =
    include_bytes!("../../../../server/tests/fixtures/version-1/round.replay");

/// The file as an early writer of version 2 would have stored it.
fn without_terms(file: &[u8]) -> Vec<u8> {
    let file = edit_json(file, HEADER_BLOCK, |header| {
        let fields = header.as_object_mut().unwrap();
        fields.remove("terms").unwrap();
        fields.remove("kinds").unwrap();
    });
    edit_json(&file, EVENTS_BLOCK, |chunk| {
        let is_older_event = |event: &Value| event.get("objectives").is_none();
        chunk["recap"].as_array_mut().unwrap().retain(is_older_event);
    })
}

fn welcome_to(mode: &str) -> Welcome {
    welcome(Terms { mode: mode.to_owned(), ..race_terms() })
}

fn pilot(seat: u16, team: Team) -> PilotInfo {
    let name = format!("Pilot {seat}");
    PilotInfo {
        seat: Seat(seat),
        name,
        bot: true,
        team: Some(team),
        score: Score::default(),
        insignia: Insignia::default(),
    }
}

fn aircraft(seat: u16, flight: Flight) -> AircraftSample {
    let id = AircraftId { seat: Seat(seat), life: 0 };
    let controls = Controls::CRUISE;
    let state = AircraftState { id, kind: 0, health: 1.0, protected: false, flight, controls };
    AircraftSample { state, shots: 0 }
}

/// One defender. A wave of two raiders comes at 2 s, and they fall at 4 s and 7 s but keep their
/// seats. A second wave, of one raider, comes at 8 s.
fn survival() -> Vec<u8> {
    let welcome = Welcome { pilots: vec![pilot(0, Team::Blue)], ..welcome_to("survival") };
    let flight = Flight::cruising(DVec3::Y * 300.0, DVec3::X, &welcome.aircraft[0]);
    let wave = |number| Event::Wave(Wave { number, squadron: None });
    let raider_joins = |seat| Event::Joined(pilot(seat, Team::Orange));
    without_terms(&record(&welcome, |elapsed, frame| {
        for (seat, in_the_air) in [(0, 0..601), (1, 120..240), (2, 120..420), (3, 480..601)] {
            if in_the_air.contains(&elapsed) {
                frame.aircraft.push(aircraft(seat, flight));
            }
        }
        match elapsed {
            120 => vec![raider_joins(1), raider_joins(2), wave(1)],
            480 => vec![raider_joins(3), wave(2)],
            _ => Vec::new(),
        }
    }))
}

fn foes_left(text: &str, count: u32) -> Vec<Objective> {
    vec![Objective::new(text).counting(count, "FOES LEFT")]
}

#[test]
fn the_released_file_gets_the_terms_and_objective_of_bases() {
    let mut replay = open(RELEASED_FILE).unwrap();
    let expected = Terms {
        mode: "bases".to_owned(),
        title: "Bases".to_owned(),
        about: "Bomb and strafe the other team's airfield, and guard your own.".to_owned(),
        contest: Contest::Teams,
        scoring: Scoring::Points,
        has_bases: true,
        keeps_high_scores: false,
        weapons: WeaponSet::STANDARD,
        briefing: None,
    };
    assert_eq!(replay.header().round.terms, expected);
    for seconds in [0.0, 40.0, 20.0] {
        assert_eq!(objectives_at(&mut replay, ticks(seconds)), [Objective::new("DESTROY 9")]);
    }
}

#[test]
fn each_old_mode_gets_its_terms() {
    for (mode, title, contest, scoring) in [
        ("ffa", "Free for all", Contest::FreeForAll, Scoring::Kills),
        ("teams", "Teams", Contest::Teams, Scoring::Kills),
        ("survival", "Survival", Contest::Cooperative, Scoring::Points),
        ("bases", "Bases", Contest::Teams, Scoring::Points),
        ("free", "Free flight", Contest::Peaceful, Scoring::Kills),
    ] {
        let file = without_terms(&record_empty_sky(&welcome_to(mode)));
        let terms = open(&file).unwrap().header().round.terms.clone();
        assert_eq!(terms.mode, mode);
        assert_eq!(terms.title, title);
        assert_eq!(terms.contest, contest, "{mode}");
        assert_eq!(terms.scoring, scoring, "{mode}");
        assert_eq!(terms.has_bases, mode == "bases");
        assert_eq!(terms.keeps_high_scores, mode == "survival");
    }
}

#[test]
fn a_score_limit_becomes_the_objective() {
    for (mode, score_limit, expected) in [
        ("ffa", Some(20), Some("FIRST TO 20")),
        ("teams", Some(50), Some("FIRST TO 50")),
        ("bases", Some(4), Some("DESTROY 4")),
        ("ffa", None, None),
        ("free", None, None),
    ] {
        let mut welcome = welcome_to(mode);
        welcome.round.score_limit = score_limit;
        let file = without_terms(&record_empty_sky(&welcome));
        let objectives = objectives_at(&mut open(&file).unwrap(), ticks(5.0));
        assert_eq!(objectives, Vec::from_iter(expected.map(Objective::new)), "{mode}");
    }
}

#[test]
fn survival_states_its_wave_and_the_foes_left_as_they_change() {
    let moments = play(&mut open(&survival()).unwrap());
    let mut changes = Vec::new();
    for (tick, event) in moments.into_iter().flat_map(|moment| moment.events) {
        if let Event::Objectives(objectives) = event {
            changes.push((tick - FIRST_TICK, objectives));
        }
    }
    // Each chunk starts by stating the objectives again.
    changes.dedup_by(|(_, later), (_, earlier)| later == earlier);
    let expected = [
        (0, foes_left("Get ready", 0)),
        (120, foes_left("Wave 1", 2)),
        (240, foes_left("Wave 1", 1)),
        (420, foes_left("Wave 1", 0)),
        (480, foes_left("Wave 2", 1)),
    ];
    assert_eq!(changes, expected);
}

#[test]
fn a_seek_in_survival_finds_the_wave_and_the_foes_left() {
    let file = survival();
    let mut replay = open(&file).unwrap();
    assert_eq!(objectives_at(&mut replay, ticks(9.0)), foes_left("Wave 2", 1));
    assert_eq!(objectives_at(&mut replay, ticks(3.0)), foes_left("Wave 1", 2));
    assert_eq!(objectives_at(&mut replay, ticks(6.5)), foes_left("Wave 1", 1));
    assert_eq!(objectives_at(&mut replay, ticks(1.0)), foes_left("Get ready", 0));
}

#[test]
fn an_unknown_mode_without_terms_is_damage() {
    let file = without_terms(&record_empty_sky(&welcome_to("pylon-race")));
    assert!(matches!(open(&file), Err(ReplayError::DamagedHeader)));
}
