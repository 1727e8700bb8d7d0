//! Joining a match from a browser: that of the page's own server, or another by going to its page.

use bevy::prelude::*;
use tallyho_language::tr;
use tallyho_pilot::invitation::Invitation;
use tallyho_protocol::directory::{Code, MatchId};

use super::form::{Field, Form, split};
use super::{AddScreen, Screen};
use crate::page;
use crate::session::{MatchDefaults, PageServer, Session};
use crate::settings::Settings;
use crate::ui::drawing::icons;
use crate::ui::theme::{GOLD, GREY};

const MAX_LINK_CHARS: usize = 400;
/// A directory serves the game one folder below its list.
const DIRECTORY_PAGE: &str = "../";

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
    let mut rows = form.dialog(icons::PILOTS, tr!("join-title"), Vec2::new(660.0, height));
    let [public, _, back] = split(rows.footer(), [1.3, 0.5, 1.0]);
    let is_at_directory = page_server.0.as_ref().and_then(Invitation::directory).is_some();
    if let Some(server) = &page_server.0 {
        form.heading(&mut rows, tr!("join-this-server"));
        let [fly, watch] = split(rows.take(44.0), [1.0; 2]);
        let flies = form.main_button(fly, tr!("join-fly"));
        let watches = form.button(watch, tr!("join-watch"));
        if flies || watches {
            session.joins_as_spectator = watches;
            session.start(defaults.join(server.clone()), &settings);
        }
    }
    form.heading(&mut rows, tr!("join-another-server"));
    let [field_area, go] = split(rows.take(40.0), [5.0, 1.0]);
    let field = Field { hint: tr!("join-link-hint"), max_chars: MAX_LINK_CHARS, ..default() };
    let is_entered = form.field(field_area, field, &mut typed);
    let is_submitted = form.button(go, tr!("join-go")) || is_entered;
    let link = match typed.parse() {
        _ if typed.contains("://") => typed.trim().to_owned(),
        Ok(Invitation::Via { directory, wanted: MatchId::Code(code) }) => {
            format!("{directory}/{code}")
        }
        _ => typed.trim().to_owned(),
    };
    let link = link.as_str();
    let code = link.parse::<Code>().ok();
    match link.split_once("://").map(|(scheme, _)| scheme.to_lowercase()).as_deref() {
        None if code.is_some() && !is_at_directory => {
            let text = tr!("join-code-needs-directory");
            form.note(&mut rows, GOLD, text);
        }
        None if is_submitted && let Some(code) = code => {
            page::go_to(&format!("{DIRECTORY_PAGE}{code}"))
        }
        Some("http" | "https") if is_submitted => page::go_to(link),
        None if is_submitted && !link.is_empty() => page::go_to(&format!("http://{link}")),
        Some("http" | "https") | None => {
            form.note(&mut rows, GREY, tr!("join-link-note"));
        }
        Some(_) => {
            let text = tr!("join-not-a-link");
            form.note(&mut rows, GOLD, text);
        }
    }
    if is_at_directory && form.button(public, tr!("join-public-matches")) {
        page::go_to(DIRECTORY_PAGE);
    }
    form.back_button(back);
}
