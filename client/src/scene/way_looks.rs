//! What streets, roads and railways look like, both as ribbons and in the terrain's colour map.

use glam::Vec3;
use tallyho_sim::terrain::places::WayKind;
use tallyho_sim::world::{Houses, World};

use super::scenery::Pattern;

pub struct WayLook {
    pub half_width_m: f64,
    pub colour: Vec3,
    pub pattern: Pattern,
    /// The length of one dash or sleeper, with the gap after it.
    pub repeat_m: f32,
}

impl WayLook {
    pub fn of(kind: WayKind, world: &World) -> WayLook {
        let road = WayLook {
            half_width_m: 4.6,
            colour: Vec3::new(0.125, 0.12, 0.115),
            pattern: Pattern::Road,
            repeat_m: 9.0,
        };
        match kind {
            WayKind::Rail => WayLook {
                half_width_m: 3.2,
                colour: Vec3::new(0.17, 0.135, 0.105),
                pattern: Pattern::Rails,
                repeat_m: 1.8,
            },
            // Between domes there are only tracks in the dust.
            _ if world.places().houses == Houses::Domes => WayLook {
                colour: world.palette.sand.linear() * 0.8,
                pattern: Pattern::Plain,
                ..road
            },
            WayKind::Street | WayKind::Road => road,
        }
    }
}
