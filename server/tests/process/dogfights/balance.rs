//! The measures of balance that `docs/bots.md` reports. CI takes each from a small sample,
//! and `scripts/balance` takes them all from the full one.
//! The measure of aircraft against each other chooses its own sample size.

mod campaign;
mod weapons;

use std::ops::RangeBounds;

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::weather::Weather;

use super::contest::Contest;
use super::series::{Series, WORLDS};

/// In the full sample, no ratio rests on fewer kills than this.
const MIN_KILLS: u64 = 300;

#[derive(Clone, Copy, PartialEq)]
enum SampleSize {
    /// One seed in each world, and only the usual aircraft and size of match.
    Quick,
    /// Seeds 1 to 10 in every world.
    Full,
}

/// Prints each figure, and collects the figures that miss their bounds.
struct Report {
    sample: SampleSize,
    missed: Vec<String>,
}

impl Report {
    fn fly(&self, bots: &str, seconds: u32, flags: &[&str]) -> Series {
        self.fly_in(&WORLDS, bots, seconds, flags)
    }

    fn fly_in(&self, worlds: &[&str], bots: &str, seconds: u32, flags: &[&str]) -> Series {
        let places = (1..).zip(worlds).flat_map(|(seed, &world)| {
            let seeds = if self.sample == SampleSize::Full { 1..=10 } else { seed..=seed };
            seeds.map(move |seed| (world, seed))
        });
        Series::fly(places, bots, seconds, flags)
    }

    /// All of a list's cases for the full sample, and its first for the quick one.
    fn cases<T>(&self, all: impl IntoIterator<Item = T>) -> Vec<T> {
        all.into_iter().take(if self.sample == SampleSize::Full { usize::MAX } else { 1 }).collect()
    }

    fn figure(&mut self, what: &str, value: f64, bounds: impl RangeBounds<f64> + std::fmt::Debug) {
        let line = format!("{what:<64} {value:>8.3}  in {bounds:.3?}");
        let is_met = bounds.contains(&value);
        println!("{line}{}", if is_met { "" } else { "  MISSED" });
        if !is_met {
            self.missed.push(line);
        }
    }

    /// A figure that rests on a number of kills, of which the full sample must have enough.
    fn ratio(
        &mut self,
        what: &str,
        value: f64,
        kills: u64,
        bounds: impl RangeBounds<f64> + std::fmt::Debug,
    ) {
        self.figure(&format!("{what} ({kills} kills)"), value, bounds);
        if self.sample == SampleSize::Full && kills < MIN_KILLS {
            self.missed.push(format!("{what}: {kills} kills are too few"));
        }
    }
}

fn measure(sample: SampleSize, measures: &[fn(&mut Report)]) {
    let mut report = Report { sample, missed: Vec::new() };
    for measure in measures {
        measure(&mut report);
    }
    assert!(report.missed.is_empty(), "missed:\n{}", report.missed.join("\n"));
}

fn aircraft_names() -> Vec<String> {
    AircraftType::built_in().into_iter().map(|aircraft| aircraft.name).collect()
}

fn skill_tiers(report: &mut Report) {
    println!("\n1. Two against two: the better tier's kills for each of the worse's");
    for (better, worse, least) in
        [("ace", "veteran", 2.0), ("veteran", "rookie", 2.0), ("ace", "rookie", 5.0)]
    {
        let series = report.fly(&format!("{better}:2,{worse}:2"), 600, &["--mode", "teams"]);
        let [won, lost] = [better, worse].map(|skill| series.total_of(("skill", skill), "kills"));
        let ratio = won as f64 / lost as f64;
        report.ratio(&format!("{better} to {worse}"), ratio, won + lost, least..);
    }
}

fn low_flying(report: &mut Report) {
    println!("\n2. Crashes for each bot-minute, and median height in metres");
    let ordinary = report.cases([("every world", &WORLDS[..], "1")]);
    let rugged = [("canyon", &["canyon"][..], "2"), ("alpine", &["alpine"][..], "2")];
    for (place, worlds, ruggedness) in ordinary.into_iter().chain(rugged) {
        for skill in ["veteran", "ace"] {
            let mixed =
                aircraft_names().iter().map(|name| format!("{skill}/{name}:2")).collect::<Vec<_>>();
            let groups = [("eight", format!("{skill}:8")), ("two of each", mixed.join(","))];
            for (group, bots) in report.cases(groups) {
                let seconds = 1200 / worlds.len() as u32;
                let series = report.fly_in(worlds, &bots, seconds, &["--ruggedness", ruggedness]);
                let what = format!("{skill}, {group}, {place} at ruggedness {ruggedness}");
                let rate = series.total("crashes") as f64 / series.bot_minutes();
                report.figure(&format!("{what}: crashes"), rate, ..0.02);
                report.figure(&format!("{what}: height"), series.height_m(), ..300.0);
            }
        }
    }
}

