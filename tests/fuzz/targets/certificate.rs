//! Any text is rejected, or proves a formula whose values are the true minima.

#![no_main]

use hanoi_tables::Certificate;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(theorem) = Certificate::migrated(text).and_then(|read| read.check()) else { return };
    let minima = Vec::from_iter(theorem.formula.minima().take(20));
    for sizes in [1, 2, 3, 20] {
        let minimum = theorem.puzzle.minimum(sizes).expect("it is in reach");
        assert_eq!(minima[sizes - 1], minimum.into());
        let Some(closed) = &theorem.formula.closed_form else { continue };
        let claimed = match closed.first.get(sizes - 1) {
            Some(listed) => listed.to_string(),
            None => closed.forms[sizes % closed.forms.len()].at(sizes).to_string(),
        };
        assert_eq!(claimed, minimum.to_string());
    }
});
