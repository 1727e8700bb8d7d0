//! The title screen, with the main menu. The attract flight plays behind it.

use bevy::prelude::*;
use tallyho_platform::IS_BROWSER;

use super::confirm::MenuCommand;
use super::form::{DIALOG_BACKGROUND, Form, Rows, split};
use super::settings::describe_file_error;
use super::{AddScreen, Screen};
use crate::session::{MatchDefaults, PageServer, Session};
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, faded};

const PANEL_WIDTH: f32 = 380.0;
/// On a page that is shorter than this, the buttons stand in two columns.
const TALL_PAGE: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, draw);
}

fn draw(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    page_server: Res<PageServer>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let page = form.painter.page();
    let window = form.painter.window().inflate(10.0);
    let panel = Rect { max: window.max.with_x(PANEL_WIDTH), ..window };
    form.painter.panel(panel, 0.0, faded(DIALOG_BACKGROUND, 0.97));
    let is_tall = page.y >= TALL_PAGE;
    let (top, logo_height, margin) = if is_tall {
        (page.y / 2.0 - 270.0, 150.0, 48.0)
    } else {
        (page.y / 2.0 - 186.0, 116.0, 24.0)
    };
    draw_logo(&mut form.painter, top);

    let mut rows = Rows::new(Rect::new(margin, top + logo_height, PANEL_WIDTH - margin, page.y));
    let (label, destination) = match page_server.0.clone() {
        Some(server) => ("Join the match", defaults.join(server)),
        None => ("Fly now", defaults.fly_now()),
    };
    if form.main_button(rows.take(58.0), label) {
        session.start(destination, &settings);
    }
    rows.take(4.0);
    let mut next_button = button_areas(rows, is_tall);
    for (label, screen) in [
        (if IS_BROWSER { "Fly solo" } else { "Host a match" }, Screen::Host),
        (if IS_BROWSER { "Join or watch" } else { "Join a match" }, Screen::Join),
        ("Hangar", Screen::Hangar),
        ("Replays", Screen::Replays),
        ("High scores", Screen::HighScores),
        ("Settings", Screen::Settings),
    ] {
        if form.button(next_button(), label) {
            form.menu.open(screen);
        }
    }
    if !IS_BROWSER && form.button(next_button(), "Quit") {
        commands.write(MenuCommand::Quit);
    }
    let footer = format!("{}  ·  version {}", settings.name, env!("CARGO_PKG_VERSION"));
    form.painter.text(
        Vec2::new(PANEL_WIDTH / 2.0, page.y - if is_tall { 26.0 } else { 12.0 }),
        Align::Centre,
        SMALL,
        faded(GREY, 0.7),
        footer,
    );

    if let Some(error) = &settings.error {
        draw_settings_error(&mut form.painter, error);
    }
}

/// Returns a function that gives the area of one button after another.
fn button_areas(mut rows: Rows, is_one_column: bool) -> impl FnMut() -> Rect {
    let mut second_column = None;
    move || {
        if is_one_column {
            return rows.take(42.0);
        }
        second_column.take().unwrap_or_else(|| {
            let [left, right] = split(rows.take(46.0), [1.0; 2]);
            second_column = Some(right);
            left
        })
    }
}

/// The game's name above a pilot's badge: a roundel with three stripes on each side.
fn draw_logo(painter: &mut Painter, top: f32) {
    let middle = PANEL_WIDTH / 2.0;
    painter.text(Vec2::new(middle, top + 30.0), Align::Centre, 62.0, WHITE, "TALLYHO");
    for side in [-1.0, 1.0] {
        for stripe in [0.0, 1.0, 2.0] {
            let root = Vec2::new(middle + side * 22.0, top + 78.0 + 7.0 * stripe);
            painter.line(root, root + Vec2::X * side * (118.0 - 30.0 * stripe), 3.5, GOLD);
        }
    }
    let roundel = Vec2::new(middle, top + 85.0);
    painter.circle(roundel, 11.0, 3.5, GOLD);
    painter.circle(roundel, 4.0, 0.0, WHITE);
}

fn draw_settings_error(painter: &mut Painter, error: &str) {
    let page = painter.page();
    let area = Rect::new(PANEL_WIDTH + 24.0, page.y - 144.0, page.x - 24.0, page.y - 24.0);
    painter.opaque_panel(area, DIALOG_BACKGROUND);
    let text = describe_file_error(error);
    painter.paragraph(area.inflate(-18.0), Align::Left, BODY - 1.0, GOLD, &text);
}
