//! A host's commands: over HTTP, from `tallyho-server admin`, and from the terminal.

use std::process::Stdio;

use serde_json::{Value, json};
use tallyho_client_core::view::ViewEvent;
use tallyho_pilot::net::Phase;
use tallyho_pilot::pilot::handle_of;

use crate::admin_names::suggested_command;
use crate::server_process::{
    ServerProcess, assert_contains, command, disconnect_reason, eventually, finish, path_str, run,
    temp_dir, view, wait_until,
};

/// These fields of `/status`, as an array.
fn fields<const N: usize>(server: &ServerProcess, names: [&str; N]) -> Value {
    let status = server.status();
    json!(Vec::from(names.map(|name| status[name].clone())))
}

fn pilot_count(server: &ServerProcess) -> usize {
    server.status()["pilots"].as_array().unwrap().len()
}

#[test]
fn every_command_is_refused_with_a_missing_or_wrong_token() {
    let server = ServerProcess::start(&["--seed", "5"]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    let token = server.token();
    let before = fields(&server, ["round", "fill", "bot_skill", "time_of_day", "draining"]);
    let commands = "status,fill 2,bot add,bot remove,skill ace,kick Moth,ban Moth,unban Moth,bans,recent,say Hi,time night,\
                    weather fog,mode teams,world moon,mission first-light,reseed,restart,next,drain,help,\
                    stop,reload,pause,mute Moth,role Moth admin,password x,backup copy";
    for wrong in [None, Some(""), Some("wrong"), Some(&token[1..]), Some(&format!("{token}0"))] {
        for command in commands.split(',') {
            let (code, body) =
                server.request("POST /admin", wrong, &json!({ "command": command }).to_string());
            assert!(
                code == 401 && body.contains("admin.token") && !body.contains(&token),
                "{command}: {body}"
            );
        }
        for private in ["/page/sky", "/page/community", "/replays/any.replay"] {
            assert_eq!(server.request(&format!("GET {private}"), wrong, "").0, 401);
        }
    }
    assert_eq!(fields(&server, ["round", "fill", "bot_skill", "time_of_day", "draining"]), before);
    assert!(pilot.sky().is_ok());
    assert!(server.request("GET /page/sky", Some(&token), "").1.contains("east_m"));
    assert!(["/status", "/page/match"].iter().all(|open| !server.get(open).1.contains("east_m")));
}

#[test]
fn the_token_is_generated_once_is_private_and_can_be_replaced_by_the_host() {
    let data = temp_dir();
    let path = data.path().join("admin.token");
    let flags = ["--data-dir", path_str(data.path())];
    let first = ServerProcess::start(&flags).token();
    assert_eq!((first.len(), ServerProcess::start(&flags).token()), (64, first.clone()));
    assert_ne!(ServerProcess::start(&[]).token(), first);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);

    std::fs::write(&path, "\u{feff}correct-horse-battery\r\n").unwrap();
    let body = r#"{"command":"status"}"#;
    let (code, _) =
        ServerProcess::start(&flags).request("POST /admin", Some("correct-horse-battery"), body);
    assert_eq!(code, 200);
    std::fs::write(&path, "\n").unwrap();
    run(&flags).assert_refused(1, &["admin.token", "at least 16", "delete the file"]);
}

#[test]
fn status_and_help_describe_the_match_and_the_commands() {
    let server = ServerProcess::start(&["--name", "Duxford", "--seed", "5", "--fill", "2"]);
    let keys = temp_dir();
    let _pilot = server.join("Moth", &keys).unwrap();
    let status = server.admin("status");
    assert!(
        ["Duxford", "ffa on archipelago", "seed 5", "\nMoth "]
            .iter()
            .all(|part| status.contains(part)),
        "{status}"
    );
    assert!(server.admin("help").contains("world WORLD [SEED]"));
}

#[test]
fn bots_come_and_go_by_fill_and_one_at_a_time() {
    let server = ServerProcess::start(&["--fill", "0"]);
    for (command, count) in [
        ("bot add", 1),
        ("Bot Add ACE", 2),
        ("fill 12", 12),
        ("bot remove", 11),
        ("bot add rookie", 12),
        (" FILL  1 ", 1),
        ("bot remove", 0),
    ] {
        server.admin(command);
        assert_eq!(
            (pilot_count(&server), &server.status()["fill"]),
            (count, &json!(count)),
            "{command}"
        );
    }
    assert_eq!(server.try_admin("bot remove"), (400, "there is no bot to spare".to_owned()));
    server.admin("skill ace");
    assert_eq!(server.status()["bot_skill"], "ace");
}

