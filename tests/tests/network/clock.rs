//! A pilot's clock finds the server's, and finds it again whatever comes between them.

use tallyho_client_core::prediction::NetStats;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_tests::{Conditions, Flyer, Scene, measure, pass, settings, within};

/// Over the next three seconds inputs are in time, and no earlier than the link asks.
async fn assert_in_step(flyer: &Flyer, link: Conditions) {
    let figures = measure(std::slice::from_ref(flyer), 3.0).await;
    let spare_ms = flyer.handle.link().lead_seconds * 1e3 - link.round_trip_ms;
    assert!(figures.snapshots_per_second() > 29.0 && figures.late_inputs <= 1, "{figures:?}");
    assert!(figures.corrections_m.max() <= 0.01, "{figures:?}");
    assert!(spare_ms < 100.0, "inputs leave {spare_ms} ms early");
}

async fn lone_pilot(link: Conditions) -> (Scene, Flyer) {
    let scene = Scene::new("--fill 0");
    let flyer = scene.squadron(1, link).await.remove(0);
    (scene, flyer)
}

#[tokio::test(start_paused = true)]
async fn with_no_delay_no_input_is_late_from_the_first() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::PERFECT).await;
    pass(30.0).await;
    assert_eq!(flyer.handle.take_stats().late_inputs, 0);
    assert_in_step(&flyer, Conditions::PERFECT).await;
}

#[tokio::test(start_paused = true)]
async fn two_seconds_after_a_stall_of_the_pilot_the_clock_is_right() {
    let (_scene, flyer) = lone_pilot(Conditions::GOOD).await;
    for seconds in [0.05, 0.12, 0.5, 3.0, 8.0] {
        flyer.freeze(seconds).await;
        pass(2.0).await;
        assert_in_step(&flyer, Conditions::GOOD).await;
    }
    assert_eq!(flyer.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn two_seconds_after_a_stall_of_the_server_the_clock_is_right() {
    let (scene, flyer) = lone_pilot(Conditions::GOOD).await;
    for seconds in [0.05, 0.13, 0.5, 3.0, 20.0] {
        scene.server.stall(std::time::Duration::from_secs_f64(seconds));
        pass(seconds + 2.0).await;
        assert_in_step(&flyer, Conditions::GOOD).await;
    }
    assert_eq!(flyer.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_runs_only_five_times_a_second_builds_up_no_latency() {
    let (_scene, flyer) = lone_pilot(Conditions::GOOD).await;
    for _ in 0..300 {
        flyer.freeze(0.2).await;
        pass(0.005).await;
        assert!(flyer.handle.link().lead_seconds < 0.6, "{:?}", flyer.handle.link());
    }
    pass(5.0).await;
    assert_in_step(&flyer, Conditions::GOOD).await;
}

#[tokio::test(start_paused = true)]
async fn a_laptop_that_slept_for_ten_minutes_flies_again_within_seconds() {
    let (scene, flyer) = lone_pilot(Conditions::GOOD).await;
    flyer.line.cut();
    flyer.freeze(600.0).await;
    assert!(scene.people().is_empty());
    // Its network takes longer to wake than its programs do.
    pass(3.0).await;
    flyer.line.mend();
    within(5.0, "the pilot is back", || flyer.is_flying() && flyer.view().own().is_some()).await;
    pass(2.0).await;
    assert_in_step(&flyer, Conditions::GOOD).await;
}

#[tokio::test(start_paused = true)]
async fn the_clock_follows_a_route_that_grows_longer_or_shorter() {
    let (_scene, flyer) = lone_pilot(Conditions::GOOD).await;
    for round_trip_ms in [140.0, 700.0, 620.0, 20.0] {
        let link = Conditions { round_trip_ms, ..Conditions::GOOD };
        flyer.line.set(link);
        // A longer route looks like a queue at first, so snapshots dip before they recover.
        pass(10.0).await;
        assert_in_step(&flyer, link).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_fight_goes_on_undisturbed_while_the_tick_counter_wraps() {
    // Once where an unsigned count wraps, and once where a signed one would.
    for wrap in [Tick(0), Tick(1 << 31)] {
        let mut settings = settings("--fill 16");
        settings.rules.first_tick = wrap + -ticks(20.0);
        let scene = Scene::with(settings);
        let flyers = scene.squadron(12, Conditions::PERFECT).await;
        pass(12.0).await;
        // Figures lag by up to a second, so hits are heeded from a little earlier.
        flyers.iter().for_each(|flyer| drop(flyer.handle.take_events()));
        pass(2.0).await;
        assert!(wrap.is_after(flyers[0].view().tick));
        for flyer in &flyers {
            flyer.handle.take_stats();
        }
        pass(6.0).await;
        assert!(flyers[0].view().tick.is_after(wrap));
        let mut figures = NetStats::default();
        let mut exact = 0;
        for flyer in &flyers {
            let own = flyer.handle.take_stats();
            // Damage changes how an aircraft flies, and is never predicted.
            let is_hit = |event: &ViewEvent| matches!(event, ViewEvent::HitTaken { .. });
            if !flyer.handle.take_events().iter().any(is_hit) {
                assert_eq!(own.own_error_m.max(), 0.0);
                exact += 1;
            }
            figures.merge(&own);
        }
        assert!(exact >= 3 && figures.late_inputs == 0, "{exact} were not hit");
        assert!(figures.snapshots_per_second() > 29.0 && figures.near_error_m.count() > 100);
        assert!(figures.near_error_m.max() < 1.0);
    }
}
