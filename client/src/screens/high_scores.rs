//! The best runs of `survival` on this computer.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tallyho_server_core::game::Mode;
use tallyho_sim::data_file::DataFile;

use super::form::{Form, split};
use super::{AddScreen, Screen};
use crate::cli::Launch;
use crate::host::MatchOptions;
use crate::hud::pen::Align;
use crate::hud::theme::{GOLD, INK, QUIET, capitalised};
use crate::input::Stick;
use crate::kept::{self, Keepsake, Kept};
use crate::link::{Link, Seen, Wish, new_round};
use crate::settings::Settings;
use crate::steps::Step;

const PLACES: usize = 10;

pub fn plugin(app: &mut App) {
    let scores = Kept::<HighScores>::open(&app.world().resource::<Link>().data_dir);
    app.insert_resource(scores)
        .init_resource::<Attempt>()
        .add_plugins(kept::plugin::<HighScores>)
        .add_systems(Update, (abandon.run_if(new_round), follow).chain().in_set(Step::Look))
        .add_systems(Last, abandon.run_if(on_message::<AppExit>))
        .add_screen(Screen::HighScores, draw);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HighScores {
    version: u32,
    /// The best first.
    #[serde(default)]
    survival: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    name: String,
    points: u32,
    wave: u32,
    kills: u32,
    world: String,
    aircraft: String,
}

/// The run that is being flown, and then the place that it took.
#[derive(Resource, Default)]
pub struct Attempt {
    run: Option<Run>,
    pub place: Option<usize>,
}

impl HighScores {
    /// Gives its place, counted from 1, if it has earned one.
    fn enter(&mut self, run: Run) -> Option<usize> {
        self.survival.sort_by_key(|old| Reverse(old.points));
        let index = Some(self.survival.partition_point(|old| old.points >= run.points))
            .filter(|&index| index < PLACES && run.points > 0)?;
        self.survival.insert(index, run);
        self.survival.truncate(PLACES);
        Some(index + 1)
    }
}

impl Default for HighScores {
    fn default() -> HighScores {
        HighScores { version: HighScores::VERSION, survival: Vec::new() }
    }
}

impl DataFile for HighScores {
    const VERSION: u32 = 1;
}

impl Keepsake for HighScores {
    const FILE: &str = "scores.toml";
    const ABOUT: &str = "Your best runs of Tallyho's survival mode.";
}

/// A run that is cut short counts for what it had come to.
fn abandon(mut attempt: ResMut<Attempt>, mut scores: ResMut<Kept<HighScores>>) {
    std::mem::take(&mut *attempt).run.map(|run| scores.enter(run));
}

fn follow(
    (seen, stick): (Res<Seen>, Res<Stick>),
    mut attempt: ResMut<Attempt>,
    mut scores: ResMut<Kept<HighScores>>,
) {
    let (round, roster) = (&seen.view.level.round, &seen.view.roster);
    let Some(pilot) = roster
        .pilot(seen.view.seat)
        .filter(|_| round.terms.keeps_high_scores && !stick.autopilot && seen.is_flying())
    else {
        return;
    };
    if let Some(own) = seen.own().filter(|_| roster.outcome.is_none()) {
        let (name, world, aircraft) = (
            pilot.name.clone(),
            round.landscape.world.name.clone(),
            seen.type_of(own).name.clone(),
        );
        attempt.run = Some(Run { name, world, aircraft, points: 0, wave: 0, kills: 0 });
    }
    if let Some(run) = &mut attempt.run {
        (run.points, run.kills, run.wave) = (
            pilot.score.points,
            pilot.score.kills,
            roster.wave.as_ref().map_or(0, |wave| wave.number),
        );
    }
    if let Some(run) = attempt.run.take_if(|_| roster.outcome.is_some()) {
        attempt.place = scores.enter(run);
    }
}

fn draw(
    mut form: Form,
    (scores, launch, settings): (Res<Kept<HighScores>>, Res<Launch>, Res<Settings>),
    mut link: ResMut<Link>,
) {
    let mut rows = form.sheet("High scores in survival", Vec2::new(820.0, 540.0));
    let [go, back] = split(rows.footer(), [1.0, 1.0]);
    let mut line = |form: &mut Form, cells: [String; 7], colours: [Vec4; 2]| {
        let columns = split(rows.take(26.0), [0.75, 3.0, 1.4, 1.1, 1.0, 1.9, 1.6]);
        for (index, (area, words)) in columns.into_iter().zip(cells).enumerate() {
            let align = if matches!(index, 1 | 5 | 6) { Align::Left } else { Align::Right };
            form.label(area.inflate(4.0), align, colours[usize::from(index > 2)], &words);
        }
    };
    if !scores.survival.is_empty() {
        line(
            &mut form,
            ["", "Pilot", "Points", "Wave", "Kills", "World", "Aircraft"].map(String::from),
            [GOLD; 2],
        );
    }
    for (place, run) in (1..=PLACES as u32).zip(&scores.survival) {
        let [place, points, wave, kills] =
            [place, run.points, run.wave, run.kills].map(|count| count.to_string());
        line(
            &mut form,
            [
                place,
                run.name.clone(),
                points,
                wave,
                kills,
                capitalised(&run.world),
                capitalised(&run.aircraft),
            ],
            [INK, QUIET],
        );
    }
    match &scores.trouble {
        Some(trouble) => form.note(&mut rows, GOLD, trouble),
        None if scores.survival.is_empty() => form.note(
            &mut rows,
            QUIET,
            "None yet. Face wave after wave of enemies, and your ten best runs are kept here.",
        ),
        None => {}
    }
    if form.main_button(go, "Play survival") {
        link.begin(
            Wish::solo(&MatchOptions { mode: Mode::Survival, ..launch.game.clone() }),
            &settings,
        );
    }
    form.back_button(back);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ten_best_stay_and_a_tie_goes_to_the_earlier_run() {
        let mut scores: HighScores =
            tallyho_sim::data_file::parse("", include_str!("../../tests/fixtures/scores-1.toml"))
                .unwrap();
        let first = scores.survival[0].clone();
        let mut enter =
            |points| scores.enter(Run { points, name: "Later".to_owned(), ..first.clone() });
        assert_eq!([0, 4200, 100].map(&mut enter), [None, Some(2), Some(3)]);
        assert_eq!([200; 9].map(&mut enter).into_iter().flatten().count(), 8);
        assert_eq!(
            (&scores.survival[0], scores.survival.len(), scores.survival[9].points),
            (&first, PLACES, 200)
        );
    }
}
