//! The awards with which a round ends.

use super::*;

/// A round that ends when a pilot has this many kills.
fn first_to(kills: u32) -> Rules {
    Rules { score_limit: Some(kills), ..rules() }
}

impl Game {
    /// Each as "title: pilot, figure".
    fn awards(&mut self) -> Vec<String> {
        self.run_until(|game| game.outcome().is_some());
        let awards = self.outcome().unwrap().awards.iter();
        awards.map(|award| format!("{}: {}, {}", award.title, award.pilot, award.figure)).collect()
    }

    fn kill_at_close_range(&mut self, killer: Seat, victim: Seat) {
        self.run_until(|game| game.pilots().all(Pilot::is_flying));
        self.line_up(killer, victim);
        self.destroy(killer, self.as_target(victim));
    }
}

#[test]
fn the_longest_streak_counts_kills_without_a_death_in_this_round_only() {
    let (mut game, [winner, streaker]) = match_with_people(first_to(4));
    for killer in [winner, winner, streaker, streaker, streaker, winner, winner] {
        game.kill_at_close_range(killer, if killer == winner { streaker } else { winner });
    }
    assert_eq!(game.awards(), ["Longest streak: Pilot 1, 3 kills"]);

    game.restart(first_to(1));
    game.kill_at_close_range(winner, streaker);
    assert_eq!(game.awards(), [""; 0]);
}

#[test]
fn the_best_shot_has_the_highest_share_of_hits_among_those_who_fired_enough() {
    let (mut game, [lucky, steady, wild, victim]) = match_with_people(first_to(1));
    for (shooter, hits, misses) in [(lucky, 5, 0), (steady, 30, 30), (wild, 40, 60)] {
        for shot in 0..hits + misses {
            game.line_up(shooter, victim);
            game.pilot_mut(victim).aircraft.health = 1.0;
            if shot >= hits {
                game.place(shooter, MID_AIR - NORTH * 100.0, -NORTH);
            }
            game.shoot(shooter);
        }
    }
    game.kill_at_close_range(lucky, victim);
    assert_eq!(game.awards(), ["Best shot: Pilot 1, 50% hits"]);
}

#[test]
fn targets_destroyed_and_a_kill_from_afar_earn_awards() {
    let (mut game, [wrecker, sniper]) = match_with_people(first_to(1));
    for _ in 0..3 {
        game.add_object(Object::new(Kind::Balloon, MID_AIR));
        game.destroy_object(wrecker, game.objects_of(Kind::Balloon)[0].id);
    }
    game.place(wrecker, MID_AIR, NORTH);
    game.place(sniper, MID_AIR - NORTH * 500.0, NORTH);
    game.destroy(sniper, game.as_target(wrecker));
    assert_eq!(game.awards(), ["Wrecker: Pilot 0, 3 targets", "Longest shot: Pilot 1, 500 m"]);
}
