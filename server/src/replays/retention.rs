//! The folder of a server's replays, kept within its budget.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use tallyho_replay::EXTENSION;
use tallyho_sim::round::Round;

/// Under the data folder.
pub const FOLDER: &str = "replays";
/// How a name begins, in UTC. Windows allows no colon.
const STAMP: &str = "%Y-%m-%d_%H-%M-%SZ";

pub(super) struct Shelf {
    folder: PathBuf,
    pub budget_bytes: u64,
    /// Of all but the one being written, when they were last counted.
    kept_bytes: Option<u64>,
}

impl Shelf {
    pub fn new(data_dir: &Path, budget_bytes: u64) -> Shelf {
        Shelf { folder: data_dir.join(FOLDER), budget_bytes, kept_bytes: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn create(&mut self, round: &Round, unix_seconds: u64) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(&self.folder)?;
        self.kept_bytes = None;
        let world =
            round.landscape.world.name.replace(|letter: char| !letter.is_alphanumeric(), "-");
        let stem = format!(
            "{}_{}_{world}",
            super::timestamp(unix_seconds).strftime(STAMP),
            round.terms.mode
        );
        let mut copy = 1;
        loop {
            let number = if copy == 1 { String::new() } else { format!("_{copy}") };
            let path = self.folder.join(format!("{stem}{number}.{EXTENSION}"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
                created => return Ok((path, created?)),
            }
        }
    }

    /// Deletes the oldest, until the rest fit beside the one that is being written. A file that
    /// has been given a name of its own is neither counted nor deleted.
    pub fn make_room(&mut self, current: &Path, current_bytes: u64) -> io::Result<()> {
        let room = self.budget_bytes.saturating_sub(current_bytes);
        if self.kept_bytes.is_some_and(|kept| kept <= room) {
            return Ok(());
        }
        let paths = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        let describe = |path: PathBuf| {
            let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            Some((recorded(&path)?, file.modified().ok(), file.len(), path))
        };
        let mut others = Vec::from_iter(paths.filter(|path| path != current).filter_map(describe));
        others.sort();
        let mut kept = others.iter().map(|(.., bytes, _)| bytes).sum();
        for (.., bytes, path) in others {
            if kept > room {
                match fs::remove_file(&path) {
                    Ok(()) => kept -= bytes,
                    Err(error) => {
                        tracing::warn!(file = ?path, %error, "cannot delete an old replay")
                    }
                }
            }
        }
        self.kept_bytes = Some(kept);
        Ok(())
    }
}

fn recorded(path: &Path) -> Option<DateTime> {
    let name = path
        .file_name()?
        .to_str()
        .filter(|_| path.extension().is_some_and(|own| own == EXTENSION))?;
    DateTime::strptime(STAMP, name.split_inclusive('Z').next()?).ok()
}
