//! What an aircraft looks like. The simulation never reads this; the game builds meshes from it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::colour::Colour;
use crate::data_file::FieldError;
use crate::named_enum;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// Where the cockpit camera is.
    pub eye_m: Vec3,
    pub fuselage: Vec<Ring>,
    pub canopy: Vec<Ring>,
    #[serde(default)]
    pub pods: Vec<Pod>,
    pub surfaces: Vec<Surface>,
    #[serde(default)]
    pub propellers: Vec<Propeller>,
    #[serde(default)]
    pub exhausts_m: Vec<Vec3>,
    #[serde(default)]
    pub nozzles: Vec<Nozzle>,
    pub wheels: Vec<Wheel>,
}

/// An elliptical cross-section. A body is lofted through its rings from nose to tail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    pub z_m: f32,
    pub y_m: f32,
    pub width_m: f32,
    pub height_m: f32,
}

/// A further body, such as an engine or a boom. A pod off the centre line is mirrored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pod {
    pub x_m: f32,
    pub rings: Vec<Ring>,
}

/// A jet's glowing exhaust, which faces aft.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nozzle {
    pub mouth_m: Vec3,
    pub radius_m: f32,
    pub flame: Colour,
}

/// A tapered wing, tailplane or fin. A surface whose tip is off the centre line is mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    pub role: Role,
    /// The leading edge at the root.
    pub root_m: Vec3,
    /// The leading edge at the tip.
    pub tip_m: Vec3,
    pub root_chord_m: f32,
    pub tip_chord_m: f32,
}

named_enum! {
    /// What hinges on a surface's trailing edge.
    Role {
        /// Flaps and ailerons.
        Wing = "wing",
        /// An elevator.
        Tailplane = "tailplane",
        /// A rudder.
        Fin = "fin",
        /// Nothing.
        Strut = "strut",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Propeller {
    pub hub_m: Vec3,
    pub radius_m: f32,
    pub blades: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wheel {
    pub hinge_m: Vec3,
    pub leg_m: f32,
    pub radius_m: f32,
}

/// The paint. Nose, wingtips, rudder and markings take the pilot's or the team's colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Livery {
    pub top: Colour,
    pub pattern: Colour,
    pub belly: Colour,
    pub glass: Colour,
}

impl Shape {
    pub(super) fn check(&self) -> Result<(), FieldError> {
        let cause = "must lie within 30 m of the centre";
        FieldError::require(is_valid_point(self.eye_m), "shape.eye_m", cause)?;
        check_body("shape.fuselage", &self.fuselage)?;
        check_body("shape.canopy", &self.canopy)?;
        FieldError::require(self.pods.len() <= 4, "shape.pods", "must hold at most 4 pods")?;
        check_parts("shape.pods", &self.pods, |pod| is_valid_point(Vec3::X * pod.x_m))?;
        for (index, pod) in self.pods.iter().enumerate() {
            check_body(&format!("shape.pods[{index}].rings"), &pod.rings)?;
        }
        check_parts("shape.surfaces", &self.surfaces, is_valid_surface)?;
        check_parts("shape.propellers", &self.propellers, |propeller| {
            is_valid_point(propeller.hub_m) && is_valid_size(propeller.radius_m)
        })?;
        for (index, propeller) in self.propellers.iter().enumerate() {
            let key = format!("shape.propellers[{index}].blades");
            FieldError::require_in_range(&[(&key, propeller.blades.into(), 1.0..=8.0)])?;
        }
        check_parts("shape.exhausts_m", &self.exhausts_m, |&point| is_valid_point(point))?;
        check_parts("shape.nozzles", &self.nozzles, |nozzle| {
            is_valid_point(nozzle.mouth_m) && is_valid_size(nozzle.radius_m)
        })?;
        check_parts("shape.wheels", &self.wheels, |wheel| {
            is_valid_point(wheel.hinge_m)
                && is_valid_size(wheel.leg_m)
                && is_valid_size(wheel.radius_m)
        })
    }
}

fn check_body(key: &str, rings: &[Ring]) -> Result<(), FieldError> {
    check_parts(key, rings, |ring| {
        is_valid_point(Vec3::new(0.0, ring.y_m, ring.z_m))
            && is_valid_size(ring.width_m)
            && is_valid_size(ring.height_m)
    })?;
    let can_loft = rings.len() >= 2 && rings.is_sorted_by(|ring, next| ring.z_m < next.z_m);
    FieldError::require(can_loft, key, "must list at least 2 rings, from nose to tail")
}

fn check_parts<T>(key: &str, parts: &[T], is_valid: impl Fn(&T) -> bool) -> Result<(), FieldError> {
    FieldError::require(parts.len() <= 24, key, "must hold at most 24 parts")?;
    let Some(index) = parts.iter().position(|part| !is_valid(part)) else { return Ok(()) };
    Err(FieldError {
        key: format!("{key}[{index}]"),
        cause: "must lie within 30 m of the centre, and be 0.01 to 30 m in each size".to_owned(),
    })
}

fn is_valid_surface(surface: &Surface) -> bool {
    let span_m = (surface.tip_m - surface.root_m).truncate().length();
    [surface.root_m, surface.tip_m].into_iter().all(is_valid_point)
        && [surface.root_chord_m, surface.tip_chord_m, span_m].into_iter().all(is_valid_size)
}

fn is_valid_point(point: Vec3) -> bool {
    point.length() <= 30.0
}

fn is_valid_size(metres: f32) -> bool {
    (0.01..=30.0).contains(&metres)
}
