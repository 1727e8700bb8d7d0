//! Describes the window, keeps it in step with the settings, and caps its frame rate.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PresentMode, WindowMode, WindowResolution};
use bevy::winit::{UpdateMode, WinitSettings};
use tallyho_platform::IS_BROWSER;

use super::cli::Flags;
use crate::frame_steps::FrameStep;
use crate::session::Overlay;
use crate::settings::{AutomaticQuality, Picture, Quality, QualityPreset, Settings};

const MENU_FPS: f64 = 60.0;
const LOW_QUALITY_MENU_FPS: f64 = 30.0;
const UNFOCUSED_FPS: f64 = 15.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (limit_frame_rate, follow_settings).chain().in_set(FrameStep::Prepare));
}

pub fn primary_window(flags: &Flags, settings: &Settings) -> Window {
    let in_pixels = |size: UVec2| WindowResolution::from(size).with_scale_factor_override(1.0);
    Window {
        title: "Tallyho".to_owned(),
        // A Linux desktop finds the game's entry by this.
        name: Some("tallyho".to_owned()),
        resolution: flags.size.map(in_pixels).unwrap_or_default(),
        mode: window_mode(&settings.picture),
        present_mode: present_mode(&settings.picture),
        ..default()
    }
}

fn window_mode(picture: &Picture) -> WindowMode {
    // A browser makes the whole page full screen, because text fields lie outside the canvas.
    if picture.fullscreen && !IS_BROWSER {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn present_mode(picture: &Picture) -> PresentMode {
    if picture.vsync || IS_BROWSER { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync }
}

/// Compares before it writes, because any write would trigger Bevy's change detection.
fn follow_settings(
    settings: Res<Settings>,
    automatic_quality: Res<AutomaticQuality>,
    mut window: Single<&mut Window>,
    mut preset: ResMut<QualityPreset>,
) {
    let picture = &settings.picture;
    if window.mode != window_mode(picture) || window.present_mode != present_mode(picture) {
        window.mode = window_mode(picture);
        window.present_mode = present_mode(picture);
    }
    let quality = picture.quality.unwrap_or(automatic_quality.0);
    if preset.quality != quality {
        *preset = quality.preset();
    }
}

/// Saves power in menus and in the background. A screenshot or a benchmark always runs flat out.
fn limit_frame_rate(
    overlay: Res<Overlay>,
    preset: Res<QualityPreset>,
    flags: Res<Flags>,
    mut winit: ResMut<WinitSettings>,
) {
    if flags.is_unattended() {
        *winit = WinitSettings::continuous();
        return;
    }
    let menu_fps = if preset.quality == Quality::Low { LOW_QUALITY_MENU_FPS } else { MENU_FPS };
    let focused_mode = if overlay.is_open() { capped_at(menu_fps) } else { UpdateMode::Continuous };
    *winit = WinitSettings { focused_mode, unfocused_mode: capped_at(UNFOCUSED_FPS) };
}

/// A reactive mode that reacts to no event wakes only on its timer, which caps the frame rate.
fn capped_at(fps: f64) -> UpdateMode {
    UpdateMode::Reactive {
        wait: Duration::from_secs_f64(fps.recip()),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    }
}
