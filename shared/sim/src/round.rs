//! A round: where it is flown, who flies in it, their scores, and how it ended.

mod honours;

use std::ops::RangeInclusive;

pub use honours::{Accuracy, Award, Debriefing, MAX_AWARDS, MAX_DEBRIEFING_CHARS, Medal};

use crate::airspace::Arena;
use crate::data_file::{DataFile, FieldError};
use crate::ids::{Seat, Team};
use crate::insignia::Insignia;
use crate::terms::{Scoring, Terms};
use crate::terrain::{GENERATOR_VERSION, Landscape, MAX_RUGGEDNESS};
use crate::tick::Tick;
use crate::units::Unit;
use crate::weather::Forecast;
use crate::world::TimeOfDay;

/// What an arena's radius and ceiling may be.
const ARENA_SIZES_M: RangeInclusive<f64> = 100.0..=1e9;

/// The settings of one round.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u32,
    pub terms: Terms,
    pub landscape: Landscape,
    pub time_of_day: TimeOfDay,
    pub weather: Forecast,
    pub arena: Arena,
    /// The round's last tick, if it has a time limit.
    pub ends: Option<Tick>,
    pub score_limit: Option<u32>,
    pub friendly_fire: bool,
    /// The surface units as they now are.
    pub units: Vec<Unit>,
}

impl Round {
    /// The team whose fire cannot hurt a pilot of `team`: their own, unless friendly fire is on.
    pub fn spared_by(&self, team: Option<Team>) -> Option<Team> {
        team.filter(|_| !self.friendly_fire)
    }

    /// The low byte of the number, by which datagrams say which round they belong to.
    pub fn tag(&self) -> u8 {
        self.number as u8
    }

    pub fn is_valid(&self) -> bool {
        let Round { landscape, arena, .. } = self;
        self.terms.is_valid()
            && Unit::are_valid(&self.units)
            && (1..=GENERATOR_VERSION).contains(&landscape.generator_version)
            && landscape.world.check().is_ok()
            && (0.0..=MAX_RUGGEDNESS).contains(&landscape.ruggedness)
            && [arena.radius_m, arena.ceiling_m].iter().all(|size| ARENA_SIZES_M.contains(size))
    }
}

/// What everyone knows about a pilot.
#[derive(Clone, Debug, PartialEq)]
pub struct PilotInfo {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub team: Option<Team>,
    pub score: Score,
    pub insignia: Insignia,
}

impl PilotInfo {
    pub(crate) fn is_valid(&self) -> bool {
        self.seat.exists() && is_name(&self.name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub kills: u32,
    pub assists: u32,
    pub deaths: u32,
    /// Used by the modes that score more than kills.
    pub points: u32,
}

impl Score {
    /// The figure that is the score under this kind of scoring.
    pub fn counted(&self, scoring: Scoring) -> u32 {
        match scoring {
            Scoring::Kills => self.kills,
            Scoring::Points => self.points,
        }
    }

    /// A sort key in which greater is better: points, then kills, then assists, then fewer deaths.
    pub fn rank(&self) -> impl Ord + Copy + use<> {
        (self.points, self.kills, self.assists, std::cmp::Reverse(self.deaths))
    }
}

/// A wave of enemies, in a mode such as `survival`.
#[derive(Clone, Debug, PartialEq)]
pub struct Wave {
    pub number: u32,
    /// The name of the squadron of aces that flies this wave, if one does.
    pub squadron: Option<String>,
}

impl Wave {
    pub(crate) fn is_valid(&self) -> bool {
        self.squadron.as_deref().is_none_or(is_name)
    }
}

/// The result of a round, which is shown until the next round starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub winner: Winner,
    pub awards: Vec<Award>,
    pub next_round: Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Winner {
    /// By name, because the winner may leave while the result is shown.
    Pilot(String),
    Team(Team),
    Draw,
    /// The defenders were defeated in this wave. Nobody wins `survival`.
    Defeat {
        wave: u32,
        points: u32,
    },
    /// A mission has been won or lost.
    Mission(Debriefing),
}

impl Winner {
    /// Whether a pilot has won, alone or with their side.
    pub fn includes(&self, pilot: &PilotInfo) -> bool {
        match self {
            Winner::Pilot(name) => *name == pilot.name,
            Winner::Team(team) => pilot.team == Some(*team),
            Winner::Mission(debriefing) => debriefing.is_won() && pilot.team == Some(Team::Blue),
            Winner::Draw | Winner::Defeat { .. } => false,
        }
    }
}

impl Outcome {
    pub(crate) fn is_valid(&self) -> bool {
        let is_winner_valid = match &self.winner {
            Winner::Pilot(name) => is_name(name),
            Winner::Mission(debriefing) => debriefing.is_valid(),
            _ => true,
        };
        is_winner_valid
            && self.awards.len() <= MAX_AWARDS
            && self.awards.iter().all(Award::is_valid)
    }
}

/// Whether a name, of a pilot, server, world or squadron, is safe to show.
pub(crate) fn is_name(name: &str) -> bool {
    FieldError::require_valid_name(name).is_ok()
}
