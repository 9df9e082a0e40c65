//! The progress line. It shows only on a terminal, and clears itself.

use std::time::Duration;

use hanoi_tables::Puzzle;
use hanoi_tables::internal::generate::Event;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Progress {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Progress(bar)
    }

    /// Shows how a run of jobs is getting on.
    pub fn follow(&self, event: Event) {
        match event {
            Event::Began(job) => {
                self.show(job.to_string(), "{msg} [{bar:30}] {percent}%, {eta} left");
            }
            Event::Advanced(done, total) => {
                self.0.set_length(total);
                self.0.set_position(done);
            }
            Event::Built(puzzle, sizes) => self.wait(format!("{} {sizes}: proving", puzzle.name())),
        }
    }

    /// Shows that a puzzle's smaller sizes are being tried.
    pub fn forecast(&self, puzzle: &Puzzle) {
        self.wait(format!("{}: forecasting the cost", puzzle.name()));
    }

    /// Takes the line away while something else is written.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.suspend(write)
    }

    /// Begins work that will not say how far it has got.
    pub fn wait(&self, what: String) {
        self.show(what, "{msg} {spinner} {elapsed}");
    }

    fn show(&self, message: String, template: &str) {
        let style = ProgressStyle::with_template(template).expect("the templates are sound");
        self.0.set_style(style.progress_chars("=> "));
        self.0.set_message(message);
        self.0.reset();
    }
}
