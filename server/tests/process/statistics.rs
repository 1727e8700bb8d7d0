//! The statistics that a server stores for each identity, however the server stops.

use serde_json::{Value, json};
use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Orders, Pilot};
use tallyho_protocol::Request;

use crate::server_process::{ServerProcess, path_str, run, temp_dir, view, wait_until};

pub fn leaderboard(server: &ServerProcess) -> Value {
    serde_json::from_str(&server.get("/leaderboard").1).unwrap()
}

fn deaths(pilot: &Pilot) -> u32 {
    let view = view(pilot);
    view.roster.pilot(view.seat).unwrap().score.deaths
}

/// Crashes the pilot's aircraft once, and holds off the respawn.
pub fn crash(pilot: &Pilot) {
    let before = deaths(pilot);
    pilot.order(Orders::towards([0.0, -1.0, 0.0]));
    wait_until(|| deaths(pilot) > before);
    handle_of(pilot).set_input_source(InputSource::DelayingRespawn);
}

#[test]
fn every_finished_round_is_there_after_kill_9() {
    let data = temp_dir();
    let keys = temp_dir();
    let flags = ["--data-dir", path_str(data.path()), "--round-seconds", "10", "--fill", "0"];
    let mut total = 0;
    for (rounds, name) in [(1, "Moth"), (2, "Moth")] {
        let server = ServerProcess::start(&flags);
        let pilot = server.join(name, &keys).unwrap();
        crash(&pilot);
        wait_until(|| view(&pilot).roster.ballot.is_some());
        total += deaths(&pilot);
        handle_of(&pilot).send_request(Request::Vote(0));
        wait_until(|| server.status()["round"] == 2);
        server.signal("KILL");
        let expected = json!([
            { "name": "Moth", "kills": 0, "deaths": total, "best_score": 0, "rounds": rounds }
        ]);
        assert_eq!(leaderboard(&ServerProcess::start(&flags)), expected);
    }
    assert!(total >= 2);
}

#[test]
fn the_score_so_far_is_stored_once_on_leaving_on_a_new_round_and_on_a_stop() {
    let data = temp_dir();
    let keys = temp_dir();
    let flags = ["--data-dir", path_str(data.path()), "--fill", "0"];
    let server = ServerProcess::start(&flags);
    let mut total = 0;
    let pilot = server.join("Moth", &keys).unwrap();
    crash(&pilot);
    total += deaths(&pilot);
    server.admin("restart");
    wait_until(|| view(&pilot).level.round.number == 2);
    crash(&pilot);
    total += deaths(&pilot);
    drop(pilot);
    wait_until(|| leaderboard(&server)[0]["deaths"] == total);

    // The pilot gets this round's score back, and that much of it is stored already.
    let pilot = server.join("Moth", &keys).unwrap();
    let already_stored = deaths(&pilot);
    assert!(already_stored > 0);
    crash(&pilot);
    total += deaths(&pilot) - already_stored;
    assert!(server.signal("TERM").status.success());
    let stored = leaderboard(&ServerProcess::start(&flags));
    assert_eq!(
        stored,
        json!([{ "name": "Moth", "kills": 0, "deaths": total, "best_score": 0, "rounds": 0 }])
    );
}

#[test]
fn an_open_read_of_the_database_does_not_block_the_servers_writes() {
    let server = ServerProcess::start(&["--round-seconds", "1"]);
    let keys = temp_dir();
    let mut reader =
        rusqlite::Connection::open(server.data_dir.path().join("statistics.sqlite")).unwrap();
    let reading = reader.transaction().unwrap();
    assert_eq!(reading.query_row("SELECT count(*) FROM pilots", [], |row| row.get(0)), Ok(0));
    let _pilot = server.join("Moth", &keys).unwrap();
    wait_until(|| leaderboard(&server)[0]["name"] == "Moth");
}

#[test]
fn a_second_server_on_one_data_folder_is_refused_and_the_first_goes_on() {
    let server = ServerProcess::start(&[]);
    let data = path_str(server.data_dir.path());
    run(&["--data-dir", data]).assert_refused(1, &["another server is using", data, "--data-dir"]);
    assert_eq!(server.get("/healthz").0, 200);
}

#[test]
fn a_damaged_database_or_ban_list_stops_the_start_and_is_left_alone() {
    for (name, remedy) in
        [("statistics.sqlite", "restore it from a backup"), ("bans.toml", "line 1")]
    {
        let data = temp_dir();
        let damaged = "this is not what it should be\n".repeat(100);
        std::fs::write(data.path().join(name), &damaged).unwrap();
        run(&["--data-dir", path_str(data.path())]).assert_refused(1, &[name, remedy]);
        assert_eq!(std::fs::read_to_string(data.path().join(name)).unwrap(), damaged);
    }
}
