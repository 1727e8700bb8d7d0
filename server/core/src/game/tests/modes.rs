//! The interface of a mode: its callbacks, and the terms and objectives that clients are sent.

use tallyho_sim::terms::Objective;

use super::*;
use crate::game::modes::Victim;

/// A mode that destroys one victim in its step, and another in each `on_kill` that follows.
struct Chain {
    hunter: Seat,
    victims: Vec<Seat>,
}

impl ModeRules for Chain {
    fn step(&mut self, state: &mut MatchState) {
        let Some(victim) = self.victims.pop() else { return };
        let aircraft = &state.seats.get(victim).unwrap().aircraft;
        let hit = Hit {
            by: Some(self.hunter),
            cause: Cause::Guns,
            damage: 1e5,
            at: aircraft.flight.position,
            velocity: NORTH,
            fired: None,
        };
        damage::apply(state, self, Target::Aircraft(aircraft.id), hit);
    }

    fn on_kill(&mut self, state: &mut MatchState, killer: Seat, _: Victim) {
        scoring::give_points(state, killer, 1, 1);
        self.step(state);
    }
}

#[test]
fn a_mode_gets_callbacks_for_kills_that_it_causes_inside_its_own_callbacks() {
    let (mut game, [hunter, victims @ ..]) = match_with_people::<4>(rules());
    game.mode = Box::new(Chain { hunter, victims: victims.into() });
    game.step();
    assert_eq!(game.pilot_mut(hunter).info.score.points, 3);
}

fn objectives_in(events: &[Event]) -> Vec<Vec<Objective>> {
    let objectives_of = |event: &Event| match event {
        Event::Objectives(objectives) => Some(objectives.clone()),
        _ => None,
    };
    events.iter().filter_map(objectives_of).collect()
}

#[test]
fn every_mode_has_terms_that_a_client_accepts() {
    for &mode in Mode::ALL {
        let game = Game::new(Rules { mode, score_limit: None, ..rules() }, 0);
        let welcome = game.welcome(None, "Test");
        assert_eq!(welcome.round.terms.mode, mode.name());
        assert!(Event::Welcome(Box::new(welcome)).is_valid(), "{mode}");
    }
}

#[test]
fn a_score_limit_is_sent_as_an_objective_to_newcomers_and_in_each_new_round() {
    let (mut game, [_]) = match_with_people(Rules { score_limit: Some(3), ..rules() });
    assert_eq!(game.welcome(None, "Test").objectives, [Objective::new("FIRST TO 3")]);

    game.restart(Rules { mode: Mode::Bases, score_limit: None, ..rules() });
    assert_eq!(objectives_in(&game.run(1.0)), [[Objective::new("DESTROY 9")]]);

    game.restart(rules());
    assert!(game.welcome(None, "Test").objectives.is_empty());
}

#[test]
fn survival_sends_the_wave_and_the_foes_left_whenever_they_change() {
    let stated = |text: &str, foes| [Objective::new(text).counting(foes, "FOES LEFT")];
    let (mut game, [defender, _]) = match_with_people(Rules { mode: Mode::Survival, ..rules() });
    assert_eq!(game.welcome(None, "Test").objectives, stated("Get ready", 0));

    let events = game.run_until(|game| game.wave().is_some());
    assert_eq!(objectives_in(&events), [stated("Wave 1", 1)]);

    let raider = game.pilots().find(|pilot| pilot.raider).unwrap().info.seat;
    game.destroy(defender, game.as_target(raider));
    assert_eq!(objectives_in(&game.run(3.0)), [stated("Wave 1", 0)]);
}
