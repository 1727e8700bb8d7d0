//! Copying and pasting on a desktop. In a browser, the text field is the browser's own.

use super::Form;
use crate::input::MenuEvent;

impl Form<'_> {
    /// Returns whether the text reached the clipboard.
    pub fn copy(&mut self, text: &str) -> bool {
        self.clipboard.set_text(text).is_ok()
    }

    pub fn clipboard_text(&mut self) -> String {
        self.clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
    }

    /// If this frame's event is a paste, it becomes the typing of the clipboard's text.
    pub(super) fn paste_as_text(&mut self) {
        if self.focus.event == Some(MenuEvent::Paste) {
            self.focus.event = Some(MenuEvent::Text(self.clipboard_text().trim().to_owned()));
        }
    }
}
