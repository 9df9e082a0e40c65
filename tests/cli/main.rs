//! The commands, run as a user runs them.

mod all_solutions;
mod answers;
mod balls;
mod catalogue;
mod certificates;
mod checking;
mod diameters;
mod distances;
mod encodings;
mod faults;
mod figures;
mod fits;
mod folders;
mod forms;
mod in_memory;
mod looking_up;
mod many_games;
mod misreadings;
mod more_pegs;
mod own_settings;
mod pairs;
mod positions;
mod puzzle_files;
mod random_forms;
mod real_answers;
mod real_logs;
mod restricted;
mod rules_of_colour;
mod run;
mod stray_text;
#[path = "../support/mod.rs"]
mod support;
mod theorems;