#[test]
fn commands_start_new_rounds_without_disconnecting_pilots() {
    let server =
        ServerProcess::start(&["--seed", "5", "--rotation", "ffa/archipelago,bases/canyon/dawn"]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    let after = |command| {
        server.admin(command);
        (
            fields(&server, ["round", "mode", "world", "time_of_day"]),
            server.status()["seed"].clone(),
        )
    };
    assert_eq!(after("restart"), (json!([2, "ffa", "archipelago", "noon"]), json!(5)));
    assert_eq!(after("time night"), (json!([2, "ffa", "archipelago", "night"]), json!(5)));
    assert_eq!(after("mode Teams").0, json!([3, "teams", "archipelago", "night"]));
    assert_eq!(after("world moon").0, json!([4, "teams", "moon", "night"]));
    assert_eq!(after("world Alpine 77"), (json!([5, "teams", "alpine", "night"]), json!(77)));
    let (same, seed) = after("reseed");
    assert!(same == json!([6, "teams", "alpine", "night"]) && seed != 77);
    assert_eq!(after("next").0, json!([7, "bases", "canyon", "dawn"]));
    assert_eq!(after("next free/fractal/sunset").0, json!([8, "free", "fractal", "sunset"]));
    for (command, expected) in [
        ("weather Storm", json!([8, "storm"])),
        ("restart", json!([9, "storm"])),
        ("next ffa/moon/dawn/fog", json!([10, "fog"])),
    ] {
        server.admin(command);
        assert_eq!(fields(&server, ["round", "weather"]), expected);
    }
    assert!(server.try_admin("weather foggy").1.contains("did you mean"));
    wait_until(|| view(&pilot).level.round.number == 10);
    assert_eq!(handle_of(&pilot).drops(), 0);
}

#[test]
fn the_welcome_and_what_the_host_says_reach_a_pilot() {
    let server = ServerProcess::start(&["--welcome", "Mind the hills"]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    let mut lines = Vec::new();
    server.admin("say Tea at four, \"sharp\"");
    wait_until(|| {
        let said = |event| {
            if let ViewEvent::Chat { text, .. } = event { Some(text) } else { None }
        };
        lines.extend(handle_of(&pilot).take_events().into_iter().filter_map(said));
        lines.len() == 2
    });
    assert_eq!(lines, ["Mind the hills", "Tea at four, \"sharp\""]);
}

#[test]
fn a_kick_removes_that_pilot_alone_who_may_come_back() {
    let server = ServerProcess::start(&[]);
    let keys = temp_dir();
    let [baron, other] = ["Red Baron", "Red"].map(|name| server.join(name, &keys).unwrap());
    assert_eq!(server.admin("kick \"red baron\""), "Kicked Red Baron");
    assert!(disconnect_reason(&baron).contains("the host removed you") && other.sky().is_ok());
    drop(baron);
    server.join("Red Baron", &keys).unwrap();
}

#[test]
fn a_ban_holds_by_identity_and_by_address_across_restarts_until_it_is_lifted() {
    let data = temp_dir();
    let keys = temp_dir();
    let start = || ServerProcess::start(&["--data-dir", path_str(data.path())]);
    // The port differs with each start, so no pin stands in the way.
    let is_banned = |server: &ServerProcess, name| {
        server.join(name, &keys).err().is_some_and(|error| error.to_string().contains("banned"))
    };
    let server = start();
    let pilot = server.join("Moth", &keys).unwrap();
    assert_eq!(server.admin("ban moth"), "Banned Moth, and the address 127.0.0.1");
    assert!(disconnect_reason(&pilot).contains("banned"));
    drop(pilot);
    assert!(is_banned(&server, "Moth"));
    drop(server);

    let server = start();
    assert!(is_banned(&server, "Moth") && is_banned(&server, "Another key"));
    drop(server);
    // As if the pilot had moved to another address.
    let path = data.path().join("bans.toml");
    let moved = std::fs::read_to_string(&path).unwrap().replace("127.0.0.1", "192.0.2.9");
    std::fs::write(&path, moved).unwrap();
    let server = start();
    assert!(is_banned(&server, "Moth") && !is_banned(&server, "Another key"));
    assert_eq!(server.admin("bans"), "Moth, and the address 192.0.2.9");

    assert_eq!(server.admin("unban MOTH"), "Lifted the ban on Moth");
    server.join("Moth", &keys).unwrap();
    drop(server);
    start().join("Moth", &keys).unwrap();
}

#[test]
fn a_pilot_who_has_just_left_can_still_be_banned() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let keys = temp_dir();
    drop(server.join("Moth", &keys).unwrap());
    wait_until(|| server.admin("recent").contains("Moth"));
    assert_eq!(server.try_admin("kick Moth").0, 400);
    server.admin("ban Moth");
    assert!(server.join("Moth", &keys).is_err());
}

#[test]
fn people_of_one_name_are_banned_and_unbanned_one_by_one() {
    let server = ServerProcess::start(&["--fill", "0"]);
    let early = temp_dir();
    let late = temp_dir();
    drop(server.join("Pilot", &early).unwrap());
    wait_until(|| server.admin("recent") == "Pilot#1, and the address 127.0.0.1");
    let present = server.join("Pilot", &late).unwrap();
    server.admin("ban Pilot#1");
    assert!(present.sky().is_ok() && pilot_count(&server) == 1);
    server.admin("ban Pilot");
    assert!(disconnect_reason(&present).contains("banned"));
    drop(present);

    // Gives both bans the same name, and takes this machine's address out of them.
    let path = server.data_dir.path().join("bans.toml");
    let edited = std::fs::read_to_string(&path)
        .unwrap()
        .replace("Pilot#1", "Pilot")
        .replacen("127.0.0.1", "192.0.2.9", 1)
        .replace("address = \"127.0.0.1\"", "");
    std::fs::write(&path, edited).unwrap();
    server.admin(&suggested_command(&server, "unban Pilot", "192.0.2.9"));
    assert!(server.join("Pilot", &late).is_err());
    let _back = server.join("Pilot", &early).unwrap();
    assert_eq!(server.admin("ban Pilot"), "Banned Pilot 2, and the address 127.0.0.1");
}

#[test]
fn draining_refuses_newcomers_and_stops_after_the_round_with_the_pilots_told() {
    let server = ServerProcess::start(&["--round-seconds", "3"]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    server.admin("drain");
    assert_eq!(server.status()["draining"], true);
    assert!(server.join("Wren", &keys).err().unwrap().to_string().contains("about to close"));
    assert!(server.wait().status.success());
    let reason = eventually(|| {
        if let Phase::Rejoining(why) = handle_of(&pilot).phase() { Some(why) } else { None }
    });
    assert!(reason.to_string().contains("shutting down") && view(&pilot).roster.outcome.is_some());
}

#[test]
fn an_empty_server_that_is_drained_answers_and_then_stops() {
    let server = ServerProcess::start(&[]);
    assert!(server.admin("drain").starts_with("Draining"));
    assert!(server.wait().status.success());
}

#[test]
fn a_wrong_command_changes_nothing_and_its_error_gives_the_remedy() {
    let server = ServerProcess::start(&[]);
    let keys = temp_dir();
    let _pilot = server.join("Moth", &keys).unwrap();
    let bot = server.status()["pilots"][0]["name"].as_str().unwrap().to_owned();
    for (command, remedy) in [
        ("", "is not one of: status"),
        ("stauts", "did you mean \"status\"?"),
        ("fill", "fill N"),
        ("fill -1", "0 to 1024"),
        ("bot add legend", "rookie, veteran, ace"),
        ("bot dance", "bot add [SKILL] | remove"),
        ("mode teems", "did you mean \"teams\"?"),
        ("world mars 3", "archipelago, alpine"),
        ("next teems/alpine", "did you mean \"teams\"?"),
        ("restart now", "write it as: restart"),
        ("kick Mth", "the nearest name is \"Moth\""),
        (&format!("kick {bot}"), "is a bot"),
        ("kick Moth 2", "cannot begin with a digit"),
        ("ban Moth 10", "90s, 10m, 2h"),
        (&format!("mute Moth {}", "a".repeat(61)), "at most 60 characters"),
        ("role Moth king", "admin|moderator|member|none"),
        ("team Moth blue", "no teams"),
        ("league 3", "mode teams"),
        ("league 2", "odd number"),
        ("resume", "not paused"),
        ("rotation ffa/mars", "archipelago, alpine"),
        ("unban Moth", "nobody called \"Moth\" is banned"),
        (&format!("say {}", "a".repeat(121)), "at most 120 characters"),
        (&"a".repeat(1025), "at most 1024 bytes"),
    ] {
        let (code, message) = server.try_admin(command);
        assert!(code == 400 && message.contains(remedy), "{command}: {code} {message}");
    }
    assert_eq!(fields(&server, ["round", "fill"]), json!([1, 8]));
}

#[test]
fn the_admin_and_health_commands_reach_a_running_server_by_flags_or_by_its_file() {
    let server = ServerProcess::start(&[]);
    let elsewhere = temp_dir();
    let http = server.http_address().to_string();
    let data = path_str(server.data_dir.path());
    let admin = |arguments: &[&str]| {
        run(&[&["admin", "--http", &http, "--data-dir", data], arguments].concat())
    };
    assert!(admin(&["fill", "3"]).stdout.contains("fill 3") && pilot_count(&server) == 3);
    admin(&["mode", "teems"]).assert_refused(2, &["did you mean \"teams\"?"]);
    admin(&["say", "-hello"]).assert_refused(2, &["--"]);
    assert_eq!(admin(&["--", "say", "-hello"]).stdout, "Said\n");
    assert_eq!(run(&["health", "--http", &http]).stdout, "ok\n");

    let file = elsewhere.path().join("server.toml");
    std::fs::write(&file, format!("http = '{http}'\ndata_dir = '{data}'\nfill = 2\n")).unwrap();
    let mut by_file = command(elsewhere.path());
    by_file.env_remove("TALLYHO_HTTP").env_remove("TALLYHO_DATA_DIR");
    by_file.args(["admin", "bot", "add", "--config", path_str(&file)]);
    assert!(finish(&mut by_file).status.success() && pilot_count(&server) == 4);

    let stranger =
        || run(&["admin", "status", "--http", &http, "--data-dir", path_str(elsewhere.path())]);
    stranger().assert_refused(1, &["cannot read", "admin.token", "--data-dir"]);
    std::fs::write(elsewhere.path().join("admin.token"), "0".repeat(64)).unwrap();
    stranger().assert_refused(1, &["is not the token of the server"]);
}

#[test]
fn the_terminal_takes_commands_survives_nonsense_and_may_close() {
    let mut server = ServerProcess::start_with(|mut command| {
        command.stdin(Stdio::piped());
        command
    });
    server.write_stdin(&[&b"\n\xff\xfe\n"[..], &[b'x'; 5000], b"\nfill 3\r\n"].concat());
    server.read_until("fill 3");
    assert_eq!((server.stdout.matches("error: ").count(), pilot_count(&server)), (2, 3));
    server.close_stdin();
    server.admin("fill 5");
    assert_eq!((server.get("/healthz").0, pilot_count(&server)), (200, 5));
}

#[test]
fn piped_commands_are_decoded_as_files_are_and_the_end_of_input_is_logged() {
    let mut server = ServerProcess::start_with(|mut command| {
        command.stdin(Stdio::piped());
        command
    });
    server.write_stdin(
        "\u{feff}FILL 3\r\n\u{feff}\r\nmode\u{a0}“Teams”\r\ntime night\r\n".as_bytes(),
    );
    server.read_until("night");
    assert!(!server.stdout.contains("error"), "{}", server.stdout);
    assert_eq!(fields(&server, ["fill", "mode"]), json!([3, "teams"]));

    server.write_stdin(b"say Caf\xe9\ns\0a\0y\0 \0a\0\nbans\n");
    server.read_until("Nobody is banned");
    assert_eq!(server.stdout.matches("not UTF-8").count(), 2, "{}", server.stdout);
    server.close_stdin();
    assert_contains(&server.await_log("standard input has ended"), &["tallyho-server admin"]);
}

#[test]
fn a_request_may_begin_with_a_byte_order_mark() {
    let server = ServerProcess::start(&[]);
    let body = "\u{feff}{\"command\": \"fill 3\"}";
    assert_eq!(server.request("POST /admin", Some(&server.token()), body).0, 200);
    assert_eq!(pilot_count(&server), 3);
}
