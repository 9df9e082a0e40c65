//! The shape of the tree: one door, layers that depend one way, and no flag in the library.

use std::path::{Path, PathBuf};

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each Rust file of a module, with its text.
fn files_of(path: &Path) -> Vec<(PathBuf, String)> {
    let Ok(entries) = std::fs::read_dir(path) else {
        let file = path.with_extension("rs");
        let is_rust = path.extension().is_none_or(|extension| extension == "rs");
        return Vec::from_iter(
            is_rust.then(|| (file.clone(), std::fs::read_to_string(file).unwrap())),
        );
    };
    entries.flat_map(|entry| files_of(&entry.unwrap().path())).collect()
}

/// The library's modules, lowest first.
fn modules() -> Vec<String> {
    let root = std::fs::read_to_string(source().join("lib.rs")).unwrap();
    let names = root.lines().filter_map(|line| line.trim().strip_prefix("mod ")?.strip_suffix(';'));
    let names: Vec<String> = names.filter(|&name| name != "units").map(str::to_owned).collect();
    assert!(names.len() > 15, "{names:?}");
    names
}

/// Calls a check on each line of the library's code, with the modules up to its own.
fn each_line(check: impl Fn(&[String], &str) -> bool) {
    let modules = modules();
    for (index, module) in modules.iter().enumerate() {
        for (file, text) in files_of(&source().join(module)) {
            for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
                assert!(check(&modules[..=index], line), "{}: {line}", file.display());
            }
        }
    }
}

#[test]
fn no_module_imports_from_one_that_comes_after_it() {
    each_line(|allowed, line| {
        line.split("crate::").skip(1).all(|path| {
            let name = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            allowed.iter().any(|module| module == name)
        })
    });
}

#[test]
fn features_are_gated_only_at_the_root() {
    each_line(|_, line| !line.contains("feature ="));
}

#[test]
fn no_message_of_the_library_names_a_flag() {
    each_line(|_, line| {
        !line.split("--").skip(1).any(|rest| rest.starts_with(char::is_alphabetic))
    });
}

#[test]
fn nothing_public_is_hidden_from_the_docs() {
    assert!(files_of(&source()).iter().all(|(_, text)| !text.contains("doc(hidden)")));
}
