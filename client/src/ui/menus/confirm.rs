//! Commands that end the round or the match. A host with guests must confirm them in a dialog.

use std::mem::discriminant;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tallyho_language::tr;

use super::form::{Form, split};
use super::{AddScreen, Menu, MenuStep, Screen};
use crate::input::Actions;
use crate::session::{HostCommand, MatchView, Session};
use crate::settings::Action;
use crate::ui::drawing::icons;
use crate::ui::theme::GREY;

pub fn plugin(app: &mut App) {
    app.add_message::<MenuCommand>()
        .init_resource::<PendingCommand>()
        .add_screen(Screen::Confirm, draw)
        .add_systems(Update, (send_commands_for_keys, run_or_ask).chain().in_set(MenuStep::Finish));
}

#[derive(Message, Clone)]
pub enum MenuCommand {
    Leave,
    Quit,
    NewRound(HostCommand),
}

/// The command that the dialog asks about. A second command of the same variant confirms it.
#[derive(Resource, Default)]
struct PendingCommand(Option<MenuCommand>);

fn send_commands_for_keys(
    actions: Actions,
    view: Res<MatchView>,
    mut close_requests: MessageReader<WindowCloseRequested>,
    mut commands: MessageWriter<MenuCommand>,
) {
    if close_requests.read().count() > 0 || actions.began(Action::Quit) {
        commands.write(MenuCommand::Quit);
    } else if actions.began(Action::NewLandscape) && view.briefing().is_none() {
        commands.write(MenuCommand::NewRound(HostCommand::NewRound {
            mode: None,
            world: None,
            seed: None,
            ruggedness: None,
        }));
    }
}

fn run_or_ask(
    mut commands: MessageReader<MenuCommand>,
    view: Res<MatchView>,
    mut session: ResMut<Session>,
    mut menu: ResMut<Menu>,
    mut pending: ResMut<PendingCommand>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(command) = commands.read().last() else { return };
    let is_asking = menu.shown() == Some(Screen::Confirm);
    let is_repeated = pending.0.as_ref().map(discriminant) == Some(discriminant(command));
    let is_confirmed = is_asking && is_repeated;
    if session.hosted().is_some() && view.has_other_people() && !is_confirmed {
        pending.0 = Some(command.clone());
        if !is_asking {
            menu.open(Screen::Confirm);
        }
        return;
    }
    match (command, session.hosted()) {
        (MenuCommand::Leave, _) => session.leave(),
        (MenuCommand::Quit, _) => drop(exit.write(AppExit::Success)),
        (MenuCommand::NewRound(new_round), Some(hosted)) => {
            hosted.command(new_round.clone());
            menu.close();
        }
        (MenuCommand::NewRound(_), None) => {}
    }
}

fn draw(
    mut form: Form,
    pending: Res<PendingCommand>,
    view: Res<MatchView>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let Some(command) = &pending.0 else { return form.menu.back() };
    let guests = tr!("confirm-guests", count = view.other_people());
    let (title, consequence, confirm_label) = match command {
        MenuCommand::Leave | MenuCommand::Quit => {
            (tr!("confirm-end-title"), tr!("confirm-end-consequence"), tr!("confirm-end"))
        }
        MenuCommand::NewRound(_) => (
            tr!("confirm-new-round-title"),
            tr!("confirm-new-round-consequence"),
            tr!("confirm-new-round"),
        ),
    };
    let mut rows = form.dialog(icons::WARNING, title, Vec2::new(500.0, 220.0));
    form.note(&mut rows, GREY, &format!("{guests} {consequence}"));
    let [back, confirm] = split(rows.footer(), [1.0, 1.0]);
    form.back_button(back);
    if form.button(confirm, confirm_label) {
        commands.write(command.clone());
    }
}
