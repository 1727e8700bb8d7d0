//! The editing and drawing of a one-line text field.
//!
//! Editing works on graphemes: what a reader takes for one character, such as a letter with its
//! accents, or an emoji of several code points.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::appearance::{self, PADDING};
use crate::input::MenuEvent;
use crate::ui::drawing::{
    Align, Painter, caret_x, fitting_prefix_len, fitting_suffix_start, text_width,
};
use crate::ui::theme::{BODY, GOLD, GREY, WHITE, faded};

/// From the middle of the text to the bottom of its line.
const HALF_LINE: Vec2 = Vec2::new(0.0, 10.0);
/// The caret blinks, and is visible for this fraction of each second.
const CARET_VISIBLE_FRACTION: f64 = 0.65;

#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    pub label: &'a str,
    /// Shown while the field is empty.
    pub hint: &'a str,
    pub max_chars: usize,
    /// Shows dots in place of the text.
    pub secret: bool,
}

/// The caret and the selection. The default is a caret at the end of any text.
#[derive(Clone, Copy, Default)]
pub struct Caret {
    /// The number of graphemes after the caret.
    from_end: usize,
    is_all_selected: bool,
}

impl Caret {
    /// Applies the event to the text. Returns false if it is not an editing event.
    pub fn edit(&mut self, text: &mut String, event: &MenuEvent, max_chars: usize) -> bool {
        if self.is_all_selected && matches!(event, MenuEvent::Text(_) | MenuEvent::Erase(_)) {
            text.clear();
        }
        let length = text.graphemes(true).count();
        self.from_end = self.from_end.min(length);
        match *event {
            MenuEvent::Text(ref typed) => {
                let free_chars = max_chars.saturating_sub(text.chars().count());
                let inserted = String::from_iter(on_one_line(typed).take(free_chars));
                text.insert_str(byte_offset(text, self.from_end), &inserted);
            }
            // Backspace.
            MenuEvent::Erase(..0) if self.from_end < length => {
                remove_grapheme(text, self.from_end + 1);
            }
            // Delete.
            MenuEvent::Erase(0..) if self.from_end > 0 => {
                remove_grapheme(text, self.from_end);
                self.from_end -= 1;
            }
            MenuEvent::Across(step) => {
                self.from_end = self.from_end.saturating_add_signed(-step as isize).min(length);
            }
            MenuEvent::Jump(direction) => self.from_end = if direction < 0 { length } else { 0 },
            MenuEvent::Erase(_) | MenuEvent::SelectAll | MenuEvent::Press => {}
            _ => return false,
        }
        self.is_all_selected = *event == MenuEvent::SelectAll;
        true
    }
}

/// The byte offset that has `from_end` graphemes after it.
fn byte_offset(text: &str, from_end: usize) -> usize {
    let following = text.grapheme_indices(true).rev().take(from_end);
    following.last().map_or(text.len(), |(offset, _)| offset)
}

/// Removes one grapheme. A `from_end` of 1 is the last.
fn remove_grapheme(text: &mut String, from_end: usize) {
    text.replace_range(byte_offset(text, from_end)..byte_offset(text, from_end - 1), "");
}

/// Turns line breaks and tabs into spaces, and drops other control characters.
fn on_one_line(text: &str) -> impl Iterator<Item = char> {
    let spaced = text.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    spaced.filter(|letter| !letter.is_control())
}

/// The part of a field's text that is in view.
struct VisibleLine {
    text: String,
    /// A byte offset in `text`.
    caret: usize,
}

