//! Plots, as SVG. They have no background, and every colour is a middle tone,
//! so they read on light and dark pages alike.

use std::error::Error;

use hanoi_tables::Figures;
use hanoi_tables::words::{counted, with_commas};
use plotters::chart::{ChartContext, MeshStyle};
use plotters::coord::Shift;
use plotters::coord::ranged1d::{Ranged, ValueFormatter};
use plotters::prelude::*;

use super::Histogram;

const INK: RGBColor = RGBColor(0x76, 0x7c, 0x84);
const TEAL: RGBColor = RGBColor(0x0f, 0x94, 0x8c);
const AMBER: RGBColor = RGBColor(0xcf, 0x7a, 0x06);
const MAX_BARS: usize = 200;

type Drawn<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// The points of the eccentricity, and those of the minimum.
type Series = [Vec<(f64, f64)>; 2];

/// How many of one table's positions are at each distance.
pub fn histogram(entry: &Figures, histogram: &Histogram) -> Drawn<String> {
    let total: u128 = histogram.0.iter().copied().map(u128::from).sum();
    let (sizes, positions) = (counted(entry.sizes, "size"), counted(total, "position"));
    svg(&format!("{}, {sizes}: {positions} by distance", entry.puzzle), |area| {
        let bins = histogram.bins(MAX_BARS);
        let top = bins.iter().map(|&(_, count)| count).fold(1, u128::max) as f64 * 1.15;
        let end = histogram.0.len() as f64;
        let mut chart = panel(area).build_cartesian_2d(-0.5..end * 1.02, 0.0..top)?;
        let (first_run, _) = &bins[0];
        let label = match first_run.clone().count() {
            1 => "positions".to_owned(),
            length => format!("positions in each run of {length} distances"),
        };
        axes(&mut chart.configure_mesh(), "moves from the goal", &label)
            .x_label_formatter(&whole)
            .y_label_formatter(&whole)
            .draw()?;

        let gap = if bins.len() <= 80 { 0.06 } else { 0.0 };
        chart.draw_series(bins.iter().map(|(distances, count)| {
            let (left, right) = (*distances.start() as f64 - 0.5, *distances.end() as f64 + 0.5);
            Rectangle::new([(left + gap, 0.0), (right - gap, *count as f64)], TEAL.filled())
        }))?;
        let Some(minimum) = entry.minimum else { return Ok(()) };
        let start = minimum as f64;
        let marker = LineSeries::new([(start, 0.0), (start, top)], AMBER.stroke_width(2));
        let name = format!("the start: {}", counted(minimum, "move"));
        chart.draw_series(marker)?.label(name).legend(|at| swatch(at, AMBER));
        legend(&mut chart)
    })
}

/// The minimum and the eccentricity over a range of one puzzle's sizes. On three pegs
/// both about double with each size, so a second panel divides that out.
pub fn growth(entries: &[Figures]) -> Drawn<String> {
    let [first, .., last] = entries else { return Err("a growth plot needs two tables".into()) };
    let series = |scale: fn(u64, usize) -> f64| {
        let points = |figure: fn(&Figures) -> Option<u64>| -> Vec<(f64, f64)> {
            let point = |entry| Some((figure(entry)?, entry.sizes));
            let known = entries.iter().filter_map(point);
            known.map(|(moves, sizes)| (sizes as f64, scale(moves, sizes))).collect()
        };
        [points(|entry| Some(entry.eccentricity)), points(|entry| entry.minimum)]
    };
    let top = |series: &Series| series[0].iter().map(|&(_, y)| y).fold(1.0, f64::max);
    let sizes = first.sizes as f64 - 0.5..last.sizes as f64 + 0.5;

    svg(&format!("{}, {} to {} sizes", first.puzzle, first.sizes, last.sizes), |area| {
        let (left, right) = area.split_horizontally(area.dim_in_pixel().0 / 2);
        // A logarithmic axis has no 0.
        let moves = series(|moves, _| moves.max(1) as f64);
        let range = (1.0..top(&moves) * 3.0).log_scale();
        let mut chart = panel(&left).build_cartesian_2d(sizes.clone(), range)?;
        axes(&mut chart.configure_mesh(), "sizes, n", "moves")
            .x_label_formatter(&whole)
            .y_label_formatter(&whole)
            .draw()?;
        lines(&mut chart, moves)?;
        legend(&mut chart)?;

        let shares = series(|moves, sizes| moves as f64 / (sizes as f64).exp2());
        let mut chart = panel(&right).build_cartesian_2d(sizes, 0.0..top(&shares) * 1.1)?;
        axes(&mut chart.configure_mesh(), "sizes, n", "moves ÷ 2ⁿ")
            .x_label_formatter(&whole)
            .draw()?;
        lines(&mut chart, shares)
    })
}

