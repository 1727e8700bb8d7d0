//! Chooses each tile's level of detail, by splitting a quadtree where it is near the camera.

use glam::{DVec2, I64Vec2};

use super::tile::{FOREST_LEVEL, TileKey};
use crate::settings::QualityPreset;

/// Tiles start baking this many times further away than they are first drawn, so that they are
/// ready in time.
const PREFETCH_FACTOR: f64 = 1.12;

#[derive(Default)]
pub struct TileSelection {
    /// The tiles to draw. They cover the baked ground without overlapping.
    pub leaves: Vec<TileKey>,
    /// The tiles whose trees are drawn.
    pub forests: Vec<TileKey>,
    /// Every tile that is drawn, is an ancestor of a drawn tile, or will soon be drawn.
    pub needed: Vec<TileKey>,
    /// Whether each leaf is as fine as it should be.
    pub is_complete: bool,
}

/// The level of the quadtree's roots, which are the coarsest tiles.
pub fn root_level(preset: &QualityPreset) -> u8 {
    let finest_m = TileKey { level: 0, coordinates: I64Vec2::ZERO }.side_m();
    (preset.view_distance_m / (2.0 * preset.split_distance_sides * finest_m)).log2().ceil() as u8
}

/// The distances over which a tile geomorphs into its parent. The morph has not begun wherever the
/// tile can meet a finer one, and is complete wherever it can meet a coarser one. This avoids
/// cracks.
pub fn morph_range_m(key: TileKey, preset: &QualityPreset) -> [f64; 2] {
    // The finest tiles meet no finer ones, so their morph can start sooner and be more gradual.
    let diagonals = if key.level == 0 { 0.6 } else { 1.0 };
    [
        preset.split_distance_sides + diagonals * std::f64::consts::SQRT_2,
        2.0 * preset.split_distance_sides,
    ]
    .map(|sides| sides * key.side_m())
}

/// Walks down the quadtree. A tile is split only once all four of its children are baked.
pub fn select_tiles(
    from: DVec2,
    preset: &QualityPreset,
    is_baked: impl Fn(TileKey) -> bool,
) -> TileSelection {
    let roots = roots_in_range(from, preset);
    let mut to_visit: Vec<_> = roots.iter().copied().filter(|&root| is_baked(root)).collect();
    let mut selection = TileSelection {
        is_complete: to_visit.len() == roots.len(),
        needed: roots,
        ..TileSelection::default()
    };
    while let Some(key) = to_visit.pop() {
        let distance_m = key.distance_m(from);
        if key.level == FOREST_LEVEL && distance_m < preset.trees_m {
            selection.forests.push(key);
        }
        let split_m = if key.level == 0 { 0.0 } else { preset.split_distance_sides * key.side_m() };
        if distance_m < split_m * PREFETCH_FACTOR {
            selection.needed.extend(key.children());
        }
        if distance_m < split_m && key.children().into_iter().all(&is_baked) {
            to_visit.extend(key.children());
        } else {
            selection.is_complete &= distance_m >= split_m;
            selection.leaves.push(key);
        }
    }
    selection
}

fn roots_in_range(from: DVec2, preset: &QualityPreset) -> Vec<TileKey> {
    let level = root_level(preset);
    let side_m = TileKey { level, coordinates: I64Vec2::ZERO }.side_m();
    let [first, last] = [-preset.view_distance_m, preset.view_distance_m]
        .map(|range| ((from + range) / side_m).floor().as_i64vec2());
    (first.x..=last.x)
        .flat_map(|x| {
            (first.y..=last.y).map(move |z| TileKey { level, coordinates: I64Vec2::new(x, z) })
        })
        .filter(|root| root.distance_m(from) < preset.view_distance_m)
        .collect()
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use tallyho_sim::random::Random;

    use super::*;
    use crate::settings::Quality;

    #[test]
    fn tiles_cover_the_view_once_and_meet_without_cracks() {
        let mut random = Random::new(3);
        for preset in Quality::value_variants().iter().map(|quality| quality.preset()) {
            let from = DVec2::new(random.between(-1e6, 1e6), random.between(-1e6, 1e6));
            let leaves = select_tiles(from, &preset, |_| true).leaves;
            let under =
                |at: DVec2| leaves.iter().copied().filter(move |key| key.distance_m(at) == 0.0);
            assert_eq!(under(from).next().unwrap().level, 0);
            for &key in &leaves {
                for corner in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE] {
                    let at = key.corner() + corner * key.side_m();
                    let [start, end] = morph_range_m(key, &preset);
                    let distance = at.distance(from);
                    for other in under(at) {
                        assert!(other.level.abs_diff(key.level) <= 1);
                        assert!(other.level <= key.level || distance >= end);
                        assert!(other.level >= key.level || distance <= start);
                    }
                    let beside =
                        at + DVec2::new(random.between(-9.0, 9.0), random.between(-9.0, 9.0));
                    assert!(
                        beside.distance(from) > preset.view_distance_m
                            || under(beside).count() == 1
                    );
                }
            }
        }
    }

    #[test]
    fn a_parent_stands_in_until_all_its_children_are_baked() {
        let preset = Quality::Low.preset();
        let missing = TileKey { level: 0, coordinates: I64Vec2::ZERO };
        let selection = select_tiles(DVec2::splat(10.0), &preset, |key| key != missing);
        assert!(!selection.is_complete);
        assert!(
            selection.leaves.contains(&missing.parent()) && selection.needed.contains(&missing)
        );
    }
}
