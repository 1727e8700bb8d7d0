//! The geometry of a ship's circuit: a racetrack of two straight legs and two half circles.

use std::f64::consts::PI;

use glam::{DVec3, IVec2, Vec3Swizzles};

use super::Route;
use crate::maths::{cos, direction, flat, sin};
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug)]
pub(super) struct Circuit {
    centre: DVec3,
    /// The level unit vector along the first leg.
    along: DVec3,
    radius_m: f64,
    leg_m: f64,
}

impl Circuit {
    /// `None` for any other kind of route.
    pub fn of(route: Route) -> Option<Circuit> {
        let Route::Circuit { centre, bearing_deg, radius_m, leg_m } = route else { return None };
        let centre = IVec2::from(centre).as_dvec2();
        Some(Circuit {
            centre: DVec3::new(centre.x, 0.0, centre.y),
            along: direction(f64::from(bearing_deg).to_radians(), 0.0),
            radius_m: radius_m.into(),
            leg_m: leg_m.into(),
        })
    }

    /// The same, this far above the highest ground beneath it.
    pub fn above(self, terrain: &Terrain, height_m: f64) -> Circuit {
        let ground_m = self.stations(128).map(|at_m| terrain.ground_m(self.point(at_m).xz()));
        Circuit { centre: self.centre.with_y(ground_m.fold(0.0, f64::max) + height_m), ..self }
    }

    pub fn length_m(&self) -> f64 {
        2.0 * (self.leg_m + PI * self.radius_m)
    }

    /// The point that is this far from the start of the first leg.
    pub fn point(&self, distance_m: f64) -> DVec3 {
        let half_m = self.length_m() / 2.0;
        let distance_m = distance_m.rem_euclid(self.length_m());
        // The second half is the first, turned about the centre.
        let is_first_half = distance_m < half_m;
        let side = if is_first_half { 1.0 } else { -1.0 };
        let within_m = if is_first_half { distance_m } else { distance_m - half_m };

        let turned = (within_m - self.leg_m).max(0.0) / self.radius_m;
        let ahead_m = within_m.min(self.leg_m) - self.leg_m / 2.0 + self.radius_m * sin(turned);
        let right_m = -self.radius_m * cos(turned);
        self.centre + (self.along * ahead_m + self.along.cross(DVec3::Y) * right_m) * side
    }

    /// The level unit vector along the circuit at that point.
    pub fn heading(&self, distance_m: f64) -> DVec3 {
        (self.point(distance_m + 1.0) - self.point(distance_m - 1.0)).normalize()
    }

    /// The distances of this many evenly spaced points.
    pub fn stations(&self, count: u32) -> impl Iterator<Item = f64> + use<> {
        let spacing_m = self.length_m() / f64::from(count);
        (0..count).map(move |index| f64::from(index) * spacing_m)
    }

    /// How far a place is from the circuit's line, inside or out.
    pub fn distance_m(&self, at: DVec3) -> f64 {
        let offset = flat(at - self.centre);
        let along_m = offset.dot(self.along).clamp(-self.leg_m / 2.0, self.leg_m / 2.0);
        (offset.distance(self.along * along_m) - self.radius_m).abs()
    }
}
