//! What ties the game to a desktop process: its arguments, `logging`, Bevy's `startup`, the
//! `link_handler`, and `hosting` of a server in-process.

mod hosting;
mod link_handler;
mod logging;
mod startup;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Image;
pub use logging::init as init_log;
pub use startup::create_app;
use tallyho_language::Language;
use tallyho_transport::invitation;

use super::cli::{Flags, LaunchOptions};
use crate::failure::{Failure, dialog};
use crate::session::{Destination, Host, Session};
use crate::settings::SettingsFile;

/// Exits with a message if the arguments are wrong.
pub fn launch_options() -> Result<LaunchOptions, Failure> {
    let mut arguments = Vec::from_iter(std::env::args_os());
    let is_link = |argument: &OsString| invitation::has_scheme(&argument.to_string_lossy());
    let starts_with_link = arguments.get(1).is_some_and(is_link);
    // A desktop gives its programs a standard error too, but no flags.
    let is_from_desktop = !io::stderr().is_terminal() && (starts_with_link || arguments.len() == 1);
    if !attach_to_console() || is_from_desktop {
        dialog::enable();
    }
    dialog::report_panics();
    if starts_with_link {
        arguments.insert(1, "join".into());
    }
    LaunchOptions::parse(arguments)?.map_err(|error| {
        if !error.use_stderr() || !dialog::is_enabled() {
            error.exit();
        }
        let message = error.to_string();
        Failure::new(message.lines().next().unwrap_or_default().trim_start_matches("error: "), 2)
    })
}

/// Windows gives a program with a window no console, so the game borrows that of whoever started
/// it. Returns whether what it prints goes anywhere.
#[cfg(windows)]
fn attach_to_console() -> bool {
    use std::os::windows::io::AsRawHandle;

    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    !io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
fn attach_to_console() -> bool {
    true
}

pub fn system_language() -> Language {
    Language::for_locales(sys_locale::get_locales())
}

pub fn host(flags: &Flags, data_dir: &Path) -> Arc<dyn Host> {
    Arc::new(hosting::InProcessHost::new(flags, data_dir))
}

/// For a terminal, this blocks until the match is entered, so that a failure is reported before any
/// window opens. Whoever has clicked a link gets the game's own screens, which can ask for a password.
pub fn enter_first(
    session: &mut Session,
    destination: Destination,
    settings: &SettingsFile,
) -> Result<(), Failure> {
    session.start(destination, settings);
    if dialog::is_enabled() {
        return Ok(());
    }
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
