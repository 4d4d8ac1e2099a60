//! Durable storage, and the only user of sled.
//!
//! Anyone may read. All writes go through one thread, which acknowledges them once they are on disk.

mod backup;
mod batch;
mod database;
mod disk;
mod error;
mod record;
mod rewrite;
mod snapshot;
mod writer;

use std::path::Path;
use std::sync::{Arc, mpsc};

pub use backup::RestoreError;
pub use batch::Batch;
pub use disk::create_private;
pub use error::StoreError;
pub use record::{Key, MOST_RECORD_BYTES, Read, Record, Stamp};
use tokio::sync::oneshot;

use disk::Disk;
use writer::Job;

/// The layout of keys and records. A store of another format is never opened as it is.
pub const FORMAT: u32 = 1;

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    disk: Arc<Disk>,
    jobs: Option<mpsc::SyncSender<Job>>,
    writer: Option<std::thread::JoinHandle<()>>,
}

impl Store {
    /// Creates the folder if need be, readable by its owner only.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let disk = Arc::new(Disk::open(folder)?);
        let (jobs, writer) = writer::start(Arc::clone(&disk))?;
        Ok(Self(Arc::new(Shared { disk, jobs: Some(jobs), writer: Some(writer) })))
    }

    pub fn folder(&self) -> &Path {
        &self.0.disk.folder.path
    }

    /// Runs `work` after all earlier writes and before all later ones, so that it can read, change and
    /// write without losing an update. Its changes are applied together, or not at all if it fails,
    /// and the result comes once they are on disk. Everyone waits for `work`: keep it short.
    pub async fn write<T, E>(
        &self,
        work: impl FnOnce(&mut Batch) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.submit(work)?.await.map_err(|_| StoreError::WriteAbandoned)?
    }

    /// [`Self::write`] for threads that may block.
    pub fn write_blocking<T, E>(
        &self,
        work: impl FnOnce(&mut Batch) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.submit(work)?.blocking_recv().map_err(|_| StoreError::WriteAbandoned)?
    }

    /// Waits until whatever has been read so far is on disk too.
    pub async fn settle(&self) -> Result<(), StoreError> {
        self.write(|_| Ok(())).await
    }

    fn submit<T, E>(
        &self,
        work: impl FnOnce(&mut Batch) -> Result<T, E> + Send + 'static,
    ) -> Result<oneshot::Receiver<Result<T, E>>, StoreError>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (job, result) = writer::job(work);
        let jobs = self.0.jobs.as_ref().ok_or(StoreError::WriteAbandoned)?;
        jobs.try_send(job).map_err(|_| StoreError::Busy)?;
        Ok(result)
    }
}

impl Read for Store {
    fn stamp(&self, key: &str) -> Result<Stamp, StoreError> {
        self.0.disk.get(key)
    }

    fn stamps(
        &self,
        range: record::Range,
        limit: usize,
        backwards: bool,
    ) -> Result<Vec<(String, Stamp)>, StoreError> {
        self.0.disk.range(range, limit, backwards)
    }
}

/// Lets the writer finish, so that the folder is free once the last handle is gone.
impl Drop for Shared {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(writer) =
            self.writer.take().filter(|writer| writer.thread().id() != std::thread::current().id())
        {
            let _ = writer.join();
        }
    }
}