impl Field<'_> {
    pub(super) fn draw_unfocused(&self, painter: &mut Painter, area: Rect, text: &str) {
        let line = self.visible_line(area, text, Caret::default(), "");
        self.draw_text(painter, area, &line.text);
    }

    /// `composing` is the input method's unfinished text, which is underlined before the caret.
    pub(super) fn draw_focused(
        &self,
        painter: &mut Painter,
        area: Rect,
        text: &str,
        caret: Caret,
        composing: &str,
        seconds: f64,
    ) {
        let composing = self.masked(composing);
        let line = self.visible_line(area, text, caret, &composing);
        let start = text_start(area);
        if caret.is_all_selected {
            let end = start + Vec2::X * text_width(&line.text, BODY);
            let selection = Rect::from_corners(start - HALF_LINE, end + HALF_LINE);
            painter.panel(selection, 2.0, faded(GOLD, 0.25));
        }
        self.draw_text(painter, area, &line.text);

        let position_of = |offset: usize| start + Vec2::X * caret_x(&line.text, offset, BODY);
        let caret_at = position_of(line.caret);
        if !composing.is_empty() {
            let from = position_of(line.caret.saturating_sub(composing.len()));
            painter.line(from + HALF_LINE, caret_at + HALF_LINE, 1.2, GOLD);
        }
        if seconds.fract() < CARET_VISIBLE_FRACTION {
            let bar = Rect::from_center_size(caret_at + Vec2::X, Vec2::new(1.6, 19.0));
            painter.panel(bar, 0.0, GOLD);
        }
    }

    /// Lays the browser's own field over this one. It brings pasting, input methods and a phone's
    /// keyboard with it.
    #[cfg(target_family = "wasm")]
    pub(super) fn edit_in_browser(
        &self,
        viewport: crate::ui::drawing::Viewport,
        area: Rect,
        text: &mut String,
    ) {
        let corner = viewport.to_logical(area.min + Vec2::X * PADDING);
        let size = (area.size() - Vec2::X * 2.0 * PADDING) * viewport.logical_scale();
        let area = [corner.x, corner.y, size.x, size.y];
        let font_size = BODY * viewport.logical_scale();
        let edited = crate::page::edit_text(&area, font_size, text, self.hint, self.secret);
        *text = on_one_line(&edited).take(self.max_chars).collect();
    }

    fn draw_text(&self, painter: &mut Painter, area: Rect, text: &str) {
        if text.is_empty() {
            appearance::label(painter, area, Align::Left, faded(GREY, 0.3), self.hint);
        }
        painter.text(text_start(area), Align::Left, BODY, WHITE, text);
    }

    /// Scrolls the text so that what is just before the caret is always in view.
    fn visible_line(&self, area: Rect, text: &str, caret: Caret, composing: &str) -> VisibleLine {
        let max_width = area.width() - 2.0 * PADDING;
        let (before, after) = text.split_at(byte_offset(text, caret.from_end));
        let before = self.masked(before) + composing;
        let before = &before[fitting_suffix_start(&before, BODY, max_width)..];
        let mut line = before.to_owned() + &self.masked(after);
        line.truncate(fitting_prefix_len(&line, BODY, max_width + 1.0).max(before.len()));
        VisibleLine { text: line, caret: before.len() }
    }

    fn masked(&self, text: &str) -> String {
        if self.secret { "•".repeat(text.graphemes(true).count()) } else { text.to_owned() }
    }
}

fn text_start(area: Rect) -> Vec2 {
    Vec2::new(area.min.x + PADDING, area.center().y)
}

/// Just below the start of the text.
pub fn input_method_position(area: Rect) -> Vec2 {
    text_start(area) + HALF_LINE
}

#[cfg(test)]
mod tests {
    use MenuEvent::{Across, Erase, Jump, SelectAll};

    use super::*;

    /// What "Zoë" becomes in a field of at most six characters.
    fn text_after(events: &[MenuEvent]) -> String {
        let mut text = "Zoë".to_owned();
        let mut caret = Caret::default();
        assert!(events.iter().all(|event| caret.edit(&mut text, event, 6)));
        text
    }

    fn typed(text: &str) -> MenuEvent {
        MenuEvent::Text(text.to_owned())
    }

    #[test]
    fn text_is_edited_at_the_caret_and_stays_one_line_within_its_limit() {
        assert_eq!(text_after(&[Erase(-1), typed("零")]), "Zo零");
        assert_eq!(text_after(&[Across(-1), Erase(-1), typed("é"), Erase(1), Erase(1)]), "Zé");
        assert_eq!(text_after(&[Jump(-1), Erase(-1), typed("a\n\u{7}bcdef")]), "a bZoë");
        assert_eq!(text_after(&[SelectAll, typed("new"), typed("!")]), "new!");
    }

    #[test]
    fn the_caret_and_erasing_keep_a_letter_with_its_marks() {
        assert_eq!(text_after(&[typed("สื้"), Erase(-1)]), "Zoë");
        assert_eq!(text_after(&[typed("สื้"), Across(-1), Erase(-1)]), "Zoสื้");
    }
}
