//! Any bytes are refused, or are a list whose grade adds up. That holds for JSON,
//! tables and free text, for the last list of an answer, and for each game of a table.

#![no_main]

use std::sync::LazyLock;

use hanoi_tables::{DiscOrder, Error, Game, Grader, Outcome, Puzzle, SavedText, Tables};

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::default().memory(1 << 26));

const PUZZLES: [(&str, usize); 2] = [("bicolour", 3), ("classic", 2)];
const PEGS: [&str; 4] = ["", "", "021", "src,a_x,dst"];
const COLUMNS: [&str; 4] = ["", "from=a,to=b", "disc,from,to", "step,skip,move"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the settings, so that a list as it is saved makes a seed.
    let (puzzle, sizes) = PUZZLES[bytes.len() / 16 % 2];
    let grader = Grader {
        tables: TABLES.clone(),
        puzzle: Puzzle::built_in(puzzle),
        sizes: Some(sizes),
        pegs: PEGS[bytes.len() % 4].parse().ok(),
        columns: COLUMNS[bytes.len() / 4 % 4].parse().unwrap_or_default(),
        peg_per_disc: bytes.len().is_multiple_of(7).then_some(DiscOrder::LargestFirst),
        keep_going: bytes.len().is_multiple_of(3),
        trace: true,
        ..Grader::default()
    };
    let text = SavedText::decode(bytes);
    for last in [false, true] {
        Grader { last, ..grader.clone() }.grade(&text).iter().for_each(check);
    }
    let render = |game: &Game| check(&game.outcome);
    let by_row = grader.grade_log(&text, &["id".into()], render, Ok);
    let by_line = grader.grade_lines([Ok(text)], render, Ok);
    assert!([by_row, by_line].iter().all(|end| matches!(end, Ok(()) | Err(Error::BadInput(_)))));
});

fn check(outcome: &Outcome) {
    let Some(report) = outcome.report() else { return };
    assert!(report.wasted.is_sorted_by_key(|wasted| wasted.line));
    assert!(report.wasted.iter().all(|wasted| !wasted.text.is_empty()));
    let traced = report.distances.as_ref().map(Vec::len);
    assert_eq!(traced, Some(report.moves as usize + 1));
    let lost: u64 = report.wasted.iter().filter_map(|wasted| wasted.cost).sum();
    if let Some(distance) = report.distance {
        assert_eq!(
            Some(distance + u64::from(report.moves)),
            report.minimum.map(|moves| moves + lost)
        );
    }
}
