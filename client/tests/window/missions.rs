//! A mission, from the menus through its briefing and the radio to the logbook.

use std::fs;

use crate::desktop::{Desktop, wait_until};

const ERRAND: &str = r#"
version = 1
name = "errand"
title = "Errand"
about = "Stay in the air."
briefing = "Fire with {fire}."
debriefing = "Done."
world = "fractal"
seed = 1
ruggedness = 0
seats = 2
gold_seconds = 60
silver_seconds = 100
start = "start"
facing = "ahead"

[places]
start = { at = "centre", height_m = 600 }
ahead = { at = "start", north_m = 900 }

[[stages]]
radio = ["Tower: FIRST DRAFT"]
objectives = [{ text = "Hold on", survive_seconds = 600 }]
"#;

#[test]
fn a_new_player_reaches_the_first_lesson_from_the_title_and_is_briefed_before_it_starts() {
    let mut desktop = Desktop::new("");
    desktop.xdotool("mousemove 639 479");
    desktop.launch("--quality low", "screen: Title");
    desktop.navigate("key Down Down Down Down Return", "Missions");
    desktop.navigate("key Return", "Joining");
    desktop.await_log("screen: Briefing");
    assert!(!desktop.log().contains("radio from"));
    desktop.navigate("key Return", "none");
    assert!(desktop.await_log("radio from Marram: ").contains("ring"));
}

#[test]
fn a_host_orders_a_wingman_reloads_an_edited_mission_and_has_its_medal_logged() {
    let mut desktop = Desktop::new("");
    let file = desktop.path("errand.toml");
    fs::write(&file, ERRAND).unwrap();
    desktop.xdotool("mousemove 639 479");
    desktop.launch(&format!("play --quality low --mission {}", file.display()), "screen: Briefing");
    desktop.navigate("key Return", "none");
    desktop.await_log("radio from Tower: FIRST DRAFT");

    desktop.xdotool("key 5");
    desktop.await_log("radio menu: To wingmen");
    desktop.xdotool("key 3");
    assert_eq!(desktop.await_log("radio: "), "form up");
    desktop.await_log("radio from ");

    fs::write(&file, ERRAND.replace("FIRST", "SECOND").replace("= 600 }]", "= 1 }]")).unwrap();
    desktop.navigate("key Escape", "Pause");
    desktop.navigate("key Down Down Down Down Return", "Missions");
    desktop.navigate("key Return", "none");
    desktop.await_log("radio from Tower: SECOND DRAFT");
    desktop.await_log("screen: Outcome");
    wait_until("the medal to be saved", || {
        let logbook = fs::read_to_string(desktop.path("logbook.toml")).unwrap_or_default();
        logbook.contains("[custom_missions.errand.normal]\nmedal = \"gold\"")
    });
}

#[test]
fn a_race_that_is_named_on_the_command_line_has_its_ghost() {
    let mut desktop = Desktop::new("");
    fs::create_dir(desktop.path("ghosts")).unwrap();
    let ghost = include_str!("../fixtures/ghost-1.toml");
    fs::write(desktop.path("ghosts/moon-race.toml"), ghost).unwrap();
    desktop.launch("play --quality low --mission moon-race", "the ghost's time in ticks: 24");
}
