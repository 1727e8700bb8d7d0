//! Fills the uniforms that every shader of the scene reads. `frame.wgsl` documents them.

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_sim::weather::{Air, Cloud, Layer};
use tallyho_sim::world::{Precipitation, TimeOfDay, World};

use super::cloud_shadows::CloudShadows;
use super::lighting::{Environment, Lighting, gloom, share_beneath};
use super::lightning::Lightning;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::{DeckCover, FrameUniforms, Scene, SkyKind};
use crate::session::MatchView;
use crate::settings::{DisplayToggles, QualityPreset, Settings};

/// Every texture tiles within this distance, and every animation loops within this time. The
/// shaders get position and time modulo these, so that `f32` stays precise.
const REPEAT_M: f64 = 65_536.0;
const REPEAT_SECONDS: f64 = 256.0;
const THICKEST_HAZE_PER_M: f32 = 1.0 / 5500.0;
/// The size of the deck's pattern. `deck.wgsl` repeats it.
const DECK_PATTERN_M: f64 = 8192.0;
/// The deck's faces are drawn this far inside it, so that a mountain has faded before it meets one.
const DECK_FRINGE_M: f64 = 45.0;
/// As the eye comes from the first of these to the second, in radii of a cloud, the cloud's puffs
/// give way to a veil of this extinction.
const VEIL_RADII: [f32; 2] = [2.1, 1.15];
const VEIL_PER_M: f32 = 0.025;
/// The wind in which the sea is at its roughest.
const GALE_MPS: f64 = 12.0;
/// The shadow map reaches this far above and below its middle.
const SHADOW_DEPTH_M: f32 = 1500.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_uniforms, set_switches).in_set(FrameStep::BuildScene));
}

fn set_switches(
    environment: Res<Environment>,
    preset: Res<QualityPreset>,
    display: Res<DisplayToggles>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    scene.sky = sky_kind(environment.terrain().world(), environment.time);
    scene.wireframe = display.wireframe;
    scene.glow = settings.picture.glow;
    scene.quality = Some(preset.quality);
    scene.textures = Some(environment.textures.clone());
}

fn set_uniforms(
    environment: Res<Environment>,
    view: Res<MatchView>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    shadows: Res<CloudShadows>,
    lightning: Res<Lightning>,
    mut scene: ResMut<Scene>,
) {
    let mut frame = clear_weather(&environment, &eye, &preset, view.seconds);
    add_weather(&mut frame, &environment, &eye);
    scene.deck = add_deck(&mut frame, &environment, &eye);
    frame.shade = shadows.uniform(&environment, &eye);
    if let Some(strike) = &lightning.strike {
        frame.flash = eye.offset(strike.top).extend(strike.brightness).into();
        for colour in [&mut frame.mist, &mut frame.horizon] {
            colour[..3].iter_mut().for_each(|channel| *channel += 0.1 * strike.brightness);
        }
    }
    frame.shadow_from_world =
        shadow_from_world(environment.light.to_sun, &eye, &preset).to_cols_array_2d();
    scene.frame = frame;
    scene.cloud_shadows = Some(shadows.bitmap.clone());
    scene.lens.set_sun(&frame, &eye);
}

fn clear_weather(
    environment: &Environment,
    eye: &Eye,
    preset: &QualityPreset,
    seconds: f64,
) -> FrameUniforms {
    let world = environment.terrain().world();
    let Lighting { to_sun, sun, ambient } = environment.light;
    let colours = world.light.at(environment.time);
    let position = eye.position;
    let wrapped = [
        position.x.rem_euclid(REPEAT_M),
        position.y,
        position.z.rem_euclid(REPEAT_M),
        seconds % REPEAT_SECONDS,
    ];
    let sun_disc = if environment.time == TimeOfDay::Night { 0.42 } else { 1.0 };
    let sea_roughness = environment.air.conditions.wind_mps * world.climate().wind / GALE_MPS;
    FrameUniforms {
        clip_from_world: eye.clip_from_world().to_cols_array_2d(),
        eye: wrapped.map(|part| part as f32),
        to_sun: to_sun.extend(sun_disc).into(),
        sun: sun.extend(0.0).into(),
        ambient: ambient.extend(0.0).into(),
        zenith: colours.zenith.linear().extend(colours.stars as f32).into(),
        horizon: colours.horizon.linear().extend(world.sky.clouds as f32).into(),
        halo: colours.halo.linear().extend(0.0).into(),
        air: [
            world.sky.haze as f32 * THICKEST_HAZE_PER_M,
            preset.view_distance_m.min(environment.sight_m).recip() as f32,
            2.2 * world.ground.contrast as f32,
            preset.trees_m.recip() as f32,
        ],
        ground: [
            sea_roughness as f32,
            preset.solid_trees_m.recip() as f32,
            environment.darkness(),
            0.0,
        ],
        ..default()
    }
}

