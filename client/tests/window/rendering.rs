//! What the renderer must draw. A pipeline that fails draws nothing, and only pixels show that.

use crate::desktop::{Desktop, wait_for};
use crate::screenshot::*;

const ABOVE: Area = [0.0, 0.0, 1.0, 0.25];
const BELOW: Area = [0.0, 0.8, 1.0, 1.0];
const OWN_AIRCRAFT: Area = [0.2, 0.55, 0.8, 0.9];
const MIDDLE: Area = [0.25, 0.2, 0.75, 0.8];
const MAGENTA: &str = "\"#ff00ff\"";

fn is_magenta([red, green, blue]: Colour) -> bool {
    red > green + 50 && blue > green + 50
}

/// A server whose world is the archipelago, with each of these keys given another value.
fn in_own_world(values: &[(&str, &str)], flags: &str) -> Desktop {
    let change = |line: &str| {
        let key = line.split_once(" = ").map(|(key, _)| key);
        match values.iter().find(|(changed, _)| Some(*changed) == key) {
            Some((key, value)) => format!("{key} = {value}\n"),
            None => format!("{line}\n"),
        }
    };
    let folder = tempfile::tempdir().unwrap();
    let world = String::from_iter(tallyho_assets::WORLDS[0].1.lines().map(change));
    std::fs::write(folder.path().join("own.toml"), world).unwrap();
    Desktop::new(&format!("{flags} --world-dir {}", folder.path().display()))
}

/// With no fields, roofs or lamps, whose colours could pass for something else.
fn over_flat_grass(flags: &str) -> Desktop {
    let nothing_built = ["villages", "mast", "turbines"].map(|key| (key, "0"));
    in_own_world(&nothing_built, &format!("--ruggedness 0 --seed 1 {flags}"))
}

#[test]
fn every_preset_draws_sky_ground_and_the_pilots_aircraft() {
    let desktop = over_flat_grass("");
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
        let mut desktop = over_flat_grass("--time-of-day night");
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
    let mut desktop = over_flat_grass("");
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
    for (recoloured, ruggedness, least_percent) in
        [(["shallows", "deep"], 1, 5.0), (["rock"; 2], 0, 0.03)]
    {
        let [one, other] = recoloured.map(|key| (key, MAGENTA));
        let flags = format!("--seed 3 --ruggedness {ruggedness} --arena-km 2000");
        let desktop = in_own_world(&[one, other, ("rocks", "1")], &flags);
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
    let mut desktop = over_flat_grass("--time-of-day sunset");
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

#[test]
fn a_village_is_drawn_until_fog_hides_it() {
    for (weather, is_drawn) in [("clear", true), ("fog", false)] {
        let flags = format!("--ruggedness 0 --seed 1 --weather {weather}");
        let desktop = in_own_world(&[("roofs", MAGENTA)], &flags);
        let frame =
            desktop.first_frame("--quality low --no-hud --after 1 --look-at village,40,700");
        let percent = frame.percent([0.35, 0.45, 0.65, 0.6], is_magenta);
        assert_eq!(percent > 0.1, is_drawn, "{weather}: {percent}");
    }
}

#[test]
fn an_overcast_hides_the_sky_from_below_and_the_land_from_above() {
    let desktop = Desktop::new("--ruggedness 0 --seed 1 --weather overcast");
    let is_blue = |[red, _, blue]: Colour| blue > red + 40;
    let from = |height_m: u32| {
        let frame = desktop
            .first_frame(&format!("--quality low --no-hud --look-at village,{height_m},9000"));
        [frame.percent(ABOVE, is_blue) > 20.0, frame.percent(BELOW, is_greenery) > 20.0]
    };
    assert_eq!([from(100), from(1300)], [[false, true], [true, false]]);
}
