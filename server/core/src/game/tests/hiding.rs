//! Nobody can wait out a round: wherever a person hides, and in whatever aircraft, the bots that a
//! match has by default come and shoot them down.

use glam::{DVec2, Vec3Swizzles};
use tallyho_sim::flight::steering::steer;
use tallyho_sim::maths::{direction, flat};
use tallyho_sim::tick::TICK_SECONDS;

use super::*;

/// Half of the shortest round.
const FOUND_WITHIN_SECONDS: f64 = 240.0;
const IDLE: Controls = Controls { throttle: 0, ..Controls::CRUISE };

#[derive(Clone, Copy, Debug)]
enum Hideout {
    /// The aim is left pointing out of the arena.
    Edge,
    /// The aim is left pointing up and out, where the edge meets the ceiling.
    Corner,
    /// Round and round the edge, just under the ceiling, as fast as the aircraft goes.
    Laps,
    /// The same, but far enough from the edge and the ceiling to get no warning.
    InnerLaps,
    Runway,
    /// This hideout and the two below need an aircraft that hovers.
    HoverInCorner,
    GroundBeyondEdge,
    /// Parked where the ground around rises highest.
    Hollow,
}

impl Hideout {
    fn enter(self, game: &mut Game, person: Seat, outward: DVec3) {
        let arena = game.round().arena;
        let edge = outward * (arena.radius_m - 10.0);
        let corner = edge.with_y(arena.ceiling_m - 10.0);
        match self {
            Hideout::Edge => {
                game.place(
                    person,
                    edge.with_y(game.airspace().terrain.highest_m() + 100.0),
                    outward,
                );
            }
            Hideout::Corner | Hideout::Laps | Hideout::InnerLaps => {
                game.place(person, corner, outward)
            }
            Hideout::Runway => {
                game.park(person, game.airspace().terrain.airfields()[0].place(DVec2::ZERO));
            }
            Hideout::HoverInCorner => {
                game.place(person, corner, outward);
                game.pilot_mut(person).aircraft.flight.velocity = DVec3::ZERO;
            }
            Hideout::GroundBeyondEdge => game.park(person, outward * (arena.radius_m + 30.0)),
            Hideout::Hollow => {
                // Railways follow the hollows, and a train must not do the bots' work.
                game.remove_units();
                game.park(person, deepest_hollow(game.airspace()));
            }
        }
    }

    fn controls(self, game: &Game, person: Seat, outward: DVec3) -> Controls {
        let pilot = game.pilot(person).unwrap();
        let flight = &pilot.aircraft.flight;
        let aiming = |aim: DVec3| steer(flight, game.aircraft_type(pilot), aim.normalize());
        let lapping = |inside_m: f64| {
            let arena = game.round().arena;
            let out = flat(flight.position).normalize();
            let lane = (out * (arena.radius_m - inside_m)).with_y(arena.ceiling_m - inside_m);
            let aim = lane + out.cross(DVec3::Y) * 400.0 - flight.position;
            Controls { boost: true, ..aiming(aim).with_power(1.0) }
        };
        match self {
            Hideout::Edge => aiming(outward),
            Hideout::Corner => aiming(outward + DVec3::Y).with_power(1.0),
            Hideout::Laps => lapping(60.0),
            Hideout::InnerLaps => lapping(600.0),
            Hideout::HoverInCorner => IDLE.with_stick_of(aiming(outward)),
            Hideout::Runway | Hideout::GroundBeyondEdge | Hideout::Hollow => {
                Controls { brake: true, ..IDLE }
            }
        }
    }
}

/// Of a thousand places in the arena, the flat one that lies farthest below a ring around it.
fn deepest_hollow(Airspace { terrain, arena, .. }: &Airspace) -> DVec3 {
    let ground_m = |place: DVec3| terrain.ground_m(place.xz());
    let depth_m = |&place: &DVec3| {
        let ring = (0..6).map(|step| ground_m(place + direction(step.into(), 0.0) * 200.0));
        ring.sum::<f64>() / 6.0 - ground_m(place)
    };
    let spiral = (0..1000)
        .map(f64::from)
        .map(|step| direction(2.4 * step, 0.0) * arena.radius_m * (step / 1000.0).sqrt());
    let landable = spiral.filter(|place| terrain.normal(place.xz()).y > 0.98);
    landable.max_by(|one, other| depth_m(one).total_cmp(&depth_m(other))).unwrap()
}

