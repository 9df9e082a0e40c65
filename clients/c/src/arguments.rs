//! Reading what a caller's pointers point to, and writing results there.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use hanoi_tables::{Position, Table};

use crate::records::Opened;
use crate::status::{Failure, Status, guard};
use crate::strings::c_string;

fn non_null<T>(pointer: *const T, name: &str) -> Result<NonNull<T>, Failure> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| Failure::null(name))
}

pub unsafe fn text(pointer: *const c_char, name: &str) -> Result<String, Failure> {
    let string = unsafe { CStr::from_ptr(non_null(pointer, name)?.as_ptr()) };
    Ok(string.to_string_lossy().into_owned())
}

pub unsafe fn parsed(table: &Table, position: *const c_char) -> Result<Position, Failure> {
    Ok(table.parse(&unsafe { text(position, "position") }?)?)
}

/// A call that makes a table of some bytes, and gives it to the caller to close.
pub unsafe fn open(
    bytes: *const u8,
    length: usize,
    table: *mut *mut Opened,
    read: impl FnOnce(&[u8]) -> Result<Table, Failure>,
) -> Status {
    guard(|| {
        let bytes = non_null(bytes, "bytes")?;
        let table = non_null(table, "table")?;
        let opened =
            Opened::new(read(unsafe { std::slice::from_raw_parts(bytes.as_ptr(), length) })?);
        unsafe { table.write(Box::into_raw(Box::new(opened))) };
        Ok(())
    })
}

/// A call that asks a table for a position, and writes its text to the argument with this name.
pub unsafe fn answer_in_text(
    table: *const Opened,
    (buffer, name): (*mut c_char, &str),
    capacity: usize,
    ask: impl FnOnce(&Table) -> Result<Position, Failure>,
) -> Status {
    guard(|| unsafe {
        let opened = non_null(table, "table")?.as_ref();
        let text = c_string(&ask(&opened.table)?.to_string());
        fill((buffer.cast(), name), capacity, text.as_bytes_with_nul())
    })
}

/// A call that asks a table for one result, and writes it to the argument with this name.
pub unsafe fn answer<T>(
    table: *const Opened,
    (result, name): (*mut T, &str),
    ask: impl FnOnce(&Opened) -> Result<T, Failure>,
) -> Status {
    guard(|| {
        let table = non_null(table, "table")?;
        let result = non_null(result, name)?;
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
