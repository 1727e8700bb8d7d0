//! Splits the window into the strips that the HUD covers and those that it leaves clear.
//!
//! Reading the HUD's texture for every pixel would cost a software rasteriser a tenth of its frame.

use bevy::math::{Rect, UVec2, Vec2};

const CELL_PIXELS: f32 = 48.0;

/// The strips without HUD and those with it, which together tile the window. A strip is its left,
/// top, right and bottom, as fractions of the window.
pub fn strips(window: UVec2, covered: &[Rect]) -> [Vec<[f32; 4]>; 2] {
    // Marks each cell of a coarse grid that any area overlaps.
    let cells = (window.as_vec2() / CELL_PIXELS).ceil().as_usizevec2();
    let mut rows = vec![vec![false; cells.x]; cells.y];
    for area in covered {
        let first = (area.min / CELL_PIXELS).as_usizevec2().min(cells);
        let end = (area.max / CELL_PIXELS).ceil().as_usizevec2().clamp(first, cells);
        rows[first.y..end.y].iter_mut().for_each(|row| row[first.x..end.x].fill(true));
    }

    // Merges equal rows into bands, and each band's runs of equal cells into strips.
    let corner =
        |x: usize, y: usize| Vec2::new(x as f32, y as f32) * CELL_PIXELS / window.as_vec2();
    let mut strips = [Vec::new(), Vec::new()];
    let mut top = 0;
    for band in rows.chunk_by(|one, next| one == next) {
        let mut left = 0;
        for run in band[0].chunk_by(|one, next| one == next) {
            let from = corner(left, top);
            let to = corner(left + run.len(), top + band.len());
            strips[usize::from(run[0])].push([from.x, from.y, to.x, to.y]);
            left += run.len();
        }
        top += band.len();
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_is_in_one_strip_and_the_hud_is_only_in_covered_strips() {
        let window = UVec2::new(333, 250);
        let covered = [
            [-50.0, -9.0, 20.0, 30.0],
            [95.0, 97.0, 150.0, 145.0],
            [320.0, 240.0, 900.0, 900.0],
            [-90.0, 5.0, -40.0, 400.0],
        ]
        .map(|[left, top, right, bottom]| Rect::new(left, top, right, bottom));
        let strips = strips(window, &covered);
        let mut clear_pixels = 0;
        for pixel in (0..window.element_product())
            .map(|index| UVec2::new(index % window.x, index / window.x).as_vec2() + 0.5)
        {
            let holds = |strip: &&[f32; 4]| {
                Rect::new(strip[0], strip[1], strip[2], strip[3]).contains(pixel / window.as_vec2())
            };
            let [clear, with_hud] =
                strips.each_ref().map(|strips| strips.iter().filter(holds).count());
            assert_eq!(clear + with_hud, 1);
            assert!(with_hud == 1 || !covered.iter().any(|area| area.contains(pixel)));
            clear_pixels += clear;
        }
        assert!(clear_pixels > 50_000);
    }
}
