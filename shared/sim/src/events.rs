//! The events that the server sends on the reliable stream, and that replays record.
//!
//! These are domain types. `tallyho-protocol` and `tallyho-replay` each have their own form of them.

mod ballot;
mod chat;
mod combat;
mod radio;
mod standing;
mod welcome;

pub use ballot::{Ballot, Choice};
pub use chat::{Chat, MAX_CHAT_CHARS, Speaker};
pub use combat::{Cause, Fate, Kill, ObjectEnd};
pub use radio::{Control, MAX_RADIO_CHARS, Mark, Order, Radio};
pub use standing::{Role, Series, Standing, Wait};
pub use welcome::Welcome;

use crate::aircraft::AircraftType;
use crate::ids::{Seat, Target, Team};
use crate::insignia::Insignia;
use crate::round::{Outcome, PilotInfo, Round, Score, Wave, is_name};
use crate::terms::Objective;
use crate::tick::Tick;
use crate::units::Unit;
use crate::weather::Forecast;
use crate::world::{LandmarkKind, TimeOfDay};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The first event of a connection. It is never sent again.
    Welcome(Box<Welcome>),
    Joined(PilotInfo),
    Left(Seat),
    /// A pilot has changed teams.
    ChangedTeam(Seat, Option<Team>),
    /// Sent only to the shooter and the victim.
    Hit {
        /// `None` for flak.
        shooter: Option<Seat>,
        /// For a bullet, the tick in which it was fired, which identifies it.
        fired: Option<Tick>,
        victim: Target,
    },
    Kill(Kill),
    ObjectEnded(ObjectEnd),
    /// Sent only to the pilot who earned the points.
    Points {
        seat: Seat,
        points: u32,
        /// The multiplier, which `points` already includes.
        combo: u8,
    },
    Wave(Wave),
    /// Replaces all earlier objectives.
    Objectives(Vec<Objective>),
    /// A pilot's new score.
    Scored(Seat, Score),
    TeamScores([u32; 2]),
    /// Sent again if the next round is brought forward.
    RoundEnded(Outcome),
    /// All aircraft, objects, units and objectives are gone, and all scores are zero.
    RoundStarted(Box<Round>),
    TimeOfDay(TimeOfDay),
    Chat(Chat),
    /// The vote on the next round has opened, or its counts have changed.
    Ballot(Ballot),
    /// The round-trip times that have changed, in milliseconds.
    Pings(Vec<(Seat, u16)>),
    /// The receiver has taken this seat or, with `None`, has become a spectator.
    Seated(Option<Seat>),
    /// How many people are watching without a seat.
    Spectators(u16),
    /// The weather is about to change.
    Weather(Forecast),
    /// A pilot has flown under or through a landmark. Sent only to them, and recorded in replays.
    Stunt {
        seat: Seat,
        landmark: LandmarkKind,
        /// An enemy or a missile was on their tail, and they have been rewarded.
        pursued: bool,
    },
    /// From this tick on, the receiver's snapshots leave out these seats' aircraft, until it can
    /// perceive them again.
    OutOfSight(Tick, Vec<Seat>),
    /// Replaces the surface units, when one arrives, loses a part or is removed.
    Units(Vec<Unit>),
    /// Replaces the objective that has this index.
    Objective(u8, Box<Objective>),
    Radio(Radio),
    /// Sent only to the team of the pilot who made it.
    Mark(Mark),
    Repainted(Seat, Insignia),
    /// The receiver's own. It is the default until this is first sent.
    Standing(Standing),
    /// The server has a new name.
    Renamed(String),
    /// The aircraft types from the next `RoundStarted` on. They are never fewer than before.
    AircraftTypes(Vec<AircraftType>),
}

impl Event {
    /// Whether every value is in range. Events from the network and from replays are checked as they
    /// are decoded, so no later code need check them.
    pub fn is_valid(&self) -> bool {
        match self {
            Event::Welcome(welcome) => welcome.is_valid(),
            Event::Joined(pilot) => pilot.is_valid(),
            Event::Left(seat)
            | Event::ChangedTeam(seat, _)
            | Event::Scored(seat, _)
            | Event::Repainted(seat, _)
            | Event::Stunt { seat, .. }
            | Event::Points { seat, .. } => seat.exists(),
            Event::Hit { shooter, victim, .. } => {
                let is_victim_valid = match victim {
                    Target::Aircraft(id) => id.seat.exists(),
                    Target::Object(_) => true,
                };
                is_victim_valid && shooter.is_none_or(Seat::exists)
            }
            Event::Kill(kill) => kill.is_valid(),
            Event::ObjectEnded(end) => end.is_valid(),
            Event::Wave(wave) => wave.is_valid(),
            Event::Objectives(objectives) => Objective::are_valid(objectives),
            Event::Objective(_, objective) => objective.is_valid(),
            Event::Radio(line) => line.is_valid(),
            Event::Mark(mark) => mark.is_valid(),
            Event::Units(units) => Unit::are_valid(units),
            Event::RoundEnded(outcome) => outcome.is_valid(),
            Event::RoundStarted(round) => round.is_valid(),
            Event::Chat(chat) => chat.is_valid(),
            Event::Ballot(ballot) => ballot.is_valid(),
            Event::Pings(pings) => pings.iter().all(|(seat, _)| seat.exists()),
            Event::OutOfSight(_, seats) => seats.iter().all(|seat| seat.exists()),
            Event::Seated(seat) => seat.is_none_or(Seat::exists),
            Event::Renamed(name) => is_name(name),
            Event::AircraftTypes(types) => welcome::are_valid_types(types),
            Event::TeamScores(_)
            | Event::Standing(_)
            | Event::TimeOfDay(_)
            | Event::Weather(_)
            | Event::Spectators(_) => true,
        }
    }
}
