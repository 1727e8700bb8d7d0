//! Surface units: ships, trains, convoys, and radar and missile sites. The flying fortress
//! is one too, as it keeps to a fixed route.
//!
//! A [`Unit`] is a few numbers that the server sends when they change. Where it is follows from
//! those, the terrain and the tick, so clients compute its motion and [`crate::flight::fly`] can
//! land on its deck. A [`Fleet`] answers those questions for all of a round's units.
//!
//! A unit is made of rigid *vehicles*, as its file in `assets/units/` lays out. A vehicle's body and
//! each thing that is mounted on it are *parts*. While a part stands, it is also an object in the
//! match, which is what has health, is aimed at and shoots.

mod circuit;
mod deck;
mod fleet;
mod placed_unit;
mod shape;
pub mod siting;
mod spec;
mod track;

pub use deck::{Deck, GLIDE_SLOPE};
pub use fleet::{Fleet, HullHit};
pub use placed_unit::{PlacedUnit, Vehicle};
use serde::{Deserialize, Serialize};
pub use shape::{Block, Pose};
pub use spec::{DeckSpec, PartSpec, Travel, UnitSpec, VehicleSpec};

use crate::ids::{ObjectId, Team};
use crate::terrain::Terrain;
use crate::tick::Tick;

/// The most units that a round may have at once, wrecks included.
pub const MAX_UNITS: usize = 48;
/// Trains and convoys keep to these regions, along each axis. A region takes milliseconds to generate,
/// so a file or a server must not be able to name new ones without end.
const WAY_REGIONS: std::ops::Range<i16> = -8..8;

crate::named_enum! {
    /// Each name is that of its file in `assets/units/`. Replays store the names, so they are final.
    UnitKind {
        Freighter = "freighter",
        Destroyer = "destroyer",
        Carrier = "carrier",
        Train = "train",
        Convoy = "convoy",
        RadarSite = "radar-site",
        MissileSite = "missile-site",
        Fortress = "fortress",
    }
}

/// Counts the units that a round has had. It wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub kind: UnitKind,
    /// `None` for neutral traffic, which is solid but neither shoots nor can be harmed.
    pub team: Option<Team>,
    pub route: Route,
    pub speed_mps: u8,
    /// When it was at the start of its route.
    pub departed: Tick,
    /// In the order of [`UnitSpec::parts`]. Empty for a neutral unit.
    pub parts: Vec<PartState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartState {
    Standing(ObjectId),
    Destroyed(Tick),
}

/// Where a unit goes. Places are whole metres east and south of the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Route {
    /// Two straight legs at sea or in the air, joined by half circles and followed clockwise.
    Circuit {
        centre: [i32; 2],
        bearing_deg: u16,
        radius_m: u16,
        leg_m: u16,
    },
    /// A stretch of one of a region's ways, from one of its points to a later one.
    Way {
        region: [i16; 2],
        index: u16,
        points: [u16; 2],
    },
    Site {
        centre: [i32; 2],
        bearing_deg: u16,
    },
}

impl Unit {
    /// When a part was destroyed, if it has been.
    pub fn destroyed(&self, part: usize) -> Option<Tick> {
        match self.parts.get(part)? {
            PartState::Standing(_) => None,
            PartState::Destroyed(tick) => Some(*tick),
        }
    }

    /// The object that a part is. `None` if it is destroyed, or the unit is neutral.
    pub fn object(&self, part: usize) -> Option<ObjectId> {
        match self.parts.get(part)? {
            PartState::Standing(id) => Some(*id),
            PartState::Destroyed(_) => None,
        }
    }

    /// The objects of the parts that stand.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        (0..self.parts.len()).filter_map(|part| self.object(part))
    }

    /// When it lost its last part, if it has.
    pub fn wrecked(&self) -> Option<Tick> {
        if self.objects().next().is_some() {
            return None;
        }
        let losses = (0..self.parts.len()).filter_map(|part| self.destroyed(part));
        losses.max_by_key(|&tick| tick - self.departed)
    }

    /// Whether it is valid, and the terrain has its route.
    pub fn fits(&self, terrain: &Terrain) -> bool {
        self.is_valid() && PlacedUnit::new(self.clone(), terrain).is_some()
    }

    pub fn are_valid(units: &[Unit]) -> bool {
        units.len() <= MAX_UNITS && units.iter().all(Unit::is_valid)
    }

    fn is_valid(&self) -> bool {
        let spec = self.kind.spec();
        let suits_route = match self.route {
            Route::Circuit { radius_m, .. } => {
                matches!(spec.travel, Travel::Sea | Travel::Air) && radius_m > 0
            }
            Route::Way { region, points: [first, last], .. } => {
                matches!(spec.travel, Travel::Rail | Travel::Road)
                    && first < last
                    && region.iter().all(|cell| WAY_REGIONS.contains(cell))
            }
            Route::Site { .. } => spec.travel == Travel::None,
        };
        let part_count = if self.team.is_some() { spec.parts().count() } else { 0 };
        suits_route && self.parts.len() == part_count
    }
}
