use std::sync::Arc;

use glam::{DVec3, Vec3Swizzles};
use tallyho_client_core::view::Level;
use tallyho_server_core::game::Mode;
use tallyho_sim::airspace::Arena;
use tallyho_sim::random::{Random, Seed};
use tallyho_sim::round::Round;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::world::World;

use super::*;

fn environment(world: World) -> Environment {
    let round = Round {
        number: 1,
        terms: Mode::Ffa.terms(),
        landscape: Landscape::new(world, Seed(7), 1.5),
        time_of_day: TimeOfDay::Noon,
        arena: Arena { radius_m: 2500.0, ceiling_m: 3000.0 },
        ends: None,
        score_limit: None,
        friendly_fire: false,
    };
    Environment::new(Arc::new(Level::new(round, Vec::new())))
}

/// Where `terrain.wgsl` puts a post; with `which` at 1, once the tile has become its parent.
fn drawn(key: TileKey, tile: &Tile, post: u32, which: usize) -> DVec3 {
    let within = DVec2::new(f64::from(post % POSTS as u32), f64::from(post / POSTS as u32));
    let at = key.corner() + within * key.side_m() / CELLS as f64;
    DVec3::new(at.x, tile.posts[post as usize][which].into(), at.y)
}

#[test]
fn the_drawn_ground_is_the_ground_that_the_server_collides_with_even_1000_km_out() {
    let mut random = Random::new(1);
    for environment in World::built_in().into_iter().map(environment) {
        let mut compared = 0;
        for place in [I64Vec2::new(0, 0), I64Vec2::new(-3, 2), I64Vec2::new(3907, -3907)] {
            let key = TileKey { level: 0, place };
            let tile = Tile::bake(key, &environment, 1.0);
            for triangle in tile.land.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| drawn(key, &tile, triangle[corner], 0));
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
fn a_tile_that_has_become_its_parent_lies_on_its_parents_triangles() {
    let environment = environment(World::built_in().remove(1));
    let key = TileKey { level: 2, place: I64Vec2::new(-1, 1) };
    let (child, parent) =
        (Tile::bake(key, &environment, 1.0), Tile::bake(key.parent(), &environment, 1.0));
    let mut expected = Vec::new();
    for triangle in triangles() {
        let [a, b, c] = triangle.map(|post| drawn(key.parent(), &parent, post, 0));
        expected.extend([a, b, c, a.midpoint(b), b.midpoint(c), c.midpoint(a)]);
    }
    for post in 0..(POSTS * POSTS) as u32 {
        let at = drawn(key, &child, post, 1);
        assert!(expected.iter().any(|point| point.distance(at) < 1e-3), "post {post} would pop");
    }
}

#[test]
fn neighbours_pictures_meet_without_a_seam() {
    let environment = environment(World::built_in().remove(0));
    let [west, east] = [0, 1]
        .map(|x| Tile::bake(TileKey { level: 2, place: I64Vec2::new(x, 0) }, &environment, 1.0));
    let step = |row: usize| {
        west.picture[row * TEXELS + TEXELS - 1][1].abs_diff(east.picture[row * TEXELS][1])
    };
    let mean = (0..TEXELS).map(|row| f64::from(step(row))).sum::<f64>() / TEXELS as f64;
    assert!(mean < 1.5, "the edges differ by {mean} of 255");
}
