use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use once_cell::sync::Lazy;

use super::{
    LOG_FILE, Loaded, Trouble, VERSION, disk, is_newer, to_json_line, version_of, without_bom,
};
use crate::record::CountedGame;

static LINE_START: Lazy<String> = Lazy::new(|| format!(r#"{{"version":{VERSION},"#));

/// The file of counted games, one to a line.
pub struct Log {
    path: PathBuf,
    /// The length of its whole lines. Anything past that is the stump of a failed append.
    length: u64,
    repair: Option<Repair>,
}

/// A rewrite that has to come before the next append.
struct Repair {
    /// The file as it was found, if it was damaged and has not been copied aside yet.
    damaged: Option<Vec<u8>>,
    sound_lines: Vec<u8>,
}

impl Log {
    /// Adds the log's games and troubles to `loaded`, and clears the pending results that it has.
    pub fn read(folder: &Path, loaded: &mut Loaded) -> io::Result<Self> {
        let path = folder.join(LOG_FILE);
        let found = disk::read(&path)?.unwrap_or_default();
        let pending = &mut loaded.state.pending;
        // A crash in mid-append is no damage, because the state still has the whole result.
        let is_stump =
            |line: &[u8]| pending.iter().any(|game| to_json_line(game).starts_with(line));

        let mut sound_lines = Vec::with_capacity(found.len());
        let mut is_damaged = false;
        for line in found.split(|&byte| byte == b'\n').map(|line| without_bom(line).trim_ascii()) {
            if let Some(game) = parse(line) {
                loaded.games.push(game);
            } else if is_newer(line) {
                loaded.troubles.push(Trouble::NewerGames);
            } else {
                is_damaged = is_damaged || !(line.is_empty() || is_stump(line));
                continue;
            }
            sound_lines.extend_from_slice(line);
            sound_lines.push(b'\n');
        }
        if is_damaged {
            loaded.troubles.push(Trouble::Damaged);
        }
        *pending = not_among(pending, &loaded.games);

        let length = sound_lines.len() as u64;
        let repair = (sound_lines != found)
            .then(|| Repair { damaged: is_damaged.then_some(found), sound_lines });
        Ok(Self { path, length, repair })
    }

    pub fn append(&mut self, games: &[CountedGame]) -> io::Result<()> {
        if let Some(repair) = &mut self.repair {
            if let Some(bytes) = &repair.damaged {
                disk::keep_aside(&self.path, bytes)?;
                repair.damaged = None;
            }
            disk::replace(&self.path, &repair.sound_lines)?;
            self.repair = None;
        }
        if !games.is_empty() {
            let lines: Vec<u8> = games.iter().flat_map(to_json_line).collect();
            self.length = disk::append(&self.path, self.length, &lines)?;
        }
        Ok(())
    }
}

fn parse(line: &[u8]) -> Option<CountedGame> {
    // Checked here in one go, or else serde checks each string on its own.
    let text = str::from_utf8(line).ok()?;
    let game = serde_json::from_str(text).ok().filter(CountedGame::is_sound)?;
    // A line as it was written need not be read a second time.
    (text.starts_with(LINE_START.as_str()) || version_of(line) == Some(VERSION)).then_some(game)
}

fn not_among(pending: &[CountedGame], logged: &[CountedGame]) -> Vec<CountedGame> {
    let mut missing: BTreeSet<_> = pending.iter().map(CountedGame::order).collect();
    for game in logged {
        missing.remove(&game.order());
    }
    pending.iter().filter(|game| missing.remove(&game.order())).cloned().collect()
}
