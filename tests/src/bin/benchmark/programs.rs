//! The real programs, each in a process of its own, and what Linux says that they use.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Linux counts processor time for programs in these, on every architecture that Rust supports.
const JIFFIES_PER_SECOND: f64 = 100.0;

/// One that was built beside the benchmark. It is ended when this is dropped.
pub struct Program(Child);

impl Program {
    pub fn start(name: &str, flags: &str, data: &TempDir) -> Program {
        let mut command = Command::new(std::env::current_exe().unwrap().with_file_name(name));
        command.args(flags.split_whitespace()).env("TALLYHO_DATA_DIR", data.path());
        let started = command.env("RUST_LOG", "warn").stdout(Stdio::piped()).spawn();
        Program(started.unwrap_or_else(|error| panic!("{name}: {error}; run scripts/benchmark")))
    }

    /// Waits for the report that `--json` gives.
    pub fn report(mut self) -> Value {
        serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap()
    }

    /// Of all its threads, the kernel's work for them included.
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

pub fn memory_mb(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kibibytes = status.split_whitespace().skip_while(|word| *word != field).nth(1).unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// A dedicated server on loopback.
pub struct Host {
    pub server: Program,
    udp: String,
    http: String,
    data: TempDir,
}

impl Host {
    pub fn start(flags: &str) -> Host {
        let data = TempDir::new().unwrap();
        let usual = "--bind 127.0.0.1:0 --http 127.0.0.1:0 --no-lan --seed 7 --max-pilots 1024 --max-per-ip 1024";
        let mut server = Program::start("tallyho-server", &format!("{usual} {flags}"), &data);
        let mut lines =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let [udp, http] = [("Join with:  tallyho join ", ""), ("Status at http://", "/status")]
            .map(|(before, after)| {
                let address =
                    |line: String| Some(line.strip_prefix(before)?.strip_suffix(after)?.to_owned());
                lines.find_map(address).expect("the server says where it listens")
            });
        drop(lines);
        Host { server, udp, http, data }
    }

    pub fn pilots(&self, count: usize, seconds: u64) -> Program {
        let flags = format!("{} --count {count} --measure 8 --seconds {seconds} --json", self.udp);
        Program::start("tallyho-pilot", &flags, &self.data)
    }

    /// The body of the answer, if that is 200.
    pub fn get(&self, route: &str) -> Option<String> {
        let (mut stream, mut answer) = (TcpStream::connect(&self.http).unwrap(), String::new());
        write!(stream, "GET {route} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n")?;
        head.starts_with("HTTP/1.0 200").then(|| body.to_owned())
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.get("/status").unwrap()).unwrap()
    }
}
