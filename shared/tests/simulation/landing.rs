//! Landing, rolling and taking off, as careless hands do them.

use glam::{DQuat, DVec2, DVec3, Vec3Swizzles};
use tallyho_shared::aircraft::AircraftType;
use tallyho_shared::airspace::Airspace;
use tallyho_shared::controls::{Axis, Controls};
use tallyho_shared::flight::GENTLE_SINK_MPS;
use tallyho_shared::maths::{bearing, direction, elevation, flat, sin};
use tallyho_shared::random::Random;
use tallyho_shared::steering::steer;
use tallyho_shared::terrain::airfield::{CLEAR_APPROACH_M, LEVEL_M, RUNWAY_M};
use tallyho_shared::terrain::{Airfield, Surface, Terrain};
use tallyho_shared::tick::{TICK_SECONDS, ticks};

use crate::scene::{BOUNDLESS, Sortie, every_terrain, kestrel, terrain, winged};

const DIRTY: Controls = Controls { gear: true, flaps: true, ..Controls::CRUISE };
const STOP: Controls = Controls { brake: true, throttle: 0, ..DIRTY };

fn field(sortie: &Sortie) -> Airfield {
    sortie.airspace.terrain.airfields()[0]
}

/// Along the runway with gear and flaps down, at a place on the airfield and a height of the wheels.
fn over_field(terrain: Terrain, aircraft: &AircraftType, at: DVec2, height_m: f64) -> Sortie {
    let airfield = terrain.airfields()[0];
    let position = airfield.place(at) + DVec3::Y * (height_m + aircraft.airframe.standing_height_m);
    let sortie = Sortie::new(Airspace { terrain, arena: BOUNDLESS }, position, airfield.heading);
    let mut sortie = sortie.flying(aircraft).at_speed(1.3 * aircraft.wing.stall_speed_mps);
    (sortie.flight.gear, sortie.flight.flaps) = (1.0, 1.0);
    sortie
}

fn parked(terrain: Terrain, aircraft: &AircraftType, at: DVec2) -> Sortie {
    let mut sortie = over_field(terrain, aircraft, at, 0.0).at_speed(0.0);
    sortie.flight.landed = true;
    sortie
}

fn plain() -> Terrain {
    terrain("archipelago", 1, 0.0)
}

/// Flies until the aircraft has stopped, or tells what it hit.
fn fly_to_rest(
    sortie: &mut Sortie,
    mut pilot: impl FnMut(&Sortie, i32) -> Controls,
) -> Result<(), Surface> {
    for tick in 0..ticks(60.0) {
        if let Some(surface) = sortie.step(pilot(sortie, tick)).crashed {
            return Err(surface);
        }
        if sortie.flight.landed && sortie.flight.speed() == 0.0 {
            return Ok(());
        }
    }
    panic!("it never came to rest: {:?}", sortie.flight);
}

/// Sets the aircraft down at once, after `spoil` has changed a perfect touchdown.
fn touch_down(aircraft: &AircraftType, spoil: impl Fn(&mut Sortie)) -> Result<(), Surface> {
    let mut sortie = over_field(plain(), aircraft, DVec2::NEG_Y * RUNWAY_M.y, 0.05);
    sortie.flight.velocity.y = -4.0;
    spoil(&mut sortie);
    let gear = sortie.flight.gear == 1.0;
    fly_to_rest(&mut sortie, |_, _| Controls { gear, ..STOP })
}

#[test]
fn a_gentle_touchdown_is_a_landing_and_a_hard_one_is_a_crash() {
    for aircraft in winged() {
        let sinking = |share: f64| {
            touch_down(&aircraft, |sortie| sortie.flight.velocity.y = -share * GENTLE_SINK_MPS)
        };
        assert_eq!([0.9, 1.1].map(sinking), [Ok(()), Err(Surface::Land)], "{}", aircraft.name);
    }
}

