//! A client that breaks the rules gains nothing, and is dropped with a reason while others play on.

use std::time::Duration;

use quinn::TransportConfig;
use tallyho_protocol::{CloseReason, VERSION};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_tests::{Conditions, Link, RawClient, Scene, hello_bytes, run_for};
use tokio::time::timeout;

const CONDITIONS: Conditions = Conditions::GOOD;

/// Runs `misbehave` on a new link to a match, whose one well-behaved client must notice nothing.
async fn beside_an_honest_client(misbehave: impl AsyncFnOnce(&Link)) {
    let scene = Scene::new("--fill 4");
    let honest = scene.join_many(1, CONDITIONS).await.remove(0);
    honest.handle.take_stats();
    misbehave(&scene.network.new_link(CONDITIONS)).await;
    run_for(2.0).await;
    let stats = honest.handle.take_stats();
    assert!(stats.late_inputs == 0 && stats.snapshots * 2 + 2 >= stats.ticks, "{stats:?}");
    assert!(honest.is_connected() && honest.handle.drops() == 0);
    assert_eq!((scene.names(), honest.view().roster.pilots().len()), (vec!["Red 1".to_owned()], 4));
}

async fn join_with_transport(link: &Link, transport: TransportConfig) -> RawClient {
    let mut raw = RawClient::connect_with(link, Some(transport)).await.unwrap();
    raw.stream.write_all(&hello_bytes("Rogue", "")).await.unwrap();
    raw
}

#[tokio::test(start_paused = true)]
async fn a_hello_that_is_garbage_too_long_or_followed_by_nonsense_is_refused() {
    beside_an_honest_client(async |link| {
        let version = &VERSION.to_le_bytes()[..];
        for bytes in [
            [version, &[3, 0, 0, 0, 0xff, 0xff, 0xff]].concat(),
            [version, &u32::MAX.to_le_bytes()].concat(),
            hello_bytes(&"a".repeat(100_000), ""),
            hello_bytes("Rogue", &"a".repeat(129)),
            [&hello_bytes("Rogue", "")[..], b"more"].concat(),
        ] {
            let raw = RawClient::connect_and_send(link, &bytes).await;
            raw.expect_close(1.0, CloseReason::Malformed).await;
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_datagram_that_does_not_decode_closes_the_connection() {
    beside_an_honest_client(async |link| {
        for bytes in [vec![], vec![0xff; 20], vec![0; 1000]] {
            let (raw, _) = RawClient::join(link, "Rogue").await;
            raw.connection.send_datagram(bytes.into()).unwrap();
            raw.expect_close(1.0, CloseReason::Malformed).await;
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_inputs_is_cut_off() {
    beside_an_honest_client(async |link| {
        let (raw, _) = RawClient::join(link, "Rogue").await;
        let snapshot = raw.next_snapshot().await;
        for _ in 0..100 {
            for ahead in 0..20 {
                raw.send_inputs(&snapshot, snapshot.tick + ahead, Controls::CRUISE);
            }
            run_for(0.01).await;
        }
        raw.expect_close(1.0, CloseReason::Flooding).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_pings_is_cut_off() {
    beside_an_honest_client(async |link| {
        let mut transport = TransportConfig::default();
        transport.keep_alive_interval(Some(Duration::from_micros(500)));
        let raw = join_with_transport(link, transport).await;
        raw.expect_close(10.0, CloseReason::Flooding).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_reads_the_stream_is_dropped() {
    beside_an_honest_client(async |link| {
        let mut transport = TransportConfig::default();
        transport.stream_receive_window(100u8.into());
        let raw = join_with_transport(link, transport).await;
        raw.expect_close(16.0, CloseReason::NotReading).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_client_that_keeps_its_connection_alive_but_reads_no_snapshot_is_dropped() {
    beside_an_honest_client(async |link| {
        let (raw, _) = RawClient::join(link, "Rogue").await;
        raw.expect_close(31.0, CloseReason::NotReading).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_client_can_open_no_second_stream() {
    beside_an_honest_client(async |link| {
        let (raw, _) = RawClient::join(link, "Rogue").await;
        let wait = Duration::from_secs(2);
        assert!(timeout(wait, raw.connection.open_bi()).await.is_err());
        assert!(timeout(wait, raw.connection.open_uni()).await.is_err());
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn inputs_for_absurd_ticks_harm_nobody() {
    beside_an_honest_client(async |link| {
        let (raw, _) = RawClient::join(link, "Rogue").await;
        for offset in [i32::MIN, i32::MIN + 1, -1, 63, 64, 70, i32::MAX - 1, i32::MAX].repeat(10) {
            let mut snapshot = raw.next_snapshot().await;
            snapshot.tick = snapshot.tick + offset;
            raw.send_inputs(&snapshot, snapshot.tick, Controls { fire: false, ..Controls::CRUISE });
        }
    })
    .await;
}

/// Flies at full power for two seconds, firing. Each snapshot is answered with one datagram for
/// each of `leads`, that many ticks ahead.
async fn flat_out(leads: &[i32]) -> Flight {
    let scene = Scene::new("--fill 0");
    let (raw, welcome) =
        RawClient::join(&scene.network.new_link(Conditions::PERFECT), "Rogue").await;
    let controls = Controls { fire: true, boost: true, throttle: 255, ..Controls::CRUISE };
    loop {
        let snapshot = raw.next_snapshot().await;
        if snapshot.tick - welcome.tick >= 120 {
            return snapshot.own.unwrap().flight.unwrap();
        }
        for &lead in leads {
            raw.send_inputs(&snapshot, snapshot.tick + lead, controls);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn sending_inputs_faster_gains_no_speed_and_no_rate_of_fire() {
    let honest = flat_out(&[7]).await;
    assert!(honest.boosting && honest.guns.heat > 0.2);
    assert_eq!(flat_out(&[7, 7, 14, 21, 28, 35, 42, 500]).await, honest);
}

#[tokio::test(start_paused = true)]
async fn a_name_keeps_its_accents_but_is_stripped_of_control_characters_and_truncated() {
    let scene = Scene::new("--fill 0");
    let link = scene.network.new_link(CONDITIONS);
    let _raw_clients = [
        RawClient::join(&link, "Zoe\u{308}\x1b[2J\r\n\u{202e}INFO").await,
        RawClient::join(&link, &"é".repeat(200)).await,
    ];
    let view = scene.join("Moth", CONDITIONS).await.view();
    let names: Vec<_> = view.roster.pilots().map(|pilot| &pilot.name).collect();
    assert_eq!(names, ["Zoë[2J INFO", &"é".repeat(24), "Moth"]);
}
