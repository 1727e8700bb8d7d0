//! The English `received.ftl` and `missions.ftl` must repeat their sources exactly. A text that
//! drifts from them would be shown in English in every language.

use std::fmt::Display;

use tallyho_language::is_known;
use tallyho_protocol::CloseReason;
use tallyho_server_core::game::{Game, Mode, Rules};
use tallyho_server_core::missions::Mission;
use tallyho_server_core::session::Sanction;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::bots::Skill;
use tallyho_sim::events::Order;
use tallyho_sim::ids::Team;
use tallyho_sim::insignia::{Emblem, Paint};
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::performance::ratings;
use tallyho_sim::round::Medal;
use tallyho_sim::terms::Difficulty;
use tallyho_sim::text::{as_sentence, printable};
use tallyho_sim::units::UnitKind;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::{LandmarkKind, TimeOfDay, World};
use toml::{Table, Value};

#[track_caller]
fn assert_known(texts: impl IntoIterator<Item = impl Display>) {
    let texts = texts.into_iter().map(|text| text.to_string());
    let unknown = Vec::from_iter(texts.filter(|text| !is_known(text)));
    assert!(unknown.is_empty(), "add these to assets/languages/en/: {unknown:#?}");
}

/// What a player is shown of the value under `key` in a mission's file, cut as the server cuts it.
fn shown_texts(key: &str, value: &Value) -> Vec<String> {
    match value {
        Value::Table(table) => {
            table.iter().flat_map(|(key, value)| shown_texts(key, value)).collect()
        }
        Value::Array(values) => values.iter().flat_map(|value| shown_texts(key, value)).collect(),
        Value::String(text) => match key {
            "title" | "about" | "debriefing" | "label" | "text" | "failure" => vec![text.clone()],
            "briefing" => paragraphs(text),
            "radio" | "reminder" => {
                let (_speaker, words) = text.split_once(':').expect("a line names its speaker");
                vec![words.to_owned()]
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn paragraphs(briefing: &str) -> Vec<String> {
    let lines = Vec::from_iter(briefing.lines());
    let blocks = lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty());
    blocks.map(|block| block.join(" ")).collect()
}

#[test]
fn every_text_of_every_built_in_mission_is_known() {
    for mission in Mission::built_in() {
        let file: Table = mission.text.parse().unwrap();
        let texts = shown_texts("", &Value::Table(file));
        assert!(texts.iter().any(|text| text == mission.title()), "{}", mission.name());
        assert_known(texts.iter().map(|text| printable(text, usize::MAX)));
    }
}

#[test]
fn every_world_and_what_the_hangar_says_of_every_aircraft_is_known() {
    assert_known(World::built_in().iter().map(|world| &world.name));
    let aircraft = AircraftType::built_in();
    assert_known(aircraft.iter().map(|aircraft| &aircraft.about));
    assert_known(ratings(&aircraft[..1])[0].iter().map(|rating| rating.name));
}

#[test]
fn every_text_of_every_object_and_weapon_is_known() {
    for kind in Kind::ALL {
        let spec = kind.spec();
        assert_known([&spec.title]);
        assert_known(spec.pickup.iter().map(|pickup| &pickup.taken_words));
        if kind.is_surface_target() || kind.is_guided() {
            assert_known([kind.with_article()]);
        }
    }
    for special in Weapon::ALL.iter().filter_map(|weapon| weapon.spec().special.as_ref()) {
        assert_known([&special.purpose, &special.counter]);
    }
}

#[test]
fn every_name_of_a_thing_is_known() {
    let lists = [
        Difficulty::NAMES,
        Emblem::NAMES,
        Kind::NAMES,
        LandmarkKind::NAMES,
        Medal::NAMES,
        Order::NAMES,
        Paint::NAMES,
        Skill::NAMES,
        Team::NAMES,
        TimeOfDay::NAMES,
        UnitKind::NAMES,
        Weapon::NAMES,
        Weather::NAMES,
    ];
    assert_known(lists.concat());
}

/// The menus show a reason as a sentence. They have their own words for `Full`, `CrowdedAddress`
/// and `WrongPassword`, whose messages name flags.
#[test]
fn every_reason_for_closing_a_connection_is_known() {
    let reasons = [
        CloseReason::Left,
        CloseReason::OtherVersion,
        CloseReason::ShuttingDown,
        CloseReason::Throttled,
        CloseReason::NoHello,
        CloseReason::Malformed,
        CloseReason::Flooding,
        CloseReason::NotReading,
        CloseReason::Displaced,
        CloseReason::Kicked,
        CloseReason::Banned,
        CloseReason::Draining,
        CloseReason::NoRoomToWatch,
        CloseReason::Idle,
        CloseReason::BlankName,
        CloseReason::MembersOnly,
        CloseReason::VotedOut,
    ];
    assert_known(reasons.map(|reason| as_sentence(reason.message())));
}

#[test]
fn a_ban_is_known_with_its_time_its_reason_or_both() {
    for (until, reason) in [(Some(7200), ""), (None, "spam"), (Some(7200), "spam")] {
        let ban = Sanction { until, reason: reason.to_owned(), ..Sanction::default() };
        assert_known([as_sentence(&format!(
            "{}.{}",
            CloseReason::Banned.message(),
            ban.details(0)
        ))]);
    }
}

#[test]
fn the_terms_and_first_objectives_of_every_mode_are_known() {
    for &mode in Mode::ALL {
        let mut game = Game::new(Rules::new(mode, Mission::first().landscape.clone()), 0);
        game.step();
        let terms = &game.round().terms;
        assert_known([&terms.title, &terms.about]);
        // A zone is named by one letter, in every language.
        for objective in game.objectives().iter().filter(|objective| objective.text.len() > 1) {
            assert_known([&objective.text]);
            assert_known(objective.progress.iter().map(|progress| &progress.caption));
        }
    }
}

#[test]
fn a_sentence_is_known_only_with_a_number_or_a_known_phrase_in_its_place() {
    assert_known(["Wave 12", "7 kills", "Next: First Light", "Failed: Destroy the airship."]);
    for text in ["Moth", "Wave goodbye", "Moth kills", "Next: My Own Mission"] {
        assert!(!is_known(text), "{text}");
    }
}
