//! Lightning: when and where it strikes, and its bolt. It harms nobody. It follows from the tick, so
//! pilots who are near each other see the same strike.

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_sim::random::hash;
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use super::lighting::{self, Environment};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::{random_fractions, smoothstep};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;

/// Time is cut into slots, each with this chance of one strike. So there are never as many as three
/// flashes in a second, which some people cannot bear.
const SLOT_TICKS: u32 = ticks(2.5) as u32;
const STRIKE_CHANCE: f32 = 0.55;
const FLASH_SECONDS: f32 = 0.6;
/// The map is cut into squares, and an eye in one sees strikes within this distance of its middle.
const SQUARE_M: f64 = 2000.0;
const REACH_M: f64 = 2000.0;
const SEGMENTS: u64 = 16;
const BOLT_LIGHT: Vec3 = Vec3::new(3.4, 3.6, 4.6);

pub fn plugin(app: &mut App) {
    app.init_resource::<Lightning>().add_systems(
        Update,
        (
            update.after(lighting::update).in_set(FrameStep::React),
            draw.in_set(FrameStep::BuildScene),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Lightning {
    pub(super) strike: Option<Strike>,
    /// Where lightning began to strike in this frame.
    pub began: Option<DVec3>,
}

pub(super) struct Strike {
    /// Where it leaves the cloud.
    pub top: DVec3,
    /// From 0 to 1.
    pub brightness: f32,
    seed: u64,
}

fn update(
    environment: Res<Environment>,
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut lightning: ResMut<Lightning>,
) {
    let tick = view.tick().0;
    let seed = hash(environment.terrain().key(), (tick / SLOT_TICKS).into());
    let seconds = (f64::from(tick % SLOT_TICKS) * TICK_SECONDS + view.age_seconds) as f32;
    let [luck, east, south, ..] = random_fractions(seed);
    let strikes = luck < STRIKE_CHANCE * environment.air.conditions.lightning as f32;
    let last = lightning.strike.take().filter(|last| last.seed == seed);
    lightning.began = None;
    if !strikes || seconds > FLASH_SECONDS {
        return;
    }
    let square = (eye.position.xz() / SQUARE_M).round() * SQUARE_M;
    let at = square + DVec2::new(east.into(), south.into()) * 2.0 * REACH_M - REACH_M;
    let top = last
        .as_ref()
        .map_or(DVec3::new(at.x, environment.air.deck.base_m + 40.0, at.y), |last| last.top);
    // One stroke, and a weaker one after it.
    let brightness = smoothstep(0.25, 0.05, seconds)
        .max(0.7 * smoothstep(0.2, 0.3, seconds) * smoothstep(FLASH_SECONDS, 0.3, seconds));
    lightning.began = last.is_none().then_some(top);
    lightning.strike = Some(Strike { top, brightness, seed });
}

fn draw(
    lightning: Res<Lightning>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    mut scene: ResMut<Scene>,
) {
    let Some(strike) = &lightning.strike else { return };
    let drop_m = environment.terrain().clearance_m(strike.top) as f32;
    let mut trunk = vec![eye.offset(strike.top)];
    zigzag(&mut trunk, Vec3::NEG_Y * drop_m / SEGMENTS as f32, SEGMENTS, strike.seed);
    let mut add = |points: &[Vec3], pixels: f32| {
        for pair in points.windows(2) {
            let radius = pixels * eye.reference_pixel_m(pair[0].length());
            let segment = Sprite::streak(AtlasCell::Trail, pair[0], pair[1], radius);
            scene.sprites.push(segment.emissive(BOLT_LIGHT * strike.brightness));
        }
    };
    add(&trunk, 2.8);
    for fork in [3, 6, 9] {
        let seed = hash(strike.seed, fork as u64);
        let [x, z, ..] = random_fractions(seed);
        let mut branch = vec![trunk[fork]];
        zigzag(
            &mut branch,
            Vec3::new(2.0 * x - 1.0, -0.7, 2.0 * z - 1.0) * drop_m / SEGMENTS as f32,
            5,
            seed,
        );
        add(&branch, 1.4);
    }
}

/// Extends a line by some steps, each of which strays to the side.
fn zigzag(points: &mut Vec<Vec3>, step: Vec3, count: u64, seed: u64) {
    for index in 0..count {
        let [x, z, ..] = random_fractions(hash(seed, 100 + index));
        points.push(
            points[points.len() - 1]
                + step
                + Vec3::new(x - 0.5, 0.0, z - 0.5) * 1.3 * step.length(),
        );
    }
}
