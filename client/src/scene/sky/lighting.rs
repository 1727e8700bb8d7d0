//! The sunlight, haze and sky colours of the round, and the frame uniforms that carry them.

use std::sync::Arc;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::Level;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::world::{TimeOfDay, World};

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::textures::Textures;
use crate::scene::{FrameUniforms, Scene, SkyKind};
use crate::session::MatchView;
use crate::settings::{DisplayToggles, QualityPreset, Settings};

/// Every texture tiles within this distance, and every animation loops within this time. The
/// shaders get position and time modulo these, so that `f32` stays precise.
const REPEAT_M: f64 = 65_536.0;
const REPEAT_SECONDS: f64 = 256.0;
/// The distances towards the sun at which [`Environment::sunlight`] looks for a hill.
const SHADOW_PROBES_M: [f64; 5] = [60.0, 150.0, 300.0, 550.0, 900.0];
const THICKEST_HAZE_PER_M: f32 = 1.0 / 5500.0;

pub fn plugin(app: &mut App) {
    let environment = Environment::new(app.world().resource::<MatchView>().level().clone());
    app.insert_resource(environment).add_systems(
        Update,
        (
            update_environment.in_set(FrameStep::React),
            set_frame_constants.in_set(FrameStep::BuildScene),
        ),
    );
}

/// The round's terrain and its light. It is cheap to clone, for the tasks that bake tiles.
#[derive(Resource, Clone)]
pub struct Environment {
    pub level: Arc<Level>,
    pub time: TimeOfDay,
    pub light: Lighting,
    textures: Arc<Textures>,
}

/// In linear light.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub ambient: Vec3,
}

impl Environment {
    pub fn new(level: Arc<Level>) -> Environment {
        let world = level.airspace.terrain.world();
        let time = level.round.time_of_day;
        let light = Lighting::of(world, time);
        let textures = Arc::new(Textures::new(world.ground.texture, light.to_sun));
        Environment { level, time, light, textures }
    }

    /// From 0 in the shadow of a hill to 1.
    pub fn sunlight(&self, at: DVec3) -> f32 {
        let to_sun = self.light.to_sun.as_dvec3();
        let clearance_angle =
            |distance: f64| self.terrain().clearance_m(at + to_sun * distance) / distance;
        let smallest = SHADOW_PROBES_M.map(clearance_angle).into_iter().fold(1.0, f64::min);
        smoothstep(-0.04, 0.02, smallest as f32)
    }

    pub fn terrain(&self) -> &Terrain {
        &self.level.airspace.terrain
    }
}

impl Lighting {
    fn of(world: &World, time: TimeOfDay) -> Lighting {
        let light = world.light.at(time);
        let to_sun = light.towards_sun().as_vec3();
        // A low sun is made stronger, to stand in for exposure adaptation.
        let sun = light.sun.linear() * 1.2 / (0.5 + 0.7 * to_sun.y);
        Lighting { to_sun, sun, ambient: light.ambient.linear() * 0.72 }
    }
}

fn update_environment(view: Res<MatchView>, mut environment: ResMut<Environment>) {
    if !Arc::ptr_eq(view.level(), &environment.level) {
        *environment = Environment::new(view.level().clone());
    }
}

fn set_frame_constants(
    environment: Res<Environment>,
    view: Res<MatchView>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    display: Res<DisplayToggles>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    scene.frame = frame_uniforms(&environment, &eye, &preset, view.seconds);
    scene.sky = sky_kind(environment.terrain().world(), environment.time);
    scene.wireframe = display.wireframe;
    scene.glow = settings.picture.glow;
    scene.quality = Some(preset.quality);
    scene.textures = Some(environment.textures.clone());
}

fn frame_uniforms(
    environment: &Environment,
    eye: &Eye,
    preset: &QualityPreset,
    seconds: f64,
) -> FrameUniforms {
    let world = environment.terrain().world();
    let Lighting { to_sun, sun, ambient } = environment.light;
    let colours = world.light.at(environment.time);
    let position = eye.position;
    let seconds = seconds % REPEAT_SECONDS;
    let sun_disc = if environment.time == TimeOfDay::Night { 0.42 } else { 1.0 };
    let haze = world.sky.haze as f32 * THICKEST_HAZE_PER_M;
    FrameUniforms {
        clip_from_world: eye.clip_from_world().to_cols_array_2d(),
        eye: [
            position.x.rem_euclid(REPEAT_M),
            position.y,
            position.z.rem_euclid(REPEAT_M),
            seconds,
        ]
        .map(|part| part as f32),
        to_sun: to_sun.extend(sun_disc).into(),
        sun: sun.extend(0.0).into(),
        ambient: ambient.extend(0.0).into(),
        zenith: colours.zenith.linear().extend(colours.stars as f32).into(),
        horizon: colours.horizon.linear().extend(world.sky.clouds as f32).into(),
        halo: colours.halo.linear().extend(0.0).into(),
        air: [
            haze,
            preset.view_distance_m.recip() as f32,
            2.2 * world.ground.contrast as f32,
            preset.trees_m.recip() as f32,
        ],
    }
}

fn sky_kind(world: &World, time: TimeOfDay) -> SkyKind {
    if world.sky.planet {
        SkyKind::WithPlanet
    } else if world.light.at(time).stars > 0.0 {
        SkyKind::Starry
    } else {
        SkyKind::Day
    }
}
