//! CSV that a spreadsheet opens as it was meant.

use unicode_normalization::UnicodeNormalization;

/// Without the byte order mark, Excel reads UTF-8 as an older code page.
pub fn write(rows: &[Vec<String>], separator: u8) -> csv::Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(separator).terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.iter().map(|cell| inert(cell)))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// An apostrophe goes before whatever could start a formula: at the start of the cell, or after a sign
/// at which a spreadsheet set up for another country would split it.
fn inert(cell: &str) -> String {
    let guard = |part: &str| {
        let first = part.nfkc().find(|sign| !sign.is_whitespace() && *sign != '"');
        let is_formula = first.is_some_and(|sign| "=+-@".contains(sign));
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';', '\t']).map(guard).collect()
}
