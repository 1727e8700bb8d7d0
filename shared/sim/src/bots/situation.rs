//! What a bot is told each tick.

use glam::DVec3;

use super::{ContactIndex, Form};
use crate::aircraft::AircraftType;
use crate::aircraft_state::AircraftState;
use crate::airspace::Airspace;
use crate::flight::Flight;
use crate::ids::{AircraftId, ObjectId, Target, Team};
use crate::maths::flat;
use crate::motion::Motion;
use crate::objects::Object;
use crate::terms::Terms;
use crate::tick::Tick;
use crate::weapons::WeaponStatus;

/// An aircraft in the air, as anyone can see it.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: AircraftId,
    pub team: Option<Team>,
    /// Its place in [`Situation::types`].
    pub kind: usize,
    pub position: DVec3,
    pub velocity: DVec3,
    pub nose: DVec3,
    pub health: f32,
    pub protected: bool,
    pub person: bool,
    /// What adaptive bots match. They have none themselves, and only the server knows anyone's.
    pub form: Option<Form>,
    /// How many bots are after it, from [`count_pursuers`].
    pub pursuers: u8,
}

/// A contact is no later in the list than its seat, and no earlier than the empty seats allow.
fn place_of(contacts: &[Contact], id: AircraftId) -> Option<usize> {
    let empty_seats = (contacts.last()?.id.seat.index() + 1).saturating_sub(contacts.len());
    let first = id.seat.index().saturating_sub(empty_seats);
    let likely = contacts.get(first..contacts.len().min(id.seat.index() + 1))?;
    Some(first + likely.binary_search_by_key(&id, |contact| contact.id).ok()?)
}

/// Notes bots' targets on the contacts, which are in order of seat.
pub fn count_pursuers(contacts: &mut [Contact], targets: impl Iterator<Item = Target>) {
    for target in targets {
        if let Target::Aircraft(id) = target
            && let Some(index) = place_of(contacts, id)
        {
            contacts[index].pursuers = contacts[index].pursuers.saturating_add(1);
        }
    }
}

/// All that a bot knows in one tick.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub tick: Tick,
    pub me: &'a Contact,
    pub flight: &'a Flight,
    pub aircraft: &'a AircraftType,
    pub types: &'a [AircraftType],
    pub airspace: &'a Airspace,
    /// In order of seat. The bot's own aircraft may be among them.
    pub contacts: &'a [Contact],
    /// Of those contacts.
    pub contact_index: &'a ContactIndex,
    /// In order of number.
    pub objects: &'a [Object],
    pub weapons: WeaponStatus,
    pub terms: &'a Terms,
}

impl<'a> Situation<'a> {
    pub(super) fn contact(&self, id: AircraftId) -> Option<&'a Contact> {
        Some(&self.contacts[place_of(self.contacts, id)?])
    }

    pub(super) fn object(&self, id: ObjectId) -> Option<&'a Object> {
        let index = self.objects.binary_search_by_key(&id, |object| object.id).ok()?;
        Some(&self.objects[index])
    }

    pub(super) fn motion(&self, target: Target) -> Option<Motion> {
        match target {
            Target::Aircraft(id) => self.contact(id).map(Contact::motion),
            Target::Object(id) => self.object(id).map(Object::motion),
        }
    }

    pub(super) fn range_m(&self, to: DVec3) -> f64 {
        to.distance(self.me.position)
    }

    pub(super) fn line_to(&self, point: DVec3) -> DVec3 {
        (point - self.me.position).normalize_or(self.me.nose)
    }

    /// The level direction in which it flies.
    pub(super) fn heading(&self) -> DVec3 {
        flat(self.me.nose).normalize_or(DVec3::X)
    }

    /// Its speed as a share of the cruising speed, at which it turns best.
    pub(super) fn pace(&self) -> f64 {
        self.flight.speed() / self.aircraft.handling.cruise_speed_mps
    }

    /// The fastest that it can swing its nose at a speed, in radians a second.
    pub(super) fn turn_rate(&self, speed: f64) -> f64 {
        let handling = &self.aircraft.handling;
        handling.pitch_up_dps.to_radians()
            * (speed / handling.cruise_speed_mps).clamp(0.35, 1.0)
            * self.flight.damage.pitch_and_yaw()
    }

    pub(super) fn turn_radius_m(&self) -> f64 {
        let speed = self.flight.speed();
        speed / self.turn_rate(speed)
    }
}

impl Contact {
    /// The little that bots need of an aircraft. In a crowd they scan many, so it is kept small.
    #[inline]
    pub fn of(state: &AircraftState, team: Option<Team>, person: bool) -> Contact {
        Contact {
            id: state.id,
            kind: state.kind,
            team,
            position: state.flight.position,
            velocity: state.flight.velocity,
            nose: state.flight.nose(),
            health: state.health,
            protected: state.protected,
            form: None,
            person,
            pursuers: 0,
        }
    }

    pub(super) fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }

    /// Whether a point is within a range of it, and within the cone whose cosine is given.
    pub(super) fn points_at(&self, point: DVec3, range_m: f64, cone_cosine: f64) -> bool {
        let line = point - self.position;
        line.length_squared() < range_m * range_m
            && self.nose.dot(line) > cone_cosine * line.length()
    }
}
