//! Invalid data from a server disconnects the client with a message, never a panic or a hang.

use glam::{DVec3, IVec3};
use quinn::{Connection, SendStream};
use tallyho_protocol::{CloseReason, Deadline, Snapshot, Timestamp, decode, encode, frame};
use tallyho_sim::events::{Event, Welcome};
use tallyho_sim::ids::{AircraftId, Seat, Target};
use tallyho_sim::random::Random;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::tick::Tick;
use tallyho_tests::{Conditions, Network, RawClient, RawServer, Scene, TestClient, run_for};

/// A client that has sent its hello to a raw server. `welcome` and `snapshot` come from a real
/// server, for tests to corrupt and send.
struct RawServerRig {
    client: TestClient,
    connection: Connection,
    stream: SendStream,
    welcome: Welcome,
    snapshot: Snapshot,
}

impl RawServerRig {
    async fn new() -> RawServerRig {
        let real = Scene::new("--fill 8");
        let (recorder, welcome) =
            RawClient::join(&real.network.new_link(Conditions::PERFECT), "Moth").await;
        let snapshot = recorder.next_snapshot().await;
        let network = Network::new(1);
        let server = RawServer::on(network.server_socket());
        let client = TestClient::with_new_key("Moth", network.new_link(Conditions::GOOD));
        let (connection, stream) = server.accept().await;
        RawServerRig { client, connection, stream, welcome, snapshot }
    }

    async fn welcomed() -> RawServerRig {
        let mut rig = RawServerRig::new().await;
        rig.send_on_stream(&rig.welcome_with(|_| {})).await;
        rig.client.handle.joined().await.unwrap();
        rig
    }

    fn welcome_with(&self, change: impl FnOnce(&mut Welcome)) -> Vec<u8> {
        let mut welcome = self.welcome.clone();
        change(&mut welcome);
        frame(&Event::Welcome(Box::new(welcome)))
    }

    async fn send_on_stream(&mut self, bytes: &[u8]) {
        self.stream.write_all(bytes).await.unwrap();
    }

    /// The client gives up, with the advice that it gives for any undecodable message.
    async fn assert_client_refuses(&self) {
        let message = self.client.expect_failure(1.0).await.to_string();
        assert!(message.contains("same release"), "{message}");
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
        let mut rig = RawServerRig::new().await;
        rig.send_on_stream(&rig.welcome_with(change)).await;
        rig.assert_client_refuses().await;
    }
}

#[tokio::test(start_paused = true)]
async fn garbage_a_huge_length_or_an_event_in_place_of_the_welcome_is_refused() {
    for bytes in [&[2, 0, 0, 0, 0xff, 0xff][..], &[0xff; 4], &frame(&Event::Left(Seat(0)))] {
        let mut rig = RawServerRig::new().await;
        rig.send_on_stream(bytes).await;
        rig.assert_client_refuses().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_gives_up_on_a_server_that_sends_no_welcome() {
    let rig = RawServerRig::new().await;
    assert!(rig.client.expect_failure(16.0).await.to_string().contains("no answer"));
}

#[tokio::test(start_paused = true)]
async fn a_second_welcome_or_the_end_of_the_stream_disconnects_the_client() {
    let mut rig = RawServerRig::welcomed().await;
    rig.send_on_stream(&rig.welcome_with(|_| {})).await;
    rig.assert_client_refuses().await;

    let mut rig = RawServerRig::welcomed().await;
    rig.stream.finish().unwrap();
    rig.assert_client_refuses().await;
}

#[tokio::test(start_paused = true)]
async fn a_snapshot_with_impossible_values_disconnects_the_client() {
    let changes: [fn(&mut Snapshot); 3] = [
        |snapshot| snapshot.own.as_mut().unwrap().kind = 20,
        |snapshot| snapshot.own.as_mut().unwrap().flight.as_mut().unwrap().position = DVec3::NAN,
        |snapshot| {
            snapshot.others =
                vec![snapshot.others[0]; 900 / snapshot.others[0].detail().bytes() + 1]
        },
    ];
    for change in changes {
        let mut rig = RawServerRig::welcomed().await;
        change(&mut rig.snapshot);
        rig.connection.send_datagram(encode(&rig.snapshot).into()).unwrap();
        rig.assert_client_refuses().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_close_message_is_stripped_of_escape_codes_and_truncated() {
    let rig = RawServerRig::welcomed().await;
    let message = [b"\x1b[2Jbye\r\n\xff", &[b'!'; 600][..]].concat();
    rig.connection.close(CloseReason::Kicked.code().into(), &message);
    let shown = rig.client.expect_failure(1.0).await.to_string();
    assert!(shown.starts_with("[2Jbye ") && shown.chars().count() <= 300, "{shown:?}");
}

#[tokio::test(start_paused = true)]
async fn a_client_survives_well_formed_messages_with_random_values() {
    let mut rig = RawServerRig::welcomed().await;
    let mut random = Random::new(1);
    let mut tick = rig.snapshot.tick;
    for _ in 0..3000 {
        let mut number = || (random.bits() as i32) >> (random.bits() % 32);
        tick = tick + number();
        let seat = Seat(number().unsigned_abs() as u16 % 10);
        let victim = AircraftId { seat, life: number() as u8 };
        let pilot = PilotInfo { seat, ..rig.welcome.pilots[0].clone() };
        let events = [
            Event::Left(seat),
            Event::Joined(pilot),
            Event::Hit { shooter: Some(seat), fired: Some(tick), victim: Target::Aircraft(victim) },
        ];
        rig.send_on_stream(&frame(&events[number().unsigned_abs() as usize % 3])).await;

        let mut snapshot = Snapshot { tick, late_inputs: number() as u16, ..rig.snapshot.clone() };
        let leave_by = Timestamp::at(Default::default()).shifted(f64::from(number()) / 1e6);
        snapshot.deadline = Some(Deadline { tick: Tick(number() as u32), leave_by });
        snapshot.origin = IVec3::new(number(), number(), number());
        snapshot.own.as_mut().unwrap().flight.as_mut().unwrap().position =
            IVec3::new(number(), number(), number()).as_dvec3() / 2.0;
        let mut bytes = encode(&snapshot);
        let at = random.index(bytes.len());
        bytes[at] = random.bits() as u8;
        let knows = |kind: u8| usize::from(kind) < rig.welcome.aircraft.len();
        if let Ok(corrupt) = decode::<Snapshot>(&bytes)
            && corrupt.own.is_none_or(|own| knows(own.kind))
            && corrupt.others.iter().all(|other| knows(other.unpack(corrupt.origin).kind as u8))
        {
            rig.connection.send_datagram(bytes.into()).unwrap();
        }
        run_for(0.01).await;
        let view = rig.client.view();
        assert!(view.aircraft.iter().all(|aircraft| aircraft.flight.position.is_finite()));
    }
    assert!(rig.client.is_connected());
}
