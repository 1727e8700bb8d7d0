//! A triangle mesh, and the procedural shapes that build one. Most are lofts over rings of points.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3};

use super::maths::to_unorm8;

/// Decal coordinates that lie well outside the roundel.
const NO_ROUNDEL: Vec2 = Vec2::splat(9.0);

/// A rigid mesh: an object, or one piece of an aircraft.
#[derive(Clone, Default)]
pub struct Model {
    pub vertices: Vec<ModelVertex>,
    pub indices: Vec<u32>,
}

/// `model.wgsl` documents the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ModelVertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub paint: [u8; 4],
    pub finish: [u8; 4],
    pub roundel: [f32; 2],
}

/// A material. It is stored in the vertices, because models have no textures.
#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Vec3,
    /// How much of the instance's accent colour it takes, from 0 to 1.
    pub accent: f32,
    pub gloss: f32,
    /// How much light it gives of its own, from 0 to 1.
    pub emission: f32,
    /// Projects a roundel decal: it maps the model's points to x and y, where the radius is 1.
    pub roundel: Option<Affine3A>,
}

impl Paint {
    pub const ACCENT: Paint = Paint { accent: 1.0, ..Paint::new(Vec3::ONE, 0.5) };

    pub const fn new(colour: Vec3, gloss: f32) -> Paint {
        Paint { colour, accent: 0.0, gloss, emission: 0.0, roundel: None }
    }

    pub const fn luminous(colour: Vec3) -> Paint {
        Paint { emission: 0.85, ..Paint::new(colour, 0.0) }
    }
}

/// Points around an ellipse with these two half-axes.
pub fn ring(centre: Vec3, [x_axis, y_axis]: [Vec3; 2], points: usize) -> Vec<Vec3> {
    let point = |index: usize| Vec2::from_angle((index as f32 + 0.5) / points as f32 * TAU);
    (0..points).map(point).map(|at| centre + x_axis * at.x + y_axis * at.y).collect()
}

impl Model {
    /// Lofts a surface over closed rings of equally many points, with smooth, outward normals.
    /// `paint` takes each quad's centre and normal, and returns `None` to leave a hole.
    pub fn loft(&mut self, rings: &[Vec<Vec3>], paint: impl Fn(Vec3, Vec3) -> Option<Paint>) {
        let ring_len = rings[0].len();
        let points = rings.concat();
        let mut quads: Vec<[usize; 4]> = (0..points.len() - ring_len)
            .map(|first| (first, first - first % ring_len + (first + 1) % ring_len))
            .map(|(first, next)| [first, next, next + ring_len, first + ring_len])
            .collect();
        // A quad's normal, scaled by twice its area.
        let area = |[a, b, c, d]: [usize; 4]| (points[c] - points[a]).cross(points[d] - points[b]);
        let quad_centre =
            |quad: [usize; 4]| quad.iter().map(|&index| points[index]).sum::<Vec3>() / 4.0;
        let centre = points.iter().sum::<Vec3>() / points.len() as f32;
        // The rings may run either way, so the winding is flipped if the surface faces inwards.
        let outwardness: f32 =
            quads.iter().map(|&quad| area(quad).dot(quad_centre(quad) - centre)).sum();
        if outwardness < 0.0 {
            quads.iter_mut().for_each(|quad| quad.reverse());
        }

        let mut normals = vec![Vec3::ZERO; points.len()];
        for &quad in &quads {
            quad.iter().for_each(|&index| normals[index] += area(quad).normalize_or_zero());
        }
        for quad in quads {
            if let Some(paint) = paint(quad_centre(quad), area(quad).normalize_or_zero()) {
                self.polygon(
                    &quad.map(|index| (points[index], normals[index].normalize_or(Vec3::Y))),
                    paint,
                );
            }
        }
    }

    /// A flat convex polygon, visible only from the side of `normal`.
    pub fn face(&mut self, corners: &[Vec3], normal: Vec3, paint: Paint) {
        let mut corners: Vec<_> = corners.iter().map(|&corner| (corner, normal)).collect();
        if (corners[1].0 - corners[0].0).cross(corners[2].0 - corners[0].0).dot(normal) < 0.0 {
            corners.reverse();
        }
        self.polygon(&corners, paint);
    }

