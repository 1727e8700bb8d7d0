//! A home network of two machines, made of network namespaces and a virtual cable. Only here do
//! tests use the default address, mDNS or UPnP, so nothing that they send can reach a real network.

mod lan;
mod router;
mod upnp;

use std::fs;
use std::io::Read;
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};

use crate::namespace::in_namespace;
use crate::server_process::{ServerProcess, wait_until};

/// The addresses of the test's own machine, and of the other.
const THIS_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 1);
const OTHER_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 2);

/// Runs `test` in a new network namespace, with the other machine connected.
pub fn in_home_network(test: impl FnOnce(&OtherMachine)) {
    in_namespace("--net", || {
        assert_eq!(ip("-oneline address"), "", "a new namespace has no address");
        test(&OtherMachine::connect());
    });
}

/// A second network namespace, held open by a process that waits for its input to end.
pub struct OtherMachine(Child);

impl OtherMachine {
    fn connect() -> OtherMachine {
        let mut holder = Command::new("unshare");
        holder.args(["--net", "sh", "-c", "echo; exec cat"]);
        let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        holder.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let other_machine = OtherMachine(holder);
        let pid = other_machine.0.id();
        ip(&format!("link add name wire type veth peer name wire netns {pid}"));
        let plug_in = |ip: &dyn Fn(&str) -> String, address: Ipv4Addr| {
            ip("link set lo up");
            ip(&format!("address add {address}/24 dev wire"));
            ip("link set wire up");
        };
        plug_in(&ip, THIS_IP);
        plug_in(&|arguments| other_machine.ip(arguments), OTHER_IP);
        other_machine.ip(&format!("route add default via {THIS_IP}"));
        let show = "link show wire";
        wait_until(|| {
            [ip(show), other_machine.ip(show)].iter().all(|end| end.contains("state UP"))
        });
        other_machine
    }

    fn command(&self) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--net=/proc/{}/ns/net", self.0.id()));
        command
    }

    fn ip(&self, arguments: &str) -> String {
        succeed(self.command().arg("ip").args(arguments.split(' ')))
    }

    /// Starts a server here with its default address. It announces itself unless the flags forbid
    /// it.
    pub fn start_server(&self, flags: &str) -> ServerProcess {
        ServerProcess::start_with(|default_command| {
            let mut command = self.command();
            command.arg(default_command.get_program()).args(["--fill", "2"]);
            command.args(flags.split_whitespace());
            command
                .envs(default_command.get_envs().filter_map(|(name, value)| Some((name, value?))));
            command.env_remove("TALLYHO_BIND").env_remove("TALLYHO_NO_LAN");
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
            command
        })
    }

    fn udp_ports(&self) -> Vec<u16> {
        udp_ports_of(&self.0.id().to_string())
    }
}

impl Drop for OtherMachine {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// The ports of every UDP socket in a process's network namespace.
fn udp_ports_of(process: &str) -> Vec<u16> {
    let table = |name| fs::read_to_string(format!("/proc/{process}/net/{name}")).unwrap();
    let port = |line: &str| {
        u16::from_str_radix(line.split_whitespace().nth(1)?.split_once(':')?.1, 16).ok()
    };
    (table("udp") + &table("udp6")).lines().filter_map(port).collect()
}

fn ip(arguments: &str) -> String {
    succeed(Command::new("ip").args(arguments.split(' ')))
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().expect("this test needs iproute2 and util-linux");
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
