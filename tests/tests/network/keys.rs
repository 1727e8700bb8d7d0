//! Pinned server keys, pilots' keys and passwords, through the public API.

use std::fs;

use tallyho_pilot::Pilot;
use tallyho_tests::loopback::{LoopbackServer, view, wait_until};

fn refusal(outcome: Result<Pilot, tallyho_pilot::Error>) -> String {
    outcome.err().expect("the pilot is refused").to_string()
}

#[test]
fn a_changed_server_key_is_refused_until_its_fingerprint_is_given() {
    let host = LoopbackServer::start("--fill 0");
    let other = LoopbackServer::start("--fill 0");
    let key = host.server.fingerprint();
    let old_key = other.server.fingerprint();
    drop(host.join("Moth").unwrap());
    let pins = host.folder.path().join("Moth/pins.toml");
    let pinned = fs::read_to_string(&pins).unwrap();
    assert!(pinned.contains(&key), "{pinned}");
    fs::write(&pins, pinned.replace(&key, &old_key)).unwrap();

    let message = refusal(host.join("Moth"));
    assert!(
        message.contains(&old_key) && message.contains(&format!("--fingerprint {key}")),
        "{message}"
    );
    assert!(fs::read_to_string(&pins).unwrap().contains(&old_key));

    drop(Pilot::join(&host.address(), host.options("Moth").fingerprint(&key)).unwrap());
    assert_eq!(fs::read_to_string(&pins).unwrap(), pinned);
    host.join("Moth").unwrap();
}

#[test]
fn a_damaged_key_or_pin_file_is_named_in_the_error_and_left_unchanged() {
    let host = LoopbackServer::start("--fill 0");
    drop(host.join("Moth").unwrap());
    for name in ["pins.toml", "pilot-key.toml"] {
        let path = host.folder.path().join("Moth").join(name);
        let whole = fs::read(&path).unwrap();
        for damaged in [&whole[..whole.len() - 30], b"", b"\xff\xfe", b"version = 99"] {
            fs::write(&path, damaged).unwrap();
            let message = refusal(host.join("Moth"));
            assert!(
                message.contains(path.to_str().unwrap()) && message.contains("; "),
                "{message}"
            );
            assert_eq!(fs::read(&path).unwrap(), damaged);
        }
        fs::write(&path, whole).unwrap();
    }
    host.join("Moth").unwrap();
}

#[test]
fn a_second_program_on_one_data_folder_flies_as_a_guest_beside_the_first() {
    let host = LoopbackServer::start("--fill 0");
    let first = host.join("Moth").unwrap();
    let second = host.join("Moth").unwrap();
    assert_ne!(view(&first).seat, view(&second).seat);
    wait_until("the first sees the second", || {
        first.sky().unwrap().others().any(|other| other.pilot() == "Moth 2")
    });
}

#[test]
fn only_the_right_password_gets_a_seat_however_its_accents_are_typed() {
    let host = LoopbackServer::start("--fill 0 --password café");
    let join_with =
        |password| Pilot::join(&host.address(), host.options("Moth").password(password));
    for wrong in ["", "cafe"] {
        assert!(refusal(join_with(wrong)).contains("--password"));
    }
    join_with("cafe\u{301}").unwrap();
}
