//! Makes an aircraft's models from the shape and livery in its data file.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3, Vec4};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft::shape::{Livery, Propeller, Ring, Role, Shape, Surface, Wheel};

use super::cockpit;
use crate::scene::Model;
use crate::scene::model::{Paint, ring};

const DARK_METAL: Paint = Paint::new(Vec3::splat(0.025), 0.3);
/// Hinged parts take the chord behind the first, out to the second share of the span.
const HINGE_CHORD: f32 = 0.72;
const HINGED_SPAN: f32 = 0.84;
const THICKNESS: f32 = 0.13;

pub struct Airframe {
    /// All that does not move; and the same, cut open for the pilot's own eye.
    pub closed: Arc<Model>,
    pub open: Arc<Model>,
    pub parts: Vec<Part>,
    /// The whole aircraft in few triangles.
    pub plain: Arc<Model>,
    /// What it breaks into: each about its own middle, and where that is.
    pub pieces: Vec<(Arc<Model>, Vec3)>,
    /// The right one.
    pub wingtip: Vec3,
}

/// A child of the body, which turns about an axis through its pivot.
pub struct Part {
    pub model: Arc<Model>,
    pub pivot: Vec3,
    pub axis: Vec3,
    pub motion: Motion,
}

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

impl Airframe {
    pub fn of(aircraft: &AircraftType, livery: &Livery) -> Airframe {
        let shape = &aircraft.shape;
        let mut parts: Vec<_> =
            shape.propellers.iter().map(propeller).chain(shape.wheels.iter().map(gear)).collect();
        let mut fixed = fittings(aircraft);
        let mut pieces = vec![fuselage(shape, livery, false, false)];
        pieces[0].add(&canopy(shape, livery, false), Vec3::ZERO);
        for panel in shape.surfaces.iter().flat_map(|surface| Panel::pair(surface, livery)) {
            fixed.add(&panel.fixed(), Vec3::ZERO);
            parts.extend(panel.hinged());
            pieces.push(panel.plain());
        }
        for pod in &shape.pods {
            for side in if pod.x_m == 0.0 { &[1.0][..] } else { &[1.0, -1.0] } {
                let offset = Vec3::X * pod.x_m * side;
                fixed.add(&nacelle(&pod.rings, livery, true), offset);
                pieces.push(nacelle(&pod.rings, livery, false).about(-offset));
            }
        }

        let joined = |models: &[&Model]| {
            let mut whole = Model::default();
            models.iter().for_each(|model| whole.add(model, Vec3::ZERO));
            Arc::new(whole)
        };
        let tips = shape
            .surfaces
            .iter()
            .map(|surface| surface.tip_m + Vec3::Z * surface.tip_chord_m * 0.6);
        Airframe {
            closed: joined(&[
                &fixed,
                &fuselage(shape, livery, true, false),
                &canopy(shape, livery, true),
            ]),
            open: joined(&[&fixed, &fuselage(shape, livery, true, true)]),
            parts,
            plain: joined(&pieces.iter().collect::<Vec<_>>()),
            pieces: pieces
                .iter()
                .map(|piece| (Arc::new(piece.about(piece.middle())), piece.middle()))
                .collect(),
            wingtip: tips
                .map(|tip| tip.with_x(tip.x.abs()))
                .fold(Vec3::X, |widest, tip| if tip.x > widest.x { tip } else { widest }),
        }
    }

    pub fn half_span_m(&self) -> f32 {
        self.wingtip.x
    }
}

