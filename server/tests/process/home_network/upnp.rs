//! Opening a match to the internet, against a mock router.

use tallyho_pilot::invitation::Invitation;
use tallyho_server::Server;
use tallyho_server::server::{invitations, open_to_internet};
use tallyho_transport::invitation::PortForwarding;

use super::router::MockRouter;
use super::{OtherMachine, in_home_network};
use crate::server_process::{
    ServerProcess, eventually, path_str, temp_dir, temp_dir_with, wait_until,
};

const PUBLIC: &str = "203.0.113.9";
const ADD: &str = "add UDP 7667 192.168.77.2 7667 900";
const REMOVE: &str = "remove UDP 7667";

/// Starts a server with `--upnp`, and waits until its port is forwarded.
fn start_forwarded(other_machine: &OtherMachine) -> ServerProcess {
    let mut server = other_machine.start_server("--upnp");
    server.read_until("Internet invitation");
    server
}

/// The server prints all of `phrases`, runs until it is stopped, and exits cleanly.
#[track_caller]
fn assert_not_opened(other_machine: &OtherMachine, flags: &str, phrases: &[&str]) {
    let mut server = other_machine.start_server(&format!("--upnp {flags}"));
    server.read_until("Not open to the internet");
    let line = server.stdout.lines().last().unwrap();
    assert!(phrases.iter().all(|phrase| line.contains(phrase)), "{line}");
    assert!(server.signal("TERM").status.success());
}

#[test]
fn the_port_is_forwarded_renewed_and_closed_on_stop() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        let server = start_forwarded(other_machine);
        let invitation: Invitation = server.stdout.lines().last().unwrap().parse().unwrap();
        assert_eq!(invitation.label(), "203.0.113.9:7667");
        assert_eq!(invitation.fingerprint().unwrap().to_string(), server.fingerprint());
        wait_until(|| router.log().len() >= 2);
        assert!(router.log().iter().all(|entry| entry == ADD), "{:?}", router.log());
        assert!(server.signal("TERM").status.success());
        wait_until(|| router.log().last().unwrap() == REMOVE);
    });
}

#[test]
fn the_port_for_browsers_is_forwarded_and_closed_too() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        let files = temp_dir_with(&[("index.html", "")]);
        let flags = format!("--upnp --web-dir {}", path_str(files.path()));
        let mut server = other_machine.start_server(&flags);
        server.read_until("Internet link:  http://203.0.113.9:7667/");
        assert_eq!(router.log()[..2], [ADD.to_owned(), ADD.replace("UDP", "TCP")]);
        assert!(server.signal("TERM").status.success());
        let has_logged = |entry: &str| router.log().contains(&entry.to_owned());
        wait_until(|| has_logged(REMOVE) && has_logged("remove TCP 7667"));
    });
}

#[test]
fn a_fixed_router_setting_and_a_new_public_address_are_noticed() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        router.state().refusal = Some(606);
        let mut server = other_machine.start_server("--upnp");
        server.read_until("Not open to the internet");
        router.state().refusal = None;
        server.read_until("tallyho://203.0.113.9:7667/");
        router.state().external_address = "203.0.113.10";
        server.read_until("tallyho://203.0.113.10:7667/");
    });
}

#[test]
fn of_two_wan_services_the_connected_one_is_asked() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        router.state().has_idle_service = true;
        let server = start_forwarded(other_machine);
        assert!(server.stdout.contains("tallyho://203.0.113.9:7667/"), "{}", server.stdout);
        assert_eq!(router.log()[0], ADD);
    });
}

#[test]
fn a_router_without_leases_gets_a_rule_that_is_removed_on_stop() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        router.state().only_permanent = true;
        start_forwarded(other_machine).signal("INT");
        assert_eq!(router.log()[0], "add UDP 7667 192.168.77.2 7667 0");
        wait_until(|| router.log().last().unwrap() == REMOVE);
    });
}

#[test]
fn a_server_stops_without_the_answer_of_a_router_that_hangs() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        router.state().hangs = true;
        let output = start_forwarded(other_machine).signal("TERM");
        // Had it waited for the request to time out, it would have warned of that.
        assert!(
            output.status.success() && output.stderr.ends_with("shutting down\n"),
            "{output:?}"
        );
    });
}

#[test]
fn a_refusal_says_what_to_do_and_nobody_elses_rule_is_removed() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        router.state().refusal = Some(606);
        assert_not_opened(other_machine, "", &["refused", "forward UDP port 7667 to 192.168.77.2"]);
        router.state().refusal = Some(718);
        assert_not_opened(other_machine, "", &["to another machine", "host on another port"]);
        assert_eq!(router.log(), [""; 0]);
    });
}

#[test]
fn a_router_without_a_public_address_is_not_asked_to_forward() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address("10.0.0.7");
        assert_not_opened(other_machine, "", &["behind another", "forward it to 10.0.0.7"]);
        router.state().external_address = "100.72.0.7";
        assert_not_opened(other_machine, "", &["provider shares", "through a directory"]);
        router.state().external_address = "";
        assert_not_opened(other_machine, "", &["no public address", "online"]);
        assert_eq!(router.log(), [""; 0]);
    });
}

#[test]
fn with_no_router_the_host_is_told_what_to_forward() {
    in_home_network(|other_machine| {
        assert_not_opened(other_machine, "", &["No router", "UDP port 7667 to 192.168.77.2"]);
    });
}

#[test]
fn the_router_is_left_alone_by_default_and_from_loopback() {
    in_home_network(|other_machine| {
        let router = MockRouter::with_address(PUBLIC);
        let _by_default = other_machine.start_server("--bind [::]:1");
        assert_not_opened(other_machine, "--bind 127.0.0.1:2", &["listens on 127.0.0.1"]);
        assert_eq!(router.state().searches, 0);
        // By the time that a later server has been served, the first would have been too.
        start_forwarded(other_machine);
        assert!(router.log().iter().all(|entry| entry == ADD), "{:?}", router.log());
    });
}

#[test]
fn a_host_opens_and_closes_the_port_during_a_match() {
    in_home_network(|_| {
        let router = MockRouter::with_address(PUBLIC);
        let data_dir = temp_dir();
        let flags = ["--http", "off", "--fill", "0", "--data-dir", path_str(data_dir.path())];
        let server = Server::start(flags).unwrap();
        let is_open =
            || matches!(invitations(&server).internet, PortForwarding::Open { .. }).then_some(());
        let last_was = |word| router.log().last().unwrap().starts_with(word).then_some(());
        assert!(invitations(&server).lan.starts_with("tallyho://192.168.77.1:7667/"));
        assert_eq!(invitations(&server).internet, PortForwarding::Off);

        let busy = router.state();
        open_to_internet(&server, true);
        assert_eq!(invitations(&server).internet, PortForwarding::Asking);
        drop(busy);
        eventually(is_open);
        open_to_internet(&server, false);
        assert_eq!(invitations(&server).internet, PortForwarding::Off);
        eventually(|| last_was("remove"));

        for open in [true, false, true, false, true] {
            open_to_internet(&server, open);
        }
        eventually(is_open);
        assert!(last_was("add").is_some(), "{:?}", router.log());
        drop(server);
        eventually(|| last_was("remove"));
    });
}
