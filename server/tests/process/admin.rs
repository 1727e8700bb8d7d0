//! A host's commands: over HTTP, from `tallyho-server admin`, and from the terminal.

use std::process::Stdio;

use serde_json::{Value, json};
use tallyho_client_core::view::ViewEvent;
use tallyho_pilot::net::Phase;
use tallyho_pilot::pilot::handle_of;

use crate::naming::offered;
use crate::program::{Host, assert_holds, dismissal, eventually, folder, run, text, view};

fn fields<const N: usize>(host: &Host, names: [&str; N]) -> Value {
    let status = host.status();
    json!(Vec::from(names.map(|name| status[name].clone())))
}

fn aircraft(host: &Host) -> usize {
    host.status()["pilots"].as_array().unwrap().len()
}

#[test]
fn no_command_is_obeyed_with_a_missing_or_wrong_token() {
    let (host, keys) = (Host::start(&["--seed", "5"]), folder());
    let (pilot, token) = (host.join("Moth", &keys).unwrap(), host.token());
    let before = fields(&host, ["round", "fill", "bot_skill", "time_of_day", "draining"]);
    let commands = "status,fill 2,bot add,bot remove,skill ace,kick Moth,ban Moth,unban Moth,bans,recent,say Hi,time night,\
                    mode teams,world moon,reseed,restart,next,drain,help";
    for wrong in [None, Some(""), Some("wrong"), Some(&token[1..]), Some(&format!("{token}0"))] {
        for command in commands.split(',') {
            let (code, body) =
                host.request("POST /admin", wrong, &json!({ "command": command }).to_string());
            assert!(
                code == 401 && body.contains("admin.token") && !body.contains(&token),
                "{command}: {body}"
            );
        }
        assert_eq!(host.request("GET /page/sky", wrong, "").0, 401);
    }
    assert_eq!(fields(&host, ["round", "fill", "bot_skill", "time_of_day", "draining"]), before);
    assert!(pilot.sky().is_ok());
    assert!(host.request("GET /page/sky", Some(&token), "").1.contains("east_m"));
    assert!(["/status", "/page/match"].iter().all(|open| !host.get(open).1.contains("east_m")));
}

#[test]
fn the_token_is_made_once_for_its_owner_alone_and_a_hosts_own_is_taken() {
    let data = folder();
    let (path, flags) = (data.path().join("admin.token"), ["--data-dir", text(data.path())]);
    let first = Host::start(&flags).token();
    assert_eq!((first.len(), Host::start(&flags).token()), (64, first.clone()));
    assert_ne!(Host::start(&[]).token(), first);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);

    std::fs::write(&path, "\u{feff}correct-horse-battery\r\n").unwrap();
    let asked = Host::start(&flags).request(
        "POST /admin",
        Some("correct-horse-battery"),
        r#"{"command":"status"}"#,
    );
    assert_eq!(asked.0, 200);
    std::fs::write(&path, "\n").unwrap();
    run(&flags).assert_refused(1, &["admin.token", "at least 16", "delete the file"]);
}

#[test]
fn status_and_help_describe_the_match_and_the_commands() {
    let (host, keys) =
        (Host::start(&["--name", "Duxford", "--seed", "5", "--fill", "2"]), folder());
    let _pilot = host.join("Moth", &keys).unwrap();
    let status = host.admin("status");
    assert!(
        ["Duxford", "ffa on archipelago", "seed 5", "\nMoth "]
            .iter()
            .all(|part| status.contains(part)),
        "{status}"
    );
    assert!(host.admin("help").contains("world WORLD [SEED]"));
}

#[test]
fn bots_come_and_go_by_fill_and_one_at_a_time() {
    let host = Host::start(&["--fill", "0"]);
    for (command, count) in [
        ("bot add", 1),
        ("Bot Add ACE", 2),
        ("fill 12", 12),
        ("bot remove", 11),
        ("bot add rookie", 12),
        (" FILL  1 ", 1),
        ("bot remove", 0),
    ] {
        host.admin(command);
        assert_eq!((aircraft(&host), &host.status()["fill"]), (count, &json!(count)), "{command}");
    }
    assert_eq!(host.try_admin("bot remove"), (400, "there is no bot to spare".to_owned()));
    host.admin("skill ace");
    assert_eq!(host.status()["bot_skill"], "ace");
}