    /// A tube swept along a path.
    pub fn tube(&mut self, path: &[Vec3], radius: f32, paint: Paint) {
        let mut across = (path[1] - path[0]).normalize().any_orthonormal_vector();
        let section = |index: usize| {
            let direction =
                (path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)]).normalize();
            across = across.reject_from_normalized(direction).normalize();
            ring(path[index], [across * radius, direction.cross(across) * radius], 6)
        };
        self.loft(&(0..path.len()).map(section).collect::<Vec<_>>(), |_, _| Some(paint));
    }

    /// A tube swept around a closed path.
    pub fn closed_tube(&mut self, path: &[Vec3], radius: f32, paint: Paint) {
        self.tube(&[path, &path[..2]].concat(), radius, paint);
    }

    /// An ellipsoid with horizontal bands. `paint` takes a point on the unit sphere.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, bands: usize, paint: impl Fn(Vec3) -> Paint) {
        let latitude = |band: usize| {
            let (out, up) = (band as f32 / bands as f32 * TAU / 2.0).sin_cos();
            ring(
                centre + Vec3::Y * up * radii.y,
                [Vec3::X, Vec3::Z].map(|axis| axis * radii * out),
                bands + 2,
            )
        };
        self.loft(&(0..=bands).map(latitude).collect::<Vec<_>>(), |at, _| {
            Some(paint((at - centre) / radii))
        });
    }

    /// A surface of revolution. The profile gives distances along `axis`, and the radius at each.
    /// A point that is given twice is a sharp edge.
    pub fn lathe(
        &mut self,
        centre: Vec3,
        axis: Vec3,
        profile: &[[f32; 2]],
        sides: usize,
        paint: impl Fn(Vec3) -> Paint,
    ) {
        let across = axis.cross(if axis == Vec3::X { Vec3::Y } else { Vec3::X }).normalize();
        let section = |&[along, radius]: &[f32; 2]| {
            ring(centre + axis * along, [across * radius, axis.cross(across) * radius], sides)
        };
        self.loft(&profile.iter().map(section).collect::<Vec<_>>(), |at, _| {
            Some(paint(at - centre))
        });
    }

    /// An axis-aligned box.
    pub fn block(&mut self, centre: Vec3, half_size: Vec3, paint: Paint) {
        for (axis, side) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [out, u, v] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
            let corners = [u + v, u - v, -u - v, v - u];
            self.face(
                &corners.map(|corner| centre + (out * side + corner) * half_size),
                out * side,
                paint,
            );
        }
    }

    /// Appends a copy of another model.
    pub fn add(&mut self, other: &Model, offset: Vec3) {
        let first = self.vertices.len() as u32;
        let moved = |vertex: &ModelVertex| ModelVertex {
            position: (Vec3::from(vertex.position) + offset).into(),
            ..*vertex
        };
        self.vertices.extend(other.vertices.iter().map(moved));
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    /// A copy whose origin is at the point `origin` of this model.
    pub fn with_origin(&self, origin: Vec3) -> Model {
        let mut moved = Model::default();
        moved.add(self, -origin);
        moved
    }

    /// The mean of the vertices.
    pub fn centroid(&self) -> Vec3 {
        self.vertices.iter().map(|vertex| Vec3::from(vertex.position)).sum::<Vec3>()
            / self.vertices.len().max(1) as f32
    }

    fn polygon(&mut self, corners: &[(Vec3, Vec3)], paint: Paint) {
        let first = self.vertices.len() as u32;
        // The square root is a cheap gamma curve, which keeps dark colours precise in 8 bits.
        let [red, green, blue] = paint.colour.to_array().map(f32::sqrt);
        self.vertices.extend(corners.iter().map(|&(position, normal)| {
            ModelVertex {
                position: position.into(),
                normal: normal.into(),
                paint: [red, green, blue, paint.accent].map(to_unorm8),
                finish: [paint.gloss, paint.emission, 0.0, 0.0].map(to_unorm8),
                roundel: paint
                    .roundel
                    .map_or(NO_ROUNDEL, |projection| {
                        projection.transform_point3(position).truncate()
                    })
                    .into(),
            }
        }));
        self.indices.extend(
            (2..corners.len() as u32)
                .flat_map(|corner| [first, first + corner - 1, first + corner]),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loft_faces_outwards_whichever_way_its_rings_run() {
        for direction in [1.0, -1.0] {
            let mut model = Model::default();
            model.ball(Vec3::ZERO, Vec3::new(direction, 1.0, 1.0), 8, |_| Paint::ACCENT);
            for triangle in model.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2]
                    .map(|corner| Vec3::from(model.vertices[triangle[corner] as usize].position));
                assert!((b - a).cross(c - a).dot(a) > -1e-6);
            }
            assert!(
                model
                    .vertices
                    .iter()
                    .all(|vertex| Vec3::from(vertex.normal).dot(vertex.position.into()) > 0.9)
            );
        }
    }
}
