//! A line of text to type or paste into.

use bevy::prelude::*;

use super::{Form, INSET};
use crate::hud::pen::{Align, fitting, width};
use crate::hud::theme::{BODY, GOLD, INK, QUIET, faded};
use crate::input::Gesture;

#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    pub label: &'a str,
    /// Shown while it is empty.
    pub hint: &'a str,
    pub max_chars: usize,
    pub secret: bool,
}

/// Text, with a caret that is counted in characters from its end.
struct Editor<'a> {
    text: &'a mut String,
    caret: usize,
    selected: bool,
}

impl Editor<'_> {
    fn offset(&self, caret: usize) -> usize {
        self.text.char_indices().rev().take(caret).last().map_or(self.text.len(), |(at, _)| at)
    }

    /// Gives whether the gesture was one that edits.
    fn edit(&mut self, gesture: &Gesture, max_chars: usize) -> bool {
        if matches!(gesture, Gesture::Text(_) | Gesture::Erase(_)) && self.selected {
            self.text.clear();
        }
        let count = self.text.chars().count();
        self.caret = self.caret.min(count);
        match *gesture {
            Gesture::Text(ref typed) => {
                let one_line =
                    typed.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
                let fitting: String = one_line
                    .filter(|letter| !letter.is_control())
                    .take(max_chars.saturating_sub(count))
                    .collect();
                self.text.insert_str(self.offset(self.caret), &fitting);
            }
            Gesture::Erase(..0) if self.caret < count => {
                self.text.remove(self.offset(self.caret + 1));
            }
            Gesture::Erase(0..) if self.caret > 0 => {
                self.text.remove(self.offset(self.caret));
                self.caret -= 1;
            }
            Gesture::Across(way) => {
                self.caret = self.caret.saturating_add_signed(-way as isize).min(count)
            }
            Gesture::Jump(way) => self.caret = if way < 0 { count } else { 0 },
            Gesture::Erase(_) | Gesture::SelectAll | Gesture::Press => {}
            _ => return false,
        }
        self.selected = *gesture == Gesture::SelectAll;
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
            if self.focus.gesture == Some(Gesture::Paste) {
                self.focus.gesture = Some(Gesture::Text(self.pasted().trim().to_owned()));
            }
            self.focus.gesture.take_if(|gesture| editor.edit(gesture, field.max_chars));
            (self.focus.typing, self.focus.caret, self.focus.selected) =
                (true, editor.caret, editor.selected);
        }

        let shown = |part: &str| {
            if field.secret { "•".repeat(part.chars().count()) } else { part.to_owned() }
        };
        let (before, after) = editor.text.split_at(editor.offset(editor.caret));
        // What lies just before the caret is always in view.
        let (start, inside) =
            (Vec2::new(room.min.x + INSET, room.center().y), room.width() - 2.0 * INSET);
        let backwards: String = shown(before).chars().rev().collect();
        let before: String = backwards[..fitting(&backwards, BODY, inside)].chars().rev().collect();
        let line = before.clone() + &shown(after);
        let line = &line[..fitting(&line, BODY, inside + 1.0)];
        if editor.selected {
            self.pen.panel(
                Rect::from_corners(
                    start - Vec2::Y * 10.0,
                    start + Vec2::new(width(line, BODY), 10.0),
                ),
                2.0,
                faded(GOLD, 0.25),
            );
        }
        if line.is_empty() {
            self.label(room, Align::Left, faded(QUIET, 0.3), field.hint);
        }
        self.pen.text(start, Align::Left, BODY, INK, line);
        if focused && self.time.elapsed_secs_f64().fract() < 0.65 {
            let caret = start + Vec2::X * (width(&before, BODY) + 1.0);
            self.pen.panel(Rect::from_center_size(caret, Vec2::new(1.6, 19.0)), 0.0, GOLD);
        }
        self.take(focused, |gesture, _| (*gesture == Gesture::Accept).then_some(())).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(gestures: &[Gesture]) -> String {
        let mut text = "Zoë".to_owned();
        let mut editor = Editor { text: &mut text, caret: 0, selected: false };
        assert!(gestures.iter().all(|gesture| editor.edit(gesture, 6)));
        text
    }

    #[test]
    fn text_is_edited_at_the_caret_and_stays_one_line_within_its_limit() {
        let typed = |text: &str| Gesture::Text(text.to_owned());
        assert_eq!(after(&[Gesture::Erase(-1), typed("零")]), "Zo零");
        assert_eq!(
            after(&[
                Gesture::Across(-1),
                Gesture::Erase(-1),
                typed("é"),
                Gesture::Erase(1),
                Gesture::Erase(1)
            ]),
            "Zé"
        );
        assert_eq!(
            after(&[Gesture::Jump(-1), Gesture::Erase(-1), typed("a\n\u{7}bcdef")]),
            "a bZoë"
        );
        assert_eq!(after(&[Gesture::SelectAll, typed("new"), typed("!")]), "new!");
    }
}
