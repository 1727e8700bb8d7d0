//! The widgets that choose one of several values.

use std::fmt::Display;

use bevy::prelude::*;
use tallyho_language::translated;

use super::appearance::{self, PADDING};
use super::{Form, is_press, wrapping_step};
use crate::input::MenuEvent;
use crate::ui::drawing::{Align, Icon};
use crate::ui::theme::{GREY, LARGE, WHITE, capitalised};

/// Where the value of an [`Form::icon_choice`] is written, from the left of its row.
const ICON_CHOICE_VALUE_X: f32 = 98.0;

impl Form<'_> {
    /// A value between two arrows. Returns the step that the player asks for: -1, 0 or 1.
    pub fn stepper(&mut self, area: Rect, label: &str, value: &str) -> i32 {
        let (value_area, step) = self.blank_stepper(area, label);
        self.label(value_area.inflate(-8.0), Align::Centre, WHITE, value);
        step
    }

    /// A stepper that cycles through `options`. Returns whether the player stepped, as the other
    /// choices do.
    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> String,
    ) -> bool {
        let (text_area, has_stepped) = self.blank_choice(area, label, value, options);
        self.label(text_area.inflate(-8.0), Align::Centre, WHITE, &capitalised(&name(value)));
        has_stepped
    }

    /// The choice that a screen is about, in large letters and without a label.
    pub fn main_choice<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> String,
    ) -> bool {
        let (text_area, has_stepped) = self.blank_choice(area, "", value, options);
        let line =
            Rect::from_center_size(text_area.center(), text_area.size() - 5.0 * PADDING * Vec2::X);
        self.painter.headline(line, Align::Centre, LARGE, WHITE, &name(value));
        has_stepped
    }

    /// Shows every option as an icon. The keys step through them, and a click picks one.
    pub fn icon_choice<T: Copy + PartialEq + Display>(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut T,
        options: &[T],
        icon: impl Fn(T) -> Icon,
    ) -> bool {
        let state = self.begin_row(area);
        let count = options.len();
        let cell = |index| appearance::icon_cell(area, index, count);
        let before = index_of(value, options);
        let pointed = (0..count).find(|&index| cell(index).contains(self.focus.pointer));
        let pick = |event: &MenuEvent| match event {
            MenuEvent::Across(step) => Some(wrapping_step(before, *step, count)),
            MenuEvent::Press if pointed.is_some() => pointed,
            _ => is_press(event).then(|| wrapping_step(before, 1, count)),
        };
        let chosen = if state.has_focus { self.consume(pick).unwrap_or(before) } else { before };
        *value = options[chosen];

        let mut name_area = Rect { max: Vec2::new(cell(0).min.x + PADDING, area.max.y), ..area };
        // On a narrow page, the value takes the label's place.
        if name_area.width() >= 2.0 * ICON_CHOICE_VALUE_X {
            let label_right = area.min.x + ICON_CHOICE_VALUE_X + 1.6 * PADDING;
            self.label(
                Rect { max: area.max.with_x(label_right), ..area },
                Align::Left,
                GREY,
                label,
            );
            name_area.min.x += ICON_CHOICE_VALUE_X;
        }
        self.label(name_area, Align::Left, WHITE, &capitalised(&translated(&value)));
        for (index, &option) in options.iter().enumerate() {
            let is_chosen = index == chosen;
            appearance::icon_option(&mut self.painter, cell(index), icon(option), is_chosen, state);
        }
        chosen != before
    }

    /// Returns the area for the value's name, and whether the player stepped.
    fn blank_choice<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut T,
        options: &[T],
    ) -> (Rect, bool) {
        let (value_area, step) = self.blank_stepper(area, label);
        let index = index_of(value, options);
        appearance::pips(&mut self.painter, value_area, index, options.len());
        if step != 0 {
            *value = options[wrapping_step(index, step, options.len())].clone();
        }
        let above_pips = Rect { max: value_area.max - Vec2::Y * 4.0, ..value_area };
        (above_pips, step != 0)
    }

    /// Returns the area for the value, and the step.
    fn blank_stepper(&mut self, area: Rect, label: &str) -> (Rect, i32) {
        let state = self.begin_row(area);
        let value_area = appearance::row_label(&mut self.painter, area, label);
        appearance::stepper_arrows(&mut self.painter, value_area, state);
        if !state.has_focus {
            return (value_area, 0);
        }
        let is_on_back = appearance::stepper_back_area(value_area).contains(self.focus.pointer);
        let step = self.consume(|event| match event {
            MenuEvent::Across(step) => Some(*step),
            MenuEvent::Press if is_on_back => Some(-1),
            _ => is_press(event).then_some(1),
        });
        (value_area, step.unwrap_or(0))
    }
}

fn index_of<T: PartialEq>(value: &T, options: &[T]) -> usize {
    options.iter().position(|option| option == value).unwrap_or(0)
}
