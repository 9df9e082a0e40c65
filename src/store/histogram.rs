//! A histogram's file, which says how many positions are at each distance from 0.

pub(super) fn text(counts: &[u64]) -> String {
    let rows = counts.iter().enumerate().map(|(distance, count)| format!("{distance},{count}\n"));
    std::iter::once("distance,positions\n".to_owned()).chain(rows).collect()
}

/// Reads exactly what [`text`] writes.
pub(super) fn parse(file: &str) -> Option<Vec<u64>> {
    let counts = file.lines().skip(1).map(|row| row.split_once(',')?.1.parse().ok());
    let counts: Vec<u64> = counts.collect::<Option<_>>()?;
    (!counts.is_empty() && text(&counts) == file).then_some(counts)
}
