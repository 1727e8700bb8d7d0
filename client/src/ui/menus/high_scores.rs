//! The player's best runs: recording them, storing them in `scores.toml`, and their screen.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tallyho_language::{Message, message, tr, translated};
use tallyho_server_core::game::Mode;
use tallyho_sim::data_file::DataFile;

use super::form::{Form, Rows, split};
use super::{AddScreen, Screen};
use crate::frame_steps::FrameStep;
use crate::input::FlightInput;
use crate::session::{Destination, MatchDefaults, MatchOptions, MatchView, Session, round_changed};
use crate::settings::{DataDir, Persisted, PersistedFile, Settings, persisted};
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{GOLD, GREY, WHITE, capitalised};

const MAX_RUNS: usize = 10;

struct Column {
    heading: Option<Message>,
    weight: f32,
    align: Align,
    colour: Vec4,
}

const COLUMNS: [Column; 7] = [
    Column { heading: None, weight: 0.75, align: Align::Right, colour: WHITE },
    Column {
        heading: Some(message!("high-scores-pilot")),
        weight: 3.0,
        align: Align::Left,
        colour: WHITE,
    },
    Column {
        heading: Some(message!("high-scores-points")),
        weight: 1.4,
        align: Align::Right,
        colour: WHITE,
    },
    Column {
        heading: Some(message!("high-scores-wave")),
        weight: 1.1,
        align: Align::Right,
        colour: GREY,
    },
    Column {
        heading: Some(message!("high-scores-kills")),
        weight: 1.0,
        align: Align::Right,
        colour: GREY,
    },
    Column {
        heading: Some(message!("high-scores-world")),
        weight: 1.9,
        align: Align::Left,
        colour: GREY,
    },
    Column {
        heading: Some(message!("high-scores-aircraft")),
        weight: 1.6,
        align: Align::Left,
        colour: GREY,
    },
];

