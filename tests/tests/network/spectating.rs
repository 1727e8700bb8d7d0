//! Watching without a seat, and moving between the two.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::DVec3;
use tallyho_client_core::director::Director;
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::view::ViewEvent;
use tallyho_pilot::net::Plan;
use tallyho_protocol::{
    Attention, CameraPose, Hello, Inputs, Request, Snapshot, Timestamp, VERSION, encode, frame,
};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::{Seat, Team};
use tallyho_tests::{Conditions, Flyer, RoguePilot, SERVER, Scene, measure, pass, within};

#[tokio::test(start_paused = true)]
async fn spectators_take_no_seat_and_have_a_cap_of_their_own() {
    let scene = Scene::new("--fill 4 --max-pilots 1 --max-spectators 2");
    let watchers =
        [scene.watch("Owl", Conditions::POOR).await, scene.watch("Owl", Conditions::GOOD).await];
    let pilot = scene.join("owl", Conditions::GOOD).await;
    pass(2.0).await;
    let status = scene.server.status();
    assert_eq!([status.spectators, scene.names()], [&["Owl", "Owl 2"][..], &["owl 3"]]);
    assert_eq!((status.pilots.len(), pilot.view().roster.spectators), (4, 2));
    for watcher in &watchers {
        assert!(
            watcher.is_flying()
                && watcher.view().me.is_none()
                && watcher.view().aircraft.len() == 4
        );
    }

    let plan = Plan { spectate: true, ..Plan::new(vec![SERVER], "Lark") };
    let third = Flyer::new(plan, scene.network.line(Conditions::GOOD));
    assert!(third.failure(5.0).await.to_string().contains("no room for another spectator"));
    pilot.handle.ask(Request::Spectate(true));
    watchers[0].handle.ask(Request::Spectate(false));
    pass(2.0).await;
    assert_eq!(pilot.heard(), ["* There is no room for another spectator."]);
    assert_eq!(watchers[0].heard(), ["* Every seat is taken."]);
}

#[tokio::test(start_paused = true)]
async fn a_pilot_gives_up_the_seat_and_takes_another_but_no_sooner_than_a_respawn() {
    let scene = Scene::new("--fill 4");
    let flyers = scene.squadron(1, Conditions::POOR).await;
    flyers[0].handle.ask(Request::Spectate(true));
    flyers[0].handle.ask(Request::Spectate(false));
    within(2.0, "the seat is given up", || flyers[0].view().me.is_none()).await;
    pass(2.0).await;
    assert!(scene.names().is_empty() && flyers[0].view().aircraft.len() == 4);

    flyers[0].in_the_air().await;
    pass(6.0).await;
    assert_eq!((scene.names(), scene.server.status().pilots.len()), (vec!["Red 1".to_owned()], 4));
    let figures = measure(&flyers, 8.0).await;
    assert!(figures.late_inputs_percent() < 1.0 && figures.own_error_m.percentile(90.0) < 0.01);
}

