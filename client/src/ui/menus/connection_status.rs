//! The dialog that is shown while joining, and the banner for a connection in trouble.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_pilot::net::Phase;

use super::form::Form;
use super::{AddScreen, MenuStep, Screen};
use crate::input::MenuEvent;
use crate::session::{Destination, MatchView, Session};
use crate::ui::drawing::{Painter, icons};
use crate::ui::theme::{BODY, GOLD, GREY};

/// The banner appears when the latest snapshot is older than this.
const MAX_SNAPSHOT_AGE_SECONDS: f64 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Joining, draw_joining)
        .add_systems(Update, draw_warning.in_set(MenuStep::Finish));
}

fn draw_joining(mut form: Form, mut session: ResMut<Session>) {
    let dots = ".".repeat((form.time.elapsed_secs_f64() * 3.0) as usize % 4);
    let (title, text) = match &session.destination {
        Some(Destination::Join { server, .. }) => (
            tr!("connection-joining"),
            tr!("connection-calling", server = translated(server.label())),
        ),
        _ => (tr!("connection-starting"), tr!("connection-getting-ready").to_owned()),
    };
    let mut rows = form.dialog(icons::MAST, title, Vec2::new(460.0, 210.0));
    form.note(&mut rows, GREY, &format!("{text}{dots}"));
    if form.button(rows.footer(), tr!("cancel")) || form.take_event(&MenuEvent::Back) {
        session.leave();
    }
}

fn draw_warning(session: Res<Session>, view: Res<MatchView>, mut painter: Painter) {
    let Some(handle) = session.handle() else { return };
    let text = if matches!(handle.phase(), Phase::Rejoining(_)) {
        tr!("connection-rejoining")
    } else if view.snapshot_age_seconds() > MAX_SNAPSHOT_AGE_SECONDS && !view.is_paused() {
        tr!("connection-silent")
    } else {
        return;
    };
    painter.banner(painter.page() * Vec2::new(0.5, 0.95), BODY, GOLD, text);
}
