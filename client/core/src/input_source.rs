//! Where a pilot's controls come from, and how a person's intent becomes one tick's controls.

use glam::DVec3;
use tallyho_protocol::{Attention, CameraPose};
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::steering::{hands_off, level_off, steer};
use tallyho_sim::ids::Target;

use crate::assist::{Assist, FlightContext};

/// Who or what flies the aircraft.
#[derive(Clone, Copy, Debug)]
pub enum InputSource {
    Person(Intent),
    /// The person is busy with chat or a menu. The aircraft flies level and holds its fire.
    FlyLevel,
    /// A veteran bot fights.
    Autopilot,
    /// The same bot keeps the aircraft in the air and holds its fire, until a person is ready.
    UnarmedAutopilot,
    /// The round is still loading. The server is asked to fly a holding pattern, and to keep the
    /// aircraft protected.
    Loading,
    /// The person has been shot down, and asks the server to delay the respawn.
    DelayingRespawn,
    /// A spectator's camera, around which the server chooses what to send.
    Watching(CameraPose),
}

impl InputSource {
    pub(crate) fn attention(&self) -> Attention {
        match self {
            InputSource::Loading => Attention::Loading,
            InputSource::DelayingRespawn => Attention::DelayingRespawn,
            InputSource::UnarmedAutopilot
            | InputSource::FlyLevel
            | InputSource::Watching(_)
            | InputSource::Person(Intent { idle: true, .. }) => Attention::Absent,
            InputSource::Person(_) | InputSource::Autopilot => Attention::Present,
        }
    }

    pub(crate) fn camera_pose(&self) -> Option<CameraPose> {
        match self {
            InputSource::Watching(camera_pose) => Some(*camera_pose),
            _ => None,
        }
    }
}

/// What a person wants. It is turned into controls afresh each tick, so mouse aim is as steady at
/// ten frames a second as at a hundred.
#[derive(Clone, Copy, Debug)]
pub struct Intent {
    /// Where the nose should go. Without it, the aircraft levels off.
    pub aim: Option<DVec3>,
    /// If set, `aim` applies only to this life, so that a stale aim does not steer a new spawn.
    pub life: Option<u8>,
    /// The keys of assisted flight. They override `aim`.
    pub assist: Option<Assist>,
    /// Direct stick input. Each overrides `aim` and `assist` on its own axis.
    pub pitch: Option<f64>,
    pub roll: Option<f64>,
    pub yaw: Option<f64>,
    /// The throttle and the switches. The stick axes in it are ignored.
    pub levers: Controls,
    /// What missiles are to lock on to.
    pub target: Option<Target>,
    /// Nobody has touched the controls lately.
    pub idle: bool,
}

impl Default for Intent {
    fn default() -> Intent {
        Intent {
            aim: None,
            life: None,
            assist: None,
            pitch: None,
            roll: None,
            yaw: None,
            levers: Controls::CRUISE,
            target: None,
            idle: false,
        }
    }
}

impl Intent {
    pub(crate) fn controls(&self, life: u8, context: &FlightContext) -> Controls {
        let FlightContext { flight, aircraft, .. } = *context;
        let aim = self.aim.filter(|_| self.life.is_none_or(|meant_for| meant_for == life));
        let stick = match (self.assist, aim.and_then(DVec3::try_normalize)) {
            (Some(keys), _) => keys.stick(context),
            (None, Some(aim)) => steer(flight, aircraft, aim),
            (None, None) => level_off(flight, aircraft),
        };
        Controls {
            pitch: self.pitch.map_or(stick.pitch, Axis::new),
            roll: self.roll.map_or(stick.roll, Axis::new),
            yaw: self.yaw.map_or(stick.yaw, Axis::new),
            ..self.levers
        }
    }
}

