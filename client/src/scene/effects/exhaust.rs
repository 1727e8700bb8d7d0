//! Draws the flames of aircraft engines, from exhaust pipes and from jet nozzles.

use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::flight::Airflow;

use super::world_position;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::aircraft::aircraft_are_shown;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;
use crate::settings::Settings;

const RANGE_M: f32 = 1500.0;
/// Without boost, the flame of an exhaust pipe is too small to see from farther than this.
const UNBOOSTED_PIPE_RANGE_M: f32 = RANGE_M / 8.0;
/// The air shimmers this many times as far as a flame is wide.
const HEAT_RADII: f32 = 4.5;
const FLICKER_HZ: f64 = 131.0;
const PIPE_FLAME: Vec3 = Vec3::new(1.0, 0.42, 0.12);
const BOOSTED_PIPE_FLAME: Vec3 = Vec3::new(0.35, 0.6, 1.3);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene).run_if(aircraft_are_shown));
}

/// A streak of flame inside a wider halo.
struct Flame {
    /// On the aircraft's model.
    ends: [Vec3; 2],
    radius_m: f32,
    light: Vec3,
    /// The halo's radius over the flame's.
    halo_scale: f32,
    halo_light: Vec3,
}

fn draw(view: Res<MatchView>, eye: Res<Eye>, settings: Res<Settings>, mut scene: ResMut<Scene>) {
    let flicker = (view.seconds * FLICKER_HZ).fract() as f32;
    for aircraft in &view.aircraft {
        let range = eye.offset(aircraft.flight.position).length();
        if range > RANGE_M {
            continue;
        }
        let mut draw_flame = |flame: Flame| {
            let [from, to] = flame.ends.map(|end| eye.offset(world_position(aircraft, end)));
            scene.lens.add_heat(to + (to - from) * 0.5, HEAT_RADII * flame.radius_m, 0.7, &eye);
            let radius = flame.radius_m.max(eye.reference_pixel_m(range));
            let core = Sprite::streak(AtlasCell::Spark, from, to, radius);
            scene.sprites.push(core.emissive(flame.light));
            if settings.picture.glow {
                let halo = Sprite::streak(AtlasCell::Halo, from, to, flame.halo_scale * radius);
                scene.sprites.push(halo.emissive(flame.halo_light));
            }
        };
        let aircraft_type = view.type_of(aircraft);
        if aircraft.flight.boosting || range <= UNBOOSTED_PIPE_RANGE_M {
            pipe_flames(aircraft, aircraft_type, flicker).for_each(&mut draw_flame);
        }
        nozzle_flames(aircraft, aircraft_type, flicker).for_each(draw_flame);
    }
}

fn pipe_flames(
    aircraft: &AircraftView,
    aircraft_type: &AircraftType,
    flicker: f32,
) -> impl Iterator<Item = Flame> {
    let is_boosting = aircraft.flight.boosting;
    let power = if is_boosting { 2.6 } else { 0.8 * aircraft.controls.power() as f32 };
    let strength = (0.8 + 0.4 * flicker) * power;
    let colour = if is_boosting { BOOSTED_PIPE_FLAME } else { PIPE_FLAME };
    aircraft_type.shape.exhausts_m.iter().map(move |&pipe| Flame {
        ends: [pipe, pipe + Vec3::new(0.1 * pipe.x, 0.0, 0.9) * strength],
        radius_m: 0.07 + 0.07 * strength,
        light: colour * (0.6 + 0.6 * strength),
        halo_scale: 4.5,
        halo_light: colour * 0.25 * strength,
    })
}

/// Each nozzle has a flame to the rear for thrust, and one downwards while the aircraft hovers.
fn nozzle_flames(
    aircraft: &AircraftView,
    aircraft_type: &AircraftType,
    flicker: f32,
) -> impl Iterator<Item = Flame> {
    let flight = &aircraft.flight;
    let thrust = if flight.boosting { 2.2 } else { aircraft.controls.power() as f32 };
    let hover = if flight.landed { 0.0 } else { Airflow::over(flight, aircraft_type).hover as f32 };
    let stretch = 0.9 + 0.2 * flicker;
    aircraft_type.shape.nozzles.iter().flat_map(move |nozzle| {
        let colour = nozzle.flame.linear().powf(0.6);
        let flame = |mouth: Vec3, direction: Vec3, strength: f32| {
            (strength >= 0.05).then(|| Flame {
                ends: [mouth, mouth + direction * 4.5 * nozzle.radius_m * strength * stretch],
                radius_m: 0.9 * nozzle.radius_m,
                light: colour * (0.35 + 0.5 * strength),
                halo_scale: 3.0,
                halo_light: colour * 0.22 * strength,
            })
        };
        let rear = nozzle.mouth_m + Vec3::Z * nozzle.radius_m;
        let below = nozzle.mouth_m.with_z(0.0) - Vec3::Y * 2.0 * nozzle.radius_m;
        [flame(rear, Vec3::Z, thrust), flame(below, Vec3::NEG_Y, 0.7 * hover)].into_iter().flatten()
    })
}
