//! Pilots of one program share each round's stage, so that its ground is worked out only once.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use tallyho_shared::aircraft::AircraftType;
use tallyho_shared::airspace::Airspace;
use tallyho_shared::protocol::Round;
use tallyho_shared::terrain::Terrain;

use crate::view::Stage;

pub struct Stages {
    pilots: usize,
    latest: Mutex<Weak<Stage>>,
}

impl Stages {
    pub fn for_pilots(pilots: usize) -> Arc<Stages> {
        Arc::new(Stages { pilots, latest: Mutex::default() })
    }

    pub(crate) fn of(&self, round: Round, aircraft: &[AircraftType]) -> Arc<Stage> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest.upgrade();
        known.filter(|stage| stage.round == round && stage.aircraft == aircraft).unwrap_or_else(
            || {
                let terrain = Terrain::for_aircraft(round.landscape.clone(), self.pilots);
                let airspace = Airspace { terrain, arena: round.arena };
                let stage = Arc::new(Stage { airspace, round, aircraft: aircraft.to_vec() });
                *latest = Arc::downgrade(&stage);
                stage
            },
        )
    }
}
