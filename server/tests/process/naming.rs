//! A command that names a person reaches the one meant, or is refused with the candidates.

use tempfile::TempDir;

use crate::program::{Host, assert_holds, dismissal, eventually, folder};

fn visit(host: &Host, name: &str, keys: &TempDir) {
    let before = host.admin("recent");
    drop(host.join(name, keys).unwrap());
    eventually(|| (host.admin("recent") != before).then_some(()));
}

/// Sends a command that must be refused, and gives the one that it offers for this candidate.
#[track_caller]
pub fn offered(host: &Host, command: &str, candidate: &str) -> String {
    let (code, words) = host.try_admin(command);
    assert_eq!(code, 400, "{words}");
    let offer = words.lines().skip(1).find(|line| line.contains(candidate)).expect(&words);
    offer.trim().split("  ").next().unwrap().to_owned()
}

#[test]
fn a_number_from_recent_does_not_hit_a_pilot_who_has_taken_it_as_a_name() {
    let host = Host::start(&["--fill", "0"]);
    let keys = folder();
    visit(&host, "Ann", &keys);
    let present = host.join("Ann#1", &keys).unwrap();

    let ban_departed = offered(&host, "ban Ann#1", "has left");
    let ban_present = offered(&host, "ban Ann#1", "is here");
    assert_eq!(host.admin("bans"), "Nobody is banned");
    host.admin(&ban_departed);
    assert_eq!(host.status()["pilots"][0]["name"], "Ann#1");
    host.admin(&ban_present);
    assert!(dismissal(&present).contains("banned"));
    assert_eq!(host.admin("bans").lines().count(), 2);
}

#[test]
fn a_name_is_found_however_it_is_spaced_or_quoted() {
    let host = Host::start(&["--fill", "0"]);
    for typed in ["Red  Baron", "red\u{a0}baron", "“Red Baron”", "' Red\tBaron '"] {
        let keys = folder();
        let _pilot = host.join("Red Baron", &keys).unwrap();
        assert_eq!(host.admin(&format!("kick {typed}")), "Kicked Red Baron");
    }
    let keys = folder();
    let _pilot = host.join("Red Baron", &keys).unwrap();
    host.admin("ban Red  Baron");
    assert_eq!(host.admin("unban „Red  Baron“"), "Lifted the ban on Red Baron");
}

#[test]
fn quotes_that_may_be_part_of_a_name_are_not_guessed_at() {
    let host = Host::start(&["--fill", "0"]);
    let keys = folder();
    let _plain = host.join("Bob", &keys).unwrap();
    let _quoted = host.join("'Bob'", &keys).unwrap();
    let kick_quoted = offered(&host, "kick 'Bob'", "'Bob', who is here");
    assert_eq!(host.admin(&kick_quoted), "Kicked 'Bob'");
    assert_eq!(host.status()["pilots"][0]["name"], "Bob");
}

#[test]
fn a_name_that_several_have_left_with_is_refused_but_one_who_left_twice_is_one() {
    let host = Host::start(&["--fill", "0"]);
    let [early, late] = [folder(), folder()];
    for (name, keys) in [("Ann", &early), ("Ann", &late), ("Moth", &early), ("Moth", &early)] {
        visit(&host, name, keys);
    }
    assert_eq!(offered(&host, "ban Ann", "Ann#1"), "ban Ann#1");
    assert_eq!(offered(&host, "ban Ann", "Ann#2"), "ban Ann#2");
    assert_holds(&host.admin("ban Moth"), &["Banned Moth,"]);
}

#[test]
fn a_ban_on_one_who_left_removes_them_if_they_are_back_under_another_name() {
    let host = Host::start(&["--fill", "0"]);
    let keys = folder();
    // Both names lead to one folder, and so to one key.
    visit(&host, "Ann.", &keys);
    let back = host.join("Ann!", &keys).unwrap();
    host.admin("ban Ann.#1");
    assert_eq!(host.status()["pilots"].as_array().unwrap().len(), 0);
    assert!(dismissal(&back).contains("banned"));
}
