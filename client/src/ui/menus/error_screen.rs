//! The screen for a failed session: what went wrong, and what the player can do next.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_pilot::error_category::{ErrorCategory, categorise, explain};

use super::form::{Field, Form, split};
use super::{AddScreen, Screen};
use crate::input::MenuEvent;
use crate::session::{Destination, Session, SessionError};
use crate::settings::Settings;
use crate::ui::drawing::{icons, wrapped};
use crate::ui::theme::{BODY, GOLD, WHITE, capitalised};

const WIDTH: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Error, draw);
}

fn draw(
    mut form: Form,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut typed_password: Local<String>,
) {
    let Some(error) = &session.error else { return };
    let Some(mut destination) = session.destination.clone() else { return };
    let (category, message) = describe(error);
    let (title, retry_label) = title_and_retry_label(&category, &destination);
    let mut rows = form.dialog(icons::WARNING, title, dialog_size(&category, &message));
    let [left, right] = split(rows.footer(), [1.0; 2]);
    form.note(&mut rows, WHITE, &message);
    if form.menu.is_first_frame {
        typed_password.clear();
        form.focus_next();
    }

    let mut retries = false;
    let mut leaves = form.take_event(&MenuEvent::Back);
    // A retry uses the password that is typed, or trusts the server's new key.
    match (category, &mut destination) {
        (ErrorCategory::Password, Destination::Join { password, .. }) => {
            let field = Field {
                hint: tr!("error-password-hint"),
                max_chars: 128,
                secret: true,
                ..default()
            };
            retries = form.field(rows.row(), field, &mut typed_password);
            password.clone_from(&typed_password);
        }
        (ErrorCategory::KeyChanged { shown }, Destination::Join { server, trusted, .. }) => {
            form.note(&mut rows, GOLD, &tr!("error-new-key", key = shown.to_string()));
            *server = server.for_next_time(shown);
            *trusted = Some(shown);
        }
        _ => {}
    }
    match retry_label {
        // tr!("back") has the focus, so that a stray Enter never trusts a new key.
        Some(label) if matches!(category, ErrorCategory::KeyChanged { .. }) => {
            leaves |= form.main_button(left, tr!("back"));
            retries |= form.button(right, label);
        }
        Some(label) => {
            retries |= form.main_button(left, label);
            leaves |= form.button(right, tr!("back"));
        }
        None => leaves |= form.main_button(right, tr!("back")),
    }
    if retries {
        session.start(destination, &settings);
    } else if leaves {
        session.leave();
    }
}

fn describe(error: &SessionError) -> (ErrorCategory, String) {
    match error {
        SessionError::Hosting(failure) => {
            (ErrorCategory::Local, capitalised(&translated(&failure.message)))
        }
        SessionError::Replay(failure) => (ErrorCategory::Mistyped, translated(&failure.message)),
        SessionError::Connection(error) => (categorise(error), translated(explain(error))),
    }
}

/// There is no retry button if trying again cannot help.
fn title_and_retry_label(
    category: &ErrorCategory,
    destination: &Destination,
) -> (&'static str, Option<&'static str>) {
    if matches!(destination, Destination::Replay { .. }) {
        return (tr!("error-title-replay"), None);
    }
    match category {
        ErrorCategory::Password => (tr!("error-title-password"), Some(tr!("error-join"))),
        ErrorCategory::KeyChanged { .. } => {
            (tr!("error-title-key-changed"), Some(tr!("error-trust-key")))
        }
        ErrorCategory::Unreachable => {
            (tr!("error-title-unreachable"), Some(tr!("error-try-again")))
        }
        ErrorCategory::NoRoute => (tr!("error-title-no-route"), Some(tr!("error-try-again"))),
        ErrorCategory::Lost => (tr!("error-title-lost"), Some(tr!("error-join-again"))),
        ErrorCategory::Closed => (tr!("error-title-closed"), Some(tr!("error-join-again"))),
        ErrorCategory::Refused => (tr!("error-title-refused"), Some(tr!("error-try-again"))),
        ErrorCategory::OtherVersion => (tr!("error-title-other-release"), None),
        ErrorCategory::Mistyped => (tr!("error-title-mistyped"), None),
        ErrorCategory::Local => (tr!("error-title-local"), Some(tr!("error-try-again"))),
    }
}

fn dialog_size(category: &ErrorCategory, message: &str) -> Vec2 {
    let lines = wrapped(message, BODY - 1.0, WIDTH - 56.0).len() as f32;
    let has_extra_row =
        matches!(category, ErrorCategory::Password | ErrorCategory::KeyChanged { .. });
    Vec2::new(WIDTH, 170.0 + 20.0 * lines + if has_extra_row { 50.0 } else { 0.0 })
}
