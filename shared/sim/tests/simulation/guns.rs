//! Guns: their rate, their heat, and where their bullets go.

use glam::DVec3;
use tallyho_sim::collision::Path;
use tallyho_sim::controls::Controls;
use tallyho_sim::guns::{Bullet, lead};
use tallyho_sim::maths::facing;
use tallyho_sim::tick::{TICK_SECONDS, Tick, ticks};

use crate::scene::{NORTH, Scene, assert_near, id};

const FIRE: Controls = Controls { fire: true, ..Controls::CRUISE };

/// Holds the trigger for this long, and counts the shots.
fn shots_fired(scene: &mut Scene, seconds: f64) -> usize {
    (0..ticks(seconds)).filter(|_| scene.step(FIRE).fired).count()
}

#[test]
fn guns_overheat_after_four_seconds_and_fire_again_once_cooled() {
    let mut scene = Scene::high_up();
    assert_eq!(shots_fired(&mut scene, 3.8), 57);
    assert!(!scene.flight.guns.overheated);
    shots_fired(&mut scene, 0.3);
    assert!(scene.flight.guns.overheated);
    assert_eq!(shots_fired(&mut scene, 1.5), 0);
    assert!(shots_fired(&mut scene, 0.5) > 0);
}

#[test]
fn short_bursts_never_overheat() {
    let mut scene = Scene::high_up();
    for _ in 0..30 {
        assert_eq!(shots_fired(&mut scene, 1.0), 15);
        scene.hold(Controls::CRUISE, 1.0);
    }
}

#[test]
fn tapping_the_trigger_fires_no_faster_than_holding_it() {
    let mut scene = Scene::high_up();
    let tap = |tick: &i32| scene.step(Controls { fire: tick % 2 == 0, ..FIRE }).fired;
    assert_eq!((0..ticks(2.0)).filter(tap).count(), 30);
}

#[test]
fn a_bullet_is_spent_900_metres_ahead_of_its_shooter() {
    let mut scene = Scene::high_up();
    let mut bullet = Bullet::fire(id(0), Tick(0), &scene.flight, &scene.aircraft.guns);
    while bullet.ticks_left > 0 {
        bullet.advance();
        scene.step(Controls::CRUISE);
    }
    assert_near((bullet.position - scene.flight.position).dot(NORTH), 900.0, 5.0);
}

#[test]
fn bullets_aimed_at_the_lead_hit_a_target_that_crosses_and_turns() {
    let Scene { mut flight, aircraft, .. } = Scene::high_up();
    let start = flight.position + NORTH * 500.0;
    let velocity = DVec3::X * 150.0;
    let acceleration = DVec3::Y * 80.0;
    let target = |tick: i32| {
        let seconds = f64::from(tick) * TICK_SECONDS;
        start + (velocity + acceleration * seconds / 2.0) * seconds
    };
    let lead = lead(&flight, &aircraft.guns, start, velocity, acceleration);
    assert!(lead.in_range);
    flight.attitude = facing(lead.point - flight.position);

    for fired in 0..40 {
        let mut bullet = Bullet::fire(id(0), Tick(fired), &flight, &aircraft.guns);
        let hit = (0..bullet.ticks_left).any(|tick| {
            let path = Path { from: bullet.advance(), to: bullet.position };
            path.time_of_impact(&Path { from: target(tick), to: target(tick + 1) }, 4.0).is_some()
        });
        assert!(hit, "the bullet of tick {fired} missed");
    }
}
