//! Starting and stopping a server, and what it keeps in between.

use std::fs;
use std::net::{TcpListener, UdpSocket};

use crate::program::{Host, folder, run, text};

#[test]
fn a_server_prints_its_match_and_how_to_join_it() {
    let host = Host::start(&["--name", "Biggin Hill", "--world", "canyon", "--seed", "12"]);
    assert!(
        host.directions.starts_with("Biggin Hill: ffa on canyon, seed 12\n"),
        "{}",
        host.directions
    );
    assert_eq!(host.printed("with the key ").len(), 64);
    let taken = UdpSocket::bind(host.address()).unwrap_err();
    assert_eq!(taken.kind(), std::io::ErrorKind::AddrInUse);
}

#[cfg(unix)]
#[test]
fn sigterm_and_sigint_close_it_cleanly() {
    for signal in ["TERM", "INT"] {
        let host = Host::start(&[]);
        // A watcher who has connected and says nothing must not hold it up.
        let _idle = std::net::TcpStream::connect(host.http_address()).unwrap();
        let ended = host.signal(signal);
        assert_eq!(ended.status.code(), Some(0), "{ended:?}");
        assert!(ended.stderr.ends_with("shutting down\n"), "{ended:?}");
    }
}

#[test]
fn a_udp_port_in_use_is_named_with_the_flag_that_changes_it() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let taken = socket.local_addr().unwrap();
    let told = format!("UDP port {} is in use; choose another with --bind", taken.port());
    run(&["--bind", &taken.to_string()]).assert_refused(1, &[&told]);
}

#[test]
fn an_http_port_in_use_is_named_with_the_flag_that_changes_it() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = listener.local_addr().unwrap();
    let told = format!("TCP port {} is in use; choose another with --http", taken.port());
    run(&["--http", &taken.to_string()]).assert_refused(1, &[&told]);
}

#[test]
fn the_key_outlasts_a_restart_and_belongs_to_its_data_folder() {
    let key_in =
        |data_dir: &str| Host::start(&["--data-dir", data_dir]).printed("with the key ").to_owned();
    let parent = folder();
    let [one, other] = ["new/one", "other"].map(|name| parent.path().join(name));
    let first = key_in(text(&one));
    assert_eq!(key_in(text(&one)), first);
    assert_ne!(key_in(text(&other)), first);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_key() {
    use std::os::unix::fs::PermissionsExt;
    let data_dir = folder();
    Host::start(&["--data-dir", text(data_dir.path())]);
    let key = fs::metadata(data_dir.path().join("server-key.toml")).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_damaged_key_stops_the_server_rather_than_changing_who_it_is() {
    let data_dir = folder();
    fs::write(data_dir.path().join("server-key.toml"), "version = 1\nprivate_key = \"\"\n")
        .unwrap();
    let ended = run(&["--data-dir", text(data_dir.path())]);
    ended.assert_refused(1, &["server-key.toml, line 2", "restore the file"]);
}

#[test]
fn a_data_folder_that_is_a_file_is_refused_with_the_remedy() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let ended = run(&["--data-dir", text(file.path())]);
    ended.assert_refused(1, &[text(file.path()), "name another folder with --data-dir"]);
}
