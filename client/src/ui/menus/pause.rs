//! The menu that Esc opens in a match or a replay.

use bevy::prelude::*;
use tallyho_platform::IS_BROWSER;
use tallyho_protocol::Request;
use tallyho_sim::terms::Contest;

use super::confirm::MenuCommand;
use super::form::Form;
use super::{AddScreen, Screen};
use crate::session::{Destination, MatchView, Session};
use crate::settings::Settings;
use crate::ui::theme::GREY;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, draw);
}

/// What a button of the menu does.
enum Effect {
    Open(Screen),
    Send(Request),
    Run(MenuCommand),
}

fn draw(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let buttons = buttons(&view, &session, &settings);
    let is_live = session.handle().is_some();
    let is_paused = !is_live || (session.hosted().is_some() && !view.has_other_people());
    let (title, base_height) = if is_paused { ("Paused", 156.0) } else { ("Menu", 184.0) };
    let mut rows = form.dialog(title, Vec2::new(380.0, 44.0 * buttons.len() as f32 + base_height));
    if !is_paused {
        let text = if view.is_spectating() {
            "The match goes on."
        } else {
            "The match goes on, and you fly level."
        };
        form.note(&mut rows, GREY, text);
    }
    if form.main_button(rows.take(44.0), "Resume") {
        form.menu.close();
    }
    rows.take(0.0);
    for (label, effect) in buttons {
        if !form.button(rows.take(38.0), &label) {
            continue;
        }
        match effect {
            Effect::Open(screen) => form.menu.open(screen),
            Effect::Run(command) => drop(commands.write(command)),
            Effect::Send(request) => {
                session.send(request);
                form.menu.close();
            }
        }
    }
}

/// The label and effect of each button below "Resume".
fn buttons(view: &MatchView, session: &Session, settings: &Settings) -> Vec<(String, Effect)> {
    let is_live = session.handle().is_some();
    let has_seat = !view.is_spectating();
    let mut buttons = Vec::new();
    let mut add = |label: &str, effect| buttons.push((label.to_owned(), effect));
    if has_seat {
        add("Hangar", Effect::Open(Screen::Hangar));
        if view.round().terms.contest == Contest::Teams
            && let Some(team) = view.team()
        {
            let other = team.other();
            add(&format!("Join the {other} team"), Effect::Send(Request::Team(other)));
        }
    }
    add("Pilots and scores", Effect::Open(Screen::Pilots));
    if let Some(hosted) = session.hosted() {
        add("Change the match", Effect::Open(Screen::Match));
        if hosted.invitations().is_some() {
            add("Invite friends", Effect::Open(Screen::Invite));
        }
    }
    if is_live {
        let label = if has_seat { "Watch without a seat" } else { "Take a seat" };
        add(label, Effect::Send(Request::Spectate(has_seat)));
    }
    if let Some(Destination::Join { server, .. }) = &session.destination
        && server
            .directory()
            .is_some_and(|directory| Some(directory) != settings.directory().as_ref())
        && !IS_BROWSER
    {
        add("Use this directory for my list", Effect::Open(Screen::Directory));
    }
    add("Settings", Effect::Open(Screen::Settings));
    let leave = if is_live { "Leave the match" } else { "Leave the replay" };
    add(leave, Effect::Run(MenuCommand::Leave));
    if !IS_BROWSER {
        add("Quit", Effect::Run(MenuCommand::Quit));
    }
    buttons
}
