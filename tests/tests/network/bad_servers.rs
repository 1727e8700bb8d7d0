//! A server that talks nonsense ends a pilot's flight with a message, never a panic or a hang.

use glam::{DVec3, IVec3};
use quinn::{Connection, SendStream};
use tallyho_protocol::{CloseReason, Deadline, Snapshot, Timestamp, decode, encode, frame};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::ids::{AircraftId, Seat, Target};
use tallyho_sim::random::Random;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::tick::Tick;
use tallyho_tests::{Conditions, Flyer, Network, RoguePilot, RogueServer, Scene, pass};

/// A pilot who has said hello to a rogue server, and what a proper server would have answered.
struct Encounter {
    flyer: Flyer,
    connection: Connection,
    stream: SendStream,
    welcome: Welcome,
    snapshot: Snapshot,
}

impl Encounter {
    async fn new() -> Encounter {
        let proper = Scene::new("--fill 8");
        let (spy, welcome) =
            RoguePilot::seated(&proper.network.line(Conditions::PERFECT), "Moth").await;
        let snapshot = spy.snapshot().await;
        let network = Network::new(1);
        let server = RogueServer::on(network.server_socket());
        let flyer = Flyer::named("Moth", network.line(Conditions::GOOD));
        let (connection, stream) = server.accept().await;
        Encounter { flyer, connection, stream, welcome, snapshot }
    }

    async fn welcomed() -> Encounter {
        let mut encounter = Encounter::new().await;
        encounter.say(&encounter.welcome_with(|_| {})).await;
        encounter.flyer.handle.joined().await.unwrap();
        encounter
    }

    fn welcome_with(&self, change: impl FnOnce(&mut Welcome)) -> Vec<u8> {
        let mut welcome = self.welcome.clone();
        change(&mut welcome);
        frame(&Event::Welcome(Box::new(welcome)))
    }

    async fn say(&mut self, bytes: &[u8]) {
        self.stream.write_all(bytes).await.unwrap();
    }

    async fn assert_seen_through(&self) {
        let words = self.flyer.failure(1.0).await.to_string();
        assert!(words.contains("same release"), "{words}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_welcome_with_impossible_values_is_refused() {
    let changes: [fn(&mut Welcome); 6] = [
        |welcome| welcome.aircraft.clear(),
        |welcome| welcome.aircraft[0].guns.rounds_per_second = 0.0,
        |welcome| welcome.round.arena.radius_m = f64::NAN,
        |welcome| welcome.round.landscape.ruggedness = 1e300,
        |welcome| welcome.seat = Some(Seat(5000)),
        |welcome| welcome.pilots[0].name = "\x1b[2J".to_owned(),
    ];
    for change in changes {
        let mut encounter = Encounter::new().await;
        encounter.say(&encounter.welcome_with(change)).await;
        encounter.assert_seen_through().await;
    }
}

#[tokio::test(start_paused = true)]
async fn garbage_a_huge_length_or_an_event_in_place_of_the_welcome_is_refused() {
    for said in [&[2, 0, 0, 0, 0xff, 0xff][..], &[0xff; 4], &frame(&Event::Left(Seat(0)))] {
        let mut encounter = Encounter::new().await;
        encounter.say(said).await;
        encounter.assert_seen_through().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_never_welcomes_is_given_up_on() {
    let encounter = Encounter::new().await;
    assert!(encounter.flyer.failure(16.0).await.to_string().contains("no answer"));
}

#[tokio::test(start_paused = true)]
async fn a_second_welcome_or_a_stream_that_ends_ends_the_flight() {
    let mut encounter = Encounter::welcomed().await;
    encounter.say(&encounter.welcome_with(|_| {})).await;
    encounter.assert_seen_through().await;

    let mut encounter = Encounter::welcomed().await;
    encounter.stream.finish().unwrap();
    encounter.assert_seen_through().await;
}

#[tokio::test(start_paused = true)]
async fn a_snapshot_with_impossible_values_ends_the_flight() {
    let changes: [fn(&mut Snapshot); 3] = [
        |snapshot| snapshot.own.as_mut().unwrap().kind = 20,
        |snapshot| snapshot.own.as_mut().unwrap().flight.position = DVec3::NAN,
        |snapshot| snapshot.others = vec![snapshot.others[0]; 36],
    ];
    for change in changes {
        let mut encounter = Encounter::welcomed().await;
        change(&mut encounter.snapshot);
        encounter.connection.send_datagram(encode(&encounter.snapshot).into()).unwrap();
        encounter.assert_seen_through().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_farewell_cannot_steer_the_terminal() {
    let encounter = Encounter::welcomed().await;
    let words = [b"\x1b[2Jbye\r\n\xff", &[b'!'; 600][..]].concat();
    encounter.connection.close(CloseReason::Kicked.code().into(), &words);
    let shown = encounter.flyer.failure(1.0).await.to_string();
    assert!(shown.starts_with("[2Jbye ") && shown.chars().count() <= 300, "{shown:?}");
}

#[tokio::test(start_paused = true)]
async fn a_pilot_keeps_flying_through_messages_that_are_well_formed_but_mad() {
    let mut encounter = Encounter::welcomed().await;
    let (mut random, mut tick) = (Random::new(1), encounter.snapshot.tick);
    for _ in 0..3000 {
        let mut number = || (random.bits() as i32) >> (random.bits() % 32);
        tick = tick + number();
        let seat = Seat(number().unsigned_abs() as u16 % 10);
        let victim = AircraftId { seat, life: number() as u8 };
        let pilot = PilotInfo { seat, ..encounter.welcome.pilots[0].clone() };
        let events = [
            Event::Left(seat),
            Event::Joined(pilot),
            Event::Hit { shooter: Some(seat), fired: Some(tick), victim: Target::Aircraft(victim) },
        ];
        encounter.say(&frame(&events[number().unsigned_abs() as usize % 3])).await;

        let mut snapshot =
            Snapshot { tick, late_inputs: number() as u16, ..encounter.snapshot.clone() };
        let leave_by = Timestamp::at(Default::default()).shifted(f64::from(number()) / 1e6);
        snapshot.deadline = Some(Deadline { tick: Tick(number() as u32), leave_by });
        snapshot.origin = IVec3::new(number(), number(), number());
        snapshot.own.as_mut().unwrap().flight.position =
            IVec3::new(number(), number(), number()).as_dvec3() / 2.0;
        let mut bytes = encode(&snapshot);
        let at = random.index(bytes.len());
        bytes[at] = random.bits() as u8;
        let knows = |kind: u8| usize::from(kind) < encounter.welcome.aircraft.len();
        if let Ok(mad) = decode::<Snapshot>(&bytes)
            && knows(mad.own.unwrap().kind)
            && mad.others.iter().all(|other| knows(other.unpack(mad.origin).kind as u8))
        {
            encounter.connection.send_datagram(bytes.into()).unwrap();
        }
        pass(0.01).await;
        let view = encounter.flyer.view();
        assert!(view.aircraft.iter().all(|drawn| drawn.flight.position.is_finite()));
    }
    assert!(encounter.flyer.is_flying());
}
