//! Landing, rolling and taking off, as an imprecise pilot flies them.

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

use crate::scene::{BOUNDLESS, Scene, every_terrain, kestrel, terrain, winged_aircraft};

const GEAR_AND_FLAPS: Controls = Controls { gear: true, flaps: true, ..Controls::CRUISE };
const STOP: Controls = Controls { brake: true, throttle: 0, ..GEAR_AND_FLAPS };

fn airfield_of(scene: &Scene) -> Airfield {
    scene.airspace.terrain.airfields()[0]
}

/// Flying along the runway with gear and flaps down, at `at` in the airfield's coordinates and with
/// the wheels `height_m` above it.
fn over_airfield(terrain: Terrain, aircraft: &AircraftType, at: DVec2, height_m: f64) -> Scene {
    let airfield = terrain.airfields()[0];
    let position = airfield.place(at) + DVec3::Y * (height_m + aircraft.airframe.standing_height_m);
    let scene = Scene::new(Airspace::calm(terrain, BOUNDLESS), position, airfield.heading);
    let mut scene = scene.flying(aircraft).at_speed(1.3 * aircraft.wing.stall_speed_mps);
    scene.flight.gear = 1.0;
    scene.flight.flaps = 1.0;
    scene
}

fn parked(terrain: Terrain, aircraft: &AircraftType, at: DVec2) -> Scene {
    let mut scene = over_airfield(terrain, aircraft, at, 0.0).at_speed(0.0);
    scene.flight.landed = true;
    scene
}

fn flat_terrain() -> Terrain {
    terrain("archipelago", 1, 0.0)
}

/// Flies until the aircraft has stopped, or returns what it crashed into.
fn fly_to_rest(
    scene: &mut Scene,
    mut pilot: impl FnMut(&Scene, i32) -> Controls,
) -> Result<(), Surface> {
    for tick in 0..ticks(60.0) {
        if let Some(surface) = scene.step(pilot(scene, tick)).crashed {
            return Err(surface);
        }
        if scene.flight.landed && scene.flight.speed() == 0.0 {
            return Ok(());
        }
    }
    panic!("it never came to rest: {:?}", scene.flight);
}

/// Sets the aircraft down at once, after `adjust` has changed a perfect touchdown.
fn touch_down(aircraft: &AircraftType, adjust: impl Fn(&mut Scene)) -> Result<(), Surface> {
    let mut scene = over_airfield(flat_terrain(), aircraft, DVec2::NEG_Y * RUNWAY_M.y, 0.05);
    scene.flight.velocity.y = -4.0;
    adjust(&mut scene);
    let gear = scene.flight.gear == 1.0;
    fly_to_rest(&mut scene, |_, _| Controls { gear, ..STOP })
}

#[test]
fn a_gentle_touchdown_is_a_landing_and_a_hard_one_is_a_crash() {
    for aircraft in winged_aircraft() {
        let sinking = |share: f64| {
            touch_down(&aircraft, |scene| scene.flight.velocity.y = -share * GENTLE_SINK_MPS)
        };
        assert_eq!([0.9, 1.1].map(sinking), [Ok(()), Err(Surface::Land)], "{}", aircraft.name);
    }
}

#[test]
fn a_low_wing_is_forgiven_but_not_a_steep_bank() {
    for aircraft in winged_aircraft() {
        let banked = |degrees: f64| {
            touch_down(&aircraft, |scene| {
                scene.flight.attitude *= DQuat::from_rotation_z(degrees.to_radians());
                scene.flight.position.y += 1.0;
            })
        };
        let crash = Err(Surface::Land);
        assert_eq!([28.0, 70.0, 180.0].map(banked), [Ok(()), crash, crash], "{}", aircraft.name);
    }
}

#[test]
fn a_winged_aircraft_needs_its_gear_and_an_airfield() {
    for aircraft in winged_aircraft() {
        let short_by = |metres: f64| {
            touch_down(&aircraft, |scene| {
                let place = airfield_of(scene).place(DVec2::NEG_Y * (LEVEL_M.y + metres));
                scene.flight.position = place.with_y(scene.flight.position.y);
            })
        };
        assert_eq!([60.0, 600.0].map(short_by), [Ok(()), Err(Surface::Land)]);
        assert_eq!(touch_down(&aircraft, |scene| scene.flight.gear = 0.0), Err(Surface::Land));
    }
}

