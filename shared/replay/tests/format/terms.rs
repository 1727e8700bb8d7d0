//! A replay carries its round's terms and objectives, so the reader need not know the mode.

use glam::DVec3;
use serde_json::json;
use tallyho_replay::{End, ReplayError};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::terms::{
    Briefing, Contest, Difficulty, MapMark, MissionKind, Objective, Scoring, Terms,
};
use tallyho_sim::tick::ticks;
use tallyho_sim::weapons::WeaponSet;

use crate::files::*;

fn pylon(number: u32) -> Objective {
    let place = DVec3::new(100.25, 300.5, -750.0) * f64::from(number);
    Objective::new(format!("Pylon {number}")).at(place).counting(9 - number, "TO GO")
}

/// The first pylon stands from the start, the second from 4 s, and none from 8 s.
fn race() -> Vec<u8> {
    let welcome = Welcome { objectives: vec![pylon(1)], ..welcome(race_terms()) };
    record(&welcome, |elapsed, _| match elapsed {
        240 => vec![Event::Objectives(vec![pylon(2), Objective::new("Stay low")])],
        480 => vec![Event::Objectives(Vec::new())],
        _ => Vec::new(),
    })
}

#[test]
fn terms_are_read_as_they_were_written() {
    for (contest, scoring, has_bases, keeps_high_scores) in [
        (Contest::FreeForAll, Scoring::Kills, false, false),
        (Contest::Teams, Scoring::Points, true, false),
        (Contest::Cooperative, Scoring::Points, false, true),
        (Contest::Peaceful, Scoring::Kills, true, true),
    ] {
        let terms = Terms { contest, scoring, has_bases, keeps_high_scores, ..race_terms() };
        let welcome = welcome(terms);
        let file = record_empty_sky(&welcome);
        assert_eq!(open(&file).unwrap().header().round, welcome.round);
    }
}

#[test]
fn terms_keep_their_stored_form() {
    let mut stored = json!(null);
    edit_json(&race(), HEADER_BLOCK, |header| stored = json!([header["mode"], header["terms"]]));
    let terms = json!({
        "title": "Pylon race",
        "about": "Fly round every pylon.",
        "contest": "free_for_all",
        "scores_points": true,
        "has_bases": false,
        "keeps_high_scores": true,
        "weapons": "all",
    });
    assert_eq!(stored, json!(["pylon-race", terms]));
}

#[test]
fn a_briefing_and_a_limit_on_weapons_keep_their_stored_form_and_are_read_as_written() {
    let briefing = Briefing {
        name: "first-light".to_owned(),
        kind: MissionKind::Campaign,
        difficulty: Difficulty::Hard,
        paragraphs: vec!["Fly the round.".to_owned()],
        marks: vec![MapMark { label: "Home".to_owned(), place: DVec3::X }],
        paths: vec![vec![DVec3::Z]],
        start: DVec3::Y,
        is_resumed: true,
    };
    let stored_briefing = json!({
        "name": "first-light",
        "kind": "campaign",
        "difficulty": "hard",
        "paragraphs": ["Fly the round."],
        "marks": [["Home", [1.0, 0.0, 0.0]]],
        "paths": [[[0.0, 0.0, 1.0]]],
        "start": [0.0, 1.0, 0.0],
        "resumed": true,
    });
    for name in ["guns", "standard", "flares,long-missiles"] {
        let briefing = Some(Box::new(briefing.clone()));
        let terms = Terms { weapons: name.parse().unwrap(), briefing, ..race_terms() };
        let file = record_empty_sky(&welcome(terms.clone()));
        assert_eq!(open(&file).unwrap().header().round.terms, terms);
        let mut stored = json!(null);
        edit_json(&file, HEADER_BLOCK, |header| stored = header["terms"].clone());
        assert_eq!([&stored["weapons"], &stored["briefing"]], [&json!(name), &stored_briefing]);
    }
}

#[test]
fn terms_that_list_no_weapons_get_those_that_pilots_then_carried() {
    for (has_bases, expected) in [(false, "missiles,flares"), (true, "missiles,flares,bombs")] {
        let file = record_empty_sky(&welcome(Terms { has_bases, ..race_terms() }));
        let file = edit_json(&file, HEADER_BLOCK, |header| {
            header["terms"].as_object_mut().unwrap().remove("weapons").unwrap();
        });
        let expected: WeaponSet = expected.parse().unwrap();
        assert_eq!(open(&file).unwrap().header().round.terms.weapons, expected);
    }
}

#[test]
fn a_seek_finds_a_change_to_a_single_objective() {
    let welcome = Welcome { objectives: vec![pylon(1), pylon(2)], ..welcome(race_terms()) };
    let file = record(&welcome, |elapsed, _| match elapsed {
        240 => vec![Event::Objective(1, Box::new(pylon(3)))],
        _ => Vec::new(),
    });
    let mut replay = open(&file).unwrap();
    assert_eq!(objectives_at(&mut replay, ticks(9.5)), [pylon(1), pylon(3)]);
    assert_eq!(objectives_at(&mut replay, ticks(3.5)), [pylon(1), pylon(2)]);
}

#[test]
fn a_mode_that_this_release_does_not_know_plays_to_the_end() {
    let file = race();
    let mut replay = open(&file).unwrap();
    assert_eq!(replay.header().round.terms, race_terms());
    assert_eq!(play(&mut replay).len(), 201);
    assert_eq!(replay.end(), End::Complete);
}

#[test]
fn changes_of_objectives_play_at_their_ticks_with_place_and_progress() {
    let moments = play(&mut open(&race()).unwrap());
    let events = Vec::from_iter(moments.into_iter().flat_map(|moment| moment.events));
    let expected = [
        (FIRST_TICK + 240, Event::Objectives(vec![pylon(2), Objective::new("Stay low")])),
        (FIRST_TICK + 480, Event::Objectives(Vec::new())),
    ];
    assert_eq!(events, expected);
}

#[test]
fn a_seek_in_either_direction_gives_the_objectives_of_that_time() {
    let file = race();
    let mut replay = open(&file).unwrap();
    let second = vec![pylon(2), Objective::new("Stay low")];
    // Chunks begin every 3 s, so at 7 s and 9.5 s the objectives come from a recap.
    for (seconds, expected) in [
        (7.0, second.clone()),
        (0.0, vec![pylon(1)]),
        (9.5, Vec::new()),
        (3.5, vec![pylon(1)]),
        (4.0, second),
    ] {
        assert_eq!(objectives_at(&mut replay, ticks(seconds)), expected, "at {seconds} s");
    }
}

#[test]
fn stored_terms_are_used_even_if_the_mode_has_an_old_name() {
    let terms = Terms { mode: "survival".into(), contest: Contest::Cooperative, ..race_terms() };
    let file = record_empty_sky(&welcome(terms.clone()));
    let mut replay = open(&file).unwrap();
    assert_eq!(replay.header().round.terms, terms);
    assert_eq!(objectives_at(&mut replay, ticks(5.0)), []);
}

#[test]
fn terms_or_objectives_out_of_range_count_as_damage() {
    let file = edit_json(&race(), HEADER_BLOCK, |header| header["mode"] = json!("../race"));
    assert!(matches!(open(&file), Err(ReplayError::DamagedHeader)));

    let file = edit_json(&race(), EVENTS_BLOCK, |chunk| {
        chunk["recap"] = json!([{ "objectives": [{ "text": "Pylon\u{7}" }] }]);
    });
    assert!(matches!(open(&file).unwrap().seek(0), Err(ReplayError::Damaged(0))));
}
