//! Draws the models and lamps of surface units. Their places are computed from their routes for the
//! frame's own moment, so they move smoothly whatever the snapshots hold.

use std::f64::consts::TAU;
use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_sim::ids::are_friends;
use tallyho_sim::maths::bearing;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::units::{PartSpec, Travel, Vehicle};
use tallyho_sim::world::TimeOfDay;

use super::looks::{Lamp, Look, Propeller};
use super::model_parts::CONCRETE;
use super::orientation;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::colours::team_colour;
use crate::scene::maths::smoothstep;
use crate::scene::sky::lighting::Environment;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Appearance, Model, Scene, Sprite};
use crate::session::MatchView;

/// A part is culled when its radius is less than this many 720ths of the view.
const MIN_REFERENCE_PIXELS: f32 = 1.2;
/// A far model is used where a 720th of the view is wider than this, or a share of its length.
const FAR_PIXEL_M: f32 = 1.0;
const FAR_PIXEL_SHARE: f32 = 0.025;
const NEUTRAL_COLOUR: Vec3 = Vec3::new(0.5, 0.09, 0.06);
const WRECK_SOOT: f32 = 0.92;
/// A model that is made as a ruin needs less, and its embers must show.
const RUIN_SOOT: f32 = 0.55;
/// What is left of a destroyed mount is its model, squashed to this share of its height.
const WRECK_HEIGHT_SHARE: f32 = 0.45;
/// A gun follows an enemy from within the first of these ranges, and fully from the second.
const TRACKING_M: [f32; 2] = [1700.0, 1300.0];
/// Slow enough that four blades do not seem to turn backwards at 20 frames a second.
const PROPELLER_TURNS_PER_SECOND: f64 = 1.9;
const LAMP_RANGE_M: f32 = 5000.0;
const LAMP_RADIUS_M: f32 = 1.8;
const LAMP_MIN_PIXELS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    let parts = Kind::ALL.iter().map(|&kind| PartModels::of(kind)).collect();
    app.insert_resource(UnitModels { parts, emplacement: Arc::new(emplacement()) })
        .add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

#[derive(Resource)]
struct UnitModels {
    /// Indexed by kind.
    parts: Vec<Option<PartModels>>,
    emplacement: Arc<Model>,
}

struct PartModels {
    near: Arc<Model>,
    far: Option<Arc<Model>>,
    ruin: Option<Arc<Model>>,
    turning: Option<Arc<Model>>,
    propeller: Option<Arc<Model>>,
    lamps: Vec<Lamp>,
}

impl PartModels {
    fn of(kind: Kind) -> Option<PartModels> {
        let look = Look::of(kind);
        Some(PartModels {
            near: Arc::new(look.model.filter(|_| kind.is_part())?()),
            far: look.far_model.map(|model| Arc::new(model())),
            ruin: look.ruin.map(|model| Arc::new(model())),
            propeller: look.propeller.as_ref().map(|propeller| Arc::new((propeller.model)())),
            turning: look.turning.as_ref().map(|turning| Arc::new((turning.model)())),
            lamps: look.lamps.map(|lamps| lamps()).unwrap_or_default(),
        })
    }
}

/// The walled pad under each piece of a site. It reaches into the ground, which may slope.
fn emplacement() -> Model {
    let mut model = Model::default();
    let profile = [
        [-4.0, 11.0],
        [1.3, 8.4],
        [1.3, 8.4],
        [1.3, 7.4],
        [1.3, 7.4],
        [0.2, 7.0],
        [0.2, 7.0],
        [0.2, 0.0],
    ];
    model.lathe(Vec3::ZERO, Vec3::Y, &profile, 8, |_| CONCRETE);
    model
}

/// Every vehicle of the round, at the moment of this frame.
pub(super) fn vehicles(view: &MatchView) -> impl Iterator<Item = Vehicle<'_>> {
    view.level().airspace.fleet.vehicles_after(view.tick(), view.age_seconds)
}

/// What every part of a frame is drawn with.
struct Frame<'a> {
    view: &'a MatchView,
    eye: &'a Eye,
    models: &'a UnitModels,
    is_dark: bool,
}

fn draw(
    view: Res<MatchView>,
    models: Res<UnitModels>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    mut scene: ResMut<Scene>,
) {
    let is_dark = view.round().time_of_day != TimeOfDay::Noon;
    let frame = Frame { view: &view, eye: &eye, models: &models, is_dark };
    for vehicle in vehicles(&view) {
        let radius_m = vehicle.spec.bounds.reach_m().length() as f32;
        if !eye.sees_sphere(eye.offset(vehicle.pose.position), radius_m + 10.0) {
            continue;
        }
        let sun = environment.sunlight(vehicle.pose.position + DVec3::Y * 6.0);
        for (index, part) in vehicle.spec.parts() {
            frame.draw_part(&vehicle, index, part, sun, &mut scene);
        }
    }
}

