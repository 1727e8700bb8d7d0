//! Each pilot's totals and the time of each kill, worked out from a replay's events alone.

use std::collections::BTreeMap;

use serde::Serialize;
use tallyho_sim::events::{Cause, Event, Kill};
use tallyho_sim::ids::Seat;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::{PilotInfo, Score};

/// Pilots and kills beyond these limits are left out, so that no file can exhaust the memory.
const MAX_PILOTS: usize = 20_000;
const MAX_KILLS: usize = 200_000;

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// In order of appearance. A pilot who left and came back under the same name is listed once.
    pub pilots: Vec<Totals>,
    pub kills: Vec<KillMark>,
}

/// The field names are keys in the JSON of `tallyho-server replay info`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Totals {
    pub name: String,
    pub bot: bool,
    pub kills: u32,
    pub deaths: u32,
}

/// A kill's place on the replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KillMark {
    /// Since the recording began.
    pub ticks: i32,
    pub victim: Seat,
    pub killer: Option<Seat>,
    pub cause: Cause,
}

#[derive(Default)]
pub(crate) struct SummaryBuilder {
    summary: Summary,
    roster: Roster,
    /// Each pilot's index in the summary.
    index_by_name: BTreeMap<String, usize>,
}

impl SummaryBuilder {
    /// `ticks` is the event's time since the recording began.
    pub fn add(&mut self, event: Event, ticks: i32) {
        match &event {
            Event::Joined(pilot) => self.add_pilot(pilot),
            Event::Scored(seat, score) => self.add_score(*seat, score),
            Event::Kill(kill) => self.add_kill(kill, ticks),
            _ => {}
        }
        self.roster.apply(event);
    }

    pub fn finish(self) -> Summary {
        self.summary
    }

    fn add_pilot(&mut self, PilotInfo { name, bot, score, .. }: &PilotInfo) {
        let pilots = &mut self.summary.pilots;
        if self.index_by_name.contains_key(name) || pilots.len() >= MAX_PILOTS {
            return;
        }
        self.index_by_name.insert(name.clone(), pilots.len());
        pilots.push(Totals {
            name: name.clone(),
            bot: *bot,
            kills: score.kills,
            deaths: score.deaths,
        });
    }

    /// Adds what the score has gained since the pilot's last, so that totals carry over a rejoin.
    fn add_score(&mut self, seat: Seat, score: &Score) {
        let Some(PilotInfo { name, score: before, .. }) = self.roster.pilot(seat) else { return };
        let Some(&index) = self.index_by_name.get(name) else { return };
        let Totals { kills, deaths, .. } = &mut self.summary.pilots[index];
        *kills = kills.saturating_add(score.kills.saturating_sub(before.kills));
        *deaths = deaths.saturating_add(score.deaths.saturating_sub(before.deaths));
    }

    fn add_kill(&mut self, &Kill { victim, killer, cause, .. }: &Kill, ticks: i32) {
        if self.summary.kills.len() < MAX_KILLS {
            self.summary.kills.push(KillMark { ticks, victim: victim.seat, killer, cause });
        }
    }
}
