//! Replays, spectating and the kill camera, by their keys and buttons.

use std::fs;

use tallyho_replay::{End, Replay};
use tallyho_server::server::server_handle;
use tallyho_server::simulate::simulate;
use tallyho_server_options::ServerOptions;

use crate::desktop::{Desktop, run_to_end, wait_for, wait_until};
use crate::screenshot::{ALL, is_greenery, is_red_paint, is_sky};

/// Writes `one.replay`: a minute of one aircraft over flat green land. It has the first seat, and
/// so red paint.
fn record(desktop: &Desktop) {
    let options = ServerOptions::from_flags(["--ruggedness", "0", "--seed", "1"]);
    let rules = options.unwrap().game.rules().unwrap();
    let bots = "veteran/kestrel:1".parse().unwrap();
    simulate(rules, &bots, 60, Some(&desktop.path("one.replay")), || ()).unwrap();
}

#[test]
fn a_replay_is_drawn_paused_and_sought_by_key_and_by_its_timeline() {
    let mut desktop = Desktop::new("");
    record(&desktop);
    desktop.launch("watch one.replay --at 0:20 --quality low --no-shake", "in flight");
    desktop.xdotool("key space");
    let middle = [0.3, 0.45, 0.7, 0.8];
    let screenshot = desktop.screenshot();
    assert!(screenshot.percent(ALL, is_sky) > 10.0 && screenshot.percent(ALL, is_greenery) > 10.0);
    assert!(screenshot.percent(middle, is_red_paint) > 0.05, "the followed aircraft is in view");

    desktop.xdotool("mousemove 113 425 click 1");
    assert_eq!(desktop.await_log("replay at "), "0:00");
    for time in ["0:05", "0:10"] {
        desktop.xdotool("key Right");
        assert_eq!(desktop.await_log("replay at "), time);
    }
    desktop.xdotool("mousemove 135 448 click 1");
    assert_eq!(desktop.await_log("replay at "), "0:05");

    desktop.xdotool("key x");
    assert_eq!(desktop.await_log("watching: "), "Free");
    desktop.xdotool("keydown w");
    wait_until("the free camera to pass the aircraft", || {
        desktop.screenshot().percent(middle, is_red_paint) == 0.0
    });
    desktop.navigate("keyup w key Escape", "Pause");
    desktop.navigate("key Up Up Return", "Title");
}

#[test]
fn a_replay_that_cannot_be_played_is_refused_with_the_reason() {
    let desktop = Desktop::new("");
    record(&desktop);
    fs::write(desktop.path("notes.txt"), "Tally ho").unwrap();
    for (arguments, status, phrase) in [
        ("watch notes.txt", 1, "notes.txt is not a Tallyho replay"),
        ("watch none.replay", 1, "none.replay cannot be read"),
        ("watch one.replay --at 61", 2, "is only 1:00 long"),
    ] {
        let (code, stderr) = run_to_end(&mut desktop.command(arguments));
        assert!(code == Some(status) && stderr.contains(phrase), "{stderr}");
    }
}

#[test]
fn a_solo_round_beside_a_running_server_is_recorded_and_opens_from_the_menu() {
    let mut desktop = Desktop::new("");
    desktop.launch("play --quality low --ruggedness 0 --fill 2", "in flight");
    desktop.navigate("key Escape", "Pause");
    desktop.navigate("key Up Up Return", "Title");
    wait_for("the recording to be finished", || {
        let entry = fs::read_dir(desktop.path("hosted/replays")).ok()?.next()?.ok()?;
        let replay = Replay::open(fs::File::open(entry.path()).ok()?).ok()?;
        (replay.end() == End::Complete).then_some(())
    });
    desktop.navigate("key Down Down Down Down Down Down Return", "Replays");
    desktop.xdotool("key Return");
    desktop.await_log("in flight");
    desktop.xdotool("key Left");
    assert_eq!(desktop.await_log("replay at "), "0:00");
}

#[test]
fn a_spectator_follows_a_pilot_takes_a_seat_and_sees_the_kill_camera() {
    // One ace is left once the seat is taken, with nobody else to hunt. An untouched mouse ring
    // would hold the game's aircraft at the arena's edge, so the steering is by keys.
    let mut desktop = Desktop::new(
        "--ruggedness 0 --seed 1 --fill 2 --arena-km 1 --bot-skill ace --score-limit 0 --idle-seconds 0",
    );
    desktop.join_match("--quality low --spectate --steering assisted");
    let server = server_handle(&desktop.server).clone();
    assert!(
        server.status().spectators == ["Ace"]
            && server.status().pilots.iter().all(|pilot| pilot.bot)
    );
    desktop.xdotool("key e");
    assert!(desktop.await_log("watching: ").starts_with("Pilot"));

    desktop.xdotool("key t");
    wait_until("a seat", || server.status().pilots.iter().any(|pilot| pilot.name == "Ace"));
    let is_band = |[red, green, blue]: [_; 3]| red < 70 && green < 70 && blue < 80;
    // On a slow machine the clip may be over before the picture is taken.
    wait_until("the kill camera's caption", || {
        desktop.await_log("kill camera: on");
        desktop.screenshot().percent([0.0, 0.89, 1.0, 1.0], is_band) > 80.0
    });
    desktop.xdotool("key space");
    desktop.await_log("kill camera: off");
}
