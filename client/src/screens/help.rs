//! The keys as they are bound now.

use bevy::prelude::*;

use super::Depth;
use super::form::{Form, Rows, split};
use crate::display::Display;
use crate::hud::pen::{Align, shortened};
use crate::hud::theme::{GOLD, INK, QUIET, SMALL};
use crate::input::{Action, Actions, Group};
use crate::link::Seen;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Depth::Notices));
}

fn draw(mut form: Form, actions: Actions, seen: Res<Seen>, mut display: ResMut<Display>) {
    display.help = (display.help ^ actions.began(Action::Help)) && !form.menu.is_fresh;
    if !display.help {
        return;
    }
    let mut rows = form.sheet("Keys", Vec2::new(880.0, 690.0));
    let mouse = if seen.is_watching() {
        "Drag the mouse to look around"
    } else {
        "The mouse aims, and its wheel is the throttle"
    };
    let words = format!(
        "{} hides this. {mouse}. Rebind anything under Settings, Controls.",
        actions.label(Action::Help)
    );
    form.pen.paragraph(rows.take(18.0), Align::Left, SMALL + 1.0, QUIET, &words);
    let has_device = actions.pressed.last.is_some_and(|input| !input.is_on_the_desk());
    for (column, groups) in
        split(rows.rest(), [1.0; 2]).into_iter().zip(Group::heard(seen.is_watching()).chunks(2))
    {
        let mut rows = Rows::new(column);
        for &group in groups {
            form.heading(&mut rows, group.name());
            for &action in Action::ALL.iter().filter(|action| action.about().group == group) {
                let line = rows.take(17.0);
                let on_the_desk =
                    actions.bindings.of(action).iter().filter(|input| input.is_on_the_desk());
                let keys = if has_device {
                    actions.label(action)
                } else {
                    Vec::from_iter(on_the_desk.map(|&input| actions.bindings.label(input)))
                        .join(", ")
                };
                let at = Vec2::new(line.min.x, line.center().y);
                form.pen.text(at, Align::Left, SMALL + 2.0, INK, action.about().words);
                form.pen.text(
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
