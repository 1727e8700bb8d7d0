//! Pins, identities and passwords, as a user of the library meets them.

use std::fs;

use tallyho_pilot::Pilot;
use tallyho_tests::loopback::{Airfield, view, wait_until};

fn refusal(outcome: Result<Pilot, tallyho_pilot::Error>) -> String {
    outcome.err().expect("the pilot is refused").to_string()
}

#[test]
fn a_changed_server_key_is_refused_until_its_fingerprint_is_given() {
    let (field, other) = (Airfield::open("--fill 0"), Airfield::open("--fill 0"));
    let (key, old_key) = (field.server.fingerprint(), other.server.fingerprint());
    drop(field.join("Moth").unwrap());
    let pins = field.folder.path().join("Moth/pins.toml");
    let pinned = fs::read_to_string(&pins).unwrap();
    assert!(pinned.contains(&key), "{pinned}");
    fs::write(&pins, pinned.replace(&key, &old_key)).unwrap();

    let words = refusal(field.join("Moth"));
    assert!(words.contains(&old_key) && words.contains(&format!("--fingerprint {key}")), "{words}");
    assert!(fs::read_to_string(&pins).unwrap().contains(&old_key));

    drop(Pilot::join(&field.address(), field.options("Moth").fingerprint(&key)).unwrap());
    assert_eq!(fs::read_to_string(&pins).unwrap(), pinned);
    field.join("Moth").unwrap();
}

#[test]
fn a_damaged_file_is_named_and_left_as_it_is() {
    let field = Airfield::open("--fill 0");
    drop(field.join("Moth").unwrap());
    for name in ["pins.toml", "pilot-key.toml"] {
        let path = field.folder.path().join("Moth").join(name);
        let whole = fs::read(&path).unwrap();
        for damaged in [&whole[..whole.len() - 30], b"", b"\xff\xfe", b"version = 99"] {
            fs::write(&path, damaged).unwrap();
            let words = refusal(field.join("Moth"));
            assert!(words.contains(path.to_str().unwrap()) && words.contains("; "), "{words}");
            assert_eq!(fs::read(&path).unwrap(), damaged);
        }
        fs::write(&path, whole).unwrap();
    }
    field.join("Moth").unwrap();
}

#[test]
fn a_second_program_on_one_data_folder_flies_as_a_guest_beside_the_first() {
    let field = Airfield::open("--fill 0");
    let (first, second) = (field.join("Moth").unwrap(), field.join("Moth").unwrap());
    assert_ne!(view(&first).seat, view(&second).seat);
    wait_until("the first sees the second", || {
        first.sky().unwrap().others().any(|other| other.pilot() == "Moth 2")
    });
}

#[test]
fn only_the_right_password_gets_a_seat_however_its_accents_are_typed() {
    let field = Airfield::open("--fill 0 --password café");
    let with = |password| Pilot::join(&field.address(), field.options("Moth").password(password));
    for wrong in ["", "cafe"] {
        assert!(refusal(with(wrong)).contains("--password"));
    }
    with("cafe\u{301}").unwrap();
}
