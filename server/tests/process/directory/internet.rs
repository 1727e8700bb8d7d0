//! A small internet of network namespaces, with a directory on it and homes behind real NAT. The
//! test's own machine is the pilot's.

use std::cell::Cell;

use super::Directory;
use crate::machine::{Machine, in_own_network};
use crate::server_process::ServerProcess;

pub const DIRECTORY_IP: &str = "198.51.100.1";
/// How long a router remembers a mapping that is not used.
const NAT_TIMEOUT_SECONDS: u32 = 30;

#[derive(Clone, Copy)]
pub enum Nat {
    /// It keeps a socket's port where it can, as most home routers do.
    Ordinary,
    /// It gives a socket another port for each destination, which defeats punching.
    RandomPorts,
}

/// Machines on one switch. The first has the address 1, and is the others' gateway.
pub struct Network {
    gateway: Machine,
    /// The first three numbers of an address.
    prefix: &'static str,
    machines: Cell<u8>,
}

/// The directory's machine is the gateway of the network that `test` is given.
pub fn on_the_internet(test: impl FnOnce(&Network)) {
    in_own_network(|_| test(&Network::around(Machine::new(), "198.51.100")));
}

impl Network {
    fn around(gateway: Machine, prefix: &'static str) -> Network {
        gateway.ip("link add name switch up type bridge");
        gateway.ip(&format!("address add {prefix}.1/24 dev switch"));
        Network { gateway, prefix, machines: Cell::new(1) }
    }

    /// Returns the machine's address.
    pub fn plug_in(&self, machine: &Machine) -> String {
        self.machines.set(self.machines.get() + 1);
        let port = format!("port{}", self.machines.get());
        let address = format!("{}.{}", self.prefix, self.machines.get());
        self.gateway.connect(&port, machine, "wire");
        self.gateway.ip(&format!("link set {port} master switch"));
        machine.ip(&format!("address add {address}/24 dev wire"));
        machine.ip(&format!("route add default via {}.1", self.prefix));
        address
    }

    /// Plugs in a router, and returns the network behind it. The router drops whatever was not asked for.
    pub fn add_router(&self, nat: Nat, prefix: &'static str) -> Network {
        let router = Machine::new();
        self.plug_in(&router);
        let ports = match nat {
            Nat::Ordinary => "",
            Nat::RandomPorts => "fully-random",
        };
        router.run(&format!(
            "nft 'table ip router {{
                chain out {{ type nat hook postrouting priority 100; oifname wire masquerade {ports}; }}
                chain own {{ type filter hook input priority 0; iifname wire ct state new drop; }}
                chain through {{ type filter hook forward priority 0; iifname wire ct state new drop; }}
            }}'
            cd /proc/sys/net
            echo 1 >ipv4/ip_forward
            echo {NAT_TIMEOUT_SECONDS} >netfilter/nf_conntrack_udp_timeout
            echo {NAT_TIMEOUT_SECONDS} >netfilter/nf_conntrack_udp_timeout_stream"
        ));
        Network::around(router, prefix)
    }

    /// On the gateway, with its default UDP address.
    pub fn start_directory(&self, flags: &str) -> Directory {
        let flags = format!("--http {DIRECTORY_IP}:7669 {flags}");
        Directory::start_with(&flags, |command| self.gateway.wrap(&command))
    }

    /// Plugs in a machine that hosts through the directory, on its default port.
    pub fn add_host(&self, flags: &str) -> Host {
        let machine = Machine::new();
        let number = self.plug_in(&machine).bytes().fold(0u8, u8::wrapping_add);
        // The test reads the host's status over a cable that the game knows nothing of.
        let cable = format!("cable{number}");
        Machine::THIS.connect(&cable, &machine, "cable");
        Machine::THIS.ip(&format!("address add 203.0.113.1 peer 192.0.2.{number} dev {cable}"));
        machine.ip(&format!("address add 192.0.2.{number} peer 203.0.113.1 dev cable"));
        let mut server = ServerProcess::start_with(|mut command| {
            command.args(["--directory", DIRECTORY_IP, "--fill", "4", "--idle-seconds", "0"]);
            command.args(flags.split_whitespace()).env_remove("TALLYHO_BIND");
            machine.wrap(command.env("TALLYHO_HTTP", format!("192.0.2.{number}:0")))
        });
        server.read_until("Reachable");
        Host { server, _machine: machine }
    }
}

pub struct Host {
    pub server: ServerProcess,
    _machine: Machine,
}
