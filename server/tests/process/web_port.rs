//! The port for browsers: its files, its limits, and pilots who come through its WebSocket.

mod bridge;

use std::io::{Read, Write};
#[cfg(target_os = "linux")]
use std::net::TcpListener;
use std::net::TcpStream;
use std::time::Duration;

use bridge::{Socket, bridge, open_socket};
use tallyho_pilot::{Options, Pilot};
use tempfile::TempDir;
use tungstenite::Message;

#[cfg(target_os = "linux")]
use crate::machine::in_own_network;
use crate::server_process::{
    ServerProcess, assert_contains, disconnect_reason, path_str, run, temp_dir, temp_dir_with,
    wait_until,
};

struct Site {
    server: ServerProcess,
    _files: TempDir,
}

fn start(flags: &[&str]) -> Site {
    let files = temp_dir_with(&[("index.html", "the page"), (".hidden", "secret")]);
    let versioned = files.path().join("game-0123");
    std::fs::create_dir(&versioned).unwrap();
    std::fs::write(versioned.join("main.js"), "plain").unwrap();
    std::fs::write(versioned.join("main.js.gz"), "packed").unwrap();
    let server = ServerProcess::start(&[&["--web-dir", path_str(files.path())], flags].concat());
    Site { server, _files: files }
}

impl Site {
    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.server.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream
    }

    /// The whole response, in lower case.
    fn request(&self, line: &str, headers: &str) -> String {
        let mut stream = self.connect();
        write!(stream, "{line} HTTP/1.1\r\nHost: sky\r\nConnection: close\r\n{headers}\r\n")
            .unwrap();
        std::io::read_to_string(stream).unwrap().to_lowercase()
    }

    /// The error is the HTTP status.
    fn open(&self, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
        open_socket(self.server.address(), headers)
    }

    /// A pilot whose packets go through the WebSocket, as a browser's do.
    fn join(&self, name: &str, forwarded_for: &str) -> Result<Pilot, String> {
        let socket = self.open(&[("x-forwarded-for", forwarded_for)]).unwrap();
        let keys = temp_dir();
        let options = Options::default().name(name).data_dir(keys.path());
        Pilot::join(&bridge(socket).to_string(), options).map_err(|error| error.to_string())
    }
}

/// Reads until the server closes the connection. Panics if it does not.
fn await_close(mut stream: &TcpStream) {
    if let Err(error) = stream.read_to_end(&mut Vec::new()) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
}

#[test]
fn the_page_is_never_kept_and_the_games_files_are_kept_for_good_and_compressed() {
    let site = start(&["--name", "Eyrie"]);
    assert_contains(
        &site.server.stdout,
        &[&format!("In a browser:  http://{}/\n", site.server.address())],
    );
    assert_contains(&site.request("GET /?name=Moth", ""), &["200 ok", "no-store", "the page"]);
    assert_contains(
        &site.request("GET /game-0123/main.js", ""),
        &["immutable", "javascript", "plain"],
    );
    let packed = site.request("GET /game-0123/main.js", "Accept-Encoding: gzip\r\n");
    assert_contains(&packed, &["content-encoding: gzip", "packed"]);
    assert_contains(&site.request("GET /game-4567/main.js", ""), &["404", "no-store"]);
    assert_contains(&site.request("GET /server.json", ""), &["no-store", "eyrie", "certificate"]);
}

#[test]
fn nothing_but_the_games_files_is_served() {
    let site = start(&[]);
    let data_dir = site.server.data_dir.path().file_name().unwrap().display();
    let token = format!("Authorization: Bearer {}\r\n", site.server.token().trim());
    for path in [
        "/status".to_owned(),
        "/metrics".to_owned(),
        "/page/match".to_owned(),
        "/.hidden".to_owned(),
        "/game-0123/".to_owned(),
        format!("/../{data_dir}/admin.token"),
        format!("/%2e%2e/{data_dir}/admin.token"),
    ] {
        assert!(site.request(&format!("GET {path}"), &token).starts_with("http/1.1 404"), "{path}");
    }
    assert!(site.request("POST /admin", &token).starts_with("http/1.1 405"));

    let both = temp_dir_with(&[("index.html", "")]);
    let both = path_str(both.path());
    run(&["--web-dir", both, "--data-dir", both])
        .assert_refused(2, &["anyone could read the data folder"]);
}

