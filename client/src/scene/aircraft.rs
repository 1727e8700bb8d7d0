//! Draws the aircraft in the air, in as much detail as their distance can show.

mod airframe;
pub mod cockpit;

use std::f32::consts::TAU;
use std::sync::Arc;

pub use airframe::Airframe;
use airframe::Motion;
use bevy::prelude::*;
use cockpit::Cockpit;
use glam::{Affine3A, DVec2};
use tallyho_client_core::view::{AircraftView, Level};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::terrain::Terrain;

use super::colours::accent;
use super::maths::smoothstep;
use super::sky::lighting::Environment;
use super::sprite_atlas::AtlasCell;
use super::{Appearance, Scene, Sprite};
use crate::camera::{CameraRig, Eye};
use crate::frame_steps::FrameStep;
use crate::session::MatchView;

/// Within the first, parts move. Beyond the second, an aircraft is a silhouette.
const DETAILED_M: f32 = 160.0;
const MODELLED_M: f32 = 1100.0;
/// No aircraft's half-span looks smaller than this many 720ths of the view.
const MIN_REFERENCE_PIXELS: f32 = 5.0;
const SHADOW_HEIGHT_M: f32 = 260.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<AircraftModels>().init_resource::<AircraftHidden>().add_systems(
        Update,
        (
            build_models.in_set(FrameStep::React),
            draw.in_set(FrameStep::BuildScene).run_if(aircraft_are_shown),
        ),
    );
}

/// Set while the hangar shows an aircraft of its own in place of those in the sky. `ui` writes it.
#[derive(Resource, Default)]
pub struct AircraftHidden(pub bool);

pub(super) fn aircraft_are_shown(hidden: Res<AircraftHidden>) -> bool {
    !hidden.0
}

/// The models of the level's aircraft types, in their order.
#[derive(Resource, Default)]
pub struct AircraftModels {
    level: Option<Arc<Level>>,
    /// An airframe for each livery.
    types: Vec<(Vec<Airframe>, Cockpit)>,
}

impl AircraftModels {
    pub fn airframe(&self, drawn: &AircraftView) -> &Airframe {
        let (liveries, _) = &self.types[drawn.kind];
        // Pilots take turns at the liveries.
        &liveries[drawn.id.seat.index() % liveries.len()]
    }
}

fn build_models(view: Res<MatchView>, mut models: ResMut<AircraftModels>) {
    let level = view.level();
    if !models.level.as_ref().is_some_and(|stocked| Arc::ptr_eq(stocked, level)) {
        let types = level.aircraft.iter().map(|aircraft| {
            let liveries = aircraft.liveries.iter().map(|livery| Airframe::of(aircraft, livery));
            (liveries.collect(), Cockpit::of(aircraft))
        });
        *models = AircraftModels { level: Some(level.clone()), types: types.collect() };
    }
}

fn draw(
    (view, models, environment): (Res<MatchView>, Res<AircraftModels>, Res<Environment>),
    (eye, rig): (Res<Eye>, Res<CameraRig>),
    mut scene: ResMut<Scene>,
) {
    for drawn in &view.aircraft {
        let (airframe, at) = (models.airframe(drawn), eye.offset(drawn.flight.position));
        let (range, attitude) = (at.length(), drawn.flight.attitude.as_quat());
        if range < MODELLED_M {
            scene.sprites.extend(shadow(drawn, airframe, &environment, &eye));
        }
        let half_span =
            airframe.half_span_m().max(MIN_REFERENCE_PIXELS * eye.reference_pixel_m(range));
        if !eye.sees_sphere(at, 1.5 * half_span) {
            continue;
        }
        if range > MODELLED_M {
            scene.sprites.push(silhouette(at, attitude, half_span).body(accent(drawn) * 0.12, 1.0));
            continue;
        }
        let body = Affine3A::from_scale_rotation_translation(
            Vec3::splat(half_span / airframe.half_span_m()),
            attitude,
            at,
        );
        let is_own = drawn.id.seat == view.followed_seat();
        let shimmer = 0.3 + 0.3 * (view.seconds * 9.0).sin() as f32;
        let appearance = Appearance {
            accent: accent(drawn),
            soot: 0.6 * smoothstep(0.7, 0.0, drawn.health),
            sun: environment.sunlight(drawn.flight.position),
            flash: if drawn.protected && !is_own { shimmer } else { 0.0 },
        };
        if range > DETAILED_M {
            scene.add_model(&airframe.plain, body, appearance);
            continue;
        }
        let inside = is_own && rig.in_cockpit();
        if inside {
            models.types[drawn.kind].1.draw(drawn, body, appearance, &mut scene);
        }
        DetailedAircraft { drawn, body, appearance, inside, seconds: view.seconds }.draw(
            airframe,
            view.type_of(drawn),
            &mut scene,
        );
    }
}

