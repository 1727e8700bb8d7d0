//! `bases`: bombs, flak, and destroying the other side's airfield.

use glam::Vec3Swizzles;
use tallyho_sim::events::Fate;
use tallyho_sim::flight::steering::steer;
use tallyho_sim::maths::{direction, flat};
use tallyho_sim::objects::bomb_impact;

use super::*;

fn bases() -> Rules {
    Rules { mode: Mode::Bases, score_limit: None, ..rules() }
}

impl Game {
    fn base_of(&self, team: Team) -> Vec<Object> {
        let is_part = |object: &&Object| object.kind.is_structure() && object.team == Some(team);
        self.state.objects.iter().filter(is_part).copied().collect()
    }

    fn first_of(&self, team: Team, kind: Kind) -> Object {
        self.base_of(team).into_iter().find(|object| object.kind == kind).unwrap()
    }

    /// Drops one bomb, and returns the impact marker that the pilot saw at its release.
    fn drop_bomb(&mut self, seat: Seat) -> Option<DVec3> {
        self.pilot_mut(seat).controls.launch = Weapon::Bomb.into();
        self.step();
        self.pilot_mut(seat).controls.launch = WeaponSet::NONE;
        bomb_impact(&self.pilot(seat).unwrap().aircraft.flight, &self.airspace().terrain)
    }

    /// Removes the flak, flies level at an object, and bombs it when the marker gets there.
    fn bomb(&mut self, seat: Seat, object: &Object) -> Vec<Event> {
        self.state.objects.retain(|other| other.kind != Kind::Flak);
        self.place(seat, object.position - NORTH * 900.0 + DVec3::Y * 200.0, NORTH);
        self.run_until(|game| {
            let flight = &game.pilot(seat).unwrap().aircraft.flight;
            bomb_impact(flight, &game.airspace().terrain).unwrap().z < object.position.z
        });
        self.drop_bomb(seat);
        self.run_until(|game| game.objects_of(Kind::Bomb).is_empty())
    }
}

#[test]
fn each_team_has_buildings_and_flak_on_its_own_airfield_and_spawns_nearer_to_it() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 2.0);
        let (mut game, seats) = match_with_people::<2>(Rules { landscape, ..bases() });
        for (team, seat) in Team::BOTH.into_iter().zip(seats) {
            let base = game.base_of(team);
            let place = game.pilot_mut(seat).aircraft.flight.position;
            assert_eq!(game.round().score_limit, Some(base.len() as u32));
            assert!(base.iter().any(|part| part.kind == Kind::Flak));
            let terrain = &game.airspace().terrain;
            for part in base {
                assert_eq!(terrain.airfield_at(part.position.xz()), Some(team));
                assert_eq!(terrain.clearance_m(part.position), part.kind.spec().centre_height_m);
            }
            let from = |team: Team| terrain.airfields()[team.index()].distance_m(place.xz());
            assert!(from(team) < 800.0 && from(team.other()) > 1200.0);
        }
    }
}

#[test]
fn bombs_are_carried_only_in_bases() {
    for (mode, dropped) in [(Mode::Bases, 1), (Mode::Teams, 0)] {
        let (mut game, [seat]) = match_with_people(Rules { mode, ..rules() });
        game.drop_bomb(seat);
        assert_eq!(game.objects_of(Kind::Bomb).len(), dropped);
    }
}

#[test]
fn a_bomb_lands_on_its_marker_from_a_climb_or_a_dive_over_any_land() {
    let mut random = Random::new(1);
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 1.5);
        let (mut game, [seat]) = match_with_people(Rules { landscape, ..bases() });
        game.state.objects.retain(|_| false);
        for slope in [-1.3, -0.6, 0.0, 0.4] {
            game.respawn_now(seat);
            let place = game.pilot_mut(seat).aircraft.flight.position + DVec3::Y * 300.0;
            game.place(seat, place, direction(random.between(0.0, 6.3), slope));
            let marker = game.drop_bomb(seat).unwrap();
            let events = game.run_until(|game| game.objects_of(Kind::Bomb).is_empty());
            let burst = events.iter().find_map(|event| match event {
                Event::ObjectEnded(end) if (end.kind, end.fate) == (Kind::Bomb, Fate::Burst) => {
                    Some(end)
                }
                _ => None,
            });
            let off_m = burst.unwrap().position.distance(marker);
            assert!(off_m < 1.0, "{off_m} m off, from a slope of {slope}");
        }
    }
}

#[test]
fn a_bomb_on_the_marker_destroys_a_fuel_tank_and_scores_for_pilot_and_team() {
    let (mut game, [blue]) = match_with_people(bases());
    let tank = game.first_of(Team::Orange, Kind::FuelTank);
    let events = game.bomb(blue, &tank);
    assert!(game.state.objects.get(tank.id).is_none());
    assert!(events.contains(&Event::TeamScores([1, 0])));
    assert!(game.pilot_mut(blue).info.score.points > 0);
}

