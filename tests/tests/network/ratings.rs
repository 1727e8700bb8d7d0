//! Ratings: what earns them, and how they even the teams.

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::JoinPlan;
use tallyho_server_core::session::Rating;
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, run_for, settings, within};
use tallyho_transport::quic::Key;

#[derive(Clone, Copy, PartialEq)]
enum Twist {
    None,
    PreySharesTheAddress,
    PreysTeammateLeaves,
}

/// Flies a round to its end, in which only the hunter fights, and returns the stored ratings by name.
async fn ratings_after_a_round(flags: &str, twist: Twist) -> Vec<(String, f64)> {
    let folder = tempfile::tempdir().unwrap();
    let flags = format!(
        "--seed 7 --arena-km 2 --ruggedness 0 --idle-seconds 0 --round-seconds 0 --no-record {flags}"
    );
    let Scene { network, server, .. } = Scene::storing(&flags, folder.path());
    let hunter = TestClient::with_new_key("Hunter", network.new_link(Conditions::GOOD));
    let link = if twist == Twist::PreySharesTheAddress {
        hunter.link.clone()
    } else {
        network.new_link(Conditions::GOOD)
    };
    let prey = TestClient::with_new_key("Prey", link);
    prey.handle.set_input_source(if flags.contains("people-vs-bots") {
        InputSource::Autopilot
    } else {
        InputSource::FlyLevel
    });
    hunter.await_airborne().await;
    if twist == Twist::PreysTeammateLeaves {
        let team = hunter.view().roster.team(hunter.view().seat).unwrap().other();
        let key = Some(std::sync::Arc::new(Key::generate()));
        let plan = JoinPlan { key, team: Some(team), ..JoinPlan::new(vec![SERVER], "Quitter") };
        TestClient::new(plan, network.new_link(Conditions::GOOD)).await_airborne().await;
    }
    within(900.0, "the result", || hunter.view().roster.outcome.is_some()).await;
    server.stop();
    run_for(2.0).await;

    let database = rusqlite::Connection::open(folder.path().join("statistics.sqlite")).unwrap();
    let is_stored = || {
        database.query_row("SELECT count(*) FROM rounds", [], |row| row.get::<_, u32>(0)) == Ok(1)
    };
    while !is_stored() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let mut query = database
        .prepare("SELECT ifnull(name, ''), mean FROM ratings LEFT JOIN pilots USING (identity) ORDER BY name")
        .unwrap();
    query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

#[tokio::test(start_paused = true)]
async fn beating_a_person_raises_a_rating_but_beating_bots_or_a_second_key_does_not() {
    let rated = ratings_after_a_round("--fill 0 --score-limit 1", Twist::None).await;
    assert!(rated.len() == 2 && rated[0].1 > 26.0 && rated[1].1 < 24.0, "{rated:?}");
    assert_eq!(
        ratings_after_a_round("--fill 0 --score-limit 1", Twist::PreySharesTheAddress).await,
        []
    );
    let against_bots = "--mode teams --people-vs-bots --fill 4 --bot-skill rookie --score-limit 3";
    assert_eq!(ratings_after_a_round(against_bots, Twist::None).await, []);
}

#[tokio::test(start_paused = true)]
async fn a_new_round_parts_the_two_best_unless_they_have_chosen_their_side() {
    for chosen in [None, Some(Team::Blue)] {
        let keys = [(); 4].map(|()| std::sync::Arc::new(Key::generate()));
        let mut settings = settings("--mode teams --fill 0");
        // Newcomers go to the teams in turn, so these two start together.
        settings.ratings = [&keys[0], &keys[2]]
            .map(|key| (key.fingerprint().0, Rating { mean: 35.0, uncertainty: 3.0 }))
            .into();
        let scene = Scene::with(settings);
        let mut pilots = Vec::new();
        for (index, key) in keys.into_iter().enumerate() {
            let team = chosen.filter(|_| index % 2 == 0);
            let plan = JoinPlan {
                key: Some(key),
                team,
                ..JoinPlan::new(vec![SERVER], &format!("P{index}"))
            };
            pilots.push(TestClient::new(plan, scene.network.new_link(Conditions::GOOD)));
            pilots[index].await_airborne().await;
        }
        let are_together = || scene.people()[0].team == scene.people()[2].team;
        run_for(1.0).await;
        assert!(are_together());
        scene.server.queue_action(|room| room.next_round(None));
        run_for(1.0).await;
        assert_eq!(are_together(), chosen.is_some());
        assert_eq!(scene.people().iter().filter(|pilot| pilot.team == Some(Team::Blue)).count(), 2);
    }
}

#[tokio::test(start_paused = true)]
async fn leaving_before_the_end_avoids_no_loss() {
    let flags = "--mode teams --fill 0 --score-limit 1";
    let rated = ratings_after_a_round(flags, Twist::PreysTeammateLeaves).await;
    let losers = rated.iter().filter(|(name, mean)| name != "Hunter" && *mean < 25.0);
    assert_eq!(losers.count(), 2, "{rated:?}");
}
