//! The rules that make positions impossible: colours that may not touch, pegs that bar a
//! colour, and short pegs. Each is about a disc and what lies under it.

use std::collections::BTreeSet;

use super::move_set::missing_peg;
use super::{Colours, Disc, Peg, Position};
use crate::error::{Error, fail};
use crate::text::counted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constraints {
    /// Pairs of colours that may not touch, the lower first.
    pub apart: BTreeSet<(u8, u8)>,
    /// A colour, and a peg that it may not be on.
    pub barred: BTreeSet<(u8, Peg)>,
    /// The most discs on each peg. It is empty if no peg is short.
    pub heights: Vec<u16>,
}

/// The rule that a disc breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breach {
    Apart,
    Barred,
    Height,
}

/// What lies on a peg so far: all that the rules ask of the discs under another.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Under {
    pub(super) top: Option<u8>,
    pub(super) discs: u16,
}

impl Constraints {
    /// Checks that the rules speak only of these colours and pegs.
    pub fn check(&self, colours: usize, pegs: usize) -> Result<(), Error> {
        if let Some(&(_, peg)) = self.barred.iter().find(|(_, peg)| *peg as usize >= pegs) {
            fail!(BadPuzzle, "barred names {}", missing_peg(peg, pegs));
        }
        if !self.heights.is_empty() {
            Constraints::check_heights(&self.heights, pegs)?;
        }
        let is_colour = |colour: u8| usize::from(colour) < colours;
        if !self.apart.iter().all(|&(lower, higher)| lower <= higher && is_colour(higher))
            || !self.barred.iter().all(|&(colour, _)| is_colour(colour))
        {
            fail!(BadPuzzle, "a rule has a colour that is not there, or a pair out of order");
        }
        Ok(())
    }

    pub fn check_heights(heights: &[u16], pegs: usize) -> Result<(), Error> {
        let found = heights.len();
        if found != pegs {
            fail!(BadPuzzle, "heights needs one number for each of the {pegs} pegs, not {found}");
        }
        Ok(())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.apart.is_empty() && self.barred.is_empty() && self.heights.is_empty()
    }

    /// What lies on a peg once a disc is put there. It forgets what no rule will ask.
    pub(super) fn put(&self, peg: Peg, under: Under, colour: u8) -> Result<Under, Breach> {
        let height = self.heights.get(peg as usize);
        let is_apart = |top: u8| self.apart.contains(&(top.min(colour), top.max(colour)));
        if self.barred.contains(&(colour, peg)) {
            Err(Breach::Barred)
        } else if under.top.is_some_and(is_apart) {
            Err(Breach::Apart)
        } else if height == Some(&under.discs) {
            Err(Breach::Height)
        } else {
            let top = (!self.apart.is_empty()).then_some(colour);
            Ok(Under { top, discs: under.discs + u16::from(height.is_some()) })
        }
    }

    /// The lowest disc of a peg that breaks a rule, with the disc under it.
    pub(super) fn breach(&self, at: &Position, peg: Peg) -> Option<(Breach, Disc, Option<Disc>)> {
        let (mut under, mut below) = (Under::default(), None);
        for disc in at.discs_on(peg) {
            match self.put(peg, under, disc.colour as u8) {
                Ok(more) => (under, below) = (more, Some(disc)),
                Err(breach) => return Some((breach, disc, below)),
            }
        }
        None
    }

    /// Why a position is impossible, if it is.
    pub(super) fn fault(&self, colours: &Colours, position: &Position) -> Option<String> {
        Peg::first(position.peg_count()).find_map(|peg| {
            let (breach, disc, below) = self.breach(position, peg)?;
            let place = match below.filter(|_| breach == Breach::Apart) {
                Some(below) => format!("lies on {}", below.name(colours)),
                None => format!("is on peg {peg}"),
            };
            let rule = self.rule(colours, breach, peg, disc, below);
            Some(format!("{} {place}, and {rule}", disc.name(colours)))
        })
    }

    /// A rule in the puzzle's own words.
    pub(super) fn rule(
        &self,
        colours: &Colours,
        breach: Breach,
        peg: Peg,
        disc: Disc,
        below: Option<Disc>,
    ) -> String {
        let name = |disc: Disc| &colours.names()[disc.colour];
        match breach {
            Breach::Apart => {
                format!("{} may not touch {}", name(disc), name(below.unwrap_or(disc)))
            }
            Breach::Barred => format!("{} may not be on peg {peg}", name(disc)),
            Breach::Height => {
                format!("peg {peg} holds only {}", counted(self.heights[peg as usize], "disc"))
            }
        }
    }
}
