//! The product's speed and memory, as `docs/performance.md` shows them.
//!
//!     cargo bench                  # everything
//!     cargo bench -- search read   # some groups: search, layered, restricted, reach, beyond, proof,
//!                                  # far, folder, read, batches, play, games, goals, formula
//!
//! If `HANOI_TABLES_RIVAL` names another build of the binary, the two take turns at
//! the `search`, `layered`, `proof`, `far`, `folder`, `goals` and `formula` groups.

mod goals;
mod measure;
mod playing;

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use hanoi_tables::words::counted;
use hanoi_tables::{Disc, Position, Puzzle, Table};
use measure::{Median, Sample, figure, medians};
use rayon::ThreadPoolBuilder;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data");

/// Each group has a process of its own, since a child's peak memory begins at its parent's.
const ONE_GROUP: &str = "HANOI_TABLES_GROUP";

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let groups: [(&str, fn()); 14] = [
        ("search", search),
        ("layered", layered),
        ("restricted", restricted),
        ("reach", reach),
        ("beyond", beyond),
        ("proof", proof),
        ("far", far),
        ("folder", folder),
        ("read", read),
        ("batches", batches),
        ("play", playing::play),
        ("games", playing::games),
        ("goals", goals::goals),
        ("formula", formula),
    ];
    if let Ok(own) = std::env::var(ONE_GROUP) {
        groups.iter().filter(|(name, _)| *name == own).for_each(|(_, group)| group());
        return;
    }
    println!("{}\n\n| what | measured |\n|---|---|", measure::hardware());
    for (name, _) in groups {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            let this_program = std::env::current_exe().expect("this program's path");
            let status = Command::new(this_program).env(ONE_GROUP, name).status();
            assert!(status.is_ok_and(|status| status.success()), "the group {name} failed");
        }
    }
}

fn row(what: &str, measured: &str) {
    println!("| {what} | {measured} |");
}

fn cost(&Median { seconds, peak_mb, runs }: &Median) -> String {
    format!("{} s, {peak_mb:.0} MB, {}", figure(seconds), counted(runs, "run"))
}

fn ratio(slow: &Median, fast: &Median) -> String {
    let times = figure(slow.seconds / fast.seconds);
    format!("{times} times ({} s against {} s)", figure(fast.seconds), figure(slow.seconds))
}

const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-tables");

fn binary(arguments: &str) -> Command {
    program(BINARY, arguments)
}

fn program(path: &str, arguments: &str) -> Command {
    let mut command = Command::new(path);
    command.args(arguments.split_whitespace()).env("HANOI_TABLES_DATA", DATA);
    command
}

/// The cost of a job for our binary, and the ratio to a rival's if there is one.
fn beside_rival(run: impl Fn(&str) -> Sample) -> String {
    let rival = std::env::var("HANOI_TABLES_RIVAL").ok();
    let programs: Vec<&str> = [BINARY].into_iter().chain(rival.as_deref()).collect();
    match &medians(programs.len(), |number| run(programs[number]))[..] {
        [ours, rival] => format!("{}; against the rival, {}", cost(ours), ratio(rival, ours)),
        alone => cost(&alone[0]),
    }
}

fn median(mut run: impl FnMut() -> Sample) -> Median {
    medians(1, |_| run()).remove(0)
}

/// The whole of `generate`, into an empty folder: built, proved and written.
fn generate(path: &str, arguments: &str) -> Sample {
    let folder = tempfile::tempdir().expect("a scratch folder");
    measure::process(program(path, &format!("generate {arguments} --out")).arg(folder.path())).0
}

fn time<T>(job: impl FnOnce() -> T) -> Sample {
    let began = Instant::now();
    black_box(job());
    Sample { seconds: began.elapsed().as_secs_f64(), peak_mb: 0.0 }
}

fn timed<T>(mut job: impl FnMut() -> T) -> Median {
    median(|| time(&mut job))
}

fn bicolour() -> Puzzle {
    Puzzle::built_in("bicolour").expect("it is built in")
}

fn search() {
    for (puzzle, sizes) in [("bicolour", 12), ("tricolour", 6), ("bicolour", 14), ("tricolour", 7)]
    {
        let arguments = format!("--puzzle {puzzle} --sizes {sizes} --method bfs");
        let cost = beside_rival(|path| generate(path, &arguments));
        row(&format!("{puzzle} {sizes}, by search"), &cost);
    }
}

fn layered() {
    for (puzzle, sizes) in [("bicolour", 48), ("tricolour", 12)] {
        let arguments = format!("--puzzle {puzzle} --sizes {sizes}");
        let cost = beside_rival(|path| generate(path, &arguments));
        row(&format!("{puzzle} {sizes}, layered"), &cost);
    }
}

