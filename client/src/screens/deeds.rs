//! What would end the match or the round for everyone. A host who has guests is asked first.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::form::{Form, split};
use super::{AddScreen, Depth, Menu, Screen};
use crate::host::HostCommand;
use crate::hud::theme::QUIET;
use crate::input::{Action, Actions};
use crate::link::{Link, Seen};

pub fn plugin(app: &mut App) {
    app.add_message::<Deed>()
        .init_resource::<Asked>()
        .add_screen(Screen::Confirm, confirm)
        .add_systems(Update, (by_key, settle).chain().in_set(Depth::Notices));
}

#[derive(Message, Clone)]
pub enum Deed {
    Leave,
    Quit,
    NewRound(HostCommand),
}

/// The deed that waits for an answer. Asking for the same again is a yes.
#[derive(Resource, Default)]
struct Asked(Option<Deed>);

fn by_key(
    actions: Actions,
    mut closing: MessageReader<WindowCloseRequested>,
    mut deeds: MessageWriter<Deed>,
) {
    if closing.read().count() > 0 || actions.began(Action::Quit) {
        deeds.write(Deed::Quit);
    } else if actions.began(Action::NewLandscape) {
        deeds.write(Deed::NewRound(HostCommand::NewRound {
            mode: None,
            world: None,
            seed: None,
            ruggedness: None,
        }));
    }
}

fn settle(
    mut deeds: MessageReader<Deed>,
    seen: Res<Seen>,
    (mut link, mut menu, mut asked): (ResMut<Link>, ResMut<Menu>, ResMut<Asked>),
    mut exit: MessageWriter<AppExit>,
) {
    let Some(deed) = deeds.read().last() else { return };
    let is_asking = menu.shown() == Some(Screen::Confirm);
    let is_confirmed = is_asking
        && asked.0.as_ref().map(std::mem::discriminant) == Some(std::mem::discriminant(deed));
    if link.hosted().is_some() && seen.has_company() && !is_confirmed {
        asked.0 = Some(deed.clone());
        if !is_asking {
            menu.open(Screen::Confirm);
        }
        return;
    }
    match (deed, link.hosted()) {
        (Deed::Leave, _) => link.leave(),
        (Deed::Quit, _) => drop(exit.write(AppExit::Success)),
        (Deed::NewRound(order), Some(hosted)) => {
            hosted.order(order.clone());
            menu.close();
        }
        (Deed::NewRound(_), None) => {}
    }
}

fn confirm(mut form: Form, asked: Res<Asked>, seen: Res<Seen>, mut deeds: MessageWriter<Deed>) {
    let Some(deed) = &asked.0 else { return form.menu.back() };
    let guests = match seen.company() {
        1 => "One guest is".to_owned(),
        count => format!("{count} guests are"),
    };
    let (title, effect, yes) = match deed {
        Deed::Leave | Deed::Quit => (
            "End the match?",
            "The match runs on your computer, so it ends for everyone.",
            "End the match",
        ),
        Deed::NewRound(_) => {
            ("Start a new round?", "Everyone stays, but this round's scores are lost.", "Start it")
        }
    };
    let mut rows = form.sheet(title, Vec2::new(500.0, 220.0));
    form.note(&mut rows, QUIET, &format!("{guests} with you. {effect}"));
    let [back, go] = split(rows.footer(), [1.0, 1.0]);
    form.back_button(back);
    if form.button(go, yes) {
        deeds.write(deed.clone());
    }
}
