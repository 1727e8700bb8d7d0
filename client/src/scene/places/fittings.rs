//! Draws the parts of places that shine or move: lamps, a lighthouse's beam, rotors and cabins.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_sim::maths::{facing, flat};
use tallyho_sim::terrain::places::{Fitting, Lamp, Place};

use crate::camera::Eye;
use crate::scene::model::{Model, Paint, ring};
use crate::scene::sky::lighting::Environment;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Appearance, Scene, Sprite};

const STREET_LIGHT: Vec3 = Vec3::new(1.3, 0.85, 0.4);
const WARNING_LIGHT: Vec3 = Vec3::new(1.6, 0.12, 0.08);
const BEAM_LIGHT: Vec3 = Vec3::new(1.0, 0.92, 0.7);
const BLINK_SECONDS: f64 = 2.0;
const BEAM_SECONDS: f64 = 9.0;
const BEAM_M: f32 = 420.0;
const ROTOR_SECONDS: f64 = 5.0;
/// Each cable carries this many cabins, which take this long from end to end.
const CABINS: u8 = 3;
const RIDE_SECONDS: f64 = 110.0;
const CABIN_RANGE_M: f32 = 1800.0;

#[derive(Resource)]
pub(super) struct FittingModels {
    /// Its blades are one metre long.
    rotor: Arc<Model>,
    cabin: Arc<Model>,
}

impl Default for FittingModels {
    fn default() -> FittingModels {
        FittingModels { rotor: rotor().into(), cabin: cabin().into() }
    }
}

impl FittingModels {
    pub fn draw(
        &self,
        place: &Place,
        environment: &Environment,
        seconds: f64,
        eye: &Eye,
        scene: &mut Scene,
    ) {
        let appearance = Appearance { accent: Vec3::ONE, soot: 0.0, sun: 1.0, flash: 0.0 };
        for fitting in &place.fittings {
            match *fitting {
                Fitting::Lamp(lamp, at) => {
                    draw_lamp(lamp, eye.offset(at), environment.darkness(), seconds, eye, scene)
                }
                Fitting::Rotor { hub, facing: ahead, radius_m } => {
                    // Each rotor is at another point of its turn.
                    let turns = (seconds / ROTOR_SECONDS + hub.x / 37.0).fract() as f32;
                    let rotation = facing(ahead).as_quat() * Quat::from_rotation_z(turns * TAU);
                    let scale = Vec3::splat(radius_m as f32);
                    if eye.sees_sphere(eye.offset(hub), scale.x) {
                        let transform = Affine3A::from_scale_rotation_translation(
                            scale,
                            rotation,
                            eye.offset(hub),
                        );
                        scene.add_model(&self.rotor, transform, appearance);
                    }
                }
                Fitting::Cabins(ref cable) => {
                    for (at, ahead) in (0..CABINS).map(|cabin| cabin_on(cable, cabin, seconds)) {
                        let offset = eye.offset(at);
                        if offset.length() < CABIN_RANGE_M && eye.sees_sphere(offset, 10.0) {
                            let transform = Affine3A::from_rotation_translation(
                                facing(flat(ahead)).as_quat(),
                                offset,
                            );
                            scene.add_model(&self.cabin, transform, appearance);
                        }
                    }
                }
            }
        }
    }
}

/// Where a cabin hangs from, and the way that it is going.
fn cabin_on(cable: &[DVec3], cabin: u8, seconds: f64) -> (DVec3, DVec3) {
    let share = (seconds / RIDE_SECONDS + f64::from(cabin) / f64::from(CABINS)).rem_euclid(1.0);
    let spans = share * (cable.len() - 1) as f64;
    let span = (spans as usize).min(cable.len() - 2);
    (cable[span].lerp(cable[span + 1], spans - span as f64), cable[span + 1] - cable[span])
}

fn draw_lamp(lamp: Lamp, offset: Vec3, darkness: f32, seconds: f64, eye: &Eye, scene: &mut Scene) {
    let is_blink_on = (seconds / BLINK_SECONDS).fract() < 0.5;
    let (light, radius_m) = match lamp {
        Lamp::Street => (STREET_LIGHT * darkness, 3.0),
        Lamp::Warning if is_blink_on => (WARNING_LIGHT * darkness.max(0.5), 3.5),
        Lamp::Warning => return,
        Lamp::Beam => (BEAM_LIGHT * 2.0 * darkness, 16.0),
    };
    if light == Vec3::ZERO {
        return;
    }
    let radius = (5.0 * eye.reference_pixel_m(offset.length())).max(radius_m);
    if eye.sees_sphere(offset, radius) {
        // Nearer and smaller looks the same, but what holds the lamp does not clip its halo.
        let scale = (1.0 - 2.0 * radius / offset.length()).max(0.5);
        let halo = Sprite::billboard(AtlasCell::Halo, offset * scale, radius * scale, 0.0);
        scene.sprites.push(halo.emissive(light));
    }
    if lamp == Lamp::Beam {
        let ahead = Quat::from_rotation_y((seconds / BEAM_SECONDS).fract() as f32 * TAU) * Vec3::X;
        for (share, radius_m, strength) in [(0.3, 5.0, 0.3), (1.0, 15.0, 0.16)] {
            let half = ahead * BEAM_M * share;
            let beam = Sprite::streak(AtlasCell::Spark, offset - half, offset + half, radius_m);
            scene.sprites.push(beam.emissive(BEAM_LIGHT * strength * darkness));
        }
    }
}

fn rotor() -> Model {
    let white = Paint::new(Vec3::splat(0.8), 0.2);
    let mut model = Model::default();
    for blade in 0..3_u8 {
        let rotation = Quat::from_rotation_z(f32::from(blade) * TAU / 3.0);
        let section = |(out, half_width): (f32, f32)| {
            let axes = [Vec3::X * half_width, Vec3::Z * 0.014].map(|axis| rotation * axis);
            ring(rotation * Vec3::Y * out, axes, 3)
        };
        model.loft(&[(0.0, 0.03), (0.22, 0.075), (1.0, 0.02)].map(section), |_, _| Some(white));
    }
    model
}

fn cabin() -> Model {
    let mut model = Model::default();
    let dark = Paint::new(Vec3::splat(0.04), 0.6);
    model.block(Vec3::NEG_Y * 1.5, Vec3::new(0.2, 1.5, 0.2), dark);
    model.block(
        Vec3::NEG_Y * 5.2,
        Vec3::new(2.0, 2.2, 3.0),
        Paint::new(Vec3::new(0.75, 0.06, 0.03), 0.4),
    );
    model.block(Vec3::NEG_Y * 4.4, Vec3::new(2.05, 0.7, 3.05), dark);
    model
}
