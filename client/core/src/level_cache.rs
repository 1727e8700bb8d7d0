//! Pilots of one program share each round's stage, so that its ground is worked out only once.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::Terrain;

use crate::view::Level;

pub struct LevelCache {
    pilots: usize,
    latest: Mutex<Weak<Level>>,
}

impl LevelCache {
    pub fn for_pilots(pilots: usize) -> Arc<LevelCache> {
        Arc::new(LevelCache { pilots, latest: Mutex::default() })
    }

    pub fn of(&self, round: Round, aircraft: &[AircraftType]) -> Arc<Level> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest.upgrade();
        known.filter(|level| level.round == round && level.aircraft == aircraft).unwrap_or_else(
            || {
                let terrain = Terrain::for_aircraft(round.landscape.clone(), self.pilots);
                let airspace = Airspace { terrain, arena: round.arena };
                let level = Arc::new(Level { airspace, round, aircraft: aircraft.to_vec() });
                *latest = Arc::downgrade(&level);
                level
            },
        )
    }
}
