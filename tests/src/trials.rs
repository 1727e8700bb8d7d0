//! Scenes on the simulated link that measure accuracy and bandwidth. `docs/performance.md` reports them.

use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::prediction::NetStats;
use tallyho_pilot::net::PilotHandle;
use tallyho_sim::controls::Controls;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::random::Random;
use tokio::task::JoinSet;

use crate::{Conditions, Scene, TestClient, measure, run_for};

pub const THIN_UPLINK: Conditions = Conditions { kbps: [32.0, f64::INFINITY], ..Conditions::GOOD };

/// Who is at the stick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hands {
    /// A veteran bot, which moves the stick smoothly.
    Smooth,
    /// The same, but for a third of the time the stick is thrown to its stops, as keys do.
    Jerky,
}

pub struct Trial {
    pub stats: NetStats,
    /// Each is the mean of the pilot for whom it is highest.
    pub down_kbps: f64,
    pub up_kbps: f64,
    pub drops: u32,
}

impl Trial {
    /// Starts counting the traffic.
    fn begin(clients: &[TestClient]) {
        for client in clients {
            client.link.take_traffic();
        }
    }

    fn end(clients: &[TestClient], stats: NetStats) -> Trial {
        let traffic = Vec::from_iter(clients.iter().map(|client| client.link.take_traffic()));
        Trial {
            stats,
            down_kbps: traffic.iter().map(|link| link.down_kbps).fold(0.0, f64::max),
            up_kbps: traffic.iter().map(|link| link.up_kbps).fold(0.0, f64::max),
            drops: clients.iter().map(|client| client.handle.drops()).sum(),
        }
    }

    pub fn confirmed_percent(&self) -> f64 {
        100.0 * self.stats.hits_confirmed as f64 / self.stats.hits_seen as f64
    }

    /// Of the hits that the server counted.
    pub fn unseen_percent(&self) -> f64 {
        let NetStats { hits_unseen, hits_confirmed, .. } = self.stats;
        100.0 * hits_unseen as f64 / (hits_unseen + hits_confirmed) as f64
    }
}

impl std::fmt::Display for Trial {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let stats = &self.stats;
        let errors = [&stats.own_error_m, &stats.near_error_m, &stats.near_error_deg];
        let [own, near, attitude] = errors.map(|errors| errors.percentile(99.0));
        write!(
            out,
            "own {own:.3} m, near {near:.2} m and {attitude:.1}°, {:.1}% of {} hits confirmed, \
             {:.1}% unseen, {:.2}% late, {:.1} kbit/s down, {:.1} up",
            self.confirmed_percent(),
            stats.hits_seen,
            self.unseen_percent(),
            stats.late_inputs_percent(),
            self.down_kbps,
            self.up_kbps
        )
    }
}

/// Sixteen pilots fight on one kind of link until they have seen this many hits.
pub async fn dogfight(conditions: Conditions, hands: Hands, hits: u64) -> Trial {
    let scene = Scene::new("--fill 16");
    let clients = scene.join_many(16, conditions).await;
    let mut jerking = JoinSet::new();
    for (seed, client) in (0..).zip(&clients).filter(|_| hands == Hands::Jerky) {
        jerking.spawn(jerk(client.handle.clone(), Random::new(seed)));
    }
    Trial::begin(&clients);
    let mut stats = NetStats::default();
    let mut seconds = 0;
    while stats.hits_seen < hits {
        stats.merge(&measure(&clients, 10.0).await);
        seconds += 10;
        assert!(seconds < 60 + 2 * hits, "the veterans hardly fight");
    }
    Trial::end(&clients, stats)
}

/// Now and then, throws the stick about a few times without warning, and gives it back to the bot.
async fn jerk(pilot: PilotHandle, mut random: Random) {
    loop {
        run_for(random.between(0.6, 2.4)).await;
        for _ in 0..3 {
            let mut key = |stops: &[f64]| Some(stops[random.index(stops.len())]);
            let intent = Intent {
                pitch: key(&[-1.0, 0.0, 1.0, 1.0]),
                roll: key(&[-1.0, 0.0, 1.0]),
                yaw: key(&[-1.0, 0.0, 0.0, 1.0]),
                levers: Controls::CRUISE,
                ..Intent::default()
            };
            pilot.set_input_source(InputSource::Person(intent));
            run_for(random.between(0.1, 0.4)).await;
        }
        pilot.set_input_source(InputSource::Autopilot);
    }
}

/// Four pilots fly among bots, once the fighting has begun. Also returns how many aircraft the first
/// then knows of.
pub async fn among_bots(flags: &str, settling_seconds: f64, seconds: f64) -> (Trial, usize) {
    let scene = Scene::new(flags);
    let clients = scene.join_many(4, Conditions::POOR).await;
    run_for(settling_seconds).await;
    Trial::begin(&clients);
    let trial = Trial::end(&clients, measure(&clients, seconds).await);
    (trial, clients[0].view().aircraft.len())
}

/// One pilot flies for five minutes from the moment of joining. Also returns QUIC's round trip in
/// each second, in milliseconds.
pub async fn alone_on(conditions: Conditions, flags: &str) -> (Trial, Histogram) {
    let scene = Scene::new(flags);
    let clients = [scene.join("Moth", conditions).await];
    Trial::begin(&clients);
    let mut round_trips_ms = Histogram::default();
    for _ in 0..300 {
        run_for(1.0).await;
        round_trips_ms.record(clients[0].handle.link_stats().round_trip.as_secs_f64() * 1e3);
    }
    (Trial::end(&clients, clients[0].handle.take_stats()), round_trips_ms)
}
