//! Assembles an aircraft's models from the shape and livery in its data file.

use std::sync::Arc;

use glam::Vec3;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft::shape::{Livery, Shape};
use tallyho_sim::insignia::Emblem;

use super::emblems;
use super::flying_surface::Panel;
use super::fuselage::{Detail, canopy, cutaway_fuselage, fittings, fuselage, nacelle};
use super::moving_parts::{Part, landing_gear, propeller};
use crate::scene::Model;

/// The models of one aircraft type in one livery, with or without an emblem.
pub struct Airframe {
    /// Everything but the moving parts, at full detail.
    pub exterior: Arc<Model>,
    /// The same without the canopy, and cut open, for the view from the cockpit.
    pub cutaway: Arc<Model>,
    pub parts: Vec<Part>,
    /// The whole aircraft in few triangles.
    pub low_detail: Arc<Model>,
    /// The debris that it breaks into: the fuselage, then the flying surfaces, then the nacelles.
    pub fragments: Vec<Fragment>,
    /// What is left when the first flying surface, which is a wing, comes off.
    pub hulk: Fragment,
    pub right_wingtip: Vec3,
}

pub struct Fragment {
    /// Its origin is its own centre, so that it tumbles about that.
    pub model: Arc<Model>,
    /// Where that centre is on the airframe.
    pub centre: Vec3,
}

impl Airframe {
    pub fn of(aircraft: &AircraftType, livery: &Livery, emblem: Option<Emblem>) -> Airframe {
        let shape = &aircraft.shape;
        let mut parts: Vec<_> = shape.propellers.iter().map(propeller).collect();
        parts.extend(shape.wheels.iter().map(landing_gear));
        // What is fixed to the fuselage at full detail, and the separate pieces at low detail.
        let mut fixed = fittings(aircraft);
        let mut pieces = vec![merge([
            &fuselage(shape, livery, Detail::Low),
            &canopy(shape, livery, Detail::Low),
        ])];
        for panel in shape.surfaces.iter().flat_map(|surface| Panel::mirrored(surface, livery)) {
            fixed.add(&panel.fixed(), Vec3::ZERO);
            parts.extend(panel.control_surfaces());
            pieces.push(panel.low_detail());
        }
        for pod in &shape.pods {
            let sides: &[f32] = if pod.x_m == 0.0 { &[1.0] } else { &[1.0, -1.0] };
            for side in sides {
                let offset = Vec3::X * pod.x_m * side;
                fixed.add(&nacelle(&pod.rings, livery, Detail::High), offset);
                pieces.push(nacelle(&pod.rings, livery, Detail::Low).with_origin(-offset));
            }
        }
        if let Some(emblem) = emblem {
            fixed.add(&emblems::model(emblem, shape, livery), Vec3::ZERO);
        }
        let fuselage = fuselage(shape, livery, Detail::High);
        let canopy = canopy(shape, livery, Detail::High);
        Airframe {
            exterior: Arc::new(merge([&fixed, &fuselage, &canopy])),
            cutaway: Arc::new(merge([&fixed, &cutaway_fuselage(shape, livery)])),
            parts,
            low_detail: Arc::new(merge(&pieces)),
            fragments: pieces.iter().map(Fragment::of).collect(),
            hulk: Fragment::of(&merge(pieces.iter().take(1).chain(pieces.iter().skip(2)))),
            right_wingtip: right_wingtip(shape),
        }
    }

    pub fn half_span_m(&self) -> f32 {
        self.right_wingtip.x
    }
}

impl Fragment {
    fn of(piece: &Model) -> Fragment {
        let centre = piece.centroid();
        Fragment { model: Arc::new(piece.with_origin(centre)), centre }
    }
}

fn merge<'a>(models: impl IntoIterator<Item = &'a Model>) -> Model {
    let mut merged = Model::default();
    for model in models {
        merged.add(model, Vec3::ZERO);
    }
    merged
}

/// The tip of the widest flying surface.
fn right_wingtip(shape: &Shape) -> Vec3 {
    shape
        .surfaces
        .iter()
        .map(|surface| surface.tip_m + Vec3::Z * surface.tip_chord_m * 0.6)
        .map(|tip| tip.with_x(tip.x.abs()))
        .fold(Vec3::X, |widest, tip| if tip.x > widest.x { tip } else { widest })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::aircraft::moving_parts::Motion;

    #[test]
    fn the_kestrel_has_its_moving_parts() {
        let kestrel = &AircraftType::built_in()[0];
        let airframe = Airframe::of(kestrel, &kestrel.liveries[0], None);
        let count = |motion| airframe.parts.iter().filter(|part| part.motion == motion).count();
        let motions = [
            Motion::Aileron { side: -1.0 },
            Motion::Flap,
            Motion::Elevator,
            Motion::Rudder,
            Motion::Propeller,
            Motion::Gear,
        ];
        assert_eq!(motions.map(count), [1, 2, 2, 1, 1, 3]);
    }

    #[test]
    fn every_model_reaches_its_contact_points_and_stands_on_its_wheels() {
        for aircraft in AircraftType::built_in() {
            let airframe = Airframe::of(&aircraft, &aircraft.liveries[0], None);
            let name = &aircraft.name;
            for model in [&airframe.exterior, &airframe.low_detail] {
                for contact in &aircraft.airframe.contact_points_m {
                    let distances = model
                        .vertices
                        .iter()
                        .map(|vertex| contact.as_vec3().distance(vertex.position.into()));
                    assert!(distances.fold(f32::MAX, f32::min) < 0.6, "{name}: {contact}");
                }
            }
            let wheel_depths = aircraft
                .shape
                .wheels
                .iter()
                .map(|wheel| wheel.leg_m + wheel.radius_m - wheel.hinge_m.y);
            let gap = aircraft.airframe.standing_height_m as f32 - wheel_depths.fold(0.0, f32::max);
            assert!(gap.abs() < 0.1, "{name}: {gap}");
        }
    }
}
