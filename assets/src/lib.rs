//! The files that are embedded in Tallyho's programs.
//!
//! This crate serves its sibling crates only, and any release may change it.
#![doc(hidden)]

/// A file's path under `assets/`, and its text.
pub type File = (&'static str, &'static str);

macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../", $path)))),+]
    };
}

/// The default comes first.
pub const AIRCRAFT: &[File] = files!["aircraft/kestrel.toml"];

/// The default comes first.
pub const WORLDS: &[File] = files![
    "worlds/archipelago.toml",
    "worlds/alpine.toml",
    "worlds/canyon.toml",
    "worlds/moon.toml",
    "worlds/fractal.toml",
];
