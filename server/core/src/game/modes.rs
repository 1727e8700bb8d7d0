//! What differs between modes. Each has a file of its own.

mod bases;
mod ffa;
mod free;
mod survival;
mod teams;

use std::cmp::Ordering;

use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::round::{Mode, Winner};

use super::Game;

/// What is fixed about a mode.
pub(super) struct Terms {
    /// The sides that pilots can be on. Empty if everyone flies alone.
    pub teams: &'static [Team],
    pub fill: usize,
    /// 0 is no limit, for this and the next.
    pub round_seconds: u32,
    /// The score that wins a round among so many aircraft.
    pub score_limit: fn(usize) -> u32,
    pub bounded: bool,
    /// Whether the fallen come back by themselves.
    pub respawns: bool,
    /// Whether each team has an airfield, and aircraft carry bombs.
    pub bases: bool,
    /// Sets out a round.
    begin: fn(&mut Game) -> Box<dyn ModeRules>,
}

/// What a pilot has destroyed.
#[derive(Clone, Copy)]
pub(super) enum Prize {
    Aircraft(Seat),
    Object(Object),
}

/// What a mode is told.
pub(super) enum Report {
    Tick,
    Won(Seat, Prize),
    Lost(Object),
}

/// A mode in the course of one round.
pub(super) trait ModeRules: Send {
    /// Called at the end of every tick.
    fn step(&mut self, _game: &mut Game) {}

    /// Called after the kill itself has been counted.
    fn reward(&mut self, _game: &mut Game, _by: Seat, _prize: Prize) {}

    /// Called when an object has been destroyed, even by a pilot who has since left.
    fn lose(&mut self, _game: &mut Game, _object: &Object) {}

    /// The score of whoever is nearest to the round's limit.
    fn best_score(&self, game: &Game) -> u32 {
        game.team_scores[0].max(game.team_scores[1])
    }

    /// Whether the round is over before any limit.
    fn is_lost(&self, _game: &Game) -> bool {
        false
    }

    fn winner(&self, game: &Game) -> Winner {
        match game.team_scores[0].cmp(&game.team_scores[1]) {
            Ordering::Greater => Winner::Team(Team::Blue),
            Ordering::Less => Winner::Team(Team::Orange),
            Ordering::Equal => Winner::Draw,
        }
    }
}

pub(super) fn terms_of(mode: Mode) -> &'static Terms {
    match mode {
        Mode::Ffa => &ffa::TERMS,
        Mode::Teams => &teams::TERMS,
        Mode::Survival => &survival::TERMS,
        Mode::Bases => &bases::TERMS,
        Mode::Free => &free::TERMS,
    }
}

pub(super) fn begin(game: &mut Game) -> Box<dyn ModeRules> {
    (game.terms().begin)(game)
}
