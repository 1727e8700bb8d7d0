//! Where the page lies in the window, and how large its units are.
//!
//! The page is the window less any notch, scaled so that it is at least 960 by 720 units. So one
//! layout suits every window. On a phone that would be too small to read or to hit, so there the page
//! has fewer units, and a screen that does not fit scrolls.

use bevy::prelude::*;

const FULL_PAGE_SIZE: Vec2 = Vec2::new(960.0, 720.0);
const MIN_TOUCH_PAGE_SIZE: Vec2 = Vec2::new(600.0, 400.0);
/// On a touch screen a unit is at least this many logical pixels, if the page can still be that size.
const TOUCH_UNIT: f32 = 0.9;

/// The strips along the window's edges that a notch or a rounded corner may hide, in logical pixels.
#[derive(Resource, Clone, Copy, Default)]
pub struct SafeInsets {
    /// Left and top.
    pub before: Vec2,
    /// Right and bottom.
    pub after: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The page, in the window's physical pixels.
    area: Rect,
    /// Physical pixels per page unit.
    pub scale: f32,
    /// Physical pixels per logical pixel.
    density: f32,
    pub is_for_touch: bool,
}

impl Default for Viewport {
    fn default() -> Viewport {
        Viewport::new(FULL_PAGE_SIZE, 1.0, SafeInsets::default(), false)
    }
}

impl Viewport {
    pub fn new(window: Vec2, density: f32, insets: SafeInsets, is_for_touch: bool) -> Viewport {
        let min = insets.before * density;
        let area = Rect { min, max: (window - insets.after * density).max(min + 1.0) };
        let fitting = |page: Vec2| (area.size() / page).min_element();
        let readable = (TOUCH_UNIT * density).min(fitting(MIN_TOUCH_PAGE_SIZE));
        let scale = fitting(FULL_PAGE_SIZE).max(if is_for_touch { readable } else { 0.0 });
        Viewport { area, scale, density, is_for_touch }
    }

    pub fn zoomed(self, zoom: f32) -> Viewport {
        Viewport { scale: self.scale * zoom, ..self }
    }

    pub fn page_size(&self) -> Vec2 {
        self.area.size() / self.scale
    }

    pub fn to_pixel(self, at: Vec2) -> Vec2 {
        self.area.min + at * self.scale
    }

    pub fn to_page(self, pixel: Vec2) -> Vec2 {
        (pixel - self.area.min) / self.scale
    }

    pub fn to_logical(self, at: Vec2) -> Vec2 {
        self.to_pixel(at) / self.density
    }

    pub fn logical_to_page(self, logical: Vec2) -> Vec2 {
        self.to_page(logical * self.density)
    }

    /// Logical pixels per page unit.
    pub fn logical_scale(&self) -> f32 {
        self.scale / self.density
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Vec2 = Vec2::new(844.0, 390.0);
    const NOTCH: SafeInsets =
        SafeInsets { before: Vec2::new(47.0, 0.0), after: Vec2::new(47.0, 21.0) };

    #[test]
    fn a_window_of_any_shape_holds_the_full_page() {
        for window in [Vec2::new(640.0, 480.0), Vec2::new(3440.0, 1440.0), PHONE.yx()] {
            let page = Viewport::new(window, 1.0, SafeInsets::default(), false).page_size();
            assert!(((page / FULL_PAGE_SIZE).min_element() - 1.0).abs() < 1e-5, "{page}");
        }
    }

    #[test]
    fn a_phones_page_is_readable_and_clear_of_its_notch() {
        let viewport = Viewport::new(PHONE * 3.0, 3.0, NOTCH, true);
        assert!((viewport.logical_scale() - TOUCH_UNIT).abs() < 1e-5);
        assert_eq!(viewport.to_logical(Vec2::ZERO), NOTCH.before);
        assert!(viewport.to_logical(viewport.page_size()).abs_diff_eq(PHONE - NOTCH.after, 0.01));
        assert!(
            viewport.logical_to_page(NOTCH.before + 90.0).abs_diff_eq(Vec2::splat(100.0), 0.01)
        );
    }
}
