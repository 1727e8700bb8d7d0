//! The flight model: [`fly`] advances one aircraft by one tick.
//!
//! The server calls it to move every aircraft. A client calls it to predict its own aircraft, to
//! replay its inputs after a snapshot, and to extrapolate everyone else. Prediction is exact,
//! because the same inputs give the same bits on both sides:
//!
//! - The step reads only its arguments, and has a fixed length and no randomness.
//! - Trigonometry comes from [`crate::maths`], which rounds alike on every platform.
//! - [`Controls`] hold no more precision than an input message carries, and each step ends by
//!   rounding the [`Flight`] to the precision of a snapshot.
//!
//! Floating-point arithmetic is not associative, so reordering an expression in this module or its
//! children changes the simulation, even where the algebra is the same.
//!
//! The model is made for an arcade game. The stick commands rates of turn, which the airframe
//! reaches after a short lag (`rotation`). Lift then bends the flight path towards the nose, at a
//! cost in drag (`forces`).

mod airflow;
mod arena_edge;
mod boost;
mod damage;
mod deck;
mod flaps_and_gear;
mod forces;
mod ground_roll;
mod gun_state;
mod hover;
mod hulls;
mod landing;
mod obstacles;
mod quantised;
mod rotation;
pub mod steering;
mod wind;

pub use airflow::Airflow;
pub use damage::{Damage, PartDamage};
pub use deck::asks_for_launch;
use glam::{DQuat, DVec3};
pub use gun_state::GunState;
pub use landing::GENTLE_SINK_MPS;
use quantised::QuantisedFlight;
use serde::{Deserialize, Serialize};

use crate::aircraft::AircraftType;
use crate::airspace::Airspace;
use crate::controls::Controls;
use crate::maths::facing;
use crate::motion::Motion;
use crate::object_kinds::Kind;
use crate::terrain::Surface;
use crate::tick::{TICK_SECONDS, Tick};
use crate::units::Deck;

/// No aircraft goes faster, whatever its file says. Snapshots and the spatial index rely on this.
pub const SPEED_LIMIT_MPS: f64 = 400.0;

/// Advances `flight` to the end of `tick` under the pilot's `controls`.
pub fn fly(
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    airspace: &Airspace,
    tick: Tick,
) -> StepOutcome {
    let terrain = &airspace.terrain;
    flight.wind = wind::felt_by(flight, aircraft, &airspace.atmosphere, tick);
    let controls = arena_edge::override_controls(flight, controls, aircraft, airspace);
    let deck = airspace.fleet.deck_near(flight.position, tick);
    let aboard = deck.filter(|deck| deck::is_aboard(flight, aircraft, deck));
    if aboard.is_none() {
        landing::fall_if_unsupported(flight, aircraft, terrain);
    }
    let before = *flight;
    // Everything below uses the airflow as it was at the start of the tick.
    let air = Airflow::over(flight, aircraft);

    boost::step(flight, controls, &aircraft.engine);
    flaps_and_gear::step(flight, controls, aircraft, air);
    forces::accelerate(flight, controls, aircraft, air);
    hover::accelerate(flight, controls, aircraft, air, terrain, deck.as_ref());

    let crashed = if let Some(deck) = &aboard {
        deck::step(&before, flight, controls, aircraft, deck)
    } else if flight.landed {
        ground_roll::step(flight, controls, aircraft, air, terrain)
    } else {
        rotation::step(flight, controls, aircraft, air);
        flight.position += flight.velocity * TICK_SECONDS;
        landing::resolve_ground_contact(&before, flight, aircraft, terrain)
    };
    let crashed = crashed.or_else(|| obstacles::resolve(&before, flight, aircraft, terrain));
    let rammed = if crashed.is_none() {
        resolve_units(&before, flight, aircraft, deck.as_ref(), aboard.is_some(), airspace, tick)
    } else {
        None
    };
    let crashed = crashed.or(rammed.map(|_| Surface::Landmark));
    let fired = flight.guns.step(controls.fire && crashed.is_none(), &aircraft.guns);

    flight.quantise();
    StepOutcome { fired, crashed, rammed, controls }
}