/// Flies twenty approaches in each aircraft over every rugged world, each begun off centre at a
/// speed and a throttle of its own, and describes those that failed. `pilot` gets the tick, and a
/// random phase in seconds that lasts for the approach.
fn failed_approaches(pilot: impl Fn(&Scene, i32, f64) -> Controls) -> Vec<String> {
    let mut random = Random::new(1);
    let mut failed = Vec::new();
    for aircraft in winged_aircraft() {
        for terrain in (1..=4).flat_map(|seed| every_terrain(seed, 2.0)) {
            let at = DVec2::new(random.between(-60.0, 60.0), -LEVEL_M.y - CLEAR_APPROACH_M);
            let height_m = random.between(85.0, 110.0);
            let speed_ratio = random.between(1.2, 1.7);
            let power = random.between(0.35, 0.7);
            let phase = random.between(0.0, 100.0);
            let mut scene = over_airfield(terrain, &aircraft, at, height_m)
                .at_speed(speed_ratio * aircraft.wing.stall_speed_mps);
            let result = fly_to_rest(&mut scene, |scene, tick| {
                let others =
                    if scene.flight.landed { STOP } else { GEAR_AND_FLAPS.with_power(power) };
                others.with_stick_of(pilot(scene, tick, phase))
            });
            if result.is_err() {
                let at = airfield_of(&scene).local(scene.flight.position.xz());
                let name = &aircraft.name;
                failed.push(format!("{name}, power {power:.2}, at {at:.0}: {:.2?}", scene.flight));
            }
        }
    }
    failed
}

/// Towards the near end of the runway, or towards a point a little ahead once that end is close.
fn direction_to_runway(scene: &Scene) -> DVec3 {
    let airfield = airfield_of(scene);
    let position = scene.flight.position;
    let along = (airfield.local(position.xz()).y + 150.0).max(100.0 - RUNWAY_M.y);
    (airfield.place(DVec2::Y * along) - position).normalize()
}

#[test]
fn a_shaky_mouse_that_points_at_the_runway_and_never_flares_lands_every_winged_aircraft() {
    let failed = failed_approaches(|scene, tick, phase| {
        let to_runway = direction_to_runway(scene);
        let seconds = phase + f64::from(tick) * TICK_SECONDS;
        let shake = |rate: f64, degrees: f64| sin(rate * seconds) * degrees.to_radians();
        let down = elevation(to_runway).min(-0.05);
        let aim = direction(bearing(to_runway) + shake(2.3, 4.0), down + shake(1.7, 1.5));
        steer(&scene.flight, &scene.aircraft, aim)
    });
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn three_taps_a_second_on_the_keys_land_every_winged_aircraft() {
    let keys = std::cell::Cell::new(Controls::CRUISE);
    let failed = failed_approaches(|scene, tick, _| {
        let flight = scene.flight;
        let to_runway = direction_to_runway(scene);
        let key = |error: f64, dead_zone: f64| Axis::new((error / dead_zone).trunc());
        match tick % 20 {
            0 => keys.set(Controls {
                pitch: key(elevation(to_runway) - elevation(flight.velocity), 0.03),
                yaw: key(to_runway.dot(flat(flight.right())), 0.03),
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
        let mut scene = parked(flat_terrain(), &kestrel(), DVec2::ZERO).at_speed(30.0);
        let start = scene.flight.position;
        fly_to_rest(&mut scene, |_, _| controls).unwrap();
        scene.flight.position.distance(start)
    };
    assert!(2.0 * roll_m(STOP.with_power(1.0)) < roll_m(GEAR_AND_FLAPS.with_power(0.0)));
}

#[test]
fn the_gear_cannot_be_raised_on_the_ground() {
    let mut scene = parked(flat_terrain(), &kestrel(), DVec2::ZERO);
    scene.hold(Controls { gear: false, ..STOP }, 3.0);
    assert!(scene.flight.landed && scene.flight.gear == 1.0);
}

#[test]
fn every_aircraft_takes_off_from_half_of_the_field_with_the_aim_above_the_horizon() {
    for aircraft in AircraftType::built_in() {
        for terrain in every_terrain(5, 2.0) {
            let mut scene = parked(terrain, &aircraft, DVec2::ZERO);
            let aim = direction(bearing(airfield_of(&scene).heading), 0.25);
            while airfield_of(&scene).local(scene.flight.position.xz()).y < LEVEL_M.y + 600.0 {
                let crashed = scene.aim(aim, GEAR_AND_FLAPS.with_power(1.0)).crashed;
                assert_eq!(crashed, None, "{}: {:?}", aircraft.name, scene.flight);
                assert!(scene.flight.speed() > 0.0);
            }
            assert!(scene.height_m() > 20.0, "{}: {}", aircraft.name, scene.height_m());
        }
    }
}

#[test]
fn running_off_the_field_on_to_flat_land_does_no_harm() {
    let mut scene = parked(flat_terrain(), &kestrel(), DVec2::Y * LEVEL_M.y).at_speed(45.0);
    assert_eq!(fly_to_rest(&mut scene, |_, _| GEAR_AND_FLAPS.with_power(0.0)), Ok(()));
}

#[test]
fn rough_ground_stops_a_taxiing_aircraft_and_wrecks_a_speeding_one() {
    for (speed, survives) in [(15.0, true), (45.0, false)] {
        let mut scene = parked(terrain("alpine", 1, 2.0), &kestrel(), DVec2::ZERO);
        scene.flight.attitude *= DQuat::from_rotation_y(1.5);
        let outcome = (0..ticks(200.0)).find_map(|_| {
            scene.flight.velocity = scene.flight.nose() * speed;
            let crashed = scene.step(Controls::CRUISE).crashed.is_some();
            (crashed || scene.flight.speed() == 0.0).then_some(!crashed)
        });
        assert_eq!(outcome, Some(survives));
    }
}
