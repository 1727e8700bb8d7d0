//! Runs `tallyho-server` as a child process, on loopback only and with a temporary data folder.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Options, Pilot};
use tallyho_protocol::Request;
use tempfile::TempDir;

/// This only turns a hang into a failure. No test depends on how fast the machine is.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A command that binds only to loopback, announces nothing and writes only to `data_dir`. These
/// are set by environment variables, so a test's flags override them.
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

pub fn temp_dir() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn path_str(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// A temporary folder that holds these files, each given as a name and its contents.
pub fn temp_dir_with(files: &[(&str, &str)]) -> TempDir {
    let dir = temp_dir();
    for (name, contents) in files {
        std::fs::write(dir.path().join(name), contents).unwrap();
    }
    dir
}

/// Each name gets its own subfolder of `keys`, and so its own identity.
pub fn join(server: &str, name: &str, keys: &TempDir) -> Result<Pilot, tallyho_pilot::Error> {
    let data_dir = keys.path().join(name.replace(|letter: char| !letter.is_alphanumeric(), "_"));
    Pilot::join(server, Options::default().name(name).data_dir(data_dir))
}

pub fn view(pilot: &Pilot) -> Arc<View> {
    handle_of(pilot).view().unwrap().0
}

/// Sends a line of chat, or a command.
pub fn say(pilot: &Pilot, text: &str) {
    handle_of(pilot).send_request(Request::Chat { text: text.to_owned(), team_only: false });
}

/// Waits for a line of chat that contains `phrase`, and returns it.
#[track_caller]
pub fn await_chat(pilot: &Pilot, phrase: &str) -> String {
    eventually(|| {
        handle_of(pilot).take_events().into_iter().find_map(|event| match event {
            ViewEvent::Chat { text, .. } if text.contains(phrase) => Some(text),
            _ => None,
        })
    })
}

/// Waits until a pilot is disconnected for good, and returns why.
pub fn disconnect_reason(pilot: &Pilot) -> String {
    eventually(|| pilot.sky().err()).to_string()
}

/// Polls until `poll` returns a value.
#[track_caller]
pub fn eventually<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let pause = Duration::from_millis(10);
    for _ in 0..TIMEOUT.div_duration_f64(pause) as u32 {
        match poll() {
            Some(value) => return value,
            None => thread::sleep(pause),
        }
    }
    panic!("timed out");
}

#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    eventually(|| condition().then_some(()));
}

/// A child process that is killed when this is dropped.
struct ChildProcess {
    child: Child,
    stdout: mpsc::Receiver<String>,
    stderr: mpsc::Receiver<String>,
}

#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl ChildProcess {
    fn start(command: &mut Command) -> ChildProcess {
        let mut child = command.spawn().unwrap();
        let stdout = child.stdout.take().unwrap();
        let stderr = child.stderr.take().unwrap();
        ChildProcess { child, stdout: lines_of(stdout), stderr: lines_of(stderr) }
    }

    fn wait(&mut self) -> Output {
        let status = eventually(|| self.child.try_wait().unwrap());
        Output {
            status,
            stdout: self.stdout.iter().collect(),
            stderr: self.stderr.iter().collect(),
        }
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Reads a pipe on another thread, so that the child never blocks on it.
fn lines_of(pipe: impl Read + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let mut read = BufReader::new(pipe).lines().map_while(Result::ok);
    thread::spawn(move || read.try_for_each(|line| sender.send(line + "\n")));
    lines
}

/// Runs the program to its end.
pub fn run(flags: &[&str]) -> Output {
    finish(command(temp_dir().path()).args(flags))
}

pub fn finish(command: &mut Command) -> Output {
    ChildProcess::start(command).wait()
}

impl Output {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert!(self.status.success(), "{self:?}");
        serde_json::from_str(&self.stdout).expect("standard output is one JSON object")
    }

    /// The program exited with this status and printed one error, which contains all of `phrases`.
    #[track_caller]
    pub fn assert_refused(&self, status: i32, phrases: &[&str]) {
        assert_eq!((self.status.code(), self.stdout.as_str()), (Some(status), ""), "{self:?}");
        assert_eq!(self.stderr.matches("error:").count(), 1, "{self:?}");
        assert_contains(&self.stderr, phrases);
    }
}

#[track_caller]
pub fn assert_contains(message: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(message.contains(phrase), "no {phrase:?} in: {message}");
    }
}

/// A server process that has printed its addresses, and so is ready.
pub struct ServerProcess {
    process: ChildProcess,
    /// What has been read of its standard output so far.
    pub stdout: String,
    /// Its data folder, unless a flag names another.
    pub data_dir: TempDir,
    /// The last line of its banner has these words before its HTTP address.
    before_http: &'static str,
}

