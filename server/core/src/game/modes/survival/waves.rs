//! Who flies in each wave of survival: how many raiders, how skilled, and in which aircraft.

use tallyho_sim::bots::Skill;
use tallyho_sim::ids::Team;
use tallyho_sim::round::Wave;

use crate::game::seating::{self, Raider};
use crate::game::{MatchState, Preferences, bot_fill, loadout};

const MOST_RAIDERS: usize = 96;
/// Raiders start untrained, because a pilot has one life and is outnumbered.
const TRAINED_BY_WAVE: f64 = 12.0;
/// One wave in this many is a squadron of aces.
const SQUADRON_EVERY: usize = 5;
/// A squadron's name, and what its pilots are called.
const SQUADRONS: [(&str, &str); 6] = [
    ("The Crimson Talons", "Talon"),
    ("The Night Herons", "Heron"),
    ("The Iron Swifts", "Swift"),
    ("The Storm Petrels", "Petrel"),
    ("The Ash Vipers", "Viper"),
    ("The Last Ravens", "Raven"),
];

/// Announces a wave, and seats its raiders.
pub(super) fn send(state: &mut MatchState, number: u32, defenders: usize) {
    let wave = number as usize;
    let squadron = wave
        .is_multiple_of(SQUADRON_EVERY)
        .then(|| SQUADRONS[(wave / SQUADRON_EVERY - 1) % SQUADRONS.len()]);
    let announcement = Wave { number, squadron: squadron.map(|(name, _)| name.to_owned()) };
    state.round.begin_wave(announcement, &mut state.events);

    // A lone defender faces this many, and each further one adds half as many again.
    let against_one = if squadron.is_some() { 1 + wave / SQUADRON_EVERY } else { 1 + wave / 2 };
    let count = (against_one * (defenders + 1) / 2).min(MOST_RAIDERS);
    let squadron_kind = state.random.index(state.rules.aircraft.len());
    match squadron {
        Some((_, call_sign)) => send_squadron(state, wave, count, call_sign, squadron_kind),
        None => send_mixed(state, wave, count),
    }
}

fn send_squadron(state: &mut MatchState, wave: usize, count: usize, call_sign: &str, kind: usize) {
    let training = (0.25 + wave as f64 / 25.0).min(1.0);
    for number in 1..=count {
        let name = format!("{call_sign} {number}");
        send_raider(state, Some(&name), Skill::Ace, training, kind);
    }
}

fn send_mixed(state: &mut MatchState, wave: usize, count: usize) {
    let usual = state.round.info().landscape.world.default_aircraft(&state.rules.aircraft);
    let training = ((wave - 1) as f64 / TRAINED_BY_WAVE).min(1.0);
    for number in 0..count {
        let random_kind = bot_fill::random_aircraft(state).unwrap_or(usual);
        let kind = if wave == 1 { usual } else { random_kind };
        let skill = skill_in(wave, number as f64 / count as f64);
        send_raider(state, None, skill, training, kind);
    }
}

fn send_raider(
    state: &mut MatchState,
    name: Option<&str>,
    skill: Skill,
    training: f64,
    kind: usize,
) {
    let team = Team::Orange;
    let preferences = Preferences { kind: Some(kind), ..Preferences::default() };
    let loadout = loadout::for_bot(state, Some(team), preferences);
    let insignia = preferences.insignia;
    seating::seat_raider(
        state,
        Raider { name, team, skill, training, loadout, insignia, spawn: None },
    );
}

/// The skill of a raider whose rank in their wave runs from 0, the best, to 1.
fn skill_in(wave: usize, rank: f64) -> Skill {
    match (wave as f64 - 5.5) / 5.0 - rank {
        ..0.0 => Skill::Rookie,
        ..1.2 => Skill::Veteran,
        _ => Skill::Ace,
    }
}
