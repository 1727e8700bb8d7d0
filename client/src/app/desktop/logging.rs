//! Sets up the log, in place of Bevy's `LogPlugin`, so that it works before Bevy has started.

use std::io::{self, IsTerminal};

use tracing_subscriber::EnvFilter;

/// Bevy's own warnings are left out. They are about features that the game can do without, such as
/// a missing sound card.
const DEFAULT_FILTER: &str = "error,tallyho=info,tallyho_server=info,wgpu_hal=off";

pub fn init() {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_FILTER.into());
    tracing_subscriber::fmt()
        // Reporting a failed write would panic once the terminal has been closed.
        .log_internal_errors(false)
        .with_env_filter(filter)
        .with_target(false)
        .with_ansi(io::stderr().is_terminal())
        .with_writer(io::stderr)
        .init();
}
