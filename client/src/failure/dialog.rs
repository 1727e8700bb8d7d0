//! Shows a failure in the system's own dialog, for a player who started the game without a terminal.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use rfd::MessageLevel;
use tallyho_language::{tr, translated};
use tallyho_platform::storage;

use super::log_file;

static IS_WANTED: AtomicBool = AtomicBool::new(false);

/// From now on, the first failure gets a dialog.
pub fn enable() {
    IS_WANTED.store(true, Ordering::Relaxed);
}

pub fn is_enabled() -> bool {
    IS_WANTED.load(Ordering::Relaxed)
}

/// A crash then goes to the log file and the dialog too.
pub fn report_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        let message = tr!("failure-crash", cause = panic.to_string());
        log_file::append_failure(&message);
        show_if_wanted(&message);
    }));
}

/// Blocks until the dialog is closed.
pub(super) fn show_if_wanted(message: &str) {
    // One failure often causes others.
    if !IS_WANTED.swap(false, Ordering::Relaxed) {
        return;
    }
    let mut text = translated(message);
    if let Some(log) = log_file::path().map(Path::to_owned).or_else(|| temporary_log(message)) {
        text = format!("{text}\n\n{}", tr!("failure-log", path = log.display().to_string()));
    }
    show(tr!("failure-title"), text);
}

#[cfg(not(target_os = "macos"))]
fn show(title: &str, text: String) {
    let dialog = rfd::MessageDialog::new().set_level(MessageLevel::Error);
    dialog.set_title(title).set_description(text).show();
}

/// The blocking dialog needs the main thread, which may be waiting for the one that has panicked.
#[cfg(target_os = "macos")]
fn show(title: &str, text: String) {
    let dialog = rfd::AsyncMessageDialog::new().set_level(MessageLevel::Error);
    bevy::tasks::block_on(dialog.set_title(title).set_description(text).show());
}

/// For a failure that came before the data folder was known, or that concerns the folder.
fn temporary_log(message: &str) -> Option<PathBuf> {
    let path = env::temp_dir().join("tallyho.log");
    storage::write_text(&path, &format!("error: {message}\n")).ok().map(|()| path)
}
