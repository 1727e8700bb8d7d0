//! The first screen, over the attract flight.

use bevy::prelude::*;

use super::confirm::MenuCommand;
use super::form::{DIALOG_BACKGROUND, Form, Rows};
use super::{AddScreen, Screen};
use crate::session::{Destination, MatchDefaults, Session};
use crate::settings::Settings;
use crate::ui::drawing::Align;
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, faded};

const WIDTH: f32 = 380.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, draw);
}

fn draw(
    mut form: Form,
    (defaults, settings): (Res<MatchDefaults>, Res<Settings>),
    mut session: ResMut<Session>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let page = form.painter.page();
    form.painter.panel(
        Rect::new(-10.0, -10.0, WIDTH, page.y + 10.0),
        0.0,
        faded(DIALOG_BACKGROUND, 0.97),
    );
    let top = page.y / 2.0 - 270.0;
    form.painter.text(Vec2::new(WIDTH / 2.0, top + 30.0), Align::Centre, 62.0, WHITE, "TALLYHO");
    for (way, stripe) in
        [-1.0, 1.0].into_iter().flat_map(|way| [0.0, 1.0, 2.0].map(|stripe| (way, stripe)))
    {
        let root = Vec2::new(WIDTH / 2.0 + way * 22.0, top + 78.0 + 7.0 * stripe);
        form.painter.line(root, root + Vec2::X * way * (118.0 - 30.0 * stripe), 3.5, GOLD);
    }
    form.painter.circle(Vec2::new(WIDTH / 2.0, top + 85.0), 11.0, 3.5, GOLD);
    form.painter.circle(Vec2::new(WIDTH / 2.0, top + 85.0), 4.0, 0.0, WHITE);

    let mut rows = Rows::new(Rect::new(48.0, top + 150.0, WIDTH - 48.0, page.y));
    if form.main_button(rows.take(58.0), "Fly now") {
        session.start(Destination::solo(&defaults.game), &settings);
    }
    rows.take(4.0);
    for (words, screen) in [
        ("Host a match", Screen::Host),
        ("Join a match", Screen::Join),
        ("Hangar", Screen::Hangar),
        ("Replays", Screen::Replays),
        ("High scores", Screen::HighScores),
        ("Settings", Screen::Settings),
    ] {
        if form.button(rows.take(42.0), words) {
            form.menu.open(screen);
        }
    }
    if form.button(rows.take(42.0), "Quit") {
        commands.write(MenuCommand::Quit);
    }
    let about = format!("{}  ·  version {}", settings.name, env!("CARGO_PKG_VERSION"));
    form.painter.text(
        Vec2::new(WIDTH / 2.0, page.y - 26.0),
        Align::Centre,
        SMALL,
        faded(GREY, 0.7),
        about,
    );

    if let Some(error) = &settings.error {
        let area = Rect::new(WIDTH + 24.0, page.y - 144.0, page.x - 24.0, page.y - 24.0);
        form.painter.opaque_panel(area, DIALOG_BACKGROUND);
        form.painter.paragraph(
            area.inflate(-18.0),
            Align::Left,
            BODY - 1.0,
            GOLD,
            &super::settings::describe_file_error(error),
        );
    }
}
