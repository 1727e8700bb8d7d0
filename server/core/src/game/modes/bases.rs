//! Two teams, each against the buildings and flak guns of the other's airfield. A team's score is
//! the number that it has destroyed.

use glam::{DVec2, DVec3};
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::objects::{Kind, Object};
use tallyho_sim::tick::{Tick, ticks};

use super::{Game, ModeRules, Prize, Terms, ffa};

/// Each with its place to the right of the runway's middle, and along it.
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
const STRUCTURE_POINTS: u32 = 300;
/// If the round's limit lies beyond a razed base, it is rebuilt after this long.
const REBUILDING_TICKS: i32 = ticks(15.0);

pub(super) const TERMS: Terms = Terms {
    teams: &Team::BOTH,
    round_seconds: 900,
    score_limit: |_| LAYOUT.len() as u32,
    bases: true,
    begin: |game| {
        Team::BOTH.into_iter().for_each(|team| build(game, team));
        Box::new(Bases { razed: [None; 2] })
    },
    ..ffa::TERMS
};

struct Bases {
    razed: [Option<Tick>; 2],
}

fn build(game: &mut Game, team: Team) {
    let airfield = game.airspace.terrain.airfields()[team.index()];
    for (kind, place) in LAYOUT {
        let middle = airfield.place(DVec2::from(place)) + DVec3::Y * kind.middle_m();
        game.objects.add(Object { team: Some(team), ..Object::new(kind, middle) });
    }
}

impl ModeRules for Bases {
    fn step(&mut self, game: &mut Game) {
        for team in Team::BOTH {
            let is_due =
                |when: &mut Tick| game.tick - *when >= REBUILDING_TICKS && !game.is_truce();
            if self.razed[team.index()].take_if(is_due).is_some() {
                build(game, team);
            }
        }
    }

    fn reward(&mut self, game: &mut Game, by: Seat, prize: Prize) {
        let is_structure = matches!(prize, Prize::Object(_));
        game.give_points(by, if is_structure { STRUCTURE_POINTS } else { AIRCRAFT_POINTS }, 1);
    }

    fn lose(&mut self, game: &mut Game, object: &Object) {
        let Some(owner) = object.team else { return };
        game.add_to_team(owner.other(), 1);
        if !game.objects.iter().any(|other| other.kind.is_structure() && other.team == object.team)
        {
            self.razed[owner.index()] = Some(game.tick);
        }
    }
}
