//! From the title into a match and out again, by keys and mouse, as the server sees it.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Options, Pilot};
use tallyho_replay::{End, Replay};

use crate::desktop::{Desktop, wait_for, wait_until};

const CLICK_FLY_NOW: &str = "mousemove 126 180 click 1";

/// Whether the server tells this pilot that Ace is firing, or `None` if Ace is not in the sky.
fn is_firing(observer: &Pilot) -> Option<bool> {
    let (view, _) = handle_of(observer).view()?;
    let seat = view.roster.pilots().find(|pilot| pilot.name == "Ace")?.seat;
    Some(view.aircraft.iter().find(|aircraft| aircraft.id.seat == seat)?.controls.fire)
}

fn await_firing(observer: &Pilot, what: &str, wanted: Option<bool>) {
    wait_until(what, || is_firing(observer) == wanted);
}

fn status(http: &str) -> Value {
    let mut stream = TcpStream::connect(http).unwrap();
    let mut response = String::new();
    stream.write_all(b"GET /status HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn await_status(http: &str, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
    wait_for(what, || Some(status(http)).filter(&holds))
}

fn assert_exits_cleanly(desktop: &mut Desktop) {
    assert!(wait_for("the game to end", || desktop.exit_status()).success());
}

#[test]
fn a_pilot_joins_from_the_menu_fires_opens_the_menu_leaves_and_quits() {
    let mut desktop = Desktop::new("--ruggedness 0 --seed 1 --mode teams --password swordfish");
    let options = Options::default().data_dir(desktop.path("observer")).password("swordfish");
    let address = desktop.server.address().to_string();
    let observer = Pilot::join(&address, options).unwrap();
    desktop.launch("--quality low", "screen: Title");

    desktop.navigate("key Down Down Return", "Join");
    desktop.xdotool(&format!("type {address}"));
    desktop.xdotool("key Return");
    desktop.await_log("screen: Error");
    assert_eq!(is_firing(&observer), None);
    desktop.xdotool("type swordfish");
    desktop.xdotool("key Return");
    desktop.await_log("in flight");
    await_firing(&observer, "a seat", Some(false));

    desktop.xdotool("keydown space");
    await_firing(&observer, "the guns", Some(true));
    desktop.navigate("key Escape", "Pause");
    await_firing(&observer, "the menu to hold the guns' fire", Some(false));

    desktop.navigate("keyup space key Up Up Return", "Title");
    await_firing(&observer, "the seat to empty", None);
    desktop.xdotool("key Up Return");
    assert_exits_cleanly(&mut desktop);
    assert!(fs::read_to_string(desktop.path("servers.toml")).unwrap().contains(&address));
}

#[test]
fn one_click_flies_and_does_again_after_leaving() {
    let mut desktop = Desktop::new("");
    desktop.launch("--quality low --ruggedness 0 --fill 2", "screen: Title");
    for _ in 0..2 {
        desktop.xdotool(CLICK_FLY_NOW);
        desktop.await_log("in flight");
        desktop.navigate("key Escape", "Pause");
        desktop.navigate("key Up Up Return", "Title");
    }
}

#[test]
fn a_host_pauses_while_alone_changes_the_match_and_is_asked_before_ending_it_for_a_guest() {
    let mut desktop = Desktop::new("");
    let flags = "--quality low --ruggedness 0 --fill 3 --bind 127.0.0.1:0 --http 127.0.0.1:0";
    desktop.launch(flags, "screen: Title");
    desktop.navigate("key Down Return", "Host");
    desktop.xdotool("key Return");
    let invitation = desktop.await_log("Invitation:");
    let http = desktop.await_log("Status at http://").replace("/status", "");
    desktop.await_log("screen: Invite");
    desktop.navigate("key Return", "none");
    await_status(&http, "the match to run", |status| status["paused"] == false);

    desktop.navigate("key Escape", "Pause");
    let paused = await_status(&http, "the pause", |status| status["paused"] == true);
    desktop.navigate("key Down Down Down Return", "Match");
    desktop.xdotool("key Right");
    let changed = await_status(&http, "another bot", |status| status["fill"] == 4);
    assert_eq!(changed["tick"], paused["tick"]);

    let guest =
        Pilot::join(&invitation, Options::default().data_dir(desktop.path("guest"))).unwrap();
    await_status(&http, "the match to go on", |status| status["tick"] != paused["tick"]);
    wait_for("the host to know of the guest", || {
        desktop.screenshot();
        is_firing(&guest)
    });
    desktop.screenshot();
    desktop.navigate("key F10", "Confirm");
    desktop.xdotool("key Right Return");
    assert_exits_cleanly(&mut desktop);
}

#[test]
fn closing_the_terminal_of_a_hosted_match_ends_it_as_quitting_does() {
    let mut desktop = Desktop::new("");
    desktop.launch(
        "host --quality low --ruggedness 0 --fill 2 --members-only --bind 127.0.0.1:0",
        "in flight",
    );
    desktop.hang_up();
    assert_eq!(wait_for("the game to end", || desktop.exit_status()).code(), Some(130));
    let recording = fs::read_dir(desktop.path("hosted/replays")).unwrap().next().unwrap().unwrap();
    let replay = Replay::open(fs::File::open(recording.path()).unwrap()).unwrap();
    assert_eq!(replay.end(), End::Complete);
}
