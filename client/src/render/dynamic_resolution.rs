//! Chooses how many pixels the scene has. On the low preset it follows the frame time, so a slow
//! machine stays playable and a quick one stays sharp.

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use tallyho_sim::histogram::Histogram;

use crate::frame_steps::FrameStep;
use crate::scene::Scene;
use crate::session::{MatchView, TerrainLoading};
use crate::settings::QualityPreset;

/// The median frame of each second is judged. One step changes it by less than this range, so the
/// choice does not flutter.
const SLOW_SECONDS: f64 = 0.044;
const QUICK_SECONDS: f64 = 0.032;
const STEP: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.insert_resource(DynamicResolution::of(app.world().resource::<QualityPreset>()))
        // After the terrain has reported whether it is loaded.
        .add_systems(Update, choose.after(FrameStep::BuildScene).before(FrameStep::Sound));
}

#[derive(Resource)]
pub struct DynamicResolution {
    pixels: f32,
    range: [f32; 2],
    frames: Histogram,
    seconds: f64,
}

impl DynamicResolution {
    fn of(preset: &QualityPreset) -> DynamicResolution {
        let [least, first, most] = preset.scene_pixels;
        DynamicResolution { pixels: first, range: [least, most], frames: default(), seconds: 0.0 }
    }

    /// The scene's size in a window of this size.
    pub fn within(&self, window: Vec2) -> UVec2 {
        let shrink = (self.pixels / window.element_product()).sqrt().min(1.0);
        (window * shrink).round().as_uvec2().max(UVec2::ONE)
    }

    fn note_frame(&mut self, seconds: f64) {
        self.frames.record(seconds);
        self.seconds += seconds;
        if self.seconds >= 1.0 {
            let change = match std::mem::take(&mut self.frames).percentile(50.0) {
                SLOW_SECONDS.. => STEP.recip(),
                QUICK_SECONDS.. => 1.0,
                _ => STEP,
            };
            (self.pixels, self.seconds) =
                ((self.pixels * change).clamp(self.range[0], self.range[1]), 0.0);
        }
    }
}

fn choose(
    (time, loading, view): (Res<Time<Real>>, Res<TerrainLoading>, Res<MatchView>),
    (window, preset, pace): (Single<&Window>, Res<QualityPreset>, Res<WinitSettings>),
    mut resolution: ResMut<DynamicResolution>,
    mut scene: ResMut<Scene>,
) {
    if preset.is_changed() {
        *resolution = DynamicResolution::of(&preset);
    }
    // A capped frame rate says nothing of the machine.
    let is_capped = pace.update_mode(window.focused) != UpdateMode::Continuous;
    if loading.is_done && !view.frozen && !is_capped {
        resolution.note_frame(time.delta_secs_f64());
    }
    // Behind the loading screen, one pixel is enough to warm the shaders.
    let shown = if loading.is_done { window.physical_size() } else { UVec2::ONE };
    scene.size = resolution.within(shown.as_vec2());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where it ends on a machine that takes 25 ms a frame, and this long for a million pixels.
    fn settled(seconds_per_megapixel: f64) -> UVec2 {
        let mut resolution =
            DynamicResolution { pixels: 3e5, range: [2e5, 1e6], frames: default(), seconds: 0.0 };
        for _ in 0..2000 {
            resolution
                .note_frame(0.025 + seconds_per_megapixel * f64::from(resolution.pixels) / 1e6);
        }
        resolution.within(Vec2::new(1000.0, 500.0))
    }

    #[test]
    fn the_scene_shrinks_for_a_slow_machine_and_fills_the_window_for_a_quick_one() {
        assert_eq!([1.0, 0.07, 0.001].map(|cost| settled(cost).x), [632, 707, 1000]);
    }
}
