//! The replays that a server keeps, and what `replay info` says of them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::server_process::{ServerProcess, eventually, path_str, run, temp_dir, view, wait_until};

pub fn replays(data_dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_dir.join("replays")).into_iter().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}

pub fn info(path: &Path) -> Value {
    run(&["replay", "info", path_str(path), "--json"]).json()
}

fn scores(report: &Value) -> Vec<Value> {
    let pilots = report["pilots"].as_array().unwrap().iter();
    pilots.map(|pilot| json!([pilot["name"], pilot["kills"], pilot["deaths"]])).collect()
}

fn tick(server: &ServerProcess) -> u64 {
    server.status()["tick"].as_u64().unwrap()
}

/// Waits until the server has run this many more ticks.
pub fn await_ticks(server: &ServerProcess, ticks: u64) {
    let until = tick(server) + ticks;
    wait_until(|| tick(server) >= until);
}

#[test]
fn recording_a_simulated_match_keeps_its_scores_and_does_not_change_it() {
    let folder = temp_dir();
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
    let report = run(&[&flags[..], &["--record", path_str(&file)]].concat()).json();
    assert_eq!(report["state_hash"], run(&flags).json()["state_hash"]);
    let recorded = info(&file);
    assert_eq!(
        json!([recorded["seconds"], recorded["complete"], recorded["mode"], recorded["seed"]]),
        json!([120.0, true, "teams", 4])
    );
    assert!(
        scores(&recorded) == scores(&report) && scores(&recorded).iter().any(|row| row[1] != 0)
    );
    assert!(run(&["replay", "info", path_str(&file)]).stdout.contains("2:00 long, complete"));
    run(&["simulate", "--record", path_str(&file.join("under"))])
        .assert_refused(1, &["cannot write"]);
}

#[test]
fn each_round_that_a_person_flies_in_is_one_file_with_the_matchs_scores() {
    let server = ServerProcess::start(&[
        "--fill",
        "40",
        "--arena-km",
        "1",
        "--score-limit",
        "2",
        "--bot-skill",
        "ace",
    ]);
    let keys = temp_dir();
    server.admin("reseed");
    let pilot = server.join("Moth", &keys).unwrap();
    wait_until(|| view(&pilot).roster.outcome.is_some());
    await_ticks(&server, 30);
    let result = server.status();
    server.admin("world moon");
    await_ticks(&server, 30);
    drop(pilot);

    server.await_log("left");
    let files = replays(server.data_dir.path());
    wait_until(|| run(&["replay", "info", path_str(&files[1])]).stdout.contains(", complete"));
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
        let data = temp_dir();
        let keys = temp_dir();
        let server = ServerProcess::start(&["--data-dir", path_str(data.path())]);
        let _pilot = server.join("Moth", &keys).unwrap();
        // Just before the next block is written, when the most would be lost.
        let flown = eventually(|| Some(tick(&server)).filter(|&tick| tick >= 370)) as f64 / 60.0;
        server.signal(signal);
        let file = &replays(data.path())[0];
        let report = info(file);
        assert!(
            report["complete"] == complete
                && report["seconds"].as_f64().unwrap() >= flown - missing_seconds,
            "{report}"
        );
        assert_eq!(
            run(&["replay", "info", path_str(file)]).stdout.contains("incomplete"),
            !complete
        );
    }
}

#[test]
fn no_record_records_nothing() {
    let server = ServerProcess::start(&["--no-record"]);
    let keys = temp_dir();
    let _pilot = server.join("Moth", &keys).unwrap();
    await_ticks(&server, 60);
    assert!(!server.data_dir.path().join("replays").exists());
}

#[test]
fn the_oldest_replays_are_deleted_beyond_the_budget_even_mid_round_but_a_renamed_one_stays() {
    let data = temp_dir();
    let keys = temp_dir();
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
    let server = ServerProcess::start(&[
        "--data-dir",
        path_str(data.path()),
        "--replay-mb",
        "1",
        "--fill",
        "400",
        "--score-limit",
        "0",
    ]);
    let pilot = server.join("Moth", &keys).unwrap();
    server.await_log("recording");
    assert!(!oldest.exists() && older.exists());
    wait_until(|| !older.exists());
    server.admin("drain");
    drop(pilot);
    assert!(server.wait().status.success() && renamed.exists());

    let recorded = Vec::from_iter(replays(data.path()).into_iter().filter(|path| *path != renamed));
    assert!(recorded.len() >= 2 && recorded.iter().all(|path| info(path)["complete"] == true));
    assert!(recorded.iter().map(|path| path.metadata().unwrap().len()).sum::<u64>() <= 1_000_000);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_recording_with_a_warning_and_not_the_match() {
    let data = temp_dir();
    let keys = temp_dir();
    let server = ServerProcess::start_with(|default_command| {
        use std::process::{Command, Stdio};

        // A small disk of its own, which only the server sees.
        let script =
            r#"mkdir "$0/replays" && mount -t tmpfs -o size=32k tmpfs "$0/replays" && exec "$@""#;
        let mut unshare = Command::new("unshare");
        unshare.args([
            "--user",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            script,
            path_str(data.path()),
        ]);
        unshare.arg(default_command.get_program()).args([
            "--fill",
            "64",
            "--data-dir",
            path_str(data.path()),
        ]);
        unshare.envs(default_command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        unshare.stdout(Stdio::piped()).stderr(Stdio::piped()).stdin(Stdio::null());
        unshare
    });
    let pilot = server.join("Moth", &keys).unwrap();
    for _ in 0..2 {
        assert!(server.await_log("WARN").contains("recording has stopped; the match goes on"));
        await_ticks(&server, 30);
        server.admin("reseed");
    }
    assert!(pilot.sky().is_ok() && server.get("/healthz").0 == 200);
}

#[test]
fn a_truncated_damaged_foreign_or_newer_file_is_reported_as_such() {
    let folder = temp_dir();
    let whole = include_bytes!("../fixtures/version-1/round.replay");
    let file = folder.path().join("odd.replay");
    let acmi = folder.path().join("out.acmi");
    let changed = |at: usize, byte| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    for (bytes, message) in [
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
        run(&["replay", "info", path_str(&file), "--json"])
            .assert_refused(1, &["odd.replay", message]);
        run(&["replay", "export", path_str(&file), "-o", path_str(&acmi)])
            .assert_refused(1, &["odd.replay", message]);
    }
    assert!(
        fs::read_to_string(&acmi).unwrap().contains("\n#3.000\n"),
        "what lay before the damage is kept"
    );
    run(&["replay", "export", path_str(&file), "-o", path_str(&file)])
        .assert_refused(2, &["the replay itself"]);
    run(&["replay", "info", path_str(&folder.path().join("none"))])
        .assert_refused(1, &["cannot be read"]);
}
