//! Streams the terrain: bakes the tiles that the eye needs in the background, evicts the least
//! recently used, and adds those in view to the scene.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use glam::DVec3;
use tallyho_client_core::view::Level;
use tallyho_platform::runtime::in_background;

use super::level_of_detail::{TileSelection, morph_range_m, root_level, select_tiles};
use super::near_trees::TreeModels;
use super::tile::{Tile, TileKey};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::sky::lighting::Environment;
use crate::scene::{PlacedTile, Scene, TileInstance};
use crate::session::TerrainLoading;
use crate::settings::QualityPreset;

const MAX_BAKE_TASKS: usize = 96;
/// How many tiles are cached beyond those needed, because a dogfight returns to the same places.
const SPARE_TILES: usize = 600;
/// Trees may reach this far above a tile's highest vertex.
const TREE_TOPS_M: f32 = 30.0;
/// Tiles are baked in order of their distance from a point this far ahead of the eye.
const LOOK_AHEAD_M: f64 = 600.0;
/// The morph range of a root tile, which has no parent: too far away ever to be reached.
const NEVER_MORPHS_M: [f32; 2] = [1e8, 2e8];

pub fn plugin(app: &mut App) {
    app.init_resource::<TileCache>()
        .init_resource::<TreeModels>()
        .add_systems(Update, stream.in_set(FrameStep::BuildScene));
}

#[derive(Resource, Default)]
struct TileCache {
    level: Option<Arc<Level>>,
    tiles: HashMap<TileKey, CachedTile>,
    baking: HashMap<TileKey, Task<Tile>>,
    frame: u64,
}

struct CachedTile {
    tile: Arc<Tile>,
    last_needed_frame: u64,
}

fn stream(
    mut cache: ResMut<TileCache>,
    mut loading: ResMut<TerrainLoading>,
    environment: Res<Environment>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    tree_models: Res<TreeModels>,
    mut scene: ResMut<Scene>,
) {
    if !cache.is_for(&environment.level) {
        *cache = TileCache { level: Some(environment.level.clone()), ..default() };
        *loading = TerrainLoading::default();
    }
    cache.collect_baked();
    let selection = select_tiles(eye.position.xz(), &preset, |key| cache.tiles.contains_key(&key));
    cache.bake_missing(&selection, &environment, &eye, &preset);
    cache.evict_least_recent(&selection.needed);
    loading.is_done |= selection.is_complete;
    if !loading.is_done {
        let all = select_tiles(eye.position.xz(), &preset, |_| true).needed.len();
        loading.progress = (cache.tiles.len() as f32 / all as f32).min(1.0);
        // No terrain is shown while it loads, and drawing it would only slow the baking.
        return;
    }
    scene.tiles = cache.in_view(selection.leaves, &environment, &eye, &preset);
    let forests = cache.in_view(selection.forests, &environment, &eye, &preset);
    forests.iter().for_each(|forest| tree_models.draw(forest, &eye, &preset, &mut scene));
    scene.forests = forests;
}

impl TileCache {
    fn is_for(&self, level: &Level) -> bool {
        self.level.as_ref().is_some_and(|cached| cached.round.landscape == level.round.landscape)
    }

