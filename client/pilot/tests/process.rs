//! Runs the `tallyho-pilot` program, and checks its output and exit status.

use std::net::UdpSocket;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tallyho_protocol::CloseReason;
use tallyho_server::server::server_handle;
use tallyho_server_core::session::HostCommand;
use tallyho_tests::RawServer;
use tallyho_tests::loopback::{LoopbackServer, wait_for, wait_until};
use tallyho_transport::quic;

fn pilot_command(data_dir: &Path, server: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tallyho-pilot"));
    command.arg(server).arg("--data-dir").arg(data_dir).args(flags.split_whitespace());
    command.env_remove("TALLYHO_PASSWORD");
    command
}

fn run_pilots(field: &LoopbackServer, flags: &str) -> Output {
    pilot_command(&field.folder.path().join("pilots"), &field.address(), flags).output().unwrap()
}

fn report(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).expect("standard output is one JSON object")
}

#[track_caller]
fn assert_fails(output: &Output, status: i32, remedy: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{stderr}");
    assert_eq!(stderr.matches("error: ").count(), 1, "{stderr}");
    assert!(stderr.contains(remedy), "{stderr}");
}

#[test]
fn pilots_fly_for_a_while_and_report_every_field() {
    let output = run_pilots(&LoopbackServer::start("--fill 4"), "--count 3 --seconds 3 --json");
    assert!(output.status.success(), "{output:?}");
    let report = report(&output);
    assert_eq!((report["joined"].as_u64(), report["dropped"].as_u64()), (Some(3), Some(0)));
    assert!(report["snapshots_per_s"].as_f64().unwrap() > 0.0);
    let errors = "own_error_m/p50 own_error_m/p99 near_error_m/p50 near_error_m/p99";
    let others = "near_error_deg/p50 near_error_deg/p99 late_inputs_percent down_kbps up_kbps";
    for field in [errors, others, "hits_seen hits_confirmed hits_unseen"].join(" ").split(' ') {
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
        assert_fails(&pilot_command(folder.path(), server, flags).output().unwrap(), 2, remedy);
    }
}

#[test]
fn a_server_that_never_answers_is_given_up_on() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let address = silent.local_addr().unwrap().to_string();
    let output = pilot_command(folder.path(), &address, "--json").output().unwrap();
    assert_fails(&output, 1, &format!("no answer from {address}; check"));
    assert_eq!(report(&output)["joined"], 0);
}

#[test]
fn a_full_server_admits_some_pilots_and_the_program_reports_the_refusal() {
    let output = run_pilots(
        &LoopbackServer::start("--fill 0 --max-pilots 2"),
        "--count 3 --seconds 0 --json",
    );
    assert_fails(&output, 1, "--max-pilots");
    assert_eq!(report(&output)["joined"], 2);
}

#[test]
fn a_wrong_password_is_refused_and_the_right_one_is_not() {
    let field = LoopbackServer::start("--fill 0 --password bandit");
    assert_fails(&run_pilots(&field, "--password bogey"), 1, "--password");
    assert!(run_pilots(&field, "--password bandit --seconds 0").status.success());
}

#[test]
fn another_key_than_the_one_given_is_refused() {
    let field = LoopbackServer::start("--fill 0");
    let accept = format!("--fingerprint {}", field.server.fingerprint());
    assert_fails(&run_pilots(&field, &format!("--fingerprint {}", "0".repeat(64))), 1, &accept);
    assert!(run_pilots(&field, &format!("{accept} --seconds 0")).status.success());
}

#[tokio::test]
async fn a_server_of_another_version_is_quoted() {
    let socket = quic::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let server = RawServer::on(socket);
    let mut command = pilot_command(folder.path(), &address.to_string(), "");
    let output = tokio::task::spawn_blocking(move || command.output().unwrap());
    let (connection, _stream) = server.accept().await;
    connection
        .close(CloseReason::OtherVersion.code().into(), b"it speaks version 9; update Tallyho");
    assert_fails(&output.await.unwrap(), 1, "it speaks version 9; update Tallyho");
}

#[test]
fn a_kicked_pilot_ends_the_program_with_the_reason() {
    let field = LoopbackServer::start("--fill 0");
    std::thread::scope(|scope| {
        let program = scope.spawn(|| run_pilots(&field, "--name Moth --json"));
        // The key is pinned once the pilot has been welcomed.
        wait_until("the pilot has joined", || {
            field.folder.path().join("pilots/pins.toml").exists()
        });
        let moth = wait_for("the server lists the pilot", || field.status().pilots.pop());
        server_handle(&field.server).order(HostCommand::Kick(moth.seat)).unwrap();
        let output = program.join().unwrap();
        assert_fails(&output, 1, "the host removed you");
        assert_eq!(report(&output)["dropped"], 1);
    });
}

#[cfg(unix)]
#[test]
fn pilots_who_are_told_to_stop_give_up_their_seats_and_report() {
    let field = LoopbackServer::start("--fill 0");
    let data_dir = field.folder.path().join("pilots");
    let mut command = pilot_command(&data_dir, &field.address(), "--json");
    let program = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_until("the pilot has joined", || data_dir.join("pins.toml").exists());
    let kill = format!("kill -s TERM {}", program.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = program.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(report(&output)["joined"], 1);
    wait_until("the seat is free", || field.status().pilots.is_empty());
}
