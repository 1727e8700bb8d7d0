//! The wire form of the server's events, which travel on the reliable stream.
//!
//! Each type here is the twin of a type in `tallyho-sim`, which documents the fields. See
//! [`crate::wire_form`] for how twins work. Any change to one needs a new [`crate::VERSION`].

mod chat;
mod combat;
mod round;
mod terms;

use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::events::{Ballot, Chat, Event, Kill, Mark, ObjectEnd, Radio, Standing, Welcome};
use tallyho_sim::ids::{Seat, Target, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::round::{Outcome, PilotInfo, Round, Score, Wave};
use tallyho_sim::terms::Objective;
use tallyho_sim::tick::Tick;
use tallyho_sim::units::Unit;
use tallyho_sim::weather::Forecast;
use tallyho_sim::world::{LandmarkKind, TimeOfDay};

use crate::codec::Message;
use crate::wire_form::{WireForm, impl_wire_form};

impl Message for Event {
    /// Enough for a welcome with every seat taken and the most aircraft types.
    const MAX_BYTES: usize = 512 * 1024;

    fn is_valid(&self) -> bool {
        Event::is_valid(self)
    }
}

impl_wire_form!(Event => WireEvent, Welcome => WireWelcome);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event")]
enum WireEvent {
    Welcome(#[serde(with = "WireForm")] Box<Welcome>),
    Joined(#[serde(with = "WireForm")] PilotInfo),
    Left(Seat),
    ChangedTeam(Seat, Option<Team>),
    Hit { shooter: Option<Seat>, fired: Option<Tick>, victim: Target },
    Kill(#[serde(with = "WireForm")] Kill),
    ObjectEnded(#[serde(with = "WireForm")] ObjectEnd),
    Points { seat: Seat, points: u32, combo: u8 },
    Wave(#[serde(with = "WireForm")] Wave),
    Objectives(#[serde(with = "WireForm")] Vec<Objective>),
    Scored(Seat, #[serde(with = "WireForm")] Score),
    TeamScores([u32; 2]),
    RoundEnded(#[serde(with = "WireForm")] Outcome),
    RoundStarted(#[serde(with = "WireForm")] Box<Round>),
    TimeOfDay(TimeOfDay),
    Chat(#[serde(with = "WireForm")] Chat),
    Ballot(#[serde(with = "WireForm")] Ballot),
    Pings(Vec<(Seat, u16)>),
    Seated(Option<Seat>),
    Spectators(u16),
    Weather(Forecast),
    Stunt { seat: Seat, landmark: LandmarkKind, pursued: bool },
    OutOfSight(Tick, Vec<Seat>),
    Units(Vec<Unit>),
    Objective(u8, #[serde(with = "WireForm")] Box<Objective>),
    Radio(Radio),
    Mark(Mark),
    Repainted(Seat, Insignia),
    Standing(Standing),
    Renamed(String),
    AircraftTypes(Vec<AircraftType>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Welcome")]
struct WireWelcome {
    server_name: String,
    seat: Option<Seat>,
    tick: Tick,
    aircraft: Vec<AircraftType>,
    #[serde(with = "WireForm")]
    round: Round,
    #[serde(with = "WireForm")]
    outcome: Option<Outcome>,
    #[serde(with = "WireForm")]
    pilots: Vec<PilotInfo>,
    team_scores: [u32; 2],
    #[serde(with = "WireForm")]
    wave: Option<Wave>,
    #[serde(with = "WireForm")]
    objectives: Vec<Objective>,
}
