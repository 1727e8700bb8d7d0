//! Nothing passes through anything else between two ticks, however fast it goes.

use glam::{DVec2, DVec3, Vec3Swizzles};
use proptest::prelude::*;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::collision::{Bodies, Body, Path, Struck};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::SPEED_LIMIT_MPS;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Target;
use tallyho_sim::maths::direction;
use tallyho_sim::terrain::{CELL_M, Surface, Terrain};
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use crate::scene::{BOUNDLESS, Prediction, any_direction, cases, id, terrain};

/// The fastest muzzle that a file may give, on the fastest aircraft.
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

fn bodies<const N: usize>(list: [Body; N]) -> Bodies {
    let mut bodies = Bodies::default();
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
            None => {
                return DVec3::new(
                    post.0 as f64 * CELL_M,
                    height(post).into(),
                    post.1 as f64 * CELL_M,
                );
            }
        }
    }
}

/// An offset at right angles to a relative motion, so that its length is the closest approach.
fn abeam(relative: DVec3, hint: DVec3, metres: f64) -> DVec3 {
    relative.cross(hint).normalize() * metres
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_bullet_hits_an_aircraft_that_it_grazes_and_misses_one_that_it_does_not(
        [shot, flown, hint] in [any_direction(), any_direction(), any_direction()],
        when in 0.0..1.0,
    ) {
        let (sky, target) = (terrain("archipelago", 1, 0.0), bodies([body(1, HIGH_UP, flown, when)]));
        let passing_at = |metres| {
            let off = abeam(shot * BULLET_MPS - flown * SPEED_LIMIT_MPS, hint, metres);
            target.fly_bullet(&mut bullet(HIGH_UP + off, shot, when), None, &sky)
        };
        prop_assert_eq!(passing_at(HIT_RADIUS_M - 0.01), Some(Struck::Body(aircraft(1))));
        prop_assert_eq!(passing_at(HIT_RADIUS_M + 0.01), None);
    }

    #[test]
    fn aircraft_cannot_pass_through_each_other(
        [one, other, hint] in [any_direction(), any_direction(), any_direction()],
        when in 0.0..1.0,
    ) {
        let passing_at = |metres| {
            let beside = HIGH_UP + abeam(one - other, hint, metres);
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
        let (crest, heading) = (summit(&alps, post) - DVec3::Y * 0.01, direction(bearing, 0.0));
        let sheltered = bodies([body(1, crest + heading * 16.0, heading, 0.0)]);
        let mut bullet = bullet(crest, heading, when);
        let struck = sheltered.fly_bullet(&mut bullet, None, &alps);
        prop_assert!(matches!(struck, Some(Struck::Ground(_))), "{struck:?}");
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
        let (crest, heading) = (summit(&alps, post), direction(bearing, 0.0));
        // Only the belly, 0.8 m down, is low enough to touch.
        let start = crest - heading * run_m + DVec3::Y * 0.5;
        let airspace = Airspace { terrain: alps, arena: BOUNDLESS };
        let mut prediction = Prediction::new(airspace, start, heading).at_speed(SPEED_LIMIT_MPS);
        prop_assert!((0..6).any(|_| prediction.step(Controls::CRUISE).crashed.is_some()));
        prop_assert!((prediction.flight.position - crest).dot(heading) <= 0.01);
    }

    #[test]
    fn an_aircraft_diving_at_top_speed_stops_on_top_of_land_or_water(
        (x, z) in (-9000.0..9000.0, -9000.0..9000.0),
        (bearing, dive) in (-3.2..3.2, 0.3..1.57f64),
        height in 20.0..40.0,
    ) {
        let islands = terrain("archipelago", 5, 1.0);
        let start = DVec3::new(x, islands.ground_m(DVec2::new(x, z)) + height, z);
        let airspace = Airspace { terrain: islands, arena: BOUNDLESS };
        let mut prediction = Prediction::new(airspace, start, direction(bearing, -dive)).at_speed(SPEED_LIMIT_MPS);
        let surface = (0..600).find_map(|_| prediction.step(Controls::CRUISE).crashed);

        let (flight, terrain) = (prediction.flight, &prediction.airspace.terrain);
        let points = prediction.aircraft.airframe.contact_points_m.iter();
        let lowest = points
            .map(|&point| flight.position + flight.attitude * point)
            .min_by(|one, other| terrain.clearance_m(*one).total_cmp(&terrain.clearance_m(*other)))
            .unwrap();
        prop_assert!(terrain.clearance_m(lowest).abs() < 0.05);
        let wet = terrain.land_m(lowest.xz()) < 0.0;
        prop_assert_eq!(surface, Some(if wet { Surface::Water } else { Surface::Land }));
    }
}
