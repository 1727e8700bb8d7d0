//! Heavy loss, duplicates and short outages cost nobody their connection.

use std::collections::BTreeSet;

use tallyho_client_core::prediction::NetStats;
use tallyho_tests::{Conditions, Scene, TestClient, measure, run_for, within};

const LOSSY: Conditions = Conditions::new(150.0, 20.0, 20.0);

#[tokio::test(start_paused = true)]
async fn at_twenty_percent_loss_nobody_is_dropped_across_changes_of_round() {
    let scene = Scene::new("--fill 16 --round-seconds 25");
    let clients = scene.join_many(16, LOSSY).await;
    for round in [2, 3] {
        within(41.0, "a round begins", || scene.server.status().round == round).await;
        within(5.0, "all fly in the new round", || {
            let flies = |client: &TestClient| {
                client.view().level.round.number == round && client.view().own().is_some()
            };
            clients.iter().all(flies)
        })
        .await;
    }
    assert_eq!(scene.people().len(), 16);
    assert!(clients.iter().all(|client| client.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn pilots_whose_joining_straddles_a_change_of_round_all_land_in_the_new_one() {
    let scene = Scene::new("--fill 0 --round-seconds 10 --visibility all");
    // The round changes at 25 s, and joining takes about half a second.
    let mut clients = vec![scene.join("Moth", Conditions::BAD).await];
    within(30.0, "the round is about to change", || scene.server.status().tick.0 >= 1428).await;
    for _ in 1..20 {
        clients.push(TestClient::with_new_key("Moth", scene.network.new_link(Conditions::BAD)));
        run_for(0.06).await;
    }
    for client in &clients {
        client.await_airborne().await;
    }
    // They fight at once, so there may be no moment at which all twenty are in the air.
    let mut seen_pairs = BTreeSet::new();
    within(8.0, "each has seen all in the second round", || {
        for view in clients.iter().map(TestClient::view).filter(|view| view.level.round.number == 2)
        {
            seen_pairs.extend(view.aircraft.iter().map(|aircraft| (view.seat, aircraft.id.seat)));
        }
        seen_pairs.len() == 20 * 20
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn two_seconds_after_a_three_second_outage_play_is_back_to_normal() {
    let scene = Scene::new("--fill 16");
    let clients = scene.join_many(8, Conditions::POOR).await;
    let mut after = NetStats::default();
    for client in &clients {
        let alone = std::slice::from_ref(client);
        client.link.cut();
        run_for(3.0).await;
        client.link.restore();
        run_for(2.0).await;
        assert!(client.is_connected() && client.handle.drops() == 0);
        let stats = measure(alone, 2.0).await;
        assert!(
            stats.snapshots_per_second() >= 24.0 && client.handle.link_stats().lead_seconds < 0.35,
            "{stats:?}"
        );
        after.merge(&stats);
    }
    let own = after.own_error_m.percentile(99.0);
    let near = after.near_error_m.percentile(99.0);
    println!(
        "after an outage: own {own:.3} m, near {near:.2} m, {:.2}% late",
        after.late_inputs_percent()
    );
    assert!(own <= 0.25 && near <= 2.0 && after.late_inputs_percent() <= 1.0);
}

#[tokio::test(start_paused = true)]
async fn a_link_that_delivers_every_other_packet_twice_changes_nothing() {
    let scene = Scene::new("--fill 4");
    let clients =
        scene.join_many(2, Conditions { duplicate_percent: 50.0, ..Conditions::GOOD }).await;
    let stats = measure(&clients, 20.0).await;
    assert!((stats.snapshots_per_second() - 30.0).abs() < 0.2, "{stats:?}");
    assert!(stats.late_inputs_percent() <= 0.1 && stats.own_error_m.percentile(99.0) <= 0.01);
}
