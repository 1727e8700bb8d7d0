//! The messages of the reliable stream: a pilot's hello, and all that the server tells.

use glam::DVec3;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Message, Mode};
use crate::aircraft::{AircraftType, MAX_TYPES};
use crate::airspace::Arena;
use crate::data_file::{DataFile, Fault};
use crate::flight::SPEED_LIMIT_MPS;
use crate::ids::{AircraftId, MAX_SEATS, Seat, Team};
use crate::terrain::{GENERATOR_VERSION, Landscape, MAX_RUGGEDNESS, Surface};
use crate::tick::Tick;
use crate::world::TimeOfDay;

const MAX_PASSWORD_BYTES: usize = 128;

/// A password as it travels. Keyboards compose accents in more than one way, so they are unified.
pub fn password(typed: &str) -> Result<String, String> {
    let password: String = typed.nfc().collect();
    if password.len() > MAX_PASSWORD_BYTES {
        return Err(format!("a password has at most {MAX_PASSWORD_BYTES} bytes"));
    }
    Ok(password)
}

/// All that a pilot says on the stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub password: String,
    /// The same for every connection that one running program makes.
    pub instance: u64,
    /// Sent by the program itself after a lost connection. It never displaces another instance,
    /// or two programs with one identity could take a seat from each other for ever.
    pub rejoining: bool,
}

impl Message for Hello {
    const MAX_BYTES: usize = 512;

    fn is_sound(&self) -> bool {
        self.password.len() <= MAX_PASSWORD_BYTES
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The first event, and only the first.
    Welcome(Box<Welcome>),
    Joined(PilotInfo),
    Left(Seat),
    /// Told only to the two pilots concerned. `fired` names the bullet.
    Hit {
        shooter: Seat,
        fired: Tick,
        victim: AircraftId,
    },
    Kill(Kill),
    Scored(Seat, Score),
    TeamScores([u32; 2]),
    RoundEnded(Outcome),
    /// All aircraft are gone, and all scores are zero.
    RoundStarted(Box<Round>),
}

/// The match as it stands. Later events change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub server_name: String,
    pub seat: Seat,
    pub tick: Tick,
    pub aircraft: Vec<AircraftType>,
    pub round: Round,
    pub outcome: Option<Outcome>,
    pub pilots: Vec<PilotInfo>,
    pub team_scores: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub mode: Mode,
    pub landscape: Landscape,
    pub time_of_day: TimeOfDay,
    pub arena: Arena,
    pub ends: Option<Tick>,
    pub score_limit: Option<u32>,
}

impl Round {
    /// How datagrams name the round.
    pub fn tag(&self) -> u8 {
        self.number as u8
    }

    fn is_sound(&self) -> bool {
        let Round { landscape, arena, .. } = self;
        landscape.generator_version == GENERATOR_VERSION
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
    fn is_sound(&self) -> bool {
        exists(self.seat) && Fault::bad_name(&self.name).is_ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub kills: u32,
    pub assists: u32,
    pub deaths: u32,
}

impl Score {
    /// Greater is better: kills, then assists, then fewer deaths.
    pub fn rank(&self) -> impl Ord + Copy + use<> {
        (self.kills, self.assists, std::cmp::Reverse(self.deaths))
    }
}

/// The end of an aircraft.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kill {
    pub tick: Tick,
    pub victim: AircraftId,
    /// Who is credited, if anyone.
    pub killer: Option<Seat>,
    pub cause: Cause,
    pub position: DVec3,
    pub velocity: glam::Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Guns,
    Crash(Surface),
    Collision(Seat),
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
}

impl Outcome {
    fn is_sound(&self) -> bool {
        !matches!(&self.winner, Winner::Pilot(name) if Fault::bad_name(name).is_err())
    }
}

fn exists(seat: Seat) -> bool {
    seat.index() < MAX_SEATS
}

impl Message for Event {
    /// A welcome with every seat and every aircraft type filled is under this.
    const MAX_BYTES: usize = 384 * 1024;

    fn is_sound(&self) -> bool {
        match self {
            Event::Welcome(welcome) => {
                exists(welcome.seat)
                    && Fault::bad_name(&welcome.server_name).is_ok()
                    && (1..=MAX_TYPES).contains(&welcome.aircraft.len())
                    && welcome.aircraft.iter().all(|aircraft| aircraft.check().is_ok())
                    && welcome.round.is_sound()
                    && welcome.outcome.iter().all(Outcome::is_sound)
                    && welcome.pilots.iter().all(PilotInfo::is_sound)
            }
            Event::Joined(pilot) => pilot.is_sound(),
            Event::Left(seat) | Event::Scored(seat, _) => exists(*seat),
            Event::Hit { shooter, victim, .. } => exists(*shooter) && exists(victim.seat),
            Event::Kill(kill) => {
                exists(kill.victim.seat)
                    && kill.killer.is_none_or(exists)
                    && !matches!(kill.cause, Cause::Collision(other) if !exists(other))
                    && kill.position.length() <= f64::from(i32::MAX)
                    && f64::from(kill.velocity.length()) <= SPEED_LIMIT_MPS + 1.0
            }
            Event::TeamScores(_) => true,
            Event::RoundEnded(outcome) => outcome.is_sound(),
            Event::RoundStarted(round) => round.is_sound(),
        }
    }
}
