//! The three graphics presets, and the choice among them for a graphics adapter.

use bevy::prelude::{Resource, Vec3};

tallyho_sim::named_enum! {
    #[derive(clap::ValueEnum)]
    Quality {
        Low = "low",
        Medium = "medium",
        High = "high",
    }
}

/// The numbers behind a [`Quality`]. The resource holds the preset that is in effect.
#[derive(Resource, Clone, Copy, Debug)]
pub struct QualityPreset {
    pub quality: Quality,
    pub scene_pixels: ScenePixels,
    /// Samples for each pixel, for multisample anti-aliasing.
    pub samples: u32,
    /// The length of the bloom's blur chain. With 0, glow is only the halo sprites around hot
    /// things.
    pub bloom_levels: usize,
    /// The draw distance of the terrain.
    pub view_distance_m: f64,
    /// The level of detail: a tile splits into its four children within this many of its own side
    /// lengths. Below 1.5, a tile could not finish morphing into its parent between its neighbours.
    pub split_distance_sides: f64,
    /// The draw distance of trees, and the share of them that is drawn.
    pub trees_m: f64,
    pub tree_share: f64,
    /// Within this distance, trees are solid models.
    pub solid_trees_m: f64,
    /// The draw distance of landmarks.
    pub places_m: f64,
    /// Whether land and water have a second, finer grain.
    pub fine_grain: bool,
    /// Whether distant aircraft are drawn at the window's resolution, whatever the scene's is.
    pub sharp_aircraft: bool,
    pub cast_shadows: Option<CastShadows>,
    /// Whether there are shafts of sunlight, and hot air shimmers.
    pub lens_effects: bool,
    /// The number of drops or flakes in the heaviest weather.
    pub raindrops: usize,
    /// The draw distance of clouds, and the number of sprites in each.
    pub clouds_m: f64,
    pub cloud_puffs: u64,
    /// The particle budget.
    pub particles: usize,
}

/// The shadow map, by which aircraft and scenery cast shadows.
#[derive(Clone, Copy, Debug)]
pub struct CastShadows {
    /// Along a side.
    pub texels: u32,
    /// Half of its side.
    pub reach_m: f32,
}

impl QualityPreset {
    /// How far outside the view something can be, at this offset from the eye, and cast a shadow into it.
    pub fn shadow_margin_m(&self, offset: Vec3) -> f32 {
        match self.cast_shadows {
            Some(shadows) if offset.length() < 2.0 * shadows.reach_m => 0.3 * shadows.reach_m,
            _ => 0.0,
        }
    }
}

/// The range of the scene's dynamic resolution, as numbers of pixels. The scene is never larger
/// than the window, and the HUD always has the window's resolution.
#[derive(Clone, Copy, Debug)]
pub struct ScenePixels {
    pub min: f32,
    pub initial: f32,
    pub max: f32,
}

impl ScenePixels {
    fn down_to(min: f32, max: f32) -> ScenePixels {
        ScenePixels { min, initial: max, max }
    }
}

/// The quality that applies unless the settings name one. It starts as what suits the graphics
/// adapter, and goes down if frames stay slow.
#[derive(Resource)]
pub struct AutomaticQuality(pub Quality);

impl Quality {
    #[cfg(not(target_family = "wasm"))]
    pub fn for_adapter(adapter: wgpu::DeviceType) -> Quality {
        use wgpu::DeviceType;

        match adapter {
            DeviceType::DiscreteGpu => Quality::High,
            DeviceType::IntegratedGpu => Quality::Medium,
            DeviceType::Cpu | DeviceType::VirtualGpu | DeviceType::Other => Quality::Low,
        }
    }

    pub fn one_lower(self) -> Quality {
        if self == Quality::High { Quality::Medium } else { Quality::Low }
    }

    pub fn preset(self) -> QualityPreset {
        match self {
            Quality::Low => QualityPreset {
                quality: self,
                scene_pixels: ScenePixels {
                    min: 520.0 * 390.0,
                    initial: 600.0 * 450.0,
                    max: 1280.0 * 960.0,
                },
                samples: 1,
                bloom_levels: 0,
                view_distance_m: 10_000.0,
                split_distance_sides: 1.6,
                trees_m: 1300.0,
                tree_share: 0.5,
                solid_trees_m: 130.0,
                places_m: 3800.0,
                fine_grain: false,
                sharp_aircraft: true,
                cast_shadows: None,
                lens_effects: false,
                raindrops: 300,
                clouds_m: 6000.0,
                cloud_puffs: 5,
                particles: 500,
            },
            Quality::Medium => QualityPreset {
                quality: self,
                scene_pixels: ScenePixels::down_to(1280.0 * 720.0, 1920.0 * 1200.0),
                samples: 1,
                bloom_levels: 4,
                view_distance_m: 15_000.0,
                split_distance_sides: 2.2,
                trees_m: 2100.0,
                tree_share: 0.8,
                solid_trees_m: 320.0,
                places_m: 7000.0,
                fine_grain: true,
                sharp_aircraft: false,
                cast_shadows: None,
                lens_effects: false,
                raindrops: 700,
                clouds_m: 9000.0,
                cloud_puffs: 8,
                particles: 2000,
            },
            Quality::High => QualityPreset {
                quality: self,
                scene_pixels: ScenePixels::down_to(1920.0 * 1080.0, f32::INFINITY),
                samples: 4,
                bloom_levels: 6,
                view_distance_m: 26_000.0,
                split_distance_sides: 4.0,
                trees_m: 4000.0,
                tree_share: 1.0,
                solid_trees_m: 800.0,
                places_m: 11_000.0,
                fine_grain: true,
                sharp_aircraft: false,
                cast_shadows: Some(CastShadows { texels: 4096, reach_m: 520.0 }),
                lens_effects: true,
                raindrops: 1600,
                clouds_m: 15_000.0,
                cloud_puffs: 14,
                particles: 8000,
            },
        }
    }
}
