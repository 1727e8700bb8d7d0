//! Accuracy and bandwidth on the simulated link.

use tallyho_tests::Conditions;
use tallyho_tests::trials::{Hands, THIN_UPLINK, Trial, alone_on, among_bots, dogfight};

use crate::simulated;
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

/// A link, the hands on the stick, and the bounds: on the near error in metres and in degrees, and on the
/// hits confirmed and unseen in percent.
const TRIALS: [(Conditions, Hands, [f64; 4]); 6] = [
    (Conditions::PERFECT, Hands::Smooth, [0.1, 5.0, 99.4, 0.5]),
    (Conditions::POOR, Hands::Smooth, [0.7, 40.0, 99.1, 1.0]),
    (Conditions::BAD, Hands::Smooth, [2.0, 65.0, 96.6, 3.0]),
    (Conditions::PERFECT, Hands::Jerky, [0.1, 8.0, 99.4, 0.5]),
    (Conditions::POOR, Hands::Jerky, [0.9, 60.0, 98.5, 1.5]),
    (Conditions::BAD, Hands::Jerky, [3.0, 90.0, 95.0, 4.5]),
];

pub fn links(table: &mut Table) {
    for (conditions, hands, [near_m, near_deg, confirmed, unseen]) in TRIALS {
        let hits = if hands == Hands::Smooth { 8000 } else { 1500 };
        let trial = simulated(dogfight(conditions, hands, hits));
        table.load(
            &format!("16 aircraft, {} ms, {hands:?}", conditions.round_trip_ms).to_lowercase(),
        );
        add_accuracy(table, &trial, [near_m, near_deg].map(AtMost));
        table.row("hits confirmed, %", trial.confirmed_percent(), 1, AtLeast(confirmed));
        table.row("hits unseen, %", trial.unseen_percent(), 1, AtMost(unseen));
        add_bandwidth(table, &trial, 48.0);
    }
}

pub fn bandwidth(table: &mut Table) {
    for (count, max_down_kbps) in [(256, 128.0), (1024, 192.0)] {
        let flags = format!("--fill {count} --mode conquest --weather cloudy");
        let (trial, known) = simulated(among_bots(&flags, 120.0, 60.0));
        table.load(&format!("{count} aircraft in conquest, 150 ms"));
        table.row("aircraft known to a pilot", known as f64, 0, Bound::None);
        add_accuracy(table, &trial, [Bound::None, Bound::None]);
        add_bandwidth(table, &trial, max_down_kbps);
    }
    let (trial, round_trips_ms) = simulated(alone_on(THIN_UPLINK, "--fill 16"));
    table.load("an uplink of 32 kbit/s, 60 ms");
    table.row("round trip, p50, ms", round_trips_ms.percentile(50.0), 0, AtMost(100.0));
    table.row("round trip, p99, ms", round_trips_ms.percentile(99.0), 0, AtMost(200.0));
    table.row("late inputs, %", trial.stats.late_inputs_percent(), 2, AtMost(3.0));
    table.row("up, kbit/s", trial.up_kbps, 1, Bound::None);
}

fn add_accuracy(table: &mut Table, Trial { stats, .. }: &Trial, [near_m, near_deg]: [Bound; 2]) {
    table.row("own error, p99, m", stats.own_error_m.percentile(99.0), 3, AtMost(1.0));
    table.row("near error, p99, m", stats.near_error_m.percentile(99.0), 2, near_m);
    table.row("near error, p99, degrees", stats.near_error_deg.percentile(99.0), 1, near_deg);
    table.row("late inputs, %", stats.late_inputs_percent(), 2, AtMost(3.0));
}

fn add_bandwidth(table: &mut Table, trial: &Trial, max_down_kbps: f64) {
    table.row("down, costliest pilot, kbit/s", trial.down_kbps, 1, AtMost(max_down_kbps));
    table.row("up, costliest pilot, kbit/s", trial.up_kbps, 1, AtMost(40.0));
}
