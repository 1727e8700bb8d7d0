//! What a mode is told of the match.

use super::*;
use crate::game::modes::Prize;

/// It destroys one victim in its step, and the next whenever it is told of a kill.
struct Chain {
    hunter: Seat,
    victims: Vec<Seat>,
}

impl ModeRules for Chain {
    fn step(&mut self, game: &mut Game) {
        if let Some(victim) = self.victims.pop() {
            game.wreck(self.hunter, game.target(victim));
        }
    }

    fn reward(&mut self, game: &mut Game, by: Seat, _: Prize) {
        game.give_points(by, 1, 1);
        self.step(game);
    }
}

#[test]
fn a_mode_is_told_of_what_it_causes_inside_its_own_callbacks() {
    let (mut game, [hunter, victims @ ..]) = match_of::<4>(rules());
    game.mode = Some(Box::new(Chain { hunter, victims: victims.into() }));
    game.step();
    assert_eq!(game.at(hunter).info.score.points, 3);
}
