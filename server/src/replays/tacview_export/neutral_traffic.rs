//! Gives neutral ships and vehicles the form of objects, for the export. They have no parts, so a
//! replay's frames do not hold them.

use tallyho_sim::ids::ObjectId;
use tallyho_sim::objects::Object;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::Tick;
use tallyho_sim::units::{Fleet, Unit};

pub(super) struct NeutralTraffic {
    terrain: Terrain,
    fleet: Fleet,
}

impl NeutralTraffic {
    pub fn of(round: &Round) -> NeutralTraffic {
        let terrain = Terrain::new(round.landscape.clone());
        let mut traffic = NeutralTraffic { terrain, fleet: Fleet::default() };
        traffic.set(&round.units);
        traffic
    }

    pub fn set(&mut self, units: &[Unit]) {
        let neutral = Vec::from_iter(units.iter().filter(|unit| unit.team.is_none()).cloned());
        self.fleet = Fleet::new(&neutral, &self.terrain);
    }

    /// One for each vehicle, with ids above those of real objects.
    pub fn objects_at(&self, tick: Tick) -> Vec<Object> {
        let vehicles = (ObjectId::COUNT..).zip(self.fleet.vehicles_after(tick, 0.0));
        let objects = vehicles.map(|(number, vehicle)| Object {
            id: ObjectId(number),
            velocity: vehicle.velocity(),
            ..Object::new(vehicle.spec.kind, vehicle.pose.position)
        });
        objects.collect()
    }
}
