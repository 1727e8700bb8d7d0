//! Nothing passes through anything else between two ticks, however fast it goes.

use glam::{DVec2, DVec3, Vec3Swizzles};
use proptest::prelude::*;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::collision::{Body, BodyIndex, BulletHit, Path};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::SPEED_LIMIT_MPS;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Target;
use tallyho_sim::maths::direction;
use tallyho_sim::terrain::{CELL_M, Surface, Terrain};
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use crate::scene::{BOUNDLESS, Scene, any_direction, bare, cases, id, terrain};

/// The highest muzzle speed that a file may give, on the fastest aircraft.
const BULLET_MPS: f64 = 2000.0 + SPEED_LIMIT_MPS;
const HIGH_UP: DVec3 = DVec3::new(0.0, 5000.0, 0.0);
const HIT_RADIUS_M: f64 = 7.0;
const COLLISION_RADIUS_M: f64 = 3.5;

/// A bullet that will be at `through` after `ticks`, which need not be whole.
fn bullet(through: DVec3, heading: DVec3, ticks: f64) -> Bullet {
    let velocity = heading * BULLET_MPS;
    let position = through - velocity * ticks * TICK_SECONDS;
    Bullet { shooter: id(0), fired: Tick(0), position, velocity, ticks_left: 60, damage: 1.0 }
}

fn aircraft(seat: u16) -> Target {
    Target::Aircraft(id(seat))
}

/// An aircraft at top speed that will be at `through` after `ticks`.
fn body(seat: u16, through: DVec3, heading: DVec3, ticks: f64) -> Body {
    let step = heading * SPEED_LIMIT_MPS * TICK_SECONDS;
    let from = through - step * ticks;
    Body {
        id: aircraft(seat),
        team: None,
        path: Path { from, to: from + step },
        hit_radius_m: HIT_RADIUS_M,
        collision_radius_m: COLLISION_RADIUS_M,
    }
}

fn bodies<const N: usize>(list: [Body; N]) -> BodyIndex {
    let mut bodies = BodyIndex::default();
    bodies.refill(list.into_iter());
    bodies
}

/// The top of the hill that a post stands on.
fn summit(terrain: &Terrain, mut post: (i64, i64)) -> DVec3 {
    let height = |(east, south): (i64, i64)| terrain.post(east, south);
    loop {
        let mut around = (0..9).map(|at| (post.0 + at % 3 - 1, post.1 + at / 3 - 1));
        match around.find(|&next| height(next) > height(post)) {
            Some(higher) => post = higher,
            None => break,
        }
    }
    let (east, south) = post;
    DVec3::new(east as f64 * CELL_M, height(post).into(), south as f64 * CELL_M)
}

/// An offset at right angles to a relative motion, so that its length is the closest approach.
fn miss_offset(relative: DVec3, hint: DVec3, metres: f64) -> DVec3 {
    relative.cross(hint).normalize() * metres
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_bullet_hits_an_aircraft_that_it_grazes_and_misses_one_that_it_does_not(
        [bullet_heading, target_heading, hint] in
            [any_direction(), any_direction(), any_direction()],
        when in 0.0..1.0,
    ) {
        let terrain = terrain("archipelago", 1, 0.0);
        let target = bodies([body(1, HIGH_UP, target_heading, when)]);
        let relative = bullet_heading * BULLET_MPS - target_heading * SPEED_LIMIT_MPS;
        let passing_at = |metres| {
            let beside = HIGH_UP + miss_offset(relative, hint, metres);
            target.fly_bullet(&mut bullet(beside, bullet_heading, when), None, &terrain)
        };
        prop_assert_eq!(passing_at(HIT_RADIUS_M - 0.01), Some(BulletHit::Body(aircraft(1))));
        prop_assert_eq!(passing_at(HIT_RADIUS_M + 0.01), None);
    }

    #[test]
    fn aircraft_cannot_pass_through_each_other(
        [one, other, hint] in [any_direction(), any_direction(), any_direction()],
        when in 0.0..1.0,
    ) {
        let passing_at = |metres| {
            let beside = HIGH_UP + miss_offset(one - other, hint, metres);
            let pair = bodies([body(1, HIGH_UP, one, when), body(2, beside, other, when)]);
            pair.collisions().collect::<Vec<_>>()
        };
        prop_assert_eq!(passing_at(2.0 * COLLISION_RADIUS_M - 0.01), [[aircraft(1), aircraft(2)]]);
        prop_assert!(passing_at(2.0 * COLLISION_RADIUS_M + 0.01).is_empty());
    }

    #[test]
    fn a_bullet_cannot_pass_through_a_ridge(
        post in (-500..500i64, -500..500i64),
        bearing in -3.2..3.2,
        when in 0.1..0.5,
    ) {
        let alps = terrain("alpine", 3, 2.0);
        let crest = summit(&alps, post) - DVec3::Y * 0.01;
        let heading = direction(bearing, 0.0);
        let sheltered = bodies([body(1, crest + heading * 16.0, heading, 0.0)]);
        let mut bullet = bullet(crest, heading, when);
        let hit = sheltered.fly_bullet(&mut bullet, None, &alps);
        prop_assert!(matches!(hit, Some(BulletHit::Ground(_))), "{hit:?}");
        prop_assert!((bullet.position - crest).dot(heading) <= 0.0);
        prop_assert_eq!(bullet.ticks_left, 0);
    }

    #[test]
    fn an_aircraft_cannot_clip_a_summit_and_fly_on(
        post in (-500..500i64, -500..500i64),
        bearing in -3.2..3.2,
        run_m in 20.0..30.0,
    ) {
        let alps = terrain("alpine", 3, 2.0);
        let crest = summit(&alps, post);
        let heading = direction(bearing, 0.0);
        // Only the belly, 0.8 m down, is low enough to touch.
        let start = crest - heading * run_m + DVec3::Y * 0.5;
        let airspace = Airspace::calm(alps, BOUNDLESS);
        let mut scene = Scene::new(airspace, start, heading).at_speed(SPEED_LIMIT_MPS);
        prop_assert!((0..6).any(|_| scene.step(Controls::CRUISE).crashed.is_some()));
        prop_assert!((scene.flight.position - crest).dot(heading) <= 0.01);
    }

    #[test]
    fn an_aircraft_diving_at_top_speed_stops_on_top_of_land_or_water(
        (x, z) in (-9000.0..9000.0, -9000.0..9000.0),
        (bearing, dive) in (-3.2..3.2, 0.3..1.57f64),
        height in 20.0..40.0,
    ) {
        let islands = bare(terrain("archipelago", 5, 1.0));
        let start = DVec3::new(x, islands.ground_m(DVec2::new(x, z)) + height, z);
        let airspace = Airspace::calm(islands, BOUNDLESS);
        let heading = direction(bearing, -dive);
        let mut scene = Scene::new(airspace, start, heading).at_speed(SPEED_LIMIT_MPS);
        let surface = (0..600).find_map(|_| scene.step(Controls::CRUISE).crashed);

        let flight = scene.flight;
        let terrain = &scene.airspace.terrain;
        let points = scene.aircraft.airframe.contact_points_m.iter();
        let lowest = points
            .map(|&point| flight.position + flight.attitude * point)
            .min_by(|a, b| terrain.clearance_m(*a).total_cmp(&terrain.clearance_m(*b)))
            .unwrap();
        prop_assert!(terrain.clearance_m(lowest).abs() < 0.05);
        let wet = terrain.land_m(lowest.xz()) < 0.0;
        prop_assert_eq!(surface, Some(if wet { Surface::Water } else { Surface::Land }));
    }
}
