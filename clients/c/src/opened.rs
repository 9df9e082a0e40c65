//! An open table, and the memory that its descriptions point to.

use std::ffi::{CString, c_char};

use hanoi_tables::general::{Move, Peg, Puzzle, Table};

use crate::strings::c_string;

/// `hanoi_table`.
pub struct Opened {
    pub table: Table,
    pub is_basic: bool,
    pub puzzle: CString,
    pub colours: Vec<ColourRecord>,
    pub start: CString,
    pub goal: CString,
    pub allowed_moves: CString,
    pub heights: Option<Vec<u32>>,
    /// What `colours` points to.
    _colour_names: Vec<CString>,
}

/// `hanoi_colour`.
#[repr(C)]
pub struct ColourRecord {
    pub name: *const c_char,
    turn: u32,
    apart: u32,
    barred: u32,
}

impl ColourRecord {
    fn new(puzzle: &Puzzle, name: &str, c_name: &CString) -> ColourRecord {
        let number = |name: &str| puzzle.colours().iter().take_while(|it| *it != name).count();
        let pairs =
            puzzle.apart().into_iter().flat_map(|[one, other]| [[one, other], [other, one]]);
        let apart = pairs.filter(|pair| pair[0] == name).map(|pair| number(pair[1]));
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
            is_basic: puzzle.is_basic(),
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
}
