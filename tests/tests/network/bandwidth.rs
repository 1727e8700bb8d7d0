//! A client's bandwidth in a crowded match, and what it receives on a narrow link.

use std::collections::{BTreeMap, BTreeSet};

use tallyho_client_core::prediction::NetStats;
use tallyho_sim::controls::Controls;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::tick::ticks;
use tallyho_tests::trials::{THIN_UPLINK, alone_on, among_bots};
use tallyho_tests::{Conditions, RawClient, Scene, TestClient, measure, run_for, within};

const NARROW: Conditions = Conditions { kbps: [96.0; 2], ..Conditions::GOOD };

#[tokio::test(start_paused = true)]
async fn among_256_aircraft_a_pilot_sees_them_all_within_128_kbit_a_second() {
    // The rest are between a death and a spawn.
    assert!(aircraft_seen("--fill 256 --mode teams --visibility all", 128.0, 2.5, 6).await > 200);
}

#[tokio::test(start_paused = true)]
async fn among_256_aircraft_that_come_into_and_go_out_of_sight_a_pilot_needs_no_more() {
    assert!(aircraft_seen("--fill 256 --world canyon", 128.0, 1.0, 1).await < 200);
}

#[tokio::test(start_paused = true)]
async fn among_1024_aircraft_a_pilot_sees_their_whole_team_within_192_kbit_a_second() {
    assert!(
        aircraft_seen("--fill 1024 --mode conquest --weather cloudy", 192.0, 6.0, 1).await > 500
    );
}

/// Teams set out in swarms, with more friends near than can be kept exact. So the near error depends on
/// where the pilots happen to fly, and is that of several runs together.
async fn aircraft_seen(flags: &str, max_down_kbps: f64, max_near_error_m: f64, runs: u32) -> usize {
    let mut together = NetStats::default();
    let mut seen_in_all = 0;
    for _ in 0..runs {
        let (trial, seen) = among_bots(flags, 15.0, 20.0).await;
        println!("{flags}: {trial}; {seen} aircraft seen");
        assert!(trial.down_kbps <= max_down_kbps && trial.up_kbps <= 40.0);
        let stats = trial.stats;
        assert!(stats.snapshots_per_second() > 27.0 && stats.own_error_m.percentile(99.0) <= 0.25);
        together.merge(&stats);
        seen_in_all += seen;
    }
    let near_error_m = together.near_error_m.percentile(99.0);
    println!("{flags}: near {near_error_m:.2} m in all");
    assert!(near_error_m <= max_near_error_m);
    seen_in_all / runs as usize
}

#[tokio::test(start_paused = true)]
async fn on_an_uplink_of_32_kbit_a_second_the_round_trip_stays_flat_and_few_inputs_are_late() {
    let (trial, round_trips_ms) = alone_on(THIN_UPLINK, "--fill 16").await;
    println!("32 kbit/s up: {trial}; round trip {:.0?}", round_trips_ms.spread());
    assert!(round_trips_ms.percentile(50.0) < 100.0 && round_trips_ms.percentile(99.0) < 200.0);
    assert!(trial.stats.late_inputs_percent() < 3.0 && trial.drops == 0);
}

#[tokio::test(start_paused = true)]
async fn in_a_crowd_inputs_come_in_half_as_many_packets_and_are_still_in_time() {
    // All are on one side, because a hit would spoil a prediction too.
    let scene = Scene::new("--fill 0 --max-pilots 64 --mode free");
    let mut clients = scene.join_many(50, Conditions::GOOD).await;
    let up_kbps = async |client: &TestClient| {
        client.link.take_traffic();
        let stats = measure(std::slice::from_ref(client), 3.0).await;
        assert!(stats.late_inputs == 0 && stats.own_error_m.percentile(95.0) == 0.0, "{stats:?}");
        client.link.take_traffic().up_kbps
    };
    assert!(up_kbps(&clients[0]).await < 26.0);
    clients.drain(2..).for_each(|client| client.handle.leave());
    run_for(4.0).await;
    assert!(up_kbps(&clients[0]).await > 34.0);
}

#[tokio::test(start_paused = true)]
async fn on_a_narrow_link_latency_stays_flat_and_events_still_arrive() {
    let scene = Scene::new("--fill 256 --visibility all");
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
            match other.flight.position.distance(snapshot.origin.as_dvec3()) {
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
    let scene = Scene::new("--mode teams --fill 256 --visibility all");
    let client = scene.join_many(1, Conditions::GOOD).await.remove(0);
    client.link.set_conditions(NARROW);
    run_for(10.0).await;
    client.link.take_traffic();
    run_for(20.0).await;
    let traffic = client.link.take_traffic();
    assert!(traffic.longest_queue.as_millis() < 200, "{traffic:?}");

    client.link.set_conditions(Conditions::GOOD);
    within(30.0, "the rate is back", || client.handle.link_stats().down_kbps > 110.0).await;
    assert_eq!(client.handle.drops(), 0);
}
