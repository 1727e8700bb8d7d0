//! Runs the program, on loopback only and with a data folder that is thrown away.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tallyho_client_core::view::View;
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Options, Pilot};
use tempfile::TempDir;

/// Only so that a hang ends as a failure. No test depends on how fast the machine is.
const PATIENCE: Duration = Duration::from_secs(120);

/// A command whose every default is harmless. Flags beat these variables.
pub fn command(data_dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tallyho-server"));
    let inherited = std::env::vars_os().map(|(name, _)| name);
    for name in inherited.filter(|name| name.to_string_lossy().starts_with("TALLYHO_")) {
        command.env_remove(name);
    }
    command.env_remove("RUST_LOG").env("TALLYHO_NO_LAN", "true").env("TALLYHO_DATA_DIR", data_dir);
    command.env("TALLYHO_BIND", "127.0.0.1:0").env("TALLYHO_HTTP", "127.0.0.1:0");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub fn view(pilot: &Pilot) -> Arc<View> {
    handle_of(pilot).view().unwrap().0
}

/// Why a pilot is out of the match for good, once they are.
pub fn dismissal(pilot: &Pilot) -> String {
    eventually(|| pilot.sky().err()).to_string()
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(mut answer: impl FnMut() -> Option<T>) -> T {
    let pause = Duration::from_millis(10);
    for _ in 0..PATIENCE.div_duration_f64(pause) as u32 {
        match answer() {
            Some(answer) => return answer,
            None => thread::sleep(pause),
        }
    }
    panic!("it never happened");
}

/// A process that does not outlive its test.
struct Running {
    child: Child,
    stdout: mpsc::Receiver<String>,
    stderr: mpsc::Receiver<String>,
}

#[derive(Debug)]
pub struct Ended {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Running {
    fn start(command: &mut Command) -> Running {
        let mut child = command.spawn().unwrap();
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        Running { child, stdout: lines_of(stdout), stderr: lines_of(stderr) }
    }

    fn wait(&mut self) -> Ended {
        let status = eventually(|| self.child.try_wait().unwrap());
        Ended { status, stdout: self.stdout.iter().collect(), stderr: self.stderr.iter().collect() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn lines_of(pipe: impl Read + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let mut read = BufReader::new(pipe).lines().map_while(Result::ok);
    thread::spawn(move || read.try_for_each(|line| sender.send(line + "\n")));
    lines
}

/// Runs the program to its end.
pub fn run(flags: &[&str]) -> Ended {
    finish(command(folder().path()).args(flags))
}

pub fn finish(command: &mut Command) -> Ended {
    Running::start(command).wait()
}

impl Ended {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert!(self.status.success(), "{self:?}");
        serde_json::from_str(&self.stdout).expect("standard output is one JSON object")
    }

    /// It ended with this status and one message, which holds all of `words`.
    #[track_caller]
    pub fn assert_refused(&self, status: i32, words: &[&str]) {
        assert_eq!((self.status.code(), self.stdout.as_str()), (Some(status), ""), "{self:?}");
        assert_eq!(self.stderr.matches("error:").count(), 1, "{self:?}");
        assert_holds(&self.stderr, words);
    }
}

#[track_caller]
pub fn assert_holds(message: &str, words: &[&str]) {
    for word in words {
        assert!(message.contains(word), "no {word:?} in: {message}");
    }
}

/// A server that has said that it is up.
pub struct Host {
    running: Running,
    pub directions: String,
    /// Unless it was given another.
    pub data_dir: TempDir,
}

impl Host {
    pub fn start(flags: &[&str]) -> Host {
        Host::start_as(|mut command| {
            command.args(flags);
            command
        })
    }

    /// Runs what `adapt` makes of the harmless command.
    pub fn start_as(adapt: impl FnOnce(Command) -> Command) -> Host {
        let data_dir = folder();
        let running = Running::start(&mut adapt(command(data_dir.path())));
        let mut host = Host { running, directions: String::new(), data_dir };
        host.read_until("Status at");
        host
    }

    /// Adds what it prints to the directions, until they hold `words`.
    pub fn read_until(&mut self, words: &str) {
        while !self.directions.contains(words) {
            let Ok(line) = self.running.stdout.recv_timeout(PATIENCE) else {
                self.running.child.kill().ok();
                panic!("no {words:?} in {:?}: {:?}", self.directions, self.running.wait());
            };
            self.directions += &line;
        }
    }

    /// The word that follows `lead` in the directions.
    pub fn printed(&self, lead: &str) -> &str {
        let (_, rest) = self.directions.split_once(lead).expect(lead);
        rest.split([' ', '/', '\n']).next().unwrap()
    }

    pub fn address(&self) -> SocketAddr {
        self.printed("tallyho join ").parse().unwrap()
    }

    pub fn http_address(&self) -> SocketAddr {
        self.printed("http://").parse().unwrap()
    }

    /// The status code and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        self.request(&format!("GET {path}"), None, "")
    }

    pub fn token(&self) -> String {
        let (_, rest) = self.directions.split_once("its token is in ").unwrap();
        std::fs::read_to_string(rest.split_once(")\n").unwrap().0).unwrap()
    }

    /// Sends a command with the token, and gives the status code and the answer or the error.
    pub fn try_admin(&self, command: &str) -> (u16, String) {
        let (code, body) = self.request(
            "POST /admin",
            Some(&self.token()),
            &json!({ "command": command }).to_string(),
        );
        let body: Value = serde_json::from_str(&body).unwrap();
        (code, body[if code == 200 { "output" } else { "error" }].as_str().unwrap().to_owned())
    }

    #[track_caller]
    pub fn admin(&self, command: &str) -> String {
        let (code, words) = self.try_admin(command);
        assert_eq!(code, 200, "{command}: {words}");
        words
    }

    /// Each name has an identity of its own, in `folder`.
    pub fn join(&self, name: &str, folder: &TempDir) -> Result<Pilot, tallyho_pilot::Error> {
        let own = folder.path().join(name.replace(|letter: char| !letter.is_alphanumeric(), "_"));
        Pilot::join(&self.address().to_string(), Options::default().name(name).data_dir(own))
    }

    pub fn type_in(&mut self, bytes: &[u8]) {
        self.running.child.stdin.as_ref().unwrap().write_all(bytes).unwrap();
    }

    pub fn close_input(&mut self) {
        self.running.child.stdin = None;
    }

    /// Waits for a line of its log that holds `words`.
    pub fn logged(&self, words: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.running.stderr.recv_timeout(PATIENCE).ok());
        lines
            .find(|line| line.contains(words))
            .unwrap_or_else(|| panic!("it never logged {words:?}"))
    }

    /// Kills the process that was started, but not what that has started in turn.
    #[cfg(target_os = "linux")]
    pub fn kill(&mut self) {
        self.running.child.kill().unwrap();
    }

    /// Waits for it to end by itself.
    pub fn wait(mut self) -> Ended {
        self.running.wait()
    }

    pub fn request(&self, line: &str, token: Option<&str>, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.http_address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let bearer =
            token.map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
        let request = format!(
            "{line} HTTP/1.1\r\nHost: localhost\r\n{bearer}Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        let response = std::io::read_to_string(stream).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    pub fn status(&self) -> Value {
        let (code, body) = self.get("/status");
        assert_eq!(code, 200);
        serde_json::from_str(&body).unwrap()
    }

    /// Sends a signal, named as `kill` names it, and waits for the end.
    #[cfg(unix)]
    pub fn signal(mut self, name: &str) -> Ended {
        // The shell's own `kill` is there even where procps is not.
        let kill = format!("kill -s {name} {}", self.running.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.running.wait()
    }
}
