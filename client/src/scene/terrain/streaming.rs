//! Streams the ground: bakes the tiles that the eye needs off the main thread, forgets old ones,
//! and puts those in view into the scene.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use glam::DVec3;
use tallyho_client_core::view::Level;

use super::level_of_detail::{TileSelection, morph_range_m, select_tiles, top_level};
use super::tile::{Tile, TileKey};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::sky::lighting::Environment;
use crate::scene::{PlacedTile, Scene, TileInstance};
use crate::session::TerrainLoading;
use crate::settings::QualityPreset;

const MAX_BAKING: usize = 96;
/// Tiles that are kept beyond those needed, because a dogfight comes back to the same places.
const SPARE_TILES: usize = 600;
/// Trees stand this far above a tile's highest post.
const TREE_TOPS_M: f32 = 30.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<TileCache>().add_systems(Update, stream.in_set(FrameStep::BuildScene));
}

#[derive(Resource, Default)]
struct TileCache {
    level: Option<Arc<Level>>,
    /// Each with the frame in which it was last needed.
    tiles: HashMap<TileKey, (Arc<Tile>, u64)>,
    baking: HashMap<TileKey, Task<Tile>>,
    frame: u64,
}

fn stream(
    mut cache: ResMut<TileCache>,
    mut loading: ResMut<TerrainLoading>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    mut scene: ResMut<Scene>,
) {
    if preset.is_changed()
        || !cache
            .level
            .as_ref()
            .is_some_and(|level| level.round.landscape == environment.level.round.landscape)
    {
        *cache = TileCache { level: Some(environment.level.clone()), ..default() };
        *loading = TerrainLoading::default();
    }
    cache.collect_baked();
    let selection = select_tiles(eye.position.xz(), &preset, |key| cache.tiles.contains_key(&key));
    cache.bake_missing(&selection, &environment, &eye, &preset);
    cache.forget_oldest(&selection.needed);
    loading.is_done |= selection.complete;
    if !loading.is_done {
        let all = select_tiles(eye.position.xz(), &preset, |_| true).needed.len();
        loading.progress = (cache.tiles.len() as f32 / all as f32).min(1.0);
        // Until then nothing is shown, and drawing would only slow the baking.
        return;
    }
    scene.tiles = cache.in_view(selection.leaves, &eye, &preset);
    scene.forests = cache.in_view(selection.forests, &eye, &preset);
}

impl TileCache {
    fn collect_baked(&mut self) {
        self.frame += 1;
        self.baking.retain(|&key, task| {
            let baked = check_ready(task);
            baked.map(|tile| self.tiles.insert(key, (Arc::new(tile), self.frame))).is_none()
        });
    }

    fn bake_missing(
        &mut self,
        selection: &TileSelection,
        environment: &Environment,
        eye: &Eye,
        preset: &QualityPreset,
    ) {
        let mut missing = Vec::new();
        for &key in &selection.needed {
            let fresh = self.tiles.get(&key).is_some_and(|(tile, _)| tile.time == environment.time);
            if !fresh && !self.baking.contains_key(&key) {
                missing.push(key);
            }
        }
        // What lies ahead comes first.
        let ahead = eye.position.xz() + eye.ahead().xz().as_dvec2() * 600.0;
        missing.sort_by_cached_key(|key| (100.0 * key.distance_m(ahead) / key.side_m()) as u64);
        for key in missing.into_iter().take(MAX_BAKING - self.baking.len()) {
            let (environment, share) = (environment.clone(), preset.tree_share);
            self.baking.insert(
                key,
                AsyncComputeTaskPool::get()
                    .spawn(async move { Tile::bake(key, &environment, share) }),
            );
        }
    }

    fn forget_oldest(&mut self, needed: &[TileKey]) {
        for &key in needed {
            self.tiles.entry(key).and_modify(|(_, needed)| *needed = self.frame);
        }
        if let Some(excess) = self.tiles.len().checked_sub(needed.len() + SPARE_TILES) {
            let mut ages: Vec<u64> = self.tiles.values().map(|&(_, needed)| needed).collect();
            let oldest_kept = *ages.select_nth_unstable(excess).1;
            self.tiles.retain(|_, (_, needed)| *needed >= oldest_kept);
        }
    }

    fn in_view(
        &self,
        mut keys: Vec<TileKey>,
        eye: &Eye,
        preset: &QualityPreset,
    ) -> Vec<PlacedTile> {
        keys.sort_by_cached_key(|key| key.distance_m(eye.position.xz()) as u64);
        let place = |key: TileKey| {
            let (tile, _) = self.tiles.get(&key)?;
            let corner = eye.offset(DVec3::new(key.corner().x, 0.0, key.corner().y));
            let (side, [lowest, highest]) = (key.side_m() as f32, tile.heights_m);
            if !eye.sees_box(
                corner + Vec3::Y * lowest,
                corner + Vec3::new(side, highest + TREE_TOPS_M, side),
            ) {
                return None;
            }
            let is_root = key.level == top_level(preset);
            let parent = if is_root { tile } else { &self.tiles.get(&key.parent())?.0 };
            let [start, end] = if is_root {
                [1e8, 2e8]
            } else {
                morph_range_m(key, preset).map(|metres| metres as f32)
            };
            let quarter = (key.place & 1).as_vec2();
            let place = TileInstance {
                place: [corner.x, corner.z, side, end],
                quarter: [quarter.x, quarter.y, start, 0.0],
            };
            Some(PlacedTile { tile: tile.clone(), parent: parent.clone(), place })
        };
        keys.into_iter().filter_map(place).collect()
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;
    use tallyho_sim::world::TimeOfDay;

    use super::*;
    use crate::settings::Quality;

    #[test]
    fn a_flight_of_80_km_keeps_the_tiles_that_it_needs_and_only_a_few_more() {
        let tile = Arc::new(Tile {
            time: TimeOfDay::Noon,
            posts: Vec::new(),
            land: Vec::new(),
            has_water: false,
            heights_m: [0.0; 2],
            picture: Vec::new(),
            trees: Vec::new(),
        });
        let (mut cache, mut baked) = (TileCache::default(), 0);
        for step in 0..800 {
            let needed =
                select_tiles(DVec2::X * 100.0 * f64::from(step), &Quality::Low.preset(), |_| true)
                    .needed;
            cache.collect_baked();
            for &key in &needed {
                baked += usize::from(cache.tiles.insert(key, (tile.clone(), 0)).is_none());
            }
            cache.forget_oldest(&needed);
            assert!(needed.iter().all(|key| cache.tiles.contains_key(key)));
            // Tiles that were last needed in the same frame go together.
            assert!(cache.tiles.len() <= needed.len() + SPARE_TILES + 100);
        }
        assert!(baked > 4 * cache.tiles.len());
    }
}
