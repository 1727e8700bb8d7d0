//! Nobody is shot down behind a loading screen, and nobody can hide behind one.

use tallyho_pilot::internal::Helm;
use tallyho_tests::{Conditions, Flyer, Scene, TRIGGER, holding, pass, within};

fn is_protected(flyer: &Flyer) -> bool {
    flyer.view().own().unwrap().protected
}

#[tokio::test(start_paused = true)]
async fn a_loading_pilot_is_protected_for_half_a_minute_of_each_round() {
    let scene = Scene::new("--fill 0 --round-seconds 40");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    flyer.radio.set_helm(Helm::Loading);
    for round in 1..=2 {
        within(35.0, "the round", || flyer.view().stage.round.number == round).await;
        pass(27.0).await;
        assert!(is_protected(&flyer));
        pass(7.0).await;
        assert!(!is_protected(&flyer));
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_has_fired_gains_nothing_by_claiming_to_load() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    flyer.radio.set_helm(holding(TRIGGER));
    pass(0.5).await;
    flyer.radio.set_helm(Helm::Loading);
    pass(0.5).await;
    assert!(!is_protected(&flyer));
}

#[tokio::test(start_paused = true)]
async fn a_loading_pilot_circles_well_inside_the_arena() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    flyer.radio.set_helm(Helm::Loading);
    pass(5.0).await;
    for _ in 0..60 {
        pass(1.0).await;
        let view = flyer.view();
        assert!(view.stage.airspace.arena.margin_m(view.own().unwrap().flight.position) > 700.0);
    }
}
