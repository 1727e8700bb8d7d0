//! Who is in the match and how it stands, as the stream has told it.

use std::collections::BTreeMap;

use tallyho_shared::ids::{Seat, Team};
use tallyho_shared::protocol::{Ballot, Event, Outcome, PilotInfo, Score, Wave};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub server_name: String,
    pub team_scores: [u32; 2],
    /// Set while a round's result is shown.
    pub outcome: Option<Outcome>,
    /// The vote on the next round, while a result is shown.
    pub ballot: Option<Ballot>,
    pub wave: Option<Wave>,
    pilots: BTreeMap<Seat, PilotInfo>,
    pings_ms: BTreeMap<Seat, u16>,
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
        let pings_ms = BTreeMap::new();
        Roster { server_name, team_scores, outcome, ballot: None, wave, pilots, pings_ms }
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

    /// A person's round trip to the server. A newcomer has none for up to a second.
    pub fn ping_ms(&self, seat: Seat) -> Option<u16> {
        self.pings_ms.get(&seat).copied()
    }

    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::Joined(pilot) => drop(self.pilots.insert(pilot.seat, pilot)),
            Event::Left(seat) => {
                self.pilots.remove(&seat);
                self.pings_ms.remove(&seat);
            }
            Event::Pings(pings) => self.pings_ms.extend(pings),
            Event::Ballot(ballot) => self.ballot = Some(ballot),
            Event::Scored(seat, score) => {
                self.pilots.entry(seat).and_modify(|pilot| pilot.score = score);
            }
            Event::Moved(seat, team) => {
                self.pilots.entry(seat).and_modify(|pilot| pilot.team = team);
            }
            Event::Wave(wave) => self.wave = Some(wave),
            Event::TeamScores(scores) => self.team_scores = scores,
            Event::RoundEnded(outcome) => self.outcome = Some(outcome),
            Event::RoundStarted(_) => {
                (self.outcome, self.ballot) = (None, None);
                (self.wave, self.team_scores) = (None, [0; 2]);
                self.pilots.values_mut().for_each(|pilot| pilot.score = Score::default());
            }
            Event::Welcome(_)
            | Event::Hit { .. }
            | Event::Kill(_)
            | Event::Ended(_)
            | Event::TimeOfDay(_)
            | Event::Chat(_)
            | Event::Points { .. } => {}
        }
    }
}
