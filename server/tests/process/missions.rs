//! `mission list`, `check` and `show`, the console's `mission`, and a mission's replay.

use std::fs;

use serde_json::Value;
use tacview::record::{EventKind, Property, Record};

use crate::export::{exported, properties};
use crate::server_process::{
    Output, ServerProcess, assert_contains, path_str, run, temp_dir, temp_dir_with, view,
    wait_until,
};

const ERRAND: &str = r#"version = 1
name = "errand"
title = "An errand"
about = "Wreck a tank."
briefing = "It is on their airfield."
debriefing = "That was the tank."
start = "start"

[places]
start = { at = "blue airfield", height_m = 400 }
depot = { at = "orange airfield" }

[targets]
tank = { kinds = ["fuel tank"], at = "depot" }

[[stages]]
send = ["tank"]
objectives = [{ text = "Wreck the tank", destroy = ["tank"] }]
"#;

fn check(text: &str) -> Output {
    let folder = temp_dir_with(&[("errand.toml", text)]);
    run(&["mission", "check", path_str(&folder.path().join("errand.toml"))])
}

fn entries<'a>(list: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    list[key].as_array().unwrap().iter()
}

#[test]
fn the_list_has_the_school_the_campaign_the_hosts_own_and_a_race_for_each_world() {
    let folder = temp_dir_with(&[("errand.toml", ERRAND)]);
    let flags = ["mission", "list", "--mission-dir", path_str(folder.path())];
    let list = run(&[&flags[..], &["--json"]].concat()).json();
    let kinds = Vec::from_iter(entries(&list, "missions").map(|one| one["kind"].as_str().unwrap()));
    assert_eq!(kinds, [&["lesson"; 6][..], &["campaign"; 10], &["custom"]].concat());
    assert_eq!(list["missions"][16]["title"], "An errand");
    assert_eq!(entries(&list, "races").count(), 5);

    let text = run(&flags).stdout;
    assert_eq!(text.lines().count(), 22, "{text}");
    assert_contains(&text, &["errand", "An errand", "first-light", "moon-race"]);
}

#[test]
fn every_mission_that_is_shown_passes_the_check() {
    let list = run(&["mission", "list", "--json"]).json();
    for entry in entries(&list, "missions").chain(entries(&list, "races")) {
        let name = entry["name"].as_str().unwrap();
        let checked = check(&run(&["mission", "show", name]).stdout);
        assert!(checked.status.success(), "{checked:?}");
        assert_contains(&checked.stdout, &[&format!("the mission {name} is sound")]);
    }
}

#[test]
fn a_hosts_own_mission_is_shown_as_it_was_written() {
    let folder = temp_dir_with(&[("any-name.toml", ERRAND)]);
    let shown = run(&["mission", "show", "errand", "--mission-dir", path_str(folder.path())]);
    assert_eq!(shown.stdout, ERRAND);
    run(&["mission", "show", "errand"]).assert_refused(2, &["errand"]);
}

#[test]
fn the_check_names_the_line_and_the_cause() {
    assert!(check(ERRAND).status.success());
    for (sound, faulty, line, cause) in [
        ("title = \"An errand\"", "title = An errand", 3, ""),
        ("debriefing", "debreifing", 6, "debreifing"),
        ("orange airfield", "orange airport", 11, "orange airport"),
        ("at = \"depot\"", "at = \"depo\"", 14, "depo"),
        ("destroy = [\"tank\"]", "destroy = [\"tanks\"]", 18, "tanks"),
        ("send = [\"tank\"]", "send = []", 18, "can never be done"),
    ] {
        check(&ERRAND.replace(sound, faulty))
            .assert_refused(2, &[&format!("errand.toml, line {line}:"), cause]);
    }
    let missing = temp_dir().path().join("gone.toml");
    run(&["mission", "check", path_str(&missing)]).assert_refused(2, &["gone.toml"]);
}

#[test]
fn the_console_reloads_an_edited_mission_and_keeps_the_old_one_if_the_edit_is_faulty() {
    let folder = temp_dir_with(&[("errand.toml", ERRAND)]);
    let file = folder.path().join("errand.toml");
    let server = ServerProcess::start(&["--mission", path_str(&file)]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    let briefing = || view(&pilot).level.round.terms.briefing.clone().unwrap().paragraphs;
    assert_eq!(briefing(), ["It is on their airfield."]);

    fs::write(&file, ERRAND.replace("It is on their airfield.", "It has moved.")).unwrap();
    server.admin("mission hard");
    wait_until(|| briefing() == ["It has moved."]);
    let status = server.status();
    assert_eq!([&status["mission"], &status["difficulty"]], ["errand", "hard"]);

    fs::write(&file, ERRAND.replace("send = [\"tank\"]", "send = []")).unwrap();
    let (code, error) = server.try_admin("mission");
    assert_eq!(code, 400);
    assert_contains(&error, &["errand.toml, line 18", "can never be done"]);
    assert_eq!(server.status()["round"], status["round"]);
    assert!(pilot.sky().is_ok());
}

#[test]
fn the_console_starts_a_mission_by_name_and_leaves_it_for_another_mode() {
    let server = ServerProcess::start(&[]);
    assert_contains(&server.try_admin("mission").1, &["name one"]);
    assert_contains(&server.try_admin("mission errand").1, &["errand"]);
    assert_contains(&server.try_admin("mission first-light brutal").1, &["easy"]);

    server.admin("mission first-light easy");
    let status = server.status();
    assert_eq!(
        [&status["mode"], &status["mission"], &status["difficulty"]],
        ["mission", "first-light", "easy"]
    );
    server.admin("mode teams");
    assert!(server.status()["mission"].is_null());
}

#[test]
fn a_missions_replay_is_described_and_exported_with_its_pilots_and_their_kills() {
    let folder = temp_dir();
    let file = folder.path().join("mission.replay");
    let flags = "simulate --json --mission the-assessor --bots ace:2 --seconds 1200 --record";
    let report = run(&Vec::from_iter(flags.split(' ').chain([path_str(&file)]))).json();
    assert_ne!(report["outcome"], "unfinished");

    let info = run(&["replay", "info", "--json", path_str(&file)]).json();
    assert!(info["mode"] == "mission" && info["complete"] == true, "{info}");
    assert_eq!(info["seconds"].as_f64().unwrap() * 60.0, report["ticks"].as_f64().unwrap());

    let records = exported(&file);
    let mut kills = 0;
    for pilot in entries(&report, "pilots") {
        let totals = entries(&info, "pilots").find(|totals| totals["name"] == pilot["name"]);
        assert_eq!(totals.unwrap()["kills"], pilot["kills"]);
        let name = Property::Pilot(pilot["name"].as_str().unwrap().to_owned());
        assert!(properties(&records).any(|property| *property == name));
        kills += pilot["kills"].as_u64().unwrap();
    }
    let is_destruction = |record: &&Record| matches!(record, Record::Event(event) if event.kind == EventKind::Destroyed);
    assert!(kills > 0 && records.iter().filter(is_destruction).count() as u64 >= kills);
}
