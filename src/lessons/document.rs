//! A lesson file cut into its front matter and its steps.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use schemars::JsonSchema;

use super::fault::Faults;
use super::fields::Fields;
use super::files::MOST_BYTES;
use super::markdown::{MOST_TAGS, has_too_many_tags};
use crate::phrase;

const MOST_STEPS: usize = 500;

pub(super) struct Document {
    pub front: Fields,
    pub sections: Vec<Section>,
}

/// Prose, and the block that follows it. Only the last section may have none.
pub(super) struct Section {
    pub prose: String,
    pub block: Option<(BlockKind, Option<Fields>)>,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BlockKind {
    Diagram,
    Exercise,
}

impl Document {
    pub fn read(text: &str, faults: &mut Faults) -> Option<Self> {
        let too_big = phrase!("lesson-too-big", kilobytes = MOST_BYTES / 1024, steps = MOST_STEPS);
        if text.len() > MOST_BYTES {
            faults.add(1, too_big);
            return None;
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.lines().collect();
        let first = lines.iter().position(|line| !line.trim().is_empty()).unwrap_or(0);
        let mut fences = lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.trim() == "+++")
            .map(|(index, _)| index);
        let Some((open, close)) = fences.next().filter(|&open| open == first).zip(fences.next())
        else {
            faults.add(first + 1, phrase!("lesson-no-front-matter"));
            return None;
        };
        let front = Fields::read(&lines[open + 1..close].join("\n"), open + 1, faults);
        let sections = sections(&lines[close + 1..].join("\n"), close + 2, faults);
        if sections.is_empty() || sections.len() > MOST_STEPS {
            faults.add(
                close + 1,
                if sections.is_empty() { phrase!("lesson-empty") } else { too_big },
            );
            return None;
        }
        if let Some(section) = sections.iter().find(|section| has_too_many_tags(&section.prose)) {
            faults.add(section.line, phrase!("lesson-too-intricate", most = MOST_TAGS));
            return None;
        }
        Some(Self { front: front?, sections })
    }
}

fn sections(body: &str, first_line: usize, faults: &mut Faults) -> Vec<Section> {
    let mut sections = Vec::new();
    let (mut offset, mut line) = (0, first_line);
    let (mut counted, mut fence_line) = (0, first_line);
    for (event, range) in Parser::new(body).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
        let prose = &body[offset..range.start];
        fence_line += body[counted..range.start].matches('\n').count();
        counted = range.start;
        let Some(kind) = block_kind(&info, fence_line, faults) else { continue };
        let block = &body[range.clone()];
        let is_fence = |line: &&str| line.trim_start().starts_with(['`', '~']);
        let inside: Vec<_> = block.lines().skip(1).collect();
        let fields = match inside.split_last() {
            Some((last, inside))
                if is_fence(last) && !inside.iter().any(|line| line.starts_with("```")) =>
            {
                Fields::read(&inside.join("\n"), fence_line, faults)
            }
            _ => {
                faults.add(fence_line, phrase!("lesson-unclosed-block"));
                None
            }
        };
        sections.push(Section {
            prose: prose.trim().to_owned(),
            block: Some((kind, fields)),
            line: fence_line,
        });
        (offset, line) = (range.end, fence_line + block.matches('\n').count());
    }
    let closing = body[offset..].trim();
    if !closing.is_empty() {
        sections.push(Section { prose: closing.to_owned(), block: None, line: line + 1 });
    }
    sections
}

/// Any other fenced block is prose, unless its name looks like a slip of the pen.
fn block_kind(info: &str, line: usize, faults: &mut Faults) -> Option<BlockKind> {
    let name = info.trim().to_lowercase();
    let kinds = [("diagram", BlockKind::Diagram), ("exercise", BlockKind::Exercise)];
    let (known, kind) =
        kinds.into_iter().find(|(known, _)| strsim::damerau_levenshtein(known, &name) <= 2)?;
    if name != known {
        faults.add(line, super::fields::unknown(&name, &["diagram", "exercise"]));
    }
    Some(kind)
}
