//! Finding a match: on the local network, among those joined before, or by what is typed.

mod known;

use bevy::prelude::*;
use known::Known;
use tallyho_pilot::error_category::explain;
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::lan_discovery::{DiscoveredServer, LanDiscovery};
use tallyho_server_core::game::Mode;

use super::form::{Field, Form, Rows, split};
use super::{AddScreen, Menu, Screen};
use crate::cli::Launch;
use crate::hud::pen::Align;
use crate::hud::theme::{GOLD, INK, QUIET, capitalised};
use crate::kept::{self, Kept};
use crate::link::{Link, Seen, Wish, new_visit};
use crate::settings::Settings;
use crate::steps::Step;

const LISTED: usize = 4;
/// An invitation may be pasted with the message that it came in.
const MAX_TYPED: usize = 400;

pub fn plugin(app: &mut App) {
    let known = Kept::<Known>::open(&app.world().resource::<Link>().data_dir);
    app.insert_resource(known)
        .init_resource::<Search>()
        .add_plugins(kept::plugin::<Known>)
        .add_systems(
            Update,
            (remember.run_if(new_visit.or_else(run_once)), look_out).in_set(Step::Steer),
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

fn remember(link: Res<Link>, seen: Res<Seen>, mut known: ResMut<Kept<Known>>) {
    if let Some(Wish::Join { server, .. }) = link.wish.as_ref().filter(|_| link.is_in_match()) {
        known.visit(server.address().to_string(), &seen.view.roster.server_name);
    }
}

fn look_out(menu: Res<Menu>, launch: Res<Launch>, mut search: ResMut<Search>) {
    if menu.is_fresh {
        let start = || {
            if launch.flags.no_lan {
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
    (launch, settings): (Res<Launch>, Res<Settings>),
    (mut search, mut known): (ResMut<Search>, ResMut<Kept<Known>>),
    mut link: ResMut<Link>,
) {
    let mut rows = form.sheet("Join a match", Vec2::new(880.0, 680.0));
    let [spectate, _, back] = split(rows.footer(), [1.5, 1.1, 1.0]);
    let chosen = [
        typed(&mut form, &mut rows, &mut search),
        nearby(&mut form, &mut rows, &mut search),
        joined_before(&mut form, &mut rows, &mut search.pages[1], &mut known),
    ];
    form.switch(spectate, "Watch without a seat", &mut search.spectates);
    form.back_button(back);
    if let Some(server) = chosen.into_iter().flatten().next() {
        let password = launch.flags.pilot.password.clone().unwrap_or_default();
        link.spectates = search.spectates;
        link.begin(Wish::Join { server, password, trusted: None }, &settings);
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
        search.typed = tallyho_sim::text::printable(&form.pasted(), MAX_TYPED);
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
        Some(Err(words)) => form.note(&mut rows, QUIET, words),
        _ if found.is_empty() => form.note(
            &mut rows,
            QUIET,
            "Looking… A match appears here as soon as someone on your network hosts one.",
        ),
        _ => {}
    }
    let mut chosen = None;
    for one in &found[shown] {
        let row = rows.row();
        chosen = chosen.or(form.plate(row).then(|| one.invitation.clone()));
        for (index, (column, words)) in
            split(row, [3.0, 3.2, 1.9, 1.3, 1.15]).into_iter().zip(describe(one)).enumerate()
        {
            form.label(column, Align::Left, if index == 0 { INK } else { QUIET }, &words);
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
    known: &mut Kept<Known>,
) -> Option<Invitation> {
    let (mut rows, shown) = section(form, rows, "Favourites and recent", page, known.servers.len());
    match &known.trouble {
        Some(trouble) => form.note(&mut rows, GOLD, trouble),
        None if shown.is_empty() => form.note(
            &mut rows,
            QUIET,
            "The matches that you join are listed here. Star one to keep it.",
        ),
        None => {}
    }
    let mut chosen = None;
    for server in &mut known.servers[shown] {
        let [row, star] = split(rows.row(), [15.0, 1.0]);
        chosen = chosen.or(form.plate(row).then(|| server.address.parse().ok()).flatten());
        form.label(row, Align::Left, INK, &server.name);
        form.label(split(row, [1.0, 1.2])[1], Align::Right, QUIET, &server.address);
        server.favourite ^= form.plate(star);
        form.pen.text(
            star.center(),
            Align::Centre,
            20.0,
            if server.favourite { GOLD } else { QUIET },
            if server.favourite { "★" } else { "☆" },
        );
    }
    chosen
}
