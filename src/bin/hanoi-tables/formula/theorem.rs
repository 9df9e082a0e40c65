//! A proved formula, as `formula` and `verify` state it.

use hanoi_tables::{Formula, Theorem};
use serde_json::{Value, json};

use super::sums::{earlier_terms, strings};

/// A recurrence's JSON lists at least so many minima.
const LISTED_MINIMA: usize = 24;

pub fn text(Theorem { puzzle, formula }: &Theorem) -> String {
    let (start, goal) = (puzzle.start_entries(), &puzzle.goal_entries()[0]);
    let mut text = format!("proved {} for every n, from {start:?} to {goal:?}", puzzle.name());
    let moves = strings(puzzle.allowed_moves());
    if moves.len() < puzzle.pegs() * (puzzle.pegs() - 1) {
        text += &format!(", with the moves {}", moves.join(" "));
    }
    let first = first_minima(formula);
    let from = first.len() + 1;
    if let Some(closed) = &formula.closed_form {
        let period = closed.forms.len();
        for (residue, form) in closed.forms.iter().enumerate() {
            text += &format!("\n  minimum {form}, for n >= {from}");
            if period > 1 {
                text += &format!(" with n mod {period} = {residue}");
            }
        }
    } else {
        let right = earlier_terms(&formula.coefficients, "*");
        text += &format!("\n  minimum a(n) = {right}, for n >= {from}");
    }
    if from > 1 {
        let sizes = if from == 2 { "1".to_owned() } else { format!("1 to {}", from - 1) };
        text += &format!("\n  minimum {}, for n = {sizes}", first.join(", "));
    }
    text + "\n"
}

/// Those before the closed form applies, or the recurrence if there is none.
pub fn first_minima(formula: &Formula) -> Vec<String> {
    match &formula.closed_form {
        Some(closed) => strings(&closed.first),
        None => strings(&formula.first),
    }
}

pub fn json(Theorem { puzzle, formula }: &Theorem) -> Value {
    let Some(closed) = &formula.closed_form else {
        return json!({
            "puzzle": puzzle.name(),
            "proved": true,
            "coefficients": strings(&formula.coefficients),
            "from": formula.from(),
            "minima": strings(formula.minima().take(formula.first.len().max(LISTED_MINIMA))),
        });
    };
    let forms = closed.forms.iter().map(
        |form| json!({"a": form.a.to_string(), "b": form.b.to_string(), "c": form.c.to_string()}),
    );
    json!({
        "puzzle": puzzle.name(),
        "from": closed.from(),
        "period": closed.forms.len(),
        "forms": forms.collect::<Value>(),
        "first": closed.first,
    })
}
