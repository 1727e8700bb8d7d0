//! Names the files in a server's replay folder, and deletes the oldest to stay within
//! `--replay-mb`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::DateTime;
use tallyho_replay::EXTENSION;
use tallyho_sim::round::Round;
use tracing::warn;

/// The replay folder's name, inside the data folder.
pub const FOLDER: &str = "replays";
/// A file name starts with this time, in UTC. It has no colons, which Windows does not allow.
const TIME_FORMAT: &str = "%Y-%m-%d_%H-%M-%SZ";

pub(super) struct ReplayFolder {
    path: PathBuf,
    budget_bytes: u64,
    /// The total size of all replays but the one being written, cached from the last scan.
    older_bytes: Option<u64>,
}

impl ReplayFolder {
    pub fn new(data_dir: &Path, budget_bytes: u64) -> ReplayFolder {
        ReplayFolder { path: data_dir.join(FOLDER), budget_bytes, older_bytes: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn budget_bytes(&self) -> u64 {
        self.budget_bytes
    }

    /// Creates `TIME_MODE_WORLD.replay`, with a number added if that name is taken.
    pub fn create_file(&mut self, round: &Round, unix_seconds: u64) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(&self.path)?;
        self.older_bytes = None;
        let time = super::timestamp(unix_seconds).strftime(TIME_FORMAT);
        let world =
            round.landscape.world.name.replace(|letter: char| !letter.is_alphanumeric(), "-");
        let stem = format!("{time}_{}_{world}", round.terms.mode);
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("_{number}") };
            let path = self.path.join(format!("{stem}{suffix}.{EXTENSION}"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                created => return Ok((path, created?)),
            }
        }
    }

    /// Deletes the oldest replays until the rest fit in the budget beside `current`, the one being
    /// written. A file that the host has renamed is neither counted nor deleted.
    pub fn enforce_budget(&mut self, current: &Path, current_bytes: u64) -> io::Result<()> {
        let allowed_bytes = self.budget_bytes.saturating_sub(current_bytes);
        if self.older_bytes.is_some_and(|bytes| bytes <= allowed_bytes) {
            return Ok(());
        }
        let paths = fs::read_dir(&self.path)?.flatten().map(|entry| entry.path());
        let mut older =
            Vec::from_iter(paths.filter(|path| path != current).filter_map(SavedReplay::at));
        older.sort();
        let mut older_bytes = older.iter().map(|replay| replay.bytes).sum();
        for SavedReplay { bytes, path, .. } in older {
            if older_bytes <= allowed_bytes {
                break;
            }
            match fs::remove_file(&path) {
                Ok(()) => older_bytes -= bytes,
                Err(error) => warn!(file = ?path, %error, "cannot delete an old replay"),
            }
        }
        self.older_bytes = Some(older_bytes);
        Ok(())
    }
}

/// The order of the fields sorts these oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SavedReplay {
    recorded: DateTime,
    modified: Option<SystemTime>,
    bytes: u64,
    path: PathBuf,
}

impl SavedReplay {
    /// `None` unless this is a file with a name that the server gave it.
    fn at(path: PathBuf) -> Option<SavedReplay> {
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let recorded = time_in_name(&path)?;
        let modified = metadata.modified().ok();
        Some(SavedReplay { recorded, modified, bytes: metadata.len(), path })
    }
}

fn time_in_name(path: &Path) -> Option<DateTime> {
    if path.extension()? != EXTENSION {
        return None;
    }
    let name = path.file_name()?.to_str()?;
    let time = name.split_inclusive('Z').next()?;
    DateTime::strptime(TIME_FORMAT, time).ok()
}
