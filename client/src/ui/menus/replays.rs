//! The replays on this computer, newest first.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use tallyho_replay::{EXTENSION, End, Replay, ReplayError, format_ticks};

use super::form::{Form, split};
use super::{AddScreen, Screen};
use crate::session::{Destination, Session};
use crate::settings::Settings;
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE, capitalised};

const PAGE: usize = 9;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Replays, draw);
}

#[derive(Default)]
struct ReplayList {
    files: Vec<PathBuf>,
    /// A file is opened only once its page is shown.
    rows: BTreeMap<usize, Result<[String; 4], String>>,
    page: usize,
}

fn list(folders: [PathBuf; 2]) -> Vec<PathBuf> {
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let mut files =
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|own| own == EXTENSION)));
    files.sort_by_cached_key(|path| {
        (fs::metadata(path).and_then(|file| file.modified()).ok(), path.clone())
    });
    files.reverse();
    files
}

fn describe(path: &Path) -> Result<[String; 4], String> {
    let name = path.file_name().unwrap_or_default().display();
    let replay = File::open(path)
        .map_err(ReplayError::Io)
        .and_then(Replay::open)
        .map_err(|flaw| format!("{name} {flaw}"))?;
    let (header, round) = (replay.header(), &replay.header().round);
    let began = Timestamp::from_second(header.unix_seconds as i64).unwrap_or_default();
    let remark = if replay.end() == End::Complete { "" } else { "cut short, " };
    Ok([
        began.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string(),
        format!("{}, {}", round.terms.title, capitalised(&round.landscape.world.name)),
        header.server_name.clone(),
        format!("{remark}{}", format_ticks(replay.ticks())),
    ])
}

fn draw(
    mut form: Form,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut list_shown: Local<ReplayList>,
) {
    if form.menu.is_opening() {
        *list_shown = ReplayList { files: list(session.replay_folders()), ..default() };
    }
    let mut rows = form.dialog("Replays", Vec2::new(900.0, 590.0));
    let [pager, _, back] = split(rows.footer(), [1.0, 1.4, 1.0]);
    let ReplayList { files, rows: known, page } = &mut *list_shown;
    if files.is_empty() {
        form.note(
            &mut rows,
            GREY,
            "None yet. Every round that you fly alone or host is recorded, and listed here.",
        );
    }
    for (index, path) in files.iter().enumerate().skip(*page * PAGE).take(PAGE) {
        let row = rows.row();
        if form.blank_button(row) {
            session.start(Destination::Replay { file: path.clone(), at_seconds: 0.0 }, &settings);
        }
        match known.entry(index).or_insert_with(|| describe(path)) {
            Err(words) => form.label(row, Align::Left, GOLD, words),
            Ok(cells) => {
                for (column, (area, words)) in
                    split(row, [2.3, 3.0, 2.3, 1.9]).into_iter().zip(cells).enumerate()
                {
                    let align = if column == 3 { Align::Right } else { Align::Left };
                    form.label(area, align, if column == 0 { WHITE } else { GREY }, words);
                }
            }
        }
    }
    let [folder, _] = session.replay_folders();
    let place = Rect { min: rows.rest().min.with_y(rows.rest().max.y - 18.0), ..rows.rest() };
    form.painter.paragraph(
        place,
        Align::Left,
        SMALL,
        GREY,
        &format!("They are kept in {}", folder.display()),
    );
    form.pager(pager, page, files.len(), PAGE);
    form.back_button(back);
}
