//! A round: where it is flown, who flies in it, their scores, and how it ended.

use serde::{Deserialize, Serialize};

use crate::airspace::Arena;
use crate::data_file::{DataFile, FieldError};
use crate::ids::{Seat, Team};
use crate::terms::{Scoring, Terms};
use crate::terrain::{GENERATOR_VERSION, Landscape, MAX_RUGGEDNESS};
use crate::tick::Tick;
use crate::world::TimeOfDay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub terms: Terms,
    pub landscape: Landscape,
    pub time_of_day: TimeOfDay,
    pub arena: Arena,
    pub ends: Option<Tick>,
    pub score_limit: Option<u32>,
    pub friendly_fire: bool,
}

impl Round {
    /// The side whose fire spares a pilot of this team.
    pub fn spared_by(&self, team: Option<Team>) -> Option<Team> {
        team.filter(|_| !self.friendly_fire)
    }

    /// How datagrams name the round.
    pub fn tag(&self) -> u8 {
        self.number as u8
    }

    pub fn is_valid(&self) -> bool {
        let Round { landscape, arena, .. } = self;
        self.terms.is_valid()
            && landscape.generator_version == GENERATOR_VERSION
            && landscape.world.check().is_ok()
            && (0.0..=MAX_RUGGEDNESS).contains(&landscape.ruggedness)
            && [arena.radius_m, arena.ceiling_m].iter().all(|size| (100.0..=1e9).contains(size))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PilotInfo {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub team: Option<Team>,
    pub score: Score,
}

impl PilotInfo {
    pub fn is_valid(&self) -> bool {
        self.seat.exists() && FieldError::bad_name(&self.name).is_ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub kills: u32,
    pub assists: u32,
    pub deaths: u32,
    /// In the modes that count more than kills.
    pub points: u32,
}

impl Score {
    /// The figure that counts in a round.
    pub fn counted(&self, scoring: Scoring) -> u32 {
        match scoring {
            Scoring::Kills => self.kills,
            Scoring::Points => self.points,
        }
    }

    /// Greater is better: points, then kills, then assists, then fewer deaths.
    pub fn rank(&self) -> impl Ord + Copy + use<> {
        (self.points, self.kills, self.assists, std::cmp::Reverse(self.deaths))
    }
}

/// A wave of `survival` has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wave {
    pub number: u32,
    /// The aces who fly it, if any do.
    pub squadron: Option<String>,
}

impl Wave {
    pub fn is_valid(&self) -> bool {
        self.squadron.iter().all(|name| FieldError::bad_name(name).is_ok())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Winner,
    pub next_round: Tick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Winner {
    /// By name, because the winner may leave while the result is shown.
    Pilot(String),
    Team(Team),
    Draw,
    /// Nobody wins `survival`.
    Fell {
        wave: u32,
        points: u32,
    },
}

impl Outcome {
    pub fn is_valid(&self) -> bool {
        !matches!(&self.winner, Winner::Pilot(name) if FieldError::bad_name(name).is_err())
    }
}
