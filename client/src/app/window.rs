//! Starts Bevy, or says in words what this machine lacks for it; and keeps the window as it is set.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::tasks::block_on;
use bevy::window::{PresentMode, WindowMode, WindowResolution};
use bevy::winit::{UpdateMode, WinitSettings};
use tallyho_platform::stop_signal::on_stop;
use tracing_subscriber::EnvFilter;
use wgpu::{Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions};

use super::cli::Flags;
use crate::failure::Failure;
use crate::frame_steps::FrameStep;
use crate::session::Overlay;
use crate::settings::{AdapterQuality, Picture, Quality, QualityPreset, Settings};

/// Bevy's own warnings are about features that the game does not use, such as a missing sound card.
const LOG: &str = "error,tallyho=info,tallyho_server=info,wgpu_hal=off";

/// Frames a second in a menu: on the low preset, and on the others.
const MENU_FPS: [f64; 2] = [30.0, 60.0];
const UNFOCUSED_FPS: f64 = 15.0;
const STOPPING_TIME: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (limit_frame_rate, follow_settings).chain().in_set(FrameStep::Prepare));
}

pub fn start_log() {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| LOG.into());
    // Telling of a failed write would panic once the terminal has been closed.
    let log = tracing_subscriber::fmt().log_internal_errors(false);
    let log = log.with_env_filter(filter).with_target(false);
    log.with_ansi(std::io::stderr().is_terminal()).with_writer(std::io::stderr).init();
}

fn modes(settings: &Settings) -> (WindowMode, PresentMode) {
    let Picture { fullscreen, vsync, .. } = settings.picture;
    (
        if fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        },
        if vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync },
    )
}

fn follow_settings(
    settings: Res<Settings>,
    adapter_quality: Res<AdapterQuality>,
    mut window: Single<&mut Window>,
    mut preset: ResMut<QualityPreset>,
) {
    if (window.mode, window.present_mode) != modes(&settings) {
        (window.mode, window.present_mode) = modes(&settings);
    }
    let quality = settings.picture.quality.unwrap_or(adapter_quality.0);
    if preset.quality != quality {
        *preset = quality.preset();
    }
}

fn limit_frame_rate(
    (overlay, preset, flags): (Res<Overlay>, Res<QualityPreset>, Res<Flags>),
    mut pace: ResMut<WinitSettings>,
) {
    let capped = |fps: f64| UpdateMode::Reactive {
        wait: Duration::from_secs_f64(fps.recip()),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    let in_menu = capped(MENU_FPS[usize::from(preset.quality != Quality::Low)]);
    *pace = match (flags.is_unattended(), overlay.is_open()) {
        (true, _) => WinitSettings::continuous(),
        (false, true) => {
            WinitSettings { focused_mode: in_menu, unfocused_mode: capped(UNFOCUSED_FPS) }
        }
        (false, false) => WinitSettings {
            focused_mode: UpdateMode::Continuous,
            unfocused_mode: capped(UNFOCUSED_FPS),
        },
    };
}

/// An app whose window opens when it is run.
pub fn prepare(flags: &Flags, settings: &Settings) -> Result<App, Failure> {
    let (adapter_quality, (mode, present_mode)) = (quality_of_adapter()?, modes(settings));
    let sized = |size: UVec2| WindowResolution::from(size).with_scale_factor_override(1.0);
    let window = Window {
        title: "Tallyho".to_owned(),
        resolution: flags.size.map(sized).unwrap_or_default(),
        mode,
        present_mode,
        ..default()
    };
    // Baking the ground is the only work for Bevy's pools, so it may have every core.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = bevy::tasks::available_parallelism().min(8);
    task_pool_options.async_compute.max_threads = 8;
    let plugins = DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<LogPlugin>()
        // It hears only Ctrl-C, and a hosted match must also end well when its terminal is closed.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<bevy::gilrs::GilrsPlugin>()
        // Added only once there is a match, because some sound systems are talkative.
        .disable::<AudioPlugin>();

    // Bevy can tell of a missing display only by panicking.
    let (mut app, usual_hook) = (App::new(), panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| app.add_plugins(plugins).world().id()));
    panic::set_hook(usual_hook);
    built.map_err(|cause| no_display(cause.downcast_ref::<String>().map_or("", String::as_str)))?;
    on_stop(stop).map_err(|error| Failure::new(error, 1))?;
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
    app.insert_resource(AdapterQuality(adapter_quality))
        .insert_resource(settings.picture.quality.unwrap_or(adapter_quality).preset());
    Ok(app)
}

/// Asks the game to end, and ends it by force if it hangs.
fn stop() {
    TerminalCtrlCHandlerPlugin::gracefully_exit();
    std::thread::sleep(STOPPING_TIME);
    std::process::exit(1);
}

fn quality_of_adapter() -> Result<Quality, Failure> {
    let instance = Instance::new(InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let adapter = block_on(
        instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }),
    );
    let words = "no graphics driver was found (Vulkan, Metal or DirectX 12); install your graphics card's \
                 driver. On Debian or Ubuntu, the package mesa-vulkan-drivers also works without a card";
    Ok(Quality::for_adapter(adapter.map_err(|_| Failure::new(words, 1))?.get_info().device_type))
}

fn no_display(cause: &str) -> Failure {
    debug!("{cause}");
    if cause.contains("event loop") {
        let words = "there is no display to open a window on; run the game in a desktop session, and check \
                     DISPLAY or WAYLAND_DISPLAY. tallyho-server and tallyho-pilot need no display";
        return Failure::new(words, 1);
    }
    Failure::new(format!("cannot open a window: {cause}"), 1)
}