fn restricted() {
    for (puzzle, sizes) in [("bicolour", 12), ("tricolour", 6)] {
        for moves in ["cyclic", "adjacent"] {
            let file = format!("examples/puzzles/{moves}-{puzzle}.toml");
            let whole = median(|| generate(BINARY, &format!("--puzzle {file} --sizes {sizes}")));
            row(&format!("{moves} {puzzle} {sizes}, by `auto`"), &cost(&whole));
        }
    }
}

/// The other puzzles' largest tables, each within 4 GB.
fn reach() {
    let cases = [
        ("four-pegs", 15),
        ("five-pegs", 12),
        ("bicolour-four-pegs", 7),
        ("tricolour-four-pegs", 4),
        ("four-colour", 2),
        ("magnetic", 12),
        ("rainbow", 14),
        ("reversi", 11),
        ("checkers", 18),
    ];
    for (puzzle, sizes) in cases {
        let whole =
            median(|| generate(BINARY, &format!("--puzzle {puzzle} --sizes {sizes} --memory 4G")));
        row(&format!("`{puzzle}` {sizes}"), &cost(&whole));
    }
    let largest = median(|| generate(BINARY, "--puzzle four-pegs --sizes 17 --memory 6G"));
    row("`four-pegs` 17, with `--memory 6G`", &cost(&largest));
    let refuse =
        || measure::process_with_status(&mut binary("generate --puzzle four-pegs --sizes 30"), 2).0;
    row("`four-pegs` 30, to its refusal", &cost(&median(refuse)));
}

/// Minima with no table, against the table that they go beyond, and diameters. Each is within 4 GB.
fn beyond() {
    let within =
        |arguments: &str| measure::process(&mut binary(&format!("{arguments} --memory 4G"))).0;
    let both = medians(2, |job| match job {
        0 => generate(BINARY, "--puzzle cyclic-four-pegs --sizes 26 --memory 4G"),
        _ => within("distance --puzzle cyclic-four-pegs --sizes 1-48"),
    });
    row("`cyclic-four-pegs` 26", &cost(&both[0]));
    let against = format!("{}; against that table, {}", cost(&both[1]), ratio(&both[0], &both[1]));
    row("`distance --sizes 1-48`, `cyclic-four-pegs`", &against);
    let cases = [
        ("classic", 12),
        ("classic", 48),
        ("bicolour", 6),
        ("bicolour", 8),
        ("tricolour", 2),
        ("four-pegs", 7),
    ];
    for (puzzle, sizes) in cases {
        let whole = median(|| within(&format!("diameter --puzzle {puzzle} --sizes {sizes}")));
        row(&format!("`diameter`, `{puzzle}` {sizes}"), &cost(&whole));
    }
}

/// The whole of `verify`, and then the proof alone.
fn proof() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    measure::process(binary("generate --puzzle four-pegs --sizes 14 --out").arg(folder.path()));
    let file = folder.path().join("four-pegs/14.htb");
    let verify = |path: &str| measure::process(program(path, "verify").arg(&file)).0;
    row("`verify`, `four-pegs` 14", &beside_rival(verify));
    let table = Table::from_bytes(&fs::read(file).expect("it is written")).expect("a sound table");
    let pool = |threads| ThreadPoolBuilder::new().num_threads(threads).build().expect("a pool");
    let pools = [pool(1), pool(2)];
    let prove = || hanoi_tables::verify(&table).expect("it is right");
    let both = medians(2, |number| time(|| pools[number].install(prove)));
    row("the proof of `four-pegs` 14, on two threads against one", &ratio(&both[0], &both[1]));
}

/// Random pairs of positions on four pegs.
fn far() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut position = || {
        let mut pegs = [const { String::new() }; 4];
        (1..=14).rev().for_each(|size| pegs[random.usize(..4)] += &format!("{size}d"));
        pegs.join("/")
    };
    let pairs = String::from_iter((0..3).map(|_| format!("{} {}\n", position(), position())));
    let distances = |path: &str| {
        let each = pairs
            .lines()
            .map(|ends| measure::process(&mut program(path, &format!("distance {ends}"))).0);
        let add = |all: Sample, one: Sample| Sample {
            seconds: all.seconds + one.seconds,
            peak_mb: all.peak_mb.max(one.peak_mb),
        };
        each.reduce(add).expect("there are three")
    };
    row("`distance`, three random pairs of 14 discs on four pegs", &beside_rival(distances));
}

