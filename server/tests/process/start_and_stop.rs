//! Starting and stopping a server, and what it keeps in between.

use std::fs;
use std::net::{TcpListener, UdpSocket};

use crate::server_process::{ServerProcess, path_str, run, temp_dir};

#[test]
fn a_server_prints_its_match_and_how_to_join_it() {
    let server =
        ServerProcess::start(&["--name", "Biggin Hill", "--world", "canyon", "--seed", "12"]);
    assert!(
        server.stdout.starts_with("Biggin Hill: ffa on canyon, seed 12\n"),
        "{}",
        server.stdout
    );
    assert_eq!(server.fingerprint().len(), 64);
    let taken = UdpSocket::bind(server.address()).unwrap_err();
    assert_eq!(taken.kind(), std::io::ErrorKind::AddrInUse);
}

#[cfg(unix)]
#[test]
fn sigterm_and_sigint_stop_the_server_cleanly() {
    for signal in ["TERM", "INT"] {
        let server = ServerProcess::start(&[]);
        // An idle HTTP connection must not delay the shutdown.
        let _idle = std::net::TcpStream::connect(server.http_address()).unwrap();
        let output = server.signal(signal);
        assert_eq!(output.status.code(), Some(0), "{output:?}");
        assert!(output.stderr.ends_with("shutting down\n"), "{output:?}");
    }
}

#[test]
fn a_udp_port_in_use_is_named_with_the_flag_that_changes_it() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let taken = socket.local_addr().unwrap();
    let expected = format!("UDP port {} is in use; choose another with --bind", taken.port());
    run(&["--bind", &taken.to_string()]).assert_refused(1, &[&expected]);
}

#[test]
fn an_http_port_in_use_is_named_with_the_flag_that_changes_it() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = listener.local_addr().unwrap();
    let expected = format!("TCP port {} is in use; choose another with --http", taken.port());
    run(&["--http", &taken.to_string()]).assert_refused(1, &[&expected]);
}

#[test]
fn the_key_outlasts_a_restart_and_belongs_to_its_data_folder() {
    let key_in =
        |data_dir: &str| ServerProcess::start(&["--data-dir", data_dir]).fingerprint().to_owned();
    let parent = temp_dir();
    let [one, other] = ["new/one", "other"].map(|name| parent.path().join(name));
    let first = key_in(path_str(&one));
    assert_eq!(key_in(path_str(&one)), first);
    assert_ne!(key_in(path_str(&other)), first);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_key() {
    use std::os::unix::fs::PermissionsExt;
    let data_dir = temp_dir();
    ServerProcess::start(&["--data-dir", path_str(data_dir.path())]);
    let key = fs::metadata(data_dir.path().join("server-key.toml")).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_damaged_key_stops_the_server_rather_than_being_replaced() {
    let data_dir = temp_dir();
    fs::write(data_dir.path().join("server-key.toml"), "version = 1\nprivate_key = \"\"\n")
        .unwrap();
    let output = run(&["--data-dir", path_str(data_dir.path())]);
    output.assert_refused(1, &["server-key.toml, line 2", "restore the file"]);
}

#[test]
fn a_data_folder_that_is_a_file_is_refused_with_the_remedy() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = run(&["--data-dir", path_str(file.path())]);
    output.assert_refused(1, &[path_str(file.path()), "name another folder with --data-dir"]);
}
