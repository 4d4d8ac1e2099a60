//! The one thread that writes: it takes all waiting jobs, applies them, syncs once and acknowledges.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;

use super::batch::Changes;
use super::disk::Disk;
use super::{Batch, StoreError};

const MOST_WAITING: usize = 20_000;
/// Bounds how long the first of them waits for the last.
const MOST_PER_SYNC: usize = 512;
/// Each sled batch costs two writes to the disk, but its memory soars on big batches of scattered keys.
const KEYS_PER_BATCH: usize = 128;
const REOPEN_EVERY: Duration = Duration::from_secs(1);

pub(super) type Job = Box<dyn FnOnce(&mut Batch) -> Acknowledge + Send>;
type Acknowledge = Box<dyn FnOnce(Result<(), StoreError>)>;

pub(super) fn job<T, E>(
    work: impl FnOnce(&mut Batch) -> Result<T, E> + Send + 'static,
) -> (Job, oneshot::Receiver<Result<T, E>>)
where
    T: Send + 'static,
    E: From<StoreError> + Send + 'static,
{
    let (sender, receiver) = oneshot::channel();
    let job: Job = Box::new(move |batch| {
        let result = work(batch);
        if result.is_err() {
            batch.changes.clear();
        }
        // Nobody listens if the request has gone away.
        Box::new(move |synced| drop(sender.send(synced.map_err(E::from).and(result))))
    });
    (job, receiver)
}

pub(super) fn start(disk: Arc<Disk>) -> Result<(SyncSender<Job>, JoinHandle<()>), StoreError> {
    let (sender, jobs) = mpsc::sync_channel(MOST_WAITING);
    let writer =
        std::thread::Builder::new().name("store".to_owned()).spawn(move || serve(&disk, &jobs))?;
    Ok((sender, writer))
}

fn serve(disk: &Disk, jobs: &Receiver<Job>) {
    let mut last_failure = StoreError::WriteAbandoned;
    loop {
        let first = match jobs.recv_timeout(REOPEN_EVERY) {
            Ok(job) => Some(job),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if !disk.is_open() {
            disk.reopen(&last_failure);
        }
        let mut waiting = Vec::new();
        let synced = write_group(
            disk,
            first.into_iter().chain(jobs.try_iter()).take(MOST_PER_SYNC),
            &mut waiting,
        );
        if let Err(failure) = &synced {
            tracing::error!("a write failed: {failure}");
            disk.reopen(failure);
            last_failure = failure.clone();
        }
        for acknowledge in waiting {
            acknowledge(synced.clone());
        }
    }
}

fn write_group(
    disk: &Disk,
    jobs: impl Iterator<Item = Job>,
    waiting: &mut Vec<Acknowledge>,
) -> Result<(), StoreError> {
    let (mut pending, mut changed) = (Changes::new(), false);
    for job in jobs {
        let mut batch = Batch::new(disk, &pending);
        // A job that panics is dropped with its changes, and its caller gets an error.
        let Ok(acknowledge) = catch_unwind(AssertUnwindSafe(|| job(&mut batch))) else { continue };
        waiting.push(acknowledge);
        let changes = batch.changes;
        changed |= !changes.is_empty();
        pending.extend(changes);
        if pending.len() >= KEYS_PER_BATCH {
            disk.apply(std::mem::take(&mut pending))?;
        }
    }
    if !pending.is_empty() {
        disk.apply(pending)?;
    }
    if changed { disk.sync() } else { Ok(()) }
}