    fn collect_baked(&mut self) {
        self.frame += 1;
        self.baking.retain(|&key, task| {
            let Some(tile) = check_ready(task) else { return true };
            self.tiles
                .insert(key, CachedTile { tile: Arc::new(tile), last_needed_frame: self.frame });
            false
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
            // Light and trees are baked in, so a tile from another time of day, weather or preset is
            // stale. It is drawn until it has been replaced, so that a fight goes on meanwhile.
            let wanted = (environment.time, environment.baked_weather, preset.tree_share);
            let is_fresh =
                self.tiles.get(&key).is_some_and(|cached| cached.tile.baked_for == wanted);
            if !is_fresh && !self.baking.contains_key(&key) {
                missing.push(key);
            }
        }
        let ahead = eye.position.xz() + eye.ahead().xz().as_dvec2() * LOOK_AHEAD_M;
        missing.sort_by_cached_key(|key| (100.0 * key.distance_m(ahead) / key.side_m()) as u64);
        for key in missing.into_iter().take(MAX_BAKE_TASKS - self.baking.len()) {
            let environment = environment.clone();
            let tree_share = preset.tree_share;
            let bake = in_background(move || Tile::bake(key, &environment, tree_share));
            self.baking.insert(key, AsyncComputeTaskPool::get().spawn(bake));
        }
    }

    fn evict_least_recent(&mut self, needed: &[TileKey]) {
        for &key in needed {
            self.tiles.entry(key).and_modify(|cached| cached.last_needed_frame = self.frame);
        }
        if let Some(excess) = self.tiles.len().checked_sub(needed.len() + SPARE_TILES) {
            let mut frames: Vec<u64> =
                self.tiles.values().map(|cached| cached.last_needed_frame).collect();
            let oldest_kept = *frames.select_nth_unstable(excess).1;
            self.tiles.retain(|_, cached| cached.last_needed_frame >= oldest_kept);
        }
    }

    /// The tiles that pass frustum culling, nearest first.
    fn in_view(
        &self,
        mut keys: Vec<TileKey>,
        environment: &Environment,
        eye: &Eye,
        preset: &QualityPreset,
    ) -> Vec<PlacedTile> {
        keys.sort_by_cached_key(|key| key.distance_m(eye.position.xz()) as u64);
        keys.retain(|key| key.distance_m(eye.position.xz()) < environment.sight_m);
        let brightness = environment.light_beneath(&environment.air).brightness();
        keys.into_iter()
            .filter_map(|key| self.place_if_visible(key, brightness, eye, preset))
            .collect()
    }

    fn place_if_visible(
        &self,
        key: TileKey,
        brightness: f32,
        eye: &Eye,
        preset: &QualityPreset,
    ) -> Option<PlacedTile> {
        let tile = &self.tiles.get(&key)?.tile;
        let corner = eye.offset(DVec3::new(key.corner().x, 0.0, key.corner().y));
        let side = key.side_m() as f32;
        let [lowest, highest] = tile.height_range_m;
        let far_corner = corner + Vec3::new(side, highest + TREE_TOPS_M, side);
        if !eye.sees_box(corner + Vec3::Y * lowest, far_corner) {
            return None;
        }
        let is_root = key.level == root_level(preset);
        let parent = if is_root { tile } else { &self.tiles.get(&key.parent())?.tile };
        let [morph_start, morph_end] = if is_root {
            NEVER_MORPHS_M
        } else {
            morph_range_m(key, preset).map(|metres| metres as f32)
        };
        let quarter = (key.coordinates & 1).as_vec2();
        let instance = TileInstance {
            place: [corner.x, corner.z, side, morph_end],
            quarter: [quarter.x, quarter.y, morph_start, brightness / tile.brightness.max(1e-4)],
        };
        Some(PlacedTile { tile: tile.clone(), parent: parent.clone(), place: instance })
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use glam::DVec2;
    use tallyho_sim::weather::Weather;
    use tallyho_sim::world::TimeOfDay;

    use super::*;
    use crate::settings::Quality;

    fn blank_tile(baked_for: (TimeOfDay, Weather, f64)) -> Arc<Tile> {
        Arc::new(Tile {
            baked_for,
            brightness: 1.0,
            posts: Vec::new(),
            land: Vec::new(),
            has_water: false,
            height_range_m: [0.0; 2],
            picture: Vec::new(),
            trees: Vec::new(),
        })
    }

    #[test]
    fn after_a_drop_of_preset_the_old_tiles_are_drawn_while_new_ones_bake() {
        AsyncComputeTaskPool::get_or_init(default);
        for quality in [Quality::High, Quality::Medium] {
            let mut world = World::new();
            let environment =
                Environment::for_test(tallyho_sim::world::World::built_in().remove(0));
            let (eye, old) = (Eye::default(), quality.preset());
            let tile = blank_tile((environment.time, environment.baked_weather, old.tree_share));
            let needed = select_tiles(eye.position.xz(), &old, |_| true).needed;
            let cached = |&key| (key, CachedTile { tile: tile.clone(), last_needed_frame: 0 });
            let tiles = needed.iter().map(cached).collect();
            world.insert_resource(TileCache {
                level: Some(environment.level.clone()),
                tiles,
                ..default()
            });
            world.insert_resource(TerrainLoading { is_done: true, progress: 1.0 });
            world.insert_resource(quality.one_lower().preset());
            world.insert_resource(environment);
            world.insert_resource(eye);
            world.init_resource::<TreeModels>();
            world.init_resource::<Scene>();
            world.run_system_once(stream).unwrap();
            assert!(world.resource::<TerrainLoading>().is_done);
            assert!(!world.resource::<Scene>().tiles.is_empty());
            assert!(!world.resource::<TileCache>().baking.is_empty());
        }
    }

    #[test]
    fn a_flight_of_80_km_keeps_the_tiles_that_it_needs_and_only_a_few_more() {
        let tile = blank_tile((TimeOfDay::Noon, Weather::Clear, 1.0));
        let mut cache = TileCache::default();
        let mut baked = 0;
        for step in 0..800 {
            let needed =
                select_tiles(DVec2::X * 100.0 * f64::from(step), &Quality::Low.preset(), |_| true)
                    .needed;
            cache.collect_baked();
            for &key in &needed {
                let cached = CachedTile { tile: tile.clone(), last_needed_frame: 0 };
                baked += usize::from(cache.tiles.insert(key, cached).is_none());
            }
            cache.evict_least_recent(&needed);
            assert!(needed.iter().all(|key| cache.tiles.contains_key(key)));
            // Tiles that were last needed in the same frame are evicted together.
            assert!(cache.tiles.len() <= needed.len() + SPARE_TILES + 100);
        }
        assert!(baked > 4 * cache.tiles.len());
    }
}
