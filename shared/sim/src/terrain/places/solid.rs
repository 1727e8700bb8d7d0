//! The one shape that everything is built from: a prism that may taper. With different ends it is
//! a wall, a roof, a girder, a spire or a pillar of rock.

use std::f64::consts::SQRT_2;

use glam::{DVec2, DVec3};

/// What a solid is made of. The world and the picture decide its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// The wall of a house, with windows.
    Wall,
    Roof,
    Masonry,
    Concrete,
    /// The world's own rock.
    Rock,
    Timber,
    Iron,
    Metal,
    WhitePaint,
    RedPaint,
    YellowPaint,
    Glass,
    /// It shines at night.
    Lantern,
    Road,
    Water,
}

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    /// The middle of each end.
    pub ends: [DVec3; 2],
    /// A unit vector at right angles to the line between the ends.
    pub across: DVec3,
    /// Half of each end's size: along `across`, and along [`Solid::sideways`].
    pub half_sizes: [DVec2; 2],
    /// It has eight sides and not four. Both ends must then be as wide as they are deep.
    pub is_round: bool,
    pub material: Material,
}

/// The distance from the middle of a side of a regular octagon to its corner, over its radius.
const OCTAGON_CORNER: f64 = SQRT_2 - 1.0;

impl Solid {
    pub fn axis(&self) -> DVec3 {
        (self.ends[1] - self.ends[0]).normalize()
    }

    pub fn sideways(&self) -> DVec3 {
        self.axis().cross(self.across)
    }

    /// The corners of end 0 or end 1, in order around it.
    pub fn corners(&self, end: usize) -> impl Iterator<Item = DVec3> + use<> {
        const SQUARE: &[[f64; 2]] = &[[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
        const OCTAGON: &[[f64; 2]] = &[
            [1.0, OCTAGON_CORNER],
            [OCTAGON_CORNER, 1.0],
            [-OCTAGON_CORNER, 1.0],
            [-1.0, OCTAGON_CORNER],
            [-1.0, -OCTAGON_CORNER],
            [-OCTAGON_CORNER, -1.0],
            [OCTAGON_CORNER, -1.0],
            [1.0, -OCTAGON_CORNER],
        ];
        let centre = self.ends[end];
        let across = self.across * self.half_sizes[end].x;
        let sideways = self.sideways() * self.half_sizes[end].y;
        let outline = if self.is_round { OCTAGON } else { SQUARE };
        outline.iter().map(move |[x, y]| centre + across * x + sideways * y)
    }

    /// The least and the greatest corner of the upright box around it.
    pub fn bounds(&self) -> [DVec3; 2] {
        let corners = self.corners(0).chain(self.corners(1));
        corners.fold([DVec3::MAX, DVec3::MIN], |[min, max], at| [min.min(at), max.max(at)])
    }

    /// The share of a path that lies before it first comes within `margin_m` of the solid. The path
    /// is clipped by each face's plane in turn, and hits if any of it is left.
    pub(super) fn sweep(&self, from: DVec3, to: DVec3, margin_m: f64) -> Option<f64> {
        let (axis, length_m) = (self.ends[1] - self.ends[0]).normalize_and_length();
        let sideways = axis.cross(self.across);
        // How far outside each face a point is.
        let outside_faces = |point: DVec3| {
            let offset = point - self.ends[0];
            let [x, y, along] = [self.across, sideways, axis].map(|unit| offset.dot(unit));
            let half = self.half_sizes[0].lerp(self.half_sizes[1], along / length_m);
            let bevel = |sum: f64| if self.is_round { sum / SQRT_2 - half.x } else { -1.0 };
            [
                -along,
                along - length_m,
                x - half.x,
                -x - half.x,
                y - half.y,
                -y - half.y,
                bevel(x + y),
                bevel(x - y),
                bevel(y - x),
                bevel(-x - y),
            ]
            .map(|distance_m| distance_m - margin_m)
        };
        let mut enters: f64 = 0.0;
        let mut leaves: f64 = 1.0;
        for (start, end) in std::iter::zip(outside_faces(from), outside_faces(to)) {
            match (start > 0.0, end > 0.0) {
                (true, true) => return None,
                (true, false) => enters = enters.max(start / (start - end)),
                (false, true) => leaves = leaves.min(start / (start - end)),
                (false, false) => {}
            }
        }
        (enters <= leaves).then_some(enters)
    }
}
