//! Votes to remove a pilot, and the word filter.

use tallyho_pilot::net::JoinPlan;
use tallyho_server_core::session::WordFilter;
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, run_for, settings};

async fn vote(voter: &TestClient, name: &str) -> String {
    voter.take_chat();
    voter.say(&format!("/votekick {name}"));
    run_for(1.0).await;
    voter.take_chat().concat()
}

#[tokio::test(start_paused = true)]
async fn two_friends_cannot_vote_anyone_out_with_any_number_of_keys_but_three_pilots_can() {
    let scene = Scene::new("--mode free --fill 0");
    let accused = scene.join("Red Baron", Conditions::GOOD).await;
    let mut friends = scene.join_many(2, Conditions::GOOD).await;
    for index in 0..4 {
        friends.push(TestClient::with_new_key("Puppet", friends[index % 2].link.clone()));
    }
    run_for(65.0).await;
    assert_eq!(scene.people().len(), 7);
    assert!(vote(&friends[0], "red baron").await.contains("Too few pilots"));

    let third = scene.join("Third", Conditions::GOOD).await;
    assert!(vote(&third, "Red Baron").await.contains("after a minute"));
    run_for(60.0).await;
    for friend in &friends {
        vote(friend, "Red Baron").await;
    }
    assert!(accused.is_connected());
    assert!(accused.take_chat().last().unwrap().starts_with("* 2 of 3 votes"));
    assert!(vote(&accused, "Third").await.contains("Another vote"));

    assert!(vote(&third, "#0").await.contains("Red Baron was voted out"));
    assert!(accused.expect_failure(2.0).await.to_string().contains("Time left: 10 min"));
    let with_a_new_key = TestClient::with_new_key("Blue Baron", accused.link.clone());
    assert!(with_a_new_key.expect_failure(5.0).await.to_string().contains("voted you out"));

    scene.server.queue_action(|room| room.overrule_vote(&room.voted_out()[0]));
    TestClient::with_new_key("Red Baron", accused.link.clone()).await_airborne().await;
}

#[tokio::test(start_paused = true)]
async fn listed_words_are_hidden_in_chat_and_a_name_with_one_is_not_used() {
    let mut settings = settings("--mode free --fill 0");
    settings.community.word_filter = WordFilter::new(["rat"]);
    let scene = Scene::with(settings);
    let plan = JoinPlan::new(vec![tallyho_tests::SERVER], "King Rat");
    let pilot = TestClient::new(plan, scene.network.new_link(Conditions::GOOD));
    pilot.await_airborne().await;
    pilot.say("you RAT, you pirate");
    pilot.say("/me shrugs");
    pilot.say("/ is a slash");
    run_for(1.0).await;
    let chat = pilot.take_chat();
    assert_eq!([&chat[0], &chat[2]], ["Pilot: you ***, you pirate", "Pilot: / is a slash"]);
    assert!(chat[1].starts_with("* Commands: /report"), "{chat:?}");
}

#[tokio::test(start_paused = true)]
async fn a_team_cannot_vote_out_an_opponent_unless_one_of_the_opponents_agrees() {
    let scene = Scene::new("--mode teams --fill 0 --score-limit 0");
    let mut pilots = Vec::new();
    for (index, name) in ["Best", "Mate", "Ann", "Bob", "Cy", "Di"].into_iter().enumerate() {
        let team = Some(if index < 2 { Team::Blue } else { Team::Orange });
        let plan = JoinPlan { team, ..JoinPlan::new(vec![SERVER], name) };
        pilots.push(TestClient::new(plan, scene.network.new_link(Conditions::GOOD)));
    }
    let [best, mate, opponents @ ..] = &pilots[..] else { unreachable!() };
    run_for(65.0).await;
    for opponent in opponents {
        vote(opponent, "Best").await;
    }
    let chat = best.take_chat();
    assert!(chat.last().unwrap().starts_with("* 4 of 5 votes"), "{chat:?}");
    assert!(vote(mate, "Best").await.contains("Best was voted out"));
}
