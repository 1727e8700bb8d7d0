//! The spatial index finds exactly what a brute-force test of every pair would.

use glam::DVec3;
use proptest::prelude::*;
use tallyho_sim::collision::{Body, BodyIndex, BulletHit, Path};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{Target, Team, are_friends};
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use crate::scene::{any_offset, cases, id, terrain};

const HIGH_UP: DVec3 = DVec3::new(0.0, 5000.0, 0.0);

fn any_team() -> impl Strategy<Value = Option<Team>> {
    prop::sample::select(&[None, Some(Team::Blue), Some(Team::Orange)])
}

/// Crowded enough that most cases hold hits, and wide enough that the index skips most bodies.
fn any_crowd() -> impl Strategy<Value = Vec<Body>> {
    let parts = (any_offset(60.0), any_offset(6.6), any_team(), 1.0..12.0, 0.5..12.0);
    prop::collection::vec(parts, 30..80).prop_map(|crowd| {
        let body = |(seat, (at, step, team, hit_radius_m, collision_radius_m))| {
            let path = Path { from: HIGH_UP + at, to: HIGH_UP + at + step };
            Body { id: Target::Aircraft(id(seat)), team, path, hit_radius_m, collision_radius_m }
        };
        (0..).zip(crowd).map(body).collect()
    })
}

fn indexed(crowd: &[Body]) -> BodyIndex {
    let mut bodies = BodyIndex::default();
    bodies.refill(crowd.iter().copied());
    bodies
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_index_finds_every_pair_that_collides(crowd in any_crowd()) {
        let mut expected = Vec::new();
        for (index, body) in crowd.iter().enumerate() {
            let is_enemy = |other: &&Body| !are_friends(body.team, other.team);
            for other in crowd[index + 1..].iter().filter(is_enemy) {
                let distance = body.collision_radius_m + other.collision_radius_m;
                if body.path.time_of_impact(&other.path, distance).is_some() {
                    expected.push([body.id, other.id]);
                }
            }
        }
        let mut found: Vec<_> = indexed(&crowd).collisions().collect();
        found.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn the_index_finds_the_first_enemy_in_a_bullets_way(
        crowd in any_crowd(),
        shots in prop::collection::vec((any_offset(70.0), any_offset(1500.0), any_team()), 50),
    ) {
        let bodies = indexed(&crowd);
        let terrain = terrain("archipelago", 1, 0.0);
        for (at, velocity, team) in shots {
            let position = HIGH_UP + at;
            let path = Path { from: position, to: position + velocity * TICK_SECONDS };
            let time_of_impact = |body: &Body| path.time_of_impact(&body.path, body.hit_radius_m);
            // The first body is the shooter.
            let enemies = crowd[1..].iter().filter(|body| !are_friends(body.team, team));
            let first = enemies.filter_map(time_of_impact).min_by(f64::total_cmp);

            let mut bullet = Bullet {
                shooter: id(0),
                fired: Tick(0),
                position,
                velocity,
                ticks_left: 9,
                damage: 1.0,
            };
            let found = match bodies.fly_bullet(&mut bullet, team, &terrain) {
                Some(BulletHit::Body(Target::Aircraft(victim))) => {
                    time_of_impact(&crowd[victim.seat.index()])
                }
                _ => None,
            };
            prop_assert_eq!(found, first);
        }
    }
}
