//! Joining a match: by invitation, code or address, on the local network, or from a saved list.

mod saved_servers;

use bevy::prelude::*;
use saved_servers::SavedServers;
use tallyho_language::{tr, translated};
use tallyho_pilot::error_category::explain;
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::lan_discovery::{DiscoveredServer, LanDiscovery};
use tallyho_pilot::net::{Phase, PilotHandle};
use tallyho_server_core::game::Mode;

use super::form::{Field, Form, Rows, split};
use super::{AddScreen, Menu, Screen};
use crate::frame_steps::FrameStep;
use crate::session::{Destination, MatchDefaults, MatchView, Session, session_changed};
use crate::settings::{DataDir, Persisted, Settings, persisted};
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{GOLD, GREY, WHITE, capitalised};

const ROWS_PER_PAGE: usize = 4;
/// Generous, because an invitation may be pasted along with the message that it came in.
const MAX_TYPED_CHARS: usize = 400;

pub fn plugin(app: &mut App) {
    let saved = Persisted::<SavedServers>::open(&app.world().resource::<DataDir>().0);
    app.insert_resource(saved)
        .init_resource::<JoinScreen>()
        .add_plugins(persisted::plugin::<SavedServers>)
        .add_systems(
            Update,
            (record_visit.run_if(session_changed.or_else(run_once)), start_or_stop_discovery)
                .in_set(FrameStep::HandleKeys),
        )
        .add_screen(Screen::Join, draw);
}

#[derive(Resource, Default)]
struct JoinScreen {
    /// Runs only while the screen is shown. The error says why it could not start.
    discovery: Option<Result<LanDiscovery, String>>,
    typed: String,
    parse_error: String,
    lan_page: usize,
    saved_page: usize,
    joins_as_spectator: bool,
}

fn record_visit(
    session: Res<Session>,
    view: Res<MatchView>,
    mut saved: ResMut<Persisted<SavedServers>>,
) {
    if let Some(Phase::Flying(key)) = session.handle().map(PilotHandle::phase)
        && let Some(Destination::Join { server, .. }) = &session.destination
    {
        saved.record_visit(server.for_next_time(key).to_string(), &view.roster().server_name);
    }
}

fn start_or_stop_discovery(
    menu: Res<Menu>,
    defaults: Res<MatchDefaults>,
    mut screen: ResMut<JoinScreen>,
) {
    if menu.is_first_frame {
        let start = || {
            if defaults.no_lan {
                Err(tr!("join-no-lan").to_owned())
            } else {
                LanDiscovery::start().map_err(|error| translated(explain(&error)))
            }
        };
        screen.discovery = (menu.shown() == Some(Screen::Join)).then(start);
    }
}

fn draw(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    settings: Res<Settings>,
    mut screen: ResMut<JoinScreen>,
    mut saved: ResMut<Persisted<SavedServers>>,
    mut session: ResMut<Session>,
) {
    let mut rows = form.dialog(icons::PILOTS, tr!("join-title"), Vec2::new(880.0, 680.0));
    let [public, spectate, back] = split(rows.footer(), [1.3, 1.4, 0.9]);
    let chosen = [
        address_row(&mut form, &mut rows, &mut screen),
        lan_list(&mut form, &mut rows, &mut screen),
        saved_list(&mut form, &mut rows, &mut screen.saved_page, &mut saved),
    ];
    if form.icon_button(public, icons::GLOBE, tr!("join-public-matches")) {
        session.joins_as_spectator = screen.joins_as_spectator;
        form.menu.open(Screen::PublicMatches);
    }
    form.switch(spectate, tr!("join-watch"), &mut screen.joins_as_spectator);
    form.back_button(back);
    if let Some(server) = chosen.into_iter().flatten().next() {
        session.joins_as_spectator = screen.joins_as_spectator;
        session.start(defaults.join(server), &settings);
    }
}

