//! Which widget has the focus, and how menu events move it.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::input::{ActionFilter, MenuEvent, MenuEvents, PressedButtons};
use crate::ui::drawing::Painter;
use crate::ui::menus::{Menu, Screen};

#[derive(Resource, Default)]
pub struct Focus {
    /// This frame's, until a widget takes it.
    pub menu_event: Option<MenuEvent>,
    /// On the page.
    pub pointer: Vec2,
    /// Set if a field has the focus: where on the page its text begins.
    pub typing: Option<Vec2>,
    /// What an input method is composing for it.
    pub composing: String,
    /// Its caret, as a count of graphemes from the end, and whether all of it is selected.
    pub caret: usize,
    pub selected: bool,
    index: usize,
    /// Where it was on each screen, for the way back.
    left_at: HashMap<Screen, usize>,
    widgets: Vec<Rect>,
    /// Where the mouse's button went down, while it is.
    held_from: Option<Vec2>,
    is_blocked: bool,
}

impl Focus {
    pub fn enter(&mut self, area: Rect) -> bool {
        self.widgets.push(area);
        self.last_has_focus()
    }

    pub fn last_has_focus(&self) -> bool {
        self.index + 1 == self.widgets.len()
    }

    pub fn give_to_next(&mut self) {
        self.give_to(self.widgets.len());
    }

    fn give_to(&mut self, index: usize) {
        if std::mem::replace(&mut self.index, index) != index {
            (self.caret, self.selected) = (0, false);
        }
    }

    /// Where the mouse is, if it is dragging what lies in `grip`.
    pub fn drag(&self, focused: bool, grip: Rect) -> Option<Vec2> {
        self.held_from.filter(|&from| focused && grip.contains(from)).map(|_| self.pointer)
    }

    pub fn block_input(&mut self) {
        (self.menu_event, self.is_blocked) = (None, true);
    }

    /// Moves the focus to the widget under the mouse, if there is one.
    fn follow_pointer(&mut self) -> bool {
        let under = self.widgets.iter().position(|area| area.contains(self.pointer));
        under.inspect(|&index| self.give_to(index)).is_some()
    }

    /// Widgets that follow each other at one height are a row. Gives the one nearest to the
    /// focus in the next row, or in the one before.
    fn in_other_row(&self, way: i32) -> usize {
        let numbered: Vec<_> = self.widgets.iter().enumerate().collect();
        let rows: Vec<_> = numbered.chunk_by(|one, next| one.1.min.y == next.1.min.y).collect();
        let now = rows
            .iter()
            .position(|row| row.iter().any(|&(index, _)| index == self.index))
            .unwrap_or(0);
        let from = self.widgets[self.index].min.x;
        let row = rows[(now as i32 + way).rem_euclid(rows.len() as i32) as usize];
        row.iter()
            .min_by_key(|(_, area)| (area.min.x - from).abs() as u32)
            .map_or(0, |&(index, _)| index)
    }

    fn navigate(&mut self, menu_event: Option<MenuEvent>) {
        let count = self.widgets.len() as i32;
        self.index = self.index.min(self.widgets.len() - 1);
        let beside = |way: i32| (self.index as i32 + way).rem_euclid(count) as usize;
        self.give_to(match menu_event {
            Some(MenuEvent::Vertical(way)) => self.in_other_row(way),
            Some(MenuEvent::Tab(way) | MenuEvent::Across(way)) => beside(way),
            _ => self.index,
        });
    }
}

/// One gesture is dealt with in each frame, because it may change the screen.
pub fn next_event(
    menu: Res<Menu>,
    (window, painter): (Single<&Window>, Painter),
    mut menu_events: ResMut<MenuEvents>,
    mut focus: ResMut<Focus>,
    mut was_open: Local<bool>,
) {
    let on_page = |logical: Vec2| logical * window.scale_factor() / painter.scale();
    // Whatever was pressed in flight, or to open the menu, is not meant for it.
    if !std::mem::replace(&mut *was_open, menu.is_open()) || focus.is_blocked {
        menu_events.queue.clear();
        (focus.pointer, focus.held_from) =
            (window.cursor_position().map_or(Vec2::NEG_ONE, on_page), None);
    }
    if menu.is_first_frame {
        let before =
            menu.shown().and_then(|screen| focus.left_at.get(&screen)).filter(|_| menu.is_return);
        (focus.index, focus.caret, focus.selected, focus.held_from) =
            (before.copied().unwrap_or(0), 0, false, None);
    }
    while !menu.is_first_frame
        && focus.menu_event.is_none()
        && let Some(menu_event) = menu_events.queue.pop_front()
    {
        match menu_event {
            MenuEvent::Point(at) => {
                focus.pointer = on_page(at);
                if focus.typing.is_none() && focus.held_from.is_none() {
                    focus.follow_pointer();
                }
            }
            MenuEvent::Press if focus.follow_pointer() => {
                (focus.menu_event, focus.held_from) = (Some(menu_event), Some(focus.pointer))
            }
            MenuEvent::Press => {}
            _ => focus.menu_event = Some(menu_event),
        }
    }
    (focus.typing, focus.is_blocked) = (None, false);
    focus.composing.clone_from(&menu_events.composing);
    focus.widgets.clear();
}

/// Deals with a gesture that no widget has taken.
pub fn navigate(
    mut menu: ResMut<Menu>,
    mut focus: ResMut<Focus>,
    mut pressed: ResMut<PressedButtons>,
) {
    match focus.menu_event.take() {
        Some(MenuEvent::Back) => menu.back(),
        Some(MenuEvent::Release) => focus.held_from = None,
        _ if focus.widgets.is_empty() => {}
        menu_event => focus.navigate(menu_event),
    }
    let index = focus.index;
    focus.left_at.extend(menu.shown().map(|screen| (screen, index)));
    pressed.set_filter(match () {
        () if !menu.is_open() => ActionFilter::All,
        () if focus.is_blocked => ActionFilter::Nothing,
        () if focus.typing.is_some() => ActionFilter::Typing,
        () => ActionFilter::Menu,
    });
}

/// The system's input method is on only in a field, because elsewhere it would swallow the keys.
pub fn offer_input_method(
    focus: Res<Focus>,
    painter: Painter,
    mut menu_events: ResMut<MenuEvents>,
    mut window: Single<&mut Window>,
) {
    if window.ime_enabled != focus.typing.is_some() {
        window.ime_enabled = focus.typing.is_some();
        menu_events.composing.clear();
        debug!("input method: {}", if window.ime_enabled { "on" } else { "off" });
    }
    // Its list of candidates opens here. That does not follow the caret, because under X11 an input
    // method can stall if it is moved while it composes.
    let position = focus.typing.map(|start| start * painter.scale() / window.scale_factor());
    if let Some(position) = position.filter(|&position| position != window.ime_position) {
        window.ime_position = position;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_keep_to_a_column_and_go_round_the_ends() {
        let mut focus = Focus::default();
        for (left, top) in [(0.0, 0.0), (100.0, 0.0), (0.0, 40.0), (100.0, 40.0), (0.0, 80.0)] {
            focus.enter(Rect::new(left, top, left + 90.0, top + 30.0));
        }
        let path = [
            MenuEvent::Across(1),
            MenuEvent::Vertical(1),
            MenuEvent::Vertical(1),
            MenuEvent::Vertical(1),
            MenuEvent::Tab(-1),
        ]
        .map(|menu_event| {
            focus.navigate(Some(menu_event));
            focus.index
        });
        assert_eq!(path, [1, 3, 4, 0, 4]);
    }
}
