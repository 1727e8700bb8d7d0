//! What a server's host may want to know of, or to act on: chat, comings and goings, results, reports
//! and moderators' commands. The room only collects these, and its owner takes them away.

use std::collections::VecDeque;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use tallyho_sim::events::Role;
use tallyho_sim::ids::Team;
use tallyho_sim::round::Winner;
use tallyho_sim::tick::Tick;

use super::LinkId;
use super::ratings::Rating;
use crate::game::Game;

/// If nobody takes the entries, the oldest are dropped.
const MAX_ENTRIES: usize = 4096;
const RECENT_CHAT_LINES: usize = 20;
const MAX_RANKED_PILOTS: usize = 32;

#[derive(Clone, Debug)]
pub enum Entry {
    Chat(ChatLine),
    /// `is_first` if the server was empty.
    Joined {
        name: String,
        is_first: bool,
    },
    Left {
        name: String,
    },
    /// A line for the console, from someone whose role allows some of its commands.
    Command {
        from: LinkId,
        name: String,
        identity: [u8; 32],
        role: Role,
        line: String,
    },
    Report(Report),
    Round(RoundResult),
    /// New ratings, by identity.
    Rated(Vec<([u8; 32], Rating)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    /// `None` for the server.
    pub name: Option<String>,
    /// Set if only that team heard it.
    pub team: Option<Team>,
    /// As it was typed, before the word filter.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub by: String,
    pub about: String,
    pub identity: Option<[u8; 32]>,
    pub address: IpAddr,
    pub reason: String,
    pub chat: Vec<ChatLine>,
    pub round: u32,
    pub tick: Tick,
}

/// Its fields are stored, and are those of `GET /rounds`, so they never change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundResult {
    /// Counted from the server's start.
    pub round: u32,
    pub mode: String,
    pub world: String,
    pub seconds: u32,
    /// A pilot's name, or a team's.
    pub winner: Option<String>,
    /// The outcome in words.
    pub summary: String,
    pub team_scores: Option<[u32; 2]>,
    /// The best, in order.
    pub pilots: Vec<PilotResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PilotResult {
    pub name: String,
    pub bot: bool,
    pub team: Option<Team>,
    pub score: u32,
    pub kills: u32,
    pub deaths: u32,
}

impl RoundResult {
    /// `series` is a sentence about a league's series, if the round was part of one.
    pub(super) fn of(game: &Game, winner: &Winner, series: Option<&str>) -> RoundResult {
        let round = game.round();
        let team_scores = (game.teams().len() == 2).then(|| game.team_scores());
        let (winner, mut summary) = match winner {
            Winner::Pilot(name) => (Some(name.clone()), format!("{name} wins")),
            Winner::Team(team) => (Some(team.to_string()), format!("The {team} team wins")),
            Winner::Draw => (None, "A draw".to_owned()),
            Winner::Defeat { wave, points } => {
                (None, format!("Defeated in wave {wave}, with {points} points"))
            }
            Winner::Mission(end) if end.is_won() => {
                (Some(Team::Blue.to_string()), "The mission is won".to_owned())
            }
            Winner::Mission(_) => (None, "The mission is lost".to_owned()),
        };
        summary
            .extend(team_scores.map(|[blue, orange]| format!(" (blue {blue}, orange {orange})")));
        summary.extend(series.map(|series| format!(". {}", series.trim_end_matches('.'))));

        let mut ranked =
            Vec::from_iter(game.pilots().filter(|pilot| !pilot.raider).map(|pilot| &pilot.info));
        ranked.sort_by_key(|pilot| std::cmp::Reverse(pilot.score.rank()));
        let pilots = ranked.into_iter().take(MAX_RANKED_PILOTS).map(|pilot| PilotResult {
            name: pilot.name.clone(),
            bot: pilot.bot,
            team: pilot.team,
            score: pilot.score.counted(round.terms.scoring),
            kills: pilot.score.kills,
            deaths: pilot.score.deaths,
        });
        RoundResult {
            round: round.number,
            mode: game.rules().mode.to_string(),
            world: round.landscape.world.name.clone(),
            seconds: game.tick().seconds_since(game.round_start()) as u32,
            winner,
            summary,
            team_scores,
            pilots: pilots.collect(),
        }
    }
}

#[derive(Default)]
pub(super) struct Journal {
    entries: VecDeque<Entry>,
    recent_chat: VecDeque<ChatLine>,
}

impl Journal {
    pub fn add(&mut self, entry: Entry) {
        if let Entry::Chat(line) = &entry {
            push_bounded(&mut self.recent_chat, line.clone(), RECENT_CHAT_LINES);
        }
        push_bounded(&mut self.entries, entry, MAX_ENTRIES);
    }

    /// The oldest first.
    pub fn recent_chat(&self) -> Vec<ChatLine> {
        self.recent_chat.iter().cloned().collect()
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Entry> {
        self.entries.drain(..)
    }
}

/// Drops the oldest item if there would be more than `limit`.
pub fn push_bounded<T>(queue: &mut VecDeque<T>, item: T, limit: usize) {
    if queue.len() == limit {
        queue.pop_front();
    }
    queue.push_back(item);
}
