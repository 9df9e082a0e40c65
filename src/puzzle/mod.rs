//! The rules.
//!
//! A position is one [`Placement`] per size, and a disc moves between two pegs exactly when
//! every smaller disc is *clear* of that pair. Rules of colour and short pegs only make some
//! positions impossible. A [`Puzzle`] is data: no algorithm knows one by name.

mod all_pairs;
mod canonical;
mod colours;
mod constraints;
mod definition;
mod entries;
mod move_set;
mod name;
mod origin;
mod pairing;
mod peg;
mod placement;
mod position;
mod position_set;
mod rules;
mod shifts;
mod space;

pub use colours::Colours;
pub use constraints::Constraints;
pub use definition::{Goal, Puzzle};
pub use move_set::MoveSet;
pub use name::check_name;
pub use origin::Origin;
pub use pairing::{Pairing, permutations};
pub use peg::{Move, Peg};
pub use placement::{Placement, Placements, Stacks, disc_set};
pub use position::{Disc, Position, check_peg_count};
pub use position_set::{EMPTY, PositionSet};
pub use rules::Rules;
pub use shifts::{Shift, Shifts};
pub use space::Space;

/// The most sizes in a position. With free moves, every distance
/// up to here is below 2⁵³.
pub const MAX_SIZES: usize = 48;

/// Every distance is below this, so that it is exact in a JavaScript number.
pub const DISTANCE_BOUND: u64 = 1 << 53;

/// The most colours in a puzzle.
pub const MAX_COLOURS: usize = 6;

/// The most pegs.
pub const MAX_PEGS: usize = 6;

/// The most pairs of pegs.
pub const MAX_PAIRS: usize = MAX_PEGS * (MAX_PEGS - 1) / 2;

/// The most ways in which one size can lie.
pub const MAX_WIDTH: usize = 65_535;
