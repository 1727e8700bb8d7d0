//! A small picture of where clouds keep the sun off the ground. It drifts with them, so it is
//! painted again only when the eye has moved on, or the clouds have grown.

use std::sync::Arc;

use bevy::prelude::*;
use glam::DVec2;

use super::lighting::{self, Environment, gloom};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::{smoothstep, to_unorm8};
use crate::scene::textures::{Bitmap, CLOUD_SHADOW_TEXELS};

const TEXELS: usize = CLOUD_SHADOW_TEXELS as usize;
const TEXEL_M: f64 = 80.0;
const SIDE_M: f64 = TEXEL_M * TEXELS as f64;
/// The picture follows the eye in steps of this length.
const STEP_M: f64 = 4.0 * TEXEL_M;
/// The share of the ground's light that a cloud takes.
const STRENGTH: f32 = 0.46;

pub fn plugin(app: &mut App) {
    app.init_resource::<CloudShadows>()
        .add_systems(Update, repaint.after(lighting::update).in_set(FrameStep::React));
}

#[derive(Resource)]
pub(super) struct CloudShadows {
    pub bitmap: Arc<Bitmap>,
    painted: Option<Painted>,
}

/// What the picture depends on.
#[derive(Clone, Copy, PartialEq)]
struct Painted {
    /// In the frame that drifts with the clouds.
    middle: DVec2,
    terrain_key: u64,
    to_sun: Vec3,
    /// In hundredths.
    cumulus: i32,
    cloud_base: i32,
}

impl Default for CloudShadows {
    fn default() -> CloudShadows {
        CloudShadows { bitmap: bitmap(vec![[0; 4]; TEXELS * TEXELS]), painted: None }
    }
}

impl CloudShadows {
    /// `shade` in `frame.wgsl`.
    pub fn uniform(&self, environment: &Environment, eye: &Eye) -> [f32; 4] {
        let middle = self.painted.map_or(DVec2::ZERO, |painted| painted.middle);
        let uv =
            ((eye.position.xz() - environment.air.drift_m() - middle) / SIDE_M + 0.5).as_vec2();
        [uv.x, uv.y, SIDE_M.recip() as f32, STRENGTH * (1.0 - gloom(&environment.air))]
    }
}

fn bitmap(texels: Vec<[u8; 4]>) -> Arc<Bitmap> {
    Arc::new(Bitmap { side: CLOUD_SHADOW_TEXELS, levels: 1, texels })
}

fn repaint(environment: Res<Environment>, eye: Res<Eye>, mut shadows: ResMut<CloudShadows>) {
    let air = &environment.air;
    let wanted = Painted {
        middle: ((eye.position.xz() - air.drift_m()) / STEP_M).round() * STEP_M,
        terrain_key: environment.terrain().key(),
        to_sun: environment.light.to_sun,
        cumulus: (100.0 * air.conditions.cumulus) as i32,
        cloud_base: (100.0 * air.conditions.cloud_base) as i32,
    };
    if shadows.painted == Some(wanted) {
        return;
    }
    let middle = wanted.middle + air.drift_m();
    let cast_per_m = (-wanted.to_sun.xz() / wanted.to_sun.y).as_dvec2().clamp_length_max(4.0);
    let mut texels = vec![[0; 4]; TEXELS * TEXELS];
    for cloud in air.clouds_near(middle - cast_per_m * air.deck.base_m, 0.6 * SIDE_M) {
        let offset = (cloud.centre.xz() + cast_per_m * cloud.centre.y - middle) / TEXEL_M;
        let centre = offset + (TEXELS as f64 - 1.0) / 2.0;
        let radius = 1.15 * cloud.radius_m / TEXEL_M;
        let [first, last] = [centre - radius, centre + radius].map(|at| at.as_usizevec2());
        for z in first.y..=last.y.min(TEXELS - 1) {
            for x in first.x..=last.x.min(TEXELS - 1) {
                let at = DVec2::new(x as f64, z as f64);
                // Shadows fade out towards the picture's edge.
                let out = (at / TEXELS as f64 - 0.5).length() as f32;
                let share = smoothstep(1.0, 0.55, (at.distance(centre) / radius) as f32)
                    * smoothstep(0.48, 0.3, out);
                texels[z * TEXELS + x][0] = texels[z * TEXELS + x][0].max(to_unorm8(share));
            }
        }
    }
    *shadows = CloudShadows { bitmap: bitmap(texels), painted: Some(wanted) };
}
