//! The server in a real terminal, which `script` from util-linux provides.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tallyho_pilot::net::Phase;
use tallyho_pilot::pilot::handle_of;
use tempfile::TempDir;

use crate::program::{Host, eventually, folder, text};
use crate::recording::{fly_for, info, replays};
use crate::statistics::{crash, leaderboard};

/// The shell that owns the terminal dies with it, and the system then sends SIGHUP to its job.
/// The subshell outlives that, to write down the server's exit status. So does the one around `cat`,
/// to show that the signal has come.
const SESSION: &str = r#"
    (trap : HUP; $LAUNCHER sh -c 'echo $$ >pid; exec "$SERVER" --fill 0'; echo $? >status) |
    (trap 'echo >hung-up' HUP; cat)
    exit"#;

/// What the terminal's shell leaves behind. Dropping it ends a server that is still running.
struct Session(TempDir);

impl Session {
    /// Dropping the `Host` closes the terminal. `launcher` is put before the server's command.
    fn open(launcher: &str, data_dir: &Path) -> (Host, Session) {
        let session = Session(folder());
        let host = Host::start_as(|harmless| {
            // Whatever runs the tests may itself ignore SIGHUP.
            let mut script = Command::new("env");
            script.args(["--default-signal=HUP", "script", "--quiet", "--command", SESSION]);
            script.arg("/dev/null").current_dir(session.0.path());
            for (name, value) in harmless.get_envs() {
                match value {
                    Some(value) => script.env(name, value),
                    None => script.env_remove(name),
                };
            }
            script.env("SHELL", "/bin/sh").env("SERVER", harmless.get_program());
            script.env("LAUNCHER", launcher).env("TALLYHO_DATA_DIR", data_dir);
            script.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            script
        });
        (host, session)
    }

    fn note(&self, name: &str) -> Option<String> {
        let line = fs::read_to_string(self.0.path().join(name)).ok()?;
        line.strip_suffix('\n').map(str::to_owned)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let (Some(pid), None) = (self.note("pid"), self.note("status")) {
            Command::new("sh").args(["-c", &format!("kill -s KILL {pid}")]).status().ok();
        }
    }
}

#[test]
fn closing_the_terminal_tells_the_pilots_and_keeps_the_statistics_and_the_replay() {
    let data = folder();
    let keys = folder();
    let (host, session) = Session::open("", data.path());
    let pilot = host.join("Moth", &keys).unwrap();
    crash(&pilot);
    drop(host);

    assert_eq!(eventually(|| session.note("status")), "0");
    let told = eventually(|| match handle_of(&pilot).phase() {
        Phase::Rejoining(why) => Some(why),
        _ => None,
    });
    assert!(told.to_string().contains("shutting down"), "{told}");
    assert_eq!(info(&replays(data.path())[0])["complete"], true);
    let again = Host::start(&["--data-dir", text(data.path())]);
    assert_eq!(leaderboard(&again)[0]["name"], "Moth");
}

#[test]
fn under_nohup_the_match_outlasts_the_terminal() {
    let data = folder();
    let keys = folder();
    let (mut host, session) = Session::open("nohup", data.path());
    let pilot = host.join("Moth", &keys).unwrap();
    host.kill();
    eventually(|| session.note("hung-up"));

    fly_for(&host, 60);
    assert_eq!(handle_of(&pilot).drops(), 0);
    drop(pilot);
    host.admin("drain");
    assert_eq!(eventually(|| session.note("status")), "0");
}

#[test]
fn ctrl_d_says_how_to_stop_and_leaves_the_console_open() {
    let data = folder();
    let (mut host, _session) = Session::open("", data.path());
    host.type_in(b"\x04");
    host.read_until("Ctrl-C stops");
    host.type_in(b"bot add\n");
    host.read_until("has joined");
}
