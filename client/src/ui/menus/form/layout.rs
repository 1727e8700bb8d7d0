//! Divides a dialog into rows, and a row into columns.

use bevy::math::Rect;

pub const ROW: f32 = 36.0;
pub const GAP: f32 = 6.0;

/// The room that is left, from which rows are taken.
pub struct Rows(Rect);

impl Rows {
    pub fn new(area: Rect) -> Rows {
        Rows(area)
    }

    pub fn rest(&self) -> Rect {
        self.0
    }

    pub fn row(&mut self) -> Rect {
        self.take(ROW)
    }

    pub fn take(&mut self, height: f32) -> Rect {
        let row = Rect { max: self.0.max.with_y(self.0.min.y + height), ..self.0 };
        self.0.min.y += height + GAP;
        row
    }

    /// A row from the bottom.
    pub fn footer(&mut self) -> Rect {
        let row = Rect { min: self.0.min.with_y(self.0.max.y - ROW - 4.0), ..self.0 };
        self.0.max.y = row.min.y - 2.0 * GAP;
        row
    }
}

/// Columns whose widths are in these proportions.
pub fn split<const N: usize>(area: Rect, shares: [f32; N]) -> [Rect; N] {
    let (unit, mut left) =
        ((area.width() - GAP * (N - 1) as f32) / shares.iter().sum::<f32>(), area.min.x);
    shares.map(|share| {
        let column = Rect::new(left, area.min.y, left + unit * share, area.max.y);
        left = column.max.x + GAP;
        column
    })
}
