//! Roads and railways. Roads join a region's villages, bridges and airfields to each other and to
//! the next regions. A railway runs as far as it can from a trestle, or else from a village.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};

use super::route_finding::{Grid, Limits, Node, passable_height_m};
use super::{REGION_M, Region};
use crate::terrain::HeightField;
use crate::terrain::airfield::LEVEL_M;
use crate::terrain::noise::lattice;

const ROAD: Limits = Limits { max_slope: 0.42, min_turn_cosine: -0.75, links: &[] };
const RAIL: Limits = Limits { max_slope: 0.16, min_turn_cosine: 0.68, links: &[] };
/// A shorter railway is not laid, unless it crosses a trestle.
const MIN_RAIL_M: f64 = 1100.0;
/// A railway from a village begins this far beyond the end of its main street, and to one side.
const STATION_OFFSET_M: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayKind {
    /// Within a village.
    Street,
    Road,
    Rail,
}

#[derive(Clone, Debug)]
pub struct Way {
    pub kind: WayKind,
    /// At least two. Those on land lie on the smooth surface, which the mesh only approximates.
    pub points: Vec<DVec3>,
    /// The indices of the first and the last point that a bridge carries, if one does.
    pub deck: Option<[usize; 2]>,
}

impl Way {
    pub(super) fn on_land(kind: WayKind, points: Vec<DVec3>) -> Way {
        Way { kind, points, deck: None }
    }

    pub(super) fn on_deck(kind: WayKind, points: Vec<DVec3>) -> Way {
        Way { kind, deck: Some([0, points.len() - 1]), points }
    }

    pub fn length_m(&self) -> f64 {
        self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }

    /// The straight pieces that lie on the land.
    pub fn pieces_on_land(&self) -> impl Iterator<Item = [DVec3; 2]> {
        let [first, last] = self.deck.unwrap_or_default();
        let pieces = self.points.windows(2).enumerate();
        pieces
            .filter(move |(index, _)| !(first..last).contains(index))
            .map(|(_, pair)| [pair[0], pair[1]])
    }

    fn ends(&self) -> [DVec2; 2] {
        [self.points[0].xz(), self.points[self.points.len() - 1].xz()]
    }
}

/// Every way of a region, with those of its places.
pub(super) fn lay_out(field: &HeightField, region: &Region) -> Vec<Way> {
    let grid = Grid::of(field, region);
    let (trestles, mut ways): (Vec<Way>, Vec<Way>) = (region.places().iter())
        .flat_map(|place| place.ways.iter().cloned())
        .partition(|way| way.kind == WayKind::Rail);

    // A place's first way is its main street, or its deck.
    let main_ways = region.places().iter().filter_map(|place| place.ways.first());
    let main_roads = Vec::from_iter(main_ways.filter(|way| way.kind != WayKind::Rail));
    let links = Vec::from_iter(main_roads.iter().map(|way| way.ends()));
    let others = airfield_gates(field, region).chain(border_crossings(field, region));
    ways.extend(roads(&links, others, &grid, field));

    if trestles.is_empty() {
        let mut streets = main_roads.into_iter().filter(|way| way.kind == WayKind::Street);
        ways.extend(streets.find_map(|street| railway_from(street, &grid, field)));
    }
    ways.extend(trestles.into_iter().map(|deck| railway_over(&deck, &grid, field)));
    ways
}

fn airfield_gates(field: &HeightField, region: &Region) -> impl Iterator<Item = DVec2> {
    let gates =
        field.airfields().map(|airfield| airfield.place(DVec2::X * (LEVEL_M.x + 70.0)).xz());
    let corner = region.corner();
    gates.into_iter().filter(move |gate| ((*gate - corner) / REGION_M).floor() == DVec2::ZERO)
}

