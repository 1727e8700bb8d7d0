//! Property tests of `decode`, and of the precision of quantised aircraft and objects.

use std::fmt::Debug;
use std::sync::LazyLock;

use glam::{DQuat, DVec3, IVec3};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tallyho_protocol::*;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::airspace::Arena;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::events::*;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::objects::Object;
use tallyho_sim::round::*;
use tallyho_sim::terms::Objective;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::weapons::{WeaponSet, WeaponStatus};
use tallyho_sim::weather::Forecast;

static WELCOME: LazyLock<Event> = LazyLock::new(|| {
    let rules = tallyho_tests::settings("").rules;
    let round = Round {
        number: 1,
        terms: rules.mode.terms(),
        landscape: rules.landscape,
        time_of_day: rules.time_of_day,
        weather: Forecast::CLEAR,
        arena: Arena { radius_m: 2500.0, ceiling_m: 2000.0 },
        ends: Some(Tick(9000)),
        score_limit: None,
        friendly_fire: false,
        units: Vec::new(),
    };
    let seat = Seat(3);
    let name = "Zoë".to_owned();
    Event::Welcome(Box::new(Welcome {
        objectives: vec![Objective::new("Wave 2").at(DVec3::Y).counting(3, "FOES LEFT")],
        server_name: "Tallyho".to_owned(),
        seat: Some(seat),
        tick: Tick(70_000),
        aircraft: AircraftType::built_in(),
        round,
        outcome: None,
        pilots: vec![PilotInfo {
            seat,
            name,
            bot: false,
            team: None,
            score: Score::default(),
            insignia: Insignia::default(),
        }],
        team_scores: [0; 2],
        wave: None,
    }))
});

static CRUISING: LazyLock<Flight> =
    LazyLock::new(|| Flight::cruising(DVec3::ZERO, DVec3::X, &AircraftType::built_in()[0]));

fn vector(limit: f64) -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-limit..=limit).prop_map(DVec3::from)
}

prop_compose! {
    fn controls()(stick in vector(1.0), throttle: u8, switches: [bool; 11]) -> Controls {
        let [pitch, roll, yaw] = stick.to_array().map(Axis::new);
        let [fire, boost, brake, flaps, gear, rise, sink, missile, flare, bomb, special] = switches;
        let launch = WeaponSet::NONE
            .with(Weapon::Missile, missile)
            .with(Weapon::Flare, flare)
            .with(Weapon::Bomb, bomb);
        Controls {
            launch, special, pitch, roll, yaw, throttle, fire, boost, brake, flaps, gear, rise, sink,
        }
    }
}

prop_compose! {
    fn aircraft_state(range_m: f64)(
        (seat, life, kind) in (0..1024u16, 0..64u8, 0..32u8),
        (position, velocity) in (vector(range_m), vector(230.0)),
        (turn, spin) in (vector(3.2), vector(3.0)),
        health in prop_oneof![Just(0.0), Just(1e-6), 0.0..=1.0f32],
        protected: bool,
        controls in controls(),
    ) -> AircraftState {
        let attitude = DQuat::from_scaled_axis(turn);
        let boosting = controls.boost;
        let flight = Flight { position, velocity, attitude, spin, boosting, ..*CRUISING };
        let id = AircraftId { seat: Seat(seat), life };
        AircraftState { id, kind: kind.into(), health, protected, flight, controls }
    }
}

fn detail() -> impl Strategy<Value = Detail> {
    prop::sample::select(&[Detail::Fine, Detail::Coarse][..])
}

fn target() -> impl Strategy<Value = Option<Target>> {
    prop::option::of(prop_oneof![
        (0..1024u16, 0..64u8)
            .prop_map(|(seat, life)| Target::Aircraft(AircraftId { seat: Seat(seat), life })),
        (0..ObjectId::COUNT).prop_map(|number| Target::Object(ObjectId(number))),
    ])
}

prop_compose! {
    fn object()(
        (number, kind) in (0..ObjectId::COUNT, prop::sample::select(Kind::ALL)),
        (position, velocity) in (vector(1000.0), vector(340.0)),
        team in prop::option::of(prop::sample::select(&Team::BOTH[..])),
        owner in prop::option::of((0..1024u16).prop_map(Seat)),
        (health, ticks_left) in (
            0.0..=1.0f32,
            prop::option::of(0..=ticks(Weapon::Bomb.spec().life_seconds)),
        ),
        target in target(),
    ) -> Object {
        let id = ObjectId(number);
        Object { id, kind, team, owner, position, velocity, health, ticks_left, target }
    }
}

