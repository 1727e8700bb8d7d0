//! Chooses how many pixels the scene has, from the frame time, so that a slow machine stays playable
//! and a quick one stays sharp. An automatic preset that is still slow at its fewest pixels gives way
//! to the next lower one. Medium and high are left as they are if the player has chosen them.

use bevy::prelude::*;
use bevy::window::Monitor;
use bevy::winit::{UpdateMode, WinitSettings};
use tallyho_sim::histogram::Histogram;

use crate::frame_steps::FrameStep;
use crate::scene::Scene;
use crate::session::{MatchView, TerrainLoading};
use crate::settings::{AutomaticQuality, Quality, QualityPreset, ScenePixels, Settings};

/// Each second's median frame time is compared with these.
#[derive(Clone, Copy)]
struct Pace {
    slow_seconds: f64,
    fast_seconds: f64,
}

/// One step changes the frame time by less than the gap between the two.
const LOW_PACE: Pace = Pace { slow_seconds: 0.044, fast_seconds: 0.032 };
/// For the other presets, which are worth their cost only near 60 frames a second.
const SMOOTH_PACE: Pace = Pace { slow_seconds: 0.022, fast_seconds: 0.0175 };
/// One step multiplies or divides the number of pixels by this.
const STEP_FACTOR: f32 = 1.2;
/// The preset is too much for the machine after this many slow seconds in a row at the fewest pixels.
const MAX_SLOW_SECONDS: u32 = 4;
const MAX_PATIENCE_SECONDS: u32 = 64;

pub fn plugin(app: &mut App) {
    let is_stale = resource_changed::<QualityPreset>;
    let systems = (reset.run_if(is_stale), measure_frame.run_if(shows_speed), size_scene);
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
    /// Each counts seconds in a row.
    fast_seconds: u32,
    slow_seconds_at_min: u32,
    /// How many fast seconds earn a step up. With vsync, a frame that only just fits looks fast, so
    /// each step up that must be taken back doubles this.
    patience_seconds: u32,
    has_just_grown: bool,
}

impl DynamicResolution {
    fn new(limits: ScenePixels) -> DynamicResolution {
        DynamicResolution {
            pixels: limits.initial,
            limits,
            frame_times: default(),
            seconds: 0.0,
            fast_seconds: 0,
            slow_seconds_at_min: 0,
            patience_seconds: 1,
            has_just_grown: false,
        }
    }

    /// The scene's size in a window of this size.
    fn within(&self, window: Vec2) -> UVec2 {
        let shrink = (self.pixels / window.element_product()).sqrt().min(1.0);
        (window * shrink).round().as_uvec2().max(UVec2::ONE)
    }

    fn record_frame(&mut self, seconds: f64, pace: Pace, window: Vec2) {
        self.frame_times.record(seconds);
        self.seconds += seconds;
        if self.seconds < 1.0 {
            return;
        }
        self.seconds = 0.0;
        let median = std::mem::take(&mut self.frame_times).percentile(50.0);
        let is_slow = median >= pace.slow_seconds;
        let shown = self.pixels.min(window.element_product());
        let is_slow_at_min = is_slow && shown <= self.limits.min;
        self.slow_seconds_at_min = if is_slow_at_min { self.slow_seconds_at_min + 1 } else { 0 };
        self.fast_seconds = if median < pace.fast_seconds { self.fast_seconds + 1 } else { 0 };
        if std::mem::take(&mut self.has_just_grown) && is_slow {
            self.patience_seconds = (2 * self.patience_seconds).min(MAX_PATIENCE_SECONDS);
        }
        if is_slow {
            self.pixels = (shown / STEP_FACTOR).max(self.limits.min);
        } else if self.fast_seconds >= self.patience_seconds {
            self.pixels = (self.pixels * STEP_FACTOR).min(self.limits.max);
            self.fast_seconds = 0;
            self.has_just_grown = true;
        }
    }

