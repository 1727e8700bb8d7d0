//! Turns a place's solids into meshes, face for face, and says what each material looks like.

use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use tallyho_sim::random::{fraction, hash};
use tallyho_sim::terrain::places::{Material, Place, Solid};
use tallyho_sim::world::World;

use super::{Part, PartKind};
use crate::scene::scenery::{Corner, Finish, Pattern, Scenery};
use crate::scene::sky::lighting::Environment;

/// A solid that is nowhere thicker than twice this is a detail.
const DETAIL_HALF_SIZE_M: f64 = 0.4;
/// The width and the height of wall that each window has.
const WINDOW_BAY_M: Vec2 = Vec2::new(3.8, 3.4);
/// The size of one repeat of the strata, as `terrain.wgsl` has it.
const STRATA_M: Vec2 = Vec2::new(256.0, -128.0);
const RIPPLES_M: f32 = 200.0;
/// Factors on the world's colour of walls, so that a street is not all alike.
const WASHES: [Vec3; 6] = [
    Vec3::ONE,
    Vec3::ONE,
    Vec3::new(1.0, 0.86, 0.6),
    Vec3::new(0.95, 0.7, 0.62),
    Vec3::new(0.7, 0.8, 0.95),
    Vec3::splat(0.78),
];

pub(super) fn parts(place: &Place, environment: &Environment) -> impl Iterator<Item = Part> {
    let [min, max] = place.bounds();
    let centre = min.midpoint(max);
    let mut body = Scenery::default();
    let mut details = Scenery::default();
    for solid in place.solids() {
        let is_detail = solid.half_sizes[0].max_element() <= DETAIL_HALF_SIZE_M;
        let finish = Finish {
            sun: environment.sunlight(solid.ends[1] + DVec3::Y * 3.0),
            ..finish(solid, environment.terrain().world())
        };
        add_solid(
            solid,
            centre,
            finish,
            environment.terrain().world(),
            if is_detail { &mut details } else { &mut body },
        );
    }
    let kind = if place.landmark.is_some() { PartKind::Landmark } else { PartKind::Village };
    [Part::new(body, centre, kind), Part::new(details, centre, PartKind::Detail)]
        .into_iter()
        .flatten()
}

/// Random bits that the walls and the roof of one house share.
fn bits_of(solid: &Solid) -> u64 {
    hash(solid.ends[0].x.to_bits(), solid.ends[0].z.to_bits())
}

fn wall_colour(solid: &Solid, world: &World) -> Vec3 {
    world.places().walls.linear() * WASHES[bits_of(solid) as usize % WASHES.len()] * 0.9
}

fn finish(solid: &Solid, world: &World) -> Finish {
    let shade = 0.7 + 0.6 * fraction(bits_of(solid)) as f32;
    let rock = world.palette.rock.linear();
    let (colour, pattern) = match solid.material {
        Material::Wall => (wall_colour(solid, world), Pattern::Windows),
        Material::Roof => (world.places().roofs.linear() * shade, Pattern::Plain),
        Material::Masonry => (rock.lerp(Vec3::splat(0.36), 0.5), Pattern::Plain),
        Material::Concrete => (Vec3::new(0.48, 0.47, 0.43), Pattern::Plain),
        Material::Rock => (rock * 1.15, Pattern::Rock),
        Material::Timber => (Vec3::new(0.2, 0.12, 0.06), Pattern::Plain),
        Material::Iron => (Vec3::new(0.055, 0.06, 0.07), Pattern::Plain),
        Material::Metal => (Vec3::new(0.42, 0.45, 0.5) * shade, Pattern::Plain),
        Material::WhitePaint => (Vec3::splat(0.8), Pattern::Plain),
        Material::RedPaint => (Vec3::new(0.62, 0.06, 0.03), Pattern::Plain),
        Material::YellowPaint => (Vec3::new(0.85, 0.5, 0.03), Pattern::Plain),
        Material::Glass => (Vec3::new(0.1, 0.32, 0.42), Pattern::Windows),
        Material::Lantern => (Vec3::new(0.7, 0.6, 0.3), Pattern::Lantern),
        Material::Road => (Vec3::splat(0.1), Pattern::Plain),
        Material::Water => {
            let sea = world.sea.map(|sea| sea.shallows.linear().lerp(sea.deep.linear(), 0.9));
            (sea.unwrap_or(Vec3::new(0.03, 0.2, 0.26)), Pattern::Water)
        }
    };
    Finish { pattern, ..Finish::plain(colour) }
}

