//! What bots are called, and how names are kept from looking the same.

use std::collections::BTreeSet;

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
    if !seats.is_name_taken(wanted) {
        return wanted.to_owned();
    }
    // Comparing looks is slow, and a thousand pilots may all want one name.
    let in_use =
        BTreeSet::from_iter(seats.all().filter_map(|one| number_on(wanted, &one.info.name)));
    let mut names = (2..).filter(|number| !in_use.contains(number)).map(|number: u32| {
        let suffix = format!(" {number}");
        printable(wanted, MAX_NAME_CHARS - suffix.len()) + &suffix
    });
    names.find(|name| !seats.is_name_taken(name)).expect("there are more numbers than names")
}

/// The number of a name that is `wanted`, or as much of that as fits, and then a number.
fn number_on(wanted: &str, name: &str) -> Option<u32> {
    let (stem, number) = name.rsplit_once(' ')?;
    // A space at the end of a name that was cut is dropped too.
    let is_cut = || wanted.starts_with(stem) && name.chars().count() >= MAX_NAME_CHARS - 1;
    let is_plain = number.starts_with(|digit| ('1'..='9').contains(&digit));
    (is_plain && (stem == wanted || is_cut())).then(|| number.parse().ok())?
}

/// A free call sign, or any one if none is free.
pub(super) fn call_sign(seats: &Seats, random: &mut Random) -> &'static str {
    let first = random.index(CALL_SIGNS.len());
    let mut in_turn = CALL_SIGNS.into_iter().cycle().skip(first).take(CALL_SIGNS.len());
    in_turn.find(|name| !seats.is_name_taken(name)).unwrap_or(CALL_SIGNS[first])
}
