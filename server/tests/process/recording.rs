//! The replays that a server keeps, and what `replay info` says of them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::program::{Host, eventually, folder, run, text};

pub fn replays(data_dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_dir.join("replays")).into_iter().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}

pub fn info(path: &Path) -> Value {
    run(&["replay", "info", text(path), "--json"]).json()
}

fn scores(report: &Value) -> Vec<Value> {
    let pilots = report["pilots"].as_array().unwrap().iter();
    pilots.map(|pilot| json!([pilot["name"], pilot["kills"], pilot["deaths"]])).collect()
}

fn tick(host: &Host) -> u64 {
    host.status()["tick"].as_u64().unwrap()
}

pub fn fly_for(host: &Host, ticks: u64) {
    let until = tick(host) + ticks;
    eventually(|| (tick(host) >= until).then_some(()));
}

#[test]
fn a_simulated_match_is_recorded_with_its_own_scores_and_is_not_changed_by_it() {
    let folder = folder();
    let file = folder.path().join("match.replay");
    let flags = [
        "simulate",
        "--bots",
        "ace:8",
        "--seconds",
        "120",
        "--seed",
        "4",
        "--mode",
        "teams",
        "--json",
    ];
    let report = run(&[&flags[..], &["--record", text(&file)]].concat()).json();
    assert_eq!(report["state_hash"], run(&flags).json()["state_hash"]);
    let told = info(&file);
    assert_eq!(
        json!([told["seconds"], told["complete"], told["mode"], told["seed"]]),
        json!([120.0, true, "teams", 4])
    );
    assert!(scores(&told) == scores(&report) && scores(&told).iter().any(|row| row[1] != 0));
    assert!(run(&["replay", "info", text(&file)]).stdout.contains("2:00 long, complete"));
    run(&["simulate", "--record", text(&file.join("under"))]).assert_refused(1, &["cannot write"]);
}

#[test]
fn each_round_that_a_person_flies_in_is_one_file_with_the_matchs_scores() {
    let (host, keys) = (
        Host::start(&[
            "--fill",
            "40",
            "--arena-km",
            "1",
            "--score-limit",
            "2",
            "--bot-skill",
            "ace",
        ]),
        folder(),
    );
    host.admin("reseed");
    let pilot = host.join("Moth", &keys).unwrap();
    eventually(|| crate::program::view(&pilot).roster.outcome.as_ref().map(drop));
    fly_for(&host, 30);
    let result = host.status();
    host.admin("world moon");
    fly_for(&host, 30);
    drop(pilot);

    host.logged("left");
    let files = replays(host.data_dir.path());
    eventually(|| {
        run(&["replay", "info", text(&files[1])]).stdout.contains(", complete").then_some(())
    });
    let [first, second] = [0, 1].map(|index| info(&files[index]));
    assert_eq!(
        json!([files.len(), first["complete"], first["world"], second["world"]]),
        json!([2, true, "archipelago", "moon"])
    );
    assert!(scores(&first) == scores(&result) && scores(&first).iter().any(|row| row[1] == 2));
}

#[cfg(unix)]
#[test]
fn after_kill_9_at_most_five_seconds_are_missing_and_after_a_stop_none() {
    for (signal, complete, missing_seconds) in [("KILL", false, 5.0), ("TERM", true, 0.1)] {
        let (data, keys) = (folder(), folder());
        let host = Host::start(&["--data-dir", text(data.path())]);
        let _pilot = host.join("Moth", &keys).unwrap();
        // Just before a reel is due, when the most is unwritten.
        let flown = eventually(|| Some(tick(&host)).filter(|&tick| tick >= 370)) as f64 / 60.0;
        host.signal(signal);
        let file = &replays(data.path())[0];
        let told = info(file);
        assert!(
            told["complete"] == complete
                && told["seconds"].as_f64().unwrap() >= flown - missing_seconds,
            "{told}"
        );
        assert_eq!(run(&["replay", "info", text(file)]).stdout.contains("incomplete"), !complete);
    }
}

#[test]
fn no_record_records_nothing() {
    let (host, keys) = (Host::start(&["--no-record"]), folder());
    let _pilot = host.join("Moth", &keys).unwrap();
    fly_for(&host, 60);
    assert!(!host.data_dir.path().join("replays").exists());
}

