//! Missiles, flares and pickups, as pilots see them on a bad link.

use std::collections::BTreeSet;

use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::Fate;
use tallyho_sim::ids::{ObjectId, Target};
use tallyho_sim::maths::flat;
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::objects::Object;
use tallyho_sim::weapons::WeaponSet;
use tallyho_tests::{Conditions, Scene, TestClient, aiming, level_flight_with, run_for, within};

const FLARES: Controls =
    Controls { launch: WeaponSet::NONE.with(Weapon::Flare, true), ..Controls::CRUISE };

fn objects_of(view: &View, kind: Kind) -> Vec<Object> {
    view.objects.iter().copied().filter(|object| object.kind == kind).collect()
}

fn missile(client: &TestClient) -> Option<Object> {
    objects_of(&client.view(), Kind::Missile).pop()
}

/// The kinds of object that this client has seen launched since the last call.
fn released(client: &TestClient) -> Vec<Kind> {
    let kind = |event| {
        if let ViewEvent::Released(object) = event { Some(object.kind) } else { None }
    };
    client.handle.take_events().into_iter().filter_map(kind).collect()
}

/// Returns a hunter who has just seen their missile launch, and the prey, who got a lock warning
/// and now flies straight.
async fn launch_from_behind() -> (Scene, TestClient, TestClient) {
    let scene = Scene::new("--fill 0 --ruggedness 0 --arena-km 5");
    let hunter = scene.join("Hunter", Conditions::BAD).await;
    hunter.handle.set_input_source(InputSource::FlyLevel);
    let prey = scene.join("Prey", Conditions::BAD).await;
    let mut warned = false;
    within(90.0, "a missile is launched", || {
        let hunter_view = hunter.view();
        let prey_view = prey.view();
        let target = prey_view.own().unwrap();
        let offset = target.flight.position - hunter_view.own().unwrap().flight.position;
        // The prey closes in while it is far away, and then turns tail.
        let heading = flat(offset) * if offset.length() > 1200.0 { -1.0 } else { 1.0 };
        prey.handle.set_input_source(aiming(heading));
        let is_behind =
            target.flight.nose().dot(offset.normalize()) > 0.95 && offset.length() < 850.0;
        let levers = Controls {
            launch: WeaponSet::NONE.with(Weapon::Missile, is_behind),
            boost: offset.length() > 800.0,
            ..Controls::CRUISE
        };
        let target = Some(Target::Aircraft(target.id));
        hunter.handle.set_input_source(InputSource::Person(Intent {
            aim: Some(offset),
            levers,
            target,
            ..Intent::default()
        }));
        warned |= prey_view.weapons.hunted;
        missile(&hunter).is_some()
    })
    .await;
    assert!(warned);
    hunter.handle.set_input_source(InputSource::FlyLevel);
    prey.handle.set_input_source(InputSource::FlyLevel);
    (scene, hunter, prey)
}

#[tokio::test(start_paused = true)]
async fn both_pilots_see_a_missile_launch_once_reach_its_target_and_explode() {
    let (_scene, hunter, prey) = launch_from_behind().await;
    let mut nearest_m = f64::MAX;
    within(8.0, "the prey is hit", || {
        let own = *prey.view().own().unwrap();
        if let Some(missile) = missile(&prey) {
            nearest_m = nearest_m.min(missile.position.distance(own.flight.position));
        }
        own.health < 0.6
    })
    .await;
    assert!(nearest_m < 10.0, "the missile was drawn {nearest_m} m off");
    within(2.0, "the missile is gone", || missile(&hunter).or(missile(&prey)).is_none()).await;
    run_for(5.0).await;
    assert_eq!([released(&hunter), released(&prey)], [[Kind::Missile]; 2]);
    let view = hunter.view();
    assert_eq!(
        view.weapons.stores[Weapon::Missile] + 1,
        view.level.aircraft[0].stores[Weapon::Missile]
    );
}

