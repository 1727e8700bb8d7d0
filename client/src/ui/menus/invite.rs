//! The screen that shows the host's invitations, and opens the match to the internet.

use bevy::prelude::*;

use super::form::{Form, Rows, split};
use super::{AddScreen, Screen};
use crate::session::{MatchDefaults, PortForwarding, Session};
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE};

const PORT_FORWARDING_NOTE: &str = "This asks your router to let pilots in from outside. \
    Anyone who finds the match can then join, unless it has a password.";

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Invite, draw);
}

/// The invitation whose button was last pressed, and whether it reached the clipboard.
type LastCopy = Option<(String, bool)>;

fn draw(
    mut form: Form,
    session: Res<Session>,
    defaults: Res<MatchDefaults>,
    mut last_copy: Local<LastCopy>,
) {
    let Some(hosted) = session.hosted() else { return form.menu.back() };
    let Some(invitations) = hosted.invitations() else { return form.menu.back() };
    if form.menu.is_first_frame {
        *last_copy = None;
    }
    let mut rows = form.dialog("Invite friends", Vec2::new(720.0, 480.0));
    let done = rows.footer();
    form.heading(&mut rows, "On your network");
    let is_listed = !defaults.no_lan && !defaults.network.bind.ip().is_loopback();
    let instructions = if is_listed {
        "Friends find this match under Join. They can also paste this there:"
    } else {
        "Friends paste this under Join:"
    };
    form.note(&mut rows, GREY, instructions);
    invitation_row(&mut form, &mut rows, &invitations.lan, &mut last_copy);

    rows.take(8.0);
    form.heading(&mut rows, "Elsewhere");
    let mut is_open = invitations.internet != PortForwarding::Off;
    if form.switch(rows.row(), "Open to the internet", &mut is_open) {
        hosted.open_to_internet(is_open);
    }
    match &invitations.internet {
        PortForwarding::Off => form.note(&mut rows, GREY, PORT_FORWARDING_NOTE),
        PortForwarding::Asking => form.note(&mut rows, GREY, "Asking your router…"),
        PortForwarding::Open(text) => invitation_row(&mut form, &mut rows, text, &mut last_copy),
        PortForwarding::Failed(reason) => form.note(&mut rows, GOLD, reason),
    }
    form.default_focus();
    if form.main_button(done, "Done") {
        form.menu.back();
    }
}

fn invitation_row(form: &mut Form, rows: &mut Rows, text: &str, last_copy: &mut LastCopy) {
    let [text_area, button] = split(rows.take(44.0), [3.4, 1.0]);
    form.painter.paragraph(
        Rect { min: text_area.min + Vec2::Y * 3.0, max: text_area.max - 12.0 },
        Align::Left,
        SMALL + 1.0,
        WHITE,
        text,
    );
    let label = match last_copy {
        Some((last, true)) if last == text => "✓ Copied",
        Some((last, false)) if last == text => "No clipboard",
        _ => "Copy",
    };
    if form.button(button, label) {
        *last_copy = Some((text.to_owned(), form.copy(text)));
    }
}
