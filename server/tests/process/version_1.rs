//! Files as the first release stored them. Every later release must open them whole, so none of
//! them is ever changed: a new format version adds a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tallyho_client_core::playback::Playback;
use tallyho_pilot::{Options, Pilot};
use tallyho_replay::Replay;
use tempfile::TempDir;

use crate::server_process::{ServerProcess, path_str, run, temp_dir, view};

const SERVER_KEY: &str = "98f355867e4319e532d96559a36b119e3c819a62bc09ca7bf182a9e2cf7ba192";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1").join(name)
}

pub fn copy_of(folder: &Path) -> TempDir {
    let copy = temp_dir();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn a_servers_key_token_bans_and_statistics_and_a_pilots_key_open() {
    let data = copy_of(&fixture("server"));
    let pilot = copy_of(&fixture("pilot"));
    let server = ServerProcess::start(&["--data-dir", path_str(data.path())]);
    assert_eq!(server.fingerprint(), SERVER_KEY);
    assert_eq!(server.token(), "a-token-for-tests-only");
    assert_eq!(
        server.admin("bans"),
        "Zoë, and the address 192.0.2.9\nGuest, and the address 2001:db8::"
    );
    let leaderboard: Value = serde_json::from_str(&server.get("/leaderboard").1).unwrap();
    assert_eq!(
        leaderboard,
        json!([{ "name": "Zoë", "kills": 0, "deaths": 2, "best_score": 0, "rounds": 1 }])
    );

    // The ban names that very key.
    let refusal =
        Pilot::join(&server.address().to_string(), Options::default().data_dir(pilot.path()));
    assert!(refusal.err().unwrap().to_string().contains("banned"));
}

#[test]
fn a_pilots_pins_open() {
    let server = ServerProcess::start(&[]);
    let pilot = copy_of(&fixture("pilot"));
    let pins = pilot.path().join("pins.toml");
    let address = server.address().to_string();
    fs::write(&pins, fs::read_to_string(&pins).unwrap().replace("127.0.0.1:7667", &address))
        .unwrap();
    let refusal = Pilot::join(&address, Options::default().data_dir(pilot.path())).err().unwrap();
    assert!(refusal.to_string().contains(&format!("not {SERVER_KEY} as pinned")), "{refusal}");
}

#[test]
fn a_configuration_with_its_aircraft_and_world_opens() {
    let file = fixture("server.toml");
    let keys = temp_dir();
    let server = ServerProcess::start(&["--config", path_str(&file)]);
    let options = Options::default().password("swordfish").aircraft("gannet").data_dir(keys.path());
    let view = view(&Pilot::join(&server.address().to_string(), options).unwrap());
    let round = &view.level.round;
    let gannet = view.level.aircraft.last().unwrap();
    let settings = json!([
        view.roster.server_name,
        round.terms.mode.as_str(),
        round.landscape.world.name,
        round.time_of_day,
        round.landscape.seed
    ]);
    assert_eq!(settings, json!(["Duxford", "teams", "tundra", "dawn", 1940]));
    assert_eq!(
        (round.score_limit, round.arena.radius_m, gannet.airframe.mass_kg),
        (Some(30), 3000.0, 2345.0)
    );

    let stored: toml::Table = fs::read_to_string(&file).unwrap().parse().unwrap();
    let printed: toml::Table =
        run(&["config", "--config", path_str(&file)]).stdout.parse().unwrap();
    // The test's own variables beat the first four, and the folders are made absolute.
    let differ = ["bind", "http", "no_lan", "data_dir", "aircraft_dir", "world_dir"];
    for (key, value) in stored.iter().filter(|(key, _)| !differ.contains(&key.as_str())) {
        assert_eq!(&printed[key], value, "{key}");
    }
}

#[test]
fn a_replay_opens_with_its_scores_and_plays_to_its_end() {
    let file = fixture("round.replay");
    let info = run(&["replay", "info", path_str(&file), "--json"]).json();
    assert_eq!(
        json!([info["complete"], info["seconds"], info["mode"], info["world"]]),
        json!([true, 44.0, "bases", "archipelago"])
    );
    let pilots = info["pilots"].as_array().unwrap();
    let scores = pilots.iter().map(|pilot| json!([pilot["name"], pilot["kills"], pilot["deaths"]]));
    assert_eq!(
        Value::from_iter(scores),
        json!([
            ["Tinker", 0, 1],
            ["Marlin", 2, 0],
            ["Ferret", 0, 1],
            ["Gizmo", 1, 0],
            ["Anvil", 0, 1],
            ["Gannet", 0, 0],
            ["Flint", 2, 0],
            ["Zoë", 0, 2],
            ["Saffron", 0, 0],
            ["Halo", 0, 0]
        ])
    );

    let mut playback = Playback::new(Replay::open(fs::File::open(file).unwrap()).unwrap());
    playback.seek(600);
    let flight = playback.view().aircraft[0].flight;
    assert_eq!(
        (flight.position.to_array(), (flight.nose() * 100.0).round().to_array()),
        ([-139.078125, 374.75, 541.59375], [93.0, 36.0, 5.0])
    );
    playback.advance(3600.0);
    assert!(playback.error().is_none() && playback.view().roster.outcome.is_some());
}
