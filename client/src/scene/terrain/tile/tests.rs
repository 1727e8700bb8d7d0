//! Checks that baked tiles match the collision terrain, their parents and their neighbours.

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::random::Random;
use tallyho_sim::world::World;

use super::*;

/// Indices into a heightmap vertex: its height before geomorphing, and after.
const UNMORPHED: usize = 0;
const MORPHED: usize = 1;

/// Where `terrain.wgsl` puts a vertex.
fn vertex_position(key: TileKey, tile: &Tile, vertex: u32, morph: usize) -> DVec3 {
    let within =
        DVec2::new(f64::from(vertex % VERTICES as u32), f64::from(vertex / VERTICES as u32));
    let at = key.corner() + within * key.side_m() / CELLS as f64;
    DVec3::new(at.x, tile.posts[vertex as usize][morph].into(), at.y)
}

#[test]
fn the_drawn_ground_is_the_ground_that_the_server_collides_with_even_1000_km_out() {
    let mut random = Random::new(1);
    for environment in World::built_in().into_iter().map(Environment::for_test) {
        let mut compared = 0;
        for coordinates in [I64Vec2::new(0, 0), I64Vec2::new(-3, 2), I64Vec2::new(3907, -3907)] {
            let key = TileKey { level: 0, coordinates };
            let tile = Tile::bake(key, &environment, 1.0);
            for triangle in tile.land.chunks(3) {
                let [a, b, c] = [0, 1, 2]
                    .map(|corner| vertex_position(key, &tile, triangle[corner], UNMORPHED));
                let point = a.lerp(b, random.between(0.0, 1.0)).lerp(c, random.between(0.0, 1.0));
                assert!((point.y - environment.terrain().land_m(point.xz())).abs() < 1e-6);
                assert!((b - a).cross(c - a).y > 0.0, "a triangle faces down, and would be culled");
                compared += 1;
            }
            assert!(tile.has_water || tile.land.len() == 6 * CELLS * CELLS, "dry land has a hole");
        }
        assert!(compared > 100);
    }
}

#[test]
fn a_fully_morphed_tile_lies_on_its_parents_triangles() {
    let environment = Environment::for_test(World::built_in().remove(1));
    let key = TileKey { level: 2, coordinates: I64Vec2::new(-1, 1) };
    let child = Tile::bake(key, &environment, 1.0);
    let parent = Tile::bake(key.parent(), &environment, 1.0);
    let mut expected = Vec::new();
    for triangle in triangles() {
        let [a, b, c] =
            triangle.map(|vertex| vertex_position(key.parent(), &parent, vertex, UNMORPHED));
        expected.extend([a, b, c, a.midpoint(b), b.midpoint(c), c.midpoint(a)]);
    }
    for vertex in 0..(VERTICES * VERTICES) as u32 {
        let at = vertex_position(key, &child, vertex, MORPHED);
        assert!(
            expected.iter().any(|point| point.distance(at) < 1e-3),
            "vertex {vertex} would pop"
        );
    }
}

#[test]
fn neighbouring_colour_maps_meet_without_a_seam() {
    let environment = Environment::for_test(World::built_in().remove(0));
    let [west, east] = [0, 1].map(|x| {
        Tile::bake(TileKey { level: 2, coordinates: I64Vec2::new(x, 0) }, &environment, 1.0)
    });
    let step = |row: usize| {
        west.picture[row * TEXELS + TEXELS - 1][1].abs_diff(east.picture[row * TEXELS][1])
    };
    let mean = (0..TEXELS).map(|row| f64::from(step(row))).sum::<f64>() / TEXELS as f64;
    assert!(mean < 1.5, "the edges differ by {mean} of 255");
}