/// Nothing is seen through the deck of cloud, so the whole scene has the light of the eye's side.
fn add_weather(frame: &mut FrameUniforms, environment: &Environment, eye: &Eye) {
    let air = &environment.air;
    let beneath = share_beneath(air, eye.position.y);
    let gloom = gloom(air) * beneath;
    let light = environment.light.lerp(environment.light_beneath(air), beneath);
    let climate = environment.terrain().world().climate();
    let falling = Vec3::ONE.lerp(murk_tint(climate.falls), air.conditions.precipitation as f32);
    let sunlit_mist = light.daylight().lerp(Vec3::from_slice(&frame.horizon), 0.2) * 1.1;
    let mist = sunlit_mist.lerp(light.ambient * 0.72 * falling, gloom) * climate.cloud.linear();
    frame.sun = light.sun.extend(0.0).into();
    frame.ambient = light.ambient.extend(0.0).into();
    frame.to_sun[3] *= 1.0 - gloom;
    for colour in [&mut frame.zenith, &mut frame.horizon, &mut frame.halo] {
        Vec3::from_slice(colour).lerp(mist, gloom).write_to_slice(colour);
    }

    let layers = [air.deck, air.murk, air.fog];
    let top_m = if air.conditions.deck_m > 0.0 { air.deck.top_m } else { air.fog.top_m };
    let above = smoothstep(-DECK_FRINGE_M as f32, 20.0, (eye.position.y - top_m) as f32);
    let of_layers =
        |value: &dyn Fn(&Layer) -> f64| Vec3::from_array(layers.map(|layer| value(&layer) as f32));
    frame.mist = mist.extend(above).into();
    frame.layer_bases = of_layers(&|layer| layer.base_m - eye.position.y).extend(0.0).into();
    frame.layer_tops = of_layers(&|layer| layer.top_m - eye.position.y).extend(0.0).into();
    if let Some((cloud, strength)) = nearest_cloud(air, eye.position) {
        frame.cloud = eye.offset(cloud.centre).extend(VEIL_PER_M * strength).into();
        frame.cloud_scale = cloud.radii_m().recip().as_vec3().extend(0.0).into();
    }
    frame.layer_extinctions = of_layers(&|layer| layer.extinction_per_m).extend(0.0).into();
}

/// Rain makes the air a slate blue, snow makes it bright, and dust glows.
fn murk_tint(falls: Precipitation) -> Vec3 {
    match falls {
        Precipitation::Rain => Vec3::new(0.62, 0.8, 1.0),
        Precipitation::Snow => Vec3::new(1.6, 1.75, 1.95),
        Precipitation::Dust => Vec3::new(1.9, 1.6, 1.3),
    }
}

/// The cloud that the eye is in or about to enter, and how far it has become a veil, up to 1.
fn nearest_cloud(air: &Air, eye: DVec3) -> Option<(Cloud, f32)> {
    let clouds = air.clouds_near(eye.xz(), 1000.0);
    let strengths = clouds.map(|cloud| {
        (cloud, smoothstep(VEIL_RADII[0], VEIL_RADII[1], cloud.radii_from(eye) as f32))
    });
    strengths.filter(|&(_, strength)| strength > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))
}

fn add_deck(frame: &mut FrameUniforms, environment: &Environment, eye: &Eye) -> DeckCover {
    let air = &environment.air;
    let fringe_m = DECK_FRINGE_M.min(air.conditions.deck_m / 2.0);
    let [underside_m, top_m] = [air.deck.base_m + fringe_m, air.deck.top_m - fringe_m]
        .map(|face_m| face_m - eye.position.y);
    let cover = gloom(air);
    let mist = Vec3::from_slice(&frame.mist);
    let (face_m, lit, shaded) = if top_m < 0.0 {
        let Lighting { sun, ambient, .. } = environment.light;
        let tint = environment.terrain().world().climate().cloud.linear();
        let shaded = (ambient + Vec3::from_slice(&frame.horizon) * 0.25) * tint;
        (top_m, shaded + sun * 0.5 * tint, shaded * 0.7)
    } else {
        (underside_m, mist * 1.45, mist * 0.42)
    };
    let pattern =
        ((eye.position.xz() - air.drift_m()) / DECK_PATTERN_M).rem_euclid(DVec2::ONE).as_vec2();
    frame.deck = [face_m as f32, cover, pattern.x, pattern.y];
    frame.deck_lit = lit.extend(0.0).into();
    frame.deck_shaded = shaded.extend(0.0).into();
    let is_inside = underside_m <= 0.0 && top_m >= 0.0;
    match cover {
        _ if is_inside || cover == 0.0 => DeckCover::None,
        1.0 => DeckCover::Whole,
        _ => DeckCover::Broken,
    }
}

/// Looks down the sun's rays at a square that lies mostly ahead of the eye.
fn shadow_from_world(to_sun: Vec3, eye: &Eye, preset: &QualityPreset) -> Mat4 {
    let Some(shadows) = preset.cast_shadows else { return Mat4::IDENTITY };
    let rotation = Mat3::look_to_rh(-to_sun, Vec3::Y);
    // The square moves by whole texels, or the edges of shadows would crawl.
    let texel_m = f64::from(2.0 * shadows.reach_m) / f64::from(shadows.texels);
    let eye_from_sun = rotation.as_dmat3() * eye.position;
    let wanted = eye_from_sun + (rotation * eye.ahead() * 0.55 * shadows.reach_m).as_dvec3();
    let middle = ((wanted / texel_m).round() * texel_m - eye_from_sun).as_vec3();
    let reach_m = shadows.reach_m;
    Mat4::orthographic_rh(-reach_m, reach_m, -reach_m, reach_m, -SHADOW_DEPTH_M, SHADOW_DEPTH_M)
        * Mat4::from_translation(-middle)
        * Mat4::from_mat3(rotation)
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
