//! Immediate-mode widgets, which work with the mouse, a finger, the keyboard and a gamepad.
//!
//! A widget is one call, which draws it and returns what the player did to it. Widgets are numbered
//! in the order of those calls, and one of them has the `focus`. This file and `choices` hold their
//! behaviour, and `appearance` and `panels` their look.

mod appearance;
mod choices;
#[cfg(not(target_family = "wasm"))]
mod clipboard;
mod field;
mod focus;
mod layout;
mod panels;
mod rail;
mod scrolling;
mod transition;

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

pub use appearance::UNLIT;
use appearance::WidgetState;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use field::Field;
use focus::Focus;
use layout::ROW_HEIGHT;
pub use layout::{GAP, HEADING_HEIGHT, Rows, split};
pub use panels::DIALOG_BACKGROUND;
pub use rail::Rail;
use tallyho_language::{tr, translated};
use tallyho_platform::IS_BROWSER;

use super::{Menu, MenuStep};
use crate::input::MenuEvent;
use crate::ui::UiSound;
use crate::ui::drawing::{Align, Icon, Painter, icons};
use crate::ui::theme::{BODY, GOLD};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (
            focus::begin_frame.in_set(MenuStep::Begin),
            (focus::navigate, focus::end_motion, focus::update_input_method)
                .in_set(MenuStep::Navigate),
        ),
    );
}

#[derive(SystemParam)]
pub struct Form<'w> {
    pub painter: Painter<'w>,
    pub menu: ResMut<'w, Menu>,
    focus: ResMut<'w, Focus>,
    #[cfg(not(target_family = "wasm"))]
    clipboard: ResMut<'w, bevy::clipboard::Clipboard>,
    sounds: MessageWriter<'w, UiSound>,
    pub time: Res<'w, Time<Real>>,
}

/// Panels and text.
impl Form<'_> {
    /// A titled panel in the middle of the page. Returns the space inside it.
    pub fn dialog(&mut self, icon: Icon, title: &str, size: Vec2) -> Rows {
        self.dialog_at(Rect::from_center_size(self.painter.page() / 2.0, size), icon, title)
    }

    /// The largest dialog that needs no scrolling.
    pub fn largest_dialog(&self) -> Vec2 {
        self.painter.page() - 2.0 * scrolling::MARGIN
    }

    pub fn dialog_at(&mut self, area: Rect, icon: Icon, title: &str) -> Rows {
        let page = self.painter.page();
        let area = self.focus.scrolling.place(area, page);
        panels::dialog(&mut self.painter, area, icon);
        if let Some(bar) = scrolling::scroll_bar(area, page) {
            self.painter.panel(bar, 2.5, GOLD);
        }
        self.begin_contents();
        panels::dialog_title(&mut self.painter, area, title);
        Rows::inside_dialog(area)
    }

    /// The panel down the left of the page. See [`Rail::new`].
    pub fn rail(&mut self, short_width: f32) -> Rail {
        let rail = Rail::new(self.painter.page(), short_width);
        panels::rail(&mut self.painter, &rail);
        self.begin_contents();
        rail
    }

    /// What is drawn from here on slides in when the screen opens.
    fn begin_contents(&mut self) {
        if self.menu.is_open() {
            self.painter.set_motion(self.focus.screen_transition.entrance(self.menu.is_return));
        }
    }

    pub fn heading(&mut self, rows: &mut Rows, text: &str) {
        panels::heading(&mut self.painter, rows.take(HEADING_HEIGHT), None, text);
    }

    /// A heading with an icon, for one of a screen's main parts.
    pub fn section(&mut self, rows: &mut Rows, icon: Icon, text: &str) {
        panels::heading(&mut self.painter, rows.take(HEADING_HEIGHT), Some(icon), text);
    }

    /// Says why a list is empty, in the middle of the space that it would fill.
    pub fn empty_list(&mut self, rows: &Rows, icon: Icon, text: &str) {
        panels::empty_list(&mut self.painter, rows.rest(), icon, text);
    }

    /// A paragraph, which takes as much height as it needs.
    pub fn note(&mut self, rows: &mut Rows, colour: Vec4, text: &str) {
        let height = self.painter.paragraph(rows.rest(), Align::Left, BODY - 1.0, colour, text);
        rows.take(height + 2.0);
    }

    /// One line of text, fitted to the area.
    pub fn label(&mut self, area: Rect, align: Align, colour: Vec4, text: &str) {
        appearance::label(&mut self.painter, area, align, colour, text);
    }
}

