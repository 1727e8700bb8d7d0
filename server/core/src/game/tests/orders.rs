//! A person's orders to the bots on their team.

use tallyho_sim::bots::Duty;

use super::*;
use crate::game::orders::duty_of;

/// `N` people, of whom the even ones are blue, and this many blue bots in a row east of the first.
fn with_wingmen<const N: usize>(count: u32) -> (Game, [Seat; N], Vec<Seat>) {
    let (mut game, people) = match_with_people(Rules { visibility: Visibility::All, ..teams() });
    game.state.objects.retain(|_| false);
    for (number, seat) in (0..).zip(people) {
        game.place(seat, MID_AIR - DVec3::X * 150.0 * f64::from(number), NORTH);
    }
    let blue = Preferences { team: Some(Team::Blue), ..Preferences::default() };
    let mut wingmen = Vec::new();
    for number in 1..=count {
        let bot = game.add_bot(Skill::Veteran, blue).unwrap();
        game.place(bot, MID_AIR + DVec3::X * 150.0 * f64::from(number), NORTH);
        wingmen.push(bot);
    }
    (game, people, wingmen)
}

impl Game {
    fn duties(&self, seats: &[Seat]) -> Vec<Duty> {
        seats.iter().map(|&seat| duty_of(self.pilot(seat).unwrap(), &self.state)).collect()
    }

    fn gap_m(&self, seats: [Seat; 2]) -> f64 {
        let [one, other] = seats.map(|seat| self.pilot(seat).unwrap().aircraft.flight.position);
        one.distance(other)
    }
}

#[test]
fn an_order_goes_to_the_three_nearest_bots_that_obey_nobody_else_and_the_nearest_answers() {
    let (mut game, [first, foe, second], wingmen) = with_wingmen(4);
    let [first_id, second_id] = [first, second].map(|seat| game.pilot(seat).unwrap().aircraft.id);
    let answer = game.give_order(first, Order::FormUp).unwrap();
    assert_eq!(answer.speaker, game.pilot(wingmen[0]).unwrap().info.name);
    let formed = Duty::FormUp(first_id);
    assert_eq!(game.duties(&wingmen), [formed, formed, formed, Duty::Free]);

    game.give_order(second, Order::Cover).unwrap();
    assert_eq!(game.duties(&wingmen), [formed, formed, formed, Duty::Cover(second_id)]);
    assert_eq!(game.give_order(foe, Order::Cover), Err("No wingman is free to take orders."));

    game.give_order(first, Order::AtWill).unwrap();
    game.leave(second);
    assert_eq!(game.duties(&wingmen), [Duty::Free; 4]);
}

#[test]
fn an_order_that_cannot_be_carried_out_is_refused_and_leaves_the_last_one_standing() {
    let (mut game, [leader, _, friend], wingmen) = with_wingmen(1);
    game.give_order(leader, Order::Cover).unwrap();
    let covering = game.duties(&wingmen);
    for target in [None, Some(game.as_target(friend))] {
        game.set_target(leader, target);
        assert_eq!(game.give_order(leader, Order::Attack), Err("You have no target to attack."));
        assert_eq!(game.duties(&wingmen), covering);
    }
    game.wreck(leader);
    assert_eq!(game.give_order(leader, Order::FormUp), Err("You must be flying to give orders."));
    assert_eq!(game.duties(&wingmen), [Duty::Free]);
}

#[test]
fn a_wingman_shoots_down_whichever_of_two_enemies_it_is_told_to_and_is_then_free() {
    for choice in [0, 1] {
        let (mut game, [leader, west, _, east], wingmen) = with_wingmen(1);
        game.place(west, MID_AIR + NORTH * 600.0 - DVec3::X * 500.0, NORTH);
        game.place(east, MID_AIR + NORTH * 600.0 + DVec3::X * 500.0, NORTH);
        let victim = [west, east][choice];
        game.set_target(leader, Some(game.as_target(victim)));
        game.give_order(leader, Order::Attack).unwrap();
        let kill = kills(&game.run_until(|game| game.pilots().any(|pilot| !pilot.is_flying())))[0];
        assert_eq!((kill.killer, kill.victim.seat), (Some(wingmen[0]), victim));
        assert_eq!(game.duties(&wingmen), [Duty::Free]);
    }
}

#[test]
fn a_wingman_leaves_a_distant_enemy_alone_to_form_up_or_cover_but_not_at_will() {
    for (order, stays) in [(Order::FormUp, true), (Order::Cover, true), (Order::AtWill, false)] {
        let (mut game, [leader, foe], wingmen) = with_wingmen(1);
        let start = MID_AIR - NORTH * 1500.0;
        game.place(leader, start, NORTH);
        game.place(wingmen[0], start + DVec3::X * 500.0, NORTH);
        game.give_order(leader, order).unwrap();
        for _ in 0..20 {
            game.place(foe, start + DVec3::X * 1300.0, NORTH);
            game.run(1.0);
        }
        let gap_m = game.gap_m([leader, wingmen[0]]);
        assert_eq!(gap_m < 400.0, stays, "{order}: {gap_m:.0} m");
    }
}

#[test]
fn a_wingman_fires_on_its_leaders_pursuer_when_it_covers_and_not_when_it_forms_up() {
    for (order, fires) in [(Order::Cover, true), (Order::FormUp, false)] {
        let (mut game, [leader, foe], wingmen) = with_wingmen(1);
        for (seat, behind_m) in [(leader, 900.0), (foe, 1200.0), (wingmen[0], 1600.0)] {
            game.place(seat, MID_AIR - NORTH * behind_m, NORTH);
        }
        game.give_order(leader, order).unwrap();
        assert_eq!(hits(&game.run(12.0)) > 0, fires, "{order}");
    }
}
