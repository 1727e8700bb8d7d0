//! The screens for joining and for a failed session: what went wrong, and what can be done next.

use bevy::prelude::*;
use tallyho_pilot::error_category::{ErrorCategory, categorise, explain};
use tallyho_pilot::net::Phase;

use super::form::{Field, Form, split};
use super::{AddScreen, MenuStep, Screen};
use crate::input::MenuEvent;
use crate::session::{Destination, MatchView, Session, SessionError};
use crate::settings::Settings;
use crate::ui::drawing::{Painter, wrapped};
use crate::ui::theme::{BODY, GOLD, GREY, WHITE, capitalised};

const SILENCE_SECONDS: f64 = 1.0;
const WIDTH: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Joining, wait)
        .add_screen(Screen::Error, tell)
        .add_systems(Update, warn_of_silence.in_set(MenuStep::Finish));
}

fn wait(mut form: Form, mut session: ResMut<Session>) {
    let dots = ".".repeat((form.time.elapsed_secs_f64() * 3.0) as usize % 4);
    let (title, words) = match &session.destination {
        Some(Destination::Join { server, .. }) => {
            ("Joining", format!("Calling {}{dots}", server.address()))
        }
        _ => ("Starting", format!("Getting the match ready{dots}")),
    };
    let mut rows = form.dialog(title, Vec2::new(460.0, 210.0));
    form.note(&mut rows, GREY, &words);
    if form.button(rows.footer(), "Cancel") || form.take_event(&MenuEvent::Back) {
        session.leave();
    }
}

fn tell(
    mut form: Form,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut typed: Local<String>,
) {
    let (Some(error), Some(mut destination)) = (&session.error, session.destination.clone()) else {
        return;
    };
    let (kind, words) = match error {
        SessionError::Hosting(failure) => (ErrorCategory::Local, capitalised(&failure.message)),
        SessionError::Replay(failure) => (ErrorCategory::Mistyped, failure.message.clone()),
        SessionError::Connection(error) => (categorise(error), explain(error)),
    };
    let (title, again) = match kind {
        _ if matches!(destination, Destination::Replay { .. }) => {
            ("This replay cannot be played", None)
        }
        ErrorCategory::Password => ("This match has a password", Some("Join")),
        ErrorCategory::KeyChanged { .. } => {
            ("The server's key has changed", Some("Trust the new key"))
        }
        ErrorCategory::Unreachable => ("No answer", Some("Try again")),
        ErrorCategory::Lost => ("The connection was lost", Some("Join again")),
        ErrorCategory::Closed => ("The match has ended", Some("Join again")),
        ErrorCategory::Refused => ("You cannot fly in this match", Some("Try again")),
        ErrorCategory::OtherVersion => ("Another release of Tallyho", None),
        ErrorCategory::Mistyped => ("That cannot be joined", None),
        ErrorCategory::Local => ("The match could not start", Some("Try again")),
    };
    let lines = wrapped(&words, BODY - 1.0, WIDTH - 56.0).len() as f32;
    let has_more = matches!(kind, ErrorCategory::Password | ErrorCategory::KeyChanged { .. });
    let mut rows = form
        .dialog(title, Vec2::new(WIDTH, 170.0 + 20.0 * lines + if has_more { 50.0 } else { 0.0 }));
    let [first, second] = split(rows.footer(), [1.0; 2]);
    form.note(&mut rows, WHITE, &words);
    if form.menu.is_first_frame {
        typed.clear();
        form.focus_next();
    }

    let (mut goes_on, mut gives_up) = (false, form.take_event(&MenuEvent::Back));
    match (kind, &mut destination) {
        (ErrorCategory::Password, Destination::Join { password, .. }) => {
            goes_on = form.field(
                rows.row(),
                Field { hint: "Password", max_chars: 128, secret: true, ..default() },
                &mut typed,
            );
            password.clone_from(&typed);
        }
        (ErrorCategory::KeyChanged { shown }, Destination::Join { server, trusted, .. }) => {
            form.note(&mut rows, GOLD, &format!("Its key is now: {shown}"));
            (*server, *trusted) = (server.address().clone().into(), Some(shown));
        }
        _ => {}
    }
    match again {
        // Trusting is never what Enter does.
        Some(words) if matches!(kind, ErrorCategory::KeyChanged { .. }) => {
            gives_up |= form.main_button(first, "Back");
            goes_on |= form.button(second, words);
        }
        Some(words) => {
            goes_on |= form.main_button(first, words);
            gives_up |= form.button(second, "Back");
        }
        None => gives_up |= form.main_button(second, "Back"),
    }
    if goes_on {
        session.start(destination, &settings);
    } else if gives_up {
        session.leave();
    }
}

fn warn_of_silence(session: Res<Session>, view: Res<MatchView>, mut painter: Painter) {
    let words = match session.handle().map(|handle| handle.phase()) {
        Some(Phase::Rejoining(_)) => {
            "The connection has ended. Trying to rejoin… Esc opens the menu"
        }
        Some(_) if view.snapshot_age_seconds() > SILENCE_SECONDS && !view.is_paused() => {
            "Nothing heard from the server…"
        }
        _ => return,
    };
    painter.banner(painter.page() * Vec2::new(0.5, 0.95), BODY, GOLD, words);
}
