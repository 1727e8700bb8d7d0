//! Landing and taking off, with nothing but the assisted keys and the levers.

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_client_core::assist::Assist;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::view::AircraftView;
use tallyho_pilot::net::Plan;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_sim::maths::{atan2, flat};
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::terrain::Airfield;
use tallyho_tests::{Conditions, Flyer, SERVER, Scene, holding, pass, within};

const APPROACH_MPS: f64 = 70.0;
const GLIDE_SLOPE: f64 = 0.05;
/// Along the runway, from its middle.
const TOUCHDOWN_M: f64 = -300.0;
const GATE_M: f64 = -3000.0;

fn own(flyer: &Flyer) -> AircraftView {
    *flyer.view().own().expect("the pilot has not crashed")
}

fn press(flyer: &Flyer, keys: Assist, levers: Controls) {
    flyer.handle.set_input_source(InputSource::Person(Intent {
        assist: Some(keys),
        levers,
        ..Intent::default()
    }));
}

fn keys_towards(flight: &Flight, point: DVec3, [turning, climbing]: [f64; 2]) -> Assist {
    let (way, ahead) = (point - flight.position, flat(flight.velocity));
    let off = atan2(way.cross(ahead).y, way.dot(ahead));
    let slope = way.y / flat(way).length();
    Assist { right: (off * turning).clamp(-1.0, 1.0), up: (slope * climbing).clamp(-1.0, 1.0) }
}

/// The point of the glide path that lies this far along the runway.
fn glide_path(airfield: &Airfield, along_m: f64) -> DVec3 {
    airfield.place(DVec2::Y * along_m) + DVec3::Y * (TOUCHDOWN_M - along_m) * GLIDE_SLOPE
}

async fn land(flyer: &Flyer, airfield: &Airfield) {
    let gate = glide_path(airfield, GATE_M);
    within(120.0, "the pilot reaches the gate", || {
        let flight = own(flyer).flight;
        press(flyer, keys_towards(&flight, gate, [2.0, 1.0]), Controls::CRUISE);
        flat(gate - flight.position).length() < 250.0
    })
    .await;
    within(90.0, "the pilot touches down", || {
        let flight = own(flyer).flight;
        let along_m = airfield.local(flight.position.xz()).y;
        let gear = along_m > 0.6 * GATE_M;
        let gains = if gear { [12.0, 14.0] } else { [2.0, 1.0] };
        let wanted_mps = if gear { APPROACH_MPS } else { 1.4 * APPROACH_MPS };
        let power = (0.4 + (wanted_mps - flight.speed()) / 10.0).clamp(0.0, 1.0);
        let levers = Controls { gear, flaps: gear, ..Controls::CRUISE.with_power(power) };
        press(flyer, keys_towards(&flight, glide_path(airfield, along_m + 300.0), gains), levers);
        flight.landed
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_wounded_pilot_lands_is_repaired_and_rearmed_and_takes_off() {
    let scene = Scene::new("--fill 0 --ruggedness 0.2 --arena-km 6");
    let flyer = scene.join("Moth", Conditions::POOR).await;
    let full = flyer.view().weapons.stores;
    flyer
        .handle
        .set_input_source(holding(Controls { launch: Weapon::Flare.into(), ..Controls::CRUISE }));
    within(15.0, "the flares are spent", || flyer.view().weapons.stores[Weapon::Flare] == 0).await;
    flyer.handle.set_input_source(InputSource::Loading);
    let hunter = scene.join("Hunter", Conditions::PERFECT).await;
    within(300.0, "the pilot is hit", || own(&flyer).health < 1.0).await;
    hunter.handle.leave();

    let airfield = flyer.view().level.airspace.terrain.airfields()[0];
    land(&flyer, &airfield).await;
    assert!(own(&flyer).health < 1.0 && flyer.view().weapons.stores != full);
    flyer.handle.set_input_source(InputSource::Level);
    within(15.0, "the aircraft stands", || own(&flyer).flight.speed() == 0.0).await;
    assert_eq!((own(&flyer).health, flyer.view().weapons.stores), (1.0, full));

    press(
        &flyer,
        Assist { right: 0.0, up: 0.3 },
        Controls { flaps: true, boost: true, ..Controls::CRUISE.with_power(1.0) },
    );
    within(30.0, "it climbs away", || own(&flyer).flight.position.y > airfield.centre.y + 150.0)
        .await;
    assert_eq!(scene.people()[0].deaths, 0);
}

#[tokio::test(start_paused = true)]
async fn a_skiff_hovers_lands_off_the_airfield_and_rises_while_another_pilot_watches() {
    let scene = Scene::new("--fill 0 --mode free --ruggedness 0");
    let plan = Plan { aircraft: Some("skiff".to_owned()), ..Plan::new(vec![SERVER], "Moth") };
    let (flyer, watcher) = (
        Flyer::new(plan, scene.network.line(Conditions::POOR)),
        scene.join("Wren", Conditions::POOR).await,
    );
    flyer.in_the_air().await;
    let idle = Controls::CRUISE.with_power(0.0);
    press(&flyer, Assist::default(), Controls { brake: true, ..idle });
    within(40.0, "it has stopped", || own(&flyer).flight.speed() < 0.5).await;
    flyer.handle.set_input_source(InputSource::Level);
    let hovering = own(&flyer).flight.position;
    pass(10.0).await;
    assert!(own(&flyer).flight.position.distance(hovering) < 3.0);

    let watched = || watcher.view().in_seat(flyer.view().seat).expect("it has not crashed").flight;
    press(&flyer, Assist::default(), Controls { sink: true, ..idle });
    within(40.0, "both see it land", || own(&flyer).flight.landed && watched().landed).await;
    let ground = own(&flyer).flight.position;
    assert_eq!(flyer.view().level.airspace.terrain.airfield_at(ground.xz()), None);
    press(&flyer, Assist::default(), Controls { rise: true, ..idle });
    within(20.0, "both see it rise", || {
        own(&flyer).flight.position.y.min(watched().position.y) > ground.y + 50.0
    })
    .await;
}
