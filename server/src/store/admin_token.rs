//! Reads or creates `admin.token`, the bearer token that the HTTP admin routes require.

use std::io;
use std::path::{Path, PathBuf};

use ring::rand::{SystemRandom, generate};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::NOT_UTF_8;

const MIN_CHARS: usize = 16;

pub(crate) fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("admin.token")
}

/// A host may have written the file by hand, so a byte order mark and outer whitespace are ignored.
pub(crate) fn read(path: &Path) -> io::Result<String> {
    let text =
        String::from_utf8(storage::read_bytes(path)?).map_err(|_| io::Error::other(NOT_UTF_8))?;
    let token = text.trim_start_matches('\u{feff}').trim();
    if token.len() < MIN_CHARS || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(io::Error::other(format!(
            "a token is at least {MIN_CHARS} ASCII characters with no spaces; delete the file to get a new one"
        )));
    }
    Ok(token.to_owned())
}

pub(crate) fn read_or_create(data_dir: &Path) -> Result<String, StorageError> {
    let path = path(data_dir);
    match read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let random =
                generate::<[u8; 32]>(&SystemRandom::new()).expect("the system has randomness");
            let token: String = random.expose().iter().map(|byte| format!("{byte:02x}")).collect();
            storage::write_text(&path, &token)?;
            Ok(token)
        }
        result => result.map_err(StorageError::at(&path)),
    }
}
