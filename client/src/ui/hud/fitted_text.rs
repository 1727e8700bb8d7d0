//! Draws a line of text in limited room, which a translation may overrun.

use bevy::prelude::*;

use crate::ui::drawing::{Align, Painter, shortened, text_width};

/// Text that would have to shrink further than this is cut short instead.
const MIN_SCALE: f32 = 0.75;

pub(super) fn draw_fitted(
    painter: &mut Painter,
    at: Vec2,
    align: Align,
    size: f32,
    colour: Vec4,
    text: &str,
    max_width: f32,
) {
    let (text, size) = fitted(text, size, max_width);
    painter.text(at, align, size, colour, text);
}

/// For a banner in the middle of the page.
pub(super) fn draw_fitted_banner(
    painter: &mut Painter,
    at: Vec2,
    size: f32,
    colour: Vec4,
    text: &str,
) {
    let (text, size) = fitted(text, size, painter.page().x - 2.0 * size);
    painter.banner(at, size, colour, &text);
}

/// The text to draw, and its size.
fn fitted(text: &str, size: f32, max_width: f32) -> (String, f32) {
    let scale = (max_width / text_width(text, size).max(1.0)).min(1.0);
    if scale >= MIN_SCALE {
        (text.to_owned(), scale * size)
    } else {
        (shortened(text, MIN_SCALE * size, max_width), MIN_SCALE * size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_shrinks_before_it_is_cut_short() {
        let text = "Treibstofftanks zerstören";
        let width = text_width(text, 12.0);
        assert_eq!(fitted(text, 12.0, 2.0 * width), (text.to_owned(), 12.0));

        let (shrunk, size) = fitted(text, 12.0, 0.9 * width);
        assert!(shrunk == text && size < 12.0);

        let (cut, size) = fitted(text, 12.0, 0.5 * width);
        assert!(cut.ends_with('…') && text_width(&cut, size) <= 0.5 * width);
    }
}
