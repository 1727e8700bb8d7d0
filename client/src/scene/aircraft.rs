//! Draws the aircraft, at one of three levels of detail: a model with moving parts, a low-detail
//! model, or a flat impostor.

mod airframe;
pub mod cockpit;
mod earned_liveries;
mod emblems;
mod flying_surface;
mod fuselage;
mod ghost;
mod models;
mod moving_parts;
mod sharp;
mod sprites;

use std::f32::consts::TAU;

pub use airframe::Airframe;
use bevy::prelude::*;
use glam::Affine3A;
pub use models::AircraftModels;
use moving_parts::Motion;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;

use super::colours::accent;
use super::maths::smoothstep;
use super::sky::lighting::Environment;
use super::sprite_atlas::AtlasCell;
use super::{Appearance, Scene, Sprite};
use crate::camera::{CameraRig, Eye};
use crate::frame_steps::FrameStep;
use crate::session::MatchView;
use crate::settings::QualityPreset;

/// Within this range, an aircraft has its full model, with moving parts.
const FULL_DETAIL_RANGE_M: f32 = 160.0;
/// Beyond this range, an aircraft is an impostor and has no shadow.
const MODEL_RANGE_M: f32 = 1100.0;
/// A distant aircraft is enlarged so that its half-span covers this many 720ths of the view.
const MIN_REFERENCE_PIXELS: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(ghost::plugin);
    app.init_resource::<AircraftModels>().init_resource::<AircraftHidden>().add_systems(
        Update,
        (
            models::update.in_set(FrameStep::React),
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

fn draw(
    view: Res<MatchView>,
    models: Res<AircraftModels>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    rig: Res<CameraRig>,
    preset: Res<QualityPreset>,
    mut scene: ResMut<Scene>,
) {
    for aircraft in &view.aircraft {
        let airframe = models.airframe(aircraft);
        let offset = eye.offset(aircraft.flight.position);
        let range = offset.length();
        let shadow_margin_m = preset.shadow_margin_m(offset);
        if range < MODEL_RANGE_M && shadow_margin_m == 0.0 {
            scene.sprites.extend(sprites::blob_shadow(
                aircraft,
                airframe,
                environment.terrain(),
                &eye,
            ));
        }
        let half_span =
            airframe.half_span_m().max(MIN_REFERENCE_PIXELS * eye.reference_pixel_m(range));
        if !eye.sees_sphere(offset, 1.5 * half_span + shadow_margin_m) {
            continue;
        }
        if range > MODEL_RANGE_M {
            scene.sprites.push(sprites::impostor(aircraft, offset, half_span));
            continue;
        }
        let scale = Vec3::splat(half_span / airframe.half_span_m());
        let attitude = aircraft.flight.attitude.as_quat();
        let body = Affine3A::from_scale_rotation_translation(scale, attitude, offset);
        let appearance = appearance(aircraft, &view, &environment);
        if range > FULL_DETAIL_RANGE_M {
            let is_sharp = preset.sharp_aircraft
                && sharp::is_unhidden(aircraft, &view, &environment, &eye, &rig);
            if is_sharp {
                sharp::add(&airframe.low_detail, body, appearance, half_span, &eye, &mut scene);
            } else {
                scene.add_model(&airframe.low_detail, body, appearance);
            }
            continue;
        }
        let inside = aircraft.id.seat == view.followed_seat() && rig.in_cockpit();
        let detailed =
            DetailedAircraft { drawn: aircraft, body, appearance, inside, seconds: view.seconds };
        if inside {
            scene.close_up(|scene| {
                models.cockpit(aircraft).draw(aircraft, body, appearance, scene);
                detailed.draw(airframe, view.type_of(aircraft), scene);
            });
        } else {
            detailed.draw(airframe, view.type_of(aircraft), &mut scene);
        }
    }
}

fn appearance(aircraft: &AircraftView, view: &MatchView, environment: &Environment) -> Appearance {
    let shimmers = aircraft.protected && aircraft.id.seat != view.followed_seat();
    Appearance {
        accent: accent(aircraft),
        soot: 0.6 * smoothstep(1.15, 0.0, aircraft.health).min(10.0 * (1.0 - aircraft.health)),
        sun: environment.sunlight(aircraft.flight.position),
        flash: if shimmers { 0.3 + 0.3 * (view.seconds * 9.0).sin() as f32 } else { 0.0 },
    }
}

/// An aircraft that is near enough for its parts to move.
pub struct DetailedAircraft<'a> {
    pub drawn: &'a AircraftView,
    /// From the model to offsets from the eye.
    pub body: Affine3A,
    pub appearance: Appearance,
    /// The eye is in this aircraft's cockpit.
    pub inside: bool,
    /// The clock that turns the propellers.
    pub seconds: f64,
}

impl DetailedAircraft<'_> {
    pub fn draw(&self, airframe: &Airframe, aircraft_type: &AircraftType, scene: &mut Scene) {
        let DetailedAircraft { body, appearance, inside, .. } = *self;
        scene.add_model(
            if inside { &airframe.cutaway } else { &airframe.exterior },
            body,
            appearance,
        );
        for part in airframe.parts.iter().filter(|part| !part.is_lost(self.drawn.flight.damage)) {
            if let Some(hinge_angle) = self.hinge_angle(part.motion) {
                let rotation = Quat::from_axis_angle(part.axis, hinge_angle);
                scene.add_model(
                    &part.model,
                    body * Affine3A::from_rotation_translation(rotation, part.pivot),
                    appearance,
                );
            }
        }
        for propeller in &aircraft_type.shape.propellers {
            let hub = body
                * Affine3A::from_rotation_translation(
                    Quat::from_rotation_z(self.spin_angle(2.3)),
                    propeller.hub_m,
                );
            let [across, along] = [Vec3::X, Vec3::Y]
                .map(|axis| hub.transform_vector3(axis * propeller.radius_m * 1.05));
            let disc =
                Sprite::quad(AtlasCell::PropellerDisc, hub.translation.into(), across, along);
            scene.sprites.push(disc.lit(Vec3::splat(0.12), if inside { 0.1 } else { 0.3 }));
        }
    }

    fn spin_angle(&self, turns_per_second: f64) -> f32 {
        (self.seconds * turns_per_second).fract() as f32 * TAU
    }

    /// How far a part has turned on its hinge, or `None` if it is not shown.
    fn hinge_angle(&self, motion: Motion) -> Option<f32> {
        let AircraftState { controls, flight, .. } = &self.drawn.state;
        Some(match motion {
            Motion::Aileron { side } => -0.45 * side * controls.roll.get() as f32,
            Motion::Elevator => -0.45 * controls.pitch.get() as f32,
            Motion::Rudder => 0.5 * controls.yaw.get() as f32,
            // The flaps swing upwards to act as the airbrake.
            Motion::Flap if controls.brake && flight.flaps == 0.0 => -1.0,
            Motion::Flap => 0.65 * flight.flaps as f32,
            Motion::Propeller => (!self.inside).then(|| self.spin_angle(7.3))?,
            Motion::Gear => {
                (flight.gear > 0.0).then_some(-TAU / 4.0 * (1.0 - flight.gear as f32))?
            }
        })
    }
}
