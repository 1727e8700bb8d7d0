//! The menu that Esc opens in a match.

use bevy::prelude::*;
use tallyho_protocol::Request;
use tallyho_sim::terms::Contest;

use super::confirm::MenuCommand;
use super::form::Form;
use super::{AddScreen, Screen};
use crate::session::{MatchView, Session};
use crate::ui::theme::GREY;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, draw);
}

enum Effect {
    Open(Screen),
    Ask(Request),
    Do(MenuCommand),
}

fn draw(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let has_sides = view.round().terms.contest == Contest::Teams;
    let open = |words: &str, screen| (words.to_owned(), Effect::Open(screen));
    let (is_live, has_seat) = (session.handle().is_some(), !view.is_spectating());
    let (change, leave) = (
        if has_seat { "Watch without a seat" } else { "Take a seat" },
        if is_live { "Leave the match" } else { "Leave the replay" },
    );
    let items = [
        has_seat.then(|| open("Hangar", Screen::Hangar)),
        view.team().filter(|_| has_sides && has_seat).map(|team| {
            (format!("Join the {} team", team.other()), Effect::Ask(Request::Team(team.other())))
        }),
        Some(open("Pilots and scores", Screen::Pilots)),
        session.hosted().map(|_| open("Change the match", Screen::Match)),
        session
            .hosted()
            .and_then(|hosted| hosted.invitations())
            .map(|_| open("Invite friends", Screen::Invite)),
        is_live.then(|| (change.to_owned(), Effect::Ask(Request::Spectate(has_seat)))),
        Some(open("Settings", Screen::Settings)),
        Some((leave.to_owned(), Effect::Do(MenuCommand::Leave))),
        Some(("Quit".to_owned(), Effect::Do(MenuCommand::Quit))),
    ];
    let (items, stops) = (
        Vec::from_iter(items.into_iter().flatten()),
        !is_live || (session.hosted().is_some() && !view.has_other_people()),
    );
    let height = 44.0 * items.len() as f32 + if stops { 156.0 } else { 184.0 };
    let mut rows = form.dialog(if stops { "Paused" } else { "Menu" }, Vec2::new(380.0, height));
    if !stops {
        form.note(
            &mut rows,
            GREY,
            if has_seat { "The match goes on, and you fly level." } else { "The match goes on." },
        );
    }
    if form.main_button(rows.take(44.0), "Resume") {
        form.menu.close();
    }
    rows.take(0.0);
    for (words, effect) in items {
        match (form.button(rows.take(38.0), &words), effect) {
            (false, _) => {}
            (true, Effect::Open(screen)) => form.menu.open(screen),
            (true, Effect::Do(command)) => drop(commands.write(command)),
            (true, Effect::Ask(request)) => {
                session.send(request);
                form.menu.close();
            }
        }
    }
}
