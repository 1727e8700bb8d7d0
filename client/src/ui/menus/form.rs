//! Immediate-mode widgets, which work with the mouse, a finger, the keyboard and a gamepad.
//!
//! A widget is one call, which draws it and returns what the player did to it. Widgets are numbered
//! in the order of those calls, and one of them has the `focus`. This file holds their behaviour,
//! and `appearance` their look.

mod appearance;
#[cfg(not(target_family = "wasm"))]
mod clipboard;
mod field;
mod focus;
mod layout;
mod scrolling;

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

pub use appearance::DIALOG_BACKGROUND;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use field::Field;
use focus::Focus;
use layout::ROW_HEIGHT;
pub use layout::{GAP, HEADING_HEIGHT, Rows, split};
use tallyho_platform::IS_BROWSER;

use super::{Menu, MenuStep};
use crate::input::MenuEvent;
use crate::ui::UiSound;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, GOLD, SMALL, WHITE, capitalised};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (
            focus::begin_frame.in_set(MenuStep::Begin),
            (focus::navigate, focus::update_input_method).in_set(MenuStep::Navigate),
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
    pub fn dialog(&mut self, title: &str, size: Vec2) -> Rows {
        self.dialog_at(Rect::from_center_size(self.painter.page() / 2.0, size), title)
    }

    pub fn dialog_at(&mut self, area: Rect, title: &str) -> Rows {
        let page = self.painter.page();
        let area = self.focus.scrolling.place(area, page);
        appearance::dialog(&mut self.painter, area, title);
        if let Some(bar) = scrolling::scroll_bar(area, page) {
            self.painter.panel(bar, 2.5, GOLD);
        }
        Rows::inside_dialog(area)
    }

    pub fn heading(&mut self, rows: &mut Rows, text: &str) {
        let area = rows.take(HEADING_HEIGHT);
        let at = Vec2::new(area.min.x, area.center().y + 3.0);
        self.painter.text(at, Align::Left, SMALL, GOLD, text.to_uppercase());
    }

    /// A paragraph, which takes as much height as it needs.
    pub fn note(&mut self, rows: &mut Rows, colour: Vec4, text: &str) {
        let height = self.painter.paragraph(rows.rest(), Align::Left, BODY - 1.0, colour, text);
        rows.take(height + 2.0);
    }

    /// One line of text, shortened to fit the area.
    pub fn label(&mut self, area: Rect, align: Align, colour: Vec4, text: &str) {
        appearance::label(&mut self.painter, area, align, colour, text);
    }
}

/// Widgets.
impl Form<'_> {
    /// Returns whether the button was pressed, as the other buttons do.
    pub fn button(&mut self, area: Rect, text: &str) -> bool {
        let is_pressed = self.blank_button(area);
        self.label(area.inflate(6.0), Align::Centre, WHITE, text);
        is_pressed
    }

    /// A button without a label, for the caller to draw on.
    pub fn blank_button(&mut self, area: Rect) -> bool {
        let has_focus = self.begin_widget(area);
        has_focus && self.consume_if(is_press)
    }

    /// The highlighted button, for what most players want to do on this screen.
    pub fn main_button(&mut self, area: Rect, text: &str) -> bool {
        let is_pressed = self.blank_button(area);
        let has_focus = self.last_has_focus();
        appearance::main_button(&mut self.painter, area, text, has_focus);
        is_pressed
    }

    pub fn back_button(&mut self, area: Rect) {
        if self.button(area, "Back") {
            self.menu.back();
        }
    }

    /// A value between two arrows. Returns the step that the player asks for: -1, 0 or 1.
    pub fn stepper(&mut self, area: Rect, label: &str, value: &str) -> i32 {
        let has_focus = self.begin_widget(area);
        let value_area = appearance::row_label(&mut self.painter, area, label);
        appearance::stepper(&mut self.painter, value_area, value, has_focus);
        if !has_focus {
            return 0;
        }
        let left_third = value_area.min.x..value_area.min.x + value_area.width() / 3.0;
        let is_on_left_arrow = left_third.contains(&self.focus.pointer.x);
        let step = self.consume(|event| match event {
            MenuEvent::Across(step) => Some(*step),
            MenuEvent::Press if is_on_left_arrow => Some(-1),
            _ => is_press(event).then_some(1),
        });
        step.unwrap_or(0)
    }

    /// A stepper that cycles through `options`. Returns whether the player stepped.
    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> String,
    ) -> bool {
        let step = self.stepper(area, label, &capitalised(&name(value)));
        if step != 0 {
            let index = options.iter().position(|option| option == value).unwrap_or(0);
            *value = options[wrapping_step(index, step, options.len())].clone();
        }
        step != 0
    }

    /// Returns whether the switch was toggled.
    pub fn switch(&mut self, area: Rect, label: &str, is_on: &mut bool) -> bool {
        let has_focus = self.begin_widget(area);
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
        let has_focus = self.begin_widget(area);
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
        let has_focus = self.begin_widget(area);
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
    pub fn tabs<T: Copy + PartialEq + Display>(&mut self, area: Rect, current: &mut T, tabs: &[T]) {
        let index = tabs.iter().position(|tab| tab == current).unwrap_or(0) as i32;
        *current = tabs[(index + self.take_page_step()).clamp(0, tabs.len() as i32 - 1) as usize];
        let spacing = (area.width() + GAP) / tabs.len() as f32;
        for (index, &tab) in tabs.iter().enumerate() {
            let left = area.min.x + spacing * index as f32;
            let tab_area = Rect::new(left, area.min.y, left + spacing - GAP, area.max.y);
            if self.blank_button(tab_area) {
                *current = tab;
            }
            appearance::tab(&mut self.painter, tab_area, &tab.to_string(), tab == *current);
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
            let text = format!("{} of {pages}", (*page).min(pages - 1) + 1);
            let step = self.stepper(area, "", &text) + self.take_page_step();
            *page = wrapping_step(*page, step, pages);
        }
        *page = (*page).min(pages - 1);
        *page * per_page..count.min((*page + 1) * per_page)
    }
}

/// Focus and events.
impl Form<'_> {
    /// Registers a widget and draws its background. Returns whether it has the focus.
    fn begin_widget(&mut self, area: Rect) -> bool {
        let has_focus = self.focus.add_widget(area);
        appearance::widget_background(&mut self.painter, area, has_focus);
        has_focus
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