/// Returns the server that the player has chosen in this frame, as the two lists do.
fn address_row(form: &mut Form, rows: &mut Rows, screen: &mut JoinScreen) -> Option<Invitation> {
    let [field_area, paste, join] = split(rows.take(40.0), [4.4, 1.0, 1.5]);
    let typed_before = screen.typed.clone();
    let field = Field { hint: tr!("join-hint"), max_chars: MAX_TYPED_CHARS, ..default() };
    let is_entered = form.field(field_area, field, &mut screen.typed);
    if form.button(paste, tr!("join-paste")) {
        screen.typed = tallyho_sim::text::printable(&form.clipboard_text(), MAX_TYPED_CHARS);
    }
    let is_submitted = form.main_button(join, tr!("join-button")) || is_entered;
    let parsed = is_submitted.then(|| screen.typed.parse::<Invitation>());
    match &parsed {
        Some(Err(cause)) => screen.parse_error = capitalised(&translated(cause)),
        _ if typed_before != screen.typed => screen.parse_error.clear(),
        _ => {}
    }
    form.label(rows.take(18.0), Align::Left, GOLD, &screen.parse_error);
    parsed?.ok()
}

/// Draws a list's heading and pager. Returns the space for its rows, and the items to show.
fn section(
    form: &mut Form,
    rows: &mut Rows,
    title: &str,
    page: &mut usize,
    count: usize,
) -> (Rows, std::ops::Range<usize>) {
    let [heading, pager] = split(rows.take(28.0), [4.0, 1.0]);
    form.heading(&mut Rows::new(heading), title);
    (
        Rows::new(rows.take(ROWS_PER_PAGE as f32 * 42.0 + 6.0)),
        form.pager(pager, page, count, ROWS_PER_PAGE),
    )
}

fn lan_list(form: &mut Form, rows: &mut Rows, screen: &mut JoinScreen) -> Option<Invitation> {
    let discovered =
        screen.discovery.iter().flatten().flat_map(LanDiscovery::matches).collect::<Vec<_>>();
    let (mut rows, shown) =
        section(form, rows, tr!("join-local"), &mut screen.lan_page, discovered.len());
    match &screen.discovery {
        Some(Err(text)) => form.empty_list(&rows, icons::MAST, text),
        _ if discovered.is_empty() => form.empty_list(&rows, icons::MAST, tr!("join-looking")),
        _ => {}
    }
    let mut chosen = None;
    for server in &discovered[shown] {
        let row = rows.row();
        if form.blank_button(row) {
            chosen = Some(server.invitation.clone());
        }
        let columns = split(row, [3.0, 3.2, 1.9, 1.3, 1.15]);
        for (index, (column, text)) in columns.into_iter().zip(describe(server)).enumerate() {
            form.label(column, Align::Left, if index == 0 { WHITE } else { GREY }, &text);
        }
    }
    chosen
}

/// The cells of a server's row: name, game, pilots, password and ping.
fn describe(server: &DiscoveredServer) -> [String; 5] {
    let mode = server.mode.parse().map_or(server.mode.clone(), |mode: Mode| mode.terms().title);
    let game = if server.same_version {
        format!("{}, {}", translated(mode), translated(&server.world))
    } else {
        tr!("join-other-release").to_owned()
    };
    [
        server.name.clone(),
        game,
        tr!("join-pilots", people = server.people, seats = server.max_pilots),
        if server.needs_password { tr!("join-locked") } else { "" }.to_owned(),
        server.ping.map_or("…".to_owned(), |ping| {
            tr!("join-ping", milliseconds = ping.as_millis().to_string())
        }),
    ]
}

fn saved_list(
    form: &mut Form,
    rows: &mut Rows,
    page: &mut usize,
    saved: &mut Persisted<SavedServers>,
) -> Option<Invitation> {
    let (mut rows, shown) = section(form, rows, tr!("join-saved"), page, saved.servers.len());
    match &saved.error {
        Some(error) => form.note(&mut rows, GOLD, &translated(error)),
        None if shown.is_empty() => form.empty_list(&rows, icons::FLAG, tr!("join-none-saved")),
        None => {}
    }
    let mut chosen = None;
    for server in &mut saved.servers[shown] {
        let [row, star] = split(rows.row(), [15.0, 1.0]);
        let invitation = server.address.parse::<Invitation>().ok();
        let place = invitation.as_ref().map(Invitation::label).map(translated).unwrap_or_default();
        if form.blank_button(row) {
            chosen = invitation;
        }
        form.label(row, Align::Left, WHITE, &server.name);
        form.label(split(row, [1.0, 1.2])[1], Align::Right, GREY, &place);
        server.favourite ^= form.blank_button(star);
        let (colour, symbol) = if server.favourite { (GOLD, "★") } else { (GREY, "☆") };
        form.painter.text(star.center(), Align::Centre, 20.0, colour, symbol);
    }
    chosen
}
