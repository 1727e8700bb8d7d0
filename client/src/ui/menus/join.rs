//! Finding a match: on the local network, among those joined before, or by what is typed.

mod saved_servers;

use bevy::prelude::*;
use saved_servers::SavedServers;
use tallyho_pilot::error_category::explain;
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::lan_discovery::{DiscoveredServer, LanDiscovery};
use tallyho_server_core::game::Mode;

use super::form::{Field, Form, Rows, split};
use super::{AddScreen, Menu, Screen};
use crate::frame_steps::FrameStep;
use crate::session::{Destination, MatchDefaults, MatchView, Session, session_changed};
use crate::settings::{DataDir, Persisted, Settings, persisted};
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, WHITE, capitalised};

const LISTED: usize = 4;
/// An invitation may be pasted with the message that it came in.
const MAX_TYPED: usize = 400;

pub fn plugin(app: &mut App) {
    let saved = Persisted::<SavedServers>::open(&app.world().resource::<DataDir>().0);
    app.insert_resource(saved)
        .init_resource::<Search>()
        .add_plugins(persisted::plugin::<SavedServers>)
        .add_systems(
            Update,
            (remember.run_if(session_changed.or_else(run_once)), look_out)
                .in_set(FrameStep::HandleKeys),
        )
        .add_screen(Screen::Join, draw);
}

#[derive(Resource, Default)]
struct Search {
    /// Only while the screen is shown. The error is why nothing can be found.
    discovery: Option<Result<LanDiscovery, String>>,
    typed: String,
    complaint: String,
    pages: [usize; 2],
    spectates: bool,
}

fn remember(
    session: Res<Session>,
    view: Res<MatchView>,
    mut saved: ResMut<Persisted<SavedServers>>,
) {
    if let Some(Destination::Join { server, .. }) =
        session.destination.as_ref().filter(|_| session.is_in_match())
    {
        saved.record_visit(server.address().to_string(), &view.roster().server_name);
    }
}

fn look_out(menu: Res<Menu>, defaults: Res<MatchDefaults>, mut search: ResMut<Search>) {
    if menu.is_first_frame {
        let start = || {
            if defaults.no_lan {
                Err("The game was started with --no-lan, so it does not look.".to_owned())
            } else {
                LanDiscovery::start().map_err(|error| explain(&error))
            }
        };
        search.discovery = (menu.shown() == Some(Screen::Join)).then(start);
    }
}

fn draw(
    mut form: Form,
    (defaults, settings): (Res<MatchDefaults>, Res<Settings>),
    (mut search, mut saved): (ResMut<Search>, ResMut<Persisted<SavedServers>>),
    mut session: ResMut<Session>,
) {
    let mut rows = form.dialog("Join a match", Vec2::new(880.0, 680.0));
    let [spectate, _, back] = split(rows.footer(), [1.5, 1.1, 1.0]);
    let chosen = [
        typed(&mut form, &mut rows, &mut search),
        nearby(&mut form, &mut rows, &mut search),
        joined_before(&mut form, &mut rows, &mut search.pages[1], &mut saved),
    ];
    form.switch(spectate, "Watch without a seat", &mut search.spectates);
    form.back_button(back);
    if let Some(server) = chosen.into_iter().flatten().next() {
        let password = defaults.password.clone();
        session.spectates = search.spectates;
        session.start(Destination::Join { server, password, trusted: None }, &settings);
    }
}

fn typed(form: &mut Form, rows: &mut Rows, search: &mut Search) -> Option<Invitation> {
    let ([field, paste, join], before) =
        (split(rows.take(40.0), [5.0, 1.0, 1.0]), search.typed.clone());
    let is_entered = form.field(
        field,
        Field { hint: "An invitation, or an address", max_chars: MAX_TYPED, ..default() },
        &mut search.typed,
    );
    if form.button(paste, "Paste") {
        search.typed = tallyho_sim::text::printable(&form.clipboard_text(), MAX_TYPED);
    }
    let parsed =
        (form.main_button(join, "Join") || is_entered).then(|| search.typed.parse::<Invitation>());
    match &parsed {
        Some(Err(cause)) => search.complaint = capitalised(cause),
        _ if before != search.typed => search.complaint.clear(),
        _ => {}
    }
    form.label(rows.take(18.0), Align::Left, GOLD, &search.complaint);
    parsed?.ok()
}

/// A heading with its pager, and the room for a page of rows.
fn section(
    form: &mut Form,
    rows: &mut Rows,
    title: &str,
    page: &mut usize,
    count: usize,
) -> (Rows, std::ops::Range<usize>) {
    let [heading, pager] = split(rows.take(28.0), [4.0, 1.0]);
    form.heading(&mut Rows::new(heading), title);
    (Rows::new(rows.take(LISTED as f32 * 42.0 + 6.0)), form.pager(pager, page, count, LISTED))
}

fn nearby(form: &mut Form, rows: &mut Rows, search: &mut Search) -> Option<Invitation> {
    let found =
        search.discovery.iter().flatten().flat_map(LanDiscovery::matches).collect::<Vec<_>>();
    let (mut rows, shown) =
        section(form, rows, "On your network", &mut search.pages[0], found.len());
    match &search.discovery {
        Some(Err(words)) => form.note(&mut rows, GREY, words),
        _ if found.is_empty() => form.note(
            &mut rows,
            GREY,
            "Looking… A match appears here as soon as someone on your network hosts one.",
        ),
        _ => {}
    }
    let mut chosen = None;
    for one in &found[shown] {
        let row = rows.row();
        chosen = chosen.or(form.blank_button(row).then(|| one.invitation.clone()));
        for (index, (column, words)) in
            split(row, [3.0, 3.2, 1.9, 1.3, 1.15]).into_iter().zip(describe(one)).enumerate()
        {
            form.label(column, Align::Left, if index == 0 { WHITE } else { GREY }, &words);
        }
    }
    chosen
}

fn describe(found: &DiscoveredServer) -> [String; 5] {
    let game = format!(
        "{}, {}",
        found.mode.parse().map_or(found.mode.clone(), |mode: Mode| mode.terms().title),
        found.world
    );
    [
        found.name.clone(),
        if found.same_version { game } else { "Another release of Tallyho".to_owned() },
        format!("{} of {} pilots", found.people, found.max_pilots),
        if found.needs_password { "Locked" } else { "" }.to_owned(),
        found.ping.map_or("…".to_owned(), |ping| format!("{} ms", ping.as_millis())),
    ]
}

fn joined_before(
    form: &mut Form,
    rows: &mut Rows,
    page: &mut usize,
    saved: &mut Persisted<SavedServers>,
) -> Option<Invitation> {
    let (mut rows, shown) = section(form, rows, "Favourites and recent", page, saved.servers.len());
    match &saved.error {
        Some(error) => form.note(&mut rows, GOLD, error),
        None if shown.is_empty() => form.note(
            &mut rows,
            GREY,
            "The matches that you join are listed here. Star one to keep it.",
        ),
        None => {}
    }
    let mut chosen = None;
    for server in &mut saved.servers[shown] {
        let [row, star] = split(rows.row(), [15.0, 1.0]);
        chosen = chosen.or(form.blank_button(row).then(|| server.address.parse().ok()).flatten());
        form.label(row, Align::Left, WHITE, &server.name);
        form.label(split(row, [1.0, 1.2])[1], Align::Right, GREY, &server.address);
        server.favourite ^= form.blank_button(star);
        form.painter.text(
            star.center(),
            Align::Centre,
            20.0,
            if server.favourite { GOLD } else { GREY },
            if server.favourite { "★" } else { "☆" },
        );
    }
    chosen
}
