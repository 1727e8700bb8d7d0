//! The short animations of a screen that opens, and of a widget that gets the focus.
//!
//! They change only how things are painted. A widget takes input at its final place from the start.

use bevy::math::{FloatExt, Vec2};

use crate::ui::drawing::Motion;

const SECONDS: f32 = 0.18;
/// A new screen's contents start this far to one side, which is less than a dialog's margin.
const SLIDE: f32 = 20.0;
/// They start visible, because on a slow computer the first frame stays for a long time.
const FIRST_OPACITY: f32 = 0.3;

/// The default has just begun.
#[derive(Clone, Copy, Default)]
pub struct Transition {
    elapsed_seconds: f32,
}

impl Transition {
    pub fn advance(&mut self, seconds: f32) {
        self.elapsed_seconds = (self.elapsed_seconds + seconds).min(SECONDS);
    }

    /// From 0 to 1, quickly at first.
    pub fn progress(self) -> f32 {
        1.0 - (1.0 - self.elapsed_seconds / SECONDS).powi(3)
    }

    /// A screen comes in from the right, or from the left if the player has gone back to it.
    pub fn entrance(self, is_return: bool) -> Motion {
        let side = if is_return { Vec2::NEG_X } else { Vec2::X };
        let left = 1.0 - self.progress();
        Motion { offset: side * SLIDE * left, opacity: 1.0.lerp(FIRST_OPACITY, left) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_is_visible_at_once_and_exactly_at_rest_after_one_slow_frame() {
        let mut transition = Transition::default();
        let [opened, returned] = [false, true].map(|is_return| transition.entrance(is_return));
        assert!(opened.opacity > 0.25 && opened.offset.x > 0.0 && returned.offset.x < 0.0);
        transition.advance(0.2);
        assert_eq!(transition.entrance(false), Motion::default());
    }
}
