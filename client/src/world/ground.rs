//! Streams the ground: bakes the tiles that the eye needs off the main thread, forgets old ones,
//! and puts those in view into the scene.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use glam::DVec3;
use tallyho_client_core::view::Level;

use super::light::Setting;
use super::quadtree::{Selection, select, top_level, turning_m};
use super::tile::{Tile, TileKey};
use crate::camera::Eye;
use crate::link::new_visit;
use crate::quality::Preset;
use crate::scene::{PlacedTile, Scene, TilePlace};
use crate::steps::Step;

const MAX_BAKING: usize = 96;
/// Tiles that are kept beyond those needed, because a dogfight comes back to the same places.
const SPARE_TILES: usize = 600;
/// Trees stand this far above a tile's highest post.
const TREE_TOPS_M: f32 = 30.0;

pub fn plugin(app: &mut App) {
    // Before steering, which must not tell the server for one frame that the loading is over.
    let begin = await_ground.run_if(new_visit).after(Step::Receive).before(Step::Steer);
    app.init_resource::<Ground>().add_systems(Update, (begin, stream.in_set(Step::Draw)));
}

#[derive(Resource, Default)]
pub struct Ground {
    level: Option<Arc<Level>>,
    /// Each with the frame in which it was last needed.
    tiles: HashMap<TileKey, (Arc<Tile>, u64)>,
    baking: HashMap<TileKey, Task<Tile>>,
    frame: u64,
    /// Whether the round's ground has been drawn in full detail yet.
    pub loaded: bool,
    /// From 0 to 1, until then.
    pub progress: f32,
}

/// The eye is somewhere else, even if the landscape is the same.
fn await_ground(mut ground: ResMut<Ground>) {
    ground.loaded = false;
}

fn stream(
    mut ground: ResMut<Ground>,
    setting: Res<Setting>,
    eye: Res<Eye>,
    preset: Res<Preset>,
    mut scene: ResMut<Scene>,
) {
    if preset.is_changed()
        || !ground
            .level
            .as_ref()
            .is_some_and(|level| level.round.landscape == setting.level.round.landscape)
    {
        *ground = Ground { level: Some(setting.level.clone()), ..default() };
    }
    ground.collect_baked();
    let selection = select(eye.position.xz(), &preset, |key| ground.tiles.contains_key(&key));
    ground.bake_missing(&selection, &setting, &eye, &preset);
    ground.forget_oldest(&selection.needed);
    ground.loaded |= selection.complete;
    if !ground.loaded {
        let all = select(eye.position.xz(), &preset, |_| true).needed.len();
        ground.progress = (ground.tiles.len() as f32 / all as f32).min(1.0);
        // Until then nothing is shown, and drawing would only slow the baking.
        return;
    }
    scene.tiles = ground.in_view(selection.leaves, &eye, &preset);
    scene.forests = ground.in_view(selection.forests, &eye, &preset);
}

impl Ground {
    fn collect_baked(&mut self) {
        self.frame += 1;
        self.baking.retain(|&key, task| {
            let baked = check_ready(task);
            baked.map(|tile| self.tiles.insert(key, (Arc::new(tile), self.frame))).is_none()
        });
    }

    fn bake_missing(
        &mut self,
        selection: &Selection,
        setting: &Setting,
        eye: &Eye,
        preset: &Preset,
    ) {
        let mut missing = Vec::new();
        for &key in &selection.needed {
            let fresh = self.tiles.get(&key).is_some_and(|(tile, _)| tile.time == setting.time);
            if !fresh && !self.baking.contains_key(&key) {
                missing.push(key);
            }
        }
        // What lies ahead comes first.
        let ahead = eye.position.xz() + eye.ahead().xz().as_dvec2() * 600.0;
        missing.sort_by_cached_key(|key| (100.0 * key.distance_m(ahead) / key.side_m()) as u64);
        for key in missing.into_iter().take(MAX_BAKING - self.baking.len()) {
            let (setting, share) = (setting.clone(), preset.tree_share);
            self.baking.insert(
                key,
                AsyncComputeTaskPool::get().spawn(async move { Tile::bake(key, &setting, share) }),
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

    fn in_view(&self, mut keys: Vec<TileKey>, eye: &Eye, preset: &Preset) -> Vec<PlacedTile> {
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
                turning_m(key, preset).map(|metres| metres as f32)
            };
            let quarter = (key.place & 1).as_vec2();
            let place = TilePlace {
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
    use crate::quality::Quality;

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
        let (mut ground, mut baked) = (Ground::default(), 0);
        for step in 0..800 {
            let needed =
                select(DVec2::X * 100.0 * f64::from(step), &Quality::Low.preset(), |_| true).needed;
            ground.collect_baked();
            for &key in &needed {
                baked += usize::from(ground.tiles.insert(key, (tile.clone(), 0)).is_none());
            }
            ground.forget_oldest(&needed);
            assert!(needed.iter().all(|key| ground.tiles.contains_key(key)));
            // Tiles that were last needed in the same frame go together.
            assert!(ground.tiles.len() <= needed.len() + SPARE_TILES + 100);
        }
        assert!(baked > 4 * ground.tiles.len());
    }
}
