//! What the server tells on the reliable stream.

mod chat;

pub use chat::{Ballot, Chat, Choice, MAX_CHAT_CHARS, Speaker};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::aircraft::{AircraftType, MAX_TYPES};
use crate::data_file::{DataFile, FieldError};
use crate::flight::SPEED_LIMIT_MPS;
use crate::ids::{AircraftId, ObjectId, Seat, Target, Team};
use crate::object_kinds::Kind;
use crate::round::{Outcome, PilotInfo, Round, Score, Wave};
use crate::terms::Objective;
use crate::terrain::Surface;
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
    Ended(ObjectEnd),
    /// Told only to the pilot who earned them. `combo` is what they were multiplied by.
    Points {
        seat: Seat,
        points: u32,
        combo: u8,
    },
    Wave(Wave),
    /// These replace all earlier objectives.
    Objectives(Vec<Objective>),
    Scored(Seat, Score),
    TeamScores([u32; 2]),
    /// Told again if the next round is brought forward.
    RoundEnded(Outcome),
    /// All aircraft, objects and objectives are gone, and all scores are zero.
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
    pub objectives: Vec<Objective>,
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
    /// The explosion of a weapon or a flak shell.
    Blast(Kind),
    Crash(Surface),
    Collision(Seat),
    /// Flying into something other than an aircraft.
    Rammed(Kind),
    /// The pilot left the match or their seat, or their link stayed lost.
    BailedOut,
}

/// The end of an object. That of a flare, or of anything that only runs out of time, is not told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ObjectEnd {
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

impl Event {
    /// Whether every value is in range, so that its receiver need not look again.
    pub fn is_valid(&self) -> bool {
        let exists = Seat::exists;
        match self {
            Event::Welcome(welcome) => {
                welcome.seat.is_none_or(exists)
                    && FieldError::bad_name(&welcome.server_name).is_ok()
                    && (1..=MAX_TYPES).contains(&welcome.aircraft.len())
                    && welcome.aircraft.iter().all(|aircraft| aircraft.check().is_ok())
                    && welcome.round.is_valid()
                    && welcome.outcome.iter().all(Outcome::is_valid)
                    && welcome.wave.iter().all(Wave::is_valid)
                    && Objective::are_valid(&welcome.objectives)
                    && welcome.pilots.iter().all(PilotInfo::is_valid)
            }
            Event::Joined(pilot) => pilot.is_valid(),
            Event::Left(seat)
            | Event::Moved(seat, _)
            | Event::Scored(seat, _)
            | Event::Points { seat, .. } => exists(*seat),
            Event::Hit { shooter, victim, .. } => {
                shooter.is_none_or(exists)
                    && !matches!(victim, Target::Aircraft(id) if !exists(id.seat))
            }
            Event::Ended(ObjectEnd { position, fate, .. }) => {
                position.length() <= f64::from(i32::MAX)
                    && !matches!(*fate, Fate::Destroyed { by: Some(by) } | Fate::Taken { by } if !exists(by))
            }
            Event::Wave(wave) => wave.is_valid(),
            Event::Objectives(objectives) => Objective::are_valid(objectives),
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
                    Speaker::Spectator(name) => FieldError::bad_name(name).is_ok(),
                };
                is_someone && text.chars().count() <= MAX_CHAT_CHARS
            }
            Event::Ballot(ballot) => ballot.is_valid(),
            Event::Pings(pings) => pings.iter().all(|&(seat, _)| exists(seat)),
            Event::RoundEnded(outcome) => outcome.is_valid(),
            Event::RoundStarted(round) => round.is_valid(),
        }
    }
}
