//! A browser that reaches a hidden host through a directory.

use std::time::Instant;

use super::tab::{Tab, game_files};
use crate::directory::internet::{Nat, on_the_internet};
use crate::machine::Machine;
use crate::server_process::{path_str, temp_dir, wait_until};

#[test]
#[ignore = "needs dist/web"]
fn a_host_behind_two_routers_is_joined_by_its_link_and_again_after_the_directory_restarts() {
    on_the_internet(|internet| {
        let home = internet.add_router(Nat::Ordinary, "192.168.2");
        home.plug_in(&Machine::THIS);
        let data_dir = temp_dir();
        let flags = format!(
            "--data-dir {} --web-dir {}",
            path_str(data_dir.path()),
            path_str(&game_files())
        );
        let directory = internet.start_directory(&flags);
        let provider = internet.add_router(Nat::RandomPorts, "100.64.0");
        let hosts_home = provider.add_router(Nat::Ordinary, "192.168.1");
        let host = hosts_home.add_host("--seed 3");
        let server = &host.server;
        let link = server.stdout.lines().find_map(|line| line.strip_prefix("Link from anywhere:"));

        let tab = Tab::desktop();
        tab.go_to(&format!("{}?autopilot", link.unwrap().trim()));
        tab.wait_until("performance.getEntries().some((entry) => entry.name.endsWith('game.bin'))");
        tab.submit_name("Moth");
        let began = Instant::now();
        wait_until(|| !server.row_of("Moth").is_null());
        println!("joined after {:.2} s", began.elapsed().as_secs_f64());
        tab.await_flight("match");
        tab.assert_shows_a_landscape("relayed");
        let row = server.row_of("Moth");
        assert_eq!([&row["relayed"], &row["browser"]], [true, true]);
        assert!(server.await_log("joined").contains("address=198.51.100.2"));
        tab.assert_no_errors();

        drop(directory);
        wait_until(|| server.row_of("Moth").is_null());
        let directory = internet.start_directory(&flags);
        wait_until(|| server.row_of("Moth")["seat"] == row["seat"]);
        tab.await_flight("match");

        tab.go_to(&format!("http://{}/0000-0000-0000?", directory.http_address()));
        tab.await_text("status", "no such match");
    });
}
