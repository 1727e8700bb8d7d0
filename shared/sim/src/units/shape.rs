//! Where a vehicle is, and the boxes that make it solid.

use glam::{DQuat, DVec3};
use serde::Deserialize;

/// Places a vehicle's own frame in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: DVec3,
    pub rotation: DQuat,
}

impl Pose {
    pub fn to_world(self, local: DVec3) -> DVec3 {
        self.position + self.rotation * local
    }

    pub fn to_local(self, world: DVec3) -> DVec3 {
        self.rotation.conjugate() * (world - self.position)
    }

    /// The unit vector through the front.
    pub fn ahead(self) -> DVec3 {
        self.rotation * DVec3::NEG_Z
    }
}

/// A box along the axes, from its least corner to its greatest.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub from: DVec3,
    pub to: DVec3,
}

impl Block {
    pub(super) fn around(blocks: &[Block]) -> Block {
        Block::around_points(blocks.iter().flat_map(|block| [block.from, block.to]))
    }

    pub(super) fn around_points(points: impl Iterator<Item = DVec3>) -> Block {
        let empty = Block { from: DVec3::MAX, to: DVec3::MIN };
        points.fold(empty, |block, at| Block { from: block.from.min(at), to: block.to.max(at) })
    }

    /// How far its farthest corner is from the origin, along each axis.
    pub fn reach_m(&self) -> DVec3 {
        self.from.abs().max(self.to.abs())
    }

    /// 0 inside it.
    pub fn distance_m(&self, point: DVec3) -> f64 {
        point.distance(point.max(self.from).min(self.to))
    }

    /// A quick test, which is true of every point within `range_m` and of some farther ones.
    #[inline]
    pub(super) fn is_near(&self, point: DVec3, range_m: f64) -> bool {
        point.y - range_m <= self.to.y
            && (point + range_m).cmpge(self.from).all()
            && (point - range_m).cmple(self.to).all()
    }

    /// The share of a path that lies before it first comes within `margin_m` of the box. The path is
    /// clipped by each pair of faces in turn (the slab method).
    pub fn sweep(&self, from: DVec3, to: DVec3, margin_m: f64) -> Option<f64> {
        let mut enters: f64 = 0.0;
        let mut leaves: f64 = 1.0;
        for axis in 0..3 {
            let low_m = self.from[axis] - margin_m - from[axis];
            let high_m = self.to[axis] + margin_m - from[axis];
            let travel_m = to[axis] - from[axis];
            if travel_m != 0.0 {
                let [one, other] = [low_m / travel_m, high_m / travel_m];
                enters = enters.max(one.min(other));
                leaves = leaves.min(one.max(other));
            } else if low_m > 0.0 || high_m < 0.0 {
                return None;
            }
        }
        (enters <= leaves).then_some(enters)
    }
}