    fn is_overloaded(&self) -> bool {
        self.slow_seconds_at_min >= MAX_SLOW_SECONDS
    }
}

fn reset(preset: Res<QualityPreset>, mut resolution: ResMut<DynamicResolution>) {
    *resolution = DynamicResolution::new(preset.scene_pixels);
}

/// A capped frame rate does not show how fast the machine is.
fn shows_speed(
    loading: Res<TerrainLoading>,
    view: Res<MatchView>,
    window: Single<&Window>,
    winit: Res<WinitSettings>,
) -> bool {
    loading.is_done && !view.frozen && winit.update_mode(window.focused) == UpdateMode::Continuous
}

fn measure_frame(
    time: Res<Time<Real>>,
    window: Single<&Window>,
    monitors: Query<&Monitor>,
    (settings, preset): (Res<Settings>, Res<QualityPreset>),
    mut automatic: ResMut<AutomaticQuality>,
    mut resolution: ResMut<DynamicResolution>,
) {
    let pace = match (preset.quality, settings.picture.quality) {
        (Quality::Low, _) => LOW_PACE,
        (_, Some(_)) => {
            resolution.pixels = preset.scene_pixels.max;
            return;
        }
        (_, None) => {
            // A screen that refreshes less often than 60 times a second is not the machine's fault.
            let rates = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz);
            let slowness =
                60_000.0 / f64::from(rates.min().unwrap_or(u32::MAX).clamp(24_000, 60_000));
            let Pace { slow_seconds, fast_seconds } = SMOOTH_PACE;
            Pace { slow_seconds: slow_seconds * slowness, fast_seconds: fast_seconds * slowness }
        }
    };
    resolution.record_frame(time.delta_secs_f64(), pace, window.physical_size().as_vec2());
    if resolution.is_overloaded() && preset.quality != Quality::Low {
        automatic.0 = preset.quality.one_lower();
        info!("frames are slow, so the preset is now {}", automatic.0);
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

    const WINDOW_4K: Vec2 = Vec2::new(3840.0, 2160.0);

    /// The final size on a machine that takes 25 ms a frame, plus this long for a million pixels.
    fn settled(seconds_per_megapixel: f64) -> UVec2 {
        let window = Vec2::new(1000.0, 500.0);
        let mut resolution =
            DynamicResolution::new(ScenePixels { min: 2e5, initial: 3e5, max: 1e6 });
        for _ in 0..2000 {
            let seconds = 0.025 + seconds_per_megapixel * f64::from(resolution.pixels) / 1e6;
            resolution.record_frame(seconds, LOW_PACE, window);
        }
        resolution.within(window)
    }

    /// Runs the high preset for ten minutes with vsync at 60 Hz. Returns the share of frames that
    /// missed a refresh, or `None` if the preset was given up.
    fn missed_on_high(seconds_per_megapixel: f64) -> Option<f64> {
        let mut resolution = DynamicResolution::new(Quality::High.preset().scene_pixels);
        let mut missed = 0.0;
        for _ in 0..36_000 {
            let megapixels = f64::from(resolution.within(WINDOW_4K).element_product()) / 1e6;
            let refreshes = (60.0 * seconds_per_megapixel * megapixels).ceil();
            missed += f64::from(refreshes > 1.0);
            resolution.record_frame(refreshes / 60.0, SMOOTH_PACE, WINDOW_4K);
            if resolution.is_overloaded() {
                return None;
            }
        }
        Some(missed / 36_000.0)
    }

    #[test]
    fn the_scene_shrinks_for_a_slow_machine_and_fills_the_window_for_a_quick_one() {
        assert_eq!([1.0, 0.07, 0.001].map(|cost| settled(cost).x), [632, 707, 1000]);
    }

    #[test]
    fn high_gives_up_pixels_first_and_then_gives_way() {
        assert_eq!(missed_on_high(0.001), Some(0.0));
        assert!(missed_on_high(0.004).is_some_and(|share| share < 0.02));
        assert_eq!(missed_on_high(0.01), None);
    }
}
