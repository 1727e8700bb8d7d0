//! The emblems that pilots earn. Each is white, on a disc of the team's colour, on wings and fins.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use tallyho_sim::aircraft::shape::{Livery, Shape};
use tallyho_sim::insignia::Emblem;

use super::flying_surface::Panel;
use crate::scene::model::{Model, Paint};

const WHITE: Paint = Paint::new(Vec3::splat(0.9), 0.45);
/// The disc lies this far off the skin, and the emblem as far again, to avoid z-fighting.
const LIFT_M: f32 = 0.015;

/// Within a disc of radius 1, with y up.
type Triangle = [Vec2; 3];

/// The emblem on both skins of every surface that bears a badge.
pub fn model(emblem: Emblem, shape: &Shape, livery: &Livery) -> Model {
    let disc = fan(Vec2::ZERO, &circle(20, |_| 1.0));
    let layers = [(disc, Paint::ACCENT, LIFT_M), (figure(emblem), WHITE, 2.0 * LIFT_M)];
    let mut model = Model::default();
    for panel in shape.surfaces.iter().flat_map(|surface| Panel::mirrored(surface, livery)) {
        let Some((centre, [right, up])) = panel.badge() else { continue };
        for skin in [1.0_f32, -1.0] {
            let normal = panel.normal() * skin;
            // From the other side, it would be seen in a mirror.
            let right = right * right.cross(up).dot(normal).signum();
            for (triangles, paint, lift_m) in &layers {
                // Small triangles follow the curve of the skin.
                for triangle in triangles.iter().copied().flat_map(quarter) {
                    let corners = triangle.map(|at| {
                        panel.onto_skin(centre + right * at.x + up * at.y, skin) + normal * *lift_m
                    });
                    model.face(&corners, normal, *paint);
                }
            }
        }
    }
    model
}

fn figure(emblem: Emblem) -> Vec<Triangle> {
    let outline = |centre: [f32; 2], corners: &[[f32; 2]]| {
        fan(Vec2::from(centre), &Vec::from_iter(corners.iter().copied().map(Vec2::from)))
    };
    match emblem {
        Emblem::Chevron => outline(
            [0.0, 0.35],
            &[[0.0, 0.72], [0.68, -0.1], [0.68, -0.55], [0.0, 0.15], [-0.68, -0.55], [-0.68, -0.1]],
        ),
        Emblem::Roundel => {
            let [inner, outer] = [0.55_f32, 0.8].map(|radius| circle(16, |_| radius));
            let band = (0..16_usize).flat_map(|index| {
                let next = (index + 1) % 16;
                [
                    [inner[index], outer[index], outer[next]],
                    [inner[index], outer[next], inner[next]],
                ]
            });
            band.chain(fan(Vec2::ZERO, &circle(10, |_| 0.26))).collect()
        }
        Emblem::Diamond => {
            outline([0.0, 0.0], &[[0.0, 0.88], [0.56, 0.0], [0.0, -0.88], [-0.56, 0.0]])
        }
        Emblem::Bolt => outline(
            [0.0, 0.0],
            &[[0.3, 0.88], [0.1, 0.17], [0.52, 0.17], [-0.3, -0.88], [-0.1, -0.17], [-0.52, -0.17]],
        ),
        Emblem::Star => {
            fan(Vec2::ZERO, &circle(10, |index| if index.is_multiple_of(2) { 0.92 } else { 0.36 }))
        }
        Emblem::Crown => outline(
            [0.0, -0.35],
            &[
                [0.0, 0.7],
                [0.26, 0.02],
                [0.72, 0.45],
                [0.52, -0.52],
                [-0.52, -0.52],
                [-0.72, 0.45],
                [-0.26, 0.02],
            ],
        ),
    }
}

/// Evenly spaced corners, from the top, each at its own radius.
fn circle(corners: u8, radius: impl Fn(u8) -> f32) -> Vec<Vec2> {
    let direction =
        |index: u8| Vec2::from_angle(f32::from(index) / f32::from(corners) * TAU).perp();
    (0..corners).map(|index| direction(index) * radius(index)).collect()
}

/// Fills an outline, all of which must be in view from `centre`.
fn fan(centre: Vec2, outline: &[Vec2]) -> Vec<Triangle> {
    let next = outline.iter().cycle().skip(1);
    outline.iter().zip(next).map(|(&from, &to)| [centre, from, to]).collect()
}

fn quarter([a, b, c]: Triangle) -> [Triangle; 4] {
    let [ab, bc, ca] = [a.midpoint(b), b.midpoint(c), c.midpoint(a)];
    [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emblem_is_large_and_leaves_most_of_its_disc_in_the_colour_of_the_team() {
        for &emblem in Emblem::ALL {
            let triangles = figure(emblem);
            assert!(triangles.as_flattened().iter().all(|at| at.length() < 0.95), "{emblem}");
            let area = |&[a, b, c]: &Triangle| (b - a).perp_dot(c - a).abs() / 2.0;
            let share = triangles.iter().map(area).sum::<f32>() / (TAU / 2.0);
            assert!((0.15..0.45).contains(&share), "{emblem}: {share}");
        }
    }
}
