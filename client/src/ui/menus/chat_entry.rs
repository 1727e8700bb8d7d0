//! The box in which the player types a line of chat.

use bevy::prelude::*;
use tallyho_language::tr;
use tallyho_protocol::Request;
use tallyho_sim::events::MAX_CHAT_CHARS;

use super::form::{DIALOG_BACKGROUND, Field, Form, split};
use super::{AddScreen, Screen};
use crate::input::MenuEvent;
use crate::session::{MatchView, Session};
use crate::ui::drawing::{Align, text_width};
use crate::ui::theme::{FRIEND, GREY, MARGIN, SMALL};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Chat, draw);
}

fn draw(mut form: Form, view: Res<MatchView>, session: Res<Session>, mut line: Local<String>) {
    let has_team = view.team().is_some() && !view.is_spectating();
    let is_toggled = has_team && form.take_event(&MenuEvent::Tab(1));
    let team_only = has_team && form.menu.chat_to_team != is_toggled;
    form.menu.chat_to_team = team_only;
    if form.menu.is_first_frame {
        line.clear();
    }
    let enter = if form.painter.is_for_touch() { enter_by_touch } else { enter_by_keys };
    if enter(&mut form, &mut line, has_team) {
        if !line.trim().is_empty() {
            session.send(Request::Chat { text: std::mem::take(&mut line), team_only });
        }
        form.menu.back();
    }
}

fn audience(form: &Form) -> (&'static str, Vec4) {
    if form.menu.chat_to_team {
        (tr!("chat-entry-to-team"), FRIEND)
    } else {
        (tr!("chat-entry-to-all"), GREY)
    }
}

fn field(form: &mut Form, area: Rect, line: &mut String) -> bool {
    form.field(area, Field { max_chars: MAX_CHAT_CHARS, ..default() }, line)
}

/// Returns whether the line is to be sent.
fn enter_by_keys(form: &mut Form, line: &mut String, has_team: bool) -> bool {
    let corner = Vec2::new(MARGIN, form.painter.page().y / 2.0 + 20.0);
    let (audience, colour) = audience(form);
    let tab_hint = has_team.then_some(tr!("chat-entry-tab-hint"));
    let hints = [
        Some(audience),
        tab_hint,
        Some(tr!("chat-entry-enter-hint")),
        Some(tr!("chat-entry-escape-hint")),
    ];
    let hints = Vec::from_iter(hints.into_iter().flatten()).join("  ·  ");
    let width = (text_width(&hints, SMALL) + 24.0).max(440.0);
    form.painter.opaque_panel(
        Rect::from_corners(corner, corner + Vec2::new(width, 70.0)),
        DIALOG_BACKGROUND,
    );
    form.painter.text(corner + Vec2::new(12.0, 15.0), Align::Left, SMALL, colour, hints);
    let area =
        Rect::from_corners(corner + Vec2::new(8.0, 28.0), corner + Vec2::new(width - 8.0, 62.0));
    field(form, area, line)
}

/// The box lies along the top, because an on-screen keyboard covers the rest.
fn enter_by_touch(form: &mut Form, line: &mut String, has_team: bool) -> bool {
    let area = Rect::new(8.0, 8.0, form.painter.page().x - 8.0, 72.0);
    form.painter.opaque_panel(area, DIALOG_BACKGROUND);
    let [text, to, send, close] = split(area.inflate(-8.0), [4.0, 1.7, 1.1, 1.1]);
    let is_entered = field(form, if has_team { text } else { text.union(to) }, line);
    if has_team && form.button(to, audience(form).0) {
        form.menu.chat_to_team ^= true;
    }
    let is_sent = form.main_button(send, tr!("chat-entry-send"));
    if form.button(close, tr!("chat-entry-close")) {
        form.menu.back();
    }
    is_entered || is_sent
}
