//! The parts of an aircraft that turn on a pivot, and the models of its propellers and wheels.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Quat, Vec3};
use tallyho_sim::aircraft::shape::{Propeller, Wheel};
use tallyho_sim::flight::Damage;

use super::fuselage::DARK_METAL;
use crate::scene::model::{Model, Paint, ring};

/// A model that turns about an axis through its pivot, which is a point on the airframe.
pub struct Part {
    pub model: Arc<Model>,
    pub pivot: Vec3,
    pub axis: Vec3,
    pub motion: Motion,
}

impl Part {
    /// Whether it has been shot away. The aircraft still answers its controls, only less well.
    pub fn is_lost(&self, damage: Damage) -> bool {
        if damage == Damage::default() {
            return false;
        }
        let is_right = self.pivot.x + self.model.centroid().x > 0.0;
        let wing = damage.wings[usize::from(is_right)];
        match self.motion {
            Motion::Aileron { .. } => wing >= 1,
            Motion::Flap => wing >= 2,
            Motion::Elevator => damage.tail >= if is_right { 1 } else { Damage::WORST },
            Motion::Rudder => damage.tail >= 2,
            Motion::Propeller | Motion::Gear => false,
        }
    }
}

/// What moves a part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// 1 on the right, and -1 on the left.
    Aileron {
        side: f32,
    },
    Flap,
    Elevator,
    Rudder,
    Propeller,
    Gear,
}

pub fn propeller(propeller: &Propeller) -> Part {
    let mut model = Model::default();
    for blade in 0..propeller.blades {
        let rotation = Quat::from_rotation_z(f32::from(blade) / f32::from(propeller.blades) * TAU);
        let section = |(out, width): (f32, f32)| {
            let axes = [Vec3::new(width, 0.0, width * 0.5), Vec3::Z * 0.012]
                .map(|axis| rotation * axis * propeller.radius_m);
            ring(rotation * Vec3::Y * out * propeller.radius_m, axes, 4)
        };
        let rings = [(0.05, 0.03), (0.5, 0.07), (0.86, 0.05), (1.0, 0.015)].map(section);
        let tip = Paint::new(Vec3::new(0.9, 0.6, 0.03), 0.3);
        model.loft(&rings, |at, _| {
            Some(if at.length() > 0.86 * propeller.radius_m { tip } else { DARK_METAL })
        });
    }
    Part {
        model: Arc::new(model),
        pivot: propeller.hub_m,
        axis: Vec3::NEG_Z,
        motion: Motion::Propeller,
    }
}

pub fn landing_gear(wheel: &Wheel) -> Part {
    let mut model = Model::default();
    let axle = Vec3::NEG_Y * wheel.leg_m;
    model.tube(&[Vec3::ZERO, axle], 0.05, Paint::new(Vec3::splat(0.4), 0.6));
    model.ball(axle, Vec3::new(0.35, 1.0, 1.0) * wheel.radius_m, 6, |_| DARK_METAL);
    Part { model: Arc::new(model), pivot: wheel.hinge_m, axis: Vec3::X, motion: Motion::Gear }
}
