//! A position: one placement per size.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::colours::Letters;
use super::placement::{Code, disc_set};
use super::{Colours, MAX_SIZES, Peg, Placement, Placements, Puzzle};
use crate::error::{Error, fail};
use crate::text::{counted, in_words};

/// One disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    /// From 1, the smallest.
    pub size: usize,
    /// An index into [`Table::colours`](crate::Table::colours).
    pub colour: usize,
}

impl Disc {
    /// As in `teal 2`.
    pub(super) fn name(self, colours: &Colours) -> String {
        format!("{} {}", colours.names()[self.colour], self.size)
    }
}

/// Where every disc is. It displays as canonical text, such as `2t1a///2a1t`.
///
/// Get one from a [`Puzzle`] or a [`Table`](crate::Table), by `start`, `parse` or `position`.
// In this order, a look-up of a few sizes reads only the first few bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Position {
    all: &'static Placements,
    letters: Letters,
    sizes: u8,
    /// Smallest size first. Those past `sizes` keep their default.
    placements: [Placement; MAX_SIZES],
}

impl Position {
    /// How many sizes of disc there are.
    #[inline]
    pub fn sizes(&self) -> usize {
        usize::from(self.sizes)
    }

    /// The discs on each peg, from A, each bottom first.
    pub fn pegs(&self) -> Vec<Vec<Disc>> {
        Peg::first(self.peg_count()).map(|peg| self.discs_on(peg).collect()).collect()
    }
}

impl Position {
    /// The position of 1 to [`MAX_SIZES`] placements, smallest size first.
    pub(crate) fn new(puzzle: &Puzzle, placements: &[Placement]) -> Position {
        let mut padded = [Placement::default(); MAX_SIZES];
        padded[..placements.len()].copy_from_slice(placements);
        let all = puzzle.rules().placements();
        let letters = puzzle.palette().letters;
        Position { all, letters, sizes: placements.len() as u8, placements: padded }
    }

    /// The position at the end of a path, which has the largest size first.
    pub(crate) fn of_path(puzzle: &Puzzle, mut path: Vec<Placement>) -> Position {
        path.reverse();
        Position::new(puzzle, &path)
    }

    #[inline]
    pub(crate) fn peg_count(&self) -> usize {
        self.all.pegs()
    }

    /// One placement per size, smallest first.
    #[inline]
    pub(crate) fn placements(&self) -> &[Placement] {
        &self.placements[..self.sizes()]
    }

    /// Whether it has a puzzle's pegs and placements, and its colours' letters.
    #[inline]
    pub(crate) fn is_written_as(&self, puzzle: &Puzzle) -> bool {
        self.letters == puzzle.palette().letters && self.all == puzzle.rules().placements()
    }

    /// Whether it has another's sizes, pegs, placements and letters.
    #[inline]
    pub(crate) fn is_like(&self, other: &Position) -> bool {
        self.all == other.all && self.letters == other.letters && self.sizes == other.sizes
    }

    /// The letter of a colour number.
    pub(crate) fn letter(&self, colour: usize) -> char {
        self.letters.of(colour)
    }

    /// The discs on a peg, bottom first.
    pub(crate) fn discs_on(&self, peg: Peg) -> impl Iterator<Item = Disc> {
        self.placements().iter().enumerate().rev().flat_map(move |(index, &placement)| {
            let stack = &self.all.stacks(placement)[peg as usize];
            stack.iter().map(move |&colour| Disc { size: index + 1, colour: colour.into() })
        })
    }

    /// The top disc of a peg. A peg that is not there has none.
    pub(crate) fn top(&self, peg: Peg) -> Option<Disc> {
        self.placements().iter().zip(1..).find_map(|(&placement, size)| {
            let &colour = self.all.stacks(placement).get(peg as usize)?.last()?;
            Some(Disc { size, colour: colour.into() })
        })
    }

    /// The same position, with another placement for one size.
    #[inline]
    pub(crate) fn with(mut self, size: usize, placement: Placement) -> Position {
        self.placements[size - 1] = placement;
        self
    }
}

/// The positions of one table are in edge order.
impl Ord for Position {
    fn cmp(&self, other: &Position) -> Ordering {
        let path = |position: &Position| position.placements.into_iter().rev();
        (self.letters, self.all, self.sizes)
            .cmp(&(other.letters, other.all, other.sizes))
            .then_with(|| path(self).cmp(path(other)))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Position) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.placements().hash(state);
    }
}

