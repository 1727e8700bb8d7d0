//! Landing, rolling and taking off, as careless hands do them.

use glam::{DQuat, DVec2, DVec3, Vec3Swizzles};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::GENTLE_SINK_MPS;
use tallyho_sim::flight::steering::steer;
use tallyho_sim::maths::{bearing, direction, elevation, flat, sin};
use tallyho_sim::random::Random;
use tallyho_sim::terrain::airfield::{CLEAR_APPROACH_M, LEVEL_M, RUNWAY_M};
use tallyho_sim::terrain::{Airfield, Surface, Terrain};
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use crate::scene::{BOUNDLESS, Prediction, every_terrain, kestrel, terrain, winged};

const DIRTY: Controls = Controls { gear: true, flaps: true, ..Controls::CRUISE };
const STOP: Controls = Controls { brake: true, throttle: 0, ..DIRTY };

fn field(prediction: &Prediction) -> Airfield {
    prediction.airspace.terrain.airfields()[0]
}

/// Along the runway with gear and flaps down, at a place on the airfield and a height of the wheels.
fn over_field(terrain: Terrain, aircraft: &AircraftType, at: DVec2, height_m: f64) -> Prediction {
    let airfield = terrain.airfields()[0];
    let position = airfield.place(at) + DVec3::Y * (height_m + aircraft.airframe.standing_height_m);
    let prediction =
        Prediction::new(Airspace { terrain, arena: BOUNDLESS }, position, airfield.heading);
    let mut prediction = prediction.flying(aircraft).at_speed(1.3 * aircraft.wing.stall_speed_mps);
    (prediction.flight.gear, prediction.flight.flaps) = (1.0, 1.0);
    prediction
}

fn parked(terrain: Terrain, aircraft: &AircraftType, at: DVec2) -> Prediction {
    let mut prediction = over_field(terrain, aircraft, at, 0.0).at_speed(0.0);
    prediction.flight.landed = true;
    prediction
}

fn plain() -> Terrain {
    terrain("archipelago", 1, 0.0)
}

/// Flies until the aircraft has stopped, or tells what it hit.
fn fly_to_rest(
    prediction: &mut Prediction,
    mut pilot: impl FnMut(&Prediction, i32) -> Controls,
) -> Result<(), Surface> {
    for tick in 0..ticks(60.0) {
        if let Some(surface) = prediction.step(pilot(prediction, tick)).crashed {
            return Err(surface);
        }
        if prediction.flight.landed && prediction.flight.speed() == 0.0 {
            return Ok(());
        }
    }
    panic!("it never came to rest: {:?}", prediction.flight);
}

/// Sets the aircraft down at once, after `spoil` has changed a perfect touchdown.
fn touch_down(aircraft: &AircraftType, spoil: impl Fn(&mut Prediction)) -> Result<(), Surface> {
    let mut prediction = over_field(plain(), aircraft, DVec2::NEG_Y * RUNWAY_M.y, 0.05);
    prediction.flight.velocity.y = -4.0;
    spoil(&mut prediction);
    let gear = prediction.flight.gear == 1.0;
    fly_to_rest(&mut prediction, |_, _| Controls { gear, ..STOP })
}

#[test]
fn a_gentle_touchdown_is_a_landing_and_a_hard_one_is_a_crash() {
    for aircraft in winged() {
        let sinking = |share: f64| {
            touch_down(&aircraft, |prediction| {
                prediction.flight.velocity.y = -share * GENTLE_SINK_MPS
            })
        };
        assert_eq!([0.9, 1.1].map(sinking), [Ok(()), Err(Surface::Land)], "{}", aircraft.name);
    }
}

#[test]
fn a_low_wing_is_forgiven_but_not_a_steep_bank() {
    for aircraft in winged() {
        let banked = |degrees: f64| {
            touch_down(&aircraft, |prediction| {
                prediction.flight.attitude *= DQuat::from_rotation_z(degrees.to_radians());
                prediction.flight.position.y += 1.0;
            })
        };
        let crash = Err(Surface::Land);
        assert_eq!([28.0, 70.0, 180.0].map(banked), [Ok(()), crash, crash], "{}", aircraft.name);
    }
}

#[test]
fn a_winged_aircraft_needs_its_gear_and_an_airfield() {
    for aircraft in winged() {
        let short_by = |metres: f64| {
            touch_down(&aircraft, |prediction| {
                let place = field(prediction).place(DVec2::NEG_Y * (LEVEL_M.y + metres));
                prediction.flight.position = place.with_y(prediction.flight.position.y);
            })
        };
        assert_eq!([60.0, 600.0].map(short_by), [Ok(()), Err(Surface::Land)]);
        assert_eq!(
            touch_down(&aircraft, |prediction| prediction.flight.gear = 0.0),
            Err(Surface::Land)
        );
    }
}

