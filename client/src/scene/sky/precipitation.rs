//! Draws rain, snow or dust around the eye, and the beads of rain on the canopy.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_sim::random::hash;
use tallyho_sim::world::Precipitation;

use super::lighting::{Environment, share_beneath};
use crate::camera::{CameraRig, Eye};
use crate::frame_steps::FrameStep;
use crate::scene::maths::{random_fractions, smoothstep};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::{InitResettingResource, MatchView};
use crate::settings::QualityPreset;

/// The drops fill a cube of this side, which is repeated without end. One copy of it is drawn.
const CUBE_M: f64 = 44.0;
/// No camera moves faster. A greater jump is a cut.
const MAX_EYE_MPS: f64 = 450.0;
const BEADS: u64 = 70;
/// The beads are this far from the eye.
const CANOPY_M: f32 = 0.75;
/// A bead lasts this long when parked, and is swept off in this time at this speed.
const BEAD_SECONDS: [f32; 2] = [7.0, 1.1];
const SWEEPING_MPS: f32 = 130.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Shower>().add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

#[derive(Resource, Default)]
struct Shower {
    /// How far the drops have fallen and blown.
    travel: DVec3,
    last_eye: Option<DVec3>,
    eye_velocity: DVec3,
    /// Counts the lifetimes of beads.
    bead_lives: f64,
}

/// How one kind of precipitation looks.
struct Look {
    fall_mps: f64,
    radius_m: f32,
    /// A drop is drawn as long as it moves in this time.
    streak_seconds: f32,
    brightness: f32,
    opacity: f32,
}

impl Look {
    fn of(precipitation: Precipitation) -> Look {
        match precipitation {
            Precipitation::Rain => Look {
                fall_mps: 22.0,
                radius_m: 0.014,
                streak_seconds: 0.045,
                brightness: 1.5,
                opacity: 0.5,
            },
            Precipitation::Snow => Look {
                fall_mps: 3.5,
                radius_m: 0.085,
                streak_seconds: 0.01,
                brightness: 2.0,
                opacity: 0.95,
            },
            Precipitation::Dust => Look {
                fall_mps: 1.0,
                radius_m: 0.05,
                streak_seconds: 0.05,
                brightness: 1.3,
                opacity: 0.5,
            },
        }
    }
}

fn draw(
    environment: Res<Environment>,
    view: Res<MatchView>,
    eye: Res<Eye>,
    rig: Res<CameraRig>,
    preset: Res<QualityPreset>,
    mut shower: ResMut<Shower>,
    mut scene: ResMut<Scene>,
) {
    let air = &environment.air;
    let intensity = air.conditions.precipitation as f32 * share_beneath(air, eye.position.y);
    let last_eye = shower.last_eye.replace(eye.position);
    if intensity == 0.0 {
        return;
    }
    let climate = environment.terrain().world().climate();
    let look = Look::of(climate.falls);
    let wind = environment.level.airspace.atmosphere.wind(eye.position, view.tick());
    let velocity = wind - DVec3::Y * look.fall_mps;
    let seconds = f64::from(view.delta_seconds);
    shower.travel += velocity * seconds;
    if let Some(last_eye) = last_eye.filter(|_| seconds > 0.0) {
        let measured = ((eye.position - last_eye) / seconds).clamp_length_max(MAX_EYE_MPS);
        shower.eye_velocity = shower.eye_velocity.lerp(measured, 0.4);
    }

    let streak = (velocity - shower.eye_velocity).as_vec3() * look.streak_seconds;
    let middle = eye.ahead().as_dvec3() * 0.45 * CUBE_M;
    let colour = climate.cloud.linear() * look.brightness;
    for index in 0..(intensity * preset.raindrops as f32) as u64 {
        let [x, y, z, size, ..] = random_fractions(hash(0x7A19, index));
        let anywhere =
            Vec3::new(x, y, z).as_dvec3() * CUBE_M + shower.travel - eye.position - middle;
        let offset = (anywhere.rem_euclid(DVec3::splat(CUBE_M)) - CUBE_M / 2.0 + middle).as_vec3();
        let range = offset.length();
        if range > 4.0 && eye.sees_sphere(offset, 0.0) {
            let radius =
                (look.radius_m * (0.6 + 0.8 * size)).max(1.5 * eye.reference_pixel_m(range));
            let drop = Sprite::streak(AtlasCell::Spark, offset - streak, offset, radius);
            scene.sprites.push(drop.lit(colour, look.opacity * smoothstep(50.0, 25.0, range)));
        }
    }

    if let Some(own) =
        view.own().filter(|_| rig.in_cockpit() && climate.falls == Precipitation::Rain)
    {
        let sweep = (own.flight.speed() as f32 / SWEEPING_MPS).min(1.0);
        shower.bead_lives += seconds / f64::from(BEAD_SECONDS[0].lerp(BEAD_SECONDS[1], sweep));
        let beads = (0..(intensity * BEADS as f32) as u64)
            .map(|index| bead(index, shower.bead_lives, sweep));
        let attitude = own.flight.attitude.as_quat();
        scene.sprites.extend(beads.map(|Bead { ends, radius_m, opacity }| {
            let [tail, head] = ends.map(|end| attitude * end);
            Sprite::streak(AtlasCell::Bead, tail, head, radius_m).lit(Vec3::splat(1.4), opacity)
        }));
    }
}

struct Bead {
    /// From the eye, in the aircraft's frame.
    ends: [Vec3; 2],
    radius_m: f32,
    opacity: f32,
}

/// A bead lands, clings for a moment, and runs away from the nose as the air gets hold of it.
fn bead(index: u64, lives: f64, sweep: f32) -> Bead {
    let own_lives = lives + f64::from(random_fractions(hash(0xBEAD, index))[0]);
    let age = own_lives.fract() as f32;
    let [x, y, size, ..] = random_fractions(hash(index, own_lives as u64));
    let landing = Vec2::new(2.4 * x - 1.2, 0.95 * y - 0.2);
    let run = (landing - Vec2::NEG_Y * 0.35).normalize() * sweep * 0.3;
    let place = |age: f32| (landing + run * age * age * age).extend(-1.0).normalize() * CANOPY_M;
    Bead {
        ends: [place(0.94 * age), place(age)],
        radius_m: 0.005 + 0.008 * size * size,
        opacity: 0.7 * smoothstep(1.0, 0.8, age),
    }
}
