//! The route that a pilot takes, for each kind of router. With `--nocapture`, these print how long
//! each step took.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;
use tallyho_pilot::Pilot;
use tallyho_pilot::directory_list::DirectoryList;
use tallyho_pilot::net::{Phase, Route};
use tallyho_pilot::pilot::handle_of;
use tallyho_transport::address::Address;

use super::internet::{DIRECTORY_IP, Host, Nat, Network, on_the_internet};
use super::{assert_flies, code_of, digits_of, invitation_of};
use crate::machine::Machine;
use crate::server_process::{
    assert_contains, disconnect_reason, eventually, join, path_str, temp_dir, view, wait_until,
};

const HOSTS_HOME: &str = "192.168.1";
const PILOTS_HOME: &str = "192.168.2";

fn timed<T>(what: &str, step: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let outcome = step();
    println!("{what} after {:.2} s", began.elapsed().as_secs_f64());
    outcome
}

fn put_pilot_behind(nat: Nat, internet: &Network) -> Network {
    let home = internet.add_router(nat, PILOTS_HOME);
    home.plug_in(&Machine::THIS);
    home
}

/// Joins by the invitation and by the code.
#[track_caller]
fn join_by(route: Route, Host { server, .. }: &Host) -> [Pilot; 2] {
    let keys = temp_dir();
    [("Moth", invitation_of(server)), ("Wren", code_of(server))].map(|(name, invitation)| {
        let pilot = timed(&format!("joined, {route},"), || join(invitation, name, &keys).unwrap());
        assert_flies(&pilot, route);
        let row = server.row_of(name);
        assert_eq!([&row["relayed"], &row["browser"]], [route == Route::Relayed, false]);
        pilot
    })
}

#[test]
fn an_open_host_is_joined_directly() {
    on_the_internet(|internet| {
        let _home = put_pilot_behind(Nat::Ordinary, internet);
        let _directory = internet.start_directory("");
        let host = internet.add_host("");
        assert_contains(&host.server.stdout, &["Reachable directly"]);
        join_by(Route::Direct, &host);
    });
}

#[test]
fn between_two_ordinary_routers_a_hole_is_punched_and_play_needs_no_directory() {
    on_the_internet(|internet| {
        let _home = put_pilot_behind(Nat::Ordinary, internet);
        let directory = internet.start_directory("");
        let hosts_home = internet.add_router(Nat::Ordinary, HOSTS_HOME);
        let mut host = hosts_home.add_host("");
        assert_contains(&host.server.stdout, &["Reachable by punching"]);
        let pilots = join_by(Route::Punched, &host);
        assert_eq!(
            ["relayed_bytes_total", "relayed_pilots"].map(|name| directory.metric(name)),
            [0.0; 2]
        );

        drop(directory);
        host.server.read_until("does not answer");
        for pilot in &pilots {
            assert_flies(pilot, Route::Punched);
            assert_eq!(handle_of(pilot).drops(), 0);
        }
    });
}

#[test]
fn between_routers_with_random_ports_pilots_are_relayed_and_known_by_their_real_address() {
    on_the_internet(|internet| {
        let _home = put_pilot_behind(Nat::RandomPorts, internet);
        let directory = internet.start_directory("");
        let hosts_home = internet.add_router(Nat::RandomPorts, HOSTS_HOME);
        let host = hosts_home.add_host("--max-per-ip 2");
        let server = &host.server;
        assert_contains(&server.stdout, &["Reachable by relay", "300 kbit/s"]);
        let [moth, _wren] = join_by(Route::Relayed, &host);
        assert_eq!(directory.metric("relayed_pilots"), 2.0);
        assert_contains(&server.await_log("joined"), &["address=198.51.100.2"]);

        let refusal = || join(invitation_of(server), "Owl", &temp_dir()).err().unwrap().to_string();
        assert_contains(&refusal(), &["from your address"]);
        server.admin("ban Moth");
        assert_contains(&disconnect_reason(&moth), &["banned"]);
        assert_contains(&refusal(), &["banned"]);
        let bans = std::fs::read_to_string(server.data_dir.path().join("bans.toml")).unwrap();
        assert_contains(&bans, &["198.51.100.2"]);
    });
}

