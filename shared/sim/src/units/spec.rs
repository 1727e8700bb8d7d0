//! The layout of each kind of unit, as its file in `assets/units/` gives it.
//!
//! In a vehicle's own frame, the origin is on the ground or the waterline, the front is -Z and the
//! right is +X. What a part can take and do is in its kind's table in `assets/objects.toml`.

use std::sync::LazyLock;

use glam::DVec3;
use serde::Deserialize;

use super::{Block, UnitKind};
use crate::object_kinds::Kind;

/// In the order of [`UnitKind::ALL`].
static SPECS: LazyLock<[UnitSpec; UnitKind::ALL.len()]> =
    LazyLock::new(|| std::array::from_fn(|index| UnitSpec::load(UnitKind::ALL[index])));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitSpec {
    pub travel: Travel,
    #[serde(default)]
    pub speed_mps: u8,
    /// Once it is stopped by damage, it runs on for as far as it went in this time.
    #[serde(default)]
    pub coast_seconds: f64,
    /// It is removed this long after it has lost every part. A ship takes this long to sink.
    pub wreck_seconds: f64,
    /// For one that flies: above the highest ground under its circuit.
    #[serde(default)]
    pub height_m: f64,
    /// For a circuit.
    #[serde(default)]
    pub min_turn_radius_m: u16,
    /// From the front.
    pub vehicles: Vec<VehicleSpec>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Travel {
    /// Round a circuit.
    Sea,
    /// Round a circuit, above the land.
    Air,
    /// To the end of a railway, and back in reverse. The vehicles are coupled, so a wreck is pulled
    /// along.
    Rail,
    /// To the end of a road, and back on its other side. A wreck is left by the road.
    Road,
    None,
}

/// One rigid piece of a unit: a ship, a wagon, or one emplacement of a site.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VehicleSpec {
    /// The kind of its body. What is mounted on it is lost with that.
    pub kind: Kind,
    /// The whole unit stops when this body is destroyed.
    #[serde(default)]
    pub halts: bool,
    /// The body cannot be harmed while any of its mounts stands.
    #[serde(default)]
    pub is_shielded_by_mounts: bool,
    /// From the unit's first vehicle, or from the middle of a site.
    #[serde(default)]
    pub behind_m: f64,
    /// At a site only.
    #[serde(default)]
    pub right_m: f64,
    /// The solid shape. A hit on any of it damages the body.
    pub blocks: Vec<Block>,
    #[serde(default)]
    pub mounts: Vec<PartSpec>,
    pub deck: Option<DeckSpec>,
    /// The index of its body among the unit's parts. Its mounts follow that.
    #[serde(skip)]
    pub first_part: usize,
    /// The box around all of `blocks`.
    #[serde(skip)]
    pub bounds: Block,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartSpec {
    pub kind: Kind,
    /// Where its base is, in the vehicle's frame.
    pub at: DVec3,
    /// The whole unit stops when it is destroyed.
    #[serde(default)]
    pub halts: bool,
}

/// A level rectangle about the vehicle's middle, on which aircraft land.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckSpec {
    pub height_m: f64,
    pub half_width_m: f64,
    pub half_length_m: f64,
    /// An aircraft is brought to within this of the centre line, where its wings clear the island.
    pub lane_m: f64,
    /// The place that pilots aim for is this far aft of the middle.
    pub aim_aft_m: f64,
}

impl UnitKind {
    pub fn spec(self) -> &'static UnitSpec {
        &SPECS[self as usize]
    }
}

impl UnitSpec {
    fn load(kind: UnitKind) -> UnitSpec {
        let path = format!("units/{kind}.toml");
        let file = tallyho_assets::UNITS.iter().find(|(name, _)| *name == path);
        let (_, text) = file.unwrap_or_else(|| panic!("assets/src/lib.rs does not list {path}"));
        let mut spec: UnitSpec =
            toml::from_str(text).unwrap_or_else(|error| panic!("assets/{path}: {error}"));
        let mut parts_so_far = 0;
        for vehicle in &mut spec.vehicles {
            vehicle.first_part = parts_so_far;
            vehicle.bounds = Block::around(&vehicle.blocks);
            parts_so_far += vehicle.parts().count();
        }
        spec
    }

    /// Vehicle by vehicle, each body before its mounts.
    pub fn parts(&self) -> impl Iterator<Item = PartSpec> {
        self.vehicles.iter().flat_map(|vehicle| vehicle.parts().map(|(_, part)| part))
    }

    pub fn has_deck(&self) -> bool {
        self.vehicles.iter().any(|vehicle| vehicle.deck.is_some())
    }

    /// The box around the largest vehicle.
    pub(super) fn vehicle_bounds(&self) -> Block {
        Block::around(&Vec::from_iter(self.vehicles.iter().map(|vehicle| vehicle.bounds)))
    }

    /// From the middle of the first vehicle to the middle of the last.
    pub(super) fn length_m(&self) -> f64 {
        self.vehicles.last().map_or(0.0, |last| last.behind_m)
    }
}

impl VehicleSpec {
    /// Its body and then its mounts, each with its index among the unit's parts.
    pub fn parts(&self) -> impl Iterator<Item = (usize, PartSpec)> {
        let body = PartSpec { kind: self.kind, at: DVec3::ZERO, halts: self.halts };
        (self.first_part..).zip([body].into_iter().chain(self.mounts.iter().copied()))
    }
}

impl PartSpec {
    /// In the vehicle's frame.
    pub fn centre(&self) -> DVec3 {
        self.at + DVec3::Y * self.kind.spec().centre_height_m
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_a_unit_made_of_parts_and_solid_blocks() {
        assert_eq!(tallyho_assets::UNITS.len(), UnitKind::ALL.len());
        for kind in UnitKind::ALL {
            let spec = kind.spec();
            assert!(spec.parts().all(|part| part.kind.is_part()), "{kind}");
            assert_eq!(spec.speed_mps > 0, spec.travel != Travel::None, "{kind}");
            assert_eq!(spec.coast_seconds > 0.0, spec.travel != Travel::None, "{kind}");
            for vehicle in &spec.vehicles {
                assert!(!vehicle.blocks.is_empty(), "{kind}");
                assert!(vehicle.blocks.iter().all(|block| block.from.cmplt(block.to).all()));
            }
        }
    }

    #[test]
    fn every_unit_with_missiles_has_the_radar_that_they_need() {
        for kind in UnitKind::ALL {
            let specs = Vec::from_iter(kind.spec().parts().map(|part| part.kind.spec()));
            let has_radar = specs.iter().any(|spec| spec.radar_range_m.is_some());
            assert!(has_radar || specs.iter().all(|spec| spec.battery.is_none()), "{kind}");
        }
    }
}
