//! Measures text as Bevy will draw it, and fits it to a width.
//!
//! The game's own font is used for whatever it has, and the system's fonts for the rest.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    Affinity, Cursor, FontContext, FontFamily, FontWeight, Layout, LayoutContext, StyleProperty,
};
use unicode_segmentation::UnicodeSegmentation;

const FAMILY: &str = "Tallyho";
/// Text is measured at this size, and its width scaled to any other.
const MEASURED_SIZE: f32 = 100.0;
/// Shaping is dear and most labels last, so this many widths are remembered.
const MAX_REMEMBERED: usize = 8192;
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const EMOJI_SELECTOR: char = '\u{fe0f}';

static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| Mutex::new(Shaper::new()));

pub fn font() -> &'static [u8] {
    dejavu::sans_condensed::bold()
}

/// The text to hand to Bevy.
pub fn for_layout(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { Shaper::lock().drawable(text) }
}

struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    widths: HashMap<String, f32>,
}

impl Shaper {
    fn new() -> Shaper {
        let mut fonts = FontContext::new();
        let named = FontInfoOverride { family_name: Some(FAMILY), ..Default::default() };
        fonts.collection.register_fonts(Blob::new(std::sync::Arc::new(font())), Some(named));
        Shaper { fonts, layouts: LayoutContext::new(), widths: HashMap::new() }
    }

    fn lock() -> MutexGuard<'static, Shaper> {
        SHAPER.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A line's direction follows its first letter unless it is marked, and "A shot B down" must
    /// not be turned round because A's name is Arabic.
    fn drawable(&mut self, text: &str) -> String {
        let mut drawn = String::from(LEFT_TO_RIGHT_MARK);
        for grapheme in text.graphemes(true) {
            if grapheme.starts_with(char::is_alphabetic) || grapheme.chars().count() == 1 {
                drawn.push_str(grapheme);
            } else {
                drawn.push_str(&self.drawable_emoji(grapheme));
            }
        }
        drawn
    }

    /// An emoji font has no picture for a joiner or a selector that it cannot merge with its
    /// neighbours, and Bevy draws nothing of a text that has such a glyph. So a sequence that the
    /// font does not know is drawn as its visible parts.
    fn drawable_emoji(&mut self, sequence: &str) -> String {
        for candidate in [sequence.to_owned(), sequence.replace(EMOJI_SELECTOR, "")] {
            if glyphs(&self.shape(&candidate)).len() == 1 {
                return candidate;
            }
        }
        let is_visible = |part: &char| self.shape(&part.to_string()).full_width() > 0.0;
        sequence.chars().filter(is_visible).collect()
    }

    fn shape(&mut self, text: &str) -> Layout<()> {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::named(FAMILY)));
        builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
        builder.push_default(StyleProperty::FontSize(MEASURED_SIZE));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    fn width(&mut self, text: &str) -> f32 {
        if let Some(&width) = self.widths.get(text) {
            return width;
        }
        if self.widths.len() == MAX_REMEMBERED {
            self.widths.clear();
        }
        let drawn = self.drawable(text);
        let width = self.shape(&drawn).full_width();
        self.widths.insert(text.to_owned(), width);
        width
    }
}

/// Each by its number in its font. 0 is the box that stands for a missing one.
fn glyphs(layout: &Layout<()>) -> Vec<u32> {
    let mut glyphs = Vec::new();
    for line in layout.lines() {
        for run in line.runs() {
            for cluster in run.clusters() {
                glyphs.extend(cluster.glyphs().map(|glyph| glyph.id));
            }
        }
    }
    glyphs
}

pub fn text_width(text: &str, size: f32) -> f32 {
    Shaper::lock().width(text) * size / MEASURED_SIZE
}

