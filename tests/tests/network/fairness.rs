//! Sixteen veterans fight on one kind of link, until they have seen two thousand hits.

use std::collections::{BTreeMap, HashMap};

use tallyho_client_core::prediction::NetStats;
use tallyho_sim::histogram::Histogram;
use tallyho_tests::{Conditions, Flyer, Scene, measure, pass};

const HITS: u64 = 2000;

struct Bounds {
    own_error_m: f64,
    near_error_m: f64,
    confirmed_percent: f64,
    late_percent: f64,
}

async fn fight(link: Conditions, bounds: Bounds) {
    let scene = Scene::new("--fill 16");
    let flyers = scene.squadron(16, link).await;
    for flyer in &flyers {
        flyer.line.take_traffic();
    }
    let (mut all, mut seconds) = (NetStats::default(), 0);
    while all.hits_seen < HITS {
        all.merge(&measure(&flyers, 10.0).await);
        seconds += 10;
        assert!(seconds < 1200, "the veterans hardly fight");
    }

    let (own, near) = (all.own_error_m.percentile(99.0), all.near_error_m.percentile(99.0));
    let confirmed = 100.0 * all.hits_confirmed as f64 / all.hits_seen as f64;
    let (missile, sightings) = (all.missile_error_m.percentile(99.0), all.missile_error_m.count());
    let late = all.late_inputs_percent();
    let traffic: Vec<_> = flyers.iter().map(|flyer| flyer.line.take_traffic()).collect();
    let down = traffic.iter().map(|one| one.down_kbps).fold(0.0, f64::max);
    let up = traffic.iter().map(|one| one.up_kbps).fold(0.0, f64::max);
    let lead_ms = flyers.iter().map(|flyer| flyer.handle.link().lead_seconds).sum::<f64>() / 16e-3;
    println!(
        "{} ms: own {own:.3} m, near {near:.2} m, missile {missile:.2} m of {sightings}, \
         {confirmed:.1}% of {} hits in {seconds} s, \
         {late:.2}% late, {down:.0} kbit/s down, {up:.0} up, lead {lead_ms:.0} ms",
        link.round_trip_ms, all.hits_seen
    );
    assert!(all.own_error_m.count() > 10_000 && all.near_error_m.count() > 10_000);
    assert!(own <= bounds.own_error_m && near <= bounds.near_error_m);
    assert!(confirmed >= bounds.confirmed_percent && late <= bounds.late_percent);
    assert!(down <= 112.0 && up <= 64.0);
    assert!(flyers.iter().all(|flyer| flyer.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn on_a_perfect_link_pilots_see_what_the_server_does() {
    let bounds =
        Bounds { own_error_m: 0.01, near_error_m: 0.3, confirmed_percent: 99.0, late_percent: 0.1 };
    fight(Conditions::PERFECT, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_an_ocean_the_fight_is_fair() {
    let bounds =
        Bounds { own_error_m: 0.25, near_error_m: 2.0, confirmed_percent: 97.0, late_percent: 1.0 };
    fight(Conditions::POOR, bounds).await;
}

#[tokio::test(start_paused = true)]
async fn across_the_world_on_a_lossy_link_nine_hits_in_ten_are_real() {
    let bounds =
        Bounds { own_error_m: 1.0, near_error_m: 8.0, confirmed_percent: 90.0, late_percent: 3.0 };
    fight(Conditions::BAD, bounds).await;
}

/// The reported error is sampled only when a snapshot holds the aircraft. This one is taken at
/// every tick, against where each pilot has their own aircraft.
#[tokio::test(start_paused = true)]
async fn the_near_error_that_pilots_report_is_no_kinder_than_one_taken_at_every_tick() {
    let scene = Scene::new("--fill 16");
    let flyers = scene.squadron(16, Conditions::BAD).await;
    let watch = async {
        let mut views = HashMap::<_, BTreeMap<_, _>>::new();
        for _ in 0..3000 {
            pass(0.01).await;
            for view in flyers.iter().map(Flyer::view) {
                views.entry(view.tick).or_default().insert(view.seat, view);
            }
        }
        views
    };
    let (reported, views) = tokio::join!(measure(&flyers, 30.0), watch);
    let mut everywhere = Histogram::default();
    for views in views.values() {
        for (view, truth) in
            views.values().flat_map(|view| views.values().map(move |other| (view, other)))
        {
            if let (Some(eye), Some(truth)) = (view.own(), truth.own())
                && let Some(drawn) =
                    view.in_seat(truth.id.seat).filter(|drawn| drawn.id == truth.id)
                && eye.id != truth.id
                && eye.flight.position.distance(truth.flight.position) <= 900.0
            {
                everywhere.record(drawn.flight.position.distance(truth.flight.position));
            }
        }
    }
    let (reported, everywhere) = (reported.near_error_m.spread(), everywhere.spread());
    println!("near error: reported {reported:.3?}, at every tick {everywhere:.3?}");
    assert!(everywhere.p99 > 0.0 && reported.p99 >= 0.8 * everywhere.p99);
}
