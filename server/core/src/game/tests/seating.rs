//! People and bots coming and going, and the teams and names that they are given.

use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::random::Random;

use super::*;

/// How many people and how many bots are present.
pub(super) fn census(game: &Game) -> [usize; 2] {
    [false, true].map(|bot| game.pilots().filter(|pilot| pilot.info.bot == bot).count())
}

pub(super) fn team_sizes(game: &Game, counts: impl Fn(&Pilot) -> bool) -> [usize; 2] {
    let size =
        |team| game.pilots().filter(|pilot| pilot.info.team == Some(team) && counts(pilot)).count();
    Team::BOTH.map(size)
}

#[test]
fn bots_fill_an_empty_match_and_fly() {
    let game = Game::new(Rules { fill: Some(6), ..rules() }, 0);
    assert_eq!(census(&game), [0, 6]);
    assert!(game.pilots().all(Pilot::is_flying));
}

#[test]
fn a_bot_gives_its_seat_to_a_joining_pilot_and_takes_it_back() {
    let (mut game, []) = match_of(Rules { fill: Some(6), ..rules() });
    let seat = game.arrive("Amy").unwrap();
    assert_eq!(census(&game), [1, 5]);
    let events = game.run(0.0);
    assert!(
        matches!(&events[..], [Event::Joined(amy), Event::Left(bot)] if amy.seat == seat && *bot != seat)
    );
    game.leave(seat);
    assert_eq!(census(&game), [0, 6]);
}

#[test]
fn the_bot_that_leaves_is_a_wreck_if_there_is_one() {
    let (mut game, []) = match_of(Rules { fill: Some(6), ..rules() });
    game.crash(Seat(2));
    game.arrive("Amy");
    assert!(game.run(0.0).contains(&Event::Left(Seat(2))));
}

#[test]
fn more_people_than_the_fill_all_fly_and_no_bot_returns_early() {
    let (mut game, [first, ..]) = match_of::<5>(Rules { fill: Some(3), ..rules() });
    assert_eq!(census(&game), [5, 0]);
    game.leave(first);
    assert_eq!(census(&game), [4, 0]);
}

#[test]
fn people_can_take_every_seat_from_the_bots_and_no_more() {
    let (mut game, _) = match_of::<MAX_SEATS>(Rules { fill: Some(MAX_SEATS), ..rules() });
    assert_eq!(census(&game), [MAX_SEATS, 0]);
    assert_eq!(game.arrive("One too many"), None);
}

#[test]
fn people_are_spread_over_both_teams_before_bots_are_counted() {
    let (game, _) = match_of::<4>(Rules { fill: Some(8), ..teams() });
    assert_eq!(team_sizes(&game, |pilot| !pilot.info.bot), [2, 2]);
    assert_eq!(team_sizes(&game, |_| true), [4, 4]);
}

#[test]
fn bots_keep_the_teams_even_whoever_comes_and_goes() {
    for fill in [7, 8] {
        let (mut game, []) = match_of(Rules { fill: Some(fill), ..teams() });
        let (mut people, mut random) = (Vec::new(), Random::new(1));
        for _ in 0..500 {
            if people.is_empty() || (people.len() < 12 && random.chance(0.5)) {
                people.extend(game.arrive("Amy"));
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
    let (mut game, [_, orange]) = match_of(teams());
    game.go_away(orange);
    let seat = game.arrive("Amy").unwrap();
    assert_eq!(game.at(seat).info.team, Some(Team::Orange));
}

#[test]
fn a_name_that_is_taken_gets_a_number_that_still_fits() {
    let (mut game, []) = match_of(rules());
    let long = "Wing Commander Bigglesworth";
    let names = ["Amy", "amy ", "Amy", "Amy 2", long, long, ""].map(|name| {
        let seat = game.arrive(name).unwrap();
        game.at(seat).info.name.clone()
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
