//! Fits a dialog to a small page: it becomes narrower, and scrolls if it is too tall.

use bevy::math::{Rect, Vec2};

/// Between a dialog and the edge of the page.
pub const MARGIN: f32 = 8.0;
/// A widget that gets the focus is scrolled at least this far into the page.
const REVEAL_MARGIN: f32 = 30.0;

#[derive(Default)]
pub struct Scrolling {
    /// How far the dialog has moved up.
    offset: f32,
    page_height: f32,
}

impl Scrolling {
    /// Where to draw a dialog that wants this area.
    pub fn place(&mut self, wanted: Rect, page: Vec2) -> Rect {
        self.page_height = page.y;
        let overflow = wanted.height() + 2.0 * MARGIN - page.y;
        self.offset = self.offset.min(overflow).max(0.0);
        let top = if overflow > 0.0 { MARGIN - self.offset } else { wanted.min.y };
        let right = wanted.max.x.min(page.x - MARGIN);
        Rect::new(wanted.min.x.max(MARGIN), top, right, top + wanted.height())
    }

    pub fn scroll(&mut self, up: f32) {
        self.offset += up;
    }

    pub fn reveal(&mut self, widget: Rect) {
        let below = widget.max.y + REVEAL_MARGIN - self.page_height;
        let above = REVEAL_MARGIN - widget.min.y;
        self.scroll(below.max(0.0) - above.max(0.0));
    }
}

/// The bar that shows which part of a dialog is on the page. `None` if all of it is.
pub fn scroll_bar(dialog: Rect, page: Vec2) -> Option<Rect> {
    let track = page.y - 4.0 * MARGIN;
    let along =
        |y: f32| 2.0 * MARGIN + track * ((y - dialog.min.y) / dialog.height()).clamp(0.0, 1.0);
    let bar = Rect::new(dialog.max.x - 13.0, along(0.0), dialog.max.x - 8.0, along(page.y));
    (dialog.height() > page.y).then_some(bar)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: Vec2 = Vec2::new(800.0, 400.0);

    #[test]
    fn a_dialog_that_fits_stays_where_it_is() {
        let wanted = Rect::from_center_size(PAGE / 2.0, Vec2::new(500.0, 220.0));
        let mut scrolling = Scrolling::default();
        scrolling.scroll(100.0);
        assert_eq!(scrolling.place(wanted, PAGE), wanted);
        assert_eq!(scroll_bar(wanted, PAGE), None);
    }

    #[test]
    fn a_large_dialog_is_narrowed_and_scrolls_from_its_top_to_its_bottom_and_no_further() {
        let wanted = Rect::from_center_size(PAGE / 2.0, Vec2::new(880.0, 630.0));
        let mut scrolling = Scrolling::default();
        assert_eq!(scrolling.place(wanted, PAGE), Rect::new(8.0, 8.0, 792.0, 638.0));
        scrolling.reveal(Rect::new(0.0, 400.0, 100.0, 440.0));
        assert_eq!(scrolling.place(wanted, PAGE).min.y, 8.0 - 70.0);
        scrolling.scroll(1000.0);
        assert_eq!(scrolling.place(wanted, PAGE).max.y, 392.0);
        scrolling.scroll(-1000.0);
        assert_eq!(scrolling.place(wanted, PAGE).min.y, 8.0);
    }
}
