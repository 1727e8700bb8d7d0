//! A data folder on a disk that is really full: a small tmpfs, mounted for the test alone.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::process::Command;

use tempfile::TempDir;

use crate::namespace::in_namespace;
use crate::server_process::{
    ServerProcess, assert_contains, command, disconnect_reason, path_str, run, temp_dir, wait_until,
};
use crate::statistics::{crash, leaderboard};

struct Disk(TempDir);

fn on_small_disk(test: impl FnOnce(&Disk)) {
    in_namespace("--mount", || {
        let disk = Disk(temp_dir());
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", "size=1m", "tmpfs"]).arg(disk.0.path());
        assert!(mount.status().unwrap().success());
        test(&disk);
    });
}

impl Disk {
    fn flags(&self) -> [&str; 5] {
        ["--data-dir", path_str(self.0.path()), "--fill", "0", "--no-record"]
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
        let keys = temp_dir();
        let server = ServerProcess::start(&disk.flags());
        let moth = server.join("Moth", &keys).unwrap();
        crash(&moth);
        server.signal("TERM");

        disk.fill();
        let server = ServerProcess::start(&disk.flags());
        let warning = server.await_log("statistics.sqlite");
        assert_contains(&warning, &["the disk is full", "Pilots can fly"]);
        assert!(!warning.contains("aside") && !warning.contains("backup"), "{warning}");
        let wren = server.join("Wren", &keys).unwrap();
        crash(&wren);
        disk.free();
        assert!(server.signal("TERM").status.success());

        let leaders = leaderboard(&ServerProcess::start(&disk.flags())).to_string();
        assert_contains(&leaders, &["Moth", "Wren"]);
    });
}

#[test]
fn a_first_start_on_a_full_disk_asks_for_space_and_leaves_no_broken_file() {
    on_small_disk(|disk| {
        disk.fill();
        let output = run(&disk.flags());
        output.assert_refused(1, &["server-key.toml", "the disk is full", "free some space"]);
        assert!(!output.stderr.contains("another folder"), "{output:?}");
        disk.free();
        ServerProcess::start(&disk.flags()).signal("TERM");

        // This time only the database is still to be made.
        fs::remove_file(disk.0.path().join("statistics.sqlite")).unwrap();
        disk.fill();
        ServerProcess::start(&disk.flags()).signal("TERM");
        disk.free();
        assert_eq!(leaderboard(&ServerProcess::start(&disk.flags())).to_string(), "[]");
    });
}

#[test]
fn a_ban_on_a_full_disk_holds_at_once_and_is_saved_when_there_is_room() {
    on_small_disk(|disk| {
        let keys = temp_dir();
        let server = ServerProcess::start(&disk.flags());
        let pilot = server.join("Moth", &keys).unwrap();
        disk.fill();
        assert_contains(
            &server.admin("ban Moth"),
            &["Banned Moth", "not saved", "the disk is full"],
        );
        assert!(disconnect_reason(&pilot).contains("banned"));
        drop(pilot);
        assert_contains(&server.admin("bans"), &["Moth, and the address", "not saved"]);
        assert!(server.join("Moth", &keys).err().unwrap().to_string().contains("banned"));
        disk.free();
        wait_until(|| disk.stored_bans().contains("Moth"));

        disk.fill();
        assert_contains(&server.admin("unban Moth"), &["Lifted the ban on Moth", "not saved"]);
        server.join("Moth", &keys).unwrap();
        disk.free();
        server.signal("TERM");
        assert_eq!(ServerProcess::start(&disk.flags()).admin("bans"), "Nobody is banned");
    });
}

#[test]
fn a_ban_that_could_never_be_saved_is_logged_at_the_stop() {
    on_small_disk(|disk| {
        ServerProcess::start(&disk.flags()).signal("TERM");
        // Before the start, or closing the database at the stop would make room.
        disk.fill();
        let server = ServerProcess::start(&disk.flags());
        let keys = temp_dir();
        let _pilot = server.join("Moth", &keys).unwrap();
        server.admin("ban Moth");
        let log = server.signal("TERM").stderr;
        let warning = log.lines().find(|line| line.contains("is lost")).expect(&log);
        assert_contains(warning, &["Moth", "127.0.0.1", "the disk is full"]);
    });
}

#[test]
fn printing_the_settings_to_a_full_disk_fails_with_an_error() {
    let full = File::create("/dev/full").unwrap();
    let output = command(temp_dir().path()).arg("config").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["cannot write", "No space left"]);
}
