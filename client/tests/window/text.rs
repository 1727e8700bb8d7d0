//! Text in other scripts: typed through a real input method, and drawn with the system's fonts.

use tallyho_client_core::view::ViewEvent;
use tallyho_pilot::pilot::handle_of;
use tallyho_server::server::server_handle;
use tallyho_server_core::session::HostCommand;

use crate::desktop::{Desktop, wait_for, wait_until};
use crate::screenshot::{Area, Colour};

/// Where the newest line of chat is.
const LAST_LINE: Area = [0.02, 0.487, 0.3, 0.513];

#[test]
fn korean_is_typed_into_the_chat_through_an_input_method_that_is_off_in_flight() {
    let mut desktop = Desktop::new("--ruggedness 0 --mode free --idle-seconds 0");
    desktop.start_input_method();
    desktop.join_match("--quality low");
    let observer = desktop.join_observer();
    desktop.navigate("key Return", "Chat");
    assert_eq!(desktop.await_log("input method: "), "on");
    desktop.screenshot();
    // Shift and Space switch Hangul on and off. A syllable is done when the next one begins.
    for keys in ["shift+space s k q k", "d shift+space"] {
        // At a person's pace, because each key goes to the input method and back.
        desktop.xdotool(&format!("key --delay 300 {keys}"));
        desktop.await_log("the input method has typed");
    }
    desktop.xdotool("key Return");
    let said = wait_for("the line", || {
        handle_of(&observer).take_events().into_iter().find_map(|event| match event {
            ViewEvent::Chat { text, .. } => Some(text),
            _ => None,
        })
    });
    assert_eq!(said, "나방");
    assert_eq!(desktop.await_log("input method: "), "off");
}

#[test]
fn emoji_are_drawn_in_colour_and_no_sequence_of_them_blanks_its_line() {
    let mut desktop =
        Desktop::new("--ruggedness 0 --mode free --idle-seconds 0 --time-of-day night");
    desktop.join_match("--quality low");
    // The server's lines are gold, and little else there is red or green.
    let is_red: fn(Colour) -> bool = |[red, green, blue]| red > 180 && green < 100 && blue < 100;
    let is_green: fn(Colour) -> bool = |[red, green, _]| green > 140 && green > red + 30;
    for (text, colour) in [
        ("🟥🟥🟥 零戦 ผีเสื้อ فراشة", is_red),
        ("🟩🟩🟩 👩\u{200d}✈\u{fe0f} 🛩\u{fe0f} 🦀\u{200d}🦀", is_green),
    ] {
        assert!(desktop.screenshot().percent(LAST_LINE, colour) < 2.0);
        wait_until(text, || {
            server_handle(&desktop.server).order(HostCommand::Say(text.to_owned())).unwrap();
            desktop.screenshot().percent(LAST_LINE, colour) > 5.0
        });
    }
}
