//! What a server remembers of each identity, however it ends.

use serde_json::{Value, json};
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Orders, Pilot};
use tallyho_protocol::Request;

use crate::program::{Host, eventually, folder, run, text, view};

pub fn leaderboard(host: &Host) -> Value {
    serde_json::from_str(&host.get("/leaderboard").1).unwrap()
}

fn deaths(pilot: &Pilot) -> u32 {
    let view = view(pilot);
    view.roster.pilot(view.seat).unwrap().score.deaths
}

/// Crashes once more, and then stays down.
pub fn crash(pilot: &Pilot) {
    let before = deaths(pilot);
    pilot.order(Orders::towards([0.0, -1.0, 0.0]));
    eventually(|| (deaths(pilot) > before).then_some(()));
    handle_of(pilot).set_input_source(tallyho_client_core::input_source::InputSource::Lingering);
}

#[test]
fn every_finished_round_is_there_after_kill_9() {
    let (data, keys) = (folder(), folder());
    let flags = ["--data-dir", text(data.path()), "--round-seconds", "10", "--fill", "0"];
    let mut total = 0;
    for (rounds, name) in [(1, "Moth"), (2, "Moth")] {
        let host = Host::start(&flags);
        let pilot = host.join(name, &keys).unwrap();
        crash(&pilot);
        eventually(|| view(&pilot).roster.ballot.as_ref().map(drop));
        total += deaths(&pilot);
        handle_of(&pilot).ask(Request::Vote(0));
        eventually(|| (host.status()["round"] == 2).then_some(()));
        host.signal("KILL");
        let kept = json!([{ "name": "Moth", "kills": 0, "deaths": total, "best_score": 0, "rounds": rounds }]);
        assert_eq!(leaderboard(&Host::start(&flags)), kept);
    }
    assert!(total >= 2);
}

#[test]
fn leaving_a_new_round_and_a_stop_each_keep_the_score_so_far_once() {
    let (data, keys) = (folder(), folder());
    let flags = ["--data-dir", text(data.path()), "--fill", "0"];
    let (host, mut total) = (Host::start(&flags), 0);
    let pilot = host.join("Moth", &keys).unwrap();
    crash(&pilot);
    total += deaths(&pilot);
    host.admin("restart");
    eventually(|| (view(&pilot).level.round.number == 2).then_some(()));
    crash(&pilot);
    total += deaths(&pilot);
    drop(pilot);
    eventually(|| (leaderboard(&host)[0]["deaths"] == total).then_some(()));

    // The round's score has followed their key, and that part of it is booked already.
    let pilot = host.join("Moth", &keys).unwrap();
    let booked = deaths(&pilot);
    assert!(booked > 0);
    crash(&pilot);
    total += deaths(&pilot) - booked;
    assert!(host.signal("TERM").status.success());
    let kept = leaderboard(&Host::start(&flags));
    assert_eq!(
        kept,
        json!([{ "name": "Moth", "kills": 0, "deaths": total, "best_score": 0, "rounds": 0 }])
    );
}

#[test]
fn a_hosts_own_query_holds_up_no_round() {
    let (host, keys) = (Host::start(&["--round-seconds", "1"]), folder());
    let mut reader =
        rusqlite::Connection::open(host.data_dir.path().join("statistics.sqlite")).unwrap();
    let reading = reader.transaction().unwrap();
    assert_eq!(reading.query_row("SELECT count(*) FROM pilots", [], |row| row.get(0)), Ok(0));
    let _pilot = host.join("Moth", &keys).unwrap();
    eventually(|| (leaderboard(&host)[0]["name"] == "Moth").then_some(()));
}

#[test]
fn a_second_server_on_one_data_folder_is_refused_and_the_first_goes_on() {
    let host = Host::start(&[]);
    let data = text(host.data_dir.path());
    run(&["--data-dir", data]).assert_refused(1, &["another server is using", data, "--data-dir"]);
    assert_eq!(host.get("/healthz").0, 200);
}

#[test]
fn a_damaged_database_or_ban_list_stops_the_start_and_is_left_alone() {
    for (name, remedy) in
        [("statistics.sqlite", "restore it from a backup"), ("bans.toml", "line 1")]
    {
        let (data, damaged) = (folder(), "this is not what it should be\n".repeat(100));
        std::fs::write(data.path().join(name), &damaged).unwrap();
        run(&["--data-dir", text(data.path())]).assert_refused(1, &[name, remedy]);
        assert_eq!(std::fs::read_to_string(data.path().join(name)).unwrap(), damaged);
    }
}
