//! `--agones`, against a mock of the Agones sidecar on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tallyho_pilot::{Options, Pilot};
use tallyho_server::Server;

use crate::server_process::{ServerProcess, eventually, path_str, temp_dir, wait_until};

#[derive(Default)]
struct SidecarState {
    /// While this is false the mock hangs up on every call, like a sidecar that is still starting.
    is_up: bool,
    is_allocated: bool,
    refused_calls: usize,
    calls: Vec<(String, Value)>,
}

struct MockSidecar {
    port: String,
    state: Arc<Mutex<SidecarState>>,
}

/// A request's method and path, and its JSON body. `None` if it is malformed.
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
    header("content-type: ").filter(|kind| kind == "application/json")?;
    let body =
        serde_json::from_reader(reader.take(header("content-length: ")?.parse().ok()?)).ok()?;
    Some((head[0].strip_suffix(" HTTP/1.1")?.to_owned(), body))
}

impl MockSidecar {
    fn start(is_up: bool) -> MockSidecar {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(SidecarState { is_up, ..SidecarState::default() }));
        let sidecar = MockSidecar {
            port: listener.local_addr().unwrap().port().to_string(),
            state: state.clone(),
        };
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let call = read_call(&stream);
                let mut state = state.lock().unwrap();
                match call.filter(|_| state.is_up) {
                    Some(call) => state.calls.push(call),
                    None => {
                        state.refused_calls += 1;
                        continue;
                    }
                }
                let status = if state.is_allocated { "Allocated" } else { "Ready" };
                let body = json!({ "status": { "state": status } }).to_string();
                write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len())
                    .ok();
            }
        });
        sidecar
    }

    fn start_server(&self) -> ServerProcess {
        ServerProcess::start_with(|mut command| {
            command.arg("--agones").env("AGONES_SDK_HTTP_PORT", &self.port);
            command
        })
    }

    fn count(&self, call: &str) -> usize {
        self.state.lock().unwrap().calls.iter().filter(|(made, _)| made == call).count()
    }

    fn await_calls(&self, call: &str, times: usize) {
        wait_until(|| self.count(call) >= times);
    }

    /// Every call but health checks and polls. Repeats are merged, because a call that times out on
    /// a busy machine is sent again.
    fn lifecycle_calls(&self) -> Vec<(String, Value)> {
        let mut calls = self.state.lock().unwrap().calls.clone();
        calls.retain(|(call, _)| call != "POST /health" && call != "GET /gameserver");
        calls.dedup();
        calls
    }
}

#[test]
fn a_pod_waits_for_its_sidecar_is_allocated_by_the_first_pilot_and_shuts_down_when_empty_again() {
    let sidecar = MockSidecar::start(false);
    let keys = temp_dir();
    let server = sidecar.start_server();
    wait_until(|| {
        let mut state = sidecar.state.lock().unwrap();
        state.is_up = state.refused_calls >= 3;
        state.is_up
    });
    sidecar.await_calls("POST /health", 2);
    let key = server.fingerprint().to_owned();
    let mut expected = vec![
        ("PUT /metadata/annotation".to_owned(), json!({ "key": "fingerprint", "value": key })),
        ("POST /ready".to_owned(), json!({})),
    ];
    assert_eq!(sidecar.lifecycle_calls(), expected);

    // An earlier pod had this address, and another key.
    let address = server.address().to_string();
    let options = Options::default().data_dir(keys.path());
    let stale_pin = format!("version = 1\n[servers]\n'{address}' = '{}'", "0".repeat(64));
    std::fs::write(keys.path().join("pins.toml"), stale_pin).unwrap();
    assert!(Pilot::join(&address, options.clone()).is_err());
    let first = Pilot::join(&address, options.fingerprint(&key)).unwrap();
    let second = server.join("Wren", &keys).unwrap();
    sidecar.await_calls("POST /allocate", 1);
    drop(first);
    sidecar.await_calls("POST /health", sidecar.count("POST /health") + 2);
    assert_eq!(sidecar.count("POST /shutdown"), 0);

    drop(second);
    assert!(server.wait().status.success());
    expected.extend(["POST /allocate", "POST /shutdown"].map(|call| (call.to_owned(), json!({}))));
    assert_eq!(sidecar.lifecycle_calls(), expected);
}

#[cfg(unix)]
#[test]
fn a_drain_and_a_sigterm_each_report_the_shutdown() {
    for drains in [true, false] {
        let sidecar = MockSidecar::start(true);
        let server = sidecar.start_server();
        sidecar.await_calls("POST /ready", 1);
        if drains {
            server.admin("drain");
            sidecar.await_calls("POST /shutdown", 1);
        }
        assert!(server.signal("TERM").status.success());
        sidecar.await_calls("POST /shutdown", 1);
        assert_eq!(sidecar.count("POST /allocate"), 0);
    }
}

#[test]
fn a_ready_pod_waits_but_one_that_is_allocated_and_never_joined_shuts_down() {
    let sidecar = MockSidecar::start(true);
    let server =
        ServerProcess::start(&["--agones", "--agones-port", &sidecar.port, "--idle-seconds", "1"]);
    sidecar.await_calls("GET /gameserver", 2);
    assert_eq!(sidecar.count("POST /shutdown"), 0);
    sidecar.state.lock().unwrap().is_allocated = true;
    assert!(server.wait().status.success());
    sidecar.await_calls("POST /shutdown", 1);
}

#[test]
fn no_health_is_reported_while_the_loop_is_stuck() {
    let sidecar = MockSidecar::start(true);
    let data = temp_dir();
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
        path_str(data.path()),
    ];
    let server = Server::start(flags).unwrap();
    sidecar.await_calls("POST /health", 1);
    let handle = tallyho_server::server::server_handle(&server);
    handle.stall(Duration::from_secs(9));
    let stuck_for = |seconds| {
        eventually(|| {
            Some(handle.status().taken).filter(|taken| taken.elapsed().as_secs() >= seconds)
        })
    };
    let since = stuck_for(4);
    let before = sidecar.count("POST /health");
    assert_eq!((stuck_for(7), sidecar.count("POST /health")), (since, before));
    sidecar.await_calls("POST /health", before + 1);
}
