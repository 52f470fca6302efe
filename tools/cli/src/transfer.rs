//! Export and import.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use four_core::App;

use crate::{LOCALE, warnings};

pub fn export(folder: &Path, file: &Path) -> Result<ExitCode> {
    let app = App::open_read_only(folder, LOCALE);
    let is_incomplete = warnings::report(&app);
    ensure!(
        !(is_incomplete && file.exists()),
        "{} is not replaced, since this export would be incomplete",
        file.display()
    );
    let export = app.export();
    fs::write(file, export.contents).with_context(|| format!("cannot write {}", file.display()))?;
    writeln!(io::stdout(), "{}", export.summary)?;
    Ok(if is_incomplete { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

pub fn import(folder: &Path, file: &Path) -> Result<ExitCode> {
    let app = App::open(folder, LOCALE, None);
    warnings::report(&app);
    let report = app.import(file);
    ensure!(report.accepted, "{}: {}", file.display(), report.words);
    ensure!(!app.save().unsaved, "cannot save in {}: please import again", folder.display());
    writeln!(io::stdout(), "{}", report.words)?;
    Ok(ExitCode::SUCCESS)
}
