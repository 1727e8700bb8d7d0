//! The keys as they are bound now.

use bevy::prelude::*;

use super::MenuStep;
use super::form::{Form, Rows, split};
use crate::input::Actions;
use crate::session::MatchView;
use crate::settings::{Action, ActionGroup, DisplayToggles};
use crate::ui::drawing::{Align, shortened};
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(MenuStep::Help));
}

fn draw(
    mut form: Form,
    actions: Actions,
    view: Res<MatchView>,
    mut display: ResMut<DisplayToggles>,
) {
    display.help = (display.help ^ actions.began(Action::Help)) && !form.menu.is_first_frame;
    if !display.help {
        return;
    }
    let mut rows = form.dialog("Keys", Vec2::new(880.0, 690.0));
    let mouse = if view.is_spectating() {
        "Drag the mouse to look around"
    } else {
        "The mouse aims, and its wheel is the throttle"
    };
    let words = format!(
        "{} hides this. {mouse}. Rebind anything under Settings, Controls.",
        actions.label(Action::Help)
    );
    form.painter.paragraph(rows.take(18.0), Align::Left, SMALL + 1.0, GREY, &words);
    let has_device = actions.pressed.last.is_some_and(|input| !input.is_keyboard_or_mouse());
    for (column, groups) in split(rows.rest(), [1.0; 2])
        .into_iter()
        .zip(ActionGroup::active_together(view.is_spectating()).chunks(2))
    {
        let mut rows = Rows::new(column);
        for &group in groups {
            form.heading(&mut rows, group.name());
            for &action in Action::all().iter().filter(|action| action.group() == group) {
                let line = rows.take(17.0);
                let on_the_desk =
                    actions.bindings.of(action).iter().filter(|input| input.is_keyboard_or_mouse());
                let keys = if has_device {
                    actions.label(action)
                } else {
                    Vec::from_iter(on_the_desk.map(|&input| actions.bindings.label(input)))
                        .join(", ")
                };
                let at = Vec2::new(line.min.x, line.center().y);
                form.painter.text(at, Align::Left, SMALL + 2.0, WHITE, action.label());
                form.painter.text(
                    at + Vec2::X * 210.0,
                    Align::Left,
                    SMALL + 2.0,
                    GOLD,
                    shortened(&keys, SMALL + 2.0, line.width() - 220.0),
                );
            }
        }
    }
}
