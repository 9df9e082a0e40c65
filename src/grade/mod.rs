//! Verdicts on games: one list of moves, a log with a move in each row, or JSON Lines.
//!
//! A game's `setting` says where it begins and ends. The `referee` reads its list, and the `replay`
//! plays it, which gives a `report`. `log` and `lines` find the games of a file, for `many` to
//! grade.

mod lines;
mod log;
mod many;
mod per_disc;
mod problem;
mod referee;
mod renaming;
mod replay;
mod report;
mod setting;

use std::path::Path;

pub use many::{Field, Game};
pub use report::{Illegal, Outcome, Report, Verdict, Wasted};

use crate::error::{Error, reason};
use crate::list::Columns;
use crate::puzzle::Puzzle;
use crate::saved_text::SavedText;
use crate::tables::Tables;
use crate::text::{Reason, Remedy, Source, printable};
use crate::typed::{ColourNames, DiscOrder, PegNames};
use lines::Lines;
use log::{Log, lone_setting};
use referee::Referee;
use setting::Setting;

/// Judges games, move by move. Whatever a game says of its own puzzle outranks these settings.
///
/// ```
/// use hanoi_tables::{Grader, SavedText, Verdict};
///
/// let grader = Grader { from: Some("2d1d//".into()), ..Grader::default() };
/// let list = SavedText::new("1. A to B\n2. A to C\n3. B to C");
/// assert_eq!(grader.grade(&list)?.verdict(), Verdict::Optimal);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Grader {
    /// Where its tables come from.
    pub tables: Tables,
    /// With none, it is bicolour, or the one that a position's letters and pegs choose.
    pub puzzle: Option<Puzzle>,
    /// Begin at the puzzle's start, with this many sizes.
    pub sizes: Option<usize>,
    /// Begin at this position.
    pub from: Option<String>,
    /// End at this position, in place of the puzzle's goal.
    pub to: Option<String>,
    /// The list's own names for the pegs.
    pub pegs: Option<PegNames>,
    /// Its own names for the colours.
    pub colours: Option<ColourNames>,
    /// What its values are.
    pub columns: Columns,
    /// A position is a list of pegs, one for each disc. The default puzzle is then classic.
    pub peg_per_disc: Option<DiscOrder>,
    /// The text is a written answer, whose last list is graded.
    pub last: bool,
    /// Record an illegal move as an attempt, and go on from the same position.
    pub keep_going: bool,
    /// Keep the distance at the beginning, and after each move.
    pub trace: bool,
    /// The keys or columns to copy into each [`Game`].
    pub keep: Vec<String>,
    /// The caller's own words for each remedy in an outcome's error and notes.
    pub spelling: Option<fn(&Remedy) -> String>,
}

impl Grader {
    /// The most bytes in a text.
    pub const MAX_BYTES: u64 = 1 << 29;

    /// Reads a file to judge, whatever its encoding.
    ///
    /// # Errors
    /// [`Error::File`].
    pub fn read(&self, path: &Path) -> Result<SavedText<'static>, Error> {
        self.tables.read_text(path, Grader::MAX_BYTES)
    }

    /// Judges one list of moves. One that cannot be read is an [`Outcome`] too.
    ///
    /// # Errors
    /// Settings that cannot be read or disagree, and as [`Tables::open`].
    pub fn grade<'t>(&self, text: &'t SavedText) -> Result<Outcome<'t>, Error> {
        let source = source(text)?;
        let setting = if self.last { Setting::default() } else { lone_setting(&source, self)? };
        let opening = setting.open(self, &setting.reader(self)?)?;
        opening.check_names(self)?;
        let table = self.tables.open(&opening.puzzle, opening.from.sizes())?;
        Referee { grader: self, columns: &self.columns, table: &table, opening: &opening }
            .text(&source, self.last)
    }

    /// Judges a table with one move in each row. Rows that agree in the columns `by` are one game.
    ///
    /// All cores call `render`, and `emit` is given what it makes, in the order of the games.
    /// `examples/grade_log.rs` shows this.
    ///
    /// # Errors
    /// A fault of the whole table or of the settings, and any that `emit` gives. A game that cannot
    /// be read or set up is [unreadable](Outcome::Unreadable), and the rest go on.
    pub fn grade_log<T: Send, E: From<Error>>(
        &self,
        text: &SavedText,
        by: &[String],
        render: impl Fn(&Game) -> T + Sync,
        emit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let source = source(text)?;
        let log = Log::new(&source, self, by)?;
        many::grade(self, &self.columns, &log.games()?, render, emit)
    }

    /// As [`grade_log`](Grader::grade_log), for JSON Lines with one game on each line. The text
    /// comes in batches of whole lines, and each is finished before the next is asked for.
    ///
    /// # Errors
    /// As [`grade_log`](Grader::grade_log), and any that a batch has.
    pub fn grade_lines<'t, T: Send, E: From<Error>>(
        &self,
        batches: impl IntoIterator<Item = Result<SavedText<'t>, E>>,
        render: impl Fn(&Game) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut lines = Lines::new(self)?;
        let mut batches = batches.into_iter();
        while let Some(batch) = batches.next() {
            let batch = batch?;
            let texts = lines.split(source(&batch)?.text)?;
            let games = lines.games(&texts);
            if batches.size_hint().1 == Some(0) {
                lines.check_all()?;
            }
            many::grade(self, &lines.columns, &games, &render, &mut emit)?;
        }
        Ok(lines.check_all()?)
    }

    /// A message as an outcome holds it.
    fn spell(&self, message: impl Into<Reason>) -> String {
        printable(message.into().spelt(self.spelling.unwrap_or(Remedy::to_string)))
    }

    fn unreadable<'t>(&self, error: impl Into<Reason>) -> Outcome<'t> {
        Outcome::Unreadable { error: self.spell(error), so_far: None }
    }
}

fn source<'t>(text: &'t SavedText) -> Result<Source<'t>, Error> {
    // Decoding at most triples a text's length.
    if text.text.len() as u64 > 3 * Grader::MAX_BYTES {
        return Err(Error::OutOfReach(reason!("the text is over the limit of 512 MiB")));
    }
    Ok(Source::new(&text.text))
}