/// How long a person lasts before a bot brings them down. `None` if none does in time.
fn seconds_hidden(rules: Rules, kind: usize, hideout: Hideout) -> Option<f64> {
    let outward = direction(rules.landscape.seed.0 as f64, 0.0);
    let mut game = Game::new(rules, 0);
    let person = game
        .join("Hider", Preferences { kind: Some(kind), ..Preferences::default() }, None)
        .unwrap();
    game.run_until(|game| game.pilot(person).unwrap().is_flying());
    hideout.enter(&mut game, person, outward);
    for tick in 0..ticks(FOUND_WITHIN_SECONDS) {
        game.pilot_mut(person).controls = hideout.controls(&game, person, outward);
        game.step();
        let kills = kills(&Vec::from_iter(game.drain_events()));
        if let Some(kill) = kills.iter().find(|kill| kill.victim.seat == person) {
            let is_bots_doing = kill.killer.is_some() || matches!(kill.cause, Cause::Collision(_));
            assert!(is_bots_doing, "{hideout:?} is no hideout: {kill:?}");
            return Some(f64::from(tick) * TICK_SECONDS);
        }
    }
    None
}

/// Flies twenty matches: a duel and the default match of three modes, five times over. It cycles
/// through the worlds, and through the aircraft that can reach the hideout.
fn assert_no_refuge(hideout: Hideout) {
    let needs_hover =
        matches!(hideout, Hideout::HoverInCorner | Hideout::GroundBeyondEdge | Hideout::Hollow);
    let matches =
        [(Mode::Ffa, Some(2)), (Mode::Ffa, None), (Mode::Teams, None), (Mode::Survival, None)];
    let mut places = (1..).zip(World::built_in().into_iter().cycle());
    let mut escapes = Vec::new();
    let mut longest_seconds: f64 = 0.0;
    let types = AircraftType::built_in();
    let able = types.iter().enumerate().filter(|(_, kind)| !needs_hover || kind.hover.is_some());
    for (kind, aircraft) in able.cycle().take(types.len()) {
        for ((mode, fill), (seed, world)) in matches.into_iter().zip(&mut places) {
            let case = format!("{} in {mode}, fill {fill:?}, {} {seed}", aircraft.name, world.name);
            let landscape = Landscape::new(world, Seed(seed), 1.0);
            let rules = Rules { mode, fill, landscape, bot_skill: Skill::Adaptive, ..rules() };
            match seconds_hidden(rules, kind, hideout) {
                Some(seconds) => longest_seconds = longest_seconds.max(seconds),
                None => escapes.push(case),
            }
        }
    }
    println!("{hideout:?}: the longest wait that ended was {longest_seconds:.0} s");
    assert!(escapes.is_empty(), "never shot down: {escapes:?}");
}

#[test]
fn bots_shoot_down_a_pilot_who_leaves_the_mouse_alone_at_the_edge() {
    assert_no_refuge(Hideout::Edge);
}

#[test]
fn bots_shoot_down_a_pilot_who_climbs_into_the_top_corner() {
    assert_no_refuge(Hideout::Corner);
}

#[test]
fn bots_shoot_down_a_pilot_who_races_round_under_the_ceiling() {
    assert_no_refuge(Hideout::Laps);
}

#[test]
fn bots_shoot_down_a_pilot_who_races_round_well_inside_the_arena() {
    assert_no_refuge(Hideout::InnerLaps);
}

#[test]
fn bots_shoot_down_a_pilot_who_parks_on_a_runway() {
    assert_no_refuge(Hideout::Runway);
}

#[test]
fn bots_shoot_down_a_pilot_who_hovers_in_the_top_corner() {
    assert_no_refuge(Hideout::HoverInCorner);
}

#[test]
fn bots_shoot_down_a_pilot_who_parks_in_a_hollow() {
    assert_no_refuge(Hideout::Hollow);
}

#[test]
fn bots_shoot_down_a_pilot_who_parks_beyond_the_edge() {
    assert_no_refuge(Hideout::GroundBeyondEdge);
}