fn add_solid(solid: &Solid, origin: DVec3, finish: Finish, world: &World, mesh: &mut Scenery) {
    let [first, second] =
        [0, 1].map(|end| Vec::from_iter(solid.corners(end).map(|at| (at - origin).as_vec3())));
    let sides = (0..first.len()).map(|index| {
        let next = (index + 1) % first.len();
        vec![first[index], first[next], second[next], second[index]]
    });
    let is_standing =
        solid.axis().y > 0.99 && matches!(finish.pattern, Pattern::Windows | Pattern::Water);
    // Nobody sees the underside of a house.
    let underside = (!is_standing).then(|| first.iter().rev().copied().collect());
    for corners in sides.chain([second.clone()]).chain(underside) {
        let diagonal = corners.len() / 2;
        let area = (corners[diagonal] - corners[0]).cross(corners[diagonal + 1] - corners[1]);
        let Some(normal) = area.try_normalize() else { continue };
        let is_upright = normal.y.abs() < 0.2;
        let finish = match solid.material {
            Material::Roof
                if is_upright && solid.half_sizes[1].y == 0.0 && solid.half_sizes[1].x > 0.0 =>
            {
                Finish { colour: wall_colour(solid, world), ..finish }
            }
            _ if finish.pattern == Pattern::Windows && !is_upright => {
                Finish { pattern: Pattern::Plain, ..finish }
            }
            _ => finish,
        };
        let uvs = pattern_places(&corners, normal, finish.pattern, origin, bits_of(solid));
        mesh.polygon(
            corners.iter().zip(uvs).map(|(&position, uv)| Corner { position, normal, uv }),
            finish,
        );
    }
}

/// Where in its pattern each corner of a face lies.
fn pattern_places(
    corners: &[Vec3],
    normal: Vec3,
    pattern: Pattern,
    origin: DVec3,
    bits: u64,
) -> Vec<Vec2> {
    let level = Vec3::Y.cross(normal).normalize_or(Vec3::X);
    let place = |corner: &Vec3| match pattern {
        Pattern::Windows => {
            // Whole bays fill the wall, and storeys are counted down from the eaves.
            let width_m = corners[0].distance(corners[1]);
            let bays = (width_m / WINDOW_BAY_M.x).round().max(1.0);
            let along = (corner - corners[0]).dot(level).abs() / width_m * bays;
            Vec2::new(along + f32::from(bits as u8), (corners[2].y - corner.y) / WINDOW_BAY_M.y)
        }
        Pattern::Rock => Vec2::new(corner.dot(level), corner.y + origin.y as f32) / STRATA_M,
        Pattern::Water => corner.xz() / RIPPLES_M,
        _ => Vec2::new(corner.dot(level), corner.dot(normal.cross(level))) / 4.0,
    };
    corners.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    #[test]
    fn every_face_that_is_drawn_faces_outwards_and_is_where_a_bullet_stops() {
        for environment in World::built_in().into_iter().map(Environment::for_test) {
            let terrain = environment.terrain();
            let mut faces = 0;
            for region in terrain.regions_near(DVec2::ZERO, 1.0) {
                for part in region.places().iter().flat_map(|place| parts(place, &environment)) {
                    for triangle in part.mesh.indices.chunks(3) {
                        let [a, b, c] = [0, 1, 2].map(|corner| {
                            Vec3::from(part.mesh.vertices[triangle[corner] as usize].position)
                                .as_dvec3()
                        });
                        let Some(normal) = (b - a).cross(c - a).try_normalize() else { continue };
                        let behind = part.centre + (a + b + c) / 3.0 - normal * 0.01;
                        assert_eq!(
                            terrain.sweep_places(behind, behind, 0.0),
                            Some(0.0),
                            "at {behind}"
                        );
                        faces += 1;
                    }
                }
            }
            assert!(faces > 1000);
        }
    }
}