#[test]
fn new_rounds_are_ordered_with_the_pilots_still_in_the_match() {
    let (host, keys) = (
        Host::start(&["--seed", "5", "--rotation", "ffa/archipelago,bases/canyon/dawn"]),
        folder(),
    );
    let pilot = host.join("Moth", &keys).unwrap();
    let after = |command| {
        host.admin(command);
        (fields(&host, ["round", "mode", "world", "time_of_day"]), host.status()["seed"].clone())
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
    eventually(|| (view(&pilot).level.round.number == 8).then_some(()));
    assert_eq!(handle_of(&pilot).drops(), 0);
}

#[test]
fn the_welcome_and_what_the_host_says_reach_a_pilot() {
    let (host, keys) = (Host::start(&["--welcome", "Mind the hills"]), folder());
    let (pilot, mut lines) = (host.join("Moth", &keys).unwrap(), Vec::new());
    host.admin("say Tea at four, \"sharp\"");
    eventually(|| {
        let said = |event| {
            if let ViewEvent::Chat { text, .. } = event { Some(text) } else { None }
        };
        lines.extend(handle_of(&pilot).take_events().into_iter().filter_map(said));
        (lines.len() == 2).then_some(())
    });
    assert_eq!(lines, ["Mind the hills", "Tea at four, \"sharp\""]);
}

#[test]
fn a_kick_removes_that_pilot_alone_who_may_come_back() {
    let (host, keys) = (Host::start(&[]), folder());
    let [baron, other] = ["Red Baron", "Red"].map(|name| host.join(name, &keys).unwrap());
    assert_eq!(host.admin("kick \"red baron\""), "Kicked Red Baron");
    assert!(dismissal(&baron).contains("the host removed you") && other.sky().is_ok());
    drop(baron);
    host.join("Red Baron", &keys).unwrap();
}

#[test]
fn a_ban_holds_by_identity_and_by_address_across_restarts_until_it_is_lifted() {
    let (data, keys) = (folder(), folder());
    let start = || Host::start(&["--data-dir", text(data.path())]);
    // The port differs with each start, so no pin stands in the way.
    let is_banned = |host: &Host, name| {
        host.join(name, &keys).err().is_some_and(|error| error.to_string().contains("banned"))
    };
    let host = start();
    let pilot = host.join("Moth", &keys).unwrap();
    assert_eq!(host.admin("ban moth"), "Banned Moth, and the address 127.0.0.1");
    assert!(dismissal(&pilot).contains("banned"));
    drop(pilot);
    assert!(is_banned(&host, "Moth"));
    drop(host);

    let host = start();
    assert!(is_banned(&host, "Moth") && is_banned(&host, "Another key"));
    drop(host);
    // As if they had moved to another address.
    let path = data.path().join("bans.toml");
    std::fs::write(
        &path,
        std::fs::read_to_string(&path).unwrap().replace("127.0.0.1", "192.0.2.9"),
    )
    .unwrap();
    let host = start();
    assert!(is_banned(&host, "Moth") && !is_banned(&host, "Another key"));
    assert_eq!(host.admin("bans"), "Moth, and the address 192.0.2.9");

    assert_eq!(host.admin("unban MOTH"), "Lifted the ban on Moth");
    host.join("Moth", &keys).unwrap();
    drop(host);
    start().join("Moth", &keys).unwrap();
}

#[test]
fn a_pilot_who_has_just_left_can_still_be_banned() {
    let (host, keys) = (Host::start(&["--fill", "0"]), folder());
    drop(host.join("Moth", &keys).unwrap());
    eventually(|| (aircraft(&host) == 0).then_some(()));
    assert_eq!(host.try_admin("kick Moth").0, 400);
    host.admin("ban Moth");
    assert!(host.join("Moth", &keys).is_err());
}

#[test]
fn people_of_one_name_are_banned_and_unbanned_one_by_one() {
    let (host, [early, late]) = (Host::start(&["--fill", "0"]), [folder(), folder()]);
    drop(host.join("Pilot", &early).unwrap());
    eventually(|| (host.admin("recent") == "Pilot#1, and the address 127.0.0.1").then_some(()));
    let present = host.join("Pilot", &late).unwrap();
    host.admin("ban Pilot#1");
    assert!(present.sky().is_ok() && aircraft(&host) == 1);
    host.admin("ban Pilot");
    assert!(dismissal(&present).contains("banned"));
    drop(present);

    // Another of that name is on the list already, and this machine's address is not.
    let path = host.data_dir.path().join("bans.toml");
    let edited = std::fs::read_to_string(&path)
        .unwrap()
        .replace("Pilot#1", "Pilot")
        .replacen("127.0.0.1", "192.0.2.9", 1)
        .replace("address = \"127.0.0.1\"", "");
    std::fs::write(&path, edited).unwrap();
    host.admin(&offered(&host, "unban Pilot", "192.0.2.9"));
    assert!(host.join("Pilot", &late).is_err());
    let _back = host.join("Pilot", &early).unwrap();
    assert_eq!(host.admin("ban Pilot"), "Banned Pilot 2, and the address 127.0.0.1");
}

#[test]
fn draining_refuses_newcomers_and_stops_after_the_round_with_the_pilots_told() {
    let (host, keys) = (Host::start(&["--round-seconds", "3"]), folder());
    let pilot = host.join("Moth", &keys).unwrap();
    host.admin("drain");
    assert_eq!(host.status()["draining"], true);
    assert!(host.join("Wren", &keys).err().unwrap().to_string().contains("about to close"));
    assert!(host.wait().status.success());
    let told = eventually(|| {
        if let Phase::Rejoining(why) = handle_of(&pilot).phase() { Some(why) } else { None }
    });
    assert!(told.to_string().contains("shutting down") && view(&pilot).roster.outcome.is_some());
}

#[test]
fn an_empty_server_that_is_drained_answers_and_then_stops() {
    let host = Host::start(&[]);
    assert!(host.admin("drain").starts_with("Draining"));
    assert!(host.wait().status.success());
}

#[test]
fn a_wrong_command_changes_nothing_and_is_told_what_would_be_right() {
    let (host, keys) = (Host::start(&[]), folder());
    let _pilot = host.join("Moth", &keys).unwrap();
    let bot = host.status()["pilots"][0]["name"].as_str().unwrap().to_owned();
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
        ("unban Moth", "nobody called \"Moth\" is banned"),
        (&format!("say {}", "a".repeat(121)), "at most 120 characters"),
        (&"a".repeat(1025), "at most 1024 bytes"),
    ] {
        let (code, words) = host.try_admin(command);
        assert!(code == 400 && words.contains(remedy), "{command}: {code} {words}");
    }
    assert_eq!(fields(&host, ["round", "fill"]), json!([1, 8]));
}

