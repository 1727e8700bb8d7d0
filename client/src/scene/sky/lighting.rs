//! The light and the air of the round's world, at its time of day.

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

/// Every texture repeats within this distance, and every motion of theirs within this time.
const REPEAT_M: f64 = 65_536.0;
const REPEAT_SECONDS: f64 = 256.0;
const THICKEST_HAZE_PER_M: f32 = 1.0 / 5500.0;

pub fn plugin(app: &mut App) {
    let environment = Environment::new(app.world().resource::<MatchView>().level().clone());
    app.insert_resource(environment).add_systems(
        Update,
        (follow_round.in_set(FrameStep::React), describe_frame.in_set(FrameStep::BuildScene)),
    );
}

/// What the ground's pictures are painted from.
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
        let (world, time) = (level.airspace.terrain.world(), level.round.time_of_day);
        let light = Lighting::of(world, time);
        let textures = Arc::new(Textures::new(world.ground.texture, light.to_sun));
        Environment { level, time, light, textures }
    }

    /// From 0 in the shadow of a hill to 1.
    pub fn sunlight(&self, at: DVec3) -> f32 {
        let clear =
            |run: f64| self.terrain().clearance_m(at + self.light.to_sun.as_dvec3() * run) / run;
        smoothstep(
            -0.04,
            0.02,
            [60.0, 150.0, 300.0, 550.0, 900.0].map(clear).into_iter().fold(1.0, f64::min) as f32,
        )
    }

    pub fn terrain(&self) -> &Terrain {
        &self.level.airspace.terrain
    }
}

impl Lighting {
    fn of(world: &World, time: TimeOfDay) -> Lighting {
        let light = world.light.at(time);
        let to_sun = light.towards_sun().as_vec3();
        // A low sun is made stronger, as the eye would open to it.
        let sun = light.sun.linear() * 1.2 / (0.5 + 0.7 * to_sun.y);
        Lighting { to_sun, sun, ambient: light.ambient.linear() * 0.72 }
    }
}

fn follow_round(view: Res<MatchView>, mut environment: ResMut<Environment>) {
    if !Arc::ptr_eq(view.level(), &environment.level) {
        *environment = Environment::new(view.level().clone());
    }
}

fn describe_frame(
    (environment, view, eye): (Res<Environment>, Res<MatchView>, Res<Eye>),
    (preset, display, settings): (Res<QualityPreset>, Res<DisplayToggles>, Res<Settings>),
    mut scene: ResMut<Scene>,
) {
    let (world, Lighting { to_sun, sun, ambient }) =
        (environment.terrain().world(), environment.light);
    let colours = world.light.at(environment.time);
    let place = eye.position;
    let seconds = view.seconds % REPEAT_SECONDS;
    let disc = if environment.time == TimeOfDay::Night { 0.42 } else { 1.0 };
    let haze = world.sky.haze as f32 * THICKEST_HAZE_PER_M;
    scene.frame = FrameUniforms {
        clip_from_world: eye.clip_from_world().to_cols_array_2d(),
        eye: [place.x.rem_euclid(REPEAT_M), place.y, place.z.rem_euclid(REPEAT_M), seconds]
            .map(|part| part as f32),
        to_sun: to_sun.extend(disc).into(),
        sun: sun.extend(0.0).into(),
        ambient: ambient.extend(0.0).into(),
        zenith: colours.zenith.linear().extend(colours.stars as f32).into(),
        horizon: colours.horizon.linear().extend(world.sky.clouds as f32).into(),
        halo: colours.halo.linear().extend(0.0).into(),
        air: [
            haze,
            preset.view_m.recip() as f32,
            2.2 * world.ground.contrast as f32,
            preset.trees_m.recip() as f32,
        ],
    };
    scene.sky = match (world.sky.planet, colours.stars > 0.0) {
        (true, _) => SkyKind::WithPlanet,
        (false, true) => SkyKind::Starry,
        (false, false) => SkyKind::Day,
    };
    (scene.wireframe, scene.glow) = (display.wireframe, settings.picture.glow);
    scene.quality = Some(preset.quality);
    scene.textures = Some(environment.textures.clone());
}
