//! The loads that run in real time, over real sockets.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::programs::{Host, Program};
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

const CROWD: usize = 256;
/// Sixty, less what the status's age of up to six ticks can take from a short run.
const FULL_RATE: f64 = 59.7;
/// Pilots fly this long before the server is watched, and after.
const SETTLING_SECONDS: u64 = 8;
const LEAVING_SECONDS: u64 = 2;

fn number(report: &Value, pointer: &str) -> f64 {
    report
        .pointer(pointer)
        .and_then(Value::as_f64)
        .unwrap_or_else(|| panic!("no {pointer} in {report}"))
}

fn people(status: &Value) -> impl Iterator<Item = &Value> {
    status["pilots"].as_array().unwrap().iter().filter(|pilot| pilot["bot"] == false)
}

/// What came of one fight.
struct Fight {
    ticks_per_s: f64,
    server_cores: f64,
    pilot_cores: f64,
    server_mb: f64,
    kills_per_s: f64,
    /// Refused, or dropped at any time.
    lost: f64,
    pilots: Value,
}

impl Fight {
    /// In an arena for `fill` aircraft.
    fn fly(count: usize, fill: usize, seconds: u64) -> Fight {
        let host = Host::start(&format!("--fill {fill} --round-seconds 0 --score-limit 0"));
        let pilots = host.pilots(count, SETTLING_SECONDS + seconds + LEAVING_SECONDS);
        let counters = |pause| {
            sleep(Duration::from_secs(pause));
            let status = host.status();
            let kills = people(&status).map(|pilot| number(pilot, "/kills")).sum();
            let counts =
                [number(&status, "/tick"), host.server.cpu_seconds(), pilots.cpu_seconds(), kills];
            (Instant::now(), counts)
        };
        let ((began, before), (ended, after)) = (counters(SETTLING_SECONDS), counters(seconds));
        let [ticks_per_s, server_cores, pilot_cores, kills_per_s] = std::array::from_fn(|index| {
            (after[index] - before[index]) / (ended - began).as_secs_f64()
        });
        let pilots = pilots.report();
        let (server_mb, lost) = (host.server.peak_mb(), lost(count, &pilots));
        Fight { ticks_per_s, server_cores, pilot_cores, server_mb, kills_per_s, lost, pilots }
    }

    fn of_pilots(&self, pointer: &str) -> f64 {
        number(&self.pilots, pointer)
    }

    fn tell(&self, table: &mut Table, near_error: Bound) {
        table.row("ticks a second", self.ticks_per_s, 1, AtLeast(FULL_RATE));
        table.row("snapshots a second", self.of_pilots("/snapshots_per_s"), 1, AtLeast(29.0));
        table.row("refused or dropped", self.lost, 0, AtMost(0.0));
        table.row("near error, p99, m", self.of_pilots("/near_error_m/p99"), 2, near_error);
        table.row("down, costliest pilot, kbit/s", self.of_pilots("/down_kbps"), 0, AtMost(256.0));
        table.row("server, cores", self.server_cores, 2, AtMost(0.7));
        table.row("server, peak MB", self.server_mb, 0, AtMost(200.0));
        table.row("pilots' process, cores", self.pilot_cores, 2, Bound::None);
        table.row("kills a second", self.kills_per_s, 1, AtLeast(1.0));
    }
}

fn lost(count: usize, pilots: &Value) -> f64 {
    count as f64 - number(pilots, "/joined") + number(pilots, "/dropped")
}

pub fn crowd(table: &mut Table) {
    table.load("256 pilots");
    Fight::fly(CROWD, CROWD, 50).tell(table, AtMost(1.0));
}

pub fn furball(table: &mut Table) {
    table.load("256 pilots in an arena for 8");
    Fight::fly(CROWD, 8, 25).tell(table, Bound::None);
}

