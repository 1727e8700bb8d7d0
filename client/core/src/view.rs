//! The match as a client sees it, ready to be drawn. Prediction, playback and the kill camera all
//! produce a [`View`] and [`ViewEvent`]s.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use glam::{DQuat, DVec3};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::collision::BulletHit;
use tallyho_sim::events::{
    Cause, Chat, Event, Fate, Kill, MAX_CHAT_CHARS, Mark, ObjectEnd, Radio, Speaker,
};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{ObjectId, Seat, Target, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::{Round, Wave};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::text::printable;
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponStatus;
use tallyho_sim::world::LandmarkKind;

use crate::contacts::Contacts;

/// What stays the same for a whole round, until its time of day, its weather or its units change.
pub struct Level {
    pub round: Round,
    pub airspace: Airspace,
    pub aircraft: Vec<AircraftType>,
}

impl Level {
    pub fn new(round: Round, aircraft: Vec<AircraftType>) -> Level {
        let terrain = Terrain::new(round.landscape.clone());
        Level::on(Arc::new(terrain), round, aircraft)
    }

    /// `terrain` must be that of the round's landscape.
    pub(crate) fn on(terrain: Arc<Terrain>, round: Round, aircraft: Vec<AircraftType>) -> Level {
        let airspace = Airspace::new(terrain, round.arena, round.weather).with_units(&round.units);
        Level { airspace, round, aircraft }
    }

    /// A round of teams over flat land, with the built-in aircraft.
    #[cfg(test)]
    pub(crate) fn flat() -> Level {
        use tallyho_sim::airspace::Arena;
        use tallyho_sim::random::Seed;
        use tallyho_sim::terms::{Contest, Terms};
        use tallyho_sim::terrain::Landscape;
        use tallyho_sim::weather::Forecast;
        use tallyho_sim::world::{TimeOfDay, World};

        let round = Round {
            number: 1,
            terms: Terms::plain(Contest::Teams),
            landscape: Landscape::new(World::built_in().remove(0), Seed(1), 0.0),
            time_of_day: TimeOfDay::Noon,
            weather: Forecast::CLEAR,
            arena: Arena::BOUNDLESS,
            ends: None,
            score_limit: None,
            friendly_fire: false,
            units: Vec::new(),
        };
        Level::new(round, AircraftType::built_in())
    }
}

/// Everything at the end of one tick. In a live match, it is the tick of the pilot's newest input.
#[derive(Clone)]
pub struct View {
    pub tick: Tick,
    /// The seat that the camera follows: [`Seat::NOBODY`] until a spectator's camera chooses one.
    pub seat: Seat,
    /// The viewer's own seat, if they have one.
    pub me: Option<Seat>,
    pub level: Arc<Level>,
    pub roster: Arc<Roster>,
    /// In order of seat, the pilot's own included. Hidden enemies are missing, or else `contacts`
    /// says that they are not perceived.
    pub aircraft: Vec<AircraftView>,
    pub contacts: Contacts,
    pub bullets: Vec<Bullet>,
    /// In order of id.
    pub objects: Vec<Object>,
    /// As in the newest snapshot.
    pub weapons: WeaponStatus,
    /// What the pilot's missiles are to lock on to.
    pub target: Option<Target>,
    /// Set while the pilot waits to respawn.
    pub waiting: Option<RespawnWait>,
    /// How long ago the last snapshot arrived.
    pub snapshot_age_seconds: f64,
    /// The host has paused the match.
    pub paused: bool,
}

/// How long a destroyed pilot must wait to respawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RespawnWait {
    Seconds(f64),
    ForTheNextWave,
}

