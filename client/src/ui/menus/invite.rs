//! How friends get into the host's match.

use bevy::prelude::*;

use super::form::{Form, Rows, split};
use super::{AddScreen, Screen};
use crate::session::{MatchDefaults, PortForwarding, Session};
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Invite, draw);
}

/// The invitation whose button was last pressed, and whether the clipboard took it.
type Copied = Option<(String, bool)>;

fn draw(
    mut form: Form,
    session: Res<Session>,
    defaults: Res<MatchDefaults>,
    mut copied: Local<Copied>,
) {
    let Some((hosted, invitations)) =
        session.hosted().and_then(|hosted| Some((hosted, hosted.invitations()?)))
    else {
        return form.menu.back();
    };
    copied.take_if(|_| form.menu.is_first_frame);
    let mut rows = form.dialog("Invite friends", Vec2::new(720.0, 480.0));
    let done = rows.footer();
    form.heading(&mut rows, "On your network");
    let is_listed = !defaults.no_lan && !defaults.network.bind.ip().is_loopback();
    let found = if is_listed {
        "Friends find this match under Join. They can also paste this there:"
    } else {
        "Friends paste this under Join:"
    };
    form.note(&mut rows, GREY, found);
    invitation(&mut form, &mut rows, &invitations.lan, &mut copied);

    rows.take(8.0);
    form.heading(&mut rows, "Elsewhere");
    let mut is_open = invitations.internet != PortForwarding::Off;
    if form.switch(rows.row(), "Open to the internet", &mut is_open) {
        hosted.open_to_internet(is_open);
    }
    match &invitations.internet {
        PortForwarding::Off => form.note(&mut rows, GREY, "This asks your router to let pilots in from outside. Anyone who finds the match can then join, unless it has a password."),
        PortForwarding::Asking => form.note(&mut rows, GREY, "Asking your router…"),
        PortForwarding::Open(text) => invitation(&mut form, &mut rows, text, &mut copied),
        PortForwarding::Failed(words) => form.note(&mut rows, GOLD, words),
    }
    form.default_focus();
    if form.main_button(done, "Done") {
        form.menu.back();
    }
}

fn invitation(form: &mut Form, rows: &mut Rows, text: &str, copied: &mut Copied) {
    let [words, button] = split(rows.take(44.0), [3.4, 1.0]);
    form.painter.paragraph(
        Rect { min: words.min + Vec2::Y * 3.0, max: words.max - 12.0 },
        Align::Left,
        SMALL + 1.0,
        WHITE,
        text,
    );
    let label = match copied {
        Some((last, true)) if last == text => "✓ Copied",
        Some((last, false)) if last == text => "No clipboard",
        _ => "Copy",
    };
    if form.button(button, label) {
        *copied = Some((text.to_owned(), form.copy(text)));
    }
}
