//! The grader behind `grade` and `grade_log`.

use std::path::PathBuf;

use hanoi_tables::{Dialect, DiscOrder, Error, Game, Remedy, SavedText};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::{optional_count, parsed, text};
use crate::errors::Outcome;
use crate::position::as_text;
use crate::puzzle;
use crate::records::{from_json, to_json};
use crate::work::{Work, without_the_gil};

type Any<'py> = Bound<'py, PyAny>;

/// A shorter list takes too little time to be worth another thread.
const QUICK_BYTES: usize = 1 << 18;

#[pyclass(frozen, module = "hanoi_tables._native")]
pub struct Grader {
    grader: hanoi_tables::Grader,
    work: Work,
}

#[pymethods]
impl Grader {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python,
        puzzle: Option<&Any>,
        sizes: Option<&Any>,
        start: Option<&Any>,
        goal: Option<&Any>,
        pegs: Option<&Any>,
        colours: Option<&Any>,
        columns: Option<&Any>,
        peg_per_disc: Option<&Any>,
        last: bool,
        keep_going: bool,
        trace: bool,
        memory: Option<&Any>,
        progress: Option<&Any>,
    ) -> Outcome<Grader> {
        let work = Work::new(memory, progress)?;
        let Dialect { pegs, colours, peg_per_disc } = dialect(pegs, colours, peg_per_disc)?;
        let grader = hanoi_tables::Grader {
            tables: work.shared_tables(py)?,
            puzzle: puzzle::named_or_shown(puzzle, [start, goal])?,
            sizes: optional_count("sizes", sizes)?,
            from: start.map(as_text).transpose()?,
            to: goal.map(as_text).transpose()?,
            pegs,
            colours,
            columns: parsed("columns", columns)?.unwrap_or_default(),
            peg_per_disc,
            last,
            keep_going,
            trace,
            keep: Vec::new(),
            spelling: Some(flag),
        };
        Ok(Grader { grader, work })
    }

    /// The verdict on one list, given as text or as the bytes of a file.
    fn one<'py>(&self, moves: &Any<'py>) -> Outcome<Any<'py>> {
        let py = moves.py();
        let list = match moves.cast::<PyBytes>() {
            Ok(bytes) => SavedText::decode(bytes.as_bytes()),
            Err(_) => SavedText::new(text(moves)?),
        };
        let mut verdict = Err(Error::Stopped);
        if list.as_str().len() < QUICK_BYTES {
            let tables = self.grader.tables.clone().never_building();
            let quick = hanoi_tables::Grader { tables, ..self.grader.clone() };
            verdict = without_the_gil(py, || judge(&quick, &list))?;
        }
        if verdict == Err(Error::Stopped) {
            let (grader, list) = (self.grader.clone(), list.into_owned());
            verdict = self.work.run(py, move || judge(&grader, &list))?;
        }
        Ok(from_json(py, &verdict?)?)
    }

    /// The verdict on each game of a log, or with no `by`, of a file of JSON Lines.
    fn many<'py>(
        &self,
        py: Python<'py>,
        path: PathBuf,
        by: Option<Vec<Any>>,
        keep: Vec<Any>,
    ) -> Outcome<Vec<Any<'py>>> {
        let by = by.as_deref().map(names).transpose()?;
        let grader = hanoi_tables::Grader { keep: names(&keep)?, ..self.grader.clone() };
        let verdicts = self.work.run(py, move || {
            let text = grader.read(&path)?;
            let mut verdicts = Vec::new();
            let render = |game: &Game| to_json(game);
            let emit = |verdict| {
                verdicts.push(verdict);
                Ok::<(), Error>(())
            };
            match by {
                Some(by) => grader.grade_log(&text, &by, render, emit)?,
                None => grader.grade_lines([Ok(text)], render, emit)?,
            }
            Ok::<_, Error>(verdicts)
        })??;
        Ok(verdicts.into_iter().map(|json| from_json(py, &json)).collect::<PyResult<_>>()?)
    }
}

fn judge(grader: &hanoi_tables::Grader, list: &SavedText) -> Result<String, Error> {
    Ok(to_json(&grader.grade(list)?))
}

fn names(values: &[Any]) -> PyResult<Vec<String>> {
    values.iter().map(|value| Ok(text(value)?.trim().to_owned())).collect()
}

pub fn dialect(
    pegs: Option<&Any>,
    colours: Option<&Any>,
    peg_per_disc: Option<&Any>,
) -> Outcome<Dialect> {
    let peg_per_disc = match peg_per_disc.map(text).transpose()?.as_deref() {
        None => None,
        Some("largest-first") => Some(DiscOrder::LargestFirst),
        Some("smallest-first") => Some(DiscOrder::SmallestFirst),
        Some(_) => {
            let fault = r#"peg_per_disc is "largest-first" or "smallest-first""#;
            return Err(Error::BadInput(fault.into()).into());
        }
    };
    Ok(Dialect { pegs: parsed("pegs", pegs)?, colours: parsed("colours", colours)?, peg_per_disc })
}

/// A verdict is the command's, word for word, so the advice in it names the command's flags.
fn flag(remedy: &Remedy) -> String {
    let Remedy::Setting { name, value } = remedy else { return remedy.to_string() };
    let flag = format!("--{}", name.replace('_', "-"));
    match value {
        Some(value) => format!("{flag} {}", shell_escape::escape(value.into())),
        None => flag,
    }
}
