//! Roles, timed bans and mutes, reserved seats and reports.

use std::fs;

use serde_json::{Value, json};
use tallyho_sim::events::Role;

use crate::server_process::{
    ServerProcess, assert_contains, await_chat, disconnect_reason, eventually, path_str, say,
    temp_dir, view, wait_until,
};

#[test]
fn a_timed_ban_and_a_mute_outlast_a_restart_and_a_reconnection_and_then_expire() {
    let (data, keys) = (temp_dir(), temp_dir());
    let start = || ServerProcess::start(&["--fill", "0", "--data-dir", path_str(data.path())]);
    let server = start();
    let [troll, chatty] = ["Big Troll", "Chatty"].map(|name| server.join(name, &keys).unwrap());
    // All pilots here share one address, from which a member is still let in.
    server.admin("role Chatty member");
    assert_eq!(
        server.admin("mute chatty 1 hour no shouting"),
        "Muted Chatty, for 60 min: no shouting"
    );
    assert_eq!(
        await_chat(&chatty, "muted"),
        "You are muted. Time left: 60 min. Reason: no shouting"
    );
    server.admin("ban Big Troll 3d team killing");
    assert_contains(
        &disconnect_reason(&troll),
        &["banned", "Time left: 3 d. Reason: team killing"],
    );
    drop((chatty, server));

    let server = start();
    let refusal = server.join("Big Troll", &keys).err().unwrap().to_string();
    assert_contains(&refusal, &["banned", "Time left: 3 d. Reason: team killing"]);
    let chatty = server.join("Chatty", &keys).unwrap();
    say(&chatty, "HELLO");
    assert_contains(&await_chat(&chatty, ""), &["You are muted.", "no shouting"]);
    drop((chatty, server));

    // Both now end a few seconds from now, while the next server runs.
    let soon =
        jiff::Timestamp::from_second(tallyho_platform::unix_time().as_secs() as i64 + 3).unwrap();
    for file in ["bans.toml", "mutes.toml"].map(|name| data.path().join(name)) {
        let text = fs::read_to_string(&file).unwrap();
        let until = text.lines().find(|line| line.starts_with("until = ")).unwrap();
        fs::write(&file, text.replace(until, &format!("until = \"{soon}\""))).unwrap();
    }
    let server = start();
    let chatty = server.join("Chatty", &keys).unwrap();
    wait_until(|| {
        server.admin("bans") == "Nobody is banned" && server.admin("mutes") == "Nobody is muted"
    });
    let troll = server.join("Big Troll", &keys).unwrap();
    say(&chatty, "hello again");
    await_chat(&troll, "hello again");
}

#[test]
fn a_running_server_lets_a_ban_lapse_by_itself() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    assert_contains(
        &server.admin("ban 127.0.0.1 2s cool off"),
        &["Banned the address 127.0.0.1", "cool off"],
    );
    assert_contains(&disconnect_reason(&pilot), &["banned", "cool off"]);
    eventually(|| server.join("Moth", &keys).ok());
}

#[test]
fn a_moderator_commands_from_chat_within_their_rank_and_the_log_says_who() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let keys = temp_dir();
    let [admin, moderator, stranger] =
        ["Boss", "Mod", "#0"].map(|name| server.join(name, &keys).unwrap());
    server.admin("role Boss admin");
    say(&admin, "/role Mod moderator");
    await_chat(&admin, "Mod now has the role moderator");
    wait_until(|| view(&moderator).roster.standing.role == Some(Role::Moderator));

    say(&stranger, "/kick Mod");
    await_chat(&stranger, "Commands: /report");
    say(&moderator, "/fill 9");
    await_chat(&moderator, "Refused: only an admin may use fill");
    assert_contains(
        &server.await_log("refused a command"),
        &["fill 9", "only an admin", "Mod (moderator)", "identity"],
    );
    say(&moderator, "/status");
    await_chat(&moderator, "#2 #0 (127.0.0.1) #0 Boss (127.0.0.1) #1 Mod (127.0.0.1)");
    say(&moderator, "/ban #0");
    await_chat(&moderator, "Refused: Boss has the role admin");
    say(&admin, "/backup stolen");
    await_chat(&admin, "Refused: only the host may use backup");
    say(&admin, "/role Mod admin");
    await_chat(&admin, "Refused: only the host can make an admin");
    assert_eq!(server.status()["fill"], 0);

    say(&moderator, "/kick #2 mind the rules");
    assert_contains(&disconnect_reason(&stranger), &["removed you", "Reason: mind the rules"]);
    assert_contains(&server.await_log("obeyed the moderator"), &["kick #2", "Mod (moderator)"]);

    server.admin("role Mod none");
    say(&moderator, "/pause");
    await_chat(&moderator, "Commands: /report");
}

