//! Who flew in a replay and who fell when, from its events alone.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use serde::Serialize;
use tallyho_sim::events::{Cause, Event, Kill};
use tallyho_sim::ids::Seat;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::PilotInfo;

use crate::{Replay, ReplayError};

/// Any beyond these are left out, so that no file can fill the memory.
const MAX_PILOTS: usize = 20_000;
const MAX_KILLS: usize = 200_000;

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// In order of appearance. One who left and came back under the same name is listed once.
    pub pilots: Vec<Totals>,
    pub kills: Vec<KillMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Totals {
    pub name: String,
    pub bot: bool,
    pub kills: u32,
    pub deaths: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KillMark {
    /// Since the recording began.
    pub ticks: i32,
    pub victim: Seat,
    pub killer: Option<Seat>,
    pub cause: Cause,
}

impl<R: Read + Seek> Replay<R> {
    /// As far as the events can be read. Playing the file tells of any damage.
    pub fn summary(&mut self) -> Result<Summary, ReplayError> {
        let mut counters = Counters::default();
        for reel in 0..self.reel_count() {
            let (recap, events) = match self.story(reel) {
                Err(ReplayError::Damaged(_)) => break,
                told => told?,
            };
            recap.into_iter().filter(|_| reel == 0).for_each(|event| counters.count(event, 0));
            for (tick, event) in events {
                counters.count(event, tick - self.header().first_tick);
            }
        }
        Ok(counters.summary)
    }
}

#[derive(Default)]
struct Counters {
    summary: Summary,
    roster: Roster,
    places: BTreeMap<String, usize>,
}

impl Counters {
    fn count(&mut self, event: Event, ticks: i32) {
        let Summary { pilots, kills } = &mut self.summary;
        match &event {
            Event::Joined(PilotInfo { name, bot, score, .. })
                if !self.places.contains_key(name) && pilots.len() < MAX_PILOTS =>
            {
                self.places.insert(name.clone(), pilots.len());
                let (name, bot) = (name.clone(), *bot);
                pilots.push(Totals { name, bot, kills: score.kills, deaths: score.deaths });
            }
            Event::Scored(seat, score) => {
                if let Some(PilotInfo { name, score: before, .. }) = self.roster.pilot(*seat)
                    && let Some(&place) = self.places.get(name)
                {
                    let Totals { kills, deaths, .. } = &mut pilots[place];
                    *kills = kills.saturating_add(score.kills.saturating_sub(before.kills));
                    *deaths = deaths.saturating_add(score.deaths.saturating_sub(before.deaths));
                }
            }
            &Event::Kill(Kill { victim, killer, cause, .. }) if kills.len() < MAX_KILLS => {
                kills.push(KillMark { ticks, victim: victim.seat, killer, cause });
            }
            _ => {}
        }
        self.roster.apply(event);
    }
}
