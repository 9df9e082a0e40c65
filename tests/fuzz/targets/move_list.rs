//! Any bytes are refused with a place, or are a list whose grade adds up. That holds for JSON,
//! tables and free text, for the last list of an answer, and for each game of a table.

#![no_main]

use std::sync::LazyLock;

use hanoi_tables::Table;
use hanoi_tables::internal::notation::text::{Source, decode};
use hanoi_tables::internal::play::list::{self, Games, MoveList, Reading};
use hanoi_tables::internal::play::{GradeError, Grading, grade, pegs_that_solve, progress};
use hanoi_tables::internal::{PuzzleInsides, TableInsides};

static TABLES: LazyLock<[Table; 2]> = LazyLock::new(|| {
    let bicolour = &include_bytes!("../../fixtures/v1/bicolour-03.htb")[..];
    let classic = &include_bytes!("../../../data/classic/02.htb")[..];
    [bicolour, classic].map(|bytes| Table::from_bytes(bytes).expect("a table"))
});

const PEGS: [&str; 4] = ["", "", "021", "src,aux,dst"];
const COLUMNS: [&str; 4] = ["", "", "disc,from,to", "step,skip,move"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the flags, so that a list as it is saved makes a seed.
    let pegs = PEGS[bytes.len() % 4].parse().ok();
    let columns = COLUMNS[bytes.len() / 4 % 4].parse().ok();
    let (table, keep_going) = (&TABLES[bytes.len() / 16 % 2], bytes.len().is_multiple_of(3));
    let (colours, start) = (table.definition().colours(), table.start());
    let (pegs, columns) = (pegs.as_ref(), columns.as_ref());
    let options = list::Options { colours, start, pegs, columns, keep_going };
    let text = decode(bytes);
    let source = Source::new(&text);

    let check = |reading: Reading| match reading {
        Ok(list) => check_grade(table, &list, keep_going),
        Err(unreadable) => {
            assert!(unreadable.error.line <= text.split('\n').count());
            unreadable.so_far.inspect(|list| check_grade(table, list, keep_going));
        }
    };
    check(list::read(&source, &options));
    check(list::read_last(&source, &options, &|list| progress(table, start, list)));
    if let Ok((mut table, games)) = Games::split(&source, &["id".into()], columns) {
        games.iter().for_each(|game| check(table.read(game, &options)));
    }
});

fn check_grade(table: &Table, list: &MoveList, keep_going: bool) {
    assert!(list.moves.is_sorted_by_key(|listed| listed.span.range().start));
    for span in list.moves.iter().map(|listed| listed.span.range()) {
        list.source.line_at(span.start);
        assert!(!list.source.get(span).is_empty());
    }
    let grade = match grade(table, table.start(), list, Grading { keep_going, trace: true }) {
        Err(GradeError::List(_)) if !list.shown.is_empty() => return,
        graded => graded.expect("a short list, and a true table"),
    };
    let lost: u64 = grade.wasted.iter().map(|wasted| wasted.cost).sum();
    assert_eq!(u64::from(grade.moves) + grade.distance, grade.minimum + lost);
    assert_eq!(grade.distances.map(|trace| trace.len()), Some(grade.moves as usize + 1));
    pegs_that_solve(table, table.start(), list);
}