impl View {
    /// A view with no pilots, aircraft or objects.
    pub fn empty(level: Arc<Level>, tick: Tick) -> View {
        View {
            tick,
            seat: Seat::NOBODY,
            me: None,
            level,
            roster: Arc::default(),
            aircraft: Vec::new(),
            contacts: Contacts::default(),
            bullets: Vec::new(),
            objects: Vec::new(),
            weapons: WeaponStatus::default(),
            target: None,
            waiting: None,
            snapshot_age_seconds: 0.0,
            paused: false,
        }
    }

    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        let index = self.objects.binary_search_by_key(&id, |object| object.id).ok()?;
        Some(&self.objects[index])
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&AircraftView> {
        let index = self.aircraft.binary_search_by_key(&seat, |aircraft| aircraft.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    /// The aircraft that the camera follows.
    pub fn own(&self) -> Option<&AircraftView> {
        self.in_seat(self.seat)
    }
}

/// An aircraft where it is drawn, after prediction and smoothing. It dereferences to its state.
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
    /// The aircraft a fraction of a tick later, for a frame that falls between two ticks.
    pub fn after(mut self, seconds: f64) -> AircraftView {
        let flight = &mut self.state.flight;
        flight.position += flight.velocity * seconds;
        flight.attitude *= DQuat::from_scaled_axis(flight.spin * seconds);
        self
    }
}

/// Something to show or play a sound for. Each is produced once, however often its tick is
/// re-simulated.
#[derive(Clone, Debug)]
pub enum ViewEvent {
    Fired(Bullet),
    /// A bullet was seen to hit something. Only the server says whether it did damage.
    Struck(Bullet, BulletHit),
    /// The server counted one of the pilot's hits.
    HitGiven(Target),
    /// The server counted a hit on the pilot. Flak has no shooter.
    HitTaken {
        from: Option<Seat>,
    },
    /// A missile, flare, bomb or shell, when it is first seen.
    Released(Object),
    ObjectEnded(ObjectEnd),
    Points {
        points: u32,
        combo: u8,
    },
    Wave(Wave),
    Radio(Radio),
    Mark(Mark),
    /// A pilot has flown under or through a landmark. In a live match, it is the viewer.
    Stunt {
        seat: Seat,
        landmark: LandmarkKind,
        pursued: bool,
    },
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
    /// What a server's event shows to any viewer. `roster` is as it was before the event.
    pub(crate) fn from_event(event: &Event, roster: &Roster) -> Option<ViewEvent> {
        Some(match event {
            Event::Joined(pilot) if !pilot.bot => ViewEvent::Joined(pilot.name.clone()),
            Event::Left(seat) => {
                ViewEvent::Left(roster.pilot(*seat).filter(|pilot| !pilot.bot)?.name.clone())
            }
            Event::Kill(kill) if kill.cause == Cause::BailedOut => {
                ViewEvent::BailedOut(*kill, roster.pilot(kill.victim.seat)?.name.clone())
            }
            Event::Kill(kill) => ViewEvent::Kill(*kill),
            Event::ObjectEnded(ending) => ViewEvent::ObjectEnded(*ending),
            &Event::Points { points, combo, .. } => ViewEvent::Points { points, combo },
            &Event::Stunt { seat, landmark, pursued } => {
                ViewEvent::Stunt { seat, landmark, pursued }
            }
            Event::Radio(line) => ViewEvent::Radio(line.clone()),
            Event::Mark(mark) => ViewEvent::Mark(*mark),
            Event::Wave(wave) => ViewEvent::Wave(wave.clone()),
            Event::Chat(Chat { from, text, team_only }) => {
                let name = match from {
                    Speaker::Server => &roster.server_name,
                    Speaker::Pilot(seat) => &roster.pilot(*seat)?.name,
                    Speaker::Spectator(name) => name,
                };
                ViewEvent::Chat {
                    from: from.clone(),
                    name: name.clone(),
                    text: printable(text, MAX_CHAT_CHARS),
                    team_only: *team_only,
                }
            }
            _ => return None,
        })
    }

    /// What a hit shows to the pilot in `own_seat`. The server reports a hit only to its shooter
    /// and its victim.
    pub(crate) fn from_hit(event: &Event, own_seat: Seat) -> Option<ViewEvent> {
        let &Event::Hit { shooter, victim, .. } = event else { return None };
        Some(if shooter == Some(own_seat) {
            ViewEvent::HitGiven(victim)
        } else {
            ViewEvent::HitTaken { from: shooter }
        })
    }

    /// A timed fuse has run out. The server sends no event for that.
    pub(crate) fn burst(&Object { id, kind, team, position, .. }: &Object) -> ViewEvent {
        ViewEvent::ObjectEnded(ObjectEnd { id, kind, team, position, fate: Fate::Burst })
    }

    /// Whether it is an effect in the world, rather than a message on the HUD.
    pub(crate) fn is_effect(&self) -> bool {
        use ViewEvent::*;
        matches!(self, Fired(_) | Struck(..) | Released(_) | ObjectEnded(_) | Destroyed(_))
    }
}
