//! The moves. Players, generators and the proof all take them from here.

use super::constraints::Breach;
use super::move_set::missing_peg;
use super::{Colours, Constraints, Disc, Move, MoveSet, Peg, Position};
use super::{Placement, Placements, Shift, Shifts};

/// A puzzle's moves, and the positions that it forbids.
#[derive(Clone, PartialEq, Eq)]
pub struct Rules {
    colours: Colours,
    placements: &'static Placements,
    allowed: MoveSet,
    constraints: Constraints,
    shifts: Shifts,
    /// By peg, the placements with every disc there.
    piles: Vec<Vec<Placement>>,
}

impl Rules {
    pub(super) fn new(
        colours: Colours,
        placements: &'static Placements,
        allowed: MoveSet,
        constraints: Constraints,
    ) -> Rules {
        let (mut pairs, mut shifts) = (Vec::new(), Vec::new());
        for step in allowed.moves() {
            if !pairs.contains(&step.pair()) {
                pairs.push(step.pair());
            }
            let pair = pairs.iter().take_while(|&&other| other != step.pair()).count() as u8;
            shifts.extend(placements.all().filter_map(|from| {
                let mut stacks = placements.stacks(from).clone();
                let colour = stacks[step.from() as usize].pop()?;
                stacks[step.to() as usize].push(colours.turn()[usize::from(colour)]);
                Some(Shift { from, step, pair, to: placements.find(&stacks)? })
            }));
        }
        let clear = |pegs| {
            placements.all().filter(|&placement| placements.is_clear(placement, pegs)).collect()
        };
        let clear_by_pair = pairs.into_iter().map(clear).collect();
        let shifts = Shifts::new(placements.width(), &shifts, clear_by_pair);
        let piles = (0..allowed.pegs()).map(|peg| clear(!(1 << peg))).collect();
        Rules { colours, placements, allowed, constraints, shifts, piles }
    }

    #[inline]
    pub fn colours(&self) -> &Colours {
        &self.colours
    }

    /// The ways in which one size can lie.
    #[inline]
    pub fn placements(&self) -> &'static Placements {
        self.placements
    }

    /// The moves that a disc may ever make.
    #[inline]
    pub fn allowed(&self) -> &MoveSet {
        &self.allowed
    }

    #[inline]
    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    #[inline]
    pub fn shifts(&self) -> &Shifts {
        &self.shifts
    }

    /// The placements with every disc on one peg, in edge order. With three pegs,
    /// they are those that are clear of the other two.
    #[inline]
    pub fn piles(&self, peg: Peg) -> &[Placement] {
        &self.piles[peg as usize]
    }

    /// The position after a move and the disc that moved, in its old colour, or why it may not.
    #[inline]
    pub fn play(&self, position: &Position, step: Move) -> Result<(Position, Disc), String> {
        self.open_shift(position, step)
            .and_then(|(size, shift)| self.try_shift(position, size, shift))
            .ok_or_else(|| self.refusal(position, step))
    }

    /// Each legal move, from the smallest size up, with what [`play`](Rules::play) gives for it.
    #[inline]
    pub fn legal_moves(&self, at: &Position) -> impl Iterator<Item = (Move, (Position, Disc))> {
        let shifts = self.open_shifts(at);
        shifts.filter_map(|(size, shift)| Some((shift.step, self.try_shift(at, size, shift)?)))
    }

    /// Each size, with each of its shifts between two pegs that no smaller size has taken.
    /// The constraints may yet forbid some.
    #[inline]
    pub(crate) fn open_shifts(&self, at: &Position) -> impl Iterator<Item = (usize, &Shift)> {
        let sizes = at.placements().iter().zip(1..).scan(0_u8, |taken, (&placement, size)| {
            let before = std::mem::replace(taken, *taken | self.placements.occupied(placement));
            let are_two_free = before.count_ones() as usize + 2 <= self.allowed.pegs();
            are_two_free.then_some((placement, size, before))
        });
        sizes.flat_map(|(placement, size, taken)| {
            let shifts = self.shifts.successors(placement).iter();
            let open = shifts.filter(move |shift| shift.step.pair() & taken == 0);
            open.map(move |shift| (size, shift))
        })
    }

    /// The size and the shift that make a move, constraints aside. Only the smallest
    /// size that is not clear of the move's pegs can make it.
    #[inline]
    fn open_shift(&self, position: &Position, step: Move) -> Option<(usize, &Shift)> {
        let mut sizes = position.placements().iter().zip(1..);
        let (&from, size) =
            sizes.find(|&(&from, _)| !self.placements.is_clear(from, step.pair()))?;
        Some((size, self.shifts.successors(from).iter().find(|shift| shift.step == step)?))
    }

    /// What [`play`](Rules::play) gives for an open shift, unless a constraint forbids it.
    #[inline]
    pub(crate) fn try_shift(
        &self,
        position: &Position,
        size: usize,
        shift: &Shift,
    ) -> Option<(Position, Disc)> {
        let (after, disc) = self.after(position, size, shift);
        // Only the peg on which the disc lands can break a rule that was kept before.
        let is_allowed = self.constraints.is_empty()
            || self.constraints.breach(&after, shift.step.to()).is_none();
        is_allowed.then_some((after, disc))
    }

    /// The position after one size has made a shift, and the disc that it lifted.
    #[inline]
    fn after(&self, position: &Position, size: usize, shift: &Shift) -> (Position, Disc) {
        let stack = &self.placements.stacks(shift.from)[shift.step.from() as usize];
        let colour = *stack.last().expect("a shift lifts a disc");
        (position.with(size, shift.to), Disc { size, colour: colour.into() })
    }

    /// Words for a move that has been refused.
    #[cold]
    fn refusal(&self, position: &Position, step: Move) -> String {
        let (from, to) = (step.from(), step.to());
        let allowed = &self.allowed;
        if step.pair() >> allowed.pegs() != 0 {
            return format!("{step} names {}", missing_peg(from.max(to), allowed.pegs()));
        }
        if !allowed.contains(step) {
            return format!("{step} is not allowed: this puzzle's moves are {allowed}");
        }
        let open = self.open_shift(position, step);
        let after = open.map(|(size, shift)| self.after(position, size, shift));
        let breach = after.and_then(|(after, _)| self.constraints.breach(&after, to));
        match (position.top(from), position.top(to), breach) {
            (Some(lifted), _, Some((breach, landed, below))) => {
                let rule = self.constraints.rule(&self.colours, breach, to, landed, below);
                let disc = lifted.name(&self.colours);
                let turned = &self.colours.names()[landed.colour];
                match (breach, below) {
                    (Breach::Height, _) => format!("{disc} does not fit: {rule}"),
                    _ if landed != lifted => format!("{disc} would turn {turned}, and {rule}"),
                    (Breach::Apart, Some(below)) => {
                        format!("{disc} would land on {}, and {rule}", below.name(&self.colours))
                    }
                    _ => format!("{disc} cannot go there: {rule}"),
                }
            }
            (Some(Disc { size, .. }), Some(under), None) => {
                format!("size {size} from {from} cannot go on size {} on {to}", under.size)
            }
            _ => format!("peg {from} is empty"),
        }
    }
}

impl std::fmt::Debug for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Rules { colours, allowed, constraints, .. } = self;
        write!(f, "Rules({colours:?}, moves {allowed}, {constraints:?})")
    }
}
