//! The top layer: reads the command line, opens the window, and puts the other layers together.
//!
//! It holds what ties the game to its surroundings: `cli`, the `window`, `screenshots` and the
//! `benchmark`. What differs between a `desktop` and a `browser` has the same names in both.

mod benchmark;
#[cfg(target_family = "wasm")]
mod browser;
mod cli;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod graphics_errors;
mod race_ghost;
mod screenshots;
mod ui_sounds;
mod window;

use std::process::ExitCode;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser as platform;
use cli::Flags;
#[cfg(not(target_family = "wasm"))]
use desktop as platform;
use tallyho_platform::{Instant, storage};

use crate::camera::{self, CameraRig};
use crate::failure::Failure;
use crate::frame_steps::{self, FrameStep};
use crate::input::{self, FlightInput};
use crate::session::{self, Session};
use crate::settings::{self, DataDir, DisplayToggles, Settings, SystemLanguage};
use crate::{audio, render, scene, ui};

/// Runs the game to its end. In a browser it returns at once, and the page runs the frames.
pub fn run() -> Result<ExitCode, Failure> {
    let system_language = platform::system_language();
    system_language.make_current();
    let options = platform::launch_options()?;
    let launched = Instant::now();
    let flags = &options.flags;
    let data_dir = storage::data_dir(flags.pilot.data_dir.as_deref())
        .map_err(|error| Failure::new(error, 1))?;
    platform::init_log(&data_dir);
    let mut settings = Settings::open(&data_dir);
    settings.override_with(|settings| options.override_settings(settings));
    settings.language.unwrap_or(system_language).make_current();
    let mut app = platform::create_app(flags, &mut settings)?;

    let host = platform::host(flags, &data_dir);
    let mut session = Session::new(flags.pilot.clone(), flags.spectate, host);
    if let Some(destination) = options.first_destination() {
        platform::enter_first(&mut session, destination, &settings)?;
    }
    app.insert_resource(session)
        .insert_resource(settings)
        .insert_resource(SystemLanguage(system_language))
        .insert_resource(options.match_defaults())
        .insert_resource(CameraRig::new(flags.camera))
        .insert_resource(FlightInput::new(flags.autopilot || flags.benchmark.is_some()))
        .insert_resource(DisplayToggles { hud: !flags.no_hud, ..default() })
        .insert_resource(screenshots::Capture::new(flags, &data_dir))
        .insert_resource(DataDir(data_dir))
        .insert_resource(flags.clone());
    if let Some(tripod) = flags.look_at {
        app.insert_resource(tripod);
    }
    if flags.benchmark.is_some() {
        app.insert_resource(benchmark::FrameTimes::since(launched)).add_plugins(benchmark::plugin);
    }
    app.add_plugins(plugin);
    run_single_threaded(&mut app);
    Ok(match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    })
}

/// Adds the layers from the bottom up, because a plugin may read the resources of those beneath.
fn plugin(app: &mut App) {
    app.add_plugins((frame_steps::plugin, settings::plugin, session::plugin, input::plugin))
        .add_plugins((camera::plugin, scene::plugin, ui::plugin, render::plugin, audio::plugin))
        .add_plugins((window::plugin, screenshots::plugin, ui_sounds::plugin, race_ghost::plugin))
        .add_plugins(graphics_errors::plugin)
        .add_systems(
            Update,
            exit_if_unattended.after(FrameStep::Prepare).before(FrameStep::Receive),
        );
}

/// A script cannot read the error screen, so a failed session ends the game with a message.
fn exit_if_unattended(
    flags: Res<Flags>,
    mut session: ResMut<Session>,
    mut exit: MessageWriter<AppExit>,
) {
    if flags.is_unattended()
        && let Some(error) = session.error.take()
    {
        Failure::from(error).report();
        exit.write(AppExit::error());
    }
}

/// Replaces Bevy's multi-threaded executor in every schedule. The systems are few and short, so
/// handing them to other threads costs more than it saves.
fn run_single_threaded(app: &mut App) {
    for app in app.sub_apps_mut().iter_mut() {
        if let Some(mut schedules) = app.world_mut().get_resource_mut::<Schedules>() {
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
