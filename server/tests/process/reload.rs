//! `reload` and SIGHUP, with pilots flying.

use std::fs;

use tallyho_pilot::pilot::handle_of;

use crate::server_process::{
    ServerProcess, assert_contains, await_chat, path_str, say, temp_dir, temp_dir_with, view,
    wait_until,
};

const KESTREL: &str = include_str!("../../../assets/aircraft/kestrel.toml");
const BEFORE: &str = "name = 'Before'\nfill = 4\nrotation = ['ffa/alpine', 'ffa/canyon']\naircraft_dir = 'aircraft'\n\
                      word_filter = 'words.txt'\n";

#[test]
fn a_reload_changes_the_name_the_rotation_and_an_aircraft_and_a_broken_file_changes_nothing() {
    let home = temp_dir_with(&[("server.toml", BEFORE), ("words.txt", "")]);
    let write = |name: &str, text: &str| fs::write(home.path().join(name), text).unwrap();
    fs::create_dir(home.path().join("aircraft")).unwrap();
    let server = ServerProcess::start(&["--config", path_str(&home.path().join("server.toml"))]);
    let keys = temp_dir();
    let pilots = ["Ann", "Bob"].map(|name| server.join(name, &keys).unwrap());
    let rate_of_fire = || view(&pilots[0]).level.aircraft[0].guns.rounds_per_second;
    assert_eq!(server.admin("reload"), "Nothing has changed");
    server.admin("fill 5");

    let after = BEFORE.replace("Before", "After").replace("'ffa/alpine'", "'teams/archipelago'")
        + "threads = 2\n";
    write("server.toml", &after);
    write(
        "aircraft/kestrel.toml",
        &KESTREL.replace("rounds_per_second = 15", "rounds_per_second = 10"),
    );
    write("words.txt", "\u{feff}# Manners\r\n Rat \r\n\r\n");
    assert_eq!(
        server.admin("reload"),
        "Changed now: name, word_filter\nFrom the next round: rotation, the aircraft kestrel\nOnly after a restart: threads"
    );
    wait_until(|| view(&pilots[0]).roster.server_name == "After");
    say(&pilots[0], "a rat");
    await_chat(&pilots[1], "a ***");
    assert_eq!((server.status()["fill"].as_u64(), rate_of_fire()), (Some(5), 15.0));
    assert_contains(&server.admin("next"), &["teams on archipelago"]);
    wait_until(|| rate_of_fire() == 10.0);

    // A good change beside a bad file is not taken up either.
    write("server.toml", &after.replace("After", "Later"));
    write(
        "aircraft/kestrel.toml",
        &KESTREL.replace("rounds_per_second = 15", "rounds_per_second = fast"),
    );
    let line = KESTREL.lines().position(|line| line.starts_with("rounds_per_second")).unwrap() + 1;
    let (code, error) = server.try_admin("reload");
    assert_contains(&error, &["kestrel.toml", &format!("line {line}"), "Nothing has changed"]);
    write("aircraft/kestrel.toml", KESTREL);
    write("server.toml", &after.replace("fill", "fil"));
    server.send_signal("HUP");
    assert_contains(&server.await_log("SIGHUP"), &["refused", "server.toml", "line 2", "fil"]);
    assert_eq!((code, server.status()["name"].as_str()), (400, Some("After")));

    write("server.toml", &after.replace("After", "Later"));
    server.send_signal("HUP");
    assert_contains(&server.await_log("reloaded"), &["Changed now: name"]);
    wait_until(|| view(&pilots[1]).roster.server_name == "Later");
    assert!(pilots.iter().all(|pilot| pilot.sky().is_ok() && handle_of(pilot).drops() == 0));
}

#[test]
fn an_edited_world_and_mission_are_flown_from_the_next_round() {
    let world = include_str!("../../../assets/worlds/alpine.toml");
    let mission = include_str!("../../../assets/missions/campaign/first-light.toml");
    let (worlds, missions) = (temp_dir(), temp_dir());
    let folders =
        ["--world-dir", path_str(worlds.path()), "--mission-dir", path_str(missions.path())];
    let server = ServerProcess::start(&[&folders[..], &["--mission", "first-light"]].concat());
    let keys = temp_dir();
    let pilot = server.join("Ann", &keys).unwrap();

    fs::write(
        worlds.path().join("mine.toml"),
        world.replace("name = \"alpine\"", "name = \"mine\""),
    )
    .unwrap();
    fs::write(missions.path().join("first.toml"), mission.replace("First Light", "Second Light"))
        .unwrap();
    assert_eq!(
        server.admin("reload"),
        "From the next round: the world mine, the mission first-light"
    );
    server.admin("restart");
    wait_until(|| view(&pilot).level.round.terms.title == "Second Light");
    assert_contains(&server.admin("next ffa/mine"), &["ffa on mine"]);
}

#[test]
fn a_mistyped_webhook_is_not_repeated_and_a_change_that_a_rotation_hides_waits_for_a_restart() {
    let folder = temp_dir_with(&[("server.toml", "")]);
    let file = folder.path().join("server.toml");
    let server = ServerProcess::start(&["--config", path_str(&file)]);
    std::fs::write(&file, "webhook = 'htps://example.org/SECRET'").unwrap();
    let (_, refusal) = server.try_admin("reload");
    assert!(refusal.contains("whole URL") && !refusal.contains("SECRET"), "{refusal}");

    server.admin("rotation ffa/moon");
    std::fs::write(&file, "mode = 'teams'").unwrap();
    assert_eq!(server.admin("reload"), "Only after a restart: mode");

    let copy = folder.path().join("two  spaces");
    server.admin(&format!("backup {}", path_str(&copy)));
    assert!(copy.join("server-key.toml").exists());
}