#[test]
fn a_low_wing_is_forgiven_but_not_a_steep_bank() {
    for aircraft in winged() {
        let banked = |degrees: f64| {
            touch_down(&aircraft, |sortie| {
                sortie.flight.attitude *= DQuat::from_rotation_z(degrees.to_radians());
                sortie.flight.position.y += 1.0;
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
            touch_down(&aircraft, |sortie| {
                let place = field(sortie).place(DVec2::NEG_Y * (LEVEL_M.y + metres));
                sortie.flight.position = place.with_y(sortie.flight.position.y);
            })
        };
        assert_eq!([60.0, 600.0].map(short_by), [Ok(()), Err(Surface::Land)]);
        assert_eq!(touch_down(&aircraft, |sortie| sortie.flight.gear = 0.0), Err(Surface::Land));
    }
}

/// Flies twenty approaches in each aircraft over every rugged world, each begun off the line at a
/// speed and a throttle of its own, and returns those that failed.
fn failed_approaches(pilot: impl Fn(&Sortie, i32, f64) -> Controls) -> Vec<String> {
    let (mut random, mut failed) = (Random::new(1), Vec::new());
    for aircraft in winged() {
        for terrain in (1..=4).flat_map(|seed| every_terrain(seed, 2.0)) {
            let at = DVec2::new(random.between(-60.0, 60.0), -LEVEL_M.y - CLEAR_APPROACH_M);
            let (height_m, pace) = (random.between(85.0, 110.0), random.between(1.2, 1.7));
            let (power, quirk) = (random.between(0.35, 0.7), random.between(0.0, 100.0));
            let mut sortie = over_field(terrain, &aircraft, at, height_m)
                .at_speed(pace * aircraft.wing.stall_speed_mps);
            let ended = fly_to_rest(&mut sortie, |sortie, tick| {
                let rest = if sortie.flight.landed { STOP } else { DIRTY.with_power(power) };
                rest.with_stick_of(pilot(sortie, tick, quirk))
            });
            if ended.is_err() {
                let at = field(&sortie).local(sortie.flight.position.xz());
                let name = &aircraft.name;
                failed.push(format!("{name}, power {power:.2}, at {at:.0}: {:.2?}", sortie.flight));
            }
        }
    }
    failed
}

/// The way to the near end of the runway, or to a little ahead once that is close.
fn way_to_runway(sortie: &Sortie) -> DVec3 {
    let (airfield, position) = (field(sortie), sortie.flight.position);
    let along = (airfield.local(position.xz()).y + 150.0).max(100.0 - RUNWAY_M.y);
    (airfield.place(DVec2::Y * along) - position).normalize()
}

#[test]
fn a_shaky_mouse_that_points_at_the_runway_and_never_flares_lands_every_winged_aircraft() {
    let failed = failed_approaches(|sortie, tick, quirk| {
        let (way, seconds) = (way_to_runway(sortie), quirk + f64::from(tick) * TICK_SECONDS);
        let shake = |rate: f64, degrees: f64| sin(rate * seconds) * degrees.to_radians();
        let down = elevation(way).min(-0.05);
        let aim = direction(bearing(way) + shake(2.3, 4.0), down + shake(1.7, 1.5));
        steer(&sortie.flight, &sortie.aircraft, aim)
    });
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn three_taps_a_second_on_the_keys_land_every_winged_aircraft() {
    let keys = std::cell::Cell::new(Controls::CRUISE);
    let failed = failed_approaches(|sortie, tick, _| {
        let (flight, way) = (sortie.flight, way_to_runway(sortie));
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
        let mut sortie = parked(plain(), &kestrel(), DVec2::ZERO).at_speed(30.0);
        let start = sortie.flight.position;
        fly_to_rest(&mut sortie, |_, _| controls).unwrap();
        sortie.flight.position.distance(start)
    };
    assert!(2.0 * roll_m(STOP.with_power(1.0)) < roll_m(DIRTY.with_power(0.0)));
}

#[test]
fn the_gear_cannot_be_raised_on_the_ground() {
    let mut sortie = parked(plain(), &kestrel(), DVec2::ZERO);
    sortie.hold(Controls { gear: false, ..STOP }, 3.0);
    assert!(sortie.flight.landed && sortie.flight.gear == 1.0);
}

#[test]
fn every_aircraft_takes_off_from_half_of_the_field_with_the_aim_above_the_horizon() {
    for aircraft in AircraftType::built_in() {
        for terrain in every_terrain(5, 2.0) {
            let mut sortie = parked(terrain, &aircraft, DVec2::ZERO);
            let aim = direction(bearing(field(&sortie).heading), 0.25);
            while field(&sortie).local(sortie.flight.position.xz()).y < LEVEL_M.y + 600.0 {
                let crashed = sortie.aim(aim, DIRTY.with_power(1.0)).crashed;
                assert_eq!(crashed, None, "{}: {:?}", aircraft.name, sortie.flight);
                assert!(sortie.flight.speed() > 0.0);
            }
            assert!(sortie.height_m() > 20.0, "{}: {}", aircraft.name, sortie.height_m());
        }
    }
}

#[test]
fn running_off_the_field_on_to_flat_land_does_no_harm() {
    let mut sortie = parked(plain(), &kestrel(), DVec2::Y * LEVEL_M.y).at_speed(45.0);
    assert_eq!(fly_to_rest(&mut sortie, |_, _| DIRTY.with_power(0.0)), Ok(()));
}

#[test]
fn rough_ground_stops_a_taxiing_aircraft_and_wrecks_a_speeding_one() {
    for (speed, expected) in [(15.0, true), (45.0, false)] {
        let mut sortie = parked(terrain("alpine", 1, 2.0), &kestrel(), DVec2::ZERO);
        sortie.flight.attitude *= DQuat::from_rotation_y(1.5);
        let met = (0..ticks(200.0)).find_map(|_| {
            sortie.flight.velocity = sortie.flight.nose() * speed;
            let crashed = sortie.step(Controls::CRUISE).crashed.is_some();
            (crashed || sortie.flight.speed() == 0.0).then_some(!crashed)
        });
        assert_eq!(met, Some(expected));
    }
}