fn duels(report: &mut Report) {
    println!("\n3. Two equal aces: seconds for each kill, and the guns' share of the kills");
    for name in report.cases(aircraft_names()) {
        let series = report.fly(&format!("ace/{name}:2"), 600, &[]);
        let kills = series.total("kills");
        let seconds_per_kill = series.seconds() / kills as f64;
        report.ratio(&format!("{name}: seconds"), seconds_per_kill, kills, ..=60.0);
        report.figure(&format!("{name}: guns"), series.share_of("guns"), 0.6..);
    }
}

fn pairings(report: &mut Report) {
    println!("\n4. Aces in two types of aircraft: the first type's share of the kills");
    let names = aircraft_names();
    for size in [1, 2, 4] {
        for (index, one) in names.iter().enumerate() {
            for other in &names[index + 1..] {
                let contest = Contest::fly([one, other], size, &[]);
                let what = format!("{one} and {other}, {size} a side ({} kills)", contest.kills);
                report.figure(&what, contest.share(), contest.fair_shares());
            }
        }
    }
}

fn adaptive(report: &mut Report) {
    println!("\n5. Against adaptive bots: kills for each death");
    for (pilots, bots, mode) in report.cases([(1, 1, "ffa"), (2, 2, "teams"), (1, 7, "ffa")]) {
        for skill in ["rookie", "ace"] {
            let spec = format!("{skill}:{pilots},adaptive:{bots}");
            let series = report.fly(&spec, 900, &["--mode", mode]);
            let [kills, deaths] =
                ["kills", "deaths"].map(|field| series.total_of(("skill", skill), field));
            let ratio = kills as f64 / deaths as f64;
            report.ratio(&format!("{spec} in {mode}"), ratio, kills, 0.7..=1.5);
        }
    }
}

fn weather(report: &mut Report) {
    println!(
        "\n6. Eight veterans in each weather: kills a minute, and crashes for each bot-minute"
    );
    // What they made in these same matches, in clear weather, before anything could hide them.
    let (seconds, in_plain_view) = match report.sample {
        SampleSize::Quick => (600, 8.64),
        SampleSize::Full => (300, 8.364),
    };
    for weather in Weather::NAMES {
        let series = report.fly("veteran:8", seconds, &["--weather", weather]);
        let kills = series.total("kills");
        let rate = 60.0 * kills as f64 / series.seconds();
        report.ratio(&format!("{weather}: kills"), rate, kills, 0.7 * in_plain_view..);
        let crashes = series.total("crashes") as f64 / series.bot_minutes();
        report.figure(&format!("{weather}: crashes"), crashes, ..0.02);
    }
}

#[test]
fn each_skill_beats_those_below() {
    measure(SampleSize::Quick, &[skill_tiers]);
}

#[test]
fn veterans_and_aces_fight_low_and_seldom_crash() {
    measure(SampleSize::Quick, &[low_flying]);
}

#[test]
fn two_aces_settle_their_fights_and_mostly_with_guns() {
    measure(SampleSize::Quick, &[duels]);
}

#[test]
fn no_aircraft_outclasses_another() {
    measure(SampleSize::Quick, &[pairings]);
}

#[test]
fn adaptive_bots_are_a_match_for_a_rookie_and_for_an_ace() {
    measure(SampleSize::Quick, &[adaptive]);
}

#[test]
fn no_weather_stops_the_brawl() {
    measure(SampleSize::Quick, &[weather]);
}

#[test]
#[ignore = "takes minutes; run scripts/balance"]
fn flying_and_aircraft_hold_over_ten_seeds_in_every_world() {
    measure(SampleSize::Full, &[skill_tiers, low_flying, duels, pairings, adaptive, weather]);
}
