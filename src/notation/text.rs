//! Bytes to text, however the file was saved: UTF-8 or UTF-16 with a mark, or an older code page.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a stream decides its encoding.
const SAMPLE_BYTES: usize = 1 << 20;

/// The text of a whole file, without its byte order mark.
///
/// ```
/// assert_eq!(ratsu::notation::text::decode(b"T\xf5nu R\xe4\xe4k"), "Tõnu Rääk");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    guess(bytes).decode(bytes).0.into_owned()
}

/// The same as a stream of UTF-8. It waits for one read only, so a pipe is answered as it is written.
pub fn stream<R: Read>(bytes: R) -> io::Result<impl BufRead + use<R>> {
    decoded(sampled(bytes))
}

pub(super) fn sampled<R: Read>(bytes: R) -> BufReader<R> {
    BufReader::with_capacity(SAMPLE_BYTES, bytes)
}

pub(super) fn decoded<R: Read>(mut bytes: BufReader<R>) -> io::Result<impl BufRead + use<R>> {
    let encoding = guess(bytes.fill_buf()?);
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(BufReader::new(decoder.encoding(Some(encoding)).bom_override(true).build(bytes)))
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // The hint that leans to Windows-1257, which Estonian Windows saves in; "ee" would lean to 1252.
    detector.guess(Some(b"lv"), Utf8Detection::Allow)
}