prop_compose! {
    fn inputs()(
        round: u8,
        tick: u32,
        seen: Option<u32>,
        target in target(),
        controls in prop::collection::vec(controls(), 1..=7),
    ) -> Inputs {
        Inputs {
            round,
            tick: Tick(tick),
            controls,
            checksum: seen.map(|_| Checksum::of(round, &CRUISING)),
            sent: Timestamp::at(std::time::Duration::from_micros(tick.into())),
            newest_snapshot: seen.map(Tick),
            attention: Attention::Loading,
            target,
            camera_pose: seen.map(|_| CameraPose::new(DVec3::MIN, DVec3::X)),
        }
    }
}

prop_compose! {
    fn snapshot()(
        (tick, paused) in any::<(u32, bool)>(),
        own in aircraft_state(1e4),
        others in prop::collection::vec((aircraft_state(1e4), detail()), 0..=20),
        objects in prop::collection::vec(object(), 0..=10),
    ) -> Snapshot {
        let AircraftState { id, kind, health, protected, flight, .. } = own;
        let own = OwnAircraft {
            life: id.life,
            kind: kind as u8,
            health,
            protected,
            revealed: !protected,
            is_predicted: paused,
            respawn_ticks: None,
            flight: protected.then_some(flight),
            weapons: WeaponStatus::default(),
        };
        let origin = flight.position.as_ivec3();
        Snapshot {
            round: 1,
            tick: Tick(tick),
            paused,
            halve_inputs: protected,
            deadline: None,
            late_inputs: 0,
            own: (!paused).then_some(own),
            origin,
            others: others.iter().map(|(one, detail)| QuantisedAircraft::of(one).pack(origin, *detail)).collect(),
            objects: objects.iter().map(|item| QuantisedObject::of(item).pack(origin)).collect(),
        }
    }
}

/// Whatever `decode` accepts is valid, and survives another round trip unchanged.
fn assert_refused_or_valid<T: Message + Debug + PartialEq>(bytes: &[u8]) {
    if let Ok(message) = decode::<T>(bytes) {
        assert!(message.is_valid());
        assert_eq!(decode::<T>(&encode(&message)).unwrap(), message);
    }
}

