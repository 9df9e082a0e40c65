//! Errors and panics, as codes with messages.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use hanoi_tables::Error;

use crate::strings::c_string;

/// `hanoi_status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Status {
    Ok = 0,
    BadPosition = 1,
    IllegalMove = 2,
    NotCovered = 3,
    Damaged = 4,
    NewerFormat = 5,
    OutOfRange = 6,
    OutOfReach = 7,
    NullArgument = 8,
    Bug = 9,
    DeadEnd = 10,
    NoRoom = 11,
    WrongKind = 12,
}

pub struct Failure(Status, String);

impl Failure {
    pub fn null(argument: &str) -> Failure {
        Failure(Status::NullArgument, format!("the argument `{argument}` is null"))
    }

    pub fn no_room(argument: &str, capacity: usize, needed: usize) -> Failure {
        Failure(Status::NoRoom, format!("`{argument}` has room for {capacity}, and needs {needed}"))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status = match error {
            Error::BadPosition(_) => Status::BadPosition,
            Error::IllegalMove(_) => Status::IllegalMove,
            Error::NotCovered(_) => Status::NotCovered,
            Error::Damaged(_) => Status::Damaged,
            Error::NewerFormat(_) => Status::NewerFormat,
            Error::OutOfRange(_) => Status::OutOfRange,
            Error::OutOfReach(_) => Status::OutOfReach,
            Error::DeadEnd(_) => Status::DeadEnd,
            Error::WrongKind(_) => Status::WrongKind,
            _ => Status::Bug,
        };
        Failure(status, error.to_string())
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Runs the body of a call, and keeps any failure's message. No panic gets past it.
pub fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    let Failure(status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return Status::Ok,
        Ok(Err(failure)) => failure,
        Err(_) => Failure(Status::Bug, "hanoi-tables has a bug: the call panicked".to_owned()),
    };
    // A thread that is ending has nowhere to keep it.
    let _ = MESSAGE.try_with(|kept| kept.replace(c_string(&message)));
    status
}

pub fn message() -> *const c_char {
    MESSAGE.try_with(|kept| kept.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        assert_eq!(guard(|| panic!("a fault")), Status::Bug);
        assert!(MESSAGE.with_borrow(|kept| kept.to_string_lossy().contains("panicked")));
    }
}
