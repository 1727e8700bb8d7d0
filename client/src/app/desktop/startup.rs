//! Creates the Bevy app with Bevy's own plugins, or explains what this machine lacks to run it.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::tasks::block_on;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use tallyho_platform::stop_signal::on_stop;
use tallyho_platform::storage;
use wgpu::{Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions};

use super::link_handler;
use crate::app::cli::Flags;
use crate::app::window;
use crate::failure::Failure;
use crate::settings::{AutomaticQuality, Quality, Settings};

const MAX_TERRAIN_THREADS: usize = 8;
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(20);

/// Returns an app whose window opens when it is run.
pub fn create_app(flags: &Flags, settings: &mut Settings) -> Result<App, Failure> {
    let automatic_quality = quality_of_adapter()?;
    let plugins = bevy_plugins(window::primary_window(flags, settings));
    let mut app = App::new();
    add_plugins_or_explain(&mut app, plugins)?;
    on_stop(stop).map_err(|error| Failure::new(error, 1))?;
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    // A copy with a data folder of its own, such as a test's, leaves the system alone.
    if flags.pilot.data_dir.is_none()
        && !flags.is_unattended()
        && let Ok(data_dir) = storage::data_dir(None)
    {
        link_handler::register_in_background(&data_dir);
    }
    app.insert_resource(AutomaticQuality(automatic_quality))
        .insert_resource(settings.picture.quality.unwrap_or(automatic_quality).preset());
    Ok(app)
}

fn set_icon(_on_main_thread: NonSendMarker) {
    let picture = image::load_from_memory(tallyho_assets::ICON_PNG).expect("the icon is a PNG");
    let (width, height) = (picture.width(), picture.height());
    let icon = winit::window::Icon::from_rgba(picture.into_rgba8().into_raw(), width, height).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}

fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    // Baking terrain tiles is the only work for Bevy's task pools, so it may have every core.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads =
        bevy::tasks::available_parallelism().min(MAX_TERRAIN_THREADS);
    task_pool_options.async_compute.max_threads = MAX_TERRAIN_THREADS;
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<LogPlugin>()
        // It handles only Ctrl-C, and a hosted match must also end cleanly if its terminal closes.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy reports a missing display only by panicking, so the panic is silenced and caught.
fn add_plugins_or_explain(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), Failure> {
    let original_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(original_hook);
    result.map_err(|cause| no_display(cause.downcast_ref::<String>().map_or("", String::as_str)))
}

/// Asks the game to end, and ends it by force if it hangs.
fn stop() {
    TerminalCtrlCHandlerPlugin::gracefully_exit();
    std::thread::sleep(SHUTDOWN_TIMEOUT);
    std::process::exit(1);
}

fn quality_of_adapter() -> Result<Quality, Failure> {
    let instance = Instance::new(InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let adapter = block_on(
        instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }),
    );
    let message = "no graphics driver was found (Vulkan, Metal or DirectX 12); install your graphics card's \
                 driver. On Debian or Ubuntu, the package mesa-vulkan-drivers also works without a card";
    Ok(Quality::for_adapter(adapter.map_err(|_| Failure::new(message, 1))?.get_info().device_type))
}

fn no_display(cause: &str) -> Failure {
    debug!("{cause}");
    if cause.contains("event loop") {
        let message = "there is no display to open a window on; run the game in a desktop session, and check \
                     DISPLAY or WAYLAND_DISPLAY. tallyho-server and tallyho-pilot need no display";
        return Failure::new(message, 1);
    }
    Failure::new(format!("cannot open a window: {cause}"), 1)
}