#[tokio::test(start_paused = true)]
async fn a_flare_dropped_at_the_sight_of_a_missile_draws_it_off() {
    let (_scene, hunter, prey) = launch_from_behind().await;
    within(6.0, "the missile is near", || {
        let here = prey.view().own().unwrap().flight.position;
        missile(&prey).is_some_and(|missile| missile.position.distance(here) < 450.0)
    })
    .await;
    prey.handle.set_input_source(level_flight_with(FLARES));
    run_for(0.2).await;
    prey.handle.set_input_source(InputSource::FlyLevel);
    let is_lured = |client| {
        missile(client).is_some_and(|missile| matches!(missile.target, Some(Target::Object(_))))
    };
    within(2.0, "both see it turn to the flare", || is_lured(&hunter) && is_lured(&prey)).await;
    run_for(8.0).await;
    assert_eq!(prey.view().own().unwrap().health, 1.0);
    assert_eq!([released(&hunter), released(&prey)], [[Kind::Missile, Kind::Flare]; 2]);
    assert!(objects_of(&hunter.view(), Kind::Flare).is_empty() && missile(&hunter).is_none());
}

#[tokio::test(start_paused = true)]
async fn a_missile_expires_on_a_client_that_never_hears_of_its_end() {
    let (_scene, hunter, _prey) = launch_from_behind().await;
    hunter.link.cut();
    run_for(1.0).await;
    assert!(missile(&hunter).is_some());
    within(7.0, "the missile is gone", || missile(&hunter).is_none()).await;
    hunter.link.restore();
    run_for(5.0).await;
    assert!(hunter.is_connected() && missile(&hunter).is_none());
    assert_eq!(released(&hunter), [Kind::Missile]);
}

#[tokio::test(start_paused = true)]
async fn in_a_melee_nothing_is_launched_twice_or_comes_back_after_its_end() {
    let scene = Scene::new("--fill 24 --bot-skill ace");
    let client =
        scene.join("Moth", Conditions { duplicate_percent: 20.0, ..Conditions::BAD }).await;
    let mut launched = BTreeSet::new();
    let mut ended = BTreeSet::new();
    within(600.0, "forty launches and ten ends", || {
        for event in client.handle.take_events() {
            match event {
                ViewEvent::Released(object) => assert!(launched.insert(object.id), "{object:?}"),
                ViewEvent::ObjectEnded(ending) => assert!(ended.insert(ending.id), "{ending:?}"),
                _ => {}
            }
        }
        assert!(client.view().objects.iter().all(|object| !ended.contains(&object.id)));
        launched.len() >= 40 && ended.len() >= 10
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_pickup_rearms_the_pilot_who_flies_through_it_and_disappears_for_everyone() {
    let scene = Scene::new("--fill 0 --mode free --ruggedness 0");
    let clients = scene.join_many(2, Conditions::BAD).await;
    let client = &clients[0];
    let observer = &clients[1];
    let full = client.view().weapons.stores;
    client.handle.set_input_source(level_flight_with(FLARES));
    within(15.0, "the flares are spent", || client.view().weapons.stores[Weapon::Flare] == 0).await;

    let here = || client.view().own().unwrap().flight.position;
    let range = |pickup: &Object| pickup.position.distance(here()) as u32;
    let pickup = objects_of(&client.view(), Kind::Rearm).into_iter().max_by_key(range).unwrap();
    within(60.0, "the pilot is rearmed", || {
        client.handle.set_input_source(aiming(pickup.position - here()));
        client.view().weapons.stores == full
    })
    .await;
    client.handle.set_input_source(InputSource::FlyLevel);
    run_for(2.0).await;
    let taken = Fate::Taken { by: client.view().seat };
    for viewer in [client, observer] {
        let mut endings = viewer.handle.take_events().into_iter().filter_map(|event| match event {
            ViewEvent::ObjectEnded(ending) if ending.fate == taken => Some(ending.id),
            _ => None,
        });
        assert!(
            viewer.view().object(endings.next().unwrap()).is_none() && endings.next().is_none()
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_crowd_on_a_narrow_link_starves_neither_buildings_nor_pickups_nor_missiles() {
    let scene = Scene::new("--fill 128 --mode bases");
    let client = scene.join("Moth", Conditions { kbps: [96.0; 2], ..Conditions::POOR }).await;
    let count = |is_wanted: fn(Kind) -> bool| {
        client.view().objects.iter().filter(|object| is_wanted(object.kind)).count()
    };
    within(6.0, "both bases and the pickups are known", || {
        count(Kind::is_structure) == 18 && count(Kind::is_pickup) >= 30
    })
    .await;
    let mut missiles = BTreeSet::<ObjectId>::new();
    within(120.0, "missiles are seen among the crowd", || {
        missiles.extend(objects_of(&client.view(), Kind::Missile).iter().map(|missile| missile.id));
        missiles.len() >= 5
    })
    .await;
}
