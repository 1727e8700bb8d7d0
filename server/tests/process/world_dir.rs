//! `--world-dir` adds a host's own worlds.

use std::fs;

use tempfile::TempDir;

use crate::map::draw;
use crate::program::{Host, assert_holds, folder, run, text};

const CANYON: &str = include_str!("../../../assets/worlds/canyon.toml");

fn canyon_named(name: &str) -> String {
    CANYON.replacen("name = \"canyon\"", &format!("name = {name:?}"), 1)
}

pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = folder();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn a_world_saved_on_windows_can_be_hosted_among_stray_files() {
    let saved = format!("\u{feff}{}", canyon_named("Mars").replace('\n', "\r\n"));
    let worlds =
        folder_of(&[("RED.TOML", &saved), ("._RED.TOML", "\0\x05"), ("notes.txt", "todo")]);
    let host = Host::start(&["--world-dir", text(worlds.path()), "--world", "mars"]);
    assert_eq!(host.status()["world"], "Mars");
}

#[test]
fn a_world_replaces_the_built_in_one_of_its_name() {
    let worlds = folder_of(&[("mine.toml", &canyon_named("Archipelago"))]);
    let mine = draw(&["--seed", "1", "--world-dir", text(worlds.path())]);
    assert!(mine == draw(&["--seed", "1", "--world", "canyon"]));
}

#[test]
fn a_bad_world_is_reported_with_its_file_line_and_cause() {
    let worlds = folder_of(&[("bad.toml", &CANYON.replacen("\nheight_m = ", "\nheight_m = -", 1))]);
    let line = 1 + CANYON.lines().position(|line| line.starts_with("height_m")).unwrap();
    let told = format!("bad.toml, line {line}: land.height_m is -");
    run(&["--world-dir", text(worlds.path())]).assert_refused(2, &[&told, "must be from 0 to"]);
}

#[test]
fn two_worlds_of_one_name_are_both_named() {
    let worlds = folder_of(&[("a.toml", &canyon_named("mars")), ("b.toml", &canyon_named("Mars"))]);
    run(&["--world-dir", text(worlds.path())])
        .assert_refused(2, &["a.toml", "b.toml", "rename one"]);
}

#[test]
fn a_missing_folder_is_reported() {
    let parent = folder();
    let missing = parent.path().join("worlds");
    run(&["--world-dir", text(&missing)]).assert_refused(2, &[text(&missing), "--world-dir"]);
}

#[test]
fn a_world_saved_as_txt_is_pointed_out_whether_or_not_it_is_asked_for() {
    let worlds = folder_of(&[("mars.toml.txt", &canyon_named("mars"))]);
    let flags = ["--world-dir", text(worlds.path())];
    let hint = ["mars.toml.txt is not read", "rename it"];
    run(&[&flags[..], &["--world", "mars"]].concat()).assert_refused(2, &hint);
    assert_holds(&Host::start(&flags).logged("WARN"), &hint);

    let settings = folder_of(&[("server.toml", "world = 'mars'")]);
    let file = settings.path().join("server.toml");
    run(&[&flags[..], &["--config", text(&file)]].concat()).assert_refused(2, &hint);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_world_that_has_gone_is_pointed_out() {
    let worlds = folder();
    std::os::unix::fs::symlink("gone", worlds.path().join("mars.toml")).unwrap();
    let ended = run(&["config", "--world-dir", text(worlds.path())]);
    assert!(ended.status.success(), "{ended:?}");
    assert_holds(&ended.stderr, &["mars.toml is a link that leads nowhere"]);
}
