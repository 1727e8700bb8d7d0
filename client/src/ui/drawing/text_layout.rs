//! Measures text as Bevy will draw it, and fits it to a width.
//!
//! The game's own font is used for each character it has, and the system's fonts for the rest.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    Affinity, Cursor, FontContext, FontFamily, FontWeight, Layout, LayoutContext, StyleProperty,
};
use unicode_segmentation::UnicodeSegmentation;

use super::Face;

/// Text is measured at this size, and its width scaled to any other.
const MEASURED_SIZE: f32 = 100.0;
/// Shaping is expensive and most labels last for many frames, so their widths are cached.
const MAX_CACHED_WIDTHS: usize = 8192;
/// A text that is too long for its place shrinks to this share of its size at most.
pub(super) const MIN_TEXT_SCALE: f32 = 0.7;
/// In Chinese and Japanese, no line starts with one of these.
const CLOSING_MARKS: &str = "、。，：；！？）」』ー…";
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const EMOJI_SELECTOR: char = '\u{fe0f}';

static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| Mutex::new(Shaper::new()));

/// The text as Bevy must be given it. See [`Shaper::drawable`].
pub fn for_layout(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { Shaper::lock().drawable(text) }
}

/// Calls `change` with the fonts by which text is measured.
#[cfg(not(target_family = "wasm"))]
pub(super) fn with_fonts(change: impl FnOnce(&mut FontContext)) {
    let mut shaper = Shaper::lock();
    shaper.measurements.iter_mut().for_each(HashMap::clear);
    change(&mut shaper.fonts);
}

struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// For each face.
    measurements: [HashMap<String, Measurement>; Face::ALL.len()],
}

#[derive(Clone, Copy)]
struct Measurement {
    /// At [`MEASURED_SIZE`].
    width: f32,
    #[cfg(target_family = "wasm")]
    is_beyond_fonts: bool,
}

/// Whether the text has a character that no font within the game's reach has.
#[cfg(target_family = "wasm")]
pub fn is_beyond_fonts(text: &str) -> bool {
    !text.is_ascii() && Shaper::lock().measure(text, Face::Text).is_beyond_fonts
}

impl Shaper {
    fn new() -> Shaper {
        let mut fonts = FontContext::new();
        for face in Face::ALL {
            let named = FontInfoOverride { family_name: Some(face.family()), ..Default::default() };
            fonts
                .collection
                .register_fonts(Blob::new(std::sync::Arc::new(face.file())), Some(named));
        }
        Shaper { fonts, layouts: LayoutContext::new(), measurements: Default::default() }
    }

    fn lock() -> MutexGuard<'static, Shaper> {
        SHAPER.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Marks the text as left-to-right, and replaces the emoji sequences that cannot be drawn.
    ///
    /// Without the mark, a line takes its direction from its first letter, and "A shot B down"
    /// would be reversed if A's name is Arabic.
    fn drawable(&mut self, text: &str) -> String {
        let mut drawable = String::from(LEFT_TO_RIGHT_MARK);
        for grapheme in text.graphemes(true) {
            if grapheme.starts_with(char::is_alphabetic) || grapheme.chars().count() == 1 {
                drawable.push_str(grapheme);
            } else {
                drawable.push_str(&self.drawable_emoji(grapheme));
            }
        }
        drawable
    }

    /// An emoji font has no image for a joiner or a selector that it cannot merge with its
    /// neighbours, and one such glyph makes Bevy skip the whole text. So a sequence that the font
    /// does not know is replaced by its visible parts.
    fn drawable_emoji(&mut self, sequence: &str) -> String {
        for candidate in [sequence.to_owned(), sequence.replace(EMOJI_SELECTOR, "")] {
            if glyphs(&self.shape(&candidate, Face::Text)).len() == 1 {
                return candidate;
            }
        }
        let is_visible = |part: &char| self.shape(&part.to_string(), Face::Text).full_width() > 0.0;
        sequence.chars().filter(is_visible).collect()
    }

