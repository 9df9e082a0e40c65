//! The functions for any puzzle. Whatever can grow goes to a buffer whose capacity is given.

use std::ffi::c_char;
use std::ptr;

use hanoi_tables::general::{LegalMove, Position, Table};

use crate::arguments::{answer, fill, non_null, open, parsed, played};
use crate::opened::{ColourRecord, Opened};
use crate::status::{Failure, Status, guard};
use crate::strings::{c_string, padded};

/// `HANOI_NO_DISTANCE`.
const NO_DISTANCE: u64 = u64::MAX;

/// `hanoi_any_info`.
#[repr(C)]
struct Info {
    puzzle: *const c_char,
    colours: *const ColourRecord,
    start: *const c_char,
    goal: *const c_char,
    allowed_moves: *const c_char,
    heights: *const u32,
    eccentricity: u64,
    sizes: u32,
    colour_count: u32,
    peg_count: u32,
    move_count: u32,
    position_bytes: usize,
}

/// `hanoi_any_move`.
#[derive(Default)]
#[repr(C)]
struct MoveRecord {
    distance: u64,
    size: u32,
    colour: u32,
    step: [u8; 8],
}

impl From<LegalMove> for MoveRecord {
    fn from(legal: LegalMove) -> MoveRecord {
        MoveRecord {
            distance: legal.distance.unwrap_or(NO_DISTANCE),
            size: legal.disc.size as u32,
            colour: legal.disc.colour as u32,
            step: padded(&legal.step.to_string()),
        }
    }
}

/// A call that asks a table for a position, and writes its text to the argument with this name.
unsafe fn answer_in_text(
    table: *const Opened,
    (buffer, name): (*mut c_char, &str),
    capacity: usize,
    ask: impl FnOnce(&Table) -> Result<Position, Failure>,
) -> Status {
    guard(|| unsafe {
        let text = c_string(&ask(&non_null(table, "table")?.as_ref().table)?.to_string());
        fill((buffer.cast(), name), capacity, text.as_bytes_with_nul())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_open_any(
    bytes: *const u8,
    length: usize,
    table: *mut *mut Opened,
) -> Status {
    unsafe { open(bytes, length, table, |_| Ok(())) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_describe_any(table: *const Opened, info: *mut Info) -> Status {
    let describe = |opened: &Opened| {
        let puzzle = opened.table.definition();
        Ok(Info {
            puzzle: opened.puzzle.as_ptr(),
            colours: opened.colours.as_ptr(),
            start: opened.start.as_ptr(),
            goal: opened.goal.as_ptr(),
            allowed_moves: opened.allowed_moves.as_ptr(),
            heights: opened.heights.as_ref().map_or(ptr::null(), Vec::as_ptr),
            eccentricity: opened.table.eccentricity(),
            sizes: opened.table.sizes() as u32,
            colour_count: opened.colours.len() as u32,
            peg_count: puzzle.pegs() as u32,
            move_count: puzzle.allowed_moves().len() as u32,
            // Every position has the start's discs, so its text is as long.
            position_bytes: opened.start.as_bytes_with_nul().len(),
        })
    };
    unsafe { answer(table, (info, "info"), describe) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_moves_any(
    table: *const Opened,
    position: *const c_char,
    moves: *mut MoveRecord,
    capacity: usize,
    count: *mut u32,
) -> Status {
    unsafe {
        answer(table, (count, "count"), |Opened { table, .. }| {
            let legal = table.moves(&parsed(table, position)?)?.into_iter();
            let records: Vec<MoveRecord> = legal.map(Into::into).collect();
            fill((moves, "moves"), capacity, &records)?;
            Ok(records.len() as u32)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_best_move_any(
    table: *const Opened,
    position: *const c_char,
    best: *mut MoveRecord,
) -> Status {
    unsafe {
        answer(table, (best, "best"), |Opened { table, .. }| {
            Ok(table.best_move(&parsed(table, position)?)?.map(Into::into).unwrap_or_default())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_play_any(
    table: *const Opened,
    position: *const c_char,
    step: *const c_char,
    after: *mut c_char,
    capacity: usize,
) -> Status {
    unsafe { answer_in_text(table, (after, "after"), capacity, |it| played(it, position, step)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_position_at_any(
    table: *const Opened,
    distance: u64,
    index: u64,
    position: *mut c_char,
    capacity: usize,
) -> Status {
    let ask = |table: &Table| Ok(table.position_at(distance, index)?);
    unsafe { answer_in_text(table, (position, "position"), capacity, ask) }
}
