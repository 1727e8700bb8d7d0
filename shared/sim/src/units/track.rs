//! A route laid on the terrain, which gives the pose of a vehicle that has come some way along it.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3, I16Vec2, IVec2, Vec3Swizzles};

use super::circuit::Circuit;
use super::{Block, Pose, Route, Travel, UnitSpec};
use crate::maths::{cos, direction, facing};
use crate::terrain::Terrain;
use crate::terrain::places::REGION_M;

/// A way is resampled at about this spacing, which follows the land's triangles closely enough.
const SPACING_M: f64 = 3.0;
/// Traffic on a road keeps this far to the right of its middle.
const LANE_M: f64 = 1.8;
/// A train stops with the middle of its first or last vehicle this far from the end of the line.
const BUFFER_M: f64 = 12.0;

pub(super) enum Track {
    Circuit(Circuit),
    /// A road, out along one side and back along the other. Its last point is its first.
    Loop(Line),
    /// A railway.
    Shuttle(Line),
    /// The pose of each vehicle.
    Site(Vec<Pose>),
}

/// At least two evenly spaced points.
pub(super) struct Line {
    points: Vec<DVec3>,
    spacing_m: f64,
}

/// A point of a way, and whether a bridge carries the piece that starts there.
type Corner = (DVec3, bool);

impl Track {
    /// `None` if the route names a way that the terrain does not have.
    pub fn lay(route: Route, spec: &UnitSpec, terrain: &Terrain) -> Option<Track> {
        match route {
            Route::Circuit { .. } if spec.travel == Travel::Air => {
                Some(Track::Circuit(Circuit::of(route)?.above(terrain, spec.height_m)))
            }
            Route::Circuit { .. } => Circuit::of(route).map(Track::Circuit),
            Route::Way { region, index, points } => {
                let corners = corners(region, index, points, terrain)?;
                if spec.travel == Travel::Rail {
                    let line = Line::along(&corners, 0.0, terrain)?;
                    let has_room = line.length_m() > spec.length_m() + 3.0 * BUFFER_M;
                    return has_room.then_some(Track::Shuttle(line));
                }
                let mut lanes = Line::along(&corners, LANE_M, terrain)?;
                lanes.points.extend(Line::along(&corners, -LANE_M, terrain)?.points.iter().rev());
                lanes.points.push(lanes.points[0]);
                Some(Track::Loop(lanes))
            }
            Route::Site { centre, bearing_deg } => {
                let centre = IVec2::from(centre).as_dvec2();
                Some(Track::Site(site_poses(centre, bearing_deg, spec, terrain)))
            }
        }
    }

    /// The pose of one of a unit's vehicles, when the unit has run this far at its full speed.
    pub fn pose(&self, spec: &UnitSpec, vehicle: usize, run_m: f64) -> Pose {
        let behind_m = spec.vehicles[vehicle].behind_m;
        let half_wheelbase_m = 0.6 * spec.vehicles[vehicle].bounds.reach_m().z;
        let axles_at = |middle_m: f64| [middle_m + half_wheelbase_m, middle_m - half_wheelbase_m];
        let [front, back] = match self {
            Track::Site(poses) => return poses[vehicle],
            Track::Circuit(circuit) => axles_at(run_m - behind_m).map(|at_m| circuit.point(at_m)),
            Track::Loop(line) => {
                axles_at(run_m - behind_m).map(|at_m| line.point(at_m.rem_euclid(line.length_m())))
            }
            Track::Shuttle(line) => {
                // It swings like a pendulum: at full speed in the middle, and at rest at each end.
                let start_m = spec.length_m() + BUFFER_M;
                let half_room_m = (line.length_m() - BUFFER_M - start_m) / 2.0;
                let first_m = start_m + half_room_m * (1.0 - cos(run_m / half_room_m));
                axles_at(first_m - behind_m).map(|at_m| line.point(at_m))
            }
        };
        Pose { position: front.midpoint(back), rotation: facing(front - back) }
    }

