//! The vote on the result screen.

use tallyho_protocol::Request;
use tallyho_sim::events::{Ballot, Choice};
use tallyho_tests::{Conditions, Scene, TestClient, run_for, within};

fn current_choice(client: &TestClient) -> Choice {
    let round = &client.view().level.round;
    let world = round.landscape.world.name.clone();
    Choice {
        mode: round.terms.mode.clone(),
        title: round.terms.title.clone(),
        world,
        time_of_day: round.time_of_day,
        weather: round.weather.weather,
    }
}

fn votes(client: &TestClient) -> Vec<u16> {
    client.view().roster.ballot.as_ref().map(|ballot| ballot.votes.clone()).unwrap_or_default()
}

async fn at_the_ballot(people: usize) -> (Scene, Vec<TestClient>, Ballot) {
    let scene = Scene::new("--fill 6 --round-seconds 8 --time-of-day dawn");
    let clients = scene.join_many(people, Conditions::POOR).await;
    within(9.0, "all have a ballot", || clients.iter().all(|client| !votes(client).is_empty()))
        .await;
    let ballot = clients[0].view().roster.ballot.clone().unwrap();
    (scene, clients, ballot)
}

async fn await_second_round(clients: &[TestClient], seconds: f64) {
    let flies = |client: &TestClient| {
        client.view().level.round.number == 2 && client.view().own().is_some()
    };
    within(seconds, "all fly the next round", || clients.iter().all(flies)).await;
    assert!(
        clients
            .iter()
            .all(|client| client.view().roster.ballot.is_none() && client.handle.drops() == 0)
    );
}

#[tokio::test(start_paused = true)]
async fn with_no_votes_the_result_runs_its_full_time_and_the_round_repeats_with_a_new_seed() {
    let (_scene, clients, ballot) = at_the_ballot(1).await;
    let first = current_choice(&clients[0]);
    let seed = clients[0].view().level.round.landscape.seed;
    let [same, elsewhere, other] = &ballot.choices[..] else { panic!("{ballot:?}") };
    assert!(*same == first && elsewhere.world != first.world && other.mode != first.mode);
    // The ballot has no such choice.
    clients[0].handle.send_request(Request::Vote(3));
    run_for(13.0).await;
    assert_eq!(votes(&clients[0]), [0; 3]);
    await_second_round(&clients, 3.0).await;
    assert_eq!(current_choice(&clients[0]), first);
    assert_ne!(clients[0].view().level.round.landscape.seed, seed);
}

#[tokio::test(start_paused = true)]
async fn the_choice_with_most_votes_is_the_next_round() {
    let (scene, mut clients, ballot) = at_the_ballot(3).await;
    for (voter, choice) in [(0, 1), (1, 2), (1, 2), (2, 1), (2, 2)] {
        clients[voter].handle.send_request(Request::Vote(choice));
    }
    clients.push(scene.join("Latecomer", Conditions::GOOD).await);
    within(2.0, "all see the count", || clients.iter().all(|client| votes(client) == [0, 1, 2]))
        .await;
    await_second_round(&clients, 16.0).await;
    assert!(clients.iter().all(|client| current_choice(client) == ballot.choices[2]));
}

#[tokio::test(start_paused = true)]
async fn the_next_round_starts_early_once_everyone_has_voted() {
    let (_scene, clients, ballot) = at_the_ballot(2).await;
    clients[0].handle.send_request(Request::Vote(2));
    run_for(5.0).await;
    assert_eq!(votes(&clients[1]), [0, 0, 1]);
    clients[1].handle.send_request(Request::Vote(1));
    await_second_round(&clients, 5.0).await;
    assert_eq!(current_choice(&clients[0]), ballot.choices[1], "a tie goes to the earlier choice");
}

#[tokio::test(start_paused = true)]
async fn a_vote_is_withdrawn_when_its_pilot_leaves() {
    let (_scene, clients, _) = at_the_ballot(2).await;
    clients[1].handle.send_request(Request::Vote(1));
    within(2.0, "the vote is counted", || votes(&clients[0]) == [0, 1, 0]).await;
    clients[1].handle.leave();
    within(12.0, "the vote is withdrawn", || votes(&clients[0]) == [0; 3]).await;
}