impl Puzzle {
    /// The position with these discs on each peg, from A, each bottom first.
    ///
    /// # Errors
    /// [`Error::BadPosition`], with the reason. An impossible position names the rule that it
    /// breaks.
    pub fn position<S: AsRef<[Disc]>>(&self, pegs: impl AsRef<[S]>) -> Result<Position, Error> {
        let pegs = pegs.as_ref();
        check_peg_count(pegs.len(), self.pegs())?;
        let mut codes = [Code::default(); MAX_SIZES];
        let mut sizes = 0;
        for (peg, discs) in Peg::first(pegs.len()).zip(pegs) {
            let mut below = MAX_SIZES;
            for &disc in discs.as_ref() {
                self.check_disc(peg, disc, below)?;
                below = disc.size;
                sizes = sizes.max(disc.size);
                codes[disc.size - 1] = codes[disc.size - 1].with(peg, disc.colour);
            }
        }
        if sizes == 0 {
            fail!(BadPosition, "there are no discs");
        }
        let all = self.rules().placements();
        let mut placements = [Placement::default(); MAX_SIZES];
        for size in 1..=sizes {
            let expected = self.start_entry(size, sizes);
            match all.coded(codes[size - 1]).filter(|&found| all.have_same_discs(found, expected)) {
                Some(placement) => placements[size - 1] = placement,
                None => return Err(self.wrong_discs(pegs, sizes)),
            }
        }
        let position = Position::new(self, &placements[..sizes]);
        self.check_constraints(&position).map(|()| position)
    }

    /// Refuses a position, of this puzzle's placements, that the puzzle does not have.
    pub(crate) fn check_possible(&self, position: &Position) -> Result<(), Error> {
        self.position(position.pegs()).map(drop)
    }

    fn check_constraints(&self, position: &Position) -> Result<(), Error> {
        let constraints = self.rules().constraints();
        if !constraints.is_empty()
            && let Some(fault) = constraints.fault(self.palette(), position)
        {
            fail!(BadPosition, "{fault}");
        }
        Ok(())
    }

    #[inline]
    fn check_disc(&self, peg: Peg, Disc { size, colour }: Disc, below: usize) -> Result<(), Error> {
        let count = self.colours().len();
        if !(1..=MAX_SIZES).contains(&size) {
            fail!(BadPosition, "peg {peg} has size {size}; sizes are 1 to {MAX_SIZES}");
        }
        if colour >= count {
            fail!(BadPosition, "peg {peg} has colour {colour}; there are {count}, from 0");
        }
        if size > below {
            let remedy = "list each peg bottom first";
            fail!(BadPosition, "peg {peg} has size {size} on size {below}; {remedy}");
        }
        Ok(())
    }

    /// Words for a disc too many, or else for a disc that is missing.
    #[cold]
    fn wrong_discs<S: AsRef<[Disc]>>(&self, pegs: &[S], sizes: usize) -> Error {
        let (colours, all) = (self.palette(), self.rules().placements());
        let set = |size| disc_set(colours, all.stacks(self.start_entry(size, sizes)).concat());
        let mut unseen: Vec<_> = (1..=sizes).map(set).collect();
        for (peg, discs) in Peg::first(pegs.len()).zip(pegs) {
            for &disc in discs.as_ref() {
                let (kind, size) = (colours.kind(disc.colour as u8), disc.size);
                if let Some(index) = unseen[size - 1].iter().position(|&other| other == kind) {
                    unseen[size - 1].remove(index);
                    continue;
                }
                let name = disc.name(colours);
                let sizes = counted(sizes, "size");
                let fault = match set(size).iter().filter(|&&other| other == kind).count() {
                    0 => format!("is on peg {peg}, but with {sizes} this puzzle has no such disc"),
                    1 => format!("appears twice, the second time on peg {peg}"),
                    count => format!("appears over {count} times, the last on peg {peg}"),
                };
                return Error::BadPosition(format!("{name} {fault}"));
            }
        }
        let missing = (1..).zip(&unseen).find_map(|(size, kinds)| Some((size, *kinds.first()?)));
        let (size, colour) = missing.expect("some size has the wrong discs");
        let name = Disc { size, colour: colour.into() }.name(colours);
        Error::BadPosition(format!("{name} is missing from every peg"))
    }
}

/// Refuses a position that lists another number of pegs than its puzzle has.
pub fn check_peg_count(found: usize, wanted: usize) -> Result<(), Error> {
    if found == wanted {
        return Ok(());
    }
    let found = match found {
        1 => "one peg".to_owned(),
        ..=3 => format!("{} pegs", in_words(found)),
        _ => format!("{found} pegs"),
    };
    let slashes = "/".repeat(wanted - 1);
    let wanted = in_words(wanted);
    fail!(BadPosition, "found {found}, not {wanted}; write every peg, as in 2t1a{slashes}2a1t")
}
