//! Any bytes are refused with a place, or are a list whose grade adds up. That holds for JSON,
//! tables and free text, for the last list of an answer, and for each game of a table.

#![no_main]

use std::sync::LazyLock;

use hanoi_tables::Table;
use hanoi_tables::internal::notation::per_disc::DiscOrder;
use hanoi_tables::internal::notation::text::{Source, decode};
use hanoi_tables::internal::play::list::{self, Columns, Games, MoveList};
use hanoi_tables::internal::play::{GradeError, Grading, grade, pegs_that_solve, progress};

static TABLES: LazyLock<[Table; 2]> = LazyLock::new(|| {
    let bicolour = &include_bytes!("../../fixtures/v1/bicolour-03.htb")[..];
    let classic = &include_bytes!("../../../data/classic/02.htb")[..];
    [bicolour, classic].map(|bytes| Table::from_bytes(bytes).expect("a table"))
});

const PEGS: [&str; 4] = ["", "", "021", "src,aux,dst"];
const COLUMNS: [&str; 4] = ["", "from=a,to=b", "disc,from,to", "step,skip,move"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the flags, so that a list as it is saved makes a seed.
    let pegs = PEGS[bytes.len() % 4].parse().ok();
    let columns: &Columns = &COLUMNS[bytes.len() / 4 % 4].parse().unwrap_or_default();
    let (table, keep_going) = (&TABLES[bytes.len() / 16 % 2], bytes.len().is_multiple_of(3));
    let (puzzle, start, pegs) = (table.definition(), table.start(), pegs.as_ref());
    let peg_per_disc = bytes.len().is_multiple_of(7).then_some(DiscOrder::LargestFirst);
    let options = list::Options { puzzle, start, pegs, columns, peg_per_disc, keep_going };
    let text = decode(bytes);
    let source = Source::new(&text);

    let check = |list: MoveList| {
        assert!(list.fault.as_ref().is_none_or(|it| it.line <= text.split('\n').count()));
        check_grade(table, &list, keep_going);
    };
    check(list::read(&source, &options));
    check(list::read_last(&source, &options, &|list| progress(table, start, list)));
    if let Ok(mut table) = Games::find(&source, &["id".into()], columns)
        && let Ok((games, _)) = table.group(|cells| Some(vec![cells[0].0.to_owned()]))
    {
        games.values().for_each(|game| check(table.read(game, &options)));
    }
});

fn check_grade(table: &Table, list: &MoveList, keep_going: bool) {
    assert!(list.moves.is_sorted_by_key(|listed| listed.span.range().start));
    for span in list.moves.iter().map(|listed| listed.span.range()) {
        list.source.line_at(span.start);
        assert!(!list.source.get(span).is_empty());
    }
    let grade = match grade(table, table.start(), list, Grading { keep_going, trace: true }) {
        Err(GradeError::List { .. }) if !list.shown.is_empty() => return,
        graded => graded.expect("a short list, and a true table"),
    };
    let lost: u64 = grade.wasted.iter().filter_map(|wasted| wasted.cost).sum();
    assert_eq!(
        grade.distance.map(|it| it + u64::from(grade.moves)),
        grade.minimum.map(|it| it + lost)
    );
    assert_eq!(grade.distances.map(|trace| trace.len()), Some(grade.moves as usize + 1));
    pegs_that_solve(table, table.start(), list);
}