#[test]
fn behind_one_router_the_local_address_is_taken() {
    on_the_internet(|internet| {
        let home = put_pilot_behind(Nat::Ordinary, internet);
        let _directory = internet.start_directory("");
        join_by(Route::Local, &home.add_host(""));
    });
}

#[test]
fn a_relay_only_host_sends_nothing_to_a_pilot_and_answers_none() {
    on_the_internet(|internet| {
        internet.plug_in(&Machine::THIS);
        let directory = internet.start_directory("");
        let host = internet.add_host("--relay-only --public");
        let hosts_ip = "198.51.100.3";
        Machine::THIS.run(&format!(
            "nft 'table ip watch {{ chain in {{ type filter hook input priority 0; ip saddr {hosts_ip} counter; }}; }}'"
        ));
        join_by(Route::Relayed, &host);
        let listed = json!(directory.await_listed(1)).to_string();
        for shown in [&listed, &host.server.stdout, &host.server.status().to_string()] {
            assert!(!shown.contains(hosts_ip), "{shown}");
        }
        assert!(join(hosts_ip, "Owl", &temp_dir()).is_err());
        assert_contains(&Machine::THIS.run("nft list table ip watch"), &["packets 0"]);
    });
}

#[test]
fn the_list_has_each_hidden_host_once_with_a_ping_and_mends_itself_after_any_death() {
    on_the_internet(|internet| {
        let _home = put_pilot_behind(Nat::Ordinary, internet);
        let data_dir = temp_dir();
        let flags = format!("--data-dir {}", path_str(data_dir.path()));
        let directory = internet.start_directory(&flags);
        let easy_home = internet.add_router(Nat::Ordinary, HOSTS_HOME);
        let hard_home = internet.add_router(Nat::RandomPorts, "192.168.3");
        let easy = easy_home.add_host("--public");
        let hard = hard_home.add_host("--public");
        let list = DirectoryList::start(Address::of_directory(DIRECTORY_IP).unwrap()).unwrap();
        let await_pinged = |count| {
            eventually(|| {
                let matches = list.matches()?.ok()?;
                (matches.len() == count && matches.iter().all(|one| one.ping.is_some()))
                    .then_some(())
            })
        };
        await_pinged(2);
        let [pilot, _] = join_by(Route::Relayed, &hard);
        let seat = view(&pilot).seat;

        drop(directory);
        wait_until(|| matches!(handle_of(&pilot).phase(), Phase::Rejoining(_)));
        let directory = internet.start_directory(&flags);
        let listed = timed("all listed again", || directory.await_listed(2));
        assert!(listed.iter().any(|listing| listing["code"] == digits_of(&easy.server)));
        assert_flies(&pilot, Route::Relayed);
        assert_eq!(view(&pilot).seat, seat);

        drop(easy);
        timed("a killed host left the list", || directory.await_listed(1));
        await_pinged(1);
    });
}

#[test]
#[ignore = "takes ten minutes"]
fn a_host_that_has_sat_for_ten_minutes_is_still_joined() {
    on_the_internet(|internet| {
        let _home = put_pilot_behind(Nat::Ordinary, internet);
        let _directory = internet.start_directory("");
        let easy_home = internet.add_router(Nat::Ordinary, HOSTS_HOME);
        let hard_home = internet.add_router(Nat::RandomPorts, "192.168.3");
        let easy = easy_home.add_host("");
        let hard = hard_home.add_host("");
        sleep(Duration::from_secs(600));
        join_by(Route::Punched, &easy);
        join_by(Route::Relayed, &hard);
    });
}