/// Where roads leave the region: a low point of each edge, on which both its regions agree.
fn border_crossings(field: &HeightField, region: &Region) -> impl Iterator<Item = DVec2> {
    let edges = [([0, 0], DVec2::X), ([0, 1], DVec2::X), ([0, 0], DVec2::Y), ([1, 0], DVec2::Y)];
    edges.into_iter().filter_map(|(offset, along)| {
        let start = region.cell + I64Vec2::from(offset);
        let bits = lattice(field.key() ^ 0xED6E ^ along.x as u64, start.x, start.y);
        // Whole 64ths of an edge are nodes of the grid.
        let points = bits
            .to_le_bytes()
            .map(|byte| (start.as_dvec2() + along * f64::from(4 + byte % 56) / 64.0) * REGION_M);
        let dry = points.into_iter().filter_map(|at| Some((passable_height_m(field, at)?, at)));
        Some(dry.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    })
}

/// A tree of roads on each piece of land. It joins the ends of the `links`, which are ways already,
/// and the `others`.
fn roads(
    links: &[[DVec2; 2]],
    others: impl Iterator<Item = DVec2>,
    grid: &Grid,
    field: &HeightField,
) -> Vec<Way> {
    let stops = links.iter().flatten().copied().chain(others);
    let stops = Vec::from_iter(stops.map(|stop| (grid.nearest_node(stop), stop)));
    let place = |node: Node| {
        stops.iter().find(|(stop, _)| *stop == node).map_or(grid.place(node), |&(_, at)| at)
    };
    let links = links.iter().map(|ends| ends.map(|end| grid.nearest_node(end)));
    let links = Vec::from_iter(links.flat_map(|[one, other]| [[one, other], [other, one]]));

    let mut roads = Vec::new();
    let mut waiting = Vec::from_iter(stops.iter().rev().map(|&(node, _)| node));
    while let Some(hub) = waiting.pop() {
        let routes = grid.routes_from(hub, &Limits { links: &links, ..ROAD });
        let mut reached = Vec::from_iter(waiting.extract_if(.., |stop| routes.reaches(*stop)));
        // The longest comes first, so that it is one unbroken road, and the others branch from it.
        reached.sort_by_key(|&stop| Reverse(routes.back_from(stop).count()));
        let mut paved: BTreeSet<Node> = BTreeSet::new();
        for stop in reached {
            let mut nodes: Vec<Node> = Vec::new();
            for node in routes.back_from(stop) {
                if nodes.last().is_some_and(|&last| links.contains(&[last, node])) {
                    break;
                }
                nodes.push(node);
                if !paved.insert(node) {
                    break;
                }
            }
            if nodes.len() > 1 {
                let line = nodes.into_iter().map(place).collect();
                roads.push(Way::on_land(WayKind::Road, draped(line, field)));
            }
        }
    }
    roads
}

fn railway_from(street: &Way, grid: &Grid, field: &HeightField) -> Option<Way> {
    let [start, end] = street.ends();
    let ahead = (end - start).normalize();
    let station = grid.place(grid.nearest_node(end + (ahead + ahead.perp()) * STATION_OFFSET_M));
    let line = farthest_line(station, ahead, grid);
    let railway = Way::on_land(WayKind::Rail, draped(line, field));
    (railway.length_m() > MIN_RAIL_M).then_some(railway)
}

fn railway_over(deck: &Way, grid: &Grid, field: &HeightField) -> Way {
    let [start, end] = deck.ends();
    let ahead = (end - start).normalize();
    let mut points = draped(farthest_line(start, -ahead, grid), field).split_off(1);
    points.reverse();
    let first = points.len();
    points.extend(&deck.points);
    let last = points.len() - 1;
    points.extend(&draped(farthest_line(end, ahead, grid), field)[1..]);
    Way { kind: WayKind::Rail, points, deck: Some([first, last]) }
}

/// The line that a train can take from `start` to the place that is farthest away, ahead by choice.
fn farthest_line(start: DVec2, ahead: DVec2, grid: &Grid) -> Vec<DVec2> {
    let first = grid.nearest_node(start);
    let routes = grid.routes_from(first, &RAIL);
    let remoteness = |node: &Node| {
        let offset = grid.place(*node) - start;
        offset.length() + 0.5 * offset.dot(ahead)
    };
    let end = routes.reachable().max_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    let nodes = routes.back_from(end.unwrap_or(first)).filter(|&node| node != first);
    let mut line = Vec::from_iter(nodes.map(|node| grid.place(node)).chain([start]));
    line.reverse();
    line
}

/// Rounds a line's corners by cutting them twice (Chaikin's algorithm), and lays it on the land.
fn draped(mut line: Vec<DVec2>, field: &HeightField) -> Vec<DVec3> {
    for _ in 0..2 * usize::from(line.len() > 2) {
        let cuts =
            line.windows(2).flat_map(|pair| [0.25, 0.75].map(|at| pair[0].lerp(pair[1], at)));
        line = Vec::from_iter([line[0]].into_iter().chain(cuts).chain([line[line.len() - 1]]));
    }
    line.into_iter().map(|at| DVec3::new(at.x, field.height_m(at).into(), at.y)).collect()
}
