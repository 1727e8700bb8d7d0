//! A score that follows its pilot through a round is logged for the statistics only once.

use super::*;

#[test]
fn each_death_of_a_pilot_who_comes_and_goes_is_logged_once() {
    let mut room = room(Rules { fill: Some(0), ..rules(Mode::Ffa, 1, 0.0) }, 90);
    for visit in 1..=3 {
        room.admit(moth(LinkId(visit), false), Inbox::default()).unwrap();
        (0..ticks(6.0)).for_each(|_| room.step());
        room.disconnect(LinkId(visit), CloseReason::Left);
    }
    room.admit(moth(LinkId(4), false), Inbox::default()).unwrap();
    assert_eq!(room.game().pilots().next().unwrap().info.score.deaths, 3);
    room.close();
    assert_eq!(Vec::from_iter(room.take_round_stats().iter().map(|stats| stats.deaths)), [1, 1, 1]);
}

#[test]
fn a_new_round_forgets_the_scores_of_those_who_have_left() {
    let mut room = room(Rules { fill: Some(0), ..rules(Mode::Ffa, 1, 0.0) }, 90);
    room.admit(moth(LinkId(1), false), Inbox::default()).unwrap();
    (0..ticks(3.0)).for_each(|_| room.step());
    room.disconnect(LinkId(1), CloseReason::Left);
    assert_eq!(room.take_round_stats()[0].deaths, 1);

    room.next_round(None);
    room.admit(moth(LinkId(2), false), Inbox::default()).unwrap();
    let pilot = room.game().pilots().next().unwrap();
    assert!(pilot.is_flying() && pilot.info.score.deaths == 0);
}
