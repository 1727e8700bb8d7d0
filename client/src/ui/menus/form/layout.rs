//! Divides a dialog into rows, and a row into columns.

use bevy::math::{Rect, Vec2};

pub const ROW_HEIGHT: f32 = 36.0;
pub const HEADING_HEIGHT: f32 = 22.0;
/// Between rows, and between columns.
pub const GAP: f32 = 6.0;

/// The space that is still free, from which rows are taken.
pub struct Rows(Rect);

impl Rows {
    pub fn new(area: Rect) -> Rows {
        Rows(area)
    }

    /// The space within a dialog's margins and below its title.
    pub fn inside_dialog(dialog: Rect) -> Rows {
        let top_left = dialog.min + Vec2::new(28.0, 80.0);
        Rows(Rect::from_corners(top_left, dialog.max - Vec2::new(28.0, 24.0)))
    }

    pub fn rest(&self) -> Rect {
        self.0
    }

    /// Takes a row of the standard height from the top.
    pub fn row(&mut self) -> Rect {
        self.take(ROW_HEIGHT)
    }

    /// Takes a row from the top.
    pub fn take(&mut self, height: f32) -> Rect {
        let row = Rect { max: self.0.max.with_y(self.0.min.y + height), ..self.0 };
        self.0.min.y += height + GAP;
        row
    }

    /// Takes a row from the bottom.
    pub fn footer(&mut self) -> Rect {
        let row = Rect { min: self.0.min.with_y(self.0.max.y - ROW_HEIGHT - 4.0), ..self.0 };
        self.0.max.y = row.min.y - 2.0 * GAP;
        row
    }

    /// The greatest height at which `count` rows fit, with `reserved` height left for other things.
    pub fn height_to_fit(&self, count: usize, reserved: f32) -> f32 {
        (self.0.height() - reserved + GAP) / count as f32 - GAP
    }
}

/// Splits an area into columns whose widths are in these proportions.
pub fn split<const N: usize>(area: Rect, weights: [f32; N]) -> [Rect; N] {
    let unit_width = (area.width() - GAP * (N - 1) as f32) / weights.iter().sum::<f32>();
    let mut left = area.min.x;
    weights.map(|weight| {
        let column = Rect::new(left, area.min.y, left + unit_width * weight, area.max.y);
        left = column.max.x + GAP;
        column
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_the_fitted_height_end_where_the_reserved_space_begins() {
        let mut rows = Rows::new(Rect::new(0.0, 100.0, 300.0, 500.0));
        let height = rows.height_to_fit(14, 50.0);
        let bottoms = Vec::from_iter((0..14).map(|_| rows.take(height).max.y));
        assert!((bottoms[13] - 450.0).abs() < 0.01);
    }
}
