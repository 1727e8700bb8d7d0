//! Checks the boundaries that `docs/architecture.md` describes, by reading the source.

mod imports;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use imports::{ImportGraph, rust_files};

/// The game's layers, from the top. A module may import only from the rows beneath its own.
const GAME_LAYERS: &[&[&str]] = &[
    &["app"],
    &["ui", "audio", "render"],
    &["scene"],
    &["camera"],
    &["input"],
    &["session"],
    &["settings"],
    &["frame_steps", "failure"],
    &["page"],
];

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The `src` folder of every crate in the workspace.
fn source_folders() -> Vec<PathBuf> {
    let manifest = fs::read_to_string(workspace().join("Cargo.toml")).unwrap();
    let manifest: toml::Table = manifest.parse().unwrap();
    let members = manifest["workspace"]["members"].as_array().unwrap();
    members.iter().map(|member| workspace().join(member.as_str().unwrap()).join("src")).collect()
}

fn files_that_mention(folder: &str, word: &str) -> Vec<PathBuf> {
    let mentions = |file: &PathBuf| fs::read_to_string(file).unwrap().contains(word);
    let files = rust_files(&workspace().join(folder));
    assert!(!files.is_empty(), "{folder} has moved");
    files.into_iter().filter(mentions).collect()
}

#[test]
fn no_crate_has_an_import_cycle_among_its_top_level_modules() {
    let mut faults = Vec::new();
    for folder in source_folders() {
        let cyclic = ImportGraph::of(&folder).modules_in_cycles();
        if !cyclic.is_empty() {
            faults.push(format!("in {}, these import each other: {cyclic:?}", folder.display()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_layer_of_the_game_imports_only_from_those_beneath_it() {
    let graph = ImportGraph::of(&workspace().join("client/src"));
    let listed: BTreeSet<&str> = GAME_LAYERS.concat().into_iter().collect();
    assert_eq!(graph.modules(), listed, "every top-level module needs a layer");

    let row = |module: &str| GAME_LAYERS.iter().position(|row| row.contains(&module));
    let upward: Vec<_> = graph.imports().filter(|&(from, to)| row(to) <= row(from)).collect();
    assert!(upward.is_empty(), "these import from their own row or above: {upward:?}");
}

#[test]
fn the_rules_of_the_game_know_nothing_of_the_wire() {
    assert_eq!(
        files_that_mention("server/core/src/game", "tallyho_protocol"),
        [""; 0].map(Path::new)
    );
}

#[test]
fn every_file_that_the_docs_link_to_exists() {
    let docs = workspace().join("docs");
    let pages = fs::read_dir(&docs).unwrap().map(|entry| entry.unwrap().path());
    let mut missing = Vec::new();
    for page in pages.filter(|path| path.is_file()).chain([workspace().join("README.md")]) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let file = link.split([')', '#']).next().unwrap();
            if !file.starts_with("http") && !page.parent().unwrap().join(file).exists() {
                missing.push(format!("{file} in {}", page.display()));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn the_scanner_finds_a_cycle_however_its_imports_are_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (file, text) in [
        ("lib.rs", "pub use d::{Other, Thing};"),
        ("a.rs", "use crate::{b::{one, two}, leaf};"),
        ("b/deep.rs", "fn f() { super::super::c::g() }"),
        ("c.rs", "use crate::Thing;"),
        ("d.rs", "use super::a;"),
        ("leaf.rs", "// crate::a\n#[cfg(test)]\nmod tests {\n use super::a; }"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    assert_eq!(ImportGraph::of(folder.path()).modules_in_cycles(), ["a", "b", "c", "d"]);
}