    fn shape(&mut self, text: &str, face: Face) -> Layout<()> {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::named(face.family())));
        builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
        builder.push_default(StyleProperty::FontSize(MEASURED_SIZE));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    fn measure(&mut self, text: &str, face: Face) -> Measurement {
        let cache = &mut self.measurements[face as usize];
        if let Some(&measurement) = cache.get(text) {
            return measurement;
        }
        if cache.len() == MAX_CACHED_WIDTHS {
            cache.clear();
        }
        let measurement = self.measure_anew(text, face);
        self.measurements[face as usize].insert(text.to_owned(), measurement);
        measurement
    }

    #[cfg(not(target_family = "wasm"))]
    fn measure_anew(&mut self, text: &str, face: Face) -> Measurement {
        let drawable = self.drawable(text);
        Measurement { width: self.shape(&drawable, face).full_width() }
    }

    #[cfg(target_family = "wasm")]
    fn measure_anew(&mut self, text: &str, face: Face) -> Measurement {
        let layout = self.shape(&format!("{LEFT_TO_RIGHT_MARK}{text}"), face);
        if glyphs(&layout).contains(&0) {
            let width = crate::page::measure_text(text, MEASURED_SIZE);
            return Measurement { width, is_beyond_fonts: true };
        }
        Measurement { width: layout.full_width(), is_beyond_fonts: false }
    }
}

/// The id of each glyph in its font. 0 is the box that stands for a missing glyph.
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

/// In the usual face for that size, as are the functions below.
pub fn text_width(text: &str, size: f32) -> f32 {
    width_in(Face::for_size(size), text, size)
}

pub fn width_in(face: Face, text: &str, size: f32) -> f32 {
    Shaper::lock().measure(text, face).width * size / MEASURED_SIZE
}

/// The distance from the line's left end to a caret at byte offset `at`. In Arabic or Hebrew, that
/// is not the width of the text before the caret.
pub fn caret_x(text: &str, at: usize, size: f32) -> f32 {
    if text.is_ascii() {
        return text_width(&text[..at], size);
    }
    let mut shaper = Shaper::lock();
    let before = shaper.drawable(&text[..at]);
    let line = shaper.drawable(text);
    let layout = shaper.shape(&line, Face::for_size(size));
    let cursor = Cursor::from_byte_index(&layout, before.len(), Affinity::Upstream);
    cursor.geometry(&layout, 0.0).x0 as f32 * size / MEASURED_SIZE
}

/// The length in bytes of the longest prefix that fits. It ends between graphemes, so a letter
/// keeps its accents.
pub fn fitting_prefix_len(text: &str, size: f32, max_width: f32) -> usize {
    if text_width(text, size) <= max_width {
        return text.len();
    }
    let ends = Vec::from_iter(text.grapheme_indices(true).map(|(at, _)| at));
    let fitting_count = ends.partition_point(|&end| text_width(&text[..end], size) <= max_width);
    fitting_count.checked_sub(1).map_or(0, |last| ends[last])
}

/// The byte offset of the longest suffix that fits.
pub fn fitting_suffix_start(text: &str, size: f32, max_width: f32) -> usize {
    let starts = Vec::from_iter(text.grapheme_indices(true).map(|(at, _)| at));
    let too_wide = starts.partition_point(|&start| text_width(&text[start..], size) > max_width);
    starts.get(too_wide).copied().unwrap_or(text.len())
}

/// The text, cut short with an ellipsis if it does not fit.
pub fn shortened(text: &str, size: f32, max_width: f32) -> String {
    if text_width(text, size) <= max_width {
        text.to_owned()
    } else {
        bevy::log::debug!("text cut short: {text}");
        format!("{}…", &text[..fitting_prefix_len(text, size, max_width - size)])
    }
}

/// The text and the size at which it fits. It shrinks before it is cut short.
pub fn fitted(text: &str, size: f32, max_width: f32) -> (String, f32) {
    let scale = (max_width / text_width(text, size).max(1.0)).min(1.0);
    if scale >= MIN_TEXT_SCALE {
        (text.to_owned(), scale * size)
    } else {
        (shortened(text, MIN_TEXT_SCALE * size, max_width), MIN_TEXT_SCALE * size)
    }
}

