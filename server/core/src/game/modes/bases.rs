//! Two teams, each against the buildings and flak guns of the other's airfield. A team's score is
//! the number that it has destroyed. Aircraft and surface units earn a pilot points, and no more.

mod forces;

use forces::Forces;
use glam::{DVec2, DVec3};
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_sim::terms::{Contest, Scoring};
use tallyho_sim::tick::{Tick, ticks};

use super::{MatchState, ModeDefinition, ModeRules, STUNT_POINTS, Victim, ffa};
use crate::game::scoring;

/// Each building, with its distance in metres to the right of the runway's centre, and along it.
const LAYOUT: [(Kind, [f64; 2]); 9] = [
    (Kind::Hangar, [95.0, -130.0]),
    (Kind::Hangar, [95.0, 10.0]),
    (Kind::Hangar, [-95.0, 190.0]),
    (Kind::Tower, [-85.0, -20.0]),
    (Kind::FuelTank, [105.0, 210.0]),
    (Kind::FuelTank, [-105.0, -210.0]),
    (Kind::Flak, [110.0, -360.0]),
    (Kind::Flak, [-110.0, 370.0]),
    (Kind::Flak, [115.0, 110.0]),
];
const AIRCRAFT_POINTS: u32 = 100;
/// If the round goes on after a whole base is destroyed, the base is rebuilt after this long.
const REBUILDING_TICKS: i32 = ticks(15.0);

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Bases",
    about: "Bomb and strafe the other team's airfield, and guard your own.",
    contest: Contest::Teams,
    scoring: Scoring::Points,
    has_bases: true,
    has_ground_targets: true,
    round_seconds: 900,
    score_limit: |_| LAYOUT.len() as u32,
    score_limit_label: "DESTROY",
    begin: |state| {
        for team in Team::BOTH {
            build_base(state, team);
        }
        Box::new(Bases { razed: [None; 2], forces: Forces::deploy(state) })
    },
    ..ffa::DEFINITION
};

struct Bases {
    /// When each team lost its last building, until they are rebuilt.
    razed: [Option<Tick>; 2],
    forces: Forces,
}

fn build_base(state: &mut MatchState, team: Team) {
    let airfield = state.round.terrain().airfields()[team.index()];
    for (kind, place) in LAYOUT {
        let centre = airfield.place(DVec2::from(place)) + DVec3::Y * kind.spec().centre_height_m;
        state.objects.add(Object { team: Some(team), ..Object::new(kind, centre) });
    }
}

impl ModeRules for Bases {
    fn step(&mut self, state: &mut MatchState) {
        if state.round.is_truce() {
            return;
        }
        self.forces.replace_supply(state);
        for team in Team::BOTH {
            let razed = &mut self.razed[team.index()];
            if razed.is_some_and(|when| state.tick - when >= REBUILDING_TICKS) {
                *razed = None;
                build_base(state, team);
            }
        }
    }

    fn on_kill(&mut self, state: &mut MatchState, killer: Seat, victim: Victim) {
        scoring::give_points(state, killer, victim.points(AIRCRAFT_POINTS), 1);
    }

    fn on_stunt(&mut self, state: &mut MatchState, seat: Seat) {
        scoring::give_points(state, seat, STUNT_POINTS, 1);
    }

    fn on_object_destroyed(&mut self, state: &mut MatchState, object: &Object) {
        let Some(owner) = object.team.filter(|_| object.kind.is_structure()) else { return };
        state.round.add_to_team(owner.other(), 1, &mut state.events);
        let is_theirs = |other: &Object| other.kind.is_structure() && other.team == Some(owner);
        if !state.objects.iter().any(is_theirs) {
            self.razed[owner.index()] = Some(state.tick);
        }
    }
}
