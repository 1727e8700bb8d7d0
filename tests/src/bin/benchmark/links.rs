//! Accuracy and bandwidth on the simulated link.

use tallyho_tests::Conditions;
use tallyho_tests::trials::{Hands, THIN_UPLINK, Trial, alone_on, among_bots, dogfight};

use crate::simulated;
use crate::table::Bound::{self, AtLeast, AtMost};
use crate::table::Table;

/// A link, the bound on the near error, and that on the hits confirmed.
const LINKS: [(Conditions, f64, f64); 3] =
    [(Conditions::PERFECT, 0.1, 99.4), (Conditions::POOR, 0.7, 99.1), (Conditions::BAD, 2.0, 96.6)];

pub fn links(table: &mut Table) {
    for (hands, hits) in [(Hands::Smooth, 8000), (Hands::Jerky, 1500)] {
        for (conditions, near_error_m, confirmed_percent) in LINKS {
            let trial = simulated(dogfight(conditions, hands, hits));
            table.load(
                &format!("16 aircraft, {} ms, {hands:?}", conditions.round_trip_ms).to_lowercase(),
            );
            let if_smooth = |bound| if hands == Hands::Smooth { bound } else { Bound::None };
            add_accuracy(table, &trial, if_smooth(AtMost(near_error_m)));
            let confirmed = if_smooth(AtLeast(confirmed_percent));
            table.row("hits confirmed, %", trial.confirmed_percent(), 1, confirmed);
            table.row("hits unseen, %", trial.unseen_percent(), 1, Bound::None);
            add_bandwidth(table, &trial, 48.0);
        }
    }
}

pub fn bandwidth(table: &mut Table) {
    for (count, max_down_kbps) in [(256, 128.0), (1024, 192.0)] {
        let flags = format!("--fill {count} --mode conquest --weather cloudy");
        let (trial, known) = simulated(among_bots(&flags, 120.0, 60.0));
        table.load(&format!("{count} aircraft in conquest, 150 ms"));
        table.row("aircraft known to a pilot", known as f64, 0, Bound::None);
        add_accuracy(table, &trial, Bound::None);
        add_bandwidth(table, &trial, max_down_kbps);
    }
    let (trial, round_trips_ms) = simulated(alone_on(THIN_UPLINK, "--fill 16"));
    table.load("an uplink of 32 kbit/s, 60 ms");
    table.row("round trip, p50, ms", round_trips_ms.percentile(50.0), 0, AtMost(100.0));
    table.row("round trip, p99, ms", round_trips_ms.percentile(99.0), 0, AtMost(200.0));
    table.row("late inputs, %", trial.stats.late_inputs_percent(), 2, AtMost(3.0));
    table.row("up, kbit/s", trial.up_kbps, 1, Bound::None);
}

fn add_accuracy(table: &mut Table, Trial { stats, .. }: &Trial, near_error_m: Bound) {
    table.row("own error, p99, m", stats.own_error_m.percentile(99.0), 3, AtMost(1.0));
    table.row("near error, p99, m", stats.near_error_m.percentile(99.0), 2, near_error_m);
    table.row("near error, p99, degrees", stats.near_error_deg.percentile(99.0), 1, Bound::None);
    table.row("late inputs, %", stats.late_inputs_percent(), 2, AtMost(3.0));
}

fn add_bandwidth(table: &mut Table, trial: &Trial, max_down_kbps: f64) {
    table.row("down, costliest pilot, kbit/s", trial.down_kbps, 1, AtMost(max_down_kbps));
    table.row("up, costliest pilot, kbit/s", trial.up_kbps, 1, AtMost(40.0));
}