#[test]
fn a_member_joins_a_full_server_and_one_that_is_for_members_only() {
    let (data, keys) = (temp_dir(), temp_dir());
    let start = |flag| {
        ServerProcess::start(&["--max-pilots", "1", "--data-dir", path_str(data.path()), flag])
    };
    let server = start("--members-only");
    let refusal =
        |server: &ServerProcess, name| server.join(name, &keys).err().unwrap().to_string();
    for name in ["Ann", "Ann", "Bob"] {
        assert_contains(&refusal(&server, name), &["members only"]);
    }
    assert_eq!(server.admin("recent").lines().count(), 2);
    for name in ["Ann", "Bob"] {
        server.admin(&format!("role {name} member"));
    }
    drop((server.join("Ann", &keys).unwrap(), server));

    let server = start("--reserved-seats=1");
    let _stranger = server.join("Cy", &keys).unwrap();
    assert_contains(&refusal(&server, "Di"), &["full"]);
    let _member = server.join("Ann", &keys).unwrap();
    assert_contains(&refusal(&server, "Bob"), &["full"]);
}

#[test]
fn a_report_keeps_the_chat_and_the_replays_time_and_a_round_its_scores_across_a_restart() {
    let (data, keys) = (temp_dir(), temp_dir());
    let start = || {
        ServerProcess::start(&[
            "--fill",
            "3",
            "--round-seconds",
            "5",
            "--data-dir",
            path_str(data.path()),
        ])
    };
    let server = start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.join(name, &keys).unwrap());
    server.await_log("recording");
    say(&bob, "something rude");
    assert_contains(&server.await_log("something rude"), &["chat", "Bob"]);
    say(&ann, "/report bob was rude");
    await_chat(&ann, "gone to the host");
    say(&ann, "/report Bob again");
    await_chat(&ann, "one report a minute");
    assert_contains(&server.await_log("round over"), &["ffa"]);
    wait_until(|| server.get_json("/rounds") != json!([]));
    wait_until(|| server.admin("reports").contains("was rude"));
    drop((ann, bob, server));

    let server = start();
    let report = &server.get_json("/page/community")["reports"][0];
    assert_eq!(
        json!([report["by"], report["about"], report["reason"]]),
        json!(["Ann", "Bob", "was rude"])
    );
    assert_eq!(report["chat"], json!([{ "name": "Bob", "team": null, "text": "something rude" }]));
    assert!(report["replay_seconds"].is_u64(), "{report}");
    assert!(data.path().join("replays").join(report["replay"].as_str().unwrap()).exists());

    let rounds: Value = serde_json::from_str(&server.get("/rounds").1).unwrap();
    let round = &rounds[0];
    assert_eq!(
        json!([round["mode"], round["seconds"], round["pilots"].as_array().unwrap().len()]),
        json!(["ffa", 5, 3])
    );
    assert!(round["replay"].is_string());
    assert_eq!(server.request("GET /replays/../admin.token", Some(&server.token()), "").0, 404);
    assert_eq!(server.admin("mute bob 3h"), "Muted Bob, for 3 h");
    let ban = server.admin(&format!("ban Bob#r{}", report["id"]));
    assert_eq!(ban, "Banned Bob#r1, and the address 127.0.0.1");
    assert_contains(&server.join("Bob", &keys).err().unwrap().to_string(), &["banned"]);
    server.admin(&format!("dismiss {}", report["id"]));
    wait_until(|| server.admin("reports") == "Nobody has been reported");
}

#[test]
fn the_console_changes_the_password_and_the_length_shows_the_way_in_and_stops() {
    let server = ServerProcess::start(&["--fill", "0", "--round-seconds", "300"]);
    let keys = temp_dir();
    let _pilot = server.join("Moth", &keys).unwrap();
    assert_contains(&server.admin("status"), &["1 of 32 seats taken", " left", "#0  127.0.0.1"]);
    assert_contains(&server.admin("invite"), &[&format!("tallyho://{}/", server.address())]);

    server.admin("password swordfish");
    assert_contains(&server.join("Wren", &keys).err().unwrap().to_string(), &["password"]);
    server.try_admin("pasword swordfish");
    server.admin("password off");
    server.join("Wren", &keys).unwrap();

    server.admin("length 2h");
    assert!(server.status()["seconds_left"].as_u64() <= Some(300));
    server.admin("restart");
    assert!(server.status()["seconds_left"].as_u64() > Some(7000));

    assert_eq!(server.admin("stop"), "Stopping");
    let output = server.wait();
    assert!(output.status.success() && !output.stderr.contains("swordfish"), "{output:?}");
}

#[test]
fn a_shorter_mute_does_not_replace_a_longer_one() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let _pilot = server.join("Moth", &temp_dir()).unwrap();
    for longer in ["mute Moth 10m", "mute Moth 3h", "mute Moth"] {
        server.admin(longer);
    }
    assert_contains(&server.try_admin("mute Moth 10m").1, &["a longer mute", "unmute first"]);
    assert_eq!(server.admin("mutes"), "Moth");
}

#[test]
fn whoever_was_here_before_a_password_needs_it_only_after_leaving() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let (keys, copied) = (temp_dir(), temp_dir());
    let _first = server.join("Moth", &keys).unwrap();
    server.admin("password swordfish");
    // To the server, the same key from another folder is a program that has come back.
    fs::create_dir(copied.path().join("Moth")).unwrap();
    let [from, to] = [&keys, &copied].map(|dir| dir.path().join("Moth/pilot-key.toml"));
    fs::copy(from, to).unwrap();
    let again = server.join("Moth", &copied).unwrap();

    server.admin("kick Moth");
    disconnect_reason(&again);
    drop(again);
    assert_contains(&server.join("Moth", &copied).err().unwrap().to_string(), &["password"]);
}
