//! Typed keys, and records as bytes: a version, a flag for compression, then JSON.

use std::marker::PhantomData;
use std::ops::Bound;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoreError;

/// As stored. Seventeen of them share a page, which must stay below the size that sled never syncs.
pub const MOST_RECORD_BYTES: usize = 100 << 10;
const COMPRESS_ABOVE: usize = 2 << 10;

/// Something stored. A new field with `#[serde(default)]` keeps the version; any other change needs a migration.
pub trait Record: Serialize + DeserializeOwned {
    const VERSION: u8 = 1;
}

/// The place of a record of type `R`, or a prefix of such places.
///
/// Keys are paths such as `user/ID/tally`. Numbers in them have a fixed width, so that byte order is their order.
pub struct Key<R>(String, PhantomData<fn() -> R>);

impl<R> Key<R> {
    pub fn new(path: impl Into<String>) -> Self {
        Self(path.into(), PhantomData)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What a key held when it was read, to find out later whether it has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp(pub(super) Option<sled::IVec>);

pub(super) type Range<'a> = (Bound<&'a str>, Bound<&'a str>);

impl Stamp {
    pub fn is_present(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn of<R: Record>(key: &str, record: &R) -> Result<Self, StoreError> {
        let mut bytes = Vec::with_capacity(1024);
        bytes.extend([R::VERSION, 0]);
        serde_json::to_writer(&mut bytes, record).map_err(std::io::Error::from)?;
        if bytes.len() > COMPRESS_ABOVE {
            bytes = [&[R::VERSION, 1][..], &zstd::bulk::compress(&bytes[2..], 1)?].concat();
        }
        if bytes.len() > MOST_RECORD_BYTES {
            return Err(StoreError::TooBig(key.to_owned()));
        }
        Ok(Self(Some(bytes.into())))
    }

    fn record<R: Record>(&self, key: &str) -> Result<Option<R>, StoreError> {
        let record = match self.0.as_deref() {
            None => return Ok(None),
            Some([version, 0, json @ ..]) if *version == R::VERSION => {
                serde_json::from_slice(json).map_err(Into::into)
            }
            Some([version, 1, packed @ ..]) if *version == R::VERSION => {
                zstd::decode_all(packed).and_then(|json| Ok(serde_json::from_slice(&json)?))
            }
            Some(_) => Err(std::io::Error::other("it has an unknown version")),
        };
        record
            .map(Some)
            .map_err(|error| StoreError::Damaged { key: key.to_owned(), cause: error.to_string() })
    }
}

/// Reading, from the store or from within a write.
pub trait Read {
    fn stamp(&self, key: &str) -> Result<Stamp, StoreError>;

    /// The first `limit` keys in `range`, or the last ones, last first.
    fn stamps(
        &self,
        range: Range,
        limit: usize,
        backwards: bool,
    ) -> Result<Vec<(String, Stamp)>, StoreError>;

    fn get<R: Record>(&self, key: &Key<R>) -> Result<Option<R>, StoreError> {
        self.stamp(&key.0)?.record(&key.0)
    }

    fn get_stamped<R: Record>(&self, key: &Key<R>) -> Result<(Option<R>, Stamp), StoreError> {
        let stamp = self.stamp(&key.0)?;
        Ok((stamp.record(&key.0)?, stamp))
    }

    fn has<R>(&self, key: &Key<R>) -> Result<bool, StoreError> {
        Ok(self.stamp(&key.0)?.is_present())
    }

    /// Every record under `prefix`, in order, each with the rest of its key.
    fn scan<R: Record>(&self, prefix: &Key<R>) -> Result<Vec<(String, R)>, StoreError> {
        self.scan_after(prefix, "", usize::MAX)
    }

    /// Up to `limit` records under `prefix` whose keys go on with something greater than `after`.
    fn scan_after<R: Record>(
        &self,
        prefix: &Key<R>,
        after: &str,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        let (start, end) = (format!("{}{after}", prefix.0), end_of(&prefix.0));
        decode_all(
            prefix,
            self.stamps((Bound::Excluded(&start), Bound::Excluded(&end)), limit, false)?,
        )
    }

    /// The first name after `after` that keys have between `prefix` and their next slash, such as a user's id.
    fn next_child(&self, prefix: &str, after: &str) -> Result<Option<String>, StoreError> {
        let (start, end) = (end_of(&format!("{prefix}{after}/")), end_of(prefix));
        let first = self.stamps((Bound::Excluded(&start), Bound::Excluded(&end)), 1, false)?.pop();
        Ok(first.and_then(|(key, _)| key[prefix.len()..].split('/').next().map(str::to_owned)))
    }

    /// The last `limit` records under `prefix`, last first.
    fn scan_last<R: Record>(
        &self,
        prefix: &Key<R>,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        decode_all(
            prefix,
            self.stamps(
                (Bound::Excluded(&prefix.0), Bound::Excluded(&end_of(&prefix.0))),
                limit,
                true,
            )?,
        )
    }
}

pub(super) fn end_of(prefix: &str) -> String {
    format!("{prefix}{}", char::MAX)
}

fn decode_all<R: Record>(
    prefix: &Key<R>,
    found: Vec<(String, Stamp)>,
) -> Result<Vec<(String, R)>, StoreError> {
    let decode = |(key, stamp): (String, Stamp)| {
        let record = stamp.record(&key).transpose()?;
        Some(record.map(|record| (key[prefix.0.len()..].to_owned(), record)))
    };
    found.into_iter().filter_map(decode).collect()
}
