//! What an outside program is told has happened.

use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::{Cause, Fate, Kill};
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::roster::Roster;

use crate::sky::Id;

/// Pilots are given by name. A name is `None` if nobody is meant, or if they have since left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The pilot has hit something.
    #[non_exhaustive]
    HitGiven { target: Id },
    /// The pilot's aircraft has been hit.
    #[non_exhaustive]
    HitTaken { by: Option<String> },
    /// An aircraft is gone. `weapon` is "guns", or the kind of object that burst, and is `None` for a
    /// crash, a collision or a pilot who left.
    #[non_exhaustive]
    Kill { aircraft: Id, victim: Option<String>, by: Option<String>, weapon: Option<String> },
    /// A building, a part or a balloon has been destroyed.
    #[non_exhaustive]
    Destroyed { object: Id, by: Option<String> },
    /// A line of chat, or of a mission's radio.
    #[non_exhaustive]
    Message { from: String, text: String },
    /// A teammate has pointed out a place.
    #[non_exhaustive]
    Mark { by: Option<String>, place: [f64; 3] },
}

impl Event {
    /// `None` for what only a player's eyes and ears need.
    pub(crate) fn of(event: ViewEvent, roster: &Roster) -> Option<Event> {
        let name = |seat: Option<Seat>| Some(roster.pilot(seat?)?.name.clone());
        let kill = |kill: Kill, victim| Event::Kill {
            aircraft: Id(Target::Aircraft(kill.victim)),
            victim,
            by: name(kill.killer),
            weapon: match kill.cause {
                Cause::Guns => Some("guns".to_owned()),
                Cause::Blast(kind) => Some(kind.to_string()),
                _ => None,
            },
        };
        Some(match event {
            ViewEvent::HitGiven(target) => Event::HitGiven { target: Id(target) },
            ViewEvent::HitTaken { from } => Event::HitTaken { by: name(from) },
            ViewEvent::Kill(one) => kill(one, name(Some(one.victim.seat))),
            ViewEvent::BailedOut(one, victim) => kill(one, Some(victim)),
            ViewEvent::ObjectEnded(end) => {
                let Fate::Destroyed { by } = end.fate else { return None };
                Event::Destroyed { object: Id(Target::Object(end.id)), by: name(by) }
            }
            ViewEvent::Chat { name, text, .. } => Event::Message { from: name, text },
            ViewEvent::Radio(line) => Event::Message { from: line.speaker, text: line.text },
            ViewEvent::Mark(mark) => {
                Event::Mark { by: name(Some(mark.by)), place: mark.place.into() }
            }
            _ => return None,
        })
    }
}
