//! Lofts wings, tailplanes, fins and struts, with their hinged control surfaces.
//!
//! A point on a surface is given by two fractions: `out` along the span from the root, and `aft`
//! along the chord from the leading edge.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use tallyho_sim::aircraft::shape::{Livery, Role, Surface};

use super::moving_parts::{Motion, Part};
use crate::scene::model::{Model, Paint};

/// Control surfaces lie behind this fraction of the chord.
const HINGE_CHORD: f32 = 0.72;
/// Control surfaces end at this fraction of the span, where the rounded tip begins.
const HINGED_SPAN: f32 = 0.84;
/// The aerofoil's thickness over its chord.
const THICKNESS: f32 = 0.13;
/// A wing's roundel has its middle at these fractions, `out` and `aft`, and this share of the chord
/// for its radius.
const ROUNDEL_AT: [f32; 2] = [0.64, 0.38];
const ROUNDEL_RADIUS: f32 = 1.0 / 3.4;
/// A badge covers all of a roundel but its dark rim.
const BADGE_RADIUS: f32 = 0.88 * ROUNDEL_RADIUS;

/// One side's wing or tailplane, or a fin.
pub struct Panel<'a> {
    surface: Surface,
    /// 1 on the right, and -1 on the left.
    side: f32,
    livery: &'a Livery,
}

impl<'a> Panel<'a> {
    /// The surface and its mirror image, or the surface alone if it is on the centre line.
    pub fn mirrored(surface: &Surface, livery: &'a Livery) -> impl Iterator<Item = Panel<'a>> {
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

    /// A point midway between the upper and lower skins, and the length of the chord there.
    fn point(&self, out: f32, aft: f32) -> (Vec3, f32) {
        let Surface { root_m, tip_m, root_chord_m, tip_chord_m, .. } = self.surface;
        let chord = root_chord_m + (tip_chord_m - root_chord_m) * out;
        let into_tip = ((out - HINGED_SPAN) / (1.0 - HINGED_SPAN)).max(0.0);
        let rounding = (1.0 - 0.96 * into_tip * into_tip).sqrt();
        (
            root_m.lerp(tip_m, out) + Vec3::Z * chord * (0.5 + (aft - 0.5) * rounding),
            chord * rounding,
        )
    }

    /// The direction in which it has its thickness.
    pub fn normal(&self) -> Vec3 {
        self.span().cross(Vec3::Z).normalize()
    }

    /// The point on the skin that is over `at`, on the side of the normal if `sign` is 1.
    pub fn onto_skin(&self, at: Vec3, sign: f32) -> Vec3 {
        let out = self.out_at(at).clamp(0.0, HINGED_SPAN);
        let (leading_edge, chord) = self.point(out, 0.0);
        self.skin_point(out, ((at.z - leading_edge.z) / chord).clamp(0.0, HINGE_CHORD), sign)
    }

    /// The middle of the disc that an emblem takes, and its radius across and upwards. On a wing,
    /// upwards is ahead.
    pub fn badge(&self) -> Option<(Vec3, [Vec3; 2])> {
        let outwards = self.span().normalize();
        let (out, axes) = match self.surface.role {
            Role::Wing => (ROUNDEL_AT[0], [outwards, Vec3::NEG_Z]),
            Role::Fin => (0.56, [Vec3::Z, outwards]),
            Role::Tailplane | Role::Strut => return None,
        };
        let (centre, chord) = self.point(out, ROUNDEL_AT[1]);
        Some((centre, axes.map(|axis| axis * chord * BADGE_RADIUS)))
    }

    fn out_at(&self, at: Vec3) -> f32 {
        (at - self.surface.root_m).dot(self.span()) / self.span().length_squared()
    }

    fn skin_point(&self, out: f32, aft: f32, sign: f32) -> Vec3 {
        let (at, chord) = self.point(out, aft);
        at + self.normal() * sign * chord * THICKNESS * (1.3 * aft.sqrt() * (1.0 - aft)).max(0.01)
    }

    /// Lofts aerofoil sections at `outs`, each of which has its points at `afts`.
    fn skin(&self, outs: &[f32], afts: &[f32], is_hinged: bool) -> Model {
        let section = |&out: &f32| {
            let skin = |(&aft, sign): (&f32, f32)| self.skin_point(out, aft, sign);
            afts.iter()
                .map(|aft| (aft, 1.0))
                .chain(afts.iter().rev().map(|aft| (aft, -1.0)))
                .map(skin)
                .collect()
        };
        let mut model = Model::default();
        model.loft(&outs.iter().map(section).collect::<Vec<_>>(), |at, normal| {
            Some(self.paint(at, normal, is_hinged))
        });
        model
    }

    fn paint(&self, at: Vec3, normal: Vec3, is_hinged: bool) -> Paint {
        let role = self.surface.role;
        let livery = self.livery;
        let out = self.out_at(at);
        let colour = if role == Role::Strut {
            livery.pattern
        } else if out > HINGED_SPAN || (is_hinged && role == Role::Fin) {
            return Paint::ACCENT;
        } else if normal.y < -0.3 {
            livery.belly
        } else if is_hinged || (role == Role::Wing && (0.2..0.36).contains(&out)) {
            livery.pattern
        } else {
            livery.top
        };
        let (centre, chord) = self.point(ROUNDEL_AT[0], ROUNDEL_AT[1]);
        let from_above = Affine3A::from_scale(Vec3::splat(1.0 / (ROUNDEL_RADIUS * chord)))
            * Affine3A::from_rotation_x(TAU / 4.0);
        let roundel =
            (role == Role::Wing).then(|| from_above * Affine3A::from_translation(-centre));
        Paint { roundel, ..Paint::new(colour.linear(), 0.45) }
    }

    /// The panel without its control surfaces.
    pub fn fixed(&self) -> Model {
        if self.surface.role == Role::Strut {
            return self.low_detail();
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

    pub fn control_surfaces(&self) -> Vec<Part> {
        let part = |from: f32, to: f32, motion: Motion| {
            let [pivot, end] = [from, to].map(|out| self.point(out, HINGE_CHORD).0);
            let model = self.skin(&[from, to], &[HINGE_CHORD, 0.8, 1.0], true).with_origin(pivot);
            // On either side, a positive angle moves the trailing edge down, or a rudder's right.
            let sign = if motion == Motion::Rudder { 1.0 } else { self.side };
            Part { model: Arc::new(model), pivot, axis: (end - pivot).normalize() * sign, motion }
        };
        let last = HINGED_SPAN - 0.004;
        match self.surface.role {
            Role::Wing => vec![
                part(0.0, 0.44, Motion::Flap),
                part(0.446, last, Motion::Aileron { side: self.side }),
            ],
            Role::Tailplane => vec![part(0.0, last, Motion::Elevator)],
            Role::Fin => vec![part(0.0, last, Motion::Rudder)],
            Role::Strut => Vec::new(),
        }
    }

    /// The whole panel in few triangles.
    pub fn low_detail(&self) -> Model {
        self.skin(&[0.0, HINGED_SPAN, 1.0], &[0.0, 0.3, 1.0], false)
    }
}
