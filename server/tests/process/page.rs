//! The host's page, in a real browser.

mod browser;

use browser::Browser;
use serde_json::json;

use crate::program::{Host, dismissal, eventually, folder};

const SCRIPT: &str = "<script>x=1</script>";
const IMAGE: &str = "<img src onerror=x=1>";
/// Not a pilot's name too, or they would be given a number.
const SERVER: &str = "<img src onerror=x=2>";

/// An expression for how many pixels of a canvas pass a test of `r`, `g` and `b`.
fn pixels(canvas: &str, test: &str) -> String {
    format!(
        "((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data
            .filter((r, at, all) => at % 4 == 0 && ((g, b) => {test})(all[at + 1], all[at + 2])).length
        )(document.getElementById('{canvas}'))"
    )
}

#[test]
fn a_host_watches_the_match_unlocks_the_controls_and_uses_each_and_names_stay_text() {
    let (host, keys) =
        (Host::start(&["--name", SERVER, "--seed", "3", "--idle-seconds", "0"]), folder());
    let [first, second] = [SCRIPT, IMAGE].map(|name| host.join(name, &keys).unwrap());
    let origin = format!("http://{}/", host.http_address());
    let page = Browser::open(&origin);
    let gold = "r == 255 && g == 210 && b == 77";

    page.await_text("name", SERVER);
    page.await_text("scoreboard", SCRIPT);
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
    page.enter("#token", &host.token());
    page.wait_until(&format!("{} > 100", pixels("map", gold)));

    let comes_to = |key: &str, value| eventually(|| (host.status()[key] == value).then_some(()));
    page.enter("#fill", "5");
    comes_to("fill", json!(5));
    page.click("[data-command='bot add']");
    comes_to("fill", json!(6));
    page.click("[data-command='bot remove']");
    comes_to("fill", json!(5));
    page.click("#skill [value=rookie]");
    comes_to("bot_skill", json!("rookie"));

    // A death earns a place on the leaderboard.
    first.order(tallyho_pilot::Orders::towards([0.0, -1.0, 0.0]));
    eventually(|| {
        host.status()["pilots"]
            .as_array()?
            .iter()
            .find(|one| one["name"] == SCRIPT && one["deaths"] != 0)
            .map(drop)
    });
    ["#mode [value=teams]", "#world [value=moon]", "#next .main"]
        .iter()
        .for_each(|part| page.click(part));
    page.await_text("headline", "Round 2 · teams on moon");
    page.wait_until(&format!("{} < 2000", pixels("map", "g > r && g > b + 20")));
    page.await_text("leaderboard", SCRIPT);

    page.click(&format!("#person [value='{SCRIPT}']"));
    page.click("#kick");
    assert!(dismissal(&first).contains("removed") && second.sky().is_ok());
    page.wait_until(
        "document.getElementById('person').length == 1 && document.getElementById('ban').disabled",
    );
    page.click("#person option");
    page.wait_until("!document.getElementById('ban').disabled");
    page.click("#ban");
    page.post("/alert/accept", json!({}));
    assert!(dismissal(&second).contains("banned"));
    page.enter("#command", &format!("unban {IMAGE}"));
    page.await_text("answer", &format!("Lifted the ban on {IMAGE}"));

    assert_eq!(
        page.evaluate("[typeof x, document.body.querySelectorAll('script, img').length]"),
        json!(["undefined", 0])
    );
    let outside = format!(
        "performance.getEntriesByType('resource').filter((one) => !one.name.startsWith('{origin}')).length"
    );
    assert_eq!(page.evaluate(&outside), 0);
    let complaints = page.post("/se/log", json!({ "type": "browser" }));
    let is_expected = |line: &serde_json::Value| {
        line["level"] != "SEVERE" || line["message"].as_str().unwrap().contains("401")
    };
    assert!(complaints.as_array().unwrap().iter().all(is_expected), "{complaints}");

    drop(host);
    page.await_text("state", "No answer from the server");
}
