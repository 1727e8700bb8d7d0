//! What an aircraft looks like. The simulation never reads this; the game builds meshes from it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::colour::Colour;
use crate::data_file::FieldError;
use crate::named_enum;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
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

/// A further body, such as an engine or a boom. One off the centre line is mirrored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pod {
    pub x_m: f32,
    pub rings: Vec<Ring>,
}

/// The glowing mouth of a jet, which faces aft.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nozzle {
    pub mouth_m: Vec3,
    pub radius_m: f32,
    pub flame: Colour,
}

/// A tapered wing, tailplane or fin. One whose tip is off the centre line is mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    pub role: Role,
    /// The leading edge at the root, and below at the tip.
    pub root_m: Vec3,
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
        let near = |point: &Vec3| point.length() <= 30.0;
        let sized = |metres: f32| (0.01..=30.0).contains(&metres);
        let ring = |ring: &Ring| {
            near(&Vec3::new(0.0, ring.y_m, ring.z_m)) && sized(ring.width_m) && sized(ring.height_m)
        };
        let surface = |surface: &Surface| {
            let span = (surface.tip_m - surface.root_m).truncate().length();
            [surface.root_m, surface.tip_m].iter().all(near)
                && [surface.root_chord_m, surface.tip_chord_m, span].into_iter().all(sized)
        };
        let propeller = |one: &Propeller| near(&one.hub_m) && sized(one.radius_m);
        let wheel = |one: &Wheel| near(&one.hinge_m) && sized(one.leg_m) && sized(one.radius_m);
        let nozzle = |one: &Nozzle| near(&one.mouth_m) && sized(one.radius_m);
        let body = |key: &str, rings: &[Ring]| {
            check_parts(key, rings, ring)?;
            let lofts = rings.len() >= 2 && rings.is_sorted_by(|one, next| one.z_m < next.z_m);
            FieldError::unless(lofts, key, "must list at least 2 rings, from nose to tail")
        };

        FieldError::unless(near(&self.eye_m), "shape.eye_m", "must lie within 30 m of the centre")?;
        body("shape.fuselage", &self.fuselage)?;
        body("shape.canopy", &self.canopy)?;
        FieldError::unless(self.pods.len() <= 4, "shape.pods", "must hold at most 4 pods")?;
        check_parts("shape.pods", &self.pods, |pod| near(&(Vec3::X * pod.x_m)))?;
        for (index, pod) in self.pods.iter().enumerate() {
            body(&format!("shape.pods[{index}].rings"), &pod.rings)?;
        }
        check_parts("shape.surfaces", &self.surfaces, surface)?;
        check_parts("shape.propellers", &self.propellers, propeller)?;
        for (index, one) in self.propellers.iter().enumerate() {
            let key = format!("shape.propellers[{index}].blades");
            FieldError::outside(&[(&key, one.blades.into(), 1.0..=8.0)])?;
        }
        check_parts("shape.exhausts_m", &self.exhausts_m, near)?;
        check_parts("shape.nozzles", &self.nozzles, nozzle)?;
        check_parts("shape.wheels", &self.wheels, wheel)
    }
}

fn check_parts<T>(key: &str, parts: &[T], fits: impl Fn(&T) -> bool) -> Result<(), FieldError> {
    FieldError::unless(parts.len() <= 24, key, "must hold at most 24 parts")?;
    let cause = "must lie within 30 m of the centre, and be 0.01 to 30 m in each size";
    let misfit = parts.iter().position(|part| !fits(part));
    misfit.map_or(Ok(()), |index| FieldError::unless(false, &format!("{key}[{index}]"), cause))
}
