//! A reel's events, as JSON. Pilots are given by seat, and a score is kills, assists, deaths and
//! points.

use serde::{Deserialize, Serialize};
use tallyho_sim::events::{Cause, Chat, Event, Fate, Kill, ObjectEnd, Speaker};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::round::{Outcome, PilotInfo, Score, Wave, Winner};
use tallyho_sim::terms::{Objective, Progress};
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::Tick;
use tallyho_sim::world::TimeOfDay;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Story {
    /// What brings an empty match to where it stood before the reel, so that a seek reads no other.
    pub recap: Vec<Entry>,
    /// Each with its ticks since the recording began.
    pub events: Vec<(u32, Entry)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Joined { seat: u16, name: String, bot: bool, team: Option<Team>, score: [u32; 4] },
    Left(u16),
    Moved(u16, Option<Team>),
    Scored(u16, [u32; 4]),
    TeamScores([u32; 2]),
    Kill { seat: u16, life: u8, by: Option<u16>, cause: Doom, at: [f64; 3], velocity: [f32; 3] },
    Ended { number: u16, kind: Kind, team: Option<Team>, at: [f64; 3], fate: Exit },
    Wave(u32, Option<String>),
    Objectives(Vec<StoredObjective>),
    Result { winner: Victor, next_round_tick: u32 },
    TimeOfDay(TimeOfDay),
    Chat(Voice, String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Doom {
    Guns,
    Blast(Kind),
    /// Only older files have these three, in place of `Blast`.
    Missile,
    Bomb,
    Flak,
    Land,
    Water,
    Collision(u16),
    Rammed(Kind),
    BailedOut,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Exit {
    Burst,
    Destroyed(Option<u16>),
    Taken(u16),
    Left,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Victor {
    Pilot(String),
    Team(Team),
    Draw,
    Fell { wave: u32, points: u32 },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Voice {
    Server,
    Pilot(u16),
    Spectator(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredObjective {
    text: String,
    at: Option<[f64; 3]>,
    progress: Option<(u32, String)>,
}

impl StoredObjective {
    fn of(objective: Objective) -> StoredObjective {
        StoredObjective {
            text: objective.text,
            at: objective.place.map(Into::into),
            progress: objective.progress.map(|progress| (progress.count, progress.caption)),
        }
    }

    fn objective(self) -> Objective {
        Objective {
            text: self.text,
            place: self.at.map(Into::into),
            progress: self.progress.map(|(count, caption)| Progress { count, caption }),
        }
    }
}

impl Entry {
    /// `None` for what only a live pilot needs, and for what a team said among itself.
    pub fn of(event: Event) -> Option<Entry> {
        let counts = |Score { kills, assists, deaths, points }| [kills, assists, deaths, points];
        let place = |at: glam::DVec3| ((at * 100.0).round() / 100.0).into();
        Some(match event {
            Event::Joined(PilotInfo { seat, name, bot, team, score }) => {
                Entry::Joined { seat: seat.0, name, bot, team, score: counts(score) }
            }
            Event::Left(seat) => Entry::Left(seat.0),
            Event::Moved(seat, team) => Entry::Moved(seat.0, team),
            Event::Scored(seat, score) => Entry::Scored(seat.0, counts(score)),
            Event::TeamScores(scores) => Entry::TeamScores(scores),
            Event::Kill(Kill { victim, killer, cause, position, velocity, .. }) => Entry::Kill {
                seat: victim.seat.0,
                life: victim.life,
                by: killer.map(|seat| seat.0),
                cause: match cause {
                    Cause::Guns => Doom::Guns,
                    Cause::Blast(kind) => Doom::Blast(kind),
                    Cause::Crash(Surface::Land) => Doom::Land,
                    Cause::Crash(Surface::Water) => Doom::Water,
                    Cause::Collision(other) => Doom::Collision(other.0),
                    Cause::Rammed(kind) => Doom::Rammed(kind),
                    Cause::BailedOut => Doom::BailedOut,
                },
                at: place(position),
                velocity: velocity.trunc().into(),
            },
            Event::Ended(ObjectEnd { id, kind, team, position, fate }) => {
                let fate = match fate {
                    Fate::Burst => Exit::Burst,
                    Fate::Destroyed { by } => Exit::Destroyed(by.map(|seat| seat.0)),
                    Fate::Taken { by } => Exit::Taken(by.0),
                    Fate::Left => Exit::Left,
                };
                Entry::Ended { number: id.0, kind, team, at: place(position), fate }
            }
            Event::Wave(Wave { number, squadron }) => Entry::Wave(number, squadron),
            Event::Objectives(objectives) => {
                Entry::Objectives(objectives.into_iter().map(StoredObjective::of).collect())
            }
            Event::RoundEnded(Outcome { winner, next_round }) => Entry::Result {
                winner: match winner {
                    Winner::Pilot(name) => Victor::Pilot(name),
                    Winner::Team(team) => Victor::Team(team),
                    Winner::Draw => Victor::Draw,
                    Winner::Fell { wave, points } => Victor::Fell { wave, points },
                },
                next_round_tick: next_round.0,
            },
            Event::TimeOfDay(time) => Entry::TimeOfDay(time),
            Event::Chat(Chat { from, text, team_only: false }) => {
                let voice = match from {
                    Speaker::Server => Voice::Server,
                    Speaker::Pilot(seat) => Voice::Pilot(seat.0),
                    Speaker::Spectator(name) => Voice::Spectator(name),
                };
                Entry::Chat(voice, text)
            }
            Event::Welcome(_)
            | Event::Seated(_)
            | Event::Spectators(_)
            | Event::Hit { .. }
            | Event::Points { .. }
            | Event::RoundStarted(_)
            | Event::Chat(_)
            | Event::Ballot(_)
            | Event::Pings(_) => return None,
        })
    }

    /// `None` if a server could not have told it.
    pub fn event(self, tick: Tick) -> Option<Event> {
        let score =
            |[kills, assists, deaths, points]: [u32; 4]| Score { kills, assists, deaths, points };
        let event = match self {
            Entry::Joined { seat, name, bot, team, score: counts } => {
                Event::Joined(PilotInfo { seat: Seat(seat), name, bot, team, score: score(counts) })
            }
            Entry::Left(seat) => Event::Left(Seat(seat)),
            Entry::Moved(seat, team) => Event::Moved(Seat(seat), team),
            Entry::Scored(seat, counts) => Event::Scored(Seat(seat), score(counts)),
            Entry::TeamScores(scores) => Event::TeamScores(scores),
            Entry::Kill { seat, life, by, cause, at, velocity } => Event::Kill(Kill {
                tick,
                victim: AircraftId { seat: Seat(seat), life },
                killer: by.map(Seat),
                cause: match cause {
                    Doom::Guns => Cause::Guns,
                    Doom::Missile => Cause::Blast(Kind::Missile),
                    Doom::Bomb => Cause::Blast(Kind::Bomb),
                    Doom::Flak => Cause::Blast(Kind::Shell),
                    Doom::Blast(kind) => Cause::Blast(kind),
                    Doom::Land => Cause::Crash(Surface::Land),
                    Doom::Water => Cause::Crash(Surface::Water),
                    Doom::Collision(other) => Cause::Collision(Seat(other)),
                    Doom::Rammed(kind) => Cause::Rammed(kind),
                    Doom::BailedOut => Cause::BailedOut,
                },
                position: at.into(),
                velocity: velocity.into(),
            }),
            Entry::Ended { number, kind, team, at, fate } => {
                let fate = match fate {
                    Exit::Burst => Fate::Burst,
                    Exit::Destroyed(by) => Fate::Destroyed { by: by.map(Seat) },
                    Exit::Taken(by) => Fate::Taken { by: Seat(by) },
                    Exit::Left => Fate::Left,
                };
                Event::Ended(ObjectEnd {
                    id: ObjectId(number),
                    kind,
                    team,
                    position: at.into(),
                    fate,
                })
            }
            Entry::Wave(number, squadron) => Event::Wave(Wave { number, squadron }),
            Entry::Objectives(stored) => {
                Event::Objectives(stored.into_iter().map(StoredObjective::objective).collect())
            }
            Entry::Result { winner, next_round_tick } => Event::RoundEnded(Outcome {
                winner: match winner {
                    Victor::Pilot(name) => Winner::Pilot(name),
                    Victor::Team(team) => Winner::Team(team),
                    Victor::Draw => Winner::Draw,
                    Victor::Fell { wave, points } => Winner::Fell { wave, points },
                },
                next_round: Tick(next_round_tick),
            }),
            Entry::TimeOfDay(time) => Event::TimeOfDay(time),
            Entry::Chat(voice, text) => {
                let from = match voice {
                    Voice::Server => Speaker::Server,
                    Voice::Pilot(seat) => Speaker::Pilot(Seat(seat)),
                    Voice::Spectator(name) => Speaker::Spectator(name),
                };
                Event::Chat(Chat { from, text, team_only: false })
            }
        };
        event.is_valid().then_some(event)
    }
}
