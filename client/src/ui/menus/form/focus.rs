//! Which widget has the focus, and how menu events move it.

use std::collections::HashMap;

use bevy::prelude::*;

use super::field::Caret;
use super::scrolling::Scrolling;
use super::transition::Transition;
use super::wrapping_step;
use crate::input::{ActionFilter, MenuEvent, MenuEvents, PressedButtons};
use crate::ui::drawing::{Motion, Painter, Viewport};
use crate::ui::menus::{Menu, Screen};

/// All positions are in page units.
#[derive(Resource, Default)]
pub struct Focus {
    /// This frame's event, until a widget consumes it.
    pub event: Option<MenuEvent>,
    pub pointer: Vec2,
    /// Set while a text field has the focus: where the input method lists its candidates.
    pub input_method_position: Option<Vec2>,
    /// The input method's unfinished text.
    pub composing: String,
    /// The caret of the focused text field.
    pub caret: Caret,
    pub scrolling: Scrolling,
    /// Since the screen was opened, and since the focus last moved.
    pub screen_transition: Transition,
    pub focus_transition: Transition,
    /// The widgets of this frame so far.
    widgets: Vec<Rect>,
    /// An index into `widgets`.
    focused: usize,
    /// The widget that last had the focus on each screen, which gets it back on a return.
    last_focused: HashMap<Screen, usize>,
    /// Where the mouse button went down, while it is held.
    drag_start: Option<Vec2>,
    is_blocked: bool,
}

impl Focus {
    /// Returns whether the widget has the focus.
    pub fn add_widget(&mut self, area: Rect) -> bool {
        self.widgets.push(area);
        self.last_has_focus()
    }

    pub fn last_has_focus(&self) -> bool {
        self.focused + 1 == self.widgets.len()
    }

    pub fn give_to_next(&mut self) {
        self.give_to(self.widgets.len());
    }

    fn give_to(&mut self, index: usize) {
        if index != self.focused {
            self.focused = index;
            self.focus_transition = Transition::default();
            self.caret = Caret::default();
        }
    }

    /// The mouse's position, during a drag that began in `grab_area`.
    pub fn drag_position(&self, grab_area: Rect) -> Option<Vec2> {
        grab_area.contains(self.drag_start?).then_some(self.pointer)
    }

    pub fn block_input(&mut self) {
        self.event = None;
        self.is_blocked = true;
    }

    fn is_typing(&self) -> bool {
        self.input_method_position.is_some()
    }

    /// Gives the focus to the widget under the mouse. Returns false if there is none.
    fn give_to_hovered(&mut self) -> bool {
        let hovered = self.widgets.iter().position(|area| area.contains(self.pointer));
        if let Some(index) = hovered {
            self.give_to(index);
        }
        hovered.is_some()
    }

    /// Focuses the first widget of a new screen, or on a return the widget that had the focus.
    fn enter_screen(&mut self, menu: &Menu) {
        self.focused = match menu.shown() {
            Some(screen) if menu.is_return => self.last_focused.get(&screen).copied().unwrap_or(0),
            _ => 0,
        };
        self.caret = Caret::default();
        self.scrolling = Scrolling::default();
        self.screen_transition = Transition::default();
        self.focus_transition = Transition::default();
        self.drag_start = None;
    }

    /// Reads queued events up to the first that a widget may want. Mouse movement is handled here.
    fn read_events(&mut self, events: &mut MenuEvents, viewport: Viewport) {
        while self.event.is_none()
            && let Some(event) = events.queue.pop_front()
        {
            match event {
                MenuEvent::Point(position) => {
                    self.pointer = viewport.logical_to_page(position);
                    if !self.is_typing() && self.drag_start.is_none() {
                        self.give_to_hovered();
                    }
                }
                MenuEvent::Press | MenuEvent::Grab => {
                    if self.give_to_hovered() {
                        self.event = Some(event);
                        self.drag_start = Some(self.pointer);
                    }
                }
                MenuEvent::Scroll(up) => self.scrolling.scroll(up / viewport.logical_scale()),
                _ => self.event = Some(event),
            }
        }
    }

    /// The widget in the next or the previous row that is horizontally nearest to the focused one.
    /// A row is a run of widgets with the same top edge.
    fn nearest_in_adjacent_row(&self, step: i32) -> usize {
        let indices = Vec::from_iter(0..self.widgets.len());
        let corner = |index: usize| self.widgets[index].min;
        let rows = Vec::from_iter(indices.chunk_by(|&a, &b| corner(a).y == corner(b).y));
        let current_row = rows.iter().position(|row| row.contains(&self.focused)).unwrap_or(0);
        let row = rows[wrapping_step(current_row, step, rows.len())];
        let distance = |&index: &usize| (corner(index).x - corner(self.focused).x).abs() as u32;
        row.iter().copied().min_by_key(distance).unwrap_or(0)
    }

