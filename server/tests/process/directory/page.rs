//! The directory's list, in a real browser.

use std::net::UdpSocket;

use serde_json::{Value, json};
use tallyho_protocol::directory::{Cookie, MatchSummary, Nonce, Packet, Register, Signal};
use tallyho_transport::quic::Key;

use super::{Directory, code_of, digits_of};
use crate::chromium::Browser;
use crate::server_process::{join, path_str, temp_dir, temp_dir_with};

const IMAGE: &str = "<img src onerror=x=1>";

/// Keeps a busy match of a later release registered, until the directory ends.
fn host_a_later_release(directory: &Directory) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.connect(directory.udp_address()).unwrap();
    let key = Key::generate();
    let nonce = Nonce([1; 8]);
    let summary = MatchSummary {
        protocol: tallyho_protocol::VERSION + 1,
        name: "A future".to_owned(),
        mode: "race".to_owned(),
        mode_title: "Race".to_owned(),
        world: "<script>x=1</script>".to_owned(),
        people: 7,
        max_pilots: 8,
        needs_password: false,
    };
    let mut cookie = Cookie::default();
    let mut renew = move || {
        let register = Register {
            nonce,
            cookie,
            public_key: key.public().0,
            signature: key.sign(&Register::signed_bytes(nonce, cookie)),
            is_first: true,
            summary: summary.clone(),
            is_public: true,
            is_relay_only: false,
            local_address: None,
            wants_probes: false,
            is_open: false,
            round_trip_ms: 0,
        };
        socket.send(&Signal::Register(Box::new(register)).to_packet()).ok()?;
        let mut answer = [0; 2048];
        let length = socket.recv(&mut answer).ok()?;
        match Packet::decode(&answer[..length]) {
            Ok(Packet::Signal(Signal::Challenge(_, given))) => cookie = given,
            _ => std::thread::sleep(std::time::Duration::from_secs(1)),
        }
        Some(())
    };
    std::thread::spawn(move || while renew().is_some() {});
}

#[test]
fn the_page_sorts_filters_and_picks_a_match_keeps_its_rows_still_and_shows_names_as_text() {
    let files = temp_dir_with(&[("index.html", "The game")]);
    let directory = Directory::start(&format!("--web-dir {}", path_str(files.path())));
    host_a_later_release(&directory);
    let _empty = directory.host(&["--public", "--name", IMAGE, "--fill", "12"]);
    let locked = directory.host(&["--public", "--name", "Locked", "--password", "x"]);
    let lively = directory.host(&["--public", "--name", "Zenith", "--world", "moon"]);
    directory.await_listed(4);
    let origin = format!("http://{}/", directory.http_address());
    let page = Browser::open(&origin);
    let await_names = |names: Value| {
        page.wait_until(&format!(
            "JSON.stringify([...matches.rows].map((row) => row.cells[0].textContent)) == {}",
            json!(names.to_string())
        ));
    };
    await_names(json!([IMAGE, "Locked", "Zenith", "A future"]));
    // The style sheet capitalises a world's name.
    page.await_text("matches", "Another release\t<Script>X=1</Script>\t7 of 8");
    page.await_text("matches", "ms\tLocked");
    page.await_text("address", directory.udp_address());
    assert_eq!(page.evaluate("matches.querySelectorAll('a[href]').length"), 3);

    let _pilot = join(code_of(&lively), "Moth", &temp_dir()).unwrap();
    page.await_text("matches", "1 of");
    await_names(json!([IMAGE, "Locked", "Zenith", "A future"]));
    page.click("#by-people");
    await_names(json!(["Zenith", IMAGE, "Locked", "A future"]));
    page.click("#by-name");
    page.click("#by-name");
    await_names(json!(["Zenith", "Locked", IMAGE, "A future"]));
    assert_eq!(
        page.evaluate("[typeof x, document.body.querySelectorAll('script, img').length]"),
        json!(["undefined", 0])
    );
    assert_eq!(page.post("/se/log", json!({ "type": "browser" })), json!([]));

    let await_game_of = |host| {
        page.wait_until(&format!("location.href == '{origin}play/?code={}'", digits_of(host)));
        page.wait_until("document.body?.innerText == 'The game'");
        page.go_to(&origin);
    };
    page.click("#quick");
    await_game_of(&lively);
    page.enter("#code", code_of(&locked));
    await_game_of(&locked);
    page.enter("#filter", "MOON");
    await_names(json!(["Zenith"]));

    drop(directory);
    page.await_text("status", "The directory does not answer");
}
