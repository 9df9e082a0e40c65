//! The progress line. It shows only on a terminal, and clears itself.

use std::sync::Mutex;
use std::time::Duration;

use hanoi_tables::Event;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::output;

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn follow(event: Event) {
    let mut bar = BAR.lock().expect("no holder panics");
    match event {
        Event::Began(work) => {
            let bar = bar.get_or_insert_with(new_bar);
            bar.set_style(style("{msg} {spinner} {elapsed}"));
            bar.set_message(work.to_owned());
            bar.unset_length();
            bar.reset();
        }
        Event::Advanced(done, total) => {
            let Some(bar) = &*bar else { return };
            if bar.length().is_none() {
                bar.set_style(style("{msg} [{bar:30}] {percent}%, {eta} left"));
                bar.set_length(total);
            }
            bar.set_position(done);
        }
        Event::Note(note) => output::note(format_args!("note: {note}")),
        _ => *bar = None,
    }
}

fn new_bar() -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are sound").progress_chars("=> ")
}
