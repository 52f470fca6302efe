//! Generates the opening book with the project's own solver, and lists it for checking.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use four_core::{BookDraft, Cell, Side};
use indicatif::{ProgressBar, ProgressStyle};

const SAVE_EVERY: Duration = Duration::from_secs(60);

/// Generates the opening book.
#[derive(Parser)]
struct Arguments {
    /// The book's file
    #[arg(long, default_value = "core/data/book.bin")]
    file: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Fills the book's gaps, saving every minute. Stop it at any time, and run it again to go on
    Fill {
        /// The size of the solver's table. More is faster
        #[arg(long, default_value_t = 4096, value_parser = clap::value_parser!(u32).range(1..))]
        megabytes: u32,
    },
    /// Prints each position as 42 cells, up each column from the left, then its score or `gap`
    List,
}

fn main() -> Result<()> {
    let Arguments { file, command } = Arguments::parse();
    let book = open(&file).with_context(|| format!("cannot read {}", file.display()))?;
    match command {
        Command::Fill { megabytes } => fill(book, &file, megabytes),
        Command::List => list(&book),
    }
}

fn open(file: &Path) -> Result<BookDraft> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BookDraft::default()),
        bytes => BookDraft::from_file(&bytes?).context("it is not an opening book"),
    }
}

fn fill(mut book: BookDraft, file: &Path, megabytes: u32) -> Result<()> {
    let mut gaps = BookDraft::positions();
    let total = gaps.len();
    gaps.retain(|&position| book.score(position).is_none());

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let progress = ProgressBar::new(gaps.len() as u64).with_style(style);
    let mut solver = BookDraft::solver(megabytes);
    let mut saved = Instant::now();
    for (done, &position) in (total - gaps.len() + 1..).zip(&gaps) {
        book.fill(position, &mut solver);
        progress.inc(1);
        if saved.elapsed() > SAVE_EVERY || done == total {
            let sibling = file.with_extension("new");
            fs::write(&sibling, book.to_file())?;
            fs::rename(sibling, file)?;
            saved = Instant::now();
            progress.suspend(|| println!("Saved {done} of {total} positions"));
        }
    }
    progress.finish_and_clear();
    println!("The book is complete.");
    Ok(())
}

fn list(book: &BookDraft) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for position in BookDraft::positions() {
        let cells: String = Cell::all()
            .map(|cell| match position.disc_at(cell) {
                Some(Side::First) => '1',
                Some(Side::Second) => '2',
                None => '0',
            })
            .collect();
        match book.score(position) {
            Some(score) => writeln!(out, "{cells} {score}")?,
            None => writeln!(out, "{cells} gap")?,
        }
    }
    Ok(out.flush()?)
}
