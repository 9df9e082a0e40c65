//! The header's structures, and the open table that holds what they point to.

use std::ffi::{CString, c_char};
use std::ptr;

use hanoi_tables::{LegalMove, Move, Peg, Puzzle, Table};

use crate::strings::{c_string, padded};

/// `HANOI_NO_DISTANCE`.
const NO_DISTANCE: u64 = u64::MAX;

/// `hanoi_any_info`.
#[repr(C)]
pub struct Info {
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
pub struct MoveRecord {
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

/// `hanoi_table`.
pub struct Opened {
    pub table: Table,
    puzzle: CString,
    colours: Vec<ColourRecord>,
    start: CString,
    goal: CString,
    allowed_moves: CString,
    heights: Option<Vec<u32>>,
    /// What `colours` points to.
    _colour_names: Vec<CString>,
}

/// `hanoi_colour`.
#[repr(C)]
pub struct ColourRecord {
    name: *const c_char,
    turn: u32,
    apart: u32,
    barred: u32,
}

impl ColourRecord {
    fn new(puzzle: &Puzzle, name: &str, c_name: &CString) -> ColourRecord {
        let number = |name: &str| puzzle.colours().iter().take_while(|own| *own != name).count();
        let both_ways = |[one, other]: [_; 2]| [(one, other), (other, one)];
        let pairs = puzzle.apart().into_iter().flat_map(both_ways);
        let apart = pairs.filter(|&(one, _)| one == name).map(|(_, other)| number(other));
        let barred = puzzle.barred().remove(name).unwrap_or_default();
        ColourRecord {
            name: c_name.as_ptr(),
            turn: number(puzzle.turn().get(name).unwrap_or(&name)) as u32,
            apart: bits(apart),
            barred: bits(barred.chars().filter_map(Peg::lettered).map(|peg| peg as usize)),
        }
    }
}

fn bits(numbers: impl Iterator<Item = usize>) -> u32 {
    numbers.fold(0, |bits, number| bits | 1 << number)
}

impl Opened {
    pub fn new(table: Table) -> Opened {
        let puzzle = table.definition();
        let allowed: Vec<String> = puzzle.allowed_moves().iter().map(Move::to_string).collect();
        let c_names: Vec<CString> = puzzle.colours().iter().map(|name| c_string(name)).collect();
        let names = puzzle.colours().iter().zip(&c_names);
        Opened {
            puzzle: c_string(table.puzzle()),
            colours: names.map(|(name, c_name)| ColourRecord::new(puzzle, name, c_name)).collect(),
            start: c_string(&table.start().to_string()),
            goal: c_string(&table.goal().to_string()),
            allowed_moves: c_string(&allowed.join(" ")),
            heights: puzzle.heights().map(|all| all.iter().map(|&height| height.into()).collect()),
            _colour_names: c_names,
            table,
        }
    }

    pub fn info(&self) -> Info {
        let puzzle = self.table.definition();
        Info {
            puzzle: self.puzzle.as_ptr(),
            colours: self.colours.as_ptr(),
            start: self.start.as_ptr(),
            goal: self.goal.as_ptr(),
            allowed_moves: self.allowed_moves.as_ptr(),
            heights: self.heights.as_ref().map_or(ptr::null(), Vec::as_ptr),
            eccentricity: self.table.eccentricity(),
            sizes: self.table.sizes() as u32,
            colour_count: self.colours.len() as u32,
            peg_count: puzzle.pegs() as u32,
            move_count: puzzle.allowed_moves().len() as u32,
            // Every position has the start's discs, so its text is as long.
            position_bytes: self.start.as_bytes_with_nul().len(),
        }
    }
}
