//! A chunk's events, as JSON. Field and variant names are stored keys, so they never change.

mod objective;
mod parts;

use glam::DVec3;
use objective::StoredObjective;
use parts::{StoredCause, StoredFate, StoredScore, StoredSpeaker, StoredWinner};
use serde::{Deserialize, Serialize};
use tallyho_sim::events::{Chat, Event, Kill, ObjectEnd, Radio};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Team};
use tallyho_sim::insignia::{Emblem, Insignia, Paint};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::round::{Award, Outcome, PilotInfo, Wave};
use tallyho_sim::tick::Tick;
use tallyho_sim::world::{LandmarkKind, TimeOfDay};

use crate::stored_forecast::StoredForecast;
use crate::stored_units::{self, StoredUnit};

/// The body of an events block.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredEvents {
    /// The events that bring an empty match to where it stood before the chunk, so that a seek need
    /// read no earlier chunk.
    recap: Vec<StoredEvent>,
    /// Each with its elapsed ticks.
    events: Vec<(u32, StoredEvent)>,
}

impl StoredEvents {
    pub fn new(recap: impl Iterator<Item = Event>) -> StoredEvents {
        StoredEvents { recap: recap.filter_map(StoredEvent::of).collect(), events: Vec::new() }
    }

    /// Does nothing if this kind of event is not recorded.
    pub fn add(&mut self, elapsed: u32, event: Event) {
        if let Some(stored) = StoredEvent::of(event) {
            self.events.push((elapsed, stored));
        }
    }

    /// Without the recap.
    pub fn count(&self) -> usize {
        self.events.len()
    }

    pub fn encode(&self) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(self)
    }
}

/// [`StoredEvents`], decoded and checked.
pub(crate) struct ChunkEvents {
    pub recap: Vec<Event>,
    pub events: Vec<(Tick, Event)>,
}

impl ChunkEvents {
    /// `None` if any event is damaged, or is later than `chunk_end` in elapsed ticks.
    pub fn decode(json: &[u8], first_tick: Tick, chunk_end: u32) -> Option<ChunkEvents> {
        let stored: StoredEvents = serde_json::from_slice(json).ok()?;
        let recap = stored.recap.into_iter().map(|event| event.into_event(first_tick));
        let events = stored.events.into_iter().map(|(elapsed, event)| {
            if elapsed > chunk_end {
                return None;
            }
            let tick = first_tick + elapsed as i32;
            Some((tick, event.into_event(tick)?))
        });
        Some(ChunkEvents {
            recap: recap.collect::<Option<_>>()?,
            events: events.collect::<Option<_>>()?,
        })
    }
}

/// A `u16` that stands for a pilot is their seat.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredEvent {
    Joined {
        seat: u16,
        name: String,
        bot: bool,
        team: Option<Team>,
        score: StoredScore,
        #[serde(skip_serializing_if = "Option::is_none")]
        livery: Option<Paint>,
        #[serde(skip_serializing_if = "Option::is_none")]
        emblem: Option<Emblem>,
    },
    Repainted(u16, Option<Paint>, Option<Emblem>),
    Left(u16),
    #[serde(rename = "moved")]
    ChangedTeam(u16, Option<Team>),
    Scored(u16, StoredScore),
    TeamScores([u32; 2]),
    Kill {
        seat: u16,
        life: u8,
        by: Option<u16>,
        cause: StoredCause,
        at: [f64; 3],
        velocity: [f32; 3],
    },
    #[serde(rename = "ended")]
    ObjectEnded {
        number: u16,
        kind: Kind,
        team: Option<Team>,
        at: [f64; 3],
        fate: StoredFate,
    },
    Wave(u32, Option<String>),
    Objectives(Vec<StoredObjective>),
    Objective(u8, StoredObjective),
    /// The speaker and the line.
    Radio(String, String),
    #[serde(rename = "result")]
    RoundEnded {
        winner: StoredWinner,
        next_round_tick: u32,
        /// Each with its title, pilot and figure.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        awards: Vec<[String; 3]>,
    },
    TimeOfDay(TimeOfDay),
    Weather(StoredForecast),
    Units(Vec<StoredUnit>),
    Stunt {
        seat: u16,
        landmark: LandmarkKind,
        pursued: bool,
    },
    Chat(StoredSpeaker, String),
}

