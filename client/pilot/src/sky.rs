//! What an outside program sees of a match.

mod object;
mod standing;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use glam::DVec2;
pub use object::Object;
pub use standing::{Objective, Score};
use tallyho_client_core::view::{AircraftView, View};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::terms::Contest;
use tallyho_sim::weapons::WeaponStatus;

use crate::weapon::Weapon;

/// The match at one moment.
#[derive(Clone, Debug, Default)]
pub struct Sky {
    own: Option<Aircraft>,
    others: Vec<Aircraft>,
    /// `None` in the default, which is empty.
    view: Option<SharedView>,
}

/// A view is never changed, and the caches of its terrain are sound after any panic.
struct SharedView(AssertUnwindSafe<Arc<View>>);

impl Clone for SharedView {
    fn clone(&self) -> SharedView {
        SharedView(AssertUnwindSafe(Arc::clone(&self.0)))
    }
}

impl fmt::Debug for SharedView {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?}", self.0.tick)
    }
}

/// Tells one aircraft or object from all others. An aircraft has a new one after each respawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub(crate) Target);

impl Sky {
    pub(crate) fn of(view: Arc<View>) -> Sky {
        let team = view.roster.team(view.seat);
        let describe = |aircraft: &AircraftView| {
            let pilot = view.roster.pilot(aircraft.id.seat);
            Aircraft {
                state: aircraft.state,
                pilot: pilot.map(|pilot| pilot.name.clone()).unwrap_or_default(),
                friend: aircraft.id.seat == view.seat || are_friends(team, aircraft.team),
                height: view.level.airspace.terrain.clearance_m(aircraft.flight.position),
            }
        };
        let others = view.aircraft.iter().filter(|aircraft| {
            aircraft.id.seat != view.seat && view.contacts.is_perceived(aircraft.id.seat)
        });
        let others = others.map(describe).collect();
        Sky {
            own: view.own().map(describe),
            others,
            view: Some(SharedView(AssertUnwindSafe(view))),
        }
    }

    fn view(&self) -> Option<&View> {
        Some(&self.view.as_ref()?.0)
    }

    fn weapons(&self) -> WeaponStatus {
        self.view().map(|view| view.weapons).unwrap_or_default()
    }

    /// The pilot's own aircraft. `None` between a death and the next spawn.
    pub fn own(&self) -> Option<&Aircraft> {
        self.own.as_ref()
    }

    /// Every other aircraft, friendly or not, except the enemies who are hidden from the pilot's side.
    pub fn others(&self) -> impl Iterator<Item = &Aircraft> {
        self.others.iter()
    }

    /// All else that the pilot knows of: weapons in flight, pickups, buildings and the parts of ships.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.view()
            .into_iter()
            .flat_map(|view| view.objects.iter().map(|one| Object::of(one, view)))
    }

    /// The missiles that are following the pilot's aircraft.
    pub fn incoming(&self) -> impl Iterator<Item = Object> {
        let own = self.own.as_ref().map(Aircraft::id);
        self.objects().filter(move |object| own.is_some() && object.target() == own)
    }

    /// The height above the sea of the land or water at a place, or of what is built on it.
    pub fn ground_height(&self, x: f64, z: f64) -> f64 {
        self.view().map_or(0.0, |view| view.level.airspace.terrain.skyline_m(DVec2::new(x, z)))
    }

    /// How many of a weapon are left.
    pub fn stores(&self, weapon: Weapon) -> u32 {
        let status = self.weapons();
        weapon.standard().or(status.special).map_or(0, |weapon| status.stores[weapon].into())
    }

    /// The special weapon that the aircraft carries, as [`Options::special`](crate::Options::special)
    /// names it.
    pub fn special(&self) -> Option<&str> {
        Some(self.weapons().special?.name())
    }

    /// The progress of the lock on the [target](crate::Orders::target), from 0 to 1.
    pub fn lock(&self) -> f64 {
        f64::from(self.weapons().lock) / f64::from(u8::MAX)
    }

    /// Whether an enemy is locking on to the pilot's aircraft.
    pub fn is_hunted(&self) -> bool {
        self.weapons().hunted
    }

    /// What the round asks for, in the order in which the game lists it.
    pub fn objectives(&self) -> impl Iterator<Item = Objective> {
        self.view()
            .into_iter()
            .flat_map(|view| view.roster.objectives.iter().map(|one| Objective::of(one, view)))
    }

    /// Every pilot's score in this round, whether or not their aircraft is in sight.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.view()
            .into_iter()
            .flat_map(|view| view.roster.pilots().map(|pilot| Score::of(pilot, view)))
    }

    /// That of the pilot's team, and then the other's. `None` unless the round has two teams.
    pub fn team_scores(&self) -> Option<[u32; 2]> {
        let view = self.view().filter(|view| view.level.round.terms.contest == Contest::Teams)?;
        let team = view.roster.team(view.seat)?;
        Some([team, team.other()].map(|team| view.roster.team_scores[team.index()]))
    }

    /// While a round's result is shown, whether the pilot or their side has won.
    pub fn has_won(&self) -> Option<bool> {
        let view = self.view()?;
        let outcome = view.roster.outcome.as_ref()?;
        Some(view.roster.pilot(view.seat).is_some_and(|pilot| outcome.winner.includes(pilot)))
    }
}

/// An aircraft, predicted to the tick that the pilot's next orders are for.
#[derive(Clone, Debug)]
pub struct Aircraft {
    state: AircraftState,
    pilot: String,
    friend: bool,
    height: f64,
}

impl Aircraft {
    pub fn id(&self) -> Id {
        Id(Target::Aircraft(self.state.id))
    }

    /// Its pilot's name, which nobody else in the match has.
    pub fn pilot(&self) -> &str {
        &self.pilot
    }

    /// Whether it is the pilot's own aircraft, or on the pilot's team.
    pub fn is_friend(&self) -> bool {
        self.friend
    }

    pub fn position(&self) -> [f64; 3] {
        self.state.flight.position.into()
    }

    pub fn velocity(&self) -> [f64; 3] {
        self.state.flight.velocity.into()
    }

    /// The direction in which its guns point.
    pub fn nose(&self) -> [f64; 3] {
        self.state.flight.nose().into()
    }

    /// In metres above the land or water beneath it.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// From 1, undamaged, down to 0.
    pub fn health(&self) -> f64 {
        self.state.health.into()
    }
}
