//! A bot's input for one tick: its own aircraft and the sky around it. Enemies who are hidden
//! are among the contacts too, and `sightings` decides which of them the bot may act on.

use glam::DVec3;

use super::{ContactIndex, Duty, SkillRating};
use crate::aircraft::AircraftType;
use crate::aircraft_state::AircraftState;
use crate::airspace::Airspace;
use crate::flight::Flight;
use crate::ids::{AircraftId, ObjectId, Target, Team};
use crate::maths::flat;
use crate::motion::Motion;
use crate::objects::Object;
use crate::sight::{Exposure, Hotspots, Sight};
use crate::terms::{Objective, Terms};
use crate::tick::Tick;
use crate::weapons::WeaponStatus;

/// A pilot has an aircraft in their sights if it is within this range and cone of their nose.
const SIGHTS_RANGE_M: f64 = 900.0;
const SIGHTS_COSINE: f64 = 0.85;

/// An aircraft in the air, as anyone who perceives it can see it.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: AircraftId,
    pub team: Option<Team>,
    /// An index into [`Situation::types`].
    pub kind: usize,
    pub position: DVec3,
    pub velocity: DVec3,
    pub nose: DVec3,
    pub health: f32,
    /// It cannot be damaged at present.
    pub protected: bool,
    /// A person flies it, not a bot.
    pub person: bool,
    /// The rating that adaptive bots match. `None` for an adaptive bot, and for every contact on a
    /// client, because only the server keeps ratings.
    pub rating: Option<SkillRating>,
    /// How many bots are attacking it, from [`count_pursuers`].
    pub pursuers: u8,
    pub exposure: Exposure,
}

/// Adds each bot's target to [`Contact::pursuers`]. The index must be built from them.
pub fn count_pursuers(
    contacts: &mut [Contact],
    contact_index: &ContactIndex,
    targets: impl Iterator<Item = Target>,
) {
    for target in targets {
        if let Target::Aircraft(id) = target
            && let Some(index) = contact_index.find(id)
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
    /// Every type of aircraft in the match. `aircraft` is the bot's own.
    pub types: &'a [AircraftType],
    pub airspace: &'a Airspace,
    /// At most one for each seat. The bot's own aircraft may be among them.
    pub contacts: &'a [Contact],
    /// Built from `contacts`.
    pub contact_index: &'a ContactIndex,
    /// In order of id.
    pub objects: &'a [Object],
    pub weapons: WeaponStatus,
    pub terms: &'a Terms,
    /// Those that are the bot's business.
    pub objectives: &'a [Objective],
    pub duty: Duty,
    /// `None` if a contact's exposure alone says whether it is perceived: where nothing hides an
    /// aircraft, and on a client, for which the server has tested the lines of sight.
    pub sight: Option<&'a Sight<'a>>,
    /// `None` while the bot has no enemy to look for.
    pub hotspots: Option<&'a Hotspots>,
}

impl<'a> Situation<'a> {
    pub(super) fn contact(&self, id: AircraftId) -> Option<&'a Contact> {
        Some(&self.contacts[self.contact_index.find(id)?])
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

    pub(super) fn has_sight_of(&self, point: DVec3) -> bool {
        self.sight.is_some_and(|sight| sight.is_clear(self.me.position, point))
    }

    pub(super) fn is_screened(&self, point: DVec3) -> bool {
        self.sight.is_some_and(|sight| sight.is_screened(self.me.position, point))
    }

    pub(super) fn range_m(&self, point: DVec3) -> f64 {
        point.distance(self.me.position)
    }

    pub(super) fn direction_to(&self, point: DVec3) -> DVec3 {
        (point - self.me.position).normalize_or(self.me.nose)
    }

    /// The direction of the bot's nose, made level.
    pub(super) fn heading(&self) -> DVec3 {
        flat(self.me.nose).normalize_or(DVec3::X)
    }

    /// The bot's speed divided by its cruising speed, which is also its best turning speed.
    pub(super) fn speed_ratio(&self) -> f64 {
        self.flight.speed() / self.aircraft.handling.cruise_speed_mps
    }

    /// The fastest that the bot can turn its nose at a given speed, in radians a second.
    pub(super) fn turn_rate(&self, speed: f64) -> f64 {
        let handling = &self.aircraft.handling;
        handling.pitch_up_dps.to_radians()
            * (speed / handling.cruise_speed_mps).clamp(0.35, 1.0)
            * self.flight.damage.pitch_and_yaw_factor()
    }

    pub(super) fn turn_radius_m(&self) -> f64 {
        let speed = self.flight.speed();
        speed / self.turn_rate(speed)
    }
}

impl Contact {
    /// Copies only what bots need. Each bot scans many contacts, so a contact is kept small.
    #[inline]
    pub fn of(
        state: &AircraftState,
        team: Option<Team>,
        person: bool,
        exposure: Exposure,
    ) -> Contact {
        Contact {
            id: state.id,
            kind: state.kind,
            team,
            position: state.flight.position,
            velocity: state.flight.velocity,
            nose: state.flight.nose(),
            health: state.health,
            protected: state.protected,
            rating: None,
            person,
            pursuers: 0,
            exposure,
        }
    }

    pub(super) fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }

    pub(super) fn has_in_sights(&self, other: &Contact) -> bool {
        self.points_at(other.position, SIGHTS_RANGE_M, SIGHTS_COSINE)
    }

    /// Whether a point is within this range, and within the cone around the nose whose half-angle
    /// has this cosine.
    pub(super) fn points_at(&self, point: DVec3, range_m: f64, cone_cosine: f64) -> bool {
        let offset = point - self.position;
        offset.length_squared() < range_m * range_m
            && self.nose.dot(offset) > cone_cosine * offset.length()
    }
}