/// Widgets.
impl Form<'_> {
    /// Returns whether the button was pressed, as the other buttons do.
    pub fn button(&mut self, area: Rect, text: &str) -> bool {
        self.button_with(area, |painter, state| {
            appearance::button(painter, area, None, text, state)
        })
    }

    /// The text may be empty.
    pub fn icon_button(&mut self, area: Rect, icon: Icon, text: &str) -> bool {
        self.button_with(area, |painter, state| {
            appearance::button(painter, area, Some(icon), text, state)
        })
    }

    /// A row or a card without a label, for the caller to draw on.
    pub fn blank_button(&mut self, area: Rect) -> bool {
        self.button_with(area, |painter, state| appearance::row(painter, area, state))
    }

    /// The gold button, for what most players want to do on this screen.
    pub fn main_button(&mut self, area: Rect, text: &str) -> bool {
        self.button_with(area, |painter, state| appearance::main_button(painter, area, text, state))
    }

    pub fn rail_item(&mut self, area: Rect, icon: Icon, text: &str) -> bool {
        self.button_with(area, |painter, state| {
            appearance::rail_item(painter, area, icon, text, state)
        })
    }

    pub fn back_button(&mut self, area: Rect) {
        if self.icon_button(area, icons::BACK, tr!("back")) {
            self.menu.back();
        }
    }

    fn button_with(&mut self, area: Rect, draw: impl FnOnce(&mut Painter, WidgetState)) -> bool {
        let state = self.begin_widget(area);
        draw(&mut self.painter, state);
        state.has_focus && self.consume_if(is_press)
    }

    /// Returns whether the switch was toggled.
    pub fn switch(&mut self, area: Rect, label: &str, is_on: &mut bool) -> bool {
        let has_focus = self.begin_row(area).has_focus;
        appearance::switch(&mut self.painter, area, label, *is_on);
        let toggles = |event: &MenuEvent| is_press(event) || matches!(event, MenuEvent::Across(_));
        let is_toggled = has_focus && self.consume_if(toggles);
        *is_on ^= is_toggled;
        is_toggled
    }

    /// `unit` is shown after the number.
    pub fn slider(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut u16,
        range: RangeInclusive<u16>,
        step: u16,
        unit: &str,
    ) {
        let has_focus = self.begin_row(area).has_focus;
        let value_area = appearance::row_label(&mut self.painter, area, label);
        let track = appearance::slider_track(value_area);
        let min = f32::from(*range.start());
        let max = f32::from(*range.end());
        let step = f32::from(step);
        if has_focus {
            if let Some(steps) = self.consume(horizontal_step) {
                *value = (f32::from(*value) + steps as f32 * step).clamp(min, max) as u16;
            } else if let Some(mouse) = self.focus.drag_position(track.inflate(ROW_HEIGHT / 2.0)) {
                let under_mouse = min + (max - min) * (mouse.x - track.min.x) / track.width();
                *value = ((under_mouse / step).round() * step).clamp(min, max) as u16;
            }
        }
        let fraction = (f32::from(*value) - min) / (max - min);
        appearance::slider(&mut self.painter, value_area, fraction, &format!("{value}{unit}"));
    }

    /// A text field. Returns whether Enter was pressed in it.
    pub fn field(&mut self, area: Rect, field: Field, text: &mut String) -> bool {
        let has_focus = self.begin_row(area).has_focus;
        let text_area = appearance::row_label(&mut self.painter, area, field.label);
        if !has_focus {
            field.draw_unfocused(&mut self.painter, text_area, text);
            return false;
        }
        #[cfg(not(target_family = "wasm"))]
        self.paste_as_text();
        let Focus { event, caret, composing, .. } = &mut *self.focus;
        event.take_if(|event| caret.edit(text, event, field.max_chars));
        if IS_BROWSER {
            #[cfg(target_family = "wasm")]
            field.edit_in_browser(self.painter.viewport(), text_area, text);
        } else {
            let seconds = self.time.elapsed_secs_f64();
            field.draw_focused(&mut self.painter, text_area, text, *caret, composing, seconds);
        }
        self.focus.input_method_position = Some(field::input_method_position(text_area));
        self.take_event(&MenuEvent::Accept)
    }

    /// A row of tabs. Page Up and Page Down also switch between them.
    pub fn tabs<T: Copy + PartialEq + Display>(
        &mut self,
        area: Rect,
        current: &mut T,
        tabs: &[T],
        icon: impl Fn(T) -> Option<Icon>,
    ) {
        let index = tabs.iter().position(|tab| tab == current).unwrap_or(0) as i32;
        *current = tabs[(index + self.take_page_step()).clamp(0, tabs.len() as i32 - 1) as usize];
        let spacing = (area.width() + GAP) / tabs.len() as f32;
        for (index, &tab) in tabs.iter().enumerate() {
            let left = area.min.x + spacing * index as f32;
            let tab_area = Rect::new(left, area.min.y, left + spacing - GAP, area.max.y);
            let is_current = tab == *current;
            if self.button_with(tab_area, |painter, state| {
                appearance::tab(painter, tab_area, icon(tab), &translated(tab), is_current, state)
            }) {
                *current = tab;
            }
        }
    }

    /// Returns which of `count` items are on the current page. The pager is drawn only if there is
    /// more than one page.
    pub fn pager(
        &mut self,
        area: Rect,
        page: &mut usize,
        count: usize,
        per_page: usize,
    ) -> Range<usize> {
        let pages = count.div_ceil(per_page).max(1);
        if pages > 1 {
            let text = tr!("page-of", page = (*page).min(pages - 1) + 1, pages = pages);
            let step = self.stepper(area, "", &text) + self.take_page_step();
            *page = wrapping_step(*page, step, pages);
        }
        *page = (*page).min(pages - 1);
        *page * per_page..count.min((*page + 1) * per_page)
    }
}

