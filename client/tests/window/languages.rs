//! Every menu in the language with the longest words, and in one with another script. The screenshots
//! are kept in `tmp/` in Cargo's target folder.

use std::collections::BTreeSet;

use tallyho_pilot::{Options, Pilot};
use tallyho_server::server::server_handle;

use crate::desktop::{Desktop, wait_until};

const SIZE: (u32, u32) = (960, 540);
const LEAGUE: &str = "--mode teams --best-of 3 --ruggedness 0 --idle-seconds 0";

struct Tour {
    desktop: Desktop,
    language: &'static str,
    stops: usize,
}

impl Tour {
    /// This ends any game that is running.
    fn launch(&mut self, flags: &str, phrase: &str) {
        let desktop = &mut self.desktop;
        desktop.end_game();
        // Moves the pointer out of the way, so that it gives no button the focus.
        desktop.xdotool("mousemove 0 0");
        desktop.launch(&format!("{flags} --quality low --language {}", self.language), phrase);
        desktop.xdotool(&format!("search --name ^Tallyho$ windowsize {} {}", SIZE.0, SIZE.1));
        wait_until("the new size", || desktop.screenshot().size() == SIZE);
    }

    fn assert_nothing_was_cut(&self) {
        let log = self.desktop.log();
        let mut cuts = BTreeSet::new();
        for screen in log.split("screen: ").skip(1) {
            // In flight, an aircraft's label leaves the window with it.
            let is_flight = screen.starts_with("none") || screen.starts_with("Chat");
            let found = screen.lines().filter_map(|line| Some(line.split_once(" cut ")?.1));
            cuts.extend(found.filter(|cut| !(is_flight && cut.starts_with("off by the window"))));
        }
        assert!(cuts.is_empty(), "{cuts:#?}");
    }

    /// Presses the keys, and looks at the screen that they open.
    fn open(&mut self, keys: &str, screen: &str) {
        self.desktop.navigate(&format!("key {keys}"), screen);
        self.look(screen);
    }

    fn turn_tab(&mut self, name: &str) {
        self.desktop.xdotool("key Next");
        self.look(name);
    }

    fn back_to(&mut self, screen: &str) {
        self.desktop.navigate("key Escape", screen);
    }

    fn look(&mut self, name: &str) {
        // A screen slides in over its first frames.
        self.desktop.screenshot();
        self.stops += 1;
        self.desktop.screenshot().keep_as(&format!("{}-{:02}-{name}", self.language, self.stops));
    }

    fn visit_settings(&mut self) {
        self.open("Tab Tab Tab Tab Tab Tab Return", "Directory");
        self.back_to("Settings");
        for tab in ["Picture", "Sound", "Controls"] {
            self.turn_tab(tab);
        }
        for screen in ["Keys", "Axes", "StickSetup"] {
            self.open("Tab Return", screen);
            self.back_to("Settings");
        }
    }

    fn visit_title_menus(&mut self) {
        for screen in
            ["Host", "Join", "Missions", "Missions", "Hangar", "Replays", "Logbook", "Settings"]
        {
            self.open("Down Return", screen);
            match screen {
                "Join" => self.open("Up Return", "PublicMatches"),
                "Logbook" => self.open("Return", "HighScores"),
                "Settings" => self.visit_settings(),
                _ => {}
            }
            if ["Join", "Logbook"].contains(&screen) {
                self.back_to(screen);
            }
            self.back_to("Title");
        }
    }

    fn visit_match_menus(&mut self) {
        self.desktop.navigate("key Down Down Down Return", "Host");
        self.desktop.xdotool("key Return");
        let invitation = self.desktop.await_log("Invitation:");
        self.desktop.await_log("screen: Invite");
        self.look("Invite");
        self.desktop.navigate("key Return", "none");
        wait_until("the flight", || self.desktop.log().contains("in flight"));
        self.look("Hud");
        self.open("Return", "Chat");
        self.back_to("none");
        self.open("Escape", "Pause");
        for screen in ["Hangar", "Pilots", "Match"] {
            self.open("Down Return", screen);
            self.back_to("Pause");
        }
        self.back_to("none");
        self.desktop.xdotool("key F1");
        self.look("Help");
        self.desktop.xdotool("key F1");

        let options = Options::default().data_dir(self.desktop.path("guest"));
        let _guest = Pilot::join(&invitation, options).unwrap();
        self.open("Escape", "Pause");
        self.open("F10", "Confirm");
    }

    /// As a moderator, who mutes someone, starts a round, pauses it, and is then banned.
    fn visit_league(&mut self) {
        let _observer = self.desktop.join_observer();
        self.launch(&format!("join {}", self.desktop.server.address()), "in flight");
        self.desktop.admin("role Ace moderator");
        self.look("WarmUp");
        self.open("Escape", "Pause");
        self.open("Down Down Down Down Down Return", "Pilots");
        self.open("Up Right Return", "Person");
        self.desktop.navigate("key Tab Tab Tab Return", "none");
        wait_until("the mute", || self.desktop.admin("mutes").contains("Pilot, for 10 min"));

        let server = server_handle(&self.desktop.server).clone();
        self.desktop.navigate("key Escape", "Pause");
        self.desktop.navigate("key Down Down Return", "none");
        self.look("Countdown");
        wait_until("the round that counts", || server.status().round == 2);
        self.desktop.navigate("key Escape", "Pause");
        self.desktop.navigate("key Down Return", "none");
        wait_until("the pause", || server.status().paused);
        self.look("Paused");

        for command in ["league off", "length 2s", "restart"] {
            self.desktop.admin(command);
        }
        self.desktop.await_log("screen: Outcome");
        self.look("Outcome");
        self.desktop.admin("ban Ace 7d ramming friends");
        self.desktop.await_log("screen: Error");
        self.look("Error");
    }
}

fn tour(language: &'static str) {
    let mut tour = Tour { desktop: Desktop::new(""), language, stops: 0 };
    tour.launch("--ruggedness 0 --fill 3 --bind 127.0.0.1:0", "screen: Title");
    tour.look("Title");
    tour.visit_title_menus();
    tour.visit_match_menus();
    tour.assert_nothing_was_cut();
    tour.launch("play --mission guns", "screen: Briefing");
    tour.look("Briefing");
    tour.assert_nothing_was_cut();
}

#[test]
fn every_menu_fits_in_german() {
    tour("de");
}

#[test]
fn every_menu_fits_in_japanese() {
    tour("ja");
}

#[test]
fn a_moderator_runs_a_league_from_menus_that_fit_in_both() {
    for language in ["de", "ja"] {
        let mut tour = Tour { desktop: Desktop::new(LEAGUE), language, stops: 50 };
        tour.visit_league();
        tour.assert_nothing_was_cut();
    }
}
