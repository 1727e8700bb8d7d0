//! Lays out the slanted panel down the left of the page, which holds the title and pause menus.

use bevy::math::{Rect, Vec2};

use super::layout::{GAP, split};
use crate::ui::drawing::SLANT;

/// On a page that is shorter than this, the items stand in two columns.
const TALL_PAGE: f32 = 620.0;
/// On a tall page, half way down: the left end of a row, and its width.
const TALL_LEFT: f32 = 76.0;
const TALL_WIDTH: f32 = 296.0;
const SHORT_LEFT: f32 = 20.0;
/// An item on a short page is as high as a finger needs.
const SHORT_ITEM_HEIGHT: f32 = 46.0;
/// Between the rows and the panel's edge.
const MARGIN: f32 = 34.0;
const GROUP_GAP: f32 = 14.0;

/// On a tall page the rows follow the panel's slant.
pub struct Rail {
    pub is_tall: bool,
    middle_y: f32,
    width: f32,
    next_y: f32,
    /// The right half of the last row, if that is still free.
    spare_column: Option<Rect>,
}

impl Rail {
    /// `short_width` is the width of the two columns together, if the page is short.
    pub fn new(page: Vec2, short_width: f32) -> Rail {
        let is_tall = page.y >= TALL_PAGE;
        let width = if is_tall { TALL_WIDTH } else { short_width };
        Rail { is_tall, middle_y: page.y / 2.0, width, next_y: 0.0, spare_column: None }
    }

    /// Where the panel's right edge is at this height.
    pub fn edge_x(&self, y: f32) -> f32 {
        // Rows that stand upright need room for the edge to lean in at the bottom.
        let left = if self.is_tall { TALL_LEFT } else { SHORT_LEFT + SLANT * self.middle_y / 2.0 };
        left + self.width + MARGIN + self.lean(y)
    }

    /// The next row starts this far above the middle of the page.
    pub fn start_above_middle(&mut self, distance: f32) {
        self.next_y = self.middle_y - distance;
    }

    /// A row of the rail's whole width.
    pub fn take(&mut self, height: f32) -> Rect {
        let top = self.next_y;
        let left =
            if self.is_tall { TALL_LEFT + self.lean(top + height / 2.0) } else { SHORT_LEFT };
        self.next_y += height + GAP;
        self.spare_column = None;
        Rect::new(left, top, left + self.width, top + height)
    }

    /// A row of this height on a tall page, and half of a row on a short one.
    pub fn item(&mut self, height: f32) -> Rect {
        if self.is_tall {
            return self.take(height);
        }
        self.spare_column.take().unwrap_or_else(|| {
            let [left, right] = split(self.take(SHORT_ITEM_HEIGHT), [1.0; 2]);
            self.spare_column = Some(right);
            left
        })
    }

    /// Leaves a gap after a group of items, if the page has room.
    pub fn end_group(&mut self) {
        if self.is_tall {
            self.next_y += GROUP_GAP;
        }
    }

    fn lean(&self, y: f32) -> f32 {
        SLANT * (self.middle_y - y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_stay_on_the_page_and_on_the_panel_and_apart_on_a_desktop_and_a_phone() {
        for page in [Vec2::new(960.0, 720.0), Vec2::new(960.0, 1707.0), Vec2::new(600.0, 400.0)] {
            let mut rail = Rail::new(page, 480.0);
            rail.start_above_middle(80.0);
            let items = [(); 9].map(|()| rail.item(36.0));
            for (index, item) in items.iter().enumerate() {
                assert!(item.min.x > 0.0 && item.max.y < page.y, "{page} {item:?}");
                assert!(item.max.x < rail.edge_x(item.max.y), "{page} {item:?}");
                assert!(items[..index].iter().all(|other| other.intersect(*item).is_empty()));
            }
        }
    }
}
