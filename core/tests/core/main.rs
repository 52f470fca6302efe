//! The core through its public API, as one test program so that it links once.

mod book;
mod levels;
mod play;
mod random_play;
mod rules;
mod saves;
mod solver;
mod support;
mod text;