#[test]
fn the_oldest_go_beyond_the_budget_even_within_one_round_but_a_renamed_one_stays() {
    let (data, keys) = (folder(), folder());
    fs::create_dir(data.path().join("replays")).unwrap();
    let names = [
        "2020-01-01_00-00-00Z_ffa_moon.replay",
        "2021-01-01_00-00-00Z_ffa_moon.replay",
        "best.replay",
    ];
    let [oldest, older, renamed] = names.map(|name| data.path().join("replays").join(name));
    for (path, bytes) in [(&older, 400_000), (&oldest, 700_000), (&renamed, 2_000_000)] {
        fs::write(path, vec![0; bytes]).unwrap();
    }
    let host = Host::start(&[
        "--data-dir",
        text(data.path()),
        "--replay-mb",
        "1",
        "--fill",
        "400",
        "--score-limit",
        "0",
    ]);
    let _pilot = host.join("Moth", &keys).unwrap();
    host.logged("recording");
    assert!(!oldest.exists() && older.exists());
    eventually(|| (!older.exists()).then_some(()));
    host.admin("drain");
    drop(_pilot);
    assert!(host.wait().status.success() && renamed.exists());

    let own = Vec::from_iter(replays(data.path()).into_iter().filter(|path| *path != renamed));
    assert!(own.len() >= 2 && own.iter().all(|path| info(path)["complete"] == true));
    assert!(own.iter().map(|path| path.metadata().unwrap().len()).sum::<u64>() <= 1_000_000);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_recording_with_a_warning_and_not_the_match() {
    let (data, keys) = (folder(), folder());
    let host = Host::start_as(|server| {
        // A small disk of its own, which only the server sees.
        let script =
            r#"mkdir "$0/replays" && mount -t tmpfs -o size=32k tmpfs "$0/replays" && exec "$@""#;
        let mut within = std::process::Command::new("unshare");
        within.args([
            "--user",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            script,
            text(data.path()),
        ]);
        within.arg(server.get_program()).args(["--fill", "64", "--data-dir", text(data.path())]);
        within.envs(server.get_envs().filter_map(|(name, value)| Some((name, value?))));
        within
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::piped())
            .stdin(std::process::Stdio::null());
        within
    });
    let pilot = host.join("Moth", &keys).unwrap();
    for _ in 0..2 {
        assert!(host.logged("WARN").contains("recording has stopped; the match goes on"));
        fly_for(&host, 30);
        host.admin("reseed");
    }
    assert!(pilot.sky().is_ok() && host.get("/healthz").0 == 200);
}

#[test]
fn a_file_that_is_cut_damaged_foreign_or_newer_is_told_as_that() {
    let (folder, whole) = (folder(), include_bytes!("../fixtures/version-1/round.replay"));
    let (file, acmi) = (folder.path().join("odd.replay"), folder.path().join("out.acmi"));
    let changed = |at: usize, byte| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    for (bytes, words) in [
        (Vec::new(), "is cut short"),
        (whole[..2000].to_vec(), "is cut short"),
        (b"FileType=text/acmi/tacview\n".to_vec(), "is not a Tallyho replay"),
        (
            changed(12, 9),
            "has format version 9, and this release reads up to version 2; update Tallyho",
        ),
        (changed(500, !whole[500]), "is damaged at its start"),
        (changed(whole.len() / 2, !whole[whole.len() / 2]), "is damaged after 0:"),
    ] {
        fs::write(&file, bytes).unwrap();
        run(&["replay", "info", text(&file), "--json"]).assert_refused(1, &["odd.replay", words]);
        run(&["replay", "export", text(&file), "-o", text(&acmi)])
            .assert_refused(1, &["odd.replay", words]);
    }
    assert!(
        fs::read_to_string(&acmi).unwrap().contains("\n#3.000\n"),
        "what lay before the damage is kept"
    );
    run(&["replay", "export", text(&file), "-o", text(&file)])
        .assert_refused(2, &["the replay itself"]);
    run(&["replay", "info", text(&folder.path().join("none"))])
        .assert_refused(1, &["cannot be read"]);
}