#[test]
fn guns_wear_a_building_down_more_slowly_than_an_aircraft() {
    let (mut game, [blue]) = match_with_people(bases());
    let hangar = game.first_of(Team::Orange, Kind::Hangar);
    let dive = (NORTH - DVec3::Y).normalize();
    game.place(blue, hangar.position - dive * 150.0, dive);
    assert_eq!(hits(&game.shoot(blue)), 1);
    let lost = 1.0 - f64::from(game.state.objects.get(hangar.id).unwrap().health);
    let damage = lost * hangar.kind.hull().unwrap().hit_points;
    assert!((0.1..0.9).contains(&(damage / game.rules().aircraft[0].guns.damage)));
}

#[test]
fn even_with_friendly_fire_nobody_can_harm_their_own_base() {
    let (mut game, [blue]) = match_with_people(Rules { friendly_fire: true, ..bases() });
    let tank = game.first_of(Team::Blue, Kind::FuelTank);
    game.bomb(blue, &tank);
    game.place(blue, tank.position - NORTH * 150.0 + DVec3::Y * 10.0, NORTH);
    game.shoot(blue);
    assert_eq!(game.state.objects.get(tank.id), Some(&tank));
}

#[test]
fn flying_into_an_enemy_hangar_destroys_the_aircraft_and_not_the_hangar() {
    let (mut game, [blue]) = match_with_people(bases());
    let hangar = game.first_of(Team::Orange, Kind::Hangar);
    game.place(blue, hangar.position - NORTH * 50.0, NORTH);
    assert_eq!(kills(&game.run(1.0))[0].cause, Cause::Rammed(Kind::Hangar));
    assert!(game.state.objects.get(hangar.id).is_some());
}

/// The total health that a blue pilot loses in ten passes over a team's airfield. The heading
/// swings by `weave` radians either way.
fn health_lost_to_flak(over: Team, weave: f64) -> f64 {
    let (mut game, [blue]) = match_with_people(Rules { friendly_fire: true, ..bases() });
    game.remove_units();
    let field = game.airspace().terrain.airfields()[over.index()].centre;
    let pass = |_| {
        game.respawn_now(blue);
        game.place(blue, field - NORTH * 1000.0 + DVec3::Y * 350.0, NORTH);
        for tick in 0..ticks(14.0) {
            let aim = direction(weave * (f64::from(tick) / 40.0).sin(), 0.0);
            let flight = game.pilot_mut(blue).aircraft.flight;
            game.pilot_mut(blue).controls = steer(&flight, &game.rules().aircraft[0], flat(aim));
            game.step();
            if !game.pilot_mut(blue).is_flying() {
                break;
            }
        }
        1.0 - game.pilot_mut(blue).aircraft.health
    };
    (0..10).map(pass).sum()
}

#[test]
fn flak_punishes_an_enemy_who_flies_straight_and_spares_its_own_side() {
    let [straight, weaving] = [0.0, 0.6].map(|weave| health_lost_to_flak(Team::Orange, weave));
    assert!((3.0..9.0).contains(&straight) && weaving < 0.6 * straight, "{straight} and {weaving}");
    assert_eq!(health_lost_to_flak(Team::Blue, 0.0), 0.0);
}

#[test]
fn the_team_that_destroys_the_others_base_wins_whatever_the_kills() {
    let (mut game, [blue, orange]) = match_with_people(bases());
    game.shoot_down(blue, orange);
    assert_eq!(game.state.round.team_scores(), [0, 0]);
    for part in game.base_of(Team::Blue) {
        assert_eq!(game.winner(), None);
        game.destroy_object(orange, part.id);
        game.step();
    }
    assert_eq!(game.winner(), Some(Winner::Team(Team::Orange)));
    while game.is_truce() {
        assert_eq!(game.base_of(Team::Blue), []);
        game.step();
    }
    assert_eq!(game.base_of(Team::Blue).len(), game.base_of(Team::Orange).len());
}

#[test]
fn when_time_runs_out_the_team_that_has_destroyed_more_wins() {
    let (mut game, [blue, _]) = match_with_people(Rules { round_seconds: Some(2), ..bases() });
    game.destroy_object(blue, game.first_of(Team::Orange, Kind::Flak).id);
    game.run_until(Game::is_truce);
    assert_eq!(game.winner(), Some(Winner::Team(Team::Blue)));
}

#[test]
fn in_a_round_without_a_limit_a_destroyed_base_is_rebuilt() {
    let (mut game, [blue]) = match_with_people(Rules { score_limit: Some(0), ..bases() });
    let base = game.base_of(Team::Orange);
    base.iter().for_each(|part| game.destroy_object(blue, part.id));
    game.run_until(|game| game.base_of(Team::Orange).len() == base.len());
    assert_eq!((game.winner(), game.state.round.team_scores()), (None, [base.len() as u32, 0]));
}
