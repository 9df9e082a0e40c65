//! Long work. It runs without the GIL, while the calling thread listens for Ctrl-C and passes on
//! its progress and its notes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use hanoi_tables::{Event, Tables, in_background};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::optional_natural;
use crate::errors::{Outcome, exception};

/// The package's tables and those that were built lately, with the budget that they were built in.
static SHARED: Mutex<Option<(Option<u64>, Tables)>> = Mutex::new(None);

/// One call's `memory` and `progress`.
#[derive(Default)]
pub struct Work {
    pub memory: Option<u64>,
    progress: Option<Py<PyAny>>,
    news: Arc<Mutex<News>>,
}

/// What has happened, and has not been passed on.
#[derive(Default)]
struct News {
    task: String,
    /// The latest word of each task: its name, how much is done, and how much there is.
    steps: Vec<(String, u64, u64)>,
    notes: Vec<String>,
}

impl News {
    fn add(&mut self, event: Event) {
        match event {
            Event::Began(task) => {
                self.task = task.to_owned();
                self.steps.push((self.task.clone(), 0, 0));
            }
            Event::Advanced(done, total) => {
                self.steps.pop_if(|(task, _, total)| *task == self.task && *total > 0);
                self.steps.push((self.task.clone(), done, total));
            }
            Event::Note(note) => self.notes.push(note.to_owned()),
            _ => {}
        }
    }
}

impl Work {
    pub fn new(memory: Option<&Bound<PyAny>>, progress: Option<&Bound<PyAny>>) -> Outcome<Work> {
        if progress.is_some_and(|progress| !progress.is_callable()) {
            return Err(PyTypeError::new_err("progress must be a function").into());
        }
        let progress = progress.map(|progress| progress.clone().unbind());
        Ok(Work { memory: optional_natural("memory", memory)?, progress, news: Arc::default() })
    }

    /// Tables that are all built afresh.
    pub fn fresh_tables(&self) -> Tables {
        self.watching(self.within_budget(Tables::default()))
    }

    /// The package's own tables, and any that earlier calls have built.
    pub fn shared_tables(&self, py: Python) -> PyResult<Tables> {
        let shared = || SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, tables)) = shared().as_ref().filter(|(memory, _)| *memory == self.memory) {
            return Ok(self.watching(tables.clone()));
        }
        let folder: PathBuf = py.import("hanoi_tables._shipped")?.getattr("FOLDER")?.extract()?;
        let tables = self.within_budget(Tables::in_folder(folder));
        *shared() = Some((self.memory, tables.clone()));
        Ok(self.watching(tables))
    }

    fn within_budget(&self, tables: Tables) -> Tables {
        match self.memory {
            Some(bytes) => tables.memory(bytes),
            None => tables,
        }
    }

    fn watching(&self, tables: Tables) -> Tables {
        let news = Arc::clone(&self.news);
        tables.watched(move |event| news.lock().unwrap_or_else(PoisonError::into_inner).add(event))
    }

    pub fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let poll = || Ok(Python::attach(|py| py.check_signals().and_then(|()| self.pass_on(py)))?);
        let outcome: Outcome<T> = without_the_gil(py, || in_background(work, poll))?;
        let outcome = outcome?;
        self.pass_on(py)?;
        Ok(outcome)
    }

    fn pass_on(&self, py: Python) -> PyResult<()> {
        let (steps, notes) = {
            let mut news = self.news.lock().unwrap_or_else(PoisonError::into_inner);
            (std::mem::take(&mut news.steps), std::mem::take(&mut news.notes))
        };
        for note in notes {
            py.import("warnings")?.call_method1("warn", (note, py.None(), 2))?;
        }
        let Some(progress) = &self.progress else { return Ok(()) };
        steps.into_iter().try_for_each(|step| progress.call1(py, step).map(drop))
    }
}

/// Does some work on this thread. A panic in it becomes a `HanoiError`.
pub fn without_the_gil<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let outcome = py.detach(|| catch_unwind(AssertUnwindSafe(work)).ok());
    outcome.ok_or_else(|| exception("HanoiError", "hanoi-tables has a bug: the call failed".into()))
}
