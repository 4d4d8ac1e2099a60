//! Following an author's content folder, so that a saved change shows at once.

use std::path::{Path, PathBuf};
use std::sync::{PoisonError, Weak};
use std::time::{Duration, SystemTime};

use super::{App, Content};
use crate::lessons::{Fault, Overlay};

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub struct Workshop {
    folder: PathBuf,
    lessons: Overlay,
    seen: Vec<(PathBuf, u64, Option<SystemTime>)>,
}

impl Workshop {
    pub fn open(folder: &Path) -> std::io::Result<Self> {
        folder.read_dir()?;
        Ok(Self { folder: folder.to_owned(), lessons: Overlay::new(folder), seen: Vec::new() })
    }

    /// `before` is what has been served so far.
    pub fn load(&mut self, before: Option<&Content>) -> Content {
        self.seen = self.listing();
        Content::authored(&self.folder, self.lessons.load(), before)
    }

    /// `report` gets the faults of each new version.
    pub fn follow(mut self, app: Weak<App>, report: fn(&[Fault])) -> std::io::Result<()> {
        let watch = move || {
            while let Some(app) = app.upgrade() {
                if self.listing() != self.seen {
                    let content = self.load(Some(&app.content()));
                    report(&content.faults);
                    tracing::info!(
                        "reloaded {} with {} faults",
                        self.folder.display(),
                        content.faults.len()
                    );
                    *app.content.write().unwrap_or_else(PoisonError::into_inner) = content.into();
                }
                drop(app);
                std::thread::sleep(LOOK_EVERY);
            }
        };
        std::thread::Builder::new().name("content".to_owned()).spawn(watch).map(drop)
    }

    /// Sizes and times, which work on a network drive too, where change notices do not.
    fn listing(&self) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
        let lessons = crate::lessons::lessons_in(&self.folder);
        let translations =
            crate::i18n::Language::all().map(|language| lessons.join(language.code()));
        let folders = translations.chain([self.folder.join("puzzles"), lessons.clone()]);
        let entries = folders.flat_map(|folder| folder.read_dir()).flatten().flatten();
        let files = entries.filter_map(|entry| {
            Some((entry.path(), entry.path().metadata().ok().filter(|found| found.is_file())?))
        });
        let mut listing: Vec<_> =
            files.map(|(path, found)| (path, found.len(), found.modified().ok())).collect();
        listing.sort();
        listing
    }
}