#[test]
fn the_admin_and_health_commands_reach_a_running_server_by_flags_or_by_its_file() {
    let (host, elsewhere) = (Host::start(&[]), folder());
    let (http, data) = (host.http_address().to_string(), text(host.data_dir.path()));
    let admin =
        |words: &[&str]| run(&[&["admin", "--http", &http, "--data-dir", data], words].concat());
    assert!(admin(&["fill", "3"]).stdout.contains("fill 3") && aircraft(&host) == 3);
    admin(&["mode", "teems"]).assert_refused(2, &["did you mean \"teams\"?"]);
    admin(&["say", "-hello"]).assert_refused(2, &["--"]);
    assert_eq!(admin(&["--", "say", "-hello"]).stdout, "Said\n");
    assert_eq!(run(&["health", "--http", &http]).stdout, "ok\n");

    let file = elsewhere.path().join("server.toml");
    std::fs::write(&file, format!("http = '{http}'\ndata_dir = '{data}'\nfill = 2\n")).unwrap();
    let mut by_file = crate::program::command(elsewhere.path());
    by_file.env_remove("TALLYHO_HTTP").env_remove("TALLYHO_DATA_DIR").args([
        "admin",
        "bot",
        "add",
        "--config",
        text(&file),
    ]);
    assert!(crate::program::finish(&mut by_file).status.success() && aircraft(&host) == 4);

    let stranger =
        || run(&["admin", "status", "--http", &http, "--data-dir", text(elsewhere.path())]);
    stranger().assert_refused(1, &["cannot read", "admin.token", "--data-dir"]);
    std::fs::write(elsewhere.path().join("admin.token"), "0".repeat(64)).unwrap();
    stranger().assert_refused(1, &["is not the token of the server"]);
}

#[test]
fn the_terminal_takes_commands_survives_nonsense_and_may_close() {
    let mut host = Host::start_as(|mut command| {
        command.stdin(Stdio::piped());
        command
    });
    host.type_in(&[&b"\n\xff\xfe\n"[..], &[b'x'; 5000], b"\nfill 3\r\n"].concat());
    host.read_until("fill 3");
    assert_eq!((host.directions.matches("error: ").count(), aircraft(&host)), (2, 3));
    host.close_input();
    host.admin("fill 5");
    assert_eq!((host.get("/healthz").0, aircraft(&host)), (200, 5));
}

#[test]
fn piped_commands_are_read_as_files_are_and_their_end_is_logged() {
    let mut host = Host::start_as(|mut command| {
        command.stdin(Stdio::piped());
        command
    });
    host.type_in("\u{feff}FILL 3\r\n\u{feff}\r\nmode\u{a0}“Teams”\r\ntime night\r\n".as_bytes());
    host.read_until("night");
    assert!(!host.directions.contains("error"), "{}", host.directions);
    assert_eq!(fields(&host, ["fill", "mode"]), json!([3, "teams"]));

    host.type_in(b"say Caf\xe9\ns\0a\0y\0 \0a\0\nbans\n");
    host.read_until("Nobody is banned");
    assert_eq!(host.directions.matches("not UTF-8").count(), 2, "{}", host.directions);
    host.close_input();
    assert_holds(&host.logged("standard input has ended"), &["tallyho-server admin"]);
}

#[test]
fn a_request_may_begin_with_a_byte_order_mark() {
    let host = Host::start(&[]);
    let body = "\u{feff}{\"command\": \"fill 3\"}";
    assert_eq!(host.request("POST /admin", Some(&host.token()), body).0, 200);
    assert_eq!(aircraft(&host), 3);
}