fn folder() {
    let empty = beside_rival(|path| generate(path, ""));
    row("`generate`, all of `data/`, into an empty folder", &empty);
    let full = tempfile::tempdir().expect("a scratch folder");
    let again = || measure::process(binary("generate --out").arg(full.path())).0;
    again();
    row("`generate`, all of `data/`, in a checkout", &cost(&median(again)));
    row("`verify`, all of `data/`", &cost(&median(|| measure::process(&mut binary("verify")).0)));
    for puzzle in ["bicolour", "tricolour"] {
        let files = (1..).map(|sizes| table_path(puzzle, sizes)).take_while(|file| file.exists());
        let verify = |path: &str| measure::process(program(path, "verify").args(files.clone())).0;
        row(&format!("`verify`, the tables of {puzzle}"), &beside_rival(verify));
    }
}

fn formula() {
    for command in ["distance --sizes 48", "formula"] {
        for puzzle in ["bicolour", "tricolour"] {
            let arguments = format!("{command} --puzzle {puzzle}");
            let run = |path: &str| measure::process(&mut program(path, &arguments)).0;
            row(&format!("`{command}`, {puzzle}"), &beside_rival(run));
        }
    }
    let commands = ["formula", "distance --sizes 30"];
    let cyclic = |command| format!("{command} --puzzle cyclic-four-pegs");
    let both = medians(2, |job| measure::process(&mut binary(&cyclic(commands[job]))).0);
    row("`formula`, `cyclic-four-pegs`", &cost(&both[0]));
    row("its `distance --sizes 30`, against that", &ratio(&both[0], &both[1]));
}

fn table_path(puzzle: &str, sizes: usize) -> PathBuf {
    Path::new(DATA).join(format!("{puzzle}/{sizes:02}.htb"))
}

fn table_bytes(puzzle: &str, sizes: usize) -> Vec<u8> {
    fs::read(table_path(puzzle, sizes)).expect("data/ has the table")
}

/// Positions of bicolour, each of whose sizes takes a random placement.
fn random_positions(count: usize, sizes: usize) -> Vec<Position> {
    let (puzzle, mut random) = (bicolour(), fastrand::Rng::with_seed(1));
    let placements = puzzle.placement_entries();
    let position = |_| {
        let mut pegs = [const { Vec::new() }; 3];
        for size in (1..=sizes).rev() {
            let placement = &placements[random.usize(..placements.len())];
            for (peg, letters) in pegs.iter_mut().zip(placement.split('/')) {
                peg.extend(
                    letters.chars().map(|letter| Disc { size, colour: usize::from(letter == 'a') }),
                );
            }
        }
        puzzle.position(&pegs).expect("every size has its discs")
    };
    (0..count).map(position).collect()
}

fn read() {
    for sizes in [8, 12] {
        let table = Table::from_bytes(&table_bytes("bicolour", sizes)).expect("a sound table");
        let positions = random_positions(1_000_000, sizes);
        let million = timed(|| positions.iter().flat_map(|at| table.distance(at)).sum::<u64>());
        let each = format!("{} ns each", figure(million.seconds * 1e3));
        row(&format!("look-ups of random parsed positions, bicolour {sizes}, one thread"), &each);
    }

    for (puzzle, sizes) in [("bicolour", 5), ("bicolour", 8), ("tricolour", 5)] {
        let length = figure(table_bytes(puzzle, sizes).len() as f64 / 1e3);
        row(&format!("the file of {puzzle} {sizes}"), &format!("{length} kB"));
    }

    let bytes = table_bytes("bicolour", 12);
    let open = timed(|| Table::from_bytes(&bytes).expect("a sound table"));
    row("opening bicolour 12, with every check", &format!("{} ms", figure(open.seconds * 1e3)));
}

fn batches() {
    for (puzzle, sizes) in [("bicolour", 8), ("tricolour", 6)] {
        let table = Table::from_bytes(&table_bytes(puzzle, sizes)).expect("a sound table");
        let states = table.sample(1_000_000, None, 1).expect("it is small enough");
        let positions = table.decode(&states).expect("each is possible");
        let both = medians(2, |job| match job {
            0 => time(|| table.distances(&states)),
            _ => time(|| Vec::from_iter(positions.iter().flat_map(|at| table.distance(at)))),
        });
        let [batch, looped] = [0, 1].map(|job| figure(both[job].seconds * 1e3));
        let each = format!("{batch} ns each in a batch, and {looped} ns in a loop");
        row(&format!("a million random look-ups, {puzzle} {sizes}"), &each);
    }
}