pub fn small(table: &mut Table) {
    for (count, most_percent) in [(16, AtMost(5.0)), (32, Bound::None)] {
        table.load(&format!("{count} pilots"));
        let fight = Fight::fly(count, count, 25);
        table.row("server, % of a core", 100.0 * fight.server_cores, 1, most_percent);
        table.row("server, peak MB", fight.server_mb, 0, Bound::None);
        table.row("down, costliest pilot, kbit/s", fight.of_pilots("/down_kbps"), 0, Bound::None);
        table.row("refused or dropped", fight.lost, 0, AtMost(0.0));
    }
}

pub fn limit(table: &mut Table) {
    for count in (320..=1024).step_by(64) {
        table.load(&format!("{count} pilots"));
        let fight = Fight::fly(count, count, 20);
        table.row("ticks a second", fight.ticks_per_s, 1, Bound::None);
        table.row("snapshots a second", fight.of_pilots("/snapshots_per_s"), 1, Bound::None);
        table.row("late inputs, %", fight.of_pilots("/late_inputs_percent"), 1, Bound::None);
        table.row("refused or dropped", fight.lost, 0, Bound::None);
        table.row("server, cores", fight.server_cores, 2, Bound::None);
        table.row("pilots' process, cores", fight.pilot_cores, 2, Bound::None);
        if fight.ticks_per_s < FULL_RATE || fight.lost > 0.0 {
            break;
        }
    }
}

pub fn storm(table: &mut Table) {
    table.load("256 joining, then a new round");
    let host = Host::start(&format!("--fill {CROWD} --round-seconds 8"));
    let (pilots, launched) = (host.pilots(CROWD, 30), Instant::now());
    let wait_for = |condition: &dyn Fn(&Value) -> bool, pause_ms| {
        while !condition(&host.status()) {
            assert!(launched.elapsed().as_secs() < 60, "it never came to pass: {}", host.status());
            sleep(Duration::from_millis(pause_ms));
        }
        Instant::now()
    };
    let first = wait_for(&|status| people(status).count() > 0, 20);
    let last = wait_for(&|status| people(status).count() == CROWD, 50);
    wait_for(&|status| status["round"] == 2 && people(status).count() == CROWD, 500);
    sleep(Duration::from_secs(3));
    let longest_ms = number(&host.status(), "/longest_tick_ms");
    let lost = lost(CROWD, &pilots.report());
    table.row("first to last seated, s", (last - first).as_secs_f64(), 1, AtMost(2.0));
    table.row("refused or dropped", lost, 0, AtMost(0.0));
    table.row("longest tick, from due to done, ms", longest_ms, 0, AtMost(50.0));
}

pub fn bots(table: &mut Table) {
    table.load("1,024 bots");
    let data = tempfile::tempdir().unwrap();
    let [few, many] = [102, 1024].map(|count| {
        let flags = format!("simulate --bots veteran:{count} --seconds 120 --seed 7 --json");
        Program::start("tallyho-server", &flags, &data).report()
    });
    table.row("tick, p50, ms", number(&many, "/tick_ms/p50"), 2, Bound::None);
    table.row("tick, p99, ms", number(&many, "/tick_ms/p99"), 2, AtMost(4.0));
    let [few, many] = [few, many].map(|report| number(&report, "/tick_ms/mean"));
    table.row("mean tick, against that of 102 bots", many / few, 1, AtMost(15.0));
}

pub fn idle(table: &mut Table) {
    const SECONDS: u64 = 20;
    table.load("nobody connected");
    let host = Host::start("--fill 256");
    host.pilots(1, 1).report();
    let before = host.server.cpu_seconds();
    sleep(Duration::from_secs(SECONDS));
    let cores = (host.server.cpu_seconds() - before) / SECONDS as f64;
    table.row("server, % of a core", 100.0 * cores, 2, AtMost(0.5));
    table.row("healthy", host.get("/healthz").is_some().into(), 0, AtLeast(1.0));
}
