//! Measures text in the game's one font, and fits it to a width.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

static FONT: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(font()).expect("the font is sound"));

pub fn font() -> &'static [u8] {
    dejavu::sans_condensed::bold()
}

/// Each character's width, at a size. Kerning makes a line a little narrower still.
fn widths(text: &str, size: f32) -> impl Iterator<Item = (usize, f32)> {
    let (glyphs, metrics) =
        (FONT.charmap(), FONT.glyph_metrics(Size::new(size), LocationRef::default()));
    text.char_indices().map(move |(at, letter)| {
        (at, metrics.advance_width(glyphs.map(letter).unwrap_or_default()).unwrap_or(size))
    })
}

pub fn width(text: &str, size: f32) -> f32 {
    widths(text, size).map(|(_, width)| width).sum()
}

/// The longest beginning that fits, in bytes.
pub fn fitting(text: &str, size: f32, mut room: f32) -> usize {
    let overflows = |&(_, width): &(usize, f32)| {
        room -= width;
        room < 0.0
    };
    widths(text, size).find(overflows).map_or(text.len(), |(at, _)| at)
}

pub fn shortened(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        text.to_owned()
    } else {
        format!("{}…", &text[..fitting(text, size, room - size)])
    }
}

/// Lines break at spaces, and within a word that is wider than a line.
pub fn wrapped(mut text: &str, size: f32, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let most = fitting(text, size, room).max(text.ceil_char_boundary(1));
        let end = if most == text.len() {
            most
        } else {
            text[..most].rfind(' ').filter(|&space| space > 0).unwrap_or(most)
        };
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_and_shortened_text_fits_and_loses_nothing_unmarked() {
        let text = "Zoë flies WWWWWWWWWWWWWWWWWWWWWWWW at illimitable 零戦 speed";
        assert!(width("WWW", 15.0) > 2.0 * width("iii", 15.0));
        for room in [20.0, 90.0, 200.0] {
            let lines = wrapped(text, 15.0, room);
            assert!(lines.iter().all(|line| width(line, 15.0) <= room));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            let short = shortened(text, 15.0, room);
            assert!(width(&short, 15.0) <= room && short.ends_with('…'));
        }
        assert_eq!(wrapped("two words", 15.0, 60.0), ["two", "words"]);
    }
}
