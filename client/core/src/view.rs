//! The match as a pilot sees it, ready to be drawn.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use glam::{DQuat, DVec3};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::collision::Struck;
use tallyho_sim::events::{Cause, Chat, Event, Fate, Kill, MAX_CHAT_CHARS, ObjectEnd, Speaker};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{ObjectId, Seat, Target, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::{Round, Wave};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::text::printable;
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponStatus;

/// What stays the same for a whole round.
pub struct Level {
    pub round: Round,
    pub airspace: Airspace,
    pub aircraft: Vec<AircraftType>,
}

impl Level {
    pub fn new(round: Round, aircraft: Vec<AircraftType>) -> Level {
        let terrain = Terrain::new(round.landscape.clone());
        Level { airspace: Airspace { terrain, arena: round.arena }, round, aircraft }
    }
}

/// Everything at the end of one tick: the one that the pilot's newest input is for.
#[derive(Clone)]
pub struct View {
    pub tick: Tick,
    /// Whose shoulder it looks over: [`Seat::NOBODY`] until a spectator's camera chooses.
    pub seat: Seat,
    /// The seat of the person who is looking, if they have one.
    pub me: Option<Seat>,
    pub level: Arc<Level>,
    pub roster: Arc<Roster>,
    /// All that are in the air, the pilot's own too, in order of seat.
    pub aircraft: Vec<AircraftView>,
    pub bullets: Vec<Bullet>,
    /// In order of number.
    pub objects: Vec<Object>,
    /// As the server last told it.
    pub weapons: WeaponStatus,
    /// What the pilot's missiles are to lock on to.
    pub target: Option<Target>,
    /// Set while the pilot is destroyed.
    pub waiting: Option<Waiting>,
    /// How long ago the last snapshot arrived.
    pub silent_seconds: f64,
    /// The host has stopped the match.
    pub paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    Seconds(f64),
    ForTheNextWave,
}

impl View {
    /// Nobody is there, and nothing is in the sky.
    pub fn empty(level: Arc<Level>, tick: Tick) -> View {
        View {
            tick,
            seat: Seat::NOBODY,
            me: None,
            level,
            roster: Arc::default(),
            aircraft: Vec::new(),
            bullets: Vec::new(),
            objects: Vec::new(),
            weapons: WeaponStatus::default(),
            target: None,
            waiting: None,
            silent_seconds: 0.0,
            paused: false,
        }
    }
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.objects[self.objects.binary_search_by_key(&id, |object| object.id).ok()?])
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&AircraftView> {
        let index = self.aircraft.binary_search_by_key(&seat, |drawn| drawn.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    pub fn own(&self) -> Option<&AircraftView> {
        self.in_seat(self.seat)
    }
}

/// An aircraft where it is shown: predicted, with what is left of recent corrections. The fields
/// of its state can be used as its own.
#[derive(Clone, Copy, Debug)]
pub struct AircraftView {
    pub state: AircraftState,
    pub team: Option<Team>,
    pub acceleration: DVec3,
}

impl Deref for AircraftView {
    type Target = AircraftState;

    fn deref(&self) -> &AircraftState {
        &self.state
    }
}

impl DerefMut for AircraftView {
    fn deref_mut(&mut self) -> &mut AircraftState {
        &mut self.state
    }
}

impl AircraftView {
    /// The aircraft a fraction of a tick later, for a frame that falls between two.
    pub fn after(mut self, seconds: f64) -> AircraftView {
        let flight = &mut self.state.flight;
        flight.position += flight.velocity * seconds;
        flight.attitude *= DQuat::from_scaled_axis(flight.spin * seconds);
        self
    }
}

/// Something to show or sound. Each is told once, however often prediction is replayed.
#[derive(Clone, Debug)]
pub enum ViewEvent {
    Fired(Bullet),
    /// As drawn. Whether it did damage, only the server says.
    Struck(Bullet, Struck),
    /// The server counted one of the pilot's hits.
    HitGiven(Target),
    /// Flak has no shooter.
    HitTaken {
        from: Option<Seat>,
    },
    /// A missile, flare, bomb or shell, when it is first seen.
    Released(Object),
    Ended(ObjectEnd),
    Points {
        points: u32,
        combo: u8,
    },
    Wave(Wave),
    /// The aircraft, as it was last drawn.
    Destroyed(AircraftView),
    Kill(Kill),
    /// A kill whose victim has left. It has their name, because the roster no longer does.
    BailedOut(Kill, String),
    Joined(String),
    Left(String),
    Chat {
        from: Speaker,
        name: String,
        text: String,
        team_only: bool,
    },
}

impl ViewEvent {
    /// What an event means to anyone who looks on. The roster is as it was before it.
    pub fn told_by(event: &Event, roster: &Roster) -> Option<ViewEvent> {
        Some(match event {
            Event::Joined(pilot) if !pilot.bot => ViewEvent::Joined(pilot.name.clone()),
            Event::Left(seat) => {
                ViewEvent::Left(roster.pilot(*seat).filter(|pilot| !pilot.bot)?.name.clone())
            }
            Event::Kill(kill) if kill.cause == Cause::BailedOut => {
                ViewEvent::BailedOut(*kill, roster.pilot(kill.victim.seat)?.name.clone())
            }
            Event::Kill(kill) => ViewEvent::Kill(*kill),
            Event::Ended(ending) => ViewEvent::Ended(*ending),
            &Event::Points { points, combo, .. } => ViewEvent::Points { points, combo },
            Event::Wave(wave) => ViewEvent::Wave(wave.clone()),
            Event::Chat(Chat { from, text, team_only }) => {
                let name = match from {
                    Speaker::Server => &roster.server_name,
                    Speaker::Pilot(seat) => &roster.pilot(*seat)?.name,
                    Speaker::Spectator(name) => name,
                };
                let (from, name, text) =
                    (from.clone(), name.clone(), printable(text, MAX_CHAT_CHARS));
                ViewEvent::Chat { from, name, text, team_only: *team_only }
            }
            _ => return None,
        })
    }

    /// A shell's time is up, which no event tells.
    pub fn burst(&Object { id, kind, team, position, .. }: &Object) -> ViewEvent {
        ViewEvent::Ended(ObjectEnd { id, kind, team, position, fate: Fate::Burst })
    }

    /// Whether it is seen or heard out there, rather than told.
    pub fn is_in_the_sky(&self) -> bool {
        use ViewEvent::*;
        matches!(self, Fired(_) | Struck(..) | Released(_) | Ended(_) | Destroyed(_))
    }
}
