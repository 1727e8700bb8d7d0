//! New settings, taken up while pilots fly.

use tallyho_sim::aircraft::AircraftType;
use tallyho_tests::{Conditions, Scene, measure, run_for, settings, within};

#[tokio::test(start_paused = true)]
async fn changed_and_added_aircraft_arrive_with_the_next_round_and_are_predicted_exactly() {
    let old = settings("--fill 4 --round-seconds 30");
    let scene = Scene::with(old.clone());
    let pilots = scene.join_many(2, Conditions::POOR).await;
    let mut new = settings("--fill 6 --round-seconds 200 --name Renamed");
    let kestrel = &mut new.rules.aircraft[0];
    kestrel.guns.rounds_per_second = 10.0;
    let added = AircraftType { name: "merlin".to_owned(), ..kestrel.clone() };
    new.rules.aircraft.push(added);
    new.worlds[0].aircraft = Some("merlin".to_owned());
    let types = new.rules.aircraft.clone();
    scene.server.queue_action(move |room| room.reconfigure(&old, new, Vec::new()));

    run_for(2.0).await;
    let view = pilots[0].view();
    assert_eq!((view.roster.server_name.as_str(), view.roster.pilots().len()), ("Renamed", 6));
    assert_eq!(view.level.aircraft, AircraftType::built_in());

    within(60.0, "the next round", || {
        pilots.iter().all(|pilot| pilot.view().level.aircraft == types)
    })
    .await;
    run_for(2.0).await;
    let view = pilots[0].view();
    assert_eq!(view.own().unwrap().kind, types.len() - 1);
    assert!(view.level.round.ends.unwrap().seconds_since(view.tick) > 190.0);
    assert!(measure(&pilots, 20.0).await.own_error_m.percentile(90.0) < 0.001);
    assert!(pilots.iter().all(|pilot| pilot.handle.drops() == 0));
}