/// A body's rings. Fine ones have a curve between each two of the file's.
fn sections(rings: &[Ring], fine: bool) -> Vec<Vec<Vec3>> {
    let at = |index: usize| {
        let Ring { z_m, y_m, width_m, height_m } = rings[index.min(rings.len() - 1)];
        Vec4::new(width_m / 2.0, height_m / 2.0, y_m, z_m)
    };
    let between = |index: usize| {
        let (inner, outer) =
            (at(index) + at(index + 1), at(index.saturating_sub(1)) + at(index + 2));
        (inner * 9.0 / 16.0 - outer / 16.0)
            .max(inner * 0.4)
            .with_z(inner.z / 2.0)
            .with_w(inner.w / 2.0)
    };
    let sizes = (0..rings.len()).flat_map(|index| {
        [Some(at(index)), (fine && index + 1 < rings.len()).then(|| between(index))]
    });
    let section = |size: Vec4| {
        ring(
            Vec3::new(0.0, size.z, size.w),
            [Vec3::X * size.x, Vec3::Y * size.y],
            if fine { 18 } else { 6 },
        )
    };
    sizes.flatten().map(section).collect()
}

fn fuselage(shape: &Shape, livery: &Livery, fine: bool, open: bool) -> Model {
    let (nose, tail) = (shape.fuselage[0].z_m, shape.fuselage[shape.fuselage.len() - 1].z_m);
    let opening = shape.eye_m.z + cockpit::PANEL_Z - 0.3..shape.eye_m.z + cockpit::BULKHEAD_Z;
    let mut model = Model::default();
    model.loft(&sections(&shape.fuselage, fine), |at, normal| {
        let aft = (at.z - nose) / (tail - nose);
        Some(match () {
            () if open && opening.contains(&at.z) && normal.y > 0.0 => return None,
            () if aft < 0.15 || (0.7..0.8).contains(&aft) => Paint::ACCENT,
            // A dark cowling keeps the sun's glare out of the pilot's eyes.
            () if at.z < shape.eye_m.z && normal.y > 0.9 => {
                Paint::new(livery.pattern.linear() * 0.2, 0.1)
            }
            () if normal.y < -0.35 => Paint::new(livery.belly.linear(), 0.4),
            () if normal.y > 0.7 => Paint::new(livery.pattern.linear(), 0.45),
            () => Paint::new(livery.top.linear(), 0.5),
        })
    });
    model
}

fn nacelle(rings: &[Ring], livery: &Livery, fine: bool) -> Model {
    let (mut model, front) = (Model::default(), rings[0].z_m);
    model.loft(&sections(rings, fine), |at, normal| {
        Some(match () {
            () if at.z < front + 0.5 => Paint::ACCENT,
            () if normal.y < -0.35 => Paint::new(livery.belly.linear(), 0.4),
            () => Paint::new(livery.pattern.linear(), 0.5),
        })
    });
    model
}

fn canopy(shape: &Shape, livery: &Livery, fine: bool) -> Model {
    let (mut model, rings) = (Model::default(), sections(&shape.canopy, fine));
    model.loft(&rings, |_, _| Some(Paint::new(livery.glass.linear(), 1.0)));
    for hoop in rings.iter().skip(2).step_by(4).take(if fine { 2 } else { 0 }) {
        model.tube(&hoop[..hoop.len() / 2], 0.025, Paint::new(livery.pattern.linear() * 0.6, 0.4));
    }
    model
}

/// Gun barrels, exhaust pipes and nozzles.
fn fittings(aircraft: &AircraftType) -> Model {
    let mut model = Model::default();
    for muzzle in aircraft.guns.muzzles_m.iter().map(|muzzle| muzzle.as_vec3()) {
        model.tube(&[muzzle - Vec3::Z * 0.45, muzzle + Vec3::Z * 0.5], 0.05, DARK_METAL);
    }
    for &exhaust in &aircraft.shape.exhausts_m {
        model.ball(exhaust - Vec3::Z * 0.3, Vec3::new(0.07, 0.08, 0.5), 4, |_| DARK_METAL);
    }
    for nozzle in &aircraft.shape.nozzles {
        let at = |aft: f32, share: f32| {
            ring(
                nozzle.mouth_m + Vec3::Z * aft * nozzle.radius_m,
                [Vec3::X, Vec3::Y].map(|axis| axis * share * nozzle.radius_m),
                14,
            )
        };
        model.loft(&[at(-1.2, 1.12), at(-0.3, 1.15), at(0.25, 1.0), at(0.26, 0.75)], |_, _| {
            Some(DARK_METAL)
        });
        model.face(&at(0.25, 0.8), Vec3::Z, Paint::luminous(nozzle.flame.linear()));
    }
    model
}

