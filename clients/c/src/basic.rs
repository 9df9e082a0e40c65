//! The functions whose results have fixed sizes. Only a basic puzzle is sure to fit those, so each
//! takes its table from [`basic_table`].

use std::ffi::c_char;
use std::ptr;

use hanoi_tables::Error;
use hanoi_tables::general::{LegalMove, Position, Table};

use crate::arguments::{answer, fill, open, parsed, played};
use crate::opened::Opened;
use crate::status::{Failure, Status};
use crate::strings::padded;

/// `HANOI_MAX_MOVES`.
const MAX_MOVES: usize = 6;

/// `hanoi_info`.
#[repr(C)]
struct Info {
    puzzle: *const c_char,
    colours: [*const c_char; 3],
    start: *const c_char,
    goal: *const c_char,
    allowed_moves: *const c_char,
    eccentricity: u64,
    sizes: u32,
    colour_count: u32,
}

/// `hanoi_position`. The longest text, with 48 sizes of three colours, has 407 characters.
#[repr(C)]
struct PositionText([u8; 512]);

impl From<Position> for PositionText {
    fn from(position: Position) -> PositionText {
        PositionText(padded(&position.to_string()))
    }
}

/// `hanoi_move`.
#[repr(C)]
struct MoveRecord {
    distance: u64,
    size: u32,
    colour: u32,
    step: [u8; 8],
    position: PositionText,
}

impl MoveRecord {
    const NONE: MoveRecord = MoveRecord {
        distance: 0,
        size: 0,
        colour: 0,
        step: [0; _],
        position: PositionText([0; _]),
    };

    fn of(legal: LegalMove) -> Result<MoveRecord, Failure> {
        let wrong = || Error::Damaged(format!("{} has no distance", legal.position));
        Ok(MoveRecord {
            distance: legal.distance.ok_or_else(wrong)?,
            size: legal.disc.size as u32,
            colour: legal.disc.colour as u32,
            step: padded(&legal.step.to_string()),
            position: legal.position.into(),
        })
    }
}

/// The table, if it is basic. Otherwise the error names the counterpart of this function.
fn basic_table<'a>(opened: &'a Opened, function: &str) -> Result<&'a Table, Failure> {
    if opened.is_basic {
        return Ok(&opened.table);
    }
    let puzzle = opened.table.puzzle();
    let reason = format!(
        "{puzzle} has more pegs, colours or rules than {function} can describe; use {function}_any"
    );
    Err(Error::NewerFormat(reason).into())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_open(
    bytes: *const u8,
    length: usize,
    table: *mut *mut Opened,
) -> Status {
    unsafe { open(bytes, length, table, |opened| basic_table(opened, "hanoi_open").map(drop)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_describe(table: *const Opened, info: *mut Info) -> Status {
    let describe = |opened: &Opened| {
        let table = basic_table(opened, "hanoi_describe")?;
        Ok(Info {
            puzzle: opened.puzzle.as_ptr(),
            colours: [0, 1, 2].map(|i| opened.colours.get(i).map_or(ptr::null(), |it| it.name)),
            start: opened.start.as_ptr(),
            goal: opened.goal.as_ptr(),
            allowed_moves: opened.allowed_moves.as_ptr(),
            eccentricity: table.eccentricity(),
            sizes: table.sizes() as u32,
            colour_count: opened.colours.len() as u32,
        })
    };
    unsafe { answer(table, (info, "info"), describe) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_moves(
    table: *const Opened,
    position: *const c_char,
    moves: *mut MoveRecord,
    count: *mut u32,
) -> Status {
    unsafe {
        answer(table, (count, "count"), |opened| {
            let table = basic_table(opened, "hanoi_moves")?;
            let legal = table.moves(&parsed(table, position)?)?.into_iter();
            let records = legal.map(MoveRecord::of).collect::<Result<Vec<_>, _>>()?;
            fill((moves, "moves"), MAX_MOVES, &records)?;
            Ok(records.len() as u32)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_best_move(
    table: *const Opened,
    position: *const c_char,
    best: *mut MoveRecord,
) -> Status {
    unsafe {
        answer(table, (best, "best"), |opened| {
            let table = basic_table(opened, "hanoi_best_move")?;
            table.best_move(&parsed(table, position)?)?.map_or(Ok(MoveRecord::NONE), MoveRecord::of)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_play(
    table: *const Opened,
    position: *const c_char,
    step: *const c_char,
    after: *mut PositionText,
) -> Status {
    unsafe {
        answer(table, (after, "after"), |opened| {
            Ok(played(basic_table(opened, "hanoi_play")?, position, step)?.into())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hanoi_position_at(
    table: *const Opened,
    distance: u64,
    index: u64,
    position: *mut PositionText,
) -> Status {
    unsafe {
        answer(table, (position, "position"), |opened| {
            Ok(basic_table(opened, "hanoi_position_at")?.position_at(distance, index)?.into())
        })
    }
}
