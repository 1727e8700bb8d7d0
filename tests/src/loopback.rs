//! Runs a server and clients on real sockets and in real time, through the crates' public API.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tallyho_client_core::view::View;
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Error, Options, Pilot};
use tallyho_server::Server;
use tallyho_server::server::server_handle;
use tallyho_server::status::Status;
use tempfile::TempDir;

/// Only a test that has failed waits this long, however busy the machine.
const TIMEOUT: Duration = Duration::from_secs(300);

/// Polls until `poll` returns a value.
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(began.elapsed() < TIMEOUT, "timed out waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

pub fn view(pilot: &Pilot) -> Arc<View> {
    handle_of(pilot).view().expect("a pilot who has joined has a view").0
}

/// A server on loopback, and a temporary folder for its data and its clients' data.
pub struct LoopbackServer {
    pub server: Server,
    pub folder: TempDir,
}

impl LoopbackServer {
    pub fn start(flags: &str) -> LoopbackServer {
        let folder = tempfile::tempdir().unwrap();
        let data_dir = folder.path().join("server");
        let loopback_flags =
            ["--bind", "127.0.0.1:0", "--http", "off", "--data-dir", data_dir.to_str().unwrap()];
        let server = Server::start(flags.split_whitespace().chain(loopback_flags)).unwrap();
        LoopbackServer { server, folder }
    }

    pub fn address(&self) -> String {
        self.server.address().to_string()
    }

    pub fn status(&self) -> Status {
        server_handle(&self.server).status()
    }

    /// Each name gets its own data folder, `folder/NAME`, and so its own key and pins.
    pub fn options(&self, name: &str) -> Options {
        Options::default().name(name).data_dir(self.folder.path().join(name))
    }

    pub fn join(&self, name: &str) -> Result<Pilot, Error> {
        Pilot::join(&self.address(), self.options(name))
    }
}
