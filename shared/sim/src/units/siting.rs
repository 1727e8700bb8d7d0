//! Finds a route for a unit: open sea for a ship, a stretch of road or railway, or ground for a site.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::circuit::Circuit;
use super::track::site_poses;
use super::{GLIDE_SLOPE, Route, Travel, Unit, UnitKind, UnitSpec};
use crate::maths::direction;
use crate::random::Random;
use crate::terrain::Terrain;
use crate::terrain::airfield::LEVEL_M;
use crate::terrain::places::{Way, WayKind};

/// The radius and the length of leg of the circuits that are tried, the roomiest first.
const CIRCUIT_SIZES_M: [[u16; 2]; 6] =
    [[400, 900], [330, 600], [270, 450], [220, 250], [170, 250], [130, 100]];
const CIRCUITS_TRIED: usize = 400;
/// A ship needs this depth of water, out to this far beyond its sides.
const DRAUGHT_M: f64 = 2.0;
const SEA_ROOM_M: f64 = 16.0;
/// The sea is sounded this often, along the circuit and across it.
const SOUNDING_M: f64 = 12.0;
/// Circuits keep this far apart, so that no ships meet.
const SEPARATION_M: f64 = 140.0;
/// A carrier's approach is checked at these distances astern, from this many points of its circuit.
/// It must be clear from this many.
const APPROACH_PROBES_M: [f64; 4] = [250.0, 450.0, 650.0, 850.0];
const APPROACHES_CHECKED: u32 = 16;
const MIN_CLEAR_APPROACHES: usize = 10;

const MIN_STRETCH_M: f64 = 450.0;
/// Traffic turns back before anything steeper, in rise over run.
const MAX_GRADE: f64 = 0.5;

const SITES_TRIED: usize = 300;
/// The highest of this many suitable sites is taken, for its view.
const SITES_COMPARED: usize = 5;
const MIN_SITE_HEIGHT_M: f64 = 3.0;
/// The cosine of the steepest ground for a site, which is 16 degrees.
const MIN_SITE_NORMAL_Y: f64 = 0.96;
/// A site's emplacements keep this far from ways, airfields and other sites.
const FROM_WAYS_M: f64 = 28.0;
const FROM_AIRFIELDS_M: f64 = 40.0;
const FROM_SITES_M: f64 = 160.0;

/// Where a unit's whole route must lie: within a circle, and within a distance of the origin.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub centre: DVec2,
    pub radius_m: f64,
    pub from_origin_m: f64,
}

impl Area {
    pub fn around_origin(radius_m: f64) -> Area {
        Area { centre: DVec2::ZERO, radius_m, from_origin_m: radius_m }
    }

    fn contains(&self, at: DVec2) -> bool {
        at.distance(self.centre) < self.radius_m && at.length() < self.from_origin_m
    }

    /// A place in the circle, in whole metres.
    fn random_place(&self, random: &mut Random) -> [i32; 2] {
        let range_m = self.radius_m * random.between(0.0, 1.0).sqrt();
        let offset = direction(random.between(0.0, TAU), 0.0).xz() * range_m;
        (self.centre + offset).as_ivec2().into()
    }
}

/// A route in an area that keeps clear of the `others`. `None` if the land has no room for one.
pub fn find_route(
    kind: UnitKind,
    area: Area,
    others: &[Unit],
    terrain: &Terrain,
    random: &mut Random,
) -> Option<Route> {
    let search = Search { spec: kind.spec(), area, others, terrain };
    match search.spec.travel {
        Travel::Sea => search.circuit(random),
        Travel::Air => Some(Route::Circuit {
            centre: area.centre.as_ivec2().into(),
            bearing_deg: random.index(360) as u16,
            radius_m: search.spec.min_turn_radius_m.max((area.radius_m / 2.0) as u16),
            leg_m: area.radius_m as u16,
        }),
        Travel::Rail => search.longest_stretch(WayKind::Rail),
        Travel::Road => search.longest_stretch(WayKind::Road),
        Travel::None => search.site(random),
    }
}

