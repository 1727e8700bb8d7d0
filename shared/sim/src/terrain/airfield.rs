//! The two airfields of every landscape: where the seed puts them, and how they level the land.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::ids::Team;
use crate::maths::{direction, lerp, smoothstep};
use crate::random::Random;

/// Half of the width and of the length: of the runway, and of the level ground around it.
pub const RUNWAY_M: DVec2 = DVec2::new(24.0, 380.0);
pub const LEVEL_M: DVec2 = DVec2::new(140.0, 440.0);
/// Over this distance the level ground turns into the land around it.
const SHOULDER_M: f64 = 330.0;
/// Off each end, the land is cut down to this slope for this far.
pub const APPROACH_SLOPE: f64 = 0.085;
pub const CLEAR_APPROACH_M: f64 = 825.0;
/// The cutting has faded out this far to the side, and off the end.
const APPROACH_M: DVec2 = DVec2::new(420.0, 1500.0);
const LOWEST_M: f64 = 9.0;
const FROM_ORIGIN_M: [f64; 2] = [1250.0, 1650.0];
/// The most that a site lies off due west or east, in radians. It keeps each field out of the
/// other's approaches.
const SPREAD: f64 = 0.65;
const CANDIDATES: usize = 40;

#[derive(Clone, Copy, Debug)]
pub struct Airfield {
    /// The middle of the runway.
    pub centre: DVec3,
    /// The runway's level direction.
    pub heading: DVec3,
}

impl Airfield {
    /// The site on a team's side that needs the least earth moved. Blue's is in the west.
    pub(super) fn site(team: Team, key: u64, land_m: impl Fn(DVec2) -> f64) -> Airfield {
        let mut random = Random::new(key.wrapping_add(team.index() as u64));
        let candidate = |_| {
            let bearing =
                FRAC_PI_2 + PI * team.other().index() as f64 + random.between(-SPREAD, SPREAD);
            let centre =
                direction(bearing, 0.0) * random.between(FROM_ORIGIN_M[0], FROM_ORIGIN_M[1]);
            // Across the way to the middle, so that both approaches lie inside the arena.
            let heading = direction(bearing + FRAC_PI_2 + random.between(-0.3, 0.3), 0.0);
            let mut site = Airfield { centre, heading };
            let along = |step: i32| site.place(DVec2::Y * 200.0 * f64::from(step)).xz();
            let mean = (-2..=2).map(|step| land_m(along(step))).sum::<f64>() / 5.0;
            let beside = [-1.0, 1.0].map(|side| site.place(DVec2::X * side * LEVEL_M.x).xz());
            let probes: Vec<_> = (-7..=7).map(along).chain(beside).collect();
            // A whole number of metres is the same as an `f32` post and as an `f64` height.
            site.centre.y = mean.max(LOWEST_M).round();
            let moved = |at: DVec2| {
                let land = land_m(at);
                (site.level(at, site.cut(at, land)) - land).abs()
            };
            (probes.into_iter().map(moved).sum::<f64>(), site)
        };
        let best = (0..CANDIDATES).map(candidate).min_by(|one, other| one.0.total_cmp(&other.0));
        best.expect("there are candidates").1
    }

    /// The point this far to the right of the runway's middle, and along it.
    pub fn place(&self, local: DVec2) -> DVec3 {
        self.centre + self.heading.cross(DVec3::Y) * local.x + self.heading * local.y
    }

    /// The reverse of [`Airfield::place`].
    pub fn local(&self, at: DVec2) -> DVec2 {
        let (offset, heading) = (at - self.centre.xz(), self.heading.xz());
        DVec2::new(offset.dot(heading.perp()), offset.dot(heading))
    }

    /// How far a place is from the level ground, or 0 on it.
    pub fn distance_m(&self, at: DVec2) -> f64 {
        self.beyond_m(at).length()
    }

    /// How far a place lies outside the level ground: to the side, and off an end.
    fn beyond_m(&self, at: DVec2) -> DVec2 {
        (self.local(at).abs() - LEVEL_M).max(DVec2::ZERO)
    }

    /// What is left of land of this height once the approaches are cut through it.
    pub(super) fn cut(&self, at: DVec2, land_m: f64) -> f64 {
        let beyond = self.beyond_m(at);
        let in_approach = smoothstep(APPROACH_M.x, 0.0, beyond.x)
            * smoothstep(APPROACH_M.y, CLEAR_APPROACH_M, beyond.y);
        lerp(land_m, land_m.min(self.centre.y + APPROACH_SLOPE * beyond.y), in_approach)
    }

    /// What becomes of land of this height once the field is levelled.
    pub(super) fn level(&self, at: DVec2, land_m: f64) -> f64 {
        match self.distance_m(at) {
            SHOULDER_M.. => land_m,
            // The level reaches a cell further, so that every triangle of the field is flat.
            out_m => {
                lerp(self.centre.y, land_m, smoothstep(1.5 * super::CELL_M, SHOULDER_M, out_m))
            }
        }
    }
}
