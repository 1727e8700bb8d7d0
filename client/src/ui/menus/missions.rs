//! The screen that lists the campaign, the flight school, the races and a host's own missions.

use std::fmt;
use std::sync::Arc;

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_platform::IS_BROWSER;
use tallyho_server_core::game::Mode;
use tallyho_server_core::missions::Mission;
use tallyho_sim::terms::{Difficulty, MissionKind};

use super::confirm::MenuCommand;
use super::form::{Form, split};
use super::host_match::for_friends;
use super::{AddScreen, Screen, medals};
use crate::session::{Destination, HostCommand, MatchDefaults, MatchOptions, Session};
use crate::settings::{Best, Logbook, Settings};
use crate::ui::drawing::{Align, icons, shortened};
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, stopwatch_text};

const DIALOG_SIZE: Vec2 = Vec2::new(880.0, 690.0);
const PER_PAGE: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<MissionList>().add_screen(Screen::Missions, draw);
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shelf {
    #[default]
    Campaign,
    School,
    Races,
    Own,
}

impl fmt::Display for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Shelf::Campaign => tr!("mission-list-campaign"),
            Shelf::School => tr!("mission-list-flight-school"),
            Shelf::Races => tr!("mission-list-races"),
            Shelf::Own => tr!("mission-list-own"),
        })
    }
}

impl Shelf {
    const ALL: [Shelf; 4] = [Shelf::Campaign, Shelf::School, Shelf::Races, Shelf::Own];

    fn holding(kind: MissionKind) -> Shelf {
        match kind {
            MissionKind::Campaign => Shelf::Campaign,
            MissionKind::Lesson => Shelf::School,
            MissionKind::Race => Shelf::Races,
            MissionKind::Custom => Shelf::Own,
        }
    }

    /// Lessons and races are flown alone, and on one difficulty.
    fn has_options(self) -> bool {
        matches!(self, Shelf::Campaign | Shelf::Own)
    }
}

#[derive(Resource, Default)]
pub struct MissionList {
    pub shelf: Shelf,
    page: usize,
    with_friends: bool,
    missions: Vec<Arc<Mission>>,
    /// Why the host's own files could not be read.
    error: Option<String>,
}

impl MissionList {
    /// Reads the host's files afresh, so that an edit can be flown without leaving the game.
    fn read(&mut self, game: &MatchOptions) {
        let read = game.missions();
        self.error = read.as_ref().err().map(ToString::to_string);
        self.missions = read.unwrap_or_else(|_| Mission::built_in().to_vec());
    }

    fn on(&self, shelf: Shelf) -> impl Iterator<Item = &Arc<Mission>> {
        self.missions.iter().filter(move |mission| Shelf::holding(mission.kind) == shelf)
    }

    /// Shows the shelf with this kind of mission when the screen next opens.
    pub fn turn_to(&mut self, kind: MissionKind) {
        self.shelf = Shelf::holding(kind);
    }
}

fn draw(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    logbook: Res<Logbook>,
    mut settings: ResMut<Settings>,
    mut session: ResMut<Session>,
    mut list: ResMut<MissionList>,
    mut commands: MessageWriter<MenuCommand>,
) {
    if form.menu.is_first_frame {
        list.read(&defaults.game);
    }
    let mut rows = form.dialog(icons::FLAG, tr!("mission-list-title"), DIALOG_SIZE);
    let [difficulty_area, friends_area, back] = split(rows.footer(), [1.5, 1.3, 0.7]);
    let is_offered = |&shelf: &Shelf| list.on(shelf).next().is_some() || list.error.is_some();
    let shelves = Vec::from_iter(Shelf::ALL.into_iter().filter(is_offered));
    form.tabs(rows.row(), &mut list.shelf, &shelves, |_| None);
    if let Some(error) = list.error.as_ref().filter(|_| list.shelf == Shelf::Own) {
        form.note(&mut rows, GOLD, &translated(error));
    }

    let has_options = list.shelf.has_options();
    let difficulty = if has_options { settings.difficulty } else { Difficulty::Normal };
    let missions = Vec::from_iter(list.on(list.shelf).cloned());
    let best = |mission: &Mission| logbook.best(mission.kind, mission.name(), difficulty);
    let next_to_win = missions.iter().position(|mission| best(mission).is_none()).unwrap_or(0);
    let shown = if missions.len() > PER_PAGE {
        form.pager(rows.row(), &mut list.page, missions.len(), PER_PAGE)
    } else {
        0..missions.len()
    };
    let row_height = rows.height_to_fit(PER_PAGE, 0.0);
    for index in shown {
        if index == next_to_win {
            form.default_focus();
        }
        let mission = &missions[index];
        if !mission_row(&mut form, rows.take(row_height), index + 1, mission, best(mission)) {
            continue;
        }
        if session.hosted().is_some() {
            commands.write(MenuCommand::NewRound(HostCommand::Mission(
                mission.clone(),
                Some(difficulty),
            )));
        } else if list.with_friends && has_options {
            form.menu.open_on_join = Some(Screen::Invite);
            session.start(
                for_friends(options_for(mission, difficulty, &defaults), &defaults.network),
                &settings,
            );
        } else {
            session
                .start(Destination::solo(&options_for(mission, difficulty, &defaults)), &settings);
        }
    }

    if has_options {
        form.choice(
            difficulty_area,
            tr!("mission-list-difficulty"),
            &mut settings.difficulty,
            Difficulty::ALL,
            |&difficulty| translated(difficulty),
        );
        if !IS_BROWSER && !session.is_in_match() {
            form.switch(friends_area, tr!("mission-list-with-friends"), &mut list.with_friends);
        }
    }
    form.back_button(back);
}

/// Returns whether it was pressed.
fn mission_row(
    form: &mut Form,
    area: Rect,
    number: usize,
    mission: &Mission,
    best: Option<Best>,
) -> bool {
    let is_pressed = form.blank_button(area);
    let [words, time, medal] = split(area, [8.1, 1.1, 0.45]);
    let left = Vec2::new(words.min.x + 44.0, words.center().y);
    form.painter.text(left - Vec2::X * 22.0, Align::Centre, BODY + 3.0, GOLD, number.to_string());
    for (y, size, colour, text) in
        [(-8.0, BODY, WHITE, mission.title()), (9.0, SMALL, GREY, mission.about())]
    {
        let text = shortened(&translated(text), size, words.max.x - left.x);
        form.painter.text(left + Vec2::Y * y, Align::Left, size, colour, text);
    }
    if let Some(best) = best {
        form.label(time.inflate(12.0), Align::Right, WHITE, &stopwatch_text(best.seconds()));
    }
    medals::draw(
        &mut form.painter,
        medal.center() + Vec2::new(-4.0, 3.0),
        10.0,
        best.map(|best| best.medal),
    );
    is_pressed
}

fn options_for(
    mission: &Mission,
    difficulty: Difficulty,
    defaults: &MatchDefaults,
) -> MatchOptions {
    let mut game = MatchOptions { mode: Mode::Mission, ..defaults.game.clone() };
    game.missions.difficulty = difficulty;
    // A file that the command line names can be found only by its path.
    let named = game.first_mission().ok().flatten();
    if named.is_none_or(|named| named.name() != mission.name()) {
        game.missions.mission = Some(mission.name().to_owned());
    }
    game
}
