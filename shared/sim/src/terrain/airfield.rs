//! The two airfields of every landscape: where the seed puts them, and how they reshape the land.
//!
//! In an airfield's own coordinates, x is to the right of the runway's middle and y is along it.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::CELL_M;
use crate::ids::Team;
use crate::maths::{direction, lerp, smoothstep};
use crate::random::Random;

/// Half of the width and half of the length of the runway.
pub const RUNWAY_M: DVec2 = DVec2::new(24.0, 380.0);
/// The same for the level ground around the runway.
pub const LEVEL_M: DVec2 = DVec2::new(140.0, 440.0);
/// Over this distance the level ground blends into the land around it.
const BLEND_M: f64 = 330.0;
/// Off each end of the level ground, the land is cut down to this slope for this distance.
pub const APPROACH_SLOPE: f64 = 0.085;
pub const CLEAR_APPROACH_M: f64 = 825.0;
/// That cutting has faded out this far to the side of the level ground, and this far off its end.
const APPROACH_FADE_M: DVec2 = DVec2::new(420.0, 1500.0);

/// This many random sites are compared for each airfield.
const CANDIDATE_SITES: usize = 40;
const MIN_ELEVATION_M: f64 = 9.0;
const DISTANCE_FROM_ORIGIN_M: [f64; 2] = [1250.0, 1650.0];
/// The most that a site lies off due west or east, in radians. The limit keeps each airfield out of
/// the other's approaches.
const MAX_BEARING_OFFSET: f64 = 0.65;
/// The most that a runway turns from a right angle with the line to the origin, in radians.
const MAX_RUNWAY_SKEW: f64 = 0.3;
/// A site is judged by the land at this spacing along its centre line.
const SAMPLE_SPACING_M: f64 = 200.0;

#[derive(Clone, Copy, Debug)]
pub struct Airfield {
    /// The middle of the runway.
    pub centre: DVec3,
    /// The level unit vector along the runway.
    pub heading: DVec3,
}

impl Airfield {
    /// The point on the airfield's level that has these local coordinates.
    pub fn place(&self, local: DVec2) -> DVec3 {
        self.centre + self.heading.cross(DVec3::Y) * local.x + self.heading * local.y
    }

    /// The local coordinates of (x, z). It is the inverse of [`Airfield::place`].
    pub fn local(&self, at: DVec2) -> DVec2 {
        let offset = at - self.centre.xz();
        let heading = self.heading.xz();
        DVec2::new(offset.dot(heading.perp()), offset.dot(heading))
    }

    /// How far a place is from the level ground, or 0 on it.
    pub fn distance_m(&self, at: DVec2) -> f64 {
        self.outside_m(at).length()
    }

    /// How far a place lies outside the level ground: to the side, and off an end.
    fn outside_m(&self, at: DVec2) -> DVec2 {
        (self.local(at).abs() - LEVEL_M).max(DVec2::ZERO)
    }

    /// The height that is left of `land_m` once the approaches are cut through it.
    pub(super) fn cut_approaches(&self, at: DVec2, land_m: f64) -> f64 {
        let outside = self.outside_m(at);
        let in_approach = smoothstep(APPROACH_FADE_M.x, 0.0, outside.x)
            * smoothstep(APPROACH_FADE_M.y, CLEAR_APPROACH_M, outside.y);
        lerp(land_m, land_m.min(self.centre.y + APPROACH_SLOPE * outside.y), in_approach)
    }

    /// The height that `land_m` becomes once the airfield is levelled.
    pub(super) fn level(&self, at: DVec2, land_m: f64) -> f64 {
        let distance_m = self.distance_m(at);
        if distance_m >= BLEND_M {
            return land_m;
        }
        // The blend starts a cell's diagonal out, so that every triangle of the airfield is flat.
        lerp(self.centre.y, land_m, smoothstep(1.5 * CELL_M, BLEND_M, distance_m))
    }
}

/// Choosing a site. `land_m` gives the height of the land before any airfield is built.
impl Airfield {
    /// The candidate on a team's side that needs the least earth moved. Blue's side is the west.
    pub(super) fn choose_site(team: Team, key: u64, land_m: impl Fn(DVec2) -> f64) -> Airfield {
        let mut random = Random::new(key.wrapping_add(team.index() as u64));
        let candidates = (0..CANDIDATE_SITES).map(|_| {
            let site = Airfield::random_site(team, &mut random, &land_m);
            (site.earthworks_m(&land_m), site)
        });
        let best = candidates.min_by(|(a, _), (b, _)| a.total_cmp(b));
        let (_, site) = best.expect("there are candidates");
        site
    }

    fn random_site(team: Team, random: &mut Random, land_m: impl Fn(DVec2) -> f64) -> Airfield {
        let west_or_east = FRAC_PI_2 + PI * team.other().index() as f64;
        let bearing = west_or_east + random.between(-MAX_BEARING_OFFSET, MAX_BEARING_OFFSET);
        let distance_m = random.between(DISTANCE_FROM_ORIGIN_M[0], DISTANCE_FROM_ORIGIN_M[1]);
        let skew = random.between(-MAX_RUNWAY_SKEW, MAX_RUNWAY_SKEW);
        let mut site = Airfield {
            centre: direction(bearing, 0.0) * distance_m,
            // The runway lies across the line to the origin, so both approaches are in the arena.
            heading: direction(bearing + FRAC_PI_2 + skew, 0.0),
        };
        let mean_m = (-2..=2).map(|step| land_m(site.centre_line_sample(step))).sum::<f64>() / 5.0;
        // A whole number of metres is the same as an `f32` post and as an `f64` height.
        site.centre.y = mean_m.max(MIN_ELEVATION_M).round();
        site
    }

    /// How much building here changes the land, summed over samples of the airfield and approaches.
    fn earthworks_m(&self, land_m: impl Fn(DVec2) -> f64) -> f64 {
        let along = (-7..=7).map(|step| self.centre_line_sample(step));
        let beside = [-1.0, 1.0].map(|side| self.place(DVec2::X * side * LEVEL_M.x).xz());
        let change_m = |at: DVec2| {
            let natural_m = land_m(at);
            (self.level(at, self.cut_approaches(at, natural_m)) - natural_m).abs()
        };
        along.chain(beside).map(change_m).sum()
    }

    fn centre_line_sample(&self, step: i32) -> DVec2 {
        self.place(DVec2::Y * SAMPLE_SPACING_M * f64::from(step)).xz()
    }
}
