//! A teacher's upload of puzzles, imported while it arrives, and the download of the library.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, oneshot};

use super::{App, Caller, Error, Kind, Result};
use crate::accounts::UserId;
use crate::explain;
use crate::i18n::Phrase;
use crate::puzzles::transfer::{
    Counts, ExportError, Filter, Format, Importer, Mining, Outcome, Report, Skip, parallel,
};
use crate::store::StoreError;

/// Of skipped records, and again of notes. The command line prints them all.
pub const MOST_LISTED: usize = 200;

/// The import that is running, or else the last one. There is one at a time, so that lessons keep a core.
#[derive(Default)]
pub struct Imports(Mutex<Option<Arc<Job>>>);

struct Job {
    owner: UserId,
    progress: Mutex<Progress>,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub state: State,
    /// How much of the file has been read.
    pub bytes: u64,
    pub counts: Counts,
    /// Line numbers, with what there is to say about each.
    pub skipped: Vec<(usize, Vec<Phrase>)>,
    pub notes: Vec<(usize, Vec<Phrase>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    #[default]
    Running,
    Stopping,
    /// By its owner, or by a failure. What was imported until then stays.
    Stopped,
    Done,
}

/// The sending end of a file. An empty piece ends it; without one, it was cut short.
pub struct Upload {
    pieces: mpsc::Sender<Vec<u8>>,
    ended: oneshot::Receiver<Result<Progress>>,
}

impl App {
    pub fn begin_import(
        self: Arc<Self>,
        owner: UserId,
        filter: Filter,
        mining: Option<Mining>,
    ) -> Result<Upload> {
        let mut current = lock(&self.imports.0);
        if current.as_ref().is_some_and(|job| lock(&job.progress).is_active()) {
            return Err(Kind::Conflict.error("import-running"));
        }
        let job = Arc::new(Job { owner, progress: Mutex::default() });
        let ((pieces, arriving), (end, ended)) = (mpsc::channel(2), oneshot::channel());
        let (app, running) = (Arc::clone(&self), Running(Arc::clone(&job)));
        let work = move || {
            let file =
                Arriving { job: &running.0, arriving, piece: Cursor::default(), ended: false };
            let imported = app.import(file, filter, mining);
            drop(end.send(imported.map(|()| running.finish()).map_err(Error::from)));
        };
        std::thread::Builder::new()
            .name("import".to_owned())
            .spawn(work)
            .map_err(Error::internal)?;
        *current = Some(job);
        Ok(Upload { pieces, ended })
    }

    fn import(
        &self,
        file: Arriving,
        filter: Filter,
        mining: Option<Mining>,
    ) -> Result<(), StoreError> {
        let threads =
            NonZeroUsize::new(parallel::all_cores().get() - 1).unwrap_or(NonZeroUsize::MIN);
        let (job, content) = (file.job, self.content());
        let built_in = content.puzzles.library().puzzles().map(|puzzle| puzzle.id);
        let mut importer = Importer::new(&self.shelf, built_in, filter, threads)?;
        importer.import(file, mining, |reports, counts| lock(&job.progress).add(reports, counts))
    }

    /// A teacher sees their own import only.
    pub fn import_progress(&self, user: UserId) -> Result<Progress> {
        Ok(lock(&self.job_of(user)?.progress).clone())
    }

    pub fn stop_import(&self, user: UserId) -> Result<()> {
        lock(&self.job_of(user)?.progress).stop();
        Ok(())
    }

    fn job_of(&self, user: UserId) -> Result<Arc<Job>> {
        lock(&self.imports.0).clone().filter(|job| job.owner == user).ok_or_else(Error::not_found)
    }

    /// Written to a nameless file first, so that a slow download holds up nobody.
    pub async fn export_puzzles(
        self: Arc<Self>,
        caller: Caller,
        format: Format,
        filter: Filter,
        built_in: bool,
    ) -> Result<File> {
        let app = Arc::clone(&self);
        let write = move || {
            let (mut file, content) = (tempfile::tempfile()?, app.content());
            format.export(
                &file,
                &filter,
                content.puzzles.library().puzzles().filter(|_| built_in),
                Some(&app.shelf),
            )?;
            Ok(file.rewind().map(|()| file)?)
        };
        Ok(self.judging.run(caller, write).await?.map_err(|error| match error {
            ExportError::Write(error) => error.into(),
            ExportError::Store(error) => error,
        })?)
    }
}

impl Upload {
    /// Waits until the import is ready for more. Once it has ended, the piece is dropped.
    pub async fn send(&self, piece: Vec<u8>) {
        if !piece.is_empty() {
            drop(self.pieces.send(piece).await);
        }
    }

    pub async fn finish(self) -> Result<Progress> {
        drop(self.pieces.send(Vec::new()).await);
        self.ended.await.map_err(Error::internal)?
    }
}

impl Progress {
    pub fn is_active(&self) -> bool {
        matches!(self.state, State::Running | State::Stopping)
    }

    fn add(&mut self, reports: &[Report], counts: Counts) -> ControlFlow<()> {
        self.counts = counts;
        for Report { line, outcome } in reports {
            let list = match outcome {
                Outcome::Skipped(skip) if *skip != Skip::Unwanted => &mut self.skipped,
                Outcome::Imported(vetted) if !vetted.remarks.is_empty() => &mut self.notes,
                _ => continue,
            };
            if list.len() < MOST_LISTED {
                list.push((*line, explain::import::outcome(outcome)));
            }
        }
        if self.state == State::Running {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    fn stop(&mut self) {
        if self.state == State::Running {
            self.state = State::Stopping;
        }
    }
}

/// Frees the place of the one import, however its thread ends.
struct Running(Arc<Job>);

impl Running {
    fn finish(&self) -> Progress {
        let mut progress = lock(&self.0.progress);
        progress.state =
            if progress.state == State::Running { State::Done } else { State::Stopped };
        progress.clone()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut progress = lock(&self.0.progress);
        if progress.state != State::Done {
            progress.state = State::Stopped;
        }
    }
}

/// The receiving end of an [`Upload`].
struct Arriving<'a> {
    job: &'a Job,
    arriving: mpsc::Receiver<Vec<u8>>,
    piece: Cursor<Vec<u8>>,
    ended: bool,
}

impl Read for Arriving<'_> {
    /// Fills `buffer`, so that how the network cuts a file never changes how it is read.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = self.piece.read(buffer)?;
        while filled < buffer.len() && !self.ended {
            let Some(piece) = self.arriving.blocking_recv() else {
                lock(&self.job.progress).stop();
                return Err(io::ErrorKind::UnexpectedEof.into());
            };
            (self.ended, self.piece) = (piece.is_empty(), Cursor::new(piece));
            filled += self.piece.read(&mut buffer[filled..])?;
        }
        lock(&self.job.progress).bytes += filled as u64;
        Ok(filled)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
