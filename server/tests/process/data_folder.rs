//! Files of the data folder that were emptied, deleted, locked or edited by hand.

use std::fs;

use tallyho_pilot::{Options, Pilot};
use tempfile::TempDir;

use crate::program::{Host, assert_holds, dismissal, eventually, folder, run, text};

/// A folder that a server has run in, and that server's log.
fn used_folder() -> (TempDir, String) {
    let data = folder();
    let log = log_of_a_run(&data);
    (data, log)
}

fn log_of_a_run(data: &TempDir) -> String {
    Host::start(&["--data-dir", text(data.path())]).signal("TERM").stderr
}

#[test]
fn an_emptied_file_stops_the_start_with_the_remedy_and_what_it_costs() {
    for (name, cost) in [
        ("statistics.sqlite", "start from zero"),
        ("server-key.toml", "must accept"),
        ("bans.toml", "join again"),
    ] {
        let (data, _) = used_folder();
        let path = data.path().join(name);
        fs::write(&path, "").unwrap();
        run(&["--data-dir", text(data.path())])
            .assert_refused(1, &[name, "is empty", "from a backup", cost]);
        assert_eq!(fs::read(&path).unwrap(), b"");
        fs::remove_file(&path).unwrap();
        log_of_a_run(&data);
    }
}

#[test]
fn a_deleted_file_is_replaced_with_a_warning_of_what_that_means() {
    let (data, first_log) = used_folder();
    for log in [first_log, log_of_a_run(&data)] {
        assert!(!log.contains("WARN"), "{log}");
    }
    for (name, meaning) in [
        ("server-key.toml", "must accept"),
        ("statistics.sqlite", "start from zero"),
        ("admin.token", "no longer works"),
    ] {
        fs::remove_file(data.path().join(name)).unwrap();
        let log = log_of_a_run(&data);
        assert_eq!(log.matches("WARN").count(), 1, "{log}");
        assert_holds(&log, &[name, meaning]);
    }
}

#[test]
fn a_ban_list_that_an_editor_saved_as_txt_is_pointed_out() {
    let data = folder();
    fs::write(data.path().join("bans.toml.txt"), "version = 1\n").unwrap();
    assert_holds(&log_of_a_run(&data), &["bans.toml.txt", "rename it"]);
}

#[test]
fn a_database_that_another_program_has_locked_is_not_called_damaged() {
    let (data, _) = used_folder();
    let writer = rusqlite::Connection::open(data.path().join("statistics.sqlite")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let ended = run(&["--data-dir", text(data.path())]);
    ended.assert_refused(1, &["statistics.sqlite", "another program"]);
    assert!(!ended.stderr.contains("aside"), "{ended:?}");
}

#[test]
fn a_token_in_another_encoding_is_refused_as_any_file_is() {
    let data = folder();
    fs::write(data.path().join("admin.token"), b"\xff\xfea\0b\0").unwrap();
    run(&["--data-dir", text(data.path())])
        .assert_refused(1, &["admin.token", "save the file as UTF-8"]);
}

#[test]
fn a_ban_holds_while_its_file_has_a_slip_and_is_added_once_that_is_mended() {
    let host = Host::start(&[]);
    let keys = folder();
    let pilot = host.join("Moth", &keys).unwrap();
    let path = host.data_dir.path().join("bans.toml");
    let edited = "Version = 1\n[[Bans]]\nName = “Wren”\nAddress = '192.0.2.9'\n";
    fs::write(&path, edited).unwrap();

    assert_holds(&host.admin("ban Moth"), &["Banned Moth", "not saved", "line 3", "curly"]);
    assert!(dismissal(&pilot).contains("banned"));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    fs::write(&path, edited.replace(['“', '”'], "\"")).unwrap();
    eventually(|| fs::read_to_string(&path).unwrap().contains("Moth").then_some(()));
    assert_eq!(
        host.admin("bans"),
        "Wren, and the address 192.0.2.9\nMoth, and the address 127.0.0.1"
    );
}

#[test]
fn a_ban_with_only_a_name_is_listed_as_keeping_nobody_out() {
    let host = Host::start(&[]);
    let path = host.data_dir.path().join("bans.toml");
    fs::write(path, "version = 1\n[[bans]]\nname = 'Moth'\n").unwrap();
    assert_holds(&host.admin("bans"), &["Moth", "keeps nobody out"]);
}

#[test]
fn a_pilots_pins_hold_however_they_were_typed_and_emptied_ones_get_a_remedy() {
    let host = Host::start(&[]);
    let own = folder();
    let port = host.address().port();
    let refusal = |pins: &str| {
        fs::write(own.path().join("pins.toml"), pins).unwrap();
        let options = Options::default().data_dir(own.path());
        Pilot::join(&host.address().to_string(), options).err().expect(pins).to_string()
    };
    let other_key = "AB".repeat(32);
    let typed = format!("version = 1\n[servers]\n'127.000.000.001: {port}' = '{other_key}'\n");
    assert_holds(&refusal(&typed), &["as pinned"]);
    assert_holds(&refusal(&typed.to_uppercase()), &["as pinned"]);
    assert_holds(&refusal(""), &["pins.toml", "is empty", "from a backup"]);
}
