//! What a host's tools can read over HTTP.

use serde_json::{Value, json};
use tallyho_pilot::{Options, Pilot};

use crate::program::{Host, eventually, folder};

#[test]
fn a_running_server_is_healthy() {
    let host = Host::start(&[]);
    assert_eq!(host.get("/healthz"), (200, "ok\n".to_owned()));
    assert_eq!(host.get("/nothing").0, 404);
}

#[test]
fn the_status_describes_the_match_and_its_pilots() {
    let flags =
        ["--name", "Duxford", "--mode", "teams", "--world", "moon", "--seed", "9", "--fill", "4"];
    let status = Host::start(&flags).status();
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
    let (host, data) = (Host::start(&[]), folder());
    assert_eq!(host.status()["asleep"], true);
    let first = host.status()["tick"].as_u64().unwrap();
    let _pilot =
        Pilot::join(&host.address().to_string(), Options::default().data_dir(data.path())).unwrap();
    let later =
        eventually(|| Some(host.status()).filter(|status| status["tick"].as_u64() > Some(first)));
    let [p50, p99] = ["p50", "p99"].map(|field| later["tick_ms"][field].as_f64().unwrap());
    assert!(0.0 < p50 && p50 <= p99, "{later}");
}