#[test]
fn a_match_goes_on_without_its_files_for_browsers() {
    let without_files = ServerProcess::start(&["--web-dir", "/nonexistent"]);
    assert_contains(
        &without_files.stdout,
        &["Browsers cannot join", "/nonexistent", "scripts/web makes them"],
    );
    assert!(!start(&["--web", "off"]).server.stdout.contains("rowser"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_match_goes_on_without_its_default_port_but_not_without_a_named_one() {
    // In a network of its own, no other test can have this port's UDP twin.
    in_own_network(|_| {
        let taken = "127.0.0.1:7667";
        let _listener = TcpListener::bind(taken).unwrap();
        let site = start(&["--bind", taken]);
        assert_contains(&site.server.stdout, &["Browsers cannot join", "is in use"]);
        site.server.join("Moth", &temp_dir()).unwrap();
        let files = temp_dir_with(&[("index.html", "")]);
        run(&["--web", taken, "--web-dir", path_str(files.path())])
            .assert_refused(1, &["is in use", "--web"]);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn port_0_picks_a_number_that_is_free_for_tcp_too() {
    in_own_network(|machine| {
        machine.run("echo 40000 40039 > /proc/sys/net/ipv4/ip_local_port_range");
        let _taken: Vec<_> =
            (40000..40028).map(|port| TcpListener::bind(("127.0.0.1", port)).unwrap()).collect();
        for _ in 0..8 {
            let site = start(&[]);
            let link = format!("In a browser:  http://{}/\n", site.server.address());
            assert_contains(&site.server.stdout, &[&link]);

            let directory = ServerProcess::start_until("The list is at http://", |mut command| {
                command.args(["directory", "--bind", "127.0.0.1:0"]);
                command
            });
            assert_eq!(directory.http_address().to_string(), directory.word_after("listens on "));
        }
    });
}

#[test]
fn behind_a_proxy_bans_and_limits_fall_on_the_browsers_own_address() {
    let site = start(&["--web-url", "https://example.org/sky", "--max-per-ip", "1"]);
    assert_contains(&site.server.stdout, &["In a browser:  https://example.org/sky/\n"]);
    let moth = site.join("Moth", "203.0.113.1").unwrap();
    let wren = site.join("Wren", "203.0.113.2").unwrap();
    assert_contains(&site.join("Lark", "203.0.113.2").err().unwrap(), &["address"]);

    assert_contains(&site.server.admin("ban Moth"), &["203.0.113.1"]);
    assert_contains(&disconnect_reason(&moth), &["banned"]);
    // The first entry is the browser's own invention.
    assert_contains(&site.join("Mask", "198.51.100.7, 203.0.113.1").err().unwrap(), &["banned"]);
    assert!(wren.sky().is_ok());
    assert_eq!(site.open(&[("x-forwarded-for", "unknown")]).err(), Some(400));
}

#[test]
fn without_a_proxy_a_forwarded_address_is_not_believed() {
    let site = start(&["--max-per-ip", "1"]);
    let _moth = site.join("Moth", "203.0.113.1").unwrap();
    site.server.await_log("name it with --web-proxy");
    assert_contains(&site.join("Wren", "203.0.113.2").err().unwrap(), &["address"]);
}

#[test]
fn another_sites_page_gets_no_websocket() {
    let site = start(&["--web-url", "https://example.org/sky"]);
    assert_eq!(site.open(&[("origin", "https://example.com")]).err(), Some(403));
    assert_eq!(site.open(&[("origin", "null")]).err(), Some(403));
    assert!(site.open(&[("origin", "https://example.org")]).is_ok());
}

#[test]
fn a_websocket_that_is_too_loud_or_silent_is_closed_and_an_address_gets_only_a_few() {
    let site = start(&["--max-per-ip", "1"]);
    let mut sockets = [(); 4].map(|()| site.open(&[]).unwrap());
    assert_eq!(site.open(&[]).err(), Some(429));

    let [silent, _, oversized, flooding] = &mut sockets;
    wait_until(|| oversized.send(Message::binary(vec![0; 1001])).is_err());
    assert!((0..10_000_000).any(|_| flooding.send(Message::binary(vec![0; 9])).is_err()));
    // The oldest is still open, so it was not the timeout that closed those two.
    silent.send(Message::Ping(Default::default())).unwrap();
    assert!(silent.read().unwrap().is_pong());
    sockets.iter().for_each(|socket| await_close(socket.get_ref()));
    wait_until(|| site.open(&[]).is_ok());
}

#[test]
fn connections_that_send_no_whole_request_are_limited_and_closed() {
    let site = start(&["--max-per-ip", "1"]);
    let idle = [(); 12].map(|()| site.connect());
    let mut refused = site.connect();
    refused.write_all(b"GET / HTTP/1.1\r\nHost: sky\r\n\r\n").ok();
    assert_eq!(refused.read(&mut [0]).unwrap_or(0), 0);

    idle.iter().for_each(await_close);
    assert_contains(&site.request("GET /", ""), &["the page"]);
}

#[test]
fn a_reload_raises_the_limit_on_an_addresss_websockets() {
    let files = temp_dir_with(&[("server.toml", "max_per_ip = 1")]);
    let config = files.path().join("server.toml");
    let site = start(&["--config", path_str(&config)]);
    std::fs::write(&config, "max_per_ip = 20").unwrap();
    assert_eq!(site.server.admin("reload"), "Changed now: max_per_ip");
    let _sockets = [(); 16].map(|()| site.open(&[]).unwrap());
}
