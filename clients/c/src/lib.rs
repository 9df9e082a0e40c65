//! The reader as a C library. `include/hanoi.h` documents each function. This file has those that
//! serve every table, [`any`] those that take a capacity, and [`basic`] those of fixed sizes.
//!
//! # Safety
//!
//! Every function relies on one invariant, which is the caller's to keep: a pointer is either
//! null, or is valid for what the header says that it points to. So a table was opened here and is
//! not closed, a string ends in a zero byte, and a buffer has its stated capacity. Every input is
//! copied before any result is written, so the two may overlap.

mod any;
mod arguments;
mod basic;
mod opened;
mod status;
mod strings;

use std::ffi::c_char;

use arguments::{answer, parsed};
use hanoi_tables::Error;
use opened::Opened;
use status::Status;

#[unsafe(no_mangle)]
extern "C" fn hanoi_error_message() -> *const c_char {
    status::message()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_close(table: *mut Opened) {
    if !table.is_null() {
        drop(unsafe { Box::from_raw(table) });
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_distance(
    table: *const Opened,
    position: *const c_char,
    distance: *mut u64,
) -> Status {
    unsafe {
        answer(table, (distance, "distance"), |Opened { table, .. }| {
            let position = parsed(table, position)?;
            let dead_end = || Error::DeadEnd(format!("no goal can be reached from {position}"));
            Ok(table.distance(&position)?.ok_or_else(dead_end)?)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_count(table: *const Opened, distance: u64, count: *mut u64) -> Status {
    unsafe { answer(table, (count, "count"), |opened| Ok(opened.table.count(distance)?)) }
}
