//! `completions`: a script that teaches a shell the commands.

use std::io::Write;

use clap_complete::Shell;

use crate::output::{self, Status};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(hanoi-tables completions bash)
  hanoi-tables completions fish > ~/.config/fish/completions/hanoi-tables.fish")]
pub struct Arguments {
    /// The shell
    shell: Shell,
}

pub fn run(arguments: Arguments, mut command: clap::Command) -> anyhow::Result<Status> {
    // Into memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(arguments.shell, &mut command, &name, &mut script);
    if arguments.shell == Shell::Bash {
        // clap_complete spells a hyphenated name in one way where it picks a subcommand,
        // and in another where it lists that subcommand's flags.
        let picked = name.replace('-', "__");
        let listed = name.replace('-', "__subcmd__");
        script = String::from_utf8(script)?.replace(&listed, &picked).into();
    }
    output::with_stdout(|out| Ok(out.write_all(&script)?))?;
    Ok(Status::Success)
}
