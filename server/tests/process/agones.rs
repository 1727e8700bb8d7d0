//! `--agones`, against a stand-in for the sidecar on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tallyho_pilot::{Options, Pilot};
use tallyho_server::Server;

use crate::program::{Host, eventually, folder, text};

#[derive(Default)]
struct Heard {
    /// Until then it hangs up, as a sidecar does that has yet to start.
    is_up: bool,
    is_allocated: bool,
    turned_away: usize,
    calls: Vec<(String, Value)>,
}

struct Sidecar {
    port: String,
    heard: Arc<Mutex<Heard>>,
}

fn read_call(stream: &TcpStream) -> Option<(String, Value)> {
    let mut reader = BufReader::new(stream);
    let head = Vec::from_iter(
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()),
    );
    let header = |name: &str| {
        head.iter().find_map(|line| Some(line.to_lowercase().strip_prefix(name)?.to_owned()))
    };
    if head.first()? == "GET /gameserver HTTP/1.1" {
        return Some(("GET /gameserver".to_owned(), Value::Null));
    }
    header("content-type: ").filter(|sort| sort == "application/json")?;
    let body =
        serde_json::from_reader(reader.take(header("content-length: ")?.parse().ok()?)).ok()?;
    Some((head[0].strip_suffix(" HTTP/1.1")?.to_owned(), body))
}

impl Sidecar {
    fn start(is_up: bool) -> Sidecar {
        let (listener, heard) = (
            TcpListener::bind("127.0.0.1:0").unwrap(),
            Arc::new(Mutex::new(Heard { is_up, ..Heard::default() })),
        );
        let sidecar = Sidecar {
            port: listener.local_addr().unwrap().port().to_string(),
            heard: heard.clone(),
        };
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (call, mut heard) = (read_call(&stream), heard.lock().unwrap());
                match call.filter(|_| heard.is_up) {
                    Some(call) => heard.calls.push(call),
                    None => {
                        heard.turned_away += 1;
                        continue;
                    }
                }
                let body = json!({ "status": { "state": if heard.is_allocated { "Allocated" } else { "Ready" } } }).to_string();
                write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len())
                    .ok();
            }
        });
        sidecar
    }

    fn host(&self) -> Host {
        Host::start_as(|mut command| {
            command.arg("--agones").env("AGONES_SDK_HTTP_PORT", &self.port);
            command
        })
    }

    fn count(&self, call: &str) -> usize {
        self.heard.lock().unwrap().calls.iter().filter(|(heard, _)| heard == call).count()
    }

    fn hear(&self, call: &str, times: usize) {
        eventually(|| (self.count(call) >= times).then_some(()));
    }

    /// All but the pings and questions. A busy machine may make a call time out, and so come twice.
    fn story(&self) -> Vec<(String, Value)> {
        let mut calls = self.heard.lock().unwrap().calls.clone();
        calls.retain(|(call, _)| call != "POST /health" && call != "GET /gameserver");
        calls.dedup();
        calls
    }
}

#[test]
fn a_pod_waits_for_its_sidecar_is_allocated_by_the_first_pilot_and_shuts_down_when_empty_again() {
    let (sidecar, keys) = (Sidecar::start(false), folder());
    let host = sidecar.host();
    eventually(|| {
        sidecar
            .heard
            .lock()
            .map(|mut heard| {
                heard.is_up = heard.turned_away >= 3;
                heard.is_up.then_some(())
            })
            .unwrap()
    });
    sidecar.hear("POST /health", 2);
    let key = host.printed("with the key ").to_owned();
    let mut story = vec![
        ("PUT /metadata/annotation".to_owned(), json!({ "key": "fingerprint", "value": key })),
        ("POST /ready".to_owned(), json!({})),
    ];
    assert_eq!(sidecar.story(), story);

    // An earlier pod had this address, and another key.
    let (address, options) = (host.address().to_string(), Options::default().data_dir(keys.path()));
    std::fs::write(
        keys.path().join("pins.toml"),
        format!("version = 1\n[servers]\n'{address}' = '{}'", "0".repeat(64)),
    )
    .unwrap();
    assert!(Pilot::join(&address, options.clone()).is_err());
    let [first, second] =
        [Pilot::join(&address, options.fingerprint(&key)), host.join("Wren", &keys)]
            .map(Result::unwrap);
    sidecar.hear("POST /allocate", 1);
    drop(first);
    sidecar.hear("POST /health", sidecar.count("POST /health") + 2);
    assert_eq!(sidecar.count("POST /shutdown"), 0);

    drop(second);
    assert!(host.wait().status.success());
    story.extend(["POST /allocate", "POST /shutdown"].map(|call| (call.to_owned(), json!({}))));
    assert_eq!(sidecar.story(), story);
}

#[cfg(unix)]
#[test]
fn a_drain_and_a_sigterm_each_report_the_shutdown() {
    for drains in [true, false] {
        let sidecar = Sidecar::start(true);
        let host = sidecar.host();
        sidecar.hear("POST /ready", 1);
        if drains {
            host.admin("drain");
            sidecar.hear("POST /shutdown", 1);
        }
        assert!(host.signal("TERM").status.success());
        sidecar.hear("POST /shutdown", 1);
        assert_eq!(sidecar.count("POST /allocate"), 0);
    }
}

#[test]
fn a_ready_pod_waits_but_one_that_is_allocated_and_never_joined_shuts_down() {
    let sidecar = Sidecar::start(true);
    let host = Host::start(&["--agones", "--agones-port", &sidecar.port, "--idle-seconds", "1"]);
    sidecar.hear("GET /gameserver", 2);
    assert_eq!(sidecar.count("POST /shutdown"), 0);
    sidecar.heard.lock().unwrap().is_allocated = true;
    assert!(host.wait().status.success());
    sidecar.hear("POST /shutdown", 1);
}

#[test]
fn no_health_is_reported_while_the_loop_is_stuck() {
    let (sidecar, data) = (Sidecar::start(true), folder());
    let flags = [
        "--bind",
        "127.0.0.1:0",
        "--http",
        "off",
        "--no-lan",
        "--agones",
        "--agones-port",
        &sidecar.port,
        "--data-dir",
        text(data.path()),
    ];
    let server = Server::start(flags).unwrap();
    sidecar.hear("POST /health", 1);
    let remote = tallyho_server::server::handle_of_server(&server);
    remote.stall(Duration::from_secs(9));
    let stuck_for = |seconds| {
        eventually(|| {
            Some(remote.status().taken).filter(|taken| taken.elapsed().as_secs() >= seconds)
        })
    };
    let (since, before) = (stuck_for(4), sidecar.count("POST /health"));
    assert_eq!((stuck_for(7), sidecar.count("POST /health")), (since, before));
    sidecar.hear("POST /health", before + 1);
}
