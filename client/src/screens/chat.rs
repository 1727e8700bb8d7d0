//! Typing a line of chat.

use bevy::prelude::*;
use tallyho_protocol::Request;
use tallyho_sim::events::MAX_CHAT_CHARS;

use super::form::{Field, Form, SHEET};
use super::{AddScreen, Screen};
use crate::hud::pen::Align;
use crate::hud::theme::{FRIEND, MARGIN, QUIET, SMALL};
use crate::input::Gesture;
use crate::link::{Link, Seen};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Chat, draw);
}

fn draw(mut form: Form, (seen, link): (Res<Seen>, Res<Link>), mut line: Local<String>) {
    let has_team = seen.team().is_some() && !seen.is_watching();
    let team_only = has_team && form.menu.chat_to_team ^ form.is(&Gesture::Tab(1));
    form.menu.chat_to_team = team_only;
    if form.menu.is_fresh {
        line.clear();
    }
    let corner = Vec2::new(MARGIN, form.pen.page().y / 2.0 + 20.0);
    form.pen.cover(Rect::from_corners(corner, corner + Vec2::new(440.0, 70.0)), SHEET);
    let (to, colour) = if team_only { ("To the team", FRIEND) } else { ("To all", QUIET) };
    let switch = if has_team { "  ·  Tab changes that" } else { "" };
    form.pen.text(
        corner + Vec2::new(12.0, 15.0),
        Align::Left,
        SMALL,
        colour,
        format!("{to}{switch}  ·  Enter sends  ·  Esc gives up"),
    );
    let area = Rect::from_corners(corner + Vec2::new(8.0, 28.0), corner + Vec2::new(432.0, 62.0));
    if form.field(area, Field { max_chars: MAX_CHAT_CHARS, ..default() }, &mut line) {
        if !line.trim().is_empty() {
            link.ask(Request::Chat { text: std::mem::take(&mut line), team_only });
        }
        form.menu.back();
    }
}
