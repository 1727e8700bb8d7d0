//! Who is in the match and how it stands, kept up to date by applying the server's events.

use std::collections::BTreeMap;

use crate::events::{Ballot, Event, Standing, Welcome};
use crate::ids::{Seat, Team};
use crate::round::{Outcome, PilotInfo, Score, Wave};
use crate::terms::Objective;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub server_name: String,
    pub team_scores: [u32; 2],
    /// Set while a round's result is shown.
    pub outcome: Option<Outcome>,
    /// The vote on the next round, while a result is shown.
    pub ballot: Option<Ballot>,
    pub wave: Option<Wave>,
    pub objectives: Vec<Objective>,
    pub spectators: u16,
    pub standing: Standing,
    /// In order of seat.
    pilots: Vec<PilotInfo>,
    pings_ms: BTreeMap<Seat, u16>,
}

impl Roster {
    /// A roster with no pilots and no score.
    pub fn named(server_name: &str) -> Roster {
        Roster { server_name: server_name.to_owned(), ..Roster::default() }
    }

    pub fn of(welcome: &Welcome) -> Roster {
        let mut roster = Roster {
            team_scores: welcome.team_scores,
            outcome: welcome.outcome.clone(),
            wave: welcome.wave.clone(),
            objectives: welcome.objectives.clone(),
            ..Roster::named(&welcome.server_name)
        };
        welcome.pilots.iter().for_each(|pilot| roster.seat(pilot.clone()));
        roster
    }

    /// The events that rebuild the pilots, scores, wave, objectives and result in an empty roster.
    pub fn recap(&self) -> impl Iterator<Item = Event> {
        let pilots = self.pilots().cloned().map(Event::Joined);
        let rest = [
            Some(Event::TeamScores(self.team_scores)),
            self.wave.clone().map(Event::Wave),
            Some(Event::Objectives(self.objectives.clone())),
            self.outcome.clone().map(Event::RoundEnded),
        ];
        pilots.chain(rest.into_iter().flatten())
    }

    pub fn pilot(&self, seat: Seat) -> Option<&PilotInfo> {
        Some(&self.pilots[self.index_of(seat).ok()?])
    }

    /// Or else where a pilot in that seat belongs. Seats are given out from the lowest, so most pilots
    /// are found at the first try.
    fn index_of(&self, seat: Seat) -> Result<usize, usize> {
        match self.pilots.get(seat.index()) {
            Some(pilot) if pilot.seat == seat => Ok(seat.index()),
            _ => self.pilots.binary_search_by_key(&seat, |pilot| pilot.seat),
        }
    }

    fn seat(&mut self, pilot: PilotInfo) {
        match self.index_of(pilot.seat) {
            Ok(index) => self.pilots[index] = pilot,
            Err(index) => self.pilots.insert(index, pilot),
        }
    }

    fn change_pilot(&mut self, seat: Seat, change: impl FnOnce(&mut PilotInfo)) {
        if let Ok(index) = self.index_of(seat) {
            change(&mut self.pilots[index]);
        }
    }

    /// In order of seat.
    pub fn pilots(&self) -> impl ExactSizeIterator<Item = &PilotInfo> {
        self.pilots.iter()
    }

    pub fn team(&self, seat: Seat) -> Option<Team> {
        self.pilot(seat)?.team
    }

    /// A person's round-trip time to the server. A newcomer has none for up to a second.
    pub fn ping_ms(&self, seat: Seat) -> Option<u16> {
        self.pings_ms.get(&seat).copied()
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Joined(pilot) => self.seat(pilot),
            Event::Left(seat) => {
                self.pilots.retain(|pilot| pilot.seat != seat);
                self.pings_ms.remove(&seat);
            }
            Event::Pings(pings) => self.pings_ms.extend(pings),
            Event::Ballot(ballot) => self.ballot = Some(ballot),
            Event::Scored(seat, score) => {
                self.change_pilot(seat, |pilot| pilot.score = score);
            }
            Event::ChangedTeam(seat, team) => {
                self.change_pilot(seat, |pilot| pilot.team = team);
            }
            Event::Wave(wave) => self.wave = Some(wave),
            Event::Objectives(objectives) => self.objectives = objectives,
            Event::Objective(index, objective) => {
                if let Some(old) = self.objectives.get_mut(usize::from(index)) {
                    *old = *objective;
                }
            }
            Event::Repainted(seat, insignia) => {
                self.change_pilot(seat, |pilot| pilot.insignia = insignia);
            }
            Event::TeamScores(scores) => self.team_scores = scores,
            Event::RoundEnded(outcome) => self.outcome = Some(outcome),
            Event::RoundStarted(_) => self.start_round(),
            Event::Spectators(count) => self.spectators = count,
            Event::Standing(standing) => self.standing = standing,
            Event::Renamed(name) => self.server_name = name,
            Event::Welcome(_)
            | Event::AircraftTypes(_)
            | Event::Seated(_)
            | Event::Hit { .. }
            | Event::Kill(_)
            | Event::ObjectEnded(_)
            | Event::TimeOfDay(_)
            | Event::Weather(_)
            | Event::Units(_)
            | Event::OutOfSight(..)
            | Event::Stunt { .. }
            | Event::Chat(_)
            | Event::Radio(_)
            | Event::Mark(_)
            | Event::Points { .. } => {}
        }
    }

    fn start_round(&mut self) {
        self.outcome = None;
        self.ballot = None;
        self.wave = None;
        self.team_scores = [0; 2];
        self.objectives.clear();
        for pilot in &mut self.pilots {
            pilot.score = Score::default();
        }
    }
}