/// How far from the line's left end a caret stands that follows the first `at` bytes. In Arabic or
/// Hebrew, that is not the width of those bytes.
pub fn caret_x(text: &str, at: usize, size: f32) -> f32 {
    if text.is_ascii() {
        return text_width(&text[..at], size);
    }
    let mut shaper = Shaper::lock();
    let [before, line] = [&text[..at], text].map(|part| shaper.drawable(part));
    let layout = shaper.shape(&line);
    let cursor = Cursor::from_byte_index(&layout, before.len(), Affinity::Upstream);
    cursor.geometry(&layout, 0.0).x0 as f32 * size / MEASURED_SIZE
}

/// The longest beginning that fits, in bytes. It never parts a letter from its accents.
pub fn fitting(text: &str, size: f32, room: f32) -> usize {
    if text_width(text, size) <= room {
        return text.len();
    }
    let ends = Vec::from_iter(text.grapheme_indices(true).map(|(at, _)| at));
    let fit = ends.partition_point(|&end| text_width(&text[..end], size) <= room);
    fit.checked_sub(1).map_or(0, |last| ends[last])
}

/// Where the longest ending that fits begins, in bytes.
pub fn fitting_tail(text: &str, size: f32, room: f32) -> usize {
    let starts = Vec::from_iter(text.grapheme_indices(true).map(|(at, _)| at));
    let too_wide = starts.partition_point(|&start| text_width(&text[start..], size) > room);
    starts.get(too_wide).copied().unwrap_or(text.len())
}

pub fn shortened(text: &str, size: f32, room: f32) -> String {
    if text_width(text, size) <= room {
        text.to_owned()
    } else {
        format!("{}…", &text[..fitting(text, size, room - size)])
    }
}

/// Lines break at spaces, and within a word that is wider than a line.
pub fn wrapped(mut text: &str, size: f32, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(first) = text.graphemes(true).next() {
        let most = fitting(text, size, room).max(first.len());
        let next_word = text[most..].split(' ').next().unwrap_or_default();
        let end = match text[..most].rfind(' ') {
            // Chinese, Japanese and Thai have few spaces, so one word can be the rest of the text.
            Some(space @ 1..) if !next_word.is_empty() => {
                let word = &text[space + 1..most + next_word.len()];
                if text_width(word, size) <= room { space } else { most }
            }
            _ => most,
        };
        lines.push(text[..end].trim_end());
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
        assert!(text_width("WWW", 15.0) > 2.0 * text_width("iii", 15.0));
        for room in [20.0, 90.0, 200.0] {
            let lines = wrapped(text, 15.0, room);
            assert!(lines.iter().all(|line| text_width(line, 15.0) <= room));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            let short = shortened(text, 15.0, room);
            assert!(text_width(&short, 15.0) <= room && short.ends_with('…'));
        }
        assert_eq!(wrapped("two words", 15.0, 60.0), ["two", "words"]);
    }

    /// It needs the Noto fonts, which `scripts/test` installs.
    #[test]
    fn every_script_is_drawn_with_a_font_that_has_it() {
        for text in ["零戦", "ひこうき", "나방", "فراشة", "ผีเสื้อ", "पतंगा", "Ace 🦋"]
        {
            assert!(!glyphs(&Shaper::lock().shape(text)).contains(&0), "{text}");
        }
        assert_eq!(text_width("零戦", 20.0), 40.0);
    }

    #[test]
    fn no_cut_parts_a_letter_from_its_marks() {
        assert_eq!(wrapped("ผีเสื้อ", 15.0, 1.0), ["ผี", "เ", "สื้", "อ"]);
    }

    #[test]
    fn a_right_to_left_name_turns_no_sentence_round_and_its_caret_moves_left() {
        let sentence = for_layout("فراشة shot Moth down");
        assert!(!Shaper::lock().shape(&sentence).is_rtl());
        let text = "فراشة";
        assert!(caret_x(text, 4, 15.0) < caret_x(text, 2, 15.0));
        assert!(caret_x("零戦", 6, 15.0) > caret_x("零戦", 3, 15.0));
    }
}
