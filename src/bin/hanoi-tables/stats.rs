//! `stats`: the figures to cite, as tables of text and as plots.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use hanoi_tables::words::{counted, with_commas};
use hanoi_tables::{Figures, OutputFile, Puzzle, Tables};

use crate::options::{self, DEFAULT_PUZZLE, Data, Memory};
use crate::output::{self, Status};
use crate::report::{BFile, Column, Histogram, latex, plots, tables as formats};

/// Spreadsheets keep this many digits of a number.
const SPREADSHEET_DIGITS: usize = 15;

/// Print the minimum-move table and other figures, or plot them
///
/// With one table chosen, the text form adds its histogram and a farthest position.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables stats
  hanoi-tables stats --puzzle bicolour --sizes 5
  hanoi-tables stats --puzzle tricolour --format latex
  hanoi-tables stats --format b-file --column eccentricity
  hanoi-tables stats --sizes 1-12 --plot growth.svg")]
pub struct Arguments {
    /// A built-in, a puzzle in the data folder, or a .toml file [default: every puzzle, or
    /// bicolour with --sizes, --plot or a b-file]
    #[arg(long, value_name = "P")]
    puzzle: Option<String>,

    /// Which sizes [default: all that the folder has, or else 1-12, or 1-6 for three colours]
    #[arg(long, value_name = "N|LO-HI", value_parser = options::size_range)]
    sizes: Option<RangeInclusive<usize>>,

    /// How to print them
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Print only this figure [default: all, or minimum in a b-file]
    #[arg(long, value_name = "C", value_enum)]
    column: Option<Column>,

    /// Also plot one table's histogram, or growth over a range
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    #[command(flatten)]
    data: Data,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Markdown,
    Csv,
    Json,
    Latex,
    BFile,
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { format, column, .. } = arguments;
    let is_svg = |path: &PathBuf| options::has_extension(path, "svg");
    ensure!(arguments.plot.iter().all(is_svg), "--plot writes SVG, so its file must end in .svg");
    let plot_file = arguments.plot.as_deref().map(OutputFile::new).transpose()?;
    let tables = arguments.data.tables(memory);
    let chosen = choose(&arguments, &tables)?;
    let entries = &match &chosen {
        Some((puzzle, sizes)) => tables.figures(puzzle, sizes)?,
        None => tables.all_figures()?,
    };

    let text = match (format, &entries[..]) {
        (Format::Text, [entry]) if column.is_none() => {
            let puzzle =
                chosen.map(|(puzzle, _)| puzzle).or_else(|| tables.puzzle(&entry.puzzle).ok());
            formats::text(entries, column) + &details(&tables, puzzle, entry)?
        }
        (Format::Text, _) => formats::text(entries, column),
        (Format::Markdown, _) => formats::markdown(entries, column),
        (Format::Csv, _) => csv(entries, column),
        (Format::Json, _) => format!("{}\n", formats::json(entries, column)),
        (Format::Latex, _) => latex(entries, column),
        (Format::BFile, _) => b_file(entries, column.unwrap_or_default()),
    };
    if let Some(target) = &plot_file {
        plot(target, &tables, entries)?;
    }
    output::print(&text)
}

/// The one puzzle asked for, if not all, and its sizes.
fn choose(arguments: &Arguments, tables: &Tables) -> anyhow::Result<Option<(Puzzle, Vec<usize>)>> {
    let is_b_file = arguments.format == Format::BFile;
    let is_sequence = is_b_file || arguments.plot.is_some();
    if !is_sequence && arguments.sizes.is_none() && arguments.puzzle.is_none() {
        return Ok(None);
    }
    let puzzle = tables.puzzle(arguments.puzzle.as_deref().unwrap_or(DEFAULT_PUZZLE))?;
    if let Some(range) = &arguments.sizes {
        let (first, last) = (*range.start(), *range.end());
        ensure!(!is_b_file || first == 1, "a b-file begins at n = 1; give --sizes 1-{last}");
        return Ok(Some((puzzle, range.clone().collect())));
    }
    let mut sizes = tables.sizes(&puzzle)?;
    // A sequence must have no gaps.
    if is_sequence {
        let first = if is_b_file { 1 } else { sizes[0] };
        sizes = (first..=sizes[sizes.len() - 1]).collect();
    }
    Ok(Some((puzzle, sizes)))
}

fn b_file(entries: &[Figures], column: Column) -> String {
    let BFile { text, early_end } = BFile::new(entries, column);
    if let Some(why) = early_end {
        output::note(format_args!("note: {why}"));
    }
    text
}

fn csv(entries: &[Figures], column: Option<Column>) -> String {
    let text = formats::csv(entries, column);
    let is_long =
        |cell: &str| cell.len() > SPREADSHEET_DIGITS && cell.bytes().all(|c| c.is_ascii_digit());
    if text.split([',', '\n']).any(is_long) {
        output::note(format_args!(
            "note: a spreadsheet rounds numbers of over {SPREADSHEET_DIGITS} digits, as some of \
             these are; import their columns as text"
        ));
    }
    text
}

/// A farthest position, and the histogram.
fn details(tables: &Tables, puzzle: Option<Puzzle>, entry: &Figures) -> anyhow::Result<String> {
    let count = counted(&entry.farthest, "position");
    let example = &entry.farthest_example;
    let distance = with_commas(entry.eccentricity);
    let mut text =
        format!("\nFarthest, at distance {distance}: {count}. The first is {example}\n\n");
    if let Some(puzzle) = puzzle {
        let position = puzzle.parse(example)?;
        text += &format!("{}\n", puzzle.draw(&position, |_, disc| disc));
    }
    match tables.histogram(entry)?.map(Histogram) {
        Some(histogram) => text += &histogram.bars(),
        None => text += "This table is past the limit for a histogram.\n",
    }
    Ok(text)
}

fn plot(target: &OutputFile, tables: &Tables, entries: &[Figures]) -> anyhow::Result<()> {
    let svg = if let [entry] = entries {
        let histogram = tables.histogram(entry)?.map(Histogram);
        let past = || format!("{} {} is past the limit for a histogram", entry.puzzle, entry.sizes);
        plots::histogram(entry, &histogram.with_context(past)?)
    } else {
        plots::growth(entries)
    };
    let svg = svg.map_err(anyhow::Error::from_boxed)?;
    Ok(target.write(|file| file.write_all(svg.as_bytes()))?)
}
