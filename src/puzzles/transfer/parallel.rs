//! Work on every core, with the results in the order of the input.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;

/// How many results a thread may be ahead of the slowest, which bounds memory. One long proof takes
/// as much time as thousands of easy ones, and the other threads should not stand idle meanwhile.
const LEAD: usize = 4096;

pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Hands each item to a worker, one of which `hire` makes for each thread, and each result to `take`
/// as soon as those before it are done. Stops at the first error of `take`.
pub fn in_order<Item, Done: Send, Worker: FnMut(Item) -> Done, Error>(
    items: impl Iterator<Item = Item> + Send,
    threads: NonZeroUsize,
    hire: impl Fn() -> Worker + Sync,
    take: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    if threads == NonZeroUsize::MIN {
        return items.map(hire()).try_for_each(take);
    }
    let (queue, promises) = sync_channel(LEAD * threads.get());
    let source = Mutex::new(Some((items, queue)));
    let next = || {
        let mut source = source.lock().ok()?;
        // The last item, or a taker that has left, drops the queue and so ends everyone's loop.
        let (mut items, queue) = source.take()?;
        let (item, (fulfil, promise)) = (items.next()?, sync_channel(1));
        queue.send(promise).ok()?;
        *source = Some((items, queue));
        Some((item, fulfil))
    };
    thread::scope(|scope| {
        for _ in 0..threads.get() {
            scope.spawn(|| {
                let mut worker = hire();
                while let Some((item, fulfil)) = next()
                    && fulfil.send(worker(item)).is_ok()
                {}
            });
        }
        promises.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(take)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

    #[test]
    fn results_keep_their_order() {
        let mut squares = Vec::new();
        let take = |square| -> Result<(), ()> {
            squares.push(square);
            Ok(())
        };
        in_order(0..5000_u32, THREADS, || |number| number * number, take).unwrap();
        assert!(squares.into_iter().eq((0..5000).map(|number| number * number)));
    }

    #[test]
    fn an_error_ends_endless_work() {
        let take = |number| if number == 9 { Err(number) } else { Ok(()) };
        assert_eq!(in_order(0_u64.., THREADS, || |number| number, take), Err(9));
    }
}
