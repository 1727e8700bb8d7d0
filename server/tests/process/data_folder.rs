//! Files of the data folder that were emptied, deleted, locked or edited by hand.

use std::fs;

use tallyho_pilot::{Options, Pilot};
use tempfile::TempDir;

use crate::server_process::{
    ServerProcess, assert_contains, disconnect_reason, path_str, run, temp_dir, wait_until,
};

/// A data folder that a server has run in, and that server's log.
fn used_folder() -> (TempDir, String) {
    let data = temp_dir();
    let log = log_of_a_run(&data);
    (data, log)
}

fn log_of_a_run(data: &TempDir) -> String {
    ServerProcess::start(&["--data-dir", path_str(data.path())]).signal("TERM").stderr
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
        run(&["--data-dir", path_str(data.path())])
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
        assert_contains(&log, &[name, meaning]);
    }
}

#[test]
fn a_ban_list_that_an_editor_saved_as_txt_is_pointed_out() {
    let data = temp_dir();
    fs::write(data.path().join("bans.toml.txt"), "version = 1\n").unwrap();
    assert_contains(&log_of_a_run(&data), &["bans.toml.txt", "rename it"]);
}

#[test]
fn a_database_that_another_program_has_locked_is_not_reported_as_damaged() {
    let (data, _) = used_folder();
    let writer = rusqlite::Connection::open(data.path().join("statistics.sqlite")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let output = run(&["--data-dir", path_str(data.path())]);
    output.assert_refused(1, &["statistics.sqlite", "another program"]);
    assert!(!output.stderr.contains("aside"), "{output:?}");
}

#[test]
fn a_token_in_another_encoding_is_refused_as_any_file_is() {
    let data = temp_dir();
    fs::write(data.path().join("admin.token"), b"\xff\xfea\0b\0").unwrap();
    run(&["--data-dir", path_str(data.path())])
        .assert_refused(1, &["admin.token", "save the file as UTF-8"]);
}

#[test]
fn a_ban_applies_while_its_file_has_a_syntax_error_and_is_saved_once_that_is_fixed() {
    let server = ServerProcess::start(&[]);
    let keys = temp_dir();
    let pilot = server.join("Moth", &keys).unwrap();
    let path = server.data_dir.path().join("bans.toml");
    let edited = "Version = 1\n[[Bans]]\nName = “Wren”\nAddress = '192.0.2.9'\n";
    fs::write(&path, edited).unwrap();

    assert_contains(&server.admin("ban Moth"), &["Banned Moth", "not saved", "line 3", "curly"]);
    assert!(disconnect_reason(&pilot).contains("banned"));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    fs::write(&path, edited.replace(['“', '”'], "\"")).unwrap();
    wait_until(|| fs::read_to_string(&path).unwrap().contains("Moth"));
    assert_eq!(
        server.admin("bans"),
        "Wren, and the address 192.0.2.9\nMoth, and the address 127.0.0.1"
    );
}

#[test]
fn a_ban_with_only_a_name_is_listed_as_keeping_nobody_out() {
    let server = ServerProcess::start(&[]);
    let path = server.data_dir.path().join("bans.toml");
    fs::write(path, "version = 1\n[[bans]]\nname = 'Moth'\n").unwrap();
    assert_contains(&server.admin("bans"), &["Moth", "keeps nobody out"]);
}

#[test]
fn a_pilots_pins_hold_however_they_were_typed_and_emptied_ones_get_a_remedy() {
    let server = ServerProcess::start(&[]);
    let own = temp_dir();
    let port = server.address().port();
    let refusal = |pins: &str| {
        fs::write(own.path().join("pins.toml"), pins).unwrap();
        let options = Options::default().data_dir(own.path());
        Pilot::join(&server.address().to_string(), options).err().expect(pins).to_string()
    };
    let other_key = "AB".repeat(32);
    let typed = format!("version = 1\n[servers]\n'127.000.000.001: {port}' = '{other_key}'\n");
    assert_contains(&refusal(&typed), &["as pinned"]);
    assert_contains(&refusal(&typed.to_uppercase()), &["as pinned"]);
    assert_contains(&refusal(""), &["pins.toml", "is empty", "from a backup"]);
}