impl StoredEvent {
    /// `None` for what only a live client needs, and for a team's private chat and marks.
    fn of(event: Event) -> Option<StoredEvent> {
        Some(match event {
            Event::Joined(PilotInfo { seat, name, bot, team, score, insignia }) => {
                let Insignia { livery, emblem } = insignia;
                StoredEvent::Joined {
                    seat: seat.0,
                    name,
                    bot,
                    team,
                    score: score.into(),
                    livery,
                    emblem,
                }
            }
            Event::Repainted(seat, Insignia { livery, emblem }) => {
                StoredEvent::Repainted(seat.0, livery, emblem)
            }
            Event::Objective(index, objective) => {
                StoredEvent::Objective(index, (*objective).into())
            }
            Event::Radio(Radio { speaker, text }) => StoredEvent::Radio(speaker, text),
            Event::Left(seat) => StoredEvent::Left(seat.0),
            Event::ChangedTeam(seat, team) => StoredEvent::ChangedTeam(seat.0, team),
            Event::Scored(seat, score) => StoredEvent::Scored(seat.0, score.into()),
            Event::TeamScores(scores) => StoredEvent::TeamScores(scores),
            Event::Kill(kill) => StoredEvent::Kill {
                seat: kill.victim.seat.0,
                life: kill.victim.life,
                by: kill.killer.map(|seat| seat.0),
                cause: kill.cause.into(),
                at: round_to_centimetres(kill.position),
                velocity: kill.velocity.trunc().into(),
            },
            Event::ObjectEnded(end) => StoredEvent::ObjectEnded {
                number: end.id.0,
                kind: end.kind,
                team: end.team,
                at: round_to_centimetres(end.position),
                fate: end.fate.into(),
            },
            Event::Wave(Wave { number, squadron }) => StoredEvent::Wave(number, squadron),
            Event::Objectives(objectives) => {
                StoredEvent::Objectives(objectives.into_iter().map(Into::into).collect())
            }
            Event::RoundEnded(Outcome { winner, awards, next_round }) => {
                let awards =
                    awards.into_iter().map(|one| [one.title, one.pilot, one.figure]).collect();
                StoredEvent::RoundEnded {
                    winner: winner.into(),
                    next_round_tick: next_round.0,
                    awards,
                }
            }
            Event::TimeOfDay(time) => StoredEvent::TimeOfDay(time),
            Event::Units(units) => StoredEvent::Units(stored_units::store(&units)),
            Event::Weather(forecast) => StoredEvent::Weather(forecast.into()),
            Event::Stunt { seat, landmark, pursued } => {
                StoredEvent::Stunt { seat: seat.0, landmark, pursued }
            }
            Event::Chat(Chat { from, text, team_only: false }) => {
                StoredEvent::Chat(from.into(), text)
            }
            Event::Chat(Chat { team_only: true, .. })
            | Event::Mark(_)
            | Event::Welcome(_)
            | Event::Seated(_)
            | Event::Spectators(_)
            | Event::OutOfSight(..)
            | Event::Hit { .. }
            | Event::Points { .. }
            | Event::RoundStarted(_)
            | Event::Ballot(_)
            | Event::Standing(_)
            | Event::Renamed(_)
            | Event::AircraftTypes(_)
            | Event::Pings(_) => return None,
        })
    }

    /// `None` if a value is out of range, by the same checks as for an event from a server.
    fn into_event(self, tick: Tick) -> Option<Event> {
        let event = match self {
            StoredEvent::Joined { seat, name, bot, team, score, livery, emblem } => {
                let insignia = Insignia { livery, emblem };
                Event::Joined(PilotInfo {
                    seat: Seat(seat),
                    name,
                    bot,
                    team,
                    score: score.into(),
                    insignia,
                })
            }
            StoredEvent::Repainted(seat, livery, emblem) => {
                Event::Repainted(Seat(seat), Insignia { livery, emblem })
            }
            StoredEvent::Objective(index, stored) => {
                Event::Objective(index, Box::new(stored.into()))
            }
            StoredEvent::Radio(speaker, text) => Event::Radio(Radio { speaker, text }),
            StoredEvent::Left(seat) => Event::Left(Seat(seat)),
            StoredEvent::ChangedTeam(seat, team) => Event::ChangedTeam(Seat(seat), team),
            StoredEvent::Scored(seat, score) => Event::Scored(Seat(seat), score.into()),
            StoredEvent::TeamScores(scores) => Event::TeamScores(scores),
            StoredEvent::Kill { seat, life, by, cause, at, velocity } => Event::Kill(Kill {
                tick,
                victim: AircraftId { seat: Seat(seat), life },
                killer: by.map(Seat),
                cause: cause.into(),
                position: at.into(),
                velocity: velocity.into(),
            }),
            StoredEvent::ObjectEnded { number, kind, team, at, fate } => {
                Event::ObjectEnded(ObjectEnd {
                    id: ObjectId(number),
                    kind,
                    team,
                    position: at.into(),
                    fate: fate.into(),
                })
            }
            StoredEvent::Wave(number, squadron) => Event::Wave(Wave { number, squadron }),
            StoredEvent::Objectives(objectives) => {
                Event::Objectives(objectives.into_iter().map(Into::into).collect())
            }
            StoredEvent::RoundEnded { winner, next_round_tick, awards } => {
                Event::RoundEnded(Outcome {
                    winner: winner.into(),
                    awards: awards
                        .into_iter()
                        .map(|[title, pilot, figure]| Award { title, pilot, figure })
                        .collect(),
                    next_round: Tick(next_round_tick),
                })
            }
            StoredEvent::TimeOfDay(time) => Event::TimeOfDay(time),
            StoredEvent::Units(units) => Event::Units(stored_units::restore(&units)),
            StoredEvent::Weather(forecast) => Event::Weather(forecast.into()),
            StoredEvent::Stunt { seat, landmark, pursued } => {
                Event::Stunt { seat: Seat(seat), landmark, pursued }
            }
            StoredEvent::Chat(speaker, text) => {
                Event::Chat(Chat { from: speaker.into(), text, team_only: false })
            }
        };
        event.is_valid().then_some(event)
    }
}

/// Keeps the JSON short.
fn round_to_centimetres(position: DVec3) -> [f64; 3] {
    ((position * 100.0).round() / 100.0).into()
}
