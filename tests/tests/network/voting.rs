//! The vote on the result screen.

use tallyho_protocol::Request;
use tallyho_sim::events::{Ballot, Choice};
use tallyho_tests::{Conditions, Flyer, Scene, pass, within};

fn flown(flyer: &Flyer) -> Choice {
    let round = &flyer.view().level.round;
    let world = round.landscape.world.name.clone();
    Choice {
        mode: round.terms.mode.clone(),
        title: round.terms.title.clone(),
        world,
        time_of_day: round.time_of_day,
    }
}

fn votes(flyer: &Flyer) -> Vec<u16> {
    flyer.view().roster.ballot.as_ref().map(|ballot| ballot.votes.clone()).unwrap_or_default()
}

async fn at_a_result(people: usize) -> (Scene, Vec<Flyer>, Ballot) {
    let scene = Scene::new("--fill 6 --round-seconds 8 --time-of-day dawn");
    let flyers = scene.squadron(people, Conditions::POOR).await;
    within(9.0, "all have a ballot", || flyers.iter().all(|one| !votes(one).is_empty())).await;
    let ballot = flyers[0].view().roster.ballot.clone().unwrap();
    (scene, flyers, ballot)
}

async fn second_round(flyers: &[Flyer], seconds: f64) {
    let flies = |one: &Flyer| one.view().level.round.number == 2 && one.view().own().is_some();
    within(seconds, "all fly the next round", || flyers.iter().all(flies)).await;
    assert!(flyers.iter().all(|one| one.view().roster.ballot.is_none() && one.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn with_no_votes_the_result_can_be_read_and_the_same_is_flown_on_new_land() {
    let (_scene, flyers, ballot) = at_a_result(1).await;
    let (first, seed) = (flown(&flyers[0]), flyers[0].view().level.round.landscape.seed);
    let [same, elsewhere, other] = &ballot.choices[..] else { panic!("{ballot:?}") };
    assert!(*same == first && elsewhere.world != first.world && other.mode != first.mode);
    // Nothing of that number was offered.
    flyers[0].handle.ask(Request::Vote(3));
    pass(13.0).await;
    assert_eq!(votes(&flyers[0]), [0; 3]);
    second_round(&flyers, 3.0).await;
    assert_eq!(flown(&flyers[0]), first);
    assert_ne!(flyers[0].view().level.round.landscape.seed, seed);
}

#[tokio::test(start_paused = true)]
async fn the_choice_with_most_votes_is_the_next_round() {
    let (scene, mut flyers, ballot) = at_a_result(3).await;
    for (voter, choice) in [(0, 1), (1, 2), (1, 2), (2, 1), (2, 2)] {
        flyers[voter].handle.ask(Request::Vote(choice));
    }
    flyers.push(scene.join("Latecomer", Conditions::GOOD).await);
    within(2.0, "all see the count", || flyers.iter().all(|one| votes(one) == [0, 1, 2])).await;
    second_round(&flyers, 16.0).await;
    assert!(flyers.iter().all(|one| flown(one) == ballot.choices[2]));
}

#[tokio::test(start_paused = true)]
async fn once_everyone_has_voted_nobody_waits_out_the_result() {
    let (_scene, flyers, ballot) = at_a_result(2).await;
    flyers[0].handle.ask(Request::Vote(2));
    pass(5.0).await;
    assert_eq!(votes(&flyers[1]), [0, 0, 1]);
    flyers[1].handle.ask(Request::Vote(1));
    second_round(&flyers, 5.0).await;
    assert_eq!(flown(&flyers[0]), ballot.choices[1], "a tie goes to the earlier choice");
}

#[tokio::test(start_paused = true)]
async fn a_vote_leaves_with_its_pilot() {
    let (_scene, flyers, _) = at_a_result(2).await;
    flyers[1].handle.ask(Request::Vote(1));
    within(2.0, "it is counted", || votes(&flyers[0]) == [0, 1, 0]).await;
    flyers[1].handle.leave();
    within(12.0, "it is gone", || votes(&flyers[0]) == [0; 3]).await;
}
