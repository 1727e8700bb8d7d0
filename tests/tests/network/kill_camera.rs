//! The wait between a death and the next spawn.

use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::kill_camera::{KillCamera, Picture};
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::Kill;
use tallyho_sim::ids::Target;
use tallyho_tests::{Conditions, Flyer, Scene, pass, within};

/// Takes a frame as the game does. Gives the pilot's death if it was in it, and any rerun.
async fn frame(flyer: &Flyer, camera: &mut KillCamera) -> (Option<Kill>, Option<Picture>) {
    pass(1.0 / 30.0).await;
    let live = Picture { view: flyer.view(), age_seconds: 0.0, events: flyer.handle.take_events() };
    let death = live.events.iter().find_map(|event| match event {
        ViewEvent::Kill(kill) if kill.victim.seat == live.view.seat => Some(*kill),
        _ => None,
    });
    let rerun = camera.pass(&live);
    flyer.handle.set_input_source(if camera.holds_respawn() {
        InputSource::Lingering
    } else {
        InputSource::Level
    });
    (death, rerun)
}

async fn shot_down(flyer: &Flyer, camera: &mut KillCamera) -> Kill {
    for _ in 0..30 * 600 {
        if let (Some(kill @ Kill { killer: Some(_), .. }), _) = frame(flyer, camera).await {
            return kill;
        }
    }
    panic!("nobody shot the pilot down");
}

#[tokio::test(start_paused = true)]
async fn the_last_seconds_are_shown_again_from_the_attacker_and_the_respawn_follows_them() {
    let scene = Scene::new("--fill 6 --bot-skill ace");
    let (flyer, mut camera) = (scene.join("Moth", Conditions::POOR).await, KillCamera::default());
    let kill = shot_down(&flyer, &mut camera).await;
    let (killer, mut clip, mut frames_waited) = (kill.killer.unwrap(), Vec::new(), 0);
    while flyer.view().own().is_none() {
        let (_, rerun) = frame(&flyer, &mut camera).await;
        if let Some((verdict, _)) = camera.showing() {
            assert_eq!(
                (&verdict.attacker, verdict.cause),
                (&flyer.view().roster.pilot(killer).unwrap().name, kill.cause)
            );
            assert!((5.0..2500.0).contains(&verdict.range_m));
        }
        clip.extend(rerun);
        frames_waited += 1;
        assert!(frames_waited < 30 * 7, "the respawn never came");
    }
    assert!(frames_waited > 30 * 5, "it did not wait: {frames_waited} frames");
    assert!(
        clip.len() > 30 * 4 - 5
            && clip.is_sorted_by(|one, next| next.view.tick - one.view.tick >= 0)
    );
    let first = &clip[0].view;
    assert_eq!((first.seat, first.target), (killer, Some(Target::Aircraft(kill.victim))));
    assert!(first.own().is_some() && first.in_seat(kill.victim.seat).is_some());
    let explosions = clip
        .iter()
        .flat_map(|picture| &picture.events)
        .filter(|event| matches!(event, ViewEvent::Destroyed(drawn) if drawn.id == kill.victim));
    assert_eq!(explosions.count(), 1);
    assert!(frame(&flyer, &mut camera).await.1.is_none());
}

#[tokio::test(start_paused = true)]
async fn skipping_it_costs_no_more_than_the_usual_wait() {
    let scene = Scene::new("--fill 6 --bot-skill ace");
    let (flyer, mut camera) = (scene.join("Moth", Conditions::GOOD).await, KillCamera::default());
    let kill = shot_down(&flyer, &mut camera).await;
    while frame(&flyer, &mut camera).await.1.is_none() {
        assert!(camera.holds_respawn());
    }
    camera.skip();
    assert!(frame(&flyer, &mut camera).await.1.is_none());
    flyer.in_the_air().await;
    assert!((3.0..3.3).contains(&flyer.view().tick.seconds_since(kill.tick)));
}

#[tokio::test(start_paused = true)]
async fn the_kill_that_ends_a_round_has_its_clip_too() {
    let scene = Scene::new("--fill 2 --bot-skill ace --score-limit 1 --ruggedness 0");
    let (flyer, mut camera) = (scene.join("Moth", Conditions::GOOD).await, KillCamera::default());
    shot_down(&flyer, &mut camera).await;
    let mut shown = 0;
    while camera.has_clip() {
        shown += u32::from(frame(&flyer, &mut camera).await.1.is_some());
    }
    assert!(shown > 30 * 4 - 5 && flyer.view().roster.outcome.is_some());
}

#[tokio::test(start_paused = true)]
async fn a_crash_has_no_clip_and_the_respawn_waits_for_a_pilot_who_is_choosing() {
    let scene = Scene::new("--fill 0");
    let (flyer, mut camera) = (scene.join("Moth", Conditions::BAD).await, KillCamera::default());
    let dive = InputSource::Person(Intent { aim: Some(DVec3::NEG_Y), ..Intent::default() });
    while frame(&flyer, &mut camera).await.0.is_none() {
        flyer.handle.set_input_source(dive);
    }
    assert!(!camera.holds_respawn());
    flyer.handle.set_input_source(InputSource::Lingering);
    pass(20.0).await;
    assert!(flyer.view().own().is_none() && scene.people()[0].deaths == 1);
    flyer.handle.set_input_source(InputSource::Level);
    within(1.5, "the respawn", || flyer.view().own().is_some()).await;
}
