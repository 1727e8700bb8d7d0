//! The kill camera, and how it delays the respawn.

use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::kill_camera::{KillCamera, ViewFrame};
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::Kill;
use tallyho_sim::ids::Target;
use tallyho_tests::{Conditions, Scene, TestClient, diving, run_for, within};

struct Frame {
    /// The pilot's own death, if news of it arrived in this frame.
    death: Option<Kill>,
    /// What the kill camera shows in place of the live view.
    rerun: Option<ViewFrame>,
}

/// Feeds the camera one frame as the game does, at 30 frames a second.
async fn frame(client: &TestClient, camera: &mut KillCamera) -> Frame {
    run_for(1.0 / 30.0).await;
    let live =
        ViewFrame { view: client.view(), age_seconds: 0.0, events: client.handle.take_events() };
    let death = live.events.iter().find_map(|event| match event {
        ViewEvent::Kill(kill) if kill.victim.seat == live.view.seat => Some(*kill),
        _ => None,
    });
    let rerun = camera.update(&live);
    client.handle.set_input_source(if camera.holds_respawn() {
        InputSource::DelayingRespawn
    } else {
        InputSource::FlyLevel
    });
    Frame { death, rerun }
}

async fn shot_down(client: &TestClient, camera: &mut KillCamera) -> Kill {
    for _ in 0..30 * 600 {
        if let Some(kill @ Kill { killer: Some(_), .. }) = frame(client, camera).await.death {
            return kill;
        }
    }
    panic!("nobody shot the pilot down");
}

#[tokio::test(start_paused = true)]
async fn the_last_seconds_are_shown_again_from_the_attacker_and_the_respawn_follows_them() {
    let scene = Scene::new("--fill 6 --bot-skill ace");
    let client = scene.join("Moth", Conditions::POOR).await;
    let mut camera = KillCamera::default();
    let kill = shot_down(&client, &mut camera).await;
    let killer = kill.killer.unwrap();
    let mut clip = Vec::new();
    let mut frames_waited = 0;
    while client.view().own().is_none() {
        let rerun = frame(&client, &mut camera).await.rerun;
        if let Some((verdict, _)) = camera.playing() {
            assert_eq!(
                (&verdict.attacker, verdict.cause),
                (&client.view().roster.pilot(killer).unwrap().name, kill.cause)
            );
            assert!((5.0..2500.0).contains(&verdict.range_m));
        }
        clip.extend(rerun);
        frames_waited += 1;
        assert!(frames_waited < 30 * 7, "the respawn never came");
    }
    assert!(frames_waited > 30 * 5, "the respawn did not wait: {frames_waited} frames");
    assert!(
        clip.len() > 30 * 4 - 5
            && clip.is_sorted_by(|one, next| next.view.tick - one.view.tick >= 0)
    );
    let first = &clip[0].view;
    assert_eq!((first.seat, first.target), (killer, Some(Target::Aircraft(kill.victim))));
    assert!(first.own().is_some() && first.in_seat(kill.victim.seat).is_some());
    let explosions = clip.iter().flat_map(|picture| &picture.events).filter(
        |event| matches!(event, ViewEvent::Destroyed(aircraft) if aircraft.id == kill.victim),
    );
    assert_eq!(explosions.count(), 1);
    assert!(frame(&client, &mut camera).await.rerun.is_none());
}

#[tokio::test(start_paused = true)]
async fn skipping_the_clip_respawns_after_the_usual_three_seconds() {
    let scene = Scene::new("--fill 6 --bot-skill ace");
    let client = scene.join("Moth", Conditions::GOOD).await;
    let mut camera = KillCamera::default();
    let kill = shot_down(&client, &mut camera).await;
    while frame(&client, &mut camera).await.rerun.is_none() {
        assert!(camera.holds_respawn());
    }
    camera.skip();
    assert!(frame(&client, &mut camera).await.rerun.is_none());
    client.await_airborne().await;
    assert!((3.0..3.3).contains(&client.view().tick.seconds_since(kill.tick)));
}

#[tokio::test(start_paused = true)]
async fn the_kill_that_ends_a_round_has_its_clip_too() {
    let scene = Scene::new("--fill 2 --bot-skill ace --score-limit 1 --ruggedness 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    let mut camera = KillCamera::default();
    shot_down(&client, &mut camera).await;
    let mut shown = 0;
    while camera.has_clip() {
        shown += u32::from(frame(&client, &mut camera).await.rerun.is_some());
    }
    assert!(shown > 30 * 4 - 5 && client.view().roster.outcome.is_some());
}

#[tokio::test(start_paused = true)]
async fn a_crash_has_no_clip_and_the_respawn_waits_for_a_pilot_who_is_choosing() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::BAD).await;
    let mut camera = KillCamera::default();
    while frame(&client, &mut camera).await.death.is_none() {
        client.handle.set_input_source(diving());
    }
    assert!(!camera.holds_respawn());
    client.handle.set_input_source(InputSource::DelayingRespawn);
    run_for(20.0).await;
    assert!(client.view().own().is_none() && scene.people()[0].deaths == 1);
    client.handle.set_input_source(InputSource::FlyLevel);
    within(1.5, "the respawn", || client.view().own().is_some()).await;
}
