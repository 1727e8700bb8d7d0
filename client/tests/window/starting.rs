//! The game as a desktop starts it: by a link, and with no terminal to complain to.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::desktop::{Desktop, run_to_end, wait_for};

/// Lets a script take the place of a tool of the desktop. It writes its arguments to `NAME.txt`.
fn stand_in(desktop: &Desktop, game: &mut Command, name: &str) {
    let script = desktop.path(name);
    fs::write(&script, "#!/bin/sh\necho \"$@\" >\"$0.txt\"\n").unwrap();
    fs::set_permissions(script, PermissionsExt::from_mode(0o755)).unwrap();
    game.env("PATH", desktop.path(""));
}

#[test]
fn a_link_asks_for_its_matchs_password_and_joins_and_the_game_offers_to_open_links() {
    let mut desktop = Desktop::new("--ruggedness 0 --password swordfish");
    let link = tallyho_server::server::invitations(&desktop.server).lan;
    let mut game = desktop.bare_command();
    game.args([&link, "--no-lan", "--quality", "low"]).env("XDG_DATA_HOME", desktop.path("share"));
    stand_in(&desktop, &mut game, "xdg-mime");
    desktop.launch_command(game, "screen: Error");
    desktop.xdotool("type swordfish");
    desktop.xdotool("key Return");
    desktop.await_log("in flight");

    let choice = wait_for("the choice of handler", || {
        fs::read_to_string(desktop.path("xdg-mime.txt")).ok().filter(|text| text.ends_with('\n'))
    });
    assert_eq!(choice, "default tallyho-link.desktop x-scheme-handler/tallyho\n");
    let entry = desktop.path("share/applications/tallyho-link.desktop");
    let entry = fs::read_to_string(entry).unwrap().replace('"', "");
    assert!(entry.contains(&format!("Exec={} %u", env!("CARGO_BIN_EXE_tallyho"))), "{entry}");
}

#[test]
fn a_failure_to_start_is_shown_in_a_dialog_that_names_the_log() {
    let desktop = Desktop::new("");
    let link = tallyho_server::server::invitations(&desktop.server).lan;
    let mut game = desktop.command(&link);
    game.env("VK_ICD_FILENAMES", "none.json").env("LANGUAGE", "de");
    stand_in(&desktop, &mut game, "zenity");
    assert_eq!(run_to_end(&mut game).0, Some(1));

    let dialog = fs::read_to_string(desktop.path("zenity.txt")).unwrap();
    let log = desktop.path("tallyho.log");
    assert!(dialog.contains("Grafiktreiber") && dialog.contains(log.to_str().unwrap()), "{dialog}");
    assert!(fs::read_to_string(log).unwrap().contains("no graphics driver was found"));
}
