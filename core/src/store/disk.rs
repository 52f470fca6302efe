//! The few ways in which the store touches files. Each is safe to interrupt at any point.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The file's bytes, or `None` if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some),
    }
}

/// A file's length and when it was last written, if it is there.
pub type Stamp = Option<(u64, SystemTime)>;

pub fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Makes the folder, and keeps other programs from saving there until the file is dropped.
/// Fails with `WouldBlock` if one got there first.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).open(folder.join("lock"))?;
    match file.try_lock() {
        // Rust has no file locks on Android, where only the app's one process can reach the folder.
        Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => Ok(file),
        locked => Ok(locked.map(|()| file)?),
    }
}

/// Leaves the file with either its old contents or `bytes`.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let sibling = with_suffix(path, "new");
    let mut file = step(|| File::create(&sibling))?;
    step(|| file.write_all(bytes))?;
    step(|| file.sync_all())?;
    step(|| fs::rename(&sibling, path))?;
    sync_folder_of(path)
}

/// Cuts the file to at most `length`, adds `bytes`, and returns the new length.
pub fn append(path: &Path, length: u64, bytes: &[u8]) -> io::Result<u64> {
    let mut file = step(|| File::options().create(true).append(true).open(path))?;
    let found = file.metadata()?.len();
    if found > length {
        step(|| file.set_len(length))?;
    }
    step(|| file.write_all(bytes))?;
    step(|| file.sync_all())?;
    sync_folder_of(path)?;
    Ok(found.min(length) + bytes.len() as u64)
}

/// Saves `bytes` beside `path`, under a name that no earlier copy has.
pub fn keep_aside(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut number = 1;
    loop {
        let copy = with_suffix(path, &format!("damaged-{number}"));
        if !copy.try_exists()? {
            return replace(&copy, bytes);
        }
        number += 1;
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// A new name only survives a power cut once its folder is synced. Windows cannot open a folder.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { step(|| File::open(path.with_file_name("."))?.sync_all()) } else { Ok(()) }
}

/// One step of a save. Tests make each of them fail in turn.
fn step<T>(operation: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    faults::strike()?;
    operation()
}

#[cfg(test)]
pub mod faults {
    use std::cell::Cell;
    use std::io;

    thread_local! {
        static STEPS_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
    }

    /// Fails one step on this thread, after letting this many through.
    pub fn fail_after(steps: Option<usize>) {
        STEPS_LEFT.set(steps);
    }

    pub fn strike() -> io::Result<()> {
        match STEPS_LEFT.replace(STEPS_LEFT.get().and_then(|left| left.checked_sub(1))) {
            Some(0) => Err(io::ErrorKind::StorageFull.into()),
            _ => Ok(()),
        }
    }
}
