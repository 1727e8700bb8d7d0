//! `simulate`: bots must fight, keep off the ground and out of each other's way, and do the same
//! on every run of a seed.

mod balance;
mod contest;
mod series;

use serde_json::Value;

use crate::server_process::run;

/// The JSON report of a five-minute `simulate` run.
struct Dogfight(Value);

impl Dogfight {
    fn fly(bots: &str, seed: u32, flags: &[&str]) -> Dogfight {
        let seed = seed.to_string();
        let simulate = ["simulate", "--bots", bots, "--seconds", "300", "--seed", &seed, "--json"];
        Dogfight(run(&[&simulate, flags].concat()).json())
    }

    fn pilots(&self) -> impl Iterator<Item = &Value> {
        self.0["pilots"].as_array().unwrap().iter()
    }

    fn total(&self, field: &str) -> u64 {
        self.pilots().map(|pilot| pilot[field].as_u64().unwrap()).sum()
    }

    #[track_caller]
    fn assert_lively(&self) {
        let [kills, crashes, collisions] =
            ["kills", "crashes", "collisions"].map(|field| self.total(field));
        let report = &self.0;
        assert!(kills >= 20, "too few kills: {report}");
        assert!(crashes * 5 < kills, "too many crashes: {report}");
        assert!(collisions * 10 < kills, "too many collisions: {report}");
        assert_eq!(self.total("deaths"), kills + crashes + collisions, "{report}");
        let heights = self.pilots().map(|pilot| pilot["height_m"]["p50"].as_f64().unwrap());
        let height_m = heights.sum::<f64>() / self.pilots().count() as f64;
        assert!((100.0..550.0).contains(&height_m), "fought at {height_m} m: {report}");
    }
}

#[test]
fn eight_veterans_fight_well_and_deterministically_on_twenty_seeds() {
    let mut hashes = std::collections::BTreeSet::new();
    for seed in 1..=20 {
        let [first, again] = [(); 2].map(|()| Dogfight::fly("veteran:8", seed, &[]));
        first.assert_lively();
        assert_eq!(first.0["state_hash"], again.0["state_hash"], "seed {seed}");
        hashes.insert(first.0["state_hash"].to_string());
    }
    assert_eq!(hashes.len(), 20);
}

#[test]
fn veterans_fight_as_well_on_every_world_alone_and_in_teams() {
    for (seed, world) in (21..).zip(["archipelago", "alpine", "canyon", "moon", "fractal"]) {
        for mode in ["ffa", "teams"] {
            Dogfight::fly("veteran:8", seed, &["--world", world, "--mode", mode]).assert_lively();
        }
    }
}

#[test]
fn two_equal_bots_do_not_circle_each_other_for_ever() {
    for (bots, least) in [("rookie:2", 10), ("veteran:2", 20), ("ace:2", 20)] {
        let kills = [1, 2, 3, 4].map(|seed| Dogfight::fly(bots, seed, &[]).total("kills"));
        assert!(!kills.contains(&0) && kills.iter().sum::<u64>() >= least, "{bots}: {kills:?}");
    }
}

#[test]
fn the_report_has_the_fields_that_scripts_rely_on() {
    let report =
        run(&["simulate", "--bots", "ace:1,Rookie/kestrel:2", "--seconds", "2", "--json"]).json();
    assert_eq!(report["ticks"], 120);
    assert!(
        ["p50", "p99", "max"].iter().all(|field| report["tick_ms"][field].is_f64()),
        "{report}"
    );
    let pilots = report["pilots"].as_array().unwrap();
    let skills: Vec<&Value> = pilots.iter().map(|pilot| &pilot["skill"]).collect();
    assert_eq!(skills, ["ace", "rookie", "rookie"]);
    for pilot in pilots {
        assert!(pilot["name"].is_string() && pilot["aircraft"] == "kestrel", "{pilot}");
        let counts = ["kills", "deaths", "crashes", "collisions", "shots", "hits"];
        assert!(counts.iter().all(|field| pilot[field].is_u64()), "{pilot}");
    }
}
