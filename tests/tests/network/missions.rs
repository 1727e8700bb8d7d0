//! A campaign mission, flown from its briefing to its medal by pilots who have no copy of its file.

use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::view::ViewEvent;
use tallyho_protocol::Request;
use tallyho_sim::round::{Debriefing, Winner};
use tallyho_sim::terms::Briefing;
use tallyho_tests::{Conditions, Scene, TestClient, diving, run_for, within};

fn briefing(client: &TestClient) -> Briefing {
    *client.view().level.round.terms.briefing.clone().unwrap()
}

fn debriefing(client: &TestClient) -> Option<Debriefing> {
    match client.view().roster.outcome.clone()?.winner {
        Winner::Mission(debriefing) => Some(debriefing),
        other => panic!("a mission ended with {other:?}"),
    }
}

/// The text of the stage's first objective.
fn objective(client: &TestClient) -> Option<String> {
    Some(client.view().roster.objectives.first()?.text.clone())
}

fn has_heard_of_checkpoint(client: &TestClient) -> bool {
    let is_checkpoint =
        |event| matches!(event, ViewEvent::Radio(line) if line.text.starts_with("Checkpoint"));
    client.handle.take_events().into_iter().any(is_checkpoint)
}

/// Returns the debriefing, which must be the same for both.
async fn await_ending(pilots: [&TestClient; 2], seconds: f64) -> Debriefing {
    within(seconds, "the mission ends", || pilots.iter().all(|one| debriefing(one).is_some()))
        .await;
    assert_eq!(debriefing(pilots[0]), debriefing(pilots[1]));
    debriefing(pilots[0]).unwrap()
}

#[tokio::test(start_paused = true)]
async fn two_pilots_one_of_them_late_fail_go_back_to_the_checkpoint_and_win() {
    let scene = Scene::new("--mission first-light --difficulty easy");
    let early = scene.join("Early", Conditions::POOR).await;
    assert!(briefing(&early).name == "first-light" && !briefing(&early).is_resumed);
    within(60.0, "the first stage begins", || objective(&early).is_some()).await;
    let first_stage = objective(&early);
    within(400.0, "a checkpoint is reached", || has_heard_of_checkpoint(&early)).await;
    // Its stage is listed a moment after the radio has told of it.
    run_for(1.0).await;
    let checkpoint_stage = objective(&early);
    assert_ne!(checkpoint_stage, first_stage);

    let late = scene.join("Late", Conditions::POOR).await;
    assert_eq!(briefing(&late), briefing(&early));
    assert_eq!(objective(&late), checkpoint_stage);
    let pilots = [&early, &late];
    let [here, there] = pilots.map(|pilot| pilot.view().own().unwrap().flight.position);
    assert!(here.distance(there) < 1000.0, "the late pilot began at {there}, far from {here}");

    for pilot in pilots {
        pilot.handle.set_input_source(diving());
    }
    // Wingmen fight on, and may reach a later checkpoint before the last aircraft is gone.
    let failure = await_ending(pilots, 200.0).await;
    assert_eq!((failure.medal, failure.text.as_str()), (None, "No aircraft is left."));
    let failed_stage = objective(&early);

    within(2.0, "there is a ballot", || early.view().roster.ballot.is_some()).await;
    let ballot = early.view().roster.ballot.clone().unwrap();
    assert_eq!(ballot.choices[0].title, "Back to the checkpoint");
    for pilot in pilots {
        pilot.handle.set_input_source(InputSource::Autopilot);
        pilot.handle.send_request(Request::Vote(0));
    }
    let has_resumed = |pilot: &&TestClient| {
        briefing(pilot).is_resumed && objective(pilot).is_some() && pilot.view().own().is_some()
    };
    within(60.0, "both fly on from the checkpoint", || pilots.iter().all(has_resumed)).await;
    assert_ne!(failed_stage, first_stage);
    assert_eq!([objective(&early), objective(&late)], [failed_stage.clone(), failed_stage]);

    let success = await_ending(pilots, 900.0).await;
    assert!(success.is_won(), "{success:?}");
    for pilot in pilots {
        let seat = pilot.view().seat;
        assert!(success.accuracy.iter().any(|one| one.seat == seat && one.hits > 0), "{success:?}");
        assert_eq!(pilot.handle.drops(), 0);
    }
}
