//! The copy of the log in the data folder. The log of the run before is kept beside it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Beyond this, only a failure is added.
const MAX_BYTES: usize = 4 << 20;

static LOG: OnceLock<(PathBuf, File)> = OnceLock::new();
static BYTES_OFFERED: AtomicUsize = AtomicUsize::new(0);

/// The game runs without a log file if the folder takes none.
pub fn open(data_dir: &Path) {
    let path = data_dir.join("tallyho.log");
    fs::create_dir_all(data_dir).ok();
    fs::rename(&path, data_dir.join("tallyho-previous.log")).ok();
    if let Ok(file) = File::create(&path) {
        LOG.set((path, file)).ok();
    }
}

pub(super) fn path() -> Option<&'static Path> {
    LOG.get().map(|(path, _)| path.as_path())
}

pub(super) fn append_failure(message: &str) {
    if let Some(mut file) = LOG.get().map(|(_, file)| file) {
        writeln!(file, "error: {message}").ok();
    }
}

/// Takes the log's lines.
pub struct Writer;

impl Write for Writer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if let Some(mut file) = LOG.get().map(|(_, file)| file)
            && BYTES_OFFERED.fetch_add(line.len(), Ordering::Relaxed) < MAX_BYTES
        {
            file.write_all(line)?;
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
