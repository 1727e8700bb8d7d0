//! Headless Chromium, driven through WebDriver.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use attohttpc::{Method, ProxySettings, RequestBuilder};
use base64::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::server_process::{temp_dir, wait_until};

/// By default the driver spares a hidden tab what it suffers in a player's browser.
const KEEP_THROTTLING: [&str; 3] = [
    "disable-background-timer-throttling",
    "disable-backgrounding-occluded-windows",
    "disable-renderer-backgrounding",
];

pub struct Browser {
    driver: Child,
    session: String,
    _home: TempDir,
}

impl Browser {
    pub fn open(url: &str) -> Browser {
        let browser =
            Browser::start(&["--disable-gpu", "--disable-quic", "--window-size=1280,1100"]);
        browser.go_to(url);
        browser
    }

    pub fn start(extra_flags: &[&str]) -> Browser {
        let home = temp_dir();
        let mut driver = Command::new("chromedriver");
        driver.arg("--port=0").env("HOME", home.path()).stdout(Stdio::piped());
        let mut driver = driver.spawn().expect("this test needs Chromium and its chromedriver");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")))
            .unwrap();
        std::thread::spawn(move || lines.count());

        let mut flags = vec![
            "--headless",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.168.77.*, EXCLUDE 198.51.100.1",
        ];
        flags.extend(extra_flags);
        // Chromium's sandbox does not start for root.
        flags.extend((home.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let preferences = json!({
            "goog:chromeOptions": { "args": flags, "excludeSwitches": KEEP_THROTTLING },
            "goog:loggingPrefs": { "browser": "ALL" },
        });
        let mut browser =
            Browser { driver, session: format!("http://127.0.0.1:{port}/session"), _home: home };
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": preferences } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    pub fn go_to(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    /// Sends a command of the Chrome DevTools Protocol.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = RequestBuilder::new(method, format!("{}{path}", self.session));
        request
            .proxy_settings(ProxySettings::builder().build())
            .read_timeout(Duration::from_secs(180))
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let response = self.request(Method::POST, path).text(body.to_string()).send().unwrap();
        let is_success = response.is_success();
        let mut answer = serde_json::from_reader::<_, Value>(response).unwrap();
        assert!(is_success, "{path} {body}: {answer}");
        answer["value"].take()
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    pub fn wait_until(&self, condition: &str) {
        println!("waiting until {condition}");
        wait_until(|| {
            std::thread::sleep(Duration::from_millis(10));
            self.evaluate(condition) == true
        });
    }

    pub fn await_text(&self, id: &str, phrase: &str) {
        self.wait_until(&format!(
            "document.getElementById('{id}').innerText.includes({})",
            json!(phrase)
        ));
    }

    fn act_on_element(&self, selector: &str, action: &str, body: Value) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/{action}"), body);
    }

    pub fn click(&self, selector: &str) {
        self.act_on_element(selector, "click", json!({}));
    }

    /// Types into whatever has the focus. WebDriver has a character of its own for each special key.
    pub fn press(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.post("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": Vec::from_iter(strokes) }] }));
    }

    /// Saves the whole page as `tmp/NAME.png` in Cargo's target folder, for a person to look at.
    pub fn keep_screenshot(&self, name: &str) {
        let size = self.evaluate("[innerWidth, document.documentElement.scrollHeight]");
        let clip = json!({ "x": 0, "y": 0, "width": size[0], "height": size[1], "scale": 1 });
        let shot = self.devtools(
            "Page.captureScreenshot",
            json!({ "clip": clip, "captureBeyondViewport": true }),
        );
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        std::fs::write(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")), png).unwrap();
    }

    /// Replaces what a field holds, and presses Enter.
    pub fn enter(&self, selector: &str, text: &str) {
        self.act_on_element(selector, "clear", json!({}));
        self.act_on_element(selector, "value", json!({ "text": format!("{text}\u{e007}") }));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.request(Method::DELETE, "").send().ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
