//! The parts of a match that its rules and its mode act on.

use glam::DVec3;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::motion::Motion;
use tallyho_sim::objects::Object;
use tallyho_sim::random::{Random, hash};
use tallyho_sim::sight::{Screens, Sight, Visibility};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::Tick;

use super::bullets::Bullets;
use super::current_round::CurrentRound;
use super::objects::Objects;
use super::pickups::Pickups;
use super::rules::Rules;
use super::seats::Seats;

/// The fields are open so that a function can borrow several parts at once. Each part keeps its own
/// fields private.
pub(super) struct MatchState {
    pub rules: Rules,
    /// The tick that is being run, or else the last one.
    pub tick: Tick,
    pub random: Random,
    /// What clients have yet to be told.
    pub events: Vec<Event>,
    pub seats: Seats,
    pub round: CurrentRound,
    /// That of the round which is likely to come next, while it is generated in the background.
    pub next_terrain: Option<Terrain>,
    pub objects: Objects,
    pub bullets: Bullets,
    pub pickups: Pickups,
    /// The smoke among the objects, as of the end of the last fighting.
    pub screens: Screens,
}

impl MatchState {
    pub fn new(rules: Rules, expected_aircraft: usize) -> MatchState {
        let tick = rules.first_tick;
        let seed = rules.landscape.seed;
        MatchState {
            tick,
            random: Random::new(seed.0),
            events: Vec::new(),
            seats: Seats::default(),
            round: CurrentRound::new(&rules, 1, seed, tick, expected_aircraft, None),
            next_terrain: None,
            objects: Objects::default(),
            bullets: Bullets::default(),
            pickups: Pickups::default(),
            screens: Screens::default(),
            rules,
        }
    }

    /// Where a target was before this tick's flight, unless it is gone.
    pub fn motion_of(&self, target: Target) -> Option<Motion> {
        match target {
            Target::Aircraft(id) => {
                let pilot = self.seats.flying_in(id.seat)?;
                (pilot.aircraft.id == id).then(|| pilot.aircraft.motion_before_tick())
            }
            Target::Object(id) => self.objects.get(id).map(Object::motion),
        }
    }

    /// `None` if the rules let nothing hide an aircraft.
    pub fn sight(&self) -> Option<Sight<'_>> {
        let can_hide = self.rules.visibility == Visibility::LineOfSight;
        can_hide.then(|| Sight::new(self.round.airspace(), self.tick).with_smoke(&self.screens))
    }

    /// Whether a lock, a seeker or a gunner at `from` can follow something at `to`. Land and smoke
    /// block them under any rules.
    pub fn has_line_of_fire(&self, from: DVec3, to: DVec3) -> bool {
        !self.sight().is_some_and(|sight| sight.is_clouded(from, to))
            && !self.screens.block(from, to)
            && self.round.terrain().sweep(from, to).is_none()
    }

    pub fn welcome(&self, seat: Option<Seat>, server_name: &str) -> Welcome {
        Welcome {
            server_name: server_name.to_owned(),
            seat,
            tick: self.tick,
            aircraft: self.rules.aircraft.clone(),
            round: self.round.info().clone(),
            outcome: self.round.outcome().cloned(),
            pilots: self.seats.present().map(|pilot| pilot.info.clone()).collect(),
            team_scores: self.round.team_scores(),
            wave: self.round.wave().cloned(),
            objectives: self.round.objectives().to_vec(),
        }
    }

    pub fn hash(&self) -> u64 {
        let aircraft = self.seats.present().flat_map(|pilot| {
            let flight = &pilot.aircraft.flight;
            let score = pilot.info.score;
            let counts = [score.kills, score.assists, score.deaths].map(f64::from);
            let vectors =
                [flight.position, flight.velocity, flight.spin, flight.nose(), flight.up()];
            let gauges = [pilot.aircraft.health, flight.boost, flight.guns.heat];
            vectors.into_iter().flat_map(|vector| vector.to_array()).chain(gauges).chain(counts)
        });
        let bullets = self.bullets.iter().map(|bullet| bullet.position);
        let positions = bullets.chain(self.objects.iter().map(|object| object.position));
        aircraft
            .chain(positions.flat_map(|position| position.to_array()))
            .map(f64::to_bits)
            .fold(self.tick.0.into(), hash)
    }
}
