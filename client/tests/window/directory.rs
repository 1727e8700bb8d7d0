//! Joining and hosting through a real directory, from the menus.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use tallyho_pilot::directory_list::{DirectoryList, ListedMatch};
use tallyho_pilot::{Options, Pilot};
use tallyho_server::Server;
use tallyho_transport::address::Address;

use crate::desktop::{ChildProcess, Desktop, wait_for, wait_until};

/// Returns it with its address.
fn start_directory(desktop: &Desktop) -> (ChildProcess, String) {
    let program = Path::new(env!("CARGO_BIN_EXE_tallyho")).with_file_name("tallyho-server");
    let mut command = Command::new(program);
    command.args(["directory", "--bind", "127.0.0.1:0", "--http", "off", "--data-dir"]);
    command.arg(desktop.path("directory")).stdout(Stdio::piped());
    let mut process = ChildProcess(command.spawn().expect("a run of all tests builds the server"));
    let mut banner = String::new();
    BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut banner).unwrap();
    (process, banner.split_once("listens on ").unwrap().1.split(' ').next().unwrap().to_owned())
}

fn await_listed(directory: &str, people: u16) -> ListedMatch {
    let list = DirectoryList::start(Address::of_directory(directory).unwrap()).unwrap();
    wait_for("the listing", || {
        list.matches()?.ok()?.into_iter().find(|listed| listed.summary.people == people)
    })
}

#[test]
fn a_guest_takes_up_the_invitations_directory_and_finds_the_match_again_by_quick_match() {
    let mut desktop = Desktop::new("");
    let (_directory, address) = start_directory(&desktop);
    let flags = format!(
        "--bind 127.0.0.1:0 --http off --no-lan --ruggedness 0 --fill 0 --directory {address} \
         --public --relay-only --data-dir"
    );
    let _host = Server::start(flags.split(' ').chain(desktop.path("host").to_str())).unwrap();
    let invitation = await_listed(&address, 0).invitation;
    desktop.launch(&format!("join {invitation} --quality low"), "in flight");

    desktop.navigate("key Escape", "Pause");
    desktop.navigate("key Up Up Up Up Return", "Directory");
    desktop.navigate("key Return", "Pause");
    wait_until("the settings", || {
        fs::read_to_string(desktop.path("settings.toml")).is_ok_and(|text| text.contains(&address))
    });
    desktop.navigate("key Escape", "none");
    desktop.navigate("key Escape", "Pause");
    desktop.navigate("key Up Up Return", "Title");
    await_listed(&address, 0);

    desktop.navigate("key Down Down Return", "Join");
    desktop.navigate("key Up Return", "PublicMatches");
    // The button works once the match has answered a ping.
    wait_until("a second flight", || {
        desktop.xdotool("key Return");
        desktop.screenshot();
        desktop.log().matches("in flight").count() == 2
    });
    await_listed(&address, 1);
}

#[test]
fn a_match_hosted_from_the_menu_is_listed_and_joined_through_the_directory() {
    let mut desktop = Desktop::new("");
    let (_directory, address) = start_directory(&desktop);
    let flags = "--quality low --ruggedness 0 --fill 3 --bind 127.0.0.1:0 --public --relay-only";
    desktop.launch(&format!("{flags} --directory {address}"), "screen: Title");
    desktop.navigate("key Down Return", "Host");
    desktop.xdotool("key Return");
    desktop.await_log("screen: Invite");
    let invitation = await_listed(&address, 1).invitation.to_string();
    let guest =
        Pilot::join(&invitation, Options::default().data_dir(desktop.path("guest"))).unwrap();
    wait_until("the others", || guest.sky().unwrap().others().count() == 2);
}
