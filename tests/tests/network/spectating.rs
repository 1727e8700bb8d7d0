//! Spectators, and switching between flying and spectating.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use glam::DVec3;
use tallyho_client_core::director::Director;
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::view::ViewEvent;
use tallyho_pilot::net::JoinPlan;
use tallyho_protocol::{
    Attention, CameraPose, Hello, Inputs, Request, Snapshot, Timestamp, VERSION, encode, frame,
};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::Kill;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_tests::{Conditions, RawClient, SERVER, Scene, TestClient, measure, run_for, within};

#[tokio::test(start_paused = true)]
async fn spectators_take_no_seat_and_have_their_own_limit() {
    let scene = Scene::new("--fill 4 --max-pilots 1 --max-spectators 2 --visibility all");
    let spectators = [
        scene.spectate("Owl", Conditions::POOR).await,
        scene.spectate("Owl", Conditions::GOOD).await,
    ];
    let pilot = scene.join("owl", Conditions::GOOD).await;
    run_for(2.0).await;
    let status = scene.server.status();
    assert_eq!([status.spectators, scene.names()], [&["Owl", "Owl 2"][..], &["owl 3"]]);
    assert_eq!((status.pilots.len(), pilot.view().roster.spectators), (4, 2));
    for spectator in &spectators {
        assert!(
            spectator.is_connected()
                && spectator.view().me.is_none()
                && spectator.view().aircraft.len() == 4
        );
    }

    let plan = JoinPlan { spectate: true, ..JoinPlan::new(vec![SERVER], "Lark") };
    let third = TestClient::new(plan, scene.network.new_link(Conditions::GOOD));
    assert!(third.expect_failure(5.0).await.to_string().contains("no room for another spectator"));
    pilot.handle.send_request(Request::Spectate(true));
    spectators[0].handle.send_request(Request::Spectate(false));
    run_for(2.0).await;
    assert_eq!(pilot.take_chat(), ["* There is no room for another spectator."]);
    assert_eq!(spectators[0].take_chat(), ["* Every seat is taken."]);
}

