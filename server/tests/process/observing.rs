//! Metrics, the log, and the limits of the HTTP side.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::program::{Host, eventually, folder};

fn figure(metrics: &str, name: &str) -> f64 {
    let found = metrics
        .lines()
        .find_map(|line| line.strip_prefix("tallyho_")?.strip_prefix(name)?.strip_prefix(' '));
    found.unwrap_or_else(|| panic!("no {name} in {metrics}")).parse().unwrap()
}

#[test]
fn the_metrics_count_ticks_pilots_traffic_and_refusals_and_promtool_accepts_them() {
    let (host, keys) = (Host::start(&["--fill", "5", "--max-pilots", "1"]), folder());
    assert_eq!(figure(&host.get("/metrics").1, "refusals_total{reason=\"full\"}"), 0.0);
    let _pilot = host.join("Moth", &keys).unwrap();
    assert!(host.join("Wren", &keys).is_err());
    let metrics = eventually(|| {
        Some(host.get("/metrics").1).filter(|text| figure(text, "sent_bytes_total") > 20_000.0)
    });
    for (name, value) in [
        ("pilots{kind=\"person\"}", 1.0),
        ("pilots{kind=\"bot\"}", 4.0),
        ("pilots{kind=\"spectator\"}", 0.0),
        ("joins_total", 1.0),
        ("connections_lost_total", 0.0),
        ("refusals_total{reason=\"full\"}", 1.0),
        ("refusals_total{reason=\"banned\"}", 0.0),
    ] {
        assert_eq!(figure(&metrics, name), value, "{name}");
    }
    assert!(
        ["tick_seconds_count", "tick_seconds_sum", "received_bytes_total"]
            .iter()
            .all(|name| figure(&metrics, name) > 0.0)
    );
    assert!(figure(&metrics, "lost_packets_total") < figure(&metrics, "sent_packets_total"));

    #[cfg(target_os = "linux")]
    {
        let file = keys.path().join("metrics");
        std::fs::write(&file, metrics).unwrap();
        let mut promtool = std::process::Command::new("promtool");
        let checked =
            promtool.args(["check", "metrics"]).stdin(std::fs::File::open(file).unwrap()).output();
        let checked = checked.expect("this test needs `promtool`, which scripts/test fetches");
        assert!(checked.status.success(), "{checked:?}");
    }
}

#[test]
fn a_name_stays_one_field_of_one_line_in_either_log() {
    let (name, keys) = ("a\" b=\\\n\x1b[2J{", folder());
    let logged = |format| {
        let host = Host::start(&["--log-format", format]);
        let _pilot = host.join(name, &keys).unwrap();
        host.logged("joined")
    };
    assert!(logged("text").contains(r#"joined pilot="a\" b=\\ [2J{" address=127.0.0.1"#));
    let line: Value = serde_json::from_str(&logged("json")).unwrap();
    assert_eq!(
        ["level", "message", "pilot", "address"].map(|key| line[key].as_str()),
        ["INFO", "joined", "a\" b=\\ [2J{", "127.0.0.1"].map(Some)
    );
    assert!(line["timestamp"].is_string());
}

#[test]
fn a_body_that_is_too_long_or_no_command_is_refused_in_words() {
    let host = Host::start(&[]);
    let post = |body: &str| host.request("POST /admin", Some(&host.token()), body);
    let (code, words) = post(&" ".repeat(4097));
    assert!(code == 413 && words.contains("at most 4096 bytes"), "{words}");
    for body in ["", "fill 3", "{}", r#"{"command": 3}"#] {
        let (code, words) = post(body);
        assert!(code == 400 && words.contains("send JSON such as"), "{words}");
    }
}

#[test]
fn connections_beyond_the_limit_are_shut_out_until_the_dawdlers_time_is_up_and_the_match_goes_on() {
    let (host, keys) = (Host::start(&[]), folder());
    let pilot = host.join("Moth", &keys).unwrap();
    let answer = |mut stream: TcpStream| {
        let mut text = String::new();
        // A connection that is closed unread may be reset.
        stream.read_to_string(&mut text).ok();
        text
    };
    let asking = |request: &[u8]| {
        let mut stream = TcpStream::connect(host.http_address()).unwrap();
        stream.write_all(request).ok();
        stream
    };
    let health = b"GET /healthz HTTP/1.0\r\n\r\n";
    let before = crate::program::view(&pilot).tick;
    let mut dawdlers = Vec::new();
    // On a slow machine the first may be gone before the last has come.
    eventually(|| {
        dawdlers.extend((0..64).map(|_| asking(b"GET /status HTTP/1.1\r\nHost:")));
        answer(asking(health)).is_empty().then_some(())
    });
    assert!(dawdlers.into_iter().map(answer).all(|text| text.is_empty()));
    eventually(|| answer(asking(health)).ends_with("ok\n").then_some(()));
    assert!(crate::program::view(&pilot).tick.is_after(before) && pilot.sky().is_ok());

    let long = format!("GET /healthz HTTP/1.1\r\nPadding: {}\r\n\r\n", "a".repeat(40_000));
    assert!(!answer(asking(long.as_bytes())).contains("200 OK"));
}
