//! `generate` when it is killed, starved or raced.

use std::time::Duration;

use crate::run::Scratch;

const EARLIER: &str = "--puzzle tricolour --sizes 1-2";
const LATER: &str = "generate --puzzle bicolour --puzzle classic --sizes 1-6";

/// Checks that every table in the folder is whole, the earlier ones included,
/// and that running again gives the bytes of a run that nothing disturbed.
#[track_caller]
fn assert_recovers(scratch: &Scratch, clean: &Scratch) {
    let (left, expected) = (scratch.files(), clean.files());
    for (path, content) in &expected {
        let is_table = path.extension().is_some_and(|extension| extension == "htb");
        if path.starts_with("data/tricolour") || is_table && left.contains_key(path) {
            assert!(left.get(path) == Some(content), "{path:?}");
        }
    }
    scratch.run(LATER).ok();
    assert!(scratch.files() == expected, "{:?}", scratch.files().keys());
}

fn clean_run() -> Scratch {
    let clean = Scratch::with(EARLIER);
    clean.run(LATER).ok();
    clean
}

/// `HANOI_TABLES_KILLS` asks for more rounds than the quick default.
#[test]
fn a_run_that_is_killed_at_any_moment_loses_nothing() {
    let rounds = std::env::var("HANOI_TABLES_KILLS").map_or(12, |rounds| rounds.parse().unwrap());
    let (clean, mut random) = (clean_run(), fastrand::Rng::with_seed(7));
    let (mut attempts, mut interrupted) = (0, 0);
    while interrupted < rounds {
        attempts += 1;
        assert!(attempts <= 20 * rounds, "only {interrupted} kills landed in the middle of a run");
        let scratch = Scratch::with(EARLIER);
        let sums = scratch.read("data/SHA256SUMS");
        let mut child = scratch.command(LATER).spawn().unwrap();
        // Timed from a table's arrival, so that the machine's speed does not matter.
        let puzzle = ["bicolour", "classic"][random.usize(..2)];
        let awaited = scratch.path(&format!("data/{puzzle}/0{}.htb", random.usize(1..=6)));
        while !awaited.exists() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(random.u64(..5000)));
        child.kill().unwrap();
        child.wait().unwrap();
        // The run had written a table, and had not yet written its last file.
        interrupted += usize::from(awaited.exists() && scratch.read("data/SHA256SUMS") == sums);
        assert_recovers(&scratch, &clean);
    }
}

#[test]
fn a_dead_runs_temporary_files_are_swept_and_nobody_elses_are() {
    let scratch = Scratch::with(EARLIER);
    let (ours, theirs) =
        (["data/.hanoi-tables-tmp-x", "data/tricolour/.hanoi-tables-tmp-y"], "data/notes.tmp");
    ours.iter().chain([&theirs]).for_each(|file| scratch.write(file, "half"));
    scratch.run("generate --sizes 1").ok();
    assert!(scratch.path(theirs).exists() && ours.iter().all(|file| !scratch.path(file).exists()));
}

#[test]
fn only_generate_writes_a_folders_index() {
    let scratch = Scratch::with("--sizes 1");
    for command in ["export --sizes 1 --out", "formula --puzzle classic --certificate"] {
        let before = scratch.files();
        for path in ["data/index.json", "data/bicolour/../INDEX.json"] {
            scratch.run(&format!("{command} {path}")).says(2, &[path, "only generate writes"]);
        }
        assert!(scratch.files() == before);
        // Neither the name nor the folder is enough by itself.
        scratch.run(&format!("{command} index.json")).ok();
        scratch.run(&format!("{command} data/other.json")).ok();
    }
    std::fs::remove_file(scratch.path("data/index.json")).unwrap();
    scratch.run("export --sizes 1 --out data/index.json").says(2, &["only generate writes"]);
}