/// The message survives a round trip, but is refused with `byte` appended or when cut short at
/// `at`. With `byte` written at `at`, it is refused or valid.
fn assert_strict_round_trip<T: Message + Debug + PartialEq>(message: &T, at: Index, byte: u8) {
    let mut bytes = encode(message);
    assert_eq!(encode(&decode::<T>(&bytes).unwrap()), bytes);
    assert!(matches!(
        decode::<T>(&[&bytes[..], &[byte]].concat()),
        Err(DecodeError::TrailingBytes)
    ));
    let at = at.index(bytes.len());
    assert!(decode::<T>(&bytes[..at]).is_err());
    bytes[at] = byte;
    assert_refused_or_valid::<T>(&bytes);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_refused_or_valid(
        bytes in prop::collection::vec(prop_oneof![0..9u8, any::<u8>()], 0..40),
    ) {
        assert_refused_or_valid::<Hello>(&bytes);
        assert_refused_or_valid::<Request>(&bytes);
        assert_refused_or_valid::<Inputs>(&bytes);
        assert_refused_or_valid::<Snapshot>(&bytes);
        assert_refused_or_valid::<Event>(&bytes);
    }

    #[test]
    fn a_message_round_trips_but_not_with_a_byte_more_or_less(
        inputs in inputs(), snapshot in snapshot(), name in ".{0,24}", at: Index, byte: u8,
    ) {
        let hello = Hello {
            name: name.clone(),
            password: name.clone(),
            instance: 7,
            rejoining: false,
            aircraft: Some(name.clone()),
            team: None,
            spectate: true,
            special: Some(Weapon::Mine),
            insignia: Insignia::default(),
        };
        assert_strict_round_trip(&Request::Chat { text: name, team_only: true }, at, byte);
        assert_strict_round_trip(&hello, at, byte);
        assert_strict_round_trip(&inputs, at, byte);
        assert_strict_round_trip(&snapshot, at, byte);
        assert_strict_round_trip(&*WELCOME, at, byte);
    }

    #[test]
    fn a_quantised_aircraft_keeps_its_precision(
        sent in prop_oneof![
            aircraft_state(1000.0),
            aircraft_state(8000.0),
            aircraft_state(60_000.0),
        ],
        origin in vector(1e6),
    ) {
        let range = sent.flight.position.abs().max_element();
        let origin = origin.as_ivec3();
        let flight = Flight { position: sent.flight.position + origin.as_dvec3(), ..sent.flight };
        let packed = QuantisedAircraft::of(&AircraftState { flight, ..sent }).pack(origin, Detail::Fine);
        let got = packed.unpack(origin);
        let step_m =
            if range <= 1000.0 { 1.0 / 32.0 } else if range <= 8000.0 { 0.25 } else { 2.0 };
        prop_assert!(got.flight.position.abs_diff_eq(flight.position, step_m * 0.57));
        prop_assert!(got.flight.velocity.abs_diff_eq(flight.velocity, 0.05));
        prop_assert!(got.flight.spin.abs_diff_eq(flight.spin, 0.03));
        prop_assert!(got.flight.attitude.angle_between(flight.attitude).to_degrees() < 0.15);
        prop_assert!((got.controls.roll.get() - sent.controls.roll.get()).abs() < 0.04);
        prop_assert!((got.health - sent.health).abs() < 0.016);
        let exact = |AircraftState { id, kind, protected, health, controls, .. }| {
            (id, kind, protected, health == 0.0, controls.fire, controls.boost)
        };
        prop_assert_eq!(exact(got), exact(sent));
    }

    #[test]
    fn a_far_aircraft_keeps_what_can_be_seen_of_it(sent in aircraft_state(30_000.0)) {
        let packed = QuantisedAircraft::of(&sent).pack(IVec3::ZERO, Detail::Coarse);
        let got = packed.unperceived().unpack(IVec3::ZERO);
        let range_m = sent.flight.position.length().max(1000.0);
        prop_assert!(got.flight.position.distance(sent.flight.position) < range_m / 4000.0);
        prop_assert!(got.flight.velocity.abs_diff_eq(sent.flight.velocity, 1.3));
        prop_assert!(got.flight.attitude.angle_between(sent.flight.attitude).to_degrees() < 4.6);
        let exact = |AircraftState { id, kind, protected, health, controls, .. }| {
            (id, kind, protected, health == 0.0, controls.fire, controls.boost)
        };
        prop_assert_eq!(exact(got), exact(sent));
        prop_assert!(packed.is_perceived() && !packed.unperceived().is_perceived());
    }

    #[test]
    fn inputs_arrive_whole_at_a_server_whose_tick_is_within_half_a_minute(
        inputs in inputs(), lead in -900..900, server_is_ahead_by in -900..900,
    ) {
        let sent = Inputs { newest_snapshot: Some(inputs.tick.before(lead)), ..inputs };
        let mut got = decode::<Inputs>(&encode(&sent)).unwrap();
        got.complete_ticks(sent.tick + server_is_ahead_by);
        prop_assert_eq!(got, sent);
    }

    #[test]
    fn a_quantised_object_keeps_its_precision(sent in object()) {
        let got = QuantisedObject::of(&sent).pack(IVec3::ZERO).unpack(IVec3::ZERO);
        prop_assert!(got.position.abs_diff_eq(sent.position, 0.02));
        prop_assert!(got.velocity.abs_diff_eq(sent.velocity, 0.25));
        prop_assert!((got.health - sent.health).abs() < 0.016);
        let Object { position, velocity, health, .. } = sent;
        prop_assert_eq!(Object { position, velocity, health, ..got }, sent);
    }

    #[test]
    fn any_bits_unpack_to_an_aircraft_that_can_be_simulated(
        snapshot in snapshot(), noise in prop::array::uniform25(any::<u8>()),
    ) {
        prop_assume!(!snapshot.others.is_empty());
        let last_detail = snapshot.others.last().unwrap().detail();
        let mut bytes = encode(&Snapshot { objects: Vec::new(), ..snapshot });
        // Overwrites all of the last aircraft but the two bytes that hold its seat.
        let noise = &noise[..last_detail.bytes() - 2];
        bytes.splice(bytes.len() - noise.len().., noise.iter().copied());
        let packed = decode::<Snapshot>(&bytes).unwrap().others.pop().unwrap();
        let AircraftState { flight, health, .. } = packed.unpack(IVec3::MAX);
        prop_assert!(flight.position.is_finite() && flight.speed() < 700.0);
        prop_assert!(flight.attitude.is_normalized() && (0.0..=1.0).contains(&health));
    }
}

#[test]
fn a_tiny_message_that_claims_a_huge_string_allocates_nothing() {
    let claim = [&[253][..], &(1u64 << 60).to_le_bytes()].concat();
    assert!(matches!(decode::<Hello>(&claim), Err(DecodeError::Unreadable)));
}

#[test]
fn inputs_out_of_range_are_refused() {
    let inputs = |count| {
        encode(&Inputs {
            round: 1,
            tick: Tick(1),
            controls: vec![Controls::CRUISE; count],
            checksum: None,
            sent: Timestamp::at(Default::default()),
            newest_snapshot: None,
            attention: Attention::Present,
            target: None,
            camera_pose: None,
        })
    };
    assert!(matches!(decode::<Inputs>(&inputs(0)), Err(DecodeError::OutOfRange)));
    assert!(matches!(decode::<Inputs>(&[0; 129]), Err(DecodeError::TooLong(_))));
    // The pitch follows 45 bits of header, so this is its top bit, and makes it -128.
    let mut stick_out_of_range = inputs(1);
    assert!(decode::<Inputs>(&stick_out_of_range).is_ok());
    stick_out_of_range[6] |= 1 << 4;
    assert!(matches!(decode::<Inputs>(&stick_out_of_range), Err(DecodeError::OutOfRange)));
}
