//! Whatever `decode` lets through must survive being sent again, and be safe to fly.
#![no_main]

use std::fmt::Debug;
use std::sync::LazyLock;

use glam::DVec3;
use libfuzzer_sys::fuzz_target;
use tallyho_protocol::*;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::data_file::FieldError;
use tallyho_sim::events::*;
use tallyho_sim::flight::{Flight, fly};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::names::pilot_name;
use tallyho_sim::random::Seed;
use tallyho_sim::round::*;
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponStatus;
use tallyho_sim::world::{TimeOfDay, World};

const SHOOTER: AircraftId = AircraftId { seat: Seat(0), life: 0 };

static WELCOME: LazyLock<Welcome> = LazyLock::new(|| Welcome {
    server_name: "Tallyho".to_owned(),
    seat: Some(Seat(0)),
    tick: Tick(0),
    aircraft: AircraftType::built_in(),
    round: Round {
        number: 1,
        mode: Mode::Ffa,
        landscape: Landscape::new(World::built_in().remove(0), Seed(1), 1.0),
        time_of_day: TimeOfDay::Noon,
        arena: Arena { radius_m: 2500.0, ceiling_m: 2500.0 },
        ends: None,
        score_limit: None,
        friendly_fire: false,
    },
    outcome: None,
    pilots: Vec::new(),
    team_scores: [0; 2],
    wave: None,
});
static AIRSPACE: LazyLock<Airspace> = LazyLock::new(|| airspace(&WELCOME.round));

fuzz_target!(|bytes: &[u8]| {
    decoded::<Hello>(bytes);
    // Every client must accept the name that the server makes of any text.
    if let Some(name) = pilot_name(&String::from_utf8_lossy(bytes)) {
        assert!(FieldError::bad_name(&name).is_ok(), "{name:?}");
    }
    decoded::<Request>(bytes);
    decoded::<Inputs>(bytes);
    decoded::<Event>(bytes);
    if let Some(Snapshot { own, origin, others, objects, .. }) = decoded(bytes) {
        for mut object in objects.iter().map(|packed| packed.unpack(origin)) {
            object.advance(own.map(|own| own.flight.motion()));
            assert!(object.position.is_finite() && object.velocity.is_finite(), "{object:?}");
        }
        let others = others.iter().map(|packed| packed.unpack(origin).flight);
        for flight in others.chain(own.map(|own| own.flight)) {
            assert_flies(flight, &WELCOME.aircraft[0], &AIRSPACE);
        }
    }
    if let Some(Event::Welcome(welcome)) = decoded(&damaged_welcome(bytes)) {
        for aircraft in &welcome.aircraft {
            let flight = Flight::cruising(DVec3::Y * 300.0, DVec3::X, aircraft);
            assert_flies(flight, aircraft, &airspace(&welcome.round));
        }
    }
});

fn decoded<T: Message + Debug>(bytes: &[u8]) -> Option<T> {
    let message = decode::<T>(bytes).ok()?;
    let again = encode(&message);
    assert_eq!(encode(&decode::<T>(&again).unwrap()), again, "{message:?}");
    Some(message)
}

/// A welcome is too long to be found by chance, so the input is also read as changes to a good
/// one: two bytes say where, and the third says what.
fn damaged_welcome(changes: &[u8]) -> Vec<u8> {
    let mut bytes = encode(&Event::Welcome(Box::new(WELCOME.clone())));
    for &[low, high, byte] in changes.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        bytes[at] = byte;
    }
    bytes
}

fn airspace(round: &Round) -> Airspace {
    Airspace { terrain: Terrain::new(round.landscape.clone()), arena: round.arena }
}

fn assert_flies(mut flight: Flight, aircraft: &AircraftType, airspace: &Airspace) {
    let controls = Controls { pitch: Axis::new(1.0), fire: true, boost: true, ..Controls::CRUISE };
    for _ in 0..3 {
        fly(&mut flight, controls, aircraft, airspace);
    }
    let bullet = Bullet::fire(SHOOTER, Tick(0), &flight, &aircraft.guns);
    assert!(bullet.position.is_finite() && bullet.velocity.is_finite(), "{flight:?}");
}
