//! Every seat taken, through real QUIC on the simulated link. Two cores cannot fly that many pilots in
//! real time, so the clock is paused.

use std::sync::Arc;

use serde_json::Value;
use tallyho_client_core::level_cache::LevelCache;
use tallyho_pilot::net::{JoinPlan, Phase};
use tallyho_tests::{Conditions, Network, SERVER, TestClient, measure, run_for, within};
use tallyho_transport::quic::Key;

use crate::loads::{CROWD, SCENERY, number};
use crate::programs::Program;
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;
use crate::{piped, simulated};

const SETTLING_SECONDS: f64 = 20.0;
const MEASURED_SECONDS: f64 = 20.0;
const ROUND_SECONDS: u32 = 50;

struct Run {
    lost: usize,
    snapshots_per_s: f64,
    /// Of processor time for each pilot, in each simulated second.
    ms_per_pilot: f64,
    server_mb: f64,
    server_report: Value,
}

pub fn thousand(table: &mut Table) {
    let few = simulated(fly(CROWD));
    let many = simulated(fly(1024));
    table.load("1,024 pilots, simulated link");
    table.row("refused or dropped, over two rounds", many.lost as f64, 0, AtMost(0.0));
    table.row("snapshots a second", many.snapshots_per_s, 1, AtLeast(29.0));
    table.row("server, ms a second for each pilot", many.ms_per_pilot, 2, Bound::None);
    table.row("that, against 256 pilots", many.ms_per_pilot / few.ms_per_pilot, 2, AtMost(1.25));
    let serial_ms =
        number(&many.server_report, "/serial_ms/p99") + number(&many.server_report, "/routing_ms");
    table.row("a tick's part on one thread, p99, ms", serial_ms, 1, AtMost(8.0));
    table.row("server, peak MB", many.server_mb, 0, AtMost(300.0));
}

async fn fly(count: usize) -> Run {
    let data = tempfile::tempdir().unwrap();
    let report = data.path().join("report.json");
    let flags =
        format!("{SCENERY} --fill {count} --max-pilots {count} --round-seconds {ROUND_SECONDS}");
    let (mut server, to_server, from_server) = Program::start_piped(&flags, &report);
    let network = Network::new(7);
    let relay = tokio::spawn(piped::relay(network.server_socket(), to_server, from_server));

    let levels = LevelCache::for_pilots(count);
    let join = |index| {
        let plan = JoinPlan {
            key: Some(Arc::new(Key::generate())),
            measure: index == 0,
            levels: levels.clone(),
            ..JoinPlan::new(vec![SERVER], "Pilot")
        };
        TestClient::new(plan, network.new_link(Conditions::GOOD))
    };
    let clients = Vec::from_iter((0..count).map(join));
    run_for(SETTLING_SECONDS).await;
    let cpu_before = server.cpu_seconds();
    let stats = measure(&clients, MEASURED_SECONDS).await;
    let cpu_seconds = server.cpu_seconds() - cpu_before;

    within(60.0, "the next round", || clients[0].view().level.round.number == 2).await;
    run_for(5.0).await;
    let is_lost = |client: &&TestClient| {
        client.handle.drops() > 0 || !matches!(client.handle.phase(), Phase::Flying(_))
    };
    let lost = clients.iter().filter(is_lost).count();
    let server_mb = server.peak_mb();
    relay.abort();
    relay.await.ok();
    server.wait();
    Run {
        lost,
        snapshots_per_s: stats.snapshots_per_second(),
        ms_per_pilot: 1e3 * cpu_seconds / MEASURED_SECONDS / count as f64,
        server_mb,
        server_report: serde_json::from_slice(&std::fs::read(report).unwrap()).unwrap(),
    }
}