/// Breaks text into lines at spaces, and within any word that is wider than a line.
pub fn wrapped(mut text: &str, size: f32, max_width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(first) = text.graphemes(true).next() {
        // A line takes at least one grapheme, so that the loop ends however narrow the line is.
        let fit_end = fitting_prefix_len(text, size, max_width).max(first.len());
        let overflow = text[fit_end..].split(' ').next().unwrap_or_default();
        let end = match text[..fit_end].rfind(' ') {
            // Chinese, Japanese and Thai have few spaces, so one word can be the rest of the text.
            Some(space @ 1..) if !overflow.is_empty() => {
                let word = &text[space + 1..fit_end + overflow.len()];
                if text_width(word, size) <= max_width { space } else { fit_end }
            }
            _ => fit_end,
        };
        let end = match text[..end].grapheme_indices(true).next_back() {
            Some((last @ 1.., _))
                if text[end..].starts_with(|next| CLOSING_MARKS.contains(next)) =>
            {
                last
            }
            _ => end,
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
    fn wrapped_text_fits_and_loses_nothing_and_shortened_text_ends_in_an_ellipsis() {
        let text = "Zoë flies WWWWWWWWWWWWWWWWWWWWWWWW at illimitable 零戦 speed";
        assert!(text_width("WWW", 15.0) > 2.0 * text_width("iii", 15.0));
        for max_width in [20.0, 90.0, 200.0] {
            let lines = wrapped(text, 15.0, max_width);
            assert!(lines.iter().all(|line| text_width(line, 15.0) <= max_width));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            let short = shortened(text, 15.0, max_width);
            assert!(text_width(&short, 15.0) <= max_width && short.ends_with('…'));
        }
        assert_eq!(wrapped("two words", 15.0, 60.0), ["two", "words"]);
    }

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

    #[test]
    fn a_japanese_line_does_not_start_with_a_full_stop() {
        assert_eq!(wrapped("零戦だ。次", 10.0, 31.0), ["零戦", "だ。次"]);
    }

    /// Needs the Noto fonts, which `scripts/test` installs.
    #[test]
    fn every_script_is_drawn_with_a_font_that_has_it() {
        for text in ["零戦", "ひこうき", "나방", "فراشة", "ผีเสื้อ", "पतंगा", "Ace 🦋"]
        {
            assert!(!glyphs(&Shaper::lock().shape(text, Face::Text)).contains(&0), "{text}");
        }
        assert_eq!(text_width("零戦", 20.0), 40.0);
    }

    /// A browser's game has no other font, and a desktop may have none with these.
    #[test]
    fn both_faces_have_the_games_signs_and_the_latin_and_cyrillic_alphabets() {
        for face in Face::ALL {
            let layout = Shaper::lock().shape("✓★☆◇◂▸▴▾⚠·…–×−•°“” Zoë Łódź Việt Пилот", face);
            assert!(!glyphs(&layout).contains(&0), "{face:?}");
            for run in layout.lines().flat_map(|line| Vec::from_iter(line.runs())) {
                assert!(run.font().data.data() == face.file(), "{face:?} {:?}", run.text_range());
            }
        }
    }

    #[test]
    fn a_number_keeps_its_width_as_it_counts() {
        for face in Face::ALL {
            for number in 100..1000 {
                let width = width_in(face, &number.to_string(), 20.0);
                assert!((width - width_in(face, "000", 20.0)).abs() < 0.01, "{face:?} {number}");
            }
        }
    }

    #[test]
    fn wrapping_keeps_a_letter_with_its_marks() {
        assert_eq!(wrapped("ผีเสื้อ", 15.0, 1.0), ["ผี", "เ", "สื้", "อ"]);
    }

    #[test]
    fn a_right_to_left_name_does_not_reverse_a_sentence_and_its_caret_moves_left() {
        let sentence = for_layout("فراشة shot Moth down");
        assert!(!Shaper::lock().shape(&sentence, Face::Text).is_rtl());
        let text = "فراشة";
        assert!(caret_x(text, 4, 15.0) < caret_x(text, 2, 15.0));
        assert!(caret_x("零戦", 6, 15.0) > caret_x("零戦", 3, 15.0));
    }
}
