//! Finds the easiest routes over a region's land, by Dijkstra's algorithm on a grid.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, IVec2};

use super::{REGION_M, Region};
use crate::terrain::HeightField;

const STEP_M: f64 = 32.0;
/// The nodes along a side. The outer ones lie on the region's edges.
const SIDE: usize = (REGION_M / STEP_M) as usize + 1;
/// The moves from a node, which are also taken backwards. Those of a knight allow gentler bends.
const MOVES: [[i32; 2]; 8] = [[1, 0], [0, 1], [1, 1], [1, -1], [2, 1], [1, 2], [2, -1], [1, -2]];
/// A route keeps this far above the sea.
const MIN_FREEBOARD_M: f64 = 1.2;
/// Passing close to something that is built costs this many times as much.
const BUILT_ON_FACTOR: f64 = 12.0;
/// What the steepest step adds to its cost, in multiples of its length, and what a turn adds.
const STEEPEST_FACTOR: f64 = 6.0;
const QUARTER_TURN_M: f64 = 110.0;

pub(super) type Node = usize;

/// What a kind of way can do.
pub(super) struct Limits<'a> {
    /// In rise over run.
    pub max_slope: f64,
    /// The cosine of the sharpest turn at a node.
    pub min_turn_cosine: f64,
    /// The ends of the streets and bridges that it can use, in each direction.
    pub links: &'a [[Node; 2]],
}

pub(super) struct Grid {
    corner: DVec2,
    /// `None` where nothing can be laid: on water, and on an airfield.
    heights_m: Vec<Option<f64>>,
    is_built_on: Vec<bool>,
}

/// The easiest route from one node to each other.
pub(super) struct Routes {
    /// The node before each, or the node itself at the start. `None` if it cannot be reached.
    previous: Vec<Option<Node>>,
}

impl Grid {
    pub fn of(field: &HeightField, region: &Region) -> Grid {
        let corner = region.corner();
        let places = (0..SIDE * SIDE).map(|node| corner + coordinates(node).as_dvec2() * STEP_M);
        Grid {
            corner,
            heights_m: places.clone().map(|at| passable_height_m(field, at)).collect(),
            is_built_on: places.map(|at| region.top_m(at) > f32::MIN).collect(),
        }
    }

    pub fn nearest_node(&self, at: DVec2) -> Node {
        let steps = ((at - self.corner) / STEP_M).round().as_usizevec2();
        steps.y.min(SIDE - 1) * SIDE + steps.x.min(SIDE - 1)
    }

    pub fn place(&self, node: Node) -> DVec2 {
        self.corner + coordinates(node).as_dvec2() * STEP_M
    }

    pub fn routes_from(&self, start: Node, limits: &Limits) -> Routes {
        let mut previous = vec![None; SIDE * SIDE];
        let mut costs = vec![u32::MAX; SIDE * SIDE];
        let mut frontier = BinaryHeap::from([Reverse((0, start, start))]);
        while let Some(Reverse((cost, node, from))) = frontier.pop() {
            if previous[node].is_some() {
                continue;
            }
            previous[node] = Some(from);
            let heading = (coordinates(node) - coordinates(from)).as_dvec2().try_normalize();
            let steps = MOVES.into_iter().map(IVec2::from).flat_map(|step| [step, -step]);
            let steps = steps.filter_map(|step| self.take_step(node, heading, step, limits));
            let links = limits.links.iter().filter(|[end, _]| *end == node);
            // A way that is there already costs next to nothing.
            for (next, extra) in steps.chain(links.map(|&[_, other_end]| (other_end, 1))) {
                if cost + extra < costs[next] {
                    costs[next] = cost + extra;
                    frontier.push(Reverse((cost + extra, next, node)));
                }
            }
        }
        Routes { previous }
    }

    /// Where a step leads and what it costs, if it can be taken.
    fn take_step(
        &self,
        node: Node,
        heading: Option<DVec2>,
        step: IVec2,
        limits: &Limits,
    ) -> Option<(Node, u32)> {
        let node_after = |offset: IVec2| {
            let to = coordinates(node) + offset;
            let is_inside = to.min_element() >= 0 && to.max_element() < SIDE as i32;
            is_inside.then(|| to.y as usize * SIDE + to.x as usize)
        };
        let next = node_after(step)?;
        // A knight's move passes between two other nodes.
        self.heights_m[node_after(step / 2)?].and(self.heights_m[node_after(step - step / 2)?])?;

        let (direction, length_m) = (step.as_dvec2() * STEP_M).normalize_and_length();
        let rise_m = self.heights_m[next]? - self.heights_m[node]?;
        let steepness = rise_m.abs() / length_m / limits.max_slope;
        let turn_cosine = heading.map_or(1.0, |heading| heading.dot(direction));
        let factor = if self.is_built_on[next] { BUILT_ON_FACTOR } else { 1.0 };
        let cost = length_m * factor * (1.0 + STEEPEST_FACTOR * steepness * steepness)
            + QUARTER_TURN_M * (1.0 - turn_cosine);
        (steepness <= 1.0 && turn_cosine >= limits.min_turn_cosine).then_some((next, cost as u32))
    }
}

impl Routes {
    pub fn reaches(&self, node: Node) -> bool {
        self.previous[node].is_some()
    }

    pub fn reachable(&self) -> impl Iterator<Item = Node> {
        (0..self.previous.len()).filter(|&node| self.reaches(node))
    }

    /// The nodes from `end` back to the start, both included.
    pub fn back_from(&self, end: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(end), |&node| self.previous[node].filter(|&from| from != node))
    }
}

/// The height of the land, if a way can be laid there.
pub(super) fn passable_height_m(field: &HeightField, at: DVec2) -> Option<f64> {
    let height_m = f64::from(field.height_m(at));
    let is_dry = height_m > field.landscape().sea_level_m() + MIN_FREEBOARD_M;
    let mut airfields = field.airfields().iter();
    (is_dry && airfields.all(|airfield| airfield.distance_m(at) > STEP_M)).then_some(height_m)
}

fn coordinates(node: Node) -> IVec2 {
    IVec2::new((node % SIDE) as i32, (node / SIDE) as i32)
}
