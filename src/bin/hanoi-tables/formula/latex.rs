//! A proved formula and its generating function, as a paragraph of LaTeX that needs no package.
//! Its sums may be long, so they are set in the line, where they can break.

use hanoi_tables::words::signed_sum;
use hanoi_tables::{Form, Theorem};
use num_bigint::BigInt;

use super::sums::earlier_terms;
use super::theorem::first_minima;

pub fn text(Theorem { puzzle, formula }: &Theorem) -> String {
    let first = first_minima(formula);
    let from = first.len() + 1;
    // Of a name's characters only the hyphen is special: two would join as a dash.
    let name = puzzle.name().replace("--", "-{}-{}");
    let mut lines =
        vec![format!("Let $a(n)$ be the fewest moves that solve {name} with $n$ sizes.")];
    if from > 1 {
        let first = Vec::from_iter(first.iter().map(|minimum| format!("${minimum}$")));
        lines.push(format!("From $n = 1$ it begins {}.", first.join(", ")));
    }
    match formula.closed_form.as_ref().map(|closed| &closed.forms[..]) {
        Some([only]) => lines.push(format!("For $n \\ge {from}$, $a(n) = {}$.", form(only))),
        Some(forms) => lines.extend(forms.iter().enumerate().map(|(residue, own)| {
            let which = format!("$n \\bmod {} = {residue}$", forms.len());
            format!("For $n \\ge {from}$ with {which}, $a(n) = {}$.", form(own))
        })),
        None => {
            let right = earlier_terms(&formula.coefficients, "");
            // In braces, a term cannot break.
            let right = right.replace("a(", "{a(").replace(')', ")}");
            lines.push(format!("For $n \\ge {from}$, $a(n) = {right}$."));
        }
    }
    let [numerator, denominator] = formula.generating_function().map(|it| polynomial(&it));
    format!(
        "{{\\raggedright\n{}\nIts generating function is\n\
         \\[ \\sum_{{n \\ge 1}} a(n)x^n = \\frac{{P(x)}}{{Q(x)}}, \\]\n\
         where $P(x) = {numerator}$\nand $Q(x) = {denominator}$.\\par}}\n",
        lines.join("\n")
    )
}

fn form(form: &Form) -> String {
    let text = form.to_string().replace('*', " \\cdot ");
    match text.split_once("^(") {
        Some((base, rest)) => format!("{base}^{{{}", rest.replacen(')', "}", 1)),
        None => text,
    }
}

fn polynomial(coefficients: &[BigInt]) -> String {
    let power = |exponent: usize| match exponent {
        0 => String::new(),
        1 => "x".to_owned(),
        _ => format!("x^{{{exponent}}}"),
    };
    signed_sum((0..).zip(coefficients).map(|(exponent, c)| (c, "", power(exponent))))
}
