//! What bots are called, and how names are kept from looking the same.

use tallyho_sim::names::NameSkeleton;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

use super::Game;

const CALL_SIGNS: [&str; 40] = [
    "Anvil", "Badger", "Biscuit", "Bramble", "Cinder", "Clover", "Comet", "Cricket", "Dingo",
    "Domino", "Ember", "Ferret", "Flint", "Gannet", "Gizmo", "Halo", "Heron", "Jinx", "Juniper",
    "Kipper", "Lantern", "Magpie", "Marlin", "Mistral", "Nettle", "Nomad", "Otter", "Pepper",
    "Puffin", "Quill", "Rascal", "Saffron", "Shrike", "Sprocket", "Tango", "Thistle", "Tinker",
    "Vesper", "Whistle", "Zephyr",
];

impl Game {
    /// The names of those who speak in the match without a seat, which no newcomer is given.
    pub fn reserve_names<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.reserved_names = names.into_iter().map(NameSkeleton::of).collect();
    }

    /// The name, with a number after it if it looks like one that is taken.
    pub fn unused_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut number = 1;
        while self.is_taken(&name) {
            number += 1;
            let suffix = format!(" {number}");
            name = printable(wanted, MAX_NAME_CHARS - suffix.len()) + &suffix;
        }
        name
    }

    /// A free call sign, or any one if none is free.
    pub(super) fn call_sign(&mut self) -> &'static str {
        let first = self.random.index(CALL_SIGNS.len());
        let mut in_turn = CALL_SIGNS.into_iter().cycle().skip(first).take(CALL_SIGNS.len());
        in_turn.find(|name| !self.is_taken(name)).unwrap_or(CALL_SIGNS[first])
    }

    fn is_taken(&self, name: &str) -> bool {
        let likeness = NameSkeleton::of(name);
        let seated = self.seats.iter().flatten().map(|pilot| &pilot.likeness);
        seated.chain(&self.reserved_names).any(|taken| taken.resembles(likeness))
    }
}
