//! Where a hit lands decides which part it damages, and each part affects different handling.

use glam::DVec3;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Damage, Flight, PartDamage};
use tallyho_sim::maths::{angle_between, direction};

use crate::scene::{NORTH, Scene};

const INTACT: Damage = Damage { engine: 0, wings: [0, 0], tail: 0 };
const WORST: u8 = Damage::WORST;

fn after_a_second(damage: Damage, controls: Controls) -> Flight {
    let mut scene = Scene::high_up();
    scene.flight.damage = damage;
    scene.hold(controls, 1.0);
    scene.flight
}

/// Speed gained on boost, rate of roll and rate of pitch, as shares of an intact aircraft's.
fn handling(damage: Damage) -> [f64; 3] {
    let cruise = Controls::CRUISE;
    let full = Axis::new(1.0);
    let measure = |damage| {
        [
            after_a_second(damage, Controls { boost: true, ..cruise }).speed()
                - Scene::high_up().flight.speed(),
            after_a_second(damage, Controls { roll: full, ..cruise }).spin.z,
            after_a_second(damage, Controls { pitch: full, ..cruise }).spin.x,
        ]
    };
    let damaged = measure(damage);
    let intact = measure(INTACT);
    [0, 1, 2].map(|index| damaged[index] / intact[index])
}

#[test]
fn the_engine_costs_thrust_a_wing_costs_roll_and_the_tail_costs_pitch() {
    let parts = [
        Damage { engine: WORST, ..INTACT },
        Damage { wings: [WORST, 0], ..INTACT },
        Damage { tail: WORST, ..INTACT },
    ];
    for (affected, damage) in parts.into_iter().enumerate() {
        for (index, share) in handling(damage).into_iter().enumerate() {
            let expected = if index == affected { 0.3..0.85 } else { 0.92..1.08 };
            assert!(expected.contains(&share), "{damage:?}: {:?}", handling(damage));
        }
    }
}

#[test]
fn the_damaged_wing_drops() {
    let right_wing = |wings| after_a_second(Damage { wings, ..INTACT }, Controls::CRUISE).right().y;
    assert!(right_wing([0, 2]) < -0.1 && right_wing([2, 0]) > 0.1);
}

#[test]
fn the_worst_damage_still_leaves_every_aircraft_able_to_fly_home() {
    for aircraft in AircraftType::built_in() {
        let mut scene = Scene::high_up().flying(&aircraft);
        scene.flight.damage = Damage { engine: WORST, wings: [WORST, 0], tail: WORST };
        let home = direction(2.5, 0.1);
        scene.hold_aim(home, Controls::CRUISE.with_power(1.0), 30.0);
        assert!(angle_between(scene.flight.nose(), home) < 0.02, "{}", aircraft.name);
        assert!(scene.flight.velocity.y > 0.0, "{}", aircraft.name);
    }
}

#[test]
fn a_shot_damages_the_part_that_it_passes_through() {
    for (at, direction, expected) in [
        (DVec3::Z, NORTH, Damage { tail: 2, ..INTACT }),
        (NORTH, DVec3::Z, Damage { engine: 2, ..INTACT }),
        (DVec3::new(-0.8, 0.0, 0.6), NORTH, Damage { wings: [2, 0], ..INTACT }),
        (DVec3::new(0.6, 0.8, 0.0), DVec3::NEG_Y, Damage { wings: [0, 2], ..INTACT }),
    ] {
        let mut part_damage = PartDamage::default();
        part_damage.add_hit(at, direction * 900.0, 0.45);
        assert_eq!(part_damage.damage(), expected);
        part_damage.repair(1.0);
        assert_eq!(part_damage.damage(), INTACT);
    }
}
