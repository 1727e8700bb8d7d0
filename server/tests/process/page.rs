//! The host's page, in a real browser.

use serde_json::json;

use crate::chromium::Browser;
use crate::server_process::{
    ServerProcess, disconnect_reason, path_str, temp_dir, temp_dir_with, wait_until,
};

const SCRIPT: &str = "<script>x=1</script>";
const IMAGE: &str = "<img src onerror=x=1>";
/// The server's name. It differs from `IMAGE`, or that pilot's name would get a number.
const SERVER_NAME: &str = "<img src onerror=x=2>";

/// A JavaScript expression for how many pixels of a canvas pass a test of `r`, `g` and `b`.
fn pixels(canvas: &str, test: &str) -> String {
    format!(
        "((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data
            .filter((r, at, all) => at % 4 == 0 && ((g, b) => {test})(all[at + 1], all[at + 2])).length
        )(document.getElementById('{canvas}'))"
    )
}

#[test]
fn the_page_shows_the_match_its_controls_work_with_the_token_and_names_are_escaped() {
    let files = temp_dir_with(&[("index.html", "")]);
    let web_dir = path_str(files.path());
    let server = ServerProcess::start(&[
        "--name",
        SERVER_NAME,
        "--seed",
        "3",
        "--idle-seconds",
        "0",
        "--web-dir",
        web_dir,
    ]);
    let keys = temp_dir();
    let [first, second] = [SCRIPT, IMAGE].map(|name| server.join(name, &keys).unwrap());
    let origin = format!("http://{}/", server.http_address());
    let page = Browser::open(&origin);
    let gold = "r == 255 && g == 210 && b == 77";

    page.await_text("name", SERVER_NAME);
    page.await_text("scoreboard", SCRIPT);
    page.await_text("link", &format!("http://{}/", server.address()));
    page.wait_until("document.getElementById('link-code').naturalWidth > 0");
    for (canvas, test, least) in [
        ("map", "g > r && g > b + 20", 20_000),
        ("map", "b > r + 40", 20_000),
        ("ticks", "b == 255", 400),
    ] {
        page.wait_until(&format!("{} > {least}", pixels(canvas, test)));
    }
    assert_eq!(page.evaluate(&pixels("map", gold)), 0, "positions need the token");
    assert_eq!(page.evaluate("document.getElementById('kick').checkVisibility()"), false);

    page.enter("#token", "not the tökén");
    page.await_text("answer", "not this server's token");
    page.enter("#token", &server.token());
    page.wait_until(&format!("{} > 100", pixels("map", gold)));

    let await_status = |key: &str, value| wait_until(|| server.status()[key] == value);
    page.enter("#fill", "5");
    await_status("fill", json!(5));
    page.click("[data-command='bot add']");
    await_status("fill", json!(6));
    page.click("[data-command='bot remove']");
    await_status("fill", json!(5));
    page.click("#skill [value=rookie]");
    await_status("bot_skill", json!("rookie"));

    // A death earns a place on the leaderboard.
    first.order(tallyho_pilot::Orders::towards([0.0, -1.0, 0.0]));
    let has_died = |pilot: &serde_json::Value| pilot["name"] == SCRIPT && pilot["deaths"] != 0;
    wait_until(|| {
        server.status()["pilots"].as_array().is_some_and(|pilots| pilots.iter().any(has_died))
    });
    for selector in ["#mode [value=teams]", "#world [value=moon]", "#next .main"] {
        page.click(selector);
    }
    page.await_text("headline", "Round 2 · teams on moon");
    page.wait_until(&format!("{} < 2000", pixels("map", "g > r && g > b + 20")));
    page.await_text("leaderboard", SCRIPT);

    // The list is in order of name.
    page.click("#person option:nth-child(2)");
    page.click("#kick");
    assert!(disconnect_reason(&first).contains("removed") && second.sky().is_ok());
    page.wait_until("document.getElementById('ban').matches(':disabled')");
    page.click("#person option");
    page.wait_until("document.getElementById('ban').matches(':enabled')");
    page.click("#ban");
    page.post("/alert/accept", json!({}));
    assert!(disconnect_reason(&second).contains("banned"));
    page.enter("#command", &format!("unban {IMAGE}"));
    page.await_text("answer", &format!("Lifted the ban on {IMAGE}"));

    // No name has run as a script or become an element, and nothing was fetched from elsewhere.
    assert_eq!(
        page.evaluate(
            "[typeof x, document.body.querySelectorAll('script, img:not(#link-code)').length]"
        ),
        json!(["undefined", 0])
    );
    let outside = format!(
        "performance.getEntriesByType('resource').filter((one) => !one.name.startsWith('{origin}')).length"
    );
    assert_eq!(page.evaluate(&outside), 0);
    let console_log = page.post("/se/log", json!({ "type": "browser" }));
    let is_expected = |line: &serde_json::Value| {
        line["level"] != "SEVERE" || line["message"].as_str().unwrap().contains("401")
    };
    assert!(console_log.as_array().unwrap().iter().all(is_expected), "{console_log}");

    drop(server);
    page.await_text("state", "No answer from the server");
}
