//! Draws a race's ghost. Models are opaque, so it is a pale sprite for each body and flying surface.

use bevy::prelude::*;
use glam::Affine3A;
use tallyho_sim::aircraft::shape::{Ring, Role, Shape};

use super::{MIN_REFERENCE_PIXELS, aircraft_are_shown};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::{Ghost, MatchView};

const PALE: Vec3 = Vec3::new(0.6, 0.85, 1.0);
const OPACITY: f32 = 0.55;
/// Its own light, which keeps it visible at night.
const GLOW: f32 = 0.25;
/// It fades out between these ranges, so that flying level with it does not block the view.
const FADE_M: [f32; 2] = [20.0, 8.0];
/// A flying surface tapers in this many steps.
const STRIPS: u8 = 4;
/// A trail's texture fades towards its sides, so a strip is this much wider than the chord.
const CHORD_MARGIN: f32 = 1.6;
/// It also stops just short of its ends, so a strip is this much longer than its share of the span.
const SPAN_MARGIN: f32 = 1.07;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene).run_if(aircraft_are_shown));
}

fn draw(ghost: Res<Ghost>, view: Res<MatchView>, eye: Res<Eye>, mut scene: ResMut<Scene>) {
    let Some(pose) = &ghost.0 else { return };
    let Some(aircraft_type) = view.level().aircraft.get(pose.aircraft) else { return };
    let shape = &aircraft_type.shape;
    let offset = eye.offset(pose.position.as_dvec3());
    let tips_m = shape.surfaces.iter().map(|surface| surface.tip_m.x.abs());
    let half_span_m = tips_m.fold(1.0, f32::max);
    let least_m = MIN_REFERENCE_PIXELS * eye.reference_pixel_m(offset.length());
    let scale = (least_m / half_span_m).max(1.0);
    let strength = smoothstep(FADE_M[1], FADE_M[0], offset.length());
    if strength == 0.0 || !eye.sees_sphere(offset, 2.0 * half_span_m * scale) {
        return;
    }
    let body =
        Affine3A::from_scale_rotation_translation(Vec3::splat(scale), pose.orientation, offset);
    for sprite in bodies(shape, body, scale).into_iter().chain(surfaces(shape, body)) {
        scene.sprites.push(sprite.lit(PALE, OPACITY * strength).emissive(PALE * GLOW * strength));
    }
}

fn bodies(shape: &Shape, body: Affine3A, scale: f32) -> Vec<Sprite> {
    let streak = |rings: &[Ring], x_m: f32| {
        let [from, to] = [rings.first()?, rings.last()?]
            .map(|ring| body.transform_point3(Vec3::new(x_m, ring.y_m, ring.z_m)));
        let width_m = rings.iter().map(|ring| ring.width_m).fold(0.0, f32::max);
        Some(Sprite::streak(AtlasCell::Spark, from, to, width_m * scale))
    };
    let mut sprites = Vec::from_iter(streak(&shape.fuselage, 0.0));
    sprites.extend(streak(&shape.canopy, 0.0));
    for pod in &shape.pods {
        sprites.extend([pod.x_m, -pod.x_m].into_iter().filter_map(|x_m| streak(&pod.rings, x_m)));
    }
    sprites
}

fn surfaces(shape: &Shape, body: Affine3A) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for surface in shape.surfaces.iter().filter(|surface| surface.role != Role::Strut) {
        let sides: &[f32] = if surface.tip_m.x == 0.0 { &[1.0] } else { &[1.0, -1.0] };
        for &side in sides {
            let mirrored = body * Affine3A::from_scale(Vec3::new(side, 1.0, 1.0));
            let root = surface.root_m + Vec3::Z * surface.root_chord_m / 2.0;
            let tip = surface.tip_m + Vec3::Z * surface.tip_chord_m / 2.0;
            let half_strip = (tip - root) * (0.5 * SPAN_MARGIN / f32::from(STRIPS));
            for strip in 0..STRIPS {
                let out = (f32::from(strip) + 0.5) / f32::from(STRIPS);
                let chord_m = surface.root_chord_m * (1.0 - out) + surface.tip_chord_m * out;
                sprites.push(Sprite::quad(
                    AtlasCell::Trail,
                    mirrored.transform_point3(root.lerp(tip, out)),
                    mirrored.transform_vector3(Vec3::Z * chord_m / 2.0 * CHORD_MARGIN),
                    mirrored.transform_vector3(half_strip),
                ));
            }
        }
    }
    sprites
}
