//! Commands that end the round or the match, and the dialog that asks a host with guests first.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::form::{Form, split};
use super::{AddScreen, Menu, MenuStep, Screen};
use crate::input::Actions;
use crate::session::{HostCommand, MatchView, Session};
use crate::settings::Action;
use crate::ui::theme::GREY;

pub fn plugin(app: &mut App) {
    app.add_message::<MenuCommand>()
        .init_resource::<Asked>()
        .add_screen(Screen::Confirm, confirm)
        .add_systems(Update, (by_key, settle).chain().in_set(MenuStep::Finish));
}

#[derive(Message, Clone)]
pub enum MenuCommand {
    Leave,
    Quit,
    NewRound(HostCommand),
}

/// The deed that waits for an answer. Asking for the same again is a yes.
#[derive(Resource, Default)]
struct Asked(Option<MenuCommand>);

fn by_key(
    actions: Actions,
    mut closing: MessageReader<WindowCloseRequested>,
    mut commands: MessageWriter<MenuCommand>,
) {
    if closing.read().count() > 0 || actions.began(Action::Quit) {
        commands.write(MenuCommand::Quit);
    } else if actions.began(Action::NewLandscape) {
        commands.write(MenuCommand::NewRound(HostCommand::NewRound {
            mode: None,
            world: None,
            seed: None,
            ruggedness: None,
        }));
    }
}

fn settle(
    mut commands: MessageReader<MenuCommand>,
    view: Res<MatchView>,
    (mut session, mut menu, mut asked): (ResMut<Session>, ResMut<Menu>, ResMut<Asked>),
    mut exit: MessageWriter<AppExit>,
) {
    let Some(command) = commands.read().last() else { return };
    let is_asking = menu.shown() == Some(Screen::Confirm);
    let is_confirmed = is_asking
        && asked.0.as_ref().map(std::mem::discriminant) == Some(std::mem::discriminant(command));
    if session.hosted().is_some() && view.has_other_people() && !is_confirmed {
        asked.0 = Some(command.clone());
        if !is_asking {
            menu.open(Screen::Confirm);
        }
        return;
    }
    match (command, session.hosted()) {
        (MenuCommand::Leave, _) => session.leave(),
        (MenuCommand::Quit, _) => drop(exit.write(AppExit::Success)),
        (MenuCommand::NewRound(order), Some(hosted)) => {
            hosted.command(order.clone());
            menu.close();
        }
        (MenuCommand::NewRound(_), None) => {}
    }
}

fn confirm(
    mut form: Form,
    asked: Res<Asked>,
    view: Res<MatchView>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let Some(command) = &asked.0 else { return form.menu.back() };
    let guests = match view.other_people() {
        1 => "One guest is".to_owned(),
        count => format!("{count} guests are"),
    };
    let (title, effect, yes) = match command {
        MenuCommand::Leave | MenuCommand::Quit => (
            "End the match?",
            "The match runs on your computer, so it ends for everyone.",
            "End the match",
        ),
        MenuCommand::NewRound(_) => {
            ("Start a new round?", "Everyone stays, but this round's scores are lost.", "Start it")
        }
    };
    let mut rows = form.dialog(title, Vec2::new(500.0, 220.0));
    form.note(&mut rows, GREY, &format!("{guests} with you. {effect}"));
    let [back, go] = split(rows.footer(), [1.0, 1.0]);
    form.back_button(back);
    if form.button(go, yes) {
        commands.write(command.clone());
    }
}
