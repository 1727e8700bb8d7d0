//! A browser's tab with the game in it, and a player's hands.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use serde_json::{Value, json};
use tower_http::services::ServeDir;

use crate::chromium::Browser;
use crate::server_process::wait_until;

/// These make Chromium draw WebGL with Mesa, where there is no GPU.
const FLAGS: [&str; 4] =
    ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu", "--window-size=800,700"];
/// The tests wait for the game's debug lines, such as the name of the screen that has opened.
const LOG_FILTER: &str = "log=warn,tallyho=debug";

pub fn game_files() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../dist/web");
    folder.canonicalize().expect("scripts/web makes this folder")
}

/// Serves the game's folder under `path`, and nothing else, until the process ends. Returns its link.
pub fn static_host(path: &'static str) -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}{path}/", listener.local_addr().unwrap());
    listener.set_nonblocking(true).unwrap();
    let routes = axum::Router::new().nest_service(path, ServeDir::new(game_files()));
    let serve = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    std::thread::spawn(move || runtime.block_on(serve));
    link
}

pub struct Tab {
    browser: Browser,
    /// The console's lines that no wait has gone past.
    unread: RefCell<Vec<String>>,
    errors: RefCell<Vec<String>>,
}

impl Deref for Tab {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl Tab {
    pub fn desktop() -> Tab {
        Tab {
            browser: Browser::start(&FLAGS),
            unread: RefCell::default(),
            errors: RefCell::default(),
        }
    }

    /// Held sideways, with a notch.
    pub fn phone() -> Tab {
        let tab = Tab::desktop();
        let screen = json!({ "width": 844, "height": 390, "deviceScaleFactor": 1, "mobile": true });
        let insets = json!({ "insets": { "left": 47, "right": 47, "bottom": 21 } });
        tab.devtools("Emulation.setDeviceMetricsOverride", screen);
        tab.devtools("Emulation.setSafeAreaInsetsOverride", insets);
        tab.devtools(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": true, "maxTouchPoints": 5 }),
        );
        tab
    }

    /// The link must have a query.
    pub fn go_to(&self, link: &str) {
        self.read_console();
        self.unread.take();
        self.browser.go_to(&format!("{link}&{LOG_FILTER}"));
    }

    pub fn submit_name(&self, name: &str) {
        self.wait_until("!document.getElementById('launch').hidden");
        self.screenshot("form");
        self.enter("#name", name);
    }

    /// What the page has noted on its body.
    pub fn state(&self, key: &str) -> Value {
        self.evaluate(&format!("document.body.dataset.{key}"))
    }

    pub fn await_flight(&self, place: &str) {
        wait_until(|| {
            let status = self.evaluate("document.getElementById('status').textContent");
            assert_ne!(self.state("place"), "failed", "{status}");
            self.state("place") == place && self.state("loaded") == "true"
        });
        self.await_frames();
    }

    /// Lets the game take in what has happened, and draw it.
    pub fn await_frames(&self) {
        let script = "const after = (count) => count ? requestAnimationFrame(() => after(count - 1)) : arguments[0](); after(6)";
        self.post("/execute/async", json!({ "script": script, "args": [] }));
    }

    pub fn bytes_downloaded(&self) -> u64 {
        let sum =
            "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)";
        self.evaluate(sum).as_u64().unwrap()
    }

    pub fn set_hidden(&self, is_hidden: bool) {
        let (path, body) = if is_hidden {
            ("/window/minimize", json!({}))
        } else {
            ("/window/rect", json!({ "width": 800, "height": 700 }))
        };
        self.post(path, body);
        self.wait_until(&format!("document.hidden == {is_hidden}"));
    }
}

/// Input.
impl Tab {
    /// `key` is as in a `KeyboardEvent`.
    pub fn set_key(&self, key: &str, is_down: bool) {
        let code = match key.as_bytes() {
            b" " => "Space".to_owned(),
            [b'0'..=b'9'] => format!("Digit{key}"),
            [_] => format!("Key{}", key.to_uppercase()),
            _ => key.to_owned(),
        };
        let kind = if is_down { "keyDown" } else { "keyUp" };
        self.devtools("Input.dispatchKeyEvent", json!({ "type": kind, "key": key, "code": code }));
    }

    pub fn press(&self, key: &str) {
        self.set_key(key, true);
        self.set_key(key, false);
        self.await_frames();
    }

    pub fn press_each(&self, keys: &[&str]) {
        keys.iter().for_each(|key| self.press(key));
    }

    /// Types into the game's text field, and presses Enter.
    pub fn type_in_field(&self, text: &str) {
        self.wait_until("document.activeElement.id == 'field'");
        self.devtools("Input.insertText", json!({ "text": text }));
        self.press("Enter");
    }

    pub fn drop_file(&self, file: &Path) {
        let data = json!({ "items": [], "files": [file], "dragOperationsMask": 1 });
        for step in ["dragEnter", "dragOver", "drop"] {
            let event = json!({ "type": step, "x": 99, "y": 99, "data": data });
            self.devtools("Input.dispatchDragEvent", event);
        }
    }

    /// `fingers` are all that are on the screen afterwards.
    pub fn touch(&self, kind: &str, fingers: &[[u32; 2]]) {
        let points = (0..).zip(fingers).map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y }));
        let event = json!({ "type": kind, "touchPoints": Value::from_iter(points) });
        self.devtools("Input.dispatchTouchEvent", event);
        self.await_frames();
    }

    pub fn tap(&self, at: [u32; 2]) {
        self.touch("touchStart", &[at]);
        self.touch("touchEnd", &[]);
    }
}

/// Output.
impl Tab {
    fn read_console(&self) {
        for line in self.post("/se/log", json!({ "type": "browser" })).as_array().unwrap() {
            let message = line["message"].as_str().unwrap().to_owned();
            println!("{message}");
            if line["level"] == "SEVERE" || message.contains("ERROR") {
                self.errors.borrow_mut().push(message.clone());
            }
            self.unread.borrow_mut().push(message);
        }
    }

    /// Waits for the next line that contains `phrase`.
    #[track_caller]
    pub fn await_log(&self, phrase: &str) {
        wait_until(|| {
            self.read_console();
            let mut unread = self.unread.borrow_mut();
            let found = unread.iter().position(|line| line.contains(phrase));
            found.map(|index| unread.drain(..=index)).is_some()
        });
    }

    #[track_caller]
    pub fn assert_no_errors(&self) {
        self.read_console();
        assert_eq!(*self.errors.borrow(), [""; 0]);
    }

    pub fn screenshot(&self, name: &str) -> image::RgbImage {
        let encoded = self.devtools("Page.captureScreenshot", json!({}));
        let png = BASE64_STANDARD.decode(encoded["data"].as_str().unwrap()).unwrap();
        if let Some(folder) = std::env::var_os("SCREENSHOTS") {
            std::fs::write(Path::new(&folder).join(format!("{name}.png")), &png).unwrap();
        }
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// A shader that fails draws nothing, which leaves a dark picture or one of few colours.
    #[track_caller]
    pub fn assert_shows_a_landscape(&self, name: &str) {
        wait_until(|| {
            let picture = self.screenshot(name);
            let colours =
                HashSet::<_>::from_iter(picture.pixels().map(|pixel| pixel.0.map(|part| part / 8)));
            let bright = picture.pixels().filter(|pixel| pixel.0.iter().any(|&part| part > 90));
            colours.len() > 1000 && bright.count() > picture.pixels().len() / 2
        });
    }
}