#[tokio::test(start_paused = true)]
async fn in_a_crowd_the_snapshots_favour_what_the_camera_is_near() {
    let scene = Scene::new("--fill 256");
    let hello = Hello {
        name: "Owl".to_owned(),
        password: String::new(),
        instance: 0,
        rejoining: false,
        aircraft: None,
        team: None,
        spectate: true,
    };
    let greeting = [&VERSION.to_le_bytes(), &frame(&hello)[..]].concat();
    let owl = RoguePilot::saying(&scene.network.line(Conditions::GOOD), &greeting).await;
    let places = [DVec3::new(6000.0, 400.0, 0.0), DVec3::new(-6000.0, 400.0, 0.0)];
    for camera in [0, 1] {
        // How often each aircraft about either place is told of.
        let mut told = [BTreeMap::new(), BTreeMap::new()];
        for _ in 0..90 {
            let snapshot = owl.snapshot().await;
            let (sent, seen) = (Timestamp::at(Duration::ZERO), Some(snapshot.tick));
            let (camera_pose, controls) =
                (Some(CameraPose::new(places[camera], DVec3::Z)), vec![Controls::CRUISE]);
            let Snapshot { round, tick, origin, .. } = snapshot;
            let inputs = Inputs {
                round,
                tick,
                controls,
                sent,
                seen,
                attention: Attention::Absent,
                target: None,
                camera_pose,
            };
            owl.connection.send_datagram(encode(&inputs).into()).unwrap();
            for (seat, position) in snapshot.others.iter().map(|other| other.whereabouts(origin)) {
                let about = places.iter().position(|place| place.distance(position) < 2000.0);
                about.into_iter().for_each(|place| *told[place].entry(seat).or_insert(0) += 1);
            }
        }
        let [near, far] = [camera, 1 - camera]
            .map(|place| told[place].values().sum::<usize>() / told[place].len());
        assert!(near > 5 * far && far > 0, "{near} against {far}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_spectator_on_a_bad_link_predicts_little_and_so_sees_true_flight() {
    let scene = Scene::new("--fill 16 --arena-km 1");
    let (watchers, pilot) =
        ([scene.watch("Owl", Conditions::BAD).await], scene.join("Moth", Conditions::BAD).await);
    watchers[0]
        .handle
        .set_input_source(InputSource::Watching(CameraPose::new(DVec3::Y * 500.0, DVec3::X)));
    pass(5.0).await;
    let errors = measure(&watchers, 20.0).await.near_error_m;
    assert!(errors.count() > 1000 && errors.percentile(99.0) < 0.5, "{:?}", errors.spread());
    assert!(watchers[0].handle.link().lead_seconds + 0.15 < pilot.handle.link().lead_seconds);
}

#[tokio::test(start_paused = true)]
async fn a_spectator_talks_to_all_but_hears_no_team_and_has_no_vote() {
    let scene = Scene::new("--fill 0 --mode teams --round-seconds 6");
    let (pilot, watcher) =
        (scene.join_on(Team::Blue, "Moth").await, scene.watch("Owl", Conditions::GOOD).await);
    for (flyer, text) in [(&pilot, "Our secret"), (&watcher, "Good luck")] {
        flyer.handle.ask(Request::Chat { text: text.to_owned(), team_only: true });
        pass(0.5).await;
    }
    assert_eq!(pilot.heard(), ["(Moth) Our secret", "Owl: Good luck"]);
    assert_eq!(watcher.heard(), ["Owl: Good luck"]);

    within(10.0, "the vote", || watcher.view().roster.ballot.is_some()).await;
    watcher.handle.ask(Request::Vote(2));
    pilot.handle.ask(Request::Vote(1));
    pass(1.0).await;
    assert_eq!(watcher.view().roster.ballot.as_ref().unwrap().votes, [0, 1, 0]);
    within(4.0, "the next round, with no wait for the spectator", || {
        scene.server.status().round == 2
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_spectator_comes_back_from_an_outage_as_a_spectator() {
    let scene = Scene::new("--fill 2");
    let watcher = scene.join("Owl", Conditions::GOOD).await;
    watcher.handle.ask(Request::Spectate(true));
    watcher.handle.set_input_source(InputSource::Watching(CameraPose::default()));
    pass(1.0).await;
    watcher.line.cut();
    pass(15.0).await;
    watcher.line.mend();
    within(20.0, "the return", || watcher.is_flying()).await;
    pass(1.0).await;
    assert_eq!(
        (watcher.handle.drops(), watcher.view().me, scene.server.status().spectators.len()),
        (1, None, 1)
    );
}

#[tokio::test(start_paused = true)]
async fn the_director_is_on_the_scene_of_far_more_kills_than_chance_and_does_not_flit() {
    let scene = Scene::new("--fill 16 --bot-skill ace");
    let (watcher, mut director) = (scene.watch("Owl", Conditions::GOOD).await, Director::default());
    let (mut followed, mut cuts, mut kills, mut shown) = (Seat::NOBODY, 0, 0, 0);
    for _ in 0..3000 {
        pass(0.1).await;
        for event in watcher.handle.take_events() {
            if let ViewEvent::Kill(kill) = event {
                kills += 1;
                shown += u32::from(kill.killer == Some(followed) || kill.victim.seat == followed);
            }
        }
        let seat = director.direct(&watcher.view()).map_or(followed, |shot| shot.subject.seat);
        cuts += u32::from(std::mem::replace(&mut followed, seat) != seat);
    }
    println!("{shown} of {kills} kills, in {cuts} cuts");
    // One pilot of sixteen, picked blindly, has a part in an eighth of them.
    assert!(kills > 40 && shown > kills / 4 && (10..=75).contains(&cuts));
}
