//! What an outside program sees of a match, and the orders that it gives.

use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::view::{AircraftView, View};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::are_friends;

/// The aircraft in the air at one moment.
#[derive(Clone, Debug, Default)]
pub struct Sky {
    own: Option<Aircraft>,
    others: Vec<Aircraft>,
}

impl Sky {
    pub(crate) fn of(view: &View) -> Sky {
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
        Sky { own: view.own().map(describe), others: others.map(describe).collect() }
    }

    /// The pilot's own aircraft. `None` between a death and the next spawn.
    pub fn own(&self) -> Option<&Aircraft> {
        self.own.as_ref()
    }

    /// Every other aircraft, friendly or not, except the enemies who are hidden from the pilot's side.
    pub fn others(&self) -> impl Iterator<Item = &Aircraft> {
        self.others.iter()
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

/// What the aircraft is to do.
#[derive(Clone, Copy, Debug)]
pub struct Orders(Option<Intent>);

impl Orders {
    /// Bank and pull until the nose is on this direction, as mouse aim does. Zero levels off.
    pub fn towards(direction: [f64; 3]) -> Orders {
        Orders(Some(Intent { aim: Some(DVec3::from(direction)), ..Intent::default() }))
    }

    /// Fight as a veteran bot, which works the throttle and guns itself.
    pub fn autopilot() -> Orders {
        Orders(None)
    }

    #[must_use]
    pub fn fire(self, fire: bool) -> Orders {
        self.with_levers(|levers| Controls { fire, ..levers })
    }

    #[must_use]
    pub fn boost(self, boost: bool) -> Orders {
        self.with_levers(|levers| Controls { boost, ..levers })
    }

    /// From 0, idle, to 1. Without this, the aircraft cruises.
    #[must_use]
    pub fn throttle(self, power: f64) -> Orders {
        self.with_levers(|levers| levers.with_power(power))
    }

    /// The autopilot works the levers itself, so its orders are left as they are.
    fn with_levers(self, change: impl FnOnce(Controls) -> Controls) -> Orders {
        Orders(self.0.map(|intent| Intent { levers: change(intent.levers), ..intent }))
    }

    pub(crate) fn input_source(self) -> InputSource {
        self.0.map_or(InputSource::Autopilot, InputSource::Person)
    }
}
