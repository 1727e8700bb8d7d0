//! Which weapons make the kills, and whether one special weapon outclasses another.

use tallyho_sim::object_kinds::Weapon;

use super::{Report, SampleSize, measure};
use crate::dogfights::series::{Series, WORLDS};

const SIDE: usize = 4;

fn shares_of_kills(report: &mut Report) {
    println!("\n7. Eight veterans in ffa: each weapon's share of the kills");
    let seconds = if report.sample == SampleSize::Full { 300 } else { 600 };
    let series = report.fly("veteran:8", seconds, &[]);
    let kills = series.total("kills");
    report.ratio("guns", series.share_of("guns"), kills, 0.5..=0.75);
    report.ratio("missiles", series.share_of("missiles"), kills, 0.12..=0.35);
}

/// If neither of a pair takes over 60%, each takes at least 40%, so one range holds both bounds.
/// They fly in teams, so that every kill is of a carrier of the other weapon.
fn special_weapons(report: &mut Report) {
    println!("\n8. Veterans with two special weapons: the first weapon's share of the kills");
    let names = Vec::from_iter(Weapon::SPECIAL.iter().map(|weapon| weapon.name()));
    let pairs = names
        .iter()
        .enumerate()
        .flat_map(|(index, one)| names[index + 1..].iter().map(move |other| (one, other)));
    for (one, other) in report.cases(pairs) {
        let bots = format!("veteran+{one}:{SIDE},veteran+{other}:{SIDE}");
        let places = WORLDS.into_iter().cycle().zip(1..=10);
        let series = Series::fly(places, &bots, 300, &["--mode", "teams"]);
        let kills = series.total("kills");
        let share = series.kills_of_first(SIDE) as f64 / kills as f64;
        report.ratio(&format!("{one} and {other}"), share, kills, 0.4..=0.6);
    }
}

#[test]
fn guns_make_most_kills_and_missiles_a_fair_part() {
    measure(SampleSize::Quick, &[shares_of_kills]);
}

#[test]
fn rockets_and_the_cannon_are_an_even_match() {
    measure(SampleSize::Quick, &[special_weapons]);
}

#[test]
#[ignore = "takes minutes; run scripts/balance"]
fn every_weapon_keeps_its_bounds_over_ten_seeds() {
    measure(SampleSize::Full, &[shares_of_kills, special_weapons]);
}
