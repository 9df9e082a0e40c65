//! The library's remedies, as flags and as commands that are ready to paste into a shell.

use hanoi_tables::{Error, Reason, Remedy};
use shell_escape::escape;

use crate::options::default_folder;

pub fn spell(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Setting { name, value: None } => format!("--{}", name.replace('_', "-")),
        Remedy::Setting { name, value: Some(value) } => flag(&name.replace('_', "-"), value),
        Remedy::Catalogue => "hanoi-tables puzzles".to_owned(),
        Remedy::Generate { folder, puzzle, sizes, pairs } => {
            let puzzle = flag("puzzle", puzzle);
            let mut command = format!("hanoi-tables generate {puzzle} --sizes {}", sizes.start());
            if sizes.start() != sizes.end() {
                command += &format!("-{}", sizes.end());
            }
            if *pairs {
                command += " --pairs";
            }
            if folder != "data" || default_folder() != *folder {
                command += &format!(" {}", flag("out", &folder.to_string_lossy()));
            }
            command
        }
    }
}

/// After a space, a value that begins with a hyphen would be taken for another flag.
fn flag(name: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!("--{name}{joint}{}", escape(value.into()))
}

/// An error and its causes, on one line.
pub fn spelt(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<Error>() {
        Some(error) => Reason::from(error.clone()).spelt(spell),
        None => cause.to_string(),
    });
    Vec::from_iter(causes).join(": ")
}
