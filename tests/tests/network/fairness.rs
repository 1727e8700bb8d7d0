//! Prediction error and hit confirmation in a real fight. Sixteen veterans fly on one kind of link
//! until they have seen two thousand hits.

use std::collections::{BTreeMap, HashMap};

use tallyho_client_core::prediction::NetStats;
use tallyho_client_core::view::View;
use tallyho_sim::histogram::Histogram;
use tallyho_tests::{Conditions, Scene, TestClient, measure, run_for};

const HITS: u64 = 2000;

/// The errors are upper bounds on the 99th percentile.
struct Bounds {
    own_error_m: f64,
    near_error_m: f64,
    /// At least this many of the hits that clients see are confirmed by the server.
    confirmed_percent: f64,
    /// At most this many inputs reach the server late.
    late_percent: f64,
}

async fn assert_fair_fight(conditions: Conditions, bounds: Bounds) {
    let scene = Scene::new("--fill 16");
    let clients = scene.join_many(16, conditions).await;
    for client in &clients {
        client.link.take_traffic();
    }
    let mut stats = NetStats::default();
    let mut seconds = 0;
    while stats.hits_seen < HITS {
        stats.merge(&measure(&clients, 10.0).await);
        seconds += 10;
        assert!(seconds < 1200, "the veterans hardly fight");
    }

    let own = stats.own_error_m.percentile(99.0);
    let near = stats.near_error_m.percentile(99.0);
    let confirmed = 100.0 * stats.hits_confirmed as f64 / stats.hits_seen as f64;
    let missile = stats.missile_error_m.percentile(99.0);
    let missile_samples = stats.missile_error_m.count();
    let late = stats.late_inputs_percent();
    let traffic: Vec<_> = clients.iter().map(|client| client.link.take_traffic()).collect();
    let down = traffic.iter().map(|link| link.down_kbps).fold(0.0, f64::max);
    let up = traffic.iter().map(|link| link.up_kbps).fold(0.0, f64::max);
    let lead_ms =
        clients.iter().map(|client| client.handle.link_stats().lead_seconds).sum::<f64>() / 16e-3;
    println!(
        "{} ms: own {own:.3} m, near {near:.2} m, missile {missile:.2} m of {missile_samples}, \
         {confirmed:.1}% of {} hits in {seconds} s, \
         {late:.2}% late, {down:.0} kbit/s down, {up:.0} up, lead {lead_ms:.0} ms",
        conditions.round_trip_ms, stats.hits_seen
    );
    assert!(stats.own_error_m.count() > 10_000 && stats.near_error_m.count() > 10_000);
    assert!(own <= bounds.own_error_m && near <= bounds.near_error_m);
    assert!(confirmed >= bounds.confirmed_percent && late <= bounds.late_percent);
    assert!(down <= 112.0 && up <= 64.0);
    assert!(clients.iter().all(|client| client.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn on_a_perfect_link_pilots_see_what_the_server_does() {
    let bounds =
        Bounds { own_error_m: 0.01, near_error_m: 0.3, confirmed_percent: 99.0, late_percent: 0.1 };
    assert_fair_fight(Conditions::PERFECT, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_an_ocean_the_fight_is_fair() {
    let bounds =
        Bounds { own_error_m: 0.25, near_error_m: 2.0, confirmed_percent: 97.0, late_percent: 1.0 };
    assert_fair_fight(Conditions::POOR, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_the_world_on_a_lossy_link_nine_hits_in_ten_are_real() {
    let bounds =
        Bounds { own_error_m: 1.0, near_error_m: 8.0, confirmed_percent: 90.0, late_percent: 3.0 };
    assert_fair_fight(Conditions::BAD, bounds).await;
}

/// How far from the truth `observer` draws the aircraft of `subject`. `None` unless both are
/// flying, and near each other.
fn near_error_m(observer: &View, subject: &View) -> Option<f64> {
    let own = observer.own()?;
    let truth = subject.own()?;
    let extrapolated = observer.in_seat(truth.id.seat)?;
    let is_near = own.flight.position.distance(truth.flight.position) <= 900.0;
    if extrapolated.id != truth.id || own.id == truth.id || !is_near {
        return None;
    }
    Some(extrapolated.flight.position.distance(truth.flight.position))
}

/// A client samples its error only when a snapshot holds the other aircraft. This test also samples
/// it at every tick, against where that aircraft's own client has it.
#[tokio::test(start_paused = true)]
async fn the_reported_near_error_does_not_understate_the_error_at_every_tick() {
    let scene = Scene::new("--fill 16");
    let clients = scene.join_many(16, Conditions::BAD).await;
    let collect_views = async {
        let mut views = HashMap::<_, BTreeMap<_, _>>::new();
        for _ in 0..3000 {
            run_for(0.01).await;
            for view in clients.iter().map(TestClient::view) {
                views.entry(view.tick).or_default().insert(view.seat, view);
            }
        }
        views
    };
    let (reported, views) = tokio::join!(measure(&clients, 30.0), collect_views);
    let mut every_tick = Histogram::default();
    for at_tick in views.values() {
        for observer in at_tick.values() {
            for subject in at_tick.values() {
                if let Some(error_m) = near_error_m(observer, subject) {
                    every_tick.record(error_m);
                }
            }
        }
    }
    let reported = reported.near_error_m.spread();
    let every_tick = every_tick.spread();
    println!("near error: reported {reported:.3?}, at every tick {every_tick:.3?}");
    assert!(every_tick.p99 > 0.0 && reported.p99 >= 0.8 * every_tick.p99);
}
