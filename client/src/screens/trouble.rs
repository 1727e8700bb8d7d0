//! The way into a match, and whatever goes wrong with it: why, and what can be done next.

use bevy::prelude::*;
use tallyho_pilot::error_category::{Trouble, explain, trouble};
use tallyho_pilot::net::Phase;

use super::form::{Field, Form, split};
use super::{AddScreen, Depth, Screen};
use crate::hud::pen::{Pen, wrapped};
use crate::hud::theme::{BODY, GOLD, INK, QUIET, capitalised};
use crate::input::Gesture;
use crate::link::{Link, Seen, Setback, Wish};
use crate::settings::Settings;

const SILENCE_SECONDS: f64 = 1.0;
const WIDTH: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Joining, wait)
        .add_screen(Screen::Trouble, tell)
        .add_systems(Update, warn_of_silence.in_set(Depth::Notices));
}

fn wait(mut form: Form, mut link: ResMut<Link>) {
    let dots = ".".repeat((form.time.elapsed_secs_f64() * 3.0) as usize % 4);
    let (title, words) = match &link.wish {
        Some(Wish::Join { server, .. }) => {
            ("Joining", format!("Calling {}{dots}", server.address()))
        }
        _ => ("Starting", format!("Getting the match ready{dots}")),
    };
    let mut rows = form.sheet(title, Vec2::new(460.0, 210.0));
    form.note(&mut rows, QUIET, &words);
    if form.button(rows.footer(), "Cancel") || form.is(&Gesture::Back) {
        link.leave();
    }
}

fn tell(mut form: Form, settings: Res<Settings>, mut link: ResMut<Link>, mut typed: Local<String>) {
    let (Some(setback), Some(mut wish)) = (&link.setback, link.wish.clone()) else { return };
    let (kind, words) = match setback {
        Setback::Hosting(failure) => (Trouble::Local, capitalised(&failure.words)),
        Setback::Watching(failure) => (Trouble::Mistyped, failure.words.clone()),
        Setback::Flying(error) => (trouble(error), explain(error)),
    };
    let (title, again) = match kind {
        _ if matches!(wish, Wish::Watch { .. }) => ("This replay cannot be played", None),
        Trouble::Password => ("This match has a password", Some("Join")),
        Trouble::KeyChanged { .. } => ("The server's key has changed", Some("Trust the new key")),
        Trouble::Unreachable => ("No answer", Some("Try again")),
        Trouble::Lost => ("The connection was lost", Some("Join again")),
        Trouble::Closed => ("The match has ended", Some("Join again")),
        Trouble::Refused => ("You cannot fly in this match", Some("Try again")),
        Trouble::OtherVersion => ("Another release of Tallyho", None),
        Trouble::Mistyped => ("That cannot be joined", None),
        Trouble::Local => ("The match could not start", Some("Try again")),
    };
    let lines = wrapped(&words, BODY - 1.0, WIDTH - 56.0).len() as f32;
    let has_more = matches!(kind, Trouble::Password | Trouble::KeyChanged { .. });
    let mut rows = form
        .sheet(title, Vec2::new(WIDTH, 170.0 + 20.0 * lines + if has_more { 50.0 } else { 0.0 }));
    let [first, second] = split(rows.footer(), [1.0; 2]);
    form.note(&mut rows, INK, &words);
    if form.menu.is_fresh {
        typed.clear();
        form.focus_next();
    }

    let (mut goes_on, mut gives_up) = (false, form.is(&Gesture::Back));
    match (kind, &mut wish) {
        (Trouble::Password, Wish::Join { password, .. }) => {
            goes_on = form.field(
                rows.row(),
                Field { hint: "Password", max_chars: 128, secret: true, ..default() },
                &mut typed,
            );
            password.clone_from(&typed);
        }
        (Trouble::KeyChanged { shown }, Wish::Join { server, trusted, .. }) => {
            form.note(&mut rows, GOLD, &format!("Its key is now: {shown}"));
            (*server, *trusted) = (server.address().clone().into(), Some(shown));
        }
        _ => {}
    }
    match again {
        // Trusting is never what Enter does.
        Some(words) if matches!(kind, Trouble::KeyChanged { .. }) => {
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
        link.begin(wish, &settings);
    } else if gives_up {
        link.leave();
    }
}

fn warn_of_silence(link: Res<Link>, seen: Res<Seen>, mut pen: Pen) {
    let words = match link.handle().map(|handle| handle.phase()) {
        Some(Phase::Rejoining(_)) => {
            "The connection has ended. Trying to rejoin… Esc opens the menu"
        }
        Some(_) if seen.view.silent_seconds > SILENCE_SECONDS && !seen.view.paused => {
            "Nothing heard from the server…"
        }
        _ => return,
    };
    pen.banner(pen.page() * Vec2::new(0.5, 0.95), BODY, GOLD, words);
}
