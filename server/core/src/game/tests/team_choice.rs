//! Choosing a team, and how the rest are shared out.

use super::*;

fn for_blue() -> Preferences {
    Preferences { team: Some(Team::Blue), ..Preferences::default() }
}

fn people_per_team(game: &Game) -> [usize; 2] {
    team_sizes(game, |pilot| !pilot.info.bot)
}

fn respawn_everyone(game: &mut Game) {
    for seat in game.pilots().map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
        game.respawn_now(seat);
    }
}

#[test]
fn friends_who_pick_one_team_stay_on_it_and_always_have_as_many_opponents() {
    let (mut game, []) = match_with_people(Rules { fill: Some(8), ..teams() });
    for friends in 1..=10 {
        game.join("Amy", for_blue(), None).unwrap();
        respawn_everyone(&mut game);
        assert_eq!(people_per_team(&game), [friends, 0]);
        assert_eq!(team_sizes(&game, |_| true), [friends.max(4); 2]);
    }
}

#[test]
fn with_people_against_bots_no_bot_is_blue_and_no_person_can_be_orange() {
    for mode in [Mode::Teams, Mode::Bases] {
        let (mut game, [first, _, _]) =
            match_with_people(Rules { mode, fill: Some(8), people_vs_bots: true, ..rules() });
        game.change_preferences(first, |preferences| preferences.team = Some(Team::Orange));
        respawn_everyone(&mut game);
        assert_eq!([people_per_team(&game), team_sizes(&game, |_| true)], [[3, 0], [3, 5]]);
        let crowd = [(); 6].map(|()| game.join_as("Amy").unwrap());
        assert_eq!(team_sizes(&game, |_| true), [9, 9]);
        for seat in crowd {
            game.leave(seat);
        }
        assert_eq!(people_and_bots(&game), [3, 5]);
    }
}

#[test]
fn a_pilot_changes_sides_at_their_next_spawn_and_a_bot_makes_up_for_it() {
    let (mut game, [_, orange]) = match_with_people(Rules { fill: Some(6), ..teams() });
    game.run(2.0);
    game.change_preferences(orange, |preferences| *preferences = for_blue());
    assert_eq!(people_per_team(&game), [1, 1]);
    game.crash(orange);
    assert!(game.run(3.0).contains(&Event::ChangedTeam(orange, Some(Team::Blue))));
    respawn_everyone(&mut game);
    assert_eq!([people_per_team(&game), team_sizes(&game, |_| true)], [[2, 0], [3, 3]]);
}

#[test]
fn when_one_side_empties_people_who_did_not_choose_are_moved_as_they_spawn() {
    let (mut game, [_, orange, _, wingman]) = match_with_people(teams());
    game.leave(orange);
    game.leave(wingman);
    respawn_everyone(&mut game);
    assert_eq!(people_per_team(&game), [1, 1]);
}

#[test]
fn pilots_who_are_not_at_the_controls_do_not_count_towards_the_balance() {
    for (idle, expected) in [(false, [2, 2]), (true, [1, 3])] {
        let (mut game, [_, orange, _, wingman]) = match_with_people(teams());
        for seat in [orange, wingman].into_iter().filter(|_| idle) {
            game.pilot_mut(seat).last_active = game.tick().before(ticks(60.0));
        }
        respawn_everyone(&mut game);
        assert_eq!(people_per_team(&game), expected);
    }
}
