//! What bots are called, and how names are kept from looking the same.

use tallyho_sim::random::Random;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

use super::seats::Seats;

const CALL_SIGNS: [&str; 40] = [
    "Anvil", "Badger", "Biscuit", "Bramble", "Cinder", "Clover", "Comet", "Cricket", "Dingo",
    "Domino", "Ember", "Ferret", "Flint", "Gannet", "Gizmo", "Halo", "Heron", "Jinx", "Juniper",
    "Kipper", "Lantern", "Magpie", "Marlin", "Mistral", "Nettle", "Nomad", "Otter", "Pepper",
    "Puffin", "Quill", "Rascal", "Saffron", "Shrike", "Sprocket", "Tango", "Thistle", "Tinker",
    "Vesper", "Whistle", "Zephyr",
];

/// The name, with a number after it if it looks like one that is taken.
pub(super) fn unused_name(seats: &Seats, wanted: &str) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while seats.is_name_taken(&name) {
        number += 1;
        let suffix = format!(" {number}");
        name = printable(wanted, MAX_NAME_CHARS - suffix.len()) + &suffix;
    }
    name
}

/// A free call sign, or any one if none is free.
pub(super) fn call_sign(seats: &Seats, random: &mut Random) -> &'static str {
    let first = random.index(CALL_SIGNS.len());
    let mut in_turn = CALL_SIGNS.into_iter().cycle().skip(first).take(CALL_SIGNS.len());
    in_turn.find(|name| !seats.is_name_taken(name)).unwrap_or(CALL_SIGNS[first])
}
