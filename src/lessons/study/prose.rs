//! An author's comments as Markdown, in which their text stays text.

/// What annotators use for emphasis; the lesson's sanitiser keeps it harmless.
const KEPT_TAGS: [&str; 4] = ["<b>", "</b>", "<i>", "</i>"];

pub(super) fn escape(text: &str) -> String {
    let mut safe = String::new();
    for (index, sign) in text.char_indices() {
        let (before, rest) = text.split_at(index);
        let starts_paragraph = |before: &str| before.is_empty() || before.ends_with('\n');
        let after_number = before.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let has_meaning = match sign {
            '\\' | '`' | '*' | '_' | '[' => true,
            '<' => !KEPT_TAGS.iter().any(|tag| rest.starts_with(tag)),
            '&' => !rest.starts_with("& "),
            '#' | '>' | '+' | '-' | '=' | '~' | '|' => starts_paragraph(before),
            '.' | ')' => !starts_paragraph(before) && starts_paragraph(after_number),
            _ => false,
        };
        safe.extend(has_meaning.then_some('\\'));
        safe.push(if sign.is_control() && sign != '\n' { ' ' } else { sign });
    }
    safe
}
