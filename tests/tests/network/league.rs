//! A league's series, from the ready check to the last result.

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::JoinPlan;
use tallyho_protocol::Request;
use tallyho_server_core::session::{Rating, Sanction};
use tallyho_sim::events::{Series, Standing, Wait};
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, run_for, settings, within};
use tallyho_transport::quic::Key;

const DUEL: &str = "--mode teams --best-of 3 --fill 0 --score-limit 1 --arena-km 2 --ruggedness 0 --visibility all";

fn standing(client: &TestClient) -> Standing {
    client.view().roster.standing
}

fn team(scene: &Scene, name: &str) -> Option<Team> {
    scene.people().into_iter().find(|pilot| pilot.name == name)?.team
}

/// Both hold their fire, say that they are ready, and wait for the round that counts.
async fn begin_round(pilots: [&TestClient; 2]) {
    pilots.iter().for_each(|pilot| pilot.handle.set_input_source(InputSource::UnarmedAutopilot));
    let is_warming_up =
        || pilots.iter().all(|pilot| matches!(standing(pilot).wait, Some(Wait::ReadyCheck { .. })));
    within(30.0, "the ready check", is_warming_up).await;
    pilots[0].say("/ready");
    run_for(8.0).await;
    let waits = pilots.map(|pilot| standing(pilot).wait);
    assert_eq!(
        waits,
        [true, false].map(|is_ready| Some(Wait::ReadyCheck { ready: 1, pilots: 2, is_ready }))
    );

    let warm_up = pilots[0].view().level.round.clone();
    pilots[1].say("/ready");
    for seconds in [5, 3, 1] {
        within(3.0, "the countdown", || standing(pilots[0]).wait == Some(Wait::Countdown(seconds)))
            .await;
    }
    within(3.0, "the start", || pilots.iter().all(|pilot| standing(pilot).wait.is_none())).await;
    let live = pilots[0].view().level.round.clone();
    assert!(live.number == warm_up.number + 1 && live.landscape == warm_up.landscape);
}

async fn win_round(winner: &TestClient, loser: &TestClient, wins: [u8; 2]) {
    winner.handle.set_input_source(InputSource::Autopilot);
    loser.handle.set_input_source(InputSource::FlyLevel);
    let expected = Some(Series { best_of: 3, wins, has_locked_teams: true });
    within(400.0, "the round's result", || standing(loser).series == expected).await;
}

