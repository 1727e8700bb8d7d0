//! Sets up the log, in place of Bevy's `LogPlugin`, so that it works before Bevy has started.

use std::io::{self, IsTerminal};
use std::path::Path;

use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::failure::log_file;

/// Bevy's own warnings are left out. They are about features that the game can do without.
const DEFAULT_FILTER: &str = "error,tallyho=info,tallyho_server=info,wgpu_hal=off";

pub fn init(data_dir: &Path) {
    log_file::open(data_dir);
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_FILTER.into());
    // Reporting a failed write would panic once the terminal has been closed.
    let terminal = fmt::layer().log_internal_errors(false).with_target(false);
    let file = fmt::layer().log_internal_errors(false).with_target(false);
    tracing_subscriber::registry()
        .with(filter)
        .with(file.with_ansi(false).with_writer(|| log_file::Writer))
        .with(terminal.with_ansi(io::stderr().is_terminal()).with_writer(io::stderr))
        .init();
}
