//! Every part of the host's page, at a phone's width and by keyboard alone.

use std::time::Duration;

use serde_json::json;

use crate::chromium::Browser;
use crate::server_process::{
    ServerProcess, assert_contains, await_chat, disconnect_reason, eventually, path_str, say,
    temp_dir, temp_dir_with, wait_until,
};

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const HOME: &str = "\u{e011}";
const WIDTH: u32 = 360;
const RUDE: &str = "<b>Troll</b> WWWWWWWWWWW";
/// Stands in for the game. It takes a replay as `assets/web/files.js` does.
const GAME: &str = "<script>onmessage = ({data}) => document.title = `${data.name} ${data.size > 0}`; opener.postMessage('', '*')</script>";

struct Phone(Browser);

impl Phone {
    fn open(server: &ServerProcess) -> Phone {
        let page = Browser::open(&format!("http://{}/", server.http_address()));
        let screen =
            json!({ "width": WIDTH, "height": 740, "deviceScaleFactor": 1, "mobile": true });
        page.devtools("Emulation.setDeviceMetricsOverride", screen);
        page.devtools("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        Phone(page)
    }

    /// Presses Tab until the element has the focus, and then these keys.
    fn at(&self, selector: &str, keys: &str) {
        let selector = json!(selector);
        self.0.wait_until(&format!(
            "document.querySelector({selector})?.matches(':not(:disabled)') ?? false"
        ));
        let has_focus =
            || self.0.evaluate(&format!("document.activeElement.matches({selector})")) == true;
        let was_reached = (0..200).any(|_| {
            has_focus() || {
                self.0.press(TAB);
                false
            }
        });
        assert!(was_reached, "Tab never reaches {selector}");
        self.0.press(keys);
    }

    /// Types into a field, or presses a button, and waits for the answer.
    fn submit(&self, selector: &str, text: &str, answer: &str) {
        self.at(selector, &format!("{text}{ENTER}"));
        self.0.await_text("answer", answer);
    }

    fn assert_usable(&self, screenshot: &str) {
        self.0.keep_screenshot(screenshot);
        assert_eq!(self.0.evaluate("document.documentElement.scrollWidth"), WIDTH);
        let faulty = self.0.evaluate(
            "[...document.querySelectorAll('button, input, select')].filter((each) => each.checkVisibility())
                .filter((each) => each.offsetHeight < 40 || !(each.ariaLabel || each.labels.length || each.matches('button')))
                .map((each) => each.outerHTML)",
        );
        assert_eq!(faulty, json!([]), "too small, or without a label");
    }
}

#[test]
fn people_are_watched_heard_reported_muted_moved_promoted_kicked_and_banned() {
    let server = ServerProcess::start(&["--mode", "teams", "--fill", "4", "--idle-seconds", "0"]);
    let keys = temp_dir();
    let [ann, troll] = ["Ann", RUDE].map(|name| server.join(name, &keys).unwrap());
    say(&troll, "<img src onerror=x=1> you all fly badly");
    await_chat(&ann, "badly");
    server.await_log("recording");
    say(&ann, "/report #99 nobody");
    say(&ann, &format!("/report {RUDE} insults"));
    let phone = Phone::open(&server);
    let page = &phone.0;
    page.await_text("scoreboard", "Ann");
    let text = page.evaluate("document.body.textContent").to_string();
    assert!(
        !text.contains("badly") && !text.contains("insults"),
        "private without the token: {text}"
    );
    phone.assert_usable("page-locked");

    phone.at("#token", &format!("{}{ENTER}", server.token()));
    page.await_text("feed", "<img src onerror=x=1> you all fly badly");
    page.await_text("feed", "Ann joined");
    for fact in ["127.0.0.1", " ms · ", "% lost", "late inputs"] {
        page.await_text("people", fact);
    }
    phone.submit("#line", "Be nice", "Said");
    await_chat(&troll, "Be nice");

    phone.at("#person", "A");
    phone.at("#role", "mo");
    phone.submit("#give-role", "", "Ann now has the role moderator");
    phone.at("#person", "<");
    phone.at("#reason", "calm down");
    phone.at("#duration", HOME);
    phone.submit("#mute", "", "Muted");
    assert_contains(&await_chat(&troll, "muted"), &["10 min", "calm down"]);
    for team in ["blue", "orange"] {
        phone.submit(&format!("#to-{team}"), "", &format!("flies for {team}"));
        wait_until(|| server.row_of(RUDE)["team"] == team);
    }
    phone.at("#reports summary", ENTER);
    page.await_text("reports", "you all fly badly");
    page.await_text("reports", "in the replay");
    phone.submit("#address", "192.0.2.9", "Banned the address 192.0.2.9, for 10 min");
    page.await_text("bans", "192.0.2.9");
    phone.assert_usable("page-people");

    phone.submit("#bans button", "", "Lifted the ban on 192.0.2.9");
    // The row is made afresh with each minute that passes, and a key that is pressed just then is lost.
    wait_until(|| {
        phone.at("#mutes button", ENTER);
        (0..40).any(|_| {
            std::thread::sleep(Duration::from_millis(250));
            server.admin("mutes") == "Nobody is muted"
        })
    });
    page.await_text("answer", "Lifted the mute");
    phone.submit("#roles button", "", "Ann no longer has a role");
    phone.submit("#kick", "", "Kicked");
    assert_contains(&disconnect_reason(&troll), &["removed you"]);
    page.await_text("person", "(has left)");
    phone.at("#reports button:nth-last-child(3)", ENTER);
    page.post("/alert/accept", json!({}));
    page.await_text("mutes", &format!("{RUDE}#r1, for 10 min"));
    phone.at("#person", "<");
    phone.at("#ban", ENTER);
    page.post("/alert/accept", json!({}));
    page.await_text("bans", RUDE);
    phone.submit("#reports button:last-child", "", "Dismissed");
    assert_eq!(
        page.evaluate("[typeof x, document.querySelectorAll('b, li img').length]"),
        json!(["undefined", 0])
    );

    phone.at("#lock", ENTER);
    assert!(!page.evaluate("document.body.textContent").to_string().contains("badly"));
}

#[test]
fn the_invitation_the_match_a_league_past_rounds_and_the_server_are_run() {
    let (game, files) = (temp_dir_with(&[("index.html", GAME)]), temp_dir());
    let server = ServerProcess::start(&[
        "--fill",
        "4",
        "--round-seconds",
        "2",
        "--idle-seconds=0",
        "--web-dir",
        path_str(game.path()),
    ]);
    let _pilot = server.join("Ann", &files).unwrap();
    let round = eventually(|| server.get_json("/rounds").get(0).cloned());
    server.admin("length off");
    server.admin("restart");
    let phone = Phone::open(&server);
    let page = &phone.0;
    page.await_text("invitation", "tallyho://");
    phone.at("#token", &format!("{}{ENTER}", server.token()));

    page.devtools("Browser.grantPermissions", json!({ "permissions": ["clipboardReadWrite"] }));
    for (button, start) in
        [("#copy-link", "http://127.0.0.1:"), ("#copy-invitation", "tallyho://127.0.0.1:")]
    {
        phone.submit(button, "", "Copied");
        let copied = page.evaluate("navigator.clipboard.readText()");
        assert!(copied.as_str().unwrap().starts_with(start), "{copied}");
    }
    phone.at("nav a[href='#controls']", ENTER);
    phone.at("#mode", "te");
    phone.submit("#next .main", "", "teams on");
    phone.submit("[data-command='bot add']", "", "has joined");
    phone.at("#length", "5");
    phone.submit("#length-form button", "", "5 min");
    phone.submit("[data-command=pause]", "", "Paused");
    page.await_text("progress", "Paused");
    phone.submit("[data-command=resume]", "", "goes on");
    phone.submit("#league button", "", "new series");
    page.await_text("progress", "Best of 3: blue 0, orange 0. Warming up: 0 of 1");
    phone.submit("[data-command=start]", "", "countdown");
    phone.submit("[data-command='league off']", "", "league is over");
    phone.submit("#rotation-input", "teams/alpine, bases/canyon/night", "teams/alpine  (next)");
    phone.submit("#rotation li:last-child button", "", "bases on canyon at night");

    phone.at("#rounds li:last-child summary", ENTER);
    page.await_text("rounds", " kills · ");
    phone.assert_usable("page-match");
    let name = round["replay"].as_str().unwrap();
    page.devtools(
        "Browser.setDownloadBehavior",
        json!({ "behavior": "allow", "downloadPath": files.path() }),
    );
    phone.at("#rounds li:last-child button:last-child", ENTER);
    let stored = std::fs::read(server.data_dir.path().join("replays").join(name)).unwrap();
    wait_until(|| std::fs::read(files.path().join(name)).is_ok_and(|bytes| bytes == stored));

    phone.submit("#password", "sword fish", "new password");
    page.await_text("password-note", "a password is needed");
    phone.at("#password", ENTER);
    page.post("/alert/accept", json!({}));
    page.await_text("password-note", "open to all");
    phone.submit("#backup", path_str(&files.path().join("copy")), "Backed up");
    phone.submit("#command", "help", "backup DIR");
    phone.submit("[data-command=reload]", "", "Nothing has changed");
    phone.at("#close-answer", ENTER);
    assert_eq!(page.evaluate("document.getElementById('answer').textContent"), "");

    phone.at("#rounds li:last-child button:nth-last-child(2)", ENTER);
    wait_until(|| {
        page.devtools("Target.getTargets", json!({})).to_string().contains(&format!("{name} true"))
    });
    page.devtools("Page.bringToFront", json!({}));
    phone.at("[data-command=stop]", ENTER);
    page.post("/alert/accept", json!({}));
    assert!(server.wait().status.success());
}
