//! The screen on which the player chooses a directory.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_transport::address::DirectoryChoice;

use super::form::{Field, Form, split};
use super::{AddScreen, Screen};
use crate::session::{Destination, Session};
use crate::settings::Settings;
use crate::ui::drawing::icons;
use crate::ui::theme::{GOLD, GREY, capitalised};

const MAX_TYPED_CHARS: usize = 300;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Directory, draw);
}

fn draw(
    mut form: Form,
    session: Res<Session>,
    mut settings: ResMut<Settings>,
    mut typed: Local<String>,
    mut error: Local<String>,
) {
    let own = settings.directory();
    // The last invitation's directory is offered in a match, or to a player who has none.
    let offered = match &session.destination {
        Some(Destination::Join { server, .. }) if session.is_in_match() || own.is_none() => {
            server.directory()
        }
        _ => None,
    };
    let offered = offered.filter(|&offered| Some(offered) != own.as_ref());
    if form.menu.is_opening() {
        *typed =
            offered.or(own.as_ref()).map(|address| address.directory_name()).unwrap_or_default();
        error.clear();
    }

    let mut rows = form.dialog(icons::GLOBE, tr!("directory-title"), Vec2::new(660.0, 370.0));
    let [accept, none, back] = split(rows.footer(), [1.0; 3]);
    form.note(&mut rows, GREY, tr!("directory-explanation"));
    let field = Field { hint: tr!("directory-hint"), max_chars: MAX_TYPED_CHARS, ..default() };
    let is_entered = form.field(rows.take(40.0), field, &mut typed);
    if !error.is_empty() {
        form.note(&mut rows, GOLD, &error);
    } else if offered.is_some_and(|offered| offered.directory_name() == *typed) {
        form.note(&mut rows, GOLD, tr!("directory-offered"));
    }

    let mut chosen = None;
    if form.main_button(accept, tr!("directory-use")) || is_entered {
        chosen =
            typed.parse().inspect_err(|cause: &&str| *error = capitalised(&translated(cause))).ok();
    }
    if form.button(none, tr!("directory-use-none")) {
        chosen = Some(DirectoryChoice(None));
    }
    form.back_button(back);
    if chosen.is_some() {
        settings.directory = chosen;
        form.menu.back();
    }
}