impl Frame<'_> {
    fn draw_part(
        &self,
        vehicle: &Vehicle,
        index: usize,
        part: PartSpec,
        sun: f32,
        scene: &mut Scene,
    ) {
        let Some(models) = &self.models.parts[part.kind as usize] else { return };
        let offset = self.eye.offset(vehicle.pose.to_world(part.at));
        let transform =
            Affine3A::from_rotation_translation(vehicle.pose.rotation.as_quat(), offset);
        let is_destroyed = vehicle.unit.destroyed(index).is_some();
        if self.is_dark && !is_destroyed {
            self.draw_lamps(&models.lamps, transform, scene);
        }

        let is_body = index == vehicle.spec.first_part;
        let radius_m = match part.kind.hull() {
            Some(hull) if !is_body => hull.radius_m,
            _ => vehicle.spec.bounds.reach_m().length(),
        } as f32;
        let pixel_m = self.eye.reference_pixel_m(offset.length());
        if radius_m < MIN_REFERENCE_PIXELS * pixel_m {
            return;
        }
        let appearance = self.appearance(vehicle, index, sun);
        if vehicle.unit.kind.spec().travel == Travel::None {
            scene.add_model(&self.models.emplacement, transform, appearance);
        }
        if let Some(ruin) = models.ruin.as_ref().filter(|_| is_destroyed) {
            return scene.add_model(ruin, transform, Appearance { soot: RUIN_SOOT, ..appearance });
        }
        let is_far = pixel_m > FAR_PIXEL_M.max(FAR_PIXEL_SHARE * radius_m);
        if let Some(far) = models.far.as_ref().filter(|_| is_far) {
            return scene.add_model(far, transform, appearance);
        }
        let height = if is_destroyed && !is_body { WRECK_HEIGHT_SHARE } else { 1.0 };
        let squash = Affine3A::from_scale(Vec3::ONE.with_y(height));
        scene.add_model(&models.near, transform * squash, appearance);
        if let Some(turning) = models.turning.as_ref().filter(|_| !is_destroyed) {
            let turn = Affine3A::from_quat(self.turn(vehicle, part));
            scene.add_model(turning, transform * turn, appearance);
        }
        if let Some(propeller) = &Look::of(part.kind).propeller
            && let Some(model) = models.propeller.as_ref().filter(|_| !is_destroyed)
        {
            let hub = transform * self.spin(propeller, index);
            scene.add_model(model, hub, appearance);
            let [across, along] = [Vec3::X, Vec3::Y]
                .map(|axis| hub.transform_vector3(axis * propeller.radius_m * 1.05));
            let disc =
                Sprite::quad(AtlasCell::PropellerDisc, hub.translation.into(), across, along);
            scene.sprites.push(disc.lit(Vec3::splat(0.2), 0.4));
        }
    }

    /// Places a propeller on its part. The part's index keeps it out of step with its neighbours.
    fn spin(&self, propeller: &Propeller, part: usize) -> Affine3A {
        let turns = self.view.seconds * PROPELLER_TURNS_PER_SECOND + 0.11 * part as f64;
        let rotation = Quat::from_rotation_z((turns.fract() * TAU) as f32);
        Affine3A::from_rotation_translation(rotation, propeller.hub)
    }

    fn appearance(&self, vehicle: &Vehicle, part: usize, sun: f32) -> Appearance {
        let unit = vehicle.unit;
        let object = unit.object(part).and_then(|id| self.view.object(id));
        let damage = object.map_or(0.0, |object| 0.6 * smoothstep(0.9, 0.0, object.health));
        Appearance {
            accent: unit.team.map_or(NEUTRAL_COLOUR, team_colour),
            soot: if unit.destroyed(part).is_some() { WRECK_SOOT } else { damage },
            sun,
            flash: 0.0,
        }
    }

    /// A dish spins, and a weapon swings from straight ahead towards an enemy who comes near.
    fn turn(&self, vehicle: &Vehicle, part: PartSpec) -> Quat {
        let turning = Look::of(part.kind).turning.as_ref();
        if let Some(spin_rps) = turning.and_then(|turning| turning.spin_rps) {
            return orientation::spinning(spin_rps, self.view);
        }
        let Some(team) = vehicle.unit.team else { return Quat::IDENTITY };
        let enemies =
            self.view.aircraft.iter().filter(|other| !are_friends(other.team, Some(team)));
        let offsets = enemies.map(|enemy| vehicle.pose.to_local(enemy.flight.position) - part.at);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let Some(offset) = nearest else { return Quat::IDENTITY };
        let share = smoothstep(TRACKING_M[0], TRACKING_M[1], offset.length() as f32);
        Quat::from_rotation_y(-bearing(offset) as f32 * share)
    }

    fn draw_lamps(&self, lamps: &[Lamp], transform: Affine3A, scene: &mut Scene) {
        for lamp in lamps {
            let at = transform.transform_point3(lamp.at);
            let range_m = at.length();
            if (4.0 * LAMP_RADIUS_M..LAMP_RANGE_M).contains(&range_m) {
                let radius_m =
                    LAMP_RADIUS_M.max(LAMP_MIN_PIXELS * self.eye.reference_pixel_m(range_m));
                // Drawn a little nearer than it is, so that the deck does not cut it in half.
                let at = at * (1.0 - radius_m / range_m);
                scene.sprites.push(
                    Sprite::billboard(AtlasCell::Halo, at, radius_m, 0.0).emissive(lamp.light),
                );
            }
        }
    }
}
