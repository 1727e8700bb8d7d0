//! Files in the browser's storage, which `storage.js` keeps under their paths.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use super::StorageError;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = removeFile)]
    fn remove_file(path: &str);

    #[wasm_bindgen(js_name = newestFirst)]
    fn list_folder(folder: &str) -> Vec<String>;
}

pub type OpenFile = Cursor<Vec<u8>>;

pub(super) fn usual_data_dir() -> Option<PathBuf> {
    Some("tallyho".into())
}

pub fn open(path: &Path) -> io::Result<OpenFile> {
    read_file(&path.to_string_lossy()).map(Cursor::new).ok_or(io::ErrorKind::NotFound.into())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_file(&path.to_string_lossy(), bytes);
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_bytes(to, open(from)?.get_ref())?;
    remove_file(&from.to_string_lossy());
    Ok(())
}

pub fn newest_first(folders: &[PathBuf]) -> Vec<PathBuf> {
    let paths = folders.iter().flat_map(|folder| list_folder(&folder.to_string_lossy()));
    paths.map(PathBuf::from).collect()
}

/// A plain `http://` page has no locks. `storage.js` gives a second tab a key of its own instead.
pub struct Lock;

pub fn lock(_: &Path) -> Result<Lock, StorageError> {
    Ok(Lock)
}

pub fn try_lock(_: &Path) -> Result<Option<Lock>, StorageError> {
    Ok(Some(Lock))
}
