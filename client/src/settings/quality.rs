//! The three presets, and the choice among them for a graphics adapter.

use bevy::prelude::Resource;
use wgpu::DeviceType;

tallyho_sim::named_enum! {
    #[derive(clap::ValueEnum)]
    Quality {
        Low = "low",
        Medium = "medium",
        High = "high",
    }
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct QualityPreset {
    pub quality: Quality,
    /// The scene's least, first and most, if the window has as many. The HUD always has them all.
    pub scene_pixels: [f32; 3],
    pub samples: u32,
    /// Halvings in the bloom's blur. With none, glow is only the halos around what is hot.
    pub bloom_levels: usize,
    pub view_m: f64,
    /// A tile gives way to its four children within this many of its own sides. Below 1.5, a tile
    /// could not finish turning into its parent between its neighbours' edges.
    pub split: f64,
    pub trees_m: f64,
    /// The share of all trees that is drawn.
    pub tree_share: f64,
    pub clouds_m: f64,
    pub cloud_puffs: u64,
    pub particles: usize,
}

/// The quality that suits the graphics adapter. It applies unless the settings name another.
#[derive(Resource)]
pub struct AdapterQuality(pub Quality);

impl Quality {
    pub fn for_adapter(adapter: DeviceType) -> Quality {
        match adapter {
            DeviceType::DiscreteGpu => Quality::High,
            DeviceType::IntegratedGpu => Quality::Medium,
            DeviceType::Cpu | DeviceType::VirtualGpu | DeviceType::Other => Quality::Low,
        }
    }

    pub fn preset(self) -> QualityPreset {
        match self {
            Quality::Low => QualityPreset {
                quality: self,
                scene_pixels: [520.0 * 390.0, 600.0 * 450.0, 1280.0 * 960.0],
                samples: 1,
                bloom_levels: 0,
                view_m: 10_000.0,
                split: 1.6,
                trees_m: 1300.0,
                tree_share: 0.5,
                clouds_m: 6000.0,
                cloud_puffs: 5,
                particles: 500,
            },
            Quality::Medium => QualityPreset {
                quality: self,
                scene_pixels: [1920.0 * 1200.0; 3],
                samples: 1,
                bloom_levels: 4,
                view_m: 15_000.0,
                split: 2.2,
                trees_m: 2100.0,
                tree_share: 0.8,
                clouds_m: 9000.0,
                cloud_puffs: 8,
                particles: 2000,
            },
            Quality::High => QualityPreset {
                quality: self,
                scene_pixels: [f32::INFINITY; 3],
                samples: 4,
                bloom_levels: 6,
                view_m: 26_000.0,
                split: 4.0,
                trees_m: 4000.0,
                tree_share: 1.0,
                clouds_m: 15_000.0,
                cloud_puffs: 14,
                particles: 8000,
            },
        }
    }
}
