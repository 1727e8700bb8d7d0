//! Starts Bevy, or says in words what this machine lacks for it.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};

use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::tasks::block_on;
use bevy::window::{PresentMode, WindowResolution};
use tracing_subscriber::EnvFilter;
use wgpu::{Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions};

use crate::cli::Flags;
use crate::failure::Failure;
use crate::quality::Quality;

/// Bevy's own warnings are about features that the game does not use, such as a missing sound card.
const LOG: &str = "error,tallyho=info,tallyho_server=info,wgpu_hal=off";

/// An app whose window opens when it is run, and the preset that suits the graphics adapter.
pub fn prepare(flags: &Flags) -> Result<(App, Quality), Failure> {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| LOG.into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_target(false);
    log.with_ansi(std::io::stderr().is_terminal()).with_writer(std::io::stderr).init();

    let suited = quality_of_adapter()?;
    let sized = |size: UVec2| WindowResolution::from(size).with_scale_factor_override(1.0);
    let window = Window {
        title: "Tallyho".to_owned(),
        resolution: flags.size.map(sized).unwrap_or_default(),
        present_mode: if flags.benchmark.is_some() {
            PresentMode::AutoNoVsync
        } else {
            PresentMode::AutoVsync
        },
        ..default()
    };
    // Baking the ground is the only work for Bevy's pools, so it may have every core.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = bevy::tasks::available_parallelism().min(8);
    task_pool_options.async_compute.max_threads = 8;
    let plugins = DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<LogPlugin>()
        // Added only once there is a match, because some sound systems are talkative.
        .disable::<AudioPlugin>();

    // Bevy can tell of a missing display only by panicking.
    let (mut app, usual_hook) = (App::new(), panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| app.add_plugins(plugins).world().id()));
    panic::set_hook(usual_hook);
    built.map_err(|cause| no_display(cause.downcast_ref::<String>().map_or("", String::as_str)))?;
    Ok((app, suited))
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