/// The length of one lap, if the route is a circuit.
pub fn lap_m(route: Route) -> Option<f64> {
    Circuit::of(route).map(|circuit| circuit.length_m())
}

struct Search<'a> {
    spec: &'a UnitSpec,
    area: Area,
    others: &'a [Unit],
    terrain: &'a Terrain,
}

/// At sea.
impl Search<'_> {
    fn circuit(&self, random: &mut Random) -> Option<Route> {
        self.terrain.world().sea.as_ref()?;
        let sizes_m = CIRCUIT_SIZES_M.into_iter();
        let mut candidates = sizes_m
            .filter(|&[radius_m, _]| radius_m >= self.spec.min_turn_radius_m)
            .flat_map(|size_m| std::iter::repeat_n(size_m, CIRCUITS_TRIED))
            .map(|[radius_m, leg_m]| Route::Circuit {
                centre: self.area.random_place(random),
                bearing_deg: random.index(360) as u16,
                radius_m,
                leg_m,
            });
        candidates.find(|&route| Circuit::of(route).is_some_and(|circuit| self.suits(&circuit)))
    }

    /// The cheap tests come first, and rule out nearly every candidate.
    fn suits(&self, circuit: &Circuit) -> bool {
        let is_deep = |at: DVec3| f64::from(self.terrain.smooth_m(at.xz())) < -DRAUGHT_M;
        let taken = || self.others.iter().filter_map(|other| Circuit::of(other.route));
        let is_free = |at: DVec3| {
            self.area.contains(at.xz()) && taken().all(|other| other.distance_m(at) > SEPARATION_M)
        };
        let points = |count: u32| circuit.stations(count).map(|at_m| circuit.point(at_m));
        points(6).all(|at| is_free(at) && is_deep(at))
            && points(64).all(|at| is_free(at) && is_deep(at))
            && (!self.spec.has_deck() || self.has_clear_approaches(circuit))
            && self.has_sea_room(circuit)
    }

    fn has_sea_room(&self, circuit: &Circuit) -> bool {
        let reach_m = self.spec.vehicle_bounds().reach_m();
        // In a turn, a long hull cuts inside the line and its ends swing outside it.
        let half_width_m = reach_m.x + SEA_ROOM_M + 0.2 * reach_m.z;
        let across = (half_width_m / SOUNDING_M) as i32 + 1;
        circuit.stations((circuit.length_m() / SOUNDING_M) as u32).all(|at_m| {
            let middle = circuit.point(at_m);
            let right = circuit.heading(at_m).cross(DVec3::Y);
            (-across..=across).all(|step| {
                let at = (middle + right * f64::from(step) * SOUNDING_M).xz();
                self.terrain.land_m(at) < -DRAUGHT_M && self.terrain.skyline_m(at) <= 0.0
            })
        })
    }

    fn has_clear_approaches(&self, circuit: &Circuit) -> bool {
        let is_clear = |&at_m: &f64| {
            let ship = circuit.point(at_m);
            let heading = circuit.heading(at_m);
            APPROACH_PROBES_M.into_iter().all(|astern_m| {
                self.terrain.skyline_m((ship - heading * astern_m).xz()) < astern_m * GLIDE_SLOPE
            })
        };
        circuit.stations(APPROACHES_CHECKED).filter(is_clear).count() >= MIN_CLEAR_APPROACHES
    }
}

