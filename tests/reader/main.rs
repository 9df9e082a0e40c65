//! The rules, the reader and the proof. These need no feature, and no generator:
//! their tables come from the plain search.

mod damage;
mod look_ups;
mod pairs;
mod proof;
mod proof_of_rules;
mod puzzles;
mod rules;
#[path = "../support/mod.rs"]
mod support;
