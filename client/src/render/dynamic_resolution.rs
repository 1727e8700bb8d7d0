//! Chooses how many pixels the scene has. On the low preset it follows the frame time, so a slow
//! machine stays playable and a quick one stays sharp.

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use tallyho_sim::histogram::Histogram;

use crate::frame_steps::FrameStep;
use crate::scene::Scene;
use crate::session::{MatchView, TerrainLoading};
use crate::settings::{QualityPreset, ScenePixels};

/// Each second's median frame time is compared with these. One step changes it by less than the gap
/// between them, so the resolution does not oscillate.
const SLOW_FRAME_SECONDS: f64 = 0.044;
const FAST_FRAME_SECONDS: f64 = 0.032;
/// One step multiplies or divides the number of pixels by this.
const STEP_FACTOR: f32 = 1.2;

pub fn plugin(app: &mut App) {
    let systems = (reset.run_if(resource_changed::<QualityPreset>), measure_frame, size_scene);
    app.insert_resource(DynamicResolution::new(
        app.world().resource::<QualityPreset>().scene_pixels,
    ))
    // After the terrain has reported whether it is loaded.
    .add_systems(Update, systems.chain().after(FrameStep::BuildScene).before(FrameStep::Sound));
}

#[derive(Resource)]
struct DynamicResolution {
    pixels: f32,
    limits: ScenePixels,
    /// The frame times since the last adjustment, and their sum.
    frame_times: Histogram,
    seconds: f64,
}

impl DynamicResolution {
    fn new(limits: ScenePixels) -> DynamicResolution {
        DynamicResolution { pixels: limits.initial, limits, frame_times: default(), seconds: 0.0 }
    }

    /// The scene's size in a window of this size.
    fn within(&self, window: Vec2) -> UVec2 {
        let shrink = (self.pixels / window.element_product()).sqrt().min(1.0);
        (window * shrink).round().as_uvec2().max(UVec2::ONE)
    }

    fn record_frame(&mut self, seconds: f64) {
        self.frame_times.record(seconds);
        self.seconds += seconds;
        if self.seconds >= 1.0 {
            let factor = match std::mem::take(&mut self.frame_times).percentile(50.0) {
                SLOW_FRAME_SECONDS.. => STEP_FACTOR.recip(),
                FAST_FRAME_SECONDS.. => 1.0,
                _ => STEP_FACTOR,
            };
            self.pixels = (self.pixels * factor).clamp(self.limits.min, self.limits.max);
            self.seconds = 0.0;
        }
    }
}

fn reset(preset: Res<QualityPreset>, mut resolution: ResMut<DynamicResolution>) {
    *resolution = DynamicResolution::new(preset.scene_pixels);
}

fn measure_frame(
    time: Res<Time<Real>>,
    loading: Res<TerrainLoading>,
    view: Res<MatchView>,
    window: Single<&Window>,
    winit: Res<WinitSettings>,
    mut resolution: ResMut<DynamicResolution>,
) {
    // A capped frame rate does not show how fast the machine is.
    let is_capped = winit.update_mode(window.focused) != UpdateMode::Continuous;
    if loading.is_done && !view.frozen && !is_capped {
        resolution.record_frame(time.delta_secs_f64());
    }
}

fn size_scene(
    resolution: Res<DynamicResolution>,
    loading: Res<TerrainLoading>,
    window: Single<&Window>,
    mut scene: ResMut<Scene>,
) {
    // Behind the loading screen, one pixel is enough to warm up the shaders.
    let visible = if loading.is_done { window.physical_size() } else { UVec2::ONE };
    scene.size = resolution.within(visible.as_vec2());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The final size on a machine that takes 25 ms a frame, plus this long for a million pixels.
    fn settled(seconds_per_megapixel: f64) -> UVec2 {
        let mut resolution =
            DynamicResolution::new(ScenePixels { min: 2e5, initial: 3e5, max: 1e6 });
        for _ in 0..2000 {
            resolution
                .record_frame(0.025 + seconds_per_megapixel * f64::from(resolution.pixels) / 1e6);
        }
        resolution.within(Vec2::new(1000.0, 500.0))
    }

    #[test]
    fn the_scene_shrinks_for_a_slow_machine_and_fills_the_window_for_a_quick_one() {
        assert_eq!([1.0, 0.07, 0.001].map(|cost| settled(cost).x), [632, 707, 1000]);
    }
}
