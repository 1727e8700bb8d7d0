//! `--world-dir` adds a host's own worlds.

use crate::map::draw;
use crate::server_process::{
    ServerProcess, assert_contains, path_str, run, temp_dir, temp_dir_with,
};

const CANYON: &str = include_str!("../../../assets/worlds/canyon.toml");

fn canyon_named(name: &str) -> String {
    CANYON.replacen("name = \"canyon\"", &format!("name = {name:?}"), 1)
}

#[test]
fn a_world_saved_on_windows_can_be_hosted_among_stray_files() {
    let saved = format!("\u{feff}{}", canyon_named("Mars").replace('\n', "\r\n"));
    let worlds =
        temp_dir_with(&[("RED.TOML", &saved), ("._RED.TOML", "\0\x05"), ("notes.txt", "todo")]);
    let server = ServerProcess::start(&["--world-dir", path_str(worlds.path()), "--world", "mars"]);
    assert_eq!(server.status()["world"], "Mars");
}

#[test]
fn a_rotation_can_name_a_world_that_has_the_name_of_a_weather() {
    let worlds = temp_dir_with(&[("mine.toml", &canyon_named("Storm"))]);
    for (round, expected) in [
        ("ffa/storm", ["Storm", "clear"]),
        ("ffa/storm/night/fog", ["Storm", "fog"]),
        ("ffa/moon/night/storm", ["moon", "storm"]),
    ] {
        let server =
            ServerProcess::start(&["--world-dir", path_str(worlds.path()), "--rotation", round]);
        let status = server.status();
        assert_eq!([&status["world"], &status["weather"]], expected, "{round}");
    }
}

#[test]
fn a_world_replaces_the_built_in_one_of_its_name() {
    let worlds = temp_dir_with(&[("mine.toml", &canyon_named("Archipelago"))]);
    let mine = draw(&["--seed", "1", "--world-dir", path_str(worlds.path())]);
    assert!(mine == draw(&["--seed", "1", "--world", "canyon"]));
}

#[test]
fn a_bad_world_is_reported_with_its_file_line_and_cause() {
    let worlds =
        temp_dir_with(&[("bad.toml", &CANYON.replacen("\nheight_m = ", "\nheight_m = -", 1))]);
    let line = 1 + CANYON.lines().position(|line| line.starts_with("height_m")).unwrap();
    let expected = format!("bad.toml, line {line}: land.height_m is -");
    run(&["--world-dir", path_str(worlds.path())])
        .assert_refused(2, &[&expected, "must be from 0 to"]);
}

#[test]
fn two_worlds_of_one_name_are_both_named() {
    let worlds =
        temp_dir_with(&[("a.toml", &canyon_named("mars")), ("b.toml", &canyon_named("Mars"))]);
    run(&["--world-dir", path_str(worlds.path())])
        .assert_refused(2, &["a.toml", "b.toml", "rename one"]);
}

#[test]
fn a_missing_folder_is_reported() {
    let parent = temp_dir();
    let missing = parent.path().join("worlds");
    run(&["--world-dir", path_str(&missing)])
        .assert_refused(2, &[path_str(&missing), "--world-dir"]);
}

#[test]
fn a_world_saved_as_txt_is_pointed_out_whether_or_not_it_is_asked_for() {
    let worlds = temp_dir_with(&[("mars.toml.txt", &canyon_named("mars"))]);
    let flags = ["--world-dir", path_str(worlds.path())];
    let hint = ["mars.toml.txt is not read", "rename it"];
    run(&[&flags[..], &["--world", "mars"]].concat()).assert_refused(2, &hint);
    assert_contains(&ServerProcess::start(&flags).await_log("WARN"), &hint);

    let settings = temp_dir_with(&[("server.toml", "world = 'mars'")]);
    let file = settings.path().join("server.toml");
    run(&[&flags[..], &["--config", path_str(&file)]].concat()).assert_refused(2, &hint);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_to_a_world_gets_a_warning() {
    let worlds = temp_dir();
    std::os::unix::fs::symlink("gone", worlds.path().join("mars.toml")).unwrap();
    let output = run(&["config", "--world-dir", path_str(worlds.path())]);
    assert!(output.status.success(), "{output:?}");
    assert_contains(&output.stderr, &["mars.toml is a link that leads nowhere"]);
}
