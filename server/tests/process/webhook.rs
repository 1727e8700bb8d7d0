//! The webhook, against a receiver of the test's own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::recording::await_ticks;
use crate::server_process::{ServerProcess, assert_contains, say, temp_dir};

const LOUD: &str = "@everyone <@1> **x**";

fn start(receiver: &TcpListener, round_seconds: &str) -> ServerProcess {
    let url = format!("http://{}/secret-path", receiver.local_addr().unwrap());
    ServerProcess::start_with(|mut command| {
        command.args([
            "--name",
            "Club",
            "--fill",
            "0",
            "--round-seconds",
            round_seconds,
            "--webhook",
            &url,
        ]);
        command.env("no_proxy", "*");
        command
    })
}

/// Takes one post, answers it with this status line and any headers, and returns its text.
fn receive(receiver: &TcpListener, answer: &str) -> String {
    let (stream, _) = receiver.accept().unwrap();
    let mut reader = BufReader::new(&stream);
    let mut head = String::new();
    while reader.read_line(&mut head).unwrap() > 2 {}
    let head = head.to_lowercase();
    assert_contains(&head, &["post /secret-path ", "content-type: application/json"]);
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let body: Value = serde_json::from_reader(reader.take(length.parse().unwrap())).unwrap();
    write!(&stream, "HTTP/1.1 {answer}\r\nContent-Length: 0\r\n\r\n").unwrap();
    assert_eq!(body["allowed_mentions"], json!({ "parse": [] }));
    body["content"].as_str().unwrap().to_owned()
}

#[test]
fn the_first_arrival_a_report_and_a_result_are_posted_with_names_as_text() {
    let receiver = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = start(&receiver, "0");
    let keys = temp_dir();
    let pilots = [LOUD, "Ann"].map(|name| server.join(name, &keys).unwrap());
    let escaped = "@\u{200b}everyone \\<@\u{200b}1\\> \\*\\*x\\*\\*";
    let arrival = receive(&receiver, "429 Too Many Requests\r\nRetry-After: 0.1");
    assert!(arrival.starts_with(&format!("**Club**: {escaped} has joined")), "{arrival}");
    assert_eq!(receive(&receiver, "204 No Content"), arrival);

    say(&pilots[1], "/report #0 see [this](http://example.org)");
    let report = receive(&receiver, "204 No Content");
    assert_contains(
        &report,
        &[&format!("Ann has reported {escaped}."), "\\[this\\](http:\u{200b}//example.org)"],
    );

    server.admin("length 1s");
    server.admin("restart");
    assert_contains(&receive(&receiver, "500 Oh No"), &["ffa on archipelago", escaped, "Ann: 0"]);
    let warning = server.await_log("webhook");
    assert!(warning.contains("500") && !warning.contains("secret-path"), "{warning}");
}

#[test]
fn a_receiver_that_never_answers_holds_up_neither_the_match_nor_its_stop() {
    let receiver = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = start(&receiver, "1");
    let keys = temp_dir();
    let _pilot = server.join("Ann", &keys).unwrap();
    let _unanswered = receiver.accept().unwrap();
    await_ticks(&server, 90);
    server.await_log("round over");
    server.admin("stop");
    assert!(server.wait().status.success());
}