pub fn plugin(app: &mut App) {
    let scores = Persisted::<HighScores>::open(&app.world().resource::<DataDir>().0);
    app.insert_resource(scores)
        .init_resource::<CurrentRun>()
        .add_plugins(persisted::plugin::<HighScores>)
        .add_systems(
            Update,
            (record_unfinished_run.run_if(round_changed), track_run)
                .chain()
                .in_set(FrameStep::React),
        )
        .add_systems(Last, record_unfinished_run.run_if(on_message::<AppExit>))
        .add_screen(Screen::HighScores, draw);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HighScores {
    version: u32,
    /// The best first. Every mode that keeps high scores shares this list.
    #[serde(default, rename = "survival")]
    runs: Vec<Run>,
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

#[derive(Resource, Default)]
pub struct CurrentRun {
    /// Set while the round goes on.
    run: Option<Run>,
    /// Set when the round is over, if the run made the list. The best is 1.
    pub rank: Option<usize>,
}

impl HighScores {
    /// Returns the run's rank, counted from 1, if it makes the list.
    fn insert(&mut self, run: Run) -> Option<usize> {
        // The player may have edited the file.
        self.runs.sort_by_key(|listed| Reverse(listed.points));
        let index = self.runs.partition_point(|listed| listed.points >= run.points);
        if index >= MAX_RUNS || run.points == 0 {
            return None;
        }
        self.runs.insert(index, run);
        self.runs.truncate(MAX_RUNS);
        Some(index + 1)
    }
}

impl Default for HighScores {
    fn default() -> HighScores {
        HighScores { version: HighScores::VERSION, runs: Vec::new() }
    }
}

impl DataFile for HighScores {
    const VERSION: u32 = 1;
}

impl PersistedFile for HighScores {
    const FILE: &str = "scores.toml";
    const HEADER_COMMENT: &str = "Your best runs of Tallyho's survival mode.";
}

/// A run that is cut short counts with the points that it has so far.
fn record_unfinished_run(
    mut current: ResMut<CurrentRun>,
    mut scores: ResMut<Persisted<HighScores>>,
) {
    if let Some(run) = std::mem::take(&mut *current).run {
        scores.insert(run);
    }
}

/// Keeps the current run up to date, and records it when the round ends.
fn track_run(
    view: Res<MatchView>,
    flight_input: Res<FlightInput>,
    mut current: ResMut<CurrentRun>,
    mut scores: ResMut<Persisted<HighScores>>,
) {
    let round = view.round();
    if !round.terms.keeps_high_scores || flight_input.autopilot || !view.is_flying() {
        return;
    }
    let roster = view.roster();
    let Some(pilot) = roster.pilot(view.followed_seat()) else { return };
    let is_over = roster.outcome.is_some();
    if !is_over && let Some(own) = view.own() {
        current.run = Some(Run {
            name: pilot.name.clone(),
            world: round.landscape.world.name.clone(),
            aircraft: view.type_of(own).name.clone(),
            points: 0,
            wave: 0,
            kills: 0,
        });
    }
    // The score can still change after the aircraft is gone.
    if let Some(run) = &mut current.run {
        run.points = pilot.score.points;
        run.kills = pilot.score.kills;
        run.wave = roster.wave.as_ref().map_or(0, |wave| wave.number);
    }
    if is_over && let Some(run) = current.run.take() {
        current.rank = scores.insert(run);
    }
}

/// The mode that the screen names and offers to play.
fn high_score_mode() -> Option<Mode> {
    Mode::ALL.iter().copied().find(|mode| mode.terms().keeps_high_scores)
}

fn draw(
    mut form: Form,
    scores: Res<Persisted<HighScores>>,
    defaults: Res<MatchDefaults>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
) {
    let Some(mode) = high_score_mode() else { return form.menu.back() };
    let title = tr!("high-scores-title", mode = translated(mode));
    let mut rows = form.dialog(icons::TROPHY, &title, Vec2::new(820.0, 540.0));
    let [play, back] = split(rows.footer(), [1.0, 1.0]);
    if !scores.runs.is_empty() {
        draw_table(&mut form, &mut rows, &scores.runs);
    }
    if let Some(error) = &scores.error {
        form.note(&mut rows, GOLD, &translated(error));
    } else if scores.runs.is_empty() {
        let text = tr!("high-scores-none");
        form.empty_list(&rows, icons::TROPHY, text);
    }
    if form.main_button(play, &tr!("high-scores-play", mode = translated(mode))) {
        let options = MatchOptions { mode, ..defaults.game.clone() };
        session.start(Destination::solo(&options), &settings);
    }
    form.back_button(back);
}

fn draw_table(form: &mut Form, rows: &mut Rows, runs: &[Run]) {
    let mut next_row = || {
        let areas = split(rows.take(26.0), COLUMNS.map(|column| column.weight));
        areas.map(|area| area.inflate(4.0)).into_iter().zip(COLUMNS)
    };
    for (area, column) in next_row() {
        form.label(area, column.align, GOLD, column.heading.map_or("", Message::text));
    }
    for (rank, run) in (1..=MAX_RUNS).zip(runs) {
        let cells = [
            rank.to_string(),
            run.name.clone(),
            run.points.to_string(),
            run.wave.to_string(),
            run.kills.to_string(),
            capitalised(&translated(&run.world)),
            capitalised(&run.aircraft),
        ];
        for ((area, column), text) in next_row().zip(cells) {
            form.label(area, column.align, column.colour, &text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ten_best_stay_and_a_tie_goes_to_the_earlier_run() {
        let file = include_str!("../../../tests/fixtures/scores-1.toml");
        let mut scores: HighScores = tallyho_sim::data_file::parse("", file).unwrap();
        let best = scores.runs[0].clone();
        let mut insert =
            |points| scores.insert(Run { points, name: "Later".to_owned(), ..best.clone() });
        assert_eq!([0, 4200, 100].map(&mut insert), [None, Some(2), Some(3)]);
        assert_eq!([200; 9].map(&mut insert).into_iter().flatten().count(), 8);
        assert_eq!(scores.runs[0], best);
        assert_eq!(scores.runs.len(), MAX_RUNS);
        assert_eq!(scores.runs[9].points, 200);
    }

    #[test]
    fn the_screen_offers_the_mode_that_the_file_is_named_for() {
        assert_eq!(high_score_mode().unwrap().to_string(), "survival");
    }
}
