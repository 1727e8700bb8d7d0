//! The best runs of `survival` on this computer.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tallyho_server_core::game::Mode;
use tallyho_sim::data_file::DataFile;

use super::form::{Form, split};
use super::{AddScreen, Screen};
use crate::frame_steps::FrameStep;
use crate::input::FlightInput;
use crate::session::{Destination, MatchDefaults, MatchOptions, MatchView, Session, round_changed};
use crate::settings::{DataDir, Persisted, PersistedFile, Settings, persisted};
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, WHITE, capitalised};

const PLACES: usize = 10;

pub fn plugin(app: &mut App) {
    let scores = Persisted::<HighScores>::open(&app.world().resource::<DataDir>().0);
    app.insert_resource(scores)
        .init_resource::<CurrentRun>()
        .add_plugins(persisted::plugin::<HighScores>)
        .add_systems(
            Update,
            (abandon.run_if(round_changed), follow).chain().in_set(FrameStep::React),
        )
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
pub struct CurrentRun {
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

impl PersistedFile for HighScores {
    const FILE: &str = "scores.toml";
    const HEADER_COMMENT: &str = "Your best runs of Tallyho's survival mode.";
}

/// A run that is cut short counts for what it had come to.
fn abandon(mut current_run: ResMut<CurrentRun>, mut scores: ResMut<Persisted<HighScores>>) {
    std::mem::take(&mut *current_run).run.map(|run| scores.enter(run));
}

fn follow(
    (view, flight_input): (Res<MatchView>, Res<FlightInput>),
    mut current_run: ResMut<CurrentRun>,
    mut scores: ResMut<Persisted<HighScores>>,
) {
    let (round, roster) = (view.round(), view.roster());
    let Some(pilot) = roster
        .pilot(view.followed_seat())
        .filter(|_| round.terms.keeps_high_scores && !flight_input.autopilot && view.is_flying())
    else {
        return;
    };
    if let Some(own) = view.own().filter(|_| roster.outcome.is_none()) {
        let (name, world, aircraft) = (
            pilot.name.clone(),
            round.landscape.world.name.clone(),
            view.type_of(own).name.clone(),
        );
        current_run.run = Some(Run { name, world, aircraft, points: 0, wave: 0, kills: 0 });
    }
    if let Some(run) = &mut current_run.run {
        (run.points, run.kills, run.wave) = (
            pilot.score.points,
            pilot.score.kills,
            roster.wave.as_ref().map_or(0, |wave| wave.number),
        );
    }
    if let Some(run) = current_run.run.take_if(|_| roster.outcome.is_some()) {
        current_run.place = scores.enter(run);
    }
}

fn draw(
    mut form: Form,
    (scores, defaults, settings): (Res<Persisted<HighScores>>, Res<MatchDefaults>, Res<Settings>),
    mut session: ResMut<Session>,
) {
    let mut rows = form.dialog("High scores in survival", Vec2::new(820.0, 540.0));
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
            [WHITE, GREY],
        );
    }
    match &scores.error {
        Some(error) => form.note(&mut rows, GOLD, error),
        None if scores.survival.is_empty() => form.note(
            &mut rows,
            GREY,
            "None yet. Face wave after wave of enemies, and your ten best runs are kept here.",
        ),
        None => {}
    }
    if form.main_button(go, "Play survival") {
        session.start(
            Destination::solo(&MatchOptions { mode: Mode::Survival, ..defaults.game.clone() }),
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
        let mut scores: HighScores = tallyho_sim::data_file::parse(
            "",
            include_str!("../../../tests/fixtures/scores-1.toml"),
        )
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
