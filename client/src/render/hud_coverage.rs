//! Splits the window into the strips that the HUD has touched and those that it has not.
//! Reading the HUD's picture for every pixel would cost a software rasteriser a tenth of its frame.

use bevy::math::{Rect, UVec2, Vec2};

const CELL_PIXELS: f32 = 48.0;

/// The bare strips and the inked ones, which together cover the window once. Each is its left, top,
/// right and bottom, as shares of the window.
pub fn strips(window: UVec2, covered: &[Rect]) -> [Vec<[f32; 4]>; 2] {
    let cells = (window.as_vec2() / CELL_PIXELS).ceil().as_usizevec2();
    let mut rows = vec![vec![false; cells.x]; cells.y];
    for area in covered {
        let first = (area.min / CELL_PIXELS).as_usizevec2().min(cells);
        let end = (area.max / CELL_PIXELS).ceil().as_usizevec2().clamp(first, cells);
        rows[first.y..end.y].iter_mut().for_each(|row| row[first.x..end.x].fill(true));
    }

    let share = |x: usize, y: usize| Vec2::new(x as f32, y as f32) * CELL_PIXELS / window.as_vec2();
    let (mut strips, mut top) = ([Vec::new(), Vec::new()], 0);
    for alike in rows.chunk_by(|one, next| one == next) {
        let mut left = 0;
        for run in alike[0].chunk_by(|one, next| one == next) {
            let (from, to) = (share(left, top), share(left + run.len(), top + alike.len()));
            strips[usize::from(run[0])].push([from.x, from.y, to.x, to.y]);
            left += run.len();
        }
        top += alike.len();
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_is_in_one_strip_and_all_ink_is_in_an_inked_one() {
        let window = UVec2::new(333, 250);
        let covered = [
            [-50.0, -9.0, 20.0, 30.0],
            [95.0, 97.0, 150.0, 145.0],
            [320.0, 240.0, 900.0, 900.0],
            [-90.0, 5.0, -40.0, 400.0],
        ]
        .map(|[left, top, right, bottom]| Rect::new(left, top, right, bottom));
        let strips = strips(window, &covered);
        let mut bare_pixels = 0;
        for pixel in (0..window.element_product())
            .map(|index| UVec2::new(index % window.x, index / window.x).as_vec2() + 0.5)
        {
            let holds = |strip: &&[f32; 4]| {
                Rect::new(strip[0], strip[1], strip[2], strip[3]).contains(pixel / window.as_vec2())
            };
            let [bare, with_ink] =
                strips.each_ref().map(|strips| strips.iter().filter(holds).count());
            assert_eq!(bare + with_ink, 1);
            assert!(with_ink == 1 || !covered.iter().any(|area| area.contains(pixel)));
            bare_pixels += bare;
        }
        assert!(bare_pixels > 50_000);
    }
}
