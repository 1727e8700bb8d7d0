//! A line of text to type or paste into.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{Form, INSET};
use crate::input::MenuEvent;
use crate::ui::drawing::{Align, caret_x, fitting, fitting_tail, text_width};
use crate::ui::theme::{BODY, GOLD, GREY, WHITE, faded};

#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    pub label: &'a str,
    /// Shown while it is empty.
    pub hint: &'a str,
    pub max_chars: usize,
    pub secret: bool,
}

/// Text, with a caret that is counted from its end in graphemes: what a reader takes for one
/// character, such as a letter with its accents or a family of emoji.
struct Editor<'a> {
    text: &'a mut String,
    caret: usize,
    selected: bool,
}

impl Editor<'_> {
    fn offset(&self, caret: usize) -> usize {
        let behind = self.text.grapheme_indices(true).rev().take(caret);
        behind.last().map_or(self.text.len(), |(at, _)| at)
    }

    /// Removes the grapheme that follows this place of the caret.
    fn remove_after(&mut self, caret: usize) {
        let range = self.offset(caret)..self.offset(caret - 1);
        self.text.replace_range(range, "");
    }

    /// Gives whether the gesture was one that edits.
    fn edit(&mut self, menu_event: &MenuEvent, max_chars: usize) -> bool {
        if matches!(menu_event, MenuEvent::Text(_) | MenuEvent::Erase(_)) && self.selected {
            self.text.clear();
        }
        let count = self.text.graphemes(true).count();
        self.caret = self.caret.min(count);
        match *menu_event {
            MenuEvent::Text(ref typed) => {
                let one_line =
                    typed.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
                let fitting: String = one_line
                    .filter(|letter| !letter.is_control())
                    .take(max_chars.saturating_sub(self.text.chars().count()))
                    .collect();
                self.text.insert_str(self.offset(self.caret), &fitting);
            }
            MenuEvent::Erase(..0) if self.caret < count => {
                self.remove_after(self.caret + 1);
            }
            MenuEvent::Erase(0..) if self.caret > 0 => {
                self.remove_after(self.caret);
                self.caret -= 1;
            }
            MenuEvent::Across(way) => {
                self.caret = self.caret.saturating_add_signed(-way as isize).min(count)
            }
            MenuEvent::Jump(way) => self.caret = if way < 0 { count } else { 0 },
            MenuEvent::Erase(_) | MenuEvent::SelectAll | MenuEvent::Press => {}
            _ => return false,
        }
        self.selected = *menu_event == MenuEvent::SelectAll;
        true
    }
}

impl Form<'_> {
    /// Gives whether Enter was pressed in it.
    pub fn field(&mut self, area: Rect, field: Field, text: &mut String) -> bool {
        let (focused, room) = (self.enter(area), self.labelled(area, field.label));
        let (caret, selected) =
            if focused { (self.focus.caret, self.focus.selected) } else { (0, false) };
        let mut editor = Editor { text, caret, selected };
        if focused {
            if self.focus.menu_event == Some(MenuEvent::Paste) {
                self.focus.menu_event =
                    Some(MenuEvent::Text(self.clipboard_text().trim().to_owned()));
            }
            self.focus.menu_event.take_if(|menu_event| editor.edit(menu_event, field.max_chars));
            (self.focus.caret, self.focus.selected) = (editor.caret, editor.selected);
        }

        let shown = |part: &str| {
            if field.secret { "•".repeat(part.graphemes(true).count()) } else { part.to_owned() }
        };
        let (before, after) = editor.text.split_at(editor.offset(editor.caret));
        let composing = if focused { shown(&self.focus.composing) } else { String::new() };
        let inside = room.width() - 2.0 * INSET;
        // What lies just before the caret is always in view.
        let before = shown(before) + &composing;
        let before = &before[fitting_tail(&before, BODY, inside)..];
        let line = before.to_owned() + &shown(after);
        let line = &line[..fitting(&line, BODY, inside + 1.0).max(before.len())];

        let start = Vec2::new(room.min.x + INSET, room.center().y);
        let place = |bytes: usize| start + Vec2::X * caret_x(line, bytes, BODY);
        if editor.selected {
            let end = start + Vec2::new(text_width(line, BODY), 10.0);
            self.painter.panel(
                Rect::from_corners(start - Vec2::Y * 10.0, end),
                2.0,
                faded(GOLD, 0.25),
            );
        }
        if line.is_empty() {
            self.label(room, Align::Left, faded(GREY, 0.3), field.hint);
        }
        self.painter.text(start, Align::Left, BODY, WHITE, line);
        if focused {
            let caret = place(before.len());
            self.focus.typing = Some(start + Vec2::Y * 10.0);
            if !composing.is_empty() {
                let from = place(before.len().saturating_sub(composing.len()));
                self.painter.line(from + Vec2::Y * 10.0, caret + Vec2::Y * 10.0, 1.2, GOLD);
            }
            if self.time.elapsed_secs_f64().fract() < 0.65 {
                let bar = Rect::from_center_size(caret + Vec2::X, Vec2::new(1.6, 19.0));
                self.painter.panel(bar, 0.0, GOLD);
            }
        }
        self.take(focused, |menu_event, _| (*menu_event == MenuEvent::Accept).then_some(()))
            .is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(menu_events: &[MenuEvent]) -> String {
        let mut text = "Zoë".to_owned();
        let mut editor = Editor { text: &mut text, caret: 0, selected: false };
        assert!(menu_events.iter().all(|menu_event| editor.edit(menu_event, 6)));
        text
    }

    #[test]
    fn text_is_edited_at_the_caret_and_stays_one_line_within_its_limit() {
        let typed = |text: &str| MenuEvent::Text(text.to_owned());
        assert_eq!(after(&[MenuEvent::Erase(-1), typed("零")]), "Zo零");
        assert_eq!(
            after(&[
                MenuEvent::Across(-1),
                MenuEvent::Erase(-1),
                typed("é"),
                MenuEvent::Erase(1),
                MenuEvent::Erase(1)
            ]),
            "Zé"
        );
        assert_eq!(
            after(&[MenuEvent::Jump(-1), MenuEvent::Erase(-1), typed("a\n\u{7}bcdef")]),
            "a bZoë"
        );
        assert_eq!(after(&[MenuEvent::SelectAll, typed("new"), typed("!")]), "new!");
    }

    #[test]
    fn the_caret_and_erasing_keep_a_letter_with_its_marks() {
        let thai = MenuEvent::Text("สื้".to_owned());
        assert_eq!(after(&[thai.clone(), MenuEvent::Erase(-1)]), "Zoë");
        assert_eq!(after(&[thai, MenuEvent::Across(-1), MenuEvent::Erase(-1)]), "Zoสื้");
    }
}
