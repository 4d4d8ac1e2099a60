use std::io::Read;

use encoding_rs::{WINDOWS_1252, WINDOWS_1257};
use ratsu::notation::{Cause, MAX_LINE_BYTES, text};

use crate::{BACK_RANK, cause, entry, records};

fn assert_decodes(bytes: &[u8], expected: &str) {
    assert_eq!(text::decode(bytes), expected);
    let mut streamed = String::new();
    text::stream(bytes).unwrap().read_to_string(&mut streamed).unwrap();
    assert_eq!(streamed, expected);
}

#[test]
fn unicode_is_read_with_or_without_its_mark() {
    let names = "Tõnu Rääk\nŽanna Šmit ♞";
    let marked = format!("\u{feff}{names}");
    assert_decodes(names.as_bytes(), names);
    assert_decodes(marked.as_bytes(), names);
    assert_decodes(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)), names);
    assert_decodes(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes)), names);
}

#[test]
fn windows_code_pages_are_read() {
    for names in ["Tõnu\nÜlle\n", "Réti – Sämisch\n", "José Muñoz\nZoë\n", "Hélène\n"] {
        assert_decodes(&WINDOWS_1252.encode(names).0, names);
    }
    for names in ["Tõnu\nÜlle\n", "Maša Jõgi\nSaša Mägi\nŽanna Põld\nAnželika Šmit\n"] {
        assert_decodes(&WINDOWS_1257.encode(names).0, names);
    }
}

#[test]
fn a_first_accent_far_into_the_file_still_decides() {
    let file = format!("{}{BACK_RANK} id \"Polgár\";", "# remark\n".repeat(20_000));
    assert_eq!(entry(WINDOWS_1252.encode(&file).0).name.unwrap(), "Polgár");
}

#[test]
fn lines_are_counted_alike_with_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(entry(format!("{end}{end}{BACK_RANK}{end}")).line, 3);
    }
}

#[test]
fn a_packed_file_is_unpacked_and_a_cut_one_says_so() {
    let packed = zstd::encode_all(format!("{BACK_RANK}\n").repeat(50).as_bytes(), 1).unwrap();
    assert_eq!(records(&packed).into_iter().flatten().count(), 50);
    let last = records(&packed[..packed.len() - 4]).pop().unwrap();
    assert!(matches!(last.unwrap_err().cause, Cause::Unreadable(_)));
}

#[test]
fn an_endless_line_is_refused_and_the_next_is_read() {
    let found = records(format!("{}\n{BACK_RANK}", "x".repeat(MAX_LINE_BYTES + 1)));
    assert_eq!(found[0], Err(Cause::LineTooLong.at(1)));
    assert_eq!(found[1].as_ref().unwrap().line, 2);
}

#[test]
fn a_file_that_is_not_chess_is_one_fault_and_an_empty_one_is_none() {
    assert_eq!(records("Dear parents,\n".repeat(500)).len(), 1);
    assert_eq!(cause(b"PK\x03\x04\x14\0\x06\0\x08"), Cause::UnknownFormat);
    assert_eq!(records(" \n\n"), []);
}
