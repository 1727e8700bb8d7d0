//! Heavy loss, duplicates and short outages cost nobody their connection.

use std::collections::BTreeSet;

use tallyho_tests::{Conditions, Flyer, Scene, measure, pass, within};

const DREADFUL: Conditions = Conditions::new(150.0, 20.0, 20.0);

#[tokio::test(start_paused = true)]
async fn at_twenty_percent_loss_nobody_is_dropped_across_changes_of_round() {
    let scene = Scene::new("--fill 16 --round-seconds 25");
    let flyers = scene.squadron(16, DREADFUL).await;
    for round in [2, 3] {
        within(41.0, "a round begins", || scene.server.status().round == round).await;
        within(5.0, "all fly in the new round", || {
            let flies = |flyer: &Flyer| {
                flyer.view().level.round.number == round && flyer.view().own().is_some()
            };
            flyers.iter().all(flies)
        })
        .await;
    }
    assert_eq!(scene.people().len(), 16);
    assert!(flyers.iter().all(|flyer| flyer.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn pilots_whose_joining_straddles_a_change_of_round_all_land_in_the_new_one() {
    let scene = Scene::new("--fill 0 --round-seconds 10");
    // The round changes at 25 s, and joining takes about half a second.
    let mut flyers = vec![scene.join("Moth", Conditions::BAD).await];
    within(30.0, "the round is about to change", || scene.server.status().tick.0 >= 1428).await;
    for _ in 1..20 {
        flyers.push(Flyer::named("Moth", scene.network.line(Conditions::BAD)));
        pass(0.06).await;
    }
    for flyer in &flyers {
        flyer.in_the_air().await;
    }
    // They fight at once, so there may be no moment at which all twenty are in the air.
    let mut sightings = BTreeSet::new();
    within(8.0, "each has seen all in the second round", || {
        for view in flyers.iter().map(Flyer::view).filter(|view| view.level.round.number == 2) {
            sightings.extend(view.aircraft.iter().map(|drawn| (view.seat, drawn.id.seat)));
        }
        sightings.len() == 20 * 20
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn two_seconds_after_a_three_second_outage_play_is_back_to_normal() {
    let scene = Scene::new("--fill 16");
    let flyers = scene.squadron(8, Conditions::POOR).await;
    let mut after = tallyho_client_core::prediction::NetStats::default();
    for flyer in &flyers {
        let alone = std::slice::from_ref(flyer);
        flyer.line.cut();
        pass(3.0).await;
        flyer.line.mend();
        pass(2.0).await;
        assert!(flyer.is_flying() && flyer.handle.drops() == 0);
        let figures = measure(alone, 2.0).await;
        assert!(
            figures.snapshots_per_second() >= 24.0 && flyer.handle.link().lead_seconds < 0.35,
            "{figures:?}"
        );
        after.merge(&figures);
    }
    let (own, near) = (after.own_error_m.percentile(99.0), after.near_error_m.percentile(99.0));
    println!(
        "after an outage: own {own:.3} m, near {near:.2} m, {:.2}% late",
        after.late_inputs_percent()
    );
    assert!(own <= 0.25 && near <= 2.0 && after.late_inputs_percent() <= 1.0);
}

#[tokio::test(start_paused = true)]
async fn a_link_that_delivers_every_other_packet_twice_changes_nothing() {
    let scene = Scene::new("--fill 4");
    let flyers =
        scene.squadron(2, Conditions { duplicate_percent: 50.0, ..Conditions::GOOD }).await;
    let figures = measure(&flyers, 20.0).await;
    assert!((figures.snapshots_per_second() - 30.0).abs() < 0.2, "{figures:?}");
    assert!(figures.late_inputs_percent() <= 0.1 && figures.own_error_m.percentile(99.0) <= 0.01);
}
