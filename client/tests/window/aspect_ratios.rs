//! The HUD and every menu fit a window of any aspect ratio.

use crate::desktop::{Desktop, wait_until};

/// 32:9, 5:4 and 9:16.
const SHAPES: [(u32, u32); 3] = [(1280, 360), (600, 480), (405, 720)];

/// Resizes the window to each shape, and checks that no text is cut off.
fn assert_fits_each_shape(desktop: &Desktop, what: &str) {
    for (width, height) in SHAPES {
        desktop.xdotool(&format!("search --name ^Tallyho$ windowsize {width} {height}"));
        wait_until("the new shape", || desktop.screenshot().size() == (width, height));
        let log = desktop.log();
        let cut_off = log.lines().find(|line| line.contains("cut off by the window"));
        assert_eq!(cut_off, None, "{what}, at {width} by {height}");
    }
}

#[test]
fn no_text_of_the_menus_or_the_hud_is_cut_off_in_a_wide_a_squarish_or_a_tall_window() {
    let mut desktop = Desktop::new("");
    // Moves the pointer out of the window, so that it gives no button the focus.
    desktop.xdotool("mousemove 639 479");
    desktop.launch("--quality low --ruggedness 0 --mode free", "screen: Title");
    assert_fits_each_shape(&desktop, "the title");
    for screen in
        ["Host", "Join", "Missions", "Missions", "Hangar", "Replays", "Logbook", "Settings"]
    {
        desktop.navigate("key Down Return", screen);
        assert_fits_each_shape(&desktop, screen);
        desktop.navigate("key Escape", "Title");
    }

    desktop.xdotool("key Down Down Return");
    desktop.await_log("in flight");
    assert_fits_each_shape(&desktop, "the HUD");
    desktop.xdotool("key F1");
    assert_fits_each_shape(&desktop, "the keys");
    desktop.navigate("key Escape", "Pause");
    assert_fits_each_shape(&desktop, "the pause");
    for screen in ["Hangar", "Pilots", "Match"] {
        desktop.navigate("key Down Return", screen);
        assert_fits_each_shape(&desktop, screen);
        desktop.navigate("key Escape", "Pause");
    }
}