impl ServerProcess {
    pub fn start(flags: &[&str]) -> ServerProcess {
        ServerProcess::start_with(|mut command| {
            command.args(flags);
            command
        })
    }

    /// Lets `adapt` change or wrap the default [`command`] first.
    pub fn start_with(adapt: impl FnOnce(Command) -> Command) -> ServerProcess {
        ServerProcess::start_until("Status at http://", adapt)
    }

    pub fn start_until(
        before_http: &'static str,
        adapt: impl FnOnce(Command) -> Command,
    ) -> ServerProcess {
        let data_dir = temp_dir();
        let process = ChildProcess::start(&mut adapt(command(data_dir.path())));
        let mut server = ServerProcess { process, stdout: String::new(), data_dir, before_http };
        server.read_until(before_http);
        server
    }

    /// Reads standard output until it contains `phrase`.
    pub fn read_until(&mut self, phrase: &str) {
        while !self.stdout.contains(phrase) {
            let Ok(line) = self.process.stdout.recv_timeout(TIMEOUT) else {
                self.process.child.kill().ok();
                panic!("no {phrase:?} in {:?}: {:?}", self.stdout, self.process.wait());
            };
            self.stdout += &line;
        }
    }

    /// The word that follows `prefix` in the standard output.
    pub fn word_after(&self, prefix: &str) -> &str {
        let (_, rest) = self.stdout.split_once(prefix).expect(prefix);
        rest.split([' ', '/', '\n']).next().unwrap()
    }

    /// The fingerprint of the server's key.
    pub fn fingerprint(&self) -> &str {
        self.word_after("with the key ")
    }

    pub fn address(&self) -> SocketAddr {
        self.word_after("tallyho join ").parse().unwrap()
    }

    pub fn http_address(&self) -> SocketAddr {
        self.word_after(self.before_http).parse().unwrap()
    }

    /// The status code and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        self.request(&format!("GET {path}"), None, "")
    }

    pub fn token(&self) -> String {
        let (_, rest) = self.stdout.split_once("its token is in ").unwrap();
        std::fs::read_to_string(rest.split_once(")\n").unwrap().0).unwrap()
    }

    /// Sends a command with the token, and returns the status code and the output or the error.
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
        let (code, output) = self.try_admin(command);
        assert_eq!(code, 200, "{command}: {output}");
        output
    }

    pub fn join(&self, name: &str, keys: &TempDir) -> Result<Pilot, tallyho_pilot::Error> {
        join(&self.address().to_string(), name, keys)
    }

    pub fn write_stdin(&mut self, bytes: &[u8]) {
        self.process.child.stdin.as_ref().unwrap().write_all(bytes).unwrap();
    }

    pub fn close_stdin(&mut self) {
        self.process.child.stdin = None;
    }

    /// Waits for the next log line that contains `phrase`.
    pub fn await_log(&self, phrase: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.process.stderr.recv_timeout(TIMEOUT).ok());
        lines
            .find(|line| line.contains(phrase))
            .unwrap_or_else(|| panic!("the server never logged {phrase:?}"))
    }

    /// Kills the direct child process, but not its descendants.
    #[cfg(target_os = "linux")]
    pub fn kill(&mut self) {
        self.process.child.kill().unwrap();
    }

    /// Waits for the process to exit by itself.
    pub fn wait(mut self) -> Output {
        self.process.wait()
    }

    /// Sends an HTTP request such as `"GET /status"`, and returns the status code and the body.
    pub fn request(&self, line: &str, token: Option<&str>, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.http_address()).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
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

    /// The JSON of a route, which is sent the token.
    pub fn get_json(&self, path: &str) -> Value {
        serde_json::from_str(&self.request(&format!("GET {path}"), Some(&self.token()), "").1)
            .unwrap()
    }

    pub fn status(&self) -> Value {
        let (code, body) = self.get("/status");
        assert_eq!(code, 200);
        serde_json::from_str(&body).unwrap()
    }

    /// The pilot's row of `/status`, or null.
    pub fn row_of(&self, name: &str) -> Value {
        let status = self.status();
        let rows = status["pilots"].as_array().unwrap();
        rows.iter().find(|row| row["name"] == name).cloned().unwrap_or_default()
    }

    /// Sends a signal, named as `kill` names it, and waits for the process to exit.
    #[cfg(unix)]
    pub fn signal(mut self, name: &str) -> Output {
        self.send_signal(name);
        self.process.wait()
    }

    #[cfg(unix)]
    pub fn send_signal(&self, name: &str) {
        // The shell's own `kill` is there even where procps is not.
        let kill = format!("kill -s {name} {}", self.process.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}