fn propeller(propeller: &Propeller) -> Part {
    let mut model = Model::default();
    for blade in 0..propeller.blades {
        let turn = Quat::from_rotation_z(f32::from(blade) / f32::from(propeller.blades) * TAU);
        let section = |(out, wide): (f32, f32)| {
            let axes = [Vec3::new(wide, 0.0, wide * 0.5), Vec3::Z * 0.012]
                .map(|axis| turn * axis * propeller.radius_m);
            ring(turn * Vec3::Y * out * propeller.radius_m, axes, 4)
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

fn gear(wheel: &Wheel) -> Part {
    let (mut model, axle) = (Model::default(), Vec3::NEG_Y * wheel.leg_m);
    model.tube(&[Vec3::ZERO, axle], 0.05, Paint::new(Vec3::splat(0.4), 0.6));
    model.ball(axle, Vec3::new(0.35, 1.0, 1.0) * wheel.radius_m, 6, |_| DARK_METAL);
    Part { model: Arc::new(model), pivot: wheel.hinge_m, axis: Vec3::X, motion: Motion::Gear }
}

/// One side's wing or tailplane, or a fin.
struct Panel<'a> {
    surface: Surface,
    side: f32,
    livery: &'a Livery,
}

impl<'a> Panel<'a> {
    fn pair(surface: &Surface, livery: &'a Livery) -> impl Iterator<Item = Panel<'a>> {
        let sides: &[f32] = if surface.tip_m.x == 0.0 { &[1.0] } else { &[1.0, -1.0] };
        sides.iter().map(move |&side| {
            let [root_m, tip_m] = [surface.root_m, surface.tip_m].map(|at| at.with_x(at.x * side));
            Panel {
                surface: Surface { root_m, tip_m, ..*surface },
                side: side * surface.tip_m.x.signum(),
                livery,
            }
        })
    }

    fn span(&self) -> Vec3 {
        (self.surface.tip_m - self.surface.root_m).with_z(0.0)
    }

    /// A point between the skins, by shares of span and chord; and the chord there.
    fn point(&self, out: f32, aft: f32) -> (Vec3, f32) {
        let Surface { root_m, tip_m, root_chord_m, tip_chord_m, .. } = self.surface;
        let chord = root_chord_m + (tip_chord_m - root_chord_m) * out;
        let beyond = ((out - HINGED_SPAN) / (1.0 - HINGED_SPAN)).max(0.0);
        let rounding = (1.0 - 0.96 * beyond * beyond).sqrt();
        (
            root_m.lerp(tip_m, out) + Vec3::Z * chord * (0.5 + (aft - 0.5) * rounding),
            chord * rounding,
        )
    }

    /// A skin over the sections at `outs`, each of which has its points at `afts`.
    fn skin(&self, outs: &[f32], afts: &[f32], hinged: bool) -> Model {
        let normal = self.span().cross(Vec3::Z).normalize();
        let section = |&out: &f32| {
            let skin = |(&aft, way): (&f32, f32)| {
                let (at, chord) = self.point(out, aft);
                at + normal * way * chord * THICKNESS * (1.3 * aft.sqrt() * (1.0 - aft)).max(0.01)
            };
            afts.iter()
                .map(|aft| (aft, 1.0))
                .chain(afts.iter().rev().map(|aft| (aft, -1.0)))
                .map(skin)
                .collect()
        };
        let mut model = Model::default();
        model.loft(&outs.iter().map(section).collect::<Vec<_>>(), |at, normal| {
            Some(self.paint(at, normal, hinged))
        });
        model
    }

    fn paint(&self, at: Vec3, normal: Vec3, hinged: bool) -> Paint {
        let (role, livery) = (self.surface.role, self.livery);
        let out = (at - self.surface.root_m).dot(self.span()) / self.span().length_squared();
        let colour = match () {
            () if role == Role::Strut => livery.pattern,
            () if out > HINGED_SPAN || (hinged && role == Role::Fin) => return Paint::ACCENT,
            () if normal.y < -0.3 => livery.belly,
            () if hinged || (role == Role::Wing && (0.2..0.36).contains(&out)) => livery.pattern,
            () => livery.top,
        };
        let (centre, chord) = self.point(0.64, 0.38);
        let plan =
            Affine3A::from_scale(Vec3::splat(3.4 / chord)) * Affine3A::from_rotation_x(TAU / 4.0);
        let roundel = (role == Role::Wing).then(|| plan * Affine3A::from_translation(-centre));
        Paint { roundel, ..Paint::new(colour.linear(), 0.45) }
    }

    fn fixed(&self) -> Model {
        if self.surface.role == Role::Strut {
            return self.plain();
        }
        let mut model = self.skin(
            &[0.0, 0.2, 0.36, HINGED_SPAN],
            &[0.0, 0.03, 0.12, 0.3, 0.55, HINGE_CHORD],
            false,
        );
        let tip = self.skin(
            &[HINGED_SPAN, 0.91, 0.96, 0.99, 1.0],
            &[0.0, 0.03, 0.12, 0.3, 0.55, HINGE_CHORD, 1.0],
            false,
        );
        model.add(&tip, Vec3::ZERO);
        model
    }

    fn hinged(&self) -> Vec<Part> {
        let part = |(from, to, motion): (f32, f32, Motion)| {
            let [pivot, end] = [from, to].map(|out| self.point(out, HINGE_CHORD).0);
            let model = self.skin(&[from, to], &[HINGE_CHORD, 0.8, 1.0], true).about(pivot);
            // On either side, a positive angle moves the trailing edge down, or a rudder's right.
            let way = if motion == Motion::Rudder { 1.0 } else { self.side };
            Part { model: Arc::new(model), pivot, axis: (end - pivot).normalize() * way, motion }
        };
        let last = HINGED_SPAN - 0.004;
        match self.surface.role {
            Role::Wing => vec![
                part((0.0, 0.44, Motion::Flap)),
                part((0.446, last, Motion::Aileron { side: self.side })),
            ],
            Role::Tailplane => vec![part((0.0, last, Motion::Elevator))],
            Role::Fin => vec![part((0.0, last, Motion::Rudder))],
            Role::Strut => Vec::new(),
        }
    }

    fn plain(&self) -> Model {
        self.skin(&[0.0, HINGED_SPAN, 1.0], &[0.0, 0.3, 1.0], false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kestrel_has_its_moving_parts() {
        let kestrel = &AircraftType::built_in()[0];
        let airframe = Airframe::of(kestrel, &kestrel.liveries[0]);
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
    fn every_aircraft_spans_what_collides_and_stands_on_its_wheels() {
        for aircraft in AircraftType::built_in() {
            let (airframe, name) = (Airframe::of(&aircraft, &aircraft.liveries[0]), &aircraft.name);
            for model in [&airframe.closed, &airframe.plain] {
                for contact in &aircraft.airframe.contact_points_m {
                    let distances = model
                        .vertices
                        .iter()
                        .map(|vertex| contact.as_vec3().distance(vertex.position.into()));
                    assert!(distances.fold(f32::MAX, f32::min) < 0.6, "{name}: {contact}");
                }
            }
            let reaches = aircraft
                .shape
                .wheels
                .iter()
                .map(|wheel| wheel.leg_m + wheel.radius_m - wheel.hinge_m.y);
            let gap = aircraft.airframe.standing_height_m as f32 - reaches.fold(0.0, f32::max);
            assert!(gap.abs() < 0.1, "{name}: {gap}");
        }
    }
}