#[tokio::test(start_paused = true)]
async fn a_pilot_gives_up_the_seat_and_takes_another_but_no_sooner_than_a_respawn() {
    let scene = Scene::new("--fill 4");
    let clients = scene.join_many(1, Conditions::POOR).await;
    clients[0].handle.send_request(Request::Spectate(true));
    clients[0].handle.send_request(Request::Spectate(false));
    within(2.0, "the seat is given up", || clients[0].view().me.is_none()).await;
    run_for(2.0).await;
    assert!(scene.names().is_empty() && clients[0].view().aircraft.len() == 4);

    clients[0].await_airborne().await;
    run_for(6.0).await;
    assert_eq!((scene.names(), scene.server.status().pilots.len()), (vec!["Red 1".to_owned()], 4));
    let stats = measure(&clients, 8.0).await;
    assert!(stats.late_inputs_percent() < 1.0 && stats.own_error_m.percentile(90.0) < 0.01);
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
        special: None,
        insignia: Insignia::default(),
    };
    let greeting = [&VERSION.to_le_bytes(), &frame(&hello)[..]].concat();
    let raw =
        RawClient::connect_and_send(&scene.network.new_link(Conditions::GOOD), &greeting).await;
    let places = [DVec3::new(6000.0, 400.0, 0.0), DVec3::new(-6000.0, 400.0, 0.0)];
    for camera in [0, 1] {
        // For each place, how many updates arrive for each aircraft near it.
        let mut updates = [BTreeMap::new(), BTreeMap::new()];
        for _ in 0..90 {
            let snapshot = raw.next_snapshot().await;
            let Snapshot { round, tick, origin, .. } = snapshot;
            let inputs = Inputs {
                round,
                tick,
                controls: vec![Controls::CRUISE],
                checksum: None,
                sent: Timestamp::at(Duration::ZERO),
                newest_snapshot: Some(tick),
                attention: Attention::Absent,
                target: None,
                camera_pose: Some(CameraPose::new(places[camera], DVec3::Z)),
            };
            raw.connection.send_datagram(encode(&inputs).into()).unwrap();
            for (seat, position) in
                snapshot.others.iter().map(|other| other.id_and_position(origin))
            {
                let is_near = |place: &DVec3| place.distance(position) < 2000.0;
                if let Some(place) = places.iter().position(is_near) {
                    *updates[place].entry(seat).or_insert(0) += 1;
                }
            }
        }
        let [near, far] = [camera, 1 - camera]
            .map(|place| updates[place].values().sum::<usize>() / updates[place].len());
        assert!(near > 5 * far && far > 0, "{near} against {far}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_spectator_on_a_bad_link_extrapolates_little_and_so_sees_accurate_flight() {
    let scene = Scene::new("--fill 16 --arena-km 1");
    let spectators = [scene.spectate("Owl", Conditions::BAD).await];
    let pilot = scene.join("Moth", Conditions::BAD).await;
    spectators[0]
        .handle
        .set_input_source(InputSource::Watching(CameraPose::new(DVec3::Y * 500.0, DVec3::X)));
    run_for(5.0).await;
    let errors = measure(&spectators, 20.0).await.near_error_m;
    assert!(errors.count() > 1000 && errors.percentile(99.0) < 0.5, "{:?}", errors.spread());
    assert!(
        spectators[0].handle.link_stats().lead_seconds + 0.15
            < pilot.handle.link_stats().lead_seconds
    );
}

#[tokio::test(start_paused = true)]
async fn a_spectator_talks_to_all_but_hears_no_team_and_has_no_vote() {
    let scene = Scene::new("--fill 0 --mode teams --round-seconds 6");
    let pilot = scene.join_team(Team::Blue, "Moth").await;
    let spectator = scene.spectate("Owl", Conditions::GOOD).await;
    for (client, text) in [(&pilot, "Our secret"), (&spectator, "Good luck")] {
        client.handle.send_request(Request::Chat { text: text.to_owned(), team_only: true });
        run_for(0.5).await;
    }
    assert_eq!(pilot.take_chat(), ["(Moth) Our secret", "Owl: Good luck"]);
    assert_eq!(spectator.take_chat(), ["Owl: Good luck"]);

    within(10.0, "the vote", || spectator.view().roster.ballot.is_some()).await;
    spectator.handle.send_request(Request::Vote(2));
    pilot.handle.send_request(Request::Vote(1));
    run_for(1.0).await;
    assert_eq!(spectator.view().roster.ballot.as_ref().unwrap().votes, [0, 1, 0]);
    within(4.0, "the next round, with no wait for the spectator", || {
        scene.server.status().round == 2
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_spectator_comes_back_from_an_outage_as_a_spectator() {
    let scene = Scene::new("--fill 2");
    let spectator = scene.join("Owl", Conditions::GOOD).await;
    spectator.handle.send_request(Request::Spectate(true));
    spectator.handle.set_input_source(InputSource::Watching(CameraPose::default()));
    run_for(1.0).await;
    spectator.link.cut();
    run_for(15.0).await;
    spectator.link.restore();
    within(20.0, "the return", || spectator.is_connected()).await;
    run_for(1.0).await;
    assert_eq!(
        (spectator.handle.drops(), spectator.view().me, scene.server.status().spectators.len()),
        (1, None, 1)
    );
}

/// Watches sixteen aces for five minutes. Returns the kills that were shown, and all the kills.
async fn watch_with_the_director(seed: u32) -> (u32, u32) {
    let scene = Scene::new(&format!("--fill 16 --bot-skill ace --seed {seed}"));
    let spectator = scene.spectate("Owl", Conditions::GOOD).await;
    let mut director = Director::default();
    let mut followed = Seat::NOBODY;
    let mut cuts = 0;
    let mut kills = 0;
    let mut shown = 0;
    for _ in 0..3000 {
        run_for(0.1).await;
        for event in spectator.handle.take_events() {
            if let ViewEvent::Kill(kill) = event {
                kills += 1;
                shown += u32::from(kill.killer == Some(followed) || kill.victim.seat == followed);
            }
        }
        let seat = director.direct(&spectator.view()).map_or(followed, |shot| shot.subject.seat);
        cuts += u32::from(std::mem::replace(&mut followed, seat) != seat);
    }
    println!("{shown} of {kills} kills, in {cuts} cuts");
    assert!(kills > 40 && (10..=75).contains(&cuts));
    scene.crash_server();
    spectator.kill();
    (shown, kills)
}

#[tokio::test(start_paused = true)]
async fn the_live_director_shows_far_more_kills_than_chance_without_cutting_too_often() {
    let mut shown = 0;
    let mut kills = 0;
    // One match's share has a standard error of nearly four points.
    for seed in 7..=10 {
        let (shown_here, kills_here) = watch_with_the_director(seed).await;
        shown += shown_here;
        kills += kills_here;
    }
    // A random pilot of the sixteen would be involved in an eighth of the kills.
    assert!(shown > kills / 4, "{shown} of {kills}");
}

/// How many kills a spectator saw coming, and how many there were.
async fn watch_in_a_storm(seed: u32) -> (u32, u32) {
    let scene = Scene::new(&format!("--fill 0 --world canyon --weather storm --seed {seed}"));
    let _pilots = scene.join_many(8, Conditions::GOOD).await;
    let spectator = scene.spectate("Owl", Conditions::GOOD).await;
    // The aircraft of each of the last twenty looks, which span two seconds.
    let mut recent = VecDeque::new();
    let mut kills = 0;
    let mut seen_coming = 0;
    let mut shown = 0;
    for _ in 0..1800 {
        run_for(0.1).await;
        for event in spectator.handle.take_events() {
            if let ViewEvent::Kill(Kill { victim, killer: Some(killer), .. }) = event {
                let has_both =
                    |seats: &Vec<Seat>| seats.contains(&victim.seat) && seats.contains(&killer);
                kills += 1;
                seen_coming += u32::from(recent.iter().take(15).all(has_both));
            }
        }
        let seats = Vec::from_iter(spectator.view().aircraft.iter().map(|one| one.id.seat));
        shown += seats.len();
        recent.push_back(seats);
        recent.drain(..recent.len().saturating_sub(20));
    }
    println!("{seen_coming} of {kills} kills; {:.1} aircraft at a time", shown as f64 / 1800.0);
    (seen_coming, kills)
}

#[tokio::test(start_paused = true)]
async fn among_people_who_can_hide_a_spectator_still_sees_the_fights() {
    let mut seen_coming = 0;
    let mut kills = 0;
    // One match's share has a standard error of six points.
    for seed in 7..=10 {
        let (seen_here, kills_here) = watch_in_a_storm(seed).await;
        assert!(kills_here >= 15);
        seen_coming += seen_here;
        kills += kills_here;
    }
    assert!(10 * seen_coming >= 8 * kills, "{seen_coming} of {kills}");
}
