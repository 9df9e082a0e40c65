//! The library's remedies, as flags and as commands that are ready to paste into a shell.

use hanoi_tables::{Error, Reason, Remedy};
use shell_escape::escape;

use crate::options::default_folder;

pub fn spell(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Setting { name, value } => {
            let flag = format!("--{}", name.replace('_', "-"));
            value.iter().fold(flag, |flag, value| flag + " " + &escape(value.into()))
        }
        Remedy::Catalogue => "hanoi-tables puzzles".to_owned(),
        Remedy::Generate { folder, puzzle, sizes } => {
            let mut command = format!(
                "hanoi-tables generate --puzzle {} --sizes {}",
                escape(puzzle.into()),
                sizes.start()
            );
            if sizes.start() != sizes.end() {
                command += &format!("-{}", sizes.end());
            }
            if folder != "data" || default_folder() != *folder {
                command += &format!(" --out {}", escape(folder.to_string_lossy()));
            }
            command
        }
    }
}

/// An error and its causes, on one line.
pub fn spelt(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<Error>() {
        Some(error) => Reason::from(error.clone()).spelt(spell),
        None => cause.to_string(),
    });
    Vec::from_iter(causes).join(": ")
}
