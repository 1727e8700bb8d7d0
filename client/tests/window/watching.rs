//! Replays, spectating and the kill camera, by their keys and buttons.

use std::fs;

use tallyho_server::server::handle_of_server;
use tallyho_server::simulate::simulate;

use crate::desk::{Desk, finish, wait_for};
use crate::picture::{ALL, is_greenery, is_red_paint, is_sky};

/// A minute of a lone aircraft in the first seat, and so with red paint, over flat green land.
fn record(desk: &Desk) {
    let options =
        tallyho_server::options::ServerOptions::from_flags(["--ruggedness", "0", "--seed", "1"]);
    let (rules, bots) =
        (options.unwrap().game.rules().unwrap(), "veteran/kestrel:1".parse().unwrap());
    simulate(rules, &bots, 60, Some(&desk.path("one.replay")), || ()).unwrap();
}

#[test]
fn a_replay_is_drawn_paused_and_sought_by_key_and_by_its_timeline() {
    let mut desk = Desk::new("");
    record(&desk);
    desk.launch("watch one.replay --at 0:20 --quality low --no-shake", "in flight");
    desk.xdotool("key space");
    let (middle, picture) = ([0.3, 0.45, 0.7, 0.8], desk.screenshot());
    assert!(picture.percent(ALL, is_sky) > 10.0 && picture.percent(ALL, is_greenery) > 10.0);
    assert!(picture.percent(middle, is_red_paint) > 0.05, "the followed aircraft is in view");

    desk.xdotool("mousemove 113 425 click 1");
    assert_eq!(desk.await_log("replay at "), "0:00");
    for time in ["0:05", "0:10"] {
        desk.xdotool("key Right");
        assert_eq!(desk.await_log("replay at "), time);
    }
    desk.xdotool("mousemove 135 448 click 1");
    assert_eq!(desk.await_log("replay at "), "0:05");

    desk.xdotool("key x");
    assert_eq!(desk.await_log("watching: "), "Free");
    desk.xdotool("keydown w");
    wait_for("the free camera to pass the aircraft", || {
        (desk.screenshot().percent(middle, is_red_paint) == 0.0).then_some(())
    });
    desk.go("keyup w key Escape", "Pause");
    desk.go("key Up Up Return", "Title");
}

#[test]
fn a_replay_that_cannot_be_played_is_refused_in_words() {
    let desk = Desk::new("");
    record(&desk);
    fs::write(desk.path("notes.txt"), "Tally ho").unwrap();
    for (arguments, status, words) in [
        ("watch notes.txt", 1, "notes.txt is not a Tallyho replay"),
        ("watch none.replay", 1, "none.replay cannot be read"),
        ("watch one.replay --at 61", 2, "is only 1:00 long"),
    ] {
        let (code, said) = finish(&mut desk.command(arguments));
        assert!(code == Some(status) && said.contains(words), "{said}");
    }
}

#[test]
fn a_solo_round_beside_a_running_server_is_recorded_and_opens_from_the_menu() {
    let mut desk = Desk::new("");
    desk.launch("play --quality low --ruggedness 0 --fill 2", "in flight");
    desk.go("key Escape", "Pause");
    desk.go("key Up Up Return", "Title");
    wait_for("the recording to be finished", || {
        let file =
            fs::File::open(fs::read_dir(desk.path("hosted/replays")).ok()?.next()?.ok()?.path());
        let end = tallyho_replay::Replay::open(file.ok()?).ok()?.end();
        (end == tallyho_replay::End::Complete).then_some(())
    });
    desk.go("key Down Down Down Down Return", "Replays");
    desk.xdotool("key Return");
    desk.await_log("in flight");
    desk.xdotool("key Left");
    assert_eq!(desk.await_log("replay at "), "0:00");
}

#[test]
fn a_spectator_follows_a_pilot_takes_a_seat_and_sees_the_kill_camera() {
    // One ace is left once the seat is taken, with nobody else to hunt. An untouched mouse ring would
    // hold its quarry at the arena's edge, so the steering is by keys.
    let mut desk = Desk::new(
        "--ruggedness 0 --seed 1 --fill 2 --arena-km 1 --bot-skill ace --score-limit 0 --idle-seconds 0",
    );
    desk.fly("--quality low --spectate --steering assisted");
    let remote = handle_of_server(&desk.server).clone();
    assert!(
        remote.status().spectators == ["Ace"]
            && remote.status().pilots.iter().all(|pilot| pilot.bot)
    );
    desk.xdotool("key e");
    assert!(desk.await_log("watching: ").starts_with("Pilot"));

    desk.xdotool("key t");
    wait_for("a seat", || {
        remote.status().pilots.iter().any(|pilot| pilot.name == "Ace").then_some(())
    });
    let is_band = |[red, green, blue]: [_; 3]| red < 70 && green < 70 && blue < 80;
    // On a slow machine the clip may be over before the picture is taken.
    wait_for("the kill camera's caption", || {
        desk.await_log("kill camera: on");
        (desk.screenshot().percent([0.0, 0.89, 1.0, 1.0], is_band) > 80.0).then_some(())
    });
    desk.xdotool("key space");
    desk.await_log("kill camera: off");
}
