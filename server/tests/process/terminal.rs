//! The server in a real terminal, which `script` from util-linux provides.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tallyho_pilot::net::Phase;
use tallyho_pilot::pilot::handle_of;
use tempfile::TempDir;

use crate::recording::{await_ticks, info, replays};
use crate::server_process::{ServerProcess, eventually, path_str, temp_dir};
use crate::statistics::{crash, leaderboard};

/// The shell that owns the terminal dies with it, and the system then sends SIGHUP to its job.
/// The first subshell traps the signal, to write down the server's exit status. The subshell around
/// `cat` traps it too, to record that the signal arrived.
const SESSION: &str = r#"
    (trap : HUP; $LAUNCHER sh -c 'echo $$ >pid; exec "$SERVER" --fill 0'; echo $? >status) |
    (trap 'echo >hung-up' HUP; cat)
    exit"#;

/// The folder in which [`SESSION`] writes its files. Dropping it kills a server that still runs.
struct Session(TempDir);

impl Session {
    /// Dropping the `ServerProcess` closes the terminal. `launcher` is put before the server's
    /// command.
    fn open(launcher: &str, data_dir: &Path) -> (ServerProcess, Session) {
        let session = Session(temp_dir());
        let server = ServerProcess::start_with(|default_command| {
            // Whatever runs the tests may itself ignore SIGHUP.
            let mut script = Command::new("env");
            script.args(["--default-signal=HUP", "script", "--quiet", "--command", SESSION]);
            script.arg("/dev/null").current_dir(session.0.path());
            for (name, value) in default_command.get_envs() {
                match value {
                    Some(value) => script.env(name, value),
                    None => script.env_remove(name),
                };
            }
            script.env("SHELL", "/bin/sh").env("SERVER", default_command.get_program());
            script.env("LAUNCHER", launcher).env("TALLYHO_DATA_DIR", data_dir);
            script.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            script
        });
        (server, session)
    }

    /// A one-line file that [`SESSION`] writes, once it is complete.
    fn read_file(&self, name: &str) -> Option<String> {
        let line = fs::read_to_string(self.0.path().join(name)).ok()?;
        line.strip_suffix('\n').map(str::to_owned)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(pid) = self.read_file("pid")
            && self.read_file("status").is_none()
        {
            Command::new("sh").args(["-c", &format!("kill -s KILL {pid}")]).status().ok();
        }
    }
}

#[test]
fn closing_the_terminal_tells_the_pilots_and_keeps_the_statistics_and_the_replay() {
    let data = temp_dir();
    let keys = temp_dir();
    let (server, session) = Session::open("", data.path());
    let pilot = server.join("Moth", &keys).unwrap();
    crash(&pilot);
    drop(server);

    assert_eq!(eventually(|| session.read_file("status")), "0");
    let reason = eventually(|| match handle_of(&pilot).phase() {
        Phase::Rejoining(why) => Some(why),
        _ => None,
    });
    assert!(reason.to_string().contains("shutting down"), "{reason}");
    assert_eq!(info(&replays(data.path())[0])["complete"], true);
    let again = ServerProcess::start(&["--data-dir", path_str(data.path())]);
    assert_eq!(leaderboard(&again)[0]["name"], "Moth");
}

#[test]
fn under_nohup_the_match_outlasts_the_terminal() {
    let data = temp_dir();
    let keys = temp_dir();
    let (mut server, session) = Session::open("nohup", data.path());
    let pilot = server.join("Moth", &keys).unwrap();
    server.kill();
    eventually(|| session.read_file("hung-up"));

    await_ticks(&server, 60);
    assert_eq!(handle_of(&pilot).drops(), 0);
    drop(pilot);
    server.admin("drain");
    assert_eq!(eventually(|| session.read_file("status")), "0");
}

#[test]
fn ctrl_d_says_how_to_stop_and_leaves_the_console_open() {
    let data = temp_dir();
    let (mut server, _session) = Session::open("", data.path());
    server.write_stdin(b"\x04");
    server.read_until("Ctrl-C stops");
    server.write_stdin(b"bot add\n");
    server.read_until("has joined");
}
