//! The HTTP server: its health and status routes, and its limits.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tallyho_pilot::{Options, Pilot};

use crate::server_process::{ServerProcess, eventually, temp_dir, view, wait_until};

#[test]
fn a_running_server_is_healthy() {
    let server = ServerProcess::start(&[]);
    assert_eq!(server.get("/healthz"), (200, "ok\n".to_owned()));
    assert_eq!(server.get("/nothing").0, 404);
}

#[test]
fn the_status_describes_the_match_and_its_pilots() {
    let flags =
        ["--name", "Duxford", "--mode", "teams", "--world", "moon", "--seed", "9", "--fill", "4"];
    let status = ServerProcess::start(&flags).status();
    let described = ["name", "version", "mode", "world", "seed"].map(|field| &status[field]);
    assert_eq!(json!(described), json!(["Duxford", env!("CARGO_PKG_VERSION"), "teams", "moon", 9]));

    let pilots = status["pilots"].as_array().unwrap();
    let teams: Vec<&Value> = pilots.iter().map(|pilot| &pilot["team"]).collect();
    assert_eq!(teams, ["blue", "orange", "blue", "orange"]);
    for pilot in pilots {
        assert!(pilot["name"].is_string() && pilot["bot"] == true, "{pilot}");
        assert!(
            ["score", "kills", "deaths", "ping_ms"].iter().all(|field| pilot[field].is_u64()),
            "{pilot}"
        );
    }
}

#[test]
fn the_status_follows_the_match_as_a_pilot_wakes_it() {
    let server = ServerProcess::start(&[]);
    let data = temp_dir();
    assert_eq!(server.status()["asleep"], true);
    let first = server.status()["tick"].as_u64().unwrap();
    let _pilot =
        Pilot::join(&server.address().to_string(), Options::default().data_dir(data.path()))
            .unwrap();
    let later =
        eventually(|| Some(server.status()).filter(|status| status["tick"].as_u64() > Some(first)));
    let [p50, p99] = ["p50", "p99"].map(|field| later["tick_ms"][field].as_f64().unwrap());
    assert!(0.0 < p50 && p50 <= p99, "{later}");
}

#[test]
fn a_body_that_is_too_long_or_not_a_command_is_refused_with_a_reason() {
    let server = ServerProcess::start(&[]);
    let post = |body: &str| server.request("POST /admin", Some(&server.token()), body);
    let (code, message) = post(&" ".repeat(4097));
    assert!(code == 413 && message.contains("at most 4096 bytes"), "{message}");
    for body in ["", "fill 3", "{}", r#"{"command": 3}"#] {
        let (code, message) = post(body);
        assert!(code == 400 && message.contains("send JSON such as"), "{message}");
    }
}

#[test]
fn connections_beyond_the_limit_are_refused_until_slow_ones_time_out_and_the_match_goes_on() {
    let server = ServerProcess::start(&[]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    let read_response = |mut stream: TcpStream| {
        let mut response = String::new();
        // A connection that is closed unread may be reset.
        stream.read_to_string(&mut response).ok();
        response
    };
    let send = |request: &[u8]| {
        let mut stream = TcpStream::connect(server.http_address()).unwrap();
        stream.write_all(request).ok();
        stream
    };
    let health = b"GET /healthz HTTP/1.0\r\n\r\n";
    let before = view(&pilot).tick;
    let mut slow_connections = Vec::new();
    // On a slow machine the first connections may time out before the last are open, so it repeats.
    wait_until(|| {
        slow_connections.extend((0..64).map(|_| send(b"GET /status HTTP/1.1\r\nHost:")));
        read_response(send(health)).is_empty()
    });
    assert!(slow_connections.into_iter().map(read_response).all(|response| response.is_empty()));
    wait_until(|| read_response(send(health)).ends_with("ok\n"));
    assert!(view(&pilot).tick.is_after(before) && pilot.sky().is_ok());

    let long = format!("GET /healthz HTTP/1.1\r\nPadding: {}\r\n\r\n", "a".repeat(40_000));
    assert!(!read_response(send(long.as_bytes())).contains("200 OK"));
}
