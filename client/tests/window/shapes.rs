//! The HUD and every menu are whole in a window of any shape.

use crate::desk::{Desk, wait_for};

/// 32:9, 5:4 and 9:16.
const SHAPES: [(u32, u32); 3] = [(1280, 360), (600, 480), (405, 720)];

/// Has the game draw what it is showing in each shape of window, and checks that no text is cut off.
fn try_each_shape(desk: &Desk, what: &str) {
    for (width, height) in SHAPES {
        desk.xdotool(&format!("search --name ^Tallyho$ windowsize {width} {height}"));
        wait_for("the new shape", || (desk.screenshot().size() == (width, height)).then_some(()));
        let log = desk.log();
        let cut_off = log.lines().find(|line| line.contains("cut off by the window"));
        assert_eq!(cut_off, None, "{what}, at {width} by {height}");
    }
}

#[test]
fn no_text_of_the_menus_or_the_hud_is_cut_off_in_a_wide_a_squarish_or_a_tall_window() {
    let mut desk = Desk::new("");
    // Out of the window, so that it gives no button the focus.
    desk.xdotool("mousemove 639 479");
    desk.launch("--quality low --ruggedness 0 --mode free", "screen: Title");
    try_each_shape(&desk, "the title");
    for screen in ["Host", "Join", "Hangar", "Replays", "HighScores", "Settings"] {
        desk.go("key Down Return", screen);
        try_each_shape(&desk, screen);
        desk.go("key Escape", "Title");
    }

    desk.xdotool("key Down Down Return");
    desk.await_log("in flight");
    try_each_shape(&desk, "the HUD");
    desk.xdotool("key F1");
    try_each_shape(&desk, "the keys");
    desk.go("key Escape", "Pause");
    try_each_shape(&desk, "the pause");
    for screen in ["Hangar", "Pilots", "Match"] {
        desk.go("key Down Return", screen);
        try_each_shape(&desk, screen);
        desk.go("key Escape", "Pause");
    }
}
