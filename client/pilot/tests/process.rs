//! The `tallyho-pilot` program, as a script meets it.

use std::net::UdpSocket;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tallyho_protocol::CloseReason;
use tallyho_server::server::handle_of_server;
use tallyho_server_core::session::HostCommand;
use tallyho_tests::RogueServer;
use tallyho_tests::loopback::{Airfield, wait_for, wait_until};
use tallyho_transport::quic;

fn pilots(data_dir: &Path, server: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tallyho-pilot"));
    command.arg(server).arg("--data-dir").arg(data_dir).args(flags.split_whitespace());
    command.env_remove("TALLYHO_PASSWORD");
    command
}

fn fly(field: &Airfield, flags: &str) -> Output {
    pilots(&field.folder.path().join("pilots"), &field.address(), flags).output().unwrap()
}

fn report(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).expect("standard output is one JSON object")
}

#[track_caller]
fn assert_fails(output: &Output, status: i32, remedy: &str) {
    let words = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{words}");
    assert_eq!(words.matches("error: ").count(), 1, "{words}");
    assert!(words.contains(remedy), "{words}");
}

#[test]
fn pilots_fly_for_a_while_and_report_every_field() {
    let output = fly(&Airfield::open("--fill 4"), "--count 3 --seconds 3 --json");
    assert!(output.status.success(), "{output:?}");
    let report = report(&output);
    assert_eq!((report["joined"].as_u64(), report["dropped"].as_u64()), (Some(3), Some(0)));
    assert!(report["snapshots_per_s"].as_f64().unwrap() > 0.0);
    let errors = "own_error_m/p50 own_error_m/p99 near_error_m/p50 near_error_m/p99";
    for field in errors.split(' ').chain(["late_inputs_percent", "hits_seen", "hits_confirmed"]) {
        assert!(report.pointer(&format!("/{field}")).is_some_and(Value::is_number), "{field}");
    }
}

#[test]
fn a_bad_flag_or_address_is_status_two() {
    let folder = tempfile::tempdir().unwrap();
    for (server, flags, remedy) in [
        ("127.0.0.1:port", "", "1 to 65535"),
        ("127.0.0.1:port", "--wings 2", "--help"),
        ("--count=0", "", "1..=1024"),
        ("--fingerprint=abc", "", "64 hex digits"),
    ] {
        assert_fails(&pilots(folder.path(), server, flags).output().unwrap(), 2, remedy);
    }
}

#[test]
fn a_server_that_never_answers_is_given_up_on() {
    let (silent, folder) = (UdpSocket::bind("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap());
    let address = silent.local_addr().unwrap().to_string();
    let output = pilots(folder.path(), &address, "--json").output().unwrap();
    assert_fails(&output, 1, &format!("no answer from {address}; check"));
    assert_eq!(report(&output)["joined"], 0);
}

#[test]
fn a_full_server_takes_whom_it_can_and_the_program_says_why_not_all() {
    let output = fly(&Airfield::open("--fill 0 --max-pilots 2"), "--count 3 --seconds 0 --json");
    assert_fails(&output, 1, "--max-pilots");
    assert_eq!(report(&output)["joined"], 2);
}

#[test]
fn a_wrong_password_is_refused_and_the_right_one_is_not() {
    let field = Airfield::open("--fill 0 --password bandit");
    assert_fails(&fly(&field, "--password bogey"), 1, "--password");
    assert!(fly(&field, "--password bandit --seconds 0").status.success());
}

#[test]
fn another_key_than_the_one_given_is_refused() {
    let field = Airfield::open("--fill 0");
    let accept = format!("--fingerprint {}", field.server.fingerprint());
    assert_fails(&fly(&field, &format!("--fingerprint {}", "0".repeat(64))), 1, &accept);
    assert!(fly(&field, &format!("{accept} --seconds 0")).status.success());
}

#[tokio::test]
async fn a_server_of_another_version_is_quoted() {
    let socket = quic::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let (address, folder) = (socket.local_addr().unwrap(), tempfile::tempdir().unwrap());
    let server = RogueServer::on(socket);
    let mut command = pilots(folder.path(), &address.to_string(), "");
    let output = tokio::task::spawn_blocking(move || command.output().unwrap());
    let (connection, _stream) = server.accept().await;
    connection
        .close(CloseReason::OtherVersion.code().into(), b"it speaks version 9; update Tallyho");
    assert_fails(&output.await.unwrap(), 1, "it speaks version 9; update Tallyho");
}

#[test]
fn a_kicked_pilot_ends_the_program_with_the_reason() {
    let field = Airfield::open("--fill 0");
    std::thread::scope(|scope| {
        let flying = scope.spawn(|| fly(&field, "--name Moth --json"));
        // The key is pinned once the pilot has been welcomed.
        wait_until("the pilot has joined", || {
            field.folder.path().join("pilots/pins.toml").exists()
        });
        let moth = wait_for("the server lists the pilot", || field.status().pilots.pop());
        handle_of_server(&field.server).order(HostCommand::Kick(moth.seat)).unwrap();
        let output = flying.join().unwrap();
        assert_fails(&output, 1, "the host removed you");
        assert_eq!(report(&output)["dropped"], 1);
    });
}

#[cfg(unix)]
#[test]
fn pilots_who_are_told_to_stop_give_up_their_seats_and_report() {
    let field = Airfield::open("--fill 0");
    let data_dir = field.folder.path().join("pilots");
    let mut command = pilots(&data_dir, &field.address(), "--json");
    let flying = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_until("the pilot has joined", || data_dir.join("pins.toml").exists());
    let kill = format!("kill -s TERM {}", flying.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = flying.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(report(&output)["joined"], 1);
    wait_until("the seat is free", || field.status().pilots.is_empty());
}
