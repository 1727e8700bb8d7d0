//! Who is in the match and how it stands, as the stream has told it.

use std::collections::BTreeMap;

use tallyho_shared::ids::{Seat, Team};
use tallyho_shared::protocol::{Event, Outcome, PilotInfo, Score, Wave};

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub server_name: String,
    pub team_scores: [u32; 2],
    /// Set while a round's result is shown.
    pub outcome: Option<Outcome>,
    pub wave: Option<Wave>,
    pilots: BTreeMap<Seat, PilotInfo>,
}

impl Roster {
    pub fn new(
        server_name: String,
        pilots: Vec<PilotInfo>,
        team_scores: [u32; 2],
        outcome: Option<Outcome>,
        wave: Option<Wave>,
    ) -> Roster {
        let pilots = pilots.into_iter().map(|pilot| (pilot.seat, pilot)).collect();
        Roster { server_name, team_scores, outcome, wave, pilots }
    }

    pub fn pilot(&self, seat: Seat) -> Option<&PilotInfo> {
        self.pilots.get(&seat)
    }

    /// In order of seat.
    pub fn pilots(&self) -> impl ExactSizeIterator<Item = &PilotInfo> {
        self.pilots.values()
    }

    pub fn team(&self, seat: Seat) -> Option<Team> {
        self.pilot(seat)?.team
    }

    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::Joined(pilot) => drop(self.pilots.insert(pilot.seat, pilot)),
            Event::Left(seat) => drop(self.pilots.remove(&seat)),
            Event::Scored(seat, score) => {
                self.pilots.entry(seat).and_modify(|pilot| pilot.score = score);
            }
            Event::Moved(seat, team) => {
                self.pilots.entry(seat).and_modify(|pilot| pilot.team = Some(team));
            }
            Event::Wave(wave) => self.wave = Some(wave),
            Event::TeamScores(scores) => self.team_scores = scores,
            Event::RoundEnded(outcome) => self.outcome = Some(outcome),
            Event::RoundStarted(_) => {
                (self.outcome, self.wave, self.team_scores) = (None, None, [0; 2]);
                self.pilots.values_mut().for_each(|pilot| pilot.score = Score::default());
            }
            Event::Welcome(_)
            | Event::Hit { .. }
            | Event::Kill(_)
            | Event::Ended(_)
            | Event::Points { .. } => {}
        }
    }
}
