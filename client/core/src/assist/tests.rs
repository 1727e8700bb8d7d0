//! Tests the assist against the real flight model.

use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::flight::fly;
use tallyho_sim::random::{Random, Seed};
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::{TICK_SECONDS, Tick, ticks};
use tallyho_sim::world::World;

use super::*;

const NO_KEYS: Assist = Assist { right: 0.0, up: 0.0 };

struct TestFlight {
    aircraft: AircraftType,
    airspace: Airspace,
    flight: Flight,
    target: Option<TargetMotion>,
}

impl TestFlight {
    /// Northbound, 400 m above the ground.
    fn new(aircraft: AircraftType, landscape: Landscape) -> TestFlight {
        let terrain = Terrain::new(landscape);
        let start = DVec3::Y * (terrain.ground_m(DVec2::ZERO) + 400.0);
        let flight = Flight::cruising(start, DVec3::NEG_Z, &aircraft);
        let airspace = Airspace::calm(terrain, Arena::BOUNDLESS);
        TestFlight { aircraft, airspace, flight, target: None }
    }

    /// One for each aircraft, over flat land.
    fn all() -> impl Iterator<Item = TestFlight> {
        let plain = || Landscape::new(World::built_in().remove(0), Seed(1), 0.0);
        AircraftType::built_in().into_iter().map(move |aircraft| TestFlight::new(aircraft, plain()))
    }

    /// Holds the keys for this long. False if the aircraft crashes.
    fn survives(&mut self, keys: Assist, seconds: f64) -> bool {
        (0..ticks(seconds)).all(|_| {
            let TestFlight { aircraft, airspace, flight, target } = self;
            let context =
                FlightContext { flight, aircraft, terrain: &airspace.terrain, target: *target };
            let controls = keys.stick(&context);
            target.iter_mut().for_each(|target| target.position += target.velocity * TICK_SECONDS);
            fly(flight, controls, aircraft, airspace, Tick(0)).crashed.is_none()
        })
    }

    #[track_caller]
    fn hold(&mut self, keys: Assist, seconds: f64) {
        assert!(self.survives(keys, seconds), "the {} crashed", self.aircraft.name);
    }

    /// Puts a target ahead and to the right, crossing further to the right.
    fn add_target(&mut self) {
        let position = self.flight.position + DVec3::new(70.0, 40.0, -500.0);
        let velocity = DVec3::new(60.0, 0.0, -110.0);
        self.target = Some(TargetMotion { position, velocity, acceleration: DVec3::ZERO });
    }

    /// How far the line of the nose passes from the lead point.
    fn miss_m(&self) -> f64 {
        let TargetMotion { position, velocity, acceleration } = self.target.unwrap();
        let lead = lead(&self.flight, &self.aircraft.guns, position, velocity, acceleration);
        (lead.point - self.flight.position).reject_from(self.flight.nose()).length()
    }
}

#[test]
fn a_held_key_banks_into_a_level_turn_and_letting_go_levels_the_wings() {
    for mut test in TestFlight::all() {
        let name = test.aircraft.name.clone();
        let height = test.flight.position.y;
        test.hold(Assist { right: 1.0, up: 0.0 }, 2.0);
        assert!(bearing(test.flight.nose()) > 0.8 && test.flight.right().y < -0.8, "{name}");
        test.hold(Assist { right: 1.0, up: 0.0 }, 8.0);
        assert!((test.flight.position.y - height).abs() < 100.0, "{name}");
        test.hold(NO_KEYS, 3.0);
        assert!(test.flight.up().y > 0.99, "{name}");
    }
}

#[test]
fn holding_up_climbs_and_never_stalls() {
    for mut test in TestFlight::all() {
        let height = test.flight.position.y;
        for _ in 0..40 {
            test.hold(Assist { right: 0.0, up: 1.0 }, 1.0);
            let air = Airflow::over(&test.flight, &test.aircraft);
            assert!(air.stall < 0.05 && test.flight.up().y > 0.0, "{}", test.aircraft.name);
        }
        assert!(test.flight.position.y > height + 800.0, "{}", test.aircraft.name);
    }
}

#[test]
fn holding_down_dives_and_pulls_out_above_the_ground() {
    for mut test in TestFlight::all() {
        test.hold(Assist { right: 0.0, up: -1.0 }, 20.0);
        let height_m = test.airspace.terrain.clearance_m(test.flight.position);
        assert!((15.0..80.0).contains(&height_m), "{} at {height_m} m", test.aircraft.name);
    }
}

/// How many four-minute flights crash, out of one for each aircraft and world. The keys change
/// every second.
fn crashes(keys: impl Fn(&mut Random) -> Assist) -> usize {
    let mut random = Random::new(1);
    let mut crashes = 0;
    for world in World::built_in() {
        for aircraft in AircraftType::built_in() {
            let landscape = Landscape::new(world.clone(), Seed(random.bits()), 1.0);
            let mut test = TestFlight::new(aircraft, landscape);
            crashes += usize::from(!(0..240).all(|_| test.survives(keys(&mut random), 1.0)));
        }
    }
    crashes
}

#[test]
fn with_no_key_held_every_aircraft_clears_every_worlds_hills() {
    assert_eq!(crashes(|_| NO_KEYS), 0);
}

#[test]
fn a_pilot_who_mashes_the_keys_at_ground_level_seldom_crashes() {
    let crashes = crashes(|random| Assist {
        right: random.index(3) as f64 - 1.0,
        up: if random.chance(0.6) { -1.0 } else { random.index(2) as f64 },
    });
    assert!(crashes <= 2, "{crashes} crashes in 100 minutes");
}

#[test]
fn near_a_target_the_nose_settles_on_the_lead_point_whether_or_not_a_key_follows_it() {
    for mut test in TestFlight::all() {
        test.add_target();
        assert!(test.miss_m() > 50.0);
        test.hold(Assist { right: 1.0, up: 0.0 }, 0.2);
        test.hold(NO_KEYS, 1.8);
        assert!(test.miss_m() < 4.0, "{} misses by {}", test.aircraft.name, test.miss_m());
    }
}

#[test]
fn any_key_breaks_away_from_a_target() {
    for (right, up) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
        for mut test in TestFlight::all() {
            test.add_target();
            let ahead = test.flight.velocity;
            test.target.iter_mut().for_each(|target| target.velocity = ahead);
            test.hold(NO_KEYS, 3.0);
            test.hold(Assist { right, up }, 1.5);
            assert!(test.miss_m() > 100.0, "{}: {right}, {up}", test.aircraft.name);
        }
    }
}

#[test]
fn fine_aim_does_not_fly_into_a_target_that_comes_head_on() {
    for mut test in TestFlight::all() {
        let position = test.flight.position - DVec3::Z * 900.0;
        let velocity = DVec3::Z * 130.0;
        test.target = Some(TargetMotion { position, velocity, acceleration: DVec3::ZERO });
        for _ in 0..ticks(5.0) {
            test.hold(NO_KEYS, TICK_SECONDS);
            let gap_m = test.target.unwrap().position.distance(test.flight.position);
            assert!(gap_m > 9.0, "{} passes at {gap_m} m", test.aircraft.name);
        }
    }
}
