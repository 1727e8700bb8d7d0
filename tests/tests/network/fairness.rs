//! Prediction error and hit confirmation in a real fight. The benchmark watches more hits than these
//! tests have time for, and so holds the share that is confirmed to tighter bounds.

use std::collections::{BTreeMap, HashMap};

use tallyho_client_core::view::View;
use tallyho_sim::histogram::Histogram;
use tallyho_tests::trials::{Hands, dogfight};
use tallyho_tests::{Conditions, Scene, TestClient, measure, run_for};

/// The errors are upper bounds on the 99th percentile.
struct Bounds {
    own_error_m: f64,
    near_error_m: f64,
    /// At least this many of the hits that clients see are confirmed by the server.
    confirmed_percent: f64,
    /// At most this many inputs reach the server late.
    late_percent: f64,
}

async fn assert_fair_fight(conditions: Conditions, hands: Hands, hits: u64, bounds: Bounds) {
    let trial = dogfight(conditions, hands, hits).await;
    println!("{} ms, {hands:?}: {trial}", conditions.round_trip_ms);
    let stats = &trial.stats;
    assert!(stats.own_error_m.count() > 10_000 && stats.near_error_m.count() > 10_000);
    assert!(stats.own_error_m.percentile(99.0) <= bounds.own_error_m);
    assert!(stats.near_error_m.percentile(99.0) <= bounds.near_error_m);
    assert!(trial.confirmed_percent() >= bounds.confirmed_percent);
    assert!(trial.unseen_percent() <= 100.0 - bounds.confirmed_percent);
    assert!(stats.late_inputs_percent() <= bounds.late_percent);
    assert!(trial.down_kbps <= 48.0 && trial.up_kbps <= 40.0 && trial.drops == 0);
}

#[tokio::test(start_paused = true)]
async fn on_a_perfect_link_pilots_see_what_the_server_does() {
    let bounds =
        Bounds { own_error_m: 0.01, near_error_m: 0.1, confirmed_percent: 99.0, late_percent: 0.1 };
    assert_fair_fight(Conditions::PERFECT, Hands::Smooth, 2000, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_an_ocean_the_fight_is_fair() {
    let bounds =
        Bounds { own_error_m: 0.25, near_error_m: 0.7, confirmed_percent: 97.0, late_percent: 1.0 };
    assert_fair_fight(Conditions::POOR, Hands::Smooth, 2000, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_an_ocean_the_fight_is_fair_to_pilots_who_jerk_the_stick() {
    let bounds =
        Bounds { own_error_m: 0.25, near_error_m: 2.0, confirmed_percent: 93.0, late_percent: 1.0 };
    assert_fair_fight(Conditions::POOR, Hands::Jerky, 500, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_the_world_on_a_lossy_link_nine_hits_in_ten_are_real() {
    let bounds =
        Bounds { own_error_m: 1.0, near_error_m: 2.0, confirmed_percent: 90.0, late_percent: 3.0 };
    assert_fair_fight(Conditions::BAD, Hands::Smooth, 2000, bounds).await;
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
