//! Any text is rejected, or proves a formula whose values are the true minima.

#![no_main]

use hanoi_tables::Certificate;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(theorem) = Certificate::from_json(text).and_then(|read| read.check()) else { return };
    let formula = &theorem.formula;
    assert!(formula.forms.iter().all(|form| !form.to_string().is_empty()));
    for sizes in [1, 2, 3, 20] {
        let claimed = match formula.first.get(sizes - 1) {
            Some(listed) => listed.to_string(),
            None => formula.forms[sizes % formula.forms.len()].at(sizes).to_string(),
        };
        assert_eq!(claimed, theorem.puzzle.minimum(sizes).expect("it is in reach").to_string());
    }
});
