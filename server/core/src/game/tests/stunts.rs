//! Flying under a bridge is noticed, and rewarded under pursuit.

use glam::DVec2;
use tallyho_sim::terrain::places::Gate;
use tallyho_sim::world::LandmarkKind;

use super::*;

/// A pilot of each team in `bases`, which scores points, with no guns on the ground.
fn near_a_bridge() -> (Game, [Seat; 2], Gate) {
    let found = (1..20).find_map(|seed| {
        let landscape = landscape("archipelago", seed, 1.0);
        let (mut game, seats) =
            match_with_people(Rules { mode: Mode::Bases, landscape, ..rules() });
        game.state.objects.retain(|_| false);
        let regions = Vec::from_iter(game.airspace().terrain.regions_near(DVec2::ZERO, 1000.0));
        let mut places = regions.iter().flat_map(|region| region.places());
        let bridge = places.find(|place| {
            place.landmark == Some(LandmarkKind::Bridge) && place.centre.length() < 1800.0
        })?;
        Some((game, seats, bridge.gates[0]))
    });
    found.unwrap()
}

impl Game {
    /// Flies a pilot through a gate, with an enemy at some distance behind and above. Returns
    /// whether each stunt that was noticed counted as pursued.
    fn fly_through(&mut self, gate: Gate, [seat, enemy]: [Seat; 2], behind_m: f64) -> Vec<bool> {
        let through = gate.through();
        self.place(seat, gate.centre - through * 30.0, through);
        let above = gate.centre + (DVec3::Y * 0.5 - through) * behind_m;
        self.place(enemy, above, (gate.centre - above).normalize());
        self.pilot_mut(seat).aircraft.flight.boost = 0.1;
        let events = self.run(0.6);
        assert!(kills(&events).is_empty());
        let pursued = |event| match event {
            Event::Stunt { landmark: LandmarkKind::Bridge, pursued, .. } => Some(pursued),
            _ => None,
        };
        events.into_iter().filter_map(pursued).collect()
    }

    fn points_and_boost(&self, seat: Seat) -> (u32, bool) {
        let pilot = self.pilot(seat).unwrap();
        (pilot.info.score.points, pilot.aircraft.flight.boost == 1.0)
    }

    /// Runs with both pilots well clear of everything.
    fn wait_aloft(&mut self, seats: [Seat; 2], seconds: u32) {
        for _ in 0..seconds {
            self.place(seats[0], MID_AIR * 2.0, NORTH);
            self.place(seats[1], MID_AIR * 2.0 + DVec3::X * 500.0, NORTH);
            self.run(1.0);
        }
    }
}

#[test]
fn a_stunt_is_noticed_but_earns_nothing_with_nobody_near() {
    let (mut game, seats, gate) = near_a_bridge();
    assert_eq!(game.fly_through(gate, seats, 1200.0), [false]);
    assert_eq!(game.points_and_boost(seats[0]), (0, false));
}

#[test]
fn a_stunt_under_pursuit_earns_points_and_boost_once_in_half_a_minute() {
    let (mut game, seats, gate) = near_a_bridge();
    assert_eq!(game.fly_through(gate, seats, 400.0), [true]);
    assert_eq!(game.points_and_boost(seats[0]), (150, true));
    game.wait_aloft(seats, 20);
    assert_eq!(game.fly_through(gate, seats, 400.0), [false]);
    game.wait_aloft(seats, 10);
    assert_eq!(game.fly_through(gate, seats, 400.0), [true]);
    assert_eq!(game.points_and_boost(seats[0]), (300, true));
}

#[test]
fn a_stunt_shakes_off_a_missile() {
    let (mut game, seats, gate) = near_a_bridge();
    let mut launcher = game.pilot(seats[1]).unwrap().aircraft.flight;
    launcher.position = gate.centre - gate.through() * 240.0 + DVec3::Y * 10.0;
    launcher.velocity = gate.through() * 100.0;
    launcher.attitude = tallyho_sim::maths::facing(gate.through());
    let target = Some(game.as_target(seats[0]));
    game.state.objects.add(Object { target, ..Object::launched(Weapon::Missile, &launcher) });
    assert_eq!(game.fly_through(gate, seats, 1200.0), [true]);
    assert_eq!(game.objects_of(Kind::Missile)[0].target, None);
}
