//! The rules, the reader and the proof. These need no feature, and no generator:
//! their tables come from the plain search.

mod damage;
mod general_proof;
mod look_ups;
mod proof;
mod puzzles;
mod rules;
#[path = "../support/mod.rs"]
mod support;
