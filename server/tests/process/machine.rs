//! Machines for tests of networks. Each is a network namespace, with no way to a real network.

use std::io::Read;
use std::process::{self, Child, Command, Stdio};

use crate::namespace::in_namespace;
use crate::server_process::wait_until;

/// Runs `test` on a machine of its own, which has only loopback.
pub fn in_own_network(test: impl FnOnce(&Machine)) {
    in_namespace("--net", || {
        let this = Machine::THIS;
        assert_eq!(this.ip("-oneline address"), "", "a new namespace has no address");
        this.ip("link set lo up");
        test(&this);
    });
}

pub struct Machine {
    /// A process that holds the namespace open until its input ends.
    holder: Option<Child>,
}

impl Machine {
    /// The one on which the test runs.
    pub const THIS: Machine = Machine { holder: None };

    pub fn new() -> Machine {
        let mut holder = Command::new("unshare");
        holder.args(["--net", "sh", "-c", "echo; exec cat"]);
        let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        holder.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let machine = Machine { holder: Some(holder) };
        machine.ip("link set lo up");
        machine
    }

    pub fn process_id(&self) -> u32 {
        self.holder.as_ref().map_or(process::id(), Child::id)
    }

    /// Lays a cable, and names the interface at each end.
    pub fn connect(&self, own_end: &str, other: &Machine, other_end: &str) {
        let id = other.process_id();
        self.ip(&format!("link add name {own_end} type veth peer name {other_end} netns {id}"));
        let ends = [(self, own_end), (other, other_end)];
        for (machine, end) in ends {
            machine.ip(&format!("link set {end} up"));
        }
        for (machine, end) in ends {
            wait_until(|| machine.ip(&format!("link show {end}")).contains("state UP"));
        }
    }

    pub fn ip(&self, arguments: &str) -> String {
        self.run(&format!("ip {arguments}"))
    }

    /// Runs a line of shell, and returns its output.
    pub fn run(&self, line: &str) -> String {
        let output = self.wrap(Command::new("sh").args(["-ec", line])).output();
        let output = output.expect("this test needs util-linux, iproute2 and nftables");
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The same command, to be run on this machine with its output piped.
    pub fn wrap(&self, command: &Command) -> Command {
        let mut wrapped = Command::new("nsenter");
        wrapped.arg(format!("--net=/proc/{}/ns/net", self.process_id()));
        wrapped.arg(command.get_program()).args(command.get_args());
        wrapped.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        wrapped.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        wrapped
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        if let Some(holder) = &mut self.holder {
            holder.kill().ok();
            holder.wait().ok();
        }
    }
}