    /// How far a unit runs to come to the far end, or once round a circuit.
    pub fn journey_m(&self) -> f64 {
        match self {
            Track::Circuit(circuit) => circuit.length_m(),
            Track::Loop(line) => line.length_m() / 2.0,
            // It covers the line in half a swing.
            Track::Shuttle(line) => line.length_m() * FRAC_PI_2,
            Track::Site(_) => 0.0,
        }
    }

    /// The box around everywhere that the middle of a vehicle can be.
    pub fn bounds(&self) -> Block {
        match self {
            Track::Circuit(circuit) => {
                Block::around_points(circuit.stations(256).map(|at_m| circuit.point(at_m)))
            }
            Track::Loop(line) | Track::Shuttle(line) => {
                Block::around_points(line.points.iter().copied())
            }
            Track::Site(poses) => Block::around_points(poses.iter().map(|pose| pose.position)),
        }
    }
}

fn corners(
    region: [i16; 2],
    index: u16,
    points: [u16; 2],
    terrain: &Terrain,
) -> Option<Vec<Corner>> {
    let middle = (I16Vec2::from(region).as_dvec2() + 0.5) * REGION_M;
    let region = terrain.regions_near(middle, 0.0).next()?;
    let way = terrain.ways_in(&region).get(usize::from(index))?;
    let [first, last] = points.map(usize::from);
    let [deck_start, deck_end] = way.deck.unwrap_or_default();
    let stretch = (first..).zip(way.points.get(first..=last)?);
    Some(stretch.map(|(index, &at)| (at, (deck_start..deck_end).contains(&index))).collect())
}

pub(super) fn site_poses(
    centre: DVec2,
    bearing_deg: u16,
    spec: &UnitSpec,
    terrain: &Terrain,
) -> Vec<Pose> {
    let rotation = facing(direction(f64::from(bearing_deg).to_radians(), 0.0));
    let poses = spec.vehicles.iter().map(|vehicle| {
        let at = centre + (rotation * DVec3::new(vehicle.right_m, 0.0, vehicle.behind_m)).xz();
        Pose { position: DVec3::new(at.x, terrain.land_m(at), at.y), rotation }
    });
    poses.collect()
}

impl Line {
    /// Follows a way at a distance to its right, on the land or on a bridge. `None` if the way has
    /// no length.
    fn along(corners: &[Corner], right_m: f64, terrain: &Terrain) -> Option<Line> {
        let mut distances_m = vec![0.0];
        for pair in corners.windows(2) {
            distances_m.push(distances_m.last()? + pair[0].0.distance(pair[1].0));
        }
        let length_m = distances_m.last().copied().filter(|&length_m| length_m > SPACING_M)?;
        let at_distance = |at_m: f64| {
            let at_m = at_m.clamp(0.0, length_m);
            let end = distances_m.partition_point(|&m| m < at_m).clamp(1, corners.len() - 1);
            let piece_m = (distances_m[end] - distances_m[end - 1]).max(f64::EPSILON);
            let (start, is_on_bridge) = corners[end - 1];
            (start.lerp(corners[end].0, (at_m - distances_m[end - 1]) / piece_m), is_on_bridge)
        };
        let pieces = (length_m / SPACING_M) as u32;
        let spacing_m = length_m / f64::from(pieces);
        let points = (0..=pieces).map(|index| {
            let at_m = f64::from(index) * spacing_m;
            let (middle, is_on_bridge) = at_distance(at_m);
            let ahead = at_distance(at_m + SPACING_M).0 - at_distance(at_m - SPACING_M).0;
            let point = middle + ahead.cross(DVec3::Y).normalize_or_zero() * right_m;
            let land_m = terrain.land_m(point.xz());
            point.with_y(if is_on_bridge { point.y.max(land_m) } else { land_m })
        });
        Some(Line { points: points.collect(), spacing_m })
    }

    fn length_m(&self) -> f64 {
        (self.points.len() - 1) as f64 * self.spacing_m
    }

    fn point(&self, distance_m: f64) -> DVec3 {
        let steps = distance_m / self.spacing_m;
        let index = (steps as usize).min(self.points.len() - 2);
        self.points[index].lerp(self.points[index + 1], steps - index as f64)
    }
}