fn svg(title: &str, draw: impl FnOnce(&Area) -> Drawn<()>) -> Drawn<String> {
    let mut text = String::new();
    {
        let page = SVGBackend::with_string(&mut text, (860, 420)).into_drawing_area();
        draw(&page.margin(10, 0, 0, 0).titled(title, font(21))?)?;
        page.present()?;
    }
    Ok(text)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

fn panel<'a, 'b>(area: &'a Area<'b>) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.margin(14).x_label_area_size(46).y_label_area_size(78);
    builder
}

fn axes<'m, 'a, 'b, 's, X, Y>(
    mesh: &'m mut MeshStyle<'a, 'b, X, Y, SVGBackend<'s>>,
    across: &str,
    up: &str,
) -> &'m mut MeshStyle<'a, 'b, X, Y, SVGBackend<'s>>
where
    X: Ranged<ValueType = f64> + ValueFormatter<f64>,
    Y: Ranged<ValueType = f64> + ValueFormatter<f64>,
{
    mesh.x_desc(across).y_desc(up).y_labels(8).disable_x_mesh().max_light_lines(0);
    mesh.label_style(font(16)).axis_desc_style(font(17));
    mesh.axis_style(INK).bold_line_style(INK.mix(0.25)).light_line_style(TRANSPARENT)
}

type Chart<'a, 's, X, Y> = ChartContext<'a, SVGBackend<'s>, Cartesian2d<X, Y>>;

/// The eccentricity, and over it the minimum. They nearly meet, so their marks differ too.
fn lines<X, Y>(chart: &mut Chart<X, Y>, series: Series) -> Drawn<()>
where
    X: Ranged<ValueType = f64>,
    Y: Ranged<ValueType = f64>,
{
    let looks = [("eccentricity", AMBER, 4, false), ("minimum", TEAL, 2, true)];
    for (points, (name, colour, radius, filled)) in series.into_iter().zip(looks) {
        let style = ShapeStyle { color: colour.into(), filled, stroke_width: 1 };
        let mark = move |at| Circle::new(at, radius, style);
        chart.draw_series(LineSeries::new(points.clone(), colour))?;
        let marks = chart.draw_series(points.into_iter().map(mark))?;
        marks.label(name).legend(move |(x, y)| Circle::new((x + 10, y), radius, style));
    }
    Ok(())
}

fn swatch((x, y): (i32, i32), colour: RGBColor) -> PathElement<(i32, i32)> {
    PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(2))
}

fn legend<'a, 's: 'a, X: Ranged, Y: Ranged>(chart: &mut Chart<'a, 's, X, Y>) -> Drawn<()> {
    let mut labels = chart.configure_series_labels();
    Ok(labels.position(SeriesLabelPosition::UpperLeft).label_font(font(17)).draw()?)
}

/// A tick's label: short if it is large, and none between whole numbers.
fn whole(&value: &f64) -> String {
    if value >= 1e5 {
        return format!("{value:.1e}").replace(".0e", "e");
    }
    let is_whole = (value - value.round()).abs() <= 1e-6;
    if is_whole { with_commas(value.round().abs()) } else { String::new() }
}
