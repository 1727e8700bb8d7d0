//! `tallyho-server directory`, with real hosts and pilots.

#[cfg(target_os = "linux")]
pub mod internet;
mod loopback;
#[cfg(target_os = "linux")]
mod nat;
#[cfg(target_os = "linux")]
mod page;

use std::ops::Deref;
use std::process::Command;

use serde_json::Value;
use tallyho_pilot::Pilot;
use tallyho_pilot::net::{Phase, Route};
use tallyho_pilot::pilot::handle_of;

use crate::metrics_and_logs::metric;
use crate::server_process::{ServerProcess, eventually, wait_until};

pub struct Directory(ServerProcess);

impl Deref for Directory {
    type Target = ServerProcess;

    fn deref(&self) -> &ServerProcess {
        &self.0
    }
}

impl Directory {
    /// On loopback.
    pub fn start(flags: &str) -> Directory {
        Directory::start_with(flags, |mut command| {
            command.env("TALLYHO_DIRECTORY_BIND", "127.0.0.1:0");
            command.env("TALLYHO_DIRECTORY_HTTP", "127.0.0.1:0");
            command
        })
    }

    fn start_with(flags: &str, adapt: impl FnOnce(Command) -> Command) -> Directory {
        Directory(ServerProcess::start_until("The list is at http://", |mut command| {
            command.arg("directory").args(flags.split_whitespace());
            adapt(command)
        }))
    }

    fn udp_address(&self) -> &str {
        self.word_after("listens on ")
    }

    /// A server on loopback, once it has its code.
    pub fn host(&self, flags: &[&str]) -> ServerProcess {
        let mut host = self.try_to_host(flags);
        host.read_until("Code:");
        host
    }

    fn try_to_host(&self, flags: &[&str]) -> ServerProcess {
        ServerProcess::start(&[&["--directory", self.udp_address()], flags].concat())
    }

    /// The listed matches, once there are `count` of them.
    #[track_caller]
    pub fn await_listed(&self, count: usize) -> Vec<Value> {
        eventually(|| {
            let listed: Vec<Value> = serde_json::from_str(&self.get("/servers").1).unwrap();
            (listed.len() == count).then_some(listed)
        })
    }

    fn metric(&self, name: &str) -> f64 {
        metric(&self.get("/metrics").1, &format!("directory_{name}"))
    }
}

fn invitation_of(host: &ServerProcess) -> &str {
    let (_, rest) = host.stdout.split_once("Invitation from anywhere:").unwrap();
    rest.split_whitespace().next().unwrap()
}

/// `CODE@DIRECTORY`.
fn code_of(host: &ServerProcess) -> &str {
    host.word_after("Code:  ")
}

fn digits_of(host: &ServerProcess) -> &str {
    code_of(host).split_once('@').unwrap().0
}

/// Waits until the pilot is in the match and has had two more seconds of it.
#[track_caller]
fn assert_flies(pilot: &Pilot, route: Route) {
    let handle = handle_of(pilot);
    wait_until(|| matches!(handle.phase(), Phase::Flying(_) | Phase::Failed(_)));
    handle.take_stats();
    let mut snapshots = 0;
    wait_until(|| {
        assert!(matches!(handle.phase(), Phase::Flying(_)), "{:?}", handle.phase());
        snapshots += handle.take_stats().snapshots;
        snapshots >= 60
    });
    assert_eq!(handle.route(), Some(route));
}
