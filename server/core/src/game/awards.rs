//! The awards with which a round ends.

use tallyho_sim::round::{Award, MAX_AWARDS};

use super::{MatchState, Pilot};

/// Accuracy counts only over this many shots.
const MIN_SHOTS: u32 = 60;

struct Category {
    title: &'static str,
    figure: fn(&Pilot) -> u32,
    /// Less than this wins nothing.
    least: u32,
    /// What follows the figure.
    unit: &'static str,
}

/// The first few that anyone has earned are given.
const CATEGORIES: [Category; 7] = [
    Category { title: "Best shot", figure: accuracy_percent, least: 5, unit: "% hits" },
    Category {
        title: "Longest streak",
        figure: |pilot| pilot.tally.longest_streak,
        least: 2,
        unit: " kills",
    },
    Category { title: "Daredevil", figure: |pilot| pilot.tally.stunts, least: 2, unit: " stunts" },
    Category {
        title: "Wrecker",
        figure: |pilot| pilot.tally.objects_destroyed,
        least: 3,
        unit: " targets",
    },
    Category {
        title: "Longest shot",
        figure: |pilot| pilot.tally.longest_kill_m,
        least: 400,
        unit: " m",
    },
    Category {
        title: "Best wingman",
        figure: |pilot| pilot.info.score.assists,
        least: 2,
        unit: " assists",
    },
    Category {
        title: "Slippery",
        figure: |pilot| pilot.tally.decoys,
        least: 2,
        unit: " missiles fooled",
    },
];

fn accuracy_percent(pilot: &Pilot) -> u32 {
    let shots = pilot.tally.shots;
    if shots < MIN_SHOTS {
        0
    } else {
        (100.0 * f64::from(pilot.tally.hits) / f64::from(shots)) as u32
    }
}

/// A tie goes to a person.
pub(super) fn decide(state: &MatchState) -> Vec<Award> {
    let awards = CATEGORIES.iter().filter_map(|category| {
        let contestants = state.seats.present().filter(|pilot| !pilot.raider);
        let best = contestants.max_by_key(|pilot| ((category.figure)(pilot), !pilot.info.bot))?;
        let figure = (category.figure)(best);
        (figure >= category.least).then(|| Award {
            title: category.title.to_owned(),
            pilot: best.info.name.clone(),
            figure: format!("{figure}{}", category.unit),
        })
    });
    awards.take(MAX_AWARDS).collect()
}
