//! Turns the server's command-line flags into settings for a test, or into a replay.

use tallyho_server::simulate::simulate;
use tallyho_server_core::session::RoomSettings;
use tallyho_server_options::ServerOptions;

/// A fixed seed, veteran bots, rounds that never end, and no idle timeout.
const DEFAULT_FLAGS: [[&str; 2]; 5] = [
    ["--seed", "7"],
    ["--bot-skill", "veteran"],
    ["--round-seconds", "0"],
    ["--score-limit", "0"],
    ["--idle-seconds", "0"],
];

/// Parses `flags`, and adds each of the default flags that they do not override.
pub fn settings(flags: &str) -> RoomSettings {
    let defaults = DEFAULT_FLAGS.into_iter().filter(|[flag, _]| !flags.contains(flag)).flatten();
    ServerOptions::from_flags(flags.split_whitespace().chain(defaults)).unwrap().settings().unwrap()
}

/// The replay file of a match between bots. `bots` is written as for `simulate --bots`.
pub fn simulated_replay(flags: &str, bots: &str, seconds: u32) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    simulate(settings(flags).rules, &bots.parse().unwrap(), seconds, Some(file.path()), || ())
        .unwrap();
    std::fs::read(file.path()).unwrap()
}
