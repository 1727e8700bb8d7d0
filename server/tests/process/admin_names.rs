//! An admin command that names a person finds the right one, or is refused with the candidates.

use tempfile::TempDir;

use crate::server_process::{
    ServerProcess, assert_contains, disconnect_reason, temp_dir, wait_until,
};

/// Joins and leaves, and waits until `recent` lists the visit.
fn visit(server: &ServerProcess, name: &str, keys: &TempDir) {
    let before = server.admin("recent");
    drop(server.join(name, keys).unwrap());
    wait_until(|| server.admin("recent") != before);
}

/// Sends a command that must be refused, and returns the command suggested for this candidate.
#[track_caller]
pub fn suggested_command(server: &ServerProcess, command: &str, candidate: &str) -> String {
    let (code, message) = server.try_admin(command);
    assert_eq!(code, 400, "{message}");
    let offer = message.lines().skip(1).find(|line| line.contains(candidate)).expect(&message);
    offer.trim().split("  ").next().unwrap().to_owned()
}

#[test]
fn a_number_from_recent_does_not_hit_a_pilot_who_has_taken_it_as_a_name() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let keys = temp_dir();
    visit(&server, "Ann", &keys);
    let present = server.join("Ann#1", &keys).unwrap();

    let ban_departed = suggested_command(&server, "ban Ann#1", "has left");
    let ban_present = suggested_command(&server, "ban Ann#1", "is here");
    assert_eq!(server.admin("bans"), "Nobody is banned");
    server.admin(&ban_departed);
    assert_eq!(server.status()["pilots"][0]["name"], "Ann#1");
    server.admin(&ban_present);
    assert!(disconnect_reason(&present).contains("banned"));
    assert_eq!(server.admin("bans").lines().count(), 2);
}

#[test]
fn a_name_is_found_however_it_is_spaced_or_quoted() {
    let server = ServerProcess::start(&["--fill", "0"]);
    for typed in ["Red  Baron", "red\u{a0}baron", "“Red Baron”", "' Red\tBaron '"] {
        let keys = temp_dir();
        let _pilot = server.join("Red Baron", &keys).unwrap();
        assert_eq!(server.admin(&format!("kick {typed}")), "Kicked Red Baron");
    }
    let keys = temp_dir();
    let _pilot = server.join("Red Baron", &keys).unwrap();
    server.admin("ban Red  Baron");
    assert_eq!(server.admin("unban „Red  Baron“"), "Lifted the ban on Red Baron");
}

#[test]
fn quotes_that_may_be_part_of_a_name_are_not_guessed_at() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let keys = temp_dir();
    let _plain = server.join("Bob", &keys).unwrap();
    let _quoted = server.join("'Bob'", &keys).unwrap();
    let kick_quoted = suggested_command(&server, "kick 'Bob'", "'Bob', who is here");
    assert_eq!(server.admin(&kick_quoted), "Kicked 'Bob'");
    assert_eq!(server.status()["pilots"][0]["name"], "Bob");
}

#[test]
fn a_name_shared_by_several_departed_pilots_is_ambiguous_but_two_visits_by_one_are_not() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let early = temp_dir();
    let late = temp_dir();
    for (name, keys) in [("Ann", &early), ("Ann", &late), ("Moth", &early), ("Moth", &early)] {
        visit(&server, name, keys);
    }
    assert_eq!(suggested_command(&server, "ban Ann", "Ann#1"), "ban Ann#1");
    assert_eq!(suggested_command(&server, "ban Ann", "Ann#2"), "ban Ann#2");
    assert_contains(&server.admin("ban Moth"), &["Banned Moth,"]);
}

#[test]
fn a_ban_on_a_departed_pilot_removes_them_if_they_are_back_under_another_name() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let keys = temp_dir();
    // Both names lead to one folder, and so to one key.
    visit(&server, "Ann.", &keys);
    let back = server.join("Ann!", &keys).unwrap();
    server.admin("ban Ann.#1");
    assert_eq!(server.status()["pilots"].as_array().unwrap().len(), 0);
    assert!(disconnect_reason(&back).contains("banned"));
}

#[test]
fn a_reason_is_never_mistaken_for_the_end_of_a_name_nor_a_name_for_an_address() {
    let server = ServerProcess::start(&[]);
    let keys = temp_dir();
    let _pilots =
        ["Red", "Red Baron", "Red 2", "192.0.2.9"].map(|name| server.join(name, &keys).unwrap());
    for doubtful in ["ban Red Barn", "mute Red 2 hours spam", "kick Red Barn"] {
        assert_contains(&server.try_admin(doubtful).1, &["put the name in quotes"]);
    }
    assert_eq!(server.admin("mute Red 3h spam"), "Muted Red, for 3 h: spam");
    assert_eq!(server.admin("mute \"Red 2\" spam"), "Muted Red 2: spam");
    assert_eq!(server.admin("ban 192.0.2.9"), "Banned the address 192.0.2.9");
    assert_eq!(server.admin("kick 192.0.2.9"), "Kicked 192.0.2.9");
}
