//! A data folder on a disk that is really full: a small tmpfs, mounted for the test alone.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::process::Command;

use tempfile::TempDir;

use crate::namespace::in_namespace;
use crate::program::{Host, assert_holds, command, dismissal, eventually, folder, run, text};
use crate::statistics::{crash, leaderboard};

struct Disk(TempDir);

fn on_small_disk(scene: impl FnOnce(&Disk)) {
    in_namespace("--mount", || {
        let disk = Disk(folder());
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", "size=1m", "tmpfs"]).arg(disk.0.path());
        assert!(mount.status().unwrap().success());
        scene(&disk);
    });
}

impl Disk {
    fn flags(&self) -> [&str; 5] {
        ["--data-dir", text(self.0.path()), "--fill", "0", "--no-record"]
    }

    fn fill(&self) {
        let mut filler = File::create(self.0.path().join("filler")).unwrap();
        let error = io::copy(&mut io::repeat(0), &mut filler).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.0.path().join("filler")).unwrap();
    }

    fn stored_bans(&self) -> String {
        fs::read_to_string(self.0.path().join("bans.toml")).unwrap_or_default()
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        Command::new("umount").arg(self.0.path()).status().ok();
    }
}

#[test]
fn a_server_starts_on_a_full_disk_says_so_and_loses_no_statistics() {
    on_small_disk(|disk| {
        let keys = folder();
        let host = Host::start(&disk.flags());
        let moth = host.join("Moth", &keys).unwrap();
        crash(&moth);
        host.signal("TERM");

        disk.fill();
        let host = Host::start(&disk.flags());
        let warning = host.logged("statistics.sqlite");
        assert_holds(&warning, &["the disk is full", "Pilots can fly"]);
        assert!(!warning.contains("aside") && !warning.contains("backup"), "{warning}");
        let wren = host.join("Wren", &keys).unwrap();
        crash(&wren);
        disk.free();
        assert!(host.signal("TERM").status.success());

        let leaders = leaderboard(&Host::start(&disk.flags())).to_string();
        assert_holds(&leaders, &["Moth", "Wren"]);
    });
}

#[test]
fn a_first_start_on_a_full_disk_asks_for_room_and_leaves_nothing_in_the_way() {
    on_small_disk(|disk| {
        disk.fill();
        let ended = run(&disk.flags());
        ended.assert_refused(1, &["server-key.toml", "the disk is full", "free some space"]);
        assert!(!ended.stderr.contains("another folder"), "{ended:?}");
        disk.free();
        Host::start(&disk.flags()).signal("TERM");

        // This time only the database is still to be made.
        fs::remove_file(disk.0.path().join("statistics.sqlite")).unwrap();
        disk.fill();
        Host::start(&disk.flags()).signal("TERM");
        disk.free();
        assert_eq!(leaderboard(&Host::start(&disk.flags())).to_string(), "[]");
    });
}

#[test]
fn a_ban_on_a_full_disk_holds_at_once_and_is_saved_when_there_is_room() {
    on_small_disk(|disk| {
        let keys = folder();
        let host = Host::start(&disk.flags());
        let pilot = host.join("Moth", &keys).unwrap();
        disk.fill();
        assert_holds(&host.admin("ban Moth"), &["Banned Moth", "not saved", "the disk is full"]);
        assert!(dismissal(&pilot).contains("banned"));
        drop(pilot);
        assert_holds(&host.admin("bans"), &["Moth, and the address", "not saved"]);
        assert!(host.join("Moth", &keys).err().unwrap().to_string().contains("banned"));
        disk.free();
        eventually(|| disk.stored_bans().contains("Moth").then_some(()));

        disk.fill();
        assert_holds(&host.admin("unban Moth"), &["Lifted the ban on Moth", "not saved"]);
        host.join("Moth", &keys).unwrap();
        disk.free();
        host.signal("TERM");
        assert_eq!(Host::start(&disk.flags()).admin("bans"), "Nobody is banned");
    });
}

#[test]
fn a_ban_that_could_never_be_saved_is_logged_at_the_stop() {
    on_small_disk(|disk| {
        Host::start(&disk.flags()).signal("TERM");
        // Before the start, or closing the database at the stop would make room.
        disk.fill();
        let host = Host::start(&disk.flags());
        let keys = folder();
        let _pilot = host.join("Moth", &keys).unwrap();
        host.admin("ban Moth");
        let log = host.signal("TERM").stderr;
        let last_word = log.lines().find(|line| line.contains("is lost")).expect(&log);
        assert_holds(last_word, &["Moth", "127.0.0.1", "the disk is full"]);
    });
}

#[test]
fn settings_that_are_printed_to_a_full_disk_are_not_cut_short_in_silence() {
    let full = File::create("/dev/full").unwrap();
    let ended = command(folder().path()).arg("config").stdout(full).output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert_holds(&String::from_utf8_lossy(&ended.stderr), &["cannot write", "No space left"]);
}