/// Flies twenty approaches in each aircraft over every rugged world, each begun off the line at a
/// speed and a throttle of its own, and returns those that failed.
fn failed_approaches(pilot: impl Fn(&Prediction, i32, f64) -> Controls) -> Vec<String> {
    let (mut random, mut failed) = (Random::new(1), Vec::new());
    for aircraft in winged() {
        for terrain in (1..=4).flat_map(|seed| every_terrain(seed, 2.0)) {
            let at = DVec2::new(random.between(-60.0, 60.0), -LEVEL_M.y - CLEAR_APPROACH_M);
            let (height_m, pace) = (random.between(85.0, 110.0), random.between(1.2, 1.7));
            let (power, quirk) = (random.between(0.35, 0.7), random.between(0.0, 100.0));
            let mut prediction = over_field(terrain, &aircraft, at, height_m)
                .at_speed(pace * aircraft.wing.stall_speed_mps);
            let ended = fly_to_rest(&mut prediction, |prediction, tick| {
                let rest = if prediction.flight.landed { STOP } else { DIRTY.with_power(power) };
                rest.with_stick_of(pilot(prediction, tick, quirk))
            });
            if ended.is_err() {
                let at = field(&prediction).local(prediction.flight.position.xz());
                let name = &aircraft.name;
                failed.push(format!(
                    "{name}, power {power:.2}, at {at:.0}: {:.2?}",
                    prediction.flight
                ));
            }
        }
    }
    failed
}

/// The way to the near end of the runway, or to a little ahead once that is close.
fn way_to_runway(prediction: &Prediction) -> DVec3 {
    let (airfield, position) = (field(prediction), prediction.flight.position);
    let along = (airfield.local(position.xz()).y + 150.0).max(100.0 - RUNWAY_M.y);
    (airfield.place(DVec2::Y * along) - position).normalize()
}

#[test]
fn a_shaky_mouse_that_points_at_the_runway_and_never_flares_lands_every_winged_aircraft() {
    let failed = failed_approaches(|prediction, tick, quirk| {
        let (way, seconds) = (way_to_runway(prediction), quirk + f64::from(tick) * TICK_SECONDS);
        let shake = |rate: f64, degrees: f64| sin(rate * seconds) * degrees.to_radians();
        let down = elevation(way).min(-0.05);
        let aim = direction(bearing(way) + shake(2.3, 4.0), down + shake(1.7, 1.5));
        steer(&prediction.flight, &prediction.aircraft, aim)
    });
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn three_taps_a_second_on_the_keys_land_every_winged_aircraft() {
    let keys = std::cell::Cell::new(Controls::CRUISE);
    let failed = failed_approaches(|prediction, tick, _| {
        let (flight, way) = (prediction.flight, way_to_runway(prediction));
        let key = |error: f64, unnoticed: f64| Axis::new((error / unnoticed).trunc());
        match tick % 20 {
            0 => keys.set(Controls {
                pitch: key(elevation(way) - elevation(flight.velocity), 0.03),
                yaw: key(way.dot(flat(flight.right())), 0.03),
                roll: key(flight.right().y, 0.2),
                ..Controls::CRUISE
            }),
            4 => keys.set(Controls::CRUISE),
            _ => {}
        }
        keys.get()
    });
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn wheel_brakes_shorten_the_roll_and_hold_against_the_engine() {
    let roll_m = |controls| {
        let mut prediction = parked(plain(), &kestrel(), DVec2::ZERO).at_speed(30.0);
        let start = prediction.flight.position;
        fly_to_rest(&mut prediction, |_, _| controls).unwrap();
        prediction.flight.position.distance(start)
    };
    assert!(2.0 * roll_m(STOP.with_power(1.0)) < roll_m(DIRTY.with_power(0.0)));
}

#[test]
fn the_gear_cannot_be_raised_on_the_ground() {
    let mut prediction = parked(plain(), &kestrel(), DVec2::ZERO);
    prediction.hold(Controls { gear: false, ..STOP }, 3.0);
    assert!(prediction.flight.landed && prediction.flight.gear == 1.0);
}

#[test]
fn every_aircraft_takes_off_from_half_of_the_field_with_the_aim_above_the_horizon() {
    for aircraft in AircraftType::built_in() {
        for terrain in every_terrain(5, 2.0) {
            let mut prediction = parked(terrain, &aircraft, DVec2::ZERO);
            let aim = direction(bearing(field(&prediction).heading), 0.25);
            while field(&prediction).local(prediction.flight.position.xz()).y < LEVEL_M.y + 600.0 {
                let crashed = prediction.aim(aim, DIRTY.with_power(1.0)).crashed;
                assert_eq!(crashed, None, "{}: {:?}", aircraft.name, prediction.flight);
                assert!(prediction.flight.speed() > 0.0);
            }
            assert!(prediction.height_m() > 20.0, "{}: {}", aircraft.name, prediction.height_m());
        }
    }
}

#[test]
fn running_off_the_field_on_to_flat_land_does_no_harm() {
    let mut prediction = parked(plain(), &kestrel(), DVec2::Y * LEVEL_M.y).at_speed(45.0);
    assert_eq!(fly_to_rest(&mut prediction, |_, _| DIRTY.with_power(0.0)), Ok(()));
}

#[test]
fn rough_ground_stops_a_taxiing_aircraft_and_wrecks_a_speeding_one() {
    for (speed, expected) in [(15.0, true), (45.0, false)] {
        let mut prediction = parked(terrain("alpine", 1, 2.0), &kestrel(), DVec2::ZERO);
        prediction.flight.attitude *= DQuat::from_rotation_y(1.5);
        let met = (0..ticks(200.0)).find_map(|_| {
            prediction.flight.velocity = prediction.flight.nose() * speed;
            let crashed = prediction.step(Controls::CRUISE).crashed.is_some();
            (crashed || prediction.flight.speed() == 0.0).then_some(!crashed)
        });
        assert_eq!(met, Some(expected));
    }
}
