//! Feeds arbitrary bytes to `decode`. Whatever it accepts must survive being sent again, and be safe
//! to simulate.
#![no_main]

use std::fmt::Debug;
use std::sync::LazyLock;

use tallyho_sim::weather::Forecast;
use glam::DVec3;
use libfuzzer_sys::fuzz_target;
use tallyho_protocol::{Hello, Inputs, Message, Request, Snapshot, decode, encode};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::data_file::FieldError;
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::flight::{Flight, fly};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::pilot_names::pilot_name;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terms::{Briefing, Contest, Difficulty, MapMark, MissionKind, Objective, Terms};
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::tick::Tick;
use tallyho_sim::world::{TimeOfDay, World};

const SHOOTER: AircraftId = AircraftId { seat: Seat(0), life: 0 };

static WELCOME: LazyLock<Welcome> = LazyLock::new(|| Welcome {
    server_name: "Tallyho".to_owned(),
    seat: Some(Seat(0)),
    tick: Tick(0),
    aircraft: AircraftType::built_in(),
    round: Round {
        number: 1,
        terms: Terms {
            mode: "ffa".to_owned(),
            title: "Free for all".to_owned(),
            about: "Everyone against everyone.".to_owned(),
            briefing: Some(Box::new(Briefing {
                name: "patrol".to_owned(),
                kind: MissionKind::Custom,
                difficulty: Difficulty::Normal,
                paragraphs: vec!["Fly north.".to_owned()],
                marks: vec![MapMark { label: "Home".to_owned(), place: DVec3::X }],
                paths: vec![vec![DVec3::X, DVec3::Z]],
                start: DVec3::Y,
                is_resumed: false,
            })),
            ..Terms::plain(Contest::FreeForAll)
        },
        landscape: Landscape::new(World::built_in().remove(0), Seed(1), 1.0),
        time_of_day: TimeOfDay::Noon,
        weather: Forecast::CLEAR,
        arena: Arena { radius_m: 2500.0, ceiling_m: 2500.0 },
        ends: None,
        score_limit: None,
        friendly_fire: false,
        units: Vec::new(),
    },
    outcome: None,
    pilots: Vec::new(),
    team_scores: [0; 2],
    wave: None,
    objectives: vec![Objective::new("Wave 2").at(DVec3::Y).counting(3, "FOES LEFT")],
});
static AIRSPACE: LazyLock<Airspace> = LazyLock::new(|| airspace(&WELCOME.round));

fuzz_target!(|bytes: &[u8]| {
    check_pilot_name(bytes);
    decode_and_resend::<Hello>(bytes);
    decode_and_resend::<Request>(bytes);
    decode_and_resend::<Inputs>(bytes);
    decode_and_resend::<Event>(bytes);
    if let Some(snapshot) = decode_and_resend(bytes) {
        simulate_snapshot(snapshot);
    }
    if let Some(Event::Welcome(welcome)) = decode_and_resend(&damaged_welcome(bytes)) {
        simulate_welcome(&welcome);
    }
});

/// Every client must accept the name that the server makes of any text.
fn check_pilot_name(bytes: &[u8]) {
    if let Some(name) = pilot_name(&String::from_utf8_lossy(bytes)) {
        assert!(FieldError::require_valid_name(&name).is_ok(), "{name:?}");
    }
}

/// If the bytes are a message, checks that it survives another round trip, and returns it.
fn decode_and_resend<T: Message + Debug>(bytes: &[u8]) -> Option<T> {
    let message = decode::<T>(bytes).ok()?;
    let resent = encode(&message);
    assert_eq!(encode(&decode::<T>(&resent).unwrap()), resent, "{message:?}");
    Some(message)
}

fn simulate_snapshot(Snapshot { own, origin, others, objects, .. }: Snapshot) {
    let own = own.and_then(|own| own.flight);
    for mut object in objects.iter().map(|packed| packed.unpack(origin)) {
        object.advance(own.map(|flight| flight.motion()));
        assert!(object.position.is_finite() && object.velocity.is_finite(), "{object:?}");
    }
    let others = others.iter().map(|packed| packed.unpack(origin).flight);
    for flight in others.chain(own) {
        assert_flies(flight, &WELCOME.aircraft[0], &AIRSPACE);
    }
}

fn simulate_welcome(welcome: &Welcome) {
    for aircraft in &welcome.aircraft {
        let flight = Flight::cruising(DVec3::Y * 300.0, DVec3::X, aircraft);
        assert_flies(flight, aircraft, &airspace(&welcome.round));
    }
}

/// A valid welcome is too long to be found by chance, so the input is also read as changes to one.
/// Each change is an offset in two bytes, and then the byte to put there.
fn damaged_welcome(changes: &[u8]) -> Vec<u8> {
    let mut bytes = encode(&Event::Welcome(Box::new(WELCOME.clone())));
    for &[low, high, byte] in changes.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        bytes[at] = byte;
    }
    bytes
}

fn airspace(round: &Round) -> Airspace {
    Airspace::new(Terrain::new(round.landscape.clone()), round.arena, round.weather).with_units(&round.units)
}

fn assert_flies(mut flight: Flight, aircraft: &AircraftType, airspace: &Airspace) {
    let controls = Controls { pitch: Axis::new(1.0), fire: true, boost: true, ..Controls::CRUISE };
    for _ in 0..3 {
        fly(&mut flight, controls, aircraft, airspace, Tick(0));
    }
    let bullet = Bullet::fire(SHOOTER, Tick(0), &flight, &aircraft.guns);
    assert!(bullet.position.is_finite() && bullet.velocity.is_finite(), "{flight:?}");
}
