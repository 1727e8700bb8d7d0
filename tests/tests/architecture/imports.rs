//! Finds which of a crate's top-level modules name which others, from their `crate::` and `super::`
//! paths.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// For each top-level module, those that it imports from.
pub struct ImportGraph(BTreeMap<String, BTreeSet<String>>);

impl ImportGraph {
    pub fn of(src: &Path) -> ImportGraph {
        let reexports = reexports(&fs::read_to_string(src.join("lib.rs")).unwrap_or_default());
        let mut graph = BTreeMap::<String, BTreeSet<String>>::new();
        for file in rust_files(src) {
            let path = file.strip_prefix(src).unwrap().with_extension("");
            let module = path.iter().next().unwrap().to_str().unwrap();
            if ["lib", "main", "bin"].contains(&module) {
                continue;
            }
            let names = names_from_root(&fs::read_to_string(&file).unwrap(), path.iter().count());
            let modules =
                names.into_iter().map(|name| reexports.get(&name).cloned().unwrap_or(name));
            graph.entry(module.to_owned()).or_default().extend(modules);
        }
        ImportGraph(graph)
    }

    pub fn modules(&self) -> BTreeSet<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    /// Each pair of different modules of which the first imports from the second.
    pub fn imports(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs =
            self.0.iter().flat_map(|(from, all)| all.iter().map(move |to| (&**from, &**to)));
        pairs.filter(|&(from, to)| from != to && self.0.contains_key(to))
    }

    pub fn modules_in_cycles(&self) -> Vec<String> {
        self.0.keys().filter(|module| self.reaches_itself(module)).cloned().collect()
    }

    fn reaches_itself(&self, start: &str) -> bool {
        let mut reached = BTreeSet::new();
        let mut pending = vec![start];
        while let Some(module) = pending.pop() {
            let imported = self.imports().filter(|&(from, _)| from == module).map(|(_, to)| to);
            pending.extend(imported.filter(|&to| reached.insert(to)));
        }
        reached.contains(start)
    }
}

pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// For each name that the crate's root imports, the module that it comes from.
fn reexports(root: &str) -> BTreeMap<String, String> {
    let mut origins = BTreeMap::new();
    for statement in without_comments(root).split("use ").skip(1) {
        let mut names = statement.split(';').next().unwrap().split(is_punctuation);
        let module = names.next().unwrap();
        origins.extend(names.map(|name| (name.to_owned(), module.to_owned())));
    }
    origins
}

/// The first segment of every path that starts at the crate's root, in a file `depth` modules down.
fn names_from_root(source: &str, depth: usize) -> Vec<String> {
    let code = without_comments(source);
    let (module, tests) = code.split_once("\nmod tests {").unwrap_or((&code, ""));
    let mut names = Vec::new();
    for (code, depth) in [(module, depth), (tests, depth + 1)] {
        for root in ["crate::".to_owned(), "super::".repeat(depth)] {
            names.extend(code.split(&root).skip(1).flat_map(first_segments));
        }
    }
    names
}

/// `a` for the text `a::b...`, and `a` and `c` for `{a::b, c}...`.
fn first_segments(path: &str) -> Vec<String> {
    let first_word =
        |text: &str| text.trim_start().split(is_punctuation).next().unwrap().to_owned();
    if !path.starts_with('{') {
        return vec![first_word(path)];
    }
    let mut segments = Vec::new();
    let mut nesting = 0;
    for (index, letter) in path.char_indices() {
        nesting += i32::from(letter == '{') - i32::from(letter == '}');
        match (nesting, letter) {
            (0, _) => break,
            (1, '{' | ',') => segments.push(first_word(&path[index + 1..])),
            _ => {}
        }
    }
    segments
}

fn without_comments(source: &str) -> String {
    source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

fn is_punctuation(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}
