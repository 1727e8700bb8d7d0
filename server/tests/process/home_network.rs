//! A home network of two machines, made of network namespaces and a virtual cable. Only here do
//! tests use mDNS or UPnP, so nothing that they send can reach a real network.

mod lan;
mod pcp;
mod router;
mod upnp;

use std::fs;
use std::net::Ipv4Addr;

use crate::machine::{Machine, in_own_network};
use crate::server_process::ServerProcess;

/// The addresses of the test's own machine, and of the other.
const THIS_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 1);
const OTHER_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 2);

/// Runs `test` in a new network namespace, with the other machine connected.
pub fn in_home_network(test: impl FnOnce(&OtherMachine)) {
    in_own_network(|this| {
        let other = Machine::new();
        this.connect("wire", &other, "wire");
        this.ip(&format!("address add {THIS_IP}/24 dev wire"));
        other.ip(&format!("address add {OTHER_IP}/24 dev wire"));
        other.ip(&format!("route add default via {THIS_IP}"));
        test(&OtherMachine(other));
    });
}

pub struct OtherMachine(Machine);

impl OtherMachine {
    /// Starts a server here with its default address. It announces itself unless the flags forbid
    /// it.
    pub fn start_server(&self, flags: &str) -> ServerProcess {
        ServerProcess::start_with(|mut command| {
            command.args(["--fill", "2"]).args(flags.split_whitespace());
            self.0.wrap(command.env_remove("TALLYHO_BIND").env_remove("TALLYHO_NO_LAN"))
        })
    }

    fn ip(&self, arguments: &str) {
        self.0.ip(arguments);
    }

    fn udp_ports(&self) -> Vec<u16> {
        udp_ports_of(&self.0.process_id().to_string())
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
