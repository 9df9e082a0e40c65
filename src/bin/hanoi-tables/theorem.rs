//! A proved formula, as `formula` and `verify` state it.

use hanoi_tables::Theorem;
use serde_json::{Value, json};

pub fn text(Theorem { puzzle, formula }: &Theorem) -> String {
    let (start, goal) = (puzzle.start_entries(), &puzzle.goal_entries()[0]);
    let mut text = format!("proved {} for every n, from {start:?} to {goal:?}\n", puzzle.name());
    let from = formula.from();
    let period = formula.forms.len();
    for (residue, form) in formula.forms.iter().enumerate() {
        let which =
            if period > 1 { format!(" with n mod {period} = {residue}") } else { String::new() };
        text += &format!("  minimum {form}, for n >= {from}{which}\n");
    }
    if from > 1 {
        let first: Vec<String> = formula.first.iter().map(u64::to_string).collect();
        let sizes = if from == 2 { "1".to_owned() } else { format!("1 to {}", from - 1) };
        text += &format!("  minimum {}, for n = {sizes}\n", first.join(", "));
    }
    text
}

pub fn json(Theorem { puzzle, formula }: &Theorem) -> Value {
    let forms = formula.forms.iter().map(
        |form| json!({"a": form.a.to_string(), "b": form.b.to_string(), "c": form.c.to_string()}),
    );
    json!({
        "puzzle": puzzle.name(),
        "from": formula.from(),
        "period": formula.forms.len(),
        "forms": forms.collect::<Value>(),
        "first": formula.first,
    })
}
