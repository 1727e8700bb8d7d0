//! The game in a real browser, with the real server. These tests need `dist/web/`, so
//! `scripts/web --test` runs them. With `SCREENSHOTS=DIR`, they keep the pictures that they examine.

mod directory;
mod tab;

use std::path::Path;

use serde_json::{Value, json};
use tab::{Tab, game_files, static_host};
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_pilot::Pilot;
use tallyho_pilot::pilot::handle_of;
use tallyho_protocol::Request;

use crate::home_network::in_home_network;
use crate::server_process::{ServerProcess, eventually, path_str, temp_dir, view, wait_until};

/// A small arena without bots, in which nobody is idle or hidden, and no round ends.
fn start_server(flags: &[&str]) -> ServerProcess {
    ServerProcess::start_with(|mut command| {
        command.args(["--seed", "3", "--fill", "0", "--arena-km", "1.5", "--round-seconds", "0"]);
        command.args(["--visibility", "all"]);
        command.env("TALLYHO_IDLE_SECONDS", "0").env("TALLYHO_WEB_DIR", game_files()).args(flags);
        command
    })
}

fn link(server: &ServerProcess, query: &str) -> String {
    format!("http://{}/?{query}", server.address())
}

/// Waits until a native pilot sees this of the only other aircraft.
#[track_caller]
fn await_seen(observer: &Pilot, condition: impl Fn(&AircraftView) -> bool) {
    wait_until(|| {
        let view = view(observer);
        view.aircraft.iter().any(|aircraft| aircraft.id.seat != view.seat && condition(aircraft))
    });
}

fn join_as_observer(server: &ServerProcess) -> Pilot {
    let observer = server.join("Owl", &temp_dir()).unwrap();
    handle_of(&observer).set_input_source(InputSource::UnarmedAutopilot);
    observer
}

