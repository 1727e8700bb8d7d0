//! One village or landmark, and the shapes with which it is put together.

use glam::{DVec2, DVec3};

use super::{Material, Solid, Way};
use crate::maths::flat;
use crate::world::LandmarkKind;

#[derive(Clone, Debug)]
pub struct Place {
    /// `None` for a village.
    pub landmark: Option<LandmarkKind>,
    /// On the ground.
    pub centre: DVec3,
    pub gates: Vec<Gate>,
    pub fittings: Vec<Fitting>,
    /// A village's streets, or what a bridge carries.
    pub ways: Vec<Way>,
    /// Each with its bounds.
    solids: Vec<(Solid, [DVec3; 2])>,
    bounds: [DVec3; 2],
}

/// An upright, rectangular opening that an aircraft can fly through.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub centre: DVec3,
    /// The level unit vector from one side of it to the other.
    pub across: DVec3,
    /// Half of its width and of its height.
    pub half_size: DVec2,
}

/// Something that shines or moves. It is drawn, but is not solid.
#[derive(Clone, Debug)]
pub enum Fitting {
    Lamp(Lamp, DVec3),
    Rotor {
        hub: DVec3,
        facing: DVec3,
        radius_m: f64,
    },
    /// Cabins travel along this line.
    Cabins(Vec<DVec3>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lamp {
    Street,
    /// Red and blinking, on something tall.
    Warning,
    /// A lighthouse's sweeping beam.
    Beam,
}

impl Gate {
    /// The level direction in which one flies through it, or its opposite.
    pub fn through(&self) -> DVec3 {
        self.across.cross(DVec3::Y)
    }

    pub fn is_passed(&self, from: DVec3, to: DVec3) -> bool {
        let [before, after] = [from, to].map(|point| (point - self.centre).dot(self.through()));
        if (before > 0.0) == (after > 0.0) {
            return false;
        }
        let offset = from.lerp(to, before / (before - after)) - self.centre;
        offset.dot(self.across).abs() < self.half_size.x && offset.y.abs() < self.half_size.y
    }
}

impl Place {
    pub fn solids(&self) -> impl Iterator<Item = &Solid> {
        self.solids.iter().map(|(solid, _)| solid)
    }

    /// The least and the greatest corner of the upright box around all its solids.
    pub fn bounds(&self) -> [DVec3; 2] {
        self.bounds
    }

    pub(super) fn solid_bounds(&self) -> impl Iterator<Item = [DVec3; 2]> {
        self.solids.iter().map(|&(_, bounds)| bounds)
    }

    pub(super) fn sweep(&self, from: DVec3, to: DVec3, margin_m: f64) -> Option<f64> {
        let low = from.min(to) - margin_m;
        let high = from.max(to) + margin_m;
        let is_near = |[min, max]: [DVec3; 2]| low.cmple(max).all() && high.cmpge(min).all();
        if !is_near(self.bounds) {
            return None;
        }
        let near = self.solids.iter().filter(|(_, bounds)| is_near(*bounds));
        near.filter_map(|(solid, _)| solid.sweep(from, to, margin_m)).min_by(f64::total_cmp)
    }
}

/// Building. An `across` is a level unit vector, and a `half_size` has its x along that.
impl Place {
    pub(super) fn new(landmark: Option<LandmarkKind>, centre: DVec3) -> Place {
        Place {
            landmark,
            centre,
            gates: Vec::new(),
            fittings: Vec::new(),
            ways: Vec::new(),
            solids: Vec::new(),
            bounds: [DVec3::MAX, DVec3::MIN],
        }
    }

    pub(super) fn add(&mut self, solid: Solid) {
        let [min, max] = solid.bounds();
        self.bounds = [self.bounds[0].min(min), self.bounds[1].max(max)];
        self.solids.push((solid, [min, max]));
    }

    /// An upright box.
    pub(super) fn block(
        &mut self,
        base: DVec3,
        across: DVec3,
        half_size: DVec2,
        height_m: f64,
        material: Material,
    ) {
        self.taper(base, across, [half_size; 2], height_m, material);
    }

    /// An upright shape whose top differs from its base, such as a roof or a spire.
    pub(super) fn taper(
        &mut self,
        base: DVec3,
        across: DVec3,
        half_sizes: [DVec2; 2],
        height_m: f64,
        material: Material,
    ) {
        let ends = [base, base + DVec3::Y * height_m];
        self.add(Solid { ends, across, half_sizes, is_round: false, material });
    }

    /// An upright, round shape, with its radius at the base and at the top.
    pub(super) fn column(
        &mut self,
        base: DVec3,
        radii_m: [f64; 2],
        height_m: f64,
        material: Material,
    ) {
        self.tube([base, base + DVec3::Y * height_m], radii_m, material);
    }

    /// A round shape between any two points.
    pub(super) fn tube(&mut self, ends: [DVec3; 2], radii_m: [f64; 2], material: Material) {
        let half_sizes = radii_m.map(DVec2::splat);
        self.add(Solid { ends, across: level_across(ends), half_sizes, is_round: true, material });
    }

    /// A slab between two points. `half_size` is half of its level width and of its thickness.
    pub(super) fn slab(&mut self, ends: [DVec3; 2], half_size: DVec2, material: Material) {
        let across = level_across(ends);
        self.add(Solid { ends, across, half_sizes: [half_size; 2], is_round: false, material });
    }

    /// A square girder or a cable.
    pub(super) fn beam(&mut self, ends: [DVec3; 2], thickness_m: f64, material: Material) {
        self.slab(ends, DVec2::splat(thickness_m / 2.0), material);
    }

    /// The opening between two uprights, from `floor_m` up to `lintel_m`.
    pub(super) fn gate(&mut self, [left, right]: [DVec3; 2], floor_m: f64, lintel_m: f64) {
        let (across, width_m) = flat(right - left).normalize_and_length();
        let centre = left.midpoint(right).with_y((floor_m + lintel_m) / 2.0);
        let half_size = DVec2::new(width_m, lintel_m - floor_m) / 2.0;
        self.gates.push(Gate { centre, across, half_size });
    }

    pub(super) fn lamp(&mut self, lamp: Lamp, at: DVec3) {
        self.fittings.push(Fitting::Lamp(lamp, at));
    }
}

/// A level unit vector at right angles to a line.
fn level_across([from, to]: [DVec3; 2]) -> DVec3 {
    (to - from).cross(DVec3::Y).normalize_or(DVec3::X)
}
