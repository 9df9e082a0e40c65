//! Reading what a caller's pointers point to, and writing results there.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use hanoi_tables::general::{Position, Table};

use crate::opened::Opened;
use crate::status::{Failure, Status, guard};

pub fn non_null<T>(pointer: *const T, name: &str) -> Result<NonNull<T>, Failure> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| Failure::null(name))
}

unsafe fn text(pointer: *const c_char, name: &str) -> Result<String, Failure> {
    let string = unsafe { CStr::from_ptr(non_null(pointer, name)?.as_ptr()) };
    Ok(string.to_string_lossy().into_owned())
}

pub unsafe fn parsed(table: &Table, position: *const c_char) -> Result<Position, Failure> {
    Ok(table.parse(&unsafe { text(position, "position") }?)?)
}

/// The position after a move.
pub unsafe fn played(
    table: &Table,
    position: *const c_char,
    step: *const c_char,
) -> Result<Position, Failure> {
    let (before, step) = unsafe { (parsed(table, position)?, text(step, "move")?) };
    Ok(table.play(&before, step.parse()?)?)
}

/// A call that opens a table, and keeps it if it passes a check.
pub unsafe fn open(
    bytes: *const u8,
    length: usize,
    table: *mut *mut Opened,
    check: impl FnOnce(&Opened) -> Result<(), Failure>,
) -> Status {
    guard(|| {
        let (bytes, table) = (non_null(bytes, "bytes")?, non_null(table, "table")?);
        let bytes = unsafe { std::slice::from_raw_parts(bytes.as_ptr(), length) };
        let opened = Opened::new(Table::from_bytes(bytes)?);
        check(&opened)?;
        unsafe { table.write(Box::into_raw(Box::new(opened))) };
        Ok(())
    })
}

/// A call that asks a table for one result, and writes it to the argument with this name.
pub unsafe fn answer<T>(
    table: *const Opened,
    (result, name): (*mut T, &str),
    ask: impl FnOnce(&Opened) -> Result<T, Failure>,
) -> Status {
    guard(|| {
        let (table, result) = (non_null(table, "table")?, non_null(result, name)?);
        unsafe { result.write(ask(table.as_ref())?) };
        Ok(())
    })
}

/// Writes all of the items to the argument with this name, or none if it lacks the room.
pub unsafe fn fill<T>(
    (buffer, name): (*mut T, &str),
    capacity: usize,
    items: &[T],
) -> Result<(), Failure> {
    let buffer = non_null(buffer, name)?;
    if items.len() > capacity {
        return Err(Failure::no_room(name, capacity, items.len()));
    }
    unsafe { buffer.as_ptr().copy_from_nonoverlapping(items.as_ptr(), items.len()) };
    Ok(())
}
