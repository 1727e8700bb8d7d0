//! How often bots in the people's seats win the campaign's missions.

use tallyho_server_core::missions::Mission;
use tallyho_sim::terms::MissionKind;

use super::{Report, SampleSize, measure};
use crate::server_process::run;

/// Each run is a mission and a seed.
type Runs<'a> = [(&'a str, u32)];

/// The full sample judges each mission on seeds 1 to 10. The quick one judges the campaign as a
/// whole, on one seed of each mission.
fn samples(size: SampleSize) -> Vec<(&'static str, Vec<(&'static str, u32)>)> {
    let names = Mission::of_kind(MissionKind::Campaign).map(|mission| mission.name());
    match size {
        SampleSize::Quick => vec![("campaign", names.zip(1..).collect())],
        SampleSize::Full => {
            names.map(|name| (name, (1..=10).map(|seed| (name, seed)).collect())).collect()
        }
    }
}

/// The share of the runs that are won. One that has not ended after 20 minutes is a miss.
fn win_rate(report: &mut Report, runs: &Runs, bots: &str, difficulty: &str) -> f64 {
    let mut wins = 0;
    for (mission, seed) in runs {
        let flags = format!(
            "simulate --json --seconds 1200 --mission {mission} --difficulty {difficulty} \
             --bots {bots} --seed {seed}"
        );
        match run(&Vec::from_iter(flags.split(' '))).json()["outcome"].as_str().unwrap() {
            "won" => wins += 1,
            "lost" => {}
            outcome => report.missed.push(format!("{flags}: {outcome}")),
        }
    }
    f64::from(wins) / runs.len() as f64
}

fn aces(report: &mut Report) {
    println!("\n9. Two aces on normal: the share of missions won");
    for (name, runs) in samples(report.sample) {
        let rate = win_rate(report, &runs, "ace:2", "normal");
        report.figure(&format!("{name}: two aces"), rate, 0.7..);
    }
}

fn rookie(report: &mut Report) {
    println!("\n10. One rookie at each difficulty: the share of missions won");
    for (name, runs) in samples(report.sample) {
        let [easy, normal, hard] = ["easy", "normal", "hard"]
            .map(|difficulty| win_rate(report, &runs, "rookie:1", difficulty));
        report.figure(&format!("{name}: a rookie on easy"), easy, 0.3..);
        report.figure(&format!("{name}: a rookie on normal"), normal, hard..=easy);
        report.figure(&format!("{name}: a rookie on hard"), hard, ..easy);
    }
}

/// Alone and on easy, the pilot has the most wingmen and the most spare aircraft to wait with.
fn idle_pilot(report: &mut Report) {
    println!("\n11. A pilot who does nothing, on easy: the share of missions won");
    for (name, runs) in samples(report.sample) {
        let rate = win_rate(report, &runs, "idle:1", "easy");
        report.figure(&format!("{name}: an idle pilot"), rate, ..=0.0);
    }
}

#[test]
fn two_aces_win_most_missions() {
    measure(SampleSize::Quick, &[aces]);
}

#[test]
fn a_rookie_wins_on_easy_and_less_often_as_it_gets_harder() {
    measure(SampleSize::Quick, &[rookie]);
}

#[test]
fn a_pilot_who_does_nothing_wins_nothing() {
    measure(SampleSize::Quick, &[idle_pilot]);
}

#[test]
#[ignore = "takes minutes; run scripts/balance"]
fn every_mission_keeps_its_bounds_over_ten_seeds() {
    measure(SampleSize::Full, &[aces, rookie, idle_pilot]);
}