/// An aircraft that is near enough for its parts to move.
pub struct DetailedAircraft<'a> {
    pub drawn: &'a AircraftView,
    pub body: Affine3A,
    pub appearance: Appearance,
    /// It is seen from its own cockpit.
    pub inside: bool,
    pub seconds: f64,
}

impl DetailedAircraft<'_> {
    pub fn draw(&self, airframe: &Airframe, aircraft: &AircraftType, scene: &mut Scene) {
        let DetailedAircraft { body, appearance, inside, .. } = *self;
        scene.add_model(if inside { &airframe.open } else { &airframe.closed }, body, appearance);
        for part in &airframe.parts {
            if let Some(angle) = self.angle(part.motion) {
                let turn = Quat::from_axis_angle(part.axis, angle);
                scene.add_model(
                    &part.model,
                    body * Affine3A::from_rotation_translation(turn, part.pivot),
                    appearance,
                );
            }
        }
        for propeller in &aircraft.shape.propellers {
            let spun = body
                * Affine3A::from_rotation_translation(
                    Quat::from_rotation_z(self.turns(2.3)),
                    propeller.hub_m,
                );
            let [across, along] = [Vec3::X, Vec3::Y]
                .map(|axis| spun.transform_vector3(axis * propeller.radius_m * 1.05));
            let disc =
                Sprite::flat(AtlasCell::PropellerDisc, spun.translation.into(), across, along);
            scene.sprites.push(disc.body(Vec3::splat(0.12), if inside { 0.1 } else { 0.3 }));
        }
    }

    fn turns(&self, per_second: f64) -> f32 {
        (self.seconds * per_second).fract() as f32 * TAU
    }

    /// How far a part has turned on its hinge, or `None` if it is not shown.
    fn angle(&self, motion: Motion) -> Option<f32> {
        let AircraftState { controls, flight, .. } = &self.drawn.state;
        Some(match motion {
            Motion::Aileron { side } => -0.45 * side * controls.roll.get() as f32,
            Motion::Elevator => -0.45 * controls.pitch.get() as f32,
            Motion::Rudder => 0.5 * controls.yaw.get() as f32,
            // Raised, the flaps are the airbrake.
            Motion::Flap if controls.brake && flight.flaps == 0.0 => -1.0,
            Motion::Flap => 0.65 * flight.flaps as f32,
            Motion::Propeller => (!self.inside).then(|| self.turns(7.3))?,
            Motion::Gear => {
                (flight.gear > 0.0).then_some(-TAU / 4.0 * (1.0 - flight.gear as f32))?
            }
        })
    }
}

/// The plan of an aircraft, turned to the eye and lying the way that it flies.
fn silhouette(at: Vec3, attitude: Quat, half_span: f32) -> Sprite {
    let ray = at.normalize();
    let along = (attitude * Vec3::NEG_Z).reject_from_normalized(ray).normalize_or(Vec3::Y);
    Sprite::flat(
        AtlasCell::Silhouette,
        at,
        along.cross(ray) * half_span * 1.3,
        along * half_span * 1.3,
    )
}

/// It lies straight below, whatever the sun, because that is where it tells the height best.
fn shadow(
    drawn: &AircraftView,
    airframe: &Airframe,
    environment: &Environment,
    eye: &Eye,
) -> Option<Sprite> {
    let (terrain, place) = (environment.terrain(), drawn.flight.position);
    let height = terrain.clearance_m(place) as f32;
    if height > SHADOW_HEIGHT_M {
        return None;
    }
    let (normal, size) =
        (normal(terrain, place.xz()), airframe.half_span_m() * (1.3 + height / 150.0));
    let onto = |axis: Vec3| axis - Vec3::Y * axis.dot(normal) / normal.y;
    let along = drawn.flight.nose().as_vec3().with_y(0.0).normalize_or(Vec3::X);
    let across = along.cross(Vec3::Y) * drawn.flight.up().y.abs().max(0.35) as f32;
    // Scaling about the eye lifts it clear of the ground without moving it on the screen.
    let nearer = 0.9;
    let centre = (eye.offset(place) - Vec3::Y * height) * nearer;
    let sprite = Sprite::flat(
        AtlasCell::Silhouette,
        centre,
        onto(across) * size * nearer,
        onto(along) * size * nearer,
    );
    Some(sprite.body(Vec3::ZERO, 0.5 * smoothstep(SHADOW_HEIGHT_M, 0.0, height)))
}

fn normal(terrain: &Terrain, at: DVec2) -> Vec3 {
    let fall = |axis: DVec2| {
        (terrain.ground_m(at - axis * 6.0) - terrain.ground_m(at + axis * 6.0)) as f32
    };
    Vec3::new(fall(DVec2::X), 12.0, fall(DVec2::Y)).normalize()
}
