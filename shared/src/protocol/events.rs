//! What the server tells on the reliable stream.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Ballot, Chat, MAX_CHAT_CHARS, Message, Mode, Speaker};
use crate::aircraft::{AircraftType, MAX_TYPES};
use crate::airspace::Arena;
use crate::data_file::{DataFile, Fault};
use crate::flight::SPEED_LIMIT_MPS;
use crate::ids::{AircraftId, MAX_SEATS, ObjectId, Seat, Target, Team};
use crate::objects::Kind;
use crate::terrain::{GENERATOR_VERSION, Landscape, MAX_RUGGEDNESS, Surface};
use crate::tick::Tick;
use crate::world::TimeOfDay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The first event, and only the first.
    Welcome(Box<Welcome>),
    Joined(PilotInfo),
    Left(Seat),
    /// A pilot has changed sides.
    Moved(Seat, Option<Team>),
    /// Told only to the pilots concerned. `fired` names the bullet, if it was one. Flak has no shooter.
    Hit {
        shooter: Option<Seat>,
        fired: Option<Tick>,
        victim: Target,
    },
    Kill(Kill),
    Ended(Ending),
    /// Told only to the pilot who earned them. `combo` is what they were multiplied by.
    Points {
        seat: Seat,
        points: u32,
        combo: u8,
    },
    Wave(Wave),
    Scored(Seat, Score),
    TeamScores([u32; 2]),
    /// Told again if the next round is brought forward.
    RoundEnded(Outcome),
    /// All aircraft and objects are gone, and all scores are zero.
    RoundStarted(Box<Round>),
    TimeOfDay(TimeOfDay),
    Chat(Chat),
    /// The vote on the next round has opened, or its counts have changed.
    Ballot(Ballot),
    /// Round trips that have changed, in milliseconds.
    Pings(Vec<(Seat, u16)>),
    /// Told only to the one who has taken this seat, or has become a spectator.
    Seated(Option<Seat>),
    /// How many are watching without a seat.
    Spectators(u16),
}

/// The match as it stands. Later events change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub server_name: String,
    /// A spectator has none.
    pub seat: Option<Seat>,
    pub tick: Tick,
    pub aircraft: Vec<AircraftType>,
    pub round: Round,
    pub outcome: Option<Outcome>,
    pub pilots: Vec<PilotInfo>,
    pub team_scores: [u32; 2],
    pub wave: Option<Wave>,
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
    /// In the modes that count more than kills.
    pub points: u32,
}

impl Score {
    /// The one figure that a mode counts.
    pub fn in_mode(&self, mode: Mode) -> u32 {
        if mode.has_points() { self.points } else { self.kills }
    }
    /// Greater is better: points, then kills, then assists, then fewer deaths.
    pub fn rank(&self) -> impl Ord + Copy + use<> {
        (self.points, self.kills, self.assists, std::cmp::Reverse(self.deaths))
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
    Missile,
    Bomb,
    Flak,
    Crash(Surface),
    Collision(Seat),
    /// Flying into something other than an aircraft.
    Rammed(Kind),
    /// The pilot left the match or their seat, or their link stayed lost.
    BailedOut,
}

/// The end of an object. That of a flare, or of anything that only runs out of time, is not told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub id: ObjectId,
    pub kind: Kind,
    pub team: Option<Team>,
    pub position: DVec3,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// A missile, bomb or shell went off.
    Burst,
    Destroyed {
        by: Option<Seat>,
    },
    Taken {
        by: Seat,
    },
    Left,
}

/// A wave of `survival` has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wave {
    pub number: u32,
    /// The aces who fly it, if any do.
    pub squadron: Option<String>,
}

impl Wave {
    fn is_sound(&self) -> bool {
        self.squadron.iter().all(|name| Fault::bad_name(name).is_ok())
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
    fn is_sound(&self) -> bool {
        !matches!(&self.winner, Winner::Pilot(name) if Fault::bad_name(name).is_err())
    }
}

fn exists(seat: Seat) -> bool {
    seat.index() < MAX_SEATS
}

impl Message for Event {
    /// A welcome with every seat and every aircraft type filled is under this.
    const MAX_BYTES: usize = 512 * 1024;

    fn is_sound(&self) -> bool {
        match self {
            Event::Welcome(welcome) => {
                welcome.seat.is_none_or(exists)
                    && Fault::bad_name(&welcome.server_name).is_ok()
                    && (1..=MAX_TYPES).contains(&welcome.aircraft.len())
                    && welcome.aircraft.iter().all(|aircraft| aircraft.check().is_ok())
                    && welcome.round.is_sound()
                    && welcome.outcome.iter().all(Outcome::is_sound)
                    && welcome.wave.iter().all(Wave::is_sound)
                    && welcome.pilots.iter().all(PilotInfo::is_sound)
            }
            Event::Joined(pilot) => pilot.is_sound(),
            Event::Left(seat)
            | Event::Moved(seat, _)
            | Event::Scored(seat, _)
            | Event::Points { seat, .. } => exists(*seat),
            Event::Hit { shooter, victim, .. } => {
                shooter.is_none_or(exists)
                    && !matches!(victim, Target::Aircraft(id) if !exists(id.seat))
            }
            Event::Ended(Ending { position, fate, .. }) => {
                position.length() <= f64::from(i32::MAX)
                    && !matches!(*fate, Fate::Destroyed { by: Some(by) } | Fate::Taken { by } if !exists(by))
            }
            Event::Wave(wave) => wave.is_sound(),
            Event::Kill(kill) => {
                exists(kill.victim.seat)
                    && kill.killer.is_none_or(exists)
                    && !matches!(kill.cause, Cause::Collision(other) if !exists(other))
                    && kill.position.length() <= f64::from(i32::MAX)
                    && f64::from(kill.velocity.length()) <= SPEED_LIMIT_MPS + 1.0
            }
            Event::Seated(seat) => seat.is_none_or(exists),
            Event::TeamScores(_) | Event::TimeOfDay(_) | Event::Spectators(_) => true,
            Event::Chat(Chat { from, text, .. }) => {
                let is_someone = match from {
                    Speaker::Server => true,
                    Speaker::Pilot(seat) => exists(*seat),
                    Speaker::Spectator(name) => Fault::bad_name(name).is_ok(),
                };
                is_someone && text.chars().count() <= MAX_CHAT_CHARS
            }
            Event::Ballot(ballot) => ballot.is_sound(),
            Event::Pings(pings) => pings.iter().all(|&(seat, _)| exists(seat)),
            Event::RoundEnded(outcome) => outcome.is_sound(),
            Event::RoundStarted(round) => round.is_sound(),
        }
    }
}
