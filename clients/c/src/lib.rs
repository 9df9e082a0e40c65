//! The reader as a C library. `include/hanoi.h` documents each function.
//!
//! # Safety
//!
//! Every function relies on one invariant, which is the caller's to keep: a pointer is either
//! null, or is valid for what the header says that it points to. So a table was opened here and is
//! not closed, a string ends in a zero byte, and a buffer has its stated capacity. Every input is
//! copied before any result is written, so the two may overlap.

mod arguments;
mod records;
mod status;
mod strings;

use std::ffi::c_char;

use arguments::{answer, answer_in_text, fill, open, parsed, text};
use hanoi_tables::{Pairs, Table};
use records::{Info, MoveRecord, Opened};
use status::Status;

#[unsafe(no_mangle)]
extern "C" fn hanoi_error_message() -> *const c_char {
    status::message()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_open_any(
    bytes: *const u8,
    length: usize,
    table: *mut *mut Opened,
) -> Status {
    unsafe { open(bytes, length, table, |bytes| Ok(Table::from_bytes(bytes)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_open_towards(
    bytes: *const u8,
    length: usize,
    goal: *const c_char,
    table: *mut *mut Opened,
) -> Status {
    unsafe {
        open(bytes, length, table, |bytes| {
            let goal = text(goal, "goal")?;
            let pairs = Pairs::from_bytes(bytes)?;
            Ok(pairs.towards(&pairs.parse(&goal)?)?)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_close(table: *mut Opened) {
    if !table.is_null() {
        drop(unsafe { Box::from_raw(table) });
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_describe_any(table: *const Opened, info: *mut Info) -> Status {
    unsafe { answer(table, (info, "info"), |opened| Ok(opened.info())) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_distance(
    table: *const Opened,
    position: *const c_char,
    distance: *mut u64,
) -> Status {
    unsafe {
        answer(table, (distance, "distance"), |Opened { table, .. }| {
            Ok(table.distance(&parsed(table, position)?)?)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_count(table: *const Opened, distance: u64, count: *mut u64) -> Status {
    unsafe { answer(table, (count, "count"), |opened| Ok(opened.table.count(distance)?)) }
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
    unsafe {
        answer_in_text(table, (after, "after"), capacity, |table| {
            Ok(table.play(&parsed(table, position)?, text(step, "move")?.parse()?)?)
        })
    }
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