#[test]
fn runs_that_race_keep_each_others_tables() {
    let clean = clean_run();
    let runs = [&format!("generate {EARLIER}"), LATER, "generate --sizes 2-5 --method layered"];
    for _ in 0..3 {
        let scratch = Scratch::new();
        for child in runs.map(|arguments| scratch.command(arguments).spawn().unwrap()) {
            assert!(child.wait_with_output().unwrap().status.success());
        }
        assert!(scratch.files() == clean.files());
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::run::{BINARY, Ran, feed, program};

    /// Runs with no file allowed past so many blocks. With the signal ignored, the write fails.
    fn starved(scratch: &Scratch, blocks: usize, arguments: &str) -> Ran {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        feed(program("sh", &scratch.path("")).args(["-c", &script, BINARY]), "")
    }

    #[test]
    fn a_run_whose_writes_fail_says_so_and_loses_nothing() {
        let clean = clean_run();
        for blocks in [0, 1, 3, 8] {
            let scratch = Scratch::with(EARLIER);
            starved(&scratch, blocks, LATER).says(2, &["cannot write it"]);
            assert!(scratch.files().keys().all(|path| !path.to_string_lossy().contains("-tmp-")));
            assert_recovers(&scratch, &clean);
        }
    }

    #[test]
    fn a_failed_export_or_plot_leaves_the_old_file() {
        let scratch = Scratch::with("--sizes 3");
        for (file, arguments) in
            [("t.bin", "export --sizes 3 --out t.bin"), ("p.svg", "stats --plot p.svg")]
        {
            scratch.write(file, "old");
            let before = scratch.files();
            starved(&scratch, 1, arguments).says(2, &[file, "cannot write it"]);
            assert!(scratch.files() == before);
        }
    }

    /// An export of 860 MB, once it has begun to write.
    #[cfg(target_os = "linux")]
    fn export_under_way(scratch: &Scratch, out: &str) -> std::process::Child {
        let mut export = scratch.command(&format!("export --sizes 8 --out {out}")).spawn().unwrap();
        let io = format!("/proc/{}/io", export.id());
        while fs::read_to_string(&io).unwrap().contains("wchar: 0\n") {
            assert!(export.try_wait().unwrap().is_none());
        }
        export
    }

    #[cfg(target_os = "linux")]
    fn signal(name: &str, child: &std::process::Child) {
        let script = format!("kill -{name} {}", child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn an_export_that_is_interrupted_leaves_nothing_behind() {
        let scratch = Scratch::with("--sizes 8 --method layered");
        let before = scratch.files();
        for name in ["TERM", "KILL"] {
            let mut export = export_under_way(&scratch, "t.bin");
            signal(name, &export);
            assert_eq!(export.wait().unwrap().code(), None);
            assert!(scratch.files().keys().eq(before.keys()));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn an_export_into_a_folder_survives_a_generate_there() {
        let scratch = Scratch::with("--sizes 8 --method layered");
        let mut export = export_under_way(&scratch, "data/t.bin");
        signal("STOP", &export);
        let generated = scratch.run("generate --sizes 1");
        signal("CONT", &export);
        generated.ok();
        assert!(export.wait().unwrap().success());
        assert_eq!(fs::metadata(scratch.path("data/t.bin")).unwrap().len(), 2 * 12_u64.pow(8));
    }

    #[test]
    fn a_replaced_file_keeps_its_link_and_its_mode() {
        let scratch = Scratch::with("--sizes 2");
        for (number, (link, arguments)) in (1..).zip([
            ("t.bin", "export --sizes 2 --out t.bin"),
            ("p.svg", "stats --plot p.svg"),
            ("data/minimum-moves.csv", "generate --sizes 1"),
        ]) {
            let (link, target) = (scratch.path(link), scratch.path(&format!("target-{number}")));
            let _ = fs::remove_file(&link);
            std::os::unix::fs::symlink(&target, &link).unwrap();
            // First through a link that leads nowhere yet, and then over a private file.
            scratch.run(arguments).ok();
            let content = fs::read(&target).unwrap();
            fs::write(&target, "").unwrap();
            fs::set_permissions(&target, Permissions::from_mode(0o600)).unwrap();
            scratch.run(arguments).ok();
            assert!(link.is_symlink() && fs::read(&target).unwrap() == content);
            assert_eq!(fs::metadata(&target).unwrap().mode() & 0o777, 0o600);
        }
    }

    #[test]
    fn no_link_leads_a_command_onto_a_folders_own_file() {
        let scratch = Scratch::with("--sizes 1");
        let files = [
            "index.json",
            "minimum-moves.csv",
            "SHA256SUMS",
            ".lock",
            "bicolour/01.htb",
            "bicolour/01.histogram.csv",
        ];
        for file in files {
            let target = format!("data/{file}");
            let before = scratch.read(&target);
            for (link, command) in [("t.bin", "export --sizes 1 --out"), ("p.svg", "stats --plot")]
            {
                std::os::unix::fs::symlink(&target, scratch.path(link)).unwrap();
                scratch.run(&format!("{command} {link}")).says(2, &[link, file]);
                fs::remove_file(scratch.path(link)).unwrap();
            }
            assert_eq!(scratch.read(&target), before);
        }
    }

    #[test]
    fn a_pipe_in_the_place_of_a_file_is_an_error_and_not_a_wait() {
        for (file, commands) in [
            ("data/index.json", &["verify", "stats", "generate --sizes 1"][..]),
            ("data/SHA256SUMS", &["verify", "stats", "generate --sizes 1"]),
            ("data/bicolour/01.htb", &["verify", "probe 1t//1a", "generate --sizes 1"]),
            ("data/.lock", &["generate --sizes 1"]),
            ("t.bin", &["export --sizes 1 --out t.bin"]),
        ] {
            let scratch = Scratch::with("--sizes 1");
            let _ = fs::remove_file(scratch.path(file));
            assert!(Command::new("mkfifo").arg(scratch.path(file)).status().unwrap().success());
            for command in commands {
                scratch.run(command).says(2, &[file, "it is not a regular file"]);
            }
        }
    }

    #[test]
    fn a_read_only_folder_can_be_verified_and_is_refused_for_writing() {
        let scratch = Scratch::with(EARLIER);
        let set_mode = |mode| {
            for path in ["", "data", "data/tricolour", "data/.lock"] {
                fs::set_permissions(scratch.path(path), Permissions::from_mode(mode)).unwrap();
            }
        };
        // Root ignores modes, so it runs the binary as nobody, from a place that nobody can reach.
        let is_root = fs::metadata(scratch.path("data")).unwrap().uid() == 0;
        let binary = if is_root { scratch.path("binary") } else { BINARY.into() };
        if is_root {
            assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
        }
        let run = |arguments: &str| {
            let mut command = program(&binary, &scratch.path(""));
            if is_root {
                command.uid(65534).gid(65534);
            }
            feed(command.args(arguments.split(' ')), "")
        };
        let before = scratch.files();
        set_mode(0o555);
        let (verified, refused) = (run("verify"), run(LATER));
        set_mode(0o755);
        verified.says(0, &["2 tables proved"]);
        refused.says(2, &["data: cannot write it"]);
        assert!(scratch.files() == before);
    }
}