/// Lands the aircraft on a deck, or returns the kind of vehicle that it has hit.
fn resolve_units(
    before: &Flight,
    flight: &mut Flight,
    aircraft: &AircraftType,
    deck: Option<&Deck>,
    was_aboard: bool,
    airspace: &Airspace,
    tick: Tick,
) -> Option<Kind> {
    let landing_on = deck.filter(|deck| !was_aboard && deck::is_lined_up(flight, deck));
    if let Some(deck) = landing_on
        && !deck::touch_down(flight, aircraft, deck)
    {
        return Some(deck.kind);
    }
    let uses_deck = was_aboard || landing_on.is_some();
    hulls::resolve(before, flight, aircraft, uses_deck, &airspace.fleet, tick)
}

/// What happened during one call of [`fly`].
#[derive(Clone, Copy, Debug)]
pub struct StepOutcome {
    /// A bullet left the guns at the end of the tick.
    pub fired: bool,
    /// What the aircraft crashed into. The aircraft is left at the point of impact.
    pub crashed: Option<Surface>,
    /// The kind of vehicle, if the crash was into a surface unit.
    pub rammed: Option<Kind>,
    /// The controls that were applied. Outside the arena, they differ from the pilot's.
    pub controls: Controls,
}

/// The predicted state of an aircraft: everything that [`fly`] carries from one tick to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "QuantisedFlight", into = "QuantisedFlight")]
pub struct Flight {
    pub position: DVec3,
    /// Over the ground.
    pub velocity: DVec3,
    /// The wind that the aircraft felt in its last tick.
    pub wind: DVec3,
    /// Rotates the aircraft's own frame into the world's.
    pub attitude: DQuat,
    /// Angular velocity, in radians a second about the aircraft's own axes.
    pub spin: DVec3,
    /// The boost left in the tank, from 0 to 1.
    pub boost: f64,
    pub boosting: bool,
    pub guns: GunState,
    /// From stowed at 0 to fully down at 1.
    pub flaps: f64,
    /// From stowed at 0 to fully down at 1.
    pub gear: f64,
    /// The aircraft is on its wheels.
    pub landed: bool,
    /// Set by the server when the aircraft is hit or repaired. [`fly`] only reads it.
    pub damage: Damage,
}

impl Flight {
    /// Wings level at cruising speed, with cold guns and full boost.
    pub fn cruising(position: DVec3, heading: DVec3, aircraft: &AircraftType) -> Flight {
        let mut flight = Flight {
            position,
            velocity: heading.normalize() * aircraft.handling.cruise_speed_mps,
            wind: DVec3::ZERO,
            attitude: facing(heading),
            spin: DVec3::ZERO,
            boost: 1.0,
            boosting: false,
            guns: GunState::default(),
            flaps: 0.0,
            gear: 0.0,
            landed: false,
            damage: Damage::default(),
        };
        flight.quantise();
        flight
    }

    /// The unit vector along the nose.
    pub fn nose(&self) -> DVec3 {
        self.attitude * DVec3::NEG_Z
    }

    /// The unit vector through the top of the canopy.
    pub fn up(&self) -> DVec3 {
        self.attitude * DVec3::Y
    }

    /// The unit vector along the right wing.
    pub fn right(&self) -> DVec3 {
        self.attitude * DVec3::X
    }

    pub fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }

    /// The velocity through the air, which is what the wing and the fin feel.
    pub fn air_velocity(&self) -> DVec3 {
        self.velocity - self.wind
    }

    /// Over the ground.
    pub fn speed(&self) -> f64 {
        self.velocity.length()
    }

    /// Rounds the state to the precision in which a snapshot carries a pilot's own aircraft. Sending
    /// it then loses nothing, so reconciliation starts from exactly the server's values.
    fn quantise(&mut self) {
        *self = QuantisedFlight::from(*self).into();
    }
}
