//! The list, codes, caps and the operator's commands.

use std::net::UdpSocket;

use serde_json::{Value, json};
use tallyho_pilot::net::{Phase, Route};
use tallyho_pilot::pilot::handle_of;
use tallyho_protocol::directory::version_notice;

use super::{Directory, assert_flies, code_of, digits_of, invitation_of};
use crate::server_process::{
    ServerProcess, assert_contains, command, eventually, finish, join, path_str, run, temp_dir,
    wait_until,
};

fn refusal(invitation: &str) -> String {
    join(invitation, "Owl", &temp_dir()).err().expect("a refusal").to_string()
}

#[test]
fn a_public_match_is_listed_with_its_people_and_a_private_one_is_only_joined() {
    let directory = Directory::start("");
    let private = directory.host(&["--name", "Ours"]);
    let public = directory.host(&[
        "--public",
        "--name",
        "Dawn \"patrol\"",
        "--mode",
        "teams",
        "--world",
        "moon",
        "--fill",
        "6",
        "--max-pilots",
        "9",
    ]);
    let keys = temp_dir();
    let listed = directory.await_listed(1).remove(0);
    // The list names the directory as the request did.
    let invitation =
        public.status()["invitation"].as_str().unwrap().replace("127.0.0.1", "localhost");
    assert_eq!(listed["invitation"], invitation);
    let _pilot = join(&invitation, "Moth", &keys).unwrap();
    wait_until(|| directory.await_listed(1)[0]["people"] == 1);
    assert_eq!(
        json!(["name", "mode", "world", "max", "password", "same_version"].map(|key| &listed[key])),
        json!(["Dawn \"patrol\"", "teams", "moon", 9, false, true])
    );
    for (filter, count) in [("MOON+dawn", 1), ("ours", 0)] {
        let found: Vec<Value> =
            serde_json::from_str(&directory.get(&format!("/servers?filter={filter}")).1).unwrap();
        assert_eq!(found.len(), count);
    }

    let spoken = code_of(&private).replace('-', " ").replace('@', " at ");
    let _guest = join(&spoken, "Wren", &keys).unwrap();
    wait_until(|| !private.row_of("Wren").is_null());
    assert_contains(&refusal(digits_of(&private)), &["needs the address of its directory"]);
    assert_contains(
        &refusal(&format!("0000-0000-0000@{}", directory.udp_address())),
        &["no such match"],
    );

    assert_eq!(directory.get("/healthz"), (200, "ok\n".to_owned()));
    for name in [
        "matches{kind=\"listed\"}",
        "matches{kind=\"private\"}",
        "refusals_total{reason=\"no_such_match\"}",
    ] {
        assert_eq!(directory.metric(name), 1.0, "{name}");
    }
    #[cfg(target_os = "linux")]
    crate::metrics_and_logs::assert_promtool_accepts(&directory.get("/metrics").1);
}

#[cfg(unix)]
#[test]
fn a_match_that_ends_tells_its_relayed_pilots_and_is_withdrawn() {
    let directory = Directory::start("");
    let host = directory.host(&["--relay-only", "--public"]);
    let invitation = invitation_of(&host).to_owned();
    let pilot = join(&invitation, "Moth", &temp_dir()).unwrap();
    assert_flies(&pilot, Route::Relayed);
    assert!(host.signal("TERM").status.success());
    let cause = eventually(|| match handle_of(&pilot).phase() {
        Phase::Rejoining(cause) => Some(cause.to_string()),
        _ => None,
    });
    assert_contains(&cause, &["shutting down"]);
    assert_contains(&refusal(&invitation), &["no such match"]);
    directory.await_listed(0);
}

#[test]
fn each_cap_is_stated_and_refused_in_words() {
    let directory =
        Directory::start("--max-matches-per-ip 1 --relay-total-mbps 1 --relay-kbps 500");
    assert_contains(&directory.stdout, &["1 from one address", "up to 1 pilots", "500 kbit/s"]);
    let host = directory.host(&["--relay-only"]);
    directory.try_to_host(&[]).read_until("at most 1 matches from one address");

    let first = join(code_of(&host), "Moth", &temp_dir()).unwrap();
    assert_contains(&refusal(code_of(&host)), &["places for 1 pilots, and none is free"]);
    drop(first);
    wait_until(|| directory.metric("relayed_pilots") == 0.0);
    assert_flies(&join(code_of(&host), "Wren", &temp_dir()).unwrap(), Route::Relayed);
}

#[test]
fn without_a_relay_a_hidden_host_and_its_pilots_are_told_so() {
    let directory = Directory::start("--relay-total-mbps 0");
    assert_contains(&directory.stdout, &["Browsers cannot join: they need the relay"]);
    let mut hidden = directory.host(&["--relay-only"]);
    hidden.read_until("Not reachable");
    assert_contains(&refusal(code_of(&hidden)), &["the directory has no relay"]);
    let open = directory.host(&[]);
    join(code_of(&open), "Moth", &temp_dir()).unwrap();
}

#[test]
fn the_operator_removes_and_blocks_a_listing_and_a_block_outlasts_a_restart() {
    let data_dir = temp_dir();
    let flags = format!("--data-dir {}", path_str(data_dir.path()));
    let directory = Directory::start(&flags);
    let mut host = directory.host(&["--public", "--name", "Rude"]);
    let code = digits_of(&host).to_owned();
    directory.await_listed(1);
    assert_eq!(directory.request("POST /admin", Some("wrong"), "{\"command\":\"list\"}").0, 401);
    let http = directory.http_address().to_string();
    let listed = finish(command(data_dir.path()).args(["admin", "--http", &http, "list"]));
    assert_contains(&listed.stdout, &[&code, "127.0.0.1:", "Rude"]);

    directory.admin(&format!("remove {code}"));
    host.read_until("taken the match off the list");
    directory.await_listed(0);
    drop(join(code_of(&host), "Moth", &temp_dir()).unwrap());
    directory.admin(&format!("block {code}"));
    host.read_until("has blocked this server");
    assert_contains(&refusal(code_of(&host)), &["no such match"]);
    assert_contains(&directory.try_admin("block Rude").1, &["a match's code"]);

    drop(directory);
    let directory = Directory::start(&flags);
    let mut neighbour = directory.try_to_host(&["--public"]);
    neighbour.read_until("has blocked this server");
    assert_contains(&directory.admin("blocks"), &["Rude", &code, "127.0.0.1"]);
    directory.admin(&format!("unblock {code}"));
    directory.await_listed(1);
}

#[test]
fn a_directory_of_another_release_or_a_silent_one_is_named_as_the_cause() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap().to_string();
    let code = format!("4821-0937-5512@{address}");
    assert_contains(&refusal(&code), &["no answer from the directory"]);

    let mut notice = version_notice();
    *notice.last_mut().unwrap() += 1;
    std::thread::spawn(move || {
        while let Ok((_, from)) = socket.recv_from(&mut [0; 2048]) {
            socket.send_to(&notice, from).unwrap();
        }
    });
    assert_contains(&refusal(&code), &["another release"]);
    let mut host = ServerProcess::start(&["--directory", &address]);
    host.read_until("The directory is of another release");
    assert_flies(&host.join("Moth", &temp_dir()).unwrap(), Route::Direct);
}

#[test]
fn flags_that_need_a_directory_say_so() {
    for flag in ["--public", "--relay-only"] {
        run(&[flag]).assert_refused(2, &[flag, "--directory"]);
    }
}
