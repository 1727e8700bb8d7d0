//! The wire forms of a round, its pilots, their scores and its outcome.

use serde::{Deserialize, Serialize};
use tallyho_sim::airspace::Arena;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::round::{Award, Debriefing, Outcome, PilotInfo, Round, Score, Wave, Winner};
use tallyho_sim::terms::Terms;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::Tick;
use tallyho_sim::units::Unit;
use tallyho_sim::weather::Forecast;
use tallyho_sim::world::TimeOfDay;

use crate::wire_form::{WireForm, impl_wire_form};

impl_wire_form! {
    Round => WireRound,
    Arena => WireArena,
    PilotInfo => WirePilotInfo,
    Score => WireScore,
    Wave => WireWave,
    Outcome => WireOutcome,
    Winner => WireWinner,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Round")]
struct WireRound {
    number: u32,
    #[serde(with = "WireForm")]
    terms: Terms,
    landscape: Landscape,
    time_of_day: TimeOfDay,
    weather: Forecast,
    #[serde(with = "WireForm")]
    arena: Arena,
    ends: Option<Tick>,
    score_limit: Option<u32>,
    friendly_fire: bool,
    units: Vec<Unit>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Arena")]
struct WireArena {
    radius_m: f64,
    ceiling_m: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PilotInfo")]
struct WirePilotInfo {
    seat: Seat,
    name: String,
    bot: bool,
    team: Option<Team>,
    #[serde(with = "WireForm")]
    score: Score,
    insignia: Insignia,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
struct WireScore {
    kills: u32,
    assists: u32,
    deaths: u32,
    points: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Wave")]
struct WireWave {
    number: u32,
    squadron: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
struct WireOutcome {
    #[serde(with = "WireForm")]
    winner: Winner,
    awards: Vec<Award>,
    next_round: Tick,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Winner")]
enum WireWinner {
    Pilot(String),
    Team(Team),
    Draw,
    Defeat { wave: u32, points: u32 },
    Mission(Debriefing),
}
