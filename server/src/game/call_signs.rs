//! What bots are called.

use tallyho_shared::random::Random;

const CALL_SIGNS: [&str; 40] = [
    "Anvil", "Badger", "Biscuit", "Bramble", "Cinder", "Clover", "Comet", "Cricket", "Dingo",
    "Domino", "Ember", "Ferret", "Flint", "Gannet", "Gizmo", "Halo", "Heron", "Jinx", "Juniper",
    "Kipper", "Lantern", "Magpie", "Marlin", "Mistral", "Nettle", "Nomad", "Otter", "Pepper",
    "Puffin", "Quill", "Rascal", "Saffron", "Shrike", "Sprocket", "Tango", "Thistle", "Tinker",
    "Vesper", "Whistle", "Zephyr",
];

/// A free call sign, or any one if none is free.
pub(super) fn pick(random: &mut Random, is_taken: impl Fn(&str) -> bool) -> &'static str {
    let first = random.index(CALL_SIGNS.len());
    let mut in_turn = CALL_SIGNS.into_iter().cycle().skip(first).take(CALL_SIGNS.len());
    in_turn.find(|name| !is_taken(name)).unwrap_or(CALL_SIGNS[first])
}
