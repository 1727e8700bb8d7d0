//! What a pilot costs in a crowded match, and what they get on a narrow line.

use std::collections::{BTreeMap, BTreeSet};

use tallyho_sim::controls::Controls;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::tick::ticks;
use tallyho_tests::{Conditions, RoguePilot, Scene, measure, pass, within};

const NARROW: Conditions = Conditions { kbps: Some(96.0), ..Conditions::GOOD };

#[tokio::test(start_paused = true)]
async fn among_256_aircraft_a_pilot_sees_them_all_within_256_kbit_a_second() {
    let scene = Scene::new("--fill 256 --mode teams");
    let flyers = scene.squadron(1, Conditions::POOR).await;
    // The fighting, and with it the events, takes a while to begin.
    pass(15.0).await;
    flyers[0].line.take_traffic();
    let figures = measure(&flyers, 30.0).await;
    let traffic = flyers[0].line.take_traffic();
    let near = figures.near_error_m.percentile(99.0);
    println!("256 aircraft: {traffic:.0?}, near error {near:.2} m");
    assert!(traffic.down_kbps <= 256.0 && traffic.up_kbps <= 64.0);
    assert!(figures.snapshots_per_second() > 27.0 && figures.own_error_m.percentile(99.0) <= 0.25);
    // The rest are between a death and a spawn.
    assert!(flyers[0].view().aircraft.len() > 200);
}

#[tokio::test(start_paused = true)]
async fn on_a_narrow_line_latency_stays_flat_and_events_still_arrive() {
    let scene = Scene::new("--fill 64");
    let flyers = scene.squadron(1, NARROW).await;
    let flyer = &flyers[0];
    pass(7.0).await;
    flyer.line.take_traffic();
    flyer.handle.take_stats();
    let (mut round_trips, mut leads) = (Histogram::default(), Histogram::default());
    for _ in 0..120 {
        let deaths: u32 = scene.server.status().pilots.iter().map(|pilot| pilot.deaths).sum();
        pass(1.0).await;
        let told: u32 = flyer.view().roster.pilots().map(|pilot| pilot.score.deaths).sum();
        assert!(told >= deaths, "the stream is over a second behind");
        round_trips.record(flyer.handle.link().round_trip.as_secs_f64() * 1e3);
        leads.record(flyer.handle.link().lead_seconds * 1e3);
    }
    let (traffic, figures) = (flyer.line.take_traffic(), flyer.handle.take_stats());
    let (near, late) = (figures.near_error_m.percentile(99.0), figures.late_inputs_percent());
    let (round_trip, lead) = (round_trips.spread(), leads.spread());
    println!(
        "96 kbit/s: {traffic:.0?}, round trip {round_trip:.0?}, lead {lead:.0?}, near error {near:.2} m, {late:.2}% late"
    );
    assert!((70.0..=96.0).contains(&traffic.down_kbps));
    assert!(traffic.longest_queue.as_millis() < 200 && round_trip.p50 < 130.0);
    assert!(near <= 8.0 && late <= 1.0);
}

#[tokio::test(start_paused = true)]
async fn on_a_narrow_line_far_aircraft_come_less_often_but_never_starve() {
    let scene = Scene::new("--fill 64");
    let (pilot, welcome) = RoguePilot::seated(&scene.network.line(NARROW), "Observer").await;
    let (mut last_seen, mut near, mut far) =
        (BTreeMap::new(), Histogram::default(), Histogram::default());
    loop {
        let snapshot = pilot.snapshot().await;
        pilot.send(&snapshot, snapshot.tick + 15, Controls::CRUISE);
        for other in snapshot.others.iter().map(|packed| packed.unpack(snapshot.origin)) {
            let Some(last) = last_seen.insert(other.id, snapshot.tick) else { continue };
            match other.flight.position.distance(snapshot.own.unwrap().flight.position) {
                ..900.0 => near.record(snapshot.tick.seconds_since(last)),
                3000.0.. => far.record(snapshot.tick.seconds_since(last)),
                _ => {}
            }
        }
        if snapshot.tick - welcome.tick > ticks(60.0) {
            let lately = last_seen.iter().filter(|&(_, &seen)| snapshot.tick - seen < ticks(8.0));
            assert_eq!(BTreeSet::from_iter(lately.map(|(id, _)| id.seat)).len(), 63);
            break;
        }
    }
    println!(
        "96 kbit/s, seconds between sightings: near {:.2?}, far {:.2?}",
        near.spread(),
        far.spread()
    );
    assert!(near.count() > 100 && near.percentile(50.0) < 0.1);
    assert!(far.percentile(50.0) > 3.0 * near.percentile(50.0) && far.percentile(99.0) < 2.5);
}

#[tokio::test(start_paused = true)]
async fn a_line_that_narrows_is_relieved_and_one_that_widens_is_used_again() {
    let scene = Scene::new("--fill 64");
    let flyer = scene.squadron(1, Conditions::GOOD).await.remove(0);
    flyer.line.set(NARROW);
    pass(10.0).await;
    flyer.line.take_traffic();
    pass(20.0).await;
    let traffic = flyer.line.take_traffic();
    assert!(traffic.longest_queue.as_millis() < 200, "{traffic:?}");

    flyer.line.set(Conditions::GOOD);
    within(30.0, "the rate is back", || flyer.handle.link().down_kbps > 150.0).await;
    assert_eq!(flyer.handle.drops(), 0);
}
