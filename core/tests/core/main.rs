//! The core through its public API, as one test program so that it links once.

mod book;
mod hints;
mod lessons;
mod levels;
mod play;
mod puzzles;
mod random_play;
mod review;
mod rules;
mod saves;
mod soak;
mod solver;
mod support;
mod text;
mod transfer;
