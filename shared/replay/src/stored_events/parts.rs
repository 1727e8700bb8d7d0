//! The stored forms of the types inside events, each with its conversions. A `u16` is a seat.

use serde::{Deserialize, Serialize};
use tallyho_sim::events::{Cause, Fate, Speaker};
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::round::{Score, Winner};
use tallyho_sim::terrain::Surface;

use crate::stored_missions::StoredDebriefing;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredScore([u32; 4]);

impl From<Score> for StoredScore {
    fn from(Score { kills, assists, deaths, points }: Score) -> StoredScore {
        StoredScore([kills, assists, deaths, points])
    }
}

impl From<StoredScore> for Score {
    fn from(StoredScore([kills, assists, deaths, points]): StoredScore) -> Score {
        Score { kills, assists, deaths, points }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredCause {
    Guns,
    Blast(Kind),
    Land,
    Water,
    Landmark,
    Collision(u16),
    Rammed(Kind),
    BailedOut,
    // Older files have these three in place of `Blast`. They are never written.
    Missile,
    Bomb,
    Flak,
}

impl From<Cause> for StoredCause {
    fn from(cause: Cause) -> StoredCause {
        match cause {
            Cause::Guns => StoredCause::Guns,
            Cause::Blast(kind) => StoredCause::Blast(kind),
            Cause::Crash(Surface::Land) => StoredCause::Land,
            Cause::Crash(Surface::Water) => StoredCause::Water,
            Cause::Crash(Surface::Landmark) => StoredCause::Landmark,
            Cause::Collision(other) => StoredCause::Collision(other.0),
            Cause::Rammed(kind) => StoredCause::Rammed(kind),
            Cause::BailedOut => StoredCause::BailedOut,
        }
    }
}

impl From<StoredCause> for Cause {
    fn from(stored: StoredCause) -> Cause {
        match stored {
            StoredCause::Guns => Cause::Guns,
            StoredCause::Blast(kind) => Cause::Blast(kind),
            StoredCause::Land => Cause::Crash(Surface::Land),
            StoredCause::Water => Cause::Crash(Surface::Water),
            StoredCause::Landmark => Cause::Crash(Surface::Landmark),
            StoredCause::Collision(other) => Cause::Collision(Seat(other)),
            StoredCause::Rammed(kind) => Cause::Rammed(kind),
            StoredCause::BailedOut => Cause::BailedOut,
            StoredCause::Missile => Cause::Blast(Kind::Missile),
            StoredCause::Bomb => Cause::Blast(Kind::Bomb),
            StoredCause::Flak => Cause::Blast(Kind::Shell),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredFate {
    Burst,
    Destroyed(Option<u16>),
    Taken(u16),
    Left,
}

impl From<Fate> for StoredFate {
    fn from(fate: Fate) -> StoredFate {
        match fate {
            Fate::Burst => StoredFate::Burst,
            Fate::Destroyed { by } => StoredFate::Destroyed(by.map(|seat| seat.0)),
            Fate::Taken { by } => StoredFate::Taken(by.0),
            Fate::Left => StoredFate::Left,
        }
    }
}

impl From<StoredFate> for Fate {
    fn from(stored: StoredFate) -> Fate {
        match stored {
            StoredFate::Burst => Fate::Burst,
            StoredFate::Destroyed(by) => Fate::Destroyed { by: by.map(Seat) },
            StoredFate::Taken(by) => Fate::Taken { by: Seat(by) },
            StoredFate::Left => Fate::Left,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredWinner {
    Pilot(String),
    Team(Team),
    Draw,
    #[serde(rename = "fell")]
    Defeat {
        wave: u32,
        points: u32,
    },
    Mission(StoredDebriefing),
}

impl From<Winner> for StoredWinner {
    fn from(winner: Winner) -> StoredWinner {
        match winner {
            Winner::Pilot(name) => StoredWinner::Pilot(name),
            Winner::Team(team) => StoredWinner::Team(team),
            Winner::Draw => StoredWinner::Draw,
            Winner::Defeat { wave, points } => StoredWinner::Defeat { wave, points },
            Winner::Mission(debriefing) => StoredWinner::Mission(debriefing.into()),
        }
    }
}

impl From<StoredWinner> for Winner {
    fn from(stored: StoredWinner) -> Winner {
        match stored {
            StoredWinner::Pilot(name) => Winner::Pilot(name),
            StoredWinner::Team(team) => Winner::Team(team),
            StoredWinner::Draw => Winner::Draw,
            StoredWinner::Defeat { wave, points } => Winner::Defeat { wave, points },
            StoredWinner::Mission(debriefing) => Winner::Mission(debriefing.into()),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredSpeaker {
    Server,
    Pilot(u16),
    Spectator(String),
}

impl From<Speaker> for StoredSpeaker {
    fn from(speaker: Speaker) -> StoredSpeaker {
        match speaker {
            Speaker::Server => StoredSpeaker::Server,
            Speaker::Pilot(seat) => StoredSpeaker::Pilot(seat.0),
            Speaker::Spectator(name) => StoredSpeaker::Spectator(name),
        }
    }
}

impl From<StoredSpeaker> for Speaker {
    fn from(stored: StoredSpeaker) -> Speaker {
        match stored {
            StoredSpeaker::Server => Speaker::Server,
            StoredSpeaker::Pilot(seat) => Speaker::Pilot(Seat(seat)),
            StoredSpeaker::Spectator(name) => Speaker::Spectator(name),
        }
    }
}
