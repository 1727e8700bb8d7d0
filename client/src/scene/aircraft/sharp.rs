//! Keeps distant aircraft sharp while the scene has fewer pixels than the window. They are drawn with
//! the HUD, which knows nothing of depth, so only those that nothing hides can be.

use std::sync::Arc;

use bevy::math::Rect;
use glam::{Affine3A, DVec3, Vec2, Vec3};
use tallyho_client_core::view::AircraftView;
use tallyho_sim::sight::Screens;

use crate::camera::{CameraRig, Eye};
use crate::scene::sky::lighting::Environment;
use crate::scene::{Appearance, Model, ModelInstance, Scene};
use crate::session::MatchView;

/// More cloud than this, in optical depth, would be seen in front of an aircraft.
const MAX_CLOUD_DEPTH: f64 = 0.02;
/// An aircraft hides what is behind it within this distance of its centre.
const AIRCRAFT_RADIUS_M: f64 = 3.5;
/// From the cockpit, only what is within this angle of the nose is sure to be clear of its frame.
const WINDSCREEN_RAD: f64 = 0.2;

pub(super) fn is_unhidden(
    aircraft: &AircraftView,
    view: &MatchView,
    environment: &Environment,
    eye: &Eye,
    rig: &CameraRig,
) -> bool {
    let position = aircraft.flight.position;
    let ray = (position - eye.position).normalize();
    let range_m = position.distance(eye.position);
    let is_in_front = |(centre, radius_m): (DVec3, f64)| {
        let offset = centre - eye.position;
        (radius_m..range_m - radius_m).contains(&offset.dot(ray))
            && offset.reject_from_normalized(ray).length() < radius_m
    };
    let aircraft = view.aircraft.iter().map(|other| (other.flight.position, AIRCRAFT_RADIUS_M));
    let objects = view
        .objects
        .iter()
        .filter_map(|object| Some((object.position, object.kind.hull()?.radius_m)));
    let is_behind_frame = rig.in_cockpit()
        && view.own().is_some_and(|own| own.flight.nose().angle_between(ray) > WINDSCREEN_RAD);
    let mut screens = Screens::default();
    screens.refresh(&view.objects);
    !is_behind_frame
        && !screens.block(eye.position, position)
        && !aircraft.chain(objects).any(is_in_front)
        && view.level().airspace.fleet.sweep(eye.position, position, None, view.tick()).is_none()
        && environment.air.cloud_depth(eye.position, position) < MAX_CLOUD_DEPTH
        && environment.air.optical_depth(eye.position, position) < 1.0
        && environment.terrain().sweep(eye.position, position).is_none()
}

pub(super) fn add(
    model: &Arc<Model>,
    body: Affine3A,
    appearance: Appearance,
    half_span_m: f32,
    eye: &Eye,
    scene: &mut Scene,
) {
    let offset = Vec3::from(body.translation);
    let Some(pixel) = eye.project(offset) else { return };
    let pixels_per_m =
        eye.size.min_element() / 720.0 / eye.reference_pixel_m(offset.dot(eye.ahead()));
    scene
        .hud_areas
        .push(Rect::from_center_half_size(pixel, Vec2::splat(2.0 * half_span_m * pixels_per_m)));
    scene.sharp_models.push((model.clone(), ModelInstance::new(body, appearance)));
}
