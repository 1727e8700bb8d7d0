//! Surface units as JSON, in the header and in events. The field names are stored keys.

use serde::{Deserialize, Serialize};
use tallyho_sim::ids::{ObjectId, Team};
use tallyho_sim::tick::Tick;
use tallyho_sim::units::{PartState, Route, Unit, UnitId, UnitKind};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredUnit {
    number: u16,
    kind: UnitKind,
    team: Option<Team>,
    route: StoredRoute,
    speed_mps: u8,
    departed_tick: u32,
    parts: Vec<StoredPart>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredRoute {
    Circuit { centre: [i32; 2], bearing_deg: u16, radius_m: u16, leg_m: u16 },
    Way { region: [i16; 2], index: u16, points: [u16; 2] },
    Site { centre: [i32; 2], bearing_deg: u16 },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPart {
    Object(u16),
    DestroyedTick(u32),
}

pub(crate) fn store(units: &[Unit]) -> Vec<StoredUnit> {
    units.iter().map(StoredUnit::of).collect()
}

pub(crate) fn restore(units: &[StoredUnit]) -> Vec<Unit> {
    units.iter().map(StoredUnit::to_unit).collect()
}

impl StoredUnit {
    fn of(unit: &Unit) -> StoredUnit {
        let route = match unit.route {
            Route::Circuit { centre, bearing_deg, radius_m, leg_m } => {
                StoredRoute::Circuit { centre, bearing_deg, radius_m, leg_m }
            }
            Route::Way { region, index, points } => StoredRoute::Way { region, index, points },
            Route::Site { centre, bearing_deg } => StoredRoute::Site { centre, bearing_deg },
        };
        let parts = unit.parts.iter().map(|part| match part {
            PartState::Standing(id) => StoredPart::Object(id.0),
            PartState::Destroyed(tick) => StoredPart::DestroyedTick(tick.0),
        });
        StoredUnit {
            number: unit.id.0,
            kind: unit.kind,
            team: unit.team,
            route,
            speed_mps: unit.speed_mps,
            departed_tick: unit.departed.0,
            parts: parts.collect(),
        }
    }

    fn to_unit(&self) -> Unit {
        let route = match self.route {
            StoredRoute::Circuit { centre, bearing_deg, radius_m, leg_m } => {
                Route::Circuit { centre, bearing_deg, radius_m, leg_m }
            }
            StoredRoute::Way { region, index, points } => Route::Way { region, index, points },
            StoredRoute::Site { centre, bearing_deg } => Route::Site { centre, bearing_deg },
        };
        let parts = self.parts.iter().map(|part| match *part {
            StoredPart::Object(id) => PartState::Standing(ObjectId(id)),
            StoredPart::DestroyedTick(tick) => PartState::Destroyed(Tick(tick)),
        });
        Unit {
            id: UnitId(self.number),
            kind: self.kind,
            team: self.team,
            route,
            speed_mps: self.speed_mps,
            departed: Tick(self.departed_tick),
            parts: parts.collect(),
        }
    }
}
