//! Aces in one type of aircraft against aces in another, flown until it is clear that neither type
//! takes 65% of the kills. An even pair needs few matches for that, and a lopsided pair more.

use std::ops::RangeInclusive;

use super::series::{Series, WORLDS};
use crate::server_process::{path_str, temp_dir_with};

/// The share of the kills that no aircraft may have.
const UNFAIR_SHARE: f64 = 0.65;
/// A share is fair only if it is this many standard errors short of that.
const STANDARD_ERRORS: f64 = 3.0;
/// A pair that has not been shown fair by this many kills is taken not to be.
const MAX_KILLS: u64 = 2000;
/// Each match lasts this long, divided by the aircraft on a side. It gives about 40 kills.
const MATCH_SECONDS: u32 = 720;

#[derive(Debug)]
pub struct Contest {
    /// Kills by the first type.
    won: u64,
    /// Kills by both types.
    pub kills: u64,
}

impl Contest {
    /// Flies a match in every world, and again with new seeds until the pair is shown fair or
    /// [`MAX_KILLS`] is reached.
    pub fn fly([one, other]: [&str; 2], size: u32, flags: &[&str]) -> Contest {
        let bots = format!("ace/{one}:{size},ace/{other}:{size}");
        let flags = [&["--mode", "teams"], flags].concat();
        let mut seeds = 1..;
        let mut contest = Contest { won: 0, kills: 0 };
        while contest.kills < MAX_KILLS && !contest.is_fair() {
            let places = WORLDS.into_iter().zip(&mut seeds);
            let series = Series::fly(places, &bots, MATCH_SECONDS / size, &flags);
            assert!(series.total("kills") > 0, "{bots} do not fight");
            contest.won += series.total_of(("aircraft", one), "kills");
            contest.kills += series.total("kills");
        }
        contest
    }

    pub fn share(&self) -> f64 {
        self.won as f64 / self.kills as f64
    }

    /// 45 to 55% for 200 kills, and 38 to 62% for 2,000.
    pub fn fair_shares(&self) -> RangeInclusive<f64> {
        let standard_error = (UNFAIR_SHARE * (1.0 - UNFAIR_SHARE) / self.kills as f64).sqrt();
        let most = UNFAIR_SHARE - STANDARD_ERRORS * standard_error;
        1.0 - most..=most
    }

    fn is_fair(&self) -> bool {
        self.kills > 0 && self.fair_shares().contains(&self.share())
    }
}

#[test]
fn an_aircraft_that_takes_65_percent_of_the_kills_is_caught() {
    let armoured = include_str!("../../../../assets/aircraft/kestrel.toml")
        .replace("name = \"kestrel\"", "name = \"merlin\"")
        .replace("hit_points = 100", "hit_points = 160");
    let folder = temp_dir_with(&[("merlin.toml", &armoured)]);
    let contest =
        Contest::fly(["merlin", "kestrel"], 4, &["--aircraft-dir", path_str(folder.path())]);
    println!("the merlin takes {:.3} of {} kills", contest.share(), contest.kills);
    assert!(!contest.is_fair(), "{contest:?}");
    assert!(contest.share() < 0.68, "give it less armour, or it proves little: {contest:?}");
}
