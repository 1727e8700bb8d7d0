//! The loads that run in real time, over real sockets.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::programs::{DedicatedServer, Program};
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

pub const CROWD: usize = 256;
/// Clouds to hide in. The default mode also has ships, trains and convoys.
pub const SCENERY: &str = "--weather cloudy";
/// Sixty ticks a second, less a margin for short runs: a status can be up to six ticks old.
const FULL_TICK_RATE: f64 = 59.7;
/// Pilots fly for this long before the measurement, and for that long after it.
pub const SETTLING_SECONDS: u64 = 8;
pub const LEAVING_SECONDS: u64 = 2;

pub fn number(report: &Value, pointer: &str) -> f64 {
    report
        .pointer(pointer)
        .and_then(Value::as_f64)
        .unwrap_or_else(|| panic!("no {pointer} in {report}"))
}

fn people(status: &Value) -> impl Iterator<Item = &Value> {
    status["pilots"].as_array().unwrap().iter().filter(|pilot| pilot["bot"] == false)
}

/// Running totals at one moment. Two of these give the rates in between.
struct Totals {
    taken: Instant,
    ticks: f64,
    server_cpu_seconds: f64,
    pilot_cpu_seconds: f64,
    kills: f64,
}

impl Totals {
    fn read(server: &DedicatedServer, pilots: &Program) -> Totals {
        let status = server.status();
        Totals {
            kills: people(&status).map(|pilot| number(pilot, "/kills")).sum(),
            ticks: number(&status, "/tick"),
            server_cpu_seconds: server.process.cpu_seconds(),
            pilot_cpu_seconds: pilots.cpu_seconds(),
            taken: Instant::now(),
        }
    }
}

/// The measurements of one fight.
struct Fight {
    ticks_per_s: f64,
    server_cores: f64,
    pilot_cores: f64,
    server_mb: f64,
    kills_per_s: f64,
    /// How many pilots were refused, or dropped at any time.
    lost: f64,
    /// What `tallyho-pilot --json` printed.
    pilot_report: Value,
}

impl Fight {
    /// Flies `count` network pilots in an arena sized for `fill` aircraft.
    fn fly(count: usize, fill: usize, seconds: u64) -> Fight {
        let server = DedicatedServer::start(&format!(
            "{SCENERY} --fill {fill} --round-seconds 0 --score-limit 0"
        ));
        let pilots = server.start_pilots(count, SETTLING_SECONDS + seconds + LEAVING_SECONDS);
        sleep(Duration::from_secs(SETTLING_SECONDS));
        let before = Totals::read(&server, &pilots);
        sleep(Duration::from_secs(seconds));
        let after = Totals::read(&server, &pilots);
        let elapsed = (after.taken - before.taken).as_secs_f64();
        let pilot_report = pilots.report();
        Fight {
            ticks_per_s: (after.ticks - before.ticks) / elapsed,
            server_cores: (after.server_cpu_seconds - before.server_cpu_seconds) / elapsed,
            pilot_cores: (after.pilot_cpu_seconds - before.pilot_cpu_seconds) / elapsed,
            server_mb: server.process.peak_mb(),
            kills_per_s: (after.kills - before.kills) / elapsed,
            lost: lost(count, &pilot_report),
            pilot_report,
        }
    }

    fn reported(&self, pointer: &str) -> f64 {
        number(&self.pilot_report, pointer)
    }

    fn add_rows(&self, table: &mut Table, near_error: Bound, server_cores: Bound) {
        table.row("ticks a second", self.ticks_per_s, 1, AtLeast(FULL_TICK_RATE));
        table.row("snapshots a second", self.reported("/snapshots_per_s"), 1, AtLeast(29.0));
        table.row("refused or dropped", self.lost, 0, AtMost(0.0));
        table.row("late inputs, %", self.reported("/late_inputs_percent"), 2, AtMost(1.0));
        table.row("near error, p99, m", self.reported("/near_error_m/p99"), 2, near_error);
        table.row("down, costliest pilot, kbit/s", self.reported("/down_kbps"), 0, AtMost(128.0));
        table.row("server, cores", self.server_cores, 2, server_cores);
        table.row("server, peak MB", self.server_mb, 0, AtMost(200.0));
        table.row("pilots' process, cores", self.pilot_cores, 2, Bound::None);
        table.row("kills a second", self.kills_per_s, 1, AtLeast(1.0));
    }
}

