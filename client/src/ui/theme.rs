//! The colours of the HUD and the menus, in linear RGBA, and their font sizes, in page units.

use bevy::prelude::*;
use tallyho_sim::round::Medal;

pub const WHITE: Vec4 = Vec4::new(0.92, 0.95, 0.97, 1.0);
pub const GREY: Vec4 = Vec4::new(0.62, 0.69, 0.76, 1.0);
pub const PANEL: Vec4 = Vec4::new(0.003, 0.007, 0.016, 0.88);
/// For what is written on gold or white.
pub const INK: Vec4 = Vec4::new(0.003, 0.007, 0.016, 1.0);
/// The menus' accent, behind a title or a focused row.
pub const SKY: Vec4 = Vec4::new(0.018, 0.085, 0.25, 1.0);
/// Markers differ in shape as well as in colour: friends' are round, and enemies' are pointed.
pub const FRIEND: Vec4 = Vec4::new(0.1, 0.62, 1.0, 1.0);
pub const FOE: Vec4 = Vec4::new(1.0, 0.06, 0.035, 1.0);
pub const GOLD: Vec4 = Vec4::new(1.0, 0.66, 0.08, 1.0);
pub const HEALTHY: Vec4 = Vec4::new(0.25, 0.85, 0.35, 1.0);

pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 15.0;
/// From this size up, text is in the display face.
pub const LARGE: f32 = 24.0;
pub const TITLE: f32 = 40.0;

/// Between the instruments and the edge of the page.
pub const MARGIN: f32 = 20.0;
/// In the cockpit, the instruments in the bottom corners move up by this much, to clear the dials.
pub const COCKPIT_LIFT: f32 = 170.0;

pub fn side_colour(is_friend: bool) -> Vec4 {
    if is_friend { FRIEND } else { FOE }
}

pub fn medal_colour(medal: Medal) -> Vec4 {
    match medal {
        Medal::Bronze => Vec4::new(0.55, 0.2, 0.06, 1.0),
        Medal::Silver => Vec4::new(0.66, 0.72, 0.8, 1.0),
        Medal::Gold => GOLD,
    }
}

/// Scales the alpha by `opacity`, which is clamped to the range 0 to 1.
pub fn faded(colour: Vec4, opacity: f32) -> Vec4 {
    colour.with_w(colour.w * opacity.clamp(0.0, 1.0))
}

/// Red, gold and green become orange, pale yellow and pale blue, which differ in brightness too.
pub fn for_colour_blind(colour: Vec4) -> Vec4 {
    let swaps = [
        (FOE, Vec3::new(1.0, 0.27, 0.0)),
        (GOLD, Vec3::new(1.0, 0.92, 0.35)),
        (HEALTHY, Vec3::new(0.45, 0.75, 1.0)),
    ];
    swaps
        .iter()
        .find(|(usual, _)| usual.truncate() == colour.truncate())
        .map_or(colour, |(_, swapped)| swapped.extend(colour.w))
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whole seconds, as "m:ss".
pub fn clock_text(seconds: f64) -> String {
    let seconds = seconds as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The same with tenths, for a time to beat.
pub fn stopwatch_text(seconds: f64) -> String {
    format!("{}.{}", clock_text(seconds), (seconds * 10.0) as u64 % 10)
}
