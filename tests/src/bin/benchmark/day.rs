//! A soak test of 24 simulated hours: one pilot stays throughout, and others come, chat,
//! report and go. The server stores all that it would.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use tallyho_sim::random::Random;
use tallyho_sim::tick::{TICK, TICK_SECONDS};
use tallyho_tests::{Conditions, Scene, measure, run_for};
use tokio::time::Instant;

use crate::programs::memory_mb;
use crate::simulated;
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

const HOURS: usize = 24;
/// Allocators and bounded queues have reached their size by the end of this hour.
const WARM_HOUR: usize = 2;

/// What the pilot who stays measured in one hour, and the whole process's memory at its end. It
/// keeps no histograms, which would count as the memory's growth.
struct Hour {
    near_error_m: f64,
    late_percent: f64,
    lead_ms: f64,
    memory_mb: f64,
    open_files: usize,
    stored_files: usize,
    disk_mb: f64,
}

pub fn day(table: &mut Table) {
    simulated(measure_day(table));
}

async fn measure_day(table: &mut Table) {
    let data_dir = tempfile::tempdir().unwrap();
    let flags = "--seed 7 --bot-skill veteran --fill 4 --round-seconds 600 --score-limit 0 --idle-seconds 0 --replay-mb 4";
    let scene = Rc::new(Scene::storing(flags, data_dir.path()));
    let resident = [scene.join("Resident", Conditions::GOOD).await];
    let visits = [1, 2].map(|seed| tokio::task::spawn_local(visit(scene.clone(), seed)));
    run_for(5.0).await;
    let began = Instant::now();
    let first_tick = scene.server.status().tick;
    let mut hours = Vec::with_capacity(HOURS);
    for _ in 0..HOURS {
        let stats = measure(&resident, 3600.0).await;
        let lead_ms = 1e3 * resident[0].handle.link_stats().lead_seconds;
        let sizes = file_sizes(data_dir.path());
        hours.push(Hour {
            near_error_m: stats.near_error_m.percentile(99.0),
            late_percent: stats.late_inputs_percent(),
            lead_ms,
            // Not the pages of the program's own file, which the system takes back as it likes.
            memory_mb: memory_mb(std::process::id(), "RssAnon:"),
            open_files: fs::read_dir("/proc/self/fd").unwrap().count(),
            stored_files: sizes.len(),
            disk_mb: sizes.iter().sum::<u64>() as f64 / 1e6,
        });
    }
    let status = scene.server.status();
    let drift_seconds =
        began.elapsed().as_secs_f64() - f64::from(status.tick - first_tick) * TICK_SECONDS;
    let mut visitors = 0;
    for visit in visits {
        visitors += visit.await.unwrap();
    }

    table.load("24 simulated hours");
    table.row("visits", visitors.into(), 0, AtLeast(100.0));
    table.row("rounds", status.round.into(), 0, Bound::None);
    let warm = &hours[WARM_HOUR - 1];
    let last = &hours[HOURS - 1];
    table.row("MB after 2 hours, server and pilots", warm.memory_mb, 1, Bound::None);
    table.row("MB gained by the end", last.memory_mb - warm.memory_mb, 1, AtMost(2.0));
    // The replays fill their budget, and the database its write-ahead log, within the first half.
    let half = &hours[HOURS / 2 - 1];
    table.row("of that, in the last 12 hours", last.memory_mb - half.memory_mb, 1, Bound::None);
    table.row("open files gained", last.open_files as f64 - warm.open_files as f64, 0, AtMost(1.0));
    table.row("MB on disk after 12 hours, with 4 for replays", half.disk_mb, 1, Bound::None);
    table.row("MB on disk gained by the end", last.disk_mb - half.disk_mb, 1, AtMost(1.0));
    table.row(
        "stored files gained",
        last.stored_files as f64 - half.stored_files as f64,
        0,
        AtMost(2.0),
    );
    // The status is up to six ticks old.
    let max_drift_ms = (7 * TICK).as_millis() as f64;
    table.row("ticks against the clock, ms", 1e3 * drift_seconds.abs(), 0, AtMost(max_drift_ms));
    let lead_change_ms = (last.lead_ms - warm.lead_ms).abs();
    table.row("change in the pilot's lead, ms", lead_change_ms, 0, AtMost(50.0));
    for (hour, &Hour { near_error_m, late_percent, .. }) in [("second", warm), ("last", last)] {
        table.row(&format!("near error, p99, {hour} hour, m"), near_error_m, 2, AtMost(1.0));
        table.row(&format!("late inputs, {hour} hour, %"), late_percent, 2, AtMost(0.1));
    }
    let drops = resident[0].handle.drops();
    table.row("the pilot who stayed was dropped", drops.into(), 0, AtMost(0.0));
}

fn file_sizes(folder: &Path) -> Vec<u64> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let sizes = entries.flat_map(|entry| match entry.metadata() {
        Ok(found) if found.is_dir() => file_sizes(&entry.path()),
        found => Vec::from_iter(found.map(|file| file.len())),
    });
    sizes.collect()
}

/// Joins one visitor after another, each with a new key, and returns how many there were. Half
/// leave cleanly, and half just stop sending.
async fn visit(scene: Rc<Scene>, seed: u64) -> u32 {
    let mut random = Random::new(seed);
    let began = Instant::now();
    let mut visits = 0;
    while began.elapsed().as_secs() < 3600 * HOURS as u64 {
        let visitor = scene.join("Visitor", Conditions::POOR).await;
        visitor.say("Hello, anyone here?");
        visitor.say("/report Resident flies too well");
        run_for(random.between(5.0, 90.0)).await;
        if random.chance(0.5) {
            visitor.handle.leave();
        } else {
            visitor.kill();
        }
        visits += 1;
        run_for(random.between(30.0, 400.0)).await;
    }
    visits
}
