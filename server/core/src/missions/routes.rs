//! Lays a route that keeps to the low ground: the cheapest way over a grid, smoothed, and then raised
//! until a straight flight from each point to the next is clear.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use tallyho_sim::terrain::Terrain;

const CELL_M: f64 = 80.0;
/// The way may stray this far from the straight line between two places.
const MAX_DETOUR_M: f64 = 1100.0;
/// Ground this much above the lower of the two places costs twice as much to cross.
const DOUBLING_HEIGHT_M: f64 = 30.0;
/// Each point is replaced by the mean of its neighbours this many times.
const SMOOTHING_PASSES: usize = 8;
/// The line between two points clears the land by this share of the route's height, out to this far
/// on each side.
const CLEARANCE_SHARE: f64 = 0.7;
const HALF_WIDTH_M: f64 = 22.0;
const SAMPLE_M: f64 = 16.0;
/// Shorter legs would be too hard to follow.
const MIN_LEG_M: f64 = 340.0;
/// No leg climbs or dives more steeply, in rise over run.
const MAX_SLOPE: f64 = 0.25;

/// Points at most `every_m` apart, from the first place to the last.
pub(super) fn low_route(
    places: &[DVec2],
    height_m: f64,
    every_m: f64,
    terrain: &Terrain,
) -> Vec<DVec3> {
    let mut path = places[..1].to_vec();
    for pair in places.windows(2) {
        path.extend(lowest_way(pair[0], pair[1], terrain));
    }
    for _ in 0..SMOOTHING_PASSES {
        let before = path.clone();
        for (point, three) in path[1..].iter_mut().zip(before.windows(3)) {
            *point = (three[0] + three[1] + three[2]) / 3.0;
        }
    }
    let in_air = |at: DVec2| DVec3::new(at.x, terrain.ground_m(at) + height_m, at.y);
    let path = Vec::from_iter(path.into_iter().map(in_air));
    let clearance_m = CLEARANCE_SHARE * height_m;
    let mut points = thinned(&path, every_m, clearance_m, terrain);
    clear_the_land(&mut points, clearance_m, terrain);
    points
}

/// Dijkstra's search. The way leaves out its first point.
fn lowest_way(from: DVec2, to: DVec2, terrain: &Terrain) -> Vec<DVec2> {
    let centre_of = |cell: [i32; 2]| from + IVec2::from(cell).as_dvec2() * CELL_M;
    let goal: [i32; 2] = ((to - from) / CELL_M).round().as_ivec2().into();
    let floor_m = terrain.ground_m(from).min(terrain.ground_m(to));
    let toll = |at: DVec2| {
        // The highest ground around a cell keeps the way off the walls of a valley.
        let around = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|way| at + way * CELL_M / 2.0);
        let top_m =
            around.map(|at| f64::from(terrain.smooth_m(at))).into_iter().fold(floor_m, f64::max);
        1.0 + (top_m - floor_m) / DOUBLING_HEIGHT_M
    };
    let is_near_line = |at: DVec2| {
        let share =
            ((at - from).dot(to - from) / from.distance_squared(to).max(1.0)).clamp(0.0, 1.0);
        at.distance(from.lerp(to, share)) < MAX_DETOUR_M
    };

    let mut tolls = BTreeMap::new();
    let mut came_from = BTreeMap::new();
    let mut frontier = BinaryHeap::from([Reverse((0, [0, 0], [0, 0]))]);
    while let Some(Reverse((cost, cell, previous))) = frontier.pop() {
        if came_from.contains_key(&cell) {
            continue;
        }
        came_from.insert(cell, previous);
        if cell == goal {
            break;
        }
        for step in (-1..=1).flat_map(|x| (-1..=1).map(move |y| IVec2::new(x, y))) {
            let next: [i32; 2] = (IVec2::from(cell) + step).into();
            if !came_from.contains_key(&next) && is_near_line(centre_of(next)) {
                let toll = *tolls.entry(next).or_insert_with(|| toll(centre_of(next)));
                frontier.push(Reverse((
                    cost + (toll * step.as_dvec2().length() * CELL_M) as u64,
                    next,
                    cell,
                )));
            }
        }
    }
    let cells = std::iter::successors(Some(goal), |cell| came_from.get(cell).copied());
    let mut way = Vec::from_iter(cells.take_while(|&cell| cell != [0, 0]).map(centre_of));
    way.reverse();
    way
}

/// Some of a path's points, with both of its ends. Each is the farthest within `every_m` of the last
/// that can be reached in a straight line, so they come closer together at a bend.
fn thinned(path: &[DVec3], every_m: f64, clearance_m: f64, terrain: &Terrain) -> Vec<DVec3> {
    let mut points = path[..1].to_vec();
    let mut index = 0;
    while index + 1 < path.len() {
        let from = path[index];
        let within = |range_m: f64| {
            path[index + 1..].iter().take_while(|to| to.distance(from) < range_m).count()
        };
        let steps = within(MIN_LEG_M).max(1)..=within(every_m).max(1);
        // Of equally clear legs, the longest is tried first, and so is taken.
        let obstruction =
            |step: &usize| deficit_m(from, path[index + step], clearance_m, terrain) as u32;
        index += steps.rev().min_by_key(obstruction).unwrap_or(1);
        points.push(path[index]);
    }
    // The end of the path may be too near to the point before it.
    if let [_, .., before, last] = points[..]
        && before.distance(last) < 0.8 * MIN_LEG_M
    {
        points.swap_remove(points.len() - 2);
    }
    points
}

/// How far a straight leg must be raised to clear the land.
fn deficit_m(from: DVec3, to: DVec3, clearance_m: f64, terrain: &Terrain) -> f64 {
    let side = (to - from).xz().perp().normalize_or_zero() * HALF_WIDTH_M;
    let samples = (from.distance(to) / SAMPLE_M) as u32 + 1;
    let deficits_m = (0..=samples).flat_map(|sample| {
        let point = from.lerp(to, f64::from(sample) / f64::from(samples));
        [-side, DVec2::ZERO, side]
            .map(|aside| terrain.skyline_m(point.xz() + aside) + clearance_m - point.y)
    });
    deficits_m.fold(0.0, f64::max)
}

fn clear_the_land(points: &mut [DVec3], clearance_m: f64, terrain: &Terrain) {
    for index in 1..points.len() {
        let deficit_m = deficit_m(points[index - 1], points[index], clearance_m, terrain);
        points[index - 1].y += deficit_m;
        points[index].y += deficit_m;
    }
    let forwards = (1..points.len()).map(|index| (index - 1, index));
    for (high, low) in forwards.clone().chain(forwards.rev().map(|(a, b)| (b, a))) {
        let least_m = points[high].y - MAX_SLOPE * points[high].xz().distance(points[low].xz());
        points[low].y = points[low].y.max(least_m);
    }
}
