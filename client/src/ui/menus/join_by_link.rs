//! Joining a match from a browser: that of the page's own server, or another by going to its page.

use bevy::prelude::*;

use super::form::{Field, Form, split};
use super::{AddScreen, Screen};
use crate::page;
use crate::session::{MatchDefaults, PageServer, Session};
use crate::settings::Settings;
use crate::ui::theme::{GOLD, GREY};

const MAX_LINK_CHARS: usize = 400;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Join, draw);
}

fn draw(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    page_server: Res<PageServer>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut typed: Local<String>,
) {
    let height = if page_server.0.is_some() { 384.0 } else { 300.0 };
    let mut rows = form.dialog("Join a match", Vec2::new(660.0, height));
    let [_, back] = split(rows.footer(), [1.8, 1.0]);
    if let Some(server) = &page_server.0 {
        form.heading(&mut rows, "This server");
        let [fly, watch] = split(rows.take(44.0), [1.0; 2]);
        let flies = form.main_button(fly, "Fly");
        let watches = form.button(watch, "Watch without a seat");
        if flies || watches {
            session.joins_as_spectator = watches;
            session.start(defaults.join(server.clone()), &settings);
        }
    }
    form.heading(&mut rows, "Another server");
    let [field_area, go] = split(rows.take(40.0), [5.0, 1.0]);
    let field = Field { hint: "The host's link", max_chars: MAX_LINK_CHARS, ..default() };
    let is_entered = form.field(field_area, field, &mut typed);
    let is_submitted = form.button(go, "Go") || is_entered;
    let link = typed.trim();
    match link.split_once("://").map(|(scheme, _)| scheme.to_lowercase()).as_deref() {
        Some("http" | "https") if is_submitted => page::go_to(link),
        None if is_submitted && !link.is_empty() => page::go_to(&format!("http://{link}")),
        Some("http" | "https") | None => {
            form.note(&mut rows, GREY, "Each server has a page of its own, which its link opens.");
        }
        Some(_) => {
            let text =
                "That is not a link for browsers. Ask the host for the one that starts with http.";
            form.note(&mut rows, GOLD, text);
        }
    }
    form.back_button(back);
}
