//! From a puzzle file to its proved table, a distance, and its minimum at every size.
//!
//!     cargo run --example own_puzzle -- examples/puzzles/swap.toml

use std::error::Error;

use hanoi_tables::{Method, Puzzle, Table, generate, prove_formula, verify};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "examples/puzzles/swap.toml".to_owned());
    let puzzle = Puzzle::from_toml(&std::fs::read_to_string(path)?)?;

    // These bytes are the table's file, which any of the readers opens.
    let bytes = generate(&puzzle, 4, Method::Auto)?;
    let table = Table::from_bytes(&bytes)?;
    println!("proved {}", verify(&table)?);

    let farthest = table.position_at(table.eccentricity(), 0)?;
    let moves = puzzle.distance(&table.start(), &farthest)?;
    println!("from the start to {farthest} takes {moves} moves");

    let (_certificate, theorem) = prove_formula(&puzzle)?;
    let hundredth = theorem.formula.minima().nth(99).expect("they never end");
    println!("with 100 sizes, the minimum is {hundredth}");
    Ok(())
}