/// Focus and events.
impl Form<'_> {
    /// Registers a widget.
    fn begin_widget(&mut self, area: Rect) -> WidgetState {
        // A finger that has lifted hovers over nothing.
        let is_hovered = area.contains(self.focus.pointer) && !self.painter.is_for_touch();
        WidgetState {
            has_focus: self.focus.add_widget(area),
            arrival: self.focus.focus_transition.progress(),
            hover: is_hovered.then_some(self.focus.pointer),
        }
    }

    /// Registers a widget that holds a value, and draws its background.
    fn begin_row(&mut self, area: Rect) -> WidgetState {
        let state = self.begin_widget(area);
        appearance::row(&mut self.painter, area, state);
        state
    }

    /// Whether the latest widget has the focus.
    pub fn last_has_focus(&self) -> bool {
        self.focus.last_has_focus()
    }

    /// Gives the focus to the next widget.
    pub fn focus_next(&mut self) {
        self.focus.give_to_next();
    }

    /// Gives the focus to the next widget, if the screen has just been opened.
    pub fn default_focus(&mut self) {
        if self.menu.is_opening() {
            self.focus_next();
        }
    }

    /// Consumes this frame's event, with a click, if `interpret` returns a value for it.
    fn consume<T>(&mut self, interpret: impl FnOnce(&MenuEvent) -> Option<T>) -> Option<T> {
        let value = interpret(self.focus.event.as_ref()?)?;
        self.focus.event = None;
        self.sounds.write(UiSound::Click);
        Some(value)
    }

    fn consume_if(&mut self, predicate: impl FnOnce(&MenuEvent) -> bool) -> bool {
        self.consume(|event| predicate(event).then_some(())).is_some()
    }

    /// Consumes this frame's event if it is `wanted`, whichever widget has the focus.
    pub fn take_event(&mut self, wanted: &MenuEvent) -> bool {
        self.consume_if(|event| event == wanted)
    }

    /// -1 for Page Up, 1 for Page Down, and otherwise 0.
    fn take_page_step(&mut self) -> i32 {
        let step = self.consume(|event| match event {
            MenuEvent::Page(step) => Some(*step),
            _ => None,
        });
        step.unwrap_or(0)
    }

    /// No button can be pressed in this frame.
    pub fn ignore_presses(&mut self) {
        self.focus.event.take_if(|event| is_press(event));
    }

    /// No input of this frame becomes a menu event or an action. For rebinding a key or an axis.
    pub fn block_input(&mut self) {
        self.focus.block_input();
    }
}

/// Enter, a click, or the space bar.
fn is_press(event: &MenuEvent) -> bool {
    matches!(event, MenuEvent::Accept | MenuEvent::Press)
        || matches!(event, MenuEvent::Text(text) if text == " ")
}

fn horizontal_step(event: &MenuEvent) -> Option<i32> {
    if let MenuEvent::Across(step) = event { Some(*step) } else { None }
}

/// Steps through `0..count`, wrapping at both ends.
fn wrapping_step(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
