//! Two machines on one wire, made of network namespaces. Only here do tests use the default address,
//! mDNS or UPnP, so nothing that they send can reach a real network.

mod lan;
mod router;
mod upnp;

use std::fs;
use std::io::Read;
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};

use crate::namespace::in_namespace;
use crate::program::{Host, eventually};

/// The test's own machine, and the other.
const HERE: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 1);
const THERE: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 2);

/// Plays the scene in a network of its own.
fn in_household(scene: impl FnOnce(&Neighbour)) {
    in_namespace("--net", || {
        assert_eq!(ip("-oneline address"), "", "a new namespace has no address");
        scene(&Neighbour::move_in());
    });
}

/// The other machine. It lasts as long as a process that waits for its input to end.
struct Neighbour(Child);

impl Neighbour {
    fn move_in() -> Neighbour {
        let mut holder = Command::new("unshare");
        holder.args(["--net", "sh", "-c", "echo; exec cat"]);
        let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        holder.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let neighbour = Neighbour(holder);
        let pid = neighbour.0.id();
        ip(&format!("link add name wire type veth peer name wire netns {pid}"));
        let plug_in = |ip: &dyn Fn(&str) -> String, address: Ipv4Addr| {
            ip("link set lo up");
            ip(&format!("address add {address}/24 dev wire"));
            ip("link set wire up");
        };
        plug_in(&ip, HERE);
        plug_in(&|words| neighbour.ip(words), THERE);
        neighbour.ip(&format!("route add default via {HERE}"));
        let show = "link show wire";
        eventually(|| {
            [ip(show), neighbour.ip(show)].iter().all(|end| end.contains("state UP")).then_some(())
        });
        neighbour
    }

    fn command(&self) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--net=/proc/{}/ns/net", self.0.id()));
        command
    }

    fn ip(&self, words: &str) -> String {
        succeed(self.command().arg("ip").args(words.split(' ')))
    }

    /// The real program, with its default address, and announcing unless the flags forbid it.
    fn host(&self, flags: &str) -> Host {
        Host::start_as(|harmless| {
            let mut command = self.command();
            command.arg(harmless.get_program()).args(["--fill", "2"]);
            command.args(flags.split_whitespace());
            command.envs(harmless.get_envs().filter_map(|(name, value)| Some((name, value?))));
            command.env_remove("TALLYHO_BIND").env_remove("TALLYHO_NO_LAN");
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
            command
        })
    }

    fn udp_ports(&self) -> Vec<u16> {
        udp_ports_of(&self.0.id().to_string())
    }
}

impl Drop for Neighbour {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// The ports of every UDP socket on the machine of a process.
fn udp_ports_of(process: &str) -> Vec<u16> {
    let table = |name| fs::read_to_string(format!("/proc/{process}/net/{name}")).unwrap();
    let port = |line: &str| {
        u16::from_str_radix(line.split_whitespace().nth(1)?.split_once(':')?.1, 16).ok()
    };
    (table("udp") + &table("udp6")).lines().filter_map(port).collect()
}

fn ip(words: &str) -> String {
    succeed(Command::new("ip").args(words.split(' ')))
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().expect("this test needs iproute2 and util-linux");
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
