//! The wire forms of chat, and of the vote on the next round.

use serde::{Deserialize, Serialize};
use tallyho_sim::events::{Ballot, Chat, Choice, Speaker};
use tallyho_sim::ids::Seat;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;

use crate::wire_form::{WireForm, impl_wire_form};

impl_wire_form! {
    Chat => WireChat,
    Speaker => WireSpeaker,
    Ballot => WireBallot,
    Choice => WireChoice,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Chat")]
struct WireChat {
    #[serde(with = "WireForm")]
    from: Speaker,
    text: String,
    team_only: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Speaker")]
enum WireSpeaker {
    Server,
    Pilot(Seat),
    Spectator(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ballot")]
struct WireBallot {
    #[serde(with = "WireForm")]
    choices: Vec<Choice>,
    votes: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Choice")]
struct WireChoice {
    mode: String,
    title: String,
    world: String,
    time_of_day: TimeOfDay,
    weather: Weather,
}
