//! From the title into a match and out again, by keys and mouse, as the server sees it.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Options, Pilot};
use tallyho_replay::{End, Replay};

use crate::desk::{Desk, wait_for};

const CLICK_FLY_NOW: &str = "mousemove 126 180 click 1";

/// Whether the server tells this pilot that Ace is firing, or `None` if Ace is not in the sky.
fn is_firing(witness: &Pilot) -> Option<bool> {
    let (view, _) = handle_of(witness).view()?;
    let seat = view.roster.pilots().find(|pilot| pilot.name == "Ace")?.seat;
    Some(view.aircraft.iter().find(|drawn| drawn.id.seat == seat)?.controls.fire)
}

fn await_firing(witness: &Pilot, what: &str, wanted: Option<bool>) {
    wait_for(what, || (is_firing(witness) == wanted).then_some(()));
}

fn status(http: &str) -> Value {
    let (mut stream, mut answer) = (TcpStream::connect(http).unwrap(), String::new());
    stream.write_all(b"GET /status HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn await_status(http: &str, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
    wait_for(what, || Some(status(http)).filter(&holds))
}

fn assert_ends_well(desk: &mut Desk) {
    assert!(wait_for("the game to end", || desk.exit_status()).success());
}

#[test]
fn a_pilot_joins_from_the_menu_fires_opens_the_menu_leaves_and_quits() {
    let mut desk = Desk::new("--ruggedness 0 --seed 1 --mode teams --password swordfish");
    let options = Options::default().data_dir(desk.path("witness")).password("swordfish");
    let address = desk.server.address().to_string();
    let witness = Pilot::join(&address, options).unwrap();
    desk.launch("--quality low", "screen: Title");

    desk.go("key Down Down Return", "Join");
    desk.xdotool(&format!("type {address}"));
    desk.xdotool("key Return");
    desk.await_log("screen: Trouble");
    assert_eq!(is_firing(&witness), None);
    desk.xdotool("type swordfish");
    desk.xdotool("key Return");
    desk.await_log("in flight");
    await_firing(&witness, "a seat", Some(false));

    desk.xdotool("keydown space");
    await_firing(&witness, "the guns", Some(true));
    desk.go("key Escape", "Pause");
    await_firing(&witness, "the menu to hold the guns' fire", Some(false));

    desk.go("keyup space key Up Up Return", "Title");
    await_firing(&witness, "the seat to empty", None);
    desk.xdotool("key Up Return");
    assert_ends_well(&mut desk);
    assert!(fs::read_to_string(desk.path("servers.toml")).unwrap().contains(&address));
}

#[test]
fn one_click_flies_and_does_again_after_leaving() {
    let mut desk = Desk::new("");
    desk.launch("--quality low --ruggedness 0 --fill 2", "screen: Title");
    for _ in 0..2 {
        desk.xdotool(CLICK_FLY_NOW);
        desk.await_log("in flight");
        desk.go("key Escape", "Pause");
        desk.go("key Up Up Return", "Title");
    }
}

#[test]
fn a_host_pauses_while_alone_changes_the_match_and_is_asked_before_ending_it_for_a_guest() {
    let mut desk = Desk::new("");
    let flags = "--quality low --ruggedness 0 --fill 3 --bind 127.0.0.1:0 --http 127.0.0.1:0";
    desk.launch(flags, "screen: Title");
    desk.go("key Down Return", "Host");
    desk.xdotool("key Return");
    let invitation = desk.await_log("Invitation:");
    let http = desk.await_log("Status at http://").replace("/status", "");
    desk.await_log("screen: Invite");
    desk.go("key Return", "none");
    await_status(&http, "the match to run", |status| status["paused"] == false);

    desk.go("key Escape", "Pause");
    let paused = await_status(&http, "the pause", |status| status["paused"] == true);
    desk.go("key Down Down Down Return", "Match");
    desk.xdotool("key Right");
    let changed = await_status(&http, "another bot", |status| status["fill"] == 4);
    assert_eq!(changed["tick"], paused["tick"]);

    let guest = Pilot::join(&invitation, Options::default().data_dir(desk.path("guest"))).unwrap();
    await_status(&http, "the match to go on", |status| status["tick"] != paused["tick"]);
    wait_for("the host to know of the guest", || {
        desk.screenshot();
        is_firing(&guest)
    });
    desk.screenshot();
    desk.go("key F10", "Confirm");
    desk.xdotool("key Right Return");
    assert_ends_well(&mut desk);
}

#[test]
fn closing_the_terminal_of_a_hosted_match_ends_it_as_quitting_does() {
    let mut desk = Desk::new("");
    desk.launch("host --quality low --ruggedness 0 --fill 2 --bind 127.0.0.1:0", "in flight");
    desk.hang_up();
    assert_eq!(wait_for("the game to end", || desk.exit_status()).code(), Some(130));
    let recording = fs::read_dir(desk.path("hosted/replays")).unwrap().next().unwrap().unwrap();
    let replay = Replay::open(fs::File::open(recording.path()).unwrap()).unwrap();
    assert_eq!(replay.end(), End::Complete);
}
