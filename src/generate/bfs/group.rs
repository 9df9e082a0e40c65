//! The symmetries, as tables that a step can read.
//!
//! Of the states that symmetries join, only one is stored. Any other is named as an *image* of it:
//! the low bits of a [`StateId`] are a symmetry `g`, and the others are a stored state `s`. Then
//!
//! ```text
//! (g·s)[g·x]      = g·(s[x])
//! seen(g·s, g·p)  = seen(s, p), with each size's clear placements in the order that g gives them
//! ```

use std::array;
use std::sync::OnceLock;

use super::gates::Reordering;
use super::states::StateId;
use super::symmetry::{Symmetries, Symmetry};
use crate::puzzle::{MAX_PAIRS, Placement, Shifts};

/// The number of a symmetry.
pub(super) type Element = u8;

/// The one that changes nothing.
pub(super) const SAME: Element = 0;

/// The number of a list of symmetries: those that map some state to itself.
pub(super) type Subgroup = u32;

pub(super) const ONLY_SAME: Subgroup = 0;

/// No group that is used has so many.
const MAX_SUBGROUPS: usize = 1 << 10;

/// A mask of pairs is looked up so many bits at a time.
const MASK_BITS: usize = 6;

/// What one symmetry does.
pub(super) struct Action {
    pub(super) placements: Vec<Placement>,
    /// By pair, its image, and what becomes of its gates.
    pub(super) pairs: [(u8, Reordering); MAX_PAIRS],
    pub(super) inverse: Element,
    pub(super) keeps_distances: bool,
    /// By symmetry, the one that does that and then this.
    products: [Element; 1 << Element::BITS],
    masks: [[u16; 1 << MASK_BITS]; MAX_PAIRS.div_ceil(MASK_BITS)],
}

impl Action {
    /// The image of a mask that has a bit for each of so many pairs.
    #[inline(always)]
    pub(super) fn mask<const PAIRS: usize>(&self, mask: u16) -> u16 {
        let digit = |place: usize| usize::from(mask >> (place * MASK_BITS)) % (1 << MASK_BITS);
        (0..PAIRS.div_ceil(MASK_BITS)).fold(0, |all, place| all | self.masks[place][digit(place)])
    }
}

pub(super) struct Group {
    actions: Vec<Action>,
    /// How many of the bits of a [`StateId`] are its symmetry.
    pub(super) bits: u32,
    /// Each gives every clear placement the one whose image it is. The first changes nothing.
    pub(super) reorderings: Vec<Vec<usize>>,
    subgroups: Box<[OnceLock<Vec<Element>>]>,
}

impl Group {
    pub(super) fn new(shifts: &Shifts, Symmetries(all): &Symmetries) -> Group {
        let mut reorderings = vec![Vec::from_iter(0..shifts.clear_width())];
        let mut action = |symmetry: &Symmetry, products: Vec<Element>| {
            let mut pairs = array::from_fn(|pair| (pair as u8, 0));
            for (pair, &image) in symmetry.pairs.iter().enumerate() {
                let mut sources = reorderings[0].clone();
                sources.sort_by_key(|&c| symmetry.placements[shifts.clear(pair)[c].index()]);
                let number = reorderings.iter().take_while(|&known| *known != sources).count();
                if number == reorderings.len() {
                    reorderings.push(sources);
                }
                pairs[pair] = (image as u8, number as Reordering);
            }
            let mask_image = |mask: usize| {
                let members = (0..MAX_PAIRS).filter(|pair| mask >> pair & 1 == 1);
                members.map(|pair| 1 << pairs[pair].0).sum()
            };
            Action {
                placements: symmetry.placements.clone(),
                pairs,
                inverse: products.iter().take_while(|&&product| product != SAME).count() as Element,
                keeps_distances: symmetry.keeps_distances,
                products: array::from_fn(|other| products.get(other).copied().unwrap_or(SAME)),
                masks: array::from_fn(|place| {
                    array::from_fn(|digit| mask_image(digit << (place * MASK_BITS)))
                }),
            }
        };
        let actions = all.iter().zip(products(all)).map(|(g, row)| action(g, row)).collect();
        let subgroups = (0..MAX_SUBGROUPS).map(|_| OnceLock::new()).collect();
        let bits = all.len().next_power_of_two().ilog2();
        let group = Group { actions, bits, reorderings, subgroups };
        group.subgroup(&[SAME]);
        group
    }

    pub(super) fn elements(&self) -> impl ExactSizeIterator<Item = Element> + use<> {
        0..self.actions.len() as Element
    }

    #[inline(always)]
    pub(super) fn action(&self, g: Element) -> &Action {
        &self.actions[usize::from(g)]
    }

    #[inline(always)]
    pub(super) fn inverse(&self, g: Element) -> Element {
        self.action(g).inverse
    }

    /// The symmetry that does `h` and then `g`.
    #[inline(always)]
    pub(super) fn product(&self, g: Element, h: Element) -> Element {
        self.action(g).products[usize::from(h)]
    }

    /// The stored state that a state is an image of, and the symmetry that makes it so.
    #[inline(always)]
    pub(super) fn split(&self, state: StateId) -> (StateId, Element) {
        let g = state & ((1 << self.bits) - 1);
        (state ^ g, g as Element)
    }

    #[inline(always)]
    pub(super) fn image(&self, g: Element, state: StateId) -> StateId {
        let (stored, own) = self.split(state);
        stored | StateId::from(self.product(g, own))
    }

    /// The number of a subgroup, given its members in order.
    pub(super) fn subgroup(&self, members: &[Element]) -> Subgroup {
        let is_it = |slot: &OnceLock<Vec<_>>| slot.get_or_init(|| members.to_vec()) == members;
        self.subgroups.iter().position(is_it).map_or(ONLY_SAME, |number| number as Subgroup)
    }

    pub(super) fn members(&self, subgroup: Subgroup) -> &[Element] {
        self.subgroups[subgroup as usize].get().expect("it has been given its number")
    }
}

/// By `g` and `h`, the symmetry that does `h` and then `g`.
fn products(all: &[Symmetry]) -> Vec<Vec<Element>> {
    // The few placements on which neighbours first differ are enough to put them all in order.
    let first_difference = |pair: &[Symmetry]| {
        pair[0].placements.iter().zip(&pair[1].placements).position(|(one, other)| one != other)
    };
    let mut telling = Vec::from_iter(all.windows(2).filter_map(first_difference));
    telling.sort();
    telling.dedup();
    let product = |g: &Symmetry, h: &Symmetry| {
        let images = || telling.iter().map(|&x| g.placements[h.placements[x].index()]);
        let order = |other: &Symmetry| telling.iter().map(|&x| other.placements[x]).cmp(images());
        all.binary_search_by(order).expect("the symmetries are a group") as Element
    };
    all.iter().map(|g| all.iter().map(|h| product(g, h)).collect()).collect()
}
