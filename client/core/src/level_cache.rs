//! Caches each round's level, so that headless pilots in one process generate its terrain once.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::Terrain;

use crate::view::Level;

pub struct LevelCache {
    /// How many pilots share the cache. The terrain's own caches are sized by it.
    pilots: usize,
    /// Weak, so that a level is freed once no pilot is in it.
    latest: Mutex<Weak<Level>>,
}

impl LevelCache {
    pub fn for_pilots(pilots: usize) -> Arc<LevelCache> {
        Arc::new(LevelCache { pilots, latest: Mutex::default() })
    }

    pub(crate) fn get_or_build(&self, round: Round, aircraft: &[AircraftType]) -> Arc<Level> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let terrain = match latest.upgrade() {
            Some(level) if level.round == round && level.aircraft == aircraft => return level,
            // Only the time of day, the weather or the units have changed.
            Some(level) if level.round.landscape == round.landscape => {
                level.airspace.terrain.clone()
            }
            _ => Arc::new(Terrain::for_aircraft(round.landscape.clone(), self.pilots)),
        };
        let level = Arc::new(Level::on(terrain, round, aircraft.to_vec()));
        *latest = Arc::downgrade(&level);
        level
    }
}
