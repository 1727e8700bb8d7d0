//! The title screen, with the main menu. The attract flight plays behind it.

use bevy::prelude::*;

use super::confirm::MenuCommand;
use super::form::{DIALOG_BACKGROUND, Form, Rows};
use super::settings::describe_file_error;
use super::{AddScreen, Screen};
use crate::session::{Destination, MatchDefaults, Session};
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, faded};

const PANEL_WIDTH: f32 = 380.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, draw);
}

fn draw(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let page = form.painter.page();
    form.painter.panel(
        Rect::new(-10.0, -10.0, PANEL_WIDTH, page.y + 10.0),
        0.0,
        faded(DIALOG_BACKGROUND, 0.97),
    );
    let top = page.y / 2.0 - 270.0;
    draw_logo(&mut form.painter, top);

    let mut rows = Rows::new(Rect::new(48.0, top + 150.0, PANEL_WIDTH - 48.0, page.y));
    if form.main_button(rows.take(58.0), "Fly now") {
        session.start(Destination::solo(&defaults.game), &settings);
    }
    rows.take(4.0);
    for (label, screen) in [
        ("Host a match", Screen::Host),
        ("Join a match", Screen::Join),
        ("Hangar", Screen::Hangar),
        ("Replays", Screen::Replays),
        ("High scores", Screen::HighScores),
        ("Settings", Screen::Settings),
    ] {
        if form.button(rows.take(42.0), label) {
            form.menu.open(screen);
        }
    }
    if form.button(rows.take(42.0), "Quit") {
        commands.write(MenuCommand::Quit);
    }
    let footer = format!("{}  ·  version {}", settings.name, env!("CARGO_PKG_VERSION"));
    form.painter.text(
        Vec2::new(PANEL_WIDTH / 2.0, page.y - 26.0),
        Align::Centre,
        SMALL,
        faded(GREY, 0.7),
        footer,
    );

    if let Some(error) = &settings.error {
        draw_settings_error(&mut form.painter, error);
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
