//! What the renderer must draw. A pipeline that fails draws nothing, and only pixels show that.

use crate::desktop::{Desktop, wait_for};
use crate::screenshot::*;

const ABOVE: Area = [0.0, 0.0, 1.0, 0.25];
const BELOW: Area = [0.0, 0.8, 1.0, 1.0];
const OWN_AIRCRAFT: Area = [0.2, 0.55, 0.8, 0.9];
const MIDDLE: Area = [0.25, 0.2, 0.75, 0.8];
const FLAT_GRASS: &str = "--ruggedness 0 --seed 1";

#[test]
fn every_preset_draws_sky_ground_and_the_pilots_aircraft() {
    let desktop = Desktop::new(FLAT_GRASS);
    for quality in ["low", "medium", "high"] {
        let screenshot = desktop.first_frame(&format!("--quality {quality} --no-hud"));
        assert_eq!(screenshot.size(), (480, 360));
        assert!(screenshot.percent(ABOVE, is_sky) > 40.0, "{quality} has no sky");
        assert!(screenshot.percent(BELOW, is_greenery) > 60.0, "{quality} has no ground");
        assert!(screenshot.percent(OWN_AIRCRAFT, is_red_paint) > 0.1, "{quality} has no aircraft");
        assert_eq!(
            screenshot.percent(ABOVE, is_red_paint) + screenshot.percent(ABOVE, is_greenery),
            0.0
        );
    }
}

#[test]
fn a_crash_explodes_and_the_fire_glows_until_glow_is_switched_off() {
    for quality in ["low", "medium"] {
        let mut desktop = Desktop::new(&format!("{FLAT_GRASS} --time-of-day night"));
        desktop.join_match(&format!("--quality {quality} --no-hud --hold-on explosion"));
        desktop.await_mouse_aim();
        assert!(desktop.screenshot().percent(MIDDLE, is_fire) < 0.2);

        desktop.xdotool("mousemove_relative 0 500");
        desktop.await_log("holding the picture");
        let glowing = desktop.screenshot();
        desktop.xdotool("key F6");
        let plain = desktop.screenshot();
        assert!(plain.percent(MIDDLE, is_fire) > 2.0, "{quality} has no explosion");
        assert!(glowing.percent_brighter(&plain, MIDDLE) > 10.0, "{quality} has no glow");
        assert_eq!(plain.percent_brighter(&glowing, ALL), 0.0);
    }
}

#[test]
fn keys_toggle_the_cockpit_the_hud_the_statistics_and_the_wireframe() {
    let mut desktop = Desktop::new(FLAT_GRASS);
    desktop.join_match("--quality low");
    let is_dark = |colour: Colour| colour.iter().all(|&channel| channel < 75);
    let is_white = |colour: Colour| colour.iter().all(|&channel| channel > 215);
    let statistics = [0.03, 0.04, 0.25, 0.25];
    let gauges = [0.79, 0.85, 0.97, 0.97];

    desktop.xdotool("key C");
    assert!(desktop.screenshot().percent([0.3, 0.8, 0.7, 1.0], is_dark) > 50.0, "no panel");
    desktop.xdotool("key C");
    desktop.screenshot();
    desktop.xdotool("key C F8");
    let usual = desktop.screenshot();
    assert!(usual.percent(gauges, is_white) > 0.5, "no gauges");

    desktop.xdotool("key F2 F3");
    let bare = desktop.screenshot();
    assert_eq!(bare.percent(gauges, is_white), 0.0, "the HUD is still there");
    assert!(usual.percent_brighter(&bare, statistics) > 70.0, "no figures");

    desktop.xdotool("key F4");
    let wireframe = desktop.screenshot();
    let is_line = |[red, green, blue]: Colour| blue > red + 15 && green > 140;
    assert!(
        bare.percent(BELOW, is_line) < 1.0 && wireframe.percent(BELOW, is_line) > 10.0,
        "no lines"
    );
    assert!(
        wireframe.percent(BELOW, |[_, green, _]| green < 100) > 5.0,
        "no gaps between the lines"
    );
}

#[test]
fn a_hosts_own_world_is_drawn_with_its_water_and_its_scenery() {
    // Only water is magenta. On flat land, only boulders have the rock's colour, and they are
    // drawn as trees are.
    let is_magenta = |[red, green, blue]: Colour| red > green + 50 && blue > green + 50;
    for (recoloured, ruggedness, least_percent) in
        [(["shallows", "deep"], 1, 5.0), (["rock"; 2], 0, 0.03)]
    {
        let folder = tempfile::tempdir().unwrap();
        let original = tallyho_assets::WORLDS[0].1;
        let recolour = |line: &str| match line.split_once(" = ") {
            Some((key, _)) if recoloured.contains(&key) => format!("{key} = \"#ff00ff\"\n"),
            Some(("rocks", _)) => "rocks = 1\n".to_owned(),
            _ => format!("{line}\n"),
        };
        std::fs::write(
            folder.path().join("own.toml"),
            String::from_iter(original.lines().map(recolour)),
        )
        .unwrap();
        let desktop = Desktop::new(&format!(
            "--seed 3 --ruggedness {ruggedness} --arena-km 2000 --world-dir {}",
            folder.path().display()
        ));
        // After a second the aircraft flies straight on from its spawn, however long it circled
        // while loading.
        let percent = desktop
            .first_frame("--quality medium --after 1")
            .percent([0.0, 0.5, 1.0, 1.0], is_magenta);
        println!("{recoloured:?}: {percent:.2}%");
        assert!(percent > least_percent, "{recoloured:?}: {percent}");
    }
}

#[test]
fn the_sun_blooms_on_the_medium_preset() {
    let mut desktop = Desktop::new(&format!("{FLAT_GRASS} --time-of-day sunset"));
    desktop.join_match("--quality medium --no-hud --camera orbit");
    // No halo is drawn up there, so all that glow adds is bloom.
    let sky = [0.0, 0.0, 1.0, 0.25];
    let glowing = wait_for("the sun to come round", || {
        desktop.xdotool("key F8");
        let screenshot = desktop.screenshot();
        if screenshot.percent(sky, |colour| colour == [255; 3]) > 0.3 {
            return Some(screenshot);
        }
        desktop.xdotool("key F8");
        desktop.screenshot();
        None
    });
    desktop.xdotool("key F6");
    assert!(glowing.percent_brighter(&desktop.screenshot(), sky) > 1.0);
}
