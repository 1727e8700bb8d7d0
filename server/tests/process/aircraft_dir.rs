//! `--aircraft-dir` adds a host's own aircraft, and tunes the built-in ones.

use serde_json::Value;

use crate::server_process::{Output, assert_contains, path_str, run, temp_dir_with};

const KESTREL: &str = include_str!("../../../assets/aircraft/kestrel.toml");

/// The Kestrel's file with one key's value replaced, and the number of that line.
fn kestrel_with(key: &str, value: &str) -> (String, usize) {
    let sets_key = |line: &str| line.starts_with(&format!("{key} = "));
    let mut lines: Vec<String> = KESTREL.lines().map(str::to_owned).collect();
    let index = KESTREL.lines().position(sets_key).unwrap();
    lines[index] = format!("{key} = {value}");
    (lines.join("\n"), index + 1)
}

fn simulate(files: &[(&str, &str)], bots: &str) -> Output {
    let folder = temp_dir_with(files);
    let flags = ["--seconds", "5", "--seed", "1", "--json", "--bots", bots];
    run(&[&["simulate", "--aircraft-dir", path_str(folder.path())], &flags[..]].concat())
}

#[test]
fn an_aircraft_saved_on_windows_flies_among_stray_files() {
    let saved = format!("\u{feff}{}", kestrel_with("name", "\"Merlin\"").0.replace('\n', "\r\n"));
    let files = [("MERLIN.TOML", &saved[..]), ("._MERLIN.TOML", "\0\x05"), ("merlin.toml~", "x")];
    assert_eq!(simulate(&files, "ace/merlin:2").json()["pilots"][0]["aircraft"], "Merlin");
}

#[test]
fn a_file_with_a_built_in_name_tunes_that_aircraft() {
    let flown = |file: &str| -> Value {
        simulate(&[("mine.toml", file)], "ace/kestrel:2").json()["state_hash"].clone()
    };
    assert_eq!(flown(KESTREL), simulate(&[], "ace/kestrel:2").json()["state_hash"]);
    assert_ne!(flown(KESTREL), flown(&kestrel_with("mass_kg", "9000").0));
}

#[test]
fn a_bad_aircraft_is_reported_with_its_file_line_and_cause() {
    for (key, value, cause) in [
        ("thrust_n", "1e99", "must be from 0 to"),
        ("mass_kg", "2,000", "write 2000, or 2.000 if that is a decimal comma"),
        ("missiles", "1.5", "expected u8"),
        ("sound", "\"rocket\"", "is not one of: piston"),
    ] {
        let (file, line) = kestrel_with(key, value);
        simulate(&[("bad.toml", &file)], "ace:2")
            .assert_refused(2, &[&format!("bad.toml, line {line}: "), cause]);
    }
}

#[test]
fn more_aircraft_than_a_match_can_hold_are_refused() {
    let file =
        |number| (format!("{number}.toml"), kestrel_with("name", &format!("\"mk {number}\"")).0);
    let files: Vec<_> = (0..32).map(file).collect();
    let files: Vec<_> = files.iter().map(|(name, body)| (&name[..], &body[..])).collect();
    simulate(&files, "ace:2").assert_refused(2, &["--aircraft-dir", "at most 32"]);
}

#[test]
fn an_aircraft_file_with_the_wrong_extension_gets_a_warning() {
    let merlin = kestrel_with("name", "\"merlin\"").0;
    for name in ["merlin.toml.txt", "merlin.txt", "merlin"] {
        let output =
            simulate(&[(name, &merlin), ("notes.txt", "todo"), ("old.toml~", &merlin)], "ace:2");
        assert!(output.status.success(), "{output:?}");
        assert_eq!(output.stderr.lines().count(), 1, "{output:?}");
        assert_contains(&output.stderr, &[&format!("{name} is not read"), "rename it"]);
    }
}
