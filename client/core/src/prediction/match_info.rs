//! The facts about a match that come on the reliable stream and are never predicted: the pilot's
//! seat, the round and the roster.

use std::sync::Arc;

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::ids::Seat;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;

use crate::level_cache::LevelCache;
use crate::view::Level;

pub(super) struct MatchInfo {
    seat: Seat,
    levels: Arc<LevelCache>,
    level: Arc<Level>,
    roster: Arc<Roster>,
    /// The types of the next round, if the host has changed them.
    next_aircraft: Option<Vec<AircraftType>>,
}

impl MatchInfo {
    pub fn new(welcome: Welcome, levels: Arc<LevelCache>) -> MatchInfo {
        MatchInfo {
            seat: welcome.seat.unwrap_or(Seat::NOBODY),
            roster: Arc::new(Roster::of(&welcome)),
            level: levels.get_or_build(welcome.round, &welcome.aircraft),
            levels,
            next_aircraft: None,
        }
    }

    pub fn apply_event(&mut self, event: Event) {
        match &event {
            Event::Seated(seat) => self.seat = seat.unwrap_or(Seat::NOBODY),
            // Whatever holds the index of a type relies on their number never falling.
            Event::AircraftTypes(types) if types.len() >= self.level.aircraft.len() => {
                self.next_aircraft = Some(types.clone());
            }
            Event::RoundStarted(round) => {
                let aircraft = self.next_aircraft.take();
                let aircraft = aircraft.as_ref().unwrap_or(&self.level.aircraft);
                self.level = self.levels.get_or_build(Round::clone(round), aircraft);
            }
            &Event::TimeOfDay(time_of_day) => {
                self.set_round(Round { time_of_day, ..self.level.round.clone() });
            }
            &Event::Weather(weather) => {
                self.set_round(Round { weather, ..self.level.round.clone() })
            }
            Event::Units(units) => {
                self.set_round(Round { units: units.clone(), ..self.level.round.clone() });
            }
            // These are frequent and leave the roster as it is. Views share the roster, so
            // `make_mut` would copy it for nothing.
            Event::Hit { .. } | Event::Kill(_) | Event::ObjectEnded(_) => return,
            _ => {}
        }
        Arc::make_mut(&mut self.roster).apply(event);
    }

    fn set_round(&mut self, round: Round) {
        self.level = self.levels.get_or_build(round, &self.level.aircraft);
    }

    /// The pilot's seat, or [`Seat::NOBODY`] for a spectator.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The pilot's seat, or `None` for a spectator.
    pub fn me(&self) -> Option<Seat> {
        (self.seat != Seat::NOBODY).then_some(self.seat)
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn roster(&self) -> &Arc<Roster> {
        &self.roster
    }
}