#[test]
#[ignore = "needs dist/web"]
fn a_browser_and_a_native_pilot_shoot_each_other_down_and_chat_and_a_reload_keeps_the_score() {
    let server = start_server(&[]);
    let native = server.join("Owl", &temp_dir()).unwrap();
    let native_handle = handle_of(&native);
    native_handle.set_input_source(InputSource::FlyLevel);
    let tab = Tab::desktop();
    tab.go_to(&link(&server, "autopilot"));
    tab.submit_name("Moth");
    tab.await_flight("match");
    assert_eq!(tab.state("transport"), "webtransport");
    wait_until(|| server.row_of("Moth")["kills"] != 0);
    tab.assert_shows_a_landscape("match");

    tab.press("Enter");
    tab.await_log("screen: Chat");
    tab.type_in_field("Tally-ho, 梟!");
    let is_greeting = |event: &ViewEvent| matches!(event, ViewEvent::Chat { name, text, .. } if name == "Moth" && text == "Tally-ho, 梟!");
    wait_until(|| native_handle.take_events().iter().any(is_greeting));
    // The game's own font lacks this script, so the page draws the line, and a test can read it.
    native_handle.send_request(Request::Chat { text: "<b>蛾</b>".to_owned(), team_only: false });
    tab.await_text("texts", "Owl: <b>蛾</b>");
    tab.screenshot("chat");

    // Loaded again, without the autopilot, the page asks nothing and downloads nothing big.
    native_handle.set_input_source(InputSource::UnarmedAutopilot);
    let seat = view(&native).roster.pilots().find(|pilot| pilot.name == "Moth").unwrap().seat;
    let kills = server.row_of("Moth")["kills"].as_u64().unwrap();
    assert!((1 << 20..8_000_000).contains(&tab.bytes_downloaded()));
    tab.evaluate("history.replaceState(null, '', '?transport=websocket')");
    tab.post("/refresh", json!({}));
    tab.await_flight("match");
    assert_eq!(tab.state("transport"), "websocket");
    assert!(tab.bytes_downloaded() < 10_000);
    assert_eq!(server.status()["pilots"].as_array().unwrap().len(), 2);
    assert_eq!(view(&native).roster.pilot(seat).unwrap().name, "Moth");
    assert!(server.row_of("Moth")["kills"].as_u64().unwrap() >= kills);

    native_handle.set_input_source(InputSource::Autopilot);
    wait_until(|| server.row_of("Owl")["kills"] != 0);
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_hidden_tab_is_an_absent_pilot_who_stays_connected_and_flies_again() {
    let server = start_server(&["--idle-seconds", "15"]);
    let tab = Tab::desktop();
    tab.go_to(&link(&server, "name=Moth&autopilot"));
    tab.await_flight("match");

    // The autopilot is never absent by itself, and the wait is longer than a silent connection lasts.
    tab.set_hidden(true);
    wait_until(|| server.status()["spectators"] == json!(["Moth"]));
    tab.set_hidden(false);
    wait_until(|| {
        tab.press("t");
        !server.row_of("Moth").is_null()
    });
    tab.await_flight("match");
    tab.assert_shows_a_landscape("shown-again");
    tab.assert_no_errors();
    assert_eq!(server.signal("TERM").stderr.matches("joined").count(), 1);
}

#[test]
#[ignore = "needs dist/web"]
fn losing_the_mouse_or_the_window_opens_the_menu_and_leaves_no_key_held_or_dead() {
    let server = start_server(&[]);
    let observer = join_as_observer(&server);
    let tab = Tab::desktop();
    tab.go_to(&link(&server, "name=Moth"));
    tab.await_flight("match");
    tab.click("#game");
    tab.wait_until("document.pointerLockElement !== null");

    // Ctrl is no default key, because Ctrl+W would close the tab.
    tab.set_key("4", true);
    await_seen(&observer, |moth| moth.controls.brake);
    // This is all that a page learns of Esc while it has the mouse.
    tab.await_frames();
    tab.evaluate("document.exitPointerLock()");
    tab.await_log("screen: Pause");
    await_seen(&observer, |moth| !moth.controls.brake);
    tab.set_key("4", false);
    tab.press("Enter");
    tab.await_log("screen: none");

    tab.set_key(" ", true);
    await_seen(&observer, |moth| moth.controls.fire);
    tab.set_hidden(true);
    await_seen(&observer, |moth| !moth.controls.fire);
    tab.set_hidden(false);
    tab.await_log("screen: Pause");
    tab.press("Enter");
    tab.await_log("screen: none");
    tab.set_key("4", true);
    await_seen(&observer, |moth| moth.controls.brake && !moth.controls.fire);
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_gamepad_fires_and_works_the_menu_and_the_engine_is_heard() {
    // Chromium can emulate neither device, so these stand in for a gamepad and listen to the speakers.
    const DEVICES: &str = "
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [pad];
        window.setButton = (index, pressed) => { buttons[index] = { pressed, value: Number(pressed) } };
        const connect = AudioBufferSourceNode.prototype.connect;
        AudioBufferSourceNode.prototype.connect = function (speakers) {
            connect.call(this, window.ear ??= new AnalyserNode(speakers.context));
            return connect.call(this, speakers);
        };
        window.loudness = () => {
            const samples = new Float32Array(2048);
            window.ear?.getFloatTimeDomainData(samples);
            return Math.max(...samples);
        };";
    const RIGHT_TRIGGER: u8 = 7;
    const START: u8 = 9;

    let server = start_server(&[]);
    let observer = join_as_observer(&server);
    let tab = Tab::desktop();
    tab.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": DEVICES }));
    tab.go_to(&link(&server, ""));
    tab.submit_name("Moth");
    tab.await_flight("match");
    tab.wait_until("loudness() > 0.01");
    tab.evaluate(&format!("setButton({RIGHT_TRIGGER}, true)"));
    await_seen(&observer, |moth| moth.controls.fire);
    tab.evaluate(&format!("setButton({START}, true)"));
    tab.await_log("screen: Pause");
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn on_a_phone_three_fingers_steer_fire_and_boost_at_once_and_a_finger_chats() {
    // The places of the controls, on a screen of 844 by 390 with a notch.
    const STICK: [u32; 2] = [160, 280];
    const GUNS: [u32; 2] = [727, 302];
    const BOOST: [u32; 2] = [739, 211];
    const CHAT: [u32; 2] = [721, 29];
    const SEND: [u32; 2] = [620, 36];

    let server = start_server(&[]);
    let observer = join_as_observer(&server);
    let tab = Tab::phone();
    tab.go_to(&link(&server, "name=Moth"));
    tab.await_flight("match");
    for (thumb_x, side) in [(STICK[0] + 60, 1.0), (STICK[0] - 60, -1.0)] {
        tab.touch("touchStart", &[STICK, GUNS, BOOST]);
        tab.touch("touchMove", &[[thumb_x, STICK[1]], GUNS, BOOST]);
        await_seen(&observer, |moth| {
            let right_wing = moth.flight.attitude * glam::DVec3::X;
            moth.controls.fire && moth.controls.boost && side * right_wing.y < -0.5
        });
        tab.assert_shows_a_landscape("phone");
        tab.touch("touchEnd", &[]);
        await_seen(&observer, |moth| !moth.controls.fire && !moth.controls.boost);
    }

    tab.tap(CHAT);
    tab.wait_until("document.activeElement.id == 'field'");
    tab.devtools("Input.insertText", json!({ "text": "by thumb" }));
    tab.screenshot("phone-chat");
    tab.tap(SEND);
    let is_sent =
        |event: &ViewEvent| matches!(event, ViewEvent::Chat { text, .. } if text == "by thumb");
    wait_until(|| handle_of(&observer).take_events().iter().any(is_sent));
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_static_folder_under_any_path_plays_every_mode_solo_and_keeps_the_recordings() {
    let page = static_host("/games/tallyho");
    let tab = Tab::desktop();
    for mode in ["teams", "survival", "bases", "free", "ffa"] {
        tab.go_to(&format!("{page}?solo&autopilot&seed=3&mode={mode}"));
        tab.await_flight("solo");
        tab.assert_shows_a_landscape(mode);
    }
    // The server's core really runs: bots fight, and a round ends.
    tab.go_to(&format!("{page}?solo&autopilot&seed=3&fill=16&arena-km=1&score-limit=1"));
    tab.await_log("screen: Outcome");
    tab.screenshot("outcome");
    tab.press("Escape");
    tab.await_log("screen: Pause");
    tab.press_each(&["ArrowUp", "Enter"]);
    tab.await_log("screen: Title");

    tab.go_to(&format!("{page}?"));
    tab.wait_until("!document.getElementById('launch').hidden");
    tab.click("#menu");
    tab.await_log("screen: Title");
    tab.press_each(&["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]);
    tab.await_log("screen: Replays");
    tab.press("Enter");
    tab.await_flight("replay");
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn on_a_phone_a_solo_lesson_is_briefed_flown_and_debriefed() {
    const FLY: [u32; 2] = [250, 322];

    let page = static_host("/tallyho");
    let tab = Tab::phone();
    tab.go_to(&format!("{page}?solo&mission=guns"));
    tab.await_log("screen: Briefing");
    tab.await_flight("solo");
    tab.screenshot("phone-briefing");
    tab.tap(FLY);
    tab.await_log("radio from Marram");
    tab.assert_shows_a_landscape("phone-lesson");

    tab.go_to(&format!("{page}?solo&autopilot&mission=guns"));
    tab.await_log("screen: Outcome");
    tab.await_frames();
    tab.screenshot("phone-debriefing");
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_round_that_a_person_has_flown_is_kept_in_the_logbook() {
    let tab = Tab::desktop();
    tab.go_to(&format!("{}?solo&seed=3&fill=2&round-seconds=15", static_host("/tallyho")));
    tab.await_flight("solo");
    tab.press("w");
    tab.wait_until("localStorage['tallyho/logbook.toml']?.includes('rounds = 1')");
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_replay_of_the_first_release_is_dropped_on_the_page_and_watched() {
    let replay =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1/round.replay");
    let tab = Tab::desktop();
    tab.go_to(&format!("{}?solo", static_host("/sky")));
    tab.await_flight("solo");
    tab.drop_file(&replay);
    tab.await_flight("replay");
    tab.assert_shows_a_landscape("replay");
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_past_round_is_watched_from_the_hosts_page() {
    let server = start_server(&[]);
    let _pilot = join_as_observer(&server);
    for command in ["fill 4", "length 8s", "restart"] {
        server.admin(command);
    }
    eventually(|| server.get_json("/rounds").get(0).cloned());
    let tab = Tab::desktop();
    tab.go_to(&format!("http://{}/?", server.http_address()));
    tab.enter("#token", &server.token());
    let watch = "#rounds li:last-child button:nth-last-child(2)";
    tab.wait_until(&format!("document.querySelector('{watch}')?.checkVisibility() ?? false"));
    tab.click(watch);
    let game = eventually(|| {
        let targets = tab.devtools("Target.getTargets", json!({}))["targetInfos"].take();
        let is_game = |target: &&Value| target["url"].as_str().unwrap().contains("?watch");
        Some(targets.as_array()?.iter().find(is_game)?["targetId"].clone())
    });
    tab.post("/window", json!({ "handle": game }));
    tab.wait_until("document.getElementById('status') !== null");
    tab.await_flight("replay");
    tab.assert_shows_a_landscape("past-round");
}

#[test]
#[ignore = "needs dist/web"]
fn the_game_speaks_the_browsers_language() {
    let tab = Tab::desktop();
    let japanese = json!({ "userAgent": "", "acceptLanguage": "ja-JP,en" });
    tab.devtools("Emulation.setUserAgentOverride", japanese);
    tab.go_to(&format!("{}?solo&autopilot", static_host("/sky")));
    tab.await_flight("solo");
    tab.press("Escape");
    tab.await_text("texts", "設定");
    tab.screenshot("japanese");
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_mission_that_is_dropped_on_the_page_is_explained_if_broken_and_flown_once_mended() {
    const MISSION: &str = r#"version = 1
        name = "errand"
        title = "Errand"
        start = "start"
        places.start = { at = "centre", height_m = 600 }
        [[stages]]
        radio = ["Tower: Off you go."]
        objectives = [{ text = "Hold on", survive_seconds = 600 }]"#;

    let folder = temp_dir();
    let file = folder.path().join("Errand.TOML");
    let tab = Tab::desktop();
    tab.go_to(&format!("{}?solo&autopilot", static_host("/sky")));
    tab.await_flight("solo");
    std::fs::write(&file, MISSION.replace("centre", "center")).unwrap();
    tab.drop_file(&file);
    tab.await_log("screen: Error");
    tab.screenshot("broken-mission");
    std::fs::write(&file, MISSION).unwrap();
    tab.drop_file(&file);
    tab.await_log("radio from Tower: Off you go.");
}

#[test]
#[ignore = "needs dist/web"]
fn a_plain_page_from_another_machine_flies_over_a_websocket() {
    in_home_network(|other_machine| {
        let server = other_machine.start_server(&format!("--web-dir {}", path_str(&game_files())));
        let link =
            server.stdout.lines().find_map(|line| line.strip_prefix("In a browser:")).unwrap();
        let tab = Tab::desktop();
        tab.go_to(&format!("{}?name=Moth", link.trim()));
        tab.await_flight("match");
        assert_eq!(tab.evaluate("isSecureContext"), false);
        assert_eq!(tab.state("transport"), "websocket");
        tab.assert_shows_a_landscape("plain");
        tab.assert_no_errors();
    });
}

#[test]
#[ignore = "needs dist/web"]
fn a_reload_keeps_a_typed_password_and_a_spectator_watching_and_settings_last() {
    let server = start_server(&["--password", "bandit & co"]);
    let tab = Tab::desktop();
    tab.go_to(&link(&server, "spectate"));
    tab.submit_name("Moth");
    tab.await_log("screen: Error");
    tab.type_in_field("bandit & co");
    tab.await_flight("match");
    tab.wait_until("localStorage['tallyho/settings.toml']?.includes('Moth')");

    tab.evaluate("history.replaceState(null, '', '?')");
    tab.post("/refresh", json!({}));
    tab.await_flight("match");
    assert_eq!(server.status()["spectators"], json!(["Moth"]));
    tab.assert_no_errors();
}

#[test]
#[ignore = "needs dist/web"]
fn a_second_tab_is_another_pilot() {
    let server = start_server(&[]);
    let tab = Tab::desktop();
    tab.go_to(&link(&server, "name=Moth"));
    tab.await_flight("match");
    let second = tab.post("/window/new", json!({ "type": "tab" }));
    tab.post("/window", json!({ "handle": second["handle"] }));
    tab.go_to(&link(&server, "name=Wren"));
    tab.await_flight("match");
    eventually(|| server.row_of("Wren").as_object().cloned());
    assert!(!server.row_of("Moth").is_null());
}

#[test]
#[ignore = "needs dist/web"]
fn a_wrong_link_a_missing_file_and_a_lack_of_webgl_are_each_explained() {
    let page = static_host("/sky");
    let tab = Tab::desktop();
    tab.go_to(&format!("{page}?solo&quality=ultra&utm_source=chat"));
    tab.await_text("status", "In this link, quality is wrong: give one of low, medium, high.");

    tab.devtools("Network.enable", json!({}));
    tab.devtools("Network.setBlockedURLs", json!({ "urls": ["*/sound.js"] }));
    tab.go_to(&format!("{page}?solo"));
    tab.await_text("status", "a script did not load");

    let without_webgl = crate::chromium::Browser::start(&["--disable-webgl2"]);
    without_webgl.go_to(&page);
    without_webgl.await_text("status", "Tallyho needs WebGL 2");
}
