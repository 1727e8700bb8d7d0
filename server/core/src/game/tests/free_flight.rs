//! `free`: no enemies, no boundary and no end.

use super::*;

fn free() -> Rules {
    Rules { mode: Mode::Free, fill: None, round_seconds: None, score_limit: None, ..rules() }
}

#[test]
fn a_pilot_is_alone_in_a_round_without_limits_and_can_fly_on_for_ever() {
    let (mut game, [seat]) = match_with_people(free());
    assert_eq!(
        (game.pilots().count(), game.round().ends, game.round().score_limit),
        (1, None, None)
    );
    game.place(seat, DVec3::Y * 9000.0, NORTH);
    assert_eq!(game.run(120.0), []);
    let position = game.pilot_mut(seat).aircraft.flight.position;
    assert!(position.z < -12_000.0 && position.y > 8000.0, "{position}");
}

#[test]
fn nobody_can_hurt_anybody_and_a_crash_costs_only_a_respawn() {
    let (mut game, [one, other]) = match_with_people(Rules { fill: Some(4), ..free() });
    assert!(game.pilots().all(|pilot| pilot.info.team == Some(Team::Blue)));
    game.line_up(one, other);
    assert_eq!(hits(&game.shoot(one)), 0);
    game.crash(one);
    game.run(3.0);
    assert!(game.pilot_mut(one).is_flying() && !game.is_truce());
}
