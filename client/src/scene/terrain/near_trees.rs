//! Draws the nearest trees and boulders as solid models, which have volume from every side. Farther
//! off, `trees.wgsl` draws the same ones as billboards.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::prelude::*;
use glam::Affine3A;
use tallyho_sim::random::{fraction, hash};

use crate::camera::Eye;
use crate::scene::maths::smoothstep;
use crate::scene::scenery::{Corner, Finish, Scenery};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{PlacedTile, Scene};
use crate::settings::QualityPreset;

/// Each is one unit in radius, and as tall as its billboard. Its tree's colour tints it.
#[derive(Resource)]
pub(super) struct TreeModels {
    conifer: Arc<Scenery>,
    broadleaf: Arc<Scenery>,
    boulder: Arc<Scenery>,
}

impl Default for TreeModels {
    fn default() -> TreeModels {
        let trunk = Finish::plain(Vec3::new(1.0, 0.35, 0.5));
        let shade = |brightness: f32| Finish::plain(Vec3::splat(brightness));
        let mut conifer = Scenery::default();
        lathe(&mut conifer, &[[-0.3, 0.1], [0.5, 0.08]], 3, 0.0, trunk);
        for (profile, brightness) in [
            ([[0.35, 0.88], [1.9, 0.2]], 0.55),
            ([[1.3, 0.66], [2.6, 0.12]], 0.72),
            ([[2.2, 0.42], [3.4, 0.0]], 0.9),
        ] {
            lathe(&mut conifer, &profile, 5, 0.12, shade(brightness));
        }
        let mut broadleaf = Scenery::default();
        lathe(&mut broadleaf, &[[-0.3, 0.12], [0.6, 0.09]], 3, 0.0, trunk);
        lathe(&mut broadleaf, &[[0.35, 0.25], [0.8, 0.88]], 6, 0.2, shade(0.55));
        lathe(&mut broadleaf, &[[0.8, 0.88], [1.45, 0.72], [1.9, 0.0]], 6, 0.2, shade(0.85));
        let mut boulder = Scenery::default();
        lathe(&mut boulder, &[[-0.5, 0.8], [0.55, 0.75], [1.0, 0.0]], 5, 0.3, shade(0.8));
        TreeModels { conifer: conifer.into(), broadleaf: broadleaf.into(), boulder: boulder.into() }
    }
}

/// Adds a flat-shaded surface of revolution. The profile gives heights and radii, and each corner
/// is moved by up to `roughness`.
fn lathe(mesh: &mut Scenery, profile: &[[f32; 2]], sides: u8, roughness: f32, finish: Finish) {
    let point = |[height, radius]: [f32; 2], side: u8| {
        let bits = hash(height.to_bits().into(), (side % sides).into());
        let [out, up] =
            [bits, bits << 32].map(|bits| roughness * (2.0 * fraction(bits) as f32 - 1.0));
        let around = Vec2::from_angle(f32::from(side) / f32::from(sides) * TAU + height);
        Vec3::new(around.x, 0.0, -around.y) * radius * (1.0 + out)
            + Vec3::Y * (height + up * radius)
    };
    for (pair, side) in profile.windows(2).flat_map(|pair| (0..sides).map(move |side| (pair, side)))
    {
        let quad = [
            point(pair[0], side),
            point(pair[0], side + 1),
            point(pair[1], side + 1),
            point(pair[1], side),
        ];
        let normal = (quad[2] - quad[0]).cross(quad[3] - quad[1]).normalize();
        let corners = quad.map(|position| Corner {
            position,
            normal,
            uv: Vec2::new(position.x + position.z, position.y) * 1.5,
        });
        mesh.polygon(corners.into_iter().take(if pair[1][1] == 0.0 { 3 } else { 4 }), finish);
    }
}

impl TreeModels {
    pub fn draw(&self, forest: &PlacedTile, eye: &Eye, preset: &QualityPreset, scene: &mut Scene) {
        let [west, north, side_m, _] = forest.place.place;
        let corner = Vec3::new(west, -eye.position.y as f32, north);
        let [lowest_m, highest_m] = forest.tile.height_range_m;
        let nearest = Vec3::ZERO
            .clamp(corner + Vec3::Y * lowest_m, corner + Vec3::new(side_m, highest_m, side_m));
        let range_m = preset.solid_trees_m as f32;
        if nearest.length() > range_m {
            return;
        }
        for tree in forest.tile.trees.iter().step_by(4) {
            let foot = corner + tree.foot();
            if foot.length_squared() > range_m * range_m
                || !eye.sees_sphere(foot, 4.0 * tree.radius_m())
            {
                continue;
            }
            // It grows behind its billboard, which then shrinks away.
            let scale = tree.radius_m() * smoothstep(1.0, 0.88, foot.length() / range_m);
            let rotation = Quat::from_rotation_y(tree.radius_m() * 97.0);
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(scale.max(0.01)),
                rotation,
                foot,
            );
            let mesh = if tree.is(AtlasCell::Conifer) {
                &self.conifer
            } else if tree.is(AtlasCell::Broadleaf) {
                &self.broadleaf
            } else {
                &self.boulder
            };
            scene.add_scenery(mesh, transform, tree.colour(), tree.sun());
        }
    }
}
