//! The list of the matches at the player's directory, with sorting, a filter and tr!("public-quick-match").

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_pilot::directory_list::{
    Column, DirectoryList, ListedMatch, Row, Rows as MatchRows, quick_match,
};
use tallyho_pilot::error_category::explain;
use tallyho_pilot::invitation::Invitation;
use tallyho_protocol::directory::{MAX_FILTER_CHARS, MAX_LISTED};

use super::form::{Field, Form, Rows, split};
use super::settings::directory_button;
use super::{AddScreen, Menu, Screen};
use crate::frame_steps::FrameStep;
use crate::session::{Destination, Session};
use crate::settings::Settings;
use crate::ui::drawing::{Align, Icon, icons};
use crate::ui::theme::{GOLD, GREY, WHITE, capitalised, faded};

const ROWS_PER_PAGE: usize = 9;
/// In the order of [`Column::ALL`].
const COLUMN_WIDTHS: [f32; 6] = [3.1, 2.5, 1.9, 1.5, 1.3, 1.3];

pub fn plugin(app: &mut App) {
    app.init_resource::<PublicMatches>()
        .add_systems(Update, start_or_stop_fetching.in_set(FrameStep::HandleKeys))
        .add_screen(Screen::PublicMatches, draw);
}

#[derive(Resource, Default)]
struct PublicMatches {
    /// Runs only while the screen is shown, and the player has a directory.
    list: Option<Result<DirectoryList, tallyho_pilot::Error>>,
    rows: MatchRows,
    filter: String,
    page: usize,
    /// Whether a row had the focus in the last frame.
    is_pointing: bool,
}

fn start_or_stop_fetching(
    menu: Res<Menu>,
    settings: Res<Settings>,
    mut screen: ResMut<PublicMatches>,
) {
    if menu.is_first_frame {
        let directory =
            settings.directory().filter(|_| menu.shown() == Some(Screen::PublicMatches));
        screen.list = directory.map(DirectoryList::start);
        screen.rows.update(Vec::new(), false);
    }
}

impl PublicMatches {
    /// Takes up the latest list. Returns what to say if it has no matches.
    fn refresh(&mut self) -> (Icon, String) {
        let matches = match &self.list {
            None => {
                return (icons::GLOBE, tr!("public-no-directory").to_owned());
            }
            Some(Err(error)) => Some(Err(error.clone())),
            Some(Ok(list)) => {
                list.set_filter(&self.filter);
                list.matches()
            }
        };
        let message = match &matches {
            None => (icons::GLOBE, tr!("public-asking").to_owned()),
            Some(Err(error)) => (icons::WARNING, translated(explain(error))),
            Some(Ok(_)) if self.filter.trim().is_empty() => {
                (icons::GLOBE, tr!("public-none-listed").to_owned())
            }
            Some(Ok(_)) => (icons::GLOBE, tr!("public-none-fits").to_owned()),
        };
        self.rows.update(matches.and_then(Result::ok).unwrap_or_default(), self.is_pointing);
        message
    }
}

fn draw(
    mut form: Form,
    settings: Res<Settings>,
    mut screen: ResMut<PublicMatches>,
    mut session: ResMut<Session>,
) {
    let (icon, if_empty) = screen.refresh();
    let mut rows = form.dialog(icons::GLOBE, tr!("public-title"), Vec2::new(920.0, 680.0));
    let [directory, pager, back] = split(rows.footer(), [2.0, 1.0, 1.0]);
    let quick = top_row(&mut form, &mut rows, &mut screen);
    headings(&mut form, &mut rows, &mut screen.rows);
    if screen.rows.all().is_empty() {
        form.empty_list(&rows, icon, &if_empty);
    }
    let picked = match_rows(&mut form, &mut rows, &mut screen);
    directory_button(&mut form, directory, &settings);
    let count = screen.rows.all().len();
    form.pager(pager, &mut screen.page, count, ROWS_PER_PAGE);
    form.back_button(back);
    if let Some(server) = quick.or(picked) {
        // A password from the command line is not for strangers' matches.
        session
            .start(Destination::Join { server, password: String::new(), trusted: None }, &settings);
    }
}

/// Returns the match that the player has chosen in this frame, as `match_rows` does.
fn top_row(form: &mut Form, rows: &mut Rows, screen: &mut PublicMatches) -> Option<Invitation> {
    let [quick_area, filter_area] = split(rows.take(40.0), [1.0, 2.0]);
    let live = screen.rows.all().iter().filter(|row| !row.is_gone).map(|row| &row.listed);
    let best = quick_match(live).map(|listed| listed.invitation.clone());
    let is_pressed = if best.is_some() {
        form.main_button(quick_area, tr!("public-quick-match"))
    } else {
        form.button(quick_area, tr!("public-no-open-match"))
    };
    let hint = if screen.rows.all().len() >= MAX_LISTED {
        tr!("public-filter-hint-when-full")
    } else {
        tr!("public-filter-hint")
    };
    form.field(
        filter_area,
        Field { hint, max_chars: MAX_FILTER_CHARS, ..default() },
        &mut screen.filter,
    );
    best.filter(|_| is_pressed)
}

fn headings(form: &mut Form, rows: &mut Rows, matches: &mut MatchRows) {
    for (area, &column) in split(rows.take(32.0), COLUMN_WIDTHS).into_iter().zip(Column::ALL) {
        if form.blank_button(area) {
            matches.sort_by(column);
        }
        let (colour, arrow) = match matches.order() {
            (sorted, _) if sorted != column => (GREY, ""),
            (_, false) => (GOLD, " ▾"),
            (_, true) => (GOLD, " ▴"),
        };
        form.label(area, Align::Left, colour, &format!("{}{arrow}", translated(column)));
    }
}

fn match_rows(form: &mut Form, rows: &mut Rows, screen: &mut PublicMatches) -> Option<Invitation> {
    let mut chosen = None;
    let mut is_pointing = false;
    for row in screen.rows.all().iter().skip(screen.page * ROWS_PER_PAGE).take(ROWS_PER_PAGE) {
        let area = rows.row();
        if form.blank_button(area) && !row.is_gone {
            chosen = Some(row.listed.invitation.clone());
        }
        is_pointing |= form.last_has_focus();
        let opacity = if row.is_gone || !row.listed.is_same_version() { 0.5 } else { 1.0 };
        for (index, (cell, text)) in
            split(area, COLUMN_WIDTHS).into_iter().zip(cells(row)).enumerate()
        {
            form.label(
                cell,
                Align::Left,
                faded(if index == 0 { WHITE } else { GREY }, opacity),
                &text,
            );
        }
    }
    screen.is_pointing = is_pointing;
    chosen
}

/// In the order of [`Column::ALL`].
fn cells(row: &Row) -> [String; 6] {
    let ListedMatch { summary, ping, .. } = &row.listed;
    let mode = if row.is_gone {
        tr!("public-gone").to_owned()
    } else if row.listed.is_same_version() {
        translated(&summary.mode_title)
    } else {
        tr!("public-other-release").to_owned()
    };
    [
        summary.name.clone(),
        mode,
        capitalised(&translated(&summary.world)),
        tr!("public-pilots", people = summary.people, seats = summary.max_pilots),
        ping.map_or("…".to_owned(), |ping| {
            tr!("join-ping", milliseconds = ping.as_millis().to_string())
        }),
        if summary.needs_password { tr!("join-locked") } else { "" }.to_owned(),
    ]
}