#[tokio::test(start_paused = true)]
async fn a_best_of_three_goes_through_a_pause_and_a_reconnection_to_its_winner() {
    let scene = Scene::new(DUEL);
    let ann = scene.join("Ann", Conditions::GOOD).await;
    let bob = scene.join("Bob", Conditions::GOOD).await;
    assert_eq!([team(&scene, "Ann"), team(&scene, "Bob")], Team::BOTH.map(Some));
    begin_round([&ann, &bob]).await;

    // The teams are locked.
    bob.handle.send_request(Request::Team(Team::Blue));
    let late = TestClient::with_new_key("Late", scene.network.new_link(Conditions::GOOD));
    run_for(2.0).await;
    for shut_out in [&bob, &late] {
        assert!(shut_out.take_chat().iter().any(|line| line.contains("teams are locked")));
    }
    assert_eq!(scene.server.status().spectators, ["Late"]);
    win_round(&ann, &bob, [1, 0]).await;

    // Bob's program dies in the second round, and a moderator pauses until he is back.
    begin_round([&ann, &bob]).await;
    run_for(4.0).await;
    let plan = bob.kill();
    scene.server.queue_action(|room| room.pause_everyone().unwrap());
    within(2.0, "the pause", || standing(&ann).wait == Some(Wait::Paused) && ann.view().paused)
        .await;
    let paused = scene.server.status();
    run_for(120.0).await;
    let bob = TestClient::new(plan, scene.network.new_link(Conditions::GOOD));
    bob.await_airborne().await;
    within(2.0, "Bob to know of the pause", || standing(&bob).wait == Some(Wait::Paused)).await;
    assert_eq!(scene.server.status().tick, paused.tick);
    scene.server.queue_action(|room| room.resume().unwrap());
    within(2.0, "a countdown", || standing(&bob).wait == Some(Wait::Countdown(2))).await;
    assert_eq!(scene.server.status().tick, paused.tick);
    within(4.0, "the match to go on", || !bob.view().paused && !ann.view().paused).await;
    assert_eq!(
        (scene.server.status().round, team(&scene, "Bob")),
        (paused.round, Some(Team::Orange))
    );
    assert!(scene.people().iter().all(|pilot| pilot.deaths == 0));
    win_round(&bob, &ann, [1, 1]).await;

    begin_round([&ann, &bob]).await;
    win_round(&ann, &bob, [2, 1]).await;
    run_for(1.0).await;
    assert!(late.take_chat().contains(&"* Blue wins the series, 2 to 1.".to_owned()));
    let fresh = Some(Series { best_of: 3, wins: [0, 0], has_locked_teams: false });
    within(30.0, "a new series", || standing(&ann).series == fresh).await;
    late.handle.send_request(Request::Spectate(false));
    within(5.0, "a seat for the latecomer", || scene.people().len() == 3).await;
    assert_eq!(ann.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_moderator_starts_without_the_unready_and_brings_in_a_substitute() {
    let scene = Scene::new(DUEL);
    let ann = scene.join("Ann", Conditions::GOOD).await;
    ann.handle.set_input_source(InputSource::UnarmedAutopilot);
    scene.server.queue_action(|room| room.force_start().unwrap());
    let is_locked = || scene.server.status().series.is_some_and(|series| series.has_locked_teams);
    within(7.0, "the start", is_locked).await;

    let substitute = scene.spectate("Sub", Conditions::GOOD).await;
    let person = Sanction { identity: Some(substitute.identity()), ..Sanction::default() };
    scene.server.queue_action(move |room| room.put_on_team(&person, Team::Orange).unwrap());
    within(3.0, "the substitute's seat", || team(&scene, "Sub") == Some(Team::Orange)).await;

    // A series that everyone has left is over.
    [ann, substitute].iter().for_each(|pilot| pilot.handle.leave());
    run_for(2.0).await;
    let _newcomer = scene.join("New", Conditions::GOOD).await;
    run_for(1.0).await;
    assert!(!is_locked());
}

#[tokio::test(start_paused = true)]
async fn a_series_outlasts_a_rotation_that_has_a_mode_without_teams() {
    let scene = Scene::new(DUEL);
    let ann = scene.join("Ann", Conditions::GOOD).await;
    let bob = scene.join("Bob", Conditions::GOOD).await;
    scene.server.queue_action(|room| room.set_rotation("ffa".parse().unwrap()));
    begin_round([&ann, &bob]).await;
    win_round(&ann, &bob, [1, 0]).await;
    begin_round([&ann, &bob]).await;
    assert_eq!(standing(&ann).series.unwrap().wins, [1, 0]);
}

#[tokio::test(start_paused = true)]
async fn a_series_outlasts_a_break_away_from_the_controls_but_not_a_team_that_has_quit() {
    let scene = Scene::new(DUEL);
    let ann = scene.join("Ann", Conditions::GOOD).await;
    let bob = scene.join("Bob", Conditions::GOOD).await;
    begin_round([&ann, &bob]).await;
    win_round(&ann, &bob, [1, 0]).await;
    ann.handle.set_input_source(InputSource::FlyLevel);
    run_for(240.0).await;
    assert!(scene.people().len() == 2 && standing(&ann).series.unwrap().wins == [1, 0]);

    scene.server.queue_action(|room| room.force_start().unwrap());
    run_for(10.0).await;
    assert!(scene.people().len() == 2 && standing(&ann).wait.is_none());

    bob.handle.leave();
    scene.server.queue_action(|room| room.next_round(None));
    run_for(610.0).await;
    assert!(ann.take_chat().iter().any(|line| line.contains("the series is abandoned")));
    let fresh = Series { best_of: 3, wins: [0, 0], has_locked_teams: false };
    assert_eq!(standing(&ann).series, Some(fresh));
}

#[tokio::test(start_paused = true)]
async fn a_warm_up_that_runs_out_uses_up_no_round_of_the_rotation() {
    let scene =
        Scene::new(&format!("{DUEL} --round-seconds 5 --rotation teams/alpine,teams/canyon"));
    let _ann = scene.join("Ann", Conditions::GOOD).await;
    within(60.0, "another warm-up", || scene.server.status().round == 2).await;
    assert_eq!(scene.server.status().world, "alpine");
}

#[tokio::test(start_paused = true)]
async fn the_teams_are_evened_by_rating_before_they_are_locked() {
    let mut settings = settings(DUEL);
    let plans =
        [("Ace", 35.0), ("Ann", 25.0), ("Star", 35.0), ("Bob", 25.0)].map(|(name, mean)| {
            let key = Key::generate();
            settings.ratings.insert(key.fingerprint().0, Rating { mean, uncertainty: 2.0 });
            JoinPlan { key: Some(key.into()), ..JoinPlan::new(vec![SERVER], name) }
        });
    let scene = Scene::with(settings);
    let mut pilots = Vec::new();
    for plan in plans {
        pilots.push(TestClient::new(plan, scene.network.new_link(Conditions::GOOD)));
        run_for(1.0).await;
    }
    assert_eq!(team(&scene, "Ace"), team(&scene, "Star"));
    scene.server.queue_action(|room| room.force_start().unwrap());
    run_for(7.0).await;
    assert!(scene.server.status().series.unwrap().has_locked_teams);
    assert_ne!(team(&scene, "Ace"), team(&scene, "Star"));
}