/// Level flight that clears the ground. An aircraft that is parked or hovering stays where it is.
pub(crate) fn fly_level(context: &FlightContext) -> Controls {
    let FlightContext { flight, aircraft, .. } = *context;
    if flight.landed {
        return hands_off(flight, aircraft);
    }
    let stick = Assist::default().stick(context);
    if context.is_hovering() { stick.with_power(0.0) } else { stick }
}

#[cfg(test)]
mod tests {
    use tallyho_sim::aircraft::AircraftType;
    use tallyho_sim::airspace::{Airspace, Arena};
    use tallyho_sim::flight::{Flight, fly};
    use tallyho_sim::maths::direction;
    use tallyho_sim::random::Seed;
    use tallyho_sim::terrain::{Landscape, Terrain};
    use tallyho_sim::tick::{Tick, ticks};
    use tallyho_sim::world::World;

    use super::*;

    fn controls(intent: Intent) -> Controls {
        let aircraft = &AircraftType::built_in()[0];
        let flight = &Flight::cruising(DVec3::Y * 500.0, DVec3::NEG_Z, aircraft);
        let terrain = &Terrain::new(Landscape::new(World::built_in().remove(0), Seed(1), 0.0));
        intent.controls(1, &FlightContext { flight, aircraft, terrain, target: None })
    }

    #[test]
    fn a_held_key_takes_its_own_axis_and_leaves_the_others_to_the_aim() {
        let aiming = Intent { aim: Some(DVec3::new(1.0, 1.0, -1.0)), ..Intent::default() };
        let aimed = controls(aiming);
        let keyed = controls(Intent { roll: Some(-1.0), ..aiming });
        assert!(aimed.roll.get() > 0.0 && aimed.pitch.get() > 0.0);
        assert_eq!(keyed, Controls { roll: Axis::new(-1.0), ..aimed });
    }

    #[test]
    fn an_aim_from_an_earlier_life_is_not_flown() {
        let stale = Intent { aim: Some(DVec3::NEG_Y), life: Some(0), ..Intent::default() };
        assert_eq!(controls(stale), controls(Intent::default()));
    }

    /// The most height that an aircraft gains in eight minutes, starting at the arena's edge.
    fn rise_at_the_edge_m(aircraft: &AircraftType, heading: DVec3, intent: Intent) -> f64 {
        let terrain = Terrain::new(Landscape::new(World::built_in().remove(0), Seed(1), 0.0));
        let arena = Arena::for_aircraft(8, &terrain);
        let airspace = Airspace::calm(terrain, arena);
        let start = DVec3::new(0.0, 300.0, -airspace.arena.radius_m);
        let mut flight = Flight::cruising(start, heading, aircraft);
        let mut rise_m: f64 = 0.0;
        for _ in 0..ticks(480.0) {
            let terrain = &airspace.terrain;
            let context = FlightContext { flight: &flight, aircraft, terrain, target: None };
            let controls = intent.controls(0, &context);
            assert_eq!(fly(&mut flight, controls, aircraft, &airspace, Tick(0)).crashed, None);
            rise_m = rise_m.max(flight.position.y - start.y);
        }
        rise_m
    }

    #[test]
    fn with_the_mouse_or_the_keys_left_alone_the_edge_does_not_lift_an_aircraft() {
        let mut lifted = Vec::new();
        for aircraft in AircraftType::built_in() {
            for heading in [direction(0.0, 0.0), direction(1.2, 0.0)] {
                let mouse = Intent { aim: Some(heading), ..Intent::default() };
                let keys = Intent { assist: Some(Assist::default()), ..Intent::default() };
                for (device, intent) in [("mouse", mouse), ("keys", keys)] {
                    let rise_m = rise_at_the_edge_m(&aircraft, heading, intent);
                    if rise_m > 200.0 {
                        lifted.push(format!("{} by {device}: {rise_m:.0} m", aircraft.name));
                    }
                }
            }
        }
        assert!(lifted.is_empty(), "{lifted:#?}");
    }
}
