//! The Prometheus metrics and the log.

use serde_json::Value;

use crate::server_process::{ServerProcess, eventually, temp_dir};

pub fn metric(metrics: &str, name: &str) -> f64 {
    let found = metrics
        .lines()
        .find_map(|line| line.strip_prefix("tallyho_")?.strip_prefix(name)?.strip_prefix(' '));
    found.unwrap_or_else(|| panic!("no {name} in {metrics}")).parse().unwrap()
}

#[test]
fn the_metrics_count_ticks_pilots_traffic_and_refusals_and_promtool_accepts_them() {
    let server = ServerProcess::start(&["--fill", "5", "--max-pilots", "1"]);
    let keys = temp_dir();
    assert_eq!(metric(&server.get("/metrics").1, "refusals_total{reason=\"full\"}"), 0.0);
    let _pilot = server.join("Moth", &keys).unwrap();
    assert!(server.join("Wren", &keys).is_err());
    let metrics = eventually(|| {
        Some(server.get("/metrics").1).filter(|body| metric(body, "sent_bytes_total") > 20_000.0)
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
        assert_eq!(metric(&metrics, name), value, "{name}");
    }
    assert!(
        ["tick_seconds_count", "tick_seconds_sum", "received_bytes_total"]
            .iter()
            .all(|name| metric(&metrics, name) > 0.0)
    );
    assert!(metric(&metrics, "lost_packets_total") < metric(&metrics, "sent_packets_total"));

    #[cfg(target_os = "linux")]
    assert_promtool_accepts(&metrics);

    // The dashboard asks only for what there is.
    let dashboard = include_str!("../../../docker/grafana-dashboard.json");
    let panels = serde_json::from_str::<Value>(dashboard).unwrap()["panels"].to_string();
    let words = panels.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let names = Vec::from_iter(words.filter(|word| word.starts_with("tallyho_")));
    assert!(
        names.len() > 10 && names.iter().all(|name| metrics.contains(&format!("\n{name}"))),
        "{names:?}"
    );
    assert!(panels.contains(r#"le=\"0.0167\""#) && metrics.contains(r#"le="0.0167""#));
}

#[cfg(target_os = "linux")]
pub fn assert_promtool_accepts(metrics: &str) {
    let folder = crate::server_process::temp_dir_with(&[("metrics", metrics)]);
    let file = std::fs::File::open(folder.path().join("metrics")).unwrap();
    let checked =
        std::process::Command::new("promtool").args(["check", "metrics"]).stdin(file).output();
    let checked = checked.expect("this test needs `promtool`, which scripts/test fetches");
    assert!(checked.status.success(), "{checked:?}");
}

#[test]
fn a_name_stays_one_field_of_one_line_in_either_log() {
    let name = "a\" b=\\\n\x1b[2J{";
    let keys = temp_dir();
    let join_line = |format| {
        let server = ServerProcess::start(&["--log-format", format]);
        let _pilot = server.join(name, &keys).unwrap();
        server.await_log("joined")
    };
    assert!(join_line("text").contains(r#"joined pilot="a\" b=\\ [2J{" address=127.0.0.1"#));
    let line: Value = serde_json::from_str(&join_line("json")).unwrap();
    assert_eq!(
        ["level", "message", "pilot", "address"].map(|key| line[key].as_str()),
        ["INFO", "joined", "a\" b=\\ [2J{", "127.0.0.1"].map(Some)
    );
    assert!(line["timestamp"].is_string());
}