    /// There must be at least one widget.
    fn navigate(&mut self, event: Option<MenuEvent>) {
        self.focused = self.focused.min(self.widgets.len() - 1);
        match event {
            Some(MenuEvent::Vertical(step)) => self.give_to(self.nearest_in_adjacent_row(step)),
            Some(MenuEvent::Tab(step) | MenuEvent::Across(step)) => {
                self.give_to(wrapping_step(self.focused, step, self.widgets.len()));
            }
            _ => return,
        }
        self.scrolling.reveal(self.widgets[self.focused]);
    }
}

/// Picks this frame's event. A frame handles only one, because any event may change the screen.
pub fn begin_frame(
    menu: Res<Menu>,
    window: Single<&Window>,
    painter: Painter,
    time: Res<Time<Real>>,
    mut events: ResMut<MenuEvents>,
    mut focus: ResMut<Focus>,
    mut was_open: Local<bool>,
) {
    let viewport = painter.viewport();
    // Input from the flight, and the key that opened the menu, are not meant for the menu.
    if !*was_open || focus.is_blocked {
        events.queue.clear();
        focus.pointer =
            window.cursor_position().map_or(Vec2::NEG_ONE, |at| viewport.logical_to_page(at));
        focus.drag_start = None;
    }
    *was_open = menu.is_open();
    focus.screen_transition.advance(time.delta_secs());
    focus.focus_transition.advance(time.delta_secs());
    // A new screen's widgets are not known until it has been drawn, so its events wait a frame.
    if menu.is_first_frame {
        focus.enter_screen(&menu);
    } else {
        focus.read_events(&mut events, viewport);
    }
    focus.input_method_position = None;
    focus.is_blocked = false;
    focus.composing.clone_from(&events.composing);
    focus.widgets.clear();
}

/// Handles an event that no widget has consumed, and tells `input` which actions may still fire.
pub fn navigate(
    mut menu: ResMut<Menu>,
    mut focus: ResMut<Focus>,
    mut pressed: ResMut<PressedButtons>,
) {
    match focus.event.take() {
        Some(MenuEvent::Back) => menu.back(),
        Some(MenuEvent::Release) => focus.drag_start = None,
        _ if focus.widgets.is_empty() => {}
        event => focus.navigate(event),
    }
    if let Some(screen) = menu.shown() {
        let focused = focus.focused;
        focus.last_focused.insert(screen, focused);
    }
    pressed.set_filter(action_filter(&menu, &focus));
}

/// What is drawn over a screen takes no part in its transition.
pub fn end_motion(mut painter: Painter) {
    painter.set_motion(Motion::default());
}

fn action_filter(menu: &Menu, focus: &Focus) -> ActionFilter {
    if !menu.is_open() {
        ActionFilter::All
    } else if focus.is_blocked {
        ActionFilter::Nothing
    } else if focus.is_typing() {
        ActionFilter::Typing
    } else {
        ActionFilter::Menu
    }
}

/// Turns the system's input method on only in a text field, because it would swallow other keys.
pub fn update_input_method(
    focus: Res<Focus>,
    painter: Painter,
    mut events: ResMut<MenuEvents>,
    mut window: Single<&mut Window>,
) {
    if window.ime_enabled != focus.is_typing() {
        window.ime_enabled = focus.is_typing();
        events.composing.clear();
        debug!("input method: {}", if window.ime_enabled { "on" } else { "off" });
    }
    // The list of candidates does not follow the caret, because under X11 an input method can stall
    // if it is moved while it composes.
    let Some(on_page) = focus.input_method_position else { return };
    let position = painter.viewport().to_logical(on_page);
    if position != window.ime_position {
        window.ime_position = position;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrow_keys_keep_to_a_column_and_wrap_at_the_ends() {
        let mut focus = Focus::default();
        for (left, top) in [(0.0, 0.0), (100.0, 0.0), (0.0, 40.0), (100.0, 40.0), (0.0, 80.0)] {
            focus.add_widget(Rect::new(left, top, left + 90.0, top + 30.0));
        }
        let events = [
            MenuEvent::Across(1),
            MenuEvent::Vertical(1),
            MenuEvent::Vertical(1),
            MenuEvent::Vertical(1),
            MenuEvent::Tab(-1),
        ];
        let visited = events.map(|event| {
            focus.navigate(Some(event));
            focus.focused
        });
        assert_eq!(visited, [1, 3, 4, 0, 4]);
    }
}
