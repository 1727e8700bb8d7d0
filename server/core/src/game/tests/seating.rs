//! People and bots coming and going, and the teams and names that they are given.

use tallyho_sim::ids::MAX_SEATS;

use super::*;

#[test]
fn bots_fill_an_empty_match_and_fly() {
    let game = Game::new(Rules { fill: Some(6), ..rules() }, 0);
    assert_eq!(people_and_bots(&game), [0, 6]);
    assert!(game.pilots().all(Pilot::is_flying));
}

#[test]
fn a_bot_gives_its_seat_to_a_joining_pilot_and_takes_it_back() {
    let (mut game, []) = match_with_people(Rules { fill: Some(6), ..rules() });
    let seat = game.join_as("Amy").unwrap();
    assert_eq!(people_and_bots(&game), [1, 5]);
    let events = game.run(0.0);
    assert!(
        matches!(&events[..], [Event::Joined(amy), Event::Left(bot)] if amy.seat == seat && *bot != seat)
    );
    game.leave(seat);
    assert_eq!(people_and_bots(&game), [0, 6]);
}

#[test]
fn a_dead_bot_is_the_first_to_give_up_its_seat() {
    let (mut game, []) = match_with_people(Rules { fill: Some(6), ..rules() });
    game.crash(Seat(2));
    game.join_as("Amy");
    assert!(game.run(0.0).contains(&Event::Left(Seat(2))));
}

#[test]
fn more_people_than_the_fill_all_fly_and_no_bot_returns_early() {
    let (mut game, [first, ..]) = match_with_people::<5>(Rules { fill: Some(3), ..rules() });
    assert_eq!(people_and_bots(&game), [5, 0]);
    game.leave(first);
    assert_eq!(people_and_bots(&game), [4, 0]);
}

#[test]
fn people_can_take_every_seat_from_the_bots_and_no_more() {
    let (mut game, _) = match_with_people::<MAX_SEATS>(Rules { fill: Some(MAX_SEATS), ..rules() });
    assert_eq!(people_and_bots(&game), [MAX_SEATS, 0]);
    assert_eq!(game.join_as("One too many"), None);
}

#[test]
fn people_are_spread_over_both_teams_before_bots_are_counted() {
    let (game, _) = match_with_people::<4>(Rules { fill: Some(8), ..teams() });
    assert_eq!(team_sizes(&game, |pilot| !pilot.info.bot), [2, 2]);
    assert_eq!(team_sizes(&game, |_| true), [4, 4]);
}

#[test]
fn bots_keep_the_teams_even_whoever_comes_and_goes() {
    for fill in [7, 8] {
        let (mut game, []) = match_with_people(Rules { fill: Some(fill), ..teams() });
        let mut people = Vec::new();
        let mut random = Random::new(1);
        for _ in 0..500 {
            if people.is_empty() || (people.len() < 12 && random.chance(0.5)) {
                people.extend(game.join_as("Amy"));
            } else {
                game.leave(people.swap_remove(random.index(people.len())));
            }
            let sizes = team_sizes(&game, |_| true);
            let bots = team_sizes(&game, |pilot| pilot.info.bot);
            assert_eq!(sizes[0] + sizes[1], fill.max(people.len()));
            let larger = usize::from(sizes[1] > sizes[0]);
            assert!(sizes[0].abs_diff(sizes[1]) <= 1 || bots[larger] == 0, "{sizes:?}, {bots:?}");
        }
    }
}

#[test]
fn a_pilot_who_is_away_does_not_count_towards_the_balance() {
    let (mut game, [_, orange]) = match_with_people(teams());
    game.disconnect_until_away(orange);
    let seat = game.join_as("Amy").unwrap();
    assert_eq!(game.pilot_mut(seat).info.team, Some(Team::Orange));
}

#[test]
fn a_name_that_is_taken_gets_a_number_that_still_fits() {
    let (mut game, []) = match_with_people(rules());
    let long = "Wing Commander Bigglesworth";
    let names = ["Amy", "amy ", "Amy", "Amy 2", long, long, ""].map(|name| {
        let seat = game.join_as(name).unwrap();
        game.pilot_mut(seat).info.name.clone()
    });
    let cut = ["Wing Commander Biggleswo", "Wing Commander Biggles 2"];
    assert_eq!(names, ["Amy", "amy 2", "Amy 3", "Amy 2 2", cut[0], cut[1], "Pilot"]);
}

#[test]
fn a_hundred_bots_have_a_hundred_names() {
    let game = Game::new(Rules { fill: Some(100), ..rules() }, 0);
    let names: std::collections::BTreeSet<_> =
        game.pilots().map(|pilot| &pilot.info.name).collect();
    assert_eq!(names.len(), 100);
}
