//! Files in the formats that have a second version: worlds with places and a climate, and replays with
//! weather, units and missions; and the files and keys that came with them. Like those of the first, they are never changed.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tallyho_client_core::playback::Playback;
use tallyho_replay::Replay;

use crate::server_process::{ServerProcess, assert_contains, path_str, run, temp_dir, view};
use crate::version_1::copy_of;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-2").join(name)
}

#[test]
fn a_world_opens() {
    let worlds = fixture("worlds");
    let server = ServerProcess::start(&["--world-dir", path_str(&worlds), "--world", "highlands"]);
    let keys = temp_dir();
    let view = view(&server.join("Moth", &keys).unwrap());
    assert_eq!(view.level.round.landscape.world.name, "highlands");
}

#[test]
fn a_missions_replay_opens_with_its_weather_units_and_objectives_and_plays_to_its_end() {
    let file = fixture("mission.replay");
    let info = run(&["replay", "info", path_str(&file), "--json"]).json();
    assert_eq!(
        json!([info["complete"], info["seconds"], info["mode"], info["weather"]]),
        json!([true, 45.0, "mission", "cloudy"])
    );

    let mut playback = Playback::new(Replay::open(fs::File::open(file).unwrap()).unwrap());
    playback.seek(600);
    let view = playback.view();
    assert_eq!(view.level.round.terms.briefing.as_ref().unwrap().name, "toll-fleet");
    assert_eq!(view.aircraft.len(), 4);
    assert!(!view.level.round.units.is_empty() && !view.roster.objectives.is_empty());
    playback.advance(3600.0);
    assert!(playback.error().is_none());
}

#[test]
fn a_servers_timed_bans_mutes_roles_ratings_rounds_and_reports_open() {
    let data = copy_of(&fixture("server"));
    let server = ServerProcess::start(&["--data-dir", path_str(data.path())]);
    assert_contains(
        &server.admin("bans"),
        &["Bob, and the address 127.0.0.1, for ", " d: ramming friends\nthe address 192.0.2.9"],
    );
    assert_eq!(
        ["mutes", "roles", "reports"].map(|command| server.admin(command)),
        ["Bob: spam", "Ann, moderator", "1  2027-01-01T02:07:49Z  Ann about Bob  was rude"]
    );
    assert_eq!(server.get_json("/leaderboard")[0]["rating"], 27.5);
    let round = &server.get_json("/rounds")[0];
    assert_eq!(
        json!([
            round["mode"],
            round["seconds"],
            round["summary"],
            round["pilots"].as_array().unwrap().len()
        ]),
        json!(["ffa", 5, "A draw", 3])
    );
}

#[test]
fn mission_files_open_and_can_be_flown() {
    let files = Vec::from_iter(fs::read_dir(fixture("missions")).unwrap());
    assert_eq!(files.len(), 6);
    for file in files.into_iter().map(|entry| entry.unwrap().path()) {
        let flags = ["simulate", "--seconds", "5", "--json", "--mission", path_str(&file)];
        assert_eq!(run(&flags).json()["outcome"], "unfinished", "{file:?}");
    }
}

#[test]
fn a_configuration_for_weather_browsers_a_directory_and_a_community_opens_whole() {
    let file = fixture("server.toml");
    let stored: toml::Table = fs::read_to_string(&file).unwrap().parse().unwrap();
    let printed: toml::Table =
        run(&["config", "--config", path_str(&file)]).stdout.parse().unwrap();
    for (key, value) in stored {
        let is_path = ["mission_dir", "word_filter", "web_dir"].contains(&key.as_str());
        let expected =
            if is_path { path_str(&fixture(value.as_str().unwrap())).into() } else { value };
        assert_eq!(printed[&key], expected, "{key}");
    }
}
