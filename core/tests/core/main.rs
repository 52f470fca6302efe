//! The core through its public API, as one test program so that it links once.

mod book;
mod clock;
mod devices;
mod dialogs;
mod exchanges;
mod hints;
mod lessons;
mod levels;
mod pace;
mod pages;
mod play;
mod puzzles;
mod random_play;
mod released;
mod review;
mod rules;
mod saves;
mod soak;
mod solver;
mod support;
mod text;
mod transfer;
#[cfg(feature = "web")]
mod web;
