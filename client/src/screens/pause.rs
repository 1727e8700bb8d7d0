//! The menu that Esc opens in a match.

use bevy::prelude::*;
use tallyho_protocol::Request;
use tallyho_sim::terms::Contest;

use super::deeds::Deed;
use super::form::Form;
use super::{AddScreen, Screen};
use crate::hud::theme::QUIET;
use crate::link::{Link, Seen};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, draw);
}

enum Effect {
    Open(Screen),
    Ask(Request),
    Do(Deed),
}

fn draw(mut form: Form, seen: Res<Seen>, link: Res<Link>, mut deeds: MessageWriter<Deed>) {
    let has_sides = seen.view.level.round.terms.contest == Contest::Teams;
    let open = |words: &str, screen| (words.to_owned(), Effect::Open(screen));
    let (is_live, has_seat) = (link.handle().is_some(), !seen.is_watching());
    let (change, leave) = (
        if has_seat { "Watch without a seat" } else { "Take a seat" },
        if is_live { "Leave the match" } else { "Leave the replay" },
    );
    let items = [
        has_seat.then(|| open("Hangar", Screen::Hangar)),
        seen.team().filter(|_| has_sides && has_seat).map(|team| {
            (format!("Join the {} team", team.other()), Effect::Ask(Request::Team(team.other())))
        }),
        Some(open("Pilots and scores", Screen::Pilots)),
        link.hosted().map(|_| open("Change the match", Screen::Match)),
        link.hosted()
            .and_then(|hosted| hosted.reach())
            .map(|_| open("Invite friends", Screen::Invite)),
        is_live.then(|| (change.to_owned(), Effect::Ask(Request::Spectate(has_seat)))),
        Some(open("Settings", Screen::Settings)),
        Some((leave.to_owned(), Effect::Do(Deed::Leave))),
        Some(("Quit".to_owned(), Effect::Do(Deed::Quit))),
    ];
    let (items, stops) = (
        Vec::from_iter(items.into_iter().flatten()),
        !is_live || (link.hosted().is_some() && !seen.has_company()),
    );
    let height = 44.0 * items.len() as f32 + if stops { 156.0 } else { 184.0 };
    let mut rows = form.sheet(if stops { "Paused" } else { "Menu" }, Vec2::new(380.0, height));
    if !stops {
        form.note(
            &mut rows,
            QUIET,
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
            (true, Effect::Do(deed)) => drop(deeds.write(deed)),
            (true, Effect::Ask(request)) => {
                link.ask(request);
                form.menu.close();
            }
        }
    }
}
