//! The overlay that F1 opens: every action with its current bindings.

use bevy::prelude::*;
use tallyho_language::tr;

use super::MenuStep;
use super::form::{Form, GAP, HEADING_HEIGHT, Rows, split};
use crate::input::Actions;
use crate::session::MatchView;
use crate::settings::{Action, ActionGroup, DisplayToggles};
use crate::ui::drawing::{Align, Painter, icons, shortened, text_width};
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE};

const DIALOG_SIZE: Vec2 = Vec2::new(880.0, 690.0);
const INTRO_HEIGHT: f32 = 18.0;
const GROUPS_PER_COLUMN: usize = 2;
const MAX_ROW_HEIGHT: f32 = 17.0;
const LABEL_WIDTH: f32 = 210.0;
const TEXT_SIZE: f32 = SMALL + 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(MenuStep::Help));
}

fn draw(
    mut form: Form,
    actions: Actions,
    view: Res<MatchView>,
    mut display: ResMut<DisplayToggles>,
) {
    // The key toggles the help, and any change of screen closes it.
    display.help = (display.help ^ actions.began(Action::Help)) && !form.menu.is_first_frame;
    if !display.help {
        return;
    }
    let mut rows = form.dialog(icons::KEYBOARD, tr!("help-title"), DIALOG_SIZE);
    let intro = intro(&actions, view.is_spectating());
    let height = form.painter.paragraph(rows.rest(), Align::Left, SMALL + 1.0, GREY, &intro);
    rows.take(height.max(INTRO_HEIGHT));
    let groups = ActionGroup::active_together(view.is_spectating());
    let columns = split(rows.rest(), [1.0; 2]);
    for (column, groups) in columns.into_iter().zip(groups.chunks(GROUPS_PER_COLUMN)) {
        draw_column(&mut form, Rows::new(column), groups, &actions);
    }
}

fn intro(actions: &Actions, is_spectating: bool) -> String {
    let key = actions.label(Action::Help);
    if is_spectating {
        tr!("help-intro-watching", key = key)
    } else {
        tr!("help-intro-flying", key = key)
    }
}

fn draw_column(form: &mut Form, mut rows: Rows, groups: &[ActionGroup], actions: &Actions) {
    let height = row_height(&rows, action_count(groups));
    for &group in groups {
        form.heading(&mut rows, group.title());
        for &action in Action::all().iter().filter(|action| action.group() == group) {
            draw_row(&mut form.painter, rows.take(height), action, actions);
        }
    }
}

fn action_count(groups: &[ActionGroup]) -> usize {
    Action::all().iter().filter(|action| groups.contains(&action.group())).count()
}

/// Each weapon adds an action, so the rows shrink if a column has too many.
fn row_height(column: &Rows, action_count: usize) -> f32 {
    let headings = GROUPS_PER_COLUMN as f32 * (HEADING_HEIGHT + GAP);
    column.height_to_fit(action_count, headings).min(MAX_ROW_HEIGHT)
}

fn draw_row(painter: &mut Painter, row: Rect, action: Action, actions: &Actions) {
    let at = Vec2::new(row.min.x, row.center().y);
    let label = action.label();
    let shrink = ((LABEL_WIDTH - GAP) / text_width(&label, TEXT_SIZE)).min(1.0);
    painter.text(at, Align::Left, TEXT_SIZE * shrink, WHITE, label);
    let room = row.width() - LABEL_WIDTH - 10.0;
    let bindings = shortened(&bindings_text(action, actions), TEXT_SIZE, room);
    painter.text(at + Vec2::X * LABEL_WIDTH, Align::Left, TEXT_SIZE, GOLD, bindings);
}

/// The binding on a gamepad or stick if one was used last, or else every key and mouse button.
fn bindings_text(action: Action, actions: &Actions) -> String {
    let uses_controller = actions.pressed.last.is_some_and(|input| !input.is_keyboard_or_mouse());
    if uses_controller {
        return actions.label(action);
    }
    let keys = actions.bindings.of(action).iter().filter(|input| input.is_keyboard_or_mouse());
    Vec::from_iter(keys.map(|&input| actions.bindings.label(input))).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_column_has_room_for_three_more_weapons() {
        let mut rows = Rows::inside_dialog(Rect::from_corners(Vec2::ZERO, DIALOG_SIZE));
        rows.take(INTRO_HEIGHT);
        for is_spectating in [false, true] {
            for groups in ActionGroup::active_together(is_spectating).chunks(GROUPS_PER_COLUMN) {
                let line_spacing = row_height(&rows, action_count(groups) + 3) + GAP;
                assert!(line_spacing >= 1.2 * TEXT_SIZE, "{groups:?}");
            }
        }
        assert_eq!(row_height(&rows, 22), MAX_ROW_HEIGHT);
    }
}
