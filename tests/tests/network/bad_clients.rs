//! A client that breaks the rules gains nothing, and is dropped with a reason while others play on.

use std::time::Duration;

use quinn::TransportConfig;
use tallyho_protocol::{CloseReason, VERSION};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_tests::{Conditions, Line, RoguePilot, Scene, hello, pass};
use tokio::time::timeout;

const LINK: Conditions = Conditions::GOOD;

/// Lets the mischief happen in a match, whose one proper pilot must notice nothing.
async fn beside_a_proper_pilot(mischief: impl AsyncFnOnce(&Line)) {
    let scene = Scene::new("--fill 4");
    let proper = scene.squadron(1, LINK).await.remove(0);
    proper.handle.take_stats();
    mischief(&scene.network.line(LINK)).await;
    pass(2.0).await;
    let figures = proper.handle.take_stats();
    assert!(figures.late_inputs == 0 && figures.snapshots * 2 + 2 >= figures.ticks, "{figures:?}");
    assert!(proper.is_flying() && proper.handle.drops() == 0);
    assert_eq!((scene.names(), proper.view().roster.pilots().len()), (vec!["Red 1".to_owned()], 4));
}

async fn greeted_with(line: &Line, transport: TransportConfig) -> RoguePilot {
    let mut rogue = RoguePilot::connect_with(line, Some(transport)).await.unwrap();
    rogue.sending.write_all(&hello("Rogue", "")).await.unwrap();
    rogue
}

#[tokio::test(start_paused = true)]
async fn a_hello_that_is_garbage_too_long_or_followed_by_nonsense_is_refused() {
    beside_a_proper_pilot(async |line| {
        let version = &VERSION.to_le_bytes()[..];
        for said in [
            [version, &[3, 0, 0, 0, 0xff, 0xff, 0xff]].concat(),
            [version, &u32::MAX.to_le_bytes()].concat(),
            hello(&"a".repeat(100_000), ""),
            hello("Rogue", &"a".repeat(129)),
            [&hello("Rogue", "")[..], b"more"].concat(),
        ] {
            RoguePilot::saying(line, &said).await.dismissed(1.0, CloseReason::Nonsense).await;
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_datagram_that_is_no_input_ends_the_connection() {
    beside_a_proper_pilot(async |line| {
        for bytes in [vec![], vec![0xff; 20], vec![0; 1000]] {
            let (rogue, _) = RoguePilot::seated(line, "Rogue").await;
            rogue.connection.send_datagram(bytes.into()).unwrap();
            rogue.dismissed(1.0, CloseReason::Nonsense).await;
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_inputs_is_cut_off() {
    beside_a_proper_pilot(async |line| {
        let (rogue, _) = RoguePilot::seated(line, "Rogue").await;
        let snapshot = rogue.snapshot().await;
        for _ in 0..100 {
            (0..20)
                .for_each(|ahead| rogue.send(&snapshot, snapshot.tick + ahead, Controls::CRUISE));
            pass(0.01).await;
        }
        rogue.dismissed(1.0, CloseReason::Flooding).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_pings_is_cut_off() {
    beside_a_proper_pilot(async |line| {
        let mut transport = TransportConfig::default();
        transport.keep_alive_interval(Some(Duration::from_micros(500)));
        greeted_with(line, transport).await.dismissed(10.0, CloseReason::Flooding).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_reads_the_stream_is_dropped() {
    beside_a_proper_pilot(async |line| {
        let mut transport = TransportConfig::default();
        transport.stream_receive_window(100u8.into());
        greeted_with(line, transport).await.dismissed(16.0, CloseReason::NotReading).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_client_that_keeps_its_connection_alive_but_reads_no_snapshot_is_dropped() {
    beside_a_proper_pilot(async |line| {
        let (rogue, _) = RoguePilot::seated(line, "Rogue").await;
        rogue.dismissed(31.0, CloseReason::NotReading).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_client_can_open_no_second_stream() {
    beside_a_proper_pilot(async |line| {
        let (rogue, _) = RoguePilot::seated(line, "Rogue").await;
        let patience = Duration::from_secs(2);
        assert!(timeout(patience, rogue.connection.open_bi()).await.is_err());
        assert!(timeout(patience, rogue.connection.open_uni()).await.is_err());
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn inputs_for_absurd_ticks_harm_nobody() {
    beside_a_proper_pilot(async |line| {
        let (rogue, _) = RoguePilot::seated(line, "Rogue").await;
        for off in [i32::MIN, i32::MIN + 1, -1, 63, 64, 70, i32::MAX - 1, i32::MAX].repeat(10) {
            let mut snapshot = rogue.snapshot().await;
            snapshot.tick = snapshot.tick + off;
            rogue.send(&snapshot, snapshot.tick, Controls { fire: false, ..Controls::CRUISE });
        }
    })
    .await;
}

/// Flies flat out for two seconds. For each snapshot it sends inputs that reach this far ahead.
async fn flat_out(reaches: &[i32]) -> Flight {
    let scene = Scene::new("--fill 0");
    let (rogue, welcome) =
        RoguePilot::seated(&scene.network.line(Conditions::PERFECT), "Rogue").await;
    let controls = Controls { fire: true, boost: true, throttle: 255, ..Controls::CRUISE };
    loop {
        let snapshot = rogue.snapshot().await;
        if snapshot.tick - welcome.tick >= 120 {
            return snapshot.own.unwrap().flight;
        }
        reaches.iter().for_each(|&reach| rogue.send(&snapshot, snapshot.tick + reach, controls));
    }
}

#[tokio::test(start_paused = true)]
async fn sending_inputs_faster_gains_no_speed_and_no_rate_of_fire() {
    let honest = flat_out(&[7]).await;
    assert!(honest.boosting && honest.guns.heat > 0.2);
    assert_eq!(flat_out(&[7, 7, 14, 21, 28, 35, 42, 500]).await, honest);
}

#[tokio::test(start_paused = true)]
async fn a_name_keeps_its_accents_and_loses_its_control_characters_and_its_excess() {
    let scene = Scene::new("--fill 0");
    let line = scene.network.line(LINK);
    let _rogues = [
        RoguePilot::seated(&line, "Zoe\u{308}\x1b[2J\r\n\u{202e}INFO").await,
        RoguePilot::seated(&line, &"é".repeat(200)).await,
    ];
    let told = scene.join("Moth", LINK).await.view();
    let told: Vec<_> = told.roster.pilots().map(|pilot| &pilot.name).collect();
    assert_eq!(told, ["Zoë[2J INFO", &"é".repeat(24), "Moth"]);
}
