//! A column as the OEIS takes it, with one line `n a(n)` per table.

use hanoi_tables::Figures;
use hanoi_tables::words::with_commas;

use super::Column;

/// The OEIS wants no longer term in a b-file.
pub const MAX_B_FILE_DIGITS: usize = 1000;

/// A b-file may have no gaps, so it ends before the first term that it cannot hold.
pub struct BFile {
    pub text: String,
    /// Where and why it ends early, if it does.
    pub early_end: Option<String>,
}

impl BFile {
    pub fn new(entries: &[Figures], column: Column) -> BFile {
        let mut text = String::new();
        for entry in entries {
            let (name, sizes) = (&entry.puzzle, entry.sizes);
            let why = match column.of(entry) {
                Some(term) if term.len() <= MAX_B_FILE_DIGITS => {
                    text += &format!("{sizes} {term}\n");
                    continue;
                }
                Some(term) => {
                    let [digits, limit] = [term.len(), MAX_B_FILE_DIGITS].map(with_commas);
                    format!("whose term has {digits} digits; the OEIS takes at most {limit}")
                }
                None if column == Column::Minimum => "whose start is a dead end".to_owned(),
                None => format!("which is past the limit for counting {}", column.heading()),
            };
            let early_end = Some(format!("the b-file ends before {name} {sizes}, {why}"));
            return BFile { text, early_end };
        }
        BFile { text, early_end: None }
    }
}

#[test]
fn a_b_file_ends_before_a_term_that_the_oeis_would_not_take() {
    let classic = hanoi_tables::Puzzle::built_in("classic").unwrap();
    let mut entries = hanoi_tables::Tables::default().figures(&classic, &[1, 2, 3]).unwrap();
    entries[0].optimal_solutions = Some("9".repeat(1000));
    entries[1].optimal_solutions = Some("1".repeat(1001));
    let BFile { text, early_end } = BFile::new(&entries, Column::OptimalSolutions);
    assert_eq!(text, format!("1 {}\n", "9".repeat(1000)));
    assert!(early_end.unwrap().contains("classic 2, whose term has 1,001 digits"));
}
