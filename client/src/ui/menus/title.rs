//! The title screen, with the main menu. The attract flight plays behind it.

use bevy::prelude::*;
use tallyho_language::tr;
use tallyho_platform::IS_BROWSER;
use tallyho_sim::terms::MissionKind;

use super::confirm::MenuCommand;
use super::form::{DIALOG_BACKGROUND, Form, Rail};
use super::missions::MissionList;
use super::settings::describe_file_error;
use super::{AddScreen, Screen};
use crate::session::{MatchDefaults, PageServer, Session};
use crate::settings::{Logbook, Settings};
use crate::ui::drawing::{Align, Painter, icons, shortened, text_width};
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, faded};

const SHORT_RAIL_WIDTH: f32 = 360.0;
/// The heights of the items: those that lead to a match are larger than the rest.
const MAJOR_HEIGHT: f32 = 38.0;
const MINOR_HEIGHT: f32 = 28.0;
/// The size of the game's name on a tall page. The logo's other sizes are in proportion.
const LOGO_SIZE: f32 = 82.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, draw);
}

fn draw(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    page_server: Res<PageServer>,
    (settings, logbook): (Res<Settings>, Res<Logbook>),
    mut missions: ResMut<MissionList>,
    mut session: ResMut<Session>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let mut rail = form.rail(SHORT_RAIL_WIDTH);
    if rail.is_tall {
        rail.start_above_middle(296.0);
        let area = rail.take(170.0);
        // The name is wider than the rows, and reaches out to their left.
        draw_logo(&mut form.painter, area.min - Vec2::X * 56.0, 1.0);
    } else {
        rail.start_above_middle(192.0);
        draw_logo(&mut form.painter, rail.take(78.0).min + Vec2::X * 14.0, 0.56);
    }

    let (label, destination) = match page_server.0.clone() {
        Some(server) => (tr!("title-join-this-match"), defaults.join(server)),
        None => (tr!("title-fly-now"), defaults.fly_now()),
    };
    if form.main_button(rail.take(64.0), label) {
        session.start(destination, &settings);
    }
    let host = if IS_BROWSER { tr!("title-fly-solo") } else { tr!("title-host") };
    let join = if IS_BROWSER { tr!("title-join-or-watch") } else { tr!("title-join") };
    rail.end_group();
    for (icon, label, screen) in
        [(icons::MAST, host, Screen::Host), (icons::PILOTS, join, Screen::Join)]
    {
        if form.rail_item(rail.item(MAJOR_HEIGHT), icon, label) {
            form.menu.open(screen);
        }
    }
    if let Some(kind) = mission_items(&mut form, &mut rail, logbook.is_new()) {
        missions.turn_to(kind);
        form.menu.open(Screen::Missions);
    }
    rail.end_group();
    for (icon, label, screen) in [
        (icons::HANGAR, tr!("title-hangar"), Screen::Hangar),
        (icons::REPLAY, tr!("title-replays"), Screen::Replays),
        (icons::TROPHY, tr!("title-logbook"), Screen::Logbook),
        (icons::COG, tr!("title-settings"), Screen::Settings),
    ] {
        if form.rail_item(rail.item(MINOR_HEIGHT), icon, label) {
            form.menu.open(screen);
        }
    }
    if !IS_BROWSER && form.rail_item(rail.item(MINOR_HEIGHT), icons::POWER, tr!("title-quit")) {
        commands.write(MenuCommand::Quit);
    }

    let footer = rail.take(14.0);
    let version = tr!("title-version", version = env!("CARGO_PKG_VERSION"));
    let text = format!("{}  ·  {version}", settings.name);
    let at = Vec2::new(footer.min.x + 18.0, footer.center().y);
    form.painter.text(
        at,
        Align::Left,
        SMALL,
        faded(GREY, 0.6),
        shortened(&text, SMALL, footer.width()),
    );
    if let Some(error) = &settings.error {
        draw_settings_error(&mut form.painter, &rail, error);
    }
}

/// Returns the kind of mission that the player has asked for. A new player is offered the school.
fn mission_items(form: &mut Form, rail: &mut Rail, is_new_player: bool) -> Option<MissionKind> {
    // A short page has room for one of the two. Its screen has a tab for the other.
    let mut asked = None;
    if (rail.is_tall || !is_new_player)
        && form.rail_item(rail.item(MAJOR_HEIGHT), icons::FLAG, tr!("title-campaign"))
    {
        asked = Some(MissionKind::Campaign);
    }
    if rail.is_tall || is_new_player {
        let area = rail.item(MAJOR_HEIGHT);
        if form.rail_item(area, icons::CROSSHAIR, tr!("title-flight-school")) {
            asked = Some(MissionKind::Lesson);
        }
        if is_new_player && rail.is_tall {
            let tip = Vec2::new(rail.edge_x(area.center().y) + 30.0, area.center().y);
            form.painter.arrow(tip, Vec2::NEG_X, Vec2::splat(9.0), GOLD);
            let text = tr!("title-new-player");
            let centre = tip + Vec2::X * (text_width(text, BODY) / 2.0 + 30.0);
            form.painter.banner(centre, BODY, GOLD, text);
        }
    }
    asked
}

/// The game's name, underlined by the trails of an aircraft that is leaving it behind.
fn draw_logo(painter: &mut Painter, corner: Vec2, scale: f32) {
    let at = |x: f32, y: f32| corner + Vec2::new(x, y) * scale;
    painter.text(at(0.0, 46.0), Align::Left, LOGO_SIZE * scale, WHITE, "TALLYHO");
    for (left, right, y) in [(110.0, 300.0, 92.0), (0.0, 290.0, 101.0), (190.0, 297.0, 110.0)] {
        painter.plate(Rect::from_corners(at(left, y), at(right, y + 5.0)), 0.0, GOLD);
    }
    painter.icon(icons::AIRCRAFT, at(326.0, 103.5), 50.0 * scale, GOLD);
    let line = Rect::from_corners(at(0.0, 114.0), at(180.0, 130.0));
    painter.headline(line, Align::Left, BODY * scale, GREY, tr!("title-tagline"));
}

fn draw_settings_error(painter: &mut Painter, rail: &Rail, error: &str) {
    let page = painter.page();
    let top = page.y - 144.0;
    let area = Rect::new(rail.edge_x(top) + 36.0, top, page.x - 24.0, page.y - 24.0);
    painter.opaque_panel(area, DIALOG_BACKGROUND);
    let text = describe_file_error(error);
    painter.paragraph(area.inflate(-18.0), Align::Left, BODY - 1.0, GOLD, &text);
}
