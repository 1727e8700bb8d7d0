//! A client's bandwidth in a crowded match, and what it receives on a narrow link.

use std::collections::{BTreeMap, BTreeSet};

use tallyho_sim::controls::Controls;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::tick::ticks;
use tallyho_tests::{Conditions, RawClient, Scene, measure, run_for, within};

const NARROW: Conditions = Conditions { kbps: Some(96.0), ..Conditions::GOOD };

#[tokio::test(start_paused = true)]
async fn among_256_aircraft_a_pilot_sees_them_all_within_256_kbit_a_second() {
    // The rest are between a death and a spawn.
    assert!(aircraft_seen_within_256_kbit_a_second("--mode teams --visibility all").await > 200);
}

#[tokio::test(start_paused = true)]
async fn among_256_aircraft_that_come_into_and_go_out_of_sight_a_pilot_needs_no_more() {
    assert!(aircraft_seen_within_256_kbit_a_second("--world canyon").await < 200);
}

async fn aircraft_seen_within_256_kbit_a_second(flags: &str) -> usize {
    let scene = Scene::new(&format!("--fill 256 {flags}"));
    let clients = scene.join_many(1, Conditions::POOR).await;
    // The fighting, and with it the events, takes a while to begin.
    run_for(15.0).await;
    clients[0].link.take_traffic();
    let stats = measure(&clients, 30.0).await;
    let traffic = clients[0].link.take_traffic();
    let near = stats.near_error_m.percentile(99.0);
    println!("256 aircraft: {traffic:.0?}, near error {near:.2} m");
    assert!(traffic.down_kbps <= 256.0 && traffic.up_kbps <= 64.0);
    assert!(stats.snapshots_per_second() > 27.0 && stats.own_error_m.percentile(99.0) <= 0.25);
    clients[0].view().aircraft.len()
}

#[tokio::test(start_paused = true)]
async fn on_a_narrow_link_latency_stays_flat_and_events_still_arrive() {
    let scene = Scene::new("--fill 64");
    let clients = scene.join_many(1, NARROW).await;
    let client = &clients[0];
    run_for(7.0).await;
    client.link.take_traffic();
    client.handle.take_stats();
    let mut round_trips = Histogram::default();
    let mut leads = Histogram::default();
    for _ in 0..120 {
        let deaths: u32 = scene.server.status().pilots.iter().map(|pilot| pilot.deaths).sum();
        run_for(1.0).await;
        let deaths_received: u32 =
            client.view().roster.pilots().map(|pilot| pilot.score.deaths).sum();
        assert!(deaths_received >= deaths, "the stream is over a second behind");
        round_trips.record(client.handle.link_stats().round_trip.as_secs_f64() * 1e3);
        leads.record(client.handle.link_stats().lead_seconds * 1e3);
    }
    let traffic = client.link.take_traffic();
    let stats = client.handle.take_stats();
    let near = stats.near_error_m.percentile(99.0);
    let late = stats.late_inputs_percent();
    let round_trip = round_trips.spread();
    let lead = leads.spread();
    println!(
        "96 kbit/s: {traffic:.0?}, round trip {round_trip:.0?}, lead {lead:.0?}, near error {near:.2} m, {late:.2}% late"
    );
    assert!((70.0..=96.0).contains(&traffic.down_kbps));
    assert!(traffic.longest_queue.as_millis() < 200 && round_trip.p50 < 130.0);
    assert!(near <= 8.0 && late <= 1.0);
}

#[tokio::test(start_paused = true)]
async fn on_a_narrow_link_far_aircraft_are_updated_less_often_but_never_starve() {
    let scene = Scene::new("--fill 64 --visibility all");
    let (raw, welcome) = RawClient::join(&scene.network.new_link(NARROW), "Observer").await;
    let mut last_seen = BTreeMap::new();
    // The seconds between updates of an aircraft, by its distance.
    let mut near = Histogram::default();
    let mut far = Histogram::default();
    loop {
        let snapshot = raw.next_snapshot().await;
        raw.send_inputs(&snapshot, snapshot.tick + 15, Controls::CRUISE);
        for other in snapshot.others.iter().map(|packed| packed.unpack(snapshot.origin)) {
            let Some(last) = last_seen.insert(other.id, snapshot.tick) else { continue };
            match other.flight.position.distance(snapshot.own.unwrap().flight.position) {
                ..900.0 => near.record(snapshot.tick.seconds_since(last)),
                3000.0.. => far.record(snapshot.tick.seconds_since(last)),
                _ => {}
            }
        }
        if snapshot.tick - welcome.tick > ticks(60.0) {
            let recent = last_seen.iter().filter(|&(_, &seen)| snapshot.tick - seen < ticks(8.0));
            assert_eq!(BTreeSet::from_iter(recent.map(|(id, _)| id.seat)).len(), 63);
            break;
        }
    }
    println!(
        "96 kbit/s, seconds between updates: near {:.2?}, far {:.2?}",
        near.spread(),
        far.spread()
    );
    assert!(near.count() > 100 && near.percentile(50.0) < 0.1);
    assert!(far.percentile(50.0) > 3.0 * near.percentile(50.0) && far.percentile(99.0) < 2.5);
}

#[tokio::test(start_paused = true)]
async fn the_send_rate_falls_when_a_link_narrows_and_recovers_when_it_widens() {
    let scene = Scene::new("--fill 64");
    let client = scene.join_many(1, Conditions::GOOD).await.remove(0);
    client.link.set_conditions(NARROW);
    run_for(10.0).await;
    client.link.take_traffic();
    run_for(20.0).await;
    let traffic = client.link.take_traffic();
    assert!(traffic.longest_queue.as_millis() < 200, "{traffic:?}");

    client.link.set_conditions(Conditions::GOOD);
    within(30.0, "the rate is back", || client.handle.link_stats().down_kbps > 150.0).await;
    assert_eq!(client.handle.drops(), 0);
}
