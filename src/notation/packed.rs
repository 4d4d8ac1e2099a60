//! Unpacking zstd, within a bound: a few kilobytes can stand for gigabytes.

use std::io::{self, BufRead, Read, Take};

/// Far more than a chess file shrinks by, even one that repeats itself.
pub const MOST_GROWTH: u64 = 1000;
/// So much is unpacked whatever the growth.
const FREE_BYTES: u64 = 8 << 20;

/// Fails with [`io::ErrorKind::FileTooLarge`] once the text outgrows the bytes read so far.
pub(super) struct Unpacked<R> {
    /// The `Take` only counts.
    decoder: zstd::Decoder<'static, Take<R>>,
    given: u64,
}

impl<R: BufRead> Unpacked<R> {
    pub fn new(packed: R) -> io::Result<Self> {
        Ok(Self { decoder: zstd::Decoder::with_buffer(packed.take(u64::MAX))?, given: 0 })
    }
}

impl<R: BufRead> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let taken = u64::MAX - self.decoder.get_ref().limit();
        if self.given > FREE_BYTES + MOST_GROWTH * taken {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.decoder.read(buffer).inspect(|&count| self.given += count as u64)
    }
}
