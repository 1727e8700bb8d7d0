//! The screen for rebinding keys and buttons, which also shows conflicts.

use bevy::prelude::*;
use tallyho_language::tr;

use super::form::{Form, Rows, split};
use super::{AddScreen, Screen};
use crate::input::{Actions, BindingSlot};
use crate::settings::{Action, ActionGroup, InputButton, Settings};
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{FOE, GOLD, GREY, SMALL, WHITE, faded};

/// The wait for a new binding ends by itself, because a player with only a gamepad has no Esc key.
pub const REBIND_TIMEOUT_SECONDS: f64 = 6.0;
const DIALOG_SIZE: Vec2 = Vec2::new(880.0, 680.0);
/// The action's name, and then each [`BindingSlot`].
const COLUMN_WEIGHTS: [f32; 5] = [1.7, 1.0, 1.0, 1.0, 0.9];
const HEADER_HEIGHT: f32 = 18.0;
const MAX_ROW_HEIGHT: f32 = 31.0;
/// Room for two lines of text below the table.
const NOTE_HEIGHT: f32 = 46.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Keys, draw);
}

#[derive(Default)]
struct BindingEditor {
    tab: Option<ActionGroup>,
    rebinding: Option<Rebinding>,
}

/// A slot that waits for the player to press its new key or button.
#[derive(Clone, Copy)]
struct Rebinding {
    action: Action,
    slot: BindingSlot,
    started_seconds: f64,
}

fn draw(
    mut form: Form,
    actions: Actions,
    mut settings: ResMut<Settings>,
    mut editor: Local<BindingEditor>,
) {
    if editor.rebinding.is_some() {
        form.block_input();
        editor.update_rebinding(&actions, &mut settings, form.time.elapsed_secs_f64());
    }
    let mut rows = form.dialog(icons::KEYBOARD, tr!("bindings-title"), DIALOG_SIZE);
    let [reset, _, back] = split(rows.footer(), [1.0, 1.4, 1.0]);
    let tab = editor.tab.get_or_insert(ActionGroup::Flying);
    form.tabs(rows.row(), tab, ActionGroup::ALL, |_| None);
    let group = *tab;
    draw_header(&mut form, rows.take(HEADER_HEIGHT));
    let conflict = editor.table(&mut form, &mut rows, group, &actions);

    if editor.rebinding.is_some() {
        let text = tr!("bindings-waiting");
        form.note(&mut rows, GOLD, text);
    } else if let Some(conflict) = conflict {
        form.note(&mut rows, GOLD, &conflict);
    } else {
        form.note(&mut rows, GREY, tr!("bindings-choose"));
    }
    if form.button(reset, tr!("bindings-reset")) {
        settings.controls.bindings.retain(|action, _| action.group() != group);
    }
    form.back_button(back);
}

fn draw_header(form: &mut Form, row: Rect) {
    let [_, slot_areas @ ..] = split(row, COLUMN_WEIGHTS);
    for (area, slot) in slot_areas.into_iter().zip(BindingSlot::ALL) {
        let at = area.center() + Vec2::Y * 3.0;
        let heading = match slot {
            BindingSlot::Key => tr!("bindings-column-key"),
            BindingSlot::SecondKey => tr!("bindings-column-second-key"),
            BindingSlot::Pad => tr!("bindings-column-gamepad"),
            BindingSlot::Stick => tr!("bindings-column-stick"),
        };
        form.painter.text(at, Align::Centre, SMALL - 1.0, GREY, heading);
    }
}

fn actions_in(group: ActionGroup) -> impl Iterator<Item = Action> {
    Action::all().iter().copied().filter(move |action| action.group() == group)
}

/// Each weapon adds an action, so the rows shrink if a group has too many.
fn row_height(rows: &Rows, action_count: usize) -> f32 {
    rows.height_to_fit(action_count, NOTE_HEIGHT).min(MAX_ROW_HEIGHT)
}

impl BindingEditor {
    /// Binds what the player has pressed. Delete clears the slot, and Esc or the timeout cancels.
    fn update_rebinding(&mut self, actions: &Actions, settings: &mut ResMut<Settings>, now: f64) {
        let Some(Rebinding { action, slot, started_seconds }) = self.rebinding else { return };
        let pressed = &actions.pressed.began;
        let is_pressed = |key| InputButton::key(key).is_some_and(|key| pressed.contains(&key));
        if is_pressed(KeyCode::Escape) || now - started_seconds > REBIND_TIMEOUT_SECONDS {
            self.rebinding = None;
            return;
        }
        let filling = |&input| Some((slot.filled_by(input)?, Some(input)));
        let (slot, new_input) = if is_pressed(KeyCode::Delete) {
            (slot, None)
        } else if let Some(filled) = pressed.iter().find_map(filling) {
            filled
        } else {
            return;
        };
        let inputs = actions.bindings.rebound(action, slot, new_input);
        settings.controls.bindings.insert(action, inputs);
        self.rebinding = None;
    }

    /// Draws a row of slots for each action. Returns the description of the focused slot's
    /// conflict, or else of the first conflict.
    fn table(
        &mut self,
        form: &mut Form,
        rows: &mut Rows,
        group: ActionGroup,
        actions: &Actions,
    ) -> Option<String> {
        let height = row_height(rows, actions_in(group).count());
        let mut shown_conflict = None;
        for action in actions_in(group) {
            let [name_area, slot_areas @ ..] = split(rows.take(height), COLUMN_WEIGHTS);
            form.label(name_area.inflate(14.0), Align::Left, WHITE, &action.label());
            for (area, &slot) in slot_areas.into_iter().zip(BindingSlot::ALL) {
                let conflict = self.slot_button(form, area, action, slot, actions);
                if conflict.is_some() && (form.last_has_focus() || shown_conflict.is_none()) {
                    shown_conflict = conflict;
                }
            }
        }
        shown_conflict
    }

    /// Returns a description of the slot's conflict with another action, if it has one.
    fn slot_button(
        &mut self,
        form: &mut Form,
        area: Rect,
        action: Action,
        slot: BindingSlot,
        actions: &Actions,
    ) -> Option<String> {
        if form.blank_button(area) {
            let started_seconds = form.time.elapsed_secs_f64();
            self.rebinding = Some(Rebinding { action, slot, started_seconds });
            form.block_input();
        }
        let mut label =
            |colour, text: &str| form.label(area.inflate(8.0), Align::Centre, colour, text);
        if self.rebinding.is_some_and(|waiting| waiting.action == action && waiting.slot == slot) {
            label(GOLD, tr!("bindings-press"));
            return None;
        }
        let Some(input) = actions.bindings.in_slot(action, slot) else {
            label(faded(GREY, 0.3), "–");
            return None;
        };
        let key = actions.bindings.label(input);
        let Some(other) = actions.bindings.conflict(action, input) else {
            label(WHITE, &key);
            return None;
        };
        label(FOE, &format!("⚠ {key}"));
        Some(tr!("bindings-conflict", key = key, first = action.label(), second = other.label()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::BODY;

    #[test]
    fn every_tab_has_room_for_three_more_weapons() {
        let mut rows = Rows::inside_dialog(Rect::from_corners(Vec2::ZERO, DIALOG_SIZE));
        rows.footer();
        rows.row();
        rows.take(HEADER_HEIGHT);
        for &group in ActionGroup::ALL {
            assert!(row_height(&rows, actions_in(group).count() + 3) >= 1.2 * BODY, "{group}");
        }
        assert_eq!(row_height(&rows, 11), MAX_ROW_HEIGHT);
    }
}
