//! The screen that lists the replays on this computer, newest first.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_platform::{IS_BROWSER, storage};
use tallyho_replay::{EXTENSION, End, Replay, ReplayError, format_ticks};

use self::platform::{local_time, open_button, save_button};
use super::form::{Form, Rows, split};
use super::{AddScreen, Screen};
use crate::session::{Destination, Session};
use crate::settings::Settings;
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE, capitalised};

const ROWS_PER_PAGE: usize = 9;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Replays, draw);
}

/// A replay's date, game, server and length, or why it cannot be read.
type Description = Result<[String; 4], String>;

#[derive(Default)]
struct ReplayList {
    files: Vec<PathBuf>,
    /// A cache by index in `files`. A file is read only once its page is shown.
    descriptions: BTreeMap<usize, Description>,
    page: usize,
}

fn find_replays(folders: [PathBuf; 2]) -> Vec<PathBuf> {
    let mut files = storage::newest_first(&folders);
    files.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    files
}

fn describe(path: &Path) -> Description {
    let name = path.file_name().unwrap_or_default().display();
    let replay = storage::open(path)
        .map_err(ReplayError::Io)
        .and_then(Replay::open)
        .map_err(|error| translated(format!("{name} {error}")))?;
    let header = replay.header();
    let round = &header.round;
    let length = format_ticks(replay.ticks());
    let world = capitalised(&translated(&round.landscape.world.name));
    Ok([
        local_time(header.unix_seconds),
        format!("{}, {world}", translated(&round.terms.title)),
        header.server_name.clone(),
        if replay.end() == End::Complete {
            length
        } else {
            tr!("replays-cut-short", length = length)
        },
    ])
}

fn draw(
    mut form: Form,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut list: Local<ReplayList>,
) {
    if form.menu.is_opening() {
        *list = ReplayList { files: find_replays(session.replay_folders()), ..default() };
    }
    let mut rows = form.dialog(icons::REPLAY, tr!("replays-title"), Vec2::new(900.0, 590.0));
    let [pager, middle, back] = split(rows.footer(), [1.0, 1.4, 1.0]);
    let ReplayList { files, descriptions, page } = &mut *list;
    if files.is_empty() {
        form.empty_list(&rows, icons::REPLAY, tr!("replays-none"));
    }
    for (index, path) in files.iter().enumerate().skip(*page * ROWS_PER_PAGE).take(ROWS_PER_PAGE) {
        let row = rows.row();
        let [row, save] = if IS_BROWSER { split(row, [9.0, 1.0]) } else { [row; 2] };
        if form.blank_button(row) {
            session.start(Destination::Replay { file: path.clone(), at_seconds: 0.0 }, &settings);
        }
        draw_row(&mut form, row, descriptions.entry(index).or_insert_with(|| describe(path)));
        save_button(&mut form, save, path);
    }
    let [folder, _] = session.replay_folders();
    draw_folder_note(&mut form, &rows, &folder);
    form.pager(pager, page, files.len(), ROWS_PER_PAGE);
    open_button(&mut form, middle);
    form.back_button(back);
}

fn draw_row(form: &mut Form, row: Rect, description: &Description) {
    let [date, game, server, length] = match description {
        Ok(cells) => cells,
        Err(error) => return form.label(row, Align::Left, GOLD, error),
    };
    let columns = split(row, [2.3, 3.0, 2.3, 1.9]);
    form.label(columns[0], Align::Left, WHITE, date);
    form.label(columns[1], Align::Left, GREY, game);
    form.label(columns[2], Align::Left, GREY, server);
    form.label(columns[3], Align::Right, GREY, length);
}

fn draw_folder_note(form: &mut Form, rows: &Rows, folder: &Path) {
    let free = rows.rest();
    let last_line = Rect { min: free.min.with_y(free.max.y - 18.0), ..free };
    let text = if IS_BROWSER {
        tr!("replays-kept-in-browser").to_owned()
    } else {
        tr!("replays-kept-in-folder", folder = folder.display().to_string())
    };
    form.painter.paragraph(last_line, Align::Left, SMALL, GREY, &text);
}

/// A desktop's replays are files already, so it needs no buttons to move them in and out.
#[cfg(not(target_family = "wasm"))]
mod platform {
    use super::*;

    pub fn local_time(unix_seconds: u64) -> String {
        let time = jiff::Timestamp::from_second(unix_seconds as i64).unwrap_or_default();
        let time = time.to_zoned_datetime(jiff::tz::TimeZone::system());
        tr!(
            "replays-date",
            day = i16::from(time.day()),
            month = i16::from(time.month()),
            year = time.year(),
            time = time.strftime("%H:%M").to_string()
        )
    }

    pub fn open_button(_: &mut Form, _: Rect) {}

    pub fn save_button(_: &mut Form, _: Rect, _: &Path) {}
}

#[cfg(target_family = "wasm")]
mod platform {
    use super::*;
    use crate::page;

    pub fn local_time(unix_seconds: u64) -> String {
        page::local_time(unix_seconds as f64)
    }

    pub fn open_button(form: &mut Form, area: Rect) {
        if form.button(area, tr!("replays-open")) {
            page::choose_replay();
        }
    }

    pub fn save_button(form: &mut Form, area: Rect, path: &Path) {
        if form.button(area, tr!("replays-save"))
            && let Ok(file) = storage::open(path)
        {
            page::download(&path.file_name().unwrap_or_default().to_string_lossy(), file.get_ref());
        }
    }
}
