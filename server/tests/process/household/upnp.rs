//! Opening a match to the internet, against a stand-in router.

use tallyho_pilot::invitation::Invitation;
use tallyho_server::Server;
use tallyho_server::public_address::Internet;
use tallyho_server::server::{open_to_internet, reach};

use super::router::Router;
use super::{Neighbour, in_household};
use crate::program::{Host, eventually, folder, text};

const PUBLIC: &str = "203.0.113.9";
const ADD: &str = "add UDP 7667 192.168.77.2 7667 900";
const REMOVE: &str = "remove UDP 7667";

fn opened(neighbour: &Neighbour) -> Host {
    let mut host = neighbour.host("--upnp");
    host.read_until("Internet invitation");
    host
}

/// The server says all of `words`, goes on until it is stopped, and ends cleanly.
#[track_caller]
fn assert_not_opened(neighbour: &Neighbour, flags: &str, words: &[&str]) {
    let mut host = neighbour.host(&format!("--upnp {flags}"));
    host.read_until("Not open to the internet");
    let told = host.directions.lines().last().unwrap();
    assert!(words.iter().all(|words| told.contains(words)), "{told}");
    assert!(host.signal("TERM").status.success());
}

#[test]
fn the_port_is_forwarded_renewed_and_closed_on_stop() {
    in_household(|neighbour| {
        let router = Router::with_address(PUBLIC);
        let host = opened(neighbour);
        let invitation: Invitation = host.directions.lines().last().unwrap().parse().unwrap();
        assert_eq!(invitation.address().to_string(), "203.0.113.9:7667");
        assert_eq!(invitation.fingerprint().unwrap().to_string(), host.printed("with the key "));
        eventually(|| (router.log().len() >= 2).then_some(()));
        assert!(router.log().iter().all(|entry| entry == ADD), "{:?}", router.log());
        assert!(host.signal("TERM").status.success());
        eventually(|| (router.log().last().unwrap() == REMOVE).then_some(()));
    });
}

#[test]
fn a_mended_setting_and_a_new_public_address_are_noticed() {
    in_household(|neighbour| {
        let router = Router::with_address(PUBLIC);
        router.settings().refusal = Some(606);
        let mut host = neighbour.host("--upnp");
        host.read_until("Not open to the internet");
        router.settings().refusal = None;
        host.read_until("tallyho://203.0.113.9:7667/");
        router.settings().outer_address = "203.0.113.10";
        host.read_until("tallyho://203.0.113.10:7667/");
    });
}

#[test]
fn a_router_without_leases_gets_a_rule_that_is_removed_on_stop() {
    in_household(|neighbour| {
        let router = Router::with_address(PUBLIC);
        router.settings().only_permanent = true;
        opened(neighbour).signal("INT");
        assert_eq!(router.log()[0], "add UDP 7667 192.168.77.2 7667 0");
        eventually(|| (router.log().last().unwrap() == REMOVE).then_some(()));
    });
}

#[test]
fn a_server_stops_without_the_answer_of_a_router_that_hangs() {
    in_household(|neighbour| {
        let router = Router::with_address(PUBLIC);
        router.settings().hangs = true;
        let ended = opened(neighbour).signal("TERM");
        // Had it waited for the request to time out, it would have warned of that.
        assert!(ended.status.success() && ended.stderr.ends_with("shutting down\n"), "{ended:?}");
    });
}

#[test]
fn a_refusal_says_what_to_do_and_nobody_elses_rule_is_removed() {
    in_household(|neighbour| {
        let router = Router::with_address(PUBLIC);
        router.settings().refusal = Some(606);
        assert_not_opened(neighbour, "", &["refused", "forward UDP port 7667 to 192.168.77.2"]);
        router.settings().refusal = Some(718);
        assert_not_opened(neighbour, "", &["to another machine", "host on another port"]);
        assert_eq!(router.log(), [""; 0]);
    });
}

#[test]
fn a_router_without_a_public_address_is_not_asked_to_forward() {
    in_household(|neighbour| {
        let router = Router::with_address("10.0.0.7");
        assert_not_opened(neighbour, "", &["behind another", "forward it to 10.0.0.7"]);
        router.settings().outer_address = "100.72.0.7";
        assert_not_opened(neighbour, "", &["provider shares", "let a friend host"]);
        router.settings().outer_address = "";
        assert_not_opened(neighbour, "", &["no public address", "online"]);
        assert_eq!(router.log(), [""; 0]);
    });
}

#[test]
fn with_no_router_the_host_is_told_what_to_forward() {
    in_household(|neighbour| {
        assert_not_opened(neighbour, "", &["No router", "UDP port 7667 to 192.168.77.2"]);
    });
}

#[test]
fn the_router_is_left_alone_by_default_and_from_loopback() {
    in_household(|neighbour| {
        let router = Router::with_address(PUBLIC);
        let _by_default = neighbour.host("--bind [::]:1");
        assert_not_opened(neighbour, "--bind 127.0.0.1:2", &["listens on 127.0.0.1"]);
        assert_eq!(router.settings().searches, 0);
        // By the time that a later server has been served, the first would have been too.
        opened(neighbour);
        assert!(router.log().iter().all(|entry| entry == ADD), "{:?}", router.log());
    });
}

#[test]
fn a_host_opens_and_closes_the_port_during_a_match() {
    in_household(|_| {
        let (router, data_dir) = (Router::with_address(PUBLIC), folder());
        let flags = ["--http", "off", "--fill", "0", "--data-dir", text(data_dir.path())];
        let server = Server::start(flags).unwrap();
        let is_open = || matches!(reach(&server).internet, Internet::Open(_)).then_some(());
        let last_was = |word| router.log().last().unwrap().starts_with(word).then_some(());
        assert!(reach(&server).lan.starts_with("tallyho://192.168.77.1:7667/"));
        assert_eq!(reach(&server).internet, Internet::Off);

        let busy = router.settings();
        open_to_internet(&server, true);
        assert_eq!(reach(&server).internet, Internet::Asking);
        drop(busy);
        eventually(is_open);
        open_to_internet(&server, false);
        assert_eq!(reach(&server).internet, Internet::Off);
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
