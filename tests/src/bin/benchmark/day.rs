//! A day on the simulated network: one pilot stays throughout, and others come and go.

use std::rc::Rc;

use tallyho_client_core::prediction::NetStats;
use tallyho_sim::random::Random;
use tallyho_sim::tick::{TICK, TICK_SECONDS};
use tallyho_tests::{Conditions, Scene, measure, pass};
use tokio::runtime::{Builder, LocalOptions};
use tokio::time::Instant;

use crate::programs::memory_mb;
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

const HOURS: usize = 24;
/// Allocators and bounded queues have reached their size by the end of this hour.
const WARM_HOUR: usize = 2;

pub fn day(table: &mut Table) {
    let mut runtime = Builder::new_current_thread();
    let runtime = runtime.enable_time().start_paused(true).build_local(LocalOptions::default());
    runtime.unwrap().block_on(watch(table));
}

async fn watch(table: &mut Table) {
    let scene = Rc::new(Scene::new("--fill 4 --round-seconds 600"));
    let resident = [scene.join("Resident", Conditions::GOOD).await];
    let visits = [1, 2].map(|seed| tokio::task::spawn_local(visit(scene.clone(), seed)));
    pass(5.0).await;
    let (began, first_tick) = (Instant::now(), scene.server.status().tick);
    let mut hours: Vec<(NetStats, f64, f64)> = Vec::with_capacity(HOURS);
    for _ in 0..HOURS {
        let figures = measure(&resident, 3600.0).await;
        let lead_ms = 1e3 * resident[0].handle.link().lead_seconds;
        hours.push((figures, lead_ms, memory_mb(std::process::id(), "VmRSS:")));
    }
    let status = scene.server.status();
    let behind = began.elapsed().as_secs_f64() - f64::from(status.tick - first_tick) * TICK_SECONDS;
    let mut visitors = 0;
    for visit in visits {
        visitors += visit.await.unwrap();
    }

    table.load("24 simulated hours");
    table.row("visits", visitors.into(), 0, AtLeast(100.0));
    table.row("rounds", status.round.into(), 0, Bound::None);
    let ((warm, warm_lead_ms, warm_mb), (last, last_lead_ms, last_mb)) =
        (&hours[WARM_HOUR - 1], &hours[HOURS - 1]);
    table.row("MB after 2 hours, server and pilots", *warm_mb, 1, Bound::None);
    table.row("MB gained by the end", last_mb - warm_mb, 1, AtMost(2.0));
    // The status is up to six ticks old.
    table.row(
        "ticks against the clock, ms",
        1e3 * behind.abs(),
        0,
        AtMost((7 * TICK).as_millis() as f64),
    );
    table.row(
        "change in the pilot's lead, ms",
        (last_lead_ms - warm_lead_ms).abs(),
        0,
        AtMost(50.0),
    );
    for (hour, figures) in [("second", warm), ("last", last)] {
        table.row(
            &format!("near error, p99, {hour} hour, m"),
            figures.near_error_m.percentile(99.0),
            2,
            AtMost(1.0),
        );
        table.row(
            &format!("late inputs, {hour} hour, %"),
            figures.late_inputs_percent(),
            2,
            AtMost(0.1),
        );
    }
    table.row(
        "the pilot who stayed was dropped",
        resident[0].handle.drops().into(),
        0,
        AtMost(0.0),
    );
}

/// One new identity after another. Half say goodbye, and half vanish. It gives their number.
async fn visit(scene: Rc<Scene>, seed: u64) -> u32 {
    let (mut random, began, mut visits) = (Random::new(seed), Instant::now(), 0);
    while began.elapsed().as_secs() < 3600 * HOURS as u64 {
        let visitor = scene.join("Visitor", Conditions::POOR).await;
        pass(random.between(5.0, 90.0)).await;
        if random.chance(0.5) {
            visitor.handle.leave();
        } else {
            visitor.kill();
        }
        visits += 1;
        pass(random.between(30.0, 400.0)).await;
    }
    visits
}