pub fn lost(count: usize, pilot_report: &Value) -> f64 {
    count as f64 - number(pilot_report, "/joined") + number(pilot_report, "/dropped")
}

pub fn crowd(table: &mut Table) {
    table.load("256 pilots");
    Fight::fly(CROWD, CROWD, 50).add_rows(table, AtMost(1.0), AtMost(0.3));
}

pub fn furball(table: &mut Table) {
    table.load("256 pilots in an arena for 8");
    Fight::fly(CROWD, 8, 25).add_rows(table, Bound::None, AtMost(0.7));
}

pub fn small(table: &mut Table) {
    for (count, most_percent) in [(16, AtMost(5.0)), (32, Bound::None)] {
        table.load(&format!("{count} pilots"));
        let fight = Fight::fly(count, count, 25);
        table.row("server, % of a core", 100.0 * fight.server_cores, 1, most_percent);
        table.row("server, peak MB", fight.server_mb, 0, Bound::None);
        let if_16 = |most| if count == 16 { AtMost(most) } else { Bound::None };
        table.row("down, costliest pilot, kbit/s", fight.reported("/down_kbps"), 1, if_16(48.0));
        table.row("up, costliest pilot, kbit/s", fight.reported("/up_kbps"), 1, if_16(40.0));
        table.row("refused or dropped", fight.lost, 0, AtMost(0.0));
    }
}

pub fn throng(table: &mut Table) {
    table.load("512 pilots");
    Fight::fly(2 * CROWD, 2 * CROWD, 50).add_rows(table, AtMost(1.0), Bound::None);
}

pub fn storm(table: &mut Table) {
    table.load("256 joining, then a new round");
    let server = DedicatedServer::start(&format!("--fill {CROWD} --round-seconds 8"));
    let pilots = server.start_pilots(CROWD, 30);
    let launched = Instant::now();
    let wait_for = |condition: &dyn Fn(&Value) -> bool, pause_ms| {
        while !condition(&server.status()) {
            assert!(
                launched.elapsed().as_secs() < 60,
                "timed out at this status: {}",
                server.status()
            );
            sleep(Duration::from_millis(pause_ms));
        }
        Instant::now()
    };
    let first = wait_for(&|status| people(status).count() > 0, 20);
    let last = wait_for(&|status| people(status).count() == CROWD, 50);
    wait_for(&|status| status["round"] == 2 && people(status).count() == CROWD, 500);
    sleep(Duration::from_secs(3));
    let longest_ms = number(&server.status(), "/longest_tick_ms");
    let lost = lost(CROWD, &pilots.report());
    table.row("first to last seated, s", (last - first).as_secs_f64(), 1, AtMost(2.0));
    table.row("refused or dropped", lost, 0, AtMost(0.0));
    table.row("longest tick, from due to done, ms", longest_ms, 0, AtMost(50.0));
}

pub fn bots(table: &mut Table) {
    table.load("1,024 bots");
    let data = tempfile::tempdir().unwrap();
    let [few, many] = [102, 1024].map(|count| {
        let flags =
            format!("simulate {SCENERY} --bots veteran:{count} --seconds 120 --seed 7 --json");
        Program::start("tallyho-server", &flags, &data).report()
    });
    table.row("tick, p50, ms", number(&many, "/tick_ms/p50"), 2, Bound::None);
    table.row("tick, p99, ms", number(&many, "/tick_ms/p99"), 2, AtMost(2.5));
    let [few, many] = [few, many].map(|report| number(&report, "/tick_ms/mean"));
    table.row("mean tick, against that of 102 bots", many / few, 1, AtMost(15.0));
}

pub fn idle(table: &mut Table) {
    const SECONDS: u64 = 20;
    table.load("nobody connected");
    let server = DedicatedServer::start("--fill 256");
    server.start_pilots(1, 1).report();
    let before = server.process.cpu_seconds();
    sleep(Duration::from_secs(SECONDS));
    let cores = (server.process.cpu_seconds() - before) / SECONDS as f64;
    table.row("server, % of a core", 100.0 * cores, 2, AtMost(0.5));
    table.row("healthy", server.get("/healthz").is_some().into(), 0, AtLeast(1.0));
}
