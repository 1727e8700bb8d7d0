//! Lays roads and railways on the ground as ribbons, which are sharp where the colour map is not.

use std::collections::HashMap;

use glam::{DVec3, I64Vec2, Vec2, Vec3, Vec3Swizzles};
use tallyho_sim::maths::flat;
use tallyho_sim::terrain::places::{Way, WayKind};

use super::{Part, PartKind};
use crate::scene::scenery::{Corner, Finish, Scenery};
use crate::scene::sky::lighting::Environment;
use crate::scene::way_looks::WayLook;

/// The ribbons in each square of this side are one mesh.
const CHUNK_M: f64 = 256.0;
/// A ribbon has a point at least this often, so that it follows the ground.
const MAX_PIECE_M: f64 = 12.0;

pub(super) fn parts(ways: &[Way], environment: &Environment) -> Vec<Part> {
    let mut chunks: HashMap<I64Vec2, (DVec3, Scenery)> = HashMap::new();
    for (index, way) in ways.iter().enumerate() {
        let look = WayLook::of(way.kind, environment.terrain().world());
        // Where ways cross or join, one lies a little above the other.
        let lift_m = if way.kind == WayKind::Rail { 0.5 } else { 0.1 + 0.04 * (index % 8) as f64 };
        for pair in cross_sections(way, look.half_width_m, environment).windows(2) {
            let middle = pair[0].edges[0].midpoint(pair[1].edges[1]);
            let chunk = (middle.xz() / CHUNK_M).floor();
            let centre = ((chunk + 0.5) * CHUNK_M).extend(middle.y).xzy();
            let (origin, mesh) =
                chunks.entry(chunk.as_i64vec2()).or_insert((centre, Scenery::default()));
            let corners =
                [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(end, side): (usize, usize)| Corner {
                    position: (pair[end].edges[side] + DVec3::Y * lift_m - *origin).as_vec3(),
                    normal: Vec3::Y,
                    uv: Vec2::new(
                        2.0 * side as f32 - 1.0,
                        pair[end].along_m as f32 / look.repeat_m,
                    ),
                });
            let sun = environment.sunlight(middle + DVec3::Y * 3.0);
            mesh.polygon(corners, Finish { colour: look.colour, pattern: look.pattern, sun });
        }
    }
    chunks
        .into_values()
        .filter_map(|(centre, mesh)| Part::new(mesh, centre, PartKind::Ribbon))
        .collect()
}

struct CrossSection {
    /// Left and right.
    edges: [DVec3; 2],
    along_m: f64,
}

fn cross_sections(way: &Way, half_width_m: f64, environment: &Environment) -> Vec<CrossSection> {
    let [first_on_deck, last_on_deck] = way.deck.unwrap_or_default();
    let mut sections = Vec::new();
    let mut along_m = 0.0;
    for (index, pair) in way.points.windows(2).enumerate() {
        let (ahead, length_m) = flat(pair[1] - pair[0]).normalize_and_length();
        let aside = ahead.cross(DVec3::Y) * half_width_m;
        let is_on_deck = (first_on_deck..last_on_deck).contains(&index);
        let pieces = (length_m / MAX_PIECE_M).ceil();
        let is_last = index + 2 == way.points.len();
        for piece in 0..pieces as usize + usize::from(is_last && pieces > 0.0) {
            let share = piece as f64 / pieces;
            let middle = pair[0].lerp(pair[1], share);
            let edges = [middle - aside, middle + aside].map(|edge| {
                let ground_m = environment.terrain().ground_m(edge.xz());
                edge.with_y(if is_on_deck { edge.y.max(ground_m) } else { ground_m })
            });
            sections.push(CrossSection { edges, along_m: along_m + share * length_m });
        }
        along_m += length_m;
    }
    sections
}