/// On roads and railways.
impl Search<'_> {
    fn longest_stretch(&self, kind: WayKind) -> Option<Route> {
        let mut longest = None;
        let mut longest_m = MIN_STRETCH_M;
        // Laying out a region's ways is slow, so those that hold only the area's edge are left out.
        let Area { centre, radius_m, from_origin_m } = self.area;
        let middle = if radius_m < from_origin_m { centre } else { DVec2::ZERO };
        let reach_m = (radius_m.min(from_origin_m) - MIN_STRETCH_M).max(0.0);
        for region in self.terrain.regions_near(middle, reach_m) {
            let cell = region.cell.as_i16vec2().into();
            for (index, way) in (0..).zip(self.terrain.ways_in(&region)) {
                if way.kind != kind || self.is_taken(cell, index) {
                    continue;
                }
                let (points, length_m) = self.stretch_in_area(way);
                if length_m > longest_m {
                    longest = Some(Route::Way { region: cell, index, points });
                    longest_m = length_m;
                }
            }
        }
        longest
    }

    fn is_taken(&self, cell: [i16; 2], way: u16) -> bool {
        self.others.iter().any(|other| {
            matches!(other.route, Route::Way { region, index, .. } if region == cell && index == way)
        })
    }

    /// The first and last point of the longest unbroken stretch, and its length.
    fn stretch_in_area(&self, way: &Way) -> ([u16; 2], f64) {
        let mut longest = ([0, 0], 0.0);
        let mut first = 0;
        let mut length_m = 0.0;
        let mut heading = DVec2::ZERO;
        for (last, pair) in (1..).zip(way.points.windows(2)) {
            let piece = (pair[1] - pair[0]).xz();
            // No vehicle can follow a way where it doubles back.
            if std::mem::replace(&mut heading, piece).dot(piece) < 0.0 {
                first = last - 1;
                length_m = 0.0;
            }
            let is_steep = (pair[1].y - pair[0].y).abs() > MAX_GRADE * piece.length();
            if is_steep || !pair.iter().all(|point| self.area.contains(point.xz())) {
                first = last;
                length_m = 0.0;
                continue;
            }
            length_m += pair[0].distance(pair[1]);
            if length_m > longest.1 {
                longest = ([first, last], length_m);
            }
        }
        longest
    }
}

/// On the ground.
impl Search<'_> {
    fn site(&self, random: &mut Random) -> Option<Route> {
        let candidates = (0..SITES_TRIED).filter_map(|_| {
            let centre = self.area.random_place(random);
            let bearing_deg = random.index(360) as u16;
            let middle = DVec2::from(centre.map(f64::from));
            let poses = site_poses(middle, bearing_deg, self.spec, self.terrain);
            let is_suitable = poses.iter().all(|pose| self.is_good_ground(pose.position))
                && poses.iter().all(|pose| self.is_vacant(pose.position.xz()));
            is_suitable.then(|| (self.terrain.land_m(middle), Route::Site { centre, bearing_deg }))
        });
        let highest = candidates.take(SITES_COMPARED).max_by(|(a, _), (b, _)| a.total_cmp(b));
        highest.map(|(_, route)| route)
    }

    fn is_good_ground(&self, position: DVec3) -> bool {
        let at = position.xz();
        let is_clear_of_airfields = self.terrain.airfields().iter().all(|airfield| {
            // Not in line with the runway either, where aircraft pass low.
            airfield.local(at).x.abs() > LEVEL_M.x + FROM_AIRFIELDS_M
        });
        self.area.contains(at)
            && is_clear_of_airfields
            && (position.y > MIN_SITE_HEIGHT_M || self.terrain.world().sea.is_none())
            && self.terrain.normal(at).y > MIN_SITE_NORMAL_Y
            && self.terrain.skyline_m(at) <= position.y
    }

    fn is_vacant(&self, at: DVec2) -> bool {
        let is_near_site = self.others.iter().any(|other| match other.route {
            Route::Site { centre, .. } => at.distance(centre.map(f64::from).into()) < FROM_SITES_M,
            _ => false,
        });
        let is_near_way = self.terrain.regions_near(at, FROM_WAYS_M).any(|region| {
            let mut points = self.terrain.ways_in(&region).iter().flat_map(|way| &way.points);
            points.any(|point| point.xz().distance_squared(at) < FROM_WAYS_M * FROM_WAYS_M)
        });
        !is_near_site && !is_near_way
    }
}
