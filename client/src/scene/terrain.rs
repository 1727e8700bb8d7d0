//! Land and water, as a quadtree of tiles around the camera.
//!
//! `level_of_detail` chooses the tiles, `streaming` has them baked off the main thread and caches
//! them, and `tile` bakes one: a heightmap and a colour map, with `trees` and `shadows`.
//! `near_trees` draws the nearest trees as solid models.

mod level_of_detail;
mod near_trees;
mod shadows;
mod streaming;
pub mod tile;
pub mod trees;

pub use streaming::plugin;
