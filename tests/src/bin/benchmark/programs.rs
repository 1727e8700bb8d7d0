//! Runs the real programs as processes, and reads their CPU time and memory from `/proc`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The unit of CPU time in `/proc/PID/stat`, on every architecture that Rust supports.
const JIFFIES_PER_SECOND: f64 = 100.0;
const STATUS_AT: &str = "Status at http://";

/// A running program from the benchmark's own build folder. Dropping this kills it.
pub struct Program(Child);

impl Program {
    pub fn start(name: &str, flags: &str, data: &TempDir) -> Program {
        let mut command = Command::new(std::env::current_exe().unwrap().with_file_name(name));
        command.args(flags.split_whitespace()).env("TALLYHO_DATA_DIR", data.path());
        let started = command.env("RUST_LOG", "warn").stdout(Stdio::piped()).spawn();
        Program(started.unwrap_or_else(|error| panic!("{name}: {error}; run scripts/benchmark")))
    }

    /// Starts this program again, as [a server on a pipe](crate::piped).
    pub fn start_piped(flags: &str, report: &Path) -> (Program, ChildStdin, ChildStdout) {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.arg(format!("--piped-server={flags}")).arg("--report").arg(report);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = child.stdin.take().zip(child.stdout.take()).unwrap();
        (Program(child), input, output)
    }

    pub fn wait(&mut self) {
        assert!(self.0.wait().unwrap().success());
    }

    /// Reads the banner up to its last line, which holds `last`.
    pub fn banner(&mut self, last: &str) -> Banner {
        let mut output = BufReader::new(self.0.stdout.as_mut().unwrap());
        let mut text = String::new();
        while !text.contains(last) {
            assert!(output.read_line(&mut text).unwrap() > 0, "no {last:?} in {text:?}");
        }
        Banner(text)
    }

    /// Waits for the report that `--json` gives.
    pub fn report(mut self) -> Value {
        serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap()
    }

    /// User and system time, over all threads.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        let after_name = stat.rsplit_once(')').unwrap().1.split_whitespace();
        let user_and_system = after_name.skip(11).take(2).map(|time| time.parse::<f64>().unwrap());
        user_and_system.sum::<f64>() / JIFFIES_PER_SECOND
    }

    pub fn peak_mb(&self) -> f64 {
        memory_mb(self.0.id(), "VmHWM:")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Banner(String);

impl Banner {
    pub fn word_after(&self, phrase: &str) -> Option<&str> {
        self.0.split_once(phrase)?.1.split_whitespace().next()
    }

    pub fn http_address(&self, phrase: &str) -> String {
        self.word_after(phrase).unwrap().split('/').next().unwrap().to_owned()
    }
}

/// The body of the response, if its status is 200.
pub fn http_get(address: &str, route: &str) -> Option<String> {
    let mut stream = TcpStream::connect(address).unwrap();
    let mut response = String::new();
    write!(stream, "GET {route} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n")?;
    head.starts_with("HTTP/1.0 200").then(|| body.to_owned())
}

/// Reads a field of `/proc/PID/status`, such as `VmRSS:`.
pub fn memory_mb(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kibibytes = status.split_whitespace().skip_while(|word| *word != field).nth(1).unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// A dedicated server on loopback.
pub struct DedicatedServer {
    pub process: Program,
    /// Its invitation through a directory, or else its address.
    join_by: String,
    http: String,
    data: TempDir,
}

impl DedicatedServer {
    pub fn start(flags: &str) -> DedicatedServer {
        let data = TempDir::new().unwrap();
        let defaults = "--bind 127.0.0.1:0 --http 127.0.0.1:0 --no-lan --seed 7 --max-pilots 1024 --max-per-ip 1024";
        let mut process = Program::start("tallyho-server", &format!("{defaults} {flags}"), &data);
        let banner = process.banner(STATUS_AT);
        let join_by = banner.word_after("from anywhere:").or(banner.word_after("tallyho join"));
        let http = banner.http_address(STATUS_AT);
        DedicatedServer { process, join_by: join_by.unwrap().to_owned(), http, data }
    }

    /// Starts one process that flies `count` headless pilots on this server.
    pub fn start_pilots(&self, count: usize, seconds: u64) -> Program {
        let flags =
            format!("{} --count {count} --measure 8 --seconds {seconds} --json", self.join_by);
        Program::start("tallyho-pilot", &flags, &self.data)
    }

    pub fn get(&self, route: &str) -> Option<String> {
        http_get(&self.http, route)
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.get("/status").unwrap()).unwrap()
    }
}
