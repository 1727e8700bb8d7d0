//! Who gets a seat, and under which name.

use std::collections::BTreeSet;

use super::*;

fn empty_room() -> Room<Inbox> {
    room(Rules { fill: Some(0), ..rules(Mode::Ffa, 1, 0.0) }, 90)
}

/// From an address of their own, with no key.
fn guest(number: u8, name: &str, spectate: bool) -> ClientInfo {
    let moth = moth(LinkId(u64::from(number) + 100), spectate);
    let hello = Hello { name: name.to_owned(), ..moth.hello };
    ClientInfo { hello, identity: None, address: Ipv4Addr::new(10, 0, 0, number).into(), ..moth }
}

#[test]
fn a_pilot_who_comes_back_to_watch_and_finds_no_room_keeps_their_seat() {
    let mut room = empty_room();
    (0..16).for_each(|number| room.admit(guest(number, "Owl", true), Inbox::default()).unwrap());
    room.admit(moth(LinkId(1), false), Inbox::default()).unwrap();
    assert_eq!(
        room.admit(moth(LinkId(2), true), Inbox::default()),
        Err(CloseReason::NoRoomToWatch)
    );
    assert_eq!(room.game().pilots().count(), 1);
}

#[test]
fn a_spectator_gains_no_seat_in_a_draining_match_by_reconnecting() {
    let mut room = empty_room();
    room.admit(moth(LinkId(1), true), Inbox::default()).unwrap();
    room.drain();
    room.admit(moth(LinkId(2), false), Inbox::default()).unwrap();
    assert_eq!((room.game().pilots().count(), room.spectators().count()), (0, 1));
}

#[test]
fn pilots_who_want_one_name_get_the_lowest_free_numbers_however_long_it_is() {
    for (wanted, stem) in [("Owl", "Owl"), ("Twenty-one characters an", "Twenty-one characters")] {
        let mut room = empty_room();
        let join = |room: &mut Room<Inbox>, number| {
            room.admit(guest(number, wanted, false), Inbox::default()).unwrap();
        };
        (1..=12).for_each(|number| join(&mut room, number));
        room.disconnect(LinkId(105), CloseReason::Left);
        join(&mut room, 13);
        let names = BTreeSet::from_iter(room.everyone().map(|client| client.name().to_owned()));
        let numbered = (2..=12).map(|number| format!("{stem} {number}"));
        assert_eq!(names, numbered.chain([wanted.to_owned()]).collect());
    }
}
