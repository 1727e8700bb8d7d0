//! What ties the game to a desktop process: its arguments, `logging`, Bevy's `startup`, and
//! `hosting` of a server in-process.

mod hosting;
mod logging;
mod startup;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Image;
pub use logging::init as init_log;
pub use startup::create_app;

use super::cli::{Flags, LaunchOptions};
use crate::failure::Failure;
use crate::session::{Destination, Host, Session};
use crate::settings::SettingsFile;

/// Exits with a message if the arguments are wrong.
pub fn launch_options() -> Result<LaunchOptions, Failure> {
    Ok(LaunchOptions::parse(std::env::args_os().collect())?.unwrap_or_else(|error| error.exit()))
}

pub fn host(flags: &Flags, data_dir: &Path) -> Arc<dyn Host> {
    Arc::new(hosting::InProcessHost::new(flags, data_dir))
}

/// Blocks until the match is entered, so that a failure is reported before any window opens.
pub fn enter_first(
    session: &mut Session,
    destination: Destination,
    settings: &SettingsFile,
) -> Result<(), Failure> {
    session.start(destination, settings);
    while session.is_joining() {
        std::thread::sleep(Duration::from_millis(5));
        session.poll();
    }
    session.error.take().map_or(Ok(()), |error| Err(error.into()))
}

pub fn print(line: &str) {
    // Unlike `println!`, this does not panic when the reader has gone.
    writeln!(io::stdout(), "{line}").ok();
}

pub fn save_picture(image: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(image.clone().try_into_dynamic()?.to_rgb8().save(path)?)
}
