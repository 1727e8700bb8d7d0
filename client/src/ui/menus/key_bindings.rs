//! Rebinding keys and buttons, with any conflict shown.

use bevy::prelude::*;

use super::form::{Form, split};
use super::{AddScreen, Screen};
use crate::input::{Actions, BindingSlot};
use crate::settings::{Action, ActionGroup, InputButton, Settings};
use crate::ui::drawing::Align;
use crate::ui::theme::{FOE, GOLD, GREY, SMALL, WHITE, faded};

/// A pilot with only a gamepad has no Esc to give up with.
pub const REBIND_TIMEOUT_SECONDS: f64 = 6.0;
const COLUMNS: [f32; 5] = [1.7, 1.0, 1.0, 1.0, 0.9];

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Keys, draw);
}

#[derive(Default)]
struct Rebinding {
    group: Option<ActionGroup>,
    /// The slot that waits for a key, and since when.
    waiting: Option<(Action, BindingSlot, f64)>,
}

fn draw(
    mut form: Form,
    actions: Actions,
    mut settings: ResMut<Settings>,
    mut state: Local<Rebinding>,
) {
    let (bindings, now) = (&actions.bindings, form.time.elapsed_secs_f64());
    if let Some((action, slot, since)) = state.waiting {
        form.block_input();
        let began =
            |key| InputButton::key(key).is_some_and(|key| actions.pressed.began.contains(&key));
        let given = actions.pressed.began.iter().copied().find(|&input| slot.takes(input));
        if began(KeyCode::Escape) || now - since > REBIND_TIMEOUT_SECONDS {
            state.waiting = None;
        } else if began(KeyCode::Delete) || given.is_some() {
            settings.controls.bindings.insert(
                action,
                bindings.rebound(action, slot, given.filter(|_| !began(KeyCode::Delete))),
            );
            state.waiting = None;
        }
    }

    let mut rows = form.dialog("Keys and buttons", Vec2::new(880.0, 680.0));
    let [reset, _, back] = split(rows.footer(), [1.0, 1.4, 1.0]);
    form.tabs(rows.row(), state.group.get_or_insert(ActionGroup::Flying), ActionGroup::ALL);
    for (area, slot) in split(rows.take(18.0), COLUMNS).into_iter().skip(1).zip(BindingSlot::ALL) {
        form.painter.text(
            area.center() + Vec2::Y * 3.0,
            Align::Centre,
            SMALL - 1.0,
            GREY,
            slot.name(),
        );
    }
    let (group, mut remark) = (state.group, None);
    for &action in Action::all().iter().filter(|action| Some(action.group()) == group) {
        let [name, slots @ ..] = split(rows.take(31.0), COLUMNS);
        form.label(name.inflate(14.0), Align::Left, WHITE, action.label());
        for (area, &slot) in slots.into_iter().zip(BindingSlot::ALL) {
            if form.blank_button(area) {
                state.waiting = Some((action, slot, now));
                form.block_input();
            }
            let input = bindings.in_slot(action, slot);
            let (words, colour) =
                match (input, input.and_then(|input| bindings.conflict(action, input))) {
                    _ if state
                        .waiting
                        .is_some_and(|(waits, at, _)| (waits, at) == (action, slot)) =>
                    {
                        ("Press…".to_owned(), GOLD)
                    }
                    (Some(input), Some(other)) => {
                        let words = format!(
                            "{} does two things: “{}” and “{}”.",
                            bindings.label(input),
                            action.label(),
                            other.label()
                        );
                        remark = if form.last_has_focus() {
                            Some(words)
                        } else {
                            remark.or(Some(words))
                        };
                        (format!("⚠ {}", bindings.label(input)), FOE)
                    }
                    (Some(input), None) => (bindings.label(input), WHITE),
                    (None, _) => ("–".to_owned(), faded(GREY, 0.3)),
                };
            form.label(area.inflate(8.0), Align::Centre, colour, &words);
        }
    }
    match (state.waiting, remark) {
        (Some(_), _) => form.note(
            &mut rows,
            GOLD,
            "Press a key or a button. Delete empties the place, and Esc leaves it as it was.",
        ),
        (None, Some(conflict)) => form.note(&mut rows, GOLD, &conflict),
        (None, None) => {
            form.note(&mut rows, GREY, "Choose a place to put another key or button in it.")
        }
    }
    if form.button(reset, "Reset this page") {
        settings.controls.bindings.retain(|action, _| Some(action.group()) != group);
    }
    form.back_button(back);
}
